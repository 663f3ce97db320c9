# Cards drawn at random. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: d1-1-flora-stronger-only-when-challenged
  source: "Flora - Good Fairy"
  situation: {players: {me: {play: [Flora - Good Fairy, Khan - War Horse]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, Khan - War Horse]}}, actions: [{challenge: Flora - Good Fairy, target: Mr. Smee - Loyal First Mate}, end_turn, {challenge: Khan - War Horse, target: Flora - Good Fairy}]}
  always: {me: {in_discard: [Flora - Good Fairy], in_play: [{card: Khan - War Horse, strength: 2, damage: 0}]}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Khan - War Horse, damage: 4}]}}

- id: d1-2-hook-bars-cost-three-challengers
  source: "Captain Hook - Thinking a Happy Thought"
  situation: {players: {me: {play: [Khan - War Horse, Mr. Smee - Loyal First Mate, Stitch - New Dog]}, opp: {play: [{card: Captain Hook - Thinking a Happy Thought, exerted: true}, {card: Nala - Mischievous Cub, exerted: true}]}}, actions: [{challenge: Khan - War Horse, target: Captain Hook - Thinking a Happy Thought}, {challenge: Stitch - New Dog, target: Nala - Mischievous Cub}, {challenge: Mr. Smee - Loyal First Mate, target: Captain Hook - Thinking a Happy Thought}]}
  always: {illegal: 2, me: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Mr. Smee - Loyal First Mate, exerted: false, damage: 0}]}, opp: {in_play: [{card: Captain Hook - Thinking a Happy Thought, damage: 2}, {card: Nala - Mischievous Cub, damage: 2}]}}

- id: d1-3-lyle-loot-is-second-discarded-card
  source: "Lyle Tiberius Rourke - Adventurer for Hire"
  situation: {players: {me: {lore: 3, hand: [Lyle Tiberius Rourke - Adventurer for Hire, Smash], deck: [Dragon Fire, 10]}, opp: {lore: 5, play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Smash}, {play: Lyle Tiberius Rourke - Adventurer for Hire}, end_turn]}
  always: {me: {lore: 3, hand_size: 0}}
  possible: [{me: {in_discard: [Dragon Fire], discard_size: 2}, opp: {lore: 4}}, {me: {discard_size: 1, deck_top: Dragon Fire}, opp: {lore: 5}}]
  never: [{me: {discard_size: 1}, opp: {lore: 4}}, {me: {discard_size: 2}, opp: {lore: 5}}]

- id: d1-4-elisa-needs-two-other-strong-characters
  source: "Elisa Maza - Intrepid Investigator"
  situation: {players: {me: {play: [Elisa Maza - Intrepid Investigator, Cerberus - Three-Headed Dog, The Wardrobe - Belle's Confidant]}, opp: {play: [Elisa Maza - Intrepid Investigator, Maui - Demigod]}}, actions: [{play: He's Got a Sword!}, {quest: Elisa Maza - Intrepid Investigator}]}
  always: {opp: {in_play: [{card: Elisa Maza - Intrepid Investigator, lore: 1}]}}
  possible: [{me: {lore: 3, in_play: [{card: The Wardrobe - Belle's Confidant, strength: 5}, {card: Elisa Maza - Intrepid Investigator, lore: 3}]}}, {me: {lore: 1, in_play: [{card: Elisa Maza - Intrepid Investigator, strength: 6, lore: 1}]}}]
  never: [{me: {lore: 3, in_play: [{card: The Wardrobe - Belle's Confidant, strength: 3}]}}]

- id: d1-5-vinnie-others-on-opponents-turn
  source: "Vinnie - Green Pigeon"
  situation: {players: {me: {play: [Vinnie - Green Pigeon, Stitch - New Dog, Flounder - Voice of Reason, Minnie Mouse - Always Classy]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Smash, choose: [Stitch - New Dog]}, end_turn, {play: Be Prepared}]}
  always: {me: {lore: 2, play_size: 0}, opp: {lore: 0, play_size: 0}}

- id: d1-6-te-ka-own-challenge-banish-on-own-turn
  source: "Te Kā - Heartless"
  situation: {players: {me: {play: [Te Kā - Heartless, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Nala - Mischievous Cub, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, Stitch - New Dog]}}, actions: [{challenge: Te Kā - Heartless, target: Nala - Mischievous Cub}, {challenge: Cerberus - Three-Headed Dog, target: Flounder - Voice of Reason}, end_turn, {challenge: Stitch - New Dog, target: Te Kā - Heartless}]}
  always: {me: {lore: 2, in_play: [{card: Te Kā - Heartless, damage: 2}]}, opp: {play_size: 0}}

- id: d1-7-tiana-loots-or-does-nothing
  source: "Tiana - Restauranteur"
  situation: {players: {me: {hand: [Tiana - Restauranteur, Smash], deck: [Dragon Fire, 10]}, opp: {}}, actions: [{play: Tiana - Restauranteur}]}
  always: {me: {hand_size: 1}}
  possible: [{me: {in_hand: [Dragon Fire], in_discard: [Smash]}}, {me: {in_hand: [Smash], in_discard: [Dragon Fire]}}, {me: {in_hand: [Smash], discard_size: 0, deck_size: 11}}]

- id: d1-8-cannon-hits-character-or-location
  source: "RLS Legacy's Cannon"
  situation: {players: {me: {ink: 3, hand: [Smash], play: [RLS Legacy's Cannon]}, opp: {play: [Cerberus - Three-Headed Dog, Never Land - Mermaid Lagoon, Donald Duck - Strutting His Stuff]}}, actions: [{activate: RLS Legacy's Cannon}]}
  always: {me: {ink: 1, hand_size: 0, in_discard: [Smash], in_play: [{card: RLS Legacy's Cannon, exerted: true}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}, {card: Never Land - Mermaid Lagoon, damage: 0}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Never Land - Mermaid Lagoon, damage: 2}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Never Land - Mermaid Lagoon, damage: 0}]}}]

- id: d1-9-jasmine-shift-returns-other-exerted
  source: "Jasmine - Royal Commodore"
  situation: {players: {me: {ink: 5, play: [{card: Jasmine - Disguised, exerted: true}, {card: Stitch - New Dog, exerted: true}, Flounder - Voice of Reason]}, opp: {play: [{card: Donald Duck - Strutting His Stuff, exerted: true}, Cerberus - Three-Headed Dog, {card: Dinglehopper, exerted: true}]}}, actions: [{play: Jasmine - Royal Commodore, shift_onto: [Jasmine - Disguised]}]}
  always: {me: {ink: 0, in_hand: [Stitch - New Dog], hand_size: 1, in_play: [{card: Jasmine - Royal Commodore, exerted: true, under_size: 1}, Flounder - Voice of Reason]}, opp: {in_hand: [Donald Duck - Strutting His Stuff], hand_size: 1, in_play: [Cerberus - Three-Headed Dog, Dinglehopper]}}

- id: d1-10-siblings-combo-shift-challenge-draws-two
  source: "Dash Parr & Violet Parr - Super Siblings"
  situation: {players: {me: {ink: 6, play: [Dash Parr - Dodgeball Dynamo, Violet Parr - At Wits' End, Stitch - New Dog]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{play: Dash Parr & Violet Parr - Super Siblings, shift_onto: [Dash Parr - Dodgeball Dynamo, Violet Parr - At Wits' End]}, {challenge: Dash Parr & Violet Parr - Super Siblings, target: Peter Pan - Never Landing}, {quest: Stitch - New Dog}]}
  always: {me: {ink: 0, hand_size: 2, play_size: 2, in_play: [{card: Dash Parr & Violet Parr - Super Siblings, under_size: 2, damage: 2, exerted: true}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d1-11-tool-discounts-next-item-only
  source: "Unconventional Tool"
  situation: {players: {me: {ink: 10, play: [Unconventional Tool]}, opp: {}}, actions: [{play: Break}, {play: Stitch - New Dog}, {play: Eye of the Fates}, {play: Fishbone Quill}]}
  always: {me: {ink: 2, in_discard: [Unconventional Tool], in_play: [Stitch - New Dog, Eye of the Fates, Fishbone Quill]}}

- id: d1-12-baloo-needs-a-drop-got-this-turn
  source: "Baloo - Delivery Pilot"
  situation: {players: {me: {ink: 2, play: [Baloo - Delivery Pilot]}, opp: {ink_drops: 1, play: [Baloo - Delivery Pilot]}}, actions: [{play: Khan Transport Delivery}, {quest: Baloo - Delivery Pilot}, end_turn, {quest: Baloo - Delivery Pilot}]}
  always: {illegal: 3, me: {lore: 2, ink_drops: 1}, opp: {lore: 0}}

- id: d1-13-raya-readies-at-location-no-quest
  source: "Raya - Guardian of the Dragon Gem"
  situation: {players: {me: {play: [Never Land - Mermaid Lagoon, {card: Stitch - New Dog, exerted: true, at: Never Land - Mermaid Lagoon}, {card: Flounder - Voice of Reason, exerted: true}]}, opp: {play: [De Vil Manor - Cruella's Estate, {card: Cerberus - Three-Headed Dog, exerted: true, at: De Vil Manor - Cruella's Estate}]}}, actions: [{play: Raya - Guardian of the Dragon Gem}, {quest: Stitch - New Dog}]}
  always: {illegal: 1, me: {lore: 0, in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}

- id: d1-14-vine-siphon-unless-paid
  source: "Source of the Vine"
  situation: {players: {me: {ink: 2, play: [Source of the Vine, Stitch - New Dog]}, opp: {ink: 1, play: [Flounder - Voice of Reason, Minnie Mouse - Always Classy]}}, actions: [{activate: Source of the Vine}, {quest: Stitch - New Dog}, end_turn, {quest: Flounder - Voice of Reason}, {quest: Minnie Mouse - Always Classy}]}
  always: {me: {ink: 0}, opp: {lore: 2}}
  possible: [{me: {lore: 4}, opp: {ink: 1}}, {me: {lore: 3}, opp: {ink: 0}}]
  never: [{me: {lore: 2}}, {me: {lore: 4}, opp: {ink: 0}}]

- id: d1-15-above-the-crowd-bottoms-weak-opposing
  source: "Above the Crowd"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Hans - Scheming Prince, Elsa - Queen Regent]}}, actions: [{play: Above the Crowd}]}
  always: {me: {in_play: [Stitch - New Dog]}, opp: {deck_bottom: Hans - Scheming Prince, deck_size: 41, in_play: [Elsa - Queen Regent], play_size: 1}}

- id: d1-16-sword-of-truth-villains-only
  source: "Sword of Truth"
  situation: {players: {me: {play: [Sword of Truth, Maleficent - Biding Her Time]}, opp: {play: [Hans - Scheming Prince, Cerberus - Three-Headed Dog]}}, actions: [{activate: Sword of Truth}]}
  always: {me: {in_discard: [Sword of Truth]}, opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_play: [Maleficent - Biding Her Time]}, opp: {in_discard: [Hans - Scheming Prince]}}, {me: {in_discard: [Maleficent - Biding Her Time]}, opp: {in_play: [Hans - Scheming Prince]}}]
  never: [{me: {in_play: [Maleficent - Biding Her Time]}, opp: {in_play: [Hans - Scheming Prince]}}]

- id: d1-17-staff-makes-hunny-then-evasive
  source: "Magical Hunny Staff"
  situation: {players: {me: {ink: 3, play: [Magical Hunny Staff, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Winnie the Pooh - Hunny Wizard]}}, actions: [{activate: Magical Hunny Staff, ability: GIFT OF THE HIVE, choose: [Stitch - New Dog]}, {activate: Magical Hunny Staff, ability: SPELL OF SWIFTNESS}, end_turn]}
  always: {me: {ink: 0, in_play: [{card: Magical Hunny Staff, exerted: true}, {card: Flounder - Voice of Reason, lacks: [Evasive]}]}, opp: {in_play: [{card: Winnie the Pooh - Hunny Wizard, lacks: [Evasive]}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, has: [Evasive]}]}}]

- id: d1-18-king-candy-draws-two-bottoms-one
  source: "King Candy - Sweet Abomination"
  situation: {players: {me: {hand: [King Candy - Sweet Abomination, Stitch - New Dog], deck: [Smash, Dragon Fire, 10]}, opp: {}}, actions: [{play: King Candy - Sweet Abomination}]}
  possible: [{me: {in_hand: [Smash, Dragon Fire], hand_size: 2, deck_bottom: Stitch - New Dog}}, {me: {in_hand: [Stitch - New Dog, Dragon Fire], hand_size: 2, deck_bottom: Smash}}, {me: {in_hand: [Stitch - New Dog], hand_size: 1, deck_top: Smash, deck_size: 12}}]
  never: [{me: {hand_size: 3}}, {me: {hand_size: 0}}]

- id: d1-19-dodge-protects-through-their-turn
  source: "Dodge!"
  situation: {players: {me: {play: [{card: Stitch - New Dog, exerted: true}, Flounder - Voice of Reason]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Dodge!, choose: [Stitch - New Dog]}, end_turn, {play: Smash}, {challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}]}
  always: {illegal: 3, me: {in_play: [{card: Stitch - New Dog, damage: 0, has: [Ward, Evasive]}]}}
  possible: [{illegal: 3, me: {in_discard: [Flounder - Voice of Reason]}}]

- id: d1-20-judson-inks-for-my-floodborn
  source: "Mrs. Judson - Housekeeper"
  situation: {players: {me: {ink: 8, deck: [Smash, Dragon Fire, 10], play: [Mrs. Judson - Housekeeper]}, opp: {}}, actions: [{play: Li Shang - Valiant Leader}, {play: Stitch - New Dog}, end_turn, {play: Li Shang - Valiant Leader}]}
  always: {me: {ink: 0, in_deck: [Dragon Fire]}}
  possible: [{me: {exerted_ink: 9, deck_top: Dragon Fire}}, {me: {exerted_ink: 8, deck_top: Smash}}]

- id: d1-21-basil-draws-only-when-shifted
  source: "Basil - Great Mouse Detective"
  situation: {players: {me: {ink: 11, hand: [Basil - Great Mouse Detective, Basil - Great Mouse Detective], play: [Basil - Perceptive Investigator]}, opp: {}}, actions: [{play: Basil - Great Mouse Detective, shift_onto: [Basil - Perceptive Investigator]}, {play: Basil - Great Mouse Detective}]}
  always: {me: {ink: 0, play_size: 2}}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 4}}, {me: {hand_size: 1}}]

- id: d1-22-grotto-three-own-items
  source: "Ariel's Grotto - A Secret Place"
  situation: {players: {me: {play: [Ariel's Grotto - A Secret Place, Dinglehopper, Eye of the Fates]}, opp: {play: [Ariel's Grotto - A Secret Place, Dinglehopper, Eye of the Fates]}}, actions: [{play: Fishbone Quill}, end_turn, end_turn]}
  always: {me: {lore: 2, in_play: [{card: Ariel's Grotto - A Secret Place, lore: 2}]}, opp: {lore: 0}}

- id: d1-23-aurora-weakens-anyone
  source: "Aurora - Briar Rose"
  situation: {players: {me: {}, opp: {play: [Minnie Mouse - Always Classy, Donald Duck - Strutting His Stuff]}}, actions: [{play: Aurora - Briar Rose}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{me: {in_play: [{card: Aurora - Briar Rose, strength: 2}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, strength: -1}]}}, {me: {in_play: [{card: Aurora - Briar Rose, strength: 0}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, strength: 1}]}}]
  never: [{me: {in_play: [{card: Aurora - Briar Rose, strength: 2}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, strength: 1}]}}]

- id: d1-24-alien-counts-toys-and-returns-another
  source: "Alien - True Believer"
  situation: {players: {me: {discard: [Alien - True Believer, Stitch - New Dog], play: [Alien - True Believer, Woody - Waiting for a Friend, Flounder - Voice of Reason]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, Woody - Waiting for a Friend]}}, actions: [{challenge: Alien - True Believer, target: Mr. Smee - Loyal First Mate}]}
  always: {me: {in_hand: [Alien - True Believer], hand_size: 1, in_discard: [Alien - True Believer, Stitch - New Dog], discard_size: 2}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}}

- id: d1-25-raging-storm-characters-only
  source: "Raging Storm"
  situation: {players: {me: {play: [Stitch - New Dog, Dinglehopper]}, opp: {play: [Donald Duck - Strutting His Stuff, Never Land - Mermaid Lagoon, {card: Cerberus - Three-Headed Dog, at: Never Land - Mermaid Lagoon}]}}, actions: [{play: Raging Storm}]}
  always: {me: {in_play: [Dinglehopper], play_size: 1, in_discard: [Stitch - New Dog, Raging Storm]}, opp: {in_play: [Never Land - Mermaid Lagoon], play_size: 1, in_discard: [Donald Duck - Strutting His Stuff, Cerberus - Three-Headed Dog]}}

- id: d1-26-silver-discount-and-non-song-ping
  source: "John Silver - Vengeful Pirate"
  situation: {players: {me: {ink: 12}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Fire the Cannons!}, {play: John Silver - Vengeful Pirate}, {play: Friends on the Other Side}, {play: Tangle}]}
  always: {me: {ink: 0, in_play: [{card: John Silver - Vengeful Pirate, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 3}]}}, {opp: {in_play: [{card: Goofy - Knight for a Day, damage: 2}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 4}]}}]

- id: d1-27-contract-opposing-songs-only
  source: "Signed Contract"
  situation: {players: {me: {play: [Signed Contract]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Friends on the Other Side}, end_turn, {play: Tangle}, {play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}]}
  always: {opp: {hand_size: 3}}
  possible: [{me: {hand_size: 3}}, {me: {hand_size: 2}}]
  never: [{me: {hand_size: 4}}]

- id: d1-28-baloo-banished-gains-two
  source: "Baloo - von Bruinwald XIII"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Maui - Demigod]}, opp: {play: [{card: Baloo - von Bruinwald XIII, exerted: true}, {card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Baloo - von Bruinwald XIII}, {challenge: Maui - Demigod, target: Stitch - New Dog}]}
  always: {me: {lore: 0}, opp: {lore: 2, play_size: 0}}

- id: d1-29-jumba-discount-and-full-heal
  source: "Jumba Jookiba - Prolific Inventor"
  situation: {players: {me: {ink: 8, hand: [Jumba Jookiba - Prolific Inventor], play: [{card: Jumba Jookiba - Prolific Inventor, id: old}, {card: Goofy - Knight for a Day, damage: 7}, Dinglehopper]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}, actions: [{quest: old}, {play: Jumba Jookiba - Prolific Inventor}]}
  always: {me: {ink: 2, lore: 2}}
  possible: [{me: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}, {me: {in_play: [{card: Goofy - Knight for a Day, damage: 7}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}, {me: {in_play: [{card: Goofy - Knight for a Day, damage: 7}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}]
  never: [{me: {in_play: [{card: Goofy - Knight for a Day, damage: 1}]}}]

- id: d1-30-stitch-needs-two-others
  source: "Stitch - Carefree Surfer"
  situation: {players: {me: {hand: [Stitch - Carefree Surfer, Stitch - Carefree Surfer], play: [Flounder - Voice of Reason, Dinglehopper]}, opp: {play: [Cerberus - Three-Headed Dog, Maui - Demigod]}}, actions: [{play: Stitch - Carefree Surfer}, {play: Stitch - Carefree Surfer}]}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 4}}, {me: {hand_size: 1}}]

- id: d1-31-violet-moves-one-past-resist
  source: "Violet Parr - Learning New Powers"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Violet Parr - Learning New Powers}]}
  always: {me: {in_play: [{card: Violet Parr - Learning New Powers, damage: 0}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]
  never: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}]

- id: d1-32-kuzco-returns-cost-two
  source: "Kuzco - Bored Royal"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Baloo - Laid-Back Bear, Sleepy's Flute, Nottingham - Prince John's Castle, Mr. Smee - Loyal First Mate, Fishbone Quill, Agrabah - Marketplace]}}, actions: [{play: Kuzco - Bored Royal}]}
  always: {me: {in_play: [Kuzco - Bored Royal]}, opp: {in_play: [Mr. Smee - Loyal First Mate, Fishbone Quill, Agrabah - Marketplace]}}
  possible: [{opp: {in_hand: [Baloo - Laid-Back Bear], play_size: 5}}, {opp: {in_hand: [Sleepy's Flute], play_size: 5}}, {opp: {in_hand: [Nottingham - Prince John's Castle], play_size: 5}}, {me: {in_hand: [Stitch - New Dog]}, opp: {play_size: 6}}, {me: {hand_size: 0}, opp: {play_size: 6}}]

