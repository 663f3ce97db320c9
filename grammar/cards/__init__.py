"""Card text to trees, and trees back to words."""
