"""Private: draws boards as HTML, for pages, notebooks and the figures in rules."""
