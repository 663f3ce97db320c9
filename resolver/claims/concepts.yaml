# The words of a call that names no card. A word that isn't here stops every claim: it may be a card's name, a keyword
# or a fact that changes the verdict.
#
# Words are in their base form, without "a", "an", "the" or apostrophes. An inflected form is listed only where it means
# something else. In a phrase, a/b is either word, _ is no word, and a word in capitals is a slot. The longest phrase
# wins, and of two alike the earlier. A key may be several concepts.

slots:
  MY: my your his her their our its _
  ANYONES: my your his her their our opponents opps _
  I: i we you u he she they it its hes shes theyre im ive weve
  IT: it him her them
  IS: is are was were be been being get gets got getting
  GUY: character guy dude char card one
  THIS: this he she it they my _
  WHEN: when whenever
  SAY: say said tell told let reads make made allows
  CAME: come comes came coming
  WENT: go goes went going gone
  FEW: few couple several many 2 two 3 three _
  ATTACK: challenge attack hit swing fight
  AGE: 4 5 6 7 8 9 10 11 12 four five six seven eight nine ten eleven twelve
  KIN: >-
    son daughter kid child wife husband friend buddy brother sister nephew niece partner dad mom mum boyfriend
    girlfriend grandson granddaughter grandkid youngest eldest oldest cousin roommate boy girl mate father mother
    neighbor neighbour spouse fiance coworker grandad granddad grandpa grandma granny gran nan nana uncle aunt auntie
    stepson stepdaughter teen teenager kiddo fiancee housemate flatmate colleague hubby
  KINS: >-
    sons daughters kids childs wifes husbands friends buddys brothers sisters nephews nieces partners dads moms mums
    boyfriends girlfriends grandsons granddaughters cousins roommates mates grandads grandpas grandmas uncles aunts
    kiddos

