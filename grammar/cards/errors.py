class Unparsed(Exception):
    """Text that isn't understood. The message says why, as a clause: "the word “fly” is unknown"."""
