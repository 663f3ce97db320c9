# Questions as people type them, written from the rule documents alone. Model-labelled.
- id: cant-against-may
  ask: "one card says i can and another says i cant, who wins"
  sources: ["cr:1.2.2"]
- id: specific-beats-general
  ask: "does specific beat general in lorcana"
  sources: ["cr:1.2"]
- id: translated-card
  ask: "my german card is worded differently from the english one"
  sources: ["cr:1.1.4"]
- id: deck-out
  ask: "do i lose when i cant draw"
  sources: ["cr:1.8.1.2", "cr:2.3.3.2"]
- id: milled-out
  ask: "opp milled my last card, am i dead right away"
  sources: ["cr:1.8.1.2", "cr:2.3.3.2"]
- id: exact-damage
  ask: "3 damage on 3 willpower, dead or does it need 4"
  sources: ["cr:1.8.1.4", "cr:5.3.6.3", "glossary:banish/banished", "glossary:Willpower"]
- id: both-at-twenty
  ask: "we both hit 20 at the same time"
  sources: ["cr:1.8.4"]
- id: damage-heals
  ask: "does damage go away at end of turn"
  sources: ["cr:5.3.6.3"]
- id: first-turn-draw
  ask: "do u draw on the play"
  sources: ["cr:3.2.3.1", "glossary:starting player", "glossary:Draw step"]
- id: hand-limit
  ask: "max hand size?"
  sources: ["cr:7.3.3"]
- id: opening-hand
  ask: "how many cards do we start with"
  sources: ["cr:2.2.1.4", "cr:7.3.1", "glossary:starting hand"]
- id: who-starts
  ask: "how do we decide who goes first"
  sources: ["cr:2.2.1.1", "tournament:3.3", "glossary:starting player"]
- id: mulligan-how
  ask: "how does the mulligan work, do i shuffle first"
  sources: ["cr:2.2.2", "glossary:alter a starting hand"]
- id: three-colours
  ask: "can i play 3 colors"
  sources: ["cr:1.10.1.1", "tournament:1.3.1.1", "glossary:ink type", "glossary:deck"]
- id: deck-maximum
  ask: "is 75 cards too many for a deck"
  sources: ["cr:1.10.1.1", "tournament:1.3.1.1", "glossary:deck"]
- id: dual-ink
  ask: "do dual ink cards count as both colours"
  sources: ["cr:5.2.5.1", "tournament:1.3.1.1"]
- id: put-is-not-draw
  ask: "does putting a card in my hand count as drawing"
  sources: ["cr:1.12.3"]
- id: ink-after-questing
  ask: "can i ink after questing or does it have to be first"
  sources: ["cr:4.1.2", "cr:4.2.3"]
- id: must-i-ink
  ask: "do i have to ink every turn"
  sources: ["cr:4.2", "cr:4.1.1", "cr:4.1.3", "glossary:ink"]
- id: show-the-ink
  ask: "do i need to show what im inking"
  sources: ["cr:4.2.1.1", "tournament:5.4"]
- id: uninkable-by-effect
  ask: "can an effect put an uninkable into my inkwell"
  sources: ["cr:7.5.6", "cr:4.2.3.2"]
- id: ink-colour
  ask: "does the color of my ink matter for paying"
  sources: ["cr:7.5.1", "glossary:inkwell"]
- id: fresh-ink
  ask: "can i use the ink i just put down this turn"
  sources: ["cr:4.2.1.3", "cr:7.5.2"]
- id: attack-ready
  ask: "can i attack an untapped character"
  sources: ["cr:4.6.4.2", "glossary:challenge"]
- id: gang-up
  ask: "can two characters attack the same guy at once"
  sources: ["cr:4.6.2", "cr:4.6.4.1", "cr:4.6.1"]
- id: location-hits-back
  ask: "do locations hit back"
  sources: ["cr:4.6.8.3", "cr:5.6.5.3"]
- id: removed-mid-challenge
  ask: "defender got bounced before damage, what happens to the challenge"
  sources: ["cr:4.6.9"]
