"""Which infraction a description is of. Patterns match folded words: lower case, with no punctuation."""

import re
from typing import NamedTuple

from rules_db.names import fold


class Cue(NamedTuple):
    section: str
    patterns: tuple[str, ...]  # all must match, each from the start of a word
    sure: bool  # False when legal play is described in the same words, so that something else must say it was an error


def _sure(section: str, *patterns: str) -> Cue:
    return Cue(section, patterns, True)


def _if_wrong(section: str, *patterns: str) -> Cue:
    return Cue(section, patterns, False)


_NEAR = r"(?: \w+){0,4} "
_SEVERAL = r"(?:two|three|[2-9]|twice|a second|another)\b"
_EXTRA = r"(?:an? )?(?:extra|too many|too few|one too many|additional)\b"
_FORGOT = r"forg[eo]t\w*|miss(?:ed|es)\b|skipped|overlooked|didnt (?:resolve|announce|remember)"
_SAW = r"saw|seen|look(?:ed|s|ing)|peek(?:ed|s|ing)|glimpsed|revealed|flipp?(?:ed|s)|exposed|turned over"
_ONLOOKER = r"spectator|friend|bystander|team ?mate|buddy|parent|dad|mom|mum|onlooker|someone watching"

# The gravest come first, and the first to match is the answer.
CUES = (
    _sure(
        "4.3",
        r"slurs?\b|racis[tm]|homophobic|transphobic|sexist|misgender|theft|vandal|assault|threatened to"
        r"|death threat",
    ),
    _sure(
        "4.3",
        r"punched|shoved|slapped|threaten\w+ (?:\w+ )?(?:opp|judge|player|me\b|violence)"
        r"|(?:hit|pushed) (?:\w+ )(?:opponent|judge|player)\b",
    ),
    _sure(
        "4.3",
        r"stole|steal|ripped|tore|defaced",
        r"binder|playmat|backpack|wallet|phone|promos?|prize|packs|venue|deck ?box|sleeve"
        r"|(?:ripped|tore|defaced)",
    ),
    _sure(
        "4.4",
        r"cheat(?:ing|ed|er|s)?\b(?! (?:sheet|out|in|into|\w+ (?:out|into)))|lied\b|lying to|lies to"
        r"|stall(?:ing|ed|s)\b|stacked (?:\w+ )deck|falsif",
    ),
    _sure(
        "4.4",
        r"on purpose|intentional(?:ly)? (?!draw\b)|deliberately|knowingly",
        r"slow|clock|extra|drew|illegal|wrong|miss|forg|mis\w+|peek|mark",
    ),
    _sure(
        "4.4",
        r"noticed|reali[sz]ed|knew",
        r"(?:said|say) nothing|kept quiet|stayed (?:quiet|silent)|didnt (?:say|call|tell)|hid it",
    ),
    _sure(
        "4.6",
        r"wager|bet(?:s|ting|ted)?\b|gambl",
        r"wager|gambl|match|game|top \d|win|money|dollars|bucks|round|players|\d",
    ),
    _sure("4.5", r"brib|collu[ds]"),
    _sure(
        "4.5",
        r"offer|paid|pay (?:me|you|him|her|them)|promis|in exchange|(?:give|gave) (?:me|you|him|her|them)",
        r"conce[ds]|scoop|forfeit|throw the|(?:the|a) win\b|to (?:id|lose)\b|intentional draw",
    ),
    _sure(
        "4.5",
        r"coin|dic?e\b|rock paper",
        r"(?:decid|determin|settl|see|for)\w*(?: \w+){0,2} (?:winner|match|result|who wins|who won|the win)",
        r"^(?!.*\b(?:first|starts?)\b)",
    ),
    _sure(
        "4.2",
        r"(?:refus|ignor)\w+"
        + _NEAR
        + r"(?:judge|official|instruction|organi[sz]er|lore guide)|insult|berat|bull(?:y|ied)|harass",
    ),
    _sure(
        "4.2", r"yell|scream|shout|loudly complain", r"at (?:\w+ )?(?:opp|judge|player|me\b)|about (?:\w+ )opponent\b"
    ),
    _sure(
        "4.1",
        r"swear|swore|curs(?:ing|es at|ed at)|cuss|profan|vulgar|f bomb|foul language|litter|roughhous|horseplay"
        r"|rude|trash talk",
    ),
    _sure(
        "4.1",
        r"(?:left|leav\w+)"
        + _NEAR
        + r"(?:trash|rubbish|garbage|wrappers)|demand\w*"
        + _NEAR
        + r"(?:penalty|warning|game loss)",
    ),
    _sure("4.1", r"(?:keeps?|kept|repeatedly) (?:ask|beg|pester)", r"conce[ds]|scoop"),
    _sure("3.8", r"outside (?:assistance|help|notes)|coach(?:ed|ing)"),
    _sure(
        "3.8",
        _ONLOOKER,
        r"advi[cs]e|hint|(?:told|tells?|telling|remind\w+|signal\w+|whisper\w+)"
        + _NEAR
        + r"(?:to (?:quest|challenge|play|ink|sing)|what|which|hand)",
    ),
    _sure(
        "3.8",
        r"look(?:ed|ing|s) up|googl|consult|read|check",
        r"advice|strategy|match ?up|scouting|notes from",
        r"during|mid|phone",
    ),
    _sure("3.7", r"marked (?:cards?|sleeves?|deck)|(?:cards?|sleeves?) (?:are|is|were|was|look) marked"),
    _sure(
        "3.7",
        r"sleeves?|foils?|card backs?|cards? (?:is|are)",
        r"bent|warp|curl|curv|pringl|scratch|scuff|creas|nick(?:ed|s)|marks\b|worn|different (?:shade|colou?r)"
        r"|stands? out",
    ),
    _sure("3.1", r"tard(?:y|iness)|no show|(?:sat|sits?|sitting|played) at the wrong table|played the wrong opponent"),
    _sure(
        "3.1",
        r"late\b(?! (?:game|in))",
        r"min(?:ute)?s?\b|\d+m|seconds|arriv|show(?:ed|s)? up|turn(?:ed|s)? up|round|match|seat|deck ?list"
        r"|(?:player|opp\w*) (?:is|was) late",
        r"^(?!.*\b(?:trigger|too late))",
    ),
    _sure(
        "3.2",
        r"slow ?play|play(?:s|ing|ed)? (?:\w+ )?slow|(?:too|so|very|really) slow\b"
        r"|(?:tak\w+|took) (?:way |far )?(?:too long|forever|ages)|tanking",
    ),
    _sure(
        "3.5",
        r"draft|pod\b|packs?\b",
        r"pass\w*"
        + _NEAR
        + r"wrong|wrong (?:way|direction)|(?:took|picked) (?:two|2) cards|looked at"
        + _NEAR
        + r"(?:picks|drafted)",
    ),
    _sure(
        "3.3",
        r"deck ?box",
        r"5\d\b|3\d\b|missing|60th|extra cards?|left|found",
        r"^(?!.*\b(?:not|isnt|wasnt|cant|couldnt)\b)",
    ),
    _sure("3.3", r"list|decklist", r"(?:doesnt|dont|didnt|not) match|mismatch|differs? from|different from"),
    _sure(
        "3.4",
        r"present|regist|submit|deck check|list|decklist|cant find|lost a|missing",
        r"5\d card|only 5\d|(?:three|3|third) (?:ink (?:type|colou?r)|inks|colou?r)|banned card|rotated card"
        r"|illegal",
    ),
    _if_wrong(
        "3.4",
        r"deck",
        r"5\d card|only 5\d|(?:three|3|third) (?:ink (?:type|colou?r)|inks|colou?r)|banned card|rotated card"
        r"|illegal deck",
    ),
    _if_wrong("3.3", r"(?:[5-9]|five|six) copies|fifth copy|3\d card"),
    _sure(
        "3.6",
        r"(?:wrote|writing|writes|jotted) down|(?:took|taking|takes) notes|misrepresent|miscommunicat",
        r"^(?!.*\blore\b)",
    ),
    _sure(
        "3.6",
        r"told|said|gave|announced|stated|claimed",
        r"(?:wrong|incorrect) (?:\w+ )?(?:strength|willpower|number|count|total|info|amount)"
        r"|but (?:\w+ ){1,2}(?:actually|really)",
    ),
    _sure(
        "2.3",
        r"drew|drawn|inked",
        r"(?:drew|drawn|inked) "
        + _EXTRA
        + r"|(?:drew|inked) "
        + _SEVERAL
        + r".*(?:instead of|for (?:\w+ )?turn)|stuck together",
        r"^(?!.*\b(?:with|off|from|because|thanks)\b(?! (?:the|their|my) deck))",
    ),
    _sure(
        "2.3",
        r"drew",
        r"first turn|turn (?:1|one)",
        r"starting player|(?:going|went|goes) first|on the play|first player",
    ),
    _sure(
        "2.3",
        r"^(?:\w+ ){0,2}(?:drew|inked) "
        + _SEVERAL
        + r"(?: cards?)?(?: (?:this|in one|in a) turn)?$|(?:forgot|failed) to draw(?: a card)?(?: for|$)"
        r"|(?:missed|skipped) (?:\w+ )draw\b(?! step| trigger)",
    ),
    _if_wrong(
        "2.3",
        r"(?:drew|draws?|drawing|inked|inks|inking) (?:"
        + _SEVERAL
        + "|"
        + _EXTRA
        + r")|(?:extra|too many|too few) (?:cards?|ink)|drew (?:a card )?(?:when|without|early)",
    ),
    _sure(
        "2.2",
        r"knock|dropp|spill|fell",
        r"deck|ink|cards?",
        r"face ?up|saw|seen|(?:knock\w+|fell) (?:\w+ ){0,4}(?:off|over)",
    ),
    _sure(
        "2.2",
        r"(?:looked|peeked) at (?:\w+ ){1,2}ink|flipped (?:over )?(?:\w+ ){0,4}ink"
        r"|(?:looked at|saw) .*(?:too many|instead of)",
    ),
    _if_wrong("2.2", _SAW, r"cards?|deck|ink|hand"),
    _sure("2.4", _FORGOT, r"location", r"lore", r"^(?!.*\btrigger)"),
    _sure("2.1", _FORGOT, r"trigger|abilit|effect|support\b"),
    _sure(
        "2.4",
        r"underpa|overpa|paid (?:only )?\w+ (?:ink )?for an? \w+ (?:cost|drop)|paid (?:too|the wrong)|illegally"
        r"|inked an? (?:un|non ?)inkable",
    ),
    _if_wrong(
        "2.4", r"illegal|quested|challenged|played|sang|shifted|banished|paid|chose|targeted|moved|inked|readied|damage"
    ),
)

