"""The question that a situation asks. docs/questions.md describes the format."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from resolver.situations.fields import Field, keyed, suggestion

E = TypeVar("E", bound=StrEnum)


class Form(StrEnum):
    LEGAL = "legal"
    CHOOSABLE = "choosable"
    HAPPENS = "happens"
    POSSIBLE = "possible"
    FORCED = "forced"
    BOTH = "both"
    WITHOUT = "without"
    AMOUNT = "amount"
    ORDER = "order"
    ANY_ORDER = "any_order"
    FIRST = "first"
    FIRST_CARD = "first_card"
    WHO = "who"


class What(StrEnum):
    # What a card does or undergoes
    BANISHED = "banished"
    SURVIVES = "survives"
    LEAVES_PLAY = "leaves_play"
    TAKES_DAMAGE = "takes_damage"
    DEALS_DAMAGE = "deals_damage"
    HEALED = "healed"
    EXERTED = "exerted"
    READIED = "readied"
    PLAYED = "played"
    MOVED = "moved"
    CHOSEN = "chosen"
    SEEN = "seen"
    AFFECTED = "affected"
    TO_HAND = "to_hand"
    TO_INKWELL = "to_inkwell"
    TO_DECK = "to_deck"
    TO_DISCARD = "to_discard"
    # What an ability does
    TRIGGERS = "triggers"
    RESOLVES = "resolves"
    APPLIES = "applies"
    # What a player does
    DRAWS = "draws"
    DRAWS_FOR_TURN = "draws_for_turn"
    DISCARDS = "discards"
    GAINS_LORE = "gains_lore"
    LOSES_LORE = "loses_lore"
    GETS_DROPS = "gets_drops"
    PAYS = "pays"
    SAVES = "saves"
    CHOOSES = "chooses"
    INK_EXERTED = "ink_exerted"
    REVEALS = "reveals"
    SEES = "sees"
    SEES_UNDER = "sees_under"
    WINS = "wins"
    LOSES = "loses"
    # How things stand at the end
    IS_EXERTED = "is_exerted"
    ON_TOP = "on_top"
    COUNTS_AS = "counts_as"
    MODIFIED = "modified"
    STRENGTH = "strength"
    STRENGTH_CHANGE = "strength_change"
    WILLPOWER = "willpower"
    LORE_VALUE = "lore_value"
    SINGS_AS = "sings_as"
    DAMAGE = "damage"
    LORE = "lore"
    HAND = "hand"
    INK_DROPS = "ink_drops"


class Matter(NamedTuple):
    """What is looked for in a line of play. Cards are given by full name or id, and a part left empty fits anything."""

    what: What | None = None
    card: str = ""
    player: str = ""
    # The card that does it, and which of its abilities.
    by: str = ""
    ability: str = ""
    # A keyword, a classification, a name or a type.
    word: str = ""


class Question(NamedTuple):
    form: Form
    about: Matter = Matter()
    # For an order, or for both: the second thing.
    other: Matter = Matter()
    # Is it, or can it be, just this many?
    number: int | None = None
    # The first action whose steps count.
    since: int = 0
    # It is asked the other way round: "does he survive?"
    negated: bool = False


OF_A_CARD = frozenset(
    {What.IS_EXERTED, What.COUNTS_AS, What.MODIFIED, What.STRENGTH, What.WILLPOWER, What.LORE_VALUE, What.SINGS_AS}
    | {What.DAMAGE, What.AFFECTED, What.ON_TOP, What.SURVIVES, What.STRENGTH_CHANGE}
)
OF_A_PLAYER = frozenset({What.LORE, What.HAND, What.INK_DROPS})
OF_AN_ABILITY = frozenset({What.TRIGGERS, What.RESOLVES, What.APPLIES})
STANDING = (OF_A_CARD | OF_A_PLAYER) - {What.AFFECTED, What.SURVIVES}
_ONLY_COUNTED = {What.STRENGTH, What.STRENGTH_CHANGE, What.WILLPOWER, What.LORE_VALUE, What.SINGS_AS}
# These are so or not, and have no amount.
_UNCOUNTED = {
    What.AFFECTED, What.APPLIES, What.WINS, What.LOSES, What.IS_EXERTED, What.COUNTS_AS, What.MODIFIED, What.SEES_UNDER,
    What.SURVIVES, What.CHOOSES, What.INK_EXERTED, What.ON_TOP,
}  # fmt: skip
NUMBERED_KEYWORDS = ("Resist", "Challenger")
OF_THE_FIRST = (Form.FIRST, Form.FIRST_CARD)
OF_ORDER = (Form.ORDER, Form.ANY_ORDER, *OF_THE_FIRST)
_OF_TWO = (*OF_ORDER, Form.BOTH, Form.WITHOUT)
_NEEDS_WHAT = (Form.HAPPENS, Form.POSSIBLE, Form.AMOUNT, *_OF_TWO)
# The one `word` that narrows each of these.
_NARROWED = {What.TAKES_DAMAGE: "challenge", What.CHOSEN: "option"}
Naming = Callable[[Field], str]


def read(field: Field, card: Naming, player: Naming, actions: int) -> Question:
    given = field.mapping(("ask", *Matter._fields, "other", "is", "from", "not"))
    if "ask" not in given:
        field.fail(f"it needs `ask`: one of {', '.join(Form)}.")
    form, about = _one_of(Form, given["ask"]), _matter(field, given, card, player)
    other = _matter(given["other"], given["other"].mapping(Matter._fields), card, player) if "other" in given else None
    is_about_the_action = form is Form.LEGAL or (form is Form.FORCED and not about.what)
    lacking = {
        "`what`": form in _NEEDS_WHAT and not about.what,
        "`card` or `player`": form is Form.CHOOSABLE and not (about.card or about.player),
        "`other`, with its own `what`": form in _OF_TWO and not (other and other.what),
        "an action to ask about": (is_about_the_action or form is Form.CHOOSABLE) and not actions,
    }
    for lack in (lack for lack, found in lacking.items() if found):
        field.fail(f"`{form}` needs {lack}.")
    for key, fault in _misfits(form, about, other or Matter(), "is" in given).items():
        if fault and key in given:
            given[key].fail(fault)
    return Question(
        form,
        about,
        other or Matter(),
        given["is"].number(999, least=-99) if "is" in given else None,
        given["from"].number(max(actions, 1), least=1) - 1 if "from" in given else 0,
        "not" in given and given["not"].flag(),
    )


def _is_numbered(about: Matter) -> bool:
    return about.what is What.COUNTS_AS and about.word in NUMBERED_KEYWORDS


def _misfits(form: Form, about: Matter, other: Matter, has_number: bool) -> dict[str, str]:
    """By key, why it can't be given with this form. A key that was ignored would change the question unseen."""
    is_order = form in OF_ORDER
    takes: dict[Form, tuple[str, ...]] = {
        Form.LEGAL: (),
        Form.CHOOSABLE: ("card", "player", "by"),
        Form.WHO: ("what", "by", "ability"),
    }
    if about.what is What.CHOSEN:
        takes[Form.WHO] += ("player", "word")
    usable = takes.get(form, Matter._fields if about.what else ())
    faults = {key: f"`{form}` takes no `{key}` here." for key in Matter._fields if key not in usable}
    if (form is Form.AMOUNT or has_number) and about.what in _UNCOUNTED and not _is_numbered(about):
        faults["what"] = f"`{about.what}` has no amount. Ask whether it `happens`."
    if form in (Form.HAPPENS, Form.POSSIBLE, Form.FORCED, Form.BOTH, Form.WITHOUT) and about.what in _ONLY_COUNTED:
        faults["what"] = f"`{about.what}` is a number. Ask for its `amount`."
    for key, matter in (("what", about), ("other", other)):
        if matter.what is What.CHOOSES and form is not Form.HAPPENS:
            faults[key] = "`chooses` goes only with `happens`."
        if is_order and matter.what in STANDING:
            faults[key] = f"`{matter.what}` is how things stand at the end, so it has no place in an order."
    if form not in _OF_TWO:
        faults["other"] = "only `order` and `first` compare two things, and only `both` and `without` join them."
    if form not in (Form.AMOUNT, Form.POSSIBLE):
        faults["is"] = "only an `amount` can be compared with a number, or what is `possible`."
    if form in (*OF_THE_FIRST, Form.WHO) or (form is Form.AMOUNT and not has_number):
        faults["not"] = "only a yes or no can be turned round."
    return faults


