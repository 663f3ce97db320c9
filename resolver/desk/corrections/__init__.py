"""Infractions and their corrective actions, from the Play Correction Guidelines."""
