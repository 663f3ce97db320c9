# What the verbs of a call can mean. The notation is in vocabulary.yaml.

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
