"""The Comprehensive Rules, executable. It needs only the standard library and the grammar's nodes."""

from resolver.engine import amounts, conditions, effects, filters, selectors

# Importing them registers a handler for each node type.
__all__ = ["amounts", "conditions", "effects", "filters", "selectors"]
