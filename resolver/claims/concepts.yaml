# The words of a call that names no card. A word that isn't here stops every claim: it may be a card's name, a keyword
# or a fact that changes the verdict.
#
# Words are in their base form, without "a", "an", "the" or apostrophes. An inflected form is listed only where it means
# something else. In a phrase, a/b is either word, _ is no word, and a word in capitals is a slot.

slots:
  MY: my/your/his/her/their/our/opponents/opps/_
  I: i/we/you/he/she/they/it
  KIN: son/daughter/kid/child/wife/husband/friend/buddy/brother/sister/nephew/niece/partner/dad/mom/mum
  KINS: sons/daughters/kids/wifes/husbands/friends/brothers/sisters/nephews/nieces/partners/dads/moms/mums

concepts:
  # Who
  i: i, im, ive, id, me, myself, you, u, youre
  my: my, mine, your, yours, our
  own: own
  opp: >-
    my/your/our/_ opponent/opp/oppo, my/our/_ KIN, my little one, other/opposing player/person, he, she, they, hes,
    shes, theyre, him, my/our boyfriend/girlfriend/grandson/granddaughter/youngest/eldest/oldest/cousin/roommate
  his: his, her, their, hers, theirs, my/our/_ KINS
  opps: >-
    my/your/his/her/their/_ opponents/opps, opposing, enemy, other players/persons, someone/somebody elses,
    another players, each others
  both: both, each of us, we each/all, everyone, everybody, each player, all players
  player: player, players, someone, somebody, anyone, anybody, person, people, we, were, weve, us
  active: active player, turn player, player whose turn it is, whoevers turn it is, current player
  multiplayer: >-
    multiplayer, 3/4/5/6/three/four/five/six player/players/people/way, 3/4/three/four of us, free for all, pod,
    3/4/three/four player pod/game
  # How it is asked
  can: >-
    can, could, may, allow, allowed, legal, legally, ok, okay, fine, alright, all right, permit, entitle, able,
    possible, get to, valid, acceptable, right to, free to, thing, usable, playable
  must: >-
    must, have/has/had/got/need to, gotta, need, require, force, mandatory, compulsory, oblige, obligated, supposed to,
    meant to
  skip: skip, decline, refuse, optional, choose/decide not to, opt out, pass on, ignore, not bother, forgo
  not: >-
    not, no, never, dont, doesnt, didnt, cant, cannot, isnt, arent, wont, havent, hasnt, wasnt, nothing, none, nobody,
    neither
  without: without
  or: or, vs, versus
  only: only
  howmany: how many/much, what/whats is/_ number of, number of, amount of
  what: what, whats, what is, how big/small/large
  who: who, whos, whose, which player, which one
  wh: when, where, why, how, which, whenever, did
  min: minimum, min, smallest, fewest, least, at least, lowest
  max: maximum, max, limit, cap, most, at most, biggest, largest, upper limit, too many
  unlimited: as many, any number, unlimited, as often, as much
  more: more than, over, above, bigger than, past
  less: less/fewer/smaller than, below, fewer, less
  exactly: exactly, exact
  several: several, multiple, more than one/1/once, bunch, lot, many, couple, few
  again: again, twice, second, another, extra, additional, second/2nd time, 2/two times, 2nd, double
  once: once, one time
  one: one, single, mono
  all: all, whole, entire, everything, every
  same: same, identical, of one/1/same/single/any/each card, match
  different: different, separate, separately, individual, individually, one at time, one by one, differently
  other: other, others, else
  "0": zero
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve, dozen
  "15": fifteen
  "20": twenty
  "35": thirty five
  "40": forty
  "50": fifty
  "60": sixty
  # When
  before: before, prior to, ahead of, first then, first and then, first before, and then
  after: after, afterwards, afterward
  first: first, go/come/happen/resolve first
  together: at/_ same time/moment, simultaneous, simultaneously, at once
  now: >-
    immediately, instantly, right/straight away, straightaway, right now/then, on spot,
    right/_ this/that second/moment/instant, as soon as, instant loss
  still: still, still active/on/there
  already: already, earlier, few/couple/2/two/3/three/_ turns ago
  anytime: at/_ any time/point/moment, anytime, whenever I want/like
  turn: turn
  my_turn: my/your/our own/_ turn
  his_turn: his/her/their turn, my/_ KINS turn
  opps_turn: my/your/_ opponents/opps next/_ turn, other players/persons turn, someone elses turn, off turn, out of turn
  this_turn: this/that/same turn, this/that same turn, very turn, until end of turn, for rest of turn
  each_turn: each/every/per turn, in one/single turn
  next_turn: MY next/later/following/future turn, later, between turns, turn to turn, one turn to next, rest of game
  last_turn: last/previous turn
  first_turn: MY very/_ first/1st/opening turn, start/beginning of MY very/_ first/1st turn, turn 1/one, t1
  turn_end: end of MY each/every/_ turn, MY turn end, eot, end MY turn, pass, pass MY turn, turn is over, end step/phase
  turn_start: start/beginning of MY each/every/next/_ turn, MY turn start/begin, upkeep, set step
  game_start: >-
    start/beginning of game, start/begin game/with/on/at, starting, opening, game start/begin, start game with, to start
  next_game: next game, game 2/two/3/three, second/third game, rematch
  last_game: game 1/one, last/previous/first game
  starter: >-
    go/went/goes/going first, starting/first player, on play, play first, player 1/one, who start,
    player/person/one who/that go/goes/went first, whoever go/goes/start first, if I start, start first
  follower: >-
    go/went/goes/going second/2nd, second player, on draw, play second, player 2/two,
    player/person/one who/that go/goes/went second
  # Things
  card: card
  character: character, char, guy, dude, creature, unit
  item: item
  location: location, castle
  action: action, spell
  song: song
  ability: ability, activated ability, power
  effect: effect, card/something/it say/tell/told/make/let, ramp, removal, effect make/let
  trigger: trigger, triggered ability/effect, go/went/goes/going off, fire, etb, proc, set off
  bag: bag, unresolved
  resolve: resolve, happen, finish
  deck: deck, library, draw pile
  hand: hand, hold, held
  inkwell: inkwell, ink well/pile/pool/zone/row
  discard: discard, throw away/out, discard down, thrown, throw
  discards: discard pile/zone, graveyard, bin, in/into/from discard
  in_play: in play, on board/table/field, board, field, table
  under: under, underneath, beneath, tuck under/underneath/beneath
  top: top
  bottom: bottom
  facedown: facedown, face down
  faceup: faceup, face up
  ink: >-
    ink, mana, put/add/place card/one/something/_ in/into/to MY inkwell, put/lay/place down ink, put MY ink down,
    put MY one in/into MY inkwell
  inking: inking, inks
  inked: inked
  uninkable: >-
    uninkable, non inkable, unink, without inkwell/ink symbol, no inkwell/ink symbol, no swirl, without swirl,
    not inkable
  inkable: inkable, inkwell/ink symbol, swirl
  drop: ink drop, ink drop counter/token, inkdrop
  lore: lore, point, score
  damage: damage, damage step, dmg, damage counter/token/marker, wound
  damaged: damaged, hurt, injured, wounded
  strength: strength, str
  buff: buff, debuff, bonus, pump, stronger, weaker, temporary
  cost: cost, price
  discount: discount, cost reduction/reducer, cheaper, pay less, reduce
  free: for free
  color: color, colour, ink color/colour/type, colored
  hue: red, blue, green, yellow, purple, grey, gray, amber, amethyst, emerald, ruby, sapphire, steel
  dual: dual ink/color/colour, dual, two/2 ink card
  copy: copy, duplicate, exact same card
  version: version, subtitle
  name: name
  size: size
  constructed: constructed, core, infinity, core/infinity constructed
  sealed: sealed, prerelease, pre release
  draft: draft
  limited: limited
  pack_rush: pack rush
  marker: >-
    dice, die/dice for/to, small dice, d6, d20, coin, bead, penny, button, token, marker, counter, candy, stone, pebble, object
  notepad: paper, pen, pencil, notepad, app, tracker
  english: english
  foreign: foreign, german, french, italian, japanese, chinese, spanish, language, translation, translated, non english
  reminder: reminder text, italic, italics, bracket, parenthesis, parentheses
  flavor: flavor/flavour text, flavor, flavour, artwork, art
  text: text, wording, printing, printed
  rulebook: rulebook, rule book, game/basic/general rule, normal rule
  errata: errata, erratum, updated, newest, latest
  oversized: oversized, oversize, jumbo, giant oversized
  ready: >-
    ready, untap, unexert, upright, refresh, straighten, turn everything/all/them/it/_ upright,
    turn everything/all/them/it/_ upright again
  exerted: exert, tap, sideways, turn sideways
  drying: drying, wet, summoning sick/sickness
  negative: negative, minus, below/under zero/0, less than zero/0
  empty: empty, no/0/zero more/_ card left/_, run/ran out of/_ card/_, out of card, very/_ last/final card, nothing left
  deck_out: deck/decked/decking out, decked, mill out
  left: left, clockwise
  counterclockwise: counterclockwise, anticlockwise, counter/anti clockwise, to/on my/their/your right
  singer: singer
  shift: shift
  boost: boost
  support: support
  temporary_shift: temporary/temp shift
  universal_shift: universal shift
  duo_shift: duo shift
  combo_shift: combo shift
  sing_together: sing/sang/sung together
  ward: ward, hexproof
  evasive: evasive
  alert: alert
  bodyguard: bodyguard
  reckless: reckless
  adventurous: adventurous
  vanishing: vanish
  dry: dry
  nothing_to_challenge: nothing/nobody on other side to challenge/attack, nothing/nobody to challenge/attack
  # Wordings of a card's text
  on_play: >-
    when you play this character/card/_ ability/effect/bit/trigger/_, when played ability/effect
  on_sing: whenever this character sing song ability/_
  board_wipe: >-
    board wipe/clear, wrath, sweeper, mass removal, banish everything, banish all/every/each character,
    banish all opposing character
  # Doing
  look: >-
    look, look at/through, see, peek, peek at, check, read, view, browse, go/flip/dig/rifle through, inspect, glance,
    pick up and look, pick it/them up and look, flip it/them/_ over, turn it/them over, rummage,
    rummage/leaf/thumb/sift/root/flick/skim through, examine, review, scan, peep, have look
  count: count, count up
  know: know, ask, tell, told, find out, answer
  show: show, reveal, shown, prove
  secret: secret, hidden, hide, private, conceal, under table
  public: public, open information/info, public information/info/knowledge
  forgot: forgot, forget, forgotten, cant/dont/cannot remember, remind
  rearrange: rearrange, reorder, sort, organize, organise, change order
  shuffle: shuffle, reshuffle
  cut: cut
  draw: draw, drew, drawn, draw step, pick up card
  mulligan: >-
    mulligan, mull, redraw, alter, alter MY starting/opening/_ hand, swap, exchange, redo MY starting/opening/_ hand,
    send/throw/toss back
  put: put, add, place, go/goes/went to/into/in/on
  play: play, cast, put down, start to play
  replay: replay, recast, play him/her/it/them again, come/comes back, get it/them back
  use: use, activate, pop
  pay: pay, paid, spend, spent, afford
  part: partial, partially, partly, part, half, short, owe, rest, credit
  quest: quest
  challenge: challenge, attack, swing, fight, combat, battle, declare challenge/attack
  attacker: attacker, challenging/attacking character
  defender: defender, challenged/defending character
  block: block, intercept
  gang: gang/team/double up, together, combine
  sing: sing, sang, sung
  move: move, walk, walk over, travel, send over, move over
  deal: deal, dealt, hit
  hit_back: >-
    hit/hurt/strike/fight/deal/damage me/my/it/_ character/guy/damage/_ back, retaliate, take damage/dmg/_ back,
    get hit/hurt back, deal its/their/_ damage back, hurt/hit/damage him/her/them/us back
  take: take, took, taken, taking
  heal: heal, remove, recover, take off, take off
  banish: banish, die, kill, destroy, dead, knock out, defeat, ko, blow up, blown up
  bounce: bounce, return, go/goes/went/sent/send/get back to/into/in, leave/left play
  respond: respond, response, react, reaction, interrupt, instant, instant speed, on stack, stack
  choose: choose, chose, chosen, pick, decide, select, target, choice
  order: order, sequence
  any_order: any/whatever/whichever order
  stay: >-
    stay, remain, persist, keep, kept, carry, carry/roll over, last, save, stick, stick around, permanent, accumulate,
    add/build up, bank, hold on/onto, add up over
  vanish: >-
    go/goes/going away, disappear, expire, wear/wore/fall/come off, reset, clear, clear off, wipe, gone, end, wear off
  unused: unused, unspent, leftover, left over, spare, dont/didnt spend/use
  counts_as: count/counts/counted/qualify as/for, consider, considered, same as, same thing as, treat/treated as
  use_up: use up, count/counts against/toward/towards
  change: change, become, raise, increase, lower
  beat: beat, override, overrule, trump, supersede, take/takes precedence/priority, go by, follow, official
  win: win, won, winner, victory
  lose: lose, lost, loser, loss, game over
  gain: gain, collect, earn
  reach: reach, get/got/go to 20/twenty
  concede: concede, concession, scoop, forfeit, surrender, give up, resign, quit
  undo: >-
    undo, undone, rewind, reverse, take/takes it/that/_ back, back up, refund, take card/one/it/ink back,
    get/take card back out, take MY card back
  illegal: illegal, illegally
  track: track, keep track, mark, represent, keep score
  run: run, include, contain, build, built, mix
  random: random, randomly, at random, flip coin, coin flip/toss, roll dice/die, dice/die roll
  may: say/says you/_ may, may ability/effect/trigger
  up_to: up to
  instead: instead, instead of, rather than
  costing: drop
  next: next
  at: stand, sit, visit, live
  lift: pick up, pick it/them up, grab
  who_first: who/whos/whose go/goes first
  ink_back: get MY used/spent/_ ink back
  contradict: contradict, conflict, conflict/disagree with
  find: find
  fail: fail to
  directly: directly, direct
  clear_damage: take/wipe/clear damage counters/tokens/_ off
  opinion: >-
    bad, good, matter, disagree, agree, idea, weird, odd, fair, terrible, awful, horrible, dreadful, worse, best,
    important, useless, garbage, rubbish, clever, sneaky, trouble, mind, worry, should, am I right/correct
  let: let, make, made
  search: search
  stop: stop, prevent, protect from/against, save from, dodge
  affect: affect
  chatter: >-
    or not, or no, or what, of course, no idea, not sure, new to, right, just now, at all, for turn, for MY turn,
    mid game, during game, middle of game, in middle of, we/were/im are/_ playing, thank you,
    quick/rules/dumb/silly/stupid question, like in magic/pokemon/mtg/hearthstone, kitchen table, league night,
    starter set/deck, first time, make sure, what I, of what, keeps, turn out, new set, little one, as well,
    come in handy, ask to, happen to, catch up, by itself, on its own, each, turn up, in lore diamond, count on,
    care about, apply, in general, if MY opponent/opp ask, thanks to, over to, against, hey/hi/hello judge,
    judge call/question, we disagree, his/her/their own turn

