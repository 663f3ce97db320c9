"""The desk on the web: its pages, the event log's pages, and their part of the API."""

from web.desk import api, events, pages
from web.desk.api import OPENAPI_PATHS

blueprints = (pages.blueprint, events.blueprint, api.blueprint)

__all__ = ["OPENAPI_PATHS", "blueprints"]
