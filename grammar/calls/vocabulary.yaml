# What the words of a call can mean: kind, then meaning, then phrases with commas between them.
#
#   a/b   either word            ?a    a word that may be missing       ~   a less likely meaning
#   #     a number               ±#    a signed number                  #/# stats, such as 3/5
#   @     an owner, or nothing   _     a few words in between           +lore   the clause has this unit too
#
# Words that change nothing are in small_talk.yaml.
# The verbs are in verbs.yaml. Their words match in any inflection, unless they start with =. Other words match as written, or with * in any.
# A verb marked `subject` happens to its subject: "it dies", against "I kill it".

unit:
  stats: "#/#"
  cost: >-
    # cost, cost/costs/costing # ?ink, cost of #, # drop, ~# drops, ~# ink, # coster/costers/coste/costed, # ink cost, cost is #, ~cost,
    cost/costs/costing ?of # or less/more/lower/higher, # cost or less/more, # or less/more cost
  strength: >-
    ?# strength/str/power, strong, strength/str ?of/is #, # attack/atk, # printed strength/str,
    # strength/str or less/more/lower/higher, # or less/more/lower/higher strength/str, strength/str ?of # or less/more/lower/higher
  willpower: >-
    ?# willpower/wp/toughness/health/hp, willpower/wp ?of/is #, # printed willpower/wp, # will,
    # defense/defence/life/hitpoints/hearts, # hit points
  # Of its Willpower.
  left: >-
    # willpower/wp/health/hp/toughness left/remaining, down to # willpower/wp/health/hp, # damage/dmg away from dying,
    # ?damage/dmg/hit/hits/point/points ?away from death/dead/dying/lethal,
    # ?damage/dmg ?away from being banished/killed, # ?damage/dmg short of dying/death/lethal,
    # health/hp/willpower to go
  lore: >-
    ?# ?extra/bonus/more lore/point/points, lore ?value ?of/is #, lore value, score, lore total/pip, its # all, # ?little ?lore diamond/diamonds/pip/pips,
    # ?of ?the ?little diamond/diamonds ?thing/things/symbol/symbols
  # How far a player is from winning.
  short: >-
    need/needs ?just/only # ?more lore/point/points to win, # lore/point/points away/short from/of winning, # away from winning,
    # ?lore/point/points off winning, # ?lore/point/points from winning/victory, # lore/point/points to go,
    # ?lore/point/points shy/short of winning/victory, # lore/point/points shy/short of the win
  damage: >-
    ?# ?extra/more/bonus damage/dmg ?counter/counters/token/tokens/marker/markers, ?# ?more counter/counters,
    another damage/dmg/counter, # point/points of damage/dmg, # wound/wounds, # ?damage/dmg marker/markers,
    # hit/hits of damage/dmg, # damage/dmg marked, a damage die/dice ?showing/on/at #, a die/dice showing/on/at #,
    # on his/her/its ?damage die/dice
  ink: "?# ?regular/normal/real/extra/more ink, ?ready/spare/open ink ?ready/open/left/up/available/spare/floating, # ink card/cards"
  # What a player has, and so not what a card is paid with.
  spare: >-
    # ?ready/spare/open ink ready/open/left/up/available/spare/floating/remaining/unspent/unused/untapped, # ready/spare/open/unspent/unused/untapped/available ink,
    # ?ink ?card/cards in @ inkwell/ink/well,
    # ink ?cards still ready/open/up/available/spare/floating/remaining/unspent/unused/untapped,
    # ink to work/play with, # ink at @ disposal, # mana ?open/up/left/available, # ink to spend, # ink on/in hand,
    # ink at the ready, # ink to @ name, # ink in the bank/tank, # ink free, # usable/spendable ink
  drops: "?# ?spare/more/extra ink drop/drops, # drops, ~drop, a/one drop, the/that/my drop, drops, ~# drop"
  cards: >-
    # ?extra/more card/cards, extra card/cards, ~card, cards, a spare card, # spare card/cards
  under: "# ?card/cards ?tucked/boosted under/underneath/beneath, a card ?tucked under/underneath"
  hand: >-
    # ?card/cards ?left in @ hand, holding/holds/hold ?like/only/just # ?card/cards, # card hand, hand of #, hand size ?of/is #,
    clutching/gripping # card/cards
  deck: "# ?card/cards ?left in @ deck, # card deck"
  discard: "# card/cards in @ discard/bin/graveyard ?pile"
  bonus: >-
    ±# ?strength/str/willpower/wp/lore/power, ±# lore value, bonus, bonuses, buff, buffs, ~boost, pump, debuff, debuffs, extra/more/bonus strength/willpower, strength boost/bonus, penalty
  times: >-
    twice, times, # times, on/over # ?different/separate turns
  number: "#, # of them/those/these, # more/different/separate, another #"

