"""What nodes remember, and that every alias and template fits its node."""

import pickle
import re
from dataclasses import fields
from inspect import signature
from itertools import product

from grammar.cards import nodes as n
from grammar.cards import parser


def effect():
    return n.May(n.Banish(n.Cards("chosen", 1, (n.OfType(("item",)),))))


def test_nodes_are_equal_by_type_and_fields():
    assert effect() == effect() and hash(effect()) == hash(effect())
    assert n.Banish(n.This()) != n.Ready(n.This())
    assert n.Banish(n.This()) != n.Banish(n.This("item"))


def test_what_a_node_remembers_is_not_pickled():
    """A string's hash differs from one process to the next."""
    used = effect()
    assert n.find(used, n.OfType) and hash(used)
    assert pickle.dumps(used) == pickle.dumps(effect())


def test_changing_what_was_found_does_not_change_the_next_answer():
    tree = effect()
    n.find(tree, n.OfType).clear()
    assert n.find(tree, n.OfType) == [n.OfType(("item",))]


def test_a_template_names_only_its_nodes_fields():
    kinds = [kind for kind in vars(n).values() if isinstance(kind, type) and isinstance(getattr(kind, "words", 0), str)]
    assert len(kinds) > 50
    for kind in kinds:
        assert set(re.findall(r"[{\[](\w+)", kind.words)) <= {field.name for field in fields(kind)}, kind


def test_every_alias_takes_all_the_children_of_its_alternative():
    """Also of those that no card uses yet."""
    grammar = parser._grammar()

    def sizes(rule):
        parts = [children(symbol, rule.options.keep_all_tokens) for symbol in rule.expansion]
        return {sum(counts) + sum(rule.options.empty_indices) for counts in product(*parts)}

    def children(symbol, keep_tokens):
        if symbol.is_term:
            return {int(keep_tokens or not symbol.filter_out)}
        if not symbol.name.startswith("_"):
            return {1}
        inlined = [rule for rule in grammar.parser.rules if rule.origin == symbol and symbol not in rule.expansion]
        return set().union(*map(sizes, inlined))

    for rule in grammar.parser.rules:
        if rule.alias:
            for size in sizes(rule):
                signature(grammar.builders[rule.alias]).bind(*range(size))
        elif not rule.origin.name.startswith("_"):
            assert rule.options.expand1 and sizes(rule) == {1}, rule
