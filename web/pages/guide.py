"""How to play. The text is in guide.yaml, and its examples are resolved as the page is made."""

from pathlib import Path
from typing import Any

from flask import Blueprint, render_template

from web import links
from web.context import judge, until_sync
from web.pages.previews import with_subrules

blueprint = Blueprint("guide", __name__)


def sections() -> list[dict[str, Any]]:
    import yaml

    return list(yaml.safe_load(Path(__file__).with_name("guide.yaml").read_bytes()))


@blueprint.get("/guide")
@until_sync
def guide() -> str:
    return render_template("guide.html", sections=list(map(_filled_in, sections())))


def _filled_in(section: dict[str, Any]) -> dict[str, Any]:
    library = judge().library
    rules = [library.rule(number) for number in section["rules"]]
    examples = [
        each | {"link": links.pack(each["situation"]), "answer": judge().resolve(each["situation"])["answer"]}
        for each in section.get("examples", ())
    ]
    return section | {"rules": [with_subrules(rule, library.subrules(rule)) for rule in rules], "examples": examples}
