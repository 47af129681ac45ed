"""Hands a component to a seat, and measures what that causes."""