empty:
  hand: >-
    empty hand/hands, hand ?is/was/being empty, hands empty, no ?other cards ?left in @ hand, no hand, nothing ?left/else in @ hand, hellbent, empty handed,
    ~no cards, last card in @ hand, only card in @ hand, as @ last card, nothing ?left/else to discard/pitch/toss, no card/cards to discard, zero cards in @ hand,
    topdecking, nothing ?left/else to throw away
  deck: >-
    empty deck, deck/decks ?is/was empty, no cards ?left in @ deck, no deck, out of cards, nothing ?left in @ deck, deck ?has ran/run out, drew/drawn @ ?very last card ?of/from/in @ deck, drew/drawn @ ?very last card ?of/from/in @ deck at the start of this/my turn,
    draws @ ?very last card of/from/in @ deck, deck ?has ?been emptied, deck was/got emptied
  discard: "empty discard, discard ?pile ?is empty, nothing in @ discard ?pile, no cards in @ discard ?pile"
  play: >-
    empty board/table/side, board/table/side ?is empty, no board, nothing ?else on @ board/table/side, nothing ?else in play, nothing ?else out,
    nothing on the other side, nothing ?there/left/else to challenge/attack/hit, nothing on the other side to challenge/attack/hit, nothing for him/her/it to challenge/attack/hit, nobody/noone to challenge/attack/hit/fight, no one to challenge/attack/hit/fight, board/table/side is clear/bare, no ?other ?legal/valid/eligible target/targets/choice/choices, nothing/nobody to target/choose/pick, clear board, ?the other side ?of ?the ?table/board is empty/clear/bare, nobody/noone ?else ?out, no one ?else, nothing else, is/are @ whole/entire board
  ink: >-
    no ?ready/spare/open ink, tapped out, out of ink, all ?of @ ink ?cards ?is/are ?already exerted/tapped/spent/used/gone, spent/used ?up all ?of @ ink, no ink left/up/open/available/ready/remaining,
    all ?of @ ink is down/sideways
  lore: "no lore/points"
  drops: "no ?ink drops/drop, spent/used @ last/only ?ink drop"
  location: empty, unoccupied, vacant, nobody ?is ?standing there/here/home, no one ?is ?standing there/here/home, nobody ?is at/on/in it, no one ?is at/on/in it
  # Nothing else has happened in it.
  turn: >-
    none ?was/were gained/added/played/put/banished this turn, got/gained/added none this turn, played/did/done nothing ?else ?this ?turn,
    havent/hasnt/didnt played/play/done/do anything ?else ?this ?turn, nothing ?else ?has ?been happened/played/banished this turn, do nothing else

# Between the players. Rewording has taken off any "than me".
comparison:
  more: >-
    has/have/got/holds/hold/holding/controls/control more cards/lore/points/ink/characters/guys/items/locations ?in ?hand/inkwell/play, has/have/holds/hold more,
    ahead on/in lore/points, in the lead
  fewer: >-
    has/have/got/holds/hold/holding/controls/control fewer/less cards/lore/points/ink/characters/guys/items/locations ?in ?hand/inkwell/play,
    has/have/holds/hold fewer/less, behind ?on/in ?lore/points, trailing
  level: >-
    has/have/hold the same number/amount of cards/lore/points/ink/characters/guys/items/locations ?in ?hand/inkwell/play, tied/level/even on/in lore/points/cards

