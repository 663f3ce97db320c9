# What the words of a call can mean: kind, then meaning, then phrases with commas between them.
#
#   a/b   either word            ?a    a word that may be missing       ~   a less likely meaning
#   #     a number               ±#    a signed number                  #/# stats, such as 3/5
#   @     an owner, or nothing   _     a few words in between           +lore   the clause has this unit too
#
# The verbs are in verbs.yaml. Their words match in any inflection, unless they start with =. Other words match as written, or with * in any.
# A verb marked `subject` happens to its subject: "it dies", against "I kill it".

unit:
  stats: "#/#"
  cost: >-
    # cost, cost/costs/costing #, cost of #, # drop, ~# drops, ~# ink, # coster, ~cost
  strength: >-
    ?# strength/str/power, strong, strength/str ?of/is #, # attack/atk, # printed strength/str
  willpower: "?# willpower/wp/toughness/health/hp, willpower/wp ?of/is #, # printed willpower/wp, # will"
  lore: "?# ?extra/bonus/more lore/point/points, lore ?value ?of/is #, lore value, score, lore total/pip"
  damage: "?# ?extra/more damage/dmg ?counter/counters, ?# counter/counters"
  ink: "?# ?ready/spare/open/regular/normal/real/extra ink ?ready/open/left/up/available/spare/floating, # ?cards in @ inkwell/ink"
  drops: "?# ink drop/drops, # drops, ~drop, a/one drop, drops, ~# drop"
  cards: "# ?extra/more card/cards, extra card/cards, ~card, cards"
  under: "# ?card/cards ?tucked/boosted under/underneath/beneath, a card ?tucked under/underneath"
  hand: "# ?card/cards ?left in @ hand, holding/holds/hold ?like/only/just # ?card/cards, # card hand, hand of #"
  deck: "# ?card/cards ?left in @ deck, # card deck"
  discard: "# cards in @ discard ?pile"
  bonus: >-
    ±# ?strength/str/willpower/lore/power, bonus, buff, ~boost, pump, debuff, minus #, plus #, extra strength/willpower, strength boost/bonus, penalty
  times: "twice, # times"
  number: "#"

empty:
  hand: >-
    empty hand/hands, hand ?is/was/being empty, hands empty, no ?other cards ?left in @ hand, no hand, nothing ?left/else in @ hand, hellbent, empty handed,
    ~no cards, last card in @ hand, only card in @ hand
  deck: "empty deck, deck/decks ?is/was empty, no cards ?left in @ deck, no deck, out of cards"
  discard: "empty discard, discard ?pile ?is empty, nothing in @ discard"
  play: >-
    empty board/table/side, board/table/side ?is empty, no board, nothing ?else on @ board/table/side, nothing ?else in play, nothing ?else out,
    nothing on the other side, nothing ?there/left/else to challenge/attack/hit, nothing on the other side to challenge/attack/hit, nothing for him/her/it to challenge/attack/hit, other side ?of ?the ?table is empty, nobody ?else ?out, no one ?else, nothing else, whole/entire board
  ink: "no ?ready/spare/open ink, tapped out, out of ink"
  lore: "no lore/points"
  drops: "no ?ink drops"

state:
  exerted: exerted, tapped, ?turned/lying sideways, frozen
  ready: ready, untapped, ?standing upright, unexerted, ~standing, standing up
  drying: drying, wet, summoning sick
  dry: dry, dried, been out ?a ?few ?turns, ?been ?out since last turn, already in play
  fresh: fresh, freshly played, newly played, ~new, brand new
  damaged: damaged, hurt, injured, wounded
  undamaged: undamaged, unhurt, no ?prior damage/dmg, full health, healthy
  inkable: inkable
  uninkable: uninkable, uninkables, non inkable
  shifted: shifted
  boosted: boosted
  attacking: attacking, challenging
  defending: defending, ~challenged

keyword:
  Adventurous: adventurous
  Alert: alert
  Bodyguard: bodyguard, bodyguards, bg
  Boost: "~boost, boost #"
  Challenger: challenger ?#/±#
  Evasive: evasive, evasives, evasion
  Reckless: reckless
  Resist: resist ?#/±#
  Rush: rush
  Singer: "singer #, ~singer"
  Sing Together: sing together ?#
  Support: support
  Vanish: vanish
  Ward: ward, warded

