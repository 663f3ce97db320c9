"""How card text was read."""

from grammar.cards import nodes as n
from grammar.cards import wording
from resolver.lookups.card_language import CardReading, Parsed
from resolver.payloads import Json
from resolver.payloads.values import as_json, plain


def parsed(found: Parsed) -> Json:
    if found.problem is not None:
        return {"status": "unparsed", "text": found.text, "reason": found.problem, "abilities": []}
    abilities = [_described(tree) | {"tree": plain(n.as_json(tree))} for tree in found.abilities]
    return {"status": "parsed", "text": found.text, "abilities": abilities}


def reading(found: CardReading) -> Json:
    abilities = [as_json(source) | {"problem": problem} | _described(tree) for source, tree, problem in found.abilities]
    return found._asdict() | {"abilities": abilities}


def _described(tree: n.Ability | None) -> Json:
    if tree is None:
        return {"kind": None, "parts": {}}
    return {"kind": n.kind_of(tree), "reading": wording.ability(tree), "parts": wording.parts(tree)}
