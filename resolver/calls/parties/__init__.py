"""Who and what a call speaks of, whose they are, and what is said of them."""
