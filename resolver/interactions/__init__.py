"""How two cards interact, found by staging each one's abilities with the other on the table."""

from resolver.interactions.answer import interact

__all__ = ["interact"]
