"""The lorcana-judge command."""
