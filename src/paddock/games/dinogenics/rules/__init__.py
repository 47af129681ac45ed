"""The rules of DinoGenics. They hold no component value."""
