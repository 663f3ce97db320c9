"""Tries a reading on the engine."""
