# Invented cards, written as a next set might be. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: n-1-drop-for-another-toy
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn", "Toy"], "text": "SPARE PARTS Whenever you play another Toy character, get 1 ink drop."}], players: {me: {ink: 9}, opp: {}}, actions: [{play: Newt - Pond Guard}, {play: Woody - Waiting for a Friend}, {play: Stitch - New Dog}]}
  always: {me: {ink_drops: 1}}

- id: n-2-two-drops-give-lore-and-ward
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "WELL STOCKED While you have 2 or more ink drops, this character gets +1 ◊ and gains Ward."}], players: {me: {ink_drops: 2, play: [Newt - Pond Guard]}, opp: {ink_drops: 1, play: [Newt - Pond Guard]}}, actions: [{quest: Newt - Pond Guard}]}
  always: {me: {lore: 2, in_play: [{card: Newt - Pond Guard, has: [Ward]}]}, opp: {in_play: [{card: Newt - Pond Guard, lore: 1, lacks: [Ward]}]}}

- id: n-3-strength-per-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "BRIMMING This character gets +1 ¤ for each ink drop you have."}], players: {me: {ink: 0, ink_drops: 3, play: [Newt - Pond Guard]}, opp: {ink_drops: 5}}, actions: [{play: Stitch - New Dog}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, strength: 4}]}}

- id: n-4-drop-paid-exerts-small
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SPLASHDOWN When you play this character, if you removed an ink drop to play her, exert chosen opposing character with 2 ¤ or less."}], players: {me: {ink: 2, ink_drops: 1, play: [Flounder - Voice of Reason]}, opp: {play: [Stitch - New Dog, Cerberus - Three-Headed Dog]}}, actions: [{play: Newt - Pond Guard}]}
  always: {me: {in_play: [{card: Flounder - Voice of Reason, exerted: false}]}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Cerberus - Three-Headed Dog, exerted: false}]}}

- id: n-5-drop-paid-draws-three-instead
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Draw a card. If you removed an ink drop to play this action, draw 3 cards instead."}], players: {me: {ink: 3, ink_drops: 3, hand: [Pond Trick, Pond Trick]}, opp: {}}, actions: [{play: Pond Trick}, {play: Pond Trick}]}
  always: {me: {hand_size: 4, ink_drops: 0}}

- id: n-6-full-discard-villains-resist
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "OLD GRUDGES While you have 10 or more cards in your discard, your other Villain characters gain Resist +1."}], players: {me: {discard: [9], play: [Newt - Pond Guard, Hans - Scheming Prince, Stitch - New Dog]}, opp: {play: [Duke of Weselton - Opportunistic Official], discard: [10]}}, actions: [{play: Friends on the Other Side}]}
  always: {me: {in_play: [{card: Hans - Scheming Prince, has: [Resist +1]}, {card: Stitch - New Dog, lacks: [Resist]}, {card: Newt - Pond Guard, lacks: [Resist]}]}, opp: {in_play: [{card: Duke of Weselton - Opportunistic Official, lacks: [Resist]}]}}

- id: n-7-mill-and-gain-per-song
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "OLD RECORDS When you play this character, put the top 3 cards of your deck into your discard. Gain 1 lore for each song card put into your discard this way."}], players: {me: {deck: [Friends on the Other Side, Smash, Be Prepared, Grab Your Sword, 5], discard: [Sudden Chill]}, opp: {}}, actions: [{play: Newt - Pond Guard}]}
  always: {me: {lore: 2, deck_top: Grab Your Sword}}

- id: n-8-singer-quest-drains
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "STAGE MANAGER Whenever one of your characters with Singer quests, each opponent loses 1 lore."}], players: {me: {play: [Newt - Pond Guard, Cinderella - Ballroom Sensation, Stitch - New Dog]}, opp: {lore: 5}}, actions: [{quest: Cinderella - Ballroom Sensation}, {quest: Stitch - New Dog}, {quest: Newt - Pond Guard}]}
  always: {opp: {lore: 4}}

- id: n-9-opposing-evasive-enter-exerted
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "NO FLY ZONE Opposing characters with Evasive enter play exerted."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Pongo - Ol' Rascal}, end_turn, {play: Pongo - Ol' Rascal}, {play: Stitch - New Dog}]}
  always: {me: {in_play: [{card: Pongo - Ol' Rascal, exerted: false}]}, opp: {in_play: [{card: Pongo - Ol' Rascal, exerted: true}, {card: Stitch - New Dog, exerted: false}]}}

- id: n-10-opposing-cheap-enter-damaged
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "TRIPWIRE Opposing characters with cost 2 or less enter play with 1 damage."}], players: {me: {play: [Pond Charm]}, opp: {}}, actions: [end_turn, {play: Olaf - Friendly Snowman}, {play: Mickey Mouse - True Friend}]}
  always: {opp: {in_play: [{card: Olaf - Friendly Snowman, damage: 1}, {card: Mickey Mouse - True Friend, damage: 0}]}}

- id: n-11-floodborn-challenge-gives-a-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SAP Once during your turn, whenever one of your Floodborn characters challenges another character, get 1 ink drop."}], players: {me: {play: [Newt - Pond Guard, Tinker Bell - Giant Fairy, Luisa Madrigal - Confident Climber, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Eudora - Accomplished Seamstress, exerted: true, id: a}, {card: Eudora - Accomplished Seamstress, exerted: true, id: b}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: a}, {challenge: Tinker Bell - Giant Fairy, target: a}, {challenge: Luisa Madrigal - Confident Climber, target: b}]}
  always: {me: {ink_drops: 1}}

- id: n-12-this-or-another-pirate-pings
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn", "Pirate"], "text": "BROADSIDE Whenever you play this or another Pirate character, deal 1 damage to chosen opposing character or location."}], players: {me: {}, opp: {play: [De Vil Manor - Cruella's Estate]}}, actions: [{play: Newt - Pond Guard}, {play: Mr. Smee - Loyal First Mate}, {play: Stitch - New Dog}]}
  always: {opp: {in_play: [{card: De Vil Manor - Cruella's Estate, damage: 2}]}}

- id: n-13-ally-quests-here-for-a-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "TIP JAR Once during your turn, whenever an Ally character quests while here, get 1 ink drop and draw a card."}], players: {me: {play: [Lily Pond - Quiet Bank, {card: Stitch - New Dog, at: Lily Pond - Quiet Bank}, {card: Flounder - Voice of Reason, at: Lily Pond - Quiet Bank}, {card: Olaf - Friendly Snowman, at: Lily Pond - Quiet Bank}, Mr. Smee - Loyal First Mate]}, opp: {}}, actions: [{quest: Stitch - New Dog}, {quest: Mr. Smee - Loyal First Mate}, {quest: Flounder - Voice of Reason}, {quest: Olaf - Friendly Snowman}]}
  always: {me: {ink_drops: 1, hand_size: 1}}

- id: n-14-location-evasive-with-a-hero
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "HIDDEN While you have a Hero character here, this location gains Evasive."}], players: {me: {play: [Stitch - New Dog, Olaf - Friendly Snowman]}, opp: {play: [{card: Lily Pond - Quiet Bank, id: a}, {card: Lily Pond - Quiet Bank, id: b}, {card: Flounder - Voice of Reason, at: a}, {card: Mickey Mouse - True Friend, at: b}]}}, actions: [{challenge: Stitch - New Dog, target: a}, {challenge: Olaf - Friendly Snowman, target: b}]}
  always: {illegal: 1, opp: {in_play: [{card: Lily Pond - Quiet Bank, damage: 2}, {card: Lily Pond - Quiet Bank, damage: 0}]}}

- id: n-15-damaged-get-challenger-here
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "LAST STAND Damaged characters gain Challenger +2 and Resist +1 while here."}], players: {me: {play: [Lily Pond - Quiet Bank, {card: Mr. Smee - Loyal First Mate, at: Lily Pond - Quiet Bank, damage: 1}, {card: Stitch - New Dog, at: Lily Pond - Quiet Bank}, {card: Cerberus - Three-Headed Dog, damage: 1}]}, opp: {play: [Goofy - Knight for a Day, {card: Eudora - Accomplished Seamstress, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Eudora - Accomplished Seamstress}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, {card: Stitch - New Dog, lacks: [Resist]}, {card: Cerberus - Three-Headed Dog, lacks: [Resist]}]}, opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 4}]}}

- id: n-16-chem-ball-pings
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "DESTABILIZE ⟳, 2 ⬡ — Banish this item.\nSCALDING BURST During your turn, when this item is banished, you may get 1 ink drop. If you do, deal 1 damage to each opposing damaged character."}], players: {me: {ink: 2, play: [Pond Charm, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Eudora - Accomplished Seamstress]}}, actions: [{activate: Pond Charm}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 0}]}}
  possible: [{me: {ink_drops: 1}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {ink_drops: 0}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}]