concepts:
  # Who. sides.py settles he, him, his, her, they, them and player.
  i: i, im, ive, id, me, myself, you, u, youre, we, weve, us
  my: my, mine, your, yours, ur, our, ours, of mine/yours/ours
  my own: its own players/owners/controllers
  own: own
  their: >-
    my/your/his/her/their/_ opponents/opps/oppos, opposing, enemy, other players/persons, someone/somebody elses,
    another players, each others, my/our/_ KINS, belong to my/_ opponent/opp,
    my little/big/younger/older boys/girls/brothers/sisters
  opp: >-
    my/your/our/_ opponent/opp/oppo, my/our/_ KIN, my little one, other/opposing/another player/person, other side,
    my/our AGE year old, guy/person/player across from/_ me/table,
    other guy/dude/lady, 2/3/two/three opponents/opps, my little/big/younger/older boy/girl/brother/sister,
    my KIN is AGE years/_ old/_
  he: he, she, hes, shes
  they: they, theyre, theyve
  him: him
  them: them, em
  her: her
  his: his, their
  both: >-
    both, both of us/them, each of us, we each/all/both, everyone, everybody, each/every player, all/both players,
    each other, all 3/4/three/four of/_ us/players/_, all of us, everyones, each person
  player: >-
    player, players, someone, somebody, anyone, anybody, person, people, caster, controller, owner, ppl, namedplayer
  active: active/turn/current player/players, player/person/one whose turn it is, whoevers turn it is, ap, active
  nonactive: non/not active player/players/_, nonactive/inactive player/_, nap
  multiplayer: >-
    multiplayer, free for all, pod, ffa, 3p, more than 2/two players/people,
    3/three player/players/people/way/person/man/handed pod/game/_, 3/three of us, game/group/table of 3/three,
    with 3/three players/people, we/were are/_ 3/three playing/_
  teammate: teammate, team mate
  itself: itself, himself, herself, themselves, themself, self
  hearsay: say, said, insist, claim, reckon, think, thought, argue, swear, told/tells me, heard, believe
  owners: its players/owners/controllers
  players: namedplayers
  sooner: soonerseat
  later: laterseat
  chosen_opponent: chosen opponent
  youngest: youngest/oldest/younger/older player/person
  forbidden: >-
    against rules, rule against, break/violate any/_ rule, forbidden, prohibited, disallowed, off limits, frowned upon,
    illegal to/for/if, cheating to/for/if, is/was that/this/it illegal/cheating, foul, rules violation, out of order
  alone: by myself/yourself, solitaire, single player
  can i: is it ok/okay/fine/alright/legal/allowed if i/we/you, can i at least
  can opp: is it ok/okay/fine/alright/legal/allowed if my KIN/opponent/opp
  forbidden i: break/against rules if i/we/you, is it cheating/illegal if i/we/you, i break rules if i
  multiplayer over_three: >-
    4/5/6/four/five/six player/players/people/way/person/man/handed pod/game/_, 4/5/four/five of us, 4p,
    game/group/table of 4/5/four/five, with 4/four players/people, we/were are/_ 4/four playing/_
  theirs: hers, theirs, of theirs/hers
  i last_left: i/im am/_ last/only one/player/person/man left/standing/remaining
  player my_turn: namedplayers own/_ turn
  on_banish trigger: banish trigger/triggers, death trigger/triggers
  can suffices: is that/this/it enough
  # How it is asked
  can: >-
    can, could, may, allow, allowed, legal, legally, ok, okay, fine, alright, all right, permit, entitle, able,
    possible, get to, valid, acceptable, right to, free to, is that/this/it thing, playable, eligible, kosher,
    within rules, legit, cool to, any way to, enough, is that/this/it enough to/for, doable, permissible, option to,
    is that/this/it option, within my/his/her/their rights, no/any issue/problem with
  can use: usable
  must: >-
    must, have/has/had/got/need to, hafta, gotta, need, require, force, mandatory, compulsory, oblige, obligated,
    supposed to, meant to, necessary, obligatory, not optional, isnt optional
  skip: >-
    skip, decline, refuse, optional, choose/decide/opt not to, choose/decide to not, opt out, pass on, ignore,
    not bother, forgo, just not, say no to/_, get out of, choose to skip
  can i skip: can/could/may i/we/you not
  cant: cant, cannot, can not, not allowed/able, isnt/arent allowed/able, unable, couldnt
  not: >-
    not, no, never, dont, doesnt, didnt, isnt, arent, wont, havent, hasnt, wasnt, werent, nothing, none, nobody,
    neither, no one, non, nor, wouldnt, no longer, hadnt, shouldnt, aint
  if: >-
    if, when, whenever, since, because, cause, cuz, bc, even though/if/when, although, as long as, while, whilst,
    now that, given that, so that, seeing as, provided, assuming
  without: without
  or: or, vs, versus, or otherwise, or else
  only: only
  howmany: how many/much, what/whats is/_ number of, what/whats is/_ amount of
  what: what, whats, what is, how big/small/large
  who: who, whos, whose, which player/players, which of us, whove
  which: which, which one
  wh: where, why, how
  min: >-
    minimum, min, smallest, fewest, least, at least, lowest, min/minimum/smallest/fewest/least/lowest number/amount of
  max: >-
    maximum, max, limit, cap, most, at most, biggest, largest, upper limit, too many,
    max/maximum/largest/biggest number/amount of
  unlimited: as many, any number/amount of/_, unlimited, as often, as much, however many
  more: more than, over, above, bigger/higher/greater than, past, overshoot, exceed, beyond, more
  less: less/fewer/smaller/lower than, below, fewer, less
  exactly: exactly, exact, on dot/nose, precisely
  several: several, multiple, more than one/1, bunch, lot, many, couple, few, loads, plenty
  again: >-
    again, twice, second/2nd/another time, 2/two/3/three/multiple/several times, more than once, repeatedly, 2x,
    all over again
  another: second, another, extra, additional, 2nd, one/1 more, excess, overkill
  once: once, one/1 time
  one: one, single, mono, solo
  all: all, whole, entire, everything, every, every last/single, full, fully, completely
  each: each, per
  same: same, identical, of one/1/same/single/any/each card, match, share
  different: different, separate, separately, individual, individually, one at time, one by one, differently, unrelated
  other: other, others, else
  "0": zero
  "2": two, pair of
  "3": three
  "4": four, playset
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve, dozen
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "19": nineteen
  "20": twenty
  "30": thirty
  "35": thirty five
  "40": forty
  "50": fifty
  "60": sixty
  "70": seventy
  total: total, altogether, in total, combined, sum
  equal: equal, equal to, reaches, hits its, meets
  either: either
  unless: unless
  amount: number of, amount of
  also: andanother
  false: false, no longer true/met, not true/met anymore/_
  outside: outside, outside of
  # When
  before: before, prior to, ahead of, first then, first and then, first before, b4
  after: after, afterwards, afterward, wait until/till/for after/_
  then: then
  first: first, come/happen first, 1st
  between: between, in between, jump/cut in, alternate, take turns
  midway: halfway/midway/partway through/_, in middle of resolving/resolution, partway/midway/halfway into
  together: at/_ very/exact/_ same time/moment, simultaneous, simultaneously
  at_once: at once
  now: >-
    immediately, instantly, right/straight away, straightaway, right now/then, on spot, right off bat, 
    right/_ this/that second/moment/instant, as soon as, then and there, there and then, right there, instant, auto,
    right when, immediate, off bat, out of gate, on arrival, straight off, from get go
  still: still, still active/on/there/apply
  already: already, earlier, previously
  anytime: >-
    at/_ any time/point/moment, anytime, whenever I want/like/please, whenever I feel like it,
    whenever I choose/wish/fancy
  turn: turn, round
  my_turn: my/your/our own/_ turn/go, main phase
  his_turn: his/her/their own/next/_ turn
  their_turn: >-
    my/your/_ opponents/opps next/_ turn, other players/persons turn, someone elses turn, off turn, out of turn,
    my/_ KINS next/_ turn, not my turn
  this_turn: >-
    this/that/same turn, this/that same/very turn, very turn, until end of turn, for rest of this/_ turn,
    later/late in/_ this/that/_ same/_ turn
  each_turn: each/every/per single/_ turn, in one/single/1 turn, per turn
  next_turn: >-
    my/your/our/_ next/later/following/future turn, later, between turns, turn to turn, one turn to next, rest of game,
    across/over FEW/multiple turns, forever, turn after I/_ is/are/was/_ played/_, FEW turns later
  last_turn: last/previous/earlier turn, FEW turns ago, turn before, last time/go/round
  first_turn: MY very/_ first/1st/opening turn of/_ game/_, turn 1/one, t1, MY very/_ first/1st go
  later_turn: MY second/third/fourth/2nd/3rd turn, turn 2/3/4/5/two/three, t2, t3
  his_turn turn_end: end of his/her/their turn
  turn_end: >-
    end of MY each/every/that/this/_ turn, MY turn can/_ end, eot, end/finish MY turn, turn is/_ over/done,
    end step/phase, pass, pass MY turn, end this/that turn, end of MY own turn, end/finish MY go, done with MY turn,
    end of MY go, my/your/his/her go is/_ over/done/end, hand over MY turn, pass it/_ over, ending phase,
    said I was/am/were done, say im done, MY turn finishes
  turn_start: >-
    start/beginning of MY each/every/next/_ turn, MY next/_ turn start/begin, upkeep, set/ready step/phase,
    beginning phase, MY turn starts, start/begin MY turn, start/beginning of new turn,
    MY turn CAME round/around again/_, start/beginning of MY next/_ go, top of MY turn, MY go start/begin,
    start of turn phase
  turn_start first_turn: start/beginning of MY very/_ first/1st turn
  turn_start later_turn: start/beginning of MY second/third/fourth turn
  game_start: >-
    at very start, start/beginning of game, start/begin game/with/on/at, starting, opening, game start/begin,
    start game with, to start, before game, setup, set up, start off/out with, setting up, before we start/begin,
    at outset
  next_game: >-
    next game, game 2/two/3/three, second/third game, rematch, g2, g3, following game, new game, another game, restart,
    start over/again
  last_game: game 1/one, last/previous/first game, g1
  series: best of 3/three/5/five, bo3
  starter: >-
    WENT first/1st, starting/first player, on play, player 1/one, player/person/one who/that WENT/start first/_,
    whoever WENT/start first/_, start first, otp
  i starter: i/im am/_ starting, i start, im/am first
  follower: >-
    WENT second/2nd, second player, on draw, player 2/two, player/person/one who/that WENT second, whoever WENT second,
    second in turn order, third/fourth/3rd/4th/last in turn/_ order, second/2nd in order, WENT third/fourth/last,
    i/im/am/is third/fourth/last, WENT 3rd/4th, non starting player, nonstarting player, im/am/is not first/starting,
    not going first, third/fourth/3rd/4th player, otd
  until: until, till, til, with/has duration, lasting, timed
  another turn: one last/final/more turn, final turn, get/getting/have/having last/final turn
  again each_turn: twice turn, again each turn
  midway challenge: in middle of challenge/fight/attack, mid challenge/fight/combat, during challenge/fight/combat
  two_games: two/2 game series/match/round
  between_games: between games, from game to game, after game is/_ end/over/done, after game
  challenge_declared: challenge is/was/_ declared, challenge declaration, declaring challenge
  phase: phase
  under_way: after/once game has/is/_ start/begin/begun/began/underway, after/once seeing/see MY first draw
  game_over: end game, game finish/stop, is it just/_ over, is that game, game is/_ end/over/finished
  upfront: up front, upfront, in advance, ahead of time, beforehand
  now i: moment/second/instant i
  now my: moment/second/instant my
  not_now: >-
    all but, used to have/be, going/about to be/get/have/gain, gonna be/get/have/gain, card/one im/is about/going to, formerly,
    almost, nearly, hardly
  # Things
  card plural: cards
  card: card
  character plural: characters, chars, guys, dudes, creatures
  character: character, char, guy, dude, creature, unit, body, glimmer, minion, quester, survivor
  vanilla: >-
    ordinary/normal/regular/vanilla/plain GUY, vanilla, no abilities/keywords, no/without rush, doesnt/dont have rush
  item: item
  location: location, castle, loc
  action: action, spell, event card, removal action/spell
  song: song
  plain_song: >-
    ordinary/normal/regular/plain song, song without sing together, non sing together song/_, no sing together,
    doesnt have/say sing together, without sing together
  plain_song cost: ordinary/normal/regular/plain 2/3/4/5/6/7/8 cost song
  ability: ability, power, keyword
  activated: activated/activate ability/power
  static: static/passive ability/effect/_, always on ability/effect
  effect: >-
    effect, card/something/text/that/which SAY, it say/let/tell/read, removal, effect SAY,
    card tell/tells/told/instructs/instruct, rider
  action effect: action/spell SAY
  song effect: song SAY
  item effect: item SAY, item removal
  ability effect: ability/power SAY
  character effect: character SAY
  location effect: location SAY
  trigger: trigger, triggered ability/effect, WENT off, fire, proc, set/sets IT/_ off, kick in, trigger/triggers fire
  bag: bag, unresolved, pending, waiting
  resolve: resolve, happen, finish, resolution, do/does its thing, occur, complete
  deck: >-
    deck, library, draw pile, decklist, list, deck list/check/building/construction, deckbuilding,
    deck check show/find/found/reveal
  hand: hand, hold, held, in hand
  inkwell: inkwell, ink well/pile/pool/zone/row/area, ink cards, ink card in MY inkwell, ink zone, inkwel, ink stack
  discard: discard, throw/thrown IT/some/any/_ away/out, discard down, thrown, throw, pitch, get rid of
  discards: >-
    discard pile/zone, graveyard, bin, in/into/from discard, trash, discarded cards, discard stack, used pile, yard, gy
  in_play: in play, on board/table/field, board, field, table, play area/zone, have/has out
  under: >-
    under, underneath, beneath, tuck under/underneath/beneath/_, base, bottom one/character/guy,
    little/small/smaller/old one/guy/character, old/original/previous card, covered character/card/one/guy,
    character/one/guy/card underneath/beneath
  top: top, topmost
  onto: onto, on top of/_
  bottom: bottom
  facedown: facedown, face down
  faceup: faceup, face up
  ink: ink, mana
  inking: >-
    inking, put/add/place/drop card/one/something/it/anything/_ in/into/to/down MY ink/inkwell well/pile/_,
    put/lay/place down ink, put MY ink down, put MY one for/_ turn/_ in/into MY inkwell, ink for turn,
    ink card/something, as my/your/his/her ink for/_ this/_ turn/_, ink action, take ink action, turn IT/_ into ink
  inked: inked
  uninkable: >-
    uninkable, non inkable, unink, without/no inkwell/ink symbol/icon, no/without gold/_ swirl/swirly, not/isnt inkable,
    doesnt/dont have inkwell/ink symbol/icon, doesnt/dont have swirl, noninkable, doesnt/dont have gold swirl,
    no gold border/ring, without gold border/ring, doesnt/dont have gold/swirly ring/border, without/no symbol/icon,
    doesnt/dont have symbol/icon
  inkable: >-
    inkable, inkwell/ink symbol/icon, swirl, swirly, gold/swirly ring/border/circle/frame, flourish,
    has/with symbol/icon
  drop: ink drop counter/token/_, inkdrop, droplet
  costing: drop, coster
  lore: lore, point, score, lore value/total, lore pips
  damage: damage, damage step, dmg, damage counter, wound, counters/counter that/which, damage counters
  damage marker: damage token/marker/dice
  damaged: damaged, hurt, injured, wounded
  undamaged: undamaged, unhurt, full health, healthy
  strength: strength, str, attack power/value/stat
  willpower: willpower, wp, health, toughness, hp, defense
  stats: statline
  buff: buff, bonus, pump, stronger, plusfigure, extra strength, strength boost/bonus/buff, harder
  debuff: debuff, weaker, minusfigure, minus one/two/three/1/2/3/_, shrink, weaken
  cost: cost, price, ink cost
  move_cost: move/movement/moving cost
  discount: discount, cost reduction/reducer, cheaper, pay 1/2/3/_ ink/_ less, cost 1/2/3/_ less, reduced cost
  reduce: >-
    reduce, lower, knock one/1/_ off, soak, absorb, subtract, cut down, reduction, push IT/_ down, bring IT/_ down,
    drain, take away, knock/knocked down to, cut damage, taken away, drop/drops/fall/falls to, push, pushed, shrank,
    shrunk, decrease, lessen, diminish, eat, eats up, swallow, cancel out, WENT down
  free: for free, free
  color: color, colour, ink color/colour/type, colored
  # call.py makes each "hue", or "same_hue" if the call has had it before.
  amber: amber, yellow
  amethyst: amethyst, purple
  emerald: emerald, green
  ruby: ruby, red
  sapphire: sapphire, blue
  steel: steel, grey, gray
  dual: dual ink/color/colour/_, two/2 ink/color/colour card
  copy: copy, duplicate, exact same card
  version: version, subtitle, subtitles, title
  name: name, named, names joined by ampersand/&
  size: size, amount
  constructed: constructed, core, infinity, core/infinity constructed
  sealed: sealed, prerelease, pre release
  draft: draft
  limited: limited
  pack_rush: pack rush
  banned: banned
  marker: >-
    dice, die/dice for/to/showing, one/single die, d6, d20, coin, bead, penny, button, token, marker, counter, candy,
    stone, pebble, object, sweets, chip, gem, bean, lego, paperclip, cube, marble
  notepad: >-
    paper, pen, pencil, notepad, app, tracker, phone, piece/scrap/sheet/bit of paper, post it, notebook, calculator
  english: english
  foreign: >-
    foreign, german, french, italian, japanese, chinese, spanish, language, translation, translated, non english,
    foreign language
  reminder: >-
    reminder text, italic, italics, bracket, parenthesis, parentheses,
    words/text/bit/stuff in brackets/parentheses/italics
  flavor: >-
    flavor/flavour text, flavor, flavour, flavor/flavour text at/on bottom, quote, story text/bit/quote,
    little/_ story text/bit/quote at/on bottom of/_ card/_, little/_ story at/on bottom of/_ card/_
  art: >-
    artwork, art, picture, foil, enchanted, promo, shiny, alt art, rarity, legendary, legendaries, rare, super rare,
    common, uncommon, non foil, nonfoil, holo, iconic, epic, reprint, alternate art/artwork, full art,
    different/another/other/older/newer set/printing
  text: text, wording, printing, printed, print, talk about, refer to, mention
  rulebook: >-
    rulebook, rule book, game/basic/general/normal rule, rule/rules sheet/leaflet/booklet, quick start rules/guide,
    instructions booklet
  errata: errata, erratum, errataed, updated, newest, latest, new/current wording/text
  oversized: oversized, oversize, jumbo
  loop: loop, infinite combo, repeatable, repetition, iteration, repeat, infinite loop, infinite free/_ move loop
  potato: potato
  classification: >-
    classification, floodborn, storyborn, dreamborn, villain, princess, hero, pirate, puppy, ally, red panda, tribe,
    subtype
  state_check: >-
    game state check, state check, gsc, state based action/_, game state is/get/gets/_ checked, check game state,
    state based
  replacement: replacement effect/_, IS replaced
  ability plural: abilities, powers
  trigger plural: triggers
  location plural: locations
  item plural: items
  drop plural: ink drops, drops
  source: source
  alternate: alternate/alt/alternative cost
  condition: condition, if clause/part, intervening if, if condition
  last_known: last known information/info/value/detail/_
  text_box: text box
  expensive: more expensive, pricier, higher cost
  cheap: cheaper GUY, lower cost, cheaper version/one/copy
  less cost song: cheaper song
  scenario: scenario card/deck, illumineers quest, different card/_ back, co op illumineers quest
  worth: worth
  physical: actual/real/physical/literal bag/zone/thing/place/pouch
  restriction: restriction
  another location: elsewhere
  zone: zone
  legend_rule: legend/legendary/uniqueness/unique rule, unique
  penalty: penalty, punishment, downside, drawback
  lifo: last in first out, first in last out, lifo, filo, reverse order, like stack, work like stack, newest first
  fifo: >-
    order that/_ they/things happen/trigger/occur/enter, order they are/were/got added/triggered/played,
    first in first out, fifo, order I played them, order card are/were played
  evenly: evenly, even split, half and half, 30 and/_ 30, 50 50, equal amount/number, equally, balanced
  life: life total/point/_, starting life, player health
  adjacent: next to me/him/her/them/you, adjacent, beside me, neighboring, neighbouring
  3 color: third/3rd color/colour/ink, tri/triple color/colour/ink, tricolor
  cleanup: cleanup, clean up
  trigger together: WENT off together, trigger together
  missing: missing
  ink 2: double ink
  stay trigger: hold/delay/postpone trigger
  undo ink: un ink
  draw empty deck: pick up MY very/_ last/final card
  stay song in_play: leave song on table
  priority: priority
  compensation: compensation, catch up mechanic, handicap
  look my ink: flip/turn MY ink over
  # States
  ready: >-
    ready, untap, unexert, upright, refresh, straighten, turn everything/all/IT/_ back/_ upright again/_,
    stand/standing upright/up, not/isnt exerted/tapped/sideways, stand IT back/_ up,
    hasnt/havent been turned/_ exerted/tapped/sideways, not been turned/_ sideways, isnt/not turned sideways,
    stand back up again/_, turned back, turn IT/_ back, turn back
  exerted: exert, tap, sideways, turn IT/_ sideways, turned
  exert_cost: >-
    cost include/is/_ exert/exerting, need/require exerting, need/require to exert/tap,
    exert/tap/turn/turning/sideways sideways/_ symbol/arrow/icon, cost has exert/tap symbol/icon,
    with/has exert/tap cost
  exert_cost activated: exert/tap ability/power
  no_exert_cost: >-
    no/without exert/tap/turning/sideways symbol/arrow/icon/cost, cost only/just ink, only/just cost 1/2/3/_ ink,
    ink only, doesnt/dont need/require/have/cost to/_ exert/tap/exerting/tapping symbol/icon/_, non exert/tap,
    no exert/tap needed/required/involved, it doesnt/dont exert/tap, costing/cost only/just 1/2/3/4 ink
  drying: drying, wet, summoning sick/sickness, not/isnt dry yet/_, ink is still/_ wet/drying, hasnt dried, wet ink
  fresh: >-
    i/we/_ only/_ just played/cast/dropped, i/we/_ only/_ just put/laid IT/_ down, just CAME down/in/out,
    just entered/arrived/landed, fresh, freshly/newly played, just CAME into play,
    i/we/_ played/dropped IT/_ earlier/_ this turn, i/we/_ put IT/_ down this turn, CAME down/in/out this turn,
    CAME into play this turn, entered play/_ this turn, played IT/_ moment/second ago,
    same/very/_ turn that/_ I/GUY is/was/are/get/_ play/drop/enter play/_, same/very/_ turn that/_ I put/lay IT down,
    same/very/_ turn that/_ I/GUY CAME down/in/out, same/very/_ turn that/_ I/GUY CAME into play, turn played,
    turn it is played, been out/there since this turn, only/_ been out this turn, played this/that same turn,
    same/very/_ turn that/_ I/GUY is/was/are/get/_ put/brought into/in play
  character fresh: >-
    played/dropped this/my/_ GUY this turn, played GUY moment ago, only/_ just put/laid my/this/_ GUY down
  item fresh: played this/my/_ item this turn, only/_ just put/laid my/this/_ item down
  location fresh: played this/my/_ location this turn, only/_ just put/laid my/this/_ location down
  dry: >-
    dry, dried, played/dropped IT/_ on/_ last/previous/earlier turn, played IT/_ FEW turns ago,
    CAME down/in/out last turn, been out/there/around for/_ FEW of/_ turns/ages/while,
    been out/there/around since last turn, out since last turn,
    been in/on play/table/board for/_ FEW of/_ turns/ages/while, been in/on play/table/board since last turn,
    not drying/wet, i/we played/dropped last turn, i/we played FEW turns ago, wait turn, wait MY/one/whole turn,
    been on/in table/board/play for whole/full round/turn, been out/there for whole/full round/turn
  negative: >-
    negative, below/under zero/0, less than zero/0, at/to minusfigure, to/at minus one/two/1/2/_,
    WENT/drop/fall to/into minus/minusfigure/negatives one/two/1/2/_, into negatives/minus
  empty: >-
    empty, no/0/zero more/_ card left/remaining, run/ran out of/_ card/_, out of card, nothing left, no deck,
    very/_ last/final card
  empty deck: >-
    no/0/zero more/_ card left/_ in MY deck, no deck left, deck hit/reach/is/at 0/zero, deck is at/on 0/zero,
    no card left/_ to draw, got/get to end/bottom of MY deck
  empty hand: no/0/zero more/_ card left/_ in MY hand
  deck_out: deck/decked/decking out, decked, mill out, decking
  left: >-
    player/person/one/_ on/to MY left, clockwise, round/around to left,
    player/person/one on/to active/that players left, guy/opponent/opp on/to MY left, on/to MY left
  remaining: left, remaining
  counterclockwise: >-
    counterclockwise, anticlockwise, counter/anti clockwise, player/person/one/_ to/on my/their/your right, to right,
    to/on my/their/your/his/her right, player/person/guy/one/opponent to/on my/their/your/his/her/_ right
  cant ready: cant ready/untap, doesnt/dont ready/untap, frozen, freeze, froze, locked down
  my exerted character: with exerted/tapped/sideways GUY
  my ready character: with ready/untapped/upright GUY
  my fresh character: with drying/wet/fresh GUY
  my character fresh: with GUY i/we only/_ just played, with GUY i/we played this turn
  # Keywords
  adventurous: adventurous
  alert: alert
  bodyguard: bodyguard, body guard, bg
  non_bodyguard: non/without bodyguard
  boost: boost
  challenger: challenger
  evasive: evasive, evasion, flying, flyer
  non_evasive: non/without/no/not/isnt evasive, nonevasive, doesnt/dont have evasive
  reckless: reckless
  resist: resist
  rush: rush, haste
  shift: shift, shift over
  temporary_shift: temporary/temp shift
  universal_shift: universal shift
  duo_shift: duo shift
  combo_shift: combo shift
  potato_shift: potato shift
  singer: singer
  sing_together: sing/sang/sung together, help/_ sing sing together song/_, help sing together
  support: support
  vanish: vanish
  ward: ward, hexproof, ward keeps
  temporary_shift classification: temporary red panda shift
  # Wordings of a card's text
  on_play: >-
    WHEN you/i play this character/card/_ bit/_, when played, etb, on play ability/effect,
    enter/enters play ability/effect, when you play ability/effect/trigger, when played trigger
  on_play trigger: on play trigger
  on_playing: whenever you/i play character/card/item/_
  on_song: whenever you play song, whenever i play song, whenever you/i play action
  on_sing: whenever THIS character/_ sing song/_, when this character/_ sing song/_
  on_quest: whenever THIS character/_ quest, when this character/_ quest, on quest
  on_challenge: >-
    whenever THIS character/_ is/_ challenge, when this character/_ is/_ challenge, on challenge/attack,
    when challenged
  on_banish: when/whenever this/_ character/_ is/_ banished, on banish/death
  on_damage: >-
    whenever THIS character/_ take damage, when this character/_ take damage,
    when/whenever damaged/hurt ability/trigger/effect
  on_draw: whenever you draw card/_, whenever i draw card/_, draw trigger
  board_wipe: >-
    board wipe/clear, wrath, sweeper, mass removal, aoe, banish everything, banish all/every/each opposing/_ character
  each_character plural: >-
    each/every/all of/_ my/their/your/his/her/opposing/_ characters/guys, each/every opposing/_ character
  chosen_player: chosen player
  each_opponent: each/every opponent, all opponents
  may: >-
    say/says/with you/_ may, may ability/effect/trigger, you may, word may, that/which say you/_ may, say you/_ may,
    mays, say i may, theres may, has may, it say you/_ may, card say you/_ may, optional ability/effect/trigger
  no_may: >-
    doesnt/dont say/have you/_ may, no/without you/word/_ may, does not say you/_ may, no may,
    mandatory/compulsory/forced ability/effect, effect/ability/it/trigger is/_ not/isnt optional
  up_to: up to
  if_you_do: if you do
  once_per_turn: once per/each/every turn, once during your/my turn
  for_each: for each
  while_here: while here
  during_turn: during your turn ability/effect
  on_other_banish: whenever one of your other characters is banished, whenever another character is banished
  after_challenge: after challenge ability/effect/trigger
  that_card: that song/card again/_ from
  on_challenge_character: whenever this character challenge another/_ character
  on_banish_in_challenge: when/whenever this/_ character/_ is/_ banished in challenge
  on_banishing: whenever this character banishes another/_ character in challenge
  on_dealing: >-
    whenever one of your actions deals damage, whenever this character deals damage,
    whenever your/my action deals damage
  # Doing
  look: >-
    look, look at/through/thru, see, peek, peek at, check, read, view, browse, go/flip/dig/rifle through/thru, inspect,
    glance, pick IT/_ up and look/read, flip/turn IT/_ over, rummage, rummage/leaf/thumb/sift/root/flick/skim through,
    examine, review, scan, peep, have/take/sneak quick/_ look/peek, double check, saw, seen, sneak look/peek, look over,
    leaf through, verify, lift, lift up, look back through/at, reading it, flip, flip over, grab look, have/take gander,
    eyeball, study, skim, page through, search through/thru
  count: count, count up
  count howmany: see/check/look at/_ how many/much
  know: know, ask, tell, told, find out, answer, disclose
  know howmany: say how many/much
  show: show, reveal, shown, prove, demonstrate
  secret: secret, hidden, hide, private, conceal, under table
  public: public, open/public/free information/info/knowledge
  forgot: forgot, forget, forgotten, cant/dont/cannot remember, remind, missed
  rearrange: >-
    rearrange, reorder, sort, organize, organise, change order, arrange, move around, reorganize, reorganise,
    reposition, put/place/lay/keep MY items/characters/cards/stuff and/_ characters/items/_ wherever/anywhere/however
  shuffle: shuffle, reshuffle
  cut: cut
  draw: >-
    draw, drew, drawn, draw step/phase, pick up card, take card from MY deck, take/get new card, draw replacements,
    draw new card/ones
  mulligan: >-
    mulligan, mull, redraw, alter MY starting/opening/_ hand/_, swap, exchange, redo MY starting/opening/_ hand,
    throw/toss back, alteration, send back, put/send back to bottom, mulligan/mull away, swap out,
    put/throw/toss/send/ship IT/some/any/_ card/_ back on/to/_ bottom/_ in/for/during/on mulligan/mull, ship back,
    take mulligan, take/do MY mulligan, replace MY/_ other/_ card, take/draw new ones/hand, get new hand,
    change MY starting/opening card/hand, change some of MY starting/opening card, change MY card at start,
    change MY card once at start, replace other/rest/others/some/them, finish MY mulligan/mulligans,
    swap/exchange/change/replace card/some at start, mulligan step/phase
  put: put, add, place, WENT to/into/in/on, end up, land, send, sends, sent
  play: >-
    play, cast, put IT/_ down, start to play, lay down, hard cast, hardcast, bring/brought IT/_ out/in,
    squeeze/sneak/slip/fit in playing/_, slam
  enter: enter play/_, CAME into play, arrive, CAME in/down/out
  replay: replay, recast, play IT again, CAME back in/_, get IT back
  use: use, activate, pop, crack, activation, set it going
  pay: pay, paid, spend, spent, afford, chip/kick in, top up, make up
  part: partial, partially, partly, part, half, short, owe, rest, credit, difference, remainder
  quest: quest, WENT on quest, WENT questing, send IT/_ questing, WENT/send IT/_ on/out quest/questing
  challenge: >-
    challenge, attack, swing at/into/_, fight, combat, battle, declare challenge/attack, go for/after, run/crash into,
    trade, start/begin challenge/attack, to start/begin challenge/attack, started fight/challenge, challange, chalenge,
    slam/ram/bash/smack into, pick fight with/_
  challenged: >-
    IS challenged/attacked, IS being/getting challenged/attacked, I challenged/attacked by,
    its/hes/shes/theyre being/_ challenged/attacked, challengeable, attackable
  nothing_to_challenge: >-
    nothing/nobody/noone on/_ other/_ side/_ to ATTACK, no one to ATTACK, no legal/valid/_ targets,
    nothing I can ATTACK, cant ATTACK anything/anyone
  attacker: attacker, challenging/attacking character/guy, one/character/guy who/that ATTACK, aggressor
  defender: defender, challenged/defending character/guy, defending, defend, on defense
  block: block, intercept, blocker, jump/step in and block
  gang: gang/team/double up, together, combine, pool, join forces, add up/together, mix, split, team up on
  sing: sing, sang, sung
  move: move, walk, walk over, travel, send over, move over, hop
  leave: >-
    leave, move IT/_ off/out/away, walk off/away, move MY GUY off/out/away, step off,
    walk/move/take/pull MY GUY/IT off/out of/_
  deal: deal, dealt, ping, inflict, strike
  hit: hit
  hit_back: >-
    hit/hurt/strike/fight/deal/damage/do/swing me/my/IT/us/its/their/his/any/_ character/guy/damage/dmg/_ back,
    retaliate, take/get any/_ damage/dmg back, take back damage, IS hit/hurt/damaged back, dealt back, counterattack,
    return damage, damage/dmg do/does I/my character/guy/_ take/get back, do/does I take back
  take: take, took, taken, taking, suffer, receive
  heal: heal, remove, recover, take off, regenerate, repair, get better
  banish: >-
    banish, die, kill, destroy, dead, knock IT/_ out/down, defeat, ko, blow/blown up, lethal, go poof, finish off, sac,
    sacrifice, nuke, banishment, knock IT/_ over, dying, dies, knock other one out, one shot/shots, oneshot, poof,
    wipe out, take out, took out, knock/take someone/somebody/anyone out, WENT down with/too, flatten, taken out,
    knocked out, trade off, get/gets wiped, blew IT/_ up, perish
  survive: survive, live, alive
  bounce: >-
    bounce, return, WENT/sent/send/get/put IT/_ back to/into/in, leave/left play, send/sent IT/_ home,
    CAME back to/into, WENT back, leave/left play/board/table, change zone/zones, move/go to another/different zone
  respond: >-
    respond, response, react, reaction, interrupt, instant speed, on stack, like instant, as instant, instants,
    counterspell, counter my/their/his/her/opponents/opps opponents/opps/_ song/action/spell/card
  stack: stack, cumulative
  choose: >-
    choose, chose, chosen, pick, decide, select, target, choice, aim, point at, choosable, targetable, point IT at,
    determine, decision
  order: order, sequence
  any_order: any/whatever/whichever order, any/whatever/whichever order I like/want/choose/please
  stay: >-
    stay, remain, persist, keep, kept, carry, carry/roll over, last, save, stick, stick/hang around, permanent,
    permanently, accumulate, build up, bank, hold/hang on/onto, retain, inherit, transfer, stockpile, continue,
    saved from, spill/trample over/_, hoard, pile up, linger, stash, stick with, last through, hold over, carry forward
  expire: >-
    WENT away, disappear, expire, wear/wore/fall/come/drop off, reset, clear IT/_ off/_, wipe IT/_ off/clean/_, gone,
    fade, evaporate, cease to exist, end, is over, worn off, run out at, lapse, WENT poof at, cleared, wear out,
    wears out
  unused: >-
    unused, unspent, leftover, left over, spare, dont/didnt spend/use, wasnt/isnt/not used/spent, never used/spent,
    floating, float, untouched
  counts_as: >-
    count/qualify as/for/like, count as having/being, consider, considered, same as, same thing as, treat/treated as,
    same kind of thing as, equivalent to, classed/classified as, type/form of, stand for, stand in for
  use_up: use up, count against/toward/towards
  change: change, become, raise, increase
  beat: >-
    beat, override, overrule, trump, supersede, take precedence/priority, go by, follow, official, win out/over, beaten
  win: win, won, winner, victory
  who win: who take it/game
  lose: lose, lost, loser, loss, game loss
  tie: tie, tied
  gain: gain, collect, earn, pay/pays out, payout, rack up, CAME in for me
  give: give, gave, given, grant, lend, confer
  reach: >-
    reach/hit/get/got/go/quest/am/im up/_ to/at/on/_ 20/twenty lore/point/_,
    put/take/bring me/him/her/them up/_ to/at 20/twenty lore/_, reached 20/twenty lore/point/_,
    get/gets me/him/her/them to 20/twenty lore/_
  concede: concede, concession, scoop, forfeit, surrender, give up, resign, quit
  undo: >-
    undo, undone, rewind, reverse, take it/that/_ back, refund, take MY card/one/ink back, get/take card back out,
    rewound, rolled/roll back
  illegal: illegal, illegally
  track: track, keep track, mark, represent, keep score, write, write down, note down
  run: run, include, contain, build, built, splash
  random: >-
    random, randomly, at random, flip coin, coin flip/toss, roll dice/die, dice/die roll, rock paper scissors,
    roll/rolled die/dice/d6/d20, high roll, toss/flip/flipped coin, roll off, roll for it, rolled die/dice/d6/d20
  instead: instead, instead of, rather than
  next: next, next player/person start/go/_, go/goes/come/comes/play/plays after me/us
  at: stand/sit/standing/sitting on/at/in/there, visit
  ink_back: get MY used/spent/_ ink back
  contradict: contradict, conflict/disagree with, conflict, disagree
  find: find, found
  fail: fail to, whiff
  directly: directly, direct, face
  search: search, tutor
  stop: >-
    stop, prevent, protect from/against/_, save/safe from, dodge, immune, shield, safe, negate, cancel,
    block it/that/them from, bar, barred, shut off/down, turn off, keep IT from, avoid, cancelled, canceled
  affect: >-
    affect, apply, work on/against/_, help, cover, benefit, have any/_ effect, function, work, come into effect,
    do/does anything for/in game/gameplay, do/does anything from, contribute, keep working/applying, from working
  let: let, make, made
  no_reason: >-
    for no reason, without reason, just because, voluntarily, for fun, on purpose, for no cost or effect, 
    for sake of it
  character bounce: return GUY
  challenge target: challenge/attack/fight it/him/them, swing at/into it/him/them
  hit target: hit it/him/them
  challenge my: challenge/attack/swing with my/_
  mill: mill
  mulligan all: >-
    send/put/ship back MY whole/entire starting/opening/_ hand, bottom all, bottom MY whole/entire hand,
    ship MY whole/entire hand, ship all
  damage expire: damage vanish
  drop expire: ink drop vanish
  move location: WENT to MY location
  stop damage: block damage
  who starter: who start/begin
  play target: play/cast it/him
  inking target: ink it
  play character: drop/dropping GUY
  look their hand: pick up my KINS hand and look/read through/at/_
  offer: offer, present
  eliminated: eliminated, out of game, leave/left game, drop out, knocked out of game
  put_back: put 1/2/3/4/5/6/7/one/two/three/four/five/six/seven/any/some card/_ back, put back
  trade: trade/swap/exchange/lend/borrow/share card, trade/swap hands, give/lend/loan me/him/her/them some/_ of/_ MY ink
  matter: matter, make difference, make any difference
  eliminated multiplayer: knocked out of multiplayer game, leave/left multiplayer game
  opp hearsay: opponent/opp objects
  his other character: his/their other guy/dude
  her other character: her other guy/dude
  my other character: my/your/our other guy/dude
  exerted my character: turn my/your GUY sideways
  exerted his character: turn his/their GUY sideways
  exerted character: turn GUY sideways
  ready my character: turn/stand my/your GUY back/_ upright/up
  banish character: knock/take GUY out
  banish their character: knock/take their/his/her GUY out
  game_over now: game over right there
  redirect: redirect, retarget, re aim, switch target, change target
  2 name: team card with two/2 names, team/duo/pair card, double name/named
  no_may on_play: mandatory etb
  on_play effect: etb say
  midway effect: in middle of effect/ability, mid effect/resolution
  midway action: in middle of action/song
  if part: if part/some/half of
  pronoun_you: word you/your
  less card: go/drop down card, one fewer/less card
  dry character: played/dropped this/my/_ GUY last turn
  effect ink: ramp
  opp reach: opps/opponents at/on 20/twenty lore/_
  i lose: am i dead/out, im dead, do i die
  same color: same ink as, same ink type/color/colour
  fizzle: fizzle, fizzle out, get lost, get cancelled/canceled/countered
  sentence: sentence, clause, line of text
  first part: first sentence/clause/line/bit
  another part: second sentence/clause/line/bit/half
  any_order effect: sentences on card in any/whatever/whichever order
  counts_as less cost: count as cheaper
  negative strength: minus strength
  can resolve my_turn: get to finish MY turn, can finish MY turn
  use all: use up all
  quest other character: quest with someone/somebody else
  challenge other character: challenge/attack with someone/somebody else
  youngest starter: youngest/oldest WENT first
  other all: everyone/everybody else
  heal all: WENT back to full health, back to full, heal up/_ fully
  get_around: get around/round/past, bypass, go around/round, circumvent, sidestep, dodges, ignores
  rearrange card: shuffle card in
  challenger buff: challenger boost
  exerted ink: tapped out
  who choose order: who orders
  action not song: non song action
  on_leave: >-
    leave/leaves play trigger/ability/effect, when this character leaves play, whenever this character leaves play
  lethal: lethal damage/dmg, fatal damage, deadly damage
  counts_as new_card: count/treat/treated/considered as/_ new card/object, become new card/object
  only choose: only legal/valid/possible/available target/choice/option
  resolve bag: bag is/be/_ empty/clear/emptied, empty/clear bag
  heal damage: take damage off, take damage counters/dice off
  howmany card draw: how many cards do/does/should I pick up
  draw 7: pick up seven/7 new/_ ones/cards
  i challenge directly: i go face
  challenge directly: go/hit/swing face
  stay damage: keeps damage/dmg, remember its/his/her/their/_ damage
  more sing_together: overkill/overpay/overshoot sing together
  # No wording has this one: it keeps a call from being read as if the speaker did it, or got it.
  other_party: by them/him/her, lore to my/your opponent/opp
  stop challenge: to avoid/dodge having to ATTACK, so I dont/doesnt have to ATTACK
  stop quest: to avoid/dodge having to quest, so I dont/doesnt have to quest
  mulligan game_start hand: swap/exchange/change/replace card from/in MY opening/starting hand
  automatic: automatically
  opp refuse_challenge: my/_ opponent/opp/KIN refuse/decline/reject challenge/attack/fight
  unshift: unshift, un shift, separate stack
  attach: attach, equip, equipment
  overpay: overpay, pay extra
  exile: exile, exiled, removed from game, exile zone
  turn_end their_turn: end of my/your/_ opponents/opps turn
  control: take/gain/get control of, steal
  pass_on: passed on to, spill onto, spread to
  bystander: bystander
  deck empty: deck has/with nothing in/left it/_
  eliminated i: knocked out player/players
  max howmany: rule about/on how many, restriction on how many
  can i play: can i do anything
  # An opinion may be told, but no verdict answers a question about one. Chatter is dropped.
  opinion: >-
    bad, good, idea, weird, odd, fair, terrible, awful, horrible, dreadful, worse, best, better, important, useless,
    garbage, rubbish, clever, sneaky, trouble, mind, worry, should, am I right/correct, cheat, wrong, smart, problem,
    mistake, unfair, silly, stupid, dumb, strange, bug, stuck, nasty, annoying, scary, lazy, embarrass, rude, sad, junk,
    obvious, helpful, wishful thinking, harsh, crazy, ridiculous, broken, lame, mean trick, suicide, trash hand, risky,
    pointless, waste, shame, dodgy, sketchy, suspicious, unlucky, awkward, tricky, sensible,
    dont/doesnt/didnt like/fancy/love, do/does/did not like/fancy, hate, is/still trash, dislike, unhappy, regret,
    rough, meh hand, awful hand, clunky, unplayable hand, rotten
  chatter: >-
    or not, or no, or what, or nah, yes or no, of course, no idea, not sure, right, just now, at all, for MY turn,
    mid/during game/turn/match, middle of game, in middle of, we/were/im are/_ playing, thank you,
    quick/rules/dumb/silly/stupid/noob question, like in magic/pokemon/mtg/hearthstone, kitchen table, league night,
    starter set/deck, first time, make sure, keeps, turn out, new set, as well, come in handy, ask to, happen to,
    catch up, by itself/himself/herself, on its/his/her own, in lore diamond, count on, care about, in general,
    if MY opponent/opp ask, thanks to, over to, hey/hi/hello judge, judge call/question, we disagree, pick IT/_ up,
    me and my KIN, my KIN and i/me, normal way, how does that/this/it work, whats deal with, would like to, like to,
    i mean, one of, at very, in order to, i/we just started playing/_, say so, just to check/confirm, just checking,
    first tournament/event, in real life, at end of day, no problem, on my/our side, my/your/our side of table/board,
    each time, every time, looks nice/nicer/cool, is/are it/that true, first ever, for first time,
    i/we think/thought/heard/assume/guess/know, back to nowhere, nowhere, change MY mind, as long as I like/want,
    all way, to get rid of IT, has/have word, ignore it/him/her and, in this game, for anything, by mistake/accident,
    enough strength to, start, begin, began, no restriction/restrictions, no team/teams, so far, like any other card,
    for rest, to make up for it, to catch up, no effect/card telling/tells/says/lets him/her/me/them/i to/can/so/_,
    for now, by time, quick one, for good, however I like/want/please, any way I like/want, cant agree/decide/find,
    like in/_ magic/pokemon/mtg/yugioh/hearthstone, or is that wishful thinking, to work/figure out, proper way,
    or anything, or something, or whatever, long story short, on/_ other hand, as usual, as normal, like normal,
    in rules, by rules, according to rules, to be clear/sure/safe, one more question/thing, another question,
    last question, follow up, true or false, sanity/rules check, settle this/bet/argument, help us/me out, please help,
    im/were/am/are new, first/_ time playing/player, learning to play, learn to play, how to play,
    teaching my KIN to/_ play/_, been playing for/_ FEW years/months/weeks, never played before, used to play,
    game night, set champs/championship, round 1/2/3/4/5 of swiss, top 4/8/16 cut/_, table 1/2/3/4/5/6/7/8/9/10/11/12,
    on rules, starter decks, booster pack/box, call/ask judge, even if I dont/doesnt want to, if I want/like/wish to/_,
    how I want/like, if I feel like it, to see if im/i am/_ gonna/going/about to/_ deck out, like in board game,
    dont have enough, lost instructions/rulebook/rules/manual, out loud, at that/this point/stage, chance to,
    to help him/her/me/them decide what to do/play, without effect/ability/help, dont want to mess/screw IT/_ up,
    mess up, won/lost die/dice/_ roll/flip/toss, we rolled, so i dont deck myself/out, seating, like coin,
    wished I hadnt, did few/some other things/stuff, as its still same turn, new card so, for some reason, you know,
    if that matters, if it matters, as far as i know, point of order, for record, to clarify, just wondering,
    same question, just cuz, at moment, at this table, in any way, for sure, either way, regardless of that,
    anyway round, right here, squeeze in, kind of thing, sort of, or is that not allowed, with no effect telling me to,
    make sense, in first place, take care of, no matter what, or am i wrong, or did i make that up, i take it,
    in theory, in principle, in practice, under rules, per rules, rules wise, out of interest/curiosity, in that case,
    in which case, or none, as turn action, as MY turn action, we/were are/_ only/_ on our first/second/third game,
    were only on our first/second/third game, real quick, right way up, i read online/somewhere, i saw online/video,
    couldnt/cant find it/answer/anything in leaflet/rulebook/rules/booklet, came up last night/week, its finals,
    in finals, theres lot riding on this, im way/_ behind/ahead/losing/winning,
    coming from magic/pokemon/mtg/yugioh/hearthstone, nothing good to play, nothing i want to ink/play, as traps/trap

