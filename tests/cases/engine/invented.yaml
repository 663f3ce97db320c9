# Kinds of text and of board that an engine easily gets wrong. Model-labelled from CR 2.3.0.

- id: instead-bonus-ends-with-the-turn
  situation:
    cards:
      - &newt {name: Newt, type: character, cost: 1, strength: 2, willpower: 9, lore: 1, classifications: Hero}
      - {name: Cheer, type: action, cost: 1, text: "Chosen character gets +1 ¤ this turn. If a Hero character is chosen, they get +3 ¤ instead."}
    players: {me: {play: [Newt]}, opp: {}}
    actions: [{play: Cheer}, end_turn]
  always: {me: {in_play: [{card: Newt, strength: 2}]}}

- id: a-sentence-that-goes-on-from-a-skipped-one-is-skipped
  situation:
    cards:
      - *newt
      - {name: Dig, type: action, cost: 1, text: "If you have an item in play, search your deck for a character card. Shuffle your deck and put that card on top of it. Draw a card."}
    players: {me: {deck: [Newt, 9]}, opp: {}}
    actions: [{play: Dig}]
  always: {me: {in_hand: [Newt]}}

- id: five-of-six-copies-sing-together
  situation:
    cards: [*newt, &round {name: Round, type: song, cost: 5, text: [Sing Together 5, Gain 1 lore.]}]
    players: {me: {play: [{card: Newt, exerted: true}, Newt, Newt, Newt, Newt, Newt]}, opp: {}}
    actions: [{play: Round, sung_by: [Newt, Newt, Newt, Newt, Newt]}]
  always: {me: {lore: 1}}

- id: teammates-sing-together
  situation:
    format: quest
    cards: [*newt, *round, &ox {name: Ox, type: character, cost: 5, strength: 2, willpower: 9, lore: 1}]
    players: {ann: {play: [Newt], hand: [Round]}, bo: {play: [Ox]}, ursula: {}}
    actions: [{play: Round, sung_by: [Newt, Ox]}]
  always: {ann: {lore: 1}, bo: {in_play: [{card: Ox, exerted: true}]}}

- id: one-miss-at-naming-does-not-settle-the-next
  situation:
    cards:
      - {name: Guess, type: action, cost: 1, text: "Name a card, then reveal the top card of your deck. If it's the named card, gain 1 lore."}
    players: {me: {hand: [Guess, Guess]}, opp: {}}
    actions: [{play: Guess, decisions: [{for: Guess, amount: 0, chance: true}]}, {play: Guess}]
  possible: [{me: {lore: 1}}, {me: {lore: 0}}]

- id: an-unknown-card-has-one-type-and-one-cost
  situation:
    cards:
      - {name: Peek, type: action, cost: 1, text: "Reveal the top card of your deck. If it's a character card with cost 2 or less, gain 1 lore. If it's a song card, gain 2 lore. If it's a card with cost 5 or more, gain 4 lore."}
    players: {me: {}, opp: {}}
    actions: [{play: Peek}]
  possible: [{me: {lore: 1}}, {me: {lore: 6}}]
  never: [{me: {lore: 3}}, {me: {lore: 5}}, {me: {lore: 7}}]

