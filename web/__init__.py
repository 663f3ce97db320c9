"""The web app: pages and the JSON API, over `resolver.Judge`."""

from web.app import create_app

__all__ = ["create_app"]
