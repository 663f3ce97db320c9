"""The pieces of HTML that open in place: a rule under its citation, a card or a term over its name."""

from flask import Blueprint, get_template_attribute

from resolver import CardRecord, Passage
from web.context import judge

blueprint = Blueprint("previews", __name__)


@blueprint.get("/preview/<any(cr, tournament, corrections, glossary, card):doc>/<path:ref>")
def preview(doc: str, ref: str) -> str:
    library = judge().library
    if doc == "card":
        return card_preview(library.card(ref, exact=True))
    if doc == "glossary":
        return passage_preview(library.define(ref))
    rule = library.rule(ref, doc)
    return passage_preview(with_subrules(rule, library.subrules(rule)))


def with_subrules(rule: Passage, below: list[Passage]) -> list[Passage]:
    """A heading says nothing alone, and nor does a rule that leads into a list."""
    if rule.text and not rule.text.endswith(":"):
        return [rule]
    return [rule, *(each for each in below if each.ref.rpartition(".")[0] == rule.ref)]


def card_preview(card: CardRecord) -> str:
    return str(get_template_attribute("parts/card.html", "face")(card, linked=True))


def passage_preview(passages: list[Passage]) -> str:
    return str(get_template_attribute("parts/passage.html", "preview")(passages))
