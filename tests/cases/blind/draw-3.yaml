# Cards drawn at random. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: d3-1-challenger-three
  source: "Last Cannon"
  situation: {players: {me: {ink: 1, play: [Last Cannon, Mr. Smee - Loyal First Mate, Stitch - New Dog]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{activate: Last Cannon, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}]}
  always: {me: {ink: 0, in_discard: [Last Cannon], in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2, strength: 2, has: [Challenger +3]}, {card: Stitch - New Dog, lacks: [Challenger]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: d3-2-opposing-items-exerted
  source: "Figaro - Tuxedo Cat"
  situation: {players: {me: {play: [Figaro - Tuxedo Cat]}, opp: {hand: [Eye of the Fates, Stitch - New Dog]}}, actions: [{play: Dinglehopper}, end_turn, {play: Eye of the Fates}, {play: Stitch - New Dog}]}
  always: {me: {in_play: [{card: Dinglehopper, exerted: false}]}, opp: {in_play: [{card: Eye of the Fates, exerted: true}, {card: Stitch - New Dog, exerted: false}]}}

- id: d3-3-after-quest-lore
  source: "Prince John - Phony King"
  situation: {players: {me: {lore: 10, play: [Prince John - Phony King]}, opp: {lore: 12}, p3: {lore: 13}}, actions: [{quest: Prince John - Phony King}]}
  always: {me: {lore: 12}, opp: {lore: 12}, p3: {lore: 11}}

- id: d3-4-card-under
  source: "Time to Go!"
  situation: {players: {me: {play: [{card: Stitch - New Dog, under: [1]}, Flounder - Voice of Reason]}, opp: {play: [Nala - Mischievous Cub]}}, actions: [{play: Time to Go!}]}
  always: {opp: {in_play: [Nala - Mischievous Cub]}, me: {play_size: 1}}
  possible: [{me: {hand_size: 3, in_discard: [Stitch - New Dog], discard_size: 3}}, {me: {hand_size: 2, in_discard: [Flounder - Voice of Reason], discard_size: 2}}]
  never: [{me: {hand_size: 2, in_discard: [Stitch - New Dog]}}]

- id: d3-5-character-here
  source: "Casa Madrigal - Casita"
  situation: {players: {me: {play: [Casa Madrigal - Casita, {card: Stitch - New Dog, at: Casa Madrigal - Casita}, {card: Flounder - Voice of Reason, at: Casa Madrigal - Casita}]}, opp: {play: [Casa Madrigal - Casita, Nala - Mischievous Cub]}}, actions: [end_turn, end_turn]}
  always: {me: {lore: 1}, opp: {lore: 0}}

- id: d3-6-challenger-discards
  source: "Anastasia - Bossy Stepsister"
  situation: {players: {me: {hand: [Smash, Fire the Cannons!], play: [Mr. Smee - Loyal First Mate]}, opp: {hand: [Dragon Fire], play: [{card: Anastasia - Bossy Stepsister, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Anastasia - Bossy Stepsister}]}
  always: {me: {hand_size: 1, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {in_hand: [Dragon Fire], in_discard: [Anastasia - Bossy Stepsister]}}
  possible: [{me: {in_discard: [Smash]}}, {me: {in_discard: [Fire the Cannons!]}}]

- id: d3-7-up-to-two
  source: "They Never Come Back"
  situation: {players: {me: {}, opp: {play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Nala - Mischievous Cub, exerted: true}, {card: Donald Duck - Strutting His Stuff, exerted: true}]}}, actions: [{play: They Never Come Back}, end_turn]}
  always: {me: {hand_size: 1}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: false}]}}
  possible: [{opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Nala - Mischievous Cub, exerted: false}]}}, {opp: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: false}, {card: Nala - Mischievous Cub, exerted: false}]}}]
  never: [{opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Nala - Mischievous Cub, exerted: true}]}}]