classification:
  Amber: amber, yellow
  Amethyst: amethyst, purple
  Emerald: emerald, green
  Ruby: ruby, red
  Sapphire: sapphire, blue
  Steel: steel, grey, gray

noun:
  character: >-
    character*, char, chars, guy*, dude*, body, bodies, creature*, unit*, someone, somebody, someone/somebody else, anyone, everyone, everybody, team, minion*, bystander*, newcomer, vanilla, fella, girl
  item: item*
  location: location*, loc
  action: action*, spell*, removal, ~effect, ~buff, action card
  wipe: >-
    board wipe/wipes/clear, sweeper, mass removal, ~wipe, effect/action/card/something that banishes everything/everyone, effect/action/card/something that banishes all ?characters
  song: song*, song card
  card: card*, something, anything, thing*, stuff, everything
  one: one, ones
  attacker: attacker*, ~challenger, ~challengers
  defender: defender*
  singer: singer, singers
  under: "card/cards/one under/underneath/beneath/below, bottom one/card"

pronoun:
  it: it, ~its, ~that, ~this
  he: he, she, him, her, hes, shes
  they: they, them, theyre, both, both of them
  self: himself, herself, itself, themselves, themself
  me: mine
  opp: theirs, hers, ~his

player:
  both: we both, were both, we are both, both players, both of us, we each, each player
  me: i, me, im, ive, id, ill, myself, we, us, weve, you, player, the player, a player, active player, the active player, youre, ?the/his/her/its controller, ?the same player, his/her/its player
  opp: ?the/my/an opp/opponent/oppo, ?the other player/person, ~opponents, ~opps, the other side, ~the other guy

owner:
  me: his/her/its/that/same ?own players, my, our, your, friendly, of mine, on my side/board ?of ?the ?table, on our side, of my own, on the same side, on that ?players side
  opp: >-
    their, ?the/my/an opps/opponents, opposing, enemy, of theirs, on their/his/her/opps side/board ?of ?the ?table, on the other side ?of ?the ?table,
    the other players, on the/my opponents side/board
  his: his, her, its, ~their

determiner:
  a: a, an, any, some, which, ~what
  the: the, that, this, those, these, the new, the second, the first, the top, the big, the little
  other: other, ~more, another, another of, others, a second, a different, else, third, a new
  own: own
  only: only, lone, sole, ~alone
  "no": "no, zero, none of"
  all: all, every, each

preposition:
  "on": on, onto, on top of, upon, ~over
  into: into, against, vs, ~at
  at: at, in, inside, standing at/on/in, sitting at/on/in
  to: to
  with: with, w, using, via, thanks to
  by: by
  from: from, off, off of, out of, because of, due to
  for: for, during
  of: of
  under: under, underneath, beneath
  despite: despite, given, through, thru, past, even with

zone:
  hand: in/from @ hand, out of @ hand, ~holding
  discard: in/from @ discard ?pile, out of @ discard ?pile, in/from @ graveyard/bin
  deck: in/from @ deck, off ?the top ?of @ ?deck, on top of @ deck
  play: >-
    in play, on ?the board/table/field, out, around, on the go
  there: there, here, ?standing/sitting on/at it

time:
  now: >-
    this turn, ?on ?the/this/that ?very same turn, right away/now, straight away, immediately, now, that turn, a moment ago, on the spot, at once,
    straightaway, in one/a ?single turn, ?in the same go, this ?very second/moment, instantly, earlier ?this ?turn, this go
  last_turn: "?on @ last/previous turn, turn/turns ago, the turn before, # turns ago, on an earlier turn"
  next_turn: "?on/during/through/until @ ?own next/following turn, a later turn, the turn after"
  turn: >-
    ?its/on/during/in/into/through/for my/our/your/their/his/her/opps ?own turn/go, all through @ turn, ?on/during the other players turn
  start: "?at/on ?the start/beginning of @ ?next turn, start* @ ?next turn, @ turn starts/begins, @ ready step, @ set step"
  end: "?at/on ?the end of @ turn, ?at eot, end step"
  challenge: in a/the challenge/fight/battle/combat, in combat, during a/the challenge, by a challenge, in challenges
  again: again, ?a/the second time, another time, once more
  later: afterwards, later, afterward, after that