_NAMES = {
    "2.1": "missed triggers?", "2.2": "hidden information error", "2.3": "card count error",
    "2.4": "general rules? error", "3.3": "(?:deck|registration) error minor|minor deck(?: registration)? error",
    "3.4": "(?:deck|registration) error major|major deck(?: registration)? error", "3.5": "limited error",
    "3.6": "communication error", "4.1": "unsporting (?:conduct )?minor|minor unsporting",
    "4.2": "unsporting (?:conduct )?major|major unsporting", "4.3": "unsporting (?:conduct )?severe|severe unsporting",
    "4.5": "improper match result",
}  # fmt: skip
_ASKS_FOR_A_PENALTY = r"penal|infraction|warning|caution\b|game loss|match loss|dq\b|disqualif|corrective|remedy|rewind"
_WAS_AN_ERROR = (
    r"accident|mistake|oops|in error|wrongly|shouldnt have|wasnt supposed"
    r"|(?:we|nobody|no one) (?:only |just )?"
    r"(?:noticed|caught|reali[sz]ed)|(?:noticed|caught|reali[sz]ed) (?:it )?(?:\w+ ){0,2}later|the fix\b"
    r"|(?:we|i) fix"
)
_ASKS_LEAVE = (
    r"^(?:can|may|could|do|does|is|are|am|must|should|will|would|when|which|who|why|how (?:many|much|does))\b"
    r"|\b(?:can|may) (?:i|you|we|they)\b"
)


