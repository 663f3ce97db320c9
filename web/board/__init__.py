"""The board: a situation built and played by tapping. Its whole state is in its link."""

from web.board.views import blueprint

__all__ = ["blueprint"]
