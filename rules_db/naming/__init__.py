"""Cards as players name them: by ink, cost, initials, a word of the version, a clipped name or a nickname."""
