"""Questions about a format, a ban or rotation. Anything else is left for others to answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from resolver.desk import formats as pages
from resolver.desk.advice import Advice
from resolver.desk.formats import FormatPage, day
from resolver.desk.wording import counted
from resolver.english import find_mentions
from rules_db.cards import CardRecord
from rules_db.formats import DIFFICULTIES, FORMATS, Format, format_named, ursula_draws
from rules_db.legality import bar
from rules_db.library import Library
from rules_db.names import fold

# "Quest", "draft", "core" and the like are everyday words too, so each needs its context.
_NAMED = {
    "pack-rush": r"\bpack ?rush\b",
    "gateway": r"\bgateway\b",
    "quest": r"\billumineers? quest|\bdeep trouble\b|\bquest (format|mode)|\bco ?op\b|\bbattlegrounds?\b"
    r"|\bursula\b.*\bdraw.*\b(easy|normal|hard|extreme)\b|\b(easy|hard|extreme|difficulty)\b.*\bursula\b.*\bdraw",
    "preconstructed": r"\bpre ?con(structed)?\b|\bstarter (deck )?(format|event|tournament)|^(what is )?starter$",
    "infinity": r"\binfinity\b(?! and beyond)",
    "core": r"\bcore\b(?! (rule|set|game|mechanic|memor|differ|concept|idea))|\bstandard format\b",
    "draft": r"\bdraft(s|ing)?\b",
    "sealed": r"\bsealed\b",
}
_ASKS_ABOUT_A_FORMAT = (
    r"\b(what is|whats|what are|explain|about|rules|format|differen\w+|vs|versus|works?|set ?up|how (do|to|does)"
    r"|how (many|much|big)|min(imum)?|size|cards|copies|inks?|colou?rs|packs?|boosters?|sets?|legal|allowed)\b"
)
_POLICY = r"\b(time|minutes|seconds|timer|long|wrong|penalty|warning|notes?|drop\w*|regist\w+|pods?|late|rounds)\b"
_LEGALITY = (
    r"\b(bann?(ed|s)?|ban ?list|rotat(ed? out|es out|ing out|ion))\b|\b(sets?|cards?)\b.*\brotat|\bsets\b.*\blegal"
)
_CARD_LEGALITY = (
    r"\b(banned|rotated|rotation|rotat\w+ out|(tournament|format) legal)\b"
    r"|^(is|are) (?!it |that |this )((?!\w+ing )\w+ ){1,9}legal$"
)


_PACK_RUSH_RULES = {
    "10.2.5": r"\b(r[ua]n(s|ning)? out|empty|deck(ed|ing)? out|reshuffl|discard|no cards)",
    "10.2.4": r"\b(lore|win)",
    "10.2.3": r"\bhand",
    "10.2.2": r"\b(marketing|puzzle|inkwell|ink\b.*\bstart|start.*\bink)",
    "10.2.1": r"\b(size|packs|boosters|many cards)",
}


@dataclass(frozen=True, kw_only=True)
class WhichCard(Advice):
    candidates: Sequence[str]


def about_a_format(library: Library, question: str) -> Advice | None:
    words = fold(question[:1000])
    formats = [format_named(id) for id, pattern in _NAMED.items() if re.search(pattern, words)]
    about_bans = re.search(_LEGALITY, words) and not re.search(
        r"\b(exert\w*|degrees|sideways|players?|person)\b", words
    )
    listing = re.search(r"\b(what|which|list|all|many)( \w+){0,3} formats\b|^formats$", words)
    if not (formats or about_bans or listing or re.search(_CARD_LEGALITY, words)):
        return None
    on = day(next(iter(re.findall(r"\b\d{4}-\d\d-\d\d\b", question)), None))
    pools = [each for each in formats if each.deck.has_card_pool]
    cards = _cards_named(library, question)
    if cards and (
        re.search(_CARD_LEGALITY, words) or (pools and re.search(r"\b(legal|allowed|run|(play|use)\b.* in)\b", words))
    ):
        return _card_legality(cards, pools or [format_named("core"), format_named("infinity")], on)
    if about_bans:
        page = pages.legality_page(library, on)
        return page if "ban" in words else replace(page, rules=["TR 1.6.1", *page.rules])
    if formats and formats[0].teams and (draws := _ursulas_draws(words)):
        return replace(pages.format_page(library, formats[0], on), answer=f"{draws} {pages.UNOFFICIAL}")
    if formats and not cards and _asks_about(formats[0], words):
        return _about([pages.format_page(library, each, on) for each in formats], words)
    if listing:
        titles = ", ".join(each.title for each in FORMATS[1:])
        return Advice(kind="format", answer=f"The formats are {titles}.", rules=["TR 1.3.1", "TR 1.3.2", "10.1"])
    return None


def _about(shown: list[FormatPage], words: str) -> Advice:
    """The formats' summaries, with the rule that was asked about as the first source."""
    rules = [rule for page in shown for rule in page.rules]
    asked = [rule for rule, cue in _PACK_RUSH_RULES.items() if "10.2" in rules and re.search(cue, words)]
    guides = [guide for page in shown for guide in page.guides]
    return replace(shown[0], answer=" ".join(page.answer for page in shown), rules=asked[:2] + rules, guides=guides)


