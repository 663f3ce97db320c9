"""The typed trees of card text. Use as `from grammar import nodes as n`."""

from grammar.nodes.abilities import Keyword, Shift, Triggered, Activated, Static, AtWill, Action, kind_of
from grammar.nodes.amounts import Count, Value, InkTypes, Tally, ThatMany, Refusals, Plus, Capped, UpTo, OrMore, Everything, Until
from grammar.nodes.base import Node, Selector, Player, Filter, Quantity, Condition, Effect, Trait, Ability, children, walk, find, changed, rebuilt, rewritten, as_json, Amount
from grammar.nodes.conditions import Event, Trigger, Has, Exists, Is, Alike, Happened, Nth, PlayedWith, Turn, FirstTurn, FirstPlayer, Opponents, Done, Not, And, Period
from grammar.nodes.effects import Place, Draw, Discard, GainLore, LoseLore, GetInkDrops, RemoveInkDrops, Pay, Deal, PutDamage, RemoveDamage, MoveDamage, Banish, Exert, Ready, Put, Divert, Look, Reveal, RevealUntil, Search, Shuffle, Choose, NameCard, Note, Play, Move, Repeat, Continuous, Later, Sentences, Sequence, By, ForPlayers, May, To, Or, Modes, If, While, Unless, ForEach, Instead, Case, Depending, Duration
from grammar.nodes.filters import OfType, Classified, Named, InState, WithKeyword, Valued, Total, Highest, Other, Whose, Among, At, Under, OverCards, Challenging, SameName, DifferentNames, ThatName, Sang, Did, Without, AllOf, AnyOf
from grammar.nodes.selectors import Bound, In, This, Subject, Here, Combatant, Ref, Found, Cards, Top, Both, Either, You, Players, YouAnd, Owner, They, Holding, Pick, Stat, Comparison, Zone
from grammar.nodes.traits import Gets, Gains, GainsClassification, Loses, CantGain, Cant, Can, Must, TakesNoDamage, SingsAs, PrintedFloor, DealsDamageWith, Inkable, ShiftName, EntersExerted, EntersDamaged, Replaces, Pays, MayPlay, NextPlayed, UsesForFree, InksMore, InkEntersExerted, ReadiesAtMost, SkipsDraw, ShowsDeck, NeedsLore, DeckCopies, DeckAnyInk

# fmt: off
__all__ = [
    "Ability", "Action", "Activated", "Alike", "AllOf", "Among", "Amount", "And", "AnyOf", "At", "AtWill", "Banish",
    "Both", "Bound", "By", "Can", "Cant", "CantGain", "Capped", "Cards", "Case", "Challenging", "Choose",
    "Classified", "Combatant", "Comparison", "Condition", "Continuous", "Count", "Deal", "DealsDamageWith",
    "DeckAnyInk", "DeckCopies", "Depending", "Did", "DifferentNames", "Discard", "Divert", "Done", "Draw",
    "Duration", "Effect", "Either", "EntersDamaged", "EntersExerted", "Event", "Everything", "Exert", "Exists",
    "Filter", "FirstPlayer", "FirstTurn", "ForEach", "ForPlayers", "Found", "GainLore", "Gains",
    "GainsClassification", "GetInkDrops", "Gets", "Happened", "Has", "Here", "Highest", "Holding", "If", "In",
    "InState", "InkEntersExerted", "InkTypes", "Inkable", "InksMore", "Instead", "Is", "Keyword", "Later", "Look",
    "LoseLore", "Loses", "May", "MayPlay", "Modes", "Move", "MoveDamage", "Must", "NameCard", "Named", "NeedsLore",
    "NextPlayed", "Node", "Not", "Note", "Nth", "OfType", "Opponents", "Or", "OrMore", "Other", "OverCards",
    "Owner", "Pay", "Pays", "Period", "Pick", "Place", "Play", "PlayedWith", "Player", "Players", "Plus",
    "PrintedFloor", "Put", "PutDamage", "Quantity", "ReadiesAtMost", "Ready", "Ref", "Refusals", "RemoveDamage",
    "RemoveInkDrops", "Repeat", "Replaces", "Reveal", "RevealUntil", "SameName", "Sang", "Search", "Selector",
    "Sentences", "Sequence", "Shift", "ShiftName", "ShowsDeck", "Shuffle", "SingsAs", "SkipsDraw", "Stat", "Static",
    "Subject", "TakesNoDamage", "Tally", "ThatMany", "ThatName", "They", "This", "To", "Top", "Total", "Trait",
    "Trigger", "Triggered", "Turn", "Under", "Unless", "Until", "UpTo", "UsesForFree", "Value", "Valued", "While",
    "Whose", "WithKeyword", "Without", "You", "YouAnd", "Zone", "as_json", "changed", "children", "find", "kind_of",
    "rebuilt", "rewritten", "walk",
]