- id: temporary-shift-cannot-remove-damage-that-cannot-be-removed
  situation:
    cards:
      - *newt
      - {name: Newt - Tall, type: character, cost: 5, strength: 2, willpower: 9, lore: 1, text: Temporary Shift 1}
      - {name: Slab, type: item, cost: 1, text: Damage counters can't be removed.}
    players: {me: {play: [{card: Newt, damage: 2, id: low}, Slab]}, opp: {}}
    actions: [{play: Newt - Tall, shift_onto: [low]}, end_turn]
  always: {me: {in_hand: [Newt - Tall], in_play: [{card: Newt, damage: 2}]}}

- id: damage-that-is-not-there-cannot-pay-a-cost
  situation:
    cards: [{name: Eel, type: character, cost: 1, strength: 1, willpower: 3, lore: 1, text: Remove 2 damage from this character — Draw a card.}]
    players: {me: {play: [{card: Eel, damage: 1}]}, opp: {}}
    actions: [{activate: Eel}]
  always: {illegal: 0}

- id: one-card-cannot-pay-two-costs
  situation:
    cards: [{name: Urn, type: item, cost: 1, text: "Choose and discard a card, Choose and discard an item card — Gain 3 lore."}]
    players: {me: {play: [Urn], hand: [Urn]}, opp: {}}
    actions: [{activate: Urn}]
  always: {illegal: 0, me: {hand_size: 1, lore: 0}}

- id: half-of-it-is-not-if-you-do
  situation:
    cards: [*newt, {name: Purge, type: action, cost: 1, text: "Banish 2 of your characters. If you do, gain 3 lore."}]
    players: {me: {play: [Newt]}, opp: {}}
    actions: [{play: Purge}]
  always: {me: {lore: 0}}

- id: any-number-may-be-none
  situation:
    cards: [{name: Swap, type: action, cost: 1, text: "Put any number of cards from your hand on the bottom of your deck in any order. If you do, gain 1 lore."}]
    players: {me: {}, opp: {}}
    actions: [{play: Swap}]
  always: {me: {lore: 1}}

- id: a-pick-keeps-to-the-lowest
  situation:
    cards: [*newt, *ox, {name: Cull, type: action, cost: 1, text: Each opponent chooses and banishes one of their characters with the lowest cost.}]
    players: {me: {}, opp: {play: [Newt, Ox]}}
    actions: [{play: Cull}]
  always: {opp: {in_discard: [Newt], in_play: [Ox]}}

- id: a-pick-keeps-to-different-names
  situation:
    cards: [*newt, {name: Raise, type: action, cost: 1, text: Return 2 character cards with a different name from your discard to your hand.}]
    players: {me: {discard: [Newt, Newt]}, opp: {}}
    actions: [{play: Raise}]
  always: {me: {hand_size: 1}}

- id: a-replacement-whose-if-fails-replaces-nothing
  situation:
    cards:
      - {name: Eel, type: character, cost: 1, strength: 1, willpower: 3, lore: 1, text: "If this character would be dealt damage, if you have an item in play, draw a card instead."}
      - &bolt {name: Bolt, type: action, cost: 1, text: Deal 2 damage to chosen character.}
    players: {me: {}, opp: {play: [Eel]}}
    actions: [{play: Bolt}]
  always: {opp: {in_play: [{card: Eel, damage: 2}]}}

- id: a-replacement-has-one-chance
  situation:
    cards:
      - {name: Funnel, type: item, cost: 1, text: "If you would get an ink drop, get 2 ink drops instead."}
      - {name: Drip, type: action, cost: 1, text: Get 1 ink drop.}
    players: {me: {play: [Funnel]}, opp: {}}
    actions: [{play: Drip}]
  always: {me: {ink_drops: 2}}

- id: during-after-a-trigger-is-a-condition
  situation:
    cards:
      - *bolt
      - {name: Eel, type: character, cost: 1, strength: 1, willpower: 1, lore: 1, text: "When this character is banished, during your turn, gain 2 lore."}
    players: {me: {}, opp: {play: [Eel]}}
    actions: [{play: Bolt}]
  always: {opp: {lore: 0, in_discard: [Eel]}}

- id: that-many-is-the-damage-removed
  situation:
    cards: [*newt, {name: Mend, type: action, cost: 1, text: Remove all damage from chosen character. Draw that many cards.}]
    players: {me: {play: [{card: Newt, damage: 3}]}, opp: {}}
    actions: [{play: Mend}]
  always: {me: {hand_size: 3}}

- id: a-rule-for-their-next-turn-reaches-new-characters
  situation:
    cards:
      - *newt
      - {name: Hare, type: character, cost: 1, strength: 1, willpower: 3, lore: 1, text: Rush}
      - {name: Truce, type: action, cost: 1, text: Opposing characters can't challenge during their next turn.}
    players: {me: {play: [{card: Newt, exerted: true}]}, opp: {}}
    actions: [{play: Truce}, end_turn, {play: Hare}, {challenge: Hare, target: Newt}]
  always: {illegal: 3}

- id: cannot-gain-leaves-a-printed-keyword
  situation:
    cards:
      - {name: Net, type: item, cost: 1, text: Opposing characters can't gain Evasive.}
      - {name: Owl, type: character, cost: 1, strength: 1, willpower: 3, lore: 1, text: Evasive}
    players: {me: {play: [Net]}, opp: {play: [Owl]}}
    actions: [end_turn]
  always: {opp: {in_play: [{card: Owl, has: [Evasive]}]}}

- id: two-granted-copies-are-each-used-once
  situation:
    cards: [*newt, {name: Tome, type: item, cost: 1, text: "Your characters gain “Once during your turn, whenever this character quests, draw a card.”"}]
    players: {me: {play: [Tome, Tome, Newt]}, opp: {}}
    actions: [{quest: Newt}]
  always: {me: {hand_size: 2}}

- id: one-character-questing-twice-is-one-character
  situation:
    cards:
      - *newt
      - {name: Wake, type: action, cost: 1, text: Ready chosen character.}
      - {name: Toast, type: action, cost: 1, text: "If 2 or more of your characters quested this turn, gain 5 lore."}
    players: {me: {play: [Newt]}, opp: {}}
    actions: [{quest: Newt}, {play: Wake}, {quest: Newt}, {play: Toast}]
  always: {me: {lore: 2}}

- id: moving-damage-to-several-makes-none
  situation:
    cards: [*newt, *ox, {name: Spill, type: action, cost: 1, text: Move 1 damage from chosen character of yours to each opposing character.}]
    players: {me: {play: [{card: Newt, damage: 3}]}, opp: {play: [Ox, Ox]}}
    actions: [{play: Spill}]
  always: {me: {in_play: [{card: Newt, damage: 1}]}, opp: {in_play: [{card: Ox, damage: 1}, {card: Ox, damage: 1}]}}

- id: a-card-in-play-can-be-named
  situation:
    cards: [*newt, *ox, {name: Call, type: action, cost: 1, text: Name a card. Banish all characters with that name.}]
    players: {me: {}, opp: {play: [Newt, Ox]}}
    actions: [{play: Call, decisions: [{for: Call, name: Newt}]}]
  always: {opp: {in_discard: [Newt], in_play: [Ox]}}

- id: a-third-another-is-neither-of-the-first-two
  situation:
    cards: [*newt, *ox, {name: Skip, type: action, cost: 1, text: Deal 1 damage to chosen character. Deal 1 damage to another chosen character. Deal 1 damage to another chosen character.}]
    players: {me: {}, opp: {play: [Newt, Ox]}}
    actions: [{play: Skip}]
  always: {opp: {in_play: [{card: Newt, damage: 1}, {card: Ox, damage: 1}]}}

- id: otherwise-is-not-for-a-declined-may
  situation:
    cards: [*newt, {name: Bet, type: action, cost: 1, text: "If you have a character in play, you may draw a card. Otherwise, lose 2 lore."}]
    players: {me: {play: [Newt], lore: 5}, opp: {}}
    actions: [{play: Bet}]
  always: {me: {lore: 5}}

- id: the-set-step-is-checked-after-its-triggers
  situation:
    cards:
      - {name: Tax, type: item, cost: 1, text: "At the start of your turn, lose 1 lore."}
      - {name: Pond, type: location, cost: 1, willpower: 5, move_cost: 1, lore: 1}
    players: {me: {}, opp: {play: [Tax, Pond], lore: 19}}
    actions: [end_turn]
  always: {winner: null, opp: {lore: 19}}
  cites: ["3.2.2.3"]

- id: one-or-more-can-be-picked
  situation:
    cards: [{name: Shed, type: action, cost: 1, text: Discard 1 or more cards. Gain lore equal to that number.}]
    players: {me: {hand: [2]}, opp: {}}
    actions: [{play: Shed}]
  possible: [{me: {lore: 1}}, {me: {lore: 2}}]
  never: [{me: {lore: 0}}]

- id: no-damage-put-is-no-damage-taken
  situation:
    cards:
      - {name: Eel, type: character, cost: 1, strength: 1, willpower: 3, lore: 1, text: "Whenever this character takes damage, gain 1 lore."}
      - {name: Prick, type: action, cost: 1, text: Put damage equal to the number of items you have in play on chosen character.}
    players: {me: {play: [Eel]}, opp: {}}
    actions: [{play: Prick}]
  always: {me: {lore: 0}}

- id: shift-can-be-given-to-cards-in-hand
  situation:
    cards:
      - *newt
      - {name: Newt - Tall, type: character, cost: 7, strength: 2, willpower: 9, lore: 1}
      - {name: Stilts, type: item, cost: 1, text: Character cards in your hand gain Shift 1.}
    players: {me: {ink: 1, play: [{card: Newt, id: low}, Stilts]}, opp: {}}
    actions: [{play: Newt - Tall, shift_onto: [low]}]
  always: {me: {ink: 0, in_play: [Newt - Tall]}}
