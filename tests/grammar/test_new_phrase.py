"""A new phrase takes a rule, a node and a handler. These are added to a copy of the grammar, and nothing else is."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from grammar.cards import nodes as n
from tests.resolver.invented import action, character, only, situation

ROOT = Path(__file__).parents[2]
RULES = {
    "feature": '"odd cost" -> OddCost',
    "amount": '"half" amount -> Half',
    "fact": '"your lore is even" -> EvenLore',
    "verb": '"multiply your lore by" NUMBER -> MultiplyLore',
    "predicate": '_S? "count as having odd cost" -> CountsAsOdd',
}
NODES = {
    "filters": 'class OddCost(Filter):\n    words = "with odd cost"',
    "amounts": 'class Half(Quantity):\n    amount: Amount\n    words = "half {amount}"',
    "conditions": 'class EvenLore(Condition):\n    words = "your lore is even"',
    "effects": 'class MultiplyLore(Effect):\n    by: int\n    words = "multiply your lore by {by}"',
    "traits": 'class CountsAsOdd(Trait):\n    words = "count as having odd cost"',
}
HANDLERS = """
from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.dispatch import count, fits, holds, measure, perform

fits.on(n.OddCost)(
    lambda _, card, scope: card.printed.cost % 2 == 1 or bool(values.modifiers(scope.game, card, n.CountsAsOdd))
)
count.on(n.Half)(lambda half, scope: measure(half.amount, scope) // 2)
holds.on(n.EvenLore)(lambda _, scope: scope.controller.lore % 2 == 0)
perform.on(n.MultiplyLore)(lambda effect, scope: perform(n.GainLore(scope.actor.lore * (effect.by - 1)), scope))
"""
TEXTS = [
    "Banish all characters with odd cost.",
    "Gain lore equal to half the number of cards in your discard.",
    "If your lore is even, multiply your lore by 3.",
    "This character counts as having odd cost.",
]


@pytest.fixture(scope="module")
def extended(tmp_path_factory, home):
    """Evaluates an expression where the grammar has the new phrases."""
    folder = tmp_path_factory.mktemp("extended")
    cards = shutil.copytree(ROOT / "grammar", folder / "grammar") / "cards"
    source = (cards / "cards.lark").read_text(encoding="utf-8")
    for rule, alternative in RULES.items():
        source = re.sub(rf"(?m)^\??{rule}:", rf"\g<0> {alternative}\n     |", source)
    (cards / "cards.lark").write_text(source, encoding="utf-8")
    for module, node in NODES.items():
        with (cards / "nodes" / f"{module}.py").open("a", encoding="utf-8") as file:
            file.write(f"\n\n{node}\n")

    def evaluate(expression, handlers=HANDLERS):
        script = f"""
import json
from pathlib import Path
from grammar.cards import parser, tokens, wording
from resolver import Judge
judge = Judge(Path({str(home)!r}))
{handlers}
print(json.dumps({expression}))
"""
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT)))}
        done = subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, capture_output=True)
        assert not done.returncode, done.stderr.decode()
        return json.loads(done.stdout)

    return evaluate


def table(lore):
    cards = [character("Ant", cost=1), character("Bee", cost=2), character("Cat", TEXTS[3], cost=4)]
    cards.append(action("Purge", " ".join(TEXTS[:3])))
    return situation(cards, [{"play": "Purge"}], {"play": ["Ant", "Bee", "Cat"], "lore": lore})


def test_new_phrases_go_back_into_their_own_words(extended):
    said = extended(f"[wording.render(parser.parse(text, tokens.Vocabulary())) for text in {TEXTS}]")
    assert said == TEXTS


def test_new_phrases_give_a_ruling(extended):
    rulings = extended(f"[judge.resolve(table) for table in {[table(1), table(2)]}]")
    ends = [only(ruling)["players"]["me"] for ruling in rulings]
    assert [[card["card"] for card in me["play"]] for me in ends] == [["Bee"], ["Bee"]]
    assert [me["lore"] for me in ends] == [(1 + 1) * 3, 2 + 1]


def test_a_phrase_with_no_handler_gives_no_ruling(extended):
    ruling = extended(f"judge.resolve({table(1)})", handlers="")
    assert ruling["status"] == "incomplete"
    assert "nothing executes OddCost" in json.dumps(ruling)


def test_the_engine_names_every_trait():
    """A trait has no handler to register, so one that no rule asks for would be understood and then ignored."""
    files = [file for file in (ROOT / "resolver" / "engine").rglob("*.py") if file.name != "support.py"]
    named = {name for file in files for name in re.findall(r"\bn\.(\w+)", file.read_text(encoding="utf-8"))}
    traits = {name for name, kind in vars(n).items() if isinstance(kind, type) and issubclass(kind, n.Trait)}
    outside_the_game = {"DeckCopies", "DeckAnyInk", "ShowsDeck"}
    assert traits - named - {"Trait", "VerbTrait"} <= outside_the_game
