"""The typed trees of card text. Use as `from grammar.cards import nodes as n`."""

# ruff: noqa: F403 - a node is exported by being defined.
from grammar.cards.nodes.abilities import *
from grammar.cards.nodes.amounts import *
from grammar.cards.nodes.conditions import *
from grammar.cards.nodes.effects import *
from grammar.cards.nodes.events import *
from grammar.cards.nodes.filters import *
from grammar.cards.nodes.parts_of_speech import *
from grammar.cards.nodes.selectors import *
from grammar.cards.nodes.traits import *
from grammar.cards.nodes.tree import *
from grammar.cards.nodes.verbs import *