modal:
  can: >-
    can, could, may, allowed ?to, able to, possible to, entitled to, ok/okay/legal/fine to, all right to, alright to, permitted to,
    want/wants/wanted to, tries/trying/tried to, would like to, like to, enough to, free to, lets/let
  must: >-
    must, have/has/had to, forced ?to, required ?to, need/needs to, mandatory, compulsory, obliged to, gotta, make/makes me/them, supposed to
  optional: optional, skip, decline, choose not to, opt out of, refuse to, get out of, avoid

tag:
  legal: >-
    ?is ?that/this/it legal/allowed/ok/okay/fine/valid/alright/possible/permitted, ?is ?that/this/it all right, is that something he/she/i/they/we can do,
    can he/she/i/they/we do that, does that work, is that a thing, ~any good
  right: >-
    right, correct, yeah, yes, is that/this/it true/right/correct, is he/she right, are they right, am i right, true, yep, isnt it, innit

asks:
  how: >-
    up to what, ~how, how much/many/hard/big, most, ~total, what/whats ?is, ?for how much/many, ~what
  who: who, whose, whos, which of us, which player, which one, ~which

helper:
  do: do, does, did, will, would, should, gonna
  be: stay, stays, remain, remains, become, becomes, stick/sticks around, ~last, ~lasts, carrying, considered, is, are, am, was, were, be, been, being, thats, theres, there is/are/s, ~its, ~get/gets/got/getting
  have: have, has, had, having, got, ive got, control, controls, ~holds, ~holding

"not":
  "not": >-
    not, dont, doesnt, didnt, isnt, arent, wasnt, werent, havent, hasnt, wont, never, non, without, instead of, rather than, nobody, neither, nor
  cant: cant, cannot, can not, unable to
  stop: >-
    stop*, block*, prevent*, protect* ?from/against, save* from, safe from, immune to, dodge*, shield* from, negate*, cancel*

ability:
  ability: ?ready/play/draw/healing/damage ability/power, abilities, effect, effects, text, skill, passive, ~shield, bit, thing, aura, mode

joint:
  stop: ". , ?, !, ;"
  comma: "-, :, (, )"
  and: and, plus, &, along with, alongside, beside, next to
  then: then, and then, so, but, though, tho, although, even though/tho/if, as, once, where
  because: because, since, cause, cuz
  if: if, ?the moment, when, whenever, while, as long as, ?on ?the ?very ?same turn that, the ?very ?same turn
  what_if: what if, and if, what about if, suppose
  what_about: what/how about, and when
  that: that, who, which, thats, whos, whose
  after: after
  before: before, first before, ahead of
  first: first
  or: or

# These change a question in ways that no reading follows, even where a card's text has them too.
beyond:
  beyond: >-
    including, incl, counting, among, tie, ties, tied, unless, until, till, except, respond, response, pod, unresolved, players, multiplayer, of us,
    each other, same, different, separate, both effects, free, hand, deck, top, inkwell, turns, next, second, nothing, twice as, earlier one, belongs, bag, instead

filler:
  filler: >-
    for ?the turn, a turn, x, a few, a couple ?of, at the moment, quite, obv, apiece, maximum, longer, easy, lorcana, parked, sitting, at the same moment, ~want, ~wants, wasnt/werent/not sure, im/am not sure, ~enough, granted, totally, ~new, go and, on top of that, just, still, already, also, too, as well, really, even, actually, anyway, anyways, at all, yet, ever, please, pls, thanks, lol, wait, so, ok, okay, hi, hey, judge, question,
    quick one/question, like, very, normal, regular, plain, ordinary, normally, basic, printed, currently, ~there, ~here, ~on it, up, back, then, exactly, total, in total,
    altogether, overall, me or ?the opp, me or them, first time, for the first time, big, strongest, at least, by himself/herself/itself/themselves, on his/her/its own, of his/her/its own, solo, alone, together, one of, little, small, poor, nice, of course,
    sure, simply, extra, full, whole, either, some, a bit, for sure, left, rules, ruling, says, say, said, insists, thinks, think, claims, wondering, wonder, um, hmm, well,
    kinda, basically, technically, literally, fully, properly, for me, for us, for that, for it, with it, of them, of it, copy/copies of, copies, gonna, going to, about to,
    asks, get/gets/got to, pile, tucked, mean, means, decide/decides to, left over, ~given, only just, face down, facedown, max, huge, pretty, good, anywhere, surely, single, favourite/favorite, i know, odd question, ?in ?the game, as usual, down, straight, much,
    way, between them, at the same time, please help, ourselves, real, dear