state:
  exerted: >-
    exerted, tapped, stuck sideways, tired, ?turned/lying/laying ?there sideways, frozen, tilted, horizontal,
    lying/laying down/flat, ?turned/lying ?over on its side, tapped down, exhausted, rotated, tipped over,
    worn/tired out, side on, crooked, turned/lying/laying on his/her side, resting, having a rest/nap,
    lying on its side, landscape, spent for the turn, turned over sideways
  ready: >-
    ready, ready to go, untapped, ?standing upright, unexerted, ~standing, standing/stood/straight up, standing straight, vertical,
    ?the right way up/round, ?still facing forward/forwards/me, portrait
  drying: >-
    drying, wet, summoning sick/sickness, @ ink is ?still wet/drying, @ ink hasnt/isnt dried/dry, undried, summon sick,
    ?still drying off, @ ink not ?yet dry, @ ink hasnt/isnt ?yet dried/dry yet, sick, ?has/have yet to dry,
    ?has/have not yet dried, ?is yet to dry, ?still summoning, too new/fresh
  dry: >-
    dry, dried, @ ink is/has ?already dry/dried, been out ?a ?few ?turns, ?been ?out since last turn, already in play,
    been out/there/around for ages/a ?while, been in play for ages/a ?while, been out for a few turns, been out a while,
    ?been in play since ?the/a/my last/previous/earlier turn, ?been in play since the start of @ turn,
    ?been out/there/around/down/here ?for # turns/rounds ?now, ?been in play ?for # turns/rounds ?now,
    ?been on the/my/their table/board ?for # turns/rounds ?now,
    been on the/my/their table/board ?for ages/forever/awhile, been on the/my/their table/board ?for a while,
    been on the/my/their table/board ?for a few turns,
    been out/there/around/down/here/sitting ?there ?for ages/forever/awhile, been out/there/around/here all game,
    been in play all game, been on the/my/their table/board all game, been out/there/around/here ?for a long time,
    been out/there/around/here ?for several/many turns, ?been on the/my/their table/board since last turn,
    been there/around/here/down since last turn, ?been out/there/around/here since the start of the game, dried off/out,
    bone dry, ?been in play for several/many turns, ?been in play for a few turns, been out/there/around since turn #,
    ?been in play since turn #
  fresh: >-
    fresh, freshly played, newly played, ~new, brand new, recently played/arrived, just arrived
  damaged: >-
    damaged, hurt, injured, wounded, banged/beaten up, dinged, bruised, scratched, dented, battered, roughed up,
    chipped, bloodied, beat up, nearly/almost dead/banished, nearly/almost finished off, half dead,
    marked with damage, pinged up, softened up, scuffed, chipped up, worse for wear
  undamaged: >-
    undamaged, unhurt, uninjured, unharmed, unscathed, untouched, no ?prior damage/dmg ?counters,
    ?at full health/hp/willpower, healthy, hasnt/havent/never/not been hurt/damaged/touched/hit,
    hasnt/havent taken ?any damage/dmg, pristine, intact, in perfect health, without a scratch,
    not a scratch ?on ?him/her/it, damage free, fully healed/healthy, at full, at max ?health/hp/willpower, unmarked,
    unwounded, mint, good as new, free of damage, no damage/dmg yet, clean of damage
  away: outside, elsewhere, at no location
  inkable: >-
    inkable, inkables, ?the/an ink/inkwell symbol/swirl/icon, the swirl ?round/around ?its/the ?cost,
    ?the/a gold/golden/fancy/swirly/ornate/decorative border/ring/swirl/frame/edge ?round/around ?its/the ?cost,
    ?the/an/its swirly/fancy/gold/golden ink border/ring/frame/symbol
  uninkable: uninkable, uninkables, non inkable, noninkable, inkless, no ?ink/inkwell swirl ?round/around ?its/the ?cost, no ink/inkwell symbol/icon
  shifted: shifted
  boosted: boosted
  exerts: "?the/an exert/tap/exerting symbol/icon/arrow/cost, ?the/an exert/tap ability, ?the ?little turn/turning ?sideways symbol/arrow/icon"
  ink_only: >-
    no exert/tap/turning symbol/icon/arrow/cost, only cost/costs/needs ink, costs/needs only/just ink, costs ink only, ink only ability/cost, doesnt need/require exerting/tapping
  namesake: >-
    ?the same name, ?a matching name, the/their names match, matching, same named, identically named
  stranger: >-
    ?a ?completely/totally/entirely different name, another name, the/their names dont match,
    the/their names are different, differently named
  attacking: >-
    attacking, challenging, on offense/offence, on the offensive/attack
  defending: >-
    defending, ~challenged, on defense/defence, on the defensive, on the receiving end