- id: negative-strength
  ask: "strength is -2, does it heal the other guy in a challenge lol"
  sources: ["cr:6.6.2", "cr:4.6.6.1", "cr:5.3.6.2"]
- id: negative-lore
  ask: "questing with negative lore value do i lose lore"
  sources: ["cr:4.5.3.1", "cr:6.6.3", "cr:1.11.2"]
- id: move-drying
  ask: "can a character i just played move to a location"
  sources: ["cr:4.7", "cr:1.7.5", "cr:5.1.1.11"]
- id: move-exerted
  ask: "can tapped characters move to locations"
  sources: ["cr:4.7"]
- id: move-same-place
  ask: "move to the location hes already at to retrigger it?"
  sources: ["cr:4.7.2"]
- id: locations-exerted
  ask: "do locations come in exerted"
  sources: ["cr:5.1.2.3", "cr:4.6.8.2"]
- id: item-at-once
  ask: "can i use an item the turn i play it"
  sources: ["cr:5.5.4", "cr:6.3.1.2", "cr:4.4.2", "glossary:item", "glossary:activated ability"]
- id: only-singers
  ask: "do you need singer to sing a song"
  sources: ["cr:5.4.4.2", "glossary:sing/singing"]
- id: singing-is-playing
  ask: "does singing count as playing the song"
  sources: ["cr:5.4.4.2", "cr:1.5.5.1", "glossary:sing/singing", "glossary:song"]
- id: discount-and-singing
  ask: "does a cost reduction let a smaller character sing it"
  sources: ["cr:1.5.4", "cr:4.3.5", "cr:5.4.4.2"]
- id: when-dry
  ask: "when exactly does a character stop drying"
  sources: ["cr:3.2.2.1", "cr:1.7.5", "glossary:Set step"]
- id: readied-still-wet
  ask: "if i ready a character i just played can it quest"
  sources: ["cr:1.7.5", "cr:5.1.1.11", "cr:5.3.5", "cr:3.2.2.1", "glossary:drying", "glossary:quest"]
- id: respond
  ask: "can i respond to my opponents action"
  sources: ["cr:4.1.2", "cr:4.3.2", "cr:7.7", "cr:1.7.2", "cr:4.4.3"]
- id: order-my-triggers
  ask: "i have 3 triggers at once, can i pick the order"
  sources: ["cr:7.7.4"]
- id: trigger-source-gone
  ask: "do triggers see other characters dying at the same time in a wipe"
  sources: ["cr:7.4.3"]
- id: start-of-turn-order
  ask: "start of turn triggers before or after the draw"
  sources: ["cr:3.2.2.3", "cr:3.2.1.4", "glossary:Set step", "glossary:Ready step"]
- id: once-per-copy
  ask: "once per turn ability with two copies, does each get one"
  sources: ["cr:6.1.13.2"]
- id: no-target
  ask: "can i play an action with no legal target"
  sources: ["cr:1.7.7", "cr:1.2.3", "cr:6.1.2", "cr:6.1.3"]
- id: when-targets
  ask: "when do i pick targets, on cast or on resolution"
  sources: ["cr:1.7.3", "cr:6.1.3"]
- id: fail-to-find
  ask: "can i fail to find when searching my deck"
  sources: ["cr:7.1.4"]
- id: free-and-shift
  ask: "can i shift a character im playing for free"
  sources: ["cr:6.1.7", "cr:4.3.2.2", "glossary:for free"]
- id: two-replacements
  ask: "two replacement effects apply to the same thing who picks"
  sources: ["cr:6.5.7", "cr:6.5.8"]
- id: look-at-graveyard
  ask: "can i look through their graveyard"
  sources: ["cr:7.6.2", "cr:7.1.2"]
- id: reorder-discard
  ask: "am i allowed to rearrange my discard pile"
  sources: ["cr:7.6.2"]
- id: named-ignores-version
  ask: "does \"named elsa\" care about the subtitle"
  sources: ["cr:5.2.6"]
