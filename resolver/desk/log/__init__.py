"""Each event's log of rulings and corrective actions."""