keyword:
  Adventurous: adventurous
  Alert: alert
  Bodyguard: bodyguard, bodyguards, bg
  Boost: "~boost, boost #"
  Challenger: challenger ?#/±#, ±# challenger
  Evasive: evasive, evasives, evasion
  Reckless: reckless
  Resist: resist ?#/±#, ±# resist
  Rush: rush
  Shift: "~shift, shift #"
  Combo Shift: combo
  Duo Shift: duo
  Temporary Shift: temporary, temp, temporarily
  Universal Shift: universal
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
    character*, char, chars, guy*, dude*, body, bodies, creature*, unit*, someone, somebody, someone/somebody else, anyone, everyone, everybody, team, minion*, bystander*, newcomer, vanilla, fella, girl,
    anybody, fellow, gal, chap, bloke, lad, boy, critter*, beater*, quester*, glimmer*, friends, teammate*, token character, chump, vanillas, bird, pup, dog, cat, pig, lion, bear, horse, rabbit, monkey, fish, snake,
    fighter*, troop*, mook*, goon*, pal, pals, fellas, chaps, lads, gals, blocker*, weenie*, fatty, dork*,
    ?the shifted stack, ?a bigger/smaller/newer/older version, resident*, occupant*, visitor*, guest*,
    person on my/their board/side, shifter*, recipient, meat shield, beatstick, threat,
    threats, buddy, friend
  item: >-
    item*, artifact*, gadget, trinket*, gizmo*, equipment, doodad*
  location: >-
    location*, loc, locs, castle, ship, pub, tower, palace, spot
  action: >-
    action*, spell*, removal, ~effect, ~buff, action card, spot removal, removal spell/action/card
  wipe: >-
    board wipe/wipes/clear, sweeper, mass removal, ~wipe, effect/action/card/something that banishes everything/everyone, effect/action/card/something that banishes all ?characters
  song: >-
    song*, song card, tune, tunes, ditty
  card: card*, something/anything else, something, anything, thing*, stuff, everything
  one: one, ones
  everyone: whole/entire board/table/team/side, board, boards
  others: >-
    my/our/their/his/her/the others, the rest of my/our/their/his/her characters/guys/team/board, the rest of them
  attacker: attacker*, ~challenger, ~challengers
  defender: defender*
  singer: singer, singers
  top: "?the top card/cards, ?the top card/cards/one of/off/from @ deck"
  under: "card/cards/one/character/guy underneath/beneath/below, card/cards/one under, bottom one/card/character, the base ?character/card"

pronoun:
  it: it, ~its, ~that, ~this
  he: he, she, him, her, hes, shes
  they: they, them, theyre, both, both of them, those/these two, ~either, either one, either of them
  self: himself, herself, itself, themselves, themself
  me: mine, ours, yours
  opp: theirs, hers, ~his, ~opps
  one: one of them/those/these/which/whom

player:
  both: we both, were both, we are both, both players, both of us, we each, each player, ~both, each of us, were tied/level at/on, we are tied/level at/on
  me: i, me, im, ive, id, ill, myself, we, us, weve, you, player, the player, a player, active player, the active player, youre, ?the same player, ?the turn player, ?the caster
  holder: ?the/his/her/its controller/owner, his/her/its player
  opp: ?the/my/an opp/opponent/oppo, ?the other player/person, ~opponents, ~opps, the other side, ~the other guy, ?the/an opposing player

