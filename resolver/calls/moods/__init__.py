"""How a call asks, and which of its words do the asking."""
