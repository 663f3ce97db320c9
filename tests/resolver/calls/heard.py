"""A call's readings, before the ranker weighs them. Each name is taken for its first version."""

from resolver.calls.candidates import field_of
from resolver.calls.words.anchoring import Named
from resolver.lookups.naming import Namer
from resolver.situations.card_texts import CardTexts


def named_in(library, call):
    texts = CardTexts(library)
    return [Named(each.start, each.end, texts.named(each.cards[0])) for each in Namer(library).mentions(call)]


def candidates(library, call):
    return field_of(call, named_in(library, call), library.vocabulary().classifications).candidates


def plainest(library, call):
    return min(candidates(library, call), key=lambda each: each.guess, default=None)
