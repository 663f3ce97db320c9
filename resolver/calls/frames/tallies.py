"""Where does a player's lore or hand stand afterwards?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.frames.frame import Frame, Modal, Put, is_glue
from resolver.calls.reading import Asked, Happening
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What


def find(draft: Draft, put: Put) -> Frame | None:
    """As in "their total now?" and "hand size after that?"."""
    own = [draft.tokens[k] for k in put.sentence]
    owners = [token.value for token in own if token.kind is Kind.OWNER]
    words = " ".join(token.text for token in own if not _is_wording(token))
    is_bare = all(token.kind not in (Kind.HELPER, Kind.PREPOSITION) for token in own) or put.modal is Modal.HOW
    if put.modal not in (Modal.DOES, Modal.HOW) or not is_bare or not put.places.start:
        return None
    if words == "hand size":
        return Frame(put.sentence, partial(_asked, draft, What.HAND, owners))
    is_of_lore = any(token.is_a(Kind.UNIT, "lore") for token in draft.tokens)
    is_a_total = is_of_lore and owners in ([ME], [OPP]) and words in ("", "total")
    return Frame(put.sentence, partial(_asked, draft, What.LORE, owners)) if is_a_total else None


def _is_wording(token: Token) -> bool:
    return token.kind is Kind.JOINT or is_glue(token) or token.is_a(Kind.TIME, "later", "now")


def _asked(draft: Draft, what: What, owners: list[str]) -> Asked:
    """It is of the player whose count the call gives."""
    players = [player for player in (ME, OPP) if (player, what.value) in draft.reading.counts]
    is_plain = owners in ([ME], [OPP]) and (players[1:] or what is What.LORE)
    players = [player for player in players if not is_plain or player in owners]
    if len(players) != 1 or (owners == [ME] and players != owners):
        raise Unfit
    return Asked(Form.AMOUNT, Happening(what, player=players[0]))