- id: n-17-six-ink-mass-exert
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "LIGHTS OUT 6 ⬡ — Exert all opposing characters with cost 3 or less."}], players: {me: {ink: 6, play: [{card: Newt - Pond Guard, drying: true}, Stitch - New Dog]}, opp: {play: [Mickey Mouse - True Friend, Hans - Scheming Prince, Aladdin - Prince Ali]}}, actions: [{activate: Newt - Pond Guard}]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Mickey Mouse - True Friend, exerted: true}, {card: Aladdin - Prince Ali, exerted: true}, {card: Hans - Scheming Prince, exerted: false}]}}

- id: n-18-two-characters-played-end-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "BUSY DAY At the end of your turn, if you played 2 or more characters this turn, get 1 ink drop and gain 1 lore."}], players: {me: {ink: 9, play: [Newt - Pond Guard]}, opp: {ink: 9, play: [Newt - Pond Guard]}}, actions: [{play: Stitch - New Dog}, {play: Flounder - Voice of Reason}, end_turn, {play: Stitch - New Dog}, {play: Dinglehopper}, end_turn]}
  always: {me: {ink_drops: 1, lore: 1}, opp: {ink_drops: 0, lore: 0}}

- id: n-19-all-ink-exerted-readies
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "NIGHT SHIFT At the end of your turn, if all cards in your inkwell are exerted, ready this character."}], players: {me: {ink: 1, play: [{card: Newt - Pond Guard, exerted: true}]}, opp: {ink: 2, play: [Newt - Pond Guard]}}, actions: [{play: Stitch - New Dog}, end_turn, {quest: Newt - Pond Guard}, {play: Stitch - New Dog}, end_turn]}
  always: {opp: {in_play: [{card: Newt - Pond Guard, exerted: true}]}}

- id: n-20-adventurous-for-all-strong
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Each opposing character with 4 ¤ or more gains Adventurous until the start of your next turn."}], players: {me: {play: [Goofy - Knight for a Day]}, opp: {play: [Cerberus - Three-Headed Dog, Stitch - New Dog]}}, actions: [{play: Pond Song}, end_turn, end_turn]}
  always: {illegal: 2, opp: {in_play: [{card: Cerberus - Three-Headed Dog, has: [Adventurous]}, {card: Stitch - New Dog, lacks: [Adventurous]}]}, me: {in_play: [{card: Goofy - Knight for a Day, lacks: [Adventurous]}]}}

- id: n-21-piercing-sweep-on-bodyguards
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Deal 2 damage to each opposing character with Bodyguard. This damage can't be reduced by Resist."}], players: {me: {}, opp: {play: [The Prince - Never Gives Up, Mr. Smee - Loyal First Mate]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_play: [{card: The Prince - Never Gives Up, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 0}]}}

- id: n-22-more-if-exerted
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Deal 2 damage to chosen character. If that character is exerted, deal 4 damage instead."}], players: {me: {}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, Eudora - Accomplished Seamstress]}}, actions: [{play: Pond Trick}]}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}, {card: Eudora - Accomplished Seamstress, damage: 0}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Eudora - Accomplished Seamstress, damage: 2}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 4}]}}]

- id: n-23-choose-both-with-a-princess
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "ROYAL FAVOR When you play this character, choose one of the following. If you have a Princess character in play, choose both instead:\n• Get 1 ink drop.\n• Each opponent loses 1 lore."}], players: {me: {play: [Aurora - Regal Princess]}, opp: {lore: 3}}, actions: [{play: Newt - Pond Guard}]}
  always: {me: {ink_drops: 1}, opp: {lore: 2}}

- id: n-24-refusers-give-cards
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TOLL Whenever this character quests, each opponent may choose and discard a card. For each opponent who doesn't, you draw a card."}], players: {me: {play: [Newt - Pond Guard]}, opp: {hand: [Stitch - New Dog]}, third: {}}, actions: [{quest: Newt - Pond Guard}]}
  possible: [{me: {hand_size: 1}, opp: {hand_size: 0}}, {me: {hand_size: 2}, opp: {hand_size: 1}}]
  never: [{me: {hand_size: 0}}]

- id: n-25-you-and-another-gain
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "You and another chosen player each gain 2 lore and get 1 ink drop."}], players: {me: {}, opp: {}, third: {}}, actions: [{play: Pond Song, choose: [third]}]}
  always: {me: {lore: 2, ink_drops: 1}, opp: {lore: 0, ink_drops: 0}, third: {lore: 2, ink_drops: 1}}

- id: n-26-lore-per-ink-type
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Gain 1 lore for each different ink type of characters you have in play."}], players: {me: {play: [Stitch - New Dog, Mickey Mouse - True Friend, Flounder - Voice of Reason, De Vil Manor - Cruella's Estate]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 2}}

- id: n-27-different-item-names-give-strength
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "COLLECTOR For each item with a different name you have in play, this character gets +1 ¤."}], players: {me: {play: [Newt - Pond Guard, Dinglehopper, Dinglehopper]}, opp: {play: [Fishbone Quill]}}, actions: [{play: Lantern}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, strength: 4}]}}

- id: n-28-discarded-item-may-be-played
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "BOUNCE BACK During your turn, when you discard this card, you may play this item from your discard for free."}], players: {me: {ink: 0, play: [Tinker Bell - Tiny Tactician], hand: [Pond Charm], deck: [Stitch - New Dog, 5]}, opp: {}}, actions: [{activate: Tinker Bell - Tiny Tactician}]}
  possible: [{me: {in_play: [Pond Charm], in_hand: [Stitch - New Dog]}}, {me: {in_discard: [Pond Charm]}}, {me: {in_hand: [Pond Charm], in_discard: [Stitch - New Dog]}}]

- id: n-29-milled-card-gains-lore
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "REMEMBERED When this card is put into your discard from your deck, gain 1 lore."}, {"name": "Bog Trick", "type": "action", "cost": 3, "text": "Put the top 2 cards of your deck into your discard."}], players: {me: {play: [Newt - Pond Guard], deck: [Newt - Pond Guard, Stitch - New Dog, Newt - Pond Guard, 5]}, opp: {}}, actions: [{play: Bog Trick}, {play: Dragon Fire}]}
  always: {me: {lore: 1}}

- id: n-30-banished-goes-to-hand-instead
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SLIPPERY If this character would be banished, return him to your hand instead."}, {"name": "Toad - Bog Keeper", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "MOURN Whenever one of your other characters is banished, gain 1 lore."}], players: {me: {}, opp: {play: [Newt - Pond Guard, Toad - Bog Keeper, Stitch - New Dog]}}, actions: [{play: Be Prepared}]}
  always: {opp: {in_hand: [Newt - Pond Guard], lore: 1}}

- id: n-31-shift-trigger-draws-per-card-under
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Universal Shift 2 ⬡\nLAYERS When you shift this character, draw a card for each card under him."}], players: {me: {play: [{card: Stitch - New Dog, under: [2]}], hand: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {}}, actions: [{play: a, shift_onto: [Stitch - New Dog]}, {play: b}]}
  always: {me: {hand_size: 3}}

- id: n-32-shifted-upon-gives-a-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "STEPPING STONE When you shift a character on top of her, get 1 ink drop."}, {"name": "Toad - Bog Keeper", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Universal Shift 2 ⬡"}], players: {me: {ink: 9, play: [Newt - Pond Guard, Stitch - New Dog], hand: [{card: Toad - Bog Keeper, id: a}, {card: Toad - Bog Keeper, id: b}]}, opp: {}}, actions: [{play: a, shift_onto: [Stitch - New Dog]}, {play: b, shift_onto: [Newt - Pond Guard]}]}
  always: {me: {ink_drops: 1}}

- id: n-33-temporary-toy-shift
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn", "Toy"], "text": "Temporary Toy Shift 1 ⬡\nCAMEO Whenever this character quests, draw a card."}], players: {me: {ink: 1, play: [{card: Woody - Waiting for a Friend, damage: 1}, Stitch - New Dog]}, opp: {}}, actions: [{play: Newt - Pond Guard, shift_onto: [Woody - Waiting for a Friend]}, {quest: Newt - Pond Guard}, end_turn]}
  always: {me: {hand_size: 2, in_hand: [Newt - Pond Guard], in_play: [{card: Woody - Waiting for a Friend, exerted: true, damage: 0}]}}

- id: n-34-villain-shift-refuses-a-hero
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Villain Shift 2 ⬡"}], players: {me: {play: [Duke of Weselton - Opportunistic Official, Stitch - New Dog], hand: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {}}, actions: [{play: a, shift_onto: [Duke of Weselton - Opportunistic Official]}, {play: b, shift_onto: [Stitch - New Dog]}]}
  always: {illegal: 1, me: {in_play: [{card: Newt - Pond Guard, under_size: 1}, Stitch - New Dog]}}

- id: n-35-cannot-gain-rush
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SLOW This character can't gain Rush."}, {"name": "Bog Charm", "type": "item", "cost": 3, "text": "HASTE Your characters gain Rush."}], players: {me: {play: [Bog Charm, {card: Newt - Pond Guard, drying: true}, {card: Stitch - New Dog, drying: true}]}, opp: {play: [{card: Eudora - Accomplished Seamstress, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Eudora - Accomplished Seamstress}, {challenge: Newt - Pond Guard, target: Eudora - Accomplished Seamstress}]}
  always: {illegal: 1, opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 2}]}}

