"""The event desk: formats, deck checks, corrective actions, rounds and the event log."""

from resolver.desk.desk import Desk

__all__ = ["Desk"]
