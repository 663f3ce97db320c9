"""Invented cards and documents, laid out as the real ones are."""

import json

SETS = {
    "1": {"name": "First Light", "number": 1, "type": "expansion"},
    "2": {"name": "Second Wind", "number": 2, "type": "expansion"},
    "Q1": {"name": "The Long Walk", "number": 1, "type": "quest"},
}


def printing(id, full_name, **fields):
    name, _, version = full_name.partition(" - ")
    body = {"version": version, "strength": 1, "willpower": 2, "lore": 1} if version else {}
    return {
        "id": id,
        "fullName": full_name,
        "name": name,
        "type": "Character" if version else "Action",
        "cost": 2,
        "inkwell": True,
        "color": "Amber",
        "setCode": "1",
        "number": id,
        "fullIdentifier": f"{id}/204",
        "rarity": "Common",
        "fullText": "",
        "allowedInFormats": {"Core": {"allowed": True}},
        **body,
        **fields,
    }


def pool(*printings, date="2030-01-01"):
    metadata = {"formatVersion": "2.4.0", "generatedOn": f"{date}T12:00:00", "language": "en"}
    return {"metadata": metadata, "sets": SETS, "cards": list(printings)}


def card_file(*names, date="2030-01-01"):
    return json.dumps(pool(*(printing(id, name) for id, name in enumerate(names, 1)), date=date)).encode()


RULES = """
                 COMPREHENSIVE RULES
                    Version 9.0.0
               Effective March 3, 2031
CONTENTS
1. BASICS                     2. KEYWORDS
   1.1. General                  2.1. Sleepy
1. BASICS
   1.1. General
        1.1.1. A nap costs 2 " and you ! the napper, who gets +1 $, +1 # and +1 % until waking, as told in section
               1.1.2. Naps are short. Wake Up! ends one, even on a 2.5" pillow.
               Example A: Pip & Pop nap (see
               2.1.1.), then wake.

disneylorcana.com
©Disney                                                   2
               Example B: “! — Snore.”
        1.1.2. Only a card with the inkwell symbol & may day-
               dream.
        1.1.3. Waking step
               DIAGRAM LABEL
            1.1.3.1. Stretch.
               ANOTHER LABEL
2. KEYWORDS
   2.1.Sleepy
        2.1.1. A Sleepy character yawns.
Glossary
  nap: noun. A short rest. Its parts
      are: dozing and waking.
  nap: verb. To rest.
  pillow value %: How soft it is.
Update Summary
  1.1.1. Reworded.
"""

POLICY = """
Tournament Rules
Effective 03/04/2031
CONTENTS
1. SNACKS
1.1. Crumbs
SECTION 1: SNACKS
Snacks are welcome.
1.1 Crumbs
Players sweep up their own crumbs after each of their matches, and in any case within
60 minutes.
©Disney 2 disneylorcana.com
• Brushes are provided.
"""

NOTES = """
Disney Lorcana TCG Set Release Notes:
Second Wind
Card-Specific Notes
Pip – Night Owl
Pip – Night Owl
Amber character
2 cost, inkable
Q: Can Pip nap for 1 {I}?
A: No.
Q: Does Lullaby wake Pip – Night Owl Supreme?
A: Yes.
"""