- id: n-36-next-character-gets-rush
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "HEAD START ⟳, 1 ⬡ — The next character you play this turn gains Rush and Challenger +1 this turn."}], players: {me: {play: [Pond Charm]}, opp: {}}, actions: [{activate: Pond Charm}, {play: Dinglehopper}, {play: Stitch - New Dog}, {play: Flounder - Voice of Reason}]}
  always: {me: {in_play: [{card: Stitch - New Dog, has: [Rush, Challenger +1]}, {card: Flounder - Voice of Reason, lacks: [Rush]}]}}

- id: n-37-items-gain-an-ability
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TINKER Your items named Dinglehopper gain “⟳, 2 ⬡ — Gain 1 lore.”"}], players: {me: {ink: 2, play: [Newt - Pond Guard, Dinglehopper, Lantern]}, opp: {}}, actions: [{activate: Dinglehopper, ability: TINKER}, {activate: Lantern, ability: BIRTHDAY LIGHTS}]}
  always: {me: {lore: 1, ink: 0, in_play: [{card: Dinglehopper, exerted: true}]}}

- id: n-38-granted-quest-trigger
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Your Hero characters gain “Whenever this character quests, get 1 ink drop” this turn."}], players: {me: {ink: 3, play: [Stitch - New Dog, Mickey Mouse - True Friend, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Pond Trick}, {quest: Stitch - New Dog}, {quest: Mickey Mouse - True Friend}, {quest: Flounder - Voice of Reason}]}
  always: {me: {ink_drops: 2}}

- id: n-39-play-items-from-the-discard
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SALVAGE While this character is exerted, you may play items from your discard. If you do, they enter play exerted."}], players: {me: {ink: 5, play: [Newt - Pond Guard], discard: [Lantern, Stitch - New Dog]}, opp: {}}, actions: [{quest: Newt - Pond Guard}, {play: Lantern}, {play: Stitch - New Dog}]}
  always: {illegal: 2, me: {ink: 3, in_play: [{card: Lantern, exerted: true}]}}

- id: n-40-three-way-look
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Look at the top 3 cards of your deck. Put one into your hand, one into your inkwell facedown and exerted, and one into your discard."}], players: {me: {ink: 3, deck: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman, Goofy - Knight for a Day, 5]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {hand_size: 1, exerted_ink: 4, discard_size: 2, deck_top: Goofy - Knight for a Day}}
  possible: [{me: {in_hand: [Olaf - Friendly Snowman], in_discard: [Stitch - New Dog]}}]

- id: n-41-dig-for-toy-or-location
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Look at the top 4 cards of your deck. You may reveal a Toy character card or a location card and put it into your hand. Put the rest into your discard."}], players: {me: {deck: [Woody - Waiting for a Friend, Stitch - New Dog, De Vil Manor - Cruella's Estate, Dinglehopper, Buzz Lightyear - Space Ranger, 5]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {in_discard: [Stitch - New Dog, Dinglehopper], deck_top: Buzz Lightyear - Space Ranger}}
  possible: [{me: {in_hand: [Woody - Waiting for a Friend]}}, {me: {in_hand: [De Vil Manor - Cruella's Estate]}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: n-42-heal-total-and-draw
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Remove up to 3 damage total from any number of your characters. Draw a card for each 1 damage removed this way."}], players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {play: [{card: Eudora - Accomplished Seamstress, damage: 2}]}}, actions: [{play: Pond Song}]}
  always: {opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 2}]}}
  possible: [{me: {hand_size: 3, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 1}]}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 4}}]

- id: n-43-singer-of-the-song-gets-resist
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Draw a card. If a character sang this song, they gain Resist +2 until the start of your next turn."}], players: {me: {play: [Mickey Mouse - True Friend, Stitch - New Dog]}, opp: {}}, actions: [{play: Pond Song, sung_by: [Mickey Mouse - True Friend]}]}
  always: {me: {hand_size: 1, in_play: [{card: Mickey Mouse - True Friend, has: [Resist +2]}, {card: Stitch - New Dog, lacks: [Resist]}]}}

- id: n-44-move-him-and-gain-location-lore
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TOURIST Whenever this character quests, you may move him to one of your locations for free. If you do, gain lore equal to that location's ◊."}], players: {me: {ink: 0, play: [Newt - Pond Guard, De Vil Manor - Cruella's Estate]}, opp: {play: [Never Land - Mermaid Lagoon]}}, actions: [{quest: Newt - Pond Guard}]}
  possible: [{me: {lore: 2, in_play: [{card: Newt - Pond Guard, at: De Vil Manor - Cruella's Estate}]}}, {me: {lore: 1, in_play: [{card: Newt - Pond Guard, at: null}]}}]
  never: [{me: {in_play: [{card: Newt - Pond Guard, at: Never Land - Mermaid Lagoon}]}}]

- id: n-45-neighbours-gain-resist
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "CAMP COOK While this character is at a location, your other characters at that location get +1 ⛉ and gain Support."}], players: {me: {play: [De Vil Manor - Cruella's Estate, Never Land - Mermaid Lagoon, Newt - Pond Guard, {card: Stitch - New Dog, at: De Vil Manor - Cruella's Estate}, {card: Flounder - Voice of Reason, at: Never Land - Mermaid Lagoon}]}, opp: {}}, actions: [{move: Newt - Pond Guard, to: De Vil Manor - Cruella's Estate}]}
  always: {me: {in_play: [{card: Stitch - New Dog, willpower: 3, has: [Support]}, {card: Flounder - Voice of Reason, willpower: 2, lacks: [Support]}, {card: Newt - Pond Guard, willpower: 4, lacks: [Support]}]}}

- id: n-46-exerted-weakens-damaged
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "LOOMING While this character is exerted, each opposing damaged character gets -2 ¤ and can't challenge."}], players: {me: {play: [Newt - Pond Guard, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Mickey Mouse - True Friend]}}, actions: [{quest: Newt - Pond Guard}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Newt - Pond Guard}]}
  always: {illegal: 2, me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}, {card: Mickey Mouse - True Friend, strength: 3}]}}

- id: n-47-bottom-three-or-discard
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "UPKEEP Whenever this character quests, put 2 cards from your discard on the bottom of your deck in any order or banish him."}], players: {me: {play: [Newt - Pond Guard], discard: [Stitch - New Dog]}, opp: {}}, actions: [{quest: Newt - Pond Guard}]}
  always: {me: {lore: 1, in_discard: [Newt - Pond Guard, Stitch - New Dog]}}

- id: n-48-draw-from-the-bottom
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Draw 2 cards from the bottom of your deck."}], players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman, Mickey Mouse - True Friend]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {in_hand: [Olaf - Friendly Snowman, Mickey Mouse - True Friend], deck_top: Stitch - New Dog}}

- id: n-49-reveal-hand-discard-cheap-character
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen opponent reveals their hand and discards a character card with cost 3 or less of your choice."}], players: {me: {}, opp: {hand: [Mickey Mouse - True Friend, Cerberus - Three-Headed Dog, Smash]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_discard: [Mickey Mouse - True Friend], hand_size: 2}}

- id: n-50-discard-song-to-bounce
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "REMIX When you play this character, you may choose and discard a song card or an item card. If you do, return chosen opposing character with cost 3 or less to their player's hand."}], players: {me: {hand: [Newt - Pond Guard, Friends on the Other Side, Smash]}, opp: {play: [Mickey Mouse - True Friend, Cerberus - Three-Headed Dog]}}, actions: [{play: Newt - Pond Guard}]}
  always: {me: {in_hand: [Smash]}, opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_discard: [Friends on the Other Side]}, opp: {in_hand: [Mickey Mouse - True Friend]}}, {me: {hand_size: 2}, opp: {play_size: 2}}]

- id: n-51-challenged-ally-drains
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PAYBACK Whenever one of your Ally characters is challenged, the challenging player loses 1 lore."}], players: {me: {lore: 5, play: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Newt - Pond Guard, {card: Eudora - Accomplished Seamstress, exerted: true}, {card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Eudora - Accomplished Seamstress}, {challenge: Flounder - Voice of Reason, target: Goofy - Knight for a Day}]}
  always: {me: {lore: 4}}

- id: n-52-opponents-turn-banish-gives-drops
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "INSURANCE During an opponent's turn, whenever one of your other characters is banished, get 1 ink drop."}], players: {me: {ink: 9, play: [Newt - Pond Guard, Olaf - Friendly Snowman]}, opp: {play: [Newt - Pond Guard, Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Smash, choose: [Olaf - Friendly Snowman]}, {play: Grab Your Sword}]}
  always: {me: {ink_drops: 0}, opp: {ink_drops: 2}}

