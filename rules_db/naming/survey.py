"""Work out from the card data, as a library is built, all that a card can be called by."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from rules_db.cards import CardRecord
from rules_db.names import fold
from rules_db.naming.index import Profile, initials
from rules_db.naming.nicknames import read_nicknames
from rules_db.naming.usage import Prose

DATA = Path(__file__).parents[1] / "data"
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_KEYWORD = re.compile(r"((?:[A-Z][a-z]+ ?){1,3})(?:\+?\d+ ?⬡? ?)?(?:\(|:|$)")
_AIMED = r"when you play this character[^.]*\bchosen"
_RARITIES = {"Uncommon": 0.3, "Rare": 0.8, "Super Rare": 1.2, "Legendary": 2.0}


def survey(cards: Sequence[CardRecord], texts: Iterable[str]) -> dict[str, Any]:
    """What `Index` is made from. `texts` are the samples of ordinary English."""
    import yaml

    talk = yaml.safe_load((DATA / "naming.yaml").read_bytes())
    namesakes = defaultdict(list)
    for card in cards:
        namesakes[card.name, card.quest].append(card)
    profiles = [
        _profile(card, printed, namesakes[card.name, card.quest], talk["deeds"])
        for card in sorted(cards, key=lambda card: (-_fame(card), card.full_name))
        for printed in (card.full_name, *card.aliases)
    ]
    titles = {tuple(title.split()) for each in profiles for title in (each.name, each.version, *each.abilities)}
    phrases = {*titles, *(pair for title in titles for pair in pairwise(title))}
    keywords = {word for card in cards for keyword in _keywords(card) for word in keyword.split()}
    colours = {word for ink, words in talk["colours"].items() for word in (ink, *words)}
    of_the_game = {*talk["table_talk"].split(), *keywords, *colours, "strength", "willpower", "song"}
    kinds = {fold(each) for card in cards for each in card.classifications}
    prose = Prose([*texts, *(ability.text for card in cards for ability in card.abilities)])
    return {
        "profiles": profiles,
        "usages": prose.usages((word for title in titles for word in title), of_the_game),
        "plain_phrases": sorted(" ".join(phrase) for phrase in phrases if len(phrase) > 1 and prose.has(phrase)),
        "traits": {trait: trait for each in profiles for trait in each.traits.split("|") if trait != "aimed"}
        | dict(_other_ways_to_say(cards, talk)),
        "doubtful": [*talk["doubtful"], *talk["deeds"]],
        "classifications": sorted({*kinds, *(kind.split()[-1] for kind in kinds if kind.endswith("s"))}),
        "deeds": list(talk["deeds"]),
        "sayings": talk["sayings"],
        "same_words": talk["same_words"],
        **{words: talk[words].split() for words in ("playing", "handling", "owners", "doings")},
        "nicknames": read_nicknames(DATA / "nicknames.yaml"),
    }


def _profile(card: CardRecord, printed: str, namesakes: list[CardRecord], deeds: dict[str, str]) -> Profile:
    text = re.sub(r"\([^)]*\)", "", " ".join(each.text for each in card.abilities)).lower().replace("’", "'")
    traits = [
        *map(fold, (*card.inks, *card.classifications, card.type)),
        *(fold(each.rarity) for each in card.printings),
        *(f"set {each.set_code.lower()}" for each in card.printings),
        *_keywords(card),
        *_places(card, namesakes),
        *(deed for deed, pattern in deeds.items() if re.search(pattern, text)),
        *(["aimed"] if re.search(_AIMED if card.type == "character" else "chosen", text) else []),
        f"cost {card.cost}",
        "inkable" if card.inkable else "uninkable",
        *([f"{card.strength}/{card.willpower}"] if card.type == "character" else []),
        *([] if card.abilities else ["vanilla"]),
    ]
    return Profile(
        full_name=card.full_name,
        name=fold(printed.removesuffix(f" - {card.version}")),
        version=fold(card.version or ""),
        abilities=[fold(each.name) for each in card.abilities if each.name],
        traits="|".join(dict.fromkeys(traits)),
        type=card.type,
        cost=card.cost,
        fame=round(_fame(card), 2),
        joint=len(card.names) > 1 and "&" in card.name,
        quest=card.quest,
    )


def _keywords(card: CardRecord) -> Iterator[str]:
    for ability in card.abilities:
        if not ability.name and (keyword := _KEYWORD.match(ability.text)):
            yield fold(keyword[1])
            if keyword[1].strip().endswith(" Shift"):
                yield "shift"


def _places(card: CardRecord, namesakes: list[CardRecord]) -> Iterator[str]:
    """Big and small overlap in the middle, where players would disagree."""
    costs, sets = [each.cost for each in namesakes], sorted(map(_first_set, namesakes))
    middle = (min(costs) + max(costs)) / 2
    places = {
        "big": card.cost >= min(middle, 6),
        "small": card.cost <= middle,
        "original": _first_set(card) == sets[0],
        "old": _first_set(card) <= sets[(len(sets) - 1) // 2],
        "new": _first_set(card) >= sets[-1] - 1,
    }
    return (place for place, holds in places.items() if holds)


def _first_set(card: CardRecord) -> int:
    return min((int(each.set_code) for each in card.printings if each.set_code.isdigit()), default=0)


def _fame(card: CardRecord) -> float:
    """Nothing says how much a card is played. One that is rare, reprinted, ruled on or banned is talked of more."""
    rarity = max((_RARITIES.get(each.rarity, 0) for each in card.printings), default=0)
    banned = any(each.banned_since for each in card.legality)
    notice = 0.6 * min(len(card.printings), 4) + 0.5 * bool(card.clarifications or card.errata) + 2 * banned
    return rarity + notice + bool(card.abilities) - 0.05 * _first_set(card)


def _other_ways_to_say(cards: Sequence[CardRecord], talk: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for trait, words in (talk["colours"] | talk["places"]).items():
        yield from ((word, trait) for word in words)
    for cost in sorted({card.cost for card in cards}):
        for number in (str(cost), *_NUMBERS[cost : cost + 1]):
            for way in ("{} cost", "cost {}", "{} drop", "{}cost", "{}drop", "{} mana", "{}c"):
                yield way.format(number), f"cost {cost}"
    for code, name in sorted({(p.set_code.lower(), fold(p.set_name)) for card in cards for p in card.printings}):
        short = (each for each in initials(name.split()) if len(each) > 2)
        yield from ((way, f"set {code}") for way in (name, name.removeprefix("the "), f"set{code}", *short))
    yield from {"promo": "special", "flood": "floodborn", "bg": "bodyguard"}.items()
