"""The components of Outback Crossing, and their schema."""
