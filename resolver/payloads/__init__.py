"""Typed results as the JSON that the facade documents."""

from typing import Any

Json = dict[str, Any]
