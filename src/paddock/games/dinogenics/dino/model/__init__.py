"""What the box says of DiNO, and what DiNO keeps track of."""
