# How players talk. Endings (-s, -ed, -ing) are understood, and the longest entry wins.
# A lone word that is listed with an ending counts only in that form.

# Words that say nothing about the topic.
filler: >-
  a an the i im ive id ill me my mine myself we us our you your youre yours u ur he him his she her hers it its they them
  their theirs theyre there theres this that thats these those is are r am was were be been being do does did doing done
  have has had having can could would will shall should might of to in on at by for from with about as into onto and or
  but so if then than when what whats which who whos whose why how hows where wheres whether while please pls plz hey hi
  hello thanks thx ok okay just really actually exactly even also some someone somebody something anyone anybody any thing
  stuff guy one get gets got gotten getting go goes went going happen happens happened work works mean means meaning
  question quick wondering wonder tell explain know want wants wanna gonna like kind sort way able allowed allow
  supposed lol um yes yeah right true still ever very too here now such actual things anything though tho up out off make makes made
  let lets lorcana disney tcg e g ie etc s t w please says say said saying rule rules ruling need needs use uses used using
  not no dont doesnt didnt isnt arent wasnt havent hasnt wont permitted possible think thought told heard because bc cuz
  wat wut wht whos hows im dunno idk basically technically literally simply somehow maybe perhaps well oh uh hmm sorry
  curious clarify confirm confused sure correct fine alright cool okay anymore else guys bro y n ppl
  anyway whatever somewhere lot bit pretty quite been anyones someones

# Phrases that mean more than their words, and count as one word.
phrases: >-
  if you do, up to, for each, how many, how long, for free, same time, at once, sing together, pack rush, ink drop,
  game state check, lore guide, lead lore guide, tournament organizer, game loss, match loss, deck list, deck check,
  go first, intentional draw, out of order, top cut, best of three, set championship, no longer, in play, full name,
  time is called, ready step, set step, draw step, main phase, start of turn, end of turn, reminder text, flavor text,
  look at, ink type, golden rule, comprehensive rules, leave play, enter play, when you play, stack up, opposing turn,
  in response, set up, take back, slow play, use up, wear off, how often,
  while here, this turn, each other

