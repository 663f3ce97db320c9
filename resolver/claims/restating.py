"""Other ways to put a call that mean the same, for when no wording fits it as it stands."""

import re
from collections.abc import Iterator

from resolver.claims.concepts import concepts_in
from resolver.claims.patterns import family
from resolver.claims.people import seated
from resolver.claims.preambles import last_question

_OPENING = r"(?i)(?P<opening>^|[.?,;:] )"
_MOTIVE = re.compile(
    r"(?<=\w),? (?:(?:just|only|purely|simply) )?(?:so (?:that )?(?:[iI]|we|he|she|it|they|my)|in order to|hoping to"
    r"|(?<!have )(?<!has )(?<!need )(?<!able )(?<!allowed )(?<!want )(?<!wants )(?<!get )to (?:avoid|dodge|double|push"
    r"|protect|bait|save|deny|thin|bluff|see (?:if|whether)|set off|get (?:it|his|her|the|an?|more|its)|make room))\b"
    r"(?:(?! (?:can|do|does|is|if|when|but|and) (?:[iI]|he|she|it|they|that|my)\b)[a-zI ])*(?=[.?,]|$)"
)
_MAY = re.compile(r"(?i)\b(?:can|could|may|allowed|legal|permitted|ok|okay)\b")
# In "do I draw after I ready?" the order is what is asked, so that "after" stays.
_AFTER = re.compile(
    r"(?i)(\b(?:can|could|may|still|stays?|keeps?|remains?)\b[\w ]*?) (?:even )?(?:after|once)"
    r"(?= \w)(?![\w ]* (?:used|spent|using|spending)\b)"
)
_PASSIVE = re.compile(
    rf"{_OPENING}(?:(?P<helper>can|could|may|must|do|does|will) (?P<what>[\w +]+?)(?P<still> still)? (?:be|get)"
    r"|(?:is|are) (?P<stated>[\w +]+?)(?= \w+ by\b))"
    r" (?P<verb>\w+ed|sung|hit|chosen|dealt|put|paid|spent|seen|shown|drawn)\b"
    r"(?: by (?P<doer>[\w +]+?)(?=[?.,]|$| if | when )|(?! by\b))"
)
# "Shift and quest at once?" asks whether I can. "Shift keeps damage?" doesn't.
_A_DEED_ALONE = re.compile(
    rf"{_OPENING}(?=(?:shift|boost|ink|sing|quest|challenge|attack|move|play|mulligan|mull) "
    r"(?:an?|my|their|onto|on|with|and|then|after|before|twice)\b[^.?,]*\?$)"
)
_AS_SUBJECT = {None: "i", "me": "i", "him": "he", "her": "she", "them": "they"}
_CONDITION = re.compile(
    rf"{_OPENING}(?P<question>(?:can|could|may|must|do|does|is|are|will|how|who) [^.?,]+?),?"
    r" (?:even )?(?:if|when|while|though) (?P<condition>[^.?,]+)\??$"
)


def restatements(text: str) -> Iterator[str]:
    plain = _plain(text)
    alone = last_question(plain) or plain
    told = _AFTER.sub(r"\1 when", _A_DEED_ALONE.sub(r"\g<opening>can i ", alone))
    active = _PASSIVE.sub(_in_the_active, told)
    fronted = _CONDITION.sub(r"\g<opening>\g<condition>. \g<question>?", active)
    yield from (each for each in dict.fromkeys((alone, told, active, fronted)) if each != plain)


def without_motive(text: str) -> str | None:
    """What is forbidden is so whatever a player hopes to get out of it. A "yes" would promise that they get it."""
    plain = _plain(text)
    bare = _MOTIVE.sub(_what_it_tells, plain)
    return bare if bare != plain and _MAY.search(plain) else None


def _plain(text: str) -> str:
    return re.sub(r"['’]", "", " ".join(seated(text).split()))


def _what_it_tells(motive: re.Match[str]) -> str:
    is_telling = any(each.isdigit() or each in family("KEYWORD|LATER|STATE") for each in concepts_in(motive[0].lower()))
    return motive[0] if is_telling else ""


def _in_the_active(passive: re.Match[str]) -> str:
    """With no doer, "can it be sung?" asks whether I can sing it. "Does it get exerted?" asks nothing about me."""
    helper = (passive["helper"] or "does").lower()
    if not passive["doer"] and (helper in ("do", "does", "will") or passive["verb"] in ("challenged", "attacked")):
        return passive[0]
    doing = f"{_AS_SUBJECT.get(passive['doer'], passive['doer'])}{passive['still'] or ''} {passive['verb']}"
    return f"{passive['opening']}{helper} {doing} {passive['what'] or passive['stated']}"
