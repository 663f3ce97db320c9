"""The words of a text, and whether some of them stand where a card's name would."""

from dataclasses import replace

from grammar.table_talk.words import is_everyday, kind_of, split, verb_of

_BEFORE_A_CARD = {
    "play",
    "arrived",
    "sing",
    "ink",
    "use",
    "shift",
    "challenge",
    "choose",
    "support",
    "discard",
    "draw",
    "boost",
    "move",
    "quest",
}


class Wording:
    """`first` and `stop` are places in `keys`, as in a slice."""

    def __init__(self, text: str) -> None:
        words = [replace(word, key="and") if word.key == "&" else word for word in split(text)]
        self.text, self.words = text, [word for word in words if word.key.isalnum()]
        self.keys = [word.key for word in self.words]

    def closed(self, first: int, stop: int) -> str:
        return "".join(self.keys[first:stop])

    def is_plain(self, first: int, stop: int) -> bool:
        return all(map(is_everyday, self.keys[first:stop]))

    def typed(self, first: int, stop: int) -> str:
        return self.text[self.words[first].start : self.words[stop - 1].end]

    def is_unbroken(self, first: int, stop: int, name: str) -> bool:
        """A name doesn't run over a full stop or a question mark that isn't its own."""
        return all(self.typed(first, stop).count(sign) <= name.count(sign) for sign in ".?;\n")

    def is_played(self, at: int) -> bool:
        return at > 0 and verb_of(self.keys[at - 1]) in ("play", "sing")

    def reads_as_a_name(self, first: int, stop: int) -> bool:
        if not self.is_plain(first, stop) or (stop - first == len(self.keys) and stop - first > 1):
            return True
        kinds = [kind_of(key) for key in self.keys[first:stop]]
        if len(kinds) == 1 and kinds != ["ORDINARY"]:  # a word of the game: "bounce", "trigger"
            return self.is_played(first) or self.is_capitalised(first)
        if len(kinds) > 3 or (len(kinds) > 1 and "ORDINARY" in kinds):
            return True
        capitals = self.is_capitalised(first) or self.is_capitalised(stop - 1)
        return capitals or len(self.keys) == 1 or self.is_expected(first, stop) or self.is_listed(first, stop)

    def is_listed(self, first: int, stop: int) -> bool:
        """Whether the words are all that stands between "has", "with" or a joint and the next joint."""
        before = self.text[: self.words[first].start].rstrip()[-1:]
        after = self.text[self.words[stop - 1].end :].lstrip()[:1]
        opened = before in (",", ":") or (
            first > 0 and kind_of(self.keys[first - 1]) in ("HAVE", "BE", "AND", "LINK", "THEN")
        )
        closed = after in ("", ",", ".", ";") or (stop < len(self.keys) and self.keys[stop] in ("and", "in", "on"))
        return opened and closed and kind_of(self.keys[first]) != "DO"

    def is_capitalised(self, at: int) -> bool:
        """With a capital that isn't owed to the start of a sentence, or to shouting."""
        before = self.text[: self.words[at].start].rstrip(" ")
        opens = not before or before[-1] in ".?!\n"
        return self.typed(at, at + 1)[0].isupper() and not opens and self.keys[at] != "i" and not self.text.isupper()

    def is_expected(self, first: int, stop: int) -> bool:
        """Whether the neighbouring words call for a card: "my ...", "I play ...", "... on their"."""
        before, after = self.keys[first - 1] if first else "", self.keys[stop] if stop < len(self.keys) else ""
        as_verb = [kind_of(key) for key in (before, self.keys[first], after)] == ["PLAYER", "ORDINARY", "OWNER"]
        acts = as_verb or self.is_aimed(stop) or after in ("quests", "challenges", "attacks", "sings")
        return acts or kind_of(before) in ("OWNER", "STATE") or verb_of(before) in _BEFORE_A_CARD

    def is_aimed(self, stop: int) -> bool:
        after = self.keys[stop : stop + 2]
        return len(after) == 2 and after[0] in ("on", "in") and kind_of(after[1]) in ("OWNER", "ZONE", "UNKNOWN")
