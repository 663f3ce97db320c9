"""What the router is handed from above. It mixes finished answers, so it works on their JSON."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules_db.library import Library
from rules_db.passages import Passage

Answer = dict[str, Any]


class Facade(NamedTuple):
    library: Library
    answer: Callable[[str, str, Sequence[Passage]], Answer]  # from its kind, its text and its sources
    passage: Callable[[Passage], Answer]
    card: Callable[[str], Answer]
    rule: Callable[[str], Answer]
    define: Callable[[str], Answer]
    describe: Callable[[str], Answer]
    interact: Callable[[str, str], Answer]
    desk: Callable[[str], Answer | None]
