"""A run as one page, which needs no other file and no script. The same results give the same bytes."""
