"""From the text of a call to its words, with hearsay, other opponents and follow-ups dealt with."""
