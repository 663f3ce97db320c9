"""Rulings: exploring the lines of play of a situation, and telling them."""
