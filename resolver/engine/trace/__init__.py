"""The record of a line of play: typed steps, from which `rulings` makes the words."""

from resolver.engine.trace.kinds import Assumed, Did, Gap, Kind, Option, Why
from resolver.engine.trace.steps import Details, Source, Step, Sum, Term, cited, step

__all__ = [
    "Assumed",
    "Details",
    "Did",
    "Gap",
    "Kind",
    "Option",
    "Source",
    "Step",
    "Sum",
    "Term",
    "Why",
    "cited",
    "step",
]