def _matter(field: Field, given: dict[str, Field], card: Naming, player: Naming) -> Matter:
    readers = {"card": card, "player": player, "by": card, "ability": Field.text, "word": Field.text}
    parts = {key: reader(given[key]) for key, reader in readers.items() if key in given}
    what = _one_of(What, given["what"]) if "what" in given else None
    is_asked_who = "ask" in given and keyed(given["ask"].text()) == Form.WHO
    needs = {
        "card": what in OF_A_CARD or what is What.SEES_UNDER,
        "player": what in (*OF_A_PLAYER, What.SEES, What.CHOOSES)
        or (what in (What.WINS, What.LOSES) and not is_asked_who),
        "word": what is What.COUNTS_AS,
    }
    for key in (key for key, needed in needs.items() if needed and key not in parts):
        field.fail(f"`{what}` needs `{key}`.")
    is_narrowed = what in _NARROWED and parts.get("word") == _NARROWED[what]
    if "word" in given and what is not What.COUNTS_AS and what not in OF_AN_ABILITY and not is_narrowed:
        given["word"].fail("it goes only with `counts_as`, `applies`, `triggers` or `resolves`.")
    return Matter(what, **parts)


def _one_of(kinds: type[E], field: Field) -> E:
    typed = keyed(field.text())
    if typed not in list(kinds):
        field.fail(f"unknown word. {suggestion(typed, [kind.value for kind in kinds])}")
    return kinds(typed)


def written(question: Question) -> dict[str, Any]:
    def parts(matter: Matter) -> dict[str, str]:
        return {key: str(value) for key, value in matter._asdict().items() if value}

    more = {"other": parts(question.other), "from": question.since and question.since + 1, "not": question.negated}
    number = {} if question.number is None else {"is": question.number}
    return {"ask": question.form.value, **parts(question.about), **number} | {k: v for k, v in more.items() if v}
