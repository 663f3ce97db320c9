"""The words that point to each infraction. Patterns match folded text: lower case, with no punctuation."""

from typing import NamedTuple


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
        r"(?:punched|shoved|slapped)(?! for)|threaten\w+ (?:\w+ )?(?:opp|judge|player|me\b|violence)"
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
        r"cheat(?:ing|ed|er|s)\b(?! (?:\w+ ){0,4}(?:out|into)\b)|lied\b|lying to|lies to"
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
        r"wager|(?<!best )(?<!i )bet(?:s|ting|ted)?\b|gambl",
        r"wager|gambl|match|game|top \d|win|money|dollars|bucks|round|players|\d",
    ),
    _sure("4.5", r"brib|collu[ds]"),
    _sure(
        "4.5",
        r"offer|(?:paid|pay) (?:me|you|him|her|them)|promis|in exchange|(?:give|gave) (?:me|you|him|her|them)",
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
        r"(?:(?:refus\w+|wont) (?:to )?(?:follow|listen|do what|comply|obey)|ignor\w+) (?:\w+ )?(?:the )?"
        r"(?:judge|official|instruction|organi[sz]er|lore guide)|insult|berat|bull(?:y|ied)|harass",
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
        r"bent|warp|curl|curv|pringl|scratch|scuff|creas|nick(?:ed|s)|marks\b|worn"
        r"|noticeably different|different (?:shade|colou?r)"
        r"|stands? out",
    ),
    _sure("3.1", r"tard(?:y|iness)|no show|(?:sat|sits?|sitting|played) at the wrong table|played the wrong opponent"),
    _sure(
        "3.1",
        r"late\b(?! (?:game|in))|(?:isnt|not|wasnt) (?:here|there|at the table)|hasnt (?:shown|arrived|turned up)",
        r"min(?:ute)?s?\b|\d+m|seconds|arriv|show\w* up|turn\w* up"
        r"|(?:to|for) (?:\w+ )?(?:round|match)|seat|loss|penal|deck ?list"
        r"|(?:player|opp\w*) (?:is|was) late",
        r"^(?!.*\b(?:trigger|too late))",
    ),
    _sure(
        "3.2",
        r"slow ?play|play(?:s|ing|ed)? (?:\w+ )?slow|(?:too|so|very|really) slow\b"
        r"|(?:tak\w+|took) (?:way |far )?(?:too long|forever|ages)|tanking"
        r"|thinking for \w+ minutes",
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
    _sure("3.4", r"list|decklist|regist", r"(?:[5-9]|five|six) copies"),
    _if_wrong("3.4", r"(?:banned|rotated) card"),
    _sure("3.3", r"opponents card", r"in(?:to)? (?:\w+ )deck", r"(?:last|previous) (?:round|match|game)"),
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
        r"|but (?:\w+ ){1,2}(?:actually|really|had \d)",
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
        r"knock(?!\w* out)|dropp|spill|fell",
        r"deck|ink|cards?",
        r"face ?up|saw|seen|(?:knock\w+|fell) (?:\w+ ){0,4}(?:off|over)",
    ),
    _sure(
        "2.2",
        r"(?:looked|peeked) at (?:\w+ ){1,2}ink|flipped (?:over )?(?:\w+ ){0,4}ink"
        r""
        r"|(?:looked at|saw) .*(?:too many|instead of (?:\d|one|two|three|four))",
    ),
    _if_wrong(
        "2.3", r"(?:more|fewer|less) (?:cards?|ink)\b.* than .*should|(?:8|eight|6|six) cards .*(?:opening|starting)"
    ),
    _if_wrong("2.3", r"put " + _SEVERAL + r" cards? in(?:to)? (?:\w+ )inkwell"),
    _if_wrong("2.2", _SAW, r"cards?|deck|ink|hand"),
    _sure("2.4", _FORGOT, r"location", r"lore", r"^(?!.*\btrigger)"),
    _sure("2.1", _FORGOT, r"trigger|abilit|effect|support\b"),
    _if_wrong("2.1", r"(?:didnt|never) .*trigger|forgot to (?:gain|draw|deal) .*\b(?:from|when)\b"),
    _sure(
        "2.4",
        r"underpa|overpa|paid (?:only )?\w+ (?:ink )?for an? \w+ (?:cost|drop)|paid (?:too|the wrong)|illegally"
        r"|inked an? (?:un|non ?)inkable",
        r"^(?!.*\b(?:shift|sing|sang|with|less|free)\b)",
    ),
    _if_wrong(
        "2.4", r"illegal|quested|challenged|played|sang|shifted|banished|paid|chose|targeted|moved|inked|readied|damage"
    ),
)
