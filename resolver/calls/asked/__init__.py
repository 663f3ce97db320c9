"""What a call asks."""