# The rule book's word, then the players' words for it.
synonyms:
  # Challenges and damage
  challenge: attack, swing, swing at, swing into, fight, fought, combat, battle, atk, trade into, crash into, run into, chall, hit into, run at, go after, duel
  challenging character: attacker, attacking character
  challenge defend: defend, defender, defense, defence, blocker, being challenged, is challenged, when challenged, gets challenged, being attacked, is attacked, gets attacked, when attacked, get hit back, challenged character
  banish: kill, die, dying, dead, death, destroy, ko, kod, knock out, knocked out, slay, lethal, sacrifice, sac, defeat, faint, nuke, gets rid of, get rid of, take out, taken out, finish off, wiped out
  banish all: board wipe, boardwipe, sweeper, wrath, wipe, board clear, mass removal, sweep, clear the board
  all: everything, everyone, everybody, every, aoe, area of effect, mass, global, whole board
  damage: dmg, wound, hurt, injured, ping, burn, damages, harm
  remove damage: heal, cure, regenerate, recover, repair, healed
  strength: attack power, attack value, attack stat, power, str, attack points, sun symbol, sunburst
  willpower: toughness, health, hp, hit points, will power, defense stat, wp, shield symbol, shield icon, in the shield
  deal: dealt, inflict
  resist: armor, armour, damage reduction, resistance
  # States
  exert: tap, exhaust, sideways, turn sideways, rotate sideways, kneel, rested
  ready: untap, unexert, un exert, un tap, upright, straighten, stand up, refresh, unexhaust, standing, standing up, unrested
  ready step: untap step, untap phase, ready phase
  set step: upkeep, set phase
  draw step: draw phase
  drying: summoning sickness, summoning sick, summon sick, wet, wet ink, ink is wet, fresh ink, undried, not dry, ink dry, ink to dry, ink is dry, dried, just played, freshly played, newly played, just came in, just came down, just entered, just landed, just came into play, fresh, new character, brand new
  drying end: stop drying, stop being wet, finish drying, done drying
  same turn: turn it is played, turn its played, turn i play, turn you play it, turn i played, turn it was played, turn it comes, turn it enters, turn it came, turn they are played, turn theyre played, turn they come, turn it lands
  immediately: right away, straight away, instantly, right after, asap, right then, on the spot
  facedown: face down, upside down
  faceup: face up
  under: underneath, beneath, below it, tucked, tuck, buried, card below, cards below, bottom card of the stack
  # Ink and costs
  ink: mana, land, resource, energy
  inkwell: ink well, mana pool, ink pile, ink zone, ink row, resource row
  inkwell symbol: inkable, uninkable, un inkable, non inkable, noninkable, inkless, swirl, flourish, ink symbol, gold ring, gold border
  put inkwell effect: ramp
  ink drop: inkdrop, drop counter, drop token, treasure token, ink token, droplet
  ink type: color, colour, ink color, ink colour, faction
  dual ink type: dual ink, dual color, dual colour, multicolor, multicolour, two color card, dual inked
  cost: cmc, mana value, mana cost, casting cost
  pay less: discount, cost reduction, cost reducer, cheaper, reduced cost, reduce the cost, reduces the cost, cost less, reducing the cost
  pay: paid, spend, spent, afford, payment
  alternate: alternative, alt
  for free: free, without paying, cheat out, cheat in, cheated into play, no cost
  # Cards
  character: creature, minion, unit, dude, char, glimmer, monster, toon, body, 1 drop, 2 drop, 3 drop, 4 drop, 5 drop, 6 drop, 7 drop, one drop, two drop, three drop
  action: spell, sorcery
  item: artifact, equipment
  location: loc, landmark
  sing: sang, sung
  classification: tribe, tribal, subtype, creature type, trait, typal
  version: subtitle, sub title, subname, epithet
  copy: playset, play set, duplicate, dupe
  reminder text: italic, italics, italic text, parentheses, parenthesis, brackets, reminder on, text in italics, explanation text, helper text
  flavor text: flavour text, flavor, flavour
  revised: errata, erratum, erratad, oracle, updated, update, reworded, misprint, outdated
  language: japanese, german, french, italian, chinese, spanish, foreign, translation, translated, non english
  counter: token, marker
  dice: d6, d20, spindown, die roll, the die, one die
  # Zones
  discard: graveyard, grave, gy, yard, bin, trash pile, discard pile, pitch, banish pile, banished pile, toss, throw away, dump
  deck: library, draw pile
  deck empty: deck out, decked, decking, mill, milled out, out of cards, deckout, no cards left in my deck, no cards in deck, no deck, no cards left to draw, nothing left to draw, empty library, deck is gone, deck runs out, deck ran out, no more cards, zero cards in deck
  in play: battlefield, board, field, on the table, play area, out at once, out at the same time, on board, on my side
  hand: hold, grip
  return hand: bounce, unsummon, back to hand, back to my hand, back to their hand, back in hand, pick up, picked up
  bag: trigger stack, queue, chain
  search: tutor, fetch, dig
  look at: look, peek, peak at, see, saw, seen, view, glance, look through, go through, browse, inspect, glimpse, check my, check their, check what, double check, read through, flip through, rifle through
  reveal: show, shown
  shuffle: reshuffle, randomize, randomise, riffle, mash
  # Playing and abilities
  play: cast, summon, hardcast, hard cast, deploy, replay, put down, lay down, put it down, bring out, put into play
  when you play: etb, enter the battlefield, on play, battlecry, enters play ability, enter play trigger, comes into play ability, when played, come into play effect
  enter play: come in, came in, come into play, came into play, enter, arrive in play, come down, came down
  leave play: left play, leaves the board, leaves the field, left the board, leave the battlefield, ltb, removed from play
  banish trigger: death trigger, deathrattle, dies trigger, on death
  trigger: retrigger, proc, fire, go off, goes off, went off, set off
  static: passive, aura, anthem, always on, ongoing, lord effect
  activate: activation
  ability: power text, skill
  choose: target, chosen, chose, pick, select, choice, targetable, single out
  resolve: resolution
  nothing resolve: fizzle, whiff
  modifier: buff, debuff, pump, nerf, shrink, stat boost, stat change, bonus
  in response: respond, response, react, reaction, interrupt, instant, instant speed, counterspell, priority, flash, hand trap, trap card, quick effect
  loop: infinite, infinitely, endless, go infinite, forever, unbounded
  replacement: replace
  game state check: gsc, state based action, state based, sba, state check
  stack up: add up, add together, cumulative, additive, combine, accumulate
  must: have to, has to, had to, forced, force, mandatory, required, obligated, obliged, compulsory, gotta, need to
  optional: decline, choose not, opt out, voluntary, skip it, refuse to use, opt not, turn down
  cant: cannot, can not, unable, prohibit, forbid, forbidden, impossible, couldnt
  prevent: stop, block, protect, protection, immune, save, safe
  wear off: wore off, expire, fall off, drop off, run its course, go away, goes away, went away
  stay: remain, persist, stick around, carry over, keep, kept, retain, inherit, permanent, carry, stick, linger, sticks around, hang around
  use up: consume, waste, wasted
  until: til, till
  same time: simultaneous, simultaneously, at once, same moment
  # Keywords
  evasive: flying, flyer, flier, evasion, evade
  alert: reach keyword
  ward: hexproof, shroud, untargetable
  rush: haste, charge keyword
  bodyguard: taunt, body guard, bg, guard
  shift: evolve, evolution, digivolve, mutate
  sing together: singtogether, group song, sing as a group, sing it together, team up to sing
  # The game
  lore: point, victory point, vp, score
  win: won, victory, winner
  lose: lost, loser, loss
  draw: drew, drawn, cantrip, topdeck
  take: took, taken
  give: gave, given, grant
  mulligan: mull, alter hand, alter their hand, alter your hand, alter my hand, alter a starting hand, altering hands, redraw, muligan, throw back, toss back, send back, ship back
  starting hand: opening hand, opener, first hand, initial hand, opening 7, opening seven, first 7, first seven, starting 7, initial 7, opening cards
  go first: went first, goes first, going first, play first, starting player, first player, on the play, who starts, who begins, first turn player, starts the game, start first, starts first
  start of turn: start of my turn, start of your turn, start of the turn, start of their turn, beginning of turn, beginning of my turn, beginning of the turn, beginning phase, turn start, start of each turn, start of every turn, beginning of each turn, beginning of their turn, top of the turn
  end of turn: eot, end of my turn, end of the turn, end of your turn, end of their turn, end step, end phase, turn end
  end turn: pass the turn, pass turn, pass my turn, just pass, i pass, pass without, to pass, cant pass
  opposing turn: opponents turn, their turn, opps turn, other players turn, off turn, not my turn, his turn, her turn
  opponent: opp, oppo, opposing, enemy, other player, foe, rival, adversary, the other guy, other person, other side
  concede: scoop, concession, forfeit, surrender, give up, resign
  multiplayer: multi player, free for all, ffa, 3 player, 4 player, 5 player, three player, four player, 3 people, 4 people, three people, four people, 3 way, 5 people, five people, 6 player, five player, more than 2 people, more than two players, group game, with three, with four
  team: 2v2, two headed giant, 2hg, doubles, teammate, partner, team mate, ally player
  set up: setup, pregame, pre game
  maximum: max, cap, limit, upper limit, at most, ceiling, limited to, capped, restriction on how many
  minimum: min deck, at least, fewest, smallest
  how many: how much, how big, how large, what number, number of, what amount
  how often: how many times
  multiple: several, more than one, many
  additional: extra
  twice: two times, 2 times, more than once, again, multiple times, second time, double
  after: afterwards, afterward, later, subsequently, following
  negative: below zero, below 0, minus, less than zero, less than 0, under zero
  conflict: contradict, contradiction, disagree, clash, override, overrule, trump, precedence, supersede
  comprehensive rules: rulebook, rule book, comp rules, game rules, cr
  illegal: invalid, not legal, unlawful
  "0": zero
  "2": two, both
  "3": three, third, 3rd
  "4": four
  "5": five
  "7": seven
  "20": twenty
  second: 2nd
  first: 1st
  move: hop, relocate, walk to
  move location: go to a location, going to a location, get to a location, send to a location, enter a location, visit a location
  prize split: chop, prize share, share the prize
  different: differ, mismatch
  wording: worded, phrasing, phrased, reads differently
  old: older, original, earlier printing
  gone: disappear, vanishes from
  before: prior to, beforehand, ahead of
  during: mid, middle of, midway, halfway, partway, in the midst
  order: sequence, ordering
  same: identical, exact same
  pay more: tax, cost more, surcharge, cost increase, more expensive
  equal: exactly equal, as much as
  cut: cutting
  count: treated as, considered, qualify as, regarded as
  noticed: realized, realised, caught, discovered, found out, spotted
  friend: buddy, pal, mate, girlfriend, boyfriend, wife, husband, brother, sister
  parent: mom, dad, mum, mother, father, guardian
  child: kid, minor player, son, daughter, youngster
  sleeve: card protector, dragon shield
  transparent: see through, translucent
  rude: jerk, nasty, disrespectful, toxic, obnoxious, bad sport, sore loser, bad manners
  money: cash, dollars, bucks, venmo, paypal
  result: outcome
  register: registration, sign up
  like: like in magic, like magic, like in mtg, like mtg, as in magic, as in mtg, like in pokemon, like pokemon, like in yugioh, like yugioh, like in hearthstone, like hearthstone, coming from magic, coming from mtg, same as magic, same as mtg, mtg player
  put: place, placed
  lore value: pip, lore pip, diamond, quest value, lore stat
  nothing choose: nothing to target, no target, no valid target, no legal target, without a target, nothing to hit
  ink same turn: ink i just, ink you just, card i just inked, just inked
  leave location: off a location, out of a location, off of a location
  ruined: soaked, spilled, spilt, ripped, torn, water damage
  turn order: who goes after, who goes next, whose turn is next, who is next
  excess: spill over, overflow, leftover, overkill, carry over to, trample over, left over
  sit: sat, seated
  how many copy: how many of one card, how many of the same card, how many of each card, how many of a card, how many of a single card, how many of each
  look at top deck: look at the top 4, look at the top 8, top 4 cards, top 8 cards
  condition: the if, if clause, if part, if statement
  # Tournaments
  lore guide: judge, ref, referee, floor judge, arbiter
  lead lore guide: head judge, hj, head ref
  tournament organizer: organizer, organiser, tournament organiser, store owner, the to
  tournament: event, tourney, locals, league, comp rel, organized play, competition, sanctioned event, store event, weekly
  set championship: set champ, store champ, store championship
  premier: dlc, worlds, world championship, nationals, regionals
  prerelease: pre release
  penalty: corrective action, penalize, penalise, punish, punishment, infraction, sanction, in trouble
  remedy: fix
  disqualification: dq, dqd, dqed, disqualify, kicked out, thrown out, ejected
  game loss: gl
  error: mistake, accident, accidentally, oops, inadvertently, mistakenly, messed up, screwed up, unintentionally, by mistake, erroneous, goofed, botched, oopsie, screw up, mess up, slip up, misread, wrongly, incorrectly
  intentionally: on purpose, deliberately, knowingly, purposely, purposefully
  miss: forgot, forget, forgotten, overlook, didnt notice, neglected
  take back: takeback, took back, take it back, take that back, undo, undone, change my mind, changed my mind, changed their mind, changes their mind, changed his mind, changed her mind, redo, misplay, do over, backsies, retract
  remind: point out, reminder
  rewind: back up, backup, roll back, rollback, rewound
  late: tardy, tardiness, no show, noshow, didnt show, never showed, absent, hasnt shown, doesnt show, delayed arrival, not here, isnt here, not at the table, hasnt arrived, didnt turn up, running behind
  arrive: show up, turn up, shown up
  slow play: slowplay, playing slow, playing slowly, plays slow, plays slowly, too slow, too long, taking forever, takes forever, takes ages, tanking, slow, slowly, been thinking, thinking for, in the tank, dragging, dawdling
  time is called: time called, time gets called, time was called, time runs out, time ran out, out of time, go to time, goes to time, went to time, overtime, time is up, times up, clock runs out, timer, go to turns, time in the round, time expires, call time, clock hit, clock ran out, round ends, round ended, round is over, end of round, end of the round, time was up, run out of time, ran out of time, running out of time, time has been called, time got called, after time, at time, time out, timed out
  minute: min, mins
  intentional draw: id into, to id, we id, an id, ids, agree to draw, agree to a draw, agree to tie, draw into top, intentionally draw, shake hands, handshake draw, take a draw, call it a draw, mutual draw
  top cut: top 8, top 4, top 16, top eight, top8, top4, single elimination, single elim, elimination, playoff, finals, semifinal, semis, quarterfinal, bracket, knockout, finalist, semifinalist, quarters, top 32, day 2, day two
  best of three: bo3, best of 3, best 2 of 3, best two out of three, best 2 out of 3
  deck list: decklist, my list, their list, his list, her list, registration sheet, reg sheet
  deck check: deckcheck, deck checked
  device: phone, smartphone, cell, cellphone, tablet, smartwatch, smart watch, ipad, iphone, laptop, electronics, headphones, earbuds, airpods, answer a text, send a text, texting, take a call, answer a call
  notes: notepad, notebook, write, wrote, written, jot, cheat sheet
  spectator: bystander, onlooker, watcher, spectate, observer, audience, railbird, guy watching, person watching, someone watching, people watching, kibitzer
  advice: coach, hint, tip, advise, suggest
  marked: warped, curled, curved, bent, pringle, crease, creased, scuffed, scratched, nicked, worn, dinged
  playmat: mat, play mat
  proxy: fake card, counterfeit, printout, playtest card, photocopy, stand in, substitute card, replacement card, placeholder
  altered art: alter art, custom art, painted, artist alter, alters
  signature: signed, autograph
  wager: bet, gamble, side bet, money match, ante
  bribe: bribery, incentive, pay off, buy the win, kickback
  prize: prizing, payout, winnings, reward
  profane: swear, swore, curse, cuss, profanity, vulgar, foul language, f bomb, bad language, obscene, cursing, swearing, f word
  lie: lied, lying, dishonest
  lose lore: steal lore, steal their lore, steal my lore, stole lore, drain lore
  theft: steal, stole, stolen, thief
  violence: punch, shove, assault, violent
  threat: threaten
  offensive: nsfw, lewd, explicit, indecent, suggestive, gory
  slur: racist, sexist, homophobic, transphobic, hate speech, bigot, racism
  alcohol: beer, drunk, wine, booze, drinking, intoxicated
  broadcast: stream, livestream, on camera, film, twitch, feature match, featured match, televise
  photograph: photo, picture, pic
  clothing: clothes, wear, shirt, attire, dress code, jersey, hoodie, outfit, pajamas, costume, cosplay
  booster: pack, booster pack
  preconstructed: precon, starter deck, starter
  rotation: rotate, rotate out
  banned: ban, banlist, ban list
  drop: withdraw, drop out, quit, leave early, go home, leave after, leave before, leave the event, leave the tournament, head out, bail
  bathroom: restroom, toilet, washroom, loo
  disability: disabled, wheelchair, blind, accessibility, impaired, handicap