- id: d1-33-peg-needs-three-others
  source: "Peg - Natural Performer"
  situation: {players: {me: {play: [{card: Peg - Natural Performer, id: a}, {card: Peg - Natural Performer, id: b}, Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{activate: a}, {play: Flounder - Voice of Reason}, {activate: b}]}
  always: {me: {hand_size: 1, in_play: [{card: Peg - Natural Performer, exerted: true}, {card: Peg - Natural Performer, exerted: true}]}}

- id: d1-34-koda-stops-lore-loss-on-their-turn
  source: "Koda - Talkative Cub"
  situation: {players: {me: {lore: 5, play: [Koda - Talkative Cub]}, opp: {lore: 5}}, actions: [{play: Tangle}, end_turn, {play: Thievery}]}
  always: {me: {lore: 5}, opp: {lore: 5}}

- id: d1-35-judy-heals-up-to-two
  source: "Judy Hopps - Helpful Officer"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}, opp: {play: [{card: Maui - Demigod, damage: 3}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: Judy Hopps - Helpful Officer}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}, opp: {in_play: [{card: Maui - Demigod, damage: 3}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}, opp: {in_play: [{card: Maui - Demigod, damage: 1}]}}]
  never: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}]

- id: d1-36-mob-song-up-to-three
  source: "The Mob Song"
  situation: {players: {me: {ink: 0, play: [Goofy - Knight for a Day, Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog, Beast - Thick-Skinned, Never Land - Mermaid Lagoon, Maui - Demigod, Donald Duck - Strutting His Stuff]}}, actions: [{play: The Mob Song, sung_by: [Goofy - Knight for a Day, Stitch - New Dog]}]}
  always: {me: {in_play: [{card: Goofy - Knight for a Day, exerted: true}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}, {card: Beast - Thick-Skinned, damage: 2}, {card: Never Land - Mermaid Lagoon, damage: 3}, {card: Maui - Demigod, damage: 0}]}}, {me: {in_play: [{card: Goofy - Knight for a Day, damage: 0}, Stitch - New Dog]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Beast - Thick-Skinned, damage: 0}, {card: Never Land - Mermaid Lagoon, damage: 0}, {card: Maui - Demigod, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}, {card: Beast - Thick-Skinned, damage: 2}, {card: Never Land - Mermaid Lagoon, damage: 3}, {card: Maui - Demigod, damage: 3}]}}, {opp: {in_play: [{card: Maui - Demigod, damage: 6}]}}]

- id: d1-37-cratchit-passes-cards-on
  source: "Mickey Mouse - Bob Cratchit"
  situation: {players: {me: {play: [{card: Mickey Mouse - Bob Cratchit, under: [1]}, Stitch - New Dog, Never Land - Mermaid Lagoon, Dinglehopper]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Mickey Mouse - Bob Cratchit}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Mickey Mouse - Bob Cratchit}]}
  always: {me: {lore: 1, deck_size: 39, in_discard: [Mickey Mouse - Bob Cratchit], in_play: [{card: Dinglehopper, under_size: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3, under_size: 0}]}}
  possible: [{me: {discard_size: 1, in_play: [{card: Stitch - New Dog, under_size: 2}, {card: Never Land - Mermaid Lagoon, under_size: 0}]}}, {me: {discard_size: 1, in_play: [{card: Stitch - New Dog, under_size: 0}, {card: Never Land - Mermaid Lagoon, under_size: 2}]}}, {me: {discard_size: 3, in_play: [{card: Stitch - New Dog, under_size: 0}, {card: Never Land - Mermaid Lagoon, under_size: 0}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, under_size: 1}]}}]

- id: d1-38-ariel-finds-song-in-four
  source: "Ariel - Spectacular Singer"
  situation: {players: {me: {deck: [Smash, Friends on the Other Side, Stitch - New Dog, Grab Your Sword, Be Prepared, 10]}, opp: {}}, actions: [{play: Ariel - Spectacular Singer}]}
  always: {me: {deck_top: Be Prepared, not_in_hand: [Smash, Stitch - New Dog, Be Prepared]}}
  possible: [{me: {in_hand: [Friends on the Other Side], hand_size: 1, deck_bottom: Stitch - New Dog}}, {me: {in_hand: [Grab Your Sword], hand_size: 1}}, {me: {hand_size: 0, deck_size: 15}}]
  never: [{me: {hand_size: 2}}]

