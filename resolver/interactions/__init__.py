"""How two cards interact, found by staging each one's abilities with the other on the table."""

from resolver.interactions.findings import Finding, Interaction, interact

__all__ = ["Finding", "Interaction", "interact"]