owner:
  me: >-
    that players, ?the/that ?active player's/caster's, my, our, your, friendly, allied,
    of mine/ours, belongs/belong/belonging to me/us, owned/controlled by me, under my control, on one side, on my side/board ?of ?the ?table, on our side, of my own, on that ?players/player's side
  opp: >-
    their, ?the/my/an opps/opponents, opposing, enemy, of theirs, on their/his/her/opps side/board ?of ?the ?table, on the other side ?of ?the ?table,
    the other players, ?the other/opposing player's, on the/my opponents side/board, belongs/belong/belonging to opp/them, owned/controlled by opp/them, under their/opps control, on the opposite/far/enemy/opposing side ?of ?the ?table, the other teams/sides, across ?the table,
    across from me, on the other team, on the other board
  # Of the same side as a card that has been spoken of.
  holder: >-
    his/her/its/same ?own players/player's, ?the/his/her/its controller's/owner's, his/her/its own sides, on the same side, on his/her/its side, beside/alongside him/her/it, next to him/her/it
  his: his, her, its, ~their

determiner:
  a: a, an, any, some, which, ~what
  the: >-
    the, that, this, those, these, the new, the second, the first, the top, the big, the little, the bigger/smaller/old/original/earlier,
    the stronger/weaker/cheaper/larger, the more expensive, the former/latter
  same: ?the/that/this ?very/exact same
  other: other, ~more, another, another of, a different, else, a new, ?the next, ?an additional, a further, a separate, one more, a second, ~second, ?a/the third/fourth/fifth
  own: own
  only: only, just, lone, sole, ~alone
  "no": "no, zero, none of, ?there arent/isnt/werent/wasnt any, there isnt a, not any, not a single"
  all: all, every, each, the entire
  several: >-
    several, multiple, a few, a bunch/lot/load/number of, lots/loads/tons/plenty of, a handful of

preposition:
  "on": on, onto, on top of, upon, ~over
  into: into, against, vs, versus, ~at
  at: at, in, inside, standing/stands/stood at/on/in, sitting/sits/sat at/on/in, visiting, aboard, stationed/located/parked/staying at/in, hanging out ?alone at/in
  to: >-
    to, toward, towards, in order to, so as to, with a view to
  with: >-
    with, w, using, via, thanks to, bearing, sporting, by means of, by way of, with the help/aid of, courtesy of,
    by virtue of, armed/equipped with
  by: by
  from: >-
    from, off, off of, out of, because of, due to, as a result of, on account of, owing to, on the back of
  for: for, during
  of: of
  under: under, underneath, beneath
  including: including, incl, counting
  except: except ?for, apart/aside from, other than, besides
  among: among them, being one of them, is one of them, included
  despite: >-
    despite, given, through, thru, past, even with, in spite of, notwithstanding

zone:
  hand: in/from @ hand, out of @ hand, ~holding, hand is/has/contains/holds
  discard: in/from @ discard ?pile, out of @ discard ?pile, in/from @ graveyard/bin/trash, from the pile, discard ?pile has/contains/holds
  deck: in/from @ deck, off ?the top ?of @ ?deck, among the ?top # ?cards, on top of @ deck
  play: >-
    in play, on ?the board/table/field, out, around, on the go, ?whole/entire board/side is/has, on the battlefield,
    nearby, close by, present, on the mat/playmat
  there: ?standing/sitting there, here, ?standing/sitting on/at it, visiting it, inside/in it

