"""A handler for each effect. Importing this registers them."""

from resolver.engine.effects import board, cards, connectives, lasting, players

__all__ = ["board", "cards", "connectives", "lasting", "players"]
