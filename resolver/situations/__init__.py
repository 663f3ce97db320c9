"""Situations: reading them, laying them out as a game, and taking their actions."""
