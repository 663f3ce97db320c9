"""Rulings: what the lines of play come to, and its words."""
