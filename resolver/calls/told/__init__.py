"""What a call says is done and happens, by whom, and in which turn and order."""
