"""Programs that help to develop Paddock, and measure nothing."""