- id: n-53-exerts-on-own-turn-pings
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SPARKS During your turn, whenever this character exerts, deal 1 damage to chosen opposing character."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Freeze}, {play: Friends on the Other Side, sung_by: [Newt - Pond Guard]}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, damage: 0}]}, opp: {in_play: [{card: Newt - Pond Guard, damage: 1, exerted: true}]}}

- id: n-54-quests-or-challenges-mills
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "RUMMAGE Whenever this character quests or challenges, put the top 2 cards of your deck into your discard."}], players: {me: {play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}, Stitch - New Dog]}, opp: {play: [De Vil Manor - Cruella's Estate]}}, actions: [{quest: a}, {challenge: b, target: De Vil Manor - Cruella's Estate}, {quest: Stitch - New Dog}]}
  always: {me: {discard_size: 4}}

- id: n-55-banished-in-challenge-item-gain
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "SPOILS ⟳ — If an opposing character was banished in a challenge this turn, get 1 ink drop."}], players: {me: {ink: 1, play: [{card: Pond Charm, id: a}, {card: Pond Charm, id: b}, Cerberus - Three-Headed Dog]}, opp: {play: [Stitch - New Dog, {card: Flounder - Voice of Reason, exerted: true}]}}, actions: [{play: Fire the Cannons!, choose: [Stitch - New Dog]}, {activate: a}, {challenge: Cerberus - Three-Headed Dog, target: Flounder - Voice of Reason}, {activate: b}]}
  always: {me: {ink_drops: 1}}

- id: n-56-highest-strength-gives-lore
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TOP DOG While you have a character in play with the highest ¤, or tied for highest ¤, this character gets +2 ◊."}], players: {me: {play: [Newt - Pond Guard, Mickey Mouse - True Friend]}, opp: {play: [Newt - Pond Guard, Stitch - New Dog]}}, actions: [{quest: Newt - Pond Guard}]}
  always: {me: {lore: 3}, opp: {in_play: [{card: Newt - Pond Guard, lore: 1}]}}

- id: n-57-bounce-cheap-play-same-cost
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SWAP Whenever this character quests, you may return chosen item of yours to your hand. If you do, you may play an item with cost 2 or less for free."}], players: {me: {ink: 0, play: [Newt - Pond Guard, Dinglehopper], hand: [Lantern, Fishbone Quill]}, opp: {}}, actions: [{quest: Newt - Pond Guard}]}
  always: {me: {in_hand: [Fishbone Quill]}}
  possible: [{me: {in_play: [Lantern], in_hand: [Dinglehopper]}}]
  never: [{me: {in_play: [Lantern, Dinglehopper]}}]

- id: n-58-no-damage-gives-lore-and-evasive
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PRISTINE While this character has no damage, she gets +1 ◊ and gains Evasive."}], players: {me: {play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b, damage: 1}]}, opp: {}}, actions: [{quest: a}, {quest: b}]}
  always: {me: {lore: 3, in_play: [{card: Newt - Pond Guard, damage: 0, has: [Evasive]}, {card: Newt - Pond Guard, damage: 1, lacks: [Evasive]}]}}

- id: n-59-big-hand-cannot-quest
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "DISTRACTED If you have 3 or more cards in your hand, this character can't quest."}], players: {me: {play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}], hand: [Friends on the Other Side, 1]}, opp: {hand: [5]}}, actions: [{quest: a}, {play: Friends on the Other Side}, {quest: b}]}
  always: {illegal: 2, me: {lore: 1}}

- id: n-60-discard-cost-gives-alert
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "WATCHFUL Choose and discard a card — Chosen Hero character gains Alert and gets +1 ¤ this turn."}], players: {me: {play: [Newt - Pond Guard, Mickey Mouse - True Friend, Flounder - Voice of Reason], hand: [Smash]}, opp: {play: [{card: Pongo - Ol' Rascal, exerted: true}]}}, actions: [{activate: Newt - Pond Guard, choose: [Mickey Mouse - True Friend]}, {challenge: Mickey Mouse - True Friend, target: Pongo - Ol' Rascal}]}
  always: {me: {in_discard: [Smash], in_play: [{card: Mickey Mouse - True Friend, strength: 4}]}, opp: {play_size: 0}}

- id: n-61-ink-an-item-or-location
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Put chosen opposing item or location with cost 1 or less into its player's inkwell facedown and exerted."}], players: {me: {play: [Dinglehopper]}, opp: {ink: 0, play: [Lantern, De Vil Manor - Cruella's Estate, Stitch - New Dog]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [Dinglehopper]}, opp: {exerted_ink: 1, in_play: [Lantern, Stitch - New Dog], not_in_play: [De Vil Manor - Cruella's Estate]}}

- id: n-62-top-of-deck-for-the-damaged
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Put chosen opposing damaged character on the top of their player's deck."}], players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Stitch - New Dog]}}, actions: [{play: Pond Song}]}
  always: {opp: {deck_top: Cerberus - Three-Headed Dog, in_play: [Stitch - New Dog]}}

- id: n-63-storm-in-two-waves
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Deal 1 damage to each opposing character. Then, banish each opposing character with 3 or more damage."}], players: {me: {play: [{card: Eudora - Accomplished Seamstress, damage: 4}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 1}]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 4}]}, opp: {in_discard: [Cerberus - Three-Headed Dog], in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}}

- id: n-64-safe-challenges-for-heroes
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Your Hero characters take no damage while challenging this turn."}], players: {me: {play: [Stitch - New Dog, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{play: Pond Trick}, {challenge: Stitch - New Dog, target: Goofy - Knight for a Day}, {challenge: Mr. Smee - Loyal First Mate, target: Goofy - Knight for a Day}]}
  always: {me: {in_play: [{card: Stitch - New Dog, damage: 0}], in_discard: [Mr. Smee - Loyal First Mate]}}

- id: n-65-challenge-ready-villains
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "BOUNTY This character can challenge ready Villain characters."}], players: {me: {play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {play: [Duke of Weselton - Opportunistic Official, Stitch - New Dog]}}, actions: [{challenge: a, target: Duke of Weselton - Opportunistic Official}, {challenge: b, target: Stitch - New Dog}]}
  always: {illegal: 1, opp: {in_discard: [Duke of Weselton - Opportunistic Official]}}

- id: n-66-locations-gain-resist-and-lore
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "ARCHITECT Your locations gain Resist +1 and get +1 ◊."}], players: {me: {play: [Mickey Mouse - True Friend, Never Land - Mermaid Lagoon]}, opp: {play: [Newt - Pond Guard, De Vil Manor - Cruella's Estate]}}, actions: [{challenge: Mickey Mouse - True Friend, target: De Vil Manor - Cruella's Estate}, end_turn]}
  always: {me: {in_play: [{card: Never Land - Mermaid Lagoon, lore: 1}]}, opp: {lore: 2, in_play: [{card: De Vil Manor - Cruella's Estate, damage: 2}]}}

- id: n-67-pay-to-freeze
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "COLD CALL When you play this character, you may pay 2 ⬡ to exert chosen opposing character. They can't ready at the start of their next turn."}], players: {me: {ink: 5}, opp: {play: [Stitch - New Dog]}}, actions: [{play: Newt - Pond Guard}, end_turn]}
  possible: [{me: {ink: 0}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}]}}, {me: {ink: 2}, opp: {in_play: [{card: Stitch - New Dog, exerted: false}]}}]
  never: [{me: {ink: 2}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}]}}]

- id: n-68-cycle-the-hand
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Put any number of cards from your hand into your discard. Draw that many cards."}], players: {me: {hand: [Pond Trick, Stitch - New Dog, Flounder - Voice of Reason], deck: [Olaf - Friendly Snowman, Mickey Mouse - True Friend, Goofy - Knight for a Day, 5]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {hand_size: 2}}
  possible: [{me: {in_hand: [Olaf - Friendly Snowman, Mickey Mouse - True Friend]}}, {me: {in_hand: [Stitch - New Dog, Olaf - Friendly Snowman]}}, {me: {in_hand: [Stitch - New Dog, Flounder - Voice of Reason]}}]

- id: n-69-catch-up-when-behind
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "UNDERDOG Whenever this character quests, if an opponent has more characters in play than you, get 2 ink drops."}], players: {me: {ink: 3, play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman]}}, actions: [{quest: a}, {play: Mickey Mouse - True Friend}, {quest: b}]}
  always: {me: {ink_drops: 2}}

- id: n-70-song-in-opposing-discard-discount
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "COVER ACT If an opponent has a song card in their discard, you pay 2 ⬡ less to play this character."}], players: {me: {ink: 1}, opp: {ink: 1, discard: [Friends on the Other Side]}}, actions: [{play: Newt - Pond Guard}, end_turn, {play: Newt - Pond Guard}]}
  always: {illegal: 2, me: {in_play: [Newt - Pond Guard]}}

