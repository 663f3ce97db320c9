# The cards with the most unusual text. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: r-1-any-number-of-players
  source: "Beyond the Horizon"
  situation: {players: {me: {hand: [Beyond the Horizon, Stitch - New Dog]}, opp: {hand: [Flounder - Voice of Reason, Smash, Dinglehopper, Nala - Mischievous Cub]}}, actions: [{play: Beyond the Horizon}]}
  possible: [{me: {hand_size: 3, in_discard: [Stitch - New Dog, Beyond the Horizon]}, opp: {hand_size: 3, discard_size: 4}}, {me: {hand_size: 1, discard_size: 1}, opp: {hand_size: 3, discard_size: 4}}, {me: {hand_size: 3, in_discard: [Stitch - New Dog]}, opp: {hand_size: 4, discard_size: 0}}, {me: {hand_size: 1, in_hand: [Stitch - New Dog]}, opp: {hand_size: 4, discard_size: 0}}]
  never: [{me: {hand_size: 4}}, {opp: {hand_size: 7}}]

- id: r-2-any-hunny-card
  source: "Christopher Robin - Hunny Sage"
  situation: {players: {me: {deck: [Stitch - New Dog, Winnie the Pooh - Hunny Wizard, Big Book of Hunny, 10], hand: [Christopher Robin - Hunny Sage]}, opp: {}}, actions: [{play: Christopher Robin - Hunny Sage}]}
  possible: [{me: {hand_size: 1, in_hand: [Winnie the Pooh - Hunny Wizard], deck_size: 12}}, {me: {hand_size: 1, in_hand: [Big Book of Hunny], deck_size: 12}}, {me: {hand_size: 0, deck_size: 13}}]
  never: [{me: {in_hand: [Stitch - New Dog]}}, {me: {hand_size: 2}}]

- id: r-3-under-to-their-deck
  source: "Come Out and Fight!"
  situation: {players: {me: {play: [{card: Genie - Magical Researcher, under: [1]}], hand: [Come Out and Fight!]}, opp: {play: [{card: Scrooge's Counting House - Ebenezer's Office, under: [2]}]}}, actions: [{play: Come Out and Fight!, choose: [Scrooge's Counting House - Ebenezer's Office]}]}
  always: {me: {hand_size: 1, deck_size: 39, in_play: [{card: Genie - Magical Researcher, under_size: 1}]}, opp: {in_play: [{card: Scrooge's Counting House - Ebenezer's Office, under_size: 0, willpower: 4}], deck_size: 42, discard_size: 0}}

- id: r-4-deck-text-does-nothing
  source: "Dalmatian Puppy - Tail Wagger"
  situation: {players: {me: {play: [{card: Dalmatian Puppy - Tail Wagger, id: a}], hand: [Dalmatian Puppy - Tail Wagger], ink: 2}, opp: {}}, actions: [{play: Dalmatian Puppy - Tail Wagger}, {quest: a}]}
  always: {me: {lore: 1, ink: 0, play_size: 2, hand_size: 0, in_play: [{card: Dalmatian Puppy - Tail Wagger, exerted: true}, {card: Dalmatian Puppy - Tail Wagger, exerted: false, drying: true}]}}

- id: r-5-yes-or-no
  source: "Do You Want to Build A Snowman?"
  situation: {players: {me: {play: [Stitch - New Dog], hand: ['Do You Want to Build A Snowman?']}, opp: {play: [Donald Duck - Strutting His Stuff, Flounder - Voice of Reason]}}, actions: [{play: 'Do You Want to Build A Snowman?'}]}
  always: {me: {in_play: [Stitch - New Dog]}}
  possible: [{me: {lore: 3}, opp: {play_size: 2}}, {me: {lore: 0}, opp: {in_play: [Flounder - Voice of Reason], not_in_play: [Donald Duck - Strutting His Stuff], deck_bottom: Donald Duck - Strutting His Stuff}}, {me: {lore: 0}, opp: {in_play: [Donald Duck - Strutting His Stuff], deck_bottom: Flounder - Voice of Reason}}]
  never: [{me: {lore: 3}, opp: {play_size: 1}}, {me: {lore: 0}, opp: {play_size: 2}}, {opp: {lore: 3}}]

- id: r-6-one-from-each
  source: "Everybody's Got a Weakness"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 1}, Nala - Mischievous Cub], hand: [Everybody's Got a Weakness]}, opp: {play: [Beast - Thick-Skinned, {card: Cerberus - Three-Headed Dog, damage: 2}]}}, actions: [{play: Everybody's Got a Weakness, choose: [Beast - Thick-Skinned]}]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 0}, {card: Nala - Mischievous Cub, damage: 0}], hand_size: 2}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 2}]}}

- id: r-7-their-player-plays-it
  source: "Fairy Godmother - Magical Benefactor"
  situation: {players: {me: {play: [Fairy Godmother - Magical Benefactor, Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog], deck: [Dinglehopper, 10]}}, actions: [{boost: Fairy Godmother - Magical Benefactor}]}
  always: {me: {in_play: [Stitch - New Dog, {card: Fairy Godmother - Magical Benefactor, under_size: 1}]}}
  possible: [{opp: {in_play: [Cerberus - Three-Headed Dog], deck_top: Dinglehopper}}, {opp: {in_discard: [Cerberus - Three-Headed Dog], in_play: [Dinglehopper], deck_size: 10}}, {opp: {in_discard: [Cerberus - Three-Headed Dog], play_size: 0, deck_bottom: Dinglehopper}}]
  never: [{me: {in_play: [Dinglehopper]}}, {opp: {in_play: [Cerberus - Three-Headed Dog, Dinglehopper]}}]

- id: r-8-reveal-until-floodborn
  source: "Fred - Giant-Sized"
  situation: {players: {me: {play: [Fred - Giant-Sized], deck: [Stitch - New Dog, Smash, Li Shang - Valiant Leader, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{quest: Fred - Giant-Sized}]}
  always: {me: {lore: 3, hand_size: 1, in_hand: [Li Shang - Valiant Leader], deck_size: 13, in_deck: [Stitch - New Dog, Smash, Flounder - Voice of Reason], discard_size: 0}}

- id: r-9-each-players-turn
  source: "Goliath - Clan Leader"
  situation: {players: {me: {play: [{card: Goliath - Clan Leader, exerted: true}], hand: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Smash]}, opp: {deck: [Kronk - Right-Hand Man, Maui - Demigod, Goofy - Knight for a Day, 10]}}, actions: [end_turn, end_turn]}
  always: {me: {hand_size: 3, discard_size: 2, in_play: [{card: Goliath - Clan Leader, exerted: false}]}, opp: {hand_size: 2, in_hand: [Kronk - Right-Hand Man, Maui - Demigod], deck_top: Goofy - Knight for a Day, discard_size: 0}}

- id: r-10-cards-under-to-hand
  source: "Graveyard of Christmas Future - Lonely Resting Place"
  situation: {players: {me: {play: [Graveyard of Christmas Future - Lonely Resting Place, Stitch - New Dog, Flounder - Voice of Reason], deck: [Smash, Dinglehopper, Cerberus - Three-Headed Dog, 10]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Graveyard of Christmas Future - Lonely Resting Place}, {move: Flounder - Voice of Reason, to: Graveyard of Christmas Future - Lonely Resting Place}, end_turn, end_turn]}
  always: {me: {lore: 1}}
  possible: [{me: {hand_size: 3, in_hand: [Smash, Dinglehopper, Cerberus - Three-Headed Dog], in_discard: [Graveyard of Christmas Future - Lonely Resting Place], in_play: [{card: Stitch - New Dog, at: null}]}}, {me: {hand_size: 1, in_hand: [Cerberus - Three-Headed Dog], in_play: [{card: Graveyard of Christmas Future - Lonely Resting Place, under_size: 2}, {card: Stitch - New Dog, at: Graveyard of Christmas Future - Lonely Resting Place}]}}]
  never: [{me: {hand_size: 3, in_play: [Graveyard of Christmas Future - Lonely Resting Place]}}]

- id: r-11-sing-digs-three
  source: "Héctor Rivera - Worldwide Sensation"
  situation: {players: {me: {play: [Héctor Rivera - Worldwide Sensation], deck: [Stitch - New Dog, Grab Your Sword, Smash, Flounder - Voice of Reason, 10], hand: [Tangle, A Pirate's Life]}, opp: {}}, actions: [{play: Tangle}, {play: A Pirate's Life, sung_by: [Héctor Rivera - Worldwide Sensation]}]}
  always: {me: {lore: 2, deck_top: Flounder - Voice of Reason, in_discard: [Stitch - New Dog, Smash]}}
  possible: [{me: {hand_size: 1, in_hand: [Grab Your Sword], discard_size: 4}}, {me: {hand_size: 0, in_discard: [Grab Your Sword], discard_size: 5}}]
  never: [{me: {in_hand: [Smash]}}]

- id: r-12-down-to-three-ink
  source: "Ink Geyser"
  situation: {players: {me: {ink: 6, hand: [Ink Geyser]}, opp: {ink: 2}}, actions: [{play: Ink Geyser}]}
  always: {me: {ink: 0, exerted_ink: 3, hand_size: 3}, opp: {ink: 0, exerted_ink: 2, hand_size: 0}}

- id: r-13-item-gives-lore
  source: "Jack-Jack Parr - Incredible Potential"
  situation: {players: {me: {play: [Jack-Jack Parr - Incredible Potential], deck: [Dinglehopper, Stitch - New Dog, 10]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [end_turn, end_turn]}
  always: {opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_discard: [Dinglehopper], in_hand: [Stitch - New Dog], in_play: [{card: Jack-Jack Parr - Incredible Potential, lore: 3, strength: 4}]}}, {me: {discard_size: 0, in_hand: [Dinglehopper], in_play: [{card: Jack-Jack Parr - Incredible Potential, lore: 1, strength: 4}]}}]
  never: [{me: {in_play: [{card: Jack-Jack Parr - Incredible Potential, strength: 6}]}}, {me: {in_discard: [Dinglehopper], in_play: [{card: Jack-Jack Parr - Incredible Potential, lore: 1}]}}]

- id: r-14-each-may-play
  source: "Let's Get Dangerous"
  situation: {players: {me: {deck: [Cerberus - Three-Headed Dog], hand: [Let's Get Dangerous]}, opp: {deck: [Smash]}}, actions: [{play: Let's Get Dangerous}]}
  always: {opp: {deck_size: 1, play_size: 0, hand_size: 0, discard_size: 0, deck_bottom: Smash}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, drying: true}], deck_size: 0}}, {me: {play_size: 0, deck_size: 1, hand_size: 0}}]