- id: d1-39-half-crown-own-sorcerers
  source: "Seeking the Half Crown"
  situation: {players: {me: {ink: 5, play: [Elsa - Queen Regent, Maleficent - Biding Her Time, Stitch - New Dog]}, opp: {play: [Winnie the Pooh - Hunny Wizard]}}, actions: [{play: Seeking the Half Crown}]}
  always: {me: {ink: 2, hand_size: 2}}

- id: d1-40-dinner-bell-draws-then-banishes
  source: "Dinner Bell"
  situation: {players: {me: {ink: 2, play: [Dinner Bell, {card: Cerberus - Three-Headed Dog, damage: 3}, Stitch - New Dog]}, opp: {play: [{card: Maui - Demigod, damage: 4}]}}, actions: [{activate: Dinner Bell}]}
  always: {me: {ink: 0, play_size: 2, in_play: [{card: Dinner Bell, exerted: true}]}, opp: {in_play: [{card: Maui - Demigod, damage: 4}]}}
  possible: [{me: {hand_size: 3, in_discard: [Cerberus - Three-Headed Dog]}}, {me: {hand_size: 0, in_discard: [Stitch - New Dog]}}]

- id: d1-41-hiro-resist-for-other-inventors
  source: "Hiro Hamada - Team Leader"
  situation: {players: {me: {ink: 2, deck: [Smash, Dragon Fire, 10], play: [Hiro Hamada - Team Leader, Donald Duck - Strutting His Stuff, Mr. Smee - Loyal First Mate]}, opp: {play: [Go Go Tomago - Working Late]}}, actions: [{activate: Hiro Hamada - Team Leader}, end_turn, {play: Grab Your Sword}]}
  always: {me: {ink: 0, in_play: [{card: Hiro Hamada - Team Leader, damage: 2, exerted: false, lacks: [Resist]}, {card: Donald Duck - Strutting His Stuff, damage: 1, has: [Resist +1]}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_play: [{card: Go Go Tomago - Working Late, lacks: [Resist]}]}}
  possible: [{me: {deck_top: Smash}}, {me: {deck_top: Dragon Fire, deck_bottom: Smash}}]

- id: d1-42-milo-two-cards-into-my-discard
  source: "Milo Thatch - Courageous Explorer"
  situation: {players: {me: {discard: [Dragon Fire, Be Prepared], play: [{card: Milo Thatch - Courageous Explorer, id: a}, {card: Milo Thatch - Courageous Explorer, id: b}]}, opp: {play: [Stitch - New Dog, Milo Thatch - Courageous Explorer]}}, actions: [{play: Fire the Cannons!, choose: [Stitch - New Dog]}, {quest: a}, {play: Tangle}, {quest: b}]}
  always: {me: {lore: 3, in_play: [{card: Milo Thatch - Courageous Explorer, lore: 2}, {card: Milo Thatch - Courageous Explorer, lore: 2}]}, opp: {in_play: [{card: Milo Thatch - Courageous Explorer, lore: 1}]}}

- id: d1-43-elsa-exerts-then-rushes
  source: "Elsa - The Fifth Spirit"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Peter Pan - Never Landing, Donald Duck - Strutting His Stuff]}}, actions: [{play: Elsa - The Fifth Spirit}, {challenge: Elsa - The Fifth Spirit, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Elsa - The Fifth Spirit, damage: 3, exerted: true}, {card: Stitch - New Dog, exerted: false}]}, opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Donald Duck - Strutting His Stuff, exerted: false}]}}

- id: d1-44-nick-returns-pawpsicle
  source: "Nick Wilde - Wily Fox"
  situation: {players: {me: {discard: [Pawpsicle, Dinglehopper]}, opp: {discard: [Pawpsicle]}}, actions: [{play: Nick Wilde - Wily Fox}]}
  always: {me: {in_discard: [Dinglehopper]}, opp: {in_discard: [Pawpsicle]}}
  possible: [{me: {in_hand: [Pawpsicle]}}, {me: {hand_size: 0}}]

- id: d1-45-lot-to-do-inks-item-or-location
  source: "We've Got a Lot to Do!"
  situation: {players: {me: {ink: 3, play: [Eye of the Fates]}, opp: {ink: 2, play: [Dinglehopper, Never Land - Mermaid Lagoon, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}]}}, actions: [{play: We've Got a Lot to Do!}]}
  always: {me: {ink: 0}, opp: {ink: 2, discard_size: 0, in_play: [Stitch - New Dog]}}
  possible: [{opp: {exerted_ink: 1, not_in_play: [Never Land - Mermaid Lagoon], in_play: [{card: Stitch - New Dog, at: null}, Dinglehopper]}}, {opp: {exerted_ink: 1, not_in_play: [Dinglehopper]}}, {me: {exerted_ink: 4, play_size: 0}, opp: {exerted_ink: 0, play_size: 3}}]

- id: d1-46-pooh-two-other-hunny
  source: "Winnie the Pooh - Hunny Archmage"
  situation: {players: {me: {play: [Winnie the Pooh - Hunny Archmage, Winnie the Pooh - Hunny Wizard]}, opp: {play: [Winnie the Pooh - Hunny Archmage, Winnie the Pooh - Hunny Wizard, Stitch - New Dog]}}, actions: [{play: Piglet - Hunny Mage Apprentice}, {quest: Winnie the Pooh - Hunny Archmage}]}
  always: {me: {lore: 3, in_play: [{card: Winnie the Pooh - Hunny Wizard, lore: 2}]}, opp: {in_play: [{card: Winnie the Pooh - Hunny Archmage, lore: 1}]}}

- id: d1-47-huey-next-character-only
  source: "Huey - Reliable Leader"
  situation: {players: {me: {ink: 12, play: [Huey - Reliable Leader]}, opp: {}}, actions: [{quest: Huey - Reliable Leader}, {play: Dinglehopper}, {play: Cerberus - Three-Headed Dog}, {play: Kronk - Right-Hand Man}]}
  always: {me: {ink: 1, lore: 1}}

- id: d1-48-mirabel-needs-five-characters
  source: "Mirabel Madrigal - Family Gatherer"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Minnie Mouse - Always Classy, Nala - Mischievous Cub, Cerberus - Three-Headed Dog]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason, Minnie Mouse - Always Classy, Nala - Mischievous Cub, Dinglehopper]}}, actions: [{play: Mirabel Madrigal - Family Gatherer}, end_turn, {play: Mirabel Madrigal - Family Gatherer}]}
  always: {illegal: 2, me: {in_play: [Mirabel Madrigal - Family Gatherer]}, opp: {not_in_play: [Mirabel Madrigal - Family Gatherer]}}

- id: d1-49-merlin-drop-with-own-arthur
  source: "Merlin - Bauble Expert"
  situation: {players: {me: {ink: 10, hand: [Merlin - Bauble Expert, Merlin - Bauble Expert]}, opp: {play: [Arthur - Trained Swordsman]}}, actions: [{play: Merlin - Bauble Expert}, {play: Arthur - Trained Swordsman}, {play: Merlin - Bauble Expert}]}
  always: {me: {ink: 0, ink_drops: 1}, opp: {ink_drops: 0}}

- id: d1-50-water-has-memory-their-deck
  source: "Water Has Memory"
  situation: {players: {me: {deck: [Be Prepared, 10]}, opp: {deck: [Smash, Stitch - New Dog, Dragon Fire, Cerberus - Three-Headed Dog, Maui - Demigod, 10]}}, actions: [{play: Water Has Memory, choose: [opp]}]}
  always: {me: {deck_top: Be Prepared, hand_size: 0}, opp: {deck_size: 15, hand_size: 0}}
  possible: [{opp: {deck_top: Cerberus - Three-Headed Dog, deck_bottom: Smash}}, {opp: {deck_top: Smash, deck_bottom: Stitch - New Dog}}]
  never: [{opp: {deck_top: Maui - Demigod}}, {opp: {deck_bottom: Maui - Demigod}}]

- id: d1-51-wildcat-may-banish-item
  source: "Wildcat - Unconventional Mechanic"
  situation: {players: {me: {play: [Dinglehopper]}, opp: {play: [Eye of the Fates, Never Land - Mermaid Lagoon, Stitch - New Dog]}}, actions: [{play: Wildcat - Unconventional Mechanic}]}
  always: {opp: {in_play: [Never Land - Mermaid Lagoon, Stitch - New Dog]}}
  possible: [{me: {in_play: [Dinglehopper]}, opp: {in_discard: [Eye of the Fates]}}, {me: {in_discard: [Dinglehopper]}, opp: {in_play: [Eye of the Fates]}}, {me: {in_play: [Dinglehopper]}, opp: {in_play: [Eye of the Fates]}}]

- id: d1-52-remember-me-one-of-each-name
  source: "Remember Me"
  situation: {players: {me: {ink: 10, hand: [Remember Me, Minnie Mouse - Always Classy], discard: [Stitch - New Dog, Baloo - Laid-Back Bear, Stitch - Alien Dancer], play: [Cerberus - Three-Headed Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Remember Me, sung_by: [Cerberus - Three-Headed Dog, Flounder - Voice of Reason]}, {play: Stitch - New Dog}, {play: Baloo - Laid-Back Bear}, {play: Minnie Mouse - Always Classy}, {play: Stitch - Alien Dancer}]}
  always: {illegal: 4, me: {ink: 6, in_play: [{card: Stitch - New Dog, exerted: true}, {card: Baloo - Laid-Back Bear, exerted: true}, {card: Minnie Mouse - Always Classy, exerted: false}], in_discard: [Stitch - Alien Dancer, Remember Me], discard_size: 2}}

- id: d1-53-be-king-each-opponent-picks
  source: "Be King Undisputed"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Donald Duck - Strutting His Stuff, Rajah - Ghostly Tiger, Dinglehopper]}, p3: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Be King Undisputed}]}
  always: {me: {in_play: [Stitch - New Dog]}, opp: {play_size: 2, in_play: [Dinglehopper]}, p3: {in_discard: [Cerberus - Three-Headed Dog]}}
  possible: [{opp: {in_discard: [Donald Duck - Strutting His Stuff]}}, {opp: {in_discard: [Rajah - Ghostly Tiger]}}]

- id: d1-54-tramp-draws-for-himself-too
  source: "Tramp - Dapper Rascal"
  situation: {players: {me: {play: [Tramp - Dapper Rascal, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Smash, choose: [Stitch - New Dog]}, end_turn, {play: Be Prepared}]}
  always: {me: {play_size: 0}}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 3}}]

- id: d1-55-let-it-go-inks-whole-stack
  source: "Let It Go"
  situation: {players: {me: {ink: 5}, opp: {ink: 2, play: [{card: Li Shang - Valiant Leader, under: [1]}, Donald Duck - Strutting His Stuff]}}, actions: [{play: Let It Go}]}
  always: {me: {inkwell_size: 5}, opp: {ink: 2, exerted_ink: 2, play_size: 1, in_play: [Donald Duck - Strutting His Stuff], discard_size: 0}}

- id: d1-56-tantrum-any-number-of-my-items
  source: "Royal Tantrum"
  situation: {players: {me: {play: [Dinglehopper, Eye of the Fates, Stitch - New Dog]}, opp: {play: [Fishbone Quill]}}, actions: [{play: Royal Tantrum}]}
  always: {me: {in_play: [Stitch - New Dog]}, opp: {in_play: [Fishbone Quill]}}
  possible: [{me: {hand_size: 2, play_size: 1}}, {me: {hand_size: 1, in_play: [Eye of the Fates], in_discard: [Dinglehopper]}}, {me: {hand_size: 0, play_size: 3}}]
  never: [{me: {hand_size: 2, play_size: 2}}]

