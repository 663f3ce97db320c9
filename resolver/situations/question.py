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
    AMOUNT = "amount"
    ORDER = "order"
    FIRST = "first"
    WHO = "who"


class What(StrEnum):
    # What a card does or undergoes
    BANISHED = "banished"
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
    WINS = "wins"
    LOSES = "loses"
    # How things stand at the end
    IS_EXERTED = "is_exerted"
    COUNTS_AS = "counts_as"
    MODIFIED = "modified"
    STRENGTH = "strength"
    WILLPOWER = "willpower"
    LORE_VALUE = "lore_value"
    SINGS_AS = "sings_as"
    DAMAGE = "damage"
    LORE = "lore"
    HAND = "hand"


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
    # For an order: what the first is compared with.
    other: Matter = Matter()
    # For an amount: is it this many?
    number: int | None = None
    # The first action whose steps count.
    since: int = 0
    # It is asked the other way round: "does he survive?"
    negated: bool = False


OF_A_CARD = frozenset(
    {What.IS_EXERTED, What.COUNTS_AS, What.MODIFIED, What.STRENGTH, What.WILLPOWER, What.LORE_VALUE, What.SINGS_AS}
    | {What.DAMAGE, What.AFFECTED}
)
OF_A_PLAYER = frozenset({What.LORE, What.HAND})
_NEEDS_WHAT = (Form.HAPPENS, Form.POSSIBLE, Form.AMOUNT, Form.ORDER, Form.FIRST)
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
        "`other`, with its own `what`": form in (Form.ORDER, Form.FIRST) and not (other and other.what),
        "an action to ask about": (is_about_the_action or form is Form.CHOOSABLE) and not actions,
    }
    for lack in (lack for lack, found in lacking.items() if found):
        field.fail(f"`{form}` needs {lack}.")
    if "is" in given and form is not Form.AMOUNT:
        given["is"].fail("only an `amount` can be compared with a number.")
    return Question(
        form,
        about,
        other or Matter(),
        given["is"].number(999, least=-99) if "is" in given else None,
        given["from"].number(max(actions, 1), least=1) - 1 if "from" in given else 0,
        "not" in given and given["not"].flag(),
    )


def _matter(field: Field, given: dict[str, Field], card: Naming, player: Naming) -> Matter:
    readers = {"card": card, "player": player, "by": card, "ability": Field.text, "word": Field.text}
    parts = {key: reader(given[key]) for key, reader in readers.items() if key in given}
    what = _one_of(What, given["what"]) if "what" in given else None
    needs = {"card": what in OF_A_CARD, "player": what in OF_A_PLAYER, "word": what is What.COUNTS_AS}
    for key in (key for key, needed in needs.items() if needed and key not in parts):
        field.fail(f"`{what}` needs `{key}`.")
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