- id: n-71-first-song-each-turn
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "ENCORE Whenever this character sings a song for the first time each turn, ready him."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Friends on the Other Side, sung_by: [Newt - Pond Guard]}, {play: Sudden Chill, sung_by: [Newt - Pond Guard]}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, exerted: true}], discard_size: 2}}

- id: n-72-remove-a-drop-to-heal-trigger
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "RIPPLE Once during your turn, whenever you remove an ink drop, each opponent loses 1 lore."}], players: {me: {ink: 0, ink_drops: 3, play: [Newt - Pond Guard]}, opp: {lore: 5}}, actions: [{play: Aurora - Regal Princess}, {play: Stitch - New Dog}]}
  always: {opp: {lore: 4}}

- id: n-73-other-item-cost-deals-damage
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "SCRAP CANNON ⟳, Banish one of your other items — Deal 2 damage to chosen character or location."}], players: {me: {play: [Pond Charm, Dinglehopper]}, opp: {play: [Lantern, De Vil Manor - Cruella's Estate]}}, actions: [{activate: Pond Charm}]}
  always: {me: {in_discard: [Dinglehopper], in_play: [{card: Pond Charm, exerted: true}]}, opp: {in_play: [Lantern, {card: De Vil Manor - Cruella's Estate, damage: 2}]}}

- id: n-74-quested-this-turn-discount
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "If a character of yours quested this turn, draw 2 cards. Otherwise, draw a card."}], players: {me: {play: [Stitch - New Dog], hand: [Pond Trick, Pond Trick]}, opp: {}}, actions: [{play: Pond Trick}, {quest: Stitch - New Dog}, {play: Pond Trick}]}
  always: {me: {hand_size: 3}}

- id: n-75-cannot-sing-sweep
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Opposing characters with cost 3 or less can't ⟳ to sing songs until the start of your next turn."}], players: {me: {}, opp: {play: [Mickey Mouse - True Friend, Cerberus - Three-Headed Dog]}}, actions: [{play: Pond Song}, end_turn, {play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}, {play: Sudden Chill, sung_by: [Mickey Mouse - True Friend]}]}
  always: {illegal: 3, opp: {in_discard: [Friends on the Other Side]}}

- id: n-76-exerted-named-protects
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SIDEKICK While you have an exerted character named Stitch in play, this character gains Ward and gets +2 ¤."}], players: {me: {play: [Newt - Pond Guard, Stitch - New Dog]}, opp: {play: [Newt - Pond Guard, Stitch - New Dog, {card: Flounder - Voice of Reason, exerted: true}]}}, actions: [{quest: Stitch - New Dog}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, strength: 4, has: [Ward]}]}, opp: {in_play: [{card: Newt - Pond Guard, strength: 2, lacks: [Ward]}]}}

- id: n-77-banish-own-to-revive
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish chosen character of yours to play a character with cost 3 or less from your discard for free."}], players: {me: {ink: 3, play: [Cerberus - Three-Headed Dog], discard: [Mickey Mouse - True Friend, Hans - Scheming Prince]}, opp: {play: [Stitch - New Dog]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [Mickey Mouse - True Friend], in_discard: [Cerberus - Three-Headed Dog, Hans - Scheming Prince]}, opp: {in_play: [Stitch - New Dog]}}

- id: n-78-self-damage-for-a-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "OVERWORK Once during your turn, whenever you play an item, you may deal 2 damage to this character. If you do, get 1 ink drop."}], players: {me: {ink: 9, play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Dinglehopper, decisions: [{for: Newt - Pond Guard, may: true}]}, {play: Lantern}]}
  always: {me: {ink_drops: 1, in_play: [{card: Newt - Pond Guard, damage: 2}]}}

- id: n-79-reveal-play-or-bin
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "LUCKY DIP Whenever this character quests, reveal the top card of your deck. If it's an item or location card, you may play it for free. Otherwise, put it into your discard."}], players: {me: {ink: 0, play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}], deck: [Stitch - New Dog, De Vil Manor - Cruella's Estate, 5]}, opp: {}}, actions: [{quest: a}, {quest: b}]}
  always: {me: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_play: [De Vil Manor - Cruella's Estate]}}]

- id: n-80-each-player-mills-and-songs-return
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Each player puts the top 2 cards of their deck into their discard. Then, return a character card from your discard to your hand."}], players: {me: {deck: [Stitch - New Dog, Smash, 5]}, opp: {deck: [Flounder - Voice of Reason, Olaf - Friendly Snowman, 5]}}, actions: [{play: Pond Song}]}
  always: {me: {in_hand: [Stitch - New Dog], in_discard: [Smash]}, opp: {discard_size: 2}}

- id: n-81-boosted-get-alert
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Boost 1 ⬡\nDEEP SIGHT Your characters with cards under them gain Alert and get +1 ◊."}], players: {me: {play: [Newt - Pond Guard, {card: Stitch - New Dog, under: [1]}, Flounder - Voice of Reason]}, opp: {play: [{card: Olaf - Friendly Snowman, under: [1]}]}}, actions: [{boost: Newt - Pond Guard}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, lore: 2, has: [Alert]}, {card: Stitch - New Dog, lore: 2}, {card: Flounder - Voice of Reason, lore: 1, lacks: [Alert]}]}, opp: {in_play: [{card: Olaf - Friendly Snowman, lore: 1}]}}

- id: n-82-card-put-under-gives-a-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Boost 2 ⬡\nDISTILL Whenever you put a card under this character, get 1 ink drop."}, {"name": "Toad - Bog Keeper", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Boost 1 ⬡"}], players: {me: {ink: 3, play: [Newt - Pond Guard, Toad - Bog Keeper]}, opp: {}}, actions: [{boost: Toad - Bog Keeper}, {boost: Newt - Pond Guard}]}
  always: {me: {ink_drops: 1}}

- id: n-83-location-banished-leaves-drops
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "BURIED STASH When this location is challenged and banished, get 2 ink drops and draw a card."}], players: {me: {play: [Goofy - Knight for a Day]}, opp: {play: [Lily Pond - Quiet Bank]}}, actions: [{challenge: Goofy - Knight for a Day, target: Lily Pond - Quiet Bank}]}
  always: {me: {ink_drops: 0}, opp: {ink_drops: 2, hand_size: 1}}

- id: n-84-start-of-turn-here-heals
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "HOT SPRING At the start of your turn, remove all damage from each character here."}], players: {me: {}, opp: {play: [{card: Lily Pond - Quiet Bank, damage: 1}, {card: Mr. Smee - Loyal First Mate, at: Lily Pond - Quiet Bank, damage: 3}, {card: Cerberus - Three-Headed Dog, damage: 2}]}}, actions: [end_turn]}
  always: {opp: {in_play: [{card: Lily Pond - Quiet Bank, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 2}]}}

- id: n-85-named-discard-pair
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "OLD FRIEND When you play this character, if you have a character card named Olaf in your discard, you may return it to your hand."}], players: {me: {discard: [Olaf - Friendly Snowman, Stitch - New Dog]}, opp: {}}, actions: [{play: Newt - Pond Guard}]}
  always: {me: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_hand: [Olaf - Friendly Snowman]}}, {me: {hand_size: 0}}]

- id: n-86-ready-ink-after-banishing
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SECOND WIND During your turn, whenever this character banishes another character in a challenge, ready all cards in your inkwell."}], players: {me: {ink: 0, exerted_ink: 4, play: [Newt - Pond Guard]}, opp: {exerted_ink: 3, ink: 0, play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Newt - Pond Guard, target: Stitch - New Dog}]}
  always: {me: {ink: 4}, opp: {ink: 0}}

- id: n-87-strength-quest-gives-a-drop
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "HEAVY LIFTING Whenever one of your other characters with 5 ⛉ or more quests, get 1 ink drop."}], players: {me: {play: [Newt - Pond Guard, Mr. Smee - Loyal First Mate, Mickey Mouse - True Friend, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [{quest: Mr. Smee - Loyal First Mate}, {quest: Mickey Mouse - True Friend}, {quest: Cerberus - Three-Headed Dog}, {quest: Newt - Pond Guard}]}
  always: {me: {ink_drops: 2}}

- id: n-88-discard-song-trigger
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SHEET MUSIC During your turn, whenever you discard a song card, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard], hand: [You Broke My Smolder, Friends on the Other Side, Be Prepared, Smash]}, opp: {}}, actions: [{play: You Broke My Smolder}]}
  always: {me: {lore: 2}}

- id: n-89-move-damage-from-each
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Move 1 damage from each of your characters to chosen opposing character."}], players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 1}, Stitch - New Dog]}, opp: {play: [The Prince - Never Gives Up]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, {card: Cerberus - Three-Headed Dog, damage: 0}]}, opp: {in_play: [{card: The Prince - Never Gives Up, damage: 2}]}}

