"""Reading YAML or JSON that people wrote, so that each complaint can name its place."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NoReturn

from rules_db.errors import JudgeError, quoted

MAX_CHARACTERS = 500_000
MAX_DEPTH = 12
MAX_VALUES = 100_000
_NUMBER = re.compile("-?[0-9]+")


def load(text: str) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise JudgeError(f"The situation is too long: the limit is {MAX_CHARACTERS:,} characters.")
    # Text copied from a chat or a page comes with no-break spaces, and often inside a code fence.
    text = re.sub(r"(?m)^```.*", "", text.removeprefix("\ufeff").replace("\xa0", " "))
    if re.match(r'\s*\{\s*"', text):
        try:
            return json.loads(text, object_pairs_hook=_once_each)
        except (ValueError, RecursionError):
            pass  # It may be YAML, whose errors say more.
    return _load_yaml(text)


def _load_yaml(text: str) -> Any:
    import yaml

    class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            _once_each([(key.value, None) for key, _ in node.value if isinstance(key.value, str)])
            return super().construct_mapping(node, deep)

    try:
        _check_size(yaml.parse(text, Loader))
        return yaml.load(text, Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        tabs = " Indent with spaces, not tabs." if "\n\t" in text else ""
        raise JudgeError(f"This isn't valid YAML{place}: {error.problem}.{tabs}") from None
    except (yaml.YAMLError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise JudgeError(f"This isn't valid YAML: {str(error).splitlines()[0][:200]}.") from None


def _check_size(events: Iterator[Any]) -> None:
    """Counts values as they will be once aliases are filled in, before anything is built."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str, int]] = []
    total = 0
    for event in events:
        name = type(event).__name__
        total += sizes.get(event.anchor, 1) if name == "AliasEvent" else 1
        if name in ("SequenceStartEvent", "MappingStartEvent"):
            opened.append((event.anchor, total))
        elif name in ("SequenceEndEvent", "MappingEndEvent"):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        if total > MAX_VALUES or len(opened) > MAX_DEPTH:
            raise JudgeError(
                f"The situation is too big: the limits are {MAX_VALUES:,} values, nested {MAX_DEPTH} deep."
            )


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise JudgeError(f"The key {quoted(key)} is given twice in one place.")
        found[key] = value
    return found


def keyed(word: object) -> str:
    return re.sub(r"[\s-]+", "_", str(word).strip().lower())


class Field:
    """A value and where it stands, such as `players.me.play[2].damage`. Items are counted from 1."""

    __slots__ = ("_key", "_parent", "value")

    def __init__(self, value: Any, key: str | int = "", parent: Field | None = None) -> None:
        self.value = int(value) if isinstance(value, float) and value.is_integer() else value
        self._parent, self._key = parent, key

    @property
    def place(self) -> str:
        """Put into words only for a complaint."""
        above = self._parent.place if self._parent else ""
        return f"{above}[{self._key}]" if isinstance(self._key, int) else f"{above}.{self._key[:40]}".lstrip(".")

    def holding(self, value: Any) -> Field:
        """Another value in the same place."""
        return Field(value, self._key, self._parent)

    def fail(self, problem: str) -> NoReturn:
        raise JudgeError(f"{self.place or 'The situation'}: {problem}")

    def pairs(self) -> list[tuple[str, Field]]:
        return [(str(key), Field(value, str(key), self)) for key, value in self._entries()]

    def _entries(self) -> Iterable[tuple[Any, Any]]:
        if self.value is not None and not isinstance(self.value, dict):
            self.fail("expected keys with values, such as `key: value`.")
        return self.value.items() if self.value else ()

    def mapping(self, keys: Collection[str]) -> dict[str, Field]:
        """Keys in any letter case; one with no value is left out."""
        found: dict[str, Field] = {}
        seen = set()
        for typed, value in self._entries():
            key = typed
            if key not in keys and (key := keyed(typed)) not in keys:
                self.fail(f"unknown key {quoted(str(typed))}. {suggestion(key, keys)}")
            if key in seen:
                self.fail(f"the key {quoted(key)} is given twice.")
            seen.add(key)
            if value is not None or key == "end_turn":
                found[key] = Field(value, str(typed), self)
        return found

    def items(self, most: int) -> list[Field]:
        """A list; one value alone is a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value is None else [self]
        if len(self.value) > most:
            self.fail(f"too many entries: the limit is {most}.")
        return [Field(value, number, self) for number, value in enumerate(self.value, 1)]

    @property
    def is_number(self) -> bool:
        return type(self.value) is int or (isinstance(self.value, str) and bool(_NUMBER.fullmatch(self.value)))

    def number(self, most: int, least: int = 0) -> int:
        if not self.is_number or len(str(self.value)) > 20 or not least <= int(self.value) <= most:
            self.fail(f"expected a whole number from {least} to {most:,}.")
        return int(self.value)

    def flag(self) -> bool:
        word = str(self.value).lower() if isinstance(self.value, bool | str) else ""
        if word not in ("true", "yes", "false", "no"):
            self.fail("expected true or false.")
        return word in ("true", "yes")

    def text(self, longest: int = 200) -> str:
        typed = str(self.value) if type(self.value) is int else self.value
        if not isinstance(typed, str) or not (text := typed.strip()):
            self.fail("expected a name. Put it in quotes if it has a colon or a comma.")
        if len(typed) > longest:
            self.fail(f"too long: the limit is {longest:,} characters.")
        return text


def suggestion(word: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(word[:100], list(known), 1)
    return f'Did you mean "{near[0]}"?' if near else f"Expected one of: {', '.join(known)}."
