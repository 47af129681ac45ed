"""The sheet of Welcome to DinoWorld, and its schema."""
