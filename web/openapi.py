"""The API's OpenAPI description. Its schemas are in openapi.yaml."""

import re
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_PLACEHOLDER = re.compile(r"<(?:\w+:)?(\w+)>")


def operation(route: str, view: Callable[..., Any], answer: str, body: str, query: dict[str, str]) -> tuple[str, Json]:
    """A Flask route's OpenAPI path and operation."""
    parameters = [_parameter(name, "path", f"The {name}") for name in _PLACEHOLDER.findall(route)]
    described: Json = {
        "operationId": view.__name__,
        "summary": view.__doc__,
        "parameters": parameters + [_parameter(name, "query", about) for name, about in query.items()],
        "responses": {
            "200": {"description": "The answer", "content": _content(answer)},
            "default": {"description": "The request couldn't be answered", "content": _content("Error")},
        },
    }
    if body:
        described["requestBody"] = {"required": True, "content": _content(body, "application/yaml")}
    return _PLACEHOLDER.sub(r"{\1}", route), described


def document(paths: Json) -> Json:
    import yaml

    return {
        "openapi": "3.1.0",
        "info": {"title": "Lorcana Judge", "version": version("lorcana-judge")},
        "paths": paths,
        "components": {"schemas": yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())},
    }


def _parameter(name: str, place: str, about: str) -> Json:
    required = not about.startswith("(")
    return {
        "name": name,
        "in": place,
        "required": required,
        "description": about.strip("()"),
        "schema": {"type": "string"},
    }


def _content(schema: str, *other_types: str) -> Json:
    return {kind: {"schema": {"$ref": f"#/components/schemas/{schema}"}} for kind in ("application/json", *other_types)}