time:
  now: >-
    this turn, ?on ?the/this/that ?very same turn, right away/now, straight away, immediately, now, that turn, a moment/minute/second ago, moments/seconds/minutes ago, on the spot, at once,
    straightaway, in one/a ?single turn, ?in the same go, this ?very second/moment, instantly, earlier ?this ?turn, previously this turn, this go, rn, this round, mid turn, midturn,
    ?for the rest of the/this/that turn, right then, in the middle of the turn,
    this very turn, ?on that very turn, right off the bat, off the bat, there and then, then and there, straight off,
    this instant, without waiting ?a ?turn, ?for the remainder of the/this/that turn, ?the rest of the/this/that turn,
    ?on/during the current turn, just now, a sec ago, earlier in the/this turn,
    ?that/this/so late in the turn, ?all in one go, this same turn, within the ?same turn, within one/a ?single turn,
    throughout this turn, on arrival, upon arrival
  last_turn: >-
    ?on @ last/previous/prior turn/round/go, turn/turns ago, the turn before, # turns ago, on an earlier turn,
    a couple ?of turns ago, a few turns ago/back, a turn ago/back/earlier, # turns back/earlier,
    ages ago, on a previous/prior turn, ?from/on earlier/previous turns, ?on @ preceding turn
  next_turn: >-
    ?on/during/through/throughout/until/till @ ?own next/following turn/round/go, a later turn, the turn after,
    ?on/in a future turn, the round after, ?on/during @ very next turn, ?on/during @ upcoming/coming/subsequent turn,
    a turn later, one turn later, next time round/around, when @ turn comes ?back round/around
  turn: >-
    ?its/on/during/in/into/through/for my/our/your/their/his/her/opps ?own turn/go, all through @ turn, ?on/during the other players/player's turn, in the middle of @ turn, ?for the rest of my/their/his/her/opps turn
  start: >-
    ?at/on ?the start/beginning of @ ?next turn, start* @ ?next turn, @ turn starts/begins, each/every ?single turn,
    @ ready step, @ set step, ?at/in/during @ upkeep, ?at/in/during @ beginning phase, ?at the top of @ turn,
    ?at turn start, first thing on/in @ turn, at the ?very start of @ very next turn,
    at the very start/beginning of @ turn, @ untap step, ?at the start/beginning of a new turn
  end: >-
    ?at/on ?the end of @ turn, ?at eot, end step, ?at turn end, ?at/in/during @ end phase, at the very end of @ turn,
    ?at the close of @ turn
  challenge: >-
    in a/the challenge/fight/battle/combat, in combat, during a/the challenge, by a challenge, in challenges,
    mid challenge/fight/combat/attack/battle, in the middle of a/the challenge/fight/attack, during combat,
    during a/the fight/attack/battle
  again: again, ?a/the second time, another time, once more
  later: >-
    afterwards, later, afterward, after that, later on, eventually, after this, thereafter

# Of the game.
opening:
  first_turn: "?its/on/in my/our ?very first/opening turn ?of ?the ?game, ?its/on ?my turn one, ?on the ?very first turn of the game"
  went_first: "?im/i ?am on the play, i went/started first, im going first, ?im/i ?am/was the first/starting player"
  went_second: "?im/i ?am on the draw, i went/started second, im going second, ?im/i ?am/was the second player"

modal:
  can: >-
    can, could, may, might, allow/allows/permit/permits me/us/you/them ?to, tryna, lemme, allowed ?to, able to, possible to, entitled to, ok/okay/legal/fine/acceptable/valid to, all right to, alright to, permitted to,
    want/wants/wanted to, hoping/planning/hope/plan/plans/intend/intends/wishes/wish to, attempts/attempting/attempted to, within @ rights to, tries/trying/tried to, would like to, like to, enough to, free to, lets/let,
    ?is ?there any/a way to, ?is ?there any/a way i/he/she/they/we can, eligible to, good to go and, clear to,
    cleared to, permissible to, legit to, kosher to, legitimate to, in a position to, capable of,
    has/have/got the right to, has/have/got permission to, looking to, aiming to, asks/asked/asking to,
    proposes/proposing/proposed to, get away with, still time to, intending/wishing/wanting/meaning to, in danger of,
    at risk of, sufficient/adequate to, qualified/available/authorized/authorised to, an option to,
    have/has what it takes to, up to the job/task of, within/in @ power to, welcome to, at liberty to, permit/permits,
    enables me/us/you/them/him/her to, seek/seeks/sought/seeking to
  must: >-
    must, have/has/had to, forced ?to, required ?to, need/needs to, mandatory, compulsory, obliged to, gotta, ought to, require/requires me/them/you to, make/makes me/them, supposed to, obligated ?to, compelled to, obligatory, stuck having to, having to, force/forces me/them to,
    made to, meant to, needed to, ?has/have no choice but to, necessary to, a must to,
    essential to, under any/an obligation to, on the hook to/for, locked into, stuck with having to,
    force/forces/compel/compels/oblige/obliges me/us/you/him/her/them/opp to, expected to, bound to, stuck,
    necessary for me/him/her/them to, a requirement to, locked in to, automatically, automatic, a must, instructed to,
    non optional, unavoidable
  optional: >-
    optional, skip, decline, choose not to, opt out of, refuse to, get out of, avoid, say no to, pass on, turn down,
    forgo, forego, choose to not, ignore the effect/ability/trigger, declines/declined/declining ?to, decline to,
    skips/skipped/skipping, refuse/refuses/refused ?to, chooses/chose/choosing not to,
    decide/decides/decided/opt/opts/opted/elect/elects/elected not to, opts/opted out of, passes/passed on,
    turns/turned down, says/said no to, waive/waives/waived, forgoes, pass up, passes/passed up, do without, voluntary,
    a may, leave out, hold off on, refrain/abstain from, wave off, my choice,
    up to me

