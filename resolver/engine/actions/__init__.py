"""The turn actions (CR 4), and ending the turn (CR 3). Each raises `Illegal` if the rules forbid it."""
