# What the verbs of a call can mean. The notation is in vocabulary.yaml.

verb:
  play: >-
    afford, =enough ink for, play, cast, hard cast, hardcast, hard play, replay, drop, slam, put down, put _ down,
    put out, come down, come in, come out, come into play, enter, enter play, enter the board/field, arrive, open with,
    lay down, lay _ down, ~pay for, pay ink for, pay full price for, pay ink, pay full price, put _ on the table/board,
    cycle, ~run out, bring in, bring out, summon, deploy, recast, redeploy, slam down, throw down, plop down,
    plonk down, slap down, jam, hit the board/table/field, come on/onto the board/table/field,
    put _ onto the table/board, put on/onto the table/board, get _ on/onto the table/board, get _ into play,
    pay ?the full ink/cost for, pay ?the full price, pay full cost, cost to play/cast/hardcast, cost to hard cast/play,
    cost to put down/out, bring _ onto/to the table/board, bring _ into play, bring _ out, put _ in play,
    lead with, lead off with, follow up with, follow that/it with, open up with,
    windmill, whip out, bust out, break out, roll out, trot out, pull out _ from @ hand, chuck down, stick down,
    pop down, pop _ down, stick _ down, set down, set _ down, place down, place _ down, place _ on the table/board,
    get _ down, hit play, land in play, land on the table/board, make an entrance, ~announce, ~declare, curve into,
    top deck and play, topdeck and play, =just =got =here, =just =got out, ~burn, ~waste, put _ into action,
    =etbs with, =just =landed/lands, ~=landed, show up, turn up in play, join the board/table/party/fray,
    squeeze out, jam out, hard drop, land _ on the table/board
  played: >-
    get the/a/my/that free ?character/card/item/location/song/action/play/guy/one, play/drop/cast _ without paying,
    play/drop/cast for free, play/drop/cast/put/get _ for free, play/drop/cast _ free, put out/down _ for free,
    cheat in/out, cheat _ in/out, put _ in for free, put in _ for free, ~put in, ~play, put _ into play, put into play,
    ~bring back, ~bring _ back, free play/cast, freeplay, freeroll, sneak in/out, sneak _ in/out, put down/out for free,
    get _ out for free, bring _ in/out for free, bring in/out _ for free, come in/out/down for free, reanimate,
    cheat _ into play, cheat into play
  sing: >-
    exert/tap _ to pay for, turn _ sideways to pay for, add/put/combine/pool @ costs ?together to sing, sing,
    exert/tap to sing, exert/tap _ to sing, chip in ?on, sing along, help sing, ~help with, join in, ~join,
    sing together ?#, join ?in ?on a/the sing together ?#, chip in on a/the sing together ?#, team up ?on,
    team up to sing, belt out, belt, turn _ sideways to sing, turn sideways to sing, use _ to sing, do the singing,
    help to sing, take part in, pitch in ?on, join forces ?on, club together ?on, duet, perform,
    contribute, contribute to/toward/towards, contribute to/toward/towards ?a/the sing together ?#, participate in,
    be part of ?a/the sing together ?#, take part, lend @ voice ?to, help out with/on,
    help ?to pay for ?a/the sing together ?#, sing along with/to, =karaoke, croon, sing out, sing solo,
    cover the song, carry the song/tune, solo sing
  shift: >-
    pay the/his/her/its shift cost, shift on top,
    shift, put _ on top, put on top, go on top, ~go on, ~go onto, ~put _ onto, play _ on top, stack, shift cost,
    cost to shift, pay for ?the shift ?cost, pay for shifting, use ?the/his/her shift, play _ using/with ?his/her shift,
    temp/temporary shift, reshift, shift in, lay _ on top, place _ on top, drop _ on top, put _ over the top,
    shift over, stick/pop/slap/slam/throw/set _ on top,
    stick/pop/slap/slam/throw/place/lay/drop on top, pile _ on top, upgrade, evolve, level up,
    overlay
  quest: >-
    quest, quest for, go questing, go on a quest, send _ questing, exert/tap to quest, go quest, go for lore,
    go ?and get lore, go adventuring, go off questing, send _ on a quest, send _ off/out questing, send _ to quest,
    turn _ sideways to quest, turn sideways to quest, use _ to quest, exert/tap _ for lore, exert/tap for lore,
    turn _ sideways for lore, collect/gather lore with, go ?and collect lore, go ?and get some lore,
    go out questing, go out on a quest, go out for lore, head/set off/out on a quest, head/set off/out questing,
    do a/the/his/her quest, make/take a quest, declare a/the quest, quest out, quest away, go lore hunting,
    go ?and earn/fetch/gather lore, go on an adventure, go ?and collect/get/earn ?some points, go lore farming,
    go collect, go exploring, go on a mission, send _ for lore, send _ out for lore
  challenge: >-
    challenge, attack, swing, swing in, go after, go for, run into, go into, ram, fight, ~hit, crash, trade into, bash,
    start a/the challenge, declare a/the challenge/attack, battle, go challenge/attack/fight, suicide into, slam into,
    charge into/at, bonk, punch, tackle, pick a fight with, have a go at, take a swing at, go up against,
    make a/an/the challenge/attack, declare an attack, send _ into battle, duel, beat up, ~run, ~throw, ~send,
    bump into, chump attack, barge into, plough/plow into, swing out, go in on,
    start/begin/initiate/launch/pick/attempt/issue/announce/do a/an/the/that challenge/attack/fight/battle,
    declare a/the fight/battle, engage, initiate,
    start/begin/initiate/launch/pick/issue/announce/make/declare a/an/the/that challenge/attack/fight/battle with/against/on,
    assault, ambush, brawl with, square up to, square off against/with, lunge at, pounce on, smack, whack, wallop,
    thump, bang into, smack into, get into a fight with, go into battle with/against,
    do battle with, have a fight/battle ?with/against, bump/butt heads with, clash with,
    tangle with, spar with, go head to head with, strike at,
    take part in a/the challenge/fight/battle as the attacker/challenger, go on the attack/offensive, go to war with,
    mount an attack ?on/against, get a hit in on, take a shot/crack/run at, rush at/into, go toe to toe with, jump,
    punish, crack back ?at, lay into, tear into, take a swipe/pop/stab/whack at,
    pick a battle with, hit into, sic _ on, clash ?into
  challenge subject: defend
  move: >-
    move, walk, travel, ~send _ to, ~go to, hop, relocate, cost to move, pay for moving, pay for ?the/a move,
    move over/across, walk over/across, hop over/across, send _ over to, wander, step into/onto, put/place _ at, =visit,
    =visits, march, take _ over to, bring _ over to,
    head over to, journey to, trek to, stroll, shuttle, ferry, hop on/onto/aboard, climb aboard,
    bring _ over, park _ at, station _ at, switch locations, change locations
  ink: >-
    ink, ink for ?the/my turn, ~put _ in/into @ inkwell/ink, ~put in/into @ inkwell/ink,
    do my/your/their/our ?normal ink, ink up, put _ down as ink, put down as ink, play/use _ as ink, lay _ down as ink,
    take @ ?normal ink for ?the turn, do @ =inking, add _ to @ inkwell/ink, slide/slip/pop/drop/tuck/place/stick/dump/throw/toss _ in/into @ inkwell/ink,
    do an =inking, make @ ink drop for ?the turn, add ?an ink for ?the turn, take @ ink action, use @ ink action
  use: >-
    ~set off,
    use, activate, ~tap, ~exert, crack, pop, cash in, sac, sacrifice, ~pay, ~fire, ~turn _ sideways, ~aim, ~point,
    =usable, ~give up, ~get rid of, ~do, ~try, ~put, ~give, exert/tap _ to/for, exert/tap to/for,
    turn _ sideways to/for, cash _ in, reuse, reactivate, use up, use _ up, turn sideways to/for, cost to use/activate,
    exert/tap _ for lore, exert/tap for lore, turn _ sideways for lore, ~fire off,
    =activation, ~ring, trigger @ exert ability, invoke, operate, utilize, utilise, make use of, employ, wield, fire up,
    crank, ~throw, ~chuck, ~slap, ~lob, sack, sacc, sink ink into, pump ink into, pour ink into
  boost: boost, use boost, pay for ?the boost, reboost, use @ boost, activate @ boost, pay @ boost
  support: >-
    support, use support, give/lend/pass his/her/its support
  end_turn: >-
    pass, pass ?the turn, end @ turn, finish @ turn, @ =turn ?can end, end my go, ~finish, ~end, finish mine,
    pass it over/back, pass back/over, hand ?the turn over, hand over the turn, ship ?the turn, say go, finish @ go,
    wrap up @ turn, declare ?the end of @ turn, move/go to end of turn, call it a turn, =done with @ turn,
    =done for the turn, =finished with @ turn, pass @ turn, pass @ go,
    close out @ turn, conclude @ turn, wrap @ turn up, hand over to opp, pass to opp, pass ?the turn to opp, ship it,
    say =done, declare @ turn over, announce ?the end of @ turn, move/go/proceed to @ end step/phase, end things
  choose: >-
    point at,
    choose, pick, target, aim, point, select, ~hit, ~grab, take, ~rip, ~go after, ~go on, ~go for, ~shoot, =choice,
    ~get, ~pull, ~catch, ~snipe, ~nab, tutor, tutor up, search for, search up/out, dig for/up, decide on, ~decide,
    single out, opt for, settle on, pick on, pick out, nominate, fish out, retarget,
    =targetable, =choosable, =selectable, =pickable, =selection, designate, direct _ at, zero in on, plump for, =names,
    =naming
  banished: >-
    torch, roast, incinerate, smite, zap away, stomp, clobber, banish, kill, destroy, knocked out, knock out,
    knock _ out, take out, ~take _ out, wipe, wipe out, blow up, blow _ up, get rid of, finish off, finish _ off,
    ~break, nuke, ~remove, ~eat, flatten, ~sac, ~sacrifice, ko, ~clear, ~pop, defeat, beat, ~finish, =banishment,
    knock down, knock _ down, knock over, knock _ over, take down, take _ down, slay, murder, obliterate, annihilate,
    eliminate, vaporize, demolish, squash, crush, bust, kill off, kill _ off, pick off, pick _ off, wipe _ out,
    blow away, blow _ away, polish off, see off, =kod, =koed, run over, run _ over, yeet,
    finish the job ?on, one shot, oneshot, bump off, put _ out of its/his/her misery, wreck, trash, melt, fry,
    delete, dispatch, exterminate, sweep, sweep away, sweep _ away, clear out, clear _ out, clear off,
    clear away, get _ off the table/board, take _ off the table/board, knock _ off the table/board, remove _ from play,
    remove from play, remove from the board/table, squish, splat, scrap, dust, merk, knock/take _ out of play,
    knock _ out of the game, deal with, take care of, dispose of, do away with, get/score/secure the kill/ko/banish ?on,
    kill outright
  leaves_play subject: >-
    =gone, leave play, leave the table/board, ~leave, leave the field, exit play, go out of play,
    come off the table/board,
    leave the battlefield, go off the table/board, come out of play, come off the field, depart ?from play,
    =departure ?from ?play, =exit
  trade subject: >-
    trade, trade off, knock/take each other out, kill/banish/destroy/finish each other ?off, both die, =double ko,
    trade evenly, trade even, cancel each other out, go down together, die together
  wins_a_fight subject: win a/the/his/her/its/that challenge/fight/battle
  banished subject: >-
    die, =dead, go poof, ~fall, ~go down, =lethal, perish, bite the dust, bite it, get wiped, =toast, =a =goner,
    =done for, croak,
    poof, go bye bye, kick the bucket, keel over, faint, =kaput, =a dead man, buy the farm, get it in the neck,
    meet @ end, go to the grave, get knocked off, succumb ?to, =history
  survives subject: >-
    survive, live, make it, =alive, stay in play, stay on the table/board, ~stay, stick around, stay out, remain,
    ~stick, stay alive, pull through, live through, tank, keep standing, stay in the game, remain in play,
    remain on the table/board,
    withstand, endure, outlast, hang in there, walk away ?from,
    come out alive, make it out ?alive, make it through, get to stay, stay put, live to tell the tale, cope with,
    stand up to, hold up against/to, outlive, =spared, get away unharmed
  takes_damage: >-
    deal +damage, do +damage, put +damage, ping, ~hit, ~hit _ for, hurt, damage, zap, ~shoot, deal, ~land +damage,
    place +damage, burn, ~poke, ~do, give +damage, hit +damage, inflict, blast, wound, injure, harm, dish out +damage,
    add +damage, throw +damage, assign +damage,
    scratch, dent, ding, scorch, sting, splash, splash onto/on, apply +damage, cause +damage, ~add +number,
    tack on +damage, add on +damage, nail, zing, bite, nick, graze, pelt, bop, chip away at,
    snipe +damage, plink
  takes_damage subject: >-
    take +damage, take +number, take, take back +damage, take _ back +damage, get +damage, suffer, ~stick,
    get/go through, ~land, ~arrive, ~go on, come in with +damage, receive +damage, eat +damage, pick up +damage,
    end up with +damage, enter ?play with +damage, sustain, soak up +damage, arrive with +damage, show up with +damage,
    wear +damage, cop +damage, incur, accrue +damage
  deals_damage subject: >-
    hit for, hit back, hit back for, hit _ back, deal back, deal _ back, swing for, attack for, strike back,
    hurt _ back, ~hit, fight back, swing back, hit _ for, punch back, retaliate, counterattack, punch for, swing in for,
    swing back for, deal back +damage, do back +damage,
    strike for, smack for, bite back, hit in return, clap back, return fire, dish back +damage
  healed: >-
    heal, remove +damage, patch up, patch _ up, take off +damage, take _ off +damage, come off +damage, cure,
    clear +damage, repair, pull _ off +damage, heal up, heal _ up, mend, fix, fix up, fix _ up, restore,
    take away +damage, take _ away +damage, wipe +damage, get rid of +damage, lift +damage,
    bandage, nurse, make _ better, rub off +damage, erase +damage, shed +damage, strip +damage, knock off +damage,
    scrub +damage, top _ up +damage
  moved_damage: move +damage, ~move +number, transfer, pull +damage, shunt, send +damage, redirect +damage
  exerted: >-
    exert, tap, freeze, turn _ sideways, tap down, lock down, lock _ down, tap _ down, tip _ sideways, put _ sideways,
    flip _ sideways, re exert, retap,
    rotate, tilt, tire out, tire _ out, lay _ sideways, knock _ sideways, spin _ sideways, exhaust,
    turn _ on its/his/her side
  exerted subject: >-
    come/enter ?in ?play ?turned exerted/tapped/sideways, come down exerted/tapped/sideways,
    come into play exerted/tapped/sideways
  readied: >-
    ready, untap, stand up, stand back up, stand _ up, stand _ back up, unexert, refresh, ready up, straighten, reready,
    re ready, stand back upright, stand _ back upright, turn _ back upright, turn _ upright, straighten up,
    straighten _ up, wake up, wake _ up, unfreeze, thaw, ready _ up, ready back up, ready _ back up, get back up,
    reset _ upright, unturn, unexhaust, turn back upright, turn upright, turn _ back round/around, come/go back upright,
    pop back up, spring back up, stand upright again, stand _ upright, stand up again, get _ back up,
    put _ back upright, flip _ back upright, rotate back, rotate _ back, spin _ back
  to_hand: >-
    bounce, return, return _ to @ hand, ?go/come/put/send/get/return ?back to/into @ hand, get back, get _ back,
    come back, go back, bring back, bring _ back, take back, take _ back, send back, send _ back, end up in @ hand,
    recur, ~grab, ~take, ~keep, ~find, ~fetch, ~add +cards, put _ in/into @ hand, go back in @ hand,
    put/send/return/get/bring/bounce _ back to/in/into @ hand, send/bounce/get/add _ to/into @ hand, pick up,
    ~get +cards, bounce back, bounce _ back, pick _ back up, pick back up, scoop up, scoop _ up, retrieve, recover,
    rebuy, fetch back, fetch _ back, pull back, pull _ back, grab back, grab _ back, fish back, fish _ back,
    take _ into @ hand, take _ back to/into @ hand, add to @ hand, come back in @ hand, go in @ hand, return back,
    return _ back, pop/pull/move/pick/take/throw/knock _ back to/in/into @ hand,
    reclaim, regrow, recall, unsummon, rescue _ from @ discard ?pile, go home, send _ home, land in @ hand,
    wind up in @ hand, boomerang, deal with, take care of, dispose of
  to_inkwell: >-
    ramp, ~ink, put _ in/into @ inkwell/ink, go/put/send/get to/into @ inkwell/ink, to/into @ inkwell, into @ ink, to my/their/his/her ink, go/put in @ inkwell/ink,
    end up in @ inkwell/ink, turn _ into ink, become ink, turn into ink, end up as ink, send _ to/into @ inkwell/ink,
    add _ to @ inkwell/ink, add to @ inkwell/ink, land in @ inkwell/ink,
    slide/slip/pop/drop/tuck/place/stick/dump/throw/toss _ in/into @ inkwell/ink, deal with, take care of, dispose of
  to_deck: >-
    bottom, ?go/put/send on/to ?the bottom ?of @ ?deck, go/put on top of @ deck, shuffle _ in/into @ deck,
    shuffle in/into @ deck, ?go/put/send ?back to/into @ deck, put/send _ on/to ?the top/bottom of @ deck,
    send _ to the bottom, shuffle away, shuffle _ away, shuffle back, shuffle _ back, shuffle _ back in/into @ deck,
    shuffle back in/into @ deck, bottom deck, put _ on the bottom, put _ back on/in/into @ deck,
    put _ back on top of @ deck, end up in @ deck, end up on the bottom ?of @ ?deck, go back on top of @ deck,
    go back in @ deck,
    go ?back on/onto/under @ deck, put/send/tuck/slide/slip _ ?back under/onto @ deck,
    put/send/tuck/slide/slip under @ deck, return to ?the ?top/bottom ?of @ deck,
    return _ to ?the ?top/bottom ?of @ deck, go back on/to the bottom ?of @ ?deck, go back to the top of @ deck,
    deal with, take care of, dispose of
  to_discard: >-
    ?go/put/send/throw to/into @ discard ?pile, go/put/throw/land in @ discard ?pile, end up in @ discard ?pile, mill,
    ~discard, put/send _ in/into/to @ discard ?pile, go to/in/into @ graveyard/bin, end up in @ graveyard/bin,
    hit the discard/bin/graveyard ?pile, go/put/return/send back to/in/into @ discard ?pile, return to @ discard ?pile
  draws: >-
    draw, get +cards, ~pick up +cards, ~take +cards, cantrip, loot, redraw, topdeck, refill, take @ draw, net +cards,
    receive +cards, dig +cards, =owed +cards
  draws_for_turn: take @ normal draw ?for ?turn, take @ draw for ?the turn, draw _ for @ turn, draw for @ turn, draw step, ~draw, ~pick up +cards
  discards: >-
    discard, pitch, throw away/out, throw _ away/out, ~lose, toss, bin, dump, ~rip, ditch, discard down, lose @ hand,
    ~strip, chuck, chuck away/out, chuck _ away/out, toss away/out, toss _ away/out, dump @ hand,
    discard @ ?whole/entire hand, throw away @ ?whole/entire hand, ~get rid of, ~give up,
    bin off, throw _ in the bin, let go of +cards, part with, hand over +cards, jettison, shed +cards,
    get rid of +cards, send _ from @ hand to @ discard ?pile
  gains_lore: >-
    get/gain/score/earn/collect/make/give/keep/pay +lore, gain, score, earn, collect, ~get, =worth +lore, ~steal +lore,
    net +lore, bank +lore, pick up +lore, grab +lore, receive +lore, generate +lore, produce +lore, add +lore,
    go up +lore, rack up +lore,
    =lore =gain, accrue +lore, obtain +lore, acquire +lore, yield +lore, award +lore, provide +lore,
    bring in +lore, rake in +lore, pocket +lore, farm +lore, tick up +lore, nab +lore, snag +lore, gather +lore,
    claim +lore, tick +lore, pay out, pay out +lore, pay off +lore, reward +lore, cash in +lore, =owed +lore,
    =due +lore, advance +lore, climb +lore, reap +lore, harvest +lore
  loses_lore: >-
    lose/drain/steal/cost/take +lore, ~lose, drain, go down +lore, take away +lore, dock +lore, knock off +lore, siphon,
    =lore loss, =lore drain, forfeit +lore, give up +lore, deduct +lore, subtract +lore, bleed +lore,
    tick down +lore, shave off +lore
  gets_drops: >-
    get/gain/give/make/earn/create +drops, receive/collect/bank/generate/produce +drops, pick up +drops,
    hand out +drops, give out/away +drops
  pays: >-
    pay, cost, spend, ~take +ink, ~need +ink, ~charge, fork out/over, shell out, cough up, remove +drops, use +drops,
    use up +drops, burn +drops, ~owe, set _ back +ink, run _ +ink, stump up, pony up, lay out +ink, invest +ink,
    expend +ink, require +ink
  saves: >-
    =cheaper, =discount, =discounted, cost less, pay less, ~reduce, come off, =less, =off +ink, make _ =cheaper,
    =reduction, save +ink
  wins: >-
    win, take the game, get the win, =victorious, win the game/match, close out the game, close it out,
    clinch ?it, seal ?up the game/win, claim victory, claim the win
  loses: >-
    lose, lose the game, deck out, =decked, lose the match, mill out
  seen: >-
    see, look at, look through/thru, peek, peek at, reveal, show, flip, flip over, turn over, turn up, look, ~check,
    =sees, sneak a peek/look ?at, have/take a ?quick/little peek/look ?at, turn _ over, flip _ over,
    turn/flip _ face up, glance at, inspect, scry,
    view, examine, browse, leaf/rifle/flick/thumb/sift through, have/take a glance/gander ?at, get a look at, disclose,
    check out, look over, have/take a look through/in/inside/under, peek under/into/in, look in/into/inside,
    expose, search @ deck, search through @ deck, go/dig through @ deck
  triggers: >-
    trigger, proc, go off, set off, set _ off, fire, ~activate, kick in, fire off, =etb, ~see, ~count for, retrigger,
    pop off, trip,
    =triggerable, go live, come into effect, react, react to, =etbs, spring into action, ~count toward/towards,
    =notices
  resolves: resolve, ~happen, go first, ~go
  applies: >-
    apply, work, ~=count, ~=counts, help, matter, do anything, happen, turn on, ~get, function, take effect, ~stack,
    ~do, =active, ~keep, enable, do its/his/her thing, reduce +damage, ~reduce, knock _ off, stop, block, prevent,
    protect, ~save, absorb, soak,
    cut +damage, lessen +damage, soften +damage, blunt +damage, mitigate, shave +damage, cushion, cut down +damage,
    come into it, factor in, make a/any difference, have an/any effect, =relevant, =applicable, =in effect, =in force,
    =online, =switched on, switch on, stay active, keep working, carry on working, continue working, hold good,
    come online, ~persist, succeed, =successful, do its/his/her job, do any good, =any use/help, =of any use/help,
    =useful, =effective, have any bearing, play a part/role, =a factor, =in operation,
    carry any weight, hold true, =operative, =enabled, diminish, diminish +damage, factor into, count against,
    =factored in/into, figure in/into, weigh in
  affected: >-
    affect, hit, ~catch, touch, land on, get through/around/past, go through, ~cover, do anything to, work on/against,
    apply to, ~include, ~get, reach, ~hurt,
    impact, bother, sweep up, have an/any effect on, do something to, extend to, ~lock, lock down,
    make a/any difference to, do anything about/against, benefit from
  modified: >-
    take/bring/knock/drop/get _ down to, take/bring/get _ up to,
    buff, pump, ~boost, give +bonus, debuff, shrink, weaken, lower, reduce, ~support,
    lower/reduce/raise/increase +strength, take +strength, take _ off +strength, put +strength, put +bonus, ~give +lore,
    give +strength, give +willpower, ~give, make _ =stronger/bigger/tougher, make _ =weaker/smaller, strengthen,
    beef up, beef _ up, power up, power _ up, pump up, pump _ up, buff up, buff _ up, nerf, push down, push _ down,
    bump up, bump _ up,
    enhance, empower, toughen, toughen up, toughen _ up, decrease, sap, soften up, soften _ up, cut +strength,
    shave +strength, subtract +strength, add +bonus, add +strength, add +willpower, grant +bonus, grant +strength,
    bolster
  modified subject: >-
    get/gain/keep/have/receive +bonus, ~get/gain/keep +lore, get/gain/keep/lose +strength, get/gain/keep +willpower,
    =weaker, =stronger, ~stay/stick/last/carry +bonus, carry over, ~last, ~stay, ~stick, ~keep, pick up +bonus,
    pick up +strength, retain +bonus, ~persist, rise to +bonus, go up to +bonus, benefit from +bonus
  wears_off subject: >-
    wear off, go away, expire, fall off, disappear, reset, ~end, drop off, lapse, fade, =worn off, =wore off, time out,
    run its course, cease, stop working, stop applying, get lost, revert, evaporate,
    go back to normal, run out +bonus, go dead, stop counting
  counts_as: >-
    give/grant/lend/make +keyword, hand out +keyword, pass on +keyword, share +keyword, confer +keyword,
    bestow +keyword, provide +keyword, hand _ to +keyword
  counts_as subject: >-
    get/gain/keep/become +keyword, count as, =count, =counts, ~keep, =treated as, =considered, =regarded as, qualify as,
    pass as/for, act as, serve as, double as, retain +keyword, pick up +keyword, receive +keyword, acquire +keyword,
    inherit +keyword
  loses_a_fight subject: lose a/the/his/her/its/that challenge/fight/battle
  suffers subject: eat