def _asks_about(format: Format, words: str) -> bool:
    if re.search(_POLICY, words):
        return False
    changes_play = format.teams or not format.loses_by_empty_deck
    return changes_play or len(words.split()) <= 2 or bool(re.search(_ASKS_ABOUT_A_FORMAT, words))


def _cards_named(library: Library, question: str) -> list[tuple[CardRecord, ...]]:
    """For each name in the question, the cards that it fits. A format's own words name no card."""
    text = re.sub(r"(?i)\b(pack ?rush|infinity(?! and)|gateway|core|illumineer.?s quest|deep trouble)\b", ",", question)
    found = [each.cards for each in find_mentions(text, library)]
    about_her = re.search(_NAMED["quest"], fold(question))
    return [cards for cards in found if not (about_her and cards[1:])]


def _card_legality(named: list[tuple[CardRecord, ...]], formats: list[Format], on: str) -> Advice:
    cards = [card for fits in named for card in fits]
    if len(cards) > 6:
        names = [card.full_name for card in cards]
        which = f"That fits {len(names)} cards. Give the full name, such as {names[0]}."
        return WhichCard(kind="format", status="incomplete", answer=which, rules=["TR 1.6"], candidates=names)
    findings = [
        pages.barred(card, why, format)
        if (why := bar(card, format, on))
        else (f"{card.full_name} is legal in {format.title}.", "TR 1.6")
        for card in cards
        for format in formats
    ]
    text = " ".join([f"As of {on}:", *dict.fromkeys(text for text, _ in findings)])
    rules = sorted({"TR 1.6", *(rule for _, rule in findings)}, reverse=True)
    return Advice(kind="format", answer=text, rules=rules, cards=[card.full_name for card in cards])


def _ursulas_draws(words: str) -> str | None:
    difficulty = next((each for each in DIFFICULTIES if each in words.split()), None)
    if not (difficulty and "draw" in words):
        return None
    numbers = {"one": 1, "two": 2, "three": 3, "four": 4, "solo": 1} | {str(n): n for n in range(1, 5)}
    given = re.search(r"\b(\w+) ?players?\b|\b(solo)\b", words)
    players = numbers.get(given[1] or given[2]) if given else None
    lore = re.search(r"\b([0-9]{1,3}) lore\b", words)
    ways = [
        f"against {counted(count, 'player')}, " + _draws(difficulty, count, int(lore[1]) if lore else None)
        for count in ([players] if players else range(1, 5))
    ]
    return f"On {difficulty.title()}, Ursula draws: {'; '.join(ways)}."


def _draws(difficulty: str, players: int, lore: int | None) -> str:
    if lore is not None:
        return f"{ursula_draws(difficulty, players, lore)} cards at {lore} lore"
    first_at = {ursula_draws(difficulty, players, mark): mark for mark in (30, 20, 10, 0)}
    return ", then ".join(
        f"{count} from {mark} lore" if mark else f"{count} cards" for count, mark in sorted(first_at.items())
    )
