"""Settles whom "he", "her" and "they" stand for, and which side each concept of a call tells of."""

from resolver.claims.patterns import family

_SIDES = {"i": "opp", "my": "their", "my_turn": "their_turn"}
_OTHER_SIDE = _SIDES | {theirs: mine for mine, theirs in _SIDES.items()}
_PLAINLY = {"player": "i", "players": "my", "plural": ""}
_MARKS = {"i": "my", "my": "my", "attacker": "my", "opp": "their", "their": "their", "defender": "their"}


def settled(concepts: list[str]) -> list[str]:
    """The same places, with "" for a pronoun that stands for a card."""
    return [_meaning(concept, concepts[:at], concepts[at + 1 : at + 2]) for at, concept in enumerate(concepts)]


def from_across(concepts: list[str]) -> list[str]:
    """The call as the other player would put it."""
    return [_OTHER_SIDE.get(concept, concept) for concept in concepts]


def sides_of(concepts: list[str]) -> list[str]:
    """Each is "my", "their", "its" for a subject that has no owner, or "" where it could be either."""
    sides: list[str] = []
    side = ""
    for concept, following in zip(concepts, [*concepts[1:], "."], strict=True):
        side = {".": "its", "$": ""}.get(concept, _MARKS.get(concept, side))
        if concept == "." and "$" in concepts[: len(sides)]:  # an afterthought may be of either character
            side = ""
        sides.append(side)
        if concept in family("ATTACK") and following in family("OBJECT") - {"fresh"}:
            side = {"their": "my", "": ""}.get(side, "their")
        elif concept == "choose" and following in family("KEYWORD"):  # "can I choose Ward?" doesn't say whose
            side = ""
    described = {side for side, concept in zip(sides, concepts, strict=True) if concept in family("SOMEONE")}
    # In "an exerted character: can I challenge it?" what has no owner is the other side's.
    is_challenged = any(each == ("target", "their") for each in zip(concepts, sides, strict=True))
    if is_challenged and "their" not in described and "its" in described:
        return [{"its": "their"}.get(side, side) for side in sides]
    if described == {"their"}:
        return [side if side == "my" else "their" for side in sides]
    if len(described - {""}) == 1 and not (is_challenged and "their" not in described):
        return [side or max(described) for side in sides]
    return sides


def _meaning(concept: str, earlier: list[str], following: list[str]) -> str:
    if concept == "effect" and family("KEYWORD").intersection(following):  # "my card says Reckless"
        return ""
    is_of_a_role = not family("ROLE").isdisjoint(earlier) and {"i", "my", "opp", "player"}.isdisjoint(earlier)
    if concept in ("he", "they", "his", "theirs") and is_of_a_role and "plural" not in earlier[-1:]:
        return ""
    if concept == "theirs":
        return "my" if "player" in earlier and {"i", "my", "opp"}.isdisjoint(earlier) else "their"
    if concept == "her":
        concept = "his" if family("OWNED").intersection(following) else "him"
    if concept not in ("he", "him", "they", "them", "his", "his_turn"):
        return _PLAINLY.get(concept, concept)
    people = {"i", "my", "opp", "player"}.intersection("player" if c == "players" else c for c in earlier)
    a_character = not family("SOMEONE").isdisjoint(earlier)
    if concept in ("him", "them") and (a_character or concept == "them"):
        return ""
    if concept == "they" and "plural" in earlier and "player" not in people:
        return ""
    if concept == "he" and a_character and people <= {"i", "my"}:
        return ""
    if concept == "his" and a_character and "opp" not in people and family("PART").intersection(following):
        return ""
    mine = {"his": "my", "his_turn": "my_turn"}.get(concept, "i")
    if "player" in people and "i" not in people and "my" not in people:
        # A judge speaks of "the player" and "the opponent", and then a pronoun may be either.
        return "someone" if "opp" in people and following != ["own"] else mine
    return _OTHER_SIDE[mine]
