"""The play formats, as data that the engine and the deck check both read. Their pages are in data/desk/."""

from dataclasses import dataclass

from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.names import key

DIFFICULTIES = ("easy", "normal", "hard", "extreme")
URSULA_LORE_TO_WIN = 40
URSULA_STARTS_WITH = "Ursula's Stolen Trident"


@dataclass(frozen=True)
class DeckRules:
    rules: tuple[str, ...]  # what a problem cites; none for a format with no official source
    fewest: int = 0
    sizes: tuple[int, ...] = ()  # the only sizes allowed, if there are such
    inks: int | None = None  # None: no limit
    copies: int | None = None
    has_card_pool: bool = False  # whether release dates, rotation and bans apply


@dataclass(frozen=True)
class Format:
    id: str
    title: str
    deck: DeckRules
    aliases: tuple[str, ...] = ()
    lore_to_win: int = 20
    loses_by_empty_deck: bool = True
    reshuffles_discard: bool = False
    inks_first_only: bool = False
    marketing_ink: int = 0
    hand_size: int = 7
    alters_hands: bool = True
    teams: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, self.title, *self.aliases)


def _constructed(*rules: str, has_card_pool: bool = False) -> DeckRules:
    return DeckRules((*rules, "1.10.1.1"), fewest=60, inks=2, copies=4, has_card_pool=has_card_pool)


FORMATS = (
    Format("constructed", "Constructed", _constructed()),
    Format("core", "Core Constructed", _constructed("TR 1.3.1.1", has_card_pool=True), ("standard",)),
    Format("infinity", "Infinity Constructed", _constructed("TR 1.3.1.2", has_card_pool=True)),
    Format("draft", "Draft", DeckRules(("TR 1.3.2", "1.10.1.2"), fewest=35), ("booster draft",)),
    Format("sealed", "Sealed", DeckRules(("TR 1.3.2", "1.10.1.2"), fewest=40), ("sealed deck",)),
    Format("preconstructed", "Preconstructed", DeckRules(("TR 1.3.2.1",), fewest=60), ("starter", "precon")),
    Format(
        "pack-rush",
        "Pack Rush",
        DeckRules(("TR 1.3.2.3", "10.2.1.1"), sizes=(24,)),
        lore_to_win=15,
        loses_by_empty_deck=False,
        reshuffles_discard=True,
        marketing_ink=2,
        hand_size=5,
    ),
    Format(
        "gateway",
        "Gateway",
        DeckRules((), sizes=(30, 39, 48, 57, 60, 66)),
        ("lorcana gateway",),
        loses_by_empty_deck=False,
        inks_first_only=True,
        alters_hands=False,
    ),
    Format("quest", "Illumineer's Quest", _constructed(), ("deep trouble",), teams=True),
)


def format_named(name: str) -> Format:
    """By id, title or alias. Case, spaces and punctuation don't matter."""
    for each in FORMATS:
        if key(name) in map(key, each.names):
            return each
    raise NotFound(f"No format is called {quoted(name)}.", [each.id for each in FORMATS])


def ursula_draws(difficulty: str, players: int, lore: int) -> int:
    """How many cards Ursula draws on her turn in Deep Trouble, against this many players and at this much lore."""
    if difficulty not in DIFFICULTIES:
        raise NotFound(f"No difficulty is called {quoted(difficulty)}.", DIFFICULTIES)
    if not 1 <= players <= 4:
        raise JudgeError(f"Illumineer's Quest is for 1 to 4 players, not {players}.")
    at_first = 2 + (players >= 3) + (difficulty in ("hard", "extreme"))
    rises_at = () if difficulty == "easy" else (20,) if players % 2 else (10, 30)
    return at_first + sum(lore >= mark for mark in rises_at)
