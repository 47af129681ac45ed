"""What each kind of choice is worth on the real sheet: numbers, pens and buildings, paths, security."""
