# Nicknames that nothing in the card data explains. Each gives a full name, a name without its version, or a list.
popsicle: Pawpsicle