- id: discard-is-not-banish
  ask: "is discarding a character from hand the same as banishing it"
  sources: ["glossary:banish/banished", "glossary:discard", "cr:7.3.4"]
- id: flavor
  ask: "does flavour text do anything"
  sources: ["cr:5.2.9"]
- id: lore-counter
  ask: "can i use my phone to track lore"
  sources: ["tournament:5.3", "cr:1.10.2", "tournament:3.11"]
- id: support-optional
  ask: "is support mandatory"
  sources: ["cr:8.13.1"]
- id: support-self
  ask: "can a support character give the strength to itself"
  sources: ["cr:8.13.1"]
- id: double-support
  ask: "does support twice stack"
  sources: ["cr:8.1.2"]
- id: ward-attack
  ask: "can ward guys be attacked"
  sources: ["cr:8.15"]
- id: resist-in-combat
  ask: "does resist work in combat or only on spells"
  sources: ["cr:8.8.1"]
- id: resist-zero
  ask: "resist reduced it to 0, does it still count as dealing damage"
  sources: ["cr:1.9.5", "cr:8.8.2"]
- id: reckless-sing
  ask: "can a reckless character sing instead of attacking"
  sources: ["cr:8.7.4"]
- id: reckless-pass
  ask: "can i pass with a ready reckless character"
  sources: ["cr:8.7.3"]
- id: two-bodyguards
  ask: "they have 2 bodyguards tapped which do i have to hit"
  sources: ["cr:8.3.3"]
- id: bodyguard-location
  ask: "does bodyguard protect locations"
  sources: ["cr:8.3.3"]
- id: alert-is-not-evasive
  ask: "is alert the same as evasive"
  sources: ["cr:8.2"]
- id: boost-peek
  ask: "can i look at the card i boosted"
  sources: ["cr:8.4.2", "cr:5.1.1.10", "cr:5.1.1.5"]
- id: boost-wet
  ask: "boost the turn it comes down?"
  sources: ["cr:8.4.1", "cr:6.3.1.1"]
- id: shift-quest
  ask: "can a shifted character quest immediately"
  sources: ["cr:8.10.4", "cr:8.10.5"]
- id: shift-bounce
  ask: "shifted character gets bounced do both cards go back"
  sources: ["cr:8.10.7", "cr:5.1.1.7"]
- id: shift-abilities
  ask: "does the floodborn keep the abilities of the card under it"
  sources: ["cr:8.10.5", "cr:5.1.1.6"]
- id: singer-cost
  ask: "does singer 5 make it cost 5 for other effects"
  sources: ["cr:8.11.2", "cr:4.3.5"]
- id: adventurous
  ask: "do i have to quest with adventurous"
  sources: ["cr:8.16"]
- id: player-leaves
  ask: "4 player game someone decks out, what happens to their cards"
  sources: ["cr:9.2.3"]
- id: pack-rush-lore
  ask: "how much lore to win pack rush"
  sources: ["cr:10.2.4"]
- id: define-bag
  ask: "whats the bag"
  sources: ["glossary:bag", "cr:7.7.1", "cr:1.7.4"]
- id: define-willpower
  ask: "define wilpower"
  sources: ["glossary:Willpower", "cr:5.3.6.3"]
- id: define-questing
  ask: "questing meaning"
  sources: ["glossary:quest", "cr:4.5"]
- id: define-gsc
  ask: "GSC?"
  sources: ["glossary:game state check", "cr:1.8"]
- id: define-limiter
  ask: "what is a limiter"
  sources: ["glossary:limiter", "cr:6.1.3.1"]
- id: define-delayed
  ask: "delayed trigger"
  sources: ["glossary:delayed triggered ability", "cr:6.2.7.2"]
- id: define-vanish
  ask: "what does vanish do"
  sources: ["cr:8.14"]
- id: define-full-name
  ask: "definition of full name"
  sources: ["glossary:full name", "cr:5.2.6"]
- id: define-alt-cost
  ask: "alt cost"
  sources: ["glossary:alternate cost", "cr:1.5.5"]
