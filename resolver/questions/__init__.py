"""Questions in plain English: what kind each is, and its answer."""

from resolver.questions.router import ask

__all__ = ["ask"]
