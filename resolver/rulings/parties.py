"""To whom does it happen, and who makes the choice?"""

from __future__ import annotations

from contextlib import suppress

from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Did, Option, Source
from resolver.rulings.arising import NoVerdict
from resolver.rulings.jury import Jury, Verdict
from resolver.rulings.looks import is_a_choice
from resolver.rulings.occurrence import occurs
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.signs import is_from, plain
from resolver.situations.question import Form, What

_OF_WHOEVER_PLAYS = (
    What.WINS, What.LOSES, What.DRAWS, What.DISCARDS, What.GAINS_LORE, What.LOSES_LORE, What.GETS_DROPS,
    What.TO_INKWELL,
)  # fmt: skip


def whom(jury: Jury) -> Verdict:
    """The one player, or the one card in play, to whom it happens."""
    about, seats = jury.question.about, jury.situation.seats
    if about.what in _OF_WHOEVER_PLAYS:
        each = {seat.name: about._replace(player=seat.name) for seat in seats}
    else:
        cards = [entry.printed.full_name for seat in seats for entry in seat.zones["play"] if entry.printed]
        cards += [action.card for action in jury.situation.actions if action.card and action.shift_onto]
        each = {name: about._replace(card=name) for name in cards}
    found = {}
    for name, matter in each.items():
        with suppress(Incomplete):
            question = jury.question._replace(form=Form.HAPPENS, about=matter)
            asked = Jury(jury.situation, question, jury.explored)
            found[name] = occurs(asked, asked.looks(matter, asked.lines()))
    some = [(name, verdict) for name, verdict in found.items() if verdict.value]
    if len(some) != 1 or some[0][1].value is not True or some[0][1].provided:
        raise Incomplete(NoVerdict.NEVER_ARISES)
    return some[0][1]._replace(value=some[0][0])


def who(jury: Jury) -> Verdict:
    about = plain(jury.question.about)
    made = [(o, t) for o in jury.legal for t in o.line.taken if is_a_choice(t) and t.action >= jury.question.since]
    asked = [(o, t.said) for o, t in made if t.said.player and t.said.source and is_from(t.said.source, about)]
    # To pick a card matters more than to pick the player, or to take up a "may".
    picks = [(outcome, said) for outcome, said in asked if said.kind is Option.PICK and said.cards]
    if about.word:
        picks = [(outcome, said) for outcome, said in asked if said.kind in (Option.MODE, Option.PAY_OFF)]
    elif about.player:
        picks = [(outcome, said) for outcome, said in picks if said.cards[0].owner.name == about.player]
    else:
        picks = picks or asked
    if len({said.player for _, said in picks}) != 1:
        raise Incomplete(NoVerdict.NEVER_ARISES)
    outcome, said = picks[0]
    assert said.player is not None and isinstance(said.source, Source)
    steps = outcome.line.position.steps
    discards = any(step.kind is Did.DISCARDS and step.player is said.player for step in steps)
    why = quoting(Reason.READS, said.source, Rule.DISCARD if discards else Rule.CHOICE)
    return Verdict(said.player.name, [why], steps)


def is_the_chooser(jury: Jury) -> Verdict:
    about = jury.question.about
    asking = jury.question._replace(form=Form.WHO, about=about._replace(what=What.CHOSEN, player=""))
    chooser = who(Jury(jury.situation, asking, jury.explored))
    return chooser._replace(value=chooser.value == about.player, amount=1)
