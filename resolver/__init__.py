"""Answers to rules questions. `Judge` is the Python API."""

from resolver.judge import Judge
from rules_db.errors import JudgeError
from rules_db.progress import Progress

__all__ = ["Judge", "JudgeError", "Progress"]
