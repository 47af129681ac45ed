"""DinoGenics' components: the shipped boxes and their schema."""