- id: d3-8-shift-banish-or-return
  source: "Madam Mim - Rhino"
  situation: {players: {me: {ink: 2, play: [Madam Mim - Snake, Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{play: Madam Mim - Rhino, shift_onto: [Madam Mim - Snake]}]}
  always: {me: {ink: 0, play_size: 1}, opp: {in_play: [Flounder - Voice of Reason]}}
  possible: [{me: {in_discard: [Madam Mim - Rhino, Madam Mim - Snake], in_play: [Stitch - New Dog]}}, {me: {in_hand: [Stitch - New Dog], in_play: [{card: Madam Mim - Rhino, drying: false, under_size: 1}]}}]
  never: [{me: {in_hand: [Madam Mim - Rhino]}}]

- id: d3-9-once-bounce
  source: "Kuzco - Temporary Whale"
  situation: {players: {me: {ink: 0, hand: [Smash, Dragon Fire], play: [Kuzco - Temporary Whale, Fishbone Quill]}, opp: {play: [Stitch - New Dog, Dinglehopper, Nottingham - Prince John's Castle, Mr. Smee - Loyal First Mate, Agrabah - Marketplace]}}, actions: [{ink: Smash}, {activate: Fishbone Quill}]}
  always: {me: {inkwell_size: 2, hand_size: 0}, opp: {in_play: [Mr. Smee - Loyal First Mate, Agrabah - Marketplace]}}
  possible: [{opp: {in_hand: [Stitch - New Dog], hand_size: 2}}, {opp: {in_hand: [Dinglehopper], hand_size: 2}}, {opp: {in_hand: [Nottingham - Prince John's Castle], hand_size: 2}}, {opp: {hand_size: 0}}]
  never: [{opp: {play_size: 3}}]

- id: d3-10-draw-and-challenger
  source: "Hypnotic Strength"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Hypnotic Strength, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, end_turn]}
  always: {me: {hand_size: 1, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2, lacks: [Challenger]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 4}]}}

- id: d3-11-tied-highest
  source: "Thomas O'Malley - Savvy Vagabond"
  situation: {players: {me: {deck: [Dragon Fire, 5], play: [Thomas O'Malley - Savvy Vagabond]}, opp: {deck: [Smash, 5]}, p3: {deck: [Cerberus - Three-Headed Dog, 5]}}, actions: [{quest: Thomas O'Malley - Savvy Vagabond}]}
  always: {me: {lore: 2, in_hand: [Dragon Fire]}, opp: {hand_size: 0, deck_bottom: Smash}, p3: {in_hand: [Cerberus - Three-Headed Dog]}}

- id: d3-12-hand-thresholds
  source: "Tinker Bell - Snowflake Collector"
  situation: {players: {me: {hand: [Stitch - New Dog, 6], play: [Tinker Bell - Snowflake Collector]}, opp: {hand: [3], play: [Tinker Bell - Snowflake Collector]}}, actions: [{quest: Tinker Bell - Snowflake Collector}, {play: Stitch - New Dog}]}
  always: {me: {lore: 4, in_play: [{card: Tinker Bell - Snowflake Collector, lore: 1, has: [Evasive]}]}, opp: {in_play: [{card: Tinker Bell - Snowflake Collector, lore: 1, lacks: [Evasive]}]}}

- id: d3-13-lasts-through-their-turn
  source: "Rhino - One-Sixteenth Wolf"
  situation: {players: {me: {play: [Flounder - Voice of Reason]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Rhino - One-Sixteenth Wolf}, end_turn]}
  always: {me: {in_play: [{card: Flounder - Voice of Reason, strength: 2}, {card: Rhino - One-Sixteenth Wolf, strength: 1}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 4}, {card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d3-14-free-action
  source: "Genie - Powers Unleashed"
  situation: {players: {me: {ink: 0, hand: [Dragon Fire, Be Prepared, Stitch - New Dog], play: [Genie - Powers Unleashed]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Genie - Powers Unleashed}]}
  always: {me: {lore: 3, in_hand: [Be Prepared, Stitch - New Dog]}}
  possible: [{me: {in_discard: [Dragon Fire]}, opp: {in_discard: [Cerberus - Three-Headed Dog]}}, {me: {hand_size: 3}}]

- id: d3-15-play-paying-or-discard
  source: "Kristoff's Lute"
  situation: {players: {me: {ink: 5, deck: [Mr. Smee - Loyal First Mate, 5], play: [Kristoff's Lute]}, opp: {}}, actions: [{activate: Kristoff's Lute}]}
  always: {me: {deck_size: 5, hand_size: 0}}
  possible: [{me: {ink: 0, in_play: [{card: Mr. Smee - Loyal First Mate, drying: true}]}}, {me: {ink: 3, in_discard: [Mr. Smee - Loyal First Mate]}}]
  never: [{me: {ink: 3, in_play: [Mr. Smee - Loyal First Mate]}}]

- id: d3-16-discard-items
  source: "Geppetto - Skilled Craftsman"
  situation: {players: {me: {hand: [Dinglehopper, Eye of the Fates, Stitch - New Dog], play: [Geppetto - Skilled Craftsman]}, opp: {}}, actions: [{quest: Geppetto - Skilled Craftsman}]}
  always: {me: {in_hand: [Stitch - New Dog]}}
  possible: [{me: {lore: 4, in_discard: [Dinglehopper, Eye of the Fates]}}, {me: {lore: 3, discard_size: 1}}, {me: {lore: 2, discard_size: 0}}]

- id: d3-17-resist-stacks
  source: "Raya - Guidance Seeker"
  situation: {players: {me: {hand: [Stitch - New Dog, Flounder - Voice of Reason], play: [Raya - Guidance Seeker, Fishbone Quill]}, opp: {hand: [Smash, Nala - Mischievous Cub]}}, actions: [{ink: Stitch - New Dog}, {activate: Fishbone Quill}, end_turn, {ink: Nala - Mischievous Cub}, {play: Smash}]}
  always: {me: {in_play: [{card: Raya - Guidance Seeker, damage: 1, has: [Resist +2]}]}}

- id: d3-18-another-hero
  source: "Anna - Braving the Storm"
  situation: {players: {me: {play: [Anna - Braving the Storm, Stitch - New Dog, Minnie Mouse - Always Classy]}, opp: {play: [Anna - Braving the Storm, Flounder - Voice of Reason]}}, actions: [{quest: Anna - Braving the Storm}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Anna - Braving the Storm, lore: 1}]}}

- id: d3-19-damaged-only
  source: "Card Soldier's Spear"
  situation: {players: {me: {play: [Card Soldier's Spear, {card: Mr. Smee - Loyal First Mate, damage: 2}, Stitch - New Dog]}, opp: {play: [{card: Khan - War Horse, damage: 1, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 3, damage: 4}, {card: Stitch - New Dog, strength: 2}]}, opp: {in_play: [{card: Khan - War Horse, strength: 2, damage: 4}]}}

- id: d3-20-weaker-challenger
  source: "Goofy - Ghost Hunter"
  situation: {players: {me: {play: [{card: Khan - War Horse, exerted: true}]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Goofy - Ghost Hunter}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Khan - War Horse}, end_turn]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 4}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5, damage: 2}]}}

- id: d3-21-move-one
  source: "Belle - Untrained Mystic"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Belle - Untrained Mystic}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}, me: {in_play: [{card: Belle - Untrained Mystic, damage: 0}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}]

- id: d3-22-five-strength
  source: "Minnie Mouse - Musketeer Champion"
  situation: {players: {me: {play: [Kronk - Right-Hand Man]}, opp: {play: [Cerberus - Three-Headed Dog, Elsa - Queen Regent]}}, actions: [{play: Minnie Mouse - Musketeer Champion}]}
  always: {me: {in_play: [Kronk - Right-Hand Man]}, opp: {in_discard: [Cerberus - Three-Headed Dog], in_play: [Elsa - Queen Regent]}}
  possible: [{me: {in_play: [{card: Minnie Mouse - Musketeer Champion, exerted: true}]}}, {me: {in_play: [{card: Minnie Mouse - Musketeer Champion, exerted: false}]}}]

- id: d3-23-another-detective
  source: "Basil - Tenacious Mouse"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Basil - Tenacious Mouse}, {play: Basil - Perceptive Investigator}, {play: Stitch - New Dog}, end_turn]}
  always: {me: {in_play: [{card: Basil - Tenacious Mouse, has: [Resist +1]}, {card: Basil - Perceptive Investigator, lacks: [Resist]}]}}

- id: d3-24-may-banish
  source: "Maleficent - Monstrous Dragon"
  situation: {players: {me: {}, opp: {play: [Goofy - Knight for a Day, Donald Duck - Strutting His Stuff]}}, actions: [{play: Maleficent - Monstrous Dragon}]}
  always: {opp: {in_play: [Donald Duck - Strutting His Stuff]}}
  possible: [{opp: {in_discard: [Goofy - Knight for a Day]}}, {me: {in_discard: [Maleficent - Monstrous Dragon]}}, {me: {play_size: 1}, opp: {play_size: 2}}]

- id: d3-25-opposing-pirate-counts
  source: "Tick-Tock - Relentless Crocodile"
  situation: {players: {me: {play: [Tick-Tock - Relentless Crocodile]}, opp: {play: [Mr. Smee - Loyal First Mate, {card: Peter Pan - Never Landing, exerted: true}, Tick-Tock - Relentless Crocodile]}}, actions: [{challenge: Tick-Tock - Relentless Crocodile, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Tick-Tock - Relentless Crocodile, damage: 3, has: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Tick-Tock - Relentless Crocodile, lacks: [Evasive]}]}}

- id: d3-26-ink-or-banish
  source: "Ratigan - Greedy Genius"
  situation: {players: {me: {hand: [Stitch - New Dog], play: [Ratigan - Greedy Genius, Fishbone Quill]}, opp: {play: [Ratigan - Greedy Genius]}}, actions: [{activate: Fishbone Quill}, end_turn, end_turn]}
  always: {me: {in_play: [Ratigan - Greedy Genius]}, opp: {in_discard: [Ratigan - Greedy Genius]}}

- id: d3-27-repeat-dragons
  source: "Sisu - Uniting Dragon"
  situation: {players: {me: {deck: [Sisu - Wise Friend, Maleficent - Monstrous Dragon, Dragon Fire, Stitch - New Dog, 3], play: [Sisu - Uniting Dragon]}, opp: {}}, actions: [{quest: Sisu - Uniting Dragon}]}
  always: {me: {lore: 2, hand_size: 2, in_hand: [Sisu - Wise Friend, Maleficent - Monstrous Dragon]}}
  possible: [{me: {deck_top: Dragon Fire}}, {me: {deck_top: Stitch - New Dog, deck_bottom: Dragon Fire}}]

- id: d3-28-later-character-covered
  source: "Restoring Atlantis"
  situation: {players: {me: {play: [Never Land - Mermaid Lagoon]}, opp: {play: [Cerberus - Three-Headed Dog, Stitch - New Dog]}}, actions: [{play: Restoring Atlantis}, {play: Flash - Records Specialist}, end_turn, {challenge: Stitch - New Dog, target: Never Land - Mermaid Lagoon}, {challenge: Cerberus - Three-Headed Dog, target: Flash - Records Specialist}]}
  always: {illegal: 4, me: {in_play: [{card: Never Land - Mermaid Lagoon, damage: 2}]}}

- id: d3-29-rush-no-quest
  source: "Swing into Action"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, drying: true}, {card: Stitch - New Dog, drying: true}]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Swing into Action, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {challenge: Stitch - New Dog, target: Khan - War Horse}]}
  always: {illegal: 2, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: d3-30-opposing-to-opposing
  source: "Flit - Reflective Hummingbird"
  situation: {players: {me: {}, opp: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Stitch - New Dog, damage: 1}]}}, actions: [{play: Flit - Reflective Hummingbird}]}
  always: {me: {in_play: [{card: Flit - Reflective Hummingbird, damage: 0}]}}
  possible: [{opp: {in_discard: [Stitch - New Dog], in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}}, {opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 3}, {card: Stitch - New Dog, damage: 0}]}}, {opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Stitch - New Dog, damage: 1}]}}]
  never: [{opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}]

- id: d3-31-each-player-inks
  source: "Power Surge"
  situation: {players: {me: {ink: 5}, opp: {ink: 1, deck: [1]}}, actions: [{play: Power Surge}]}
  always: {me: {ink: 1, exerted_ink: 6, deck_size: 38}, opp: {ink: 1, exerted_ink: 1, deck_size: 0}, winner: null}

