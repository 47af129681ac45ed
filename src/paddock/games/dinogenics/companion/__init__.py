"""DiNO beside a real game: the same rules and choices, with questions in place of the mainland."""
