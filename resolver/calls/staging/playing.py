"""What it takes to play a card: having it in hand, leave to play it, and someone to sing it or to shift it onto."""

from __future__ import annotations

from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.reading import Deed, Reading, Thing
from resolver.calls.staging import stand_ins
from resolver.calls.staging.partners import is_ruled_out, partner
from resolver.calls.staging.table import EXERTING, Table
from resolver.scenes import casting, eligibility, moves
from resolver.scenes.bystanders import reprint, teach
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import Form, What


def put_in_hand(table: Table, deed: Deed, piece: Piece) -> None:
    """Unless the call has it elsewhere, or it gets there on the way."""
    assert deed.card is not None
    comes_back = any(move.card is piece for move in table.scene.moves) or _is_returned(table.reading, deed)
    if is_ruled_out(table.reading, deed.card, piece.printed, "hand"):
        piece.zone = "deck"
    elif not comes_back and (deed.card.zone in ("", "play") or table.is_taken(piece, What.DISCARDS)):
        piece.zone = "hand"


def _is_returned(reading: Reading, deed: Deed) -> bool:
    """By an earlier deed. One that is told after the playing can only send it back."""
    earlier = reading.deeds[: reading.deeds.index(deed)]
    if any(each.effect and each.effect.card is deed.card and each.effect.what is not What.DISCARDS for each in earlier):
        return True
    aimers = (each.card.card for each in earlier if each.card and each.card.card and deed.card in each.card.aims)
    if any(place.zone == "hand" for card in aimers for each in card.abilities for place in n.find(each.tree, n.Place)):
        return True
    return bool(earlier) and any(each.what is What.TO_HAND and each.card is deed.card for each in reading.taken)


def leave_for(table: Table, deed: Deed, piece: Piece) -> str | None:
    """The ability that lets it be played without ink: if the call says so, or the card's own where ink is short."""
    is_short = table.reading.counts.get((piece.side, "ink"), piece.printed.cost) < piece.printed.cost
    givers = [piece, *table.things] if deed.is_free else [piece] if is_short else []
    for giver in givers:
        for ability in giver.printed.abilities:
            for leave in n.find(ability.tree, n.MayPlay):
                if (leave.play.way == "shift") == deed.is_shift and (deed.is_free or leave.price):
                    supply(Cue.of(table.scene, giver), leave.price)
                    return ability.name or giver.printed.full_name
    if deed.is_free:
        raise Unstageable
    return None


def may_enter_exerted(piece: Piece) -> bool:
    entries = (each for ability in piece.printed.abilities for each in n.find(ability.tree, n.EntersExerted))
    return bool(eligibility.keyword(piece.printed, "Bodyguard")) or any(each.optional for each in entries)


def enters_exerted(table: Table, piece: Piece) -> bool | None:
    """How a card that is played takes its offer to enter exerted. None where there is none, or the call doesn't say."""
    made, about = table.scene.moves, table.reading.asked.about
    is_played = any(move.card is piece and move.verb is n.Verb.PLAY and not move.shift_onto for move in made)
    acts = any((move.card is piece and move.verb in EXERTING) or piece in move.sung_by for move in made)
    said = table.facts(piece).get("exerted")
    # "I played him ready. Can I exert him now?" doesn't ask about the offer.
    is_too_late = said == 0 and table.reading.asked.form is Form.POSSIBLE
    whats = (What.READIED,) if is_too_late else (What.EXERTED, What.READIED)
    is_asked = about and about.what in whats and about.card is table.things.get(piece)
    return None if said is None or acts or is_asked or not is_played or not may_enter_exerted(piece) else bool(said)


def singers_for(table: Table, deed: Deed, song: Piece) -> tuple[Piece, ...]:
    """Costs that are left open allow the singing. They are varied where they may be what is asked about."""
    singers = [piece for thing in deed.singers or () for piece in table.pieces[thing]]
    singers = singers or [partner(table, deed, song.side) or table.extra(song.side)]
    if singers[1:] and song.invented:
        _let_several_sing(table, deed, song)
    voices = [each for each in singers if each.invented and not eligibility.keyword(each.printed, "Singer")]
    free = [each for each in voices if "cost" not in table.facts(each)]
    is_song_free = song.invented and "cost" not in table.facts(song)
    is_short = (free or is_song_free) and _is_about_cost(table.reading, deed) and _case(table, bool(free), is_song_free)
    together = eligibility.keyword(song.printed, "Sing Together")
    if is_song_free:
        reprint(song, cost=sum(eligibility.voice(each.printed) for each in singers) + 1 if is_short else 1)
        stand_ins.impose(table.things[song] or Thing(0), song)
        together = eligibility.keyword(song.printed, "Sing Together")
    needed = (together and singers[1:] and together.value) or song.printed.cost
    for singer in free:
        reprint(singer, cost=1 if is_short else needed)
    return tuple(singers)


def _let_several_sing(table: Table, deed: Deed, song: Piece) -> None:
    """A song that several are said to have sung has Sing Together. One that they would like to sing may have."""
    thing = table.things.get(song)
    if eligibility.keyword(song.printed, "Sing Together") or (thing and (thing.is_plain or thing.lacks)):
        return
    if deed is not table.reading.asked.deed or table.case("whether the song has Sing Together", "If not", "If so"):
        teach(song, n.Keyword("Sing Together", table.facts(song).get("cost", 1)))


def _case(table: Table, is_singer_free: bool, is_song_free: bool) -> int:
    if not is_singer_free:
        return table.case("the song's cost", "If it is low enough", "If it is too high")
    if not is_song_free:
        return table.case("the singer's cost", "If it is high enough", "If it is too low")
    return table.case("the costs of the song and its singer", "If the singer costs enough", "If it doesn't")