# First names that stand for a player, and for no card.
names: >-
  aaron abby adam aisha alex amir amy ana andre anna ava bea ben beth bo bob cal cara carl carla carlos carol casey
  chloe chris claire cleo cora dan dana daniel dave david dee dev eli ella emily emma erin ethan eva finn fred grace
  greg hana hannah ian isla ivy jake jamie jen jess jo joe jon jordan josh kai kate katie kim lee lena leo liam lily
  lisa lucy marco marcus maria matt maya mia nina noah nora olivia omar owen pat paul priya rachel raj ravi riley rob
  ruth ryan sam sara sarah sofia sophie steve taylor tess theo tim tom uma zara zoe

# Words that say nothing about the game.
small words: >-
  about absolutely accident accidentally across actual actually adamant additionally adorable adult afaik afraid
  afternoon against ages ago agree ah aka alas allegedly alone along alongside aloud also alt always am among and angry
  announce announced announces annoy annoyed any anyhow anymore anything anyway anyways anywhere apiece apologies
  apology apparent apparently appear appreciate are argument around article as asking assume at attempt attempted
  attempts available aware away awesome awhile back background basic basically basics be beautiful bed bedtime beefy
  been beginner being belong belongs beloved beside besides bet bicker bickering big bigger birthday bit blimey book
  booklet bother bought box brand brandnew breakfast brick bricked brief briefly bright bring brings bro brought bruh
  btw bummer bus busy but buy by call came camping car cardboard careful case casual casually casuals cat catch caught
  certain championship champs chance chat cheap cheeky cheers christmas chunky clarification clarify class classic clean
  clearly clue colorful colourful come coming commonly complain complained concerning condition confirm confirmation
  confuse confusing content contents control controlled controls convinced cool corner correct correctly cos couch coz
  cry curiosity curious current currently cute damn dang darling day dear debate decent declare declared declaring
  definitely deliberately desperate despite diamond did diff dinner disagreement discord discuss disney dispute do does
  dog doing done doubt down during eager easily easy eat eg enjoy enormous entirely er erm especially essentially etc
  even evening event eventually ever everyday everywhere evidently example excited exciting exist exists expect
  expensive explain explanation explicit explicitly fact fairly family fan fancy far fast fat favorite favourite feel
  fellow figure film finally finals fit flat floor folks for formally fortunately forum frankly friday friendly from
  frustrate fun funny furthermore fyi game gameplay gateway gee general generally generous gentleman genuinely get gets
  giant gift gifted glad glass go goes going gold golden gonna goodness gorgeous gosh got gotten great greetings grumble
  grumpy guess guide had haha halfway handy hang happily happy hard has have having hear hearthstone heated hed hell
  hello here hey hi hiya hm hmm holiday home honest honestly hope hopefully hoping hour house household howdy however
  huge huh hurry hypothetical hypothetically idk ie iirc ik ill imagine imho imo in indeed info information inside
  instance instruction intend intends intention intentionally interesting into involve involved is it itll its join joke
  juicy just keen kind kinda kindly kit kitchen known label lady large largely larger late lately laugh laughed leaflet
  league learn legitimately lesson lgs lifelong like literally little ll lmao lmfao lmk locals lol lone long longtime
  lorcana love lovely luck luckily lucky lunch lying maam mad magic mainly man manual massive mat maybe mean meanwhile
  mechanic mechanically meh mere merely messy metal mid middle midway might mighty minute miss mister moan mode moment
  monday month moreover morning mostly movie mtg much naturally near nearby neat neatly nervous nevertheless new newbie
  newcomer newer newish ngl nice nicer night nonetheless noob normal normally notice noticed novice now number obv
  obviously of ofc off officially oh old older omg on online oof oops open opened openly opinion option options ordinary
  organiser organizer original out outright owned pals panic parent particular partway payment perfectly perhaps
  personally pesky physical physically piece pile plain plan planning plastic playmat please pls plus plz pokemon poor
  positive possibly potentially practice precious prefer presently presumably pretty pricey probably procedure proceed
  process promise proper properly propose proposes provide pull pulled purchase purchased purely purpose purposes
  puzzled question quick quickly quietly quite rainy rather reading real realise realize really reason recently reddit
  reference regarding regardless regional register registered regular relatively relevant remember request requested
  result resulting returning rn rofl rookie rule rulewise ruling sadly sat satisfy saturday scared scenario school seem
  seemingly semifinals seriously set settle settled shop side simple simply sir sit sitting situation sleeve sleeved
  slide slight slightly slowly small smaller smh smile sneak so sofa solid some somebodys somehow something sometimes
  soon sorry special specific specifically spot squabble staff stand standard standing started stated step stood store
  straight stranger stream strictly strong stuff stumped style submit submitted subsequently such suddenly suggest
  sunday super suppose supposed supposedly sure surely surprise swears sweet swiss switched swung ta taught tbf tbh
  teach teacher technical technically teenage tempted than thank thankfully thanks thanku that thatll thats
  theoretically there therefore theres these theyll thin thing things this tho those though through thru thursday thx
  tia tidy time tiny to today toddler tomorrow tonight too totally tough toward towards traditional train
  tried tries trip trove true truly trust trusty try trying tuesday tutorial ty typical typically ugh uh um unboxed
  unclear understand unfortunate unfortunately unsure untidy up upon upset useful usual usually utterly vacation value
  venue very veteran via video visible visibly w wait wanna want wanted was watch watched way weak wednesday wee week
  weekend weekly well went were whatever whether whoa whod wholly whom whoops will wish wishes with within wonder
  wondered wondering wooden word worried would wow written wtf ya yall yay yeah year yep yes yesterday yet yikes yo
  youll young youtube youve yugioh
