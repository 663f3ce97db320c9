"""Puts a few runs of words in one standard way, so that the vocabulary need not list each in every phrase."""

from __future__ import annotations

import re

from grammar.calls.idioms import without_idioms
from grammar.calls.scores import with_scores
from grammar.calls.words import NUMBERS, Word, stem

_THE_ONE, _GOES_ON = r"the (one|character|guy) (that is |who is |thats |whos )?", r"(?=(has|is|was|only|[,.?]) )"
_A_NUMBER = "(#|one|two|three|four|five|six)"
_SO_MANY = rf"({_A_NUMBER}|an?|all|just|only) "
_MEASURES, _ENDS = r"(damage|dmg|strength|willpower|cost|lore) ", r"([.,?]|and|so|can|does|do|if) |$"
_OPENING = r"(^|(?<=[.,?!] )|(?<=but )|(?<=wait ))"
# A subject, and then no second clause. A name has no text.
_A_QUESTION = (
    r"(?=(|he|she|it|that|this|they|i|my|their|his|her|the|an?|opps?|ward|evasive|resist|bodyguard|rush|reckless) "
    r"((?!(can|does|do|is|so) )[^ .,!?]* )+(\? |$))"
)
_ABLE = {
    "attackable|challengeable": "challenged", "castable": "played", "singable": "sung", "shiftable": "shifted",
    "killable|banishable": "banished", "mov(e)?able": "moved", "healable": "healed", "bounceable": "bounced",
}  # fmt: skip
_TYPES = ("characters", "items", "locations")
_NEEDED = ("evasive", "alert", "singer")
# Each pattern is matched against whole words, with a space after each.
_ALWAYS = {
    r"(a )?(couple|pair) (of )?(?!turns)": "two",
    r"a trio of ": "three",
    r"half a dozen ": "six",
    r"a dozen ": "twelve",
    r"a solitary ": "one",
    r"((?<=empty )|(?<=my )|(?<=their )|(?<=in ))grip ": "hand",
    r"((?<=the )|(?<=my )|(?<=their ))(yard|gy|grave) ": "discard",
    r"all by (?=(him|her|it)self |themselves )": "by",
    r"(isnt|is not) a single ": "is no",
    r"(?<!not )a single (?!turn)": "one",
    r"(dont|doesnt|didnt|do not|does not) (have|hold|control|own) any |(havent|hasnt) (got|had) any ": "have no",
    r"neither (player|side|of us) (has|have|holds|controls) (any|a|an) ": "both players have no",
    **{rf"{_OPENING}{word}nt {_A_QUESTION}": word for word in ("does", "do", "is", "are")},
    rf"{_OPENING}wont {_A_QUESTION}": "will",
    **{
        rf"(do i|does my (guy|character)) need (to have )?{k} to ": f"is my character with no {k} unable to"
        for k in _NEEDED
    },
    r"(?<=no )evasives ": "evasive characters",
    r"whoever (?=is |has )|whichever (one|guy|character) (?=is |has )": "a character that",
    r"spare (?=(item|character|guy|body|song)s? )": "",
    # No reading tells a printed value from the present one.
    rf"((?<=whats )|(?<=what is ))(his|her|its|the) (printed|base|natural|original) (?={_MEASURES})": "its unchanged",
    r"((?<=how much )|(?<=how many ))(extra|bonus|additional) (?=damage |dmg )": "added",
    r"(?<=with )a new (?=(guy|character|dude) )": "a fresh",
    r"mines ": "mine is",
    r"use (it|that|this) as (his |her |my |their )?ink ": "ink it",
    r"is both (?=an? )": "is",
    r"(unspent|unused) (?=(ink )?drops? )": "",
    r"(best|strongest|biggest) (?=is |has )": "character",
    r"((?<=pile )|(?<=discard )|(?<=banished )|(?<=down )|(?<=go )|(?<=die )|(?<=hand )|(?<=along ))with it ": "",
    r"((?<=has )|(?<=have )|(?<=got ))nothing (but|except) ": "only",
    r"(all|the only (thing|card)) (they|he|she|opp) (has|have|got) is ": "opp has only",
    r"(all|the only thing) (i|ive|we) (have|got) is ": "i have only",
    r"is my (only|last) card (?!in |on |out |left )": "is last card in hand",
    r"random (?=(#|#/#|guys?|dudes?|body|bodies|vanilla) )": "",
    r"both (of )?(?=(my|our|their|his|her|opps) (?!(\S* ){1,3}and ))": "two of",
    r"(on|of) (his|her|its|their) own (?=[.,?!]|(and|but|so|can|does|do|is|if|when|at|in|on|with) |$)": "",
    r"(im|i am) the one (with|who has|that has) ": "i have",
    r"is the one (with|who has|that has) ": "has",
    r"(nothing|no cards?) (?=(tucked )?(under|underneath|beneath) )": "zero cards",
    r"((?<=takes )|(?<=earns )|(?<=gains )|(?<=deals ))nothing ": "zero",
    rf"((?<=took )|(?<=dealt ))nothing (?={_ENDS})": "zero damage",
    rf"(?<=drew )nothing (?={_ENDS})": "zero cards",
    r"nothing (sticks|stuck|lands|landed|(gets|got|goes|went) through) (?=[.,] )": "it takes zero damage",
    **{rf"(there are )?no {k} on either side (of the table )?": f"both players have no {k}" for k in _TYPES},
    r"or not $": "?",
    r"(?<=turn )is about to (start|begin) |(?<=turn )(began|started) ": "starts",
    r"began (?=(my|his|her|their|the) turn)": "started",
    r"(board|side|field) : ": "board has",
    r"((?<=my )|(?<=their )|(?<=opps ))hand : ": "hand has",
    r"((?<=my )|(?<=their )|(?<=opps ))discard (pile )?: ": "discard has",
    r"nobodys |no ones ": "nobody is",
    r"no (?=strength )": "zero",
    rf"(has|have|had) (already )?(taken|suffered) (?={_A_NUMBER} (damage|dmg) (?!this turn))": "has",
    r"(his|her|its) (own )?(player|controller|owner)'?s (?=(own |next )?turn|inkwell )": "his",
    r"winner (?=\?)": "who wins",
    r"fair game (?=for )|(an? )?(legitimate|lawful|proper|viable) (target|choice) ": "a legal target",
    r"(vulnerable|susceptible|subject) to (?!being |a challenge|an attack)": "affected by",
    r"(open|vulnerable|exposed|subject|liable) to (an? |being )?(attack|challenge)(s|d|ed)? ": "able to be challenged",
    **{f"({able}) ": f"able to be {done}" for able, done in _ABLE.items()},
    r"w o ": "without",
    r"death (?=trigger |ability |effect )": "banish",
    r"keeps? (?=(him|her|it|them|me|opp) from \w+ing )": "stop",
    r"(?<=the )former (?!one |guy |character )": "former one",
    r"(?<=the )latter (?!one |guy |character )": "latter one",
    rf"(?<= on )(that|this) one (?={_ENDS})": "it",
    r"(any|a) reason (why )?(that )?i (cant|cannot) ": "am i unable to",
    r"free of charge |at no cost |for nothing |for no ink |gratis ": "for free",
    r"(ends?|ended|winds?|wound) up (?=\w+ing )": "",
    r"(^|(?<=[.,;] ))both (?=(at|on) # (lore )?([.,;]|and|i|my|opp) )": "both players",
    r"(my |our )?(#|\w+) years? olds ": "opps",
    r"(my |our )(#|\w+) years? old (?!son|daughter)": "opp",
    r"(#|\w+) years? old ": "",
    r"before (?=[.,])": "",
    rf"(existing|net|prior|previous|accumulated|measly|base|natural|current|effective) (?={_MEASURES})": "",
    rf"than (me|i|us|we|them|they|him|he|her|she|opp) (do |does |have |has )?(?={_ENDS})": "",
    r"(isnt|not) (my|our) (turn|go) ": "opps turn",
    r"(isnt|not) (their|opps) (turn|go) ": "my turn",
    r"isnt mine |is not mine ": "is theirs",
    r"isnt theirs |is not theirs ": "is mine",
    r"(has|have) both (?!of )(?=(\S* ){1,3}and )": "have",
    r"with both (?!of )(?=(\S* ){1,3}and )": "with",
    r"neither (character|guy|card) ": "neither",
    rf"{_THE_ONE}(attacking|challenging) {_GOES_ON}": "the attacker",
    rf"{_THE_ONE}(defending|(being|getting) (challenged|attacked)) {_GOES_ON}": "the defender",
    rf"((?<=my )|(?<=their )|(?<=opps ))discard (pile )?is (?={_SO_MANY})": "discard has",
    r"(the )?(non active|nonactive|inactive) player |nap ": "opp",
    r"(the )?(non active|nonactive|inactive) player's |naps ": "opps",
    r"ap ": "player",
    r"aps ": "player's",
}
# Only a judge speaks so. With an "I" in the call, either of them may be the asker.
_OF_TWO_OTHERS = {
    r"(the )?(attacking|challenging) player ": "player",
    r"(the )?(attacking|challenging) player's ": "player's",
    r"(his|her|its|their) opp ": "opp",
    r"(his|her|its|their) opps ": "opps",
    r"(the )?defending player ": "opp",
    r"(the )?defending player's ": "opps",
}
_FIRST_PERSON = frozenset({"i", "im", "ive", "my", "me", "mine", "we", "our"})
_OTHERS = re.compile(
    r"((?:grand|step)?(?:son|daughter|dad|mum|mom|father|mother)|wife|husband|hubby|nephew|niece|brother|sister|grandpa|"
    r"grandma|granny|grandad|nana|aunt|auntie|uncle|boyfriend|girlfriend|fiance|fiancee|cousin)s?|"
    r"(?:(?:grand)?(?:kid|child)|friend|partner|youngest|eldest|oldest|kiddo|buddy|mate|roommate|neighbou?r|coworker|"
    r"opponent|opp)s?"
)
_THE_ASKER = r"((total|complete|new|newbie|confused|clueless) )*(mum|mom|dad|parent|grandma|grandpa) here "
_IN_FRONT_OF_THEM = ("my", "our", "your", "the", "an", "little", "big", "older", "younger", "best", "teenage")