families:
  # These change no verdict unless a wording asks for them.
  FREE: . lift i my own opp his player can card turn my_turn one all still use put wh
  # A question made only of these asks about what was told before it.
  BARE: . i opp player can
  # A family that ends in ? holds concepts that a follow-up swaps: "And in draft?"
  FORMAT?: constructed sealed draft limited pack_rush
  ZONE?: deck hand inkwell discards discard
  TYPE?: character item location action song
  OWNER?: my his opps
  TURN?: my_turn his_turn opps_turn
  SEAT?: starter follower
  ORDER?: before after
  SIGHT?: look count
  FACE?: faceup facedown
  INK: ink inking inked
  DISCARD: discard discards
  THEIR: his opps
  THEIR_TURN: his_turn opps_turn
  WHOSE: my his opps own
  DEED: quest challenge play sing move
  LATER: turn_end next_turn turn_start each_turn opps_turn his_turn
  LIMITED: sealed draft limited
  RUN: deck run constructed

# Words that say nothing about the game.
small words: >-
  about absolutely accidentally actual actually adorable afraid afternoon ago ah along aloud also although always am
  among and announce annoy any anyhow anymore anything anyway anyways apparent apparently appear appreciate are argue
  argument around as assume at attempt automatically aware away awesome back basic basically be because bed been
  beginner being believe big birthday bit book bother bought box brick bricked bright btw bug bummer busy but buy by
  came cardboard careful casual catch caught chance cheers christmas claim clarify clearly clue come confirm confuse
  cool correct cry curiosity curious current currently cute day dear debate decent declare definitely desperate diamond
  dinner disagreement discuss disney dispute do does doing done doubt down dumb during eager easily easy embarrass enjoy
  especially essentially even evening eventually ever everyday exciting expect explain fact fairly family fan fast
  favorite favourite feel fellow figure finally folks for found frankly friendly from frustrate fun funny game gave
  general generally genuinely get gift give given glad go goes going gonna gosh got great grumpy guess guide had haha
  halfway hang happily happy hard hardly has hate have having hear heard hearthstone hello help here herself hey hi
  himself hmm holiday home honest honestly hope hopefully house huge hurry idk if imagine imo in indeed info information
  insist instruction intend interesting into is it its itself joke junk just kind kinda kindly kit known lately lazy
  learn lesson like literally little ll lmao locals lol long lorcana love lovely luck lucky mad magic manual maybe mean
  merely mid middle midway might moment morning mostly mtg much naturally neat nervous new newbie nice nicer night noob
  normal normally notice noticed now number obviously of off oh old omg on online onto oops opinion ordinary out panic
  partway pending perfectly perhaps personally physically pile plain plan plastic please plenty pls plz pokemon poor
  possibly practice prefer present presumably pretty probably proceed promise proper properly purely question quick
  quickly quite rather real realise realize really reason recently reckon regular remember rule ruling sad said say seem
  seriously set settle shop silly simple simply since situation slide slight slightly slowly sneak so some somehow
  something sometimes soon sorry specifically spot standard started store strange strictly stuff stupid suddenly suggest
  super suppose sure surely surprise swear taught teach technically than thank thanks that thats them themselves then
  there therefore theres these things think this tho those though thought through thx time tiny to today tonight too
  totally tough true truly trust try typical typically ugh uh um understand unsure up upon upset usual usually value
  very veteran wait waiting wanna want was way wee weekend well went whatever whether while whilst will wish with wonder
  wondering work worried would wow ya yay yeah year yep yes yesterday yet young yugioh