- id: define-toughness
  ask: "what is toughness called here"
  sources: ["glossary:Willpower", "cr:5.3.6.3"]
- id: define-statics
  ask: "explain static abilities"
  sources: ["glossary:static ability", "cr:6.4.1", "cr:1.6.1.3"]
- id: define-damaged
  ask: "what counts as damaged"
  sources: ["glossary:damaged/undamaged", "cr:5.1.1.3"]
- id: number-cr
  ask: "CR8.10.4"
  kind: rule
  sources: ["cr:8.10.4"]
- id: number-trailing-dot
  ask: "1.8.1.2."
  kind: rule
  sources: ["cr:1.8.1.2"]
- id: number-what-says
  ask: "what does 6.5.7 say"
  kind: rule
  sources: ["cr:6.5.7"]
- id: number-hash
  ask: "show me rule #4.3.6 please"
  kind: rule
  sources: ["cr:4.3.6"]
- id: number-tournament
  ask: "tournament rules 3.7"
  sources: ["tournament:3.7"]
- id: number-pcg
  ask: "pcg 2.1"
  sources: ["corrections:2.1"]
- id: call-forgot-trigger
  ask: "forgot my draw trigger last turn can i still get it"
  sources: ["corrections:2.1"]
- id: call-forgot-location-lore
  ask: "player forgot to take lore from their location"
  sources: ["corrections:2.1", "corrections:1.2"]
- id: call-double-ink
  ask: "opponent inked twice this turn"
  sources: ["corrections:2.3", "corrections:2.4"]
- id: call-inked-uninkable
  ask: "someone inked an uninkable 2 turns ago"
  sources: ["corrections:2.4", "tournament:3.7.2", "corrections:1.2"]
- id: call-looked-at-four
  ask: "looked at 4 cards instead of 3"
  sources: ["corrections:2.2"]
- id: call-slow
  ask: "my opponent is tanking for 3 mins every turn"
  sources: ["corrections:3.2"]
- id: call-stalling
  ask: "i think hes stalling on purpose to run out the clock"
  sources: ["corrections:4.4", "corrections:3.2"]
- id: call-wrong-table
  ask: "two players sat at the wrong table"
  sources: ["corrections:3.1"]
- id: call-list-mismatch
  ask: "decklist doesnt match the deck"
  sources: ["corrections:3.3", "corrections:3.4", "tournament:3.8"]
- id: call-five-copies
  ask: "deck check found 5 copies of a card"
  sources: ["corrections:3.3", "corrections:3.4"]
- id: call-coaching
  ask: "his buddy told him what to play"
  sources: ["corrections:3.8", "tournament:2.6"]
- id: call-dice-for-win
  ask: "they rolled a die to decide the match"
  sources: ["corrections:4.5"]
- id: call-bet
  ask: "players put 20 bucks on the match"
  sources: ["corrections:4.6", "tournament:7.1"]
- id: call-threat
  ask: "player threatened to punch someone"
  sources: ["corrections:4.3"]
- id: call-rewind
  ask: "how far back can i rewind a game"
  sources: ["corrections:1.2"]
- id: call-time
  ask: "time got called, how many turns do we get"
  sources: ["tournament:3.4"]
- id: call-id
  ask: "can we ID into top cut"
  sources: ["tournament:3.6"]
- id: call-rounds
  ask: "how many swiss rounds for 24 players"
  sources: ["tournament:3.2"]
- id: call-round-length
  ask: "how long is a round"
  sources: ["tournament:6.1"]
- id: call-proxy
  ask: "are proxies allowed"
  sources: ["tournament:2.2", "tournament:3.11", "corrections:3.4"]
- id: call-alters
  ask: "can i play altered art cards at set champs"
  sources: ["tournament:3.11"]
- id: call-drop
  ask: "i need to leave after round 2, do i keep my sealed pool"
  sources: ["tournament:3.10"]
- id: call-pile
  ask: "is pile shuffling ok"
  sources: ["tournament:3.4", "cr:2.2.1.2"]
- id: call-judge-plays
  ask: "can the judge play in their own event"
  sources: ["tournament:1.5"]