- id: n-90-banish-singer-or-support
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish chosen character with Singer or Support."}], players: {me: {}, opp: {play: [Cinderella - Ballroom Sensation, HeiHei - Boat Snack, Stitch - New Dog]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_play: [Stitch - New Dog], play_size: 2}}
  possible: [{opp: {in_discard: [Cinderella - Ballroom Sensation]}}, {opp: {in_discard: [HeiHei - Boat Snack]}}]

- id: n-91-end-of-turn-return-if-exerted
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "CURFEW At the end of your turn, if this character is exerted, you may return another chosen character of yours to your hand to get 1 ink drop."}], players: {me: {play: [{card: Newt - Pond Guard, exerted: true}, Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [end_turn]}
  always: {me: {in_play: [Newt - Pond Guard]}, opp: {in_play: [Flounder - Voice of Reason]}}
  possible: [{me: {in_hand: [Stitch - New Dog], ink_drops: 1}}, {me: {in_play: [Stitch - New Dog], ink_drops: 0}}]
  never: [{me: {in_play: [Stitch - New Dog], ink_drops: 1}}]

- id: n-92-song-discount-per-singer
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "CHOIRMASTER For each character with Singer you have in play, you pay 1 ⬡ less to play songs."}], players: {me: {ink: 4, play: [Newt - Pond Guard, Cinderella - Ballroom Sensation, Cinderella - Ballroom Sensation, Stitch - New Dog]}, opp: {play: [Cinderella - Ballroom Sensation]}}, actions: [{play: Friends on the Other Side}, {play: Smash, choose: [Newt - Pond Guard]}]}
  always: {me: {ink: 0}}

- id: n-93-damage-equal-to-songs
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Deal damage to chosen character equal to the number of song cards in your discard."}], players: {me: {discard: [Friends on the Other Side, Be Prepared, Smash]}, opp: {play: [Cerberus - Three-Headed Dog], discard: [Grab Your Sword]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}

- id: n-94-exerted-toys-gain-bodyguard
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "CIRCLE UP During an opponent's turn, your exerted Toy characters gain Bodyguard and Resist +1."}], players: {me: {play: [{card: Stitch - New Dog, id: a}, {card: Stitch - New Dog, id: b}]}, opp: {play: [Newt - Pond Guard, {card: Buzz Lightyear - Space Ranger, exerted: true}, {card: Mr. Smee - Loyal First Mate, exerted: true}]}}, actions: [{challenge: a, target: Buzz Lightyear - Space Ranger}, {challenge: b, target: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 1, opp: {in_play: [{card: Buzz Lightyear - Space Ranger, damage: 1}]}}

- id: n-95-up-to-two-weak-bottom
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Put up to 2 chosen opposing characters with 2 ⛉ or less each on the bottom of their players' decks in any order."}], players: {me: {}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman, Aladdin - Prince Ali]}}, actions: [{play: Pond Song}]}
  always: {opp: {in_play: [Olaf - Friendly Snowman, Aladdin - Prince Ali]}}
  possible: [{opp: {play_size: 2, deck_bottom: Stitch - New Dog}}, {opp: {play_size: 4}}]

- id: n-96-location-play-moves-all
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TOUR GUIDE Whenever you play a location, you may move any number of your Hero characters to that location for free."}], players: {me: {ink: 1, play: [Newt - Pond Guard, Stitch - New Dog, Mickey Mouse - True Friend, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: De Vil Manor - Cruella's Estate}]}
  always: {me: {in_play: [{card: Flounder - Voice of Reason, at: null}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, at: De Vil Manor - Cruella's Estate}, {card: Mickey Mouse - True Friend, at: De Vil Manor - Cruella's Estate}]}}, {me: {in_play: [{card: Stitch - New Dog, at: De Vil Manor - Cruella's Estate}, {card: Mickey Mouse - True Friend, at: null}]}}]

- id: n-97-item-tether-gives-resist
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "LUCKY CHARM When you play this item, choose a character of yours. While this item is in play, that character gains Resist +2."}], players: {me: {play: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [{play: Pond Charm, choose: [Mr. Smee - Loyal First Mate]}, {play: Smash, choose: [Mr. Smee - Loyal First Mate]}, {play: Break}, {play: Fire the Cannons!, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 3, lacks: [Resist]}, {card: Cerberus - Three-Headed Dog, lacks: [Resist]}]}}

- id: n-98-opponent-picks-exerted-to-banish
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Each opponent chooses and banishes one of their exerted characters."}], players: {me: {play: [{card: Mickey Mouse - True Friend, exerted: true}]}, opp: {play: [{card: Aladdin - Prince Ali, exerted: true}, Stitch - New Dog]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [Mickey Mouse - True Friend]}, opp: {in_discard: [Aladdin - Prince Ali], in_play: [Stitch - New Dog]}}

- id: n-99-steal-a-drop
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PICKPOCKET When you play this character, chosen opponent removes 1 ink drop. If they do, get 1 ink drop."}], players: {me: {ink: 6, hand: [Newt - Pond Guard, Newt - Pond Guard]}, opp: {ink_drops: 1}}, actions: [{play: Newt - Pond Guard}, {play: Newt - Pond Guard}]}
  always: {me: {ink_drops: 1}, opp: {ink_drops: 0}}

- id: n-100-drops-as-an-ability-cost
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "REFINE ⟳, Remove 2 ink drops — Draw 2 cards."}], players: {me: {ink: 5, ink_drops: 3, play: [{card: Pond Charm, id: a}, {card: Pond Charm, id: b}]}, opp: {}}, actions: [{activate: a}, {activate: b}]}
  always: {illegal: 1, me: {ink: 5, ink_drops: 1, hand_size: 2}}

- id: n-101-any-number-of-drops-for-damage
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Remove any number of your ink drops. Deal 2 damage to chosen character for each ink drop removed this way."}], players: {me: {ink: 3, ink_drops: 2}, opp: {play: [Eudora - Accomplished Seamstress]}}, actions: [{play: Pond Trick}]}
  possible: [{me: {ink_drops: 0}, opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 4}]}}, {me: {ink_drops: 1}, opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 2}]}}, {me: {ink_drops: 2}, opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 0}]}}]

- id: n-102-getting-a-drop-triggers
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "DRIP FEED Whenever you get 1 or more ink drops, this character gets +1 ◊ this turn."}, {"name": "Bog Trick", "type": "action", "cost": 3, "text": "Get 2 ink drops."}], players: {me: {ink: 3, play: [Newt - Pond Guard]}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Bog Trick}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, lore: 2}]}, opp: {in_play: [{card: Newt - Pond Guard, lore: 1}]}}

- id: n-103-opponents-cannot-get-drops
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "DROUGHT Opponents can't get ink drops."}, {"name": "Bog Trick", "type": "action", "cost": 3, "text": "Each player gets 1 ink drop."}], players: {me: {ink: 3, play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Bog Trick}]}
  always: {me: {ink_drops: 1}, opp: {ink_drops: 0}}

- id: n-104-one-more-drop-instead
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "FUNNEL If you would get 1 or more ink drops, get that many plus 1 instead."}, {"name": "Bog Trick", "type": "action", "cost": 3, "text": "Each player gets 1 ink drop."}], players: {me: {ink: 3, play: [Pond Charm]}, opp: {}}, actions: [{play: Bog Trick}]}
  always: {me: {ink_drops: 2}, opp: {ink_drops: 1}}

- id: n-105-double-strength
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Double chosen character's ¤ this turn."}], players: {me: {play: [Mickey Mouse - True Friend, Stitch - New Dog]}, opp: {}}, actions: [{play: Pond Trick, choose: [Mickey Mouse - True Friend]}]}
  always: {me: {in_play: [{card: Mickey Mouse - True Friend, strength: 6}, {card: Stitch - New Dog, strength: 2}]}}

- id: n-106-swap-strength-and-willpower
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Switch chosen character's ¤ and ⛉ this turn."}], players: {me: {play: [Mr. Smee - Loyal First Mate, Olaf - Friendly Snowman]}, opp: {}}, actions: [{play: Pond Trick, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 5, willpower: 2}, {card: Olaf - Friendly Snowman, strength: 1, willpower: 3}]}}

