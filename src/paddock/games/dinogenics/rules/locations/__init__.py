"""The mainland: its shops, and the cards, tokens and dice that they deal in."""