def infractions_in(description: str, *, known_error: bool) -> list[str]:
    """The sections that fit, best first. Without `known_error`, a question on the rules of the game fits none."""
    words = fold(description[:2000])
    named = [section for section, name in _NAMES.items() if _has(name, words)]
    penalty = known_error or _has(_ASKS_FOR_A_PENALTY, words)
    wrong = penalty or _has(_WAS_AN_ERROR, words)
    if not wrong and (re.search(_ASKS_LEAVE, words) or _has(r"take ?back|take (?:\w+ ){1,2}back", words)):
        return named
    if not penalty and _has(r"take ?back|take (?:\w+ ){1,2}back|undo", words):
        return named
    cued = [cue.section for cue in CUES if (cue.sure or wrong) and all(_has(each, words) for each in cue.patterns)]
    intent = ["4.4"] if "4.4" in cued else []
    return list(dict.fromkeys(intent + named + cued))


def asks_about_repeats(question: str) -> bool:
    words = fold(question[:2000])
    return _has("warnings?", words) and _has(
        r"second|third|2nd|3rd|another|upgrad|how many|repeat|(?:two|three|2|3) warn", words
    )


def minutes_in(text: str) -> float | None:
    """The length of time that a text gives: "5 min", "2m30s", "2:30", "ten minutes" or "90 seconds"."""
    words = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()  # noqa: SIM905
    numbers = {word: number for number, word in enumerate(words)} | {"a": 1, "twenty": 20, "thirty": 30}
    text = re.sub(rf"\b({'|'.join(numbers)})(?=[ -](?:min|sec))", lambda found: str(numbers[found[1]]), text.lower())
    if clock := re.search(r"\b(\d{1,2}):([0-5]\d) late", text, re.ASCII):
        return round(int(clock[1]) + int(clock[2]) / 60, 2)
    number = r"(?<![\d.,])(\d{1,3}(?:[.,]\d+)?)[ -]?"
    whole, seconds = (
        re.findall(number + unit, text, re.ASCII) for unit in (r"m(?:in(?:ute)?s?)?(?![a-z])", r"s(?:ec(?:ond)?s?)?\b")
    )
    if len(whole) > 1 or len(seconds) > 1 or not (whole or seconds):
        return None
    return round(
        sum(float(each.replace(",", ".")) / per for found, per in ((whole, 1), (seconds, 60)) for each in found), 2
    )


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})", words))
