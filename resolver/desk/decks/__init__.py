"""Reading a deck list, and checking it against a format."""
