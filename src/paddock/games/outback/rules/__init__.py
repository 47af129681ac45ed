"""The rules of Outback Crossing. They hold no component value."""
