# Nicknames that nothing in the card data explains. Each gives a full name, a name without its version, or a list.
emo beast: Beast - Tragic Hero
sad beast: Beast - Tragic Hero
fots: Friends on the Other Side
popsicle: Pawpsicle
wheel: A Whole New World
goat: Merlin - Goat
be king: Be King Undisputed