- id: call-watcher
  ask: "im watching a game and saw an illegal play what do i do"
  sources: ["tournament:2.6"]
- id: call-match-points
  ask: "how many points is a draw worth"
  sources: ["tournament:3.3"]
- id: call-build-time
  ask: "how long for deckbuilding in sealed"
  sources: ["tournament:6.2"]
- id: card-typo-rapunzel
  ask: "rapunzle gifted with healing"
  cards: ["Rapunzel - Gifted with Healing"]
- id: card-typo-tink
  ask: "tinkerbell giant fairy"
  cards: ["Tinker Bell - Giant Fairy"]
- id: card-short-goat
  ask: "merlin goat"
  cards: ["Merlin - Goat"]
- id: card-no-period
  ask: "mr smee bumbling mate"
  cards: ["Mr. Smee - Bumbling Mate"]
- id: card-doctor
  ask: "doctor facilier agent provocateur"
  cards: ["Dr. Facilier - Agent Provocateur"]
- id: card-version-only
  ask: "what does spectacular singer do"
  cards: ["Ariel - Spectacular Singer"]
- id: card-in-sentence-cost
  ask: "how much does be prepared cost"
  cards: ["Be Prepared"]
- id: card-plural
  ask: "grab your swords"
  cards: ["Grab Your Sword"]
- id: card-no-apostrophe
  ask: "mauis fish hook text"
  cards: ["Maui's Fish Hook"]
- id: card-shouting
  ask: "DIABLO DEVOTED HERALD"
  cards: ["Diablo - Devoted Herald"]
- id: card-banned
  ask: "is hiram toymaker banned"
  cards: ["Hiram Flaversham - Toymaker"]
- id: card-short-location
  ask: "queens castle mirror chamber"
  cards: ["The Queen's Castle - Mirror Chamber"]
- id: card-bare-song
  ask: "friends on the otherside"
  cards: ["Friends on the Other Side"]
- id: pair-plus
  ask: "beast selfless protector + grab your sword"
  kind: interaction
  cards: ["Beast - Selfless Protector", "Grab Your Sword"]
- id: pair-between
  ask: "interaction between prince john greediest of all and a whole new world"
  kind: interaction
  cards: ["Prince John - Greediest of All", "A Whole New World"]
- id: pair-combo
  ask: "does sheriff of nottingham corrupt official combo with ransack"
  kind: interaction
  cards: ["Sheriff of Nottingham - Corrupt Official", "Ransack"]
- id: pair-versus-dot
  ask: "let it go vs. mufasa betrayed leader"
  kind: interaction
  cards: ["Let It Go", "Mufasa - Betrayed Leader"]
- id: pair-interact
  ask: "how do vision slab and bestow a gift interact"
  kind: interaction
  cards: ["Vision Slab", "Bestow a Gift"]
- id: other-game-pokemon
  ask: "can i attach two energy cards in one turn to my pikachu"
  kind: unknown
- id: other-game-magic
  ask: "does deathtouch work with trample"
  kind: unknown
- id: other-game-poker
  ask: "does a flush beat a straight"
  kind: unknown
- id: other-game-uno
  ask: "can you stack a draw 4 on a draw 2 in uno"
  kind: unknown
- id: off-topic-printer
  ask: "my printer is out of ink"
  kind: unknown
- id: off-topic-deck
  ask: "best stain for a wooden deck"
  kind: unknown
- id: off-topic-shift
  ask: "can i swap my night shift with a coworker"
  kind: unknown
- id: off-topic-singer
  ask: "who is the lead singer of queen"
  kind: unknown
- id: off-topic-support
  ask: "how do i contact customer support for my credit card"
  kind: unknown
- id: off-topic-damage
  ask: "does insurance cover water damage"
  kind: unknown
- id: off-topic-draw
  ask: "how to draw a hand"
  kind: unknown
- id: off-topic-bag
  ask: "how big can my carry on bag be"
  kind: unknown
- id: off-topic-ward
  ask: "visiting hours on the maternity ward"
  kind: unknown