tag:
  legal: >-
    ?is ?that/this/it legal/allowed/ok/okay/fine/valid/alright/possible/permitted/eligible/acceptable/kosher/legit/doable/permissible, ?is ?that/this/it all right, is that something he/she/i/they/we can do,
    can he/she/i/they/we do that, does that work, is that a thing, ~any good,
    ?is ?that/this/it ?a legal/valid/legit/legitimate play/move, ?is ?that/this/it legitimate/lawful,
    ?is ?that/this/it above board, ?is ?that/this/it within the rules, does that fly, is that cool, all good, we good,
    can that be done, would that work, will that work, did we do/play that/it/this right,
    should/does/can that/this stand, may/can he/she/they/i/we proceed,
    is the choice/play/challenge/move legal/allowed/valid, ?is ?that/this/it ?a fair/legit/good target,
    does that count as legal, is that ok/okay/fine to do,
    is that/the designation/selection/target/targeting/pick legal/valid/allowed/ok
  right: >-
    right, correct, yeah, yes, amirite, is that/this/it true/right/correct, is he/she right, are they right, am i right, true, yep, isnt it, innit,
    yea, ye, yup, is that so, is that how it works, is that accurate, do i have that/this right,
    have i got that/this right, am i correct, is he/she/opp correct, is opp right,
    confirm

asks:
  how: >-
    up to what, ~how, how much/many/hard/big, most, ~total, what/whats ?is, ?for how much/many, ~what,
    what number/amount of, how far, by how much/many, how high/low, how large, what quantity of
  who: who, whose, whos, which ?one of us, which player, which one, ~which

helper:
  do: do, does, did, will, would, should, shall, gonna
  be: >-
    stay, stays, remain, remains, become, becomes, stick/sticks around, ~last, ~lasts, carrying, considered, is, are, am, was, were, be, been, being, thats, theres, there is/are/s, ~its, ~get/gets/got/getting,
    persist, persists
  have: >-
    have, has, had, having, got, ive got, control, controls, hold, ~holds, ~holding, owns, ~own, controlling, made me/them/opp/him/her/us, makes opp/him/her/us, tells me/them/us to,
    possess, possesses, possessing, carries, sports, boasts, inherited, inherits

"not":
  "not": >-
    not, dont, doesnt, didnt, isnt, arent, wasnt, werent, havent, hasnt, wont, never, non, without, lack/lacks/lacking, instead of, rather than, ignore, ignoring, bypass, bypassing, nobody, neither ?one ?of ?them, nor, no longer,
    dont/doesnt/didnt ?really want/wish/feel ?like ?to, ?would ?really rather not, ?would prefer not to, in lieu of,
    in place of, as opposed to, absent, sans, devoid of
  cant: >-
    cant, cannot, can not, unable to, barred/prohibited/forbidden/banned/disallowed/locked/kept/restricted from,
    forbidden/prohibited to, locked/shut out of, ?is ?it against the rules to/for,
    ?is ?it illegal/cheating/impossible to, is that/this/it illegal/cheating/forbidden/prohibited,
    is that/this/it against the rules, ?is ?it too late to, ?is ?it too soon/early to, incapable of,
    too little/small/weak/cheap/puny to, too low to, powerless to,
    ineligible to, in no position to, out of the question to
  stop: >-
    stop*, block*, prevent*, protect* ?from/against, save* from, safe from, immune to, dodge*, shield* from, negate*, cancel*,
    off limits to/for, unaffected by, escape/escapes, fail/fails against/on, whiff/whiffs against/on, avoids, in the clear from, out of reach of/for, exempt from, spared from/by, forbid*, prohibit*, thwart*,
    interfere* with, get* in the way of, stand* in the way of, guard* against/from, defend* against/from, nullify,
    nullifies, shut* down, rule/rules/ruled out,
    offer/offers/give/gives/provide/provides/grant/grants ?any/some protection from/against,
    a/any defence/defense/shield/safeguard against/from, any protection against/from, ward/wards off, fend* off,
    proof against, impervious/invulnerable to, sheltered/hidden/insulated from, hide/hides from, preclude*, hinder*,
    bar/bars, disallow/disallows, counteract*, get/gets in the way

