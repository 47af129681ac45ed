"""The lookahead with which `strong` compares its best moves."""