- id: d1-57-top-hat-next-item
  source: "Scrooge's Top Hat"
  situation: {players: {me: {ink: 9, play: [Scrooge's Top Hat]}, opp: {}}, actions: [{activate: Scrooge's Top Hat}, {play: Baloo - Laid-Back Bear}, {play: Eye of the Fates}, {play: Fishbone Quill}]}
  always: {me: {ink: 1, in_play: [{card: Scrooge's Top Hat, exerted: true}]}}

- id: d1-58-inkcaster-resist-needs-card-under
  source: "Hana's Inkcaster"
  situation: {players: {me: {play: [Hana's Inkcaster, {card: Li Shang - Valiant Leader, damage: 2, under: [1]}, {card: Cerberus - Three-Headed Dog, damage: 3}]}, opp: {}}, actions: [{activate: Hana's Inkcaster}, end_turn]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, lacks: [Resist]}]}}
  possible: [{me: {in_play: [{card: Li Shang - Valiant Leader, damage: 0, has: [Resist +1]}, {card: Cerberus - Three-Headed Dog, damage: 3}]}}, {me: {in_play: [{card: Li Shang - Valiant Leader, damage: 2, has: [Resist +1]}, {card: Cerberus - Three-Headed Dog, damage: 3}]}}, {me: {in_play: [{card: Li Shang - Valiant Leader, damage: 2, lacks: [Resist]}, {card: Cerberus - Three-Headed Dog, damage: 1}]}}]
  never: [{me: {in_play: [{card: Li Shang - Valiant Leader, has: [Resist]}, {card: Cerberus - Three-Headed Dog, damage: 1}]}}, {me: {in_play: [{card: Li Shang - Valiant Leader, damage: 0, lacks: [Resist]}]}}]

- id: d1-59-prepare-to-board-pirate-instead
  source: "Prepare to Board!"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Stitch - New Dog]}, opp: {}}, actions: [{play: Prepare to Board!}]}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 5}, {card: Stitch - New Dog, strength: 2}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 2}, {card: Stitch - New Dog, strength: 4}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 4}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 7}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 5}]}}]

- id: d1-60-pull-the-lever-one-mode
  source: "Pull the Lever!"
  situation: {players: {me: {}, opp: {hand: [Smash, Stitch - New Dog]}}, actions: [{play: Pull the Lever!}]}
  possible: [{me: {hand_size: 2}, opp: {hand_size: 2}}, {me: {hand_size: 0}, opp: {in_discard: [Smash], hand_size: 1}}, {me: {hand_size: 0}, opp: {in_discard: [Stitch - New Dog], hand_size: 1}}]
  never: [{me: {hand_size: 2}, opp: {hand_size: 1}}, {me: {hand_size: 0}, opp: {hand_size: 2}}]

- id: d1-61-cut-to-the-chase-this-turn
  source: "Cut to the Chase"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, drying: true}, {card: Stitch - New Dog, drying: true}]}, opp: {play: [{card: Flounder - Voice of Reason, exerted: true}]}}, actions: [{play: Cut to the Chase, choose: [Cerberus - Three-Headed Dog]}, {challenge: Cerberus - Three-Headed Dog, target: Flounder - Voice of Reason}, end_turn]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2, exerted: true, lacks: [Rush]}, {card: Stitch - New Dog, lacks: [Rush]}]}, opp: {in_discard: [Flounder - Voice of Reason]}}

- id: d1-62-stitch-pumps-twice-while-drying
  source: "Stitch - Little Trickster"
  situation: {players: {me: {ink: 3, play: [{card: Stitch - Little Trickster, drying: true}, Flounder - Voice of Reason]}, opp: {}}, actions: [{activate: Stitch - Little Trickster}, {activate: Stitch - Little Trickster}]}
  always: {me: {ink: 1, in_play: [{card: Stitch - Little Trickster, strength: 3, exerted: false}, {card: Flounder - Voice of Reason, strength: 2}]}}

- id: d1-63-winterspell-shields-one-location
  source: "Winterspell"
  situation: {players: {me: {play: [Never Land - Mermaid Lagoon, McDuck Manor - Scrooge's Mansion]}, opp: {play: [Stitch - New Dog, Cerberus - Three-Headed Dog]}}, actions: [{play: Winterspell, choose: [Never Land - Mermaid Lagoon]}, end_turn, {challenge: Stitch - New Dog, target: McDuck Manor - Scrooge's Mansion}, {challenge: Cerberus - Three-Headed Dog, target: Never Land - Mermaid Lagoon}]}
  always: {illegal: 3, me: {hand_size: 1, in_play: [{card: Never Land - Mermaid Lagoon, damage: 0}, {card: McDuck Manor - Scrooge's Mansion, damage: 2}]}}

- id: d1-64-donald-ruby-bonus-feeds-lore
  source: "Donald Duck - Ruby Champion"
  situation: {players: {me: {play: [Donald Duck - Ruby Champion, Captain - Colonel's Lieutenant, Scar - Fiery Usurper, Maui - Demigod]}, opp: {play: [Nessus - River Guardian]}}, actions: [{quest: Captain - Colonel's Lieutenant}]}
  always: {me: {lore: 2, in_play: [{card: Donald Duck - Ruby Champion, strength: 4, lore: 1}, {card: Captain - Colonel's Lieutenant, strength: 7, lore: 2}, {card: Scar - Fiery Usurper, strength: 6, lore: 1}, {card: Maui - Demigod, strength: 8, lore: 3}]}, opp: {in_play: [{card: Nessus - River Guardian, strength: 7, lore: 2}]}}

- id: d1-65-tala-may-become-ink
  source: "Gramma Tala - Storyteller"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {ink: 2, play: [Gramma Tala - Storyteller, Flounder - Voice of Reason]}}, actions: [{play: Grab Your Sword}]}
  always: {opp: {ink: 2, play_size: 0, in_discard: [Flounder - Voice of Reason]}}
  possible: [{opp: {exerted_ink: 1, not_in_discard: [Gramma Tala - Storyteller]}}, {opp: {exerted_ink: 0, in_discard: [Gramma Tala - Storyteller]}}]

- id: d1-66-headquarters-loots-once
  source: "Zootopia - Police Headquarters"
  situation: {players: {me: {hand: [Smash], deck: [Dragon Fire, Be Prepared, 10], play: [Zootopia - Police Headquarters, Never Land - Mermaid Lagoon, Stitch - New Dog, Flounder - Voice of Reason, Minnie Mouse - Always Classy]}, opp: {}}, actions: [{move: Minnie Mouse - Always Classy, to: Never Land - Mermaid Lagoon}, {move: Stitch - New Dog, to: Zootopia - Police Headquarters}, {move: Flounder - Voice of Reason, to: Zootopia - Police Headquarters}]}
  always: {me: {hand_size: 1, in_deck: [Be Prepared]}}
  possible: [{me: {in_hand: [Dragon Fire], in_discard: [Smash]}}, {me: {in_hand: [Smash], in_discard: [Dragon Fire]}}, {me: {discard_size: 0, deck_size: 12}}]

- id: d1-67-reflection-orders-top-three
  source: "Reflection"
  situation: {players: {me: {deck: [Smash, Stitch - New Dog, Dragon Fire, Maui - Demigod]}, opp: {}}, actions: [{play: Reflection}]}
  always: {me: {deck_size: 4, deck_bottom: Maui - Demigod, hand_size: 0}}
  possible: [{me: {deck_top: Smash}}, {me: {deck_top: Stitch - New Dog}}, {me: {deck_top: Dragon Fire}}]

- id: d1-68-naveen-free-song-cost-six
  source: "Prince Naveen - Ukulele Player"
  situation: {players: {me: {ink: 4, hand: [Prince Naveen - Ukulele Player, Grab Your Sword, Be Prepared, Smash]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Prince Naveen - Ukulele Player}]}
  always: {me: {ink: 0, in_hand: [Be Prepared, Smash], in_play: [{card: Prince Naveen - Ukulele Player, exerted: false, damage: 0}]}}
  possible: [{me: {in_discard: [Grab Your Sword]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_hand: [Grab Your Sword]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}]

- id: d1-69-ursula-takes-a-song
  source: "Ursula - Deceiver"
  situation: {players: {me: {hand: [Ursula - Deceiver, Be Prepared]}, opp: {hand: [Friends on the Other Side, Grab Your Sword, Smash, Stitch - New Dog]}}, actions: [{play: Ursula - Deceiver}]}
  always: {me: {in_hand: [Be Prepared]}, opp: {hand_size: 3, in_hand: [Smash, Stitch - New Dog]}}
  possible: [{opp: {in_discard: [Friends on the Other Side]}}, {opp: {in_discard: [Grab Your Sword]}}]

- id: d1-70-banzai-exerts-damaged
  source: "Banzai - Taunting Hyena"
  situation: {players: {me: {play: [{card: Stitch - New Dog, damage: 1}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Maui - Demigod, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: Banzai - Taunting Hyena}]}
  always: {opp: {in_play: [{card: Maui - Demigod, exerted: false}, {card: Donald Duck - Strutting His Stuff, exerted: false}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, {me: {in_play: [{card: Stitch - New Dog, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}, {me: {in_play: [{card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}]

- id: d1-71-thievery-one-opponent-gain-regardless
  source: "Thievery"
  situation: {players: {me: {lore: 2}, opp: {lore: 0}, p3: {lore: 4}}, actions: [{play: Thievery}]}
  always: {me: {lore: 3}, opp: {lore: 0}}
  possible: [{p3: {lore: 3}}, {p3: {lore: 4}}]

- id: d1-72-belles-house-one-less-with-anyone-here
  source: "Belle's House - Maurice's Workshop"
  situation: {players: {me: {ink: 15, play: [Belle's House - Maurice's Workshop, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Dinglehopper}, {move: Stitch - New Dog, to: Belle's House - Maurice's Workshop}, {move: Flounder - Voice of Reason, to: Belle's House - Maurice's Workshop}, {play: Eye of the Fates}, {play: Fishbone Quill}, {play: Baloo - Laid-Back Bear}]}
  always: {me: {ink: 3}}

- id: d1-73-monterey-character-to-hand
  source: "Monterey Jack - Watchful Ranger"
  situation: {players: {me: {hand: [Monterey Jack - Watchful Ranger, Monterey Jack - Watchful Ranger], deck: [Smash, Stitch - New Dog, Dragon Fire, 10]}, opp: {}}, actions: [{play: Monterey Jack - Watchful Ranger}, {play: Monterey Jack - Watchful Ranger}]}
  always: {me: {not_in_hand: [Smash, Dragon Fire]}}
  possible: [{me: {in_hand: [Stitch - New Dog], deck_top: Dragon Fire, deck_bottom: Smash}}, {me: {hand_size: 0, deck_top: Stitch - New Dog, deck_bottom: Smash}}, {me: {hand_size: 0, deck_top: Smash}}]

- id: d1-74-remember-who-you-are-matches-hand
  source: "Remember Who You Are"
  situation: {players: {me: {hand: [Remember Who You Are, 1]}, opp: {hand: [5]}, p3: {hand: []}}, actions: [{play: Remember Who You Are}]}
  always: {opp: {hand_size: 5}, p3: {hand_size: 0}}
  possible: [{me: {hand_size: 5, deck_size: 36}}, {me: {hand_size: 1, deck_size: 40}}]
  never: [{me: {hand_size: 4}}]

- id: d1-75-hades-other-own-villains
  source: "Hades - King of Olympus"
  situation: {players: {me: {ink: 6, play: [Hades - Meticulous Plotter, Hans - Scheming Prince, Maleficent - Biding Her Time, Stitch - New Dog]}, opp: {play: [Scar - Fiery Usurper]}}, actions: [{play: Hades - King of Olympus, shift_onto: [Hades - Meticulous Plotter]}, {quest: Hades - King of Olympus}]}
  always: {me: {ink: 0, lore: 3, in_play: [{card: Hades - King of Olympus, lore: 3}, {card: Hans - Scheming Prince, lore: 3}]}}

- id: d1-76-gyro-weakens-opposing
  source: "Gyro Gearloose - Eccentric Inventor"
  situation: {players: {me: {play: [Khan - War Horse]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, Donald Duck - Strutting His Stuff]}}, actions: [{play: Gyro Gearloose - Eccentric Inventor}, {challenge: Khan - War Horse, target: Cerberus - Three-Headed Dog}, end_turn]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5, damage: 2}, {card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d1-77-wendy-needs-another-own-pirate
  source: "Wendy Darling - Courageous Captain"
  situation: {players: {me: {play: [Wendy Darling - Courageous Captain]}, opp: {play: [Wendy Darling - Courageous Captain, Stitch - New Dog]}}, actions: [{play: Mr. Smee - Loyal First Mate}, {quest: Wendy Darling - Courageous Captain}]}
  always: {me: {lore: 2, in_play: [{card: Wendy Darling - Courageous Captain, strength: 2, lore: 2}, {card: Mr. Smee - Loyal First Mate, strength: 2, lore: 1}]}, opp: {in_play: [{card: Wendy Darling - Courageous Captain, strength: 1, lore: 1}]}}

- id: d1-78-delivery-drop-pays-for-a-card
  source: "Khan Transport Delivery"
  situation: {players: {me: {ink: 2, deck: [Stitch - New Dog, 10]}, opp: {}}, actions: [{play: Khan Transport Delivery}, {play: Stitch - New Dog}]}
  always: {me: {ink: 0, exerted_ink: 2, ink_drops: 0, hand_size: 0, deck_size: 10, in_play: [Stitch - New Dog]}, opp: {ink_drops: 0}}

- id: d1-79-ambush-exerts-ready-character
  source: "Ambush!"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, {card: Maui - Demigod, exerted: true}]}, opp: {play: [Goofy - Knight for a Day, Donald Duck - Strutting His Stuff]}}, actions: [{play: Ambush!}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true, damage: 0}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 5, exerted: false}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 8}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 5}]}}]

- id: d1-80-amplifier-second-draw-on-their-turn
  source: "Ink Amplifier"
  situation: {players: {me: {ink: 3, play: [Ink Amplifier]}, opp: {}}, actions: [{play: Friends on the Other Side}, end_turn, {play: Nothing to Hide}]}
  always: {me: {ink: 0, hand_size: 2}, opp: {hand_size: 2}}
  possible: [{me: {exerted_ink: 4, deck_size: 37}}, {me: {exerted_ink: 3, deck_size: 38}}]
  never: [{me: {exerted_ink: 5}}]

- id: d1-81-kronk-free-cost-five
  source: "Kronk - Head of Security"
  situation: {players: {me: {ink: 0, hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Dinglehopper], play: [Kronk - Head of Security]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Kronk - Head of Security, target: Stitch - New Dog}]}
  always: {me: {in_hand: [Kronk - Right-Hand Man, Dinglehopper]}, opp: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, drying: true, exerted: false}]}}, {me: {in_hand: [Cerberus - Three-Headed Dog]}}]

- id: d1-82-roz-changes-no-draw
  source: "Roz - Always Watching"
  situation: {players: {me: {deck: [Stitch - New Dog, 10]}, opp: {deck: [Smash, Dragon Fire, 10]}}, actions: [{play: Roz - Always Watching}, end_turn]}
  always: {me: {in_play: [Roz - Always Watching], deck_top: Stitch - New Dog}, opp: {in_hand: [Smash], hand_size: 1, deck_top: Dragon Fire}}

- id: d1-83-yelana-challenger-this-turn
  source: "Yelana - Northuldra Leader"
  situation: {players: {me: {play: [Khan - War Horse, Stitch - New Dog]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Yelana - Northuldra Leader, choose: [Khan - War Horse]}, {challenge: Khan - War Horse, target: Cerberus - Three-Headed Dog}, end_turn]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 5, strength: 2, lacks: [Challenger]}, {card: Stitch - New Dog, lacks: [Challenger]}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}]}}

