"""How a builder rejects a reading."""


class Nonsense(Exception):
    """A derivation that fits the grammar but has no meaning."""


def require(sense: object) -> None:
    if not sense:
        raise Nonsense