def _is_about_cost(reading: Reading, deed: Deed) -> bool:
    """Whether the call gives no other reason to ask if they can sing."""
    if deed is not reading.asked.deed or reading.asked.form is not Form.LEGAL or not deed.singers:
        return False
    others = [thing for thing in reading.things if thing is not deed.card and thing not in deed.singers]
    # Beside a number, that the singer is dry and ready only clears the way.
    has_a_number = any(each and (each.card or "cost" in each.facts) for each in (deed.card, *deed.singers))
    usual = {("drying", 0), ("exerted", 0)} if has_a_number else set()
    facts = {name for each in deed.singers for name, _ in each.facts.items() - usual} - {"cost"}
    keywords = {name for each in deed.singers for name in each.keywords} - {"Singer"}
    return not (others or facts or keywords or reading.deeds[1:] or reading.counts)


def hosts_for(table: Table, deed: Deed, piece: Piece) -> tuple[Piece, ...]:
    host = table.piece(deed.other) if deed.other else _from_beneath(table, deed) or partner(table, deed, piece.side)
    is_stranger = any(table.facts(each).get("namesake") == 0 for each in (piece, host) if each)
    if piece.invented and not (deed.card and "Shift" in deed.card.lacks):
        _teach_to_shift(table, piece, host, is_stranger)
    cue, shift = Cue.of(table.scene, piece), eligibility.shift_of(piece.printed)
    if is_stranger or not shift:
        # The engine is to refuse it for that, and for nothing else.
        host = host or table.extra(piece.side)
        if host.invented:
            reprint(host, names=(stand_ins.NAMESAKE,) if is_stranger else piece.printed.names[:1])
    hosts = [*table.pieces[deed.other]] if deed.other else [host] if host else []
    if shift and not is_stranger:
        for each, phrase in zip(hosts, _host_phrases(piece, shift, len(hosts)), strict=False):
            _fit_a_host(cue, each, phrase, is_typed=bool(deed.other and deed.other.type))
    if shift:
        supply(cue, shift.cost)
        hosts = hosts or moves.hosts_for(cue, piece, shift)
    table.things |= {each: None for each in hosts if each not in table.things}
    _pass_down_its_state(table, piece, hosts[0])
    return tuple(hosts)


def _host_phrases(piece: Piece, shift: n.Shift, number: int) -> list[n.Cards]:
    """Two hosts need one name each."""
    return moves.host_phrases(
        piece, n.changed(shift, variant="duo") if shift.variant == "combo" and number > 1 else shift
    )


def _fit_a_host(cue: Cue, host: Piece, phrase: n.Cards, is_typed: bool) -> None:
    host.settled = is_typed
    for filter in phrase.filters if host.invented else ():
        with suppress(Unstageable):
            casting.fit(cue, host, filter)


def _teach_to_shift(table: Table, piece: Piece, host: Piece | None, is_stranger: bool) -> None:
    thing = table.things.get(piece)
    shift, name = stand_ins.shift_of(thing), host.printed.names[:1] if host else ()
    if host and host.printed.type == "item" and name and not shift.variant:
        shift = n.changed(shift, variant="item", onto=name[0])
    paid = [each.amount for each in table.reading.taken if each.what is What.PAYS and each.amount is not None]
    is_priced = any(name.endswith("Shift") and cost for name, cost in (thing.keywords.items() if thing else ()))
    teach(piece, n.changed(shift, cost=n.Pay(paid[0])) if paid and not (is_priced or table.reading.cards) else shift)
    if shift.variant in ("combo", "duo"):
        first = name[0] if name else stand_ins.NAMESAKE
        reprint(piece, names=(f"{first} & {stand_ins.STRANGER}", first, stand_ins.STRANGER))
    else:
        is_apart = is_stranger or shift.variant
        reprint(piece, names=(stand_ins.STRANGER,) if is_apart else name or (stand_ins.NAMESAKE,))


def _pass_down_its_state(table: Table, piece: Piece, host: Piece) -> None:
    """What the call says of the shifted character, it has from the one under it."""
    facts = table.facts(piece)
    if damage := facts.get("damage", facts.get("damaged", int(_needs_a_wound(table, piece, host)))):
        if host.invented and "willpower" not in table.facts(host):
            reprint(host, willpower=max(host.printed.willpower or 0, damage + 1))
        host.wound(damage)
    thing = table.things.get(piece)
    host.location = table.piece(thing.at) if thing and thing.at else host.location
    host.drying |= bool(facts.get("drying"))
    acts = any(deed.card is thing and deed.verb in EXERTING for deed in table.reading.deeds[:-1])
    host.exerted |= bool(facts.get("exerted")) and not acts


def _needs_a_wound(table: Table, piece: Piece, host: Piece) -> bool:
    """Nobody asks whether an undamaged card heals itself."""
    asked = table.reading.asked
    is_asked = asked.about and asked.about.what is What.HEALED and asked.form is not Form.AMOUNT
    is_open = table.facts(host).keys().isdisjoint(("damage", "damaged"))
    return bool(is_asked) and is_open and What.HEALED in card_sense.does_to_itself(piece.printed)


def _from_beneath(table: Table, deed: Deed) -> Piece | None:
    """A card that is said to be under the shifted one starts in play, to be shifted onto."""
    host = next((table.piece(thing) for thing in table.reading.things if thing.beneath is deed.card), None)
    if host:
        host.zone, host.host = "play", None
    return host