- id: d3-32-put-damage-counts
  source: "Devil's Eye Diamond"
  situation: {players: {me: {play: [{card: Devil's Eye Diamond, id: a}, {card: Devil's Eye Diamond, id: b}, Beast - Thick-Skinned]}, opp: {}}, actions: [{activate: a}, {play: Mosquito Bite}, {activate: b}]}
  always: {me: {lore: 1, in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}

- id: d3-33-named-belle
  source: "Beast - Fierce Defender"
  situation: {players: {me: {play: [Beast - Fierce Defender, Belle - Apprentice Inventor]}, opp: {play: [{card: Beast - Fierce Defender, exerted: true}, The Wardrobe - Belle's Confidant]}}, actions: [{challenge: Beast - Fierce Defender, target: Beast - Fierce Defender}]}
  always: {me: {in_play: [{card: Beast - Fierce Defender, strength: 5, damage: 3}]}, opp: {in_discard: [Beast - Fierce Defender]}}

- id: d3-34-jetsam-rush
  source: "Flotsam - Ursula's Spy"
  situation: {players: {me: {play: [Flotsam - Ursula's Spy, Stitch - New Dog]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Jetsam - Ursula's Spy}, {challenge: Jetsam - Ursula's Spy, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Stitch - New Dog, lacks: [Rush]}, {card: Flotsam - Ursula's Spy, has: [Evasive]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}

- id: d3-35-first-floodborn
  source: "Vine Entrance - Ominous Passageway"
  situation: {players: {me: {play: [Vine Entrance - Ominous Passageway, Stitch - New Dog, {card: Li Shang - Valiant Leader, id: a}, {card: Li Shang - Valiant Leader, id: b}]}, opp: {play: [Khan - War Horse]}}, actions: [{move: Stitch - New Dog, to: Vine Entrance - Ominous Passageway}, {move: a, to: Vine Entrance - Ominous Passageway}, {move: b, to: Vine Entrance - Ominous Passageway}]}
  possible: [{opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}, {me: {in_play: [{card: Stitch - New Dog, damage: 0}, {card: Li Shang - Valiant Leader, damage: 0}, {card: Li Shang - Valiant Leader, damage: 0}]}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {in_play: [{card: Stitch - New Dog, damage: 1}]}, opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}]

- id: d3-36-location-challenge-counts
  source: "John Smith - Snow Tracker"
  situation: {players: {me: {play: [John Smith - Snow Tracker, Never Land - Mermaid Lagoon]}, opp: {play: [John Smith - Snow Tracker, Stitch - New Dog]}}, actions: [{quest: John Smith - Snow Tracker}, end_turn, {quest: John Smith - Snow Tracker}, {challenge: Stitch - New Dog, target: Never Land - Mermaid Lagoon}, end_turn]}
  always: {me: {lore: 3}, opp: {lore: 1}}

- id: d3-37-sneaky-move
  source: "Madam Mim - Elephant"
  situation: {players: {me: {play: [{card: Madam Mim - Elephant, damage: 3}]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [end_turn, end_turn]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_play: [{card: Madam Mim - Elephant, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}, {me: {in_play: [{card: Madam Mim - Elephant, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Madam Mim - Elephant, damage: 3}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]
  never: [{me: {in_play: [{card: Madam Mim - Elephant, damage: 0}]}}]

- id: d3-38-each-quest
  source: "Steal from the Rich"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub]}, opp: {lore: 5, play: [Minnie Mouse - Always Classy]}}, actions: [{quest: Nala - Mischievous Cub}, {play: Steal from the Rich}, {quest: Stitch - New Dog}, {quest: Flounder - Voice of Reason}, end_turn, {quest: Minnie Mouse - Always Classy}]}
  always: {me: {lore: 3}, opp: {lore: 4}}

- id: d3-39-each-draws
  source: "Show Me More!"
  situation: {players: {me: {}, opp: {deck: [2]}}, actions: [{play: Show Me More!}]}
  always: {winner: null, me: {hand_size: 3}, opp: {hand_size: 2, deck_size: 0}}

- id: d3-40-uninkable-ready
  source: "Winnie the Pooh - Having a Think"
  situation: {players: {me: {ink: 0, hand: [Dragon Fire], play: [Winnie the Pooh - Having a Think]}, opp: {}}, actions: [{quest: Winnie the Pooh - Having a Think}]}
  always: {me: {lore: 2, exerted_ink: 0}}
  possible: [{me: {ink: 1, hand_size: 0}}, {me: {ink: 0, hand_size: 1}}]

- id: d3-41-same-name
  source: "Rapunzel - Outgoing Artist"
  situation: {players: {me: {hand: [Stitch - Abomination], play: [Rapunzel - Outgoing Artist]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{quest: Rapunzel - Outgoing Artist}]}
  always: {me: {lore: 1, in_hand: [Stitch - Abomination]}}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 1}}]

- id: d3-42-look-by-cards-under
  source: "Pete - Ghost of Christmas Future"
  situation: {players: {me: {ink: 1, deck: [Nala - Mischievous Cub, Stitch - New Dog, Flounder - Voice of Reason, Smash, 3], play: [{card: Pete - Ghost of Christmas Future, under: [1]}]}, opp: {}}, actions: [{boost: Pete - Ghost of Christmas Future}, {quest: Pete - Ghost of Christmas Future}]}
  always: {me: {ink: 0, lore: 1, hand_size: 1, deck_top: Smash, in_play: [{card: Pete - Ghost of Christmas Future, under_size: 2}]}}
  possible: [{me: {in_hand: [Stitch - New Dog], deck_bottom: Flounder - Voice of Reason}}, {me: {in_hand: [Flounder - Voice of Reason], deck_bottom: Stitch - New Dog}}]

- id: d3-43-minus-two
  source: "Sapphire Coil"
  situation: {players: {me: {hand: [Stitch - New Dog], play: [Sapphire Coil]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff, Sapphire Coil]}}, actions: [{ink: Stitch - New Dog}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}]}}, {opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 1}]}}]

- id: d3-44-banish-then-two
  source: "Kronk - Junior Chipmunk"
  situation: {players: {me: {play: [Kronk - Junior Chipmunk]}, opp: {play: [{card: Stitch - New Dog, exerted: true}, Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{challenge: Kronk - Junior Chipmunk, target: Stitch - New Dog}]}
  always: {opp: {in_discard: [Stitch - New Dog], in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_play: [{card: Kronk - Junior Chipmunk, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}, {me: {in_play: [{card: Kronk - Junior Chipmunk, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}, {me: {in_play: [{card: Kronk - Junior Chipmunk, damage: 2}]}}]

- id: d3-45-return-cards-under
  source: "Omnidroid - Ultimate Iteration"
  situation: {players: {me: {ink: 6, play: [{card: Omnidroid - V.9, under: [Omnidroid - V.8], damage: 1}]}, opp: {}}, actions: [{play: Omnidroid - Ultimate Iteration, shift_onto: [Omnidroid - V.9]}]}
  always: {me: {ink: 0, in_play: [{card: Omnidroid - Ultimate Iteration, damage: 1, drying: false}]}}
  possible: [{me: {in_hand: [Omnidroid - V.9, Omnidroid - V.8], in_play: [{card: Omnidroid - Ultimate Iteration, under_size: 0}]}}, {me: {hand_size: 0, in_play: [{card: Omnidroid - Ultimate Iteration, under_size: 2}]}}]
  never: [{me: {hand_size: 1}}]

- id: d3-46-seven-strength
  source: "Baloo - Ol' Iron Paws"
  situation: {players: {me: {play: [Baloo - Ol' Iron Paws, Li Shang - Valiant Leader, Kronk - Right-Hand Man]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: Li Shang - Valiant Leader, target: Goofy - Knight for a Day}, {play: Smash, choose: [Kronk - Right-Hand Man]}, {play: Mosquito Bite, choose: [Li Shang - Valiant Leader]}]}
  always: {me: {in_play: [{card: Li Shang - Valiant Leader, damage: 1}, {card: Kronk - Right-Hand Man, damage: 3}]}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 9}]}}

- id: d3-47-discard-or-banish
  source: "Meeko - Skittish Scrounger"
  situation: {players: {me: {hand: [Stitch - New Dog], play: [{card: Meeko - Skittish Scrounger, id: a}, {card: Meeko - Skittish Scrounger, id: b}]}, opp: {}}, actions: [{quest: a}, end_turn]}
  always: {me: {lore: 2, discard_size: 1, in_play: [{card: Meeko - Skittish Scrounger, exerted: false}]}}
  possible: [{me: {in_discard: [Stitch - New Dog], play_size: 2}}, {me: {in_discard: [Meeko - Skittish Scrounger], in_hand: [Stitch - New Dog]}}]

- id: d3-48-look-two
  source: "Gramma Tala - Keeper of Ancient Stories"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash, 3]}, opp: {}}, actions: [{play: Gramma Tala - Keeper of Ancient Stories}]}
  always: {me: {deck_top: Smash}}
  possible: [{me: {in_hand: [Stitch - New Dog], deck_bottom: Flounder - Voice of Reason}}, {me: {hand_size: 0, deck_bottom: Stitch - New Dog}}, {me: {hand_size: 0, deck_bottom: Flounder - Voice of Reason}}]
  never: [{me: {hand_size: 2}}]

- id: d3-49-trade
  source: "Namaari - Nemesis"
  situation: {players: {me: {play: [Namaari - Nemesis]}, opp: {play: [Goofy - Knight for a Day, Donald Duck - Strutting His Stuff]}}, actions: [{activate: Namaari - Nemesis}]}
  always: {me: {in_discard: [Namaari - Nemesis]}, opp: {in_discard: [Goofy - Knight for a Day], in_play: [Donald Duck - Strutting His Stuff]}}

- id: d3-50-banish-item
  source: "Donald Duck - Along for the Ride"
  situation: {players: {me: {play: [Dinglehopper]}, opp: {play: [Eye of the Fates, Never Land - Mermaid Lagoon]}}, actions: [{play: Donald Duck - Along for the Ride}]}
  always: {opp: {in_play: [Never Land - Mermaid Lagoon]}}
  possible: [{opp: {in_discard: [Eye of the Fates]}}, {me: {in_discard: [Dinglehopper]}}, {me: {in_play: [Dinglehopper]}, opp: {in_play: [Eye of the Fates]}}]

- id: d3-51-cant-quest
  source: "Jasper - Common Crook"
  situation: {players: {me: {play: [Jasper - Common Crook]}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}, actions: [{quest: Jasper - Common Crook}, end_turn, {quest: Donald Duck - Strutting His Stuff}, {quest: Stitch - New Dog}]}
  always: {illegal: 3, opp: {lore: 2}}

- id: d3-52-ally-damaged-on-their-turn
  source: "Maid Marian - Badminton Ace"
  situation: {players: {me: {hand: [Grab Your Sword]}, opp: {play: [Maid Marian - Badminton Ace, Lady Kluck - Protective Confidant, Mr. Smee - Loyal First Mate, Minnie Mouse - Always Classy]}}, actions: [{play: Khan - War Horse}, {play: Grab Your Sword}]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Maid Marian - Badminton Ace, damage: 2}, {card: Lady Kluck - Protective Confidant, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Minnie Mouse - Always Classy, damage: 2}]}}

- id: d3-53-bottom-draw-and-return
  source: "Merlin - Envisioning the Future"
  situation: {players: {me: {deck: [Stitch - New Dog, 3, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Merlin - Envisioning the Future}, {play: Dragon Fire}]}
  always: {me: {deck_bottom: Merlin - Envisioning the Future, deck_top: Stitch - New Dog, not_in_discard: [Merlin - Envisioning the Future]}}
  possible: [{me: {in_hand: [Flounder - Voice of Reason], deck_size: 5}}, {me: {hand_size: 0, deck_size: 6}}]

- id: d3-54-does-not-count-itself
  source: "Everyone Knows Juanita"
  situation: {players: {me: {hand: [Everyone Knows Juanita, Everyone Knows Juanita], discard: [9]}, opp: {}}, actions: [{play: Everyone Knows Juanita}, {play: Everyone Knows Juanita}]}
  always: {me: {hand_size: 5, discard_size: 11}}

- id: d3-55-pirates-and-draw
  source: "Captain Hook - Underhanded"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [{card: Captain Hook - Underhanded, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Captain Hook - Underhanded}, {quest: Flounder - Voice of Reason}, {quest: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 2, me: {lore: 1, hand_size: 0}, opp: {hand_size: 1, in_play: [{card: Captain Hook - Underhanded, damage: 2}]}}

- id: d3-56-free-move
  source: "Transport Pod"
  situation: {players: {me: {ink: 0, play: [Transport Pod, Stitch - New Dog, Never Land - Mermaid Lagoon]}, opp: {play: [Flounder - Voice of Reason, Nottingham - Prince John's Castle]}}, actions: [end_turn, end_turn]}
  always: {opp: {in_play: [{card: Flounder - Voice of Reason, at: null}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}]}}, {me: {in_play: [{card: Stitch - New Dog, at: null}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, at: Nottingham - Prince John's Castle}]}}]

- id: d3-57-nutsy-lore
  source: "Trigger - Not-So-Sharp Shooter"
  situation: {players: {me: {play: [Trigger - Not-So-Sharp Shooter, Nutsy - Vulture Henchman, Stitch - New Dog]}, opp: {play: [Nutsy - Vulture Henchman]}}, actions: [{quest: Nutsy - Vulture Henchman}]}
  always: {me: {lore: 2, in_play: [{card: Stitch - New Dog, lore: 1}, {card: Trigger - Not-So-Sharp Shooter, lore: 1}]}, opp: {in_play: [{card: Nutsy - Vulture Henchman, lore: 1}]}}

- id: d3-58-exerted-ink
  source: "Daisy Duck - Savvy Investor"
  situation: {players: {me: {ink: 3, hand: [Daisy Duck - Savvy Investor, Dragon Fire]}, opp: {}}, actions: [{play: Daisy Duck - Savvy Investor}]}
  always: {me: {ink: 0}}
  possible: [{me: {exerted_ink: 4, hand_size: 0}}, {me: {exerted_ink: 3, hand_size: 1}}]

- id: d3-59-reorder-three
  source: "Pascal - Inquisitive Pet"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash, Dragon Fire]}, opp: {}}, actions: [{play: Pascal - Inquisitive Pet}]}
  always: {me: {deck_bottom: Dragon Fire, deck_size: 4, hand_size: 0}}
  possible: [{me: {deck_top: Stitch - New Dog}}, {me: {deck_top: Flounder - Voice of Reason}}, {me: {deck_top: Smash}}]

- id: d3-60-pay-to-ready
  source: "Celia Mae - Friendly Receptionist"
  situation: {players: {me: {ink: 4, play: [{card: Stitch - New Dog, exerted: true}]}, opp: {play: [{card: Flounder - Voice of Reason, exerted: true}]}}, actions: [{play: Celia Mae - Friendly Receptionist, choose: [Stitch - New Dog]}, {challenge: Stitch - New Dog, target: Flounder - Voice of Reason}]}
  always: {illegal: 1, me: {ink: 0, in_play: [{card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Flounder - Voice of Reason, exerted: true, damage: 0}]}}

- id: d3-61-illusion-only
  source: "Scarab"
  situation: {players: {me: {ink: 2, discard: [Rajah - Ghostly Tiger, Stitch - New Dog], play: [Scarab]}, opp: {}}, actions: [{activate: Scarab}]}
  always: {me: {ink: 0, in_hand: [Rajah - Ghostly Tiger], in_discard: [Stitch - New Dog], in_play: [{card: Scarab, exerted: true}]}}

- id: d3-62-evasive-own-turn
  source: "Genie - Satisfied Dragon"
  situation: {players: {me: {play: [Genie - Satisfied Dragon]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}, Stitch - New Dog]}}, actions: [{challenge: Genie - Satisfied Dragon, target: Peter Pan - Never Landing}, end_turn, {challenge: Stitch - New Dog, target: Genie - Satisfied Dragon}]}
  always: {me: {in_discard: [Genie - Satisfied Dragon]}, opp: {in_discard: [Peter Pan - Never Landing, Stitch - New Dog]}}

- id: d3-63-different-names
  source: "Ariel - Collector of Oddities"
  situation: {players: {me: {hand: [Dinglehopper, Eye of the Fates], play: [Ariel - Collector of Oddities, Dinglehopper]}, opp: {play: [Eye of the Fates, Lucky Dime]}}, actions: [{play: Dinglehopper}, {play: Eye of the Fates}, {quest: Ariel - Collector of Oddities}]}
  always: {me: {hand_size: 1, lore: 3}}

- id: d3-64-own-locations
  source: "Mickey Mouse - Stalwart Explorer"
  situation: {players: {me: {play: [Mickey Mouse - Stalwart Explorer, Never Land - Mermaid Lagoon]}, opp: {play: [Agrabah - Marketplace]}}, actions: [{play: Nottingham - Prince John's Castle}, {challenge: Mickey Mouse - Stalwart Explorer, target: Agrabah - Marketplace}]}
  always: {me: {in_play: [{card: Mickey Mouse - Stalwart Explorer, strength: 5}]}, opp: {in_discard: [Agrabah - Marketplace]}}

- id: d3-65-pirate-here
  source: "Skull Rock - Isolated Fortress"
  situation: {players: {me: {play: [Skull Rock - Isolated Fortress, {card: Mr. Smee - Loyal First Mate, at: Skull Rock - Isolated Fortress}, Stitch - New Dog]}, opp: {play: [Skull Rock - Isolated Fortress, {card: Flounder - Voice of Reason, at: Skull Rock - Isolated Fortress}, Pete - Freebooter]}}, actions: [end_turn, end_turn]}
  always: {me: {lore: 1, in_play: [{card: Mr. Smee - Loyal First Mate, strength: 3}, {card: Stitch - New Dog, strength: 2}]}, opp: {lore: 0, in_play: [{card: Flounder - Voice of Reason, strength: 3}]}}

- id: d3-67-may-draw
  source: "Elsa - Exploring the Unknown"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Elsa - Exploring the Unknown}]}
  possible: [{me: {hand_size: 1, deck_size: 39}}, {me: {hand_size: 0, deck_size: 40}}]

- id: d3-68-counters-pass-resist
  source: "Bellwether - Master Manipulator"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}, opp: {play: [{card: Bellwether - Master Manipulator, exerted: true}, Stitch - New Dog]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Bellwether - Master Manipulator}]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}, {card: Beast - Thick-Skinned, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}, opp: {in_discard: [Bellwether - Master Manipulator], in_play: [{card: Stitch - New Dog, damage: 0}]}}