- id: d1-84-part-of-your-world-own-character
  source: "Part of Your World"
  situation: {players: {me: {ink: 0, discard: [Stitch - New Dog, Maui - Demigod, Dinglehopper, Smash], play: [Mr. Smee - Loyal First Mate]}, opp: {discard: [Cerberus - Three-Headed Dog]}}, actions: [{play: Part of Your World, sung_by: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {hand_size: 1, in_discard: [Dinglehopper, Smash, Part of Your World]}, opp: {in_discard: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_hand: [Stitch - New Dog]}}, {me: {in_hand: [Maui - Demigod]}}]

- id: d1-85-pan-unhurt-only-challenging-pirates
  source: "Peter Pan - Pirate's Bane"
  situation: {players: {me: {play: [{card: Peter Pan - Pirate's Bane, id: a}, {card: Peter Pan - Pirate's Bane, id: b}]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, {card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: a, target: Mr. Smee - Loyal First Mate}, {challenge: b, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Peter Pan - Pirate's Bane, damage: 0}, {card: Peter Pan - Pirate's Bane, damage: 2}]}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 4}, {card: Khan - War Horse, damage: 4}]}}

- id: d1-86-feather-evasive-ends-when-it-leaves
  source: "The Magic Feather"
  situation: {players: {me: {ink: 7, play: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: The Magic Feather, choose: [Stitch - New Dog]}, {activate: The Magic Feather}, {play: The Magic Feather, choose: [Flounder - Voice of Reason]}, end_turn, end_turn]}
  always: {me: {play_size: 3, not_in_hand: [The Magic Feather], in_play: [{card: Stitch - New Dog, lacks: [Evasive]}, {card: Flounder - Voice of Reason, has: [Evasive]}, The Magic Feather]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, lacks: [Evasive]}]}}

