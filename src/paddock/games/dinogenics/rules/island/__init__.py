"""A park's island: fences, pens, facilities and dinosaurs."""
