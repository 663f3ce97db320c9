"""Errors that are the input's or the environment's fault. Each message is ready to show."""

from collections.abc import Sequence


class JudgeError(Exception):
    """Something that the user can put right. Show `message`, never a traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def as_answer(self) -> dict[str, object]:
        """The error as a line of JSON output."""
        return {"status": "error", **vars(self)}


class NotFound(JudgeError):
    """The library has no such thing; `suggestions` are the nearest that it has."""

    def __init__(self, problem: str, suggestions: Sequence[str] = ()) -> None:
        hint = f" Did you mean {_either(suggestions)}?" if suggestions else ""
        super().__init__(problem + hint)
        self.suggestions = list(suggestions)


class UnknownCard(NotFound):
    def __init__(self, name: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(f"No card is called {quoted(name)}.", suggestions)
        self.name = name


class AmbiguousCard(JudgeError):
    SHOWN = 12

    def __init__(self, name: str, candidates: Sequence[str]) -> None:
        listed = "; ".join(candidates[: self.SHOWN])
        more = f"; and {len(candidates) - self.SHOWN} more" if len(candidates) > self.SHOWN else ""
        self.problem = f"{quoted(name)} fits {len(candidates)} cards."
        super().__init__(f"{self.problem} Say which: {listed}{more}.")
        self.name = name
        self.candidates = list(candidates)


def quoted(typed: str) -> str:
    """What the user typed, short enough to repeat in a message, and without codes that a terminal would obey."""
    line = " ".join(typed.split())[:81]
    line = "".join(char if char.isprintable() else "?" for char in line)
    return f'"{line}"' if len(line) <= 80 else f'"{line[:77]}..."'


def _either(options: Sequence[str]) -> str:
    return " or ".join(f'"{option}"' for option in options)
