# What the words of a call can mean: kind, then meaning, then phrases with commas between them.
#
#   a/b   either word            ?a    a word that may be missing       ~   a less likely meaning
#   #     a number               ±#    a signed number                  #/# stats, such as 3/5
#   @     an owner, or nothing   _     a few words in between           +lore   the clause has this unit too
#
# A verb's words match in any inflection, unless they start with =. Other words match as written, or with * in any.
# A verb marked `subject` happens to its subject: "it dies", against "I kill it".

verb:
  play: >-
    play, cast, hard cast, hardcast, hard play, replay, drop, slam, put down, put _ down, put out, come down, come in,
    come out, come into play, enter, enter play, enter the board/field, arrive, open with, lay down, lay _ down, ~pay for, pay ink for,
    pay full price for, pay ink, pay full price, put _ on the table/board, cycle, ~run out, bring in, bring out
  played: >-
    play/drop/cast for free, play/drop/cast/put/get _ for free, play/drop/cast _ free, put out/down _ for free, cheat in/out, cheat _ in/out, put _ in for free, put in _ for free,
    ~put in, ~play, put _ into play, put into play, ~bring back, ~bring _ back
  sing: >-
    sing, exert/tap to sing, exert/tap _ to sing, chip in ?on, sing along, help sing, ~help with, join in, ~join
  shift: >-
    shift, put _ on top, put on top, go on top, ~go on, ~go onto, ~put _ onto, play _ on top, stack
  quest: quest, quest for, go questing, go on a quest, send _ questing, exert/tap to quest
  challenge: >-
    challenge, attack, swing, swing in, go after, go for, run into, go into, ram, fight, ~hit, crash, trade into, bash, start a/the challenge,
    declare a/the challenge/attack, battle
  challenge subject: defend
  move: move, walk, travel, ~send _ to, ~go to, hop
  ink: ink, ink for ?the/my turn, ~put _ in/into @ inkwell/ink, ~put in/into @ inkwell/ink, =do @ ?normal ink
  use: >-
    use, activate, ~tap, ~exert, crack, pop, cash in, sac, sacrifice, ~pay, ~fire, ~turn _ sideways, ~aim, ~point, =usable, ~give up,
    ~get rid of, ~do, ~try, ~put, ~give, exert/tap _ to/for, exert/tap to/for, turn _ sideways to/for
  boost: boost, use boost, pay for ?the boost
  support: support, use support
  end_turn: >-
    pass, pass ?the turn, end @ turn, finish @ turn, @ =turn ?can end, end my go, ~finish, ~end, finish mine
  choose: >-
    choose, pick, target, aim, point, select, ~hit, ~grab, take, ~rip, ~go after, ~go on, ~go for, ~shoot, =choice, ~get, ~pull,
    ~catch, ~snipe, ~nab, tutor, tutor up, search for, search up/out, dig for/up, decide on, ~decide
  banished: >-
    banish, kill, destroy, knocked out, knock out, knock _ out, take out, ~take _ out, wipe, wipe out, blow up, blow _ up, get rid of,
    finish off, finish _ off, ~break, nuke, ~remove, flatten, ~sac, ~sacrifice, ko, ~eat, ~clear, ~pop, defeat, beat, ~finish
  leaves_play subject: leave play, leave the table/board, ~leave
  trade subject: trade, knock each other out, kill/banish each other, both die
  banished subject: die, =dead, go poof, ~fall, ~go down, =lethal
  survives subject: >-
    survive, live, make it, =alive, stay in play, stay on the table/board, ~stay, stick around, stay out, remain, ~stick
  takes_damage: >-
    deal +damage, do +damage, put +damage, ping, ~hit, hurt, damage, zap, ~shoot, deal, ~land +damage, place +damage, burn, ~poke,
    ~do, give +damage, hit +damage
  takes_damage subject: >-
    take +damage, take +number, take, take back +damage, take _ back +damage, get +damage, suffer, ~stick, get/go through, ~land, ~arrive, ~go on, come in with +damage, receive +damage
  deals_damage subject: >-
    hit for, hit back, hit back for, hit _ back, deal back, deal _ back, swing for, attack for, strike back, hurt _ back, ~hit, fight back, swing back,
    hit _ for
  healed: heal, remove +damage, patch up, patch _ up, take off +damage, take _ off +damage, come off +damage, cure, clear +damage, repair, pull _ off +damage
  moved_damage: move +damage, ~move +number, transfer, pull +damage
  exerted: exert, tap, freeze, turn _ sideways, tap down
  exerted subject: >-
    come/enter ?in ?play ?turned exerted/tapped/sideways, come down exerted/tapped/sideways, come into play exerted/tapped/sideways
  readied: ready, untap, stand up, stand back up, stand _ up, stand _ back up, unexert, refresh, ready up, straighten
  to_hand: >-
    bounce, return, return _ to @ hand, ?go/come/put/send/get/return ?back to/into @ hand, get back, get _ back, come back, go back,
    bring back, bring _ back, take back, take _ back, send back, send _ back, end up in @ hand, recur, ~grab, ~take, ~keep, ~find, ~fetch, ~add,
    put _ in/into @ hand, go back in @ hand, put/send/return/get/bring/bounce _ back to/in/into @ hand, send/bounce/get/add _ to/into @ hand, pick up, ~get +cards
  to_inkwell: >-
    ramp, ~ink, put _ in/into @ inkwell/ink, ?go/put/send/get to/into @ inkwell/ink, go/put in @ inkwell/ink, end up in @ inkwell/ink,
    turn _ into ink, become ink
  to_deck: >-
    bottom, ?go/put/send on/to ?the bottom ?of @ ?deck, go/put on top of @ deck, shuffle _ in/into @ deck, shuffle in/into @ deck,
    ?go/put/send ?back to/into @ deck, put/send _ on/to ?the top/bottom of @ deck, send _ to the bottom
  to_discard: >-
    ?go/put/send/throw to/into @ discard ?pile, go/put/throw/land in @ discard ?pile, end up in @ discard ?pile, mill,
    ~discard
  draws: draw, get +cards, ~pick up +cards, ~take +cards, cantrip, loot
  draws_for_turn: take @ ?normal draw ?for ?turn, draw _ for @ turn, draw for @ turn, draw step, ~draw, ~pick up +cards
  discards: >-
    discard, pitch, throw away/out, throw _ away/out, ~lose, toss, bin, dump, ~rip, ditch, discard down, lose @ hand, ~strip
  gains_lore: >-
    get/gain/score/earn/collect/make/give/keep/pay +lore, gain, score, earn, collect, ~get, =worth +lore, ~steal +lore
  loses_lore: lose/drain/steal/cost/take +lore, ~lose, drain
  gets_drops: get/gain/give/make/earn/create +drops
  pays: pay, cost, spend, ~take +ink, ~need +ink, ~charge
  saves: >-
    =cheaper, =discount, =discounted, cost less, pay less, ~reduce, come off, =less, =off +ink, make _ =cheaper, =reduction, save +ink
  wins: win
  loses: lose, lose the game, deck out, =decked
  seen: see, look at, look through/thru, peek, peek at, reveal, show, flip, flip over, turn over, turn up, look, ~check, =sees
  triggers: >-
    trigger, proc, go off, set off, set _ off, fire, ~activate, kick in, fire off, =etb, ~see, ~count for
  resolves: resolve, ~happen, go first, ~go
  applies: >-
    apply, work, ~=count, ~=counts, help, matter, do anything, happen, turn on, ~get, function, take effect, ~stack, ~do, =active, ~keep, enable, do its/his/her thing,
    reduce +damage, ~reduce, knock _ off, stop, block, prevent, protect, ~save, absorb, soak
  affected: >-
    affect, hit, ~catch, touch, land on, get through/around/past, go through, ~cover, do anything to, work on/against, apply to, ~include, ~get, reach, ~hurt
  modified: >-
    buff, pump, ~boost, give +bonus, debuff, shrink, weaken, lower, reduce, ~support, lower/reduce/raise/increase +strength,
    take +strength, take _ off +strength, put +strength, put +bonus, ~give +lore, give +strength, give +willpower, ~give
  modified subject: >-
    get/gain/keep/have/receive +bonus, ~get/gain/keep +lore, get/gain/keep/lose +strength, get/gain/keep +willpower, =weaker, =stronger,
    ~stay/stick/last/carry +bonus, carry over, ~last, ~stay, ~stick, ~keep
  wears_off subject: wear off, go away, expire, fall off, disappear, reset, ~end
  counts_as: give/grant/lend/make +keyword, hand out +keyword
  counts_as subject: get/gain/keep/become +keyword, count as, =count, =counts, ~keep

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
