"""Explores the lines of play of a situation, within a budget."""
