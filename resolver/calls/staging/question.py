"""Puts what a call asks as a situation's question, once the pieces have their names."""

from __future__ import annotations

from grammar.cards.nodes import Verb
from resolver.calls.readings.reading import Asked, Happening, Party, Thing
from resolver.calls.staging.table import Table
from resolver.scenes.scene import Move, Unstageable
from resolver.situations.question import Form, Matter, Question, What


def question_of(table: Table, turns: list[Move]) -> Question:
    asked = table.reading.asked
    is_last = bool(turns) and (not asked.deed or table.moves.get(asked.deed) is turns[-1])
    if _is_of_the_deed(asked) and not is_last:
        raise Unstageable
    if asked.deed and asked.deed.verb == "challenge" and is_last and turns[-1].verb is Verb.END_TURN:
        return Question(Form.LEGAL, negated=not asked.negated)
    about = matter(table, asked.about)
    if isinstance(asked.chosen, Thing):
        about = Matter(card=_handle(table, asked.chosen), by=about.by)
    elif asked.chosen:
        about = Matter(player=table.name(asked.chosen), by=about.by)
    is_an_amount = asked.form is Form.AMOUNT
    since = max(len(turns) - 1, 0) if asked.of_the_last or (asked.deed and is_an_amount) else 0
    number = asked.about.amount if asked.about and asked.form in (Form.AMOUNT, Form.POSSIBLE) else None
    is_of_a_card = asked.form is Form.FIRST and asked.about and asked.about.word == "card"
    form = Form.FIRST_CARD if is_of_a_card else asked.form
    return Question(form, about, matter(table, asked.other), number, since, asked.negated)


def _is_of_the_deed(asked: Asked) -> bool:
    """A situation asks such a question only of its last action."""
    return asked.form in (Form.LEGAL, Form.CHOOSABLE) or (asked.form is Form.FORCED and not asked.about)


def matter(table: Table, happening: Happening | None) -> Matter:
    if not happening:
        return Matter()
    what, card, by = happening.what, happening.card, happening.by
    # Boost would pass for the ability that is meant.
    is_boosted = any(deed.verb == "boost" and deed.card is by for deed in table.reading.deeds)
    is_forced = table.reading.asked.form is Form.FORCED
    is_of_one = what is What.TRIGGERS or (what is What.APPLIES and (is_forced or is_boosted))
    meant = by.ability.name if by and by.ability and is_of_one else None
    is_narrowed = (what, happening.word) in ((What.TAKES_DAMAGE, "challenge"), (What.CHOSEN, "option"))
    word = happening.word if is_narrowed or what in (What.COUNTS_AS, What.APPLIES) else ""
    if what is What.DISCARDS and card and not card.type and not card.facts:
        # Any card will do.
        card = None
    ability = happening.ability or meant or ""
    return Matter(what, _handle(table, card), table.name(happening.player), _source(table, by), ability, word)


def taken_matter(table: Table, happening: Happening) -> Matter:
    found, piece = matter(table, happening), table.piece(happening.card) if happening.card else None
    is_replayed = piece and any(move.card is piece and move.verb is Verb.PLAY for move in table.scene.moves[1:])
    if piece and is_replayed and found.what is What.TO_HAND:
        # It doesn't stay in the hand.
        return found._replace(what=What.AFFECTED if piece.zone in ("discard", "deck") else What.LEAVES_PLAY)
    return found


def _source(table: Table, by: Thing | None) -> str:
    """How much a card gives is asked of all its player's copies together."""
    if by and by.card and table.reading.asked.form is Form.AMOUNT and not by.aims:
        copies = [piece for piece in table.things if piece.printed.full_name == by.card.full_name]
        is_of_a_player = table.reading.asked.about and not table.reading.asked.about.card
        if is_of_a_player and all(piece.side == by.side for piece in copies):
            return by.card.full_name
    return _handle(table, by)


def _handle(table: Table, party: Party | None) -> str:
    return table.piece(party).handle if isinstance(party, Thing) else party or ""
