"""Text to typed trees, and trees back to English. Private to the product."""
