"""Notices: telling players, on their devices and webhooks, of what happens while they are away."""
