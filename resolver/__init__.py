"""Answers to rules questions. `Judge` is the Python API, and other packages import only what is named here."""

from resolver.desk.log.errors import UnknownEvent
from resolver.judge import Judge
from resolver.situations.fields import Field
from rules_db.cards import CardRecord
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.passages import Passage
from rules_db.progress import Progress

__all__ = ["CardRecord", "Field", "Judge", "JudgeError", "NotFound", "Passage", "Progress", "UnknownEvent", "quoted"]