- id: d3-69-one-damage
  source: "Berlioz - Tiny Rascal"
  situation: {players: {me: {}, opp: {play: [Stitch - New Dog, Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Berlioz - Tiny Rascal}]}
  always: {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Stitch - New Dog, damage: 1}]}}, {me: {in_discard: [Berlioz - Tiny Rascal]}}, {me: {in_play: [Berlioz - Tiny Rascal]}, opp: {in_play: [{card: Stitch - New Dog, damage: 0}]}}]

- id: d3-70-any-players-character
  source: "Queen of Hearts - Unpredictable Bully"
  situation: {players: {me: {}, opp: {hand: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Queen of Hearts - Unpredictable Bully}, {play: Stitch - New Dog}, end_turn, {play: Beast - Thick-Skinned}, {play: Donald Duck - Strutting His Stuff}]}
  always: {me: {in_play: [{card: Queen of Hearts - Unpredictable Bully, damage: 0}, {card: Stitch - New Dog, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}

- id: d3-71-challenge-only
  source: "Nibs - Lost Boy"
  situation: {players: {me: {play: [Nibs - Lost Boy]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Nibs - Lost Boy, id: b}]}}, actions: [{challenge: Nibs - Lost Boy, target: Cerberus - Three-Headed Dog}, {play: Smash, choose: [b]}]}
  always: {me: {in_hand: [Nibs - Lost Boy]}, opp: {in_discard: [Nibs - Lost Boy], in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}

- id: d3-72-plus-two-lore
  source: "Medal of Heroes"
  situation: {players: {me: {ink: 2, play: [Medal of Heroes, Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{activate: Medal of Heroes}, {quest: Stitch - New Dog}, end_turn]}
  always: {me: {lore: 3, ink: 0, in_discard: [Medal of Heroes], in_play: [{card: Stitch - New Dog, lore: 1}]}}

- id: d3-73-heal-location
  source: "Wildcat's Wrench"
  situation: {players: {me: {play: [Wildcat's Wrench, {card: Nottingham - Prince John's Castle, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {}}, actions: [{activate: Wildcat's Wrench}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Wildcat's Wrench, exerted: true}]}}
  possible: [{me: {in_play: [{card: Nottingham - Prince John's Castle, damage: 1}]}}, {me: {in_play: [{card: Nottingham - Prince John's Castle, damage: 2}]}}, {me: {in_play: [{card: Nottingham - Prince John's Castle, damage: 3}]}}]
  never: [{me: {in_play: [{card: Nottingham - Prince John's Castle, damage: 0}]}}]

- id: d3-74-bounce-then-random
  source: "Lady Tremaine - Bitterly Jealous"
  situation: {players: {me: {hand: [Fire the Cannons!], play: [Lady Tremaine - Bitterly Jealous]}, opp: {hand: [Smash], play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, Stitch - New Dog]}}, actions: [{activate: Lady Tremaine - Bitterly Jealous}]}
  always: {me: {in_hand: [Fire the Cannons!]}, opp: {hand_size: 1, play_size: 1, in_play: [Stitch - New Dog]}}
  possible: [{opp: {in_discard: [Mr. Smee - Loyal First Mate]}}, {opp: {in_discard: [Smash]}}]

- id: d3-75-one-damage
  source: "Beast - Forbidding Recluse"
  situation: {players: {me: {}, opp: {play: [{card: Stitch - New Dog, damage: 1}, Donald Duck - Strutting His Stuff, Rajah - Ghostly Tiger]}}, actions: [{play: Beast - Forbidding Recluse}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}, Rajah - Ghostly Tiger]}}
  possible: [{opp: {in_discard: [Stitch - New Dog]}}, {opp: {in_play: [{card: Rajah - Ghostly Tiger, damage: 1}]}}, {me: {in_play: [{card: Beast - Forbidding Recluse, damage: 0}]}, opp: {in_play: [{card: Stitch - New Dog, damage: 1}, {card: Rajah - Ghostly Tiger, damage: 0}]}}]

- id: d3-76-once-under
  source: "Morty Fieldmouse - Tiny Tim"
  situation: {players: {me: {play: [Morty Fieldmouse - Tiny Tim, Genie - Magical Researcher, Kanga - Peaceful Gatherer]}, opp: {}}, actions: [{boost: Genie - Magical Researcher}, {boost: Kanga - Peaceful Gatherer}, {quest: Morty Fieldmouse - Tiny Tim}]}
  always: {me: {lore: 2, deck_size: 37, in_play: [{card: Morty Fieldmouse - Tiny Tim, under_size: 1}]}}

- id: d3-77-songs-only
  source: "Alan-a-Dale - Rockin' Rooster"
  situation: {players: {me: {play: [Alan-a-Dale - Rockin' Rooster]}, opp: {play: [Alan-a-Dale - Rockin' Rooster]}}, actions: [{play: Friends on the Other Side, sung_by: [Alan-a-Dale - Rockin' Rooster]}, {play: Tangle}]}
  always: {me: {lore: 1, hand_size: 2}, opp: {lore: 0}}

- id: d3-78-end-of-turn-ink
  source: "Cinderella - Unintentional Icon"
  situation: {players: {me: {ink: 0, deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash, Dragon Fire], play: [Cinderella - Unintentional Icon]}, opp: {}}, actions: [end_turn]}
  always: {me: {ink: 0, hand_size: 0}}
  possible: [{me: {exerted_ink: 1, deck_top: Flounder - Voice of Reason, deck_size: 3}}, {me: {exerted_ink: 1, deck_top: Smash, deck_bottom: Stitch - New Dog}}, {me: {exerted_ink: 0, deck_size: 4, deck_top: Stitch - New Dog}}]

- id: d3-79-ruby-seven
  source: "Donald Duck - Ruby Champion"
  situation: {players: {me: {play: [Donald Duck - Ruby Champion, {card: Scar - Fiery Usurper, id: a}, Minnie Mouse - Always Classy, Maui - Demigod]}, opp: {play: [Scar - Fiery Usurper]}}, actions: [{play: He's Got a Sword!, choose: [a]}]}
  always: {me: {in_play: [{card: Scar - Fiery Usurper, strength: 8, lore: 2}, {card: Minnie Mouse - Always Classy, strength: 2, lore: 1}, {card: Maui - Demigod, strength: 8, lore: 3}, {card: Donald Duck - Ruby Champion, strength: 4, lore: 1}]}, opp: {in_play: [{card: Scar - Fiery Usurper, strength: 5, lore: 1}]}}

- id: d3-80-bounce-and-discard
  source: "Basil - Undercover Detective"
  situation: {players: {me: {hand: [Basil - Undercover Detective], play: [{card: Basil - Undercover Detective, id: a}]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Basil - Undercover Detective, choose: [Cerberus - Three-Headed Dog]}, {quest: a}]}
  always: {me: {lore: 2}, opp: {hand_size: 0, in_discard: [Cerberus - Three-Headed Dog], in_play: [Donald Duck - Strutting His Stuff]}}

- id: d3-81-item-only
  source: "If It's Not Baroque"
  situation: {players: {me: {discard: [Dinglehopper, Stitch - New Dog, Smash]}, opp: {discard: [Eye of the Fates]}}, actions: [{play: If It's Not Baroque}]}
  always: {me: {in_hand: [Dinglehopper], hand_size: 1}, opp: {in_discard: [Eye of the Fates]}}

- id: d3-82-minus-four
  source: "Sarabi - Protecting the Pride"
  situation: {players: {me: {play: [Sarabi - Protecting the Pride]}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}, actions: [{activate: Sarabi - Protecting the Pride}, end_turn, {challenge: Stitch - New Dog, target: Sarabi - Protecting the Pride}]}
  always: {me: {in_play: [{card: Sarabi - Protecting the Pride, damage: 0, strength: 4}]}, opp: {in_discard: [Stitch - New Dog], in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d3-83-five-to-each
  source: "Mickey Mouse - Giant Mouse"
  situation: {players: {me: {play: [Kronk - Right-Hand Man, Donald Duck - Strutting His Stuff, Kronk - Junior Chipmunk]}, opp: {play: [Mickey Mouse - Giant Mouse, Stitch - New Dog]}}, actions: [{play: Dragon Fire, choose: [Mickey Mouse - Giant Mouse]}]}
  always: {me: {in_discard: [Donald Duck - Strutting His Stuff], in_play: [{card: Kronk - Right-Hand Man, damage: 5}, {card: Kronk - Junior Chipmunk, damage: 4}]}, opp: {in_play: [{card: Stitch - New Dog, damage: 0}]}}

- id: d3-84-free-move
  source: "Magic Carpet - Flying Rug"
  situation: {players: {me: {ink: 0, play: [Magic Carpet - Flying Rug, Stitch - New Dog, Never Land - Mermaid Lagoon]}, opp: {play: [Nottingham - Prince John's Castle]}}, actions: [{activate: Magic Carpet - Flying Rug}]}
  possible: [{me: {in_play: [{card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}, {card: Magic Carpet - Flying Rug, exerted: true, at: null}]}}, {me: {in_play: [{card: Magic Carpet - Flying Rug, exerted: true, at: Never Land - Mermaid Lagoon}, {card: Stitch - New Dog, at: null}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, at: Nottingham - Prince John's Castle}]}}]

- id: d3-85-song-keeps-her
  source: "Golden Harp - Enchanter of the Land"
  situation: {players: {me: {play: [Golden Harp - Enchanter of the Land]}, opp: {hand: [Tangle], play: [Golden Harp - Enchanter of the Land]}}, actions: [{play: Friends on the Other Side}, end_turn, {play: Tangle}, end_turn]}
  always: {me: {in_play: [Golden Harp - Enchanter of the Land]}, opp: {in_discard: [Golden Harp - Enchanter of the Land]}}

- id: d3-86-all-banished-together
  source: "Belle - Snowfield Strategist"
  situation: {players: {me: {ink: 7, play: [Belle - Snowfield Strategist, Stitch - New Dog]}, opp: {ink: 0, play: [Flounder - Voice of Reason]}}, actions: [{play: Be Prepared}]}
  always: {me: {ink: 0}, opp: {in_discard: [Flounder - Voice of Reason], inkwell_size: 0}}
  possible: [{me: {exerted_ink: 9, discard_size: 1}}, {me: {exerted_ink: 8, in_discard: [Belle - Snowfield Strategist]}}, {me: {exerted_ink: 7, discard_size: 3}}]

- id: d3-87-cost-two
  source: "Owen Burnett - Xanatos's Assistant"
  situation: {players: {me: {}, opp: {play: [Baloo - Laid-Back Bear, Sleepy's Flute, Nottingham - Prince John's Castle, Mr. Smee - Loyal First Mate, Fishbone Quill, Agrabah - Marketplace]}}, actions: [{play: Owen Burnett - Xanatos's Assistant}]}
  always: {opp: {in_play: [Mr. Smee - Loyal First Mate, Fishbone Quill, Agrabah - Marketplace]}}
  possible: [{opp: {in_hand: [Baloo - Laid-Back Bear]}}, {opp: {in_hand: [Sleepy's Flute]}}, {opp: {in_hand: [Nottingham - Prince John's Castle]}}, {opp: {hand_size: 0}}]

- id: d3-88-all-ink-exerted
  source: "Mr. Big - Distribution Magnate"
  situation: {players: {me: {ink: 2, ink_drops: 1, play: [{card: Khan - War Horse, exerted: true}]}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Mr. Big - Distribution Magnate}, end_turn, {challenge: Donald Duck - Strutting His Stuff, target: Khan - War Horse}, {challenge: Stitch - New Dog, target: Khan - War Horse}]}
  always: {illegal: 3, me: {ink_drops: 1, in_play: [{card: Khan - War Horse, damage: 4}]}}

- id: d3-89-undamaged-strength
  source: "Pluto - Guard Dog"
  situation: {players: {me: {play: [Pluto - Guard Dog]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Pluto - Guard Dog, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Pluto - Guard Dog, damage: 2, strength: 1}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: d3-90-granted-ability
  source: "Food Fight!"
  situation: {players: {me: {ink: 3, play: [Stitch - New Dog, Flounder - Voice of Reason, {card: Nala - Mischievous Cub, drying: true}]}, opp: {play: [Khan - War Horse]}}, actions: [{play: Food Fight!}, {activate: Stitch - New Dog, choose: [Khan - War Horse]}, {activate: Flounder - Voice of Reason, choose: [Khan - War Horse]}]}
  always: {me: {ink: 0, in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Nala - Mischievous Cub, exerted: false}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: d3-91-played-another
  source: "Queen of Hearts - Impatient Traveler"
  situation: {players: {me: {play: [Queen of Hearts - Impatient Traveler]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Mr. Smee - Loyal First Mate}, {quest: Queen of Hearts - Impatient Traveler, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: d3-92-discount-and-payoff
  source: "The Nephews' Piggy Bank"
  situation: {players: {me: {ink: 1, play: [Donald Duck - Strutting His Stuff]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: The Nephews' Piggy Bank}, {activate: The Nephews' Piggy Bank, choose: [Cerberus - Three-Headed Dog]}, end_turn]}
  always: {me: {ink: 0, in_play: [{card: The Nephews' Piggy Bank, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 4}]}}

- id: d3-93-another-resists
  source: "Zipper - Astute Decoy"
  situation: {players: {me: {hand: [Stitch - New Dog], play: [Zipper - Astute Decoy, Mr. Smee - Loyal First Mate]}, opp: {hand: [Smash]}}, actions: [{ink: Stitch - New Dog}, end_turn, {play: Smash}]}
  always: {me: {in_play: [{card: Zipper - Astute Decoy, damage: 0, lacks: [Resist]}, {card: Mr. Smee - Loyal First Mate, damage: 2, has: [Resist +1]}]}}

- id: d3-94-next-damage-only
  source: "Rapunzel - Ready for Adventure"
  situation: {players: {me: {play: [Rapunzel - Ready for Adventure, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{quest: Rapunzel - Ready for Adventure, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {play: Fire the Cannons!, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2, strength: 3}]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}

- id: d3-95-look-only
  source: "Dolores Madrigal - Hears Everything"
  situation: {players: {me: {}, opp: {hand: [Smash, Stitch - New Dog]}}, actions: [{play: Dolores Madrigal - Hears Everything}]}
  always: {me: {in_play: [Dolores Madrigal - Hears Everything], hand_size: 0}, opp: {in_hand: [Smash, Stitch - New Dog], discard_size: 0}}

- id: d3-96-ink-types
  source: "Winnie the Pooh & Piglet - Hunny Mages"
  situation: {players: {me: {play: [Winnie the Pooh & Piglet - Hunny Mages, Stitch - New Dog, Nala - Mischievous Cub, Flounder - Voice of Reason, Plasma Blaster]}, opp: {play: [Minnie Mouse - Always Classy]}}, actions: [{quest: Winnie the Pooh & Piglet - Hunny Mages}]}
  always: {me: {lore: 3}}

- id: d3-97-deck-to-discard
  source: "Mamá Coco - Visiting the Park"
  situation: {players: {me: {ink: 2, deck: [Goofy - Knight for a Day, 5], play: [Mamá Coco - Visiting the Park, Kristoff's Lute]}, opp: {play: [Mamá Coco - Visiting the Park]}}, actions: [{activate: Kristoff's Lute}, {quest: Mamá Coco - Visiting the Park}]}
  always: {me: {lore: 2, in_discard: [Goofy - Knight for a Day]}, opp: {in_play: [{card: Mamá Coco - Visiting the Park, lore: 1}]}}

- id: d3-98-discard-and-lore
  source: "Snowball Fight"
  situation: {players: {me: {hand: [Snowball Fight, Stitch - New Dog], play: [Peter Pan - Never Landing]}, opp: {hand: [Smash, Fire the Cannons!]}}, actions: [{play: Snowball Fight}]}
  always: {me: {lore: 1, in_hand: [Stitch - New Dog]}, opp: {hand_size: 1}}
  possible: [{opp: {in_discard: [Smash]}}, {opp: {in_discard: [Fire the Cannons!]}}]

- id: d3-99-next-character-only
  source: "Lantern"
  situation: {players: {me: {ink: 6, play: [Lantern]}, opp: {}}, actions: [{activate: Lantern}, {play: Dinglehopper}, {play: Mr. Smee - Loyal First Mate}, {play: Baloo - Laid-Back Bear}]}
  always: {me: {ink: 1}}

- id: d3-100-draw-and-lore
  source: "Stitch - Alien Troublemaker"
  situation: {players: {me: {play: [Stitch - Alien Troublemaker]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Stitch - Alien Troublemaker, target: Stitch - New Dog}]}
  possible: [{me: {lore: 1, hand_size: 1}}, {me: {lore: 0, hand_size: 0}}]
  never: [{me: {lore: 1, hand_size: 0}}, {me: {lore: 0, hand_size: 1}}]

- id: d3-101-return-then-rush
  source: "Madam Mim - Fox"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Madam Mim - Fox, choose: [Stitch - New Dog]}, {challenge: Madam Mim - Fox, target: Khan - War Horse}]}
  always: {me: {in_hand: [Stitch - New Dog], in_play: [{card: Madam Mim - Fox, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 4}]}}

- id: d3-102-reveal-song
  source: "Mirabel Madrigal - Curious Child"
  situation: {players: {me: {hand: [Mirabel Madrigal - Curious Child, Friends on the Other Side, Grab Your Sword]}, opp: {}}, actions: [{play: Mirabel Madrigal - Curious Child}]}
  always: {me: {hand_size: 2}}
  possible: [{me: {lore: 1}}, {me: {lore: 0}}]
  never: [{me: {lore: 2}}]

- id: d3-103-bianca
  source: "Orville - Albatross Air"
  situation: {players: {me: {play: [Orville - Albatross Air, Miss Bianca - Rescue Aid Society Agent]}, opp: {play: [{card: Orville - Albatross Air, exerted: true}, Miss Bianca - Rescue Aid Society Agent]}}, actions: [{quest: Orville - Albatross Air}]}
  always: {me: {in_play: [{card: Orville - Albatross Air, has: [Evasive]}]}, opp: {in_play: [{card: Orville - Albatross Air, lacks: [Evasive]}]}}

- id: d3-104-item-buff
  source: "Alpha - Pack Leader"
  situation: {players: {me: {play: [Alpha - Pack Leader, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Dinglehopper, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, end_turn]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1, strength: 2, lacks: [Resist]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}

- id: d3-105-ready-no-quest
  source: "Mr. Litwak - Arcade Owner"
  situation: {players: {me: {play: [Mr. Litwak - Arcade Owner]}, opp: {}}, actions: [{quest: Mr. Litwak - Arcade Owner}, {play: Stitch - New Dog, decisions: [{for: Mr. Litwak - Arcade Owner, may: true}]}, {quest: Mr. Litwak - Arcade Owner}]}
  always: {illegal: 2, me: {lore: 1, in_play: [{card: Mr. Litwak - Arcade Owner, exerted: false}]}}

- id: d3-106-five-damaged
  source: "Queen of Hearts - Haughty Monarch"
  situation: {players: {me: {play: [{card: Queen of Hearts - Haughty Monarch, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 1}, {card: Nottingham - Prince John's Castle, damage: 1}]}, opp: {play: [{card: Khan - War Horse, damage: 1}, {card: Cerberus - Three-Headed Dog, damage: 1}, Nala - Mischievous Cub]}}, actions: [{play: Mosquito Bite, choose: [Nala - Mischievous Cub]}, {quest: Queen of Hearts - Haughty Monarch}]}
  always: {me: {lore: 6}}

- id: d3-107-exerted-and-detective
  source: "Flash - Records Specialist"
  situation: {players: {me: {hand: [Flash - Records Specialist], play: [{card: Flash - Records Specialist, id: a}, Basil - Perceptive Investigator, Stitch - New Dog]}, opp: {}}, actions: [{play: Flash - Records Specialist}, {quest: a}]}
  always: {me: {lore: 2, in_play: [{card: Flash - Records Specialist, exerted: true, drying: true, strength: 3}, {card: Flash - Records Specialist, exerted: true, drying: false, strength: 3}, {card: Stitch - New Dog, strength: 2}]}}
  possible: [{me: {in_play: [{card: Basil - Perceptive Investigator, strength: 5}]}}, {me: {in_play: [{card: Basil - Perceptive Investigator, strength: 3}]}}]

- id: d3-108-imitate
  source: "Camilo Madrigal - Family Copycat"
  situation: {players: {me: {play: [Camilo Madrigal - Family Copycat, Koda - Smallish Bear]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{quest: Camilo Madrigal - Family Copycat}]}
  always: {opp: {in_play: [Goofy - Knight for a Day]}}
  possible: [{me: {lore: 4, in_hand: [Koda - Smallish Bear]}}, {me: {lore: 1, in_play: [Koda - Smallish Bear]}}]
  never: [{me: {lore: 4, in_play: [Koda - Smallish Bear]}}, {me: {lore: 1, in_hand: [Koda - Smallish Bear]}}]

- id: d3-109-counts-himself
  source: "Nick Wilde - Toy Drive Officer"
  situation: {players: {me: {}, opp: {hand: [Flounder - Voice of Reason, Dinglehopper], play: [Nick Wilde - Toy Drive Officer]}}, actions: [{play: Stitch - New Dog}, {play: Nick Wilde - Toy Drive Officer}, end_turn, {play: Flounder - Voice of Reason}, {play: Dinglehopper}, end_turn]}
  always: {me: {hand_size: 2}, opp: {hand_size: 1}}

- id: d3-110-darkwing-three
  source: "The Terror That Flaps in the Night"
  situation: {players: {me: {play: [Darkwing Duck - Crime Fighter]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: The Terror That Flaps in the Night}]}
  always: {me: {play_size: 1}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: d3-111-tink
  source: "Peter Pan - Never Land Hero"
  situation: {players: {me: {play: [Tinker Bell - Most Helpful]}, opp: {play: [{card: Khan - War Horse, exerted: true}, Peter Pan - Never Land Hero]}}, actions: [{play: Peter Pan - Never Land Hero}, {challenge: Peter Pan - Never Land Hero, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Peter Pan - Never Land Hero, strength: 3, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}, {card: Peter Pan - Never Land Hero, strength: 1}]}}

- id: d3-112-first-move-only
  source: "Peter Pan - Lost Boy Leader"
  situation: {players: {me: {play: [Peter Pan - Lost Boy Leader, Agrabah - Marketplace, Never Land - Mermaid Lagoon]}, opp: {}}, actions: [{move: Peter Pan - Lost Boy Leader, to: Agrabah - Marketplace}, {move: Peter Pan - Lost Boy Leader, to: Never Land - Mermaid Lagoon}]}
  always: {me: {lore: 2, in_play: [{card: Peter Pan - Lost Boy Leader, at: Never Land - Mermaid Lagoon}]}}

- id: d3-113-five-or-ten
  source: "Maximus - Team Champion"
  situation: {players: {me: {play: [Maximus - Team Champion, Maui - Demigod]}, opp: {play: [Maximus - Team Champion, Cerberus - Three-Headed Dog]}}, actions: [{play: He's Got a Sword!, choose: [Maui - Demigod]}, end_turn, end_turn]}
  always: {me: {lore: 5}, opp: {lore: 2}}

- id: d3-114-song-of-choice
  source: "Ursula - Deceiver"
  situation: {players: {me: {}, opp: {hand: [Friends on the Other Side, Be Prepared, Smash]}}, actions: [{play: Ursula - Deceiver}]}
  always: {opp: {hand_size: 2, in_hand: [Smash]}}
  possible: [{opp: {in_discard: [Friends on the Other Side]}}, {opp: {in_discard: [Be Prepared]}}]

- id: d3-115-quests-twice
  source: "Ariel - Whoseit Collector"
  situation: {players: {me: {play: [Ariel - Whoseit Collector]}, opp: {}}, actions: [{quest: Ariel - Whoseit Collector}, {play: Dinglehopper, decisions: [{for: Ariel - Whoseit Collector, may: true}]}, {quest: Ariel - Whoseit Collector}, {play: Eye of the Fates}]}
  always: {me: {lore: 2}}
  possible: [{me: {in_play: [{card: Ariel - Whoseit Collector, exerted: false}]}}, {me: {in_play: [{card: Ariel - Whoseit Collector, exerted: true}]}}]

- id: d3-116-gather-damage
  source: "Can't Hold It Back Anymore"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Nottingham - Prince John's Castle, damage: 2}]}, opp: {play: [{card: Goofy - Knight for a Day, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 2}, {card: Khan - War Horse, damage: 3}]}}, actions: [{play: Can't Hold It Back Anymore, choose: [Goofy - Knight for a Day]}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}, {card: Nottingham - Prince John's Castle, damage: 2}]}, opp: {in_play: [{card: Goofy - Knight for a Day, exerted: true, damage: 8}, {card: Donald Duck - Strutting His Stuff, exerted: false, damage: 0}, {card: Khan - War Horse, exerted: false, damage: 0}]}}

- id: d3-117-pay-two
  source: "Ariel - Sonic Warrior"
  situation: {players: {me: {ink: 2, play: [Ariel - Sonic Warrior]}, opp: {play: [Khan - War Horse, Donald Duck - Strutting His Stuff]}}, actions: [{play: Friends on the Other Side, sung_by: [Ariel - Sonic Warrior]}]}
  always: {me: {hand_size: 2}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {ink: 0}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}, {me: {ink: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
  never: [{me: {ink: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}]

- id: d3-118-hand-or-discard
  source: "Prince John - Gold Lover"
  situation: {players: {me: {ink: 0, hand: [Eye of the Fates, Lucky Dime], discard: [Fishbone Quill], play: [Prince John - Gold Lover]}, opp: {}}, actions: [{activate: Prince John - Gold Lover}]}
  always: {me: {in_hand: [Lucky Dime]}}
  possible: [{me: {in_play: [{card: Eye of the Fates, exerted: true}]}}, {me: {in_play: [{card: Fishbone Quill, exerted: true}]}}]
  never: [{me: {play_size: 3}}, {me: {in_play: [{card: Eye of the Fates, exerted: false}]}}]

- id: d3-119-discard-to-freeze
  source: "Lose the Way"
  situation: {players: {me: {hand: [Lose the Way, Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog, {card: Donald Duck - Strutting His Stuff, exerted: true}]}}, actions: [{play: Lose the Way}, end_turn]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: false}]}}
  possible: [{me: {in_discard: [Stitch - New Dog]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, {me: {in_hand: [Stitch - New Dog]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}]
  never: [{me: {in_hand: [Stitch - New Dog]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}]

- id: d3-120-from-discard
  source: "The Horned King - Merciless Master"
  situation: {players: {me: {ink: 4, hand: [Stitch - New Dog], discard: [Mr. Smee - Loyal First Mate], play: [The Horned King - Merciless Master]}, opp: {}}, actions: [{quest: The Horned King - Merciless Master}, {play: Mr. Smee - Loyal First Mate}, {play: Stitch - New Dog}]}
  always: {me: {ink: 0, discard_size: 0, in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true, drying: true}, {card: Stitch - New Dog, exerted: false}]}}

- id: d3-121-amethyst-in-challenge
  source: "Minnie Mouse - Amethyst Champion"
  situation: {players: {me: {play: [Minnie Mouse - Amethyst Champion, Maleficent - Biding Her Time, Stitch - New Dog, {card: Magic Broom - Lively Sweeper, damage: 2}]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: Maleficent - Biding Her Time, target: Goofy - Knight for a Day}, {challenge: Stitch - New Dog, target: Goofy - Knight for a Day}, {play: Fire the Cannons!, choose: [Magic Broom - Lively Sweeper]}]}
  always: {me: {play_size: 1}}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d3-122-two-actions
  source: "Mulan - Enemy of Entanglement"
  situation: {players: {me: {play: [Mulan - Enemy of Entanglement]}, opp: {play: [Mulan - Enemy of Entanglement]}}, actions: [{play: Tangle}, {play: Friends on the Other Side}, {play: Dinglehopper}]}
  always: {me: {in_play: [{card: Mulan - Enemy of Entanglement, strength: 5}]}, opp: {in_play: [{card: Mulan - Enemy of Entanglement, strength: 1}]}}

- id: d3-123-cant-quest
  source: "Heffalumps and Woozles"
  situation: {players: {me: {}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Heffalumps and Woozles}, end_turn, {quest: Donald Duck - Strutting His Stuff}, {quest: Stitch - New Dog}]}
  always: {illegal: 3, me: {hand_size: 1}, opp: {lore: 2}}

- id: d3-124-location-with-guest
  source: "Poor Unfortunate Souls"
  situation: {players: {me: {}, opp: {play: [Nottingham - Prince John's Castle, {card: Mr. Smee - Loyal First Mate, at: Nottingham - Prince John's Castle}, Sleepy's Flute, Fishbone Quill]}}, actions: [{play: Poor Unfortunate Souls}]}
  always: {opp: {hand_size: 1, in_play: [Mr. Smee - Loyal First Mate, Fishbone Quill]}}
  possible: [{opp: {in_hand: [Nottingham - Prince John's Castle], in_play: [{card: Mr. Smee - Loyal First Mate, at: null}]}}, {opp: {in_hand: [Sleepy's Flute]}}]

- id: d3-125-ready-floodborn
  source: "Hiro Hamada - Intuitive Thinker"
  situation: {players: {me: {play: [Hiro Hamada - Intuitive Thinker, Li Shang - Valiant Leader, {card: Stitch - New Dog, exerted: true}]}, opp: {}}, actions: [{quest: Li Shang - Valiant Leader}, {activate: Hiro Hamada - Intuitive Thinker}, {quest: Li Shang - Valiant Leader}]}
  always: {me: {lore: 4, in_play: [{card: Stitch - New Dog, exerted: true}, {card: Hiro Hamada - Intuitive Thinker, exerted: true}]}}

- id: d3-126-cant-be-challenged
  source: "Mother Will Protect You"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, {card: Khan - War Horse, exerted: true}]}, opp: {play: [Stitch - New Dog, Cerberus - Three-Headed Dog]}}, actions: [{play: Mother Will Protect You, choose: [Mr. Smee - Loyal First Mate]}, end_turn, {challenge: Stitch - New Dog, target: Khan - War Horse}, {challenge: Cerberus - Three-Headed Dog, target: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 3, me: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 0}]}}

- id: d3-127-same-turn
  source: "Magic Mirror"
  situation: {players: {me: {ink: 6}, opp: {}}, actions: [{play: Magic Mirror}, {activate: Magic Mirror}]}
  always: {me: {ink: 0, hand_size: 1, in_play: [{card: Magic Mirror, exerted: true}]}}

- id: d3-128-alert
  source: "Minnie Mouse - Ghost Hunter"
  situation: {players: {me: {play: [Basil - Perceptive Investigator, Stitch - New Dog]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{play: Minnie Mouse - Ghost Hunter, choose: [Basil - Perceptive Investigator]}, {challenge: Basil - Perceptive Investigator, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Basil - Perceptive Investigator, damage: 3, has: [Alert], lacks: [Evasive]}, {card: Stitch - New Dog, lacks: [Alert]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d3-129-damage-is-simultaneous
  source: "Queen of Hearts - Losing Her Temper"
  situation: {players: {me: {play: [Queen of Hearts - Losing Her Temper]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Queen of Hearts - Losing Her Temper, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Queen of Hearts - Losing Her Temper, damage: 2, strength: 4}]}, opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}

- id: d3-130-character-not-location
  source: "Donald Duck - Daisy's Date"
  situation: {players: {me: {play: [{card: Donald Duck - Daisy's Date, id: a}, {card: Donald Duck - Daisy's Date, id: b}]}, opp: {lore: 5, play: [{card: Khan - War Horse, exerted: true}, Nottingham - Prince John's Castle]}}, actions: [{challenge: a, target: Khan - War Horse}, {challenge: b, target: Nottingham - Prince John's Castle}]}
  always: {me: {lore: 0}, opp: {lore: 4}}

- id: d3-131-each-and-location
  source: "Avalanche"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Donald Duck - Strutting His Stuff, Beast - Thick-Skinned, Flounder - Voice of Reason, Nottingham - Prince John's Castle]}}, actions: [{play: Avalanche}]}
  always: {me: {in_play: [{card: Stitch - New Dog, damage: 0}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}, {card: Beast - Thick-Skinned, damage: 0}, {card: Flounder - Voice of Reason, damage: 1}]}}
  possible: [{opp: {in_discard: [Nottingham - Prince John's Castle]}}, {opp: {in_play: [{card: Nottingham - Prince John's Castle, damage: 0}]}}]

- id: d3-132-two-other-cards
  source: "Firefly Swarm"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Goofy - Knight for a Day, Flounder - Voice of Reason, Donald Duck - Strutting His Stuff]}}, actions: [{play: Fire the Cannons!, choose: [Stitch - New Dog]}, {play: Firefly Swarm}]}
  always: {opp: {in_play: [Donald Duck - Strutting His Stuff]}}
  possible: [{opp: {in_discard: [Goofy - Knight for a Day]}}, {opp: {in_discard: [Flounder - Voice of Reason]}}]
  never: [{opp: {discard_size: 2}}]

- id: d3-133-passes-resist
  source: "Mosquito Bite"
  situation: {players: {me: {}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{play: Mosquito Bite}]}
  always: {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: d3-134-same-name-free
  source: "We Know the Way"
  situation: {players: {me: {ink: 3, deck: [Stitch - Abomination, Flounder - Voice of Reason], discard: [Stitch - New Dog]}, opp: {}}, actions: [{play: We Know the Way}]}
  always: {me: {deck_size: 2, discard_size: 1, not_in_play: [Flounder - Voice of Reason]}}
  possible: [{me: {in_play: [Stitch - Abomination]}}, {me: {in_play: [Stitch - New Dog]}}, {me: {in_hand: [Flounder - Voice of Reason]}}]

- id: d3-135-cost-five
  source: "Just in Time"
  situation: {players: {me: {ink: 3, hand: [Just in Time, Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Dinglehopper]}, opp: {}}, actions: [{play: Just in Time}]}
  always: {me: {ink: 0, in_hand: [Kronk - Right-Hand Man, Dinglehopper]}}
  possible: [{me: {in_play: [{card: Cerberus - Three-Headed Dog, drying: true}]}}, {me: {play_size: 0}}]

- id: d3-136-opponent-may
  source: "Laugh Canister"
  situation: {players: {me: {ink: 0, play: [Laugh Canister]}, opp: {ink: 0}}, actions: [{activate: Laugh Canister}]}
  always: {me: {ink: 0, exerted_ink: 1, deck_size: 39}, opp: {ink: 0}}
  possible: [{opp: {exerted_ink: 1, deck_size: 39}}, {opp: {exerted_ink: 0, deck_size: 40}}]

- id: d3-137-resist-and-support
  source: "Nani - Heist Mastermind"
  situation: {players: {me: {play: [Nani - Heist Mastermind, Lilo - Galactic Hero, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{quest: Lilo - Galactic Hero, choose: [Mr. Smee - Loyal First Mate]}, {activate: Nani - Heist Mastermind, choose: [Mr. Smee - Loyal First Mate]}]}
  always: {me: {lore: 2, in_play: [{card: Mr. Smee - Loyal First Mate, strength: 6, has: [Resist +2], lacks: [Support]}, {card: Nani - Heist Mastermind, exerted: true, lacks: [Resist, Support]}]}}

- id: d3-138-shift-only
  source: "Honey Lemon - Costumed Catalyst"
  situation: {players: {me: {hand: [Li Shang - Valiant Leader, Li Shang - Valiant Leader], play: [Honey Lemon - Costumed Catalyst, {card: Li Shang - Valiant Leader, id: a}]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Li Shang - Valiant Leader, shift_onto: [a]}, {play: Li Shang - Valiant Leader}]}
  possible: [{opp: {in_hand: [Stitch - New Dog]}}, {opp: {hand_size: 0}, me: {hand_size: 0}}]
  never: [{opp: {hand_size: 2}}]

- id: d3-139-lasts
  source: "Stand Out"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}]}, opp: {play: [Peter Pan - Never Landing, Cerberus - Three-Headed Dog]}}, actions: [{play: Stand Out, choose: [Mr. Smee - Loyal First Mate]}, end_turn, {challenge: Peter Pan - Never Landing, target: Mr. Smee - Loyal First Mate}, {challenge: Cerberus - Three-Headed Dog, target: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 3, me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 5, damage: 3, has: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d3-140-becomes-detective
  source: "Detective's Badge"
  situation: {players: {me: {play: [Detective's Badge, Mr. Smee - Loyal First Mate, Flash - Records Specialist]}, opp: {}}, actions: [{activate: Detective's Badge, choose: [Mr. Smee - Loyal First Mate]}, {quest: Flash - Records Specialist}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, has: [Resist +1]}, {card: Flash - Records Specialist, strength: 3}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 4}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 2}]}}]

- id: d3-141-another-dwarf
  source: "Doc - Taking Notes"
  situation: {players: {me: {hand: [Doc - Taking Notes, Doc - Taking Notes], play: [Stitch - New Dog]}, opp: {play: [Jasmine - Disguised]}}, actions: [{play: Doc - Taking Notes}, {play: Doc - Taking Notes}]}
  always: {me: {hand_size: 1}}

- id: d3-142-no-challenge-damage
  source: "Mulan - Standing Her Ground"
  situation: {players: {me: {play: [Mulan - Standing Her Ground, Genie - Magical Researcher]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{boost: Genie - Magical Researcher}, {challenge: Mulan - Standing Her Ground, target: Cerberus - Three-Headed Dog}, {play: Berlioz - Tiny Rascal, choose: [Mulan - Standing Her Ground]}]}
  always: {me: {in_play: [{card: Mulan - Standing Her Ground, damage: 1}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 4}]}}

- id: d3-143-once
  source: "Norton Nimnul - Misanthropic Genius"
  situation: {players: {me: {play: [Norton Nimnul - Misanthropic Genius]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Dinglehopper}, {play: Eye of the Fates}]}
  always: {me: {in_play: [{card: Norton Nimnul - Misanthropic Genius, strength: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}, {card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d3-144-flat-bonus
  source: "Kanga - Peaceful Gatherer"
  situation: {players: {me: {ink: 2, play: [{card: Kanga - Peaceful Gatherer, under: [1]}, {card: Kanga - Peaceful Gatherer, id: b}]}, opp: {}}, actions: [{boost: b}, {quest: b}]}
  always: {me: {ink: 0, lore: 3, in_play: [{card: Kanga - Peaceful Gatherer, lore: 3, under_size: 1, exerted: true}, {card: Kanga - Peaceful Gatherer, lore: 3, under_size: 1, exerted: false}]}}

- id: d3-145-from-discard
  source: "Stitch - Experiment 626"
  situation: {players: {me: {ink: 0, hand: [Stitch - New Dog, Dragon Fire], discard: [Stitch - Experiment 626]}, opp: {ink: 0}}, actions: [end_turn, end_turn]}
  always: {me: {in_hand: [Dragon Fire]}}
  possible: [{me: {in_play: [{card: Stitch - Experiment 626, exerted: true}], in_discard: [Stitch - New Dog]}, opp: {exerted_ink: 1, deck_size: 38}}, {me: {in_discard: [Stitch - Experiment 626], in_hand: [Stitch - New Dog]}, opp: {inkwell_size: 0}}]

- id: d3-146-same-name
  source: "Hades - Double Dealer"
  situation: {players: {me: {ink: 0, hand: [Stitch - Abomination, Goofy - Knight for a Day], play: [Hades - Double Dealer, Stitch - New Dog]}, opp: {}}, actions: [{activate: Hades - Double Dealer}]}
  always: {me: {in_discard: [Stitch - New Dog], in_hand: [Goofy - Knight for a Day], in_play: [{card: Hades - Double Dealer, exerted: true}]}}
  possible: [{me: {in_play: [{card: Stitch - Abomination, drying: true}]}}]

- id: d3-147-twice-while-drying
  source: "Cobra Bubbles - Former CIA"
  situation: {players: {me: {ink: 4, deck: [Stitch - New Dog, Flounder - Voice of Reason, 3], play: [{card: Cobra Bubbles - Former CIA, drying: true}]}, opp: {}}, actions: [{activate: Cobra Bubbles - Former CIA}, {activate: Cobra Bubbles - Former CIA}]}
  always: {me: {ink: 0, hand_size: 0, in_discard: [Stitch - New Dog, Flounder - Voice of Reason], in_play: [{card: Cobra Bubbles - Former CIA, exerted: false}]}}

- id: d3-148-ink-drop
  source: "Jousting Match"
  situation: {players: {me: {ink: 5, ink_drops: 1, hand: [Jousting Match, Jousting Match]}, opp: {play: [Goofy - Knight for a Day]}}, actions: [{play: Jousting Match}, {play: Jousting Match}]}
  always: {me: {ink: 0, ink_drops: 0}, opp: {in_play: [{card: Goofy - Knight for a Day, damage: 7}]}}

- id: d3-149-while-here
  source: "The Beanstalk - Onward and Upward"
  situation: {players: {me: {play: [The Beanstalk - Onward and Upward, Mr. Smee - Loyal First Mate, Stitch - New Dog]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{move: Mr. Smee - Loyal First Mate, to: The Beanstalk - Onward and Upward}, {challenge: Mr. Smee - Loyal First Mate, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, strength: 3, damage: 3, has: [Evasive]}, {card: Stitch - New Dog, strength: 2, lacks: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d3-150-song-inks
  source: "Mama Odie - Mystical Maven"
  situation: {players: {me: {ink: 2, play: [Mama Odie - Mystical Maven]}, opp: {}}, actions: [{play: Friends on the Other Side, sung_by: [Mama Odie - Mystical Maven]}, {play: Tangle}]}
  always: {me: {ink: 0, hand_size: 2}}
  possible: [{me: {exerted_ink: 3, deck_size: 37}}, {me: {exerted_ink: 2, deck_size: 38}}]
  never: [{me: {exerted_ink: 4}}]
