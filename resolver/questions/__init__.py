"""Questions in plain English: what kind each is, and its answer."""

LONGEST_QUESTION = 3000
