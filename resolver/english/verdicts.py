"""A description's question in the situation format, so that its verdict can be had again from the situation alone."""

from grammar.table_talk.nodes import Question
from resolver.english.table import Json, Piece, Table

_OF_A_CARD: dict[str, Json] = {
    "dies": {"ask": "happens", "what": "banished"},
    "survives": {"ask": "happens", "what": "banished", "not": True},
    "returns": {"ask": "happens", "what": "to_hand"},
    "chosen": {"ask": "choosable"},
    "damage_on": {"ask": "amount", "what": "damage"},
    "damage_dealt": {"ask": "amount", "what": "takes_damage"},
}
_OF_A_PLAYER: dict[str, Json] = {
    "draws": {"ask": "happens", "what": "draws"},
    "drawn": {"ask": "amount", "what": "draws"},
    "lore_gained": {"ask": "amount", "what": "gains_lore"},
    "lore_total": {"ask": "amount", "what": "lore"},
    "hand_size": {"ask": "amount", "what": "hand"},
}
_STATS = {"strength": "strength", "willpower": "willpower", "lore": "lore_value"}


def as_asked(question: Question, piece: Piece | None, table: Table) -> Json | None:
    """None for a question that the format has no form for."""
    if question.topic == "legal":
        return {"ask": "legal"}
    if piece and question.topic != "lore_gained":
        asked = _OF_A_CARD.get(question.topic) or _how_it_stands(question)
        return asked and asked | {"card": table.handle(piece)}
    if not table.actions:
        return None
    player = {"player": piece.owner if piece else question.player or table.actions[-1].player}
    if question.topic == "wins":
        return {"ask": "happens", "what": "wins" if question.detail == "win" else "loses"} | player
    return _OF_A_PLAYER[question.topic] | player if question.topic in _OF_A_PLAYER else None


def _how_it_stands(question: Question) -> Json | None:
    match question.topic, question.detail:
        case "is_state", "exerted" | "ready":
            return {"ask": "happens", "what": "is_exerted", "not": question.detail == "ready"}
        case "has_keyword", keyword:
            return {"ask": "happens", "what": "counts_as", "word": keyword}
        case "stat", stat if stat in _STATS:
            return {"ask": "amount", "what": _STATS[str(stat)]}
    return None
