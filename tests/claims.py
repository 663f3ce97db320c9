"""Loads situation cases, and says what a ruling gets wrong about one. tests/cases/README.md has the format."""

from collections import Counter
from functools import cache
from itertools import permutations
from pathlib import Path

import yaml

from rules_db.names import key

FOLDER = Path(__file__).parent / "cases"


@cache
def loaded(file):
    """Read once for all the tests, so don't change it."""
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def situation_cases(pattern="**/*.yaml"):
    return [case for file in sorted(FOLDER.glob(pattern)) for case in loaded(file) if "situation" in case]


def faults(case, ruling):
    if ruling["status"] != "resolved":
        return [] if case.get("may_decline") and ruling["missing"] else [ruling["answer"]]
    outcomes = ruling["outcomes"]
    found = []
    if "always" in case and not all(meets(outcome, case["always"]) for outcome in outcomes):
        found.append(f"not always: {case['always']}")
    for kind, expected in (("possible", True), ("never", False)):
        found += [f"{kind}: {c}" for c in case.get(kind, []) if any(meets(o, c) for o in outcomes) != expected]
    cited = [f"{rule}." for outcome in outcomes for step in outcome["steps"] for rule in step["rules"]]
    for options in case.get("cites", []):
        if not any(rule.startswith(f"{option}.") for rule in cited for option in options.split("|")):
            found.append(f"doesn't cite {options}")
    return found


def meets(outcome, claim):
    claim, illegal = dict(claim), outcome["illegal"] or {}
    wanted, redone = claim.pop("illegal", False), claim.pop("redone", None)
    return (
        (bool(illegal) == wanted if isinstance(wanted, bool) else illegal.get("action") == wanted)
        and claim.pop("winner", outcome["winner"]) == outcome["winner"]
        and (redone is None or any(meets(other, redone) for other in illegal.get("redone", [])))
        and all(_has(outcome["players"][name], *fact) for name, facts in claim.items() for fact in facts.items())
    )


def _has(player, fact, value):
    zones = {zone: [key(name or "") for name in player[zone]] for zone in ("hand", "deck", "discard")}
    zones["play"] = [key(card["card"]) for card in player["play"]]
    zones["inkwell"] = [""] * ((player["ink"] or 0) + player["exerted_ink"])
    match fact.split("_"):
        case [zone, "size"]:
            return len(zones[zone]) == value
        case ["in", "play"]:
            picks = permutations(player["play"], len(value))
            return any(all(map(_fits, cards, value)) for cards in picks)
        case ["in", zone]:
            return not Counter(map(key, value)) - Counter(zones[zone])
        case ["not", "in", zone]:
            return not set(map(key, value)) & set(zones[zone])
        case ["deck", end]:
            return [key(value)] == (zones["deck"][:1] if end == "top" else zones["deck"][-1:])
    return player[fact] == value


def _fits(card, claim):
    return all(_is(card, *fact) for fact in (claim if isinstance(claim, dict) else {"card": claim}).items())


def _is(card, fact, value):
    if fact in ("has", "lacks"):
        held = [any(f"{keyword} ".startswith(f"{wanted} ") for keyword in card["keywords"]) for wanted in value]
        return all(held) if fact == "has" else not any(held)
    if fact in ("card", "at"):
        return key(card[fact] or "") == key(value or "")
    return (len(card["under"]) if fact == "under_size" else card[fact]) == value
