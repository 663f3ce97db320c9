"""The conversion that serves wherever a result's fields are already the JSON's keys."""

from enum import Enum
from typing import Any

from resolver.payloads import Json


def as_json(result: Any) -> Json:
    """A dataclass or a NamedTuple as its fields, in order."""
    fields = result._asdict() if isinstance(result, tuple) else vars(result)  # type: ignore[attr-defined]
    return {name: plain(value) for name, value in fields.items()}


def resolved(kind: str, fields: Json) -> Json:
    return {"kind": kind, "status": "resolved"} | fields


def plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return [plain(each) for each in value]
    return as_json(value)
