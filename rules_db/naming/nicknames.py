"""Files of nicknames: ours, and the user's own in the library's folder."""

from collections.abc import Sequence
from pathlib import Path

from rules_db.errors import JudgeError, quoted
from rules_db.names import Name, fold, key, resembling

Nicknames = dict[str, list[str]]


def read_nicknames(file: Path) -> Nicknames:
    """Each nickname, folded, with the names that it stands for."""
    import yaml

    try:
        entries = yaml.load(file.read_bytes(), yaml.BaseLoader) or {}  # every value is text, even "no" or "626"
    except OSError as error:
        raise _unusable(file, f"it can't be read ({error.strerror})") from error
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise _unusable(file, f"line {mark.line + 1} is not valid YAML" if mark else "it is not YAML text") from error
    if not isinstance(entries, dict):
        raise _unusable(file, 'each line should be "nickname: card name"')
    found: Nicknames = {}
    for nickname, meant in entries.items():
        names = meant if isinstance(meant, list) else [meant]
        if not fold(nickname):
            raise _unusable(file, f"the nickname {quoted(nickname)} has no letter or digit")
        if not names or not all(isinstance(name, str) and name for name in names):
            raise _unusable(file, f"{quoted(nickname)} should be followed by a card's name, or a list of names")
        found.setdefault(fold(nickname), []).extend(names)
    return found


def last_edit(file: Path) -> tuple[int, int] | None:
    """Something that changes when the file does, or None if there is no file."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def check(nicknames: Nicknames, file: Path, cards: Sequence[Name]) -> None:
    """Each name has to be a card's, with or without its version."""
    known = {spelling for card in cards for spelling in (card.key, card.bare)}
    for name in (name for names in nicknames.values() for name in names if key(name) not in known):
        similar = [cards[place].full_name for place in resembling(fold(name), [card.words for card in cards])]
        raise _unusable(
            file, f"no card is called {quoted(name)}" + (f'; the nearest is "{similar[0]}"' if similar else "")
        )


def _unusable(file: Path, problem: str) -> JudgeError:
    return JudgeError(f"The nicknames in {file} can't be used: {problem}.")