# A second batch.
- id: quest-then-attack
  ask: "quested already, can the same guy still fight"
  sources: ["cr:4.6.4.1", "cr:4.5.1.3", "cr:5.1.1.2"]
- id: attack-face
  ask: "can i just hit my opponent directly"
  sources: ["cr:4.6.1", "cr:4.6.4.2", "glossary:challenge"]
- id: items-attackable
  ask: "can they swing at my items"
  sources: ["cr:4.6.1", "cr:4.6.4.2", "glossary:challenge"]
- id: zero-power-attack
  ask: "0/4 can it even declare a challenge"
  sources: ["cr:4.6.4.1", "cr:5.3.6.2", "cr:4.6.6.1", "cr:4.6.1"]
- id: overkill
  ask: "does extra damage trample over to anything"
  sources: ["cr:4.6.6", "cr:1.9.4"]
- id: win-on-their-turn
  ask: "hit 20 during their turn do i win now or wait"
  sources: ["cr:1.8.1.1", "cr:1.8.1", "cr:1.11.3"]
- id: two-of-a-legend
  ask: "can i have two of the exact same elsa out"
  sources: ["cr:5.2.6", "cr:7.4.1"]
- id: ink-from-board
  ask: "can i ink something thats already in play"
  sources: ["cr:4.2.1"]
- id: ink-untap
  ask: "does ink refresh on my turn or theirs"
  sources: ["cr:3.2.1.1"]
- id: drops-carry
  ask: "do unused ink drops vanish at end of turn"
  sources: ["cr:1.13.1.2", "glossary:ink drop", "cr:1.13.2"]
- id: sing-exerted
  ask: "can an exerted character sing"
  sources: ["cr:5.4.4.2", "cr:5.1.1.2", "glossary:sing/singing"]
- id: two-small-singers
  ask: "can 2 two-drops team up on a normal 4 cost song"
  sources: ["cr:5.4.4.2", "cr:5.4.4.3", "cr:8.12"]
- id: shift-on-theirs
  ask: "shift onto my opponents copy??"
  sources: ["cr:8.10.1"]
- id: shift-etb
  ask: "do i get the on play effect when i shift"
  sources: ["cr:4.3.4.1", "cr:8.10.1"]
- id: shift-location
  ask: "does he stay at the location after shifting"
  sources: ["cr:8.10.5"]
- id: leave-location
  ask: "how do i get a character off a location"
  sources: ["cr:4.7"]
- id: location-capacity
  ask: "how many guys fit on one location"
  sources: ["cr:4.7"]
- id: until-next-turn
  ask: "\"until the start of your next turn\" and the source dies, does it end"
  sources: ["cr:6.1.13.3", "cr:6.4.2"]
- id: choose-same-twice
  ask: "up to 2 chosen characters, can i pick the same one 2x"
  sources: ["cr:6.1.3"]
- id: forced-own-target
  ask: "only legal target is my own character do i have to"
  sources: ["cr:6.1.3", "cr:1.7.7", "cr:6.7.3", "cr:1.2.3"]
- id: cost-zero
  ask: "can cost go below 0 with discounts"
  sources: ["cr:1.5.4", "cr:4.3.2.3"]
- id: reveal-duration
  ask: "how long does a revealed hand stay revealed"
  sources: ["cr:6.1.14.2", "glossary:reveal"]
- id: count-deck
  ask: "can i count whats left in their deck"
  sources: ["cr:7.2.2", "cr:7.1.3"]
- id: evasive-spells
  ask: "do spells hit evasive guys"
  sources: ["cr:8.6"]
- id: ward-support
  ask: "can i give support to my ward character"
  sources: ["cr:8.15.1", "cr:8.13.1"]
- id: reckless-wet
  ask: "reckless guy just came down, am i stuck not able to pass"
  sources: ["cr:8.7.3"]
- id: temp-shift
  ask: "temporary shift what goes back to hand"
  sources: ["cr:8.10.8.5"]
- id: boost-twice
  ask: "can i boost 2 times in a turn"
  sources: ["cr:8.4.1"]
