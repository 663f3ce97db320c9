"""The event desk: formats, deck checks, corrective actions, rounds and the event log."""
