"""What the desk says on a format or a point of policy, with the rules behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Advice:
    kind: Literal["format", "policy"]
    status: Literal["resolved", "incomplete"] = "resolved"
    answer: str
    cards: Sequence[str] = ()
    rules: Sequence[str]  # as the `rule` command takes them: "1.10.1.1", "TR 1.6" or "PCG 2.1"
    guides: Sequence[str] = ()  # the formats for which it rests on an unofficial account