ability:
  ability: >-
    ?ready/play/draw/healing/damage/special/activated/triggered/static ability/power, abilities, effect, effects, text,
    skill, passive, ~shield, bit, thing, aura, mode, modes, option, options,
    ?action/song/quest/challenge lockout/restriction/lockdown, action/song/quest/challenge lock/ban, perk, clause,
    rider, rules text, card text, wording, gimmick, superpower, ~lock, tax, payoff, drawback, downside, benefit, ban,
    restriction, protection, entrance, revenge, retaliation, parting gift/shot, death rattle, deathrattle, battlecry

joint:
  stop: ". , ?, !, ;"
  comma: "-, :, (, )"
  and: and, plus, &, along with, alongside, beside, next to, together with, as well as
  then: >-
    then, and then, so, so that, but, though, tho, although, whereas, even though/tho/if, as, once, where,
    despite the fact that, after which, whereupon, at which point, and after that, followed by,
    ?and subsequently, next up, right after that, straight after that, shortly after
  because: >-
    because, since, cause, seeing as/that, given that, considering ?that, being that, now that, on the grounds that,
    owing to the fact that, due to the fact that, cos, inasmuch as, for the reason that
  if: >-
    if, ?the moment, when, whenever, while, as long as, provided ?that, as soon as, assuming ?that,
    ?on ?the ?very ?same turn that, the ?very ?same turn, in the event that, supposing ?that, so long as,
    on condition that, every time ?that, any time ?that, anytime, in cases where, in a situation where,
    on the condition that, the instant/second ?that
  whether: >-
    ?i/we/opp want/wants/need/needs/wanted to know if/whether, ?id/wed like to know if/whether, ?im/were/i ?was/just wondering/wonder if/whether, ?im/were not sure if/whether,
    ?opp/player asks/asked/asking if/whether, can/could you tell me/us if/whether, do you know if/whether, any idea if/whether,
    ?please confirm/clarify if/whether, ?im/were curious/unsure if/whether,
    ?were arguing/debating about/over if/whether, ?the question is if/whether, ?does anyone/anybody know if/whether,
    ?im/were trying to work/figure/find out if/whether, ?we cant agree/decide/tell ?on if/whether,
    ?i need/needs a ruling on if/whether, am i right/correct in thinking/saying/assuming ?that,
    am i right/correct to think/say/assume ?that, is it true/right/correct that
  what_if: what if, and if, what about if, suppose
  what_about: what/how about, and when
  that: that, who, which, thats, whos, whose
  after: >-
    after, following, subsequent to, right/straight/immediately/directly after
  before: >-
    before, first before, ahead of, prior to, in advance of
  first: first
  or: or

# These change a question in ways that no reading follows, even where a card's text has them too.
beyond:
  beyond: >-
    among, others, tie, ties, tied, unless, until, till, respond, response, pod, unresolved, players, multiplayer, of us,
    each other, different, separate, both effects, free, hand, deck, discard pile, top, inkwell, turns, nothing, twice as, earlier one, im ?the ?only opp, i am ?the ?only opp, used to have/be, all but, in sum, bag, instead,
    too little/small/weak/cheap/big/large/expensive/pricey/tough/heavy, short/low on/of ink, an ink short,
    cant afford it/that, way around/past/round, a way around/past/round, anything to do with, my/their means,
    ?i/we forgot/forget/neglected to
  # These are small talk, except beside a number, a verb, damage or a challenge.
  bound: at least
  degree: completely, entirely, fully, totally
  whole: full, whole
  jointly: together, at the same time, team up to