- id: d1-87-maleficent-draw-moves-damage
  source: "Maleficent - Mistress of All Evil"
  situation: {players: {me: {play: [Maleficent - Mistress of All Evil, {card: Cerberus - Three-Headed Dog, damage: 3}]}, opp: {play: [Beast - Thick-Skinned]}}, actions: [{quest: Maleficent - Mistress of All Evil}, end_turn]}
  always: {me: {lore: 2}}
  possible: [{me: {hand_size: 1, in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {hand_size: 1, in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}, {me: {hand_size: 0, in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}]
  never: [{me: {hand_size: 0, in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}]

- id: d1-88-aladdin-swing-even-when-trading
  source: "Aladdin - Heroic Outlaw"
  situation: {players: {me: {lore: 1, play: [Aladdin - Heroic Outlaw, Cerberus - Three-Headed Dog]}, opp: {lore: 5, play: [{card: Scar - Fiery Usurper, exerted: true}, {card: Stitch - New Dog, exerted: true}]}, p3: {lore: 1}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}, {challenge: Aladdin - Heroic Outlaw, target: Scar - Fiery Usurper}]}
  always: {me: {lore: 3, in_discard: [Aladdin - Heroic Outlaw]}, opp: {lore: 3, play_size: 0}, p3: {lore: 0}}

- id: d1-89-rapunzel-flynn-play-discarded-character
  source: "Rapunzel & Flynn Rider - Unlikely Pair"
  situation: {players: {me: {ink: 5, hand: [Smash], deck: [Cerberus - Three-Headed Dog, 10], discard: [Stitch - New Dog], play: [Rapunzel & Flynn Rider - Unlikely Pair]}, opp: {}}, actions: [{quest: Rapunzel & Flynn Rider - Unlikely Pair}]}
  always: {me: {lore: 2, in_discard: [Stitch - New Dog], hand_size: 1}}
  possible: [{me: {ink: 0, in_play: [Cerberus - Three-Headed Dog], in_hand: [Smash]}}, {me: {ink: 5, in_discard: [Cerberus - Three-Headed Dog]}}, {me: {ink: 5, in_discard: [Smash], in_hand: [Cerberus - Three-Headed Dog]}}, {me: {ink: 5, deck_top: Cerberus - Three-Headed Dog}}]
  never: [{me: {ink: 5, in_play: [Cerberus - Three-Headed Dog]}}, {me: {ink: 2}}]

- id: d1-90-ralph-lore-for-each-own-loss
  source: "Wreck-It Ralph - Hero's Duty"
  situation: {players: {me: {play: [Wreck-It Ralph - Hero's Duty, Stitch - New Dog, Minnie Mouse - Always Classy]}, opp: {play: [{card: Flounder - Voice of Reason, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Flounder - Voice of Reason}, {play: Smash, choose: [Minnie Mouse - Always Classy]}, {quest: Wreck-It Ralph - Hero's Duty}, end_turn]}
  always: {me: {lore: 3, in_play: [{card: Wreck-It Ralph - Hero's Duty, lore: 1}]}}

- id: d1-91-fergus-free-location-and-revenge
  source: "Fergus - Outpost Builder"
  situation: {players: {me: {ink: 0, hand: [Agrabah - Marketplace], discard: [McDuck Manor - Scrooge's Mansion, Dinglehopper], play: [Never Land - Mermaid Lagoon, {card: Fergus - Outpost Builder, at: Never Land - Mermaid Lagoon}]}, opp: {play: [De Vil Manor - Cruella's Estate, Goofy - Knight for a Day]}}, actions: [{challenge: Fergus - Outpost Builder, target: De Vil Manor - Cruella's Estate}]}
  always: {me: {in_discard: [Dinglehopper]}, opp: {in_discard: [De Vil Manor - Cruella's Estate]}}
  possible: [{me: {in_play: [McDuck Manor - Scrooge's Mansion], in_hand: [Agrabah - Marketplace]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 4}]}}, {me: {in_play: [Agrabah - Marketplace], in_discard: [McDuck Manor - Scrooge's Mansion]}}, {me: {play_size: 2, in_play: [{card: Fergus - Outpost Builder, damage: 0}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]
  never: [{me: {in_play: [Agrabah - Marketplace, McDuck Manor - Scrooge's Mansion]}}]

- id: d1-92-yzma-pings-on-my-turn-only
  source: "Yzma - Unjustly Treated"
  situation: {players: {me: {play: [Yzma - Unjustly Treated, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Nala - Mischievous Cub, exerted: true}, Goofy - Knight for a Day, Stitch - New Dog]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Nala - Mischievous Cub}, end_turn, {challenge: Stitch - New Dog, target: Cerberus - Three-Headed Dog}]}
  always: {opp: {in_discard: [Nala - Mischievous Cub, Stitch - New Dog]}}
  possible: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 1}]}}, {me: {in_play: [{card: Yzma - Unjustly Treated, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Goofy - Knight for a Day, damage: 2}]}}]

- id: d1-93-jafar-draws-for-own-banish
  source: "Jafar - Dreadnought"
  situation: {players: {me: {ink: 2, play: [Jafar - Wicked Sorcerer, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Minnie Mouse - Always Classy, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, Stitch - New Dog]}}, actions: [{play: Jafar - Dreadnought, shift_onto: [Jafar - Wicked Sorcerer]}, {challenge: Jafar - Dreadnought, target: Minnie Mouse - Always Classy}, {challenge: Cerberus - Three-Headed Dog, target: Flounder - Voice of Reason}, end_turn, {challenge: Stitch - New Dog, target: Jafar - Dreadnought}]}
  always: {me: {in_play: [{card: Jafar - Dreadnought, damage: 3}]}, opp: {play_size: 0}}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d1-94-sisu-must-bottom-the-rest
  source: "Sisu - Divine Water Dragon"
  situation: {players: {me: {deck: [Smash, Stitch - New Dog, Dragon Fire, 10], play: [Sisu - Divine Water Dragon]}, opp: {}}, actions: [{quest: Sisu - Divine Water Dragon}]}
  always: {me: {lore: 2, deck_top: Dragon Fire}}
  possible: [{me: {in_hand: [Smash], deck_bottom: Stitch - New Dog}}, {me: {in_hand: [Stitch - New Dog], deck_bottom: Smash}}, {me: {hand_size: 0, deck_bottom: Smash}}, {me: {hand_size: 0, deck_bottom: Stitch - New Dog}}]
  never: [{me: {hand_size: 2}}]

- id: d1-95-brunos-return-and-optional-heal
  source: "Bruno's Return"
  situation: {players: {me: {discard: [Stitch - New Dog, Smash], play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}, opp: {}}, actions: [{play: Bruno's Return}]}
  always: {me: {in_hand: [Stitch - New Dog], hand_size: 1}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}]
  never: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}]

- id: d1-96-tramp-exert-or-rush
  source: "Tramp - Quick on His Feet"
  situation: {players: {me: {}, opp: {play: [Minnie Mouse - Always Classy, Stitch - New Dog]}}, actions: [{play: Tramp - Quick on His Feet}]}
  always: {opp: {in_play: [{card: Stitch - New Dog, exerted: false}]}}
  possible: [{me: {in_play: [{card: Tramp - Quick on His Feet, lacks: [Rush]}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, exerted: true}]}}, {me: {in_play: [{card: Tramp - Quick on His Feet, has: [Rush]}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, exerted: false}]}}]
  never: [{me: {in_play: [{card: Tramp - Quick on His Feet, has: [Rush]}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, exerted: true}]}}]

- id: d1-97-potato-enters-exerted
  source: "Potato"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Potato}, {play: Dinglehopper}]}
  always: {me: {in_play: [{card: Potato, exerted: true}, {card: Dinglehopper, exerted: false}]}}

- id: d1-98-ink-explosion-damage-and-drop
  source: "Ink Explosion"
  situation: {players: {me: {ink: 4}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Ink Explosion}]}
  always: {me: {ink: 0, ink_drops: 1}, opp: {ink_drops: 0, in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: d1-99-tweed-plays-only-tod
  source: "Widow Tweed - Kindly Soul"
  situation: {players: {me: {ink: 6, discard: [Tod - Nimble Fox, Tod & Copper - Best of Friends, Stitch - New Dog, Smash]}, opp: {}}, actions: [{play: Widow Tweed - Kindly Soul}]}
  always: {me: {ink: 0, discard_size: 3, in_discard: [Smash], not_in_play: [Stitch - New Dog]}}
  possible: [{me: {in_play: [Tod - Nimble Fox], hand_size: 0}}, {me: {in_play: [Tod & Copper - Best of Friends]}}, {me: {in_hand: [Tod - Nimble Fox]}}, {me: {in_hand: [Stitch - New Dog]}}]

- id: d1-100-scrooge-evasive-and-free-item
  source: "Scrooge McDuck - Richest Duck in the World"
  situation: {players: {me: {ink: 0, hand: [Lucky Dime, Stitch - New Dog], play: [Scrooge McDuck - Richest Duck in the World]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{challenge: Scrooge McDuck - Richest Duck in the World, target: Peter Pan - Never Landing}, end_turn]}
  always: {me: {in_hand: [Stitch - New Dog], in_play: [{card: Scrooge McDuck - Richest Duck in the World, damage: 3, lacks: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}
  possible: [{me: {in_play: [Lucky Dime]}}, {me: {in_hand: [Lucky Dime]}}]

- id: d1-101-rainforest-opposing-damaged-reckless
  source: "Tropical Rainforest - Jaguar Lair"
  situation: {players: {me: {play: [Tropical Rainforest - Jaguar Lair, {card: Stitch - New Dog, damage: 1}]}, opp: {play: [Cerberus - Three-Headed Dog, Flounder - Voice of Reason]}}, actions: [{play: Fire the Cannons!, choose: [Cerberus - Three-Headed Dog]}, end_turn, {quest: Flounder - Voice of Reason}, {quest: Cerberus - Three-Headed Dog}]}
  always: {illegal: 3, me: {in_play: [{card: Stitch - New Dog, lacks: [Reckless]}]}, opp: {lore: 1, in_play: [{card: Cerberus - Three-Headed Dog, has: [Reckless]}, {card: Flounder - Voice of Reason, lacks: [Reckless]}]}}

- id: d1-102-pinocchio-returns-cost-three
  source: "Pinocchio - On the Run"
  situation: {players: {me: {}, opp: {play: [Mr. Smee - Loyal First Mate, Fishbone Quill, Khan - War Horse, Eye of the Fates, Never Land - Mermaid Lagoon]}}, actions: [{play: Pinocchio - On the Run}]}
  always: {me: {in_play: [Pinocchio - On the Run]}, opp: {in_play: [Khan - War Horse, Eye of the Fates, Never Land - Mermaid Lagoon]}}
  possible: [{opp: {in_hand: [Mr. Smee - Loyal First Mate], hand_size: 1}}, {opp: {in_hand: [Fishbone Quill], hand_size: 1}}, {opp: {hand_size: 0}}]

- id: d1-103-penny-heals-and-gives-resist
  source: "Penny - Bolt's Person"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, damage: 3}, Khan - War Horse]}, opp: {}}, actions: [{play: Penny - Bolt's Person}, end_turn]}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1, has: [Resist +1]}, {card: Khan - War Horse, lacks: [Resist]}, {card: Penny - Bolt's Person, lacks: [Resist]}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3, lacks: [Resist]}, {card: Khan - War Horse, has: [Resist +1]}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3, lacks: [Resist]}, {card: Khan - War Horse, lacks: [Resist]}, {card: Penny - Bolt's Person, lacks: [Resist]}]}}]
  never: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1, lacks: [Resist]}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}]

- id: d1-104-abby-singer-or-song
  source: "Abby Park - Intense Fan"
  situation: {players: {me: {hand: [Abby Park - Intense Fan, Abby Park - Intense Fan, Abby Park - Intense Fan], deck: [Stitch - New Dog, Sebastian - Court Composer, Friends on the Other Side, Smash, 10]}, opp: {}}, actions: [{play: Abby Park - Intense Fan}, {play: Abby Park - Intense Fan}, {play: Abby Park - Intense Fan}]}
  always: {me: {not_in_hand: [Stitch - New Dog, Smash]}}
  possible: [{me: {in_hand: [Sebastian - Court Composer, Friends on the Other Side], deck_top: Smash, deck_bottom: Stitch - New Dog}}, {me: {hand_size: 0}}]
  never: [{me: {deck_top: Stitch - New Dog}}]

- id: d1-105-nick-adventurous-must-quest
  source: "Nick Wilde - Inquisitive Harbormaster"
  situation: {players: {me: {play: [Nick Wilde - Inquisitive Harbormaster]}, opp: {play: [Cerberus - Three-Headed Dog, Stitch - New Dog]}}, actions: [{quest: Nick Wilde - Inquisitive Harbormaster, choose: [Cerberus - Three-Headed Dog]}, end_turn, {challenge: Stitch - New Dog, target: Nick Wilde - Inquisitive Harbormaster}, end_turn]}
  always: {illegal: 3, me: {lore: 3, in_play: [{card: Nick Wilde - Inquisitive Harbormaster, damage: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false, has: [Adventurous]}]}}

- id: d1-106-lamp-does-both
  source: "The Lamp"
  situation: {players: {me: {play: [The Lamp, Jafar - Wicked Sorcerer, Genie - Cramped in the Lamp]}, opp: {play: [Khan - War Horse, Cerberus - Three-Headed Dog]}}, actions: [{activate: The Lamp}]}
  always: {me: {in_discard: [The Lamp], deck_size: 38}, opp: {in_play: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {hand_size: 2}, opp: {in_hand: [Khan - War Horse]}}, {me: {hand_size: 3, in_hand: [Genie - Cramped in the Lamp]}}]
  never: [{me: {play_size: 2}, opp: {play_size: 2}}]

- id: d1-107-bagheera-blast-on-opponents-turn
  source: "Bagheera - Guardian Jaguar"
  situation: {players: {me: {play: [Bagheera - Guardian Jaguar, Khan - War Horse, Donald Duck - Strutting His Stuff]}, opp: {play: [{card: Bagheera - Guardian Jaguar, exerted: true}, Mr. Smee - Loyal First Mate]}}, actions: [{challenge: Bagheera - Guardian Jaguar, target: Bagheera - Guardian Jaguar}]}
  always: {me: {in_discard: [Bagheera - Guardian Jaguar], in_play: [{card: Khan - War Horse, damage: 2}, {card: Donald Duck - Strutting His Stuff, damage: 2}]}, opp: {in_discard: [Bagheera - Guardian Jaguar], in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}

- id: d1-108-king-of-hearts-bars-damaged-challengers
  source: "King of Hearts - Picky Ruler"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, {card: Maui - Demigod, damage: 1}, Khan - War Horse]}, opp: {play: [King of Hearts - Picky Ruler, {card: Mr. Smee - Loyal First Mate, exerted: true}, McDuck Manor - Scrooge's Mansion]}}, actions: [{challenge: Khan - War Horse, target: Mr. Smee - Loyal First Mate}, {challenge: Cerberus - Three-Headed Dog, target: McDuck Manor - Scrooge's Mansion}, {challenge: Maui - Demigod, target: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 2, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: McDuck Manor - Scrooge's Mansion, damage: 5}]}}

- id: d1-109-heart-of-te-fiti-inks-top
  source: "Heart of Te Fiti"
  situation: {players: {me: {ink: 3, deck: [Dragon Fire, Smash, 10], play: [Heart of Te Fiti]}, opp: {}}, actions: [{activate: Heart of Te Fiti}]}
  always: {me: {ink: 1, exerted_ink: 3, deck_top: Smash, in_play: [{card: Heart of Te Fiti, exerted: true}]}}

- id: d1-110-hen-wen-top-or-bottom
  source: "Hen Wen - Prophetic Pig"
  situation: {players: {me: {deck: [Smash, Dragon Fire, Stitch - New Dog], play: [Hen Wen - Prophetic Pig, Flounder - Voice of Reason]}, opp: {}}, actions: [{quest: Hen Wen - Prophetic Pig}, {quest: Flounder - Voice of Reason}]}
  always: {me: {lore: 2, deck_size: 3}}
  possible: [{me: {deck_top: Smash, deck_bottom: Stitch - New Dog}}, {me: {deck_top: Dragon Fire, deck_bottom: Smash}}]
  never: [{me: {deck_top: Stitch - New Dog}}]

- id: d1-111-darkwing-launchpad-characters-not-locations
  source: "Darkwing Duck & Launchpad - St. Canard's Finest"
  situation: {players: {me: {play: [{card: Darkwing Duck & Launchpad - St. Canard's Finest, id: a}, {card: Darkwing Duck & Launchpad - St. Canard's Finest, id: b}]}, opp: {play: [{card: Flounder - Voice of Reason, exerted: true}, Never Land - Mermaid Lagoon, Stitch - New Dog]}}, actions: [{challenge: a, target: Flounder - Voice of Reason}, {challenge: b, target: Never Land - Mermaid Lagoon}, end_turn, {challenge: Stitch - New Dog, target: a}]}
  always: {me: {lore: 2, in_play: [{card: Darkwing Duck & Launchpad - St. Canard's Finest, damage: 4, has: [Ward]}, {card: Darkwing Duck & Launchpad - St. Canard's Finest, damage: 0}]}, opp: {play_size: 0}}

- id: d1-112-lyle-mills-then-returns-cheap-action
  source: "Lyle Tiberius Rourke - Crystallized Commander"
  situation: {players: {me: {deck: [Smash, Dragon Fire, Be Prepared, 10], discard: [Friends on the Other Side, Stitch - New Dog]}, opp: {}}, actions: [{play: Lyle Tiberius Rourke - Crystallized Commander}]}
  always: {me: {deck_top: Be Prepared, in_discard: [Dragon Fire, Stitch - New Dog]}}
  possible: [{me: {in_hand: [Smash], hand_size: 1}}, {me: {in_hand: [Friends on the Other Side], hand_size: 1}}, {me: {hand_size: 0, discard_size: 4}}]

- id: d1-113-baymax-lore-for-damage-removed
  source: "Baymax - Armored Companion"
  situation: {players: {me: {play: [{card: Baymax - Armored Companion, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 3}, {card: Stitch - New Dog, damage: 1}]}, opp: {play: [{card: Maui - Demigod, damage: 2}]}}, actions: [{quest: Baymax - Armored Companion}]}
  always: {me: {in_play: [{card: Baymax - Armored Companion, damage: 2}]}, opp: {in_play: [{card: Maui - Demigod, damage: 2}]}}
  possible: [{me: {lore: 4, in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}, {card: Stitch - New Dog, damage: 1}]}}, {me: {lore: 3, in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}, {card: Stitch - New Dog, damage: 0}]}}, {me: {lore: 2, in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}, {card: Stitch - New Dog, damage: 1}]}}]
  never: [{me: {lore: 4, in_play: [{card: Stitch - New Dog, damage: 0}]}}, {me: {lore: 5}}]

- id: d1-114-chicha-second-ink-only
  source: "Chicha - Dedicated Mother"
  situation: {players: {me: {ink: 4, hand: [Stitch - New Dog, One Jump Ahead], deck: [Smash, Dragon Fire, Be Prepared, 10], play: [Chicha - Dedicated Mother, Heart of Te Fiti]}, opp: {}}, actions: [{ink: Stitch - New Dog}, {play: One Jump Ahead}, {activate: Heart of Te Fiti}]}
  always: {me: {inkwell_size: 7, ink: 1, not_in_hand: [Smash, Be Prepared]}}
  possible: [{me: {in_hand: [Dragon Fire], hand_size: 1, deck_size: 10}}, {me: {hand_size: 0, deck_top: Be Prepared}}]
  never: [{me: {hand_size: 2}}]

- id: d1-115-copper-evasive-get-lore
  source: "Copper - Champion of the Forest"
  situation: {players: {me: {play: [Copper - Champion of the Forest, Peter Pan - Never Landing, Stitch - New Dog]}, opp: {play: [Peter Pan - Never Landing]}}, actions: [{quest: Copper - Champion of the Forest}, {quest: Peter Pan - Never Landing}, {quest: Stitch - New Dog}, {play: Tod - Nimble Fox}]}
  always: {me: {lore: 5, in_play: [{card: Copper - Champion of the Forest, lore: 2}, {card: Peter Pan - Never Landing, lore: 2}, {card: Stitch - New Dog, lore: 1}, {card: Tod - Nimble Fox, lore: 2}]}, opp: {in_play: [{card: Peter Pan - Never Landing, lore: 1}]}}

- id: d1-116-anna-draws-with-own-elsa
  source: "Anna - Magical Mission"
  situation: {players: {me: {play: [Anna - Magical Mission, Elsa - Queen Regent]}, opp: {}}, actions: [{quest: Anna - Magical Mission}]}
  always: {me: {lore: 2, in_play: [{card: Anna - Magical Mission, strength: 3}]}}
  possible: [{me: {hand_size: 1, in_play: [{card: Elsa - Queen Regent, strength: 7}]}}, {me: {hand_size: 0, in_play: [{card: Elsa - Queen Regent, strength: 7}]}}, {me: {hand_size: 1, in_play: [{card: Elsa - Queen Regent, strength: 4}]}}]

- id: d1-117-coachman-counts-himself-when-challenging
  source: "The Coachman - Greedy Deceiver"
  situation: {players: {me: {play: [The Coachman - Greedy Deceiver, {card: Stitch - New Dog, exerted: true}]}, opp: {play: [{card: Nala - Mischievous Cub, exerted: true}, The Coachman - Greedy Deceiver, {card: Flounder - Voice of Reason, exerted: true}, {card: Dinglehopper, exerted: true}]}}, actions: [{challenge: The Coachman - Greedy Deceiver, target: Nala - Mischievous Cub}]}
  always: {me: {in_play: [{card: The Coachman - Greedy Deceiver, strength: 4, has: [Evasive]}, {card: Stitch - New Dog, strength: 2, lacks: [Evasive]}]}, opp: {in_discard: [Nala - Mischievous Cub], in_play: [{card: The Coachman - Greedy Deceiver, strength: 2, lacks: [Evasive]}]}}

- id: d1-118-angela-buff-and-gargoyles-ready
  source: "Angela - Night Warrior"
  situation: {players: {me: {hand: [Angela - Night Warrior, 3], play: [Lexington - Small in Stature]}, opp: {hand: [3], play: [{card: Khan - War Horse, exerted: true}, {card: Brooklyn - Second in Command, exerted: true}]}}, actions: [{play: Angela - Night Warrior, choose: [Lexington - Small in Stature]}, {challenge: Lexington - Small in Stature, target: Khan - War Horse}, end_turn, end_turn]}
  always: {me: {in_play: [{card: Lexington - Small in Stature, damage: 0, exerted: false, lacks: [Resist, Challenger]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 6}, {card: Brooklyn - Second in Command, exerted: true}]}}

- id: d1-119-megara-boosted-makes-challenger-discard
  source: "Megara - Secret Keeper"
  situation: {players: {me: {ink: 1, hand: [Dragon Fire], play: [{card: Megara - Secret Keeper, id: a}, {card: Megara - Secret Keeper, id: b}]}, opp: {hand: [Smash], deck: [Be Prepared, 10], play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{boost: a}, {quest: a}, {quest: b}, end_turn, {challenge: Stitch - New Dog, target: a}, {challenge: Flounder - Voice of Reason, target: b}]}
  always: {me: {ink: 0, lore: 3, hand_size: 1, in_play: [{card: Megara - Secret Keeper, under_size: 1, lore: 2, damage: 2}, {card: Megara - Secret Keeper, under_size: 0, lore: 1, damage: 2}]}, opp: {hand_size: 1}}
  possible: [{opp: {in_discard: [Smash]}}, {opp: {in_discard: [Be Prepared]}}]

- id: d1-120-longboat-twice-in-a-turn
  source: "Longboat"
  situation: {players: {me: {ink: 4, play: [Longboat, Stitch - New Dog, Flounder - Voice of Reason, Minnie Mouse - Always Classy]}, opp: {}}, actions: [{activate: Longboat, choose: [Stitch - New Dog]}, {activate: Longboat, choose: [Flounder - Voice of Reason]}, end_turn]}
  always: {me: {ink: 0, in_play: [{card: Longboat, exerted: false}, {card: Stitch - New Dog, has: [Evasive]}, {card: Flounder - Voice of Reason, has: [Evasive]}, {card: Minnie Mouse - Always Classy, lacks: [Evasive]}]}}

- id: d1-121-maleficent-returns-one-for-each
  source: "Maleficent - Formidable Queen"
  situation: {players: {me: {play: [Maleficent - Biding Her Time, Stitch - New Dog]}, opp: {play: [Mr. Smee - Loyal First Mate, Fishbone Quill, Agrabah - Marketplace, Khan - War Horse, Maleficent - Uninvited]}}, actions: [{play: Maleficent - Formidable Queen}]}
  always: {me: {play_size: 3}, opp: {hand_size: 2, in_play: [Khan - War Horse, Maleficent - Uninvited]}}
  possible: [{opp: {in_hand: [Mr. Smee - Loyal First Mate, Fishbone Quill]}}, {opp: {in_hand: [Mr. Smee - Loyal First Mate, Agrabah - Marketplace]}}, {opp: {in_hand: [Fishbone Quill, Agrabah - Marketplace]}}]

- id: d1-122-dormouse-counter-ignores-resist
  source: "Dormouse - Easily Agitated"
  situation: {players: {me: {}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Dormouse - Easily Agitated}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Dormouse - Easily Agitated, damage: 1}]}}, {me: {in_play: [{card: Dormouse - Easily Agitated, damage: 0}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]

- id: d1-123-hiro-floodborn-with-card-under
  source: "Hiro Hamada - Armor Designer"
  situation: {players: {me: {ink: 5, play: [Hiro Hamada - Team Leader, {card: Li Shang - Valiant Leader, under: [1]}, Li Shang - Valiant Leader, {card: Stitch - New Dog, under: [1]}]}, opp: {play: [{card: Li Shang - Valiant Leader, under: [1]}]}}, actions: [{play: Hiro Hamada - Armor Designer, shift_onto: [Hiro Hamada - Team Leader]}]}
  always: {me: {in_play: [{card: Hiro Hamada - Armor Designer, has: [Evasive, Ward]}, {card: Li Shang - Valiant Leader, under_size: 1, has: [Evasive, Ward]}, {card: Li Shang - Valiant Leader, under_size: 0, lacks: [Evasive, Ward]}, {card: Stitch - New Dog, lacks: [Evasive, Ward]}]}, opp: {in_play: [{card: Li Shang - Valiant Leader, lacks: [Evasive, Ward]}]}}

- id: d1-124-pascal-needs-company
  source: "Pascal - Rapunzel's Companion"
  situation: {players: {me: {play: [Pascal - Rapunzel's Companion]}, opp: {play: [Pascal - Rapunzel's Companion, Stitch - New Dog, Dinglehopper]}}, actions: [{play: Flounder - Voice of Reason}, {play: Smash, choose: [Stitch - New Dog]}]}
  always: {me: {in_play: [{card: Pascal - Rapunzel's Companion, has: [Evasive]}, {card: Flounder - Voice of Reason, lacks: [Evasive]}]}, opp: {in_play: [{card: Pascal - Rapunzel's Companion, lacks: [Evasive]}]}}

- id: d1-125-detective-may-ink-top
  source: "Mickey Mouse - Detective"
  situation: {players: {me: {ink: 3, deck: [Dragon Fire, Smash, 10]}, opp: {}}, actions: [{play: Mickey Mouse - Detective}]}
  always: {me: {ink: 0}}
  possible: [{me: {exerted_ink: 4, deck_top: Smash}}, {me: {exerted_ink: 3, deck_top: Dragon Fire}}]

- id: d1-126-cheshire-boost-moves-two
  source: "Cheshire Cat - Inexplicable"
  situation: {players: {me: {ink: 3, play: [Cheshire Cat - Inexplicable, {card: Cerberus - Three-Headed Dog, damage: 3}, Megara - Secret Keeper]}, opp: {play: [Beast - Thick-Skinned]}}, actions: [{boost: Cheshire Cat - Inexplicable}, {boost: Megara - Secret Keeper}]}
  always: {me: {ink: 0, deck_size: 38, in_play: [{card: Cheshire Cat - Inexplicable, under_size: 1, damage: 0}]}, opp: {in_play: [Beast - Thick-Skinned]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]

- id: d1-127-gumbo-one-each-from-two
  source: "Gumbo Pot"
  situation: {players: {me: {play: [Gumbo Pot, {card: Cerberus - Three-Headed Dog, damage: 2}, {card: Khan - War Horse, damage: 2}]}, opp: {play: [{card: Maui - Demigod, damage: 2}]}}, actions: [{activate: Gumbo Pot}]}
  always: {me: {in_play: [{card: Gumbo Pot, exerted: true}]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}, {card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Maui - Demigod, damage: 2}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}, {card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Maui - Demigod, damage: 1}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}, {card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Maui - Demigod, damage: 2}]}}]
  never: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}, {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}, {card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Maui - Demigod, damage: 1}]}}]

