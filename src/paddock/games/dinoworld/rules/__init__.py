"""The rules of Welcome to DinoWorld. They hold no component value."""