- id: n-107-lose-all-abilities
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen opposing character loses all abilities until the start of your next turn."}], players: {me: {play: [Mickey Mouse - True Friend]}, opp: {play: [{card: The Prince - Never Gives Up, exerted: true}, Pongo - Ol' Rascal]}}, actions: [{play: Pond Trick, choose: [The Prince - Never Gives Up]}, {challenge: Mickey Mouse - True Friend, target: The Prince - Never Gives Up}]}
  always: {opp: {in_discard: [The Prince - Never Gives Up], in_play: [{card: Pongo - Ol' Rascal, has: [Evasive]}]}}

- id: n-108-opposing-lose-ward
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "EXPOSED Opposing characters lose Ward and can't gain Ward."}], players: {me: {play: [Newt - Pond Guard, {card: Aladdin - Prince Ali, id: m}]}, opp: {play: [{card: Aladdin - Prince Ali, id: o}]}}, actions: [{play: Smash, choose: [o]}]}
  always: {me: {in_play: [{card: Aladdin - Prince Ali, has: [Ward]}]}, opp: {play_size: 0}}

- id: n-109-strength-becomes-one
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Song", "type": "song", "cost": 3, "text": "Chosen character's ¤ becomes 1 until the start of your next turn."}], players: {me: {}, opp: {play: [Goofy - Knight for a Day, Cerberus - Three-Headed Dog]}}, actions: [{play: Pond Song, choose: [Goofy - Knight for a Day]}]}
  always: {opp: {in_play: [{card: Goofy - Knight for a Day, strength: 1}, {card: Cerberus - Three-Headed Dog, strength: 5}]}}

- id: n-110-two-characters-fight
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Choose a character of yours and an opposing character. They each deal damage equal to their ¤ to the other."}], players: {me: {play: [Cerberus - Three-Headed Dog]}, opp: {play: [Mr. Smee - Loyal First Mate, Aladdin - Prince Ali]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2, exerted: false}]}, opp: {in_discard: [Mr. Smee - Loyal First Mate], in_play: [Aladdin - Prince Ali]}}

- id: n-111-excess-damage-gains-lore
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "OVERKILL During your turn, whenever this character banishes another character in a challenge, gain lore equal to the excess damage dealt."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Olaf - Friendly Snowman, exerted: true, damage: 2}]}}, actions: [{challenge: Newt - Pond Guard, target: Olaf - Friendly Snowman}]}
  always: {me: {lore: 1}}

- id: n-112-divided-damage
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Deal 4 damage divided as you choose among any number of chosen opposing characters."}], players: {me: {play: [Mr. Smee - Loyal First Mate]}, opp: {play: [Cerberus - Three-Headed Dog, Eudora - Accomplished Seamstress]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}, {card: Eudora - Accomplished Seamstress, damage: 1}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Eudora - Accomplished Seamstress, damage: 4}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}, {card: Eudora - Accomplished Seamstress, damage: 4}]}}]

- id: n-113-actions-deal-one-more
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "AMPLIFY If one of your actions would deal damage to a character, it deals that much damage plus 1 instead."}], players: {me: {play: [Newt - Pond Guard, Stitch - New Dog]}, opp: {play: [{card: Eudora - Accomplished Seamstress, exerted: true}]}}, actions: [{play: Fire the Cannons!, choose: [Eudora - Accomplished Seamstress]}, {challenge: Stitch - New Dog, target: Eudora - Accomplished Seamstress}]}
  always: {opp: {in_play: [{card: Eudora - Accomplished Seamstress, damage: 5}]}}

- id: n-114-damage-cap
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "THICK SKIN This character can't take more than 2 damage at a time."}], players: {me: {play: [Goofy - Knight for a Day]}, opp: {play: [{card: Newt - Pond Guard, exerted: true}]}}, actions: [{challenge: Goofy - Knight for a Day, target: Newt - Pond Guard}]}
  always: {opp: {in_play: [{card: Newt - Pond Guard, damage: 2}]}}

- id: n-115-opponents-cannot-heal
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "FESTER Damage can't be removed from opposing characters."}], players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Hakuna Matata}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}}

- id: n-116-opposing-actions-cost-more
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "RED TAPE Opponents pay 1 ⬡ more to play actions."}], players: {me: {ink: 5}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Stitch - New Dog}, {play: Friends on the Other Side}]}
  always: {me: {ink: 0, hand_size: 2}}

- id: n-117-one-quester-a-turn
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "BOTTLENECK Each opponent can't quest with more than 2 characters each turn."}], players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman]}, opp: {play: [Lily Pond - Quiet Bank]}}, actions: [{quest: Stitch - New Dog}, {quest: Flounder - Voice of Reason}, {quest: Olaf - Friendly Snowman}]}
  always: {illegal: 2, me: {lore: 2}}

- id: n-118-third-card-played
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "MOMENTUM Whenever you play your third card in a turn, gain 2 lore."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Stitch - New Dog}, {play: Dinglehopper}, {play: De Vil Manor - Cruella's Estate}, {play: Flounder - Voice of Reason}]}
  always: {me: {lore: 2}}

- id: n-119-second-card-drawn
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "STUDIOUS Whenever you draw your second card each turn, get 1 ink drop."}], players: {me: {ink: 6, play: [Newt - Pond Guard], hand: [Friends on the Other Side, Friends on the Other Side]}, opp: {}}, actions: [{play: Friends on the Other Side}, {play: Friends on the Other Side}]}
  always: {me: {ink_drops: 1}}

- id: n-120-leaves-the-discard
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "GRAVE WATCH Whenever a card leaves your discard, gain 1 lore."}, {"name": "Bog Trick", "type": "action", "cost": 3, "text": "Return a character card from your discard to your hand."}], players: {me: {play: [Newt - Pond Guard], discard: [Stitch - New Dog]}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Bog Trick}]}
  always: {me: {lore: 1}, opp: {lore: 0}}

- id: n-121-moves-away-from-here
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "SEND-OFF Whenever a character moves from here to another location, draw a card."}], players: {me: {play: [Lily Pond - Quiet Bank, De Vil Manor - Cruella's Estate, {card: Stitch - New Dog, at: Lily Pond - Quiet Bank}, Flounder - Voice of Reason]}, opp: {}}, actions: [{move: Flounder - Voice of Reason, to: De Vil Manor - Cruella's Estate}, {move: Stitch - New Dog, to: De Vil Manor - Cruella's Estate}, {move: Flounder - Voice of Reason, to: Lily Pond - Quiet Bank}]}
  always: {me: {hand_size: 1}}

- id: n-122-location-capacity
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "CRAMPED No more than 1 character can be here.\nCOZY Characters get +2 ◊ while here."}], players: {me: {play: [Lily Pond - Quiet Bank, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Lily Pond - Quiet Bank}, {move: Flounder - Voice of Reason, to: Lily Pond - Quiet Bank}]}
  always: {illegal: 1, me: {in_play: [{card: Stitch - New Dog, lore: 3}]}}

- id: n-123-location-strikes-back
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "THORNS Whenever a character challenges this location, deal 2 damage to the challenging character."}], players: {me: {play: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog]}, opp: {play: [Lily Pond - Quiet Bank, De Vil Manor - Cruella's Estate]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Lily Pond - Quiet Bank}, {challenge: Cerberus - Three-Headed Dog, target: De Vil Manor - Cruella's Estate}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 0}]}}

- id: n-124-odd-cost-sweep
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Exert each opposing character with an odd cost."}], players: {me: {play: [Flounder - Voice of Reason]}, opp: {play: [Stitch - New Dog, Aurora - Regal Princess, Mickey Mouse - True Friend]}}, actions: [{play: Pond Trick}]}
  always: {me: {in_play: [{card: Flounder - Voice of Reason, exerted: false}]}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Aurora - Regal Princess, exerted: false}, {card: Mickey Mouse - True Friend, exerted: true}]}}

- id: n-125-lowest-cost-is-banished
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish the opposing character with the lowest cost. If there's a tie, you choose which one."}], players: {me: {play: [Olaf - Friendly Snowman]}, opp: {play: [Aladdin - Prince Ali, Aurora - Regal Princess, Cerberus - Three-Headed Dog]}}, actions: [{play: Pond Trick, choose: [Aurora - Regal Princess]}]}
  always: {me: {in_play: [Olaf - Friendly Snowman]}, opp: {in_discard: [Aurora - Regal Princess], in_play: [Aladdin - Prince Ali, Cerberus - Three-Headed Dog]}}

- id: n-126-shares-a-classification
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Choose a character of yours. Your other characters that share a classification with them get +1 ◊ this turn."}], players: {me: {play: [Mr. Smee - Loyal First Mate, Flounder - Voice of Reason, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [{play: Pond Trick, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, lore: 1}, {card: Flounder - Voice of Reason, lore: 2}, {card: Cerberus - Three-Headed Dog, lore: 1}]}}

- id: n-127-gains-a-classification
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "RECRUITER Your other characters gain the Pirate classification."}, {"name": "Bog Trick", "type": "action", "cost": 3, "text": "Gain 1 lore for each Pirate character you have in play."}], players: {me: {play: [Newt - Pond Guard, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Mr. Smee - Loyal First Mate]}}, actions: [{play: Bog Trick}]}
  always: {me: {lore: 2}}

- id: n-128-uninkable-cards-matter
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PURIST Whenever you play a card without ◉, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Lantern}, {play: Dinglehopper}]}
  always: {me: {lore: 1}}

- id: n-129-only-character-in-play
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "LONE WOLF While this is your only character in play, he gets +2 ◊."}], players: {me: {play: [Newt - Pond Guard, Dinglehopper]}, opp: {play: [Newt - Pond Guard, Stitch - New Dog]}}, actions: [{quest: Newt - Pond Guard}]}
  always: {me: {lore: 3}, opp: {in_play: [{card: Newt - Pond Guard, lore: 1}]}}