- id: d1-128-marley-discard-for-each-card-under
  source: "Goofy - Ghost of Jacob Marley"
  situation: {players: {me: {ink: 2, hand: [Be Prepared], play: [{card: Goofy - Ghost of Jacob Marley, under: [1]}]}, opp: {hand: [Smash, Stitch - New Dog, Dragon Fire], play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{boost: Goofy - Ghost of Jacob Marley}, {challenge: Goofy - Ghost of Jacob Marley, target: Cerberus - Three-Headed Dog}]}
  always: {me: {hand_size: 1, discard_size: 3, play_size: 0}, opp: {hand_size: 1, discard_size: 2, in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}]}}
  possible: [{opp: {in_hand: [Smash]}}, {opp: {in_hand: [Stitch - New Dog]}}]

- id: d1-129-gustav-readies-only-by-break-free
  source: "Gustav the Giant - Terror of the Kingdom"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{play: Gustav the Giant - Terror of the Kingdom}, {challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}, end_turn, end_turn]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}, opp: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_play: [{card: Gustav the Giant - Terror of the Kingdom, exerted: false}]}}, {me: {in_play: [{card: Gustav the Giant - Terror of the Kingdom, exerted: true}]}}]

- id: d1-130-mariano-needs-own-dolores
  source: "Mariano Guzman - Handsome Suitor"
  situation: {players: {me: {play: [Mariano Guzman - Handsome Suitor, Dolores Madrigal - Within Earshot]}, opp: {play: [Mariano Guzman - Handsome Suitor, Agustin Madrigal - Clumsy Dad]}}, actions: [{quest: Mariano Guzman - Handsome Suitor}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Mariano Guzman - Handsome Suitor, lore: 1}]}}

- id: d1-131-mickey-brooms-cheaper-and-return
  source: "Mickey Mouse - Wayward Sorcerer"
  situation: {players: {me: {ink: 5, hand: [Magic Broom - Lively Sweeper], play: [Mickey Mouse - Wayward Sorcerer, {card: Magic Broom - Lively Sweeper, id: old}, Stitch - New Dog]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{play: Magic Broom - Lively Sweeper}, {play: Baloo - Laid-Back Bear}, {challenge: old, target: Goofy - Knight for a Day}, {challenge: Stitch - New Dog, target: Goofy - Knight for a Day}, {play: Dinglehopper}]}
  always: {me: {ink: 0, in_discard: [Stitch - New Dog], in_play: [Magic Broom - Lively Sweeper]}}
  possible: [{me: {in_hand: [Magic Broom - Lively Sweeper], discard_size: 1}}, {me: {in_discard: [Magic Broom - Lively Sweeper], hand_size: 0}}]

- id: d1-132-frozen-vine-needs-exerted-character-here
  source: "The Frozen Vine - Monstrous Plant"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Maui - Demigod]}, opp: {play: [{card: The Frozen Vine - Monstrous Plant, id: a}, {card: The Frozen Vine - Monstrous Plant, id: b}, {card: Stitch - New Dog, exerted: true, at: a}, {card: Flounder - Voice of Reason, at: b}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: a}, {challenge: Maui - Demigod, target: b}]}
  always: {opp: {in_hand: [The Frozen Vine - Monstrous Plant], hand_size: 1, in_discard: [The Frozen Vine - Monstrous Plant], discard_size: 1, in_play: [{card: Stitch - New Dog, at: null}, {card: Flounder - Voice of Reason, at: null}]}}

- id: d1-133-mulan-unhurt-after-boost
  source: "Mulan - Standing Her Ground"
  situation: {players: {me: {play: [{card: Mulan - Standing Her Ground, id: a}, {card: Mulan - Standing Her Ground, id: b}, Megara - Secret Keeper]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: a, target: Goofy - Knight for a Day}, {boost: Megara - Secret Keeper}, {challenge: b, target: Goofy - Knight for a Day}]}
  always: {me: {in_discard: [Mulan - Standing Her Ground], discard_size: 1, in_play: [{card: Mulan - Standing Her Ground, damage: 0, exerted: true}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 8}]}}

