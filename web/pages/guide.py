"""How to play. The text is in guide.yaml, and its examples are resolved as the page is made."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Blueprint, render_template

from resolver import JudgeError, Passage
from web import links
from web.context import judge, until_sync
from web.pages.previews import with_subrules

Json = dict[str, Any]

blueprint = Blueprint("guide", __name__)


def sections() -> list[Json]:
    import yaml

    return list(yaml.safe_load(Path(__file__).with_name("guide.yaml").read_bytes()))


@blueprint.get("/guide")
@until_sync
def guide() -> str:
    return render_template("guide.html", sections=list(map(_filled_in, sections())))


def _filled_in(section: Json) -> Json:
    return section | {"rules": list(_rules(section["rules"])), "examples": list(_ruled(section.get("examples", [])))}


def _rules(numbers: list[str]) -> Iterator[list[Passage]]:
    """A later CR may have dropped some."""
    rules = judge().library.passages("cr")
    return (with_subrules(rule, rules) for number in numbers for rule in rules if rule.ref == number)


def _ruled(examples: list[Json]) -> Iterator[Json]:
    """An example is left out if the library lacks its cards."""
    for example in examples:
        with suppress(JudgeError):
            situation = example["situation"]
            yield example | {"link": links.pack(situation), "answer": judge().resolve(situation)["answer"]}