# Words that only this game would bring up.
game words: >-
  lore, ink, inkwell, ink drop, ink type, quest, exert, banish, willpower, drying, shift, bodyguard, evasive, reckless,
  ward, singer, sing together, vanish, adventurous, challenger, mulligan, pack rush, lore guide, lead lore guide,
  floodborn, storyborn, dreamborn, game state check, trigger, ready step, set step, draw step, main phase, game loss,
  match loss, deck list, deck check, intentional draw, top cut, set championship, take back, slow play, tournament organizer,
  when you play, golden rule, reminder text, starting hand, end of turn, start of turn, time is called, playmat, sleeve

# Words of the table, which other card games use too.
table words: >-
  deck, discard, opponent, character, item, location, sing, challenge, damage, strength, ability, bag, zone, keyword, resist,
  rush, boost, tournament, penalty, shuffle, draft, sealed, booster, spectator, concede, in play, facedown, faceup,
  multiplayer, resolve, modifier, static, activate, classification, prize, disqualification, swiss, proxy, go first,
  leave play, enter play, opposing turn, in response, rewind, constructed, prerelease, wear off, effect, reprint, cheat

# Words of the table that everyday talk uses too.
common words: >-
  card, hand, draw, turn, play, player, action, song, cost, support, alert, ready, game, match, round, warning, choose,
  counter, replacement, for free, table, phase, step, reveal, legal, illegal, win, lose

