"""DiNO, the automa. It takes the same steps as anyone else; `play` lists those that it takes its own way."""