- id: n-130-did-not-challenge
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PEACEMAKER At the end of your turn, if none of your characters quested this turn, draw 2 cards."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [Newt - Pond Guard, Stitch - New Dog]}}, actions: [end_turn, {quest: Stitch - New Dog}, end_turn]}
  always: {me: {hand_size: 3}, opp: {hand_size: 1}}

- id: n-131-half-the-hand
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Each opponent chooses and discards half the cards in their hand, rounded down."}], players: {me: {hand: [Pond Trick, 2]}, opp: {hand: [5]}}, actions: [{play: Pond Trick}]}
  always: {me: {hand_size: 2}, opp: {hand_size: 3}}

- id: n-132-reveal-until-a-song
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Reveal cards from the top of your deck until you reveal a song card. Put that card into your hand and the rest into your discard."}], players: {me: {deck: [Stitch - New Dog, Smash, Friends on the Other Side, Be Prepared, 5]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {in_hand: [Friends on the Other Side], in_discard: [Stitch - New Dog, Smash], deck_top: Be Prepared}}

- id: n-133-lore-as-a-cost
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "BARGAIN ⟳, Lose 2 lore — Draw 2 cards."}], players: {me: {lore: 3, play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {}}, actions: [{activate: a}, {activate: b}]}
  always: {illegal: 1, me: {lore: 1, hand_size: 2}}

- id: n-134-additional-cost-to-play
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TRIBUTE As an additional cost to play this character, banish one of your items."}], players: {me: {ink: 6, play: [Dinglehopper], hand: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {play: [Lantern]}}, actions: [{play: a}, {play: b}]}
  always: {illegal: 1, me: {ink: 3, in_discard: [Dinglehopper]}}

- id: n-135-ready-two-ink
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "REFUND When you play this character, ready up to 2 cards in your inkwell."}], players: {me: {ink: 3}, opp: {}}, actions: [{play: Newt - Pond Guard}]}
  possible: [{me: {ink: 2, exerted_ink: 1}}]
  never: [{me: {ink: 3}}]

- id: n-136-exert-opposing-ink
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SABOTAGE At the start of each opponent's turn, that player exerts 1 card in their inkwell."}], players: {me: {ink: 2, play: [Newt - Pond Guard]}, opp: {ink: 4}}, actions: [end_turn]}
  always: {me: {ink: 2}, opp: {ink: 3, exerted_ink: 1}}

- id: n-137-copy-keywords
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "MIMIC While you have another character with Evasive in play, this character gains Evasive. The same is true for Ward and Support."}], players: {me: {play: [Newt - Pond Guard, Pongo - Ol' Rascal]}, opp: {play: [HeiHei - Boat Snack]}}, actions: [{play: Aladdin - Prince Ali}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, has: [Evasive, Ward], lacks: [Support]}]}}

- id: n-138-strikes-first
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "QUICK DRAW While challenging, this character deals damage before the challenged character does."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Newt - Pond Guard, target: Stitch - New Dog}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, damage: 0}]}, opp: {in_discard: [Stitch - New Dog]}}

- id: n-139-opponent-gains-lore-trigger
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "ENVY Whenever an opponent gains 3 or more lore at once, draw a card."}], players: {me: {play: [Hans - Scheming Prince, Mickey Mouse - True Friend, Stitch - New Dog]}, opp: {play: [Newt - Pond Guard]}}, actions: [{quest: Mickey Mouse - True Friend}, {quest: Stitch - New Dog}, {quest: Hans - Scheming Prince}]}
  always: {opp: {hand_size: 1}}

- id: n-140-exile-under-until-it-leaves
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "STASH ⟳ — Put a card from your hand facedown under this item.\nCASH OUT Banish this item — Gain 1 lore for each card that was under it."}], players: {me: {play: [{card: Pond Charm, under: [2]}], hand: [Stitch - New Dog]}, opp: {}}, actions: [{activate: Pond Charm, ability: STASH}, {activate: Pond Charm, ability: CASH OUT}]}
  always: {me: {lore: 3, hand_size: 0, discard_size: 4}}

- id: n-141-items-can-sing
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "MUSIC BOX Your items can ⟳ to sing songs."}], players: {me: {ink: 0, play: [Newt - Pond Guard, Lantern]}, opp: {hand: [Stitch - New Dog]}}, actions: [{play: Sudden Chill, sung_by: [Lantern]}]}
  always: {me: {in_play: [{card: Lantern, exerted: true}]}, opp: {hand_size: 0}}

- id: n-142-choose-two-of-three
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Choose two:\n• Draw a card.\n• Gain 1 lore.\n• Get 1 ink drop."}], players: {me: {ink: 3}, opp: {}}, actions: [{play: Pond Trick}]}
  possible: [{me: {hand_size: 1, lore: 1, ink_drops: 0}}, {me: {hand_size: 0, lore: 1, ink_drops: 1}}, {me: {hand_size: 1, lore: 0, ink_drops: 1}}]
  never: [{me: {hand_size: 1, lore: 1, ink_drops: 1}}, {me: {lore: 2}}]

- id: n-143-opponent-picks-the-mode
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen opponent chooses one:\n• They lose 2 lore.\n• You draw 2 cards."}], players: {me: {}, opp: {lore: 5}}, actions: [{play: Pond Trick}]}
  possible: [{me: {hand_size: 0}, opp: {lore: 3}}, {me: {hand_size: 2}, opp: {lore: 5}}]
  always: {opp: {hand_size: 0}}

- id: n-144-next-turn-delayed-draw
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "At the start of your next turn, draw 2 cards and get 1 ink drop."}], players: {me: {ink: 3}, opp: {}}, actions: [{play: Pond Trick}, end_turn, end_turn]}
  always: {me: {hand_size: 3, ink_drops: 1}, opp: {hand_size: 1, ink_drops: 0}}

- id: n-145-activated-from-the-discard
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "LAST WORD 2 ⬡, Put this card from your discard on the bottom of your deck — Draw a card."}], players: {me: {ink: 2, discard: [Newt - Pond Guard, Stitch - New Dog]}, opp: {}}, actions: [{activate: Newt - Pond Guard}]}
  always: {me: {ink: 0, hand_size: 1, deck_bottom: Newt - Pond Guard, discard_size: 1}}

- id: n-146-weaker-cannot-challenge-her
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "IMPOSING Characters with less ¤ than this character can't challenge her."}], players: {me: {play: [Mr. Smee - Loyal First Mate, Olaf - Friendly Snowman]}, opp: {play: [{card: Newt - Pond Guard, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Newt - Pond Guard}, {challenge: Olaf - Friendly Snowman, target: Newt - Pond Guard}]}
  always: {illegal: 1, opp: {in_play: [{card: Newt - Pond Guard, damage: 2}]}}

- id: n-147-survives-a-challenge
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "BATTLE TESTED After this character challenges another character, if he's still in play, gain 1 lore."}], players: {me: {play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}]}, opp: {play: [{card: Eudora - Accomplished Seamstress, exerted: true}, {card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: a, target: Eudora - Accomplished Seamstress}, {challenge: b, target: Goofy - Knight for a Day}]}
  always: {me: {lore: 1}}

- id: n-148-alternate-win
  may_decline: true
  source: "Invented card, new phrasing or mechanic"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "GRAND FINALE At the start of your turn, if you have 4 or more characters here, you win the game."}], players: {me: {}, opp: {play: [Lily Pond - Quiet Bank, {card: Stitch - New Dog, at: Lily Pond - Quiet Bank}, {card: Flounder - Voice of Reason, at: Lily Pond - Quiet Bank}, {card: Olaf - Friendly Snowman, at: Lily Pond - Quiet Bank}, {card: Mickey Mouse - True Friend, at: Lily Pond - Quiet Bank}]}}, actions: [end_turn]}
  always: {winner: opp}

- id: n-149-villain-banished-inks-top
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "COMPOST During your turn, whenever one of your Villain characters is banished, you may put the top card of your deck into your inkwell facedown and exerted."}], players: {me: {ink: 0, play: [Newt - Pond Guard, Duke of Weselton - Opportunistic Official, Stitch - New Dog]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Goofy - Knight for a Day}, {challenge: Duke of Weselton - Opportunistic Official, target: Goofy - Knight for a Day}]}
  possible: [{me: {exerted_ink: 1}}, {me: {exerted_ink: 0}}]
  never: [{me: {exerted_ink: 2}}]

- id: n-150-drop-holder-sings-higher
  source: "Invented card, known phrases recombined"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "WARMED UP While you have an ink drop, this character gains Singer 5."}], players: {me: {ink: 0, ink_drops: 1, play: [Newt - Pond Guard]}, opp: {play: [Newt - Pond Guard, Mr. Smee - Loyal First Mate]}}, actions: [{play: Grab Your Sword, sung_by: [Newt - Pond Guard]}]}
  always: {me: {ink_drops: 1}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Newt - Pond Guard, lacks: [Singer]}]}}
