"""When DiNO visits each location, and what it does there."""