- id: r-15-only-opponents-cards
  source: "Maleficent's Staff"
  situation: {players: {me: {play: [Maleficent's Staff, Stitch - New Dog], hand: [Befuddle, Mother Knows Best]}, opp: {play: [Flounder - Voice of Reason, {card: Dinglehopper, id: f}]}}, actions: [{play: Befuddle, choose: [Flounder - Voice of Reason]}, {play: Mother Knows Best, choose: [Stitch - New Dog]}]}
  always: {me: {lore: 1, in_hand: [Stitch - New Dog]}, opp: {in_hand: [Flounder - Voice of Reason], lore: 0, in_play: [Dinglehopper]}}

- id: r-16-three-modes
  source: "Maui - Stubborn Trickster"
  situation: {players: {me: {play: [Maui - Stubborn Trickster, Dinglehopper, Never Land - Mermaid Lagoon, Stitch - New Dog], hand: [Dragon Fire]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff, Eye of the Fates, De Vil Manor - Cruella's Estate]}}, actions: [{play: Dragon Fire, choose: [Maui - Stubborn Trickster]}]}
  always: {me: {in_play: [Dinglehopper, Never Land - Mermaid Lagoon, {card: Stitch - New Dog, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}, {card: Donald Duck - Strutting His Stuff, damage: 2}, Eye of the Fates, {card: De Vil Manor - Cruella's Estate, damage: 0}]}}, {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}, De Vil Manor - Cruella's Estate], in_discard: [Eye of the Fates]}}, {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}, Eye of the Fates], in_discard: [De Vil Manor - Cruella's Estate]}}]
  never: [{opp: {in_discard: [Eye of the Fates, De Vil Manor - Cruella's Estate]}}, {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}]

- id: r-17-free-but-exerts
  source: "Maui's Fish Hook"
  situation: {players: {me: {play: [Maui's Fish Hook, Maui - Demigod], ink: 0}, opp: {}}, actions: [{activate: Maui's Fish Hook, ability: SHAPESHIFT}]}
  always: {me: {in_play: [{card: Maui's Fish Hook, exerted: true}], ink: 0}}
  possible: [{me: {in_play: [{card: Maui - Demigod, strength: 11, lacks: [Evasive]}]}}, {me: {in_play: [{card: Maui - Demigod, strength: 8, has: [Evasive]}]}}]
  never: [{me: {in_play: [{card: Maui - Demigod, strength: 11, has: [Evasive]}]}}]

- id: r-18-machine-also-banishes
  source: "Maurice - Unconventional Inventor"
  situation: {players: {me: {play: [Maurice's Machine, Eye of the Fates], hand: [Maurice - Unconventional Inventor]}, opp: {play: [Flounder - Voice of Reason, Cerberus - Three-Headed Dog]}}, actions: [{play: Maurice - Unconventional Inventor}]}
  always: {opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {hand_size: 1, in_discard: [Maurice's Machine], in_play: [Eye of the Fates]}, opp: {in_discard: [Flounder - Voice of Reason]}}, {me: {hand_size: 1, in_discard: [Maurice's Machine]}, opp: {in_play: [Flounder - Voice of Reason]}}, {me: {hand_size: 1, in_discard: [Eye of the Fates], in_play: [Maurice's Machine]}, opp: {in_play: [Flounder - Voice of Reason]}}, {me: {hand_size: 0, in_play: [Maurice's Machine, Eye of the Fates]}, opp: {in_play: [Flounder - Voice of Reason]}}]
  never: [{me: {in_play: [Maurice's Machine]}, opp: {in_discard: [Flounder - Voice of Reason]}}]

- id: r-19-discount-for-that-name
  source: "Merlin's Wand"
  situation: {players: {me: {play: [Merlin's Wand], ink: 7, hand: [Stitch - New Dog, Stitch - Abomination, Flounder - Voice of Reason]}, opp: {}}, actions: [{activate: Merlin's Wand}, {play: Flounder - Voice of Reason}, {play: Stitch - Abomination}]}
  always: {me: {ink: 1, in_play: [{card: Merlin's Wand, exerted: true}, Flounder - Voice of Reason, Stitch - Abomination], hand_size: 1}}

- id: r-20-no-lore-until-challenge
  source: "Peter Pan - Never Land Prankster"
  situation: {players: {me: {play: [Stitch - New Dog, Minnie Mouse - Always Classy, Nala - Mischievous Cub]}, opp: {play: [{card: Peter Pan - Never Land Prankster, exerted: true}]}}, actions: [{quest: Stitch - New Dog}, {challenge: Nala - Mischievous Cub, target: Peter Pan - Never Land Prankster}, {quest: Minnie Mouse - Always Classy}]}
  always: {me: {lore: 1, in_play: [{card: Stitch - New Dog, exerted: true}, {card: Minnie Mouse - Always Classy, exerted: true}], in_discard: [Nala - Mischievous Cub]}}

- id: r-21-same-name-draws
  source: "Rapunzel - Outgoing Artist"
  situation: {players: {me: {play: [Rapunzel - Outgoing Artist, Stitch - New Dog], hand: [Stitch - Abomination, Flounder - Voice of Reason], deck: [Smash, 10]}, opp: {}}, actions: [{quest: Rapunzel - Outgoing Artist}]}
  always: {me: {lore: 1, in_hand: [Stitch - Abomination, Flounder - Voice of Reason]}}
  possible: [{me: {hand_size: 3, in_hand: [Smash]}}, {me: {hand_size: 2}}]

- id: r-22-up-to-two-more
  source: "Retro Evolution Device"
  situation: {players: {me: {play: [Retro Evolution Device, Mr. Smee - Loyal First Mate], ink: 1, hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Stitch - New Dog]}, opp: {}}, actions: [{activate: Retro Evolution Device}]}
  always: {me: {in_discard: [Mr. Smee - Loyal First Mate], ink: 0, in_play: [{card: Retro Evolution Device, exerted: true}], in_hand: [Kronk - Right-Hand Man]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, drying: true}], in_hand: [Stitch - New Dog]}}, {me: {in_play: [Stitch - New Dog], in_hand: [Cerberus - Three-Headed Dog]}}]
  never: [{me: {in_play: [Cerberus - Three-Headed Dog, Stitch - New Dog]}}]

- id: r-23-prince-finds-princess
  source: "The Glass Slipper"
  situation: {players: {me: {play: [The Glass Slipper, Hans - Scheming Prince, Stitch - New Dog], deck: [Elsa - Queen Regent, Jasmine - Disguised, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{activate: The Glass Slipper}]}
  always: {me: {in_discard: [The Glass Slipper], in_play: [{card: Hans - Scheming Prince, exerted: true}, {card: Stitch - New Dog, exerted: false}]}}
  possible: [{me: {hand_size: 1, in_hand: [Jasmine - Disguised], deck_size: 12}}]
  never: [{me: {in_hand: [Elsa - Queen Regent]}}]

- id: r-24-counts-both-players-actions
  source: "The Headless Horseman - Cursed Rider"
  situation: {players: {me: {discard: [Dragon Fire], deck: [Smash, Stitch - New Dog, Dinglehopper, 10], hand: [The Headless Horseman - Cursed Rider]}, opp: {play: [Goofy - Knight for a Day], deck: [Friends on the Other Side, Flounder - Voice of Reason, Fire the Cannons!, 10]}}, actions: [{play: The Headless Horseman - Cursed Rider}]}
  always: {me: {hand_size: 0, discard_size: 4, in_play: [{card: The Headless Horseman - Cursed Rider, damage: 0}]}, opp: {hand_size: 0, discard_size: 3, in_play: [{card: Goofy - Knight for a Day, damage: 6}]}}

- id: r-25-cheap-item-enters-exerted
  source: "The Queen - Diviner"
  situation: {players: {me: {play: [The Queen - Diviner], deck: [Fishbone Quill, Eye of the Fates, Stitch - New Dog, Smash, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{activate: The Queen - Diviner}]}
  always: {me: {in_play: [{card: The Queen - Diviner, exerted: true}], deck_top: Flounder - Voice of Reason}}
  possible: [{me: {in_play: [{card: Fishbone Quill, exerted: true}], hand_size: 0}}, {me: {in_hand: [Fishbone Quill], play_size: 1}}, {me: {in_hand: [Eye of the Fates], play_size: 1}}, {me: {hand_size: 0, play_size: 1, deck_size: 15}}]
  never: [{me: {in_play: [Eye of the Fates]}}, {me: {in_play: [{card: Fishbone Quill, exerted: false}]}}, {me: {in_hand: [Stitch - New Dog]}}, {me: {hand_size: 2}}]

- id: r-26-princess-gives-four
  source: "The Queen - Jealous Beauty"
  situation: {players: {me: {play: [The Queen - Jealous Beauty], discard: [Jasmine - Disguised]}, opp: {discard: [Minnie Mouse - Beloved Princess, Stitch - New Dog, Smash, Dinglehopper]}}, actions: [{activate: The Queen - Jealous Beauty}]}
  always: {me: {in_discard: [Jasmine - Disguised]}, opp: {discard_size: 1, deck_size: 43}}
  possible: [{me: {lore: 4}, opp: {in_deck: [Minnie Mouse - Beloved Princess]}}, {me: {lore: 3}, opp: {in_discard: [Minnie Mouse - Beloved Princess]}}]
  never: [{me: {lore: 7}}, {me: {lore: 4}, opp: {in_discard: [Minnie Mouse - Beloved Princess]}}, {me: {lore: 3}, opp: {in_deck: [Minnie Mouse - Beloved Princess]}}]

- id: r-27-who-gets-the-drops
  source: "This Is Business"
  situation: {players: {me: {hand: [This Is Business]}, opp: {hand: [Stitch - New Dog, Smash]}}, actions: [{play: This Is Business}]}
  possible: [{me: {hand_size: 0, ink_drops: 0}, opp: {ink_drops: 2, in_discard: [Stitch - New Dog], in_hand: [Smash]}}, {me: {hand_size: 0, ink_drops: 0}, opp: {ink_drops: 2, in_discard: [Smash], in_hand: [Stitch - New Dog]}}, {me: {hand_size: 1, ink_drops: 2}, opp: {ink_drops: 0, hand_size: 2}}]
  never: [{me: {ink_drops: 2}, opp: {hand_size: 1}}, {me: {hand_size: 1}, opp: {ink_drops: 2}}]

- id: r-28-ties-both-keep
  source: "Thomas O'Malley - Savvy Vagabond"
  situation: {players: {me: {play: [Thomas O'Malley - Savvy Vagabond], deck: [Smash, 10]}, opp: {deck: [Mr. Smee - Loyal First Mate, 10]}, p3: {deck: [Stitch - New Dog, 10]}}, actions: [{quest: Thomas O'Malley - Savvy Vagabond}]}
  always: {me: {lore: 2, hand_size: 1, in_hand: [Smash]}, opp: {hand_size: 1, in_hand: [Mr. Smee - Loyal First Mate]}, p3: {hand_size: 0, deck_bottom: Stitch - New Dog}}

- id: r-29-one-cheap-returns-both
  source: "Un Poco Loco"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man], hand: [Un Poco Loco]}, opp: {play: [Stitch - New Dog]}}, actions: [{play: Un Poco Loco}]}
  always: {opp: {in_play: [Stitch - New Dog]}}
  possible: [{me: {in_hand: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog], in_play: [Kronk - Right-Hand Man]}}, {me: {in_hand: [Mr. Smee - Loyal First Mate, Kronk - Right-Hand Man], in_play: [Cerberus - Three-Headed Dog]}}, {me: {play_size: 3, hand_size: 0}}]
  never: [{me: {in_hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, {me: {hand_size: 1}}]

- id: r-30-same-name-plays-free
  source: "We Know the Way"
  situation: {players: {me: {discard: [Stitch - Abomination], deck: [Stitch - New Dog], hand: [We Know the Way]}, opp: {}}, actions: [{play: We Know the Way}]}
  always: {me: {discard_size: 1, in_discard: [We Know the Way], deck_size: 1}}
  possible: [{me: {in_play: [Stitch - New Dog], hand_size: 0}}, {me: {in_play: [Stitch - Abomination], hand_size: 0}}]
  never: [{me: {deck_size: 2}}]

- id: r-31-evasive-takes-both
  source: "Windstorm"
  situation: {players: {me: {play: [Tigger - Wonderful Thing, De Vil Manor - Cruella's Estate], hand: [Windstorm]}, opp: {play: [Tigger - Wonderful Thing, Beast - Thick-Skinned, Never Land - Mermaid Lagoon, Khan - War Horse]}}, actions: [{play: Windstorm}]}
  always: {me: {in_play: [{card: Tigger - Wonderful Thing, damage: 0}, {card: De Vil Manor - Cruella's Estate, damage: 0}]}, opp: {in_play: [{card: Tigger - Wonderful Thing, damage: 3}, {card: Beast - Thick-Skinned, damage: 0}, {card: Never Land - Mermaid Lagoon, damage: 1}, {card: Khan - War Horse, damage: 1}]}}

- id: r-32-last-known-strength
  source: "Wreck-It Ralph - Raging Wrecker"
  situation: {players: {me: {play: [{card: Wreck-It Ralph - Raging Wrecker, under: [2]}, Scar - Fiery Usurper, Kronk - Right-Hand Man], hand: [Dragon Fire]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff, Maui - Demigod]}}, actions: [{play: Dragon Fire, choose: [Wreck-It Ralph - Raging Wrecker]}]}
  always: {me: {play_size: 1, in_play: [Kronk - Right-Hand Man], in_discard: [Scar - Fiery Usurper, Wreck-It Ralph - Raging Wrecker]}, opp: {play_size: 1, in_play: [Maui - Demigod], in_discard: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}

- id: r-33-lever-as-a-cost
  source: "Wrong Lever!"
  situation: {players: {me: {discard: [Pull the Lever!], hand: [Wrong Lever!]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Wrong Lever!}]}
  possible: [{me: {in_discard: [Pull the Lever!, Wrong Lever!]}, opp: {in_hand: [Cerberus - Three-Headed Dog]}}, {me: {discard_size: 1, deck_bottom: Pull the Lever!}, opp: {play_size: 0, hand_size: 0, deck_bottom: Cerberus - Three-Headed Dog}}]
  never: [{me: {in_discard: [Pull the Lever!]}, opp: {deck_bottom: Cerberus - Three-Headed Dog}}, {me: {deck_bottom: Pull the Lever!}, opp: {in_hand: [Cerberus - Three-Headed Dog]}}]

- id: r-34-lore-then-return
  source: "Camilo Madrigal - Family Copycat"
  situation: {players: {me: {play: [Camilo Madrigal - Family Copycat, Hans - Scheming Prince]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{quest: Camilo Madrigal - Family Copycat}]}
  always: {me: {in_play: [{card: Camilo Madrigal - Family Copycat, exerted: true}]}, opp: {in_play: [Goofy - Knight for a Day]}}
  possible: [{me: {lore: 4, in_hand: [Hans - Scheming Prince]}}, {me: {lore: 1, in_play: [Hans - Scheming Prince]}}]
  never: [{me: {lore: 4, in_play: [Hans - Scheming Prince]}}, {me: {lore: 5}}]

- id: r-35-all-at-that-location
  source: "Carl Fredricksen & Russell - Intrepid Explorers"
  situation: {players: {me: {play: [{card: Carl Fredricksen & Russell - Intrepid Explorers, at: Never Land - Mermaid Lagoon}, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}, {card: Flounder - Voice of Reason, at: De Vil Manor - Cruella's Estate}, Nala - Mischievous Cub, Never Land - Mermaid Lagoon, De Vil Manor - Cruella's Estate]}, opp: {}}, actions: [{quest: Stitch - New Dog}]}
  always: {me: {lore: 2, in_play: [{card: Carl Fredricksen & Russell - Intrepid Explorers, lore: 3, has: [Evasive]}, {card: Stitch - New Dog, lore: 2, has: [Evasive]}, {card: Flounder - Voice of Reason, lore: 1, lacks: [Evasive]}, {card: Nala - Mischievous Cub, lore: 1, lacks: [Evasive]}, {card: Never Land - Mermaid Lagoon, lore: 1, lacks: [Evasive]}]}}

- id: r-36-stays-frozen
  source: "Elsa's Ice Palace - Place of Solitude"
  situation: {players: {me: {hand: [Elsa's Ice Palace - Place of Solitude]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: true}, Stitch - New Dog]}}, actions: [{play: Elsa's Ice Palace - Place of Solitude, choose: [Cerberus - Three-Headed Dog]}, end_turn, end_turn, end_turn]}
  always: {me: {in_play: [Elsa's Ice Palace - Place of Solitude]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: false}, {card: Stitch - New Dog, exerted: false}]}}

- id: r-37-tax-and-no-singing
  source: "Gantu - Experienced Enforcer"
  situation: {players: {me: {ink: 10, hand: [Gantu - Experienced Enforcer, Dinglehopper]}, opp: {ink: 5, play: [Cerberus - Three-Headed Dog], hand: [Fire the Cannons!, Friends on the Other Side]}}, actions: [{play: Gantu - Experienced Enforcer}, {play: Dinglehopper}, end_turn, {play: Fire the Cannons!, choose: [Gantu - Experienced Enforcer]}, {play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}]}
  always: {illegal: 4, me: {ink: 3, in_play: [Dinglehopper, {card: Gantu - Experienced Enforcer, damage: 2}]}, opp: {ink: 2, in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}

- id: r-38-pocahontas-or-bottom
  source: "John Smith's Compass"
  situation: {players: {me: {play: [John Smith's Compass, Stitch - New Dog], deck: [Pocahontas - Finding the Way, Cerberus - Three-Headed Dog, Smash, Kronk - Right-Hand Man, 10]}, opp: {}}, actions: [end_turn]}
  always: {me: {in_play: [John Smith's Compass]}}
  possible: [{me: {hand_size: 1, in_hand: [Pocahontas - Finding the Way], deck_top: Cerberus - Three-Headed Dog}}]
  never: [{me: {in_discard: [John Smith's Compass]}}]

- id: r-39-once-returns-singer
  source: "Powerline - Megastar"
  situation: {players: {me: {play: [Powerline - Megastar, Sebastian - Court Composer], discard: [Ursula - Vanessa, Stitch - New Dog, Ursula - Vanessa], hand: [Sudden Chill, A Pirate's Life]}, opp: {play: [Sebastian - Court Composer]}}, actions: [{play: Sudden Chill}, {play: A Pirate's Life}, {quest: Powerline - Megastar}]}
  always: {me: {lore: 4, in_play: [{card: Powerline - Megastar, lore: 2}], hand_size: 1, in_hand: [Ursula - Vanessa], in_discard: [Ursula - Vanessa, Stitch - New Dog]}}

- id: r-40-twice-only
  source: "Tod - Knows All the Tricks"
  situation: {players: {me: {play: [Tod - Knows All the Tricks], hand: [He's Got a Sword!, Healing Glow, Control Your Temper!]}, opp: {}}, actions: [{quest: Tod - Knows All the Tricks}, {play: He's Got a Sword!, choose: [Tod - Knows All the Tricks], decisions: [{for: Tod - Knows All the Tricks, may: true}]}, {quest: Tod - Knows All the Tricks}, {play: Healing Glow, choose: [Tod - Knows All the Tricks], decisions: [{for: Tod - Knows All the Tricks, may: true}]}, {quest: Tod - Knows All the Tricks}, {play: Control Your Temper!, choose: [Tod - Knows All the Tricks]}]}
  always: {me: {lore: 6, in_play: [{card: Tod - Knows All the Tricks, exerted: true, strength: 6}]}}

- id: r-41-adds-willpower
  source: "Zipper - Big Helper"
  situation: {players: {me: {play: [{card: Zipper - Big Helper, damage: 2}, Stitch - New Dog]}, opp: {}}, actions: [{quest: Zipper - Big Helper}]}
  always: {me: {lore: 2, in_play: [{card: Zipper - Big Helper, strength: 0}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, strength: 8}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 2}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, strength: 6}]}}]

- id: r-42-floor-at-printed
  source: "Elisa Maza - Transformed Gargoyle"
  situation: {players: {me: {play: [Elisa Maza - Transformed Gargoyle, Cerberus - Three-Headed Dog], hand: [Control Your Temper!, He's Got a Sword!, Control Your Temper!]}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [{play: Control Your Temper!, choose: [Cerberus - Three-Headed Dog]}, {play: He's Got a Sword!, choose: [Cerberus - Three-Headed Dog]}, {play: Control Your Temper!, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}, {card: Elisa Maza - Transformed Gargoyle, strength: 4}]}, opp: {in_play: [{card: Kronk - Right-Hand Man, strength: 4}]}}

- id: r-43-heroes-while-exerted
  source: "Hercules - Mighty Leader"
  situation: {players: {me: {play: [Hercules - Mighty Leader, Minnie Mouse - Always Classy, Mr. Smee - Loyal First Mate], hand: [Fire the Cannons!, Smash]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{quest: Hercules - Mighty Leader}, {challenge: Minnie Mouse - Always Classy, target: Cerberus - Three-Headed Dog}, {play: Fire the Cannons!, choose: [Hercules - Mighty Leader]}, {play: Smash, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {in_play: [{card: Hercules - Mighty Leader, damage: 0}, {card: Minnie Mouse - Always Classy, damage: 0}, {card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}

- id: r-44-only-one-readies
  source: "Marshmallow - Cranky Climber"
  situation: {players: {me: {play: [Marshmallow - Cranky Climber]}, opp: {play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Dinglehopper, exerted: true}], ink: 0, exerted_ink: 2}}, actions: [{quest: Marshmallow - Cranky Climber}, end_turn]}
  always: {opp: {in_play: [{card: Dinglehopper, exerted: false}], ink: 2}}
  possible: [{opp: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: true}]}}, {opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: false}]}}]
  never: [{opp: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: false}]}}]

- id: r-45-counts-both-sides
  source: "Queen of Hearts - Haughty Monarch"
  situation: {players: {me: {play: [{card: Queen of Hearts - Haughty Monarch, damage: 1}, {card: Khan - War Horse, damage: 1}, {card: Never Land - Mermaid Lagoon, damage: 1}], hand: [Fire the Cannons!]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, {card: Cerberus - Three-Headed Dog, damage: 3}, Kronk - Right-Hand Man]}}, actions: [{quest: Queen of Hearts - Haughty Monarch}, {play: Fire the Cannons!, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {lore: 3, in_play: [{card: Queen of Hearts - Haughty Monarch, lore: 6}]}}

- id: r-46-two-or-one-action
  source: "Lucifer - Cunning Cat"
  situation: {players: {me: {hand: [Lucifer - Cunning Cat]}, opp: {hand: [Smash, Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Lucifer - Cunning Cat}]}
  possible: [{opp: {discard_size: 1, in_discard: [Smash]}}, {opp: {discard_size: 2, in_discard: [Stitch - New Dog, Flounder - Voice of Reason]}}]
  never: [{opp: {discard_size: 1, in_discard: [Stitch - New Dog]}}, {opp: {discard_size: 0}}, {opp: {discard_size: 3}}]

- id: r-47-different-names
  source: "Ariel - Collector of Oddities"
  situation: {players: {me: {play: [Ariel - Collector of Oddities, Dinglehopper], hand: [Dinglehopper, Eye of the Fates], deck: [Stitch - New Dog, Flounder - Voice of Reason, 10]}, opp: {play: [Fishbone Quill]}}, actions: [{play: Dinglehopper}, {play: Eye of the Fates}, {quest: Ariel - Collector of Oddities}]}
  always: {me: {lore: 3, hand_size: 1, in_hand: [Stitch - New Dog], in_play: [{card: Ariel - Collector of Oddities, lore: 3}]}}

- id: r-48-nemesis-catches-pan
  source: "Captain Hook - Master Swordsman"
  situation: {players: {me: {play: [Captain Hook - Master Swordsman]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}, {card: Tigger - Wonderful Thing, exerted: true}]}}, actions: [{challenge: Captain Hook - Master Swordsman, target: Peter Pan - Never Landing}, {quest: Captain Hook - Master Swordsman}]}
  always: {illegal: 1, me: {in_play: [{card: Captain Hook - Master Swordsman, exerted: false, damage: 3}]}, opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Tigger - Wonderful Thing, has: [Evasive]}]}}

- id: r-49-that-many
  source: "Desperate Plan"
  situation: {players: {me: {hand: [Desperate Plan, Stitch - New Dog, Flounder - Voice of Reason], deck: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Maui - Demigod, 10]}, opp: {}}, actions: [{play: Desperate Plan}]}
  always: {me: {hand_size: 2}}
  possible: [{me: {in_hand: [Stitch - New Dog, Flounder - Voice of Reason], deck_size: 13}}, {me: {in_hand: [Cerberus - Three-Headed Dog, Flounder - Voice of Reason], in_discard: [Stitch - New Dog]}}, {me: {in_hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man], in_discard: [Stitch - New Dog, Flounder - Voice of Reason]}}]
  never: [{me: {in_hand: [Maui - Demigod]}}]

- id: r-50-pay-to-play-it
  source: "Kristoff's Lute"
  situation: {players: {me: {play: [Kristoff's Lute], ink: 6, deck: [Mr. Smee - Loyal First Mate, 10]}, opp: {}}, actions: [{activate: Kristoff's Lute}]}
  always: {me: {in_play: [{card: Kristoff's Lute, exerted: true}], hand_size: 0, deck_size: 10}}
  possible: [{me: {in_play: [Mr. Smee - Loyal First Mate], ink: 1}}, {me: {in_discard: [Mr. Smee - Loyal First Mate], ink: 4}}]
  never: [{me: {in_play: [Mr. Smee - Loyal First Mate], ink: 4}}]

- id: r-51-action-to-bottom
  source: "Lady Tremaine - Sinister Socialite"
  situation: {players: {me: {play: [Lady Tremaine - Sinister Socialite], discard: [Smash, Be Prepared]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{boost: Lady Tremaine - Sinister Socialite}, {quest: Lady Tremaine - Sinister Socialite}]}
  always: {me: {lore: 2, in_discard: [Be Prepared]}}
  possible: [{me: {discard_size: 1, deck_bottom: Smash}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}, {me: {in_discard: [Smash]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]
  never: [{me: {in_discard: [Smash]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}]

- id: r-52-five-instead
  source: "Maximus - Team Champion"
  situation: {players: {me: {play: [Maximus - Team Champion, Goofy - Knight for a Day, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [end_turn]}
  always: {me: {lore: 5}, opp: {lore: 0}}

- id: r-53-same-amount-to-two
  source: "Mulan - Elite Archer"
  situation: {players: {me: {play: [Mulan - Free Spirit], hand: [Mulan - Elite Archer]}, opp: {play: [{card: Khan - War Horse, exerted: true}, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Donald Duck - Strutting His Stuff]}}, actions: [{play: Mulan - Elite Archer, shift_onto: [Mulan - Free Spirit]}, {challenge: Mulan - Elite Archer, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Mulan - Elite Archer, strength: 5, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 5}, {card: Kronk - Right-Hand Man, damage: 5}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 5}, {card: Kronk - Right-Hand Man, damage: 0}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Kronk - Right-Hand Man, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}]

- id: r-54-no-challenge-damage
  source: "Nothing We Won't Do"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, {card: Khan - War Horse, exerted: true}], hand: [Nothing We Won't Do, Fire the Cannons!]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{play: Nothing We Won't Do}, {challenge: Mr. Smee - Loyal First Mate, target: Goofy - Knight for a Day}, {play: Fire the Cannons!, choose: [Mr. Smee - Loyal First Mate]}, {quest: Khan - War Horse}]}
  always: {illegal: 3, me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true, damage: 2}, {card: Khan - War Horse, exerted: false}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 2}]}}

- id: r-55-cards-under-to-hand
  source: "Omnidroid - Ultimate Iteration"
  situation: {players: {me: {play: [{card: Omnidroid - V.8, under: [1]}], hand: [Omnidroid - Ultimate Iteration]}, opp: {}}, actions: [{play: Omnidroid - Ultimate Iteration, shift_onto: [Omnidroid - V.8]}]}
  possible: [{me: {in_play: [{card: Omnidroid - Ultimate Iteration, under_size: 0}], hand_size: 2, in_hand: [Omnidroid - V.8]}}, {me: {in_play: [{card: Omnidroid - Ultimate Iteration, under_size: 2}], hand_size: 0}}]
  never: [{me: {in_play: [{card: Omnidroid - Ultimate Iteration, under_size: 1}]}}]

- id: r-56-one-under-each
  source: "Scrooge McDuck - Reformed Ebenezer"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Never Land - Mermaid Lagoon], hand: [Scrooge McDuck - Reformed Ebenezer]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Scrooge McDuck - Reformed Ebenezer}]}
  always: {me: {in_play: [{card: Scrooge McDuck - Reformed Ebenezer, under_size: 0, lacks: [Ward]}, {card: Never Land - Mermaid Lagoon, under_size: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, under_size: 0, lacks: [Ward]}]}}
  possible: [{me: {deck_size: 38, in_play: [{card: Stitch - New Dog, under_size: 1, has: [Ward]}, {card: Flounder - Voice of Reason, under_size: 1, has: [Ward]}]}}, {me: {deck_size: 40, in_play: [{card: Stitch - New Dog, under_size: 0, lacks: [Ward]}, {card: Flounder - Voice of Reason, under_size: 0, lacks: [Ward]}]}}]
  never: [{me: {deck_size: 39}}]

- id: r-57-salvage-and-repurpose
  source: "Belle - Mechanic Extraordinaire"
  situation: {players: {me: {play: [Belle - Always Reading], ink: 5, discard: [Dinglehopper, Eye of the Fates, Fishbone Quill, Lucky Dime, Smash], hand: [Belle - Mechanic Extraordinaire]}, opp: {discard: [Sleepy's Flute]}}, actions: [{play: Belle - Mechanic Extraordinaire, shift_onto: [Belle - Always Reading]}, {quest: Belle - Mechanic Extraordinaire}]}
  always: {me: {ink: 3, in_discard: [Smash]}, opp: {discard_size: 1}}
  possible: [{me: {lore: 6, discard_size: 2, deck_size: 43}}, {me: {lore: 4, discard_size: 4}}, {me: {lore: 3, discard_size: 5}}]
  never: [{me: {lore: 7}}]

- id: r-58-all-with-that-name
  source: "Blast from Your Past"
  situation: {players: {me: {discard: [Stitch - New Dog, Stitch - Abomination, Stitch - New Dog, Flounder - Voice of Reason], hand: [Blast from Your Past]}, opp: {discard: [Stitch - New Dog]}}, actions: [{play: Blast from Your Past, decisions: [{for: Blast from Your Past, name: Stitch}]}]}
  always: {me: {hand_size: 3, in_hand: [Stitch - New Dog, Stitch - New Dog, Stitch - Abomination], in_discard: [Flounder - Voice of Reason]}, opp: {discard_size: 1, hand_size: 0}}

- id: r-59-ready-the-singers
  source: "I2I"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Khan - War Horse, {card: Stitch - New Dog, exerted: true}], hand: [I2I]}, opp: {}}, actions: [{play: I2I, sung_by: [Cerberus - Three-Headed Dog, Khan - War Horse]}, {quest: Cerberus - Three-Headed Dog}]}
  always: {illegal: 1, me: {lore: 2, hand_size: 2, in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Khan - War Horse, exerted: false}, {card: Stitch - New Dog, exerted: true}]}, opp: {lore: 2, hand_size: 2}}

- id: r-60-first-then-nobody
  source: "Isabela Madrigal - Golden Child"
  situation: {players: {me: {play: [Isabela Madrigal - Golden Child, Stitch - New Dog]}, opp: {}}, actions: [{quest: Isabela Madrigal - Golden Child}, {quest: Stitch - New Dog}]}
  always: {illegal: 1, me: {lore: 4, in_play: [{card: Isabela Madrigal - Golden Child, lore: 4}, {card: Stitch - New Dog, exerted: false}]}}

- id: r-61-banish-gives-choice
  source: "Simba - Fighting Prince"
  situation: {players: {me: {play: [Simba - Fighting Prince], deck: [Smash, Dinglehopper, 10]}, opp: {play: [{card: Stitch - New Dog, exerted: true}, Khan - War Horse]}}, actions: [{challenge: Simba - Fighting Prince, target: Stitch - New Dog}]}
  always: {opp: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {discard_size: 2, hand_size: 0}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}, {me: {discard_size: 0, in_play: [{card: Simba - Fighting Prince, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {discard_size: 0, in_play: [{card: Simba - Fighting Prince, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
  never: [{me: {discard_size: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]

- id: r-62-repeat-while-dragon
  source: "Sisu - Uniting Dragon"
  situation: {players: {me: {play: [Sisu - Uniting Dragon], deck: [Sisu - Wise Friend, Sisu - In Her Element, Stitch - New Dog, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{quest: Sisu - Uniting Dragon}]}
  always: {me: {lore: 2, hand_size: 2, in_hand: [Sisu - Wise Friend, Sisu - In Her Element]}}
  possible: [{me: {deck_top: Stitch - New Dog}}, {me: {deck_top: Flounder - Voice of Reason, deck_bottom: Stitch - New Dog}}]

- id: r-63-that-number-plus-one
  source: "Aladdin & Genie - Mischievous Pals"
  situation: {players: {me: {hand: [Aladdin & Genie - Mischievous Pals, Stitch - New Dog, Flounder - Voice of Reason], deck: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Maui - Demigod, Goofy - Knight for a Day, 10]}, opp: {}}, actions: [{play: Aladdin & Genie - Mischievous Pals}]}
  possible: [{me: {hand_size: 3, in_hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Maui - Demigod], deck_top: Goofy - Knight for a Day}}, {me: {hand_size: 3, in_hand: [Flounder - Voice of Reason, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man], deck_bottom: Stitch - New Dog}}, {me: {hand_size: 2, in_hand: [Stitch - New Dog, Flounder - Voice of Reason]}}]
  never: [{me: {hand_size: 4}}]

- id: r-64-only-one-here
  source: "Andy's Room - Home Base"
  situation: {players: {me: {play: [Andy's Room - Home Base, {card: Stitch - New Dog, at: Andy's Room - Home Base}, Flounder - Voice of Reason]}, opp: {}}, actions: [{quest: Stitch - New Dog}, {move: Flounder - Voice of Reason, to: Andy's Room - Home Base}]}
  always: {me: {lore: 2, in_play: [{card: Stitch - New Dog, willpower: 2, lore: 1}, {card: Flounder - Voice of Reason, willpower: 2, lore: 1}]}}

- id: r-65-ready-one-stays-exerted
  source: "Anna - Heir to Arendelle"
  situation: {players: {me: {play: [Elsa - Queen Regent], hand: [Anna - Heir to Arendelle, Freeze]}, opp: {play: [Cerberus - Three-Headed Dog, {card: Kronk - Right-Hand Man, exerted: true}]}}, actions: [{play: Anna - Heir to Arendelle, choose: [Cerberus - Three-Headed Dog]}, {play: Freeze, choose: [Cerberus - Three-Headed Dog]}, end_turn]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: false}]}}

- id: r-66-from-here-to-another
  source: "Carl's House - Flying High"
  situation: {players: {me: {play: [Carl's House - Flying High, {card: Stitch - New Dog, at: Carl's House - Flying High}, Flounder - Voice of Reason, Never Land - Mermaid Lagoon], ink: 0}, opp: {}}, actions: [{activate: Carl's House - Flying High}]}
  always: {me: {in_play: [{card: Flounder - Voice of Reason, at: null}]}}
  possible: [{me: {lore: 1, in_play: [{card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}], ink: 0}}]
  never: [{me: {lore: 1, in_play: [{card: Stitch - New Dog, at: Carl's House - Flying High}]}}]

- id: r-67-card-under-him
  source: "Mickey Mouse - Brave Little Prince"
  situation: {players: {me: {play: [Mickey Mouse - Tiny Tim's Father], hand: [Mickey Mouse - Brave Little Prince]}, opp: {play: [Mickey Mouse - Brave Little Prince]}}, actions: [{play: Mickey Mouse - Brave Little Prince, shift_onto: [Mickey Mouse - Tiny Tim's Father]}, {quest: Mickey Mouse - Brave Little Prince}]}
  always: {me: {lore: 4, in_play: [{card: Mickey Mouse - Brave Little Prince, strength: 5, willpower: 5, lore: 4}]}, opp: {in_play: [{card: Mickey Mouse - Brave Little Prince, strength: 2, willpower: 2, lore: 1}]}}

- id: r-68-had-a-card-under
  source: "Merlin - Completing His Research"
  situation: {players: {me: {play: [{card: Merlin - Completing His Research, under: [1]}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{challenge: Merlin - Completing His Research, target: Cerberus - Three-Headed Dog}]}
  always: {me: {hand_size: 2, discard_size: 2, deck_size: 38}, opp: {hand_size: 0}}

- id: r-69-same-name-as-villain
  source: "Bad-Anon - Villain Support Center"
  situation: {players: {me: {play: [Bad-Anon - Villain Support Center, {card: Maleficent - Biding Her Time, at: Bad-Anon - Villain Support Center}], ink: 3, hand: [Maleficent - Uninvited, Hans - Scheming Prince]}, opp: {}}, actions: [{activate: Maleficent - Biding Her Time}]}
  always: {me: {ink: 0, in_play: [{card: Maleficent - Biding Her Time, exerted: true}], in_hand: [Hans - Scheming Prince]}}
  possible: [{me: {in_play: [{card: Maleficent - Uninvited, drying: true, at: null}]}}]
  never: [{me: {in_play: [Hans - Scheming Prince]}}]

- id: r-70-no-damage-at-location
  source: "Beast - Snowfield Troublemaker"
  situation: {players: {me: {play: [{card: Beast - Snowfield Troublemaker, at: Never Land - Mermaid Lagoon, id: a}, {card: Beast - Snowfield Troublemaker, id: b}, Never Land - Mermaid Lagoon]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: a, target: Goofy - Knight for a Day}, {challenge: b, target: Goofy - Knight for a Day}]}
  always: {me: {in_play: [{card: Beast - Snowfield Troublemaker, damage: 0, at: Never Land - Mermaid Lagoon}], discard_size: 1, in_discard: [Beast - Snowfield Troublemaker]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 6}]}}

- id: r-71-tower-gains-ability
  source: "Bobby Zimuruski - Soundboard Whiz"
  situation: {players: {me: {play: [Bobby Zimuruski - Soundboard Whiz, Leaning Tower of Cheese-a], ink: 2}, opp: {}}, actions: [{activate: Leaning Tower of Cheese-a}]}
  always: {me: {in_play: [{card: Leaning Tower of Cheese-a, exerted: true}, {card: Bobby Zimuruski - Soundboard Whiz, exerted: false}], ink_drops: 1, ink: 1}}

- id: r-72-dwarfs-bonus
  source: "Don't Be Nervous"
  situation: {players: {me: {play: [Grumpy - Soreheaded Miner, Sleepy - Sluggish Knight], deck: [Jasmine - Disguised, Elsa - Queen Regent, Stitch - New Dog], hand: [Don't Be Nervous]}, opp: {}}, actions: [{play: Don't Be Nervous}]}
  always: {me: {lore: 2}}
  possible: [{me: {hand_size: 3, deck_size: 0, in_hand: [Jasmine - Disguised, Elsa - Queen Regent, Stitch - New Dog]}}]

- id: r-73-lore-lost-this-way
  source: "Flotilla - Coconut Armada"
  situation: {players: {me: {play: [Flotilla - Coconut Armada, {card: Stitch - New Dog, at: Flotilla - Coconut Armada}]}, opp: {lore: 3}, p3: {lore: 0}}, actions: [end_turn, end_turn, end_turn]}
  always: {me: {lore: 1}, opp: {lore: 2}, p3: {lore: 0}}

- id: r-74-one-for-each-item
  source: "Geppetto - Skilled Craftsman"
  situation: {players: {me: {play: [Geppetto - Skilled Craftsman], hand: [Dinglehopper, Eye of the Fates, Stitch - New Dog]}, opp: {}}, actions: [{quest: Geppetto - Skilled Craftsman}]}
  always: {me: {in_hand: [Stitch - New Dog]}}
  possible: [{me: {lore: 4, discard_size: 2}}, {me: {lore: 3, discard_size: 1}}, {me: {lore: 2, discard_size: 0}}]
  never: [{me: {lore: 5}}]

- id: r-75-up-to-three
  source: "It Calls Me"
  situation: {players: {me: {discard: [Nala - Mischievous Cub], hand: [It Calls Me]}, opp: {discard: [Stitch - New Dog, Flounder - Voice of Reason, Smash, Dinglehopper]}}, actions: [{play: It Calls Me}]}
  always: {me: {hand_size: 1, in_discard: [Nala - Mischievous Cub], deck_size: 39}}
  possible: [{opp: {discard_size: 1, deck_size: 43}}, {opp: {discard_size: 4, deck_size: 40}}, {opp: {discard_size: 3, deck_size: 41}}]
  never: [{opp: {discard_size: 0}}]

- id: r-76-once-for-a-batch
  source: "Mamá Coco - Visiting the Park"
  situation: {players: {me: {play: [Mamá Coco - Visiting the Park, Rivera Family Photo], deck: [Stitch - New Dog, Flounder - Voice of Reason, 10], hand: [Ransack]}, opp: {}}, actions: [{activate: Rivera Family Photo}, {quest: Mamá Coco - Visiting the Park}]}
  possible: [{me: {lore: 2, discard_size: 2, in_play: [{card: Mamá Coco - Visiting the Park, lore: 2}]}}, {me: {lore: 1, discard_size: 0, in_play: [{card: Mamá Coco - Visiting the Park, lore: 1}]}}]
  never: [{me: {lore: 3}}]

- id: r-77-loses-reckless
  source: "Maui - Soaring Demigod"
  situation: {players: {me: {play: [Maui - Soaring Demigod, HeiHei - Boat Snack]}, opp: {}}, actions: [{quest: HeiHei - Boat Snack}, {quest: Maui - Soaring Demigod}]}
  always: {me: {lore: 2, in_play: [{card: Maui - Soaring Demigod, exerted: true, lore: 1, lacks: [Reckless]}]}}

- id: r-78-at-most-four
  source: "Nani's Payback"
  situation: {players: {me: {play: [{card: Goofy - Knight for a Day, damage: 6}, {card: Khan - War Horse, damage: 2}], hand: [Nani's Payback]}, opp: {lore: 9, play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}, actions: [{play: Nani's Payback}]}
  always: {me: {hand_size: 1, lore: 0}}
  possible: [{opp: {lore: 5}}, {opp: {lore: 7}}]
  never: [{opp: {lore: 3}}, {opp: {lore: 6}}]

- id: r-79-first-and-second-action
  source: "Owl Island - Secluded Entrance"
  situation: {players: {me: {play: [Owl Island - Secluded Entrance, {card: Stitch - New Dog, at: Owl Island - Secluded Entrance}, {card: Flounder - Voice of Reason, at: Owl Island - Secluded Entrance}, Nala - Mischievous Cub], ink: 10, hand: [Smash, Tangle, Fire the Cannons!]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Smash, choose: [Goofy - Knight for a Day]}, {play: Tangle}, {play: Fire the Cannons!, choose: [Goofy - Knight for a Day]}]}
  always: {me: {ink: 6, lore: 3}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 5}]}}

- id: r-80-singer-moves-there
  source: "People Gonna Come Here"
  situation: {players: {me: {play: [Maui - Demigod, Stitch - New Dog], discard: [McDuck Manor - Scrooge's Mansion], ink: 0, hand: [People Gonna Come Here]}, opp: {}}, actions: [{play: People Gonna Come Here, sung_by: [Maui - Demigod]}]}
  always: {me: {in_play: [McDuck Manor - Scrooge's Mansion, {card: Stitch - New Dog, at: null}]}}
  possible: [{me: {in_play: [{card: Maui - Demigod, at: McDuck Manor - Scrooge's Mansion}]}}, {me: {in_play: [{card: Maui - Demigod, at: null}]}}]

- id: r-81-look-at-as-many
  source: "Pete - Ghost of Christmas Future"
  situation: {players: {me: {play: [{card: Pete - Ghost of Christmas Future, under: [2]}], deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash, 10]}, opp: {}}, actions: [{quest: Pete - Ghost of Christmas Future}]}
  always: {me: {hand_size: 1, deck_top: Smash, in_play: [{card: Pete - Ghost of Christmas Future, under_size: 2}]}}
  possible: [{me: {in_hand: [Stitch - New Dog], deck_bottom: Flounder - Voice of Reason}}, {me: {in_hand: [Flounder - Voice of Reason], deck_bottom: Stitch - New Dog}}]

- id: r-82-only-while-challenging
  source: "Pushing Boundaries"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Khan - War Horse], hand: [Pushing Boundaries, Fire the Cannons!]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Pushing Boundaries, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Cerberus - Three-Headed Dog}, {challenge: Khan - War Horse, target: Cerberus - Three-Headed Dog}, {play: Fire the Cannons!, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {ink_drops: 1, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Khan - War Horse, damage: 5}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}]}}

- id: r-83-draw-ally-strength
  source: "Scar - Finally King"
  situation: {players: {me: {play: [{card: Scar - Finally King, exerted: true}, Pumbaa - Friendly Warthog, Stitch - New Dog]}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [end_turn]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 2}]}, opp: {in_play: [{card: Kronk - Right-Hand Man, strength: 6}]}}
  possible: [{me: {hand_size: 2, discard_size: 3, in_discard: [Pumbaa - Friendly Warthog], deck_size: 36}}, {me: {hand_size: 0, in_play: [{card: Pumbaa - Friendly Warthog, strength: 4}], deck_size: 40}}]
  never: [{me: {hand_size: 1}}, {me: {hand_size: 2, in_play: [Pumbaa - Friendly Warthog]}}]

- id: r-84-total-strength-ten
  source: "The Leviathan - Guardian of Atlantis"
  situation: {players: {me: {hand: [Tangle, Nothing to Hide, The Leviathan - Guardian of Atlantis]}, opp: {play: [Cerberus - Three-Headed Dog, Scar - Fiery Usurper, Kronk - Right-Hand Man, Donald Duck - Strutting His Stuff]}}, actions: [{play: Tangle}, {play: Nothing to Hide}, {play: The Leviathan - Guardian of Atlantis}]}
  always: {opp: {in_play: [Donald Duck - Strutting His Stuff]}}
  possible: [{opp: {in_discard: [Cerberus - Three-Headed Dog, Scar - Fiery Usurper], in_play: [Kronk - Right-Hand Man]}}, {opp: {discard_size: 1, in_discard: [Kronk - Right-Hand Man]}}, {opp: {discard_size: 0}}]
  never: [{opp: {in_discard: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, {opp: {in_discard: [Scar - Fiery Usurper, Kronk - Right-Hand Man]}}]

- id: r-85-no-removal
  source: "Vision Slab"
  situation: {players: {me: {play: [Vision Slab, {card: Khan - War Horse, damage: 3}], hand: [Healing Glow]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 2}], hand: [First Aid]}}, actions: [{play: Healing Glow, choose: [Khan - War Horse]}, end_turn, {play: First Aid}, end_turn]}
  always: {me: {lore: 1, in_play: [{card: Khan - War Horse, damage: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}

- id: r-86-counter-on-them
  source: "Queen of Hearts - Unpredictable Bully"
  situation: {players: {me: {play: [Queen of Hearts - Unpredictable Bully, Khan - War Horse], hand: [Mr. Smee - Loyal First Mate]}, opp: {hand: [Beast - Thick-Skinned]}}, actions: [{play: Mr. Smee - Loyal First Mate}, end_turn, {play: Beast - Thick-Skinned}]}
  always: {me: {in_play: [{card: Queen of Hearts - Unpredictable Bully, damage: 0}, {card: Khan - War Horse, damage: 0}, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}

- id: r-87-fools-and-ravens-call
  source: "Maleficent & Diablo - Evil Incarnate"
  situation: {players: {me: {play: [Maleficent - Biding Her Time], ink: 0, discard: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Smash], hand: [Maleficent & Diablo - Evil Incarnate]}, opp: {}}, actions: [{play: Maleficent & Diablo - Evil Incarnate, shift_onto: [Maleficent - Biding Her Time], via: FOOLS!}, {quest: Maleficent & Diablo - Evil Incarnate}]}
  always: {me: {lore: 2, discard_size: 1, in_discard: [Smash], hand_size: 1, deck_size: 44, in_play: [{card: Maleficent & Diablo - Evil Incarnate, under_size: 1, exerted: true}]}}

- id: r-88-three-instead
  source: "Time to Go!"
  situation: {players: {me: {play: [{card: Genie - Magical Researcher, under: [1]}, Stitch - New Dog], hand: [Time to Go!]}, opp: {}}, actions: [{play: Time to Go!}]}
  possible: [{me: {hand_size: 3, in_discard: [Genie - Magical Researcher], in_play: [Stitch - New Dog]}}, {me: {hand_size: 2, in_discard: [Stitch - New Dog], in_play: [Genie - Magical Researcher]}}]
  never: [{me: {hand_size: 5}}, {me: {hand_size: 2, in_discard: [Genie - Magical Researcher]}}, {me: {hand_size: 3, in_discard: [Stitch - New Dog]}}]

- id: r-89-unless-at-location
  source: "Pepa Madrigal - Weather Maker"
  situation: {players: {me: {hand: [Pepa Madrigal - Weather Maker]}, opp: {play: [{card: Cerberus - Three-Headed Dog, at: Never Land - Mermaid Lagoon}, Kronk - Right-Hand Man, Never Land - Mermaid Lagoon]}}, actions: [{play: Pepa Madrigal - Weather Maker}, end_turn]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}
  possible: [{opp: {in_play: [{card: Kronk - Right-Hand Man, exerted: true}]}}, {opp: {in_play: [{card: Kronk - Right-Hand Man, exerted: false}]}}]

- id: r-90-other-steel-only
  source: "Pluto - Steel Champion"
  situation: {players: {me: {play: [Pluto - Steel Champion, Cerberus - Three-Headed Dog, Scar - Fiery Usurper], hand: [Khan - War Horse]}, opp: {play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Nala - Mischievous Cub, exerted: true}, Dinglehopper]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}, {challenge: Scar - Fiery Usurper, target: Flounder - Voice of Reason}, {challenge: Pluto - Steel Champion, target: Nala - Mischievous Cub}, {play: Khan - War Horse}]}
  always: {me: {lore: 2}}
  possible: [{opp: {in_discard: [Dinglehopper]}}, {opp: {in_play: [Dinglehopper]}}]

- id: r-91-hero-draws
  source: "Super Relocation Program"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason], hand: [Super Relocation Program]}, opp: {play: [Minnie Mouse - Always Classy]}}, actions: [{play: Super Relocation Program}]}
  always: {opp: {in_play: [Minnie Mouse - Always Classy]}}
  possible: [{me: {hand_size: 3, in_hand: [Stitch - New Dog], in_play: [Flounder - Voice of Reason]}}, {me: {hand_size: 1, in_hand: [Flounder - Voice of Reason], in_play: [Stitch - New Dog]}}]
  never: [{me: {hand_size: 3, in_hand: [Flounder - Voice of Reason]}}, {me: {hand_size: 1, in_hand: [Stitch - New Dog]}}]

- id: r-92-one-empty-hand
  source: "Gaston - Scheming Suitor"
  situation: {players: {me: {play: [Gaston - Scheming Suitor], hand: [2, Sudden Chill]}, opp: {hand: [2]}, p3: {hand: [Stitch - New Dog]}}, actions: [{play: Sudden Chill}]}
  always: {me: {in_play: [{card: Gaston - Scheming Suitor, strength: 4}]}, opp: {hand_size: 1}, p3: {hand_size: 0}}

- id: r-93-dwarf-for-free
  source: "Right Behind You"
  situation: {players: {me: {play: [Sleepy - Sluggish Knight, Jasmine - Disguised], ink: 3, hand: [Right Behind You, Cerberus - Three-Headed Dog], deck: [Grumpy - Soreheaded Miner, 10]}, opp: {}}, actions: [{play: Right Behind You}]}
  always: {me: {ink: 0, in_hand: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_play: [{card: Grumpy - Soreheaded Miner, drying: true}]}}, {me: {in_hand: [Grumpy - Soreheaded Miner]}}]

- id: r-94-all-damage-to-them
  source: "Can't Hold It Back Anymore"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 2}, {card: Never Land - Mermaid Lagoon, damage: 1}], hand: [Can't Hold It Back Anymore]}, opp: {play: [{card: Goofy - Knight for a Day, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 3}]}}, actions: [{play: Can't Hold It Back Anymore, choose: [Goofy - Knight for a Day]}]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 0}, {card: Never Land - Mermaid Lagoon, damage: 1}]}, opp: {in_play: [{card: Goofy - Knight for a Day, exerted: true, damage: 8}, {card: Donald Duck - Strutting His Stuff, damage: 0}, {card: Cerberus - Three-Headed Dog, exerted: false, damage: 0}]}}

- id: r-95-one-for-each-opponent
  source: "Eeyore - In the Way"
  situation: {players: {me: {play: [{card: Stitch - New Dog, exerted: true}, {card: Dinglehopper, exerted: true}], ink: 9, hand: [Eeyore - In the Way]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: true}]}, p3: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Eeyore - In the Way}, end_turn, end_turn]}
  always: {me: {ink: 4}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: false}]}, p3: {in_play: [{card: Khan - War Horse, exerted: true}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Kronk - Right-Hand Man, exerted: true}]}, p3: {in_play: [{card: Khan - War Horse, exerted: false}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Kronk - Right-Hand Man, exerted: false}]}, p3: {in_play: [{card: Khan - War Horse, exerted: true}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Kronk - Right-Hand Man, exerted: false}]}, p3: {in_play: [{card: Khan - War Horse, exerted: false}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: true}]}}]

- id: r-96-each-to-own-inkwell
  source: "Spooky Sight"
  situation: {players: {me: {ink: 6, play: [Mr. Smee - Loyal First Mate, Khan - War Horse, Dinglehopper], hand: [Spooky Sight]}, opp: {ink: 1, play: [Stitch - New Dog, Peter Pan - Never Landing, Cerberus - Three-Headed Dog, Never Land - Mermaid Lagoon]}}, actions: [{play: Spooky Sight}]}
  always: {me: {ink: 0, exerted_ink: 7, play_size: 2, in_play: [Khan - War Horse, Dinglehopper]}, opp: {ink: 1, exerted_ink: 2, play_size: 2, in_play: [Cerberus - Three-Headed Dog, Never Land - Mermaid Lagoon], discard_size: 0}}

- id: r-97-cant-quest
  source: "Containment Unit"
  situation: {players: {me: {hand: [Containment Unit]}, opp: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, actions: [{play: Containment Unit, choose: [Cerberus - Three-Headed Dog]}, end_turn, {quest: Kronk - Right-Hand Man}, {quest: Cerberus - Three-Headed Dog}]}
  always: {illegal: 3, me: {in_play: [Containment Unit]}, opp: {lore: 2, in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}

- id: r-98-twenty-is-not-enough
  source: "Donald Duck - Flustered Sorcerer"
  situation: {players: {me: {lore: 19, play: [Stitch - New Dog], hand: [Dragon Fire]}, opp: {play: [Donald Duck - Flustered Sorcerer]}}, actions: [{quest: Stitch - New Dog}, {play: Dragon Fire, choose: [Stitch - New Dog]}]}
  always: {winner: null, me: {lore: 20}}

- id: r-99-no-discard-on-their-turn
  source: "Magica De Spell - Cruel Sorceress"
  situation: {players: {me: {hand: [Stitch - New Dog, Flounder - Voice of Reason, A Whole New World]}, opp: {play: [Magica De Spell - Cruel Sorceress], hand: [Smash, Dinglehopper]}}, actions: [{play: A Whole New World}]}
  always: {me: {hand_size: 7, in_discard: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {hand_size: 9, discard_size: 0, in_hand: [Smash, Dinglehopper]}}

- id: r-100-one-from-each-other
  source: "Morgana Macawber - Reformed Spellcaster"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 3}], hand: [Morgana Macawber - Reformed Spellcaster]}, opp: {play: [{card: Goofy - Knight for a Day, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 2}, Nala - Mischievous Cub]}}, actions: [{play: Morgana Macawber - Reformed Spellcaster}]}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}, {card: Donald Duck - Strutting His Stuff, damage: 1}, {card: Nala - Mischievous Cub, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}, {card: Donald Duck - Strutting His Stuff, damage: 1}, {card: Nala - Mischievous Cub, damage: 3}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 3}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 2}, {card: Nala - Mischievous Cub, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 3}]}}, {opp: {in_discard: [Donald Duck - Strutting His Stuff]}}]

- id: r-101-at-most-six
  source: "Mulan - Resourceful Recruit"
  situation: {players: {me: {play: [Mulan - Resourceful Recruit], hand: [He's Got a Sword!, He's Got a Sword!, He's Got a Sword!]}, opp: {}}, actions: [{play: He's Got a Sword!}, {play: He's Got a Sword!}, {play: He's Got a Sword!}, {quest: Mulan - Resourceful Recruit}]}
  always: {me: {lore: 6, in_play: [{card: Mulan - Resourceful Recruit, strength: 7}]}}

- id: r-102-down-to-three
  source: "Prince John's Mirror"
  situation: {players: {me: {play: [Prince John - Opportunistic Briber], ink: 3, hand: [Prince John's Mirror, 5]}, opp: {hand: [4]}}, actions: [{play: Prince John's Mirror}, end_turn, end_turn]}
  always: {me: {hand_size: 6, discard_size: 0, in_play: [Prince John's Mirror]}, opp: {hand_size: 3, discard_size: 2}}

- id: r-103-back-from-discard
  source: "Stitch - Experiment 626"
  situation: {players: {me: {discard: [Stitch - Experiment 626], hand: [Smash, Dragon Fire], ink: 0}, opp: {}}, actions: [end_turn, end_turn]}
  always: {me: {in_hand: [Dragon Fire]}}
  possible: [{me: {in_play: [{card: Stitch - Experiment 626, exerted: true}], in_discard: [Smash]}, opp: {exerted_ink: 1, deck_size: 38}}, {me: {in_discard: [Stitch - Experiment 626], in_hand: [Smash]}, opp: {exerted_ink: 0, deck_size: 39}}]
  never: [{me: {in_play: [{card: Stitch - Experiment 626, exerted: false}]}}]

- id: r-104-all-with-that-name
  source: "Sabotage"
  situation: {players: {me: {play: [Dinglehopper, Eye of the Fates], hand: [Sabotage]}, opp: {play: [{card: Dinglehopper, id: a}, Dinglehopper, Fishbone Quill, Never Land - Mermaid Lagoon]}}, actions: [{play: Sabotage, choose: [a]}]}
  always: {me: {play_size: 1, in_play: [Eye of the Fates], in_discard: [Dinglehopper]}, opp: {play_size: 2, in_play: [Fishbone Quill, Never Land - Mermaid Lagoon], in_discard: [Dinglehopper, Dinglehopper]}}

- id: r-105-enters-exerted-draws
  source: "Merida - Wisp Conjurer"
  situation: {players: {me: {hand: [Merida - Wisp Conjurer, Simba - Protective Cub]}, opp: {}}, actions: [{play: Merida - Wisp Conjurer}, {play: Simba - Protective Cub}]}
  possible: [{me: {in_play: [{card: Merida - Wisp Conjurer, exerted: true}, {card: Simba - Protective Cub, exerted: true}], hand_size: 2}}, {me: {in_play: [{card: Merida - Wisp Conjurer, exerted: true}, {card: Simba - Protective Cub, exerted: true}], hand_size: 1}}, {me: {in_play: [{card: Merida - Wisp Conjurer, exerted: false}, {card: Simba - Protective Cub, exerted: true}], hand_size: 1}}, {me: {in_play: [{card: Merida - Wisp Conjurer, exerted: false}, {card: Simba - Protective Cub, exerted: false}], hand_size: 0}}, {me: {in_play: [{card: Merida - Wisp Conjurer, exerted: true}, {card: Simba - Protective Cub, exerted: false}], hand_size: 1}}]
  never: [{me: {in_play: [{card: Merida - Wisp Conjurer, exerted: true}], hand_size: 0}}, {me: {in_play: [{card: Merida - Wisp Conjurer, exerted: false}, {card: Simba - Protective Cub, exerted: false}], hand_size: 1}}, {me: {hand_size: 3}}]

- id: r-106-first-floodborn-only
  source: "Vine Entrance - Ominous Passageway"
  situation: {players: {me: {play: [Vine Entrance - Ominous Passageway, Stitch - New Dog, {card: Li Shang - Valiant Leader, id: a}, {card: Li Shang - Valiant Leader, id: b}]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{move: Stitch - New Dog, to: Vine Entrance - Ominous Passageway}, {move: a, to: Vine Entrance - Ominous Passageway}, {move: b, to: Vine Entrance - Ominous Passageway}]}
  possible: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 1}]}}, {me: {in_play: [{card: Stitch - New Dog, damage: 0}, {card: Li Shang - Valiant Leader, damage: 0}, {card: Li Shang - Valiant Leader, damage: 0}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 2}]}}, {me: {in_play: [{card: Stitch - New Dog, damage: 1}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 1}]}}]

- id: r-107-counted-on-resolution
  source: "Zero to Hero"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Dinglehopper], ink: 10, hand: [Zero to Hero, Befuddle, Kronk - Right-Hand Man, Baloo - Laid-Back Bear]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Zero to Hero}, {play: Befuddle, choose: [Stitch - New Dog]}, {play: Kronk - Right-Hand Man}, {play: Baloo - Laid-Back Bear}]}
  always: {me: {ink: 2, in_play: [Kronk - Right-Hand Man, Baloo - Laid-Back Bear]}}

- id: r-108-pings-any-challenger
  source: "Merida - Gifted Archer"
  situation: {players: {me: {play: [Kronk - Right-Hand Man]}, opp: {play: [{card: Merida - Gifted Archer, exerted: true}, {card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Kronk - Right-Hand Man, target: Khan - War Horse}]}
  always: {opp: {in_play: [{card: Khan - War Horse, damage: 6}, {card: Merida - Gifted Archer, damage: 0}]}}
  possible: [{me: {in_play: [{card: Kronk - Right-Hand Man, damage: 3}]}}, {me: {in_play: [{card: Kronk - Right-Hand Man, damage: 2}]}}]

- id: r-109-location-lifts-to-four
  source: "Russell - Senior Wilderness Explorer"
  situation: {players: {me: {play: [Russell - Senior Wilderness Explorer, {card: Pumbaa - Friendly Warthog, at: Never Land - Mermaid Lagoon}, Hans - Scheming Prince, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}, Never Land - Mermaid Lagoon]}, opp: {play: [{card: Cerberus - Three-Headed Dog, at: De Vil Manor - Cruella's Estate}, De Vil Manor - Cruella's Estate]}}, actions: [{quest: Pumbaa - Friendly Warthog}, {quest: Hans - Scheming Prince}, {quest: Stitch - New Dog}]}
  always: {me: {lore: 6, in_play: [{card: Pumbaa - Friendly Warthog, strength: 4}, {card: Hans - Scheming Prince, strength: 3}, {card: Stitch - New Dog, strength: 3}, {card: Russell - Senior Wilderness Explorer, strength: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}

- id: r-110-discarded-illusion-plays
  source: "Jafar - High Sultan of Lorcana"
  situation: {players: {me: {play: [Jafar - High Sultan of Lorcana], hand: [Rajah - Ghostly Tiger], discard: [Rajah - Ghostly Tiger], deck: [Stitch - New Dog, 10], ink: 0}, opp: {}}, actions: [{quest: Jafar - High Sultan of Lorcana}]}
  always: {me: {lore: 3}}
  possible: [{me: {in_play: [Rajah - Ghostly Tiger], in_hand: [Stitch - New Dog], discard_size: 1}}, {me: {in_discard: [Rajah - Ghostly Tiger, Rajah - Ghostly Tiger], in_hand: [Stitch - New Dog]}}, {me: {in_discard: [Stitch - New Dog], in_hand: [Rajah - Ghostly Tiger], play_size: 1}}, {me: {hand_size: 1, deck_top: Stitch - New Dog}}]
  never: [{me: {in_play: [Stitch - New Dog]}}, {me: {in_discard: [Stitch - New Dog], in_play: [Rajah - Ghostly Tiger]}}]

- id: r-111-top-or-bottom
  source: "The Boss is on a Roll"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Mr. Smee - Loyal First Mate, Khan - War Horse, Cerberus - Three-Headed Dog, 10], hand: [The Boss is on a Roll]}, opp: {}}, actions: [{play: The Boss is on a Roll}]}
  always: {me: {lore: 1, hand_size: 0, deck_size: 16}}
  possible: [{me: {deck_top: Cerberus - Three-Headed Dog, deck_bottom: Stitch - New Dog}}, {me: {deck_top: Khan - War Horse, deck_bottom: Flounder - Voice of Reason}}, {me: {deck_top: Stitch - New Dog}}]

- id: r-112-two-each
  source: "Escape Plan"
  situation: {players: {me: {ink: 8, play: [Stitch - New Dog, Flounder - Voice of Reason], hand: [Tangle, Nothing to Hide, Escape Plan]}, opp: {ink: 0, play: [Donald Duck - Strutting His Stuff, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, actions: [{play: Tangle}, {play: Nothing to Hide}, {play: Escape Plan}]}
  always: {me: {play_size: 0, ink: 0, exerted_ink: 10}, opp: {play_size: 1, ink: 0, exerted_ink: 2}}
  possible: [{opp: {in_play: [Donald Duck - Strutting His Stuff]}}, {opp: {in_play: [Cerberus - Three-Headed Dog]}}, {opp: {in_play: [Kronk - Right-Hand Man]}}]

- id: r-113-item-enters-exerted
  source: "Oswald - The Lucky Rabbit"
  situation: {players: {me: {play: [Oswald - The Lucky Rabbit], ink: 0, deck: [Lucky Dime, Stitch - New Dog, 10], hand: [Flounder - Voice of Reason]}, opp: {}}, actions: [{ink: Flounder - Voice of Reason}]}
  always: {me: {inkwell_size: 1, hand_size: 0}}
  possible: [{me: {in_play: [{card: Lucky Dime, exerted: true}], deck_top: Stitch - New Dog}}, {me: {play_size: 1, deck_top: Lucky Dime}}]
  never: [{me: {in_play: [{card: Lucky Dime, exerted: false}]}}]

- id: r-114-non-action-drains
  source: "Prophetic Vision"
  situation: {players: {me: {deck: [Stitch - New Dog], hand: [Prophetic Vision]}, opp: {lore: 3}}, actions: [{play: Prophetic Vision}]}
  always: {me: {lore: 1, deck_size: 1, play_size: 0, hand_size: 0}, opp: {lore: 2}}

- id: r-115-count-is-fixed
  source: "Rescue Rangers Away!"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Dinglehopper], hand: [Rescue Rangers Away!, Mr. Smee - Loyal First Mate]}, opp: {play: [Goofy - Knight for a Day, Cerberus - Three-Headed Dog]}}, actions: [{play: Rescue Rangers Away!, choose: [Goofy - Knight for a Day]}, {play: Mr. Smee - Loyal First Mate}, end_turn]}
  always: {opp: {in_play: [{card: Goofy - Knight for a Day, strength: 7}, {card: Cerberus - Three-Headed Dog, strength: 5}]}}

- id: r-116-finds-wrong-lever
  source: "Yzma - On Edge"
  situation: {players: {me: {discard: [Pull the Lever!], deck: [Stitch - New Dog, Wrong Lever!, Smash, 10], hand: [Yzma - On Edge]}, opp: {}}, actions: [{play: Yzma - On Edge}]}
  always: {me: {in_discard: [Pull the Lever!]}}
  possible: [{me: {hand_size: 1, in_hand: [Wrong Lever!]}}, {me: {hand_size: 0}}]
  never: [{me: {in_hand: [Smash]}}]

- id: r-117-another-item
  source: "Shepherd's Journal"
  situation: {players: {me: {discard: [Eye of the Fates, Smash], deck: [Stitch - New Dog, 10], ink: 3, hand: [Shepherd's Journal]}, opp: {discard: [Dinglehopper]}}, actions: [{play: Shepherd's Journal}, {activate: Shepherd's Journal}]}
  always: {me: {ink: 0, hand_size: 1, in_hand: [Eye of the Fates], in_discard: [Shepherd's Journal, Smash]}, opp: {discard_size: 1}}
  possible: [{me: {in_discard: [Stitch - New Dog]}}, {me: {deck_top: Stitch - New Dog}}]

- id: r-118-fifth-song
  source: "Max Goof - Karaoke Star"
  situation: {players: {me: {hand: [Max Goof - Karaoke Star, Be Prepared, Smash], discard: [Friends on the Other Side, Grab Your Sword, Sudden Chill, And Then Along Came Zeus, Fire the Cannons!]}, opp: {}}, actions: [{play: Max Goof - Karaoke Star}]}
  always: {me: {in_hand: [Smash]}}
  possible: [{me: {hand_size: 3, in_discard: [Be Prepared], in_play: [{card: Max Goof - Karaoke Star, lore: 4}]}}, {me: {hand_size: 2, in_hand: [Be Prepared], in_play: [{card: Max Goof - Karaoke Star, lore: 1}]}}]

- id: r-119-heroes-against-characters
  source: "Hero Work"
  situation: {players: {me: {play: [Minnie Mouse - Always Classy, Mr. Smee - Loyal First Mate, Stitch - New Dog], hand: [Hero Work]}, opp: {lore: 5, play: [{card: Nala - Mischievous Cub, exerted: true}, {card: Khan - War Horse, exerted: true}, McDuck Manor - Scrooge's Mansion]}}, actions: [{play: Hero Work}, {challenge: Minnie Mouse - Always Classy, target: Nala - Mischievous Cub}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {challenge: Stitch - New Dog, target: McDuck Manor - Scrooge's Mansion}]}
  always: {me: {lore: 1}, opp: {lore: 4, in_play: [{card: Nala - Mischievous Cub, damage: 2}, {card: Khan - War Horse, damage: 3}, {card: McDuck Manor - Scrooge's Mansion, damage: 3}]}}

- id: r-120-puppy-from-inkwell
  source: "Pongo - Dear Old Dad"
  situation: {players: {me: {play: [Pongo - Dear Old Dad], ink: 0, hand: [Copper - Creative Storyteller]}, opp: {}}, actions: [{ink: Copper - Creative Storyteller}, end_turn, end_turn]}
  possible: [{me: {in_play: [Copper - Creative Storyteller], inkwell_size: 0}}, {me: {play_size: 1, inkwell_size: 1}}]

- id: r-121-opponent-pulls-ahead
  source: "The Queen - Devious Disguise"
  situation: {players: {me: {lore: 3, hand: [The Queen - Devious Disguise]}, opp: {lore: 2}}, actions: [{play: The Queen - Devious Disguise}]}
  always: {me: {lore: 3}}
  possible: [{me: {hand_size: 1, in_play: [{card: The Queen - Devious Disguise, lore: 3}]}, opp: {lore: 4}}, {me: {hand_size: 0, in_play: [{card: The Queen - Devious Disguise, lore: 1}]}, opp: {lore: 2}}]

- id: r-122-two-other-amber
  source: "Mickey Mouse - Amber Champion"
  situation: {players: {me: {play: [Mickey Mouse - Amber Champion, Stitch - New Dog, Nala - Mischievous Cub, Flounder - Voice of Reason], hand: [A Pirate's Life]}, opp: {play: [Mr. Smee - Loyal First Mate]}}, actions: [{play: A Pirate's Life, sung_by: [Mickey Mouse - Amber Champion]}]}
  always: {me: {lore: 2, in_play: [{card: Mickey Mouse - Amber Champion, exerted: true, willpower: 5, has: [Singer 8]}, {card: Stitch - New Dog, willpower: 4}, {card: Nala - Mischievous Cub, willpower: 6}, {card: Flounder - Voice of Reason, willpower: 2}]}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, willpower: 5}]}}

- id: r-123-not-named-mordu
  source: "Mor'du - Savage Cursed Prince"
  situation: {players: {me: {play: [Mor'du - Wicked with Pride, Stitch - New Dog, {card: Dinglehopper, exerted: true}], hand: [Mor'du - Savage Cursed Prince]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Mor'du - Savage Cursed Prince}, {quest: Mor'du - Wicked with Pride}, end_turn, {quest: Cerberus - Three-Headed Dog}, end_turn, end_turn]}
  always: {me: {in_play: [{card: Mor'du - Savage Cursed Prince, exerted: false}, {card: Mor'du - Wicked with Pride, exerted: false}, {card: Stitch - New Dog, exerted: true}, {card: Dinglehopper, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}

- id: r-124-one-for-each-moved
  source: "Moana - Kakamora Leader"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Never Land - Mermaid Lagoon, De Vil Manor - Cruella's Estate], ink: 7, hand: [Moana - Kakamora Leader]}, opp: {}}, actions: [{play: Moana - Kakamora Leader}]}
  possible: [{me: {lore: 3, in_play: [{card: Moana - Kakamora Leader, at: Never Land - Mermaid Lagoon}, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}, {card: Flounder - Voice of Reason, at: Never Land - Mermaid Lagoon}]}}, {me: {lore: 1, in_play: [{card: Stitch - New Dog, at: De Vil Manor - Cruella's Estate}, {card: Flounder - Voice of Reason, at: null}, {card: Moana - Kakamora Leader, at: null}]}}, {me: {lore: 0, in_play: [{card: Stitch - New Dog, at: null}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}, {card: Flounder - Voice of Reason, at: De Vil Manor - Cruella's Estate}]}}, {me: {lore: 4}}]

- id: r-125-only-opponents-character
  source: "Bambi - Little Prince"
  situation: {players: {me: {hand: [Bambi - Little Prince, Stitch - New Dog]}, opp: {hand: [Dinglehopper, Flounder - Voice of Reason]}}, actions: [{play: Bambi - Little Prince}, {play: Stitch - New Dog}, end_turn, {play: Dinglehopper}, {play: Flounder - Voice of Reason}]}
  always: {me: {lore: 1, in_hand: [Bambi - Little Prince], in_play: [Stitch - New Dog], play_size: 1}, opp: {in_play: [Flounder - Voice of Reason, Dinglehopper]}}

- id: r-126-cost-one-for-cost-one
  source: "Pocahontas & Meeko - Adventurous Friends"
  situation: {players: {me: {play: [Pocahontas & Meeko - Adventurous Friends, Stitch - New Dog, Baloo - Laid-Back Bear], hand: [Flounder - Voice of Reason, Mr. Smee - Loyal First Mate], ink: 0}, opp: {play: [Nala - Mischievous Cub]}}, actions: [{quest: Pocahontas & Meeko - Adventurous Friends}]}
  always: {me: {lore: 2, in_play: [Baloo - Laid-Back Bear], in_hand: [Mr. Smee - Loyal First Mate]}, opp: {in_play: [Nala - Mischievous Cub]}}
  possible: [{me: {in_hand: [Stitch - New Dog], in_play: [Flounder - Voice of Reason]}}, {me: {in_hand: [Stitch - New Dog, Flounder - Voice of Reason]}}, {me: {in_play: [{card: Stitch - New Dog, drying: true}], in_hand: [Flounder - Voice of Reason]}}, {me: {in_play: [{card: Stitch - New Dog, drying: false}], in_hand: [Flounder - Voice of Reason]}}]
  never: [{me: {in_play: [Stitch - New Dog, Flounder - Voice of Reason]}}]

- id: r-127-location-then-helm
  source: "Jim Hawkins - Space Traveler"
  situation: {players: {me: {ink: 5, hand: [Jim Hawkins - Space Traveler, McDuck Manor - Scrooge's Mansion], play: [Stitch - New Dog]}, opp: {}}, actions: [{play: Jim Hawkins - Space Traveler}]}
  always: {me: {ink: 0, in_play: [{card: Stitch - New Dog, at: null}]}}
  possible: [{me: {in_play: [{card: Jim Hawkins - Space Traveler, at: McDuck Manor - Scrooge's Mansion}]}}, {me: {in_play: [{card: Jim Hawkins - Space Traveler, at: null}, McDuck Manor - Scrooge's Mansion]}}, {me: {in_hand: [McDuck Manor - Scrooge's Mansion]}}]

- id: r-128-for-each-singer
  source: "Fantastical and Magical"
  situation: {players: {me: {play: [Khan - War Horse, Mr. Smee - Loyal First Mate, Baloo - Laid-Back Bear, Stitch - New Dog], hand: [Fantastical and Magical]}, opp: {}}, actions: [{play: Fantastical and Magical, sung_by: [Khan - War Horse, Mr. Smee - Loyal First Mate, Baloo - Laid-Back Bear]}]}
  always: {me: {lore: 3, hand_size: 3, in_play: [{card: Stitch - New Dog, exerted: false}]}}

- id: r-129-ready-one-here
  source: "Darkwing Tower - Icy Headquarters"
  situation: {players: {me: {play: [Darkwing Tower - Icy Headquarters, {card: Stitch - New Dog, exerted: true, at: Darkwing Tower - Icy Headquarters}, {card: Flounder - Voice of Reason, exerted: true}], hand: [Dragon Fire]}, opp: {play: [Hans - Scheming Prince, Cerberus - Three-Headed Dog]}}, actions: [{play: Dragon Fire, choose: [Hans - Scheming Prince], decisions: [{for: Darkwing Tower - Icy Headquarters, may: true}]}, {quest: Stitch - New Dog}]}
  always: {illegal: 1, me: {in_play: [{card: Flounder - Voice of Reason, exerted: true}, {card: Stitch - New Dog, exerted: false}], lore: 0}}

- id: r-130-takes-them-along
  source: "Prince Phillip - Dragonslayer"
  situation: {players: {me: {play: [Prince Phillip - Dragonslayer]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}, {card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{challenge: Prince Phillip - Dragonslayer, target: Goofy - Knight for a Day}]}
  always: {me: {in_discard: [Prince Phillip - Dragonslayer]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}
  possible: [{opp: {in_discard: [Goofy - Knight for a Day]}}, {opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}]

- id: r-131-non-characters
  source: "Shed Your Weary Load"
  situation: {players: {me: {hand: [Shed Your Weary Load, Eye of the Fates]}, opp: {hand: [Stitch - New Dog, Smash, Dinglehopper, Never Land - Mermaid Lagoon, Cerberus - Three-Headed Dog]}}, actions: [{play: Shed Your Weary Load}]}
  always: {me: {in_hand: [Eye of the Fates]}, opp: {hand_size: 2, in_hand: [Stitch - New Dog, Cerberus - Three-Headed Dog], discard_size: 3}}

- id: r-132-resist-for-that-challenge
  source: "Mushu - Majestic Dragon"
  situation: {players: {me: {play: [Mushu - Majestic Dragon, Cerberus - Three-Headed Dog], hand: [Fire the Cannons!]}, opp: {play: [{card: Scar - Fiery Usurper, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Scar - Fiery Usurper}, {play: Fire the Cannons!, choose: [Cerberus - Three-Headed Dog]}]}
  always: {me: {lore: 2, in_play: [{card: Cerberus - Three-Headed Dog, damage: 5, lacks: [Resist]}, {card: Mushu - Majestic Dragon, lacks: [Resist]}]}, opp: {in_discard: [Scar - Fiery Usurper]}}

- id: r-133-effect-ink-counts
  source: "Ratigan - Greedy Genius"
  situation: {players: {me: {play: [Ratigan - Greedy Genius, Fishbone Quill], hand: [Stitch - New Dog]}, opp: {play: [Ratigan - Greedy Genius]}}, actions: [{activate: Fishbone Quill}, end_turn, end_turn]}
  always: {me: {in_play: [Ratigan - Greedy Genius]}, opp: {in_discard: [Ratigan - Greedy Genius]}}

- id: r-134-that-location-evasive
  source: "Bunch of Balloons"
  situation: {players: {me: {play: [Never Land - Mermaid Lagoon, De Vil Manor - Cruella's Estate], hand: [Bunch of Balloons]}, opp: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, actions: [{play: Bunch of Balloons, choose: [Never Land - Mermaid Lagoon]}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: De Vil Manor - Cruella's Estate}, {challenge: Kronk - Right-Hand Man, target: Never Land - Mermaid Lagoon}]}
  always: {illegal: 3, me: {in_play: [{card: Never Land - Mermaid Lagoon, damage: 0, has: [Evasive]}], in_discard: [De Vil Manor - Cruella's Estate]}}

- id: r-135-no-rush-for-anyone
  source: "Flash - Efficient Clerk"
  situation: {players: {me: {hand: [Rafiki - Mysterious Sage]}, opp: {play: [{card: Flash - Efficient Clerk, exerted: true}]}}, actions: [{play: Rafiki - Mysterious Sage}, {challenge: Rafiki - Mysterious Sage, target: Flash - Efficient Clerk}]}
  always: {illegal: 1, me: {in_play: [{card: Rafiki - Mysterious Sage, lacks: [Rush]}]}}

- id: r-136-one-for-each-item
  source: "Quackerjack - Loony Toymaker"
  situation: {players: {me: {play: [Quackerjack - Loony Toymaker], discard: [Lucky Dime], deck: [Dinglehopper, Stitch - New Dog, Eye of the Fates, Smash, Fishbone Quill, 10]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{quest: Quackerjack - Loony Toymaker}]}
  always: {me: {lore: 2, discard_size: 5, deck_top: Fishbone Quill}}
  possible: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 2}]}}, {me: {in_play: [{card: Quackerjack - Loony Toymaker, damage: 0}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}]

- id: r-137-granted-shot
  source: "Sherwood Forest - Outlaw Hideaway"
  situation: {players: {me: {play: [Sherwood Forest - Outlaw Hideaway, Robin Hood - Daydreamer, Stitch - New Dog], ink: 1}, opp: {play: [{card: Khan - War Horse, damage: 1}, Cerberus - Three-Headed Dog]}}, actions: [{move: Robin Hood - Daydreamer, to: Sherwood Forest - Outlaw Hideaway}, {activate: Robin Hood - Daydreamer}]}
  always: {me: {ink: 0, in_play: [{card: Robin Hood - Daydreamer, exerted: true, at: Sherwood Forest - Outlaw Hideaway, has: [Ward]}, {card: Stitch - New Dog, lacks: [Ward]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}, {card: Cerberus - Three-Headed Dog, damage: 0}]}}

- id: r-138-sung-gives-ward
  source: "What Else Can I Do?"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Stitch - New Dog], ink: 0, deck: [Flounder - Voice of Reason, Smash, Dinglehopper, 10], hand: ['What Else Can I Do?']}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [{play: 'What Else Can I Do?', sung_by: [Cerberus - Three-Headed Dog]}]}
  always: {me: {hand_size: 1, ink: 0, exerted_ink: 1, deck_top: Dinglehopper, in_play: [{card: Cerberus - Three-Headed Dog, has: [Ward]}, {card: Stitch - New Dog, has: [Ward]}]}, opp: {in_play: [{card: Kronk - Right-Hand Man, lacks: [Ward]}]}}
  possible: [{me: {in_hand: [Flounder - Voice of Reason]}}, {me: {in_hand: [Smash]}}]

- id: r-139-needs-both-nephews
  source: "Huey - Savvy Nephew"
  situation: {players: {me: {play: [{card: Huey - Savvy Nephew, id: a}, {card: Huey - Savvy Nephew, id: b}, Dewey - Showy Nephew], hand: [Louie - Chill Nephew]}, opp: {play: [Louie - Chill Nephew]}}, actions: [{quest: a}, {play: Louie - Chill Nephew}, {quest: b}]}
  always: {me: {lore: 2}}
  possible: [{me: {hand_size: 3}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 6}}]

- id: r-140-song-played-this-turn
  source: "Aurora - Delightful Musician"
  situation: {players: {me: {discard: [Mother Knows Best], hand: [Sudden Chill, Grab Your Sword, Aurora - Delightful Musician]}, opp: {}}, actions: [{play: Sudden Chill}, {play: Grab Your Sword}, {play: Aurora - Delightful Musician}, end_turn]}
  always: {me: {lore: 1, hand_size: 1, in_hand: [Sudden Chill], in_discard: [Mother Knows Best, Grab Your Sword]}}

- id: r-141-five-with-a-drop
  source: "Intense Research"
  situation: {players: {me: {ink: 2, ink_drops: 1, deck: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Mr. Smee - Loyal First Mate, Khan - War Horse, Cerberus - Three-Headed Dog, 10], hand: [Intense Research]}, opp: {}}, actions: [{play: Intense Research, drops: 1}]}
  always: {me: {hand_size: 1, ink_drops: 0, ink: 1, deck_top: Cerberus - Three-Headed Dog}}
  possible: [{me: {in_hand: [Khan - War Horse]}}, {me: {in_hand: [Stitch - New Dog]}}]

- id: r-142-must-quest
  source: "Gaston - Frightful Bully"
  situation: {players: {me: {play: [{card: Gaston - Frightful Bully, under: [1]}]}, opp: {play: [Cerberus - Three-Headed Dog, Stitch - New Dog]}}, actions: [{quest: Gaston - Frightful Bully, choose: [Cerberus - Three-Headed Dog]}, end_turn, end_turn]}
  always: {illegal: 2, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false, has: [Adventurous]}, {card: Stitch - New Dog, lacks: [Adventurous]}]}}

- id: r-143-item-or-robot-on-top
  source: "Hiro Hamada - Robotics Prodigy"
  situation: {players: {me: {play: [Hiro Hamada - Robotics Prodigy], deck: [Stitch - New Dog, Omnidroid - V.8, Dinglehopper, Smash]}, opp: {}}, actions: [{activate: Hiro Hamada - Robotics Prodigy}]}
  always: {me: {hand_size: 0, deck_size: 4, in_play: [{card: Hiro Hamada - Robotics Prodigy, exerted: true}]}}
  possible: [{me: {deck_top: Omnidroid - V.8}}, {me: {deck_top: Dinglehopper}}]

- id: r-144-discard-once
  source: "Rapunzel - Escaping the Tower"
  situation: {players: {me: {play: [Rapunzel - Escaping the Tower], hand: [Stitch - New Dog, Stitch - New Dog]}, opp: {}}, actions: [{activate: Rapunzel - Escaping the Tower}, {quest: Rapunzel - Escaping the Tower}, {activate: Rapunzel - Escaping the Tower}]}
  always: {illegal: 2, me: {lore: 2, hand_size: 1, discard_size: 1, in_play: [{card: Rapunzel - Escaping the Tower, lore: 2, has: [Evasive]}]}}

- id: r-145-any-number-from-under
  source: "Visiting Christmas Past"
  situation: {players: {me: {play: [{card: Genie - Magical Researcher, under: [2]}, {card: Scrooge's Counting House - Ebenezer's Office, under: [1]}], ink: 3, hand: [Visiting Christmas Past]}, opp: {play: [{card: Genie - Magical Researcher, under: [1]}]}}, actions: [{play: Visiting Christmas Past}]}
  always: {me: {ink: 0}, opp: {in_play: [{card: Genie - Magical Researcher, under_size: 1}]}}
  possible: [{me: {exerted_ink: 6, in_play: [{card: Genie - Magical Researcher, under_size: 0}, {card: Scrooge's Counting House - Ebenezer's Office, under_size: 0}]}}, {me: {exerted_ink: 4, in_play: [{card: Genie - Magical Researcher, under_size: 1}, {card: Scrooge's Counting House - Ebenezer's Office, under_size: 1}]}}, {me: {exerted_ink: 3, in_play: [{card: Genie - Magical Researcher, under_size: 2}, {card: Scrooge's Counting House - Ebenezer's Office, under_size: 1}]}}]

- id: r-146-ready-after-damaged
  source: "Prince Phillip - Swordsman of the Realm"
  situation: {players: {me: {play: [Prince Phillip - Swordsman of the Realm]}, opp: {play: [{card: Khan - War Horse, exerted: true, damage: 1}, {card: Mr. Smee - Loyal First Mate, exerted: true}]}}, actions: [{challenge: Prince Phillip - Swordsman of the Realm, target: Khan - War Horse}, {challenge: Prince Phillip - Swordsman of the Realm, target: Mr. Smee - Loyal First Mate}]}
  always: {me: {in_play: [{card: Prince Phillip - Swordsman of the Realm, exerted: true, damage: 4}]}, opp: {in_play: [{card: Khan - War Horse, damage: 4}, {card: Mr. Smee - Loyal First Mate, damage: 3}]}}

- id: r-147-other-locations-safe
  source: "The Wall - Border Fortress"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [The Wall - Border Fortress, {card: Stitch - New Dog, exerted: true, at: The Wall - Border Fortress}, Never Land - Mermaid Lagoon]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: The Wall - Border Fortress}, {challenge: Kronk - Right-Hand Man, target: Never Land - Mermaid Lagoon}]}
  always: {illegal: 1, opp: {in_play: [{card: The Wall - Border Fortress, damage: 5}, {card: Never Land - Mermaid Lagoon, damage: 0}]}}

- id: r-148-five-strength-bounces
  source: "Pete - Born to Cheat"
  situation: {players: {me: {play: [{card: Pete - Born to Cheat, id: a}, {card: Pete - Born to Cheat, id: b}], hand: [He's Got a Sword!, He's Got a Sword!]}, opp: {play: [Stitch - New Dog, Pumbaa - Friendly Warthog]}}, actions: [{quest: b}, {play: He's Got a Sword!, choose: [a]}, {play: He's Got a Sword!, choose: [a]}, {quest: a}]}
  always: {me: {lore: 2, in_play: [{card: Pete - Born to Cheat, strength: 6}]}, opp: {in_play: [Pumbaa - Friendly Warthog]}}
  possible: [{me: {play_size: 2}, opp: {in_hand: [Stitch - New Dog]}}, {me: {in_hand: [Pete - Born to Cheat]}, opp: {in_play: [Stitch - New Dog]}}]
  never: [{me: {in_hand: [Pete - Born to Cheat]}, opp: {in_hand: [Stitch - New Dog]}}]

- id: r-149-hyperia-city-only
  source: "Chief Bogo - Police Commissioner"
  situation: {players: {me: {play: [Chief Bogo - Police Commissioner, Khan Stadium - State of the Art, Never Land - Mermaid Lagoon], ink: 6}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Chief Bogo - Police Commissioner}, {activate: Chief Bogo - Police Commissioner, choose: [Cerberus - Three-Headed Dog]}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Chief Bogo - Police Commissioner}]}
  always: {illegal: 3, me: {lore: 3, ink: 0}}
  possible: [{illegal: 3, me: {in_play: [{card: Chief Bogo - Police Commissioner, at: Khan Stadium - State of the Art, strength: 8}]}}, {illegal: 3, me: {in_play: [{card: Chief Bogo - Police Commissioner, at: null}]}}]
  never: [{illegal: 3, me: {in_play: [{card: Chief Bogo - Police Commissioner, at: Never Land - Mermaid Lagoon}]}}]

- id: r-150-pirate-deals-three
  source: "Kakamora - Pirate Chief"
  situation: {players: {me: {play: [Kakamora - Pirate Chief], hand: [Mr. Smee - Loyal First Mate], deck: [Stitch - New Dog, 10]}, opp: {play: [McDuck Manor - Scrooge's Mansion]}}, actions: [{quest: Kakamora - Pirate Chief}]}
  possible: [{me: {in_discard: [Mr. Smee - Loyal First Mate]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 3}]}}, {me: {in_discard: [Stitch - New Dog]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 1}]}}, {me: {hand_size: 1, discard_size: 0, in_play: [{card: Kakamora - Pirate Chief, damage: 0}]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 0}]}}]
  never: [{opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 4}]}}, {me: {in_discard: [Stitch - New Dog]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 3}]}}, {me: {in_discard: [Mr. Smee - Loyal First Mate]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 1}]}}]

- id: r-151-counts-itself
  source: "Microbots"
  situation: {players: {me: {play: [Microbots, Dinglehopper], hand: [Microbots]}, opp: {play: [Microbots, Goofy - Knight for a Day]}}, actions: [{play: Microbots}]}
  always: {opp: {in_play: [{card: Goofy - Knight for a Day, strength: 8}]}}

- id: r-152-more-than-each
  source: "Henry J. Waternoose III - Chief Executive Officer"
  situation: {players: {me: {play: [Henry J. Waternoose III - Chief Executive Officer], ink: 3, exerted_ink: 1, hand: [Stitch - New Dog]}, opp: {ink: 4}, p3: {ink: 2}}, actions: [{quest: Henry J. Waternoose III - Chief Executive Officer}, {ink: Stitch - New Dog}]}
  always: {me: {lore: 2, in_play: [{card: Henry J. Waternoose III - Chief Executive Officer, lore: 4, has: [Ward]}]}}

- id: r-153-pirates-free-and-rush
  source: "Jolly Roger - Hook's Ship"
  situation: {players: {me: {play: [Jolly Roger - Hook's Ship], ink: 6, hand: [Mr. Smee - Loyal First Mate, Stitch - New Dog]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Mr. Smee - Loyal First Mate}, {move: Mr. Smee - Loyal First Mate, to: Jolly Roger - Hook's Ship}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {play: Stitch - New Dog}, {move: Stitch - New Dog, to: Jolly Roger - Hook's Ship}]}
  always: {me: {ink: 0, in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true, damage: 2}, {card: Stitch - New Dog, at: Jolly Roger - Hook's Ship, has: [Rush]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: r-154-with-or-without-evasive
  source: "Tug-of-War"
  situation: {players: {me: {play: [Tigger - Wonderful Thing, Stitch - New Dog], hand: [Tug-of-War]}, opp: {play: [Tigger - Wonderful Thing, Khan - War Horse]}}, actions: [{play: Tug-of-War}]}
  always: {me: {in_play: [{card: Tigger - Wonderful Thing, damage: 0}, {card: Stitch - New Dog, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Tigger - Wonderful Thing, damage: 0}, {card: Khan - War Horse, damage: 1}]}}, {opp: {in_play: [{card: Tigger - Wonderful Thing, damage: 3}, {card: Khan - War Horse, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Tigger - Wonderful Thing, damage: 3}, {card: Khan - War Horse, damage: 1}]}}, {opp: {in_play: [{card: Tigger - Wonderful Thing, damage: 1}]}}]

- id: r-155-all-or-none
  source: "Lucky - The 15th Puppy"
  situation: {players: {me: {play: [Lucky - The 15th Puppy], deck: [Stitch - New Dog, Baloo - Laid-Back Bear, Dinglehopper, Cerberus - Three-Headed Dog, 10]}, opp: {}}, actions: [{activate: Lucky - The 15th Puppy}]}
  always: {me: {deck_top: Cerberus - Three-Headed Dog}}
  possible: [{me: {hand_size: 2, in_hand: [Stitch - New Dog, Baloo - Laid-Back Bear], deck_bottom: Dinglehopper}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 1}}, {me: {in_hand: [Dinglehopper]}}]

- id: r-156-emerald-avenged
  source: "Goofy - Emerald Champion"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [Goofy - Emerald Champion, {card: Baloo - Laid-Back Bear, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Baloo - Laid-Back Bear}, {challenge: Kronk - Right-Hand Man, target: Flounder - Voice of Reason}]}
  always: {me: {in_discard: [Cerberus - Three-Headed Dog], in_play: [{card: Kronk - Right-Hand Man, damage: 2}]}, opp: {in_play: [{card: Goofy - Emerald Champion, lacks: [Ward]}], in_discard: [Baloo - Laid-Back Bear, Flounder - Voice of Reason]}}

- id: r-157-its-player-draws
  source: "Edna Mode - Fashion Designer"
  situation: {players: {me: {hand: [Edna Mode - Fashion Designer]}, opp: {play: [Dinglehopper, Eye of the Fates]}}, actions: [{play: Edna Mode - Fashion Designer}]}
  always: {me: {hand_size: 0}, opp: {in_play: [Eye of the Fates]}}
  possible: [{opp: {hand_size: 2, in_hand: [Dinglehopper]}}, {opp: {hand_size: 0, in_play: [Dinglehopper]}}]
  never: [{opp: {hand_size: 1}}]

- id: r-158-three-exerted
  source: "Elinor - Renowned Diplomat"
  situation: {players: {me: {play: [{card: Elinor - Renowned Diplomat, exerted: true}, {card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}]}, opp: {play: [Donald Duck - Strutting His Stuff, Khan - War Horse]}}, actions: [end_turn]}
  always: {me: {lore: 1, hand_size: 1, in_play: [{card: Elinor - Renowned Diplomat, damage: 0}]}, opp: {in_play: [{card: Khan - War Horse, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: r-159-the-other-gets-lore
  source: "Roxanne - Concert Lover"
  situation: {players: {me: {play: [Stitch - New Dog, Never Land - Mermaid Lagoon, De Vil Manor - Cruella's Estate], ink: 2, hand: [Roxanne - Concert Lover]}, opp: {}}, actions: [{play: Roxanne - Concert Lover}]}
  always: {me: {in_play: [{card: Roxanne - Concert Lover, lore: 1}]}}
  possible: [{me: {in_play: [{card: Roxanne - Concert Lover, at: Never Land - Mermaid Lagoon}, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon, lore: 2}]}}, {me: {in_play: [{card: Roxanne - Concert Lover, at: null}, {card: Stitch - New Dog, at: null, lore: 1}]}}]
  never: [{me: {in_play: [{card: Roxanne - Concert Lover, at: Never Land - Mermaid Lagoon}, {card: Stitch - New Dog, at: De Vil Manor - Cruella's Estate}]}}, {me: {in_play: [{card: Stitch - New Dog, at: null, lore: 2}]}}]

- id: r-160-borrows-strength
  source: "Zeus - Mr. Lightning Bolts"
  situation: {players: {me: {play: [Zeus - Mr. Lightning Bolts, Kronk - Right-Hand Man]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Zeus - Mr. Lightning Bolts, target: Khan - War Horse, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Zeus - Mr. Lightning Bolts, strength: 6, damage: 2}, {card: Kronk - Right-Hand Man, strength: 6}]}, opp: {in_play: [{card: Khan - War Horse, damage: 6}]}}

- id: r-161-lore-or-evasive
  source: "Tod - Playful Kit"
  situation: {players: {me: {play: [Tod - Playful Kit, Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Tod - Playful Kit}]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, lacks: [Evasive]}]}}
  possible: [{me: {lore: 3, in_play: [{card: Stitch - New Dog, lacks: [Evasive]}, {card: Tod - Playful Kit, lacks: [Evasive]}]}}, {me: {lore: 2, in_play: [{card: Stitch - New Dog, has: [Evasive]}]}}, {me: {lore: 2, in_play: [{card: Tod - Playful Kit, has: [Evasive]}]}}]
  never: [{me: {lore: 3, in_play: [{card: Stitch - New Dog, has: [Evasive]}]}}]

- id: r-162-panda-or-song
  source: "Meilin Lee - Losing Control"
  situation: {players: {me: {deck: [Sun Yee - Red Panda Spirit, Friends on the Other Side, Smash, Stitch - New Dog, Flounder - Voice of Reason, 10], hand: [Meilin Lee - Losing Control]}, opp: {}}, actions: [{play: Meilin Lee - Losing Control}]}
  always: {me: {deck_top: Flounder - Voice of Reason}}
  possible: [{me: {in_hand: [Sun Yee - Red Panda Spirit]}}, {me: {in_hand: [Friends on the Other Side]}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}, {me: {in_hand: [Smash]}}, {me: {in_hand: [Stitch - New Dog]}}]

- id: r-163-banish-then-counter
  source: "Shere Khan - Fearsome Tiger"
  situation: {players: {me: {play: [Shere Khan - Fearsome Tiger, {card: Khan - War Horse, damage: 1}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Beast - Thick-Skinned]}}, actions: [{quest: Shere Khan - Fearsome Tiger}]}
  always: {opp: {in_discard: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 1}, {card: Shere Khan - Fearsome Tiger, damage: 0}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]

- id: r-164-number-here
  source: "Treasure Mountain - Azurite Sea Island"
  situation: {players: {me: {play: [Treasure Mountain - Azurite Sea Island, {card: Stitch - New Dog, at: Treasure Mountain - Azurite Sea Island}, {card: Flounder - Voice of Reason, at: Treasure Mountain - Azurite Sea Island}, Nala - Mischievous Cub]}, opp: {play: [McDuck Manor - Scrooge's Mansion]}}, actions: [end_turn, {end_turn: true, choose: [McDuck Manor - Scrooge's Mansion]}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 2}]}}

- id: r-165-only-my-characters
  source: "Merlin - Shapeshifter"
  situation: {players: {me: {play: [Merlin - Shapeshifter, Stitch - New Dog, Dinglehopper], hand: [Befuddle, Befuddle, Mother Knows Best]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{play: Befuddle, choose: [Stitch - New Dog]}, {play: Befuddle, choose: [Dinglehopper]}, {play: Mother Knows Best, choose: [Flounder - Voice of Reason]}, {quest: Merlin - Shapeshifter}]}
  always: {me: {lore: 2, in_play: [{card: Merlin - Shapeshifter, lore: 2}]}}

- id: r-166-discarded-lore
  source: "The Queen - Disguised Peddler"
  situation: {players: {me: {play: [The Queen - Disguised Peddler], hand: [Goofy - Knight for a Day, Hans - Scheming Prince, Agrabah - Marketplace]}, opp: {}}, actions: [{activate: The Queen - Disguised Peddler}]}
  always: {me: {in_play: [{card: The Queen - Disguised Peddler, exerted: true}], in_hand: [Agrabah - Marketplace]}}
  possible: [{me: {lore: 4, in_discard: [Goofy - Knight for a Day]}}, {me: {lore: 3, in_discard: [Hans - Scheming Prince]}}]
  never: [{me: {lore: 0}}]

- id: r-167-only-at-a-location
  source: "Treasure Guardian - Protector of the Cave"
  situation: {players: {me: {play: [{card: Treasure Guardian - Protector of the Cave, id: a}, {card: Treasure Guardian - Protector of the Cave, id: b, at: Never Land - Mermaid Lagoon}, Never Land - Mermaid Lagoon]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{quest: b}, {challenge: a, target: Khan - War Horse}]}
  always: {illegal: 1, me: {lore: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}

- id: r-168-return-to-save-two
  source: "Yokai - Enigmatic Inventor"
  situation: {players: {me: {play: [Yokai - Enigmatic Inventor, Dinglehopper], ink: 4, hand: [Eye of the Fates]}, opp: {}}, actions: [{quest: Yokai - Enigmatic Inventor}, {play: Eye of the Fates}]}
  always: {me: {in_play: [Eye of the Fates]}}
  possible: [{me: {ink: 2, in_hand: [Dinglehopper]}}, {me: {ink: 0, in_play: [Dinglehopper]}}]
  never: [{me: {ink: 2, in_play: [Dinglehopper]}}]

- id: r-169-up-to-three-singers
  source: "Never Too Far Apart"
  situation: {players: {me: {deck: [Sebastian - Court Composer, Sebastian - Court Composer, Ursula - Vanessa, Ursula - Vanessa, Stitch - New Dog, 4, Cerberus - Three-Headed Dog, 5], hand: [Never Too Far Apart]}, opp: {}}, actions: [{play: Never Too Far Apart}]}
  always: {me: {deck_top: Cerberus - Three-Headed Dog, not_in_hand: [Stitch - New Dog]}}
  possible: [{me: {hand_size: 3, in_hand: [Sebastian - Court Composer, Sebastian - Court Composer, Ursula - Vanessa]}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 4}}]

- id: r-170-faceup-changes-nothing
  source: "Merlin's Cottage - The Wizard's Home"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason, Cerberus - Three-Headed Dog, 10], hand: [Merlin's Cottage - The Wizard's Home, Friends on the Other Side]}, opp: {deck: [Smash, 10]}}, actions: [{play: Merlin's Cottage - The Wizard's Home}, {play: Friends on the Other Side}, end_turn]}
  always: {me: {in_play: [Merlin's Cottage - The Wizard's Home], hand_size: 2, in_hand: [Stitch - New Dog, Flounder - Voice of Reason], deck_top: Cerberus - Three-Headed Dog}, opp: {hand_size: 1, in_hand: [Smash]}}

- id: r-171-quests-while-drying
  source: "Dash Parr - Lava Runner"
  situation: {players: {me: {hand: [Dash Parr - Lava Runner, Stitch - New Dog]}, opp: {}}, actions: [{play: Dash Parr - Lava Runner}, {quest: Dash Parr - Lava Runner}, {play: Stitch - New Dog}, {quest: Stitch - New Dog}]}
  always: {illegal: 3, me: {lore: 2, in_play: [{card: Dash Parr - Lava Runner, exerted: true}]}}

- id: r-172-plus-two-to-sing
  source: "Ancestral Guitar"
  situation: {players: {me: {play: [Stitch - New Dog], deck: [Flounder - Voice of Reason, Nala - Mischievous Cub, Cerberus - Three-Headed Dog, 10], hand: [Ancestral Guitar, Friends on the Other Side]}, opp: {}}, actions: [{play: Ancestral Guitar}, {activate: Ancestral Guitar, choose: [Stitch - New Dog]}, {play: Friends on the Other Side, sung_by: [Stitch - New Dog]}]}
  always: {me: {hand_size: 3, in_play: [{card: Ancestral Guitar, exerted: true}, {card: Stitch - New Dog, exerted: true, has: [Singer]}]}}

- id: r-173-opposing-to-hand
  source: "Milo Thatch - King of Atlantis"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog], hand: [Dragon Fire]}, opp: {play: [Milo Thatch - King of Atlantis, Stitch - New Dog]}}, actions: [{play: Dragon Fire, choose: [Milo Thatch - King of Atlantis]}]}
  always: {me: {play_size: 0, in_hand: [Cerberus - Three-Headed Dog]}, opp: {in_play: [Stitch - New Dog], in_discard: [Milo Thatch - King of Atlantis], hand_size: 0}}

- id: r-174-banish-bridge-for-lore
  source: "Sleepy Hollow - The Bridge"
  situation: {players: {me: {play: [Sleepy Hollow - The Bridge, {card: Stitch - New Dog, at: Sleepy Hollow - The Bridge}, Flounder - Voice of Reason]}, opp: {}}, actions: [{quest: Flounder - Voice of Reason}, {quest: Stitch - New Dog}]}
  always: {me: {in_play: [{card: Flounder - Voice of Reason, lacks: [Evasive]}]}}
  possible: [{me: {lore: 4, in_discard: [Sleepy Hollow - The Bridge], in_play: [{card: Stitch - New Dog, has: [Evasive], at: null}]}}, {me: {lore: 2, in_play: [Sleepy Hollow - The Bridge, {card: Stitch - New Dog, lacks: [Evasive]}]}}]
  never: [{me: {lore: 6}}]

- id: r-175-anna-keeps-them-frozen
  source: "Elsa - Ice Maker"
  situation: {players: {me: {play: [Elsa - Ice Maker, Anna - Making Snow Plans]}, opp: {play: [Cerberus - Three-Headed Dog, {card: Kronk - Right-Hand Man, exerted: true}]}}, actions: [{quest: Elsa - Ice Maker, choose: [Cerberus - Three-Headed Dog]}, end_turn]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: false}]}}

- id: r-176-they-gain-three
  source: "Mushu - Your Worst Nightmare"
  situation: {players: {me: {play: [Mushu - Your Worst Nightmare, Flounder - Voice of Reason], hand: [Cerberus - Three-Headed Dog]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{play: Cerberus - Three-Headed Dog}, {challenge: Cerberus - Three-Headed Dog, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3, has: [Rush, Reckless, Evasive]}, {card: Mushu - Your Worst Nightmare, lacks: [Rush]}, {card: Flounder - Voice of Reason, lacks: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: r-177-another-has-damage
  source: "Bill the Lizard - Chimney Sweep"
  situation: {players: {me: {play: [{card: Bill the Lizard - Chimney Sweep, damage: 1}]}, opp: {play: [Bill the Lizard - Chimney Sweep, {card: Never Land - Mermaid Lagoon, damage: 1}]}}, actions: [{quest: Bill the Lizard - Chimney Sweep}]}
  always: {me: {in_play: [{card: Bill the Lizard - Chimney Sweep, lacks: [Evasive]}]}, opp: {in_play: [{card: Bill the Lizard - Chimney Sweep, has: [Evasive]}]}}

- id: r-178-drop-or-damage
  source: "Kit Cloudkicker - Sure Shot"
  situation: {players: {me: {play: [Kit Cloudkicker - Sure Shot]}, opp: {play: [Khan - War Horse]}}, actions: [{quest: Kit Cloudkicker - Sure Shot}]}
  always: {me: {lore: 2}}
  possible: [{me: {ink_drops: 1}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}, {me: {ink_drops: 0}, opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}]
  never: [{me: {ink_drops: 1}, opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}]

- id: r-179-ink-enters-exerted
  source: "Daisy Duck - Paranormal Investigator"
  situation: {players: {me: {ink: 1, hand: [Stitch - New Dog]}, opp: {play: [{card: Daisy Duck - Paranormal Investigator, exerted: true}]}}, actions: [{ink: Stitch - New Dog}]}
  always: {me: {ink: 1, exerted_ink: 1}}

- id: r-180-granted-return
  source: "Mother Gothel - Knows What's Best"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate], hand: [Mother Gothel - Knows What's Best]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Mother Gothel - Knows What's Best, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Cerberus - Three-Headed Dog}]}
  always: {me: {in_hand: [Mr. Smee - Loyal First Mate], in_play: [{card: Mother Gothel - Knows What's Best, damage: 0}], discard_size: 0}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}

- id: r-181-only-sing-together
  source: "Meilin Lee - Lead Vocalist"
  situation: {players: {me: {play: [{card: Meilin Lee - Lead Vocalist, id: a}, {card: Meilin Lee - Lead Vocalist, id: b}, Mr. Smee - Loyal First Mate], hand: [A Pirate's Life, Friends on the Other Side]}, opp: {}}, actions: [{play: A Pirate's Life, sung_by: [a, Mr. Smee - Loyal First Mate]}, {play: Friends on the Other Side, sung_by: [b]}]}
  always: {illegal: 1, me: {lore: 2, in_play: [{card: Meilin Lee - Lead Vocalist, exerted: true}, {card: Meilin Lee - Lead Vocalist, exerted: false}]}}

- id: r-182-song-in-their-discard
  source: "Ernesto de la Cruz - Idol of Millions"
  situation: {players: {me: {play: [Ernesto de la Cruz - Idol of Millions], discard: [Friends on the Other Side]}, opp: {play: [Ernesto de la Cruz - Idol of Millions], discard: [Smash]}}, actions: [{quest: Ernesto de la Cruz - Idol of Millions}]}
  always: {me: {lore: 1, in_play: [{card: Ernesto de la Cruz - Idol of Millions, lore: 1}]}, opp: {in_play: [{card: Ernesto de la Cruz - Idol of Millions, lore: 2}]}}

- id: r-183-each-opponent-reveals
  source: "Daisy Duck - Donald's Date"
  situation: {players: {me: {play: [Daisy Duck - Donald's Date], deck: [Flounder - Voice of Reason, 10]}, opp: {deck: [Stitch - New Dog, 10]}, p3: {deck: [Smash, 10]}}, actions: [{quest: Daisy Duck - Donald's Date}]}
  always: {me: {lore: 2, hand_size: 0, deck_top: Flounder - Voice of Reason}, p3: {hand_size: 0, deck_bottom: Smash}}
  possible: [{opp: {in_hand: [Stitch - New Dog]}}]

- id: r-184-chooser-discards
  source: "Flynn Rider - High-Climbing Rogue"
  situation: {players: {me: {play: [Dinglehopper], hand: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, He's Got a Sword!]}, opp: {play: [Flynn Rider - High-Climbing Rogue], hand: [Cerberus - Three-Headed Dog]}}, actions: [{play: He's Got a Sword!, choose: [Flynn Rider - High-Climbing Rogue]}, {activate: Dinglehopper, choose: [Flynn Rider - High-Climbing Rogue]}]}
  always: {me: {hand_size: 1, discard_size: 3}, opp: {hand_size: 1, discard_size: 0}}

- id: r-185-tied-for-most
  source: "Search for Clues"
  situation: {players: {me: {play: [Basil - Perceptive Investigator], hand: [Search for Clues, 3]}, opp: {hand: [3]}, p3: {hand: [2]}}, actions: [{play: Search for Clues}]}
  always: {me: {lore: 1, hand_size: 1}, opp: {hand_size: 1, discard_size: 2}, p3: {hand_size: 2, discard_size: 0}}

- id: r-186-draws-locations-lore
  source: "Carl Fredricksen - On the Move"
  situation: {players: {me: {play: [Carl Fredricksen - On the Move, Stitch - New Dog, Flounder - Voice of Reason], ink: 3, hand: [Agrabah - Marketplace]}, opp: {}}, actions: [{play: Agrabah - Marketplace}, {quest: Carl Fredricksen - On the Move}]}
  always: {me: {lore: 1}}
  possible: [{me: {hand_size: 2, in_play: [{card: Carl Fredricksen - On the Move, at: Agrabah - Marketplace}, {card: Stitch - New Dog, at: Agrabah - Marketplace}, {card: Flounder - Voice of Reason, at: null}]}}, {me: {hand_size: 2, in_play: [{card: Carl Fredricksen - On the Move, at: Agrabah - Marketplace}, {card: Stitch - New Dog, at: null}, {card: Flounder - Voice of Reason, at: null}]}}, {me: {hand_size: 0, in_play: [{card: Carl Fredricksen - On the Move, at: null}, {card: Stitch - New Dog, at: null}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, at: Agrabah - Marketplace}, {card: Flounder - Voice of Reason, at: Agrabah - Marketplace}]}}, {me: {in_play: [{card: Carl Fredricksen - On the Move, at: null}], hand_size: 2}}]

- id: r-187-loses-her-lore
  source: "Minnie Mouse - Storyteller"
  situation: {players: {me: {play: [Minnie Mouse - Storyteller], hand: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Stitch - New Dog}, {play: Flounder - Voice of Reason}, {quest: Minnie Mouse - Storyteller}, end_turn]}
  always: {me: {lore: 2, in_play: [{card: Minnie Mouse - Storyteller, lore: 0}]}, opp: {in_play: [{card: Goofy - Knight for a Day, strength: 8}]}}

- id: r-188-that-many
  source: "Tramp - Street-Smart Dog"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason], ink: 7, hand: [Tramp - Street-Smart Dog, Smash], deck: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Maui - Demigod, 10]}, opp: {play: [Nala - Mischievous Cub]}}, actions: [{play: Tramp - Street-Smart Dog}]}
  always: {me: {ink: 2, hand_size: 1}}
  possible: [{me: {discard_size: 2, in_hand: [Kronk - Right-Hand Man]}}, {me: {discard_size: 2, in_hand: [Smash]}}, {me: {discard_size: 0, deck_top: Cerberus - Three-Headed Dog}}]
  never: [{me: {discard_size: 1}}, {me: {discard_size: 3}}]

- id: r-189-four-in-total
  source: "I'm Never Not by Your Side"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 3}], hand: [I'm Never Not by Your Side]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, actions: [{play: I'm Never Not by Your Side}]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}
  possible: [{me: {lore: 4, in_play: [{card: Khan - War Horse, damage: 0}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}}, {me: {lore: 4, in_play: [{card: Khan - War Horse, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 1}]}}, {me: {lore: 1, in_play: [{card: Khan - War Horse, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}}, {me: {lore: 0, in_play: [{card: Khan - War Horse, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 3}]}}]
  never: [{me: {lore: 5}}, {me: {lore: 6}}]

- id: r-190-evasive-while-here
  source: "Game Preserve - Protected Land"
  situation: {players: {me: {play: [Peter Pan - Never Landing, Cerberus - Three-Headed Dog]}, opp: {play: [Game Preserve - Protected Land, {card: Tigger - Wonderful Thing, at: Game Preserve - Protected Land}]}}, actions: [{challenge: Peter Pan - Never Landing, target: Game Preserve - Protected Land}, {challenge: Cerberus - Three-Headed Dog, target: Game Preserve - Protected Land}]}
  always: {illegal: 1, opp: {in_play: [{card: Game Preserve - Protected Land, damage: 3, has: [Evasive]}]}}

- id: r-191-under-to-hand
  source: "Alice - Well-Read Whisper"
  situation: {players: {me: {play: [{card: Alice - Well-Read Whisper, under: [1]}, {card: Genie - Magical Researcher, under: [1]}], deck: [Smash, 10]}, opp: {}}, actions: [{boost: Alice - Well-Read Whisper}, {quest: Alice - Well-Read Whisper}]}
  always: {me: {lore: 1, hand_size: 2, in_hand: [Smash], in_play: [{card: Alice - Well-Read Whisper, under_size: 0}, {card: Genie - Magical Researcher, under_size: 1}]}}

- id: r-192-challengers-player-discards
  source: "Belle - Hidden Archer"
  situation: {players: {me: {play: [Khan - War Horse], hand: [Stitch - New Dog, Smash]}, opp: {play: [{card: Belle - Hidden Archer, exerted: true}], hand: [Flounder - Voice of Reason]}, p3: {hand: [Nala - Mischievous Cub]}}, actions: [{challenge: Khan - War Horse, target: Belle - Hidden Archer}]}
  always: {me: {hand_size: 0, discard_size: 2, in_play: [{card: Khan - War Horse, damage: 3}]}, opp: {hand_size: 1, in_play: [{card: Belle - Hidden Archer, damage: 2}]}, p3: {hand_size: 1}}

- id: r-193-they-may-move
  source: "I Will Find My Way"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Never Land - Mermaid Lagoon], ink: 1, hand: [I Will Find My Way]}, opp: {}}, actions: [{play: I Will Find My Way, choose: [Stitch - New Dog]}]}
  always: {me: {ink: 0, in_play: [{card: Flounder - Voice of Reason, strength: 2, at: null}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, strength: 4, at: Never Land - Mermaid Lagoon}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 4, at: null}]}}]

- id: r-194-each-opponent-bottoms
  source: "Kuzco - Impulsive Llama"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Kuzco - Impulsive Llama]}, opp: {play: [Donald Duck - Strutting His Stuff, Cerberus - Three-Headed Dog], deck: [Smash, 10]}}, actions: [{play: Kuzco - Impulsive Llama}]}
  always: {me: {in_play: [Stitch - New Dog], hand_size: 0}, opp: {play_size: 1}}
  possible: [{opp: {deck_bottom: Donald Duck - Strutting His Stuff, in_hand: [Smash]}}, {opp: {deck_bottom: Cerberus - Three-Headed Dog, hand_size: 0}}]

- id: r-195-chosen-players-deck
  source: "Mad Hatter - Eccentric Host"
  situation: {players: {me: {play: [Mad Hatter - Eccentric Host], deck: [Stitch - New Dog, 10]}, opp: {deck: [Smash, 10]}}, actions: [{quest: Mad Hatter - Eccentric Host}]}
  possible: [{me: {in_discard: [Stitch - New Dog]}, opp: {discard_size: 0}}, {me: {discard_size: 0}, opp: {in_discard: [Smash]}}, {me: {deck_top: Stitch - New Dog}, opp: {deck_top: Smash}}]
  never: [{me: {in_discard: [Stitch - New Dog]}, opp: {in_discard: [Smash]}}, {me: {in_discard: [Smash]}}]

- id: r-196-any-number-named
  source: "The Queen - Crown of the Council"
  situation: {players: {me: {deck: [The Queen - Regal Monarch, Elsa - Queen Regent, The Queen - Regal Monarch, Stitch - New Dog, 10], hand: [The Queen - Crown of the Council]}, opp: {}}, actions: [{play: The Queen - Crown of the Council}]}
  always: {me: {deck_top: Stitch - New Dog, not_in_hand: [Elsa - Queen Regent]}}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 1}}, {me: {hand_size: 0}}]

- id: r-197-exert-four-items
  source: "Scrooge McDuck - Resourceful Miser"
  situation: {players: {me: {play: [Dinglehopper, Eye of the Fates, Fishbone Quill, Sleepy's Flute], ink: 0, deck: [Lucky Dime, Stitch - New Dog, Flounder - Voice of Reason, Smash, Cerberus - Three-Headed Dog, 10], hand: [Scrooge McDuck - Resourceful Miser]}, opp: {}}, actions: [{play: Scrooge McDuck - Resourceful Miser, via: PUT IT TO GOOD USE}]}
  always: {me: {in_play: [Scrooge McDuck - Resourceful Miser, {card: Dinglehopper, exerted: true}, {card: Eye of the Fates, exerted: true}, {card: Fishbone Quill, exerted: true}, {card: Sleepy's Flute, exerted: true}], deck_top: Cerberus - Three-Headed Dog}}
  possible: [{me: {hand_size: 1, in_hand: [Lucky Dime]}}, {me: {hand_size: 0}}]
  never: [{me: {in_hand: [Smash]}}]

- id: r-198-one-on-top
  source: "Hen Wen's Visions"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog, 10], hand: [Hen Wen's Visions]}, opp: {}}, actions: [{play: Hen Wen's Visions}]}
  always: {me: {hand_size: 0, deck_size: 15}}
  possible: [{me: {deck_top: Mr. Smee - Loyal First Mate, deck_bottom: Stitch - New Dog}}, {me: {deck_top: Stitch - New Dog, deck_bottom: Nala - Mischievous Cub}}]
  never: [{me: {deck_top: Cerberus - Three-Headed Dog}}]

- id: r-199-same-name-as-banished
  source: "Hades - Double Dealer"
  situation: {players: {me: {play: [Hades - Double Dealer, Stitch - New Dog], ink: 0, hand: [Stitch - Abomination, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [{activate: Hades - Double Dealer}]}
  always: {me: {in_play: [{card: Hades - Double Dealer, exerted: true}], in_discard: [Stitch - New Dog], in_hand: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_play: [{card: Stitch - Abomination, drying: true}]}}]
  never: [{me: {in_play: [Cerberus - Three-Headed Dog]}}]

- id: r-200-strength-from-willpower
  source: "Ranger Team-Up"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 3}, Stitch - New Dog], hand: [Ranger Team-Up]}, opp: {}}, actions: [{play: Ranger Team-Up, choose: [Khan - War Horse]}]}
  always: {me: {in_play: [{card: Khan - War Horse, strength: 9, willpower: 7}, {card: Stitch - New Dog, strength: 2}]}}

- id: r-201-resist-when-challenged
  source: "Captain Amelia - Commander of the Legacy"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Mr. Smee - Loyal First Mate], hand: [Fire the Cannons!]}, opp: {play: [{card: Captain Amelia - Commander of the Legacy, exerted: true}, {card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Khan - War Horse}, {play: Fire the Cannons!, choose: [Khan - War Horse]}, {challenge: Mr. Smee - Loyal First Mate, target: Captain Amelia - Commander of the Legacy}]}
  always: {illegal: 2, opp: {in_play: [{card: Khan - War Horse, damage: 6, lacks: [Resist]}, {card: Captain Amelia - Commander of the Legacy, damage: 0}]}}

- id: r-202-three-or-banish
  source: "Mamá Imelda - No-Nonsense Ancestor"
  situation: {players: {me: {discard: [Stitch - New Dog, Flounder - Voice of Reason], hand: [Mamá Imelda - No-Nonsense Ancestor]}, opp: {discard: [Smash, Dinglehopper, Nala - Mischievous Cub]}}, actions: [{play: Mamá Imelda - No-Nonsense Ancestor}]}
  always: {me: {not_in_play: [Mamá Imelda - No-Nonsense Ancestor], in_discard: [Mamá Imelda - No-Nonsense Ancestor]}, opp: {discard_size: 3}}

- id: r-203-cheap-cant-challenge
  source: "Club Door"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Baloo - Laid-Back Bear]}, opp: {play: [Club Door, McDuck Manor - Scrooge's Mansion]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: McDuck Manor - Scrooge's Mansion}, {challenge: Baloo - Laid-Back Bear, target: McDuck Manor - Scrooge's Mansion}]}
  always: {illegal: 1, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 2}]}}

- id: r-204-discard-shift-shares-strength
  source: "Olaf - Carrot Enthusiast"
  situation: {players: {me: {play: [Olaf - Friendly Snowman, Stitch - New Dog], ink: 1, hand: [Olaf - Carrot Enthusiast, Dinglehopper, He's Got a Sword!]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Olaf - Carrot Enthusiast, shift_onto: [Olaf - Friendly Snowman]}, {play: He's Got a Sword!, choose: [Olaf - Carrot Enthusiast]}, {quest: Olaf - Carrot Enthusiast}]}
  always: {me: {lore: 2, in_discard: [Dinglehopper], in_play: [{card: Olaf - Carrot Enthusiast, strength: 3}, {card: Stitch - New Dog, strength: 5}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}

- id: r-205-discarded-location-plays
  source: "Tiana - Party Hostess"
  situation: {players: {me: {ink: 7, discard: [Agrabah - Marketplace], deck: [McDuck Manor - Scrooge's Mansion, Stitch - New Dog, 10], hand: [Tiana - Party Hostess]}, opp: {}}, actions: [{play: Tiana - Party Hostess}]}
  always: {me: {in_discard: [Agrabah - Marketplace]}}
  possible: [{me: {in_play: [McDuck Manor - Scrooge's Mansion], in_hand: [Stitch - New Dog]}}, {me: {in_discard: [McDuck Manor - Scrooge's Mansion], in_hand: [Stitch - New Dog]}}, {me: {in_discard: [Stitch - New Dog], in_hand: [McDuck Manor - Scrooge's Mansion]}}, {me: {hand_size: 0}}]
  never: [{me: {in_play: [Stitch - New Dog]}}]

- id: r-206-hero-challenges-ready
  source: "One Last Hope"
  situation: {players: {me: {play: [Minnie Mouse - Always Classy, Mr. Smee - Loyal First Mate], hand: [One Last Hope, One Last Hope]}, opp: {play: [Pumbaa - Friendly Warthog]}}, actions: [{play: One Last Hope, choose: [Minnie Mouse - Always Classy]}, {play: One Last Hope, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Minnie Mouse - Always Classy, target: Pumbaa - Friendly Warthog}, {challenge: Mr. Smee - Loyal First Mate, target: Pumbaa - Friendly Warthog}]}
  always: {illegal: 3, me: {in_play: [{card: Minnie Mouse - Always Classy, damage: 1}, {card: Mr. Smee - Loyal First Mate, has: [Resist +2]}]}, opp: {in_play: [{card: Pumbaa - Friendly Warthog, damage: 1}]}}

- id: r-207-moves-himself
  source: "Colonel Hathi - On the March"
  situation: {players: {me: {play: [Colonel Hathi - On the March, Stitch - New Dog, McDuck Manor - Scrooge's Mansion], ink: 0}, opp: {play: [Never Land - Mermaid Lagoon]}}, actions: [{quest: Colonel Hathi - On the March}]}
  always: {me: {lore: 2, in_play: [{card: Stitch - New Dog, at: null}]}}
  possible: [{me: {in_play: [{card: Colonel Hathi - On the March, at: McDuck Manor - Scrooge's Mansion}]}}, {me: {in_play: [{card: Colonel Hathi - On the March, at: null}]}}]
  never: [{me: {in_play: [{card: Colonel Hathi - On the March, at: Never Land - Mermaid Lagoon}]}}]

- id: r-208-that-location-resists
  source: "The Game's Afoot!"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, McDuck Manor - Scrooge's Mansion, Never Land - Mermaid Lagoon], ink: 2, hand: [The Game's Afoot!]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: The Game's Afoot!, choose: [Stitch - New Dog, Flounder - Voice of Reason, McDuck Manor - Scrooge's Mansion]}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: McDuck Manor - Scrooge's Mansion}]}
  always: {me: {in_play: [{card: Stitch - New Dog, at: McDuck Manor - Scrooge's Mansion, lacks: [Resist]}, {card: Flounder - Voice of Reason, at: McDuck Manor - Scrooge's Mansion}, {card: Nala - Mischievous Cub, at: null}, {card: McDuck Manor - Scrooge's Mansion, damage: 3}, {card: Never Land - Mermaid Lagoon, lacks: [Resist]}]}}

- id: r-209-locations-and-visitors
  source: "Vault Door"
  situation: {players: {me: {play: [Vault Door, Never Land - Mermaid Lagoon, {card: Khan - War Horse, at: Never Land - Mermaid Lagoon}, Mr. Smee - Loyal First Mate], hand: [Ba-Boom!, Fire the Cannons!]}, opp: {play: [{card: Cerberus - Three-Headed Dog, at: De Vil Manor - Cruella's Estate}, De Vil Manor - Cruella's Estate]}}, actions: [{play: Ba-Boom!, choose: [Never Land - Mermaid Lagoon]}, {play: Fire the Cannons!, choose: [Khan - War Horse]}]}
  always: {me: {in_play: [{card: Never Land - Mermaid Lagoon, damage: 1}, {card: Khan - War Horse, damage: 1}, {card: Mr. Smee - Loyal First Mate, lacks: [Resist]}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, lacks: [Resist]}, {card: De Vil Manor - Cruella's Estate, lacks: [Resist]}]}}

- id: r-210-next-challenge-gains
  source: "Next Stop, Olympus"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, Khan - War Horse], ink: 0, hand: ['Next Stop, Olympus']}, opp: {play: [{card: Nala - Mischievous Cub, exerted: true}, McDuck Manor - Scrooge's Mansion]}}, actions: [{play: 'Next Stop, Olympus', choose: [Cerberus - Three-Headed Dog]}, {challenge: Khan - War Horse, target: Nala - Mischievous Cub}, {challenge: Cerberus - Three-Headed Dog, target: Nala - Mischievous Cub}]}
  always: {me: {lore: 1, in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}, opp: {in_discard: [Nala - Mischievous Cub]}}

- id: r-211-hand-or-discard-exerted
  source: "Prince John - Gold Lover"
  situation: {players: {me: {play: [Prince John - Gold Lover], ink: 0, hand: [Eye of the Fates, Lucky Dime], discard: [Fishbone Quill]}, opp: {}}, actions: [{activate: Prince John - Gold Lover}]}
  always: {me: {in_play: [{card: Prince John - Gold Lover, exerted: true}], in_hand: [Lucky Dime]}}
  possible: [{me: {in_play: [{card: Eye of the Fates, exerted: true}], in_discard: [Fishbone Quill]}}, {me: {in_play: [{card: Fishbone Quill, exerted: true}], in_hand: [Eye of the Fates]}}]
  never: [{me: {in_play: [{card: Eye of the Fates, exerted: false}]}}, {me: {in_play: [{card: Fishbone Quill, exerted: false}]}}, {me: {in_play: [Eye of the Fates, Fishbone Quill]}}]

- id: r-212-either-name-my-turn
  source: "Orville - Albatross Air"
  situation: {players: {me: {play: [Orville - Albatross Air, Bernard - Over-Prepared]}, opp: {play: [Orville - Albatross Air, Bernard - Over-Prepared, {card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{challenge: Orville - Albatross Air, target: Peter Pan - Never Landing}]}
  always: {opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Orville - Albatross Air, lacks: [Evasive]}]}}

- id: r-213-her-or-mickey
  source: "Minnie Mouse - Dazzling Dancer"
  situation: {players: {me: {play: [Minnie Mouse - Dazzling Dancer, Mickey Mouse - Tiny Tim's Father, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Khan - War Horse, exerted: true}, {card: Nala - Mischievous Cub, exerted: true}]}}, actions: [{challenge: Minnie Mouse - Dazzling Dancer, target: Khan - War Horse}, {challenge: Mickey Mouse - Tiny Tim's Father, target: Nala - Mischievous Cub}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 4}], in_discard: [Nala - Mischievous Cub]}}

- id: r-214-knights-at-locations
  source: "Grumpy - Skeptical Knight"
  situation: {players: {me: {play: [Grumpy - Skeptical Knight, {card: Goofy - Knight for a Day, at: Never Land - Mermaid Lagoon}, Sleepy - Sluggish Knight, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}, Never Land - Mermaid Lagoon]}, opp: {play: [{card: Goofy - Knight for a Day, at: De Vil Manor - Cruella's Estate}, De Vil Manor - Cruella's Estate]}}, actions: [{quest: Grumpy - Skeptical Knight}]}
  always: {me: {in_play: [{card: Grumpy - Skeptical Knight, has: [Evasive], lacks: [Resist]}, {card: Goofy - Knight for a Day, has: [Resist +2]}, {card: Sleepy - Sluggish Knight, lacks: [Resist]}, {card: Stitch - New Dog, lacks: [Resist]}]}, opp: {in_play: [{card: Goofy - Knight for a Day, lacks: [Resist]}]}}

- id: r-215-played-cost-five
  source: "Ichabod Crane - Bookish Schoolmaster"
  situation: {players: {me: {play: [{card: Ichabod Crane - Bookish Schoolmaster, id: a}, {card: Ichabod Crane - Bookish Schoolmaster, id: b}], ink: 9, hand: [Khan - War Horse, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [{play: Khan - War Horse}, {quest: a}, {play: Cerberus - Three-Headed Dog}, {quest: b}]}
  always: {me: {lore: 4, ink: 0, exerted_ink: 10, deck_size: 39}}

- id: r-216-only-sing-together
  source: "4*Town - Hottest Band of the Year"
  situation: {players: {me: {play: [{card: 4*Town - Hottest Band of the Year, id: a}, {card: 4*Town - Hottest Band of the Year, id: b}, Stitch - New Dog], hand: [Sudden Chill, A Pirate's Life]}, opp: {}}, actions: [{play: Sudden Chill, sung_by: [a]}, {play: A Pirate's Life, sung_by: [b, Stitch - New Dog]}]}
  always: {me: {hand_size: 1, lore: 2}}

- id: r-217-non-character-or-kevin
  source: "My Adventure Book"
  situation: {players: {me: {play: [{card: My Adventure Book, id: a}, {card: My Adventure Book, id: b}, {card: My Adventure Book, id: c}], deck: [Kevin - Flightless Bird, Stitch - New Dog, Never Land - Mermaid Lagoon, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{activate: a}, {activate: b}, {activate: c}]}
  always: {me: {hand_size: 2, in_hand: [Kevin - Flightless Bird, Never Land - Mermaid Lagoon], deck_bottom: Stitch - New Dog, deck_top: Flounder - Voice of Reason}}

- id: r-218-they-are-mine
  source: "Ratigan - Very Large Mouse"
  situation: {players: {me: {play: [{card: Stitch - New Dog, exerted: true}], hand: [Ratigan - Very Large Mouse]}, opp: {play: [Pumbaa - Friendly Warthog, Cerberus - Three-Headed Dog]}}, actions: [{play: Ratigan - Very Large Mouse, choose: [Stitch - New Dog]}, {quest: Stitch - New Dog}]}
  always: {illegal: 1, me: {in_play: [{card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Pumbaa - Friendly Warthog, exerted: true}, {card: Cerberus - Three-Headed Dog, exerted: false}]}}

- id: r-219-characters-back
  source: "DunBroch Family Tapestry"
  situation: {players: {me: {play: [DunBroch Family Tapestry], discard: [Stitch - New Dog, Smash], hand: [DunBroch Family Tapestry]}, opp: {discard: [Cerberus - Three-Headed Dog, Dinglehopper, Flounder - Voice of Reason]}}, actions: [{activate: DunBroch Family Tapestry}, {play: DunBroch Family Tapestry}]}
  always: {me: {in_play: [{card: DunBroch Family Tapestry, exerted: true}], discard_size: 2, in_discard: [Smash, DunBroch Family Tapestry], deck_size: 41}, opp: {discard_size: 1, in_discard: [Dinglehopper], deck_size: 42}}

- id: r-220-no-royal-quests
  source: "Hans - Brazen Manipulator"
  situation: {players: {me: {play: [Hans - Brazen Manipulator, Elsa - Queen Regent, Hans - Scheming Prince]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [end_turn, end_turn, {quest: Hans - Scheming Prince}, {quest: Elsa - Queen Regent}]}
  always: {illegal: 3, me: {lore: 5}}

- id: r-221-shift-searches
  source: "Merlin - Intellectual Visionary"
  situation: {players: {me: {play: [Merlin - Self-Appointed Mentor], deck: [Stitch - New Dog, Smash, 10], hand: [Merlin - Intellectual Visionary, Merlin - Intellectual Visionary]}, opp: {}}, actions: [{play: Merlin - Intellectual Visionary}, {play: Merlin - Intellectual Visionary, shift_onto: [Merlin - Self-Appointed Mentor]}]}
  possible: [{me: {hand_size: 1, in_hand: [Smash]}}, {me: {hand_size: 1, in_hand: [Stitch - New Dog]}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: r-222-strength-not-damage-dealt
  source: "Wasabi - Called into Battle"
  situation: {players: {me: {play: [Wasabi - Called into Battle], ink_drops: 1}, opp: {play: [{card: Beast - Thick-Skinned, exerted: true}, Goofy - Knight for a Day]}}, actions: [{challenge: Wasabi - Called into Battle, target: Beast - Thick-Skinned, choose: [Goofy - Knight for a Day]}]}
  always: {me: {in_play: [{card: Wasabi - Called into Battle, strength: 6, damage: 2}]}, opp: {in_discard: [Beast - Thick-Skinned], in_play: [{card: Goofy - Knight for a Day, damage: 6}]}}

- id: r-223-readies-for-robin
  source: "Robin's Bow"
  situation: {players: {me: {play: [Robin's Bow, Robin Hood - Daydreamer, Stitch - New Dog]}, opp: {play: [{card: McDuck Manor - Scrooge's Mansion, damage: 1}, Never Land - Mermaid Lagoon, Cerberus - Three-Headed Dog]}}, actions: [{activate: Robin's Bow}, {quest: Robin Hood - Daydreamer, decisions: [{for: Robin's Bow, may: true}]}, {activate: Robin's Bow}, {quest: Stitch - New Dog}]}
  always: {me: {lore: 5, in_play: [{card: Robin's Bow, exerted: true}]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 3}, {card: Never Land - Mermaid Lagoon, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 0}]}}

- id: r-224-pay-and-banish
  source: "The Robot Queen"
  situation: {players: {me: {play: [The Robot Queen], ink: 2, hand: [Nala - Mischievous Cub]}, opp: {play: [Khan - War Horse]}}, actions: [{play: Nala - Mischievous Cub}]}
  possible: [{me: {ink: 0, in_discard: [The Robot Queen]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {ink: 1, in_play: [The Robot Queen]}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
  never: [{me: {in_play: [The Robot Queen]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {ink: 1}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]

- id: r-225-beast-and-belle
  source: "Mystical Rose"
  situation: {players: {me: {play: [Mystical Rose, Beast - Thick-Skinned, Belle - Always Reading, {card: Khan - War Horse, damage: 4}]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{activate: Mystical Rose}]}
  always: {me: {in_discard: [Mystical Rose], in_play: [{card: Beast - Thick-Skinned, lore: 3}, {card: Belle - Always Reading, lore: 1}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 3}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 1}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 4}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 4}]}}]

- id: r-226-only-undamaged
  source: "Bolt - Headstrong Dog"
  situation: {players: {me: {play: [{card: Bolt - Headstrong Dog, id: a}, {card: Bolt - Headstrong Dog, id: b, damage: 1}], hand: [Stitch - New Dog], deck: [Flounder - Voice of Reason, Smash, 10]}, opp: {}}, actions: [{quest: b}, {quest: a}]}
  always: {me: {lore: 2, hand_size: 1}}
  possible: [{me: {in_hand: [Flounder - Voice of Reason], in_discard: [Stitch - New Dog]}}, {me: {in_hand: [Stitch - New Dog], in_discard: [Flounder - Voice of Reason]}}, {me: {discard_size: 0}}]
  never: [{me: {discard_size: 2}}]

- id: r-227-two-instead
  source: "Merlin - Ink Drop Tinkerer"
  situation: {players: {me: {play: [Merlin - Self-Appointed Mentor], ink: 12, hand: [Merlin - Ink Drop Tinkerer, Merlin - Ink Drop Tinkerer]}, opp: {}}, actions: [{play: Merlin - Ink Drop Tinkerer, shift_onto: [Merlin - Self-Appointed Mentor]}, {play: Merlin - Ink Drop Tinkerer}]}
  always: {me: {ink_drops: 3, ink: 0, play_size: 2}}

- id: r-228-both-discounts
  source: "Mulan - Ready for Battle"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, {card: Khan - War Horse, damage: 2}, Kronk - Right-Hand Man], ink: 4, hand: [Mulan - Ready for Battle]}, opp: {}}, actions: [{play: Mulan - Ready for Battle}]}
  always: {me: {ink: 2, in_play: [Mulan - Ready for Battle]}}

- id: r-229-pirates-cant-quest
  source: "Captain Hook - Underhanded"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Stitch - New Dog, Khan - War Horse]}, opp: {play: [{card: Captain Hook - Underhanded, exerted: true}]}}, actions: [{challenge: Khan - War Horse, target: Captain Hook - Underhanded}, {quest: Stitch - New Dog}, {quest: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 2, me: {lore: 1, hand_size: 0}, opp: {hand_size: 1, in_play: [{card: Captain Hook - Underhanded, damage: 2}]}}

- id: r-230-bodyguard-or-item
  source: "Wipe Out!"
  situation: {players: {me: {ink: 2, hand: [Wipe Out!]}, opp: {ink: 0, play: [Simba - Protective Cub, Cerberus - Three-Headed Dog, Dinglehopper]}}, actions: [{play: Wipe Out!}]}
  always: {me: {inkwell_size: 2}, opp: {ink: 0, exerted_ink: 1, in_play: [Cerberus - Three-Headed Dog], discard_size: 0}}
  possible: [{opp: {not_in_play: [Simba - Protective Cub], in_play: [Dinglehopper]}}, {opp: {in_play: [Simba - Protective Cub], not_in_play: [Dinglehopper]}}]

- id: r-231-location-and-move-discounts
  source: "Map of Treasure Planet"
  situation: {players: {me: {play: [Map of Treasure Planet, Stitch - New Dog], ink: 5, hand: [Agrabah - Marketplace, Nottingham - Prince John's Castle]}, opp: {}}, actions: [{activate: Map of Treasure Planet}, {play: Agrabah - Marketplace}, {move: Stitch - New Dog, to: Agrabah - Marketplace}, {play: Nottingham - Prince John's Castle}]}
  always: {me: {ink: 1, in_play: [{card: Stitch - New Dog, at: Agrabah - Marketplace}, Nottingham - Prince John's Castle]}}

- id: r-232-named-card-inked
  source: "Merlin - Clever Clairvoyant"
  situation: {players: {me: {play: [{card: Merlin - Clever Clairvoyant, id: a}, {card: Merlin - Clever Clairvoyant, id: b}], ink: 0, deck: [Stitch - Abomination, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{quest: a, decisions: [{for: Merlin - Clever Clairvoyant, name: Stitch}]}, {quest: b, decisions: [{for: Merlin - Clever Clairvoyant, name: Stitch}]}]}
  always: {me: {lore: 2, ink: 0, exerted_ink: 1, deck_top: Flounder - Voice of Reason, deck_size: 11, hand_size: 0}}

- id: r-233-return-them
  source: "Ursula's Lair - Eye of the Storm"
  situation: {players: {me: {play: [Ursula's Lair - Eye of the Storm, {card: Stitch - New Dog, at: Ursula's Lair - Eye of the Storm}, {card: Ursula - Vanessa, at: Ursula's Lair - Eye of the Storm}, Flounder - Voice of Reason]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{quest: Ursula - Vanessa}, {challenge: Stitch - New Dog, target: Cerberus - Three-Headed Dog}, {challenge: Flounder - Voice of Reason, target: Cerberus - Three-Headed Dog}]}
  always: {me: {lore: 2, in_discard: [Flounder - Voice of Reason], in_play: [Ursula's Lair - Eye of the Storm]}}
  possible: [{me: {in_hand: [Stitch - New Dog]}}, {me: {in_discard: [Stitch - New Dog]}}]

- id: r-234-once-for-pirates
  source: "Captain Hook - The Pirate King"
  situation: {players: {me: {play: [Captain Hook - The Pirate King, Mr. Smee - Loyal First Mate, Stitch - New Dog], hand: [Fire the Cannons!, Smash]}, opp: {play: [Khan - War Horse, Cerberus - Three-Headed Dog]}}, actions: [{play: Fire the Cannons!, choose: [Khan - War Horse]}, {play: Smash, choose: [Cerberus - Three-Headed Dog]}]}
  always: {me: {in_play: [{card: Captain Hook - The Pirate King, strength: 6, has: [Resist +2]}, {card: Mr. Smee - Loyal First Mate, strength: 4, has: [Resist +2]}, {card: Stitch - New Dog, strength: 2, lacks: [Resist]}]}}

- id: r-235-all-brooms
  source: "Magic Broom - Swift Cleaner"
  situation: {players: {me: {discard: [Magic Broom - Lively Sweeper, Magic Broom - Lively Sweeper, Stitch - New Dog], hand: [Magic Broom - Swift Cleaner]}, opp: {discard: [Magic Broom - Lively Sweeper]}}, actions: [{play: Magic Broom - Swift Cleaner}]}
  always: {me: {in_discard: [Stitch - New Dog]}, opp: {discard_size: 1}}
  possible: [{me: {discard_size: 1, deck_size: 42}}, {me: {discard_size: 3, deck_size: 40}}]
  never: [{me: {discard_size: 2}}]

- id: r-236-draws-without-discarding
  source: "Kronk - Laid Back"
  situation: {players: {me: {play: [Kronk - Laid Back], hand: [Ransack, Stitch - New Dog]}, opp: {}}, actions: [{play: Ransack}]}
  always: {me: {hand_size: 3, discard_size: 1, in_hand: [Stitch - New Dog]}}

- id: r-237-under-them
  source: "Scrooge McDuck - Cavern Prospector"
  situation: {players: {me: {play: [Scrooge McDuck - Cavern Prospector, {card: Genie - Magical Researcher, id: a}], hand: [Genie - Magical Researcher, Stitch - New Dog, Scrooge's Counting House - Ebenezer's Office]}, opp: {}}, actions: [{play: Genie - Magical Researcher}, {play: Stitch - New Dog}, {play: Scrooge's Counting House - Ebenezer's Office}]}
  always: {me: {in_play: [{card: Stitch - New Dog, under_size: 0}, {card: Scrooge McDuck - Cavern Prospector, under_size: 0}, {card: Genie - Magical Researcher, drying: false, under_size: 0}]}}
  possible: [{me: {in_play: [{card: Genie - Magical Researcher, drying: true, under_size: 1}, {card: Scrooge's Counting House - Ebenezer's Office, under_size: 1}], deck_size: 38}}, {me: {in_play: [{card: Genie - Magical Researcher, drying: true, under_size: 0}, {card: Scrooge's Counting House - Ebenezer's Office, under_size: 0}], deck_size: 40}}]

- id: r-238-challenged-with-card-under
  source: "Blessed Bagpipes"
  situation: {players: {me: {play: [Scrooge's Counting House - Ebenezer's Office, {card: Khan - War Horse, exerted: true}], hand: [Blessed Bagpipes]}, opp: {play: [Stitch - New Dog, Minnie Mouse - Always Classy]}}, actions: [{play: Blessed Bagpipes, decisions: [{for: Blessed Bagpipes, may: true}]}, end_turn, {challenge: Stitch - New Dog, target: Scrooge's Counting House - Ebenezer's Office}, {challenge: Minnie Mouse - Always Classy, target: Khan - War Horse}]}
  always: {me: {lore: 1, in_play: [{card: Scrooge's Counting House - Ebenezer's Office, under_size: 1, damage: 2}, {card: Khan - War Horse, under_size: 0, damage: 1}]}}

- id: r-239-princess-banished
  source: "Poisoned Apple"
  situation: {players: {me: {play: [Poisoned Apple]}, opp: {play: [Jasmine - Disguised, Elsa - Queen Regent]}}, actions: [{activate: Poisoned Apple}]}
  always: {me: {in_discard: [Poisoned Apple]}}
  possible: [{opp: {in_discard: [Jasmine - Disguised], in_play: [{card: Elsa - Queen Regent, exerted: false}]}}, {opp: {in_play: [{card: Jasmine - Disguised, exerted: false}, {card: Elsa - Queen Regent, exerted: true}]}}]
  never: [{opp: {in_play: [{card: Jasmine - Disguised, exerted: true}]}}, {opp: {in_discard: [Elsa - Queen Regent]}}]

- id: r-240-opponent-may-copy
  source: "Laugh Canister"
  situation: {players: {me: {play: [Laugh Canister], ink: 0}, opp: {ink: 0}}, actions: [{activate: Laugh Canister}]}
  always: {me: {in_play: [{card: Laugh Canister, exerted: true}], ink: 0, exerted_ink: 1, deck_size: 39}}
  possible: [{opp: {ink: 0, exerted_ink: 1, deck_size: 39}}, {opp: {inkwell_size: 0, deck_size: 40}}]

- id: r-241-no-singing
  source: "Pete - Space Pirate"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Mr. Smee - Loyal First Mate], hand: [Friends on the Other Side]}, opp: {play: [{card: Pete - Space Pirate, exerted: true}, Mr. Smee - Loyal First Mate, Stitch - New Dog]}}, actions: [{play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}]}
  always: {illegal: 0, me: {in_play: [{card: Mr. Smee - Loyal First Mate, lacks: [Resist]}]}, opp: {in_play: [{card: Pete - Space Pirate, has: [Resist +1]}, {card: Mr. Smee - Loyal First Mate, has: [Resist +1]}, {card: Stitch - New Dog, lacks: [Resist]}]}}

- id: r-242-ready-and-reckless
  source: "We've Got Company!"
  situation: {players: {me: {play: [{card: Stitch - New Dog, exerted: true}, Flounder - Voice of Reason, {card: Dinglehopper, exerted: true}], hand: [We've Got Company!, Nala - Mischievous Cub]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: We've Got Company!}, {play: Nala - Mischievous Cub}, {quest: Stitch - New Dog}]}
  always: {illegal: 2, me: {in_play: [{card: Stitch - New Dog, exerted: false, has: [Reckless]}, {card: Flounder - Voice of Reason, has: [Reckless]}, {card: Nala - Mischievous Cub, lacks: [Reckless]}, {card: Dinglehopper, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true, lacks: [Reckless]}]}}

- id: r-243-only-against-locations
  source: "Olympus Would Be That Way"
  situation: {players: {me: {play: [Stitch - New Dog, Mr. Smee - Loyal First Mate], hand: [Olympus Would Be That Way]}, opp: {play: [McDuck Manor - Scrooge's Mansion, {card: Khan - War Horse, exerted: true}]}}, actions: [{play: Olympus Would Be That Way}, {challenge: Stitch - New Dog, target: McDuck Manor - Scrooge's Mansion}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 2}]}, opp: {in_play: [{card: McDuck Manor - Scrooge's Mansion, damage: 5}, {card: Khan - War Horse, damage: 2}]}}

- id: r-244-more-than-each
  source: "Yzma - Transformed Kitten"
  situation: {players: {me: {play: [Yzma - Transformed Kitten], hand: [Fire the Cannons!, 2]}, opp: {hand: [1]}}, actions: [{play: Fire the Cannons!}]}
  possible: [{me: {in_hand: [Yzma - Transformed Kitten], hand_size: 3}}, {me: {in_discard: [Yzma - Transformed Kitten], hand_size: 2}}]

- id: r-245-location-for-lore
  source: "Goldie O'Gilt - Cunning Prospector"
  situation: {players: {me: {play: [{card: Goldie O'Gilt - Cunning Prospector, id: a}], discard: [Agrabah - Marketplace, Smash], hand: [Goldie O'Gilt - Cunning Prospector]}, opp: {hand: [Never Land - Mermaid Lagoon, Stitch - New Dog]}}, actions: [{play: Goldie O'Gilt - Cunning Prospector}, {quest: a}]}
  always: {me: {in_discard: [Smash]}, opp: {hand_size: 1, in_hand: [Stitch - New Dog]}}
  possible: [{me: {lore: 2}, opp: {deck_bottom: Never Land - Mermaid Lagoon, discard_size: 0}}, {me: {lore: 2, deck_bottom: Agrabah - Marketplace}, opp: {in_discard: [Never Land - Mermaid Lagoon]}}, {me: {lore: 1, in_discard: [Agrabah - Marketplace]}, opp: {in_discard: [Never Land - Mermaid Lagoon]}}]
  never: [{me: {lore: 3}}]

- id: r-246-leaves-my-discard
  source: "Kristoff - Icy Explorer"
  situation: {players: {me: {play: [Anna - Making Snow Plans], discard: [Stitch - New Dog], hand: [Kristoff - Icy Explorer]}, opp: {discard: [Flounder - Voice of Reason]}}, actions: [{play: Kristoff - Icy Explorer}]}
  possible: [{me: {deck_bottom: Stitch - New Dog, hand_size: 1}, opp: {discard_size: 1}}, {me: {hand_size: 0, in_discard: [Stitch - New Dog]}, opp: {deck_bottom: Flounder - Voice of Reason}}, {me: {hand_size: 0, discard_size: 1}, opp: {discard_size: 1}}]
  never: [{me: {hand_size: 1}, opp: {discard_size: 0}}]

- id: r-247-once-for-bodyguards
  source: "Mittens - Sassy Street Cat"
  situation: {players: {me: {play: [Mittens - Sassy Street Cat, Simba - Protective Cub, Stitch - New Dog, Fishbone Quill], hand: [Flounder - Voice of Reason, Nala - Mischievous Cub]}, opp: {play: [Simba - Protective Cub]}}, actions: [{ink: Flounder - Voice of Reason}, {activate: Fishbone Quill}]}
  always: {me: {in_play: [{card: Mittens - Sassy Street Cat, lore: 2}, {card: Simba - Protective Cub, lore: 2}, {card: Stitch - New Dog, lore: 1}]}, opp: {in_play: [{card: Simba - Protective Cub, lore: 1}]}}

- id: r-248-item-or-robot
  source: "Prepare Your Bot"
  situation: {players: {me: {play: [{card: Omnidroid - V.8, exerted: true}, {card: Stitch - New Dog, exerted: true}, {card: Dinglehopper, exerted: true}], hand: [Prepare Your Bot]}, opp: {}}, actions: [{play: Prepare Your Bot}]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: true}]}}
  possible: [{me: {in_play: [{card: Dinglehopper, exerted: false}, {card: Omnidroid - V.8, exerted: true}]}}, {me: {in_play: [{card: Dinglehopper, exerted: true}, {card: Omnidroid - V.8, exerted: false}]}}]
  never: [{me: {in_play: [{card: Dinglehopper, exerted: false}, {card: Omnidroid - V.8, exerted: false}]}}]

- id: r-249-only-shift-is-cheaper
  source: "Yokai - Intellectual Schemer"
  situation: {players: {me: {play: [Yokai - Intellectual Schemer, Merlin - Self-Appointed Mentor], ink: 8, hand: [Merlin - Ink Drop Tinkerer, Stitch - New Dog]}, opp: {}}, actions: [{play: Merlin - Ink Drop Tinkerer, shift_onto: [Merlin - Self-Appointed Mentor]}, {play: Stitch - New Dog}]}
  always: {me: {ink: 3}}

- id: r-250-other-sapphire
  source: "Daisy Duck - Sapphire Champion"
  situation: {players: {me: {play: [Daisy Duck - Sapphire Champion, Flounder - Voice of Reason, Stitch - New Dog], deck: [Smash, Dinglehopper, 10]}, opp: {}}, actions: [{quest: Stitch - New Dog}, {quest: Flounder - Voice of Reason}]}
  always: {me: {in_play: [{card: Daisy Duck - Sapphire Champion, lacks: [Resist]}, {card: Flounder - Voice of Reason, has: [Resist +1]}, {card: Stitch - New Dog, lacks: [Resist]}]}}
  possible: [{me: {deck_top: Smash}}, {me: {deck_top: Dinglehopper, deck_bottom: Smash}}]
  never: [{me: {deck_bottom: Dinglehopper}}]

- id: r-251-finds-a-location
  source: "The Islands I Pulled from the Sea"
  situation: {players: {me: {deck: [Stitch - New Dog, Agrabah - Marketplace, Dinglehopper, Never Land - Mermaid Lagoon, 10], hand: [The Islands I Pulled from the Sea]}, opp: {}}, actions: [{play: The Islands I Pulled from the Sea}]}
  possible: [{me: {hand_size: 1, in_hand: [Agrabah - Marketplace]}}, {me: {hand_size: 1, in_hand: [Never Land - Mermaid Lagoon]}}]
  never: [{me: {hand_size: 2}}, {me: {in_hand: [Dinglehopper]}}, {me: {in_play: [Agrabah - Marketplace]}}]

- id: r-252-hurt-to-mill
  source: "Madame Medusa - Diamond Lover"
  situation: {players: {me: {play: [Madame Medusa - Diamond Lover, Khan - War Horse]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Madame Medusa - Diamond Lover}]}
  always: {me: {in_play: [{card: Madame Medusa - Diamond Lover, damage: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 2}], discard_size: 3}, opp: {discard_size: 0}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}], discard_size: 0}, opp: {discard_size: 3, deck_size: 37}}, {me: {in_play: [{card: Khan - War Horse, damage: 0}], discard_size: 0}, opp: {discard_size: 0}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}, opp: {discard_size: 3}}]

- id: r-253-each-damage-counter
  source: "Robin Hood - Timely Contestant"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 3}], ink: 9, hand: [Robin Hood - Timely Contestant]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 2}, {card: McDuck Manor - Scrooge's Mansion, damage: 4}]}}, actions: [{play: Robin Hood - Timely Contestant}]}
  always: {me: {ink: 5, in_play: [Robin Hood - Timely Contestant]}}

- id: r-254-ink-top-bottom
  source: "Everything Else Is Obsolete"
  situation: {players: {me: {ink: 3, deck: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Cerberus - Three-Headed Dog, 10], hand: [Everything Else Is Obsolete]}, opp: {}}, actions: [{play: Everything Else Is Obsolete}]}
  always: {me: {ink: 0, exerted_ink: 4, deck_size: 13, hand_size: 0}}
  possible: [{me: {deck_top: Stitch - New Dog, deck_bottom: Flounder - Voice of Reason}}, {me: {deck_top: Nala - Mischievous Cub, deck_bottom: Stitch - New Dog}}]
  never: [{me: {deck_top: Cerberus - Three-Headed Dog}}]

- id: r-255-readies-once
  source: "Lenny - Toy Binoculars"
  situation: {players: {me: {play: [Lenny - Toy Binoculars], hand: [Tangle, Nothing to Hide]}, opp: {}}, actions: [{quest: Lenny - Toy Binoculars}, {play: Tangle, decisions: [{for: Lenny - Toy Binoculars, may: true}]}, {quest: Lenny - Toy Binoculars}, {play: Nothing to Hide}]}
  always: {me: {lore: 2, in_play: [{card: Lenny - Toy Binoculars, exerted: true}]}}

- id: r-256-more-items-than-each
  source: "Ariel - Treasure Collector"
  situation: {players: {me: {play: [Ariel - Treasure Collector, Dinglehopper, Eye of the Fates], hand: [Fishbone Quill]}, opp: {play: [Dinglehopper]}, p3: {play: [Dinglehopper, Eye of the Fates]}}, actions: [{quest: Ariel - Treasure Collector}, {play: Fishbone Quill}]}
  always: {me: {lore: 3, in_play: [{card: Ariel - Treasure Collector, lore: 5}]}}

- id: r-257-one-of-each
  source: "The Family Madrigal"
  situation: {players: {me: {deck: [Agustin Madrigal - Clumsy Dad, Agustin Madrigal - Clumsy Dad, Friends on the Other Side, Smash, Stitch - New Dog, Cerberus - Three-Headed Dog, 10], hand: [The Family Madrigal]}, opp: {}}, actions: [{play: The Family Madrigal}]}
  possible: [{me: {hand_size: 2, in_hand: [Agustin Madrigal - Clumsy Dad, Friends on the Other Side], deck_top: Stitch - New Dog}}, {me: {hand_size: 1, in_hand: [Friends on the Other Side]}}, {me: {hand_size: 0}}]
  never: [{me: {in_hand: [Agustin Madrigal - Clumsy Dad, Agustin Madrigal - Clumsy Dad]}}, {me: {in_hand: [Smash]}}, {me: {deck_top: Cerberus - Three-Headed Dog}}]

- id: r-258-only-opponent-chooses
  source: "Archimedes - Exceptional Owl"
  situation: {players: {me: {play: [{card: Archimedes - Exceptional Owl, id: a}], hand: [He's Got a Sword!, Control Your Temper!]}, opp: {play: [{card: Archimedes - Exceptional Owl, id: b}]}}, actions: [{play: He's Got a Sword!, choose: [b]}, {play: Control Your Temper!, choose: [a]}]}
  always: {me: {hand_size: 0}}
  possible: [{opp: {hand_size: 1}}, {opp: {hand_size: 0}}]
  never: [{opp: {hand_size: 2}}]

- id: r-259-milled-into-play
  source: "The Torn Corner"
  situation: {players: {me: {play: [Rivera Family Photo], deck: [The Torn Corner, Stitch - New Dog, 10], ink: 1}, opp: {}}, actions: [{activate: Rivera Family Photo}]}
  possible: [{me: {in_play: [The Torn Corner], in_discard: [Stitch - New Dog], discard_size: 1}}, {me: {in_discard: [The Torn Corner, Stitch - New Dog]}}]
  never: [{me: {in_play: [Stitch - New Dog]}}]

- id: r-260-same-name-too
  source: "Alice - Tea Alchemist"
  situation: {players: {me: {play: [Alice - Tea Alchemist, Stitch - New Dog]}, opp: {play: [{card: Stitch - New Dog, id: a}, Stitch - Abomination, Flounder - Voice of Reason]}}, actions: [{activate: Alice - Tea Alchemist, choose: [a]}]}
  always: {me: {in_play: [{card: Alice - Tea Alchemist, exerted: true}, {card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Stitch - Abomination, exerted: true}, {card: Flounder - Voice of Reason, exerted: false}]}}

- id: r-261-two-other-cards
  source: "Firefly Swarm"
  situation: {players: {me: {hand: [Firefly Swarm, Firefly Swarm, Tangle]}, opp: {play: [Goofy - Knight for a Day, Cerberus - Three-Headed Dog, Stitch - New Dog]}}, actions: [{play: Tangle}, {play: Firefly Swarm, choose: [Stitch - New Dog]}, {play: Firefly Swarm, choose: [Goofy - Knight for a Day]}]}
  always: {opp: {in_play: [Cerberus - Three-Headed Dog], in_discard: [Goofy - Knight for a Day, Stitch - New Dog]}}

- id: r-262-plus-three-to-sing
  source: "Naveen's Ukulele"
  situation: {players: {me: {play: [Naveen's Ukulele, Baloo - Laid-Back Bear], hand: [Grab Your Sword]}, opp: {play: [Khan - War Horse]}}, actions: [{activate: Naveen's Ukulele, choose: [Baloo - Laid-Back Bear]}, {play: Grab Your Sword, sung_by: [Baloo - Laid-Back Bear]}]}
  always: {me: {in_discard: [Naveen's Ukulele], in_play: [{card: Baloo - Laid-Back Bear, exerted: true}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: r-263-return-then-discard
  source: "Yzma - Above It All"
  situation: {players: {me: {play: [Yzma - Above It All, Cerberus - Three-Headed Dog], hand: [Smash]}, opp: {play: [{card: Stitch - New Dog, exerted: true}], hand: [Dinglehopper]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}]}
  always: {me: {hand_size: 1, discard_size: 0, in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {hand_size: 1, discard_size: 1}}
  possible: [{opp: {in_hand: [Stitch - New Dog], in_discard: [Dinglehopper]}}, {opp: {in_hand: [Dinglehopper], in_discard: [Stitch - New Dog]}}]

- id: r-264-any-robot
  source: "Syndrome's Remote"
  situation: {players: {me: {play: [Syndrome's Remote], hand: [Fire the Cannons!, Stitch - New Dog], deck: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, 10]}, opp: {play: [Omnidroid - V.8]}}, actions: [{play: Fire the Cannons!}]}
  always: {opp: {in_discard: [Omnidroid - V.8]}}
  possible: [{me: {in_discard: [Syndrome's Remote, Stitch - New Dog], hand_size: 2, in_hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, {me: {in_play: [Syndrome's Remote], hand_size: 1, in_hand: [Stitch - New Dog]}}]

- id: r-265-shifted-on-top
  source: "Meilin Lee - Superficially Obedient"
  situation: {players: {me: {play: [Meilin Lee - Superficially Obedient, Stitch - New Dog], hand: [Sun Yee - Red Panda Spirit]}, opp: {}}, actions: [{play: Sun Yee - Red Panda Spirit, shift_onto: [Meilin Lee - Superficially Obedient]}]}
  always: {me: {in_play: [{card: Sun Yee - Red Panda Spirit, under_size: 1, has: [Evasive]}, {card: Stitch - New Dog, lacks: [Evasive]}]}}

- id: r-266-three-here
  source: "Pride Lands - Jungle Oasis"
  situation: {players: {me: {play: [Pride Lands - Jungle Oasis, {card: Stitch - New Dog, at: Pride Lands - Jungle Oasis}, {card: Flounder - Voice of Reason, at: Pride Lands - Jungle Oasis}, {card: Nala - Mischievous Cub, at: Pride Lands - Jungle Oasis}], discard: [Goofy - Knight for a Day], ink: 0}, opp: {}}, actions: [{activate: Pride Lands - Jungle Oasis}]}
  possible: [{me: {in_play: [{card: Goofy - Knight for a Day, drying: true}, {card: Stitch - New Dog, at: null}], in_discard: [Pride Lands - Jungle Oasis]}}]
  never: [{me: {in_play: [Goofy - Knight for a Day, Pride Lands - Jungle Oasis]}}]

- id: r-267-ready-them
  source: "Mirabel Madrigal - Family Guardian"
  situation: {players: {me: {play: [Mirabel Madrigal - Family Guardian, {card: Khan - War Horse, exerted: true, damage: 2}, {card: Mr. Smee - Loyal First Mate, exerted: true}], hand: [Healing Glow]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Healing Glow, choose: [Khan - War Horse]}, {challenge: Khan - War Horse, target: Cerberus - Three-Headed Dog}]}
  always: {illegal: 1, me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true}]}}
  possible: [{illegal: 1, me: {in_play: [{card: Khan - War Horse, exerted: false, damage: 0}]}}, {illegal: 1, me: {in_play: [{card: Khan - War Horse, exerted: true, damage: 0}]}}]
  never: [{illegal: 1, me: {in_play: [{card: Khan - War Horse, exerted: false, damage: 2}]}}]

- id: r-268-self-or-another-dwarf
  source: "Sneezy - Very Allergic"
  situation: {players: {me: {hand: [Sneezy - Very Allergic, Stitch - New Dog, Grumpy - Soreheaded Miner]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Sneezy - Very Allergic}, {play: Stitch - New Dog}, {play: Grumpy - Soreheaded Miner}]}
  possible: [{opp: {in_play: [{card: Goofy - Knight for a Day, strength: 8}]}}, {opp: {in_play: [{card: Goofy - Knight for a Day, strength: 9}]}}, {me: {in_play: [{card: Sneezy - Very Allergic, strength: 1}, {card: Stitch - New Dog, strength: 2}, {card: Grumpy - Soreheaded Miner, strength: 7}]}, opp: {in_play: [{card: Goofy - Knight for a Day, strength: 10}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, strength: 7}]}}]

- id: r-269-free-action-rest-discarded
  source: "Robin Hood - Sharpshooter"
  situation: {players: {me: {play: [Robin Hood - Sharpshooter], ink: 0, deck: [Smash, Be Prepared, Stitch - New Dog, Dinglehopper, Flounder - Voice of Reason, 10]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{quest: Robin Hood - Sharpshooter}]}
  always: {me: {lore: 2, discard_size: 4, hand_size: 0, deck_top: Flounder - Voice of Reason, in_play: [Robin Hood - Sharpshooter]}}
  possible: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}, {me: {in_play: [{card: Robin Hood - Sharpshooter, damage: 0}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]

- id: r-270-pay-for-a-discard
  source: "Basil - Disguised Detective"
  situation: {players: {me: {play: [Basil - Disguised Detective], ink: 0, hand: [Nala - Mischievous Cub]}, opp: {hand: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{ink: Nala - Mischievous Cub}]}
  possible: [{me: {ink: 0, exerted_ink: 1}, opp: {hand_size: 1, discard_size: 1}}, {me: {ink: 1}, opp: {hand_size: 2}}]
  never: [{me: {ink: 1}, opp: {hand_size: 1}}]

- id: r-271-was-challenged
  source: "Last Stand"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate], hand: [Last Stand]}, opp: {play: [{card: Khan - War Horse, exerted: true}, {card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {play: Last Stand}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_discard: [Khan - War Horse], in_play: [Cerberus - Three-Headed Dog]}}

- id: r-272-guide-or-action
  source: "Belle - Reflective Writer"
  situation: {players: {me: {hand: [Belle - Reflective Writer, Belle - Reflective Writer], deck: [Dinglehopper, Belle's City Guide, Stitch - New Dog, 10]}, opp: {}}, actions: [{play: Belle - Reflective Writer}, {play: Belle - Reflective Writer}]}
  always: {me: {in_deck: [Dinglehopper, Stitch - New Dog], not_in_hand: [Dinglehopper]}}
  possible: [{me: {in_hand: [Belle's City Guide], deck_top: Stitch - New Dog, deck_bottom: Dinglehopper}}]

- id: r-273-same-amount-after-resist
  source: "Namaari - Heir of Fang"
  situation: {players: {me: {play: [Namaari - Heir of Fang]}, opp: {play: [{card: Beast - Thick-Skinned, exerted: true}, Khan - War Horse]}}, actions: [{challenge: Namaari - Heir of Fang, target: Beast - Thick-Skinned}]}
  always: {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}
  possible: [{opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}, {me: {in_play: [{card: Namaari - Heir of Fang, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]

- id: r-274-lore-or-discard
  source: "Trust In Me"
  situation: {players: {me: {play: [Hans - Scheming Prince], hand: [Trust In Me]}, opp: {play: [Hans - Scheming Prince], hand: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Trust In Me}, end_turn, {quest: Hans - Scheming Prince}]}
  always: {me: {in_play: [{card: Hans - Scheming Prince, lore: 3}]}}
  possible: [{opp: {lore: 2, discard_size: 0, hand_size: 3}}, {opp: {lore: 3, discard_size: 2, hand_size: 1}}]
  never: [{opp: {lore: 2, discard_size: 2}}]

- id: r-275-five-if-damaged
  source: "Air Drop"
  situation: {players: {me: {hand: [Air Drop, Air Drop]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Air Drop}, {play: Air Drop}]}
  always: {opp: {in_play: [{card: Goofy - Knight for a Day, damage: 8}]}}

- id: r-276-exerted-move-free
  source: "Ring of Stones - Place of Legends"
  situation: {players: {me: {play: [Ring of Stones - Place of Legends, {card: Stitch - New Dog, exerted: true}, Flounder - Voice of Reason], ink: 3}, opp: {}}, actions: [{move: Stitch - New Dog, to: Ring of Stones - Place of Legends}, {move: Flounder - Voice of Reason, to: Ring of Stones - Place of Legends}]}
  always: {me: {lore: 1, ink: 0, in_play: [{card: Stitch - New Dog, at: Ring of Stones - Place of Legends}, {card: Flounder - Voice of Reason, at: Ring of Stones - Place of Legends}]}}

- id: r-277-each-may-play
  source: "The Return of Hercules"
  situation: {players: {me: {ink: 5, hand: [The Return of Hercules, Goofy - Knight for a Day, Dinglehopper]}, opp: {ink: 0, hand: [Maui - Demigod]}}, actions: [{play: The Return of Hercules}]}
  always: {me: {in_hand: [Dinglehopper]}}
  possible: [{me: {in_play: [Goofy - Knight for a Day]}, opp: {in_play: [{card: Maui - Demigod, drying: true}]}}, {me: {in_hand: [Goofy - Knight for a Day]}, opp: {in_play: [Maui - Demigod]}}, {me: {in_play: [Goofy - Knight for a Day]}, opp: {in_hand: [Maui - Demigod]}}, {me: {in_hand: [Goofy - Knight for a Day]}, opp: {in_hand: [Maui - Demigod]}}]

- id: r-278-current-lore
  source: "Lucky Dime"
  situation: {players: {me: {play: [Lucky Dime, Eye of the Fates, Hans - Scheming Prince, Stitch - New Dog], ink: 2}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{activate: Eye of the Fates, choose: [Hans - Scheming Prince]}, {activate: Lucky Dime}]}
  always: {me: {ink: 0, in_play: [{card: Lucky Dime, exerted: true}, {card: Hans - Scheming Prince, exerted: false}]}}
  possible: [{me: {lore: 4}}, {me: {lore: 1}}]
  never: [{me: {lore: 3}}]

- id: r-279-undamaged-only
  source: "Hamster Ball"
  situation: {players: {me: {play: [Hamster Ball, {card: Khan - War Horse, damage: 1}, Mr. Smee - Loyal First Mate]}, opp: {}}, actions: [{activate: Hamster Ball}, end_turn]}
  always: {me: {in_play: [{card: Khan - War Horse, lacks: [Resist]}, {card: Mr. Smee - Loyal First Mate, has: [Resist +2]}]}}

- id: r-280-while-exerted
  source: "Little John - Resourceful Outlaw"
  situation: {players: {me: {play: [Little John - Resourceful Outlaw, {card: Simba - Protective Cub, id: a}, {card: Simba - Protective Cub, id: b}, Stitch - New Dog]}, opp: {play: [Simba - Protective Cub]}}, actions: [{quest: a}, {quest: Little John - Resourceful Outlaw}, {quest: b}]}
  always: {me: {lore: 5, in_play: [{card: Simba - Protective Cub, lore: 2, has: [Resist +1]}, {card: Stitch - New Dog, lore: 1, lacks: [Resist]}, {card: Little John - Resourceful Outlaw, lacks: [Resist]}]}, opp: {in_play: [{card: Simba - Protective Cub, lore: 1, lacks: [Resist]}]}}

- id: r-281-pay-two-each-discards
  source: "Honey Lemon - Chemical Genius"
  situation: {players: {me: {ink: 4, hand: [Honey Lemon - Chemical Genius, Stitch - New Dog]}, opp: {hand: [Flounder - Voice of Reason]}, p3: {hand: [Nala - Mischievous Cub]}}, actions: [{play: Honey Lemon - Chemical Genius}]}
  always: {me: {hand_size: 1}}
  possible: [{me: {ink: 0}, opp: {hand_size: 0}, p3: {hand_size: 0}}, {me: {ink: 2}, opp: {hand_size: 1}, p3: {hand_size: 1}}]
  never: [{me: {ink: 2}, opp: {hand_size: 0}}]

- id: r-282-ready-those-singers
  source: "Alma Madrigal - Accepting Grandmother"
  situation: {players: {me: {play: [Alma Madrigal - Accepting Grandmother, Mr. Smee - Loyal First Mate, Khan - War Horse, {card: Stitch - New Dog, exerted: true}], hand: [A Pirate's Life]}, opp: {}}, actions: [{play: A Pirate's Life, sung_by: [Mr. Smee - Loyal First Mate, Khan - War Horse]}]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: true}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: false}, {card: Khan - War Horse, exerted: false}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, {card: Khan - War Horse, exerted: true}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: false}, {card: Khan - War Horse, exerted: true}]}}]

- id: r-283-alien-here
  source: "Galactic Council Chamber - Courtroom"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: Galactic Council Chamber - Courtroom, id: a}, {card: Galactic Council Chamber - Courtroom, id: b}, {card: Stitch - New Dog, at: a}, {card: Flounder - Voice of Reason, at: b}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: b}, {challenge: Kronk - Right-Hand Man, target: a}]}
  always: {illegal: 1, opp: {in_play: [{card: Galactic Council Chamber - Courtroom, damage: 5}, {card: Galactic Council Chamber - Courtroom, damage: 0}]}}

- id: r-284-one-challenger-a-turn
  source: "Prince Charming - Protector of the Realm"
  situation: {players: {me: {play: [Prince Charming - Protector of the Realm, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Khan - War Horse}, {challenge: Kronk - Right-Hand Man, target: Khan - War Horse}]}
  always: {illegal: 1, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: r-285-only-the-cannons
  source: "Captain Hook - Captain of the Jolly Roger"
  situation: {players: {me: {discard: [Fire the Cannons!, Smash], hand: [Captain Hook - Captain of the Jolly Roger]}, opp: {discard: [Fire the Cannons!]}}, actions: [{play: Captain Hook - Captain of the Jolly Roger}]}
  always: {me: {in_discard: [Smash]}, opp: {discard_size: 1}}
  possible: [{me: {in_hand: [Fire the Cannons!]}}, {me: {hand_size: 0}}]

- id: r-286-two-ready-ink
  source: "Sudden Scare"
  situation: {players: {me: {ink: 4, hand: [Sudden Scare]}, opp: {ink: 0, play: [Cerberus - Three-Headed Dog, Stitch - New Dog]}}, actions: [{play: Sudden Scare, choose: [Cerberus - Three-Headed Dog]}]}
  always: {me: {inkwell_size: 4, deck_size: 40}, opp: {ink: 2, exerted_ink: 0, deck_size: 39, play_size: 1, in_play: [Stitch - New Dog], discard_size: 0}}

- id: r-287-two-or-banish
  source: "Madam Mim - Purple Dragon"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason], hand: [Madam Mim - Purple Dragon]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Madam Mim - Purple Dragon}]}
  always: {opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_play: [Madam Mim - Purple Dragon], in_hand: [Stitch - New Dog, Flounder - Voice of Reason]}}, {me: {in_discard: [Madam Mim - Purple Dragon], in_play: [Stitch - New Dog, Flounder - Voice of Reason]}}]
  never: [{me: {in_play: [Madam Mim - Purple Dragon, Stitch - New Dog]}}, {me: {in_hand: [Madam Mim - Purple Dragon]}}]

- id: r-288-inks-one-of-mine
  source: "Ursula - Deal Maker"
  situation: {players: {me: {play: [Ursula - Deal Maker, Stitch - New Dog], ink: 0}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Ursula - Deal Maker, choose: [Stitch - New Dog]}, end_turn]}
  always: {me: {lore: 1, exerted_ink: 1, play_size: 1}, opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_play: [Ursula - Deal Maker]}}, {me: {in_play: [Stitch - New Dog]}}]

- id: r-289-pay-to-choose
  source: "Anna - Diplomatic Queen"
  situation: {players: {me: {ink: 5, hand: [Anna - Diplomatic Queen]}, opp: {play: [{card: Khan - War Horse, damage: 1}, Cerberus - Three-Headed Dog], hand: [Stitch - New Dog]}}, actions: [{play: Anna - Diplomatic Queen}]}
  always: {opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {ink: 0}, opp: {in_discard: [Stitch - New Dog], in_play: [Khan - War Horse]}}, {me: {ink: 0, in_play: [{card: Anna - Diplomatic Queen, strength: 4}]}, opp: {hand_size: 1}}, {me: {ink: 0}, opp: {in_discard: [Khan - War Horse], hand_size: 1}}, {me: {ink: 2, in_play: [{card: Anna - Diplomatic Queen, strength: 2}]}, opp: {in_play: [Khan - War Horse], hand_size: 1}}]
  never: [{me: {ink: 2}, opp: {discard_size: 1}}, {opp: {discard_size: 2}}]

- id: r-290-both-with-a-toy
  source: "Buzz Lightyear - Providing Cover"
  situation: {players: {me: {play: [Woody - Waiting for a Friend], ink: 4, discard: [Fire the Cannons!, Smash], hand: [Buzz Lightyear - Providing Cover]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Buzz Lightyear - Providing Cover}]}
  always: {me: {in_discard: [Smash]}}
  possible: [{me: {in_discard: [Fire the Cannons!]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 2}]}}, {me: {in_hand: [Fire the Cannons!]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}, {me: {in_discard: [Fire the Cannons!], hand_size: 0, in_play: [Buzz Lightyear - Providing Cover, Woody - Waiting for a Friend]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]

- id: r-291-ignores-resist
  source: "Don Karnage - Debonair Pirate"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Don Karnage - Debonair Pirate]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Don Karnage - Debonair Pirate}]}
  always: {me: {in_play: [{card: Stitch - New Dog, damage: 0}, {card: Don Karnage - Debonair Pirate, damage: 0}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1, lore: 1}, {card: Donald Duck - Strutting His Stuff, damage: 1, lore: 2}]}}

- id: r-292-item-stays-exerted
  source: "Ice Spikes"
  situation: {players: {me: {play: [Eye of the Fates], hand: [Ice Spikes]}, opp: {play: [Cerberus - Three-Headed Dog, Dinglehopper]}}, actions: [{play: Ice Spikes}, {activate: Ice Spikes}, end_turn]}
  always: {me: {in_play: [{card: Ice Spikes, exerted: true}, {card: Eye of the Fates, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Dinglehopper, exerted: true}]}}

- id: r-293-lore-lost
  source: "The Sword Released"
  situation: {players: {me: {play: [The Sword Released, Kronk - Right-Hand Man]}, opp: {lore: 2, play: [Cerberus - Three-Headed Dog]}, p3: {lore: 0, play: [Stitch - New Dog]}}, actions: [end_turn, end_turn, end_turn]}
  always: {me: {lore: 1}, opp: {lore: 1}, p3: {lore: 0}}

- id: r-294-paid-with-a-drop
  source: "Wasabi - Future Thinker"
  situation: {players: {me: {ink: 5, ink_drops: 1, play: [Stitch - New Dog], hand: [Wasabi - Future Thinker, Flounder - Voice of Reason]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Wasabi - Future Thinker, drops: 1}, {play: Flounder - Voice of Reason}]}
  always: {me: {ink_drops: 0, ink: 0, in_play: [{card: Stitch - New Dog, has: [Resist +1, Ward]}, {card: Wasabi - Future Thinker, lacks: [Ward, Resist]}, {card: Flounder - Voice of Reason, lacks: [Ward]}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, lacks: [Ward]}]}}

- id: r-295-dig-then-tuck
  source: "Recovered Page"
  situation: {players: {me: {play: [Genie - Magical Researcher, Stitch - New Dog], deck: [Cerberus - Three-Headed Dog, Smash, Dinglehopper, Never Land - Mermaid Lagoon, Flounder - Voice of Reason, Nala - Mischievous Cub, 10], hand: [Recovered Page]}, opp: {}}, actions: [{play: Recovered Page}, {activate: Recovered Page}]}
  always: {me: {in_discard: [Recovered Page], in_play: [{card: Genie - Magical Researcher, under_size: 1}, {card: Stitch - New Dog, under_size: 0}], deck_top: Nala - Mischievous Cub}}
  possible: [{me: {hand_size: 1, in_hand: [Cerberus - Three-Headed Dog]}}, {me: {hand_size: 0}}]
  never: [{me: {in_hand: [Dinglehopper]}}]

- id: r-296-they-choose
  source: "Ursula's Plan"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Ursula's Plan]}, opp: {play: [Donald Duck - Strutting His Stuff, Cerberus - Three-Headed Dog]}}, actions: [{play: Ursula's Plan}, end_turn]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: false}]}}
  possible: [{opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: true}, {card: Cerberus - Three-Headed Dog, exerted: false}]}}, {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: false}, {card: Cerberus - Three-Headed Dog, exerted: true}]}}]
  never: [{opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: false}, {card: Cerberus - Three-Headed Dog, exerted: false}]}}, {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: true}, {card: Cerberus - Three-Headed Dog, exerted: true}]}}]

- id: r-297-dwarf-then-returns
  source: "Snow White - Merry as the Morning"
  situation: {players: {me: {play: [Snow White - Merry as the Morning, Grumpy - Soreheaded Miner, Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Snow White - Merry as the Morning}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Snow White - Merry as the Morning}]}
  always: {me: {in_hand: [Snow White - Merry as the Morning], in_play: [Stitch - New Dog], discard_size: 0}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}
  possible: [{me: {hand_size: 3, in_hand: [Grumpy - Soreheaded Miner]}}, {me: {hand_size: 1, in_play: [Grumpy - Soreheaded Miner]}}]

- id: r-298-other-locations
  source: "Illuminary Tunnels - Linked Caverns"
  situation: {players: {me: {play: [Illuminary Tunnels - Linked Caverns, {card: Stitch - New Dog, at: Illuminary Tunnels - Linked Caverns}, Never Land - Mermaid Lagoon], ink: 2, hand: [Agrabah - Marketplace]}, opp: {play: [De Vil Manor - Cruella's Estate]}}, actions: [{play: Agrabah - Marketplace}, end_turn, end_turn]}
  always: {me: {lore: 6, in_play: [{card: Illuminary Tunnels - Linked Caverns, lore: 3}, Agrabah - Marketplace]}}

- id: r-299-ready-that-character
  source: "John Silver - Ferocious Friend"
  situation: {players: {me: {play: [John Silver - Ferocious Friend, {card: Khan - War Horse, exerted: true}]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: John Silver - Ferocious Friend, decisions: [{for: John Silver - Ferocious Friend, may: true}]}, {quest: Khan - War Horse}]}
  always: {illegal: 1, me: {lore: 2, in_play: [{card: Khan - War Horse, exerted: false, damage: 1}, {card: John Silver - Ferocious Friend, damage: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}

- id: r-300-three-from-each
  source: "Heads Held High"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 4}, {card: Mr. Smee - Loyal First Mate, damage: 3}], hand: [Heads Held High]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Donald Duck - Strutting His Stuff]}}, actions: [{play: Heads Held High}]}
  always: {me: {in_play: [{card: Khan - War Horse, strength: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 2}, {card: Donald Duck - Strutting His Stuff, strength: 1}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 4}, {card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
