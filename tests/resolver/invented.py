"""Situations with invented cards, for tests that read like play."""


def character(name, text="", cost=2, strength=2, willpower=3, lore=1):
    stats = {"cost": cost, "strength": strength, "willpower": willpower, "lore": lore}
    return {"name": name, "type": "character", "inkable": True, "text": text, **stats}


def action(name, text, cost=1):
    return {"name": name, "type": "action", "cost": cost, "text": text}


def item(name, text, cost=1):
    return {"name": name, "type": "item", "cost": cost, "text": text}


def situation(cards, actions, me=None, opp=None, **more):
    return {"cards": cards, "players": {"me": me or {}, "opp": opp or {}}, "actions": actions, **more}


def farewells(number, text="you may return this card to your hand"):
    """That many different characters are banished at once, and each has this trigger."""
    cards = [character(f"Guest {k}", f"When this character is banished, {text}.") for k in range(number)]
    me = {"play": [card["name"] for card in cards]}
    return situation([*cards, action("Sweep", "Banish all characters.")], [{"play": "Sweep"}], me)


def only(ruling):
    assert ruling["status"] == "resolved", ruling["answer"]
    [outcome] = ruling["outcomes"]
    return outcome


def cited(outcome):
    return {rule for step in outcome["steps"] for rule in step["rules"]}