# Those of the words above that have a life outside the game.
everyday words: >-
  ink, quest, shift, bodyguard, evasive, reckless, singer, vanish, adventurous, challenger, trigger, sleeve, resist,
  rush, boost, alert, support, deck, bag, sing, item, location, character, strength, zone, keyword, static, draft, shuffle

# Other games, everyday subjects, and talk about this one that no rule settles.
elsewhere: >-
  mtg, magic the gathering, planeswalker, commander, edh, trample, deathtouch, lifelink, first strike, vigilance, scry,
  yugioh, yu gi oh, xyz, synchro, pendulum, tribute, extra deck, pokemon, pikachu, charizard, prize card, hearthstone,
  one piece, digimon, flesh and blood, star wars, marvel snap, chess, checkers, poker, holdem, blackjack, rummy, solitaire,
  uno, monopoly, catan, scrabble, yahtzee, cribbage, bridge, dnd, dungeons, minecraft, fortnite, football, soccer,
  basketball, baseball, tennis, golf, cricket, hockey, nba, nfl, world cup, olympics, super bowl, weather, recipe, movie,
  disneyland, disney world, credit card, debit card, gift card, sim card, graphics card, tarot, price, worth money, card worth,
  ebay, tcgplayer, cardmarket, psa, to buy, i buy, to sell, i sell, invest, expensive, best, good deck, better deck, castling, good card, should i buy,
  strongest, tier list, meta, metagame, favorite, favourite, recommend, release date, next set, spoiler, pull rate, printer,
  should i get, last night, python, javascript, homework, poem, joke, in magic, refund on, founded,
  stain, laundry, carpet, furniture, kitchen, garden, backyard, patio, tattoo, driving, car, engine, traffic, luggage,
  carry on bag, airline, snack, diet, cook, bake, workout, gym, medicine, hospital, insurance, mortgage, salary, tax return,
  child support, customer support, tech support, shipping, postage, wifi, server, laptop battery, password, spreadsheet,
  boxing, rugby, wrestling, volleyball, piano, guitar, lyrics, album, lead singer, sketch, how to draw, amber alert,
  boat, bicycle, fountain pen, ballpoint, novel, essay, screenplay, keyboard, computer, vacation

# What the Tournament Rules say where players say these. They pick a sentence within a section, and not the section.
akin:
  error: violation
  illegal: violation
  tie: draw
  dice: numerical, token
