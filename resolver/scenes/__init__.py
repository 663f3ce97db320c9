"""Builds a board and a few actions from an ability's tree, so that the ability can be seen at work.

`staging.scenes_of` gives the scenes, a `Rehearsal` plays one, and `replay` gives the situation of what it played.
"""

from resolver.scenes import abilities, effects, filters

# Importing them registers a handler for each node type.
__all__ = ["abilities", "effects", "filters"]
