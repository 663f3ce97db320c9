"""The error that a front end tells apart from the others."""

from rules_db.errors import NotFound


class UnknownEvent(NotFound):
    def __init__(self) -> None:
        super().__init__("No event has that key. It may be mistyped, or the event may have been deleted.")