- id: d1-134-vision-must-take-one-of-five
  source: "Vision of the Future"
  situation: {players: {me: {deck: [Smash, Stitch - New Dog, Dragon Fire, Dinglehopper, Cerberus - Three-Headed Dog, Maui - Demigod, 10]}, opp: {}}, actions: [{play: Vision of the Future}]}
  always: {me: {hand_size: 1, deck_top: Maui - Demigod, deck_size: 15}}
  possible: [{me: {in_hand: [Cerberus - Three-Headed Dog], deck_bottom: Smash}}, {me: {in_hand: [Smash]}}]

- id: d1-135-tigger-each-of-my-actions
  source: "Tigger - One of a Kind"
  situation: {players: {me: {play: [Tigger - One of a Kind]}, opp: {play: [Tigger - One of a Kind]}}, actions: [{play: Tangle}, {play: Friends on the Other Side, sung_by: [Tigger - One of a Kind]}, {play: Dinglehopper}]}
  always: {me: {in_play: [{card: Tigger - One of a Kind, strength: 7}]}, opp: {in_play: [{card: Tigger - One of a Kind, strength: 3}]}}

- id: d1-136-dumbo-shares-with-evasive
  source: "Dumbo - Ninth Wonder of the Universe"
  situation: {players: {me: {ink: 3, play: [Dumbo - Ninth Wonder of the Universe, Peter Pan - Never Landing, Stitch - New Dog]}, opp: {}}, actions: [{activate: Dumbo - Ninth Wonder of the Universe}, {activate: Peter Pan - Never Landing}, {activate: Stitch - New Dog}]}
  always: {illegal: 2, me: {ink: 1, lore: 2, hand_size: 2, in_play: [{card: Dumbo - Ninth Wonder of the Universe, exerted: true}, {card: Peter Pan - Never Landing, exerted: true}, {card: Stitch - New Dog, exerted: false}]}}

- id: d1-137-arthur-may-pay-for-drop
  source: "Arthur - Novice Blacksmith"
  situation: {players: {me: {ink: 3}, opp: {}}, actions: [{play: Arthur - Novice Blacksmith}]}
  possible: [{me: {ink: 0, ink_drops: 1}}, {me: {ink: 1, ink_drops: 0}}]
  never: [{me: {ink: 1, ink_drops: 1}}, {me: {ink: 0, ink_drops: 0}}]

- id: d1-138-gothel-moves-before-challenge-damage
  source: "Mother Gothel - Vain Sorceress"
  situation: {players: {me: {play: [Mother Gothel - Vain Sorceress, {card: Khan - War Horse, damage: 1}]}, opp: {play: [{card: Minnie Mouse - Always Classy, exerted: true}]}}, actions: [{challenge: Khan - War Horse, target: Minnie Mouse - Always Classy}]}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}]}, opp: {in_discard: [Minnie Mouse - Always Classy]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, damage: 2}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}, {me: {in_play: [{card: Mother Gothel - Vain Sorceress, damage: 1}]}}]

- id: d1-139-rapunzel-discard-to-return
  source: "Rapunzel - Tower Defender"
  situation: {players: {me: {hand: [Rapunzel - Tower Defender, Smash]}, opp: {play: [Maui - Demigod, Donald Duck - Strutting His Stuff]}}, actions: [{play: Rapunzel - Tower Defender}]}
  always: {opp: {in_play: [Donald Duck - Strutting His Stuff]}}
  possible: [{me: {in_discard: [Smash]}, opp: {in_hand: [Maui - Demigod]}}, {me: {in_discard: [Smash], in_hand: [Rapunzel - Tower Defender]}}, {me: {in_hand: [Smash], in_play: [Rapunzel - Tower Defender]}, opp: {play_size: 2}}]
  never: [{me: {in_hand: [Smash]}, opp: {in_hand: [Maui - Demigod]}}, {me: {in_discard: [Smash], in_play: [Rapunzel - Tower Defender]}, opp: {play_size: 2}}]

- id: d1-140-panic-pain-gets-four
  source: "Panic - Underworld Imp"
  situation: {players: {me: {play: [Pain - Impudent Imp, Stitch - New Dog]}, opp: {}}, actions: [{play: Panic - Underworld Imp}]}
  possible: [{me: {in_play: [{card: Pain - Impudent Imp, strength: 5}, {card: Stitch - New Dog, strength: 2}, {card: Panic - Underworld Imp, strength: 2}]}}, {me: {in_play: [{card: Pain - Impudent Imp, strength: 1}, {card: Stitch - New Dog, strength: 4}]}}, {me: {in_play: [{card: Panic - Underworld Imp, strength: 4}]}}]
  never: [{me: {in_play: [{card: Pain - Impudent Imp, strength: 3}]}}, {me: {in_play: [{card: Pain - Impudent Imp, strength: 7}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 6}]}}]

- id: d1-141-shield-readies-but-no-quest
  source: "Shield of Virtue"
  situation: {players: {me: {ink: 3, play: [Shield of Virtue, Cerberus - Three-Headed Dog, Stitch - New Dog]}, opp: {}}, actions: [{quest: Cerberus - Three-Headed Dog}, {activate: Shield of Virtue, choose: [Cerberus - Three-Headed Dog]}, {quest: Stitch - New Dog}, {quest: Cerberus - Three-Headed Dog}]}
  always: {illegal: 3, me: {ink: 0, lore: 2, in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Shield of Virtue, exerted: true}]}}

- id: d1-142-honey-lemon-item-for-card-and-drop
  source: "Honey Lemon - Testing the Limits"
  situation: {players: {me: {play: [Honey Lemon - Testing the Limits, Dinglehopper]}, opp: {play: [Eye of the Fates]}}, actions: [{quest: Honey Lemon - Testing the Limits}]}
  always: {me: {lore: 1}, opp: {in_play: [Eye of the Fates]}}
  possible: [{me: {in_discard: [Dinglehopper], hand_size: 1, ink_drops: 1}}, {me: {in_play: [Dinglehopper], hand_size: 0, ink_drops: 0}}]
  never: [{me: {in_play: [Dinglehopper], ink_drops: 1}}, {me: {in_play: [Dinglehopper], hand_size: 1}}]

- id: d1-143-mim-my-hand-is-inkable
  source: "Madam Mim - Hummingbird"
  situation: {players: {me: {ink: 0, hand: [Dragon Fire], play: [Madam Mim - Hummingbird]}, opp: {ink: 0, hand: [Be Prepared]}}, actions: [{ink: Dragon Fire}, end_turn, {ink: Be Prepared}]}
  always: {illegal: 2, me: {ink: 1, hand_size: 0}, opp: {inkwell_size: 0, in_hand: [Be Prepared]}}

- id: d1-144-dopey-boosts-other-dwarfs-through-their-turn
  source: "Dopey - Always Playful"
  situation: {players: {me: {hand: [Smash, Grumpy - Soreheaded Miner], play: [Dopey - Always Playful, Happy - Joyful Adventurer, Stitch - New Dog]}, opp: {play: [Grumpy - Soreheaded Miner]}}, actions: [{play: Smash, choose: [Dopey - Always Playful]}, {play: Grumpy - Soreheaded Miner}, end_turn]}
  always: {me: {in_play: [{card: Happy - Joyful Adventurer, strength: 5}, {card: Stitch - New Dog, strength: 2}, {card: Grumpy - Soreheaded Miner, strength: 7}]}, opp: {in_play: [{card: Grumpy - Soreheaded Miner, strength: 7}]}}

- id: d1-145-luisa-takes-up-to-three
  source: "Luisa Madrigal - No Pressure"
  situation: {players: {me: {play: [Luisa Madrigal - No Pressure, {card: Cerberus - Three-Headed Dog, damage: 4}]}, opp: {play: [{card: Maui - Demigod, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 2}]}}, actions: [{quest: Luisa Madrigal - No Pressure}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 2}]}}
  possible: [{me: {in_play: [{card: Luisa Madrigal - No Pressure, damage: 3}, {card: Cerberus - Three-Headed Dog, damage: 1}]}}, {me: {in_play: [{card: Luisa Madrigal - No Pressure, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_play: [{card: Luisa Madrigal - No Pressure, damage: 1}, {card: Cerberus - Three-Headed Dog, damage: 4}]}, opp: {in_play: [{card: Maui - Demigod, damage: 0}]}}, {me: {in_play: [{card: Luisa Madrigal - No Pressure, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 4}]}}]
  never: [{me: {in_play: [{card: Luisa Madrigal - No Pressure, damage: 4}]}}]

- id: d1-146-woody-draws-then-free-toy
  source: "Woody - Jungle Guide"
  situation: {players: {me: {ink: 0, hand: [Mr. Smee - Loyal First Mate, Baloo - Laid-Back Bear], deck: [Woody - Waiting for a Friend, 10], play: [Woody - Jungle Guide]}, opp: {play: [Woody - Waiting for a Friend]}}, actions: [{quest: Woody - Jungle Guide}]}
  always: {me: {lore: 2, deck_size: 10, in_hand: [Mr. Smee - Loyal First Mate], in_play: [{card: Woody - Jungle Guide, willpower: 5}]}, opp: {in_play: [{card: Woody - Waiting for a Friend, willpower: 2}]}}
  possible: [{me: {in_play: [{card: Woody - Waiting for a Friend, willpower: 3}], in_hand: [Baloo - Laid-Back Bear]}}, {me: {in_play: [{card: Baloo - Laid-Back Bear, willpower: 4}], in_hand: [Woody - Waiting for a Friend]}}, {me: {hand_size: 3}}]

- id: d1-147-jasmine-heals-on-play-and-quest
  source: "Jasmine - Queen of Agrabah"
  situation: {players: {me: {ink: 3, play: [{card: Jasmine - Disguised, damage: 1}, {card: Cerberus - Three-Headed Dog, damage: 5}]}, opp: {play: [{card: Maui - Demigod, damage: 2}]}}, actions: [{play: Jasmine - Queen of Agrabah, shift_onto: [Jasmine - Disguised]}, {quest: Jasmine - Queen of Agrabah}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Maui - Demigod, damage: 2}]}}
  possible: [{me: {in_play: [{card: Jasmine - Queen of Agrabah, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 1}]}}, {me: {in_play: [{card: Jasmine - Queen of Agrabah, damage: 0}, {card: Cerberus - Three-Headed Dog, damage: 3}]}}, {me: {in_play: [{card: Jasmine - Queen of Agrabah, damage: 1}, {card: Cerberus - Three-Headed Dog, damage: 5}]}}]
  never: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}]}}]

- id: d1-148-so-be-it-buffs-those-in-play
  source: "So Be It!"
  situation: {players: {me: {play: [Stitch - New Dog, Cerberus - Three-Headed Dog]}, opp: {play: [Flounder - Voice of Reason, Dinglehopper]}}, actions: [{play: So Be It!}, {play: Minnie Mouse - Always Classy}]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 3}, {card: Cerberus - Three-Headed Dog, strength: 6}, {card: Minnie Mouse - Always Classy, strength: 1}]}, opp: {in_play: [{card: Flounder - Voice of Reason, strength: 2}]}}
  possible: [{opp: {in_discard: [Dinglehopper]}}, {opp: {in_play: [Dinglehopper]}}]

- id: d1-149-ariel-once-with-card-under
  source: "Ariel - Ethereal Voice"
  situation: {players: {me: {hand: [Grab Your Sword, Grab Your Sword, Grab Your Sword], play: [Ariel - Ethereal Voice]}, opp: {}}, actions: [{play: Grab Your Sword}, {boost: Ariel - Ethereal Voice}, {play: Grab Your Sword}, {play: Grab Your Sword}]}
  always: {me: {in_play: [{card: Ariel - Ethereal Voice, under_size: 1}]}}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d1-150-kenai-exerted-shields-koda
  source: "Kenai - Big Brother"
  situation: {players: {me: {play: [Minnie Mouse - Always Classy, Stitch - New Dog, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Kenai - Big Brother, exerted: true}, {card: Koda - Smallish Bear, exerted: true}, {card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Minnie Mouse - Always Classy, target: Kenai - Big Brother}, {challenge: Stitch - New Dog, target: Khan - War Horse}, {challenge: Cerberus - Three-Headed Dog, target: Koda - Smallish Bear}]}
  always: {illegal: 2, opp: {in_play: [{card: Kenai - Big Brother, damage: 1}, {card: Khan - War Horse, damage: 2}, {card: Koda - Smallish Bear, damage: 0}]}}
