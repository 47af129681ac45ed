"""Chromium as a slow phone on a slow network, for the section `pages`."""
