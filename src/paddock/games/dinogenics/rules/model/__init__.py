"""What a game is made of: components, parks, the position and its actions."""