- id: define-exert
  ask: "exert = ?"
  sources: ["glossary:exert", "glossary:exerted", "cr:5.1.1.2"]
- id: define-inkwell
  ask: "whats an inkwel"
  sources: ["glossary:inkwell", "cr:7.5.1"]
- id: define-sequential
  ask: "meaning of sequential effect"
  sources: ["glossary:sequential effect", "cr:6.1.5"]
- id: define-private
  ask: "hidden zones"
  sources: ["glossary:private zone", "cr:7.1.3"]
- id: define-active
  ask: "who is the active player"
  sources: ["glossary:active player", "cr:1.3.4"]
- id: number-lower
  ask: "cr 5.1.1.7 pls"
  kind: rule
  sources: ["cr:5.1.1.7"]
- id: number-comma
  ask: "ok and 7.4.3?"
  kind: rule
  sources: ["cr:7.4.3"]
- id: call-wrong-lore
  ask: "we disagree on the lore totals"
  sources: ["tournament:5.4", "corrections:3.6", "corrections:2.4", "cr:1.10.2"]
- id: call-mull-eight
  ask: "mulliganed and ended up with 8"
  sources: ["corrections:2.3"]
- id: call-hand-in-ink
  ask: "put his hand down on top of his inkwell and now its mixed"
  sources: ["corrections:1.3", "corrections:2.3"]
- id: call-reckless-quest
  ask: "opp quested with a reckless char last turn and nobody noticed"
  sources: ["corrections:2.4"]
- id: call-earbuds
  ask: "guy has earbuds in during the match"
  sources: ["tournament:5.3"]
- id: call-mat
  ask: "player has a nsfw anime playmat"
  sources: ["tournament:3.11", "corrections:4.2"]
- id: call-seven-players
  ask: "only 7 people showed up can we still fire the event"
  sources: ["tournament:3.1"]
- id: call-higher-seed
  ask: "who goes first in top 8"
  sources: ["tournament:3.3"]
- id: call-slip
  ask: "we reported the wrong result"
  sources: ["tournament:3.4", "tournament:2.4"]
- id: call-ask-scoop
  ask: "can i ask my opp to concede so i make cut"
  sources: ["tournament:3.6", "corrections:4.1", "corrections:4.5"]
- id: call-shortcut
  ask: "he tapped ink before showing the card is that a problem"
  sources: ["tournament:3.5"]
- id: call-both-gl
  ask: "both players get a game loss what now"
  sources: ["corrections:1.1"]
- id: card-typo-pawpsicle
  ask: "pawpsicel"
  cards: ["Pawpsicle"]
- id: card-typo-sisu
  ask: "sisu empowerd sibling"
  cards: ["Sisu - Empowered Sibling"]
- id: card-plain-name
  ask: "whats you have forgotten me do"
  cards: ["You Have Forgotten Me"]
- id: card-reversed
  ask: "half shark maui"
  cards: ["Maui - Half-Shark"]
- id: card-possessive
  ask: "robin hood champion of sherwoods ability"
  cards: ["Robin Hood - Champion of Sherwood"]
- id: pair-into
  ask: "be prepared against lyle cunning mercenary"
  kind: interaction
  cards: ["Be Prepared", "Lyle Tiberius Rourke - Cunning Mercenary"]
- id: pair-two-plain
  ask: "how does let it go interact with how far ill go"
  kind: interaction
  cards: ["Let It Go", "How Far I'll Go"]
- id: other-game-hearthstone
  ask: "does divine shield block poisonous"
  kind: unknown
- id: other-game-blackjack
  ask: "should i hit on 16 when the dealer shows a 10"
  kind: unknown
- id: off-topic-key
  ask: "my shift key is stuck"
  kind: unknown
- id: off-topic-boat
  ask: "how do i clean the deck of a boat"
  kind: unknown
- id: off-topic-pen
  ask: "fountain pen ink keeps drying out"
  kind: unknown
- id: off-topic-novel
  ask: "how do i write a strong character for my novel"
  kind: unknown