def reworded(words: list[Word]) -> list[Word]:
    is_a_judges = _FIRST_PERSON.isdisjoint(word.text for word in words)
    words = without_idioms(with_scores(_with_opponents(_replaced(words, _THE_ASKER, []))))
    for pattern, new in (_ALWAYS | _OF_TWO_OTHERS if is_a_judges else _ALWAYS).items():
        words = _replaced(words, pattern, new.split())
    return words


def _replaced(words: list[Word], pattern: str, new: list[str]) -> list[Word]:
    line = "".join(f"{word.text} " for word in words)
    for match in reversed(list(re.finditer(rf"(?<![^ ])(?:{pattern})", line))):
        first, last = line.count(" ", 0, match.start()), line.count(" ", 0, match.end()) - 1
        span = words[first].start, words[last].end
        said = [Word(text, stem(text), *span, (NUMBERS.index(text),) if text in NUMBERS else ()) for text in new]
        words = [*words[:first], *said, *words[last + 1 :]]
    return words


def _with_opponents(words: list[Word]) -> list[Word]:
    """A relative or a friend is whoever sits opposite. A second relative is not, nor are a card's friends."""
    kept: list[Word] = []
    relative = ""
    for word in words:
        before, other = [each.text for each in kept[-2:]], _OTHERS.fullmatch(word.text)
        relative = relative or (other and other[1]) or ""
        is_little_one = word.text.removesuffix("s") in ("one", "boy", "girl") and before == ["my", "little"]
        is_counted = word.text == "friends" and bool(kept and kept[-1].numbers)
        is_counted |= word.text in ("friend", "buddy") and before in (["has", "a"], ["has", "another"])
        if is_little_one or (other and other[1] in (None, relative) and not is_counted):
            start, name = word.start, "opps" if word.text.endswith("s") else "opp"
            while kept and kept[-1].text in _IN_FRONT_OF_THEM:
                start = kept.pop().start
            word = Word(name, name, start, word.end)
        kept.append(word)
    return kept
