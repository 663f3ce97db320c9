# Cards drawn at random. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: d4-1-no-target-three-players
  source: "Lady Tremaine - Bitterly Jealous"
  situation: {players: {me: {hand: [Fire the Cannons!], play: [Lady Tremaine - Bitterly Jealous]}, opp: {hand: [Smash], play: [{card: Donald Duck - Strutting His Stuff, damage: 1}, Stitch - New Dog]}, p3: {hand: [Dragon Fire]}}, actions: [{activate: Lady Tremaine - Bitterly Jealous}]}
  always: {me: {in_hand: [Fire the Cannons!]}, opp: {in_discard: [Smash], play_size: 2}, p3: {in_discard: [Dragon Fire]}}

- id: d4-2-free-play-still-barred
  source: "Mirabel Madrigal - Family Gatherer"
  situation: {players: {me: {hand: [Just in Time, Mirabel Madrigal - Family Gatherer, Cerberus - Three-Headed Dog], play: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Minnie Mouse - Always Classy, Dinglehopper]}, opp: {play: [Mr. Smee - Loyal First Mate]}}, actions: [{play: Just in Time}]}
  always: {me: {in_hand: [Mirabel Madrigal - Family Gatherer]}}
  possible: [{me: {in_play: [Cerberus - Three-Headed Dog]}}]

- id: d4-3-not-a-song
  source: "Don Karnage - Air Pirate Leader"
  situation: {players: {me: {play: [Don Karnage - Air Pirate Leader]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason, Donald Duck - Strutting His Stuff]}}, actions: [{play: Friends on the Other Side}, {play: Tangle}, end_turn]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, lacks: [Reckless]}]}}
  possible: [{opp: {in_play: [{card: Stitch - New Dog, has: [Reckless]}, {card: Flounder - Voice of Reason, lacks: [Reckless]}]}}]
  never: [{opp: {in_play: [{card: Stitch - New Dog, has: [Reckless]}, {card: Flounder - Voice of Reason, has: [Reckless]}]}}, {opp: {in_play: [{card: Stitch - New Dog, lacks: [Reckless]}, {card: Flounder - Voice of Reason, lacks: [Reckless]}]}}]

- id: d4-4-discounts-shift
  source: "Reuben - Sandwich Expert"
  situation: {players: {me: {ink: 5, hand: [Li Shang - Valiant Leader, Stitch - New Dog], play: [Reuben - Sandwich Expert, {card: Li Shang - Valiant Leader, id: a, damage: 3}]}, opp: {}}, actions: [{activate: Reuben - Sandwich Expert, choose: [a]}, {play: Li Shang - Valiant Leader, shift_onto: [a]}, {play: Stitch - New Dog}]}
  possible: [{me: {ink: 2, in_play: [{card: Li Shang - Valiant Leader, damage: 1, under_size: 1}]}}, {me: {ink: 1, in_play: [{card: Li Shang - Valiant Leader, damage: 2, under_size: 1}]}}, {me: {ink: 0, in_play: [{card: Li Shang - Valiant Leader, damage: 3, under_size: 1}]}}]
  never: [{me: {ink: 3}}]

- id: d4-5-two-copies-modes
  source: "Tod - Playful Kit"
  situation: {players: {me: {play: [{card: Tod - Playful Kit, id: a}, {card: Tod - Playful Kit, id: b}]}, opp: {play: [Stitch - New Dog]}}, actions: [{quest: a}, {quest: b}, end_turn]}
  always: {opp: {in_play: [{card: Stitch - New Dog, lacks: [Evasive]}]}}
  possible: [{me: {lore: 6, in_play: [{card: Tod - Playful Kit, lacks: [Evasive]}, {card: Tod - Playful Kit, lacks: [Evasive]}]}}, {me: {lore: 4, in_play: [{card: Tod - Playful Kit, has: [Evasive]}, {card: Tod - Playful Kit, has: [Evasive]}]}}]
  never: [{me: {lore: 6, in_play: [{card: Tod - Playful Kit, has: [Evasive]}]}}]

- id: d4-6-free-play-still-pays
  source: "Go Go Tomago - Darting Dynamo"
  situation: {players: {me: {ink: 5, hand: [Just in Time, Go Go Tomago - Darting Dynamo], play: [{card: Khan - War Horse, damage: 5}]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, damage: 3}, {card: Donald Duck - Strutting His Stuff, damage: 2}]}}, actions: [{play: Just in Time, choose: [Go Go Tomago - Darting Dynamo]}]}
  possible: [{me: {ink: 0, lore: 3}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 3}]}}, {me: {ink: 2, lore: 0}}]
  never: [{me: {lore: 2}}, {me: {lore: 5}}, {me: {ink: 2, lore: 3}}]

- id: d4-7-five-copies
  source: "Dalmatian Puppy - Tail Wagger"
  situation: {players: {me: {hand: [Dalmatian Puppy - Tail Wagger], play: [{card: Dalmatian Puppy - Tail Wagger, id: a}, Dalmatian Puppy - Tail Wagger, Dalmatian Puppy - Tail Wagger, Dalmatian Puppy - Tail Wagger]}, opp: {}}, actions: [{play: Dalmatian Puppy - Tail Wagger}, {quest: a}]}
  always: {me: {play_size: 5, lore: 1}}

- id: d4-8-no-ink-left
  source: "Celia Mae - Friendly Receptionist"
  situation: {players: {me: {ink: 3, hand: [Just in Time, Celia Mae - Friendly Receptionist], play: [{card: Stitch - New Dog, exerted: true}]}, opp: {}}, actions: [{play: Just in Time, choose: [Celia Mae - Friendly Receptionist]}]}
  always: {me: {ink: 0, in_play: [Celia Mae - Friendly Receptionist, {card: Stitch - New Dog, exerted: true}]}}

- id: d4-9-two-copies
  source: "Ariel - Adventurous Collector"
  situation: {players: {me: {play: [{card: Ariel - Adventurous Collector, id: a}, Ariel - Adventurous Collector, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [Nala - Mischievous Cub]}}, actions: [{play: Friends on the Other Side, sung_by: [a]}, end_turn]}
  always: {opp: {in_play: [{card: Nala - Mischievous Cub, lacks: [Evasive]}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, has: [Evasive]}, {card: Flounder - Voice of Reason, has: [Evasive]}]}}, {me: {in_play: [{card: Stitch - New Dog, lacks: [Evasive]}, {card: Flounder - Voice of Reason, lacks: [Evasive]}]}}]

- id: d4-10-puppies-only
  source: "Roger Radcliffe - Dog Lover"
  situation: {players: {me: {play: [Roger Radcliffe - Dog Lover, {card: Dalmatian Puppy - Tail Wagger, damage: 2}, {card: Copper - Creative Storyteller, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {play: [{card: Dalmatian Puppy - Tail Wagger, damage: 1}]}}, actions: [{quest: Roger Radcliffe - Dog Lover}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Dalmatian Puppy - Tail Wagger, damage: 1}]}}
  possible: [{me: {in_play: [{card: Dalmatian Puppy - Tail Wagger, damage: 1}, {card: Copper - Creative Storyteller, damage: 0}]}}, {me: {in_play: [{card: Dalmatian Puppy - Tail Wagger, damage: 2}, {card: Copper - Creative Storyteller, damage: 1}]}}]
  never: [{me: {in_play: [{card: Dalmatian Puppy - Tail Wagger, damage: 0}]}}]

- id: d4-11-three-players-three-copies
  source: "Mickey Mouse - Best in Town"
  situation: {players: {me: {play: [{card: Mickey Mouse - Best in Town, id: a}, {card: Mickey Mouse - Best in Town, exerted: true}, {card: Mickey Mouse - Best in Town, drying: true}]}, opp: {}, p3: {}}, actions: [{quest: a}, end_turn]}
  always: {me: {lore: 2, ink_drops: 2}, opp: {ink_drops: 2}, p3: {ink_drops: 2}}

- id: d4-12-second-has-empty-hand
  source: "Calhoun - Battle-Tested"
  situation: {players: {me: {hand: [Calhoun - Battle-Tested, Calhoun - Battle-Tested, Stitch - New Dog]}, opp: {play: [Kronk - Right-Hand Man, Donald Duck - Strutting His Stuff]}}, actions: [{play: Calhoun - Battle-Tested, choose: [Stitch - New Dog]}, {play: Calhoun - Battle-Tested}, end_turn]}
  always: {me: {in_discard: [Stitch - New Dog]}, opp: {in_play: [{card: Kronk - Right-Hand Man, strength: 3}, {card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d4-13-empty-deck
  source: "Jumbo Pop"
  situation: {players: {me: {deck: 0, play: [Jumbo Pop, {card: Mr. Smee - Loyal First Mate, damage: 3}, {card: Stitch - New Dog, damage: 1}, {card: Nottingham - Prince John's Castle, damage: 2}]}, opp: {play: [{card: Khan - War Horse, damage: 2}]}}, actions: [{activate: Jumbo Pop}]}
  always: {winner: null, me: {hand_size: 0, in_discard: [Jumbo Pop], in_play: [{card: Nottingham - Prince John's Castle, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, {card: Stitch - New Dog, damage: 0}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}]

- id: d4-14-shifted-damaged
  source: "Zipper - Big Helper"
  situation: {players: {me: {ink: 2, play: [{card: Zipper - Tiny Helper, damage: 3}, Stitch - New Dog]}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: Zipper - Big Helper, shift_onto: [Zipper - Tiny Helper]}, {quest: Zipper - Big Helper}]}
  always: {me: {lore: 2, in_play: [{card: Zipper - Big Helper, strength: 0, damage: 3}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, strength: 8}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 2}]}}]

- id: d4-15-challenged-twice
  source: "Pluto - Guard Dog"
  situation: {players: {me: {play: [Khan - War Horse, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Pluto - Guard Dog, exerted: true}, {card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Khan - War Horse, target: Pluto - Guard Dog}, {challenge: Mr. Smee - Loyal First Mate, target: Pluto - Guard Dog}]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 5}, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Pluto - Guard Dog, damage: 4, strength: 1}]}}

- id: d4-16-second-workshop
  source: "Maurice's Workshop"
  situation: {players: {me: {ink: 5, hand: [Maurice's Workshop], play: [Maurice's Workshop]}, opp: {}}, actions: [{play: Maurice's Workshop}]}
  possible: [{me: {ink: 1, hand_size: 1}}, {me: {ink: 2, hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d4-17-stays-after-damage
  source: "Hamster Ball"
  situation: {players: {me: {ink: 1, play: [Hamster Ball, Beast - Thick-Skinned, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {hand: [And Then Along Came Zeus]}}, actions: [{activate: Hamster Ball}, end_turn, {play: And Then Along Came Zeus, choose: [Beast - Thick-Skinned]}]}
  always: {me: {in_play: [{card: Beast - Thick-Skinned, damage: 2, has: [Resist +3]}, {card: Mr. Smee - Loyal First Mate, lacks: [Resist]}]}}

- id: d4-18-boost-then-wipe
  source: "Donald Duck - Fred Honeywell"
  situation: {players: {me: {play: [Donald Duck - Fred Honeywell, Genie - Magical Researcher, Stitch - New Dog]}, opp: {hand: [Be Prepared]}}, actions: [{boost: Genie - Magical Researcher, decisions: [{for: Donald Duck - Fred Honeywell, may: true}]}, end_turn, {play: Be Prepared}]}
  always: {me: {play_size: 0, discard_size: 5}}
  possible: [{me: {hand_size: 2, deck_size: 36}}, {me: {hand_size: 0, deck_size: 38}}]
  never: [{me: {hand_size: 1}}]

- id: d4-19-third-players-discard
  source: "Magic Broom - Bucket Brigade"
  situation: {players: {me: {discard: [Smash]}, opp: {}, p3: {deck: 0, discard: [Stitch - New Dog]}}, actions: [{play: Magic Broom - Bucket Brigade}]}
  possible: [{p3: {deck_top: Stitch - New Dog, discard_size: 0}, me: {deck_size: 40}}, {me: {in_deck: [Smash], deck_size: 41}}, {me: {discard_size: 1}, p3: {discard_size: 1}}]
  never: [{me: {in_deck: [Stitch - New Dog]}}]

- id: d4-20-only-your-pinocchio
  source: "Jiminy Cricket - Pinocchio's Conscience"
  situation: {players: {me: {hand: [Jiminy Cricket - Pinocchio's Conscience, Jiminy Cricket - Pinocchio's Conscience, Pinocchio - Star Attraction]}, opp: {play: [Pinocchio - Star Attraction]}}, actions: [{play: Jiminy Cricket - Pinocchio's Conscience}, {play: Pinocchio - Star Attraction}, {play: Jiminy Cricket - Pinocchio's Conscience}]}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d4-21-played-this-turn
  source: "Aurora - Delightful Musician"
  situation: {players: {me: {hand: [Aurora - Delightful Musician, Friends on the Other Side, Grab Your Sword, Tangle], discard: [Strike a Good Match], play: [Aurora - Delightful Musician]}, opp: {}}, actions: [{play: Friends on the Other Side}, {play: Grab Your Sword}, {play: Tangle}, {play: Aurora - Delightful Musician}, end_turn]}
  always: {me: {lore: 2, hand_size: 3, in_hand: [Friends on the Other Side], in_discard: [Grab Your Sword, Tangle, Strike a Good Match]}}

- id: d4-22-hand-runs-out
  source: "Madam Mim - Truly Marvelous"
  situation: {players: {me: {ink: 6, hand: [Stitch - New Dog], play: [{card: Madam Mim - Truly Marvelous, drying: true, exerted: true}]}, opp: {}}, actions: [{activate: Madam Mim - Truly Marvelous}, {activate: Madam Mim - Truly Marvelous}]}
  always: {illegal: 1, me: {lore: 1, ink: 4, in_discard: [Stitch - New Dog]}}

- id: d4-23-cant-sing
  source: "Mamá Imelda's Blessing"
  situation: {players: {me: {play: [Mamá Imelda's Blessing]}, opp: {hand: [Friends on the Other Side], play: [Cerberus - Three-Headed Dog]}}, actions: [{activate: Mamá Imelda's Blessing}, end_turn, {play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}]}
  always: {illegal: 2, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 4, exerted: false}]}}

- id: d4-24-singer-just-cheap-enough
  source: "I Won't Give In"
  situation: {players: {me: {ink: 0, discard: [Baloo - Laid-Back Bear, Mr. Smee - Loyal First Mate, Dinglehopper], play: [Nutsy - Vulture Henchman]}, opp: {discard: [Stitch - New Dog]}}, actions: [{play: I Won't Give In, sung_by: [Nutsy - Vulture Henchman]}]}
  always: {me: {in_hand: [Baloo - Laid-Back Bear], hand_size: 1}, opp: {in_discard: [Stitch - New Dog]}}

- id: d4-25-temporary-shift
  source: "Grandma Wu - Wise Grandmother"
  situation: {players: {me: {ink: 2, play: [{card: Grandma Wu - Wise Grandmother, id: a, damage: 2}, Grandma Wu - Wise Grandmother]}, opp: {}}, actions: [{play: Sun Yee - Red Panda Spirit, shift_onto: [a]}, end_turn]}
  always: {me: {lore: 1, in_hand: [Sun Yee - Red Panda Spirit], in_play: [{card: Grandma Wu - Wise Grandmother, damage: 0}, {card: Grandma Wu - Wise Grandmother, damage: 0}]}}

- id: d4-26-vanish
  source: "Mosquito Bite"
  situation: {players: {me: {}, opp: {play: [Rajah - Ghostly Tiger, Donald Duck - Strutting His Stuff]}}, actions: [{play: Mosquito Bite}]}
  always: {opp: {in_discard: [Rajah - Ghostly Tiger], in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: d4-27-on-their-turn
  source: "Mickey Mouse - Bob Cratchit"
  situation: {players: {me: {play: [{card: Mickey Mouse - Bob Cratchit, under: [1]}, Stitch - New Dog, Never Land - Mermaid Lagoon]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Mickey Mouse - Bob Cratchit}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Mickey Mouse - Bob Cratchit}]}
  always: {me: {in_discard: [Mickey Mouse - Bob Cratchit], deck_size: 39}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, under_size: 0, damage: 3}]}}
  possible: [{me: {discard_size: 1, in_play: [{card: Stitch - New Dog, under_size: 2}]}}, {me: {discard_size: 1, in_play: [{card: Never Land - Mermaid Lagoon, under_size: 2}]}}, {me: {discard_size: 3}}]

- id: d4-28-two-copies
  source: "Priya Mangal - Serious Music Lover"
  situation: {players: {me: {hand: [Priya Mangal - Serious Music Lover, Priya Mangal - Serious Music Lover, Friends on the Other Side], discard: [Smash]}, opp: {discard: [Be Prepared]}}, actions: [{play: Priya Mangal - Serious Music Lover}, {play: Friends on the Other Side}, {play: Priya Mangal - Serious Music Lover}]}
  always: {me: {lore: 1}}

- id: d4-29-two-copies
  source: "Cy-Bug - Invasive Enemy"
  situation: {players: {me: {play: [Cy-Bug - Invasive Enemy, Cy-Bug - Invasive Enemy, Stitch - New Dog, Flounder - Voice of Reason, Dinglehopper]}, opp: {play: [Nala - Mischievous Cub]}}, actions: [{play: Fire the Cannons!, choose: [Stitch - New Dog]}]}
  always: {me: {in_play: [{card: Cy-Bug - Invasive Enemy, strength: 3}, {card: Cy-Bug - Invasive Enemy, strength: 3}]}}

- id: d4-30-resist-still-cant-quest
  source: "On Your Feet! Now!"
  situation: {players: {me: {play: [{card: Beast - Thick-Skinned, exerted: true}, {card: Mr. Smee - Loyal First Mate, exerted: true}, Maleficent - Biding Her Time]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: On Your Feet! Now!}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {quest: Beast - Thick-Skinned}]}
  always: {illegal: 2, me: {in_discard: [Maleficent - Biding Her Time], in_play: [{card: Beast - Thick-Skinned, exerted: false, damage: 0}, {card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {in_play: [{card: Khan - War Horse, exerted: true, damage: 2}]}}

- id: d4-31-sings-himself
  source: "Ratigan - Nefarious Criminal"
  situation: {players: {me: {play: [{card: Ratigan - Nefarious Criminal, id: a}, Ratigan - Nefarious Criminal]}, opp: {play: [{card: Ratigan - Nefarious Criminal, exerted: true}]}}, actions: [{play: Tangle}, {play: Friends on the Other Side, sung_by: [a]}]}
  always: {me: {lore: 1}, opp: {lore: 0}}

- id: d4-32-two-copies
  source: "Willie the Giant - Created by the Vine"
  situation: {players: {me: {play: [Li Shang - Valiant Leader]}, opp: {play: [Willie the Giant - Created by the Vine, Willie the Giant - Created by the Vine, Li Shang - Valiant Leader, Mr. Smee - Loyal First Mate]}}, actions: [{play: Grab Your Sword}]}
  always: {me: {in_play: [{card: Li Shang - Valiant Leader, lacks: [Resist]}]}, opp: {in_play: [{card: Willie the Giant - Created by the Vine, damage: 0, has: [Resist +2]}, {card: Willie the Giant - Created by the Vine, damage: 0}, {card: Li Shang - Valiant Leader, damage: 0}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}}

- id: d4-33-modes-and-ward
  source: "Little John - Sir Reginald"
  situation: {players: {me: {play: [Beast - Thick-Skinned]}, opp: {play: [Hans - Scheming Prince, Donald Duck - Strutting His Stuff, Flounder - Voice of Reason]}}, actions: [{play: Little John - Sir Reginald}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, lacks: [Resist]}, {card: Flounder - Voice of Reason, damage: 0, lacks: [Resist]}]}}
  possible: [{me: {in_play: [{card: Beast - Thick-Skinned, has: [Resist +3]}]}, opp: {in_play: [{card: Hans - Scheming Prince, damage: 0}]}}, {me: {in_play: [{card: Beast - Thick-Skinned, has: [Resist +1]}]}, opp: {in_play: [{card: Hans - Scheming Prince, damage: 2}]}}]

- id: d4-34-once-each
  source: "HeiHei - At the Crosswalk"
  situation: {players: {me: {ink: 0, play: [{card: HeiHei - At the Crosswalk, id: a, at: Never Land - Mermaid Lagoon}, {card: HeiHei - At the Crosswalk, id: b, at: Nottingham - Prince John's Castle}, Never Land - Mermaid Lagoon, Nottingham - Prince John's Castle]}, opp: {}}, actions: [{activate: a}, {activate: b}, {activate: a}]}
  always: {illegal: 2, me: {lore: 2, in_play: [{card: HeiHei - At the Crosswalk, at: Never Land - Mermaid Lagoon}, {card: HeiHei - At the Crosswalk, at: Nottingham - Prince John's Castle}]}}

- id: d4-35-drying-twice
  source: "Lionheart - Cleaning Up the City"
  situation: {players: {me: {ink: 12, play: [{card: Lionheart - Cleaning Up the City, drying: true}, {card: Nottingham - Prince John's Castle, damage: 5}, {card: Goofy - Knight for a Day, damage: 9}]}, opp: {play: [{card: Donald Duck - Strutting His Stuff, damage: 2}]}}, actions: [{activate: Lionheart - Cleaning Up the City, choose: [Nottingham - Prince John's Castle]}, {activate: Lionheart - Cleaning Up the City, choose: [Goofy - Knight for a Day]}]}
  always: {me: {ink: 0, in_play: [{card: Nottingham - Prince John's Castle, damage: 0}, {card: Goofy - Knight for a Day, damage: 0}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 2}]}}

- id: d4-36-free-action-counts
  source: "Tigger - In the Crow's Nest"
  situation: {players: {me: {hand: [Tangle, Friends on the Other Side], play: [Tigger - In the Crow's Nest, Genie - Powers Unleashed]}, opp: {}}, actions: [{quest: Genie - Powers Unleashed, choose: [Tangle]}, {play: Friends on the Other Side}, {quest: Tigger - In the Crow's Nest}]}
  always: {me: {lore: 6, in_play: [{card: Tigger - In the Crow's Nest, strength: 2, lore: 3}]}}

- id: d4-37-two-copies
  source: "MegaBot"
  situation: {players: {me: {hand: [MegaBot], play: [{card: MegaBot, id: a}]}, opp: {play: [Eye of the Fates, {card: Mr. Smee - Loyal First Mate, damage: 1}, Stitch - New Dog, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: MegaBot}, {activate: a}]}
  always: {me: {in_discard: [MegaBot]}, opp: {in_play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}
  possible: [{me: {in_play: [{card: MegaBot, exerted: true}]}, opp: {in_discard: [Eye of the Fates]}}, {opp: {in_discard: [Mr. Smee - Loyal First Mate]}}, {me: {play_size: 0}}]
  never: [{opp: {discard_size: 2}}]

- id: d4-38-chip-n-dale
  source: "Dale - Excited Friend"
  situation: {players: {me: {play: [Dale - Excited Friend, Chip 'n' Dale - Recovery Rangers]}, opp: {play: [Dale - Excited Friend]}}, actions: [{quest: Dale - Excited Friend}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Dale - Excited Friend, lore: 1}]}}

- id: d4-39-location-leaves
  source: "Minnie Mouse - Funky Spelunker"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Minnie Mouse - Funky Spelunker, id: a, exerted: true, at: Never Land - Mermaid Lagoon}, Never Land - Mermaid Lagoon, {card: Minnie Mouse - Funky Spelunker, id: b, exerted: true, at: Nottingham - Prince John's Castle}, Nottingham - Prince John's Castle]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Never Land - Mermaid Lagoon}, {challenge: Mr. Smee - Loyal First Mate, target: a}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}, opp: {in_play: [{card: Minnie Mouse - Funky Spelunker, strength: 0, damage: 2, at: null}, {card: Minnie Mouse - Funky Spelunker, strength: 2, damage: 0}]}}

- id: d4-40-banished-by-the-song
  source: "Alan-a-Dale - Rockin' Rooster"
  situation: {players: {me: {play: [Alan-a-Dale - Rockin' Rooster, Alan-a-Dale - Rockin' Rooster]}, opp: {play: [Alan-a-Dale - Rockin' Rooster]}}, actions: [{play: Be Prepared}]}
  always: {me: {lore: 2, play_size: 0}, opp: {lore: 0}}

- id: d4-41-both-banished
  source: "Mickey Mouse - Inspirational Warrior"
  situation: {players: {me: {ink: 0, hand: [Goofy - Knight for a Day, Dinglehopper], play: [Mickey Mouse - Inspirational Warrior]}, opp: {play: [{card: Stitch - New Dog, exerted: true, damage: 1}]}}, actions: [{challenge: Mickey Mouse - Inspirational Warrior, target: Stitch - New Dog}]}
  always: {me: {in_discard: [Mickey Mouse - Inspirational Warrior], in_hand: [Dinglehopper]}, opp: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_play: [{card: Goofy - Knight for a Day, drying: true}]}}, {me: {in_hand: [Goofy - Knight for a Day]}}]

- id: d4-42-three-players-ward
  source: "Mother Gothel - Unwavering Schemer"
  situation: {players: {me: {ink: 4, play: [Mother Gothel - Conceited Manipulator, Nala - Mischievous Cub]}, opp: {play: [Donald Duck - Strutting His Stuff, Dinglehopper]}, p3: {play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Mother Gothel - Unwavering Schemer, shift_onto: [Mother Gothel - Conceited Manipulator]}]}
  always: {me: {play_size: 2}, opp: {in_hand: [Donald Duck - Strutting His Stuff]}, p3: {hand_size: 1}}
  possible: [{p3: {in_hand: [Stitch - New Dog]}}, {p3: {in_hand: [Flounder - Voice of Reason]}}]

- id: d4-43-guest-unprotected
  source: "Winterspell"
  situation: {players: {me: {play: [Nottingham - Prince John's Castle, {card: Khan - War Horse, exerted: true, at: Nottingham - Prince John's Castle}]}, opp: {play: [Stitch - New Dog, Cerberus - Three-Headed Dog, Never Land - Mermaid Lagoon]}}, actions: [{play: Winterspell}, end_turn, {challenge: Stitch - New Dog, target: Khan - War Horse}, {challenge: Cerberus - Three-Headed Dog, target: Nottingham - Prince John's Castle}]}
  always: {illegal: 3, me: {hand_size: 1, in_play: [{card: Khan - War Horse, damage: 2}, {card: Nottingham - Prince John's Castle, damage: 0}]}}

- id: d4-44-must-challenge
  source: "Iago - Loud-Mouthed Parrot"
  situation: {players: {me: {play: [Iago - Loud-Mouthed Parrot]}, opp: {play: [Stitch - New Dog]}}, actions: [{activate: Iago - Loud-Mouthed Parrot, choose: [Stitch - New Dog]}, end_turn, end_turn]}
  always: {illegal: 2, opp: {in_play: [{card: Stitch - New Dog, has: [Reckless]}]}}

- id: d4-45-two-copies
  source: "Scrooge McDuck - Uncle Moneybags"
  situation: {players: {me: {ink: 5, play: [{card: Scrooge McDuck - Uncle Moneybags, id: a}, {card: Scrooge McDuck - Uncle Moneybags, id: b}]}, opp: {}}, actions: [{quest: a}, {quest: b}, {play: Stitch - New Dog}, {play: Eye of the Fates}, {play: Dinglehopper}]}
  always: {me: {ink: 1, lore: 2}}

- id: d4-46-shift-onto-exerted
  source: "Simba - Pride Protector"
  situation: {players: {me: {ink: 3, hand: [Simba - Pride Protector], play: [{card: Simba - Protective Cub, exerted: true}, {card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Dinglehopper, exerted: true}]}, opp: {}}, actions: [{play: Simba - Pride Protector, shift_onto: [Simba - Protective Cub]}, end_turn]}
  always: {me: {in_play: [{card: Simba - Pride Protector, exerted: true}, {card: Dinglehopper, exerted: true}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: false}]}}, {me: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: true}]}}]

- id: d4-47-pays-with-drop
  source: "Merryweather - Good Fairy"
  situation: {players: {me: {ink: 1, ink_drops: 1, play: [Stitch - New Dog]}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: Merryweather - Good Fairy}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{me: {ink_drops: 0, in_play: [{card: Stitch - New Dog, strength: 4}]}}, {me: {ink_drops: 1, in_play: [{card: Stitch - New Dog, strength: 2}, {card: Merryweather - Good Fairy, strength: 1}]}}]
  never: [{me: {ink_drops: 1, in_play: [{card: Stitch - New Dog, strength: 4}]}}]

- id: d4-48-shifted
  source: "Snow White - Well Wisher"
  situation: {players: {me: {ink: 4, discard: [Goofy - Knight for a Day, Smash], play: [Snow White - Lost in the Forest]}, opp: {discard: [Stitch - New Dog]}}, actions: [{play: Snow White - Well Wisher, shift_onto: [Snow White - Lost in the Forest]}, {quest: Snow White - Well Wisher}]}
  always: {me: {lore: 2, in_discard: [Smash]}, opp: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_hand: [Goofy - Knight for a Day]}}, {me: {hand_size: 0}}]

- id: d4-49-challenged-twice
  source: "The Bear - Territorial Animal"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate, Khan - War Horse]}, opp: {play: [{card: The Bear - Territorial Animal, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: The Bear - Territorial Animal}, {challenge: Khan - War Horse, target: The Bear - Territorial Animal}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Khan - War Horse, damage: 5}]}, opp: {in_play: [{card: The Bear - Territorial Animal, damage: 4, strength: 5}]}}

- id: d4-50-two-goofys-chain
  source: "Goofy - Set for Adventure"
  situation: {players: {me: {ink: 1, play: [{card: Goofy - Set for Adventure, id: a}, {card: Goofy - Set for Adventure, id: b}, Stitch - New Dog, Nottingham - Prince John's Castle]}, opp: {}}, actions: [{move: a, to: Nottingham - Prince John's Castle}]}
  always: {me: {ink: 0}}
  possible: [{me: {hand_size: 2, in_play: [{card: Goofy - Set for Adventure, at: Nottingham - Prince John's Castle}, {card: Goofy - Set for Adventure, at: Nottingham - Prince John's Castle}, {card: Stitch - New Dog, at: Nottingham - Prince John's Castle}]}}, {me: {hand_size: 1, in_play: [{card: Goofy - Set for Adventure, at: Nottingham - Prince John's Castle}, {card: Goofy - Set for Adventure, at: null}, {card: Stitch - New Dog, at: Nottingham - Prince John's Castle}]}}, {me: {hand_size: 0, in_play: [{card: Goofy - Set for Adventure, at: null}, {card: Stitch - New Dog, at: null}]}}]
  never: [{me: {hand_size: 3}}]

- id: d4-51-three-players
  source: "Kuzco - Impulsive Llama"
  situation: {players: {me: {ink: 4, play: [Kuzco - Picky Customer]}, opp: {play: [Donald Duck - Strutting His Stuff]}, p3: {play: [Dinglehopper]}}, actions: [{play: Kuzco - Impulsive Llama, shift_onto: [Kuzco - Picky Customer]}]}
  always: {me: {hand_size: 0, in_play: [Kuzco - Impulsive Llama]}, opp: {deck_bottom: Donald Duck - Strutting His Stuff, play_size: 0}, p3: {in_play: [Dinglehopper]}}
  possible: [{opp: {hand_size: 1}, p3: {hand_size: 0}}, {opp: {hand_size: 0}, p3: {hand_size: 1}}]

- id: d4-52-three-players-empty-deck
  source: "Miriam Mendelsohn - Ticket Holder"
  situation: {players: {me: {}, opp: {deck: 0}, p3: {}}, actions: [{play: Miriam Mendelsohn - Ticket Holder}]}
  always: {winner: null, me: {hand_size: 1}, opp: {hand_size: 0}, p3: {hand_size: 1}}

- id: d4-53-mim-leaves-first
  source: "Madam Mim - Rival of Merlin"
  situation: {players: {me: {hand: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog], play: [Madam Mim - Rival of Merlin]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{activate: Madam Mim - Rival of Merlin, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {play: Dragon Fire, choose: [Madam Mim - Rival of Merlin]}, end_turn]}
  always: {me: {in_discard: [Madam Mim - Rival of Merlin, Mr. Smee - Loyal First Mate], in_hand: [Cerberus - Three-Headed Dog]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: d4-54-banishes-other-book
  source: "Belle's Favorite Book"
  situation: {players: {me: {ink: 0, play: [{card: Belle's Favorite Book, id: a}, {card: Belle's Favorite Book, id: b}]}, opp: {play: [Dinglehopper]}}, actions: [{activate: a}]}
  always: {me: {ink: 0, exerted_ink: 1, deck_size: 39, in_discard: [Belle's Favorite Book], in_play: [{card: Belle's Favorite Book, exerted: true}]}, opp: {in_play: [Dinglehopper]}}

- id: d4-55-two-copies
  source: "Cogsworth - Majordomo"
  situation: {players: {me: {play: [{card: Cogsworth - Majordomo, id: a}, {card: Cogsworth - Majordomo, id: b}]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{quest: a}, {quest: b}, end_turn]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 1}]}}, {me: {in_play: [{card: Cogsworth - Majordomo, strength: 3}, {card: Cogsworth - Majordomo, strength: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}]

- id: d4-56-three-players
  source: "Beyond the Horizon"
  situation: {players: {me: {ink: 0, hand: [Beyond the Horizon], play: [Mr. Smee - Loyal First Mate, Khan - War Horse]}, opp: {hand: [Smash]}, p3: {hand: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Beyond the Horizon, sung_by: [Mr. Smee - Loyal First Mate, Khan - War Horse]}]}
  possible: [{me: {hand_size: 3}, opp: {hand_size: 3, in_discard: [Smash]}, p3: {hand_size: 3, discard_size: 2}}, {me: {hand_size: 0}, opp: {hand_size: 1}, p3: {hand_size: 2}}, {me: {hand_size: 3}, opp: {hand_size: 1}, p3: {hand_size: 3}}]
  never: [{opp: {hand_size: 4}}]

- id: d4-57-card-under-not-counted
  source: "The Queen - Fairest of All"
  situation: {players: {me: {ink: 3, play: [{card: The Queen - Regal Monarch, id: a}, The Queen - Regal Monarch, Queen of Hearts - Losing Her Temper]}, opp: {play: [The Queen - Regal Monarch]}}, actions: [{play: The Queen - Fairest of All, shift_onto: [a]}, {quest: The Queen - Fairest of All}]}
  always: {me: {lore: 2}}

- id: d4-58-free-hercules
  source: "Megara - Liberated One"
  situation: {players: {me: {hand: [Just in Time, Hercules - True Hero], play: [Megara - Liberated One]}, opp: {}}, actions: [{quest: Megara - Liberated One}, {play: Just in Time, choose: [Hercules - True Hero], decisions: [{for: Megara - Liberated One, may: true}]}, {quest: Megara - Liberated One}, {play: Stitch - New Dog}]}
  always: {me: {lore: 4, in_play: [{card: Megara - Liberated One, exerted: true}]}}

- id: d4-59-two-copies
  source: "Zazu - Steward of the Pride Lands"
  situation: {players: {me: {play: [{card: Zazu - Steward of the Pride Lands, id: a}, {card: Zazu - Steward of the Pride Lands, id: b}, Never Land - Mermaid Lagoon]}, opp: {}}, actions: [{move: a, to: Never Land - Mermaid Lagoon}, {quest: a}, {quest: b}]}
  always: {me: {lore: 3}}

- id: d4-60-blocks-free-action
  source: "Tiana - Celebrating Princess"
  situation: {players: {me: {hand: [Tangle], play: [Genie - Powers Unleashed]}, opp: {lore: 3, play: [{card: Tiana - Celebrating Princess, exerted: true}]}}, actions: [{quest: Genie - Powers Unleashed}, {play: Stitch - New Dog}, {play: Tangle}]}
  always: {illegal: 2, me: {lore: 3, in_hand: [Tangle], in_play: [Stitch - New Dog]}, opp: {lore: 3}}

- id: d4-61-ward-either-end
  source: "Panic - High-Strung Imp"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {play: [Beast - Thick-Skinned, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: Panic - High-Strung Imp}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}]

- id: d4-62-alien-leaves
  source: "Galactic Council Chamber - Courtroom"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Galactic Council Chamber - Courtroom, id: a}, {card: Galactic Council Chamber - Courtroom, id: b}, {card: Stitch - New Dog, at: a}, {card: Omnidroid - V.8, at: b}, {card: Nala - Mischievous Cub, at: a}]}}, actions: [{play: Fire the Cannons!, choose: [Stitch - New Dog]}, {challenge: Cerberus - Three-Headed Dog, target: a}, {challenge: Mr. Smee - Loyal First Mate, target: b}]}
  always: {illegal: 2, opp: {in_play: [{card: Galactic Council Chamber - Courtroom, damage: 5}, {card: Galactic Council Chamber - Courtroom, damage: 0}]}}

- id: d4-63-mirror-match
  source: "Iago - Reappearing Parrot"
  situation: {players: {me: {play: [Iago - Reappearing Parrot]}, opp: {play: [{card: Iago - Reappearing Parrot, exerted: true}]}}, actions: [{challenge: Iago - Reappearing Parrot, target: Iago - Reappearing Parrot}]}
  always: {me: {in_hand: [Iago - Reappearing Parrot], discard_size: 0}, opp: {in_hand: [Iago - Reappearing Parrot], discard_size: 0}}

- id: d4-64-shifted-has-card-under
  source: "Scrooge McDuck - On the Right Track"
  situation: {players: {me: {hand: [Li Shang - Valiant Leader, Scrooge McDuck - On the Right Track], play: [{card: Li Shang - Valiant Leader, id: a}, Stitch - New Dog]}, opp: {play: [{card: Donald Duck - Strutting His Stuff, under: [1]}]}}, actions: [{play: Li Shang - Valiant Leader, shift_onto: [a]}, {play: Scrooge McDuck - On the Right Track}]}
  always: {me: {in_play: [{card: Li Shang - Valiant Leader, lore: 3}, {card: Stitch - New Dog, lore: 1}, {card: Scrooge McDuck - On the Right Track, lore: 1}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, lore: 2}]}}

- id: d4-65-moved-damage-is-removed
  source: "Isabela Madrigal - Caring Cultivator"
  situation: {players: {me: {ink: 8, play: [{card: Isabela Madrigal - Kind Cultivator, damage: 3}]}, opp: {play: [Khan - War Horse]}}, actions: [{play: Isabela Madrigal - Caring Cultivator, shift_onto: [Isabela Madrigal - Kind Cultivator]}, {play: Panic - High-Strung Imp}]}
  possible: [{me: {lore: 2, in_play: [{card: Isabela Madrigal - Caring Cultivator, damage: 1}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {lore: 1, in_play: [{card: Isabela Madrigal - Caring Cultivator, damage: 2}]}}, {me: {lore: 0, in_play: [{card: Isabela Madrigal - Caring Cultivator, damage: 3}]}}]
  never: [{me: {lore: 0, in_play: [{card: Isabela Madrigal - Caring Cultivator, damage: 1}]}}]

- id: d4-66-one-card-deck
  source: "Strike a Good Match"
  situation: {players: {me: {deck: [Stitch - New Dog]}, opp: {}}, actions: [{play: Strike a Good Match}]}
  always: {winner: null, me: {hand_size: 0, deck_size: 0, in_discard: [Stitch - New Dog, Strike a Good Match]}}

- id: d4-67-two-copies
  source: "Maurice - World-Famous Inventor"
  situation: {players: {me: {ink: 3, play: [{card: Maurice - World-Famous Inventor, id: a}, {card: Maurice - World-Famous Inventor, id: b}]}, opp: {}}, actions: [{quest: a}, {quest: b}, {play: Lucky Dime}]}
  always: {me: {ink: 0, lore: 4}}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 1}}, {me: {hand_size: 0}}]

- id: d4-68-new-one-is-exerted
  source: "Hidden Trap"
  situation: {players: {me: {hand: [Hidden Trap], play: [{card: Hidden Trap, id: a}, Stitch - New Dog]}, opp: {play: [Eye of the Fates, Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Hidden Trap}, {activate: a}]}
  always: {me: {in_discard: [Hidden Trap], in_play: [{card: Stitch - New Dog, strength: 2}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{me: {in_play: [{card: Hidden Trap, exerted: true}]}, opp: {in_discard: [Eye of the Fates], in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}, {opp: {in_play: [Eye of the Fates, {card: Cerberus - Three-Headed Dog, strength: 3}]}}]

- id: d4-69-ignores-resist
  source: "Piercing Attack"
  situation: {players: {me: {}, opp: {play: [Tiana - Celebrating Princess, Donald Duck - Strutting His Stuff, {card: Stitch - New Dog, id: a}]}}, actions: [{play: Piercing Attack, choose: [Tiana - Celebrating Princess]}, {play: Smash, choose: [Tiana - Celebrating Princess]}]}
  always: {opp: {in_play: [{card: Tiana - Celebrating Princess, damage: 3}, {card: Donald Duck - Strutting His Stuff, damage: 0}, {card: Stitch - New Dog, damage: 0}]}}

- id: d4-70-negative-strength
  source: "Startle"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate]}, opp: {play: [{card: Baloo - Laid-Back Bear, exerted: true}]}}, actions: [{play: Startle, choose: [Baloo - Laid-Back Bear]}, {challenge: Mr. Smee - Loyal First Mate, target: Baloo - Laid-Back Bear}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}, opp: {in_play: [{card: Baloo - Laid-Back Bear, strength: -1, damage: 2}]}}

- id: d4-71-free-then-shifted-onto
  source: "Mulan - Injured Soldier"
  situation: {players: {me: {hand: [Just in Time, Mulan - Injured Soldier, Mulan - Reflecting]}, opp: {}}, actions: [{play: Just in Time, choose: [Mulan - Injured Soldier]}, {play: Mulan - Reflecting, shift_onto: [Mulan - Injured Soldier]}]}
  always: {me: {in_play: [{card: Mulan - Reflecting, damage: 2, drying: true, under_size: 1}]}}

- id: d4-72-only-ward
  source: "Improvise"
  situation: {players: {me: {}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: Improvise}]}
  always: {me: {hand_size: 1}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d4-73-shifted-then-play
  source: "Mushu - Your Worst Nightmare"
  situation: {players: {me: {play: [Mushu - Braggin' Dragon]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{play: Mushu - Your Worst Nightmare, shift_onto: [Mushu - Braggin' Dragon]}, {play: Mr. Smee - Loyal First Mate}, {challenge: Mr. Smee - Loyal First Mate, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Mushu - Your Worst Nightmare, lacks: [Rush, Reckless, Evasive]}, {card: Mr. Smee - Loyal First Mate, damage: 3, has: [Rush, Reckless, Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d4-74-cannot-return-itself
  source: "Do It Again!"
  situation: {players: {me: {discard: [Stitch - New Dog]}, opp: {discard: [Smash]}}, actions: [{play: Do It Again!}]}
  always: {me: {hand_size: 0, in_discard: [Do It Again!, Stitch - New Dog]}, opp: {in_discard: [Smash]}}

- id: d4-75-mirror
  source: "Captain Amelia - First in Command"
  situation: {players: {me: {play: [Captain Amelia - First in Command, Stitch - New Dog]}, opp: {play: [{card: Captain Amelia - First in Command, exerted: true}, {card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Captain Amelia - First in Command}, {challenge: Captain Amelia - First in Command, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Captain Amelia - First in Command, damage: 3, has: [Evasive]}, {card: Stitch - New Dog, damage: 1}]}, opp: {in_play: [{card: Captain Amelia - First in Command, damage: 2, lacks: [Evasive]}, {card: Peter Pan - Never Landing, damage: 1}]}}

- id: d4-76-one-card-deck
  source: "King Candy - Sweet Abomination"
  situation: {players: {me: {deck: [Stitch - New Dog], hand: [King Candy - Sweet Abomination, Smash]}, opp: {}}, actions: [{play: King Candy - Sweet Abomination}]}
  always: {me: {deck_size: 1, hand_size: 1}}
  possible: [{me: {deck_top: Smash, in_hand: [Stitch - New Dog]}}, {me: {deck_top: Stitch - New Dog, in_hand: [Smash]}}]

- id: d4-77-fifth-song
  source: "Max Goof - Karaoke Star"
  situation: {players: {me: {hand: [Max Goof - Karaoke Star, Be Prepared, Smash], discard: [Friends on the Other Side, Friends on the Other Side, Grab Your Sword, Grab Your Sword, Fire the Cannons!]}, opp: {}}, actions: [{play: Max Goof - Karaoke Star}]}
  always: {me: {in_hand: [Smash]}}
  possible: [{me: {hand_size: 3, in_discard: [Be Prepared], in_play: [{card: Max Goof - Karaoke Star, lore: 4}]}}, {me: {hand_size: 2, in_play: [{card: Max Goof - Karaoke Star, lore: 1}]}}]

- id: d4-78-tenth-card-on-their-turn
  source: "Land of the Dead - Marigold Bridge"
  situation: {players: {me: {discard: [9], play: [Land of the Dead - Marigold Bridge, Stitch - New Dog]}, opp: {hand: [Fire the Cannons!], discard: [8], play: [Land of the Dead - Marigold Bridge]}}, actions: [end_turn, {play: Fire the Cannons!}, end_turn]}
  always: {me: {lore: 3}, opp: {lore: 1, in_play: [{card: Land of the Dead - Marigold Bridge, lore: 1}]}}

- id: d4-79-not-using-boost
  source: "Emily Quackfaster - Level-Headed Librarian"
  situation: {players: {me: {play: [Genie - Magical Researcher, Stitch - New Dog, Donald Duck - Fred Honeywell]}, opp: {play: [Kanga - Peaceful Gatherer]}}, actions: [{play: Emily Quackfaster - Level-Headed Librarian}]}
  always: {me: {in_play: [{card: Stitch - New Dog, under_size: 0}]}, opp: {in_play: [{card: Kanga - Peaceful Gatherer, under_size: 0}]}}
  possible: [{me: {deck_size: 39, in_play: [{card: Genie - Magical Researcher, under_size: 1, lore: 2}]}}, {me: {deck_size: 40}}]
  never: [{me: {deck_size: 38}}]

- id: d4-80-must-quest
  source: "Nick Wilde - Inquisitive Harbormaster"
  situation: {players: {me: {play: [Nick Wilde - Sly Fox Sleuth]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Nick Wilde - Inquisitive Harbormaster, shift_onto: [Nick Wilde - Sly Fox Sleuth]}, {quest: Nick Wilde - Inquisitive Harbormaster, choose: [Cerberus - Three-Headed Dog]}, end_turn, end_turn]}
  always: {illegal: 3, me: {lore: 3}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, has: [Adventurous]}]}}

- id: d4-81-two-copies-three-players
  source: "HeiHei - Accidental Explorer"
  situation: {players: {me: {play: [{card: HeiHei - Accidental Explorer, id: a}, {card: HeiHei - Accidental Explorer, id: b}, Never Land - Mermaid Lagoon, Nottingham - Prince John's Castle]}, opp: {lore: 5}, p3: {lore: 1}}, actions: [{move: a, to: Never Land - Mermaid Lagoon}, {move: a, to: Nottingham - Prince John's Castle}, {move: b, to: Nottingham - Prince John's Castle}]}
  always: {me: {lore: 0}, opp: {lore: 3}, p3: {lore: 0}}

- id: d4-82-enters-exerted
  source: "Mickey Mouse - Expedition Leader"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Mickey Mouse - Expedition Leader}, {quest: Stitch - New Dog}, end_turn]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{me: {in_play: [{card: Mickey Mouse - Expedition Leader, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}]}}, {me: {in_play: [{card: Mickey Mouse - Expedition Leader, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}]
  never: [{me: {in_play: [{card: Mickey Mouse - Expedition Leader, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}]}}]

- id: d4-83-replayed
  source: "The Magic Feather"
  situation: {players: {me: {ink: 7, play: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: The Magic Feather, choose: [Stitch - New Dog]}, {activate: The Magic Feather}, {play: The Magic Feather, choose: [Flounder - Voice of Reason]}, end_turn]}
  always: {me: {ink: 0, in_play: [{card: Stitch - New Dog, lacks: [Evasive]}, {card: Flounder - Voice of Reason, has: [Evasive]}, The Magic Feather]}}

- id: d4-84-only-ward-opposite
  source: "Belle - Untrained Mystic"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: Belle - Untrained Mystic}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Belle - Untrained Mystic, damage: 0}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: d4-85-ready-step-counts
  source: "Pinocchio - Strings Attached"
  situation: {players: {me: {play: [{card: Pinocchio - Strings Attached, exerted: true}, Pinocchio - Strings Attached]}, opp: {}}, actions: [end_turn, end_turn]}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 1}}]
  never: [{me: {hand_size: 3}}]

- id: d4-86-empty-hand-frees
  source: "Containment Unit"
  situation: {players: {me: {}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Containment Unit}, end_turn, end_turn, end_turn, {quest: Cerberus - Three-Headed Dog}]}
  always: {me: {in_discard: [Containment Unit], hand_size: 1}, opp: {lore: 1}}

- id: d4-87-shift-only
  source: "Merlin - Intellectual Visionary"
  situation: {players: {me: {hand: [Merlin - Intellectual Visionary, Merlin - Intellectual Visionary], deck: [Stitch - New Dog, Smash, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Merlin - Intellectual Visionary}, {play: Merlin - Intellectual Visionary, shift_onto: [Merlin - Intellectual Visionary]}]}
  possible: [{me: {in_hand: [Smash], deck_size: 2}}, {me: {hand_size: 0, deck_size: 3}}]
  never: [{me: {hand_size: 2}}]

- id: d4-88-empty-hand
  source: "Nana - Canine Caregiver"
  situation: {players: {me: {}, opp: {play: [Stitch - New Dog]}}, actions: [{play: Nana - Canine Caregiver}]}
  always: {me: {discard_size: 0}, opp: {in_play: [Stitch - New Dog]}}

- id: d4-89-needs-removal
  source: "Antonio Madrigal - Animal Doctor"
  situation: {players: {me: {ink: 4, play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, Stitch - New Dog]}, opp: {play: [{card: Khan - War Horse, damage: 3}]}}, actions: [{play: Antonio Madrigal - Animal Doctor}]}
  always: {me: {ink: 0}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}
  possible: [{me: {exerted_ink: 5, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}, {me: {exerted_ink: 4, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}}]
  never: [{me: {exerted_ink: 5, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}}, {me: {exerted_ink: 6}}]

- id: d4-90-two-copies
  source: "Mushu - Majestic Dragon"
  situation: {players: {me: {play: [Mushu - Majestic Dragon, Mushu - Majestic Dragon, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Winnie the Pooh - Hunny Wizard, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Winnie the Pooh - Hunny Wizard}]}
  always: {me: {lore: 4, in_play: [{card: Cerberus - Three-Headed Dog, damage: 1, lacks: [Resist]}]}, opp: {in_discard: [Winnie the Pooh - Hunny Wizard]}}

- id: d4-91-two-copies
  source: "Mickey Mouse - Amber Champion"
  situation: {players: {me: {ink: 0, play: [{card: Mickey Mouse - Amber Champion, id: a}, {card: Mickey Mouse - Amber Champion, id: b}, {card: Stitch - New Dog, damage: 3}, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Grab Your Sword, sung_by: [a]}]}
  always: {me: {in_play: [{card: Mickey Mouse - Amber Champion, willpower: 7, has: [Singer 8]}, {card: Mickey Mouse - Amber Champion, willpower: 7}, {card: Stitch - New Dog, willpower: 6, damage: 3}, {card: Flounder - Voice of Reason, willpower: 2}]}}

- id: d4-92-cap-and-negative
  source: "Mulan - Resourceful Recruit"
  situation: {players: {me: {hand: [He's Got a Sword!, He's Got a Sword!, He's Got a Sword!, Control Your Temper!], play: [{card: Mulan - Resourceful Recruit, id: a}, {card: Mulan - Resourceful Recruit, id: b}]}, opp: {}}, actions: [{play: He's Got a Sword!, choose: [a]}, {play: He's Got a Sword!, choose: [a]}, {play: He's Got a Sword!, choose: [a]}, {play: Control Your Temper!, choose: [b]}, {quest: a}, {quest: b}]}
  always: {me: {lore: 6}}

- id: d4-93-alert-and-undamaged
  source: "Gigi - Best in Snow"
  situation: {players: {me: {play: [Gigi - Best in Snow]}, opp: {play: [{card: Ariel - Adventurous Collector, exerted: true}, {card: Gigi - Best in Snow, damage: 1}]}}, actions: [{challenge: Gigi - Best in Snow, target: Ariel - Adventurous Collector}]}
  always: {me: {in_play: [{card: Gigi - Best in Snow, damage: 2, strength: 2}]}, opp: {in_discard: [Ariel - Adventurous Collector], in_play: [{card: Gigi - Best in Snow, strength: 2}]}}

- id: d4-94-just-vanished
  source: "Scarab"
  situation: {players: {me: {play: [Scarab, Rajah - Ghostly Tiger]}, opp: {hand: [He's Got a Sword!]}}, actions: [end_turn, {play: He's Got a Sword!}, end_turn, {activate: Scarab}]}
  always: {me: {in_hand: [Rajah - Ghostly Tiger], hand_size: 2, discard_size: 0}}

- id: d4-95-any-opponent
  source: "Clarabelle - Contented Wallflower"
  situation: {players: {me: {hand: [Clarabelle - Contented Wallflower, 2]}, opp: {hand: [1]}, p3: {hand: [3]}}, actions: [{play: Clarabelle - Contented Wallflower}]}
  possible: [{me: {hand_size: 3}}, {me: {hand_size: 2}}]

- id: d4-96-shift-and-resist
  source: "Mickey Mouse - Playful Sorcerer"
  situation: {players: {me: {ink: 3, play: [Mickey Mouse - Night Watch, Magic Broom - Lively Sweeper, Magic Broom - Lively Sweeper, Magic Broom - Lively Sweeper]}, opp: {play: [Beast - Thick-Skinned, Magic Broom - Lively Sweeper]}}, actions: [{play: Mickey Mouse - Playful Sorcerer, shift_onto: [Mickey Mouse - Night Watch], choose: [Beast - Thick-Skinned]}]}
  always: {opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}

- id: d4-97-short-deck
  source: "Hypnotic Deduction"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Hypnotic Deduction}]}
  always: {me: {hand_size: 0, deck_size: 2}}
  possible: [{me: {deck_top: Stitch - New Dog}}, {me: {deck_top: Flounder - Voice of Reason}}]

- id: d4-98-free-and-rush
  source: "Sven - Keen-Eyed Reindeer"
  situation: {players: {me: {hand: [Just in Time, Sven - Keen-Eyed Reindeer]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Just in Time, choose: [Sven - Keen-Eyed Reindeer, Cerberus - Three-Headed Dog]}, {challenge: Sven - Keen-Eyed Reindeer, target: Cerberus - Three-Headed Dog}, end_turn]}
  always: {me: {in_play: [{card: Sven - Keen-Eyed Reindeer, damage: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2, strength: 5}]}}

- id: d4-99-support-does-not-stack
  source: "Mickey Mouse - Leader of the Band"
  situation: {players: {me: {hand: [Mickey Mouse - Leader of the Band], play: [{card: Mickey Mouse - Leader of the Band, id: a}, Stitch - New Dog]}, opp: {}}, actions: [{play: Mickey Mouse - Leader of the Band, choose: [a]}, {quest: a}]}
  possible: [{me: {in_play: [{card: Stitch - New Dog, strength: 4}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 2}, {card: Mickey Mouse - Leader of the Band, strength: 2}, {card: Mickey Mouse - Leader of the Band, strength: 2}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, strength: 6}]}}]

- id: d4-100-second-flower
  source: "Flower - Shy Skunk"
  situation: {players: {me: {hand: [Flower - Shy Skunk], deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash], play: [Flower - Shy Skunk]}, opp: {}}, actions: [{play: Flower - Shy Skunk}]}
  possible: [{me: {deck_top: Stitch - New Dog}}, {me: {deck_top: Flounder - Voice of Reason, deck_bottom: Stitch - New Dog}}]
  never: [{me: {deck_top: Smash}}]

- id: d4-101-short-deck
  source: "Look at This Family"
  situation: {players: {me: {ink: 0, deck: [Stitch - New Dog, Smash, Flounder - Voice of Reason, Nala - Mischievous Cub], play: [Mr. Smee - Loyal First Mate, Khan - War Horse]}, opp: {}}, actions: [{play: Look at This Family, sung_by: [Mr. Smee - Loyal First Mate, Khan - War Horse]}]}
  always: {me: {in_deck: [Smash]}}
  possible: [{me: {in_hand: [Stitch - New Dog, Nala - Mischievous Cub], deck_size: 2}}, {me: {hand_size: 0, deck_size: 4}}]
  never: [{me: {hand_size: 3}}]

- id: d4-102-hand-emptied
  source: "Rajah - Royal Protector"
  situation: {players: {me: {play: [Stitch - New Dog, Khan - War Horse, Eudora - Accomplished Seamstress]}, opp: {hand: [Smash], play: [{card: Rajah - Royal Protector, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Rajah - Royal Protector}, {play: Hypnotize}, {challenge: Eudora - Accomplished Seamstress, target: Rajah - Royal Protector}, {challenge: Khan - War Horse, target: Rajah - Royal Protector}]}
  always: {illegal: 3, opp: {in_play: [{card: Rajah - Royal Protector, damage: 3}]}}

- id: d4-103-outlasts-him
  source: "Goofy - Extreme Athlete"
  situation: {players: {me: {play: [Goofy - Extreme Athlete, Stitch - New Dog]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{challenge: Goofy - Extreme Athlete, target: Goofy - Knight for a Day}, {play: Flounder - Voice of Reason}, {quest: Stitch - New Dog}]}
  always: {me: {lore: 2, in_discard: [Goofy - Extreme Athlete], in_play: [{card: Flounder - Voice of Reason, lore: 1}]}, opp: {in_play: [{card: Goofy - Knight for a Day, lore: 4, damage: 7}]}}

- id: d4-104-trades-himself
  source: "Nick Wilde - Persistent Investigator"
  situation: {players: {me: {play: [{card: Nick Wilde - Persistent Investigator, id: a}, Nick Wilde - Persistent Investigator, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Winnie the Pooh - Hunny Wizard, exerted: true}, {card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}, {challenge: a, target: Winnie the Pooh - Hunny Wizard}]}
  always: {me: {hand_size: 2, in_discard: [Nick Wilde - Persistent Investigator]}, opp: {play_size: 0}}

- id: d4-105-two-opponents-with-items
  source: "Alistair Krei - Ambitious Entrepreneur"
  situation: {players: {me: {}, opp: {play: [Dinglehopper, Eye of the Fates]}, p3: {play: [Fishbone Quill]}}, actions: [{play: Alistair Krei - Ambitious Entrepreneur}]}
  always: {me: {lore: 1}}

- id: d4-106-once-each
  source: "Pongo - Determined Father"
  situation: {players: {me: {ink: 6, deck: [Stitch - New Dog, Smash, Flounder - Voice of Reason, 3], play: [{card: Pongo - Determined Father, id: a, drying: true}, {card: Pongo - Determined Father, id: b, exerted: true}]}, opp: {}}, actions: [{activate: a}, {activate: b}, {activate: a}]}
  always: {illegal: 2, me: {ink: 2, in_hand: [Stitch - New Dog], hand_size: 1, deck_top: Flounder - Voice of Reason, deck_bottom: Smash}}

- id: d4-107-free-three-players
  source: "Benja - Guardian of the Dragon Gem"
  situation: {players: {me: {hand: [Just in Time, Benja - Guardian of the Dragon Gem]}, opp: {play: [Dinglehopper]}, p3: {play: [Eye of the Fates]}}, actions: [{play: Just in Time, choose: [Benja - Guardian of the Dragon Gem]}]}
  possible: [{p3: {in_discard: [Eye of the Fates]}, opp: {in_play: [Dinglehopper]}}, {opp: {play_size: 1}, p3: {play_size: 1}}]
  never: [{opp: {play_size: 0}, p3: {play_size: 0}}]

- id: d4-108-exerted-guest-only
  source: "The Frozen Vine - Monstrous Plant"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: The Frozen Vine - Monstrous Plant, id: a}, {card: The Frozen Vine - Monstrous Plant, id: b}, {card: Stitch - New Dog, exerted: true, at: a}, {card: Flounder - Voice of Reason, at: b}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: b}, {challenge: Kronk - Right-Hand Man, target: a}]}
  always: {opp: {in_hand: [The Frozen Vine - Monstrous Plant], in_discard: [The Frozen Vine - Monstrous Plant], in_play: [{card: Stitch - New Dog, at: null}, {card: Flounder - Voice of Reason, at: null}]}}

- id: d4-109-cost-three
  source: "Hades - Fast Talker"
  situation: {players: {me: {play: [Khan - War Horse]}, opp: {play: [Mr. Smee - Loyal First Mate, Elsa - Queen Regent]}}, actions: [{play: Hades - Fast Talker}]}
  always: {me: {in_play: [{card: Hades - Fast Talker, damage: 0}]}, opp: {in_play: [Elsa - Queen Regent]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_discard: [Mr. Smee - Loyal First Mate]}}, {me: {in_play: [{card: Khan - War Horse, damage: 0}]}, opp: {in_play: [Mr. Smee - Loyal First Mate]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}, opp: {in_discard: [Mr. Smee - Loyal First Mate]}}]

- id: d4-110-two-copies
  source: "Potion of Might"
  situation: {players: {me: {ink: 2, play: [{card: Potion of Might, id: a}, {card: Potion of Might, id: b}, Hans - Scheming Prince, Stitch - New Dog]}, opp: {}}, actions: [{activate: a, choose: [Hans - Scheming Prince]}, {activate: b, choose: [Stitch - New Dog]}]}
  always: {me: {ink: 0, discard_size: 2, in_play: [{card: Hans - Scheming Prince, strength: 7}, {card: Stitch - New Dog, strength: 5}]}}

- id: d4-111-shift-is-playing
  source: "Pocahontas - Steadfast Traveler"
  situation: {players: {me: {hand: [Li Shang - Valiant Leader], discard: [Never Land - Mermaid Lagoon, Nottingham - Prince John's Castle, Stitch - New Dog], play: [{card: Pocahontas - Steadfast Traveler, id: a}, {card: Pocahontas - Steadfast Traveler, id: b}, {card: Li Shang - Valiant Leader, id: s}]}, opp: {}}, actions: [{quest: a}, {play: Li Shang - Valiant Leader, shift_onto: [s]}, {quest: b}]}
  always: {me: {lore: 2, hand_size: 1, in_discard: [Stitch - New Dog]}}
  possible: [{me: {in_hand: [Never Land - Mermaid Lagoon]}}, {me: {in_hand: [Nottingham - Prince John's Castle]}}]

- id: d4-112-empty-deck
  source: "Mickey Mouse - Detective"
  situation: {players: {me: {ink: 3, deck: 0}, opp: {}}, actions: [{play: Mickey Mouse - Detective}]}
  always: {winner: null, me: {inkwell_size: 3, in_play: [Mickey Mouse - Detective]}}

- id: d4-113-survives-shift-and-badge
  source: "Detective's Badge"
  situation: {players: {me: {hand: [Li Shang - Valiant Leader, Break], play: [Detective's Badge, {card: Li Shang - Valiant Leader, id: a}, Nick Wilde - Persistent Investigator]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{activate: Detective's Badge, choose: [a]}, {play: Break}, {play: Li Shang - Valiant Leader, shift_onto: [a]}, {challenge: Li Shang - Valiant Leader, target: Stitch - New Dog}]}
  always: {me: {hand_size: 1, in_discard: [Detective's Badge], in_play: [{card: Li Shang - Valiant Leader, damage: 1, has: [Resist +1]}]}}

- id: d4-114-two-copies-one-exert
  source: "Stitch - Rock Star"
  situation: {players: {me: {play: [Stitch - Rock Star, Stitch - Rock Star]}, opp: {}}, actions: [{play: Baloo - Laid-Back Bear}, {play: Mr. Smee - Loyal First Mate}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: false}]}}
  possible: [{me: {hand_size: 1, in_play: [{card: Baloo - Laid-Back Bear, exerted: true}]}}, {me: {hand_size: 0, in_play: [{card: Baloo - Laid-Back Bear, exerted: false}]}}]
  never: [{me: {hand_size: 2}}]

- id: d4-115-sings-then-their-turn
  source: "Jafar - Striking Illusionist"
  situation: {players: {me: {play: [Jafar - Striking Illusionist]}, opp: {hand: [Show Me More!]}}, actions: [{play: Friends on the Other Side, sung_by: [Jafar - Striking Illusionist]}, end_turn, {play: Show Me More!}, end_turn]}
  always: {me: {lore: 2, hand_size: 6}}

- id: d4-116-mirror
  source: "Simba - Returned King"
  situation: {players: {me: {play: [Simba - Returned King]}, opp: {play: [{card: Simba - Returned King, exerted: true}]}}, actions: [{challenge: Simba - Returned King, target: Simba - Returned King}]}
  always: {me: {in_play: [{card: Simba - Returned King, damage: 4, strength: 4, has: [Evasive]}]}, opp: {in_discard: [Simba - Returned King]}}

- id: d4-117-third-players-turn
  source: "Jaq - Connoisseur of Climbing"
  situation: {players: {me: {}, opp: {play: [Donald Duck - Strutting His Stuff]}, p3: {play: [Stitch - New Dog]}}, actions: [{play: Jaq - Connoisseur of Climbing}, end_turn, {quest: Donald Duck - Strutting His Stuff}, end_turn, {quest: Stitch - New Dog}]}
  always: {illegal: 4, opp: {lore: 2}, p3: {in_play: [{card: Stitch - New Dog, has: [Reckless]}]}}

- id: d4-118-your-item-only
  source: "Dug - Good Boy"
  situation: {players: {me: {hand: [Dug - Good Boy, Dug - Good Boy, Dinglehopper]}, opp: {play: [Eye of the Fates]}}, actions: [{play: Dug - Good Boy}, {play: Dinglehopper}, {play: Dug - Good Boy}]}
  always: {me: {hand_size: 1}}

- id: d4-119-both-reach-twenty
  source: "Calhoun - Hard-Nosed Leader"
  situation: {players: {me: {lore: 19, play: [Calhoun - Hard-Nosed Leader]}, opp: {lore: 19, play: [Calhoun - Hard-Nosed Leader]}}, actions: [{play: Be Prepared}]}
  always: {winner: me, me: {lore: 20}, opp: {lore: 19}}

- id: d4-120-wins-before-damage
  source: "Captain Hook - Conniving Pirate"
  situation: {players: {me: {lore: 19, play: [{card: Captain Hook - Conniving Pirate, id: a}, {card: Captain Hook - Conniving Pirate, id: b}]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, Nottingham - Prince John's Castle]}}, actions: [{challenge: a, target: Nottingham - Prince John's Castle}, {challenge: b, target: Cerberus - Three-Headed Dog}]}
  always: {winner: me, me: {lore: 20}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Nottingham - Prince John's Castle, damage: 3}]}}

- id: d4-121-sing-together
  source: "Bruno Madrigal - Singing Seer"
  situation: {players: {me: {ink: 0, hand: [Beyond the Horizon], play: [Bruno Madrigal - Singing Seer, Stitch - New Dog, Flounder - Voice of Reason, Dinglehopper]}, opp: {play: [Nala - Mischievous Cub]}}, actions: [{play: Beyond the Horizon, sung_by: [Bruno Madrigal - Singing Seer, Stitch - New Dog]}]}
  possible: [{me: {hand_size: 6}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 1}}, {me: {hand_size: 2}}, {me: {hand_size: 4}}]

- id: d4-122-three-players-ward
  source: "Gyro Gearloose - Eccentric Inventor"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [Donald Duck - Strutting His Stuff]}, p3: {play: [Rajah - Ghostly Tiger]}}, actions: [{play: Gyro Gearloose - Eccentric Inventor}]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 2}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}, p3: {in_play: [{card: Rajah - Ghostly Tiger, strength: 0}]}}

- id: d4-123-second-boost
  source: "Genie - Magical Researcher"
  situation: {players: {me: {ink: 2, play: [{card: Genie - Magical Researcher, under: [2]}]}, opp: {}}, actions: [{boost: Genie - Magical Researcher}, {quest: Genie - Magical Researcher}, {boost: Genie - Magical Researcher}]}
  always: {illegal: 2, me: {ink: 1, lore: 4, in_play: [{card: Genie - Magical Researcher, under_size: 3}]}}

- id: d4-124-third-action-only
  source: "Belle - Exceptional Writer"
  situation: {players: {me: {ink: 10, hand: [Tangle, Tangle, Tangle, Tangle], play: [Belle - Exceptional Writer]}, opp: {}}, actions: [{quest: Belle - Exceptional Writer}, {play: Tangle}, {play: Tangle}, {play: Tangle}, {play: Tangle}]}
  always: {me: {ink: 4, lore: 5}}

- id: d4-125-three-players
  source: "Ursula - Sea Witch"
  situation: {players: {me: {play: [Ursula - Sea Witch]}, opp: {play: [{card: Donald Duck - Strutting His Stuff, exerted: true}]}, p3: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{quest: Ursula - Sea Witch}, end_turn, end_turn]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: false}]}, p3: {in_play: [{card: Stitch - New Dog, exerted: true}]}}

- id: d4-126-either-side-not-ward
  source: "Little Sister - Responsible Rabbit"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {play: [{card: Khan - War Horse, damage: 1}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: Little Sister - Responsible Rabbit}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}}, {opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}]

- id: d4-127-free-wipe
  source: "Mulan - Reflecting"
  situation: {players: {me: {ink: 2, deck: [Be Prepared, 5], play: [Mulan - Armored Fighter]}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: Mulan - Reflecting, shift_onto: [Mulan - Armored Fighter]}, {quest: Mulan - Reflecting}]}
  always: {me: {lore: 2, hand_size: 0}}
  possible: [{me: {in_discard: [Mulan - Reflecting, Mulan - Armored Fighter, Be Prepared], deck_size: 5}, opp: {in_discard: [Donald Duck - Strutting His Stuff]}}, {me: {deck_top: Be Prepared, in_play: [Mulan - Reflecting]}}]

- id: d4-128-three-players
  source: "Beast - Aggressive Lord"
  situation: {players: {me: {play: [{card: Beast - Aggressive Lord, id: a}, {card: Beast - Aggressive Lord, id: b}]}, opp: {lore: 3, play: [{card: Khan - War Horse, exerted: true}]}, p3: {lore: 2}}, actions: [{boost: a}, {challenge: a, target: Khan - War Horse}, {challenge: b, target: Khan - War Horse}]}
  always: {me: {lore: 1, play_size: 0}, opp: {lore: 2, in_play: [{card: Khan - War Horse, damage: 6}]}, p3: {lore: 1}}

- id: d4-129-banished-by-same-damage
  source: "Mickey Mouse - Night Watch"
  situation: {players: {me: {}, opp: {play: [{card: Mickey Mouse - Night Watch, damage: 1}, {card: Mickey Mouse - Night Watch, damage: 1}, Pluto - Friendly Pooch, Mr. Smee - Loyal First Mate]}}, actions: [{play: Grab Your Sword}]}
  always: {opp: {in_discard: [Mickey Mouse - Night Watch, Mickey Mouse - Night Watch], in_play: [{card: Pluto - Friendly Pooch, damage: 0, lacks: [Resist]}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}}

- id: d4-130-alone
  source: "Scar - Heartless Hunter"
  situation: {players: {me: {}, opp: {play: [Khan - War Horse, Donald Duck - Strutting His Stuff]}}, actions: [{play: Scar - Heartless Hunter}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_discard: [Scar - Heartless Hunter]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]
  never: [{me: {in_play: [Scar - Heartless Hunter]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]

- id: d4-131-quester-has-left
  source: "Inkcaster Skates"
  situation: {players: {me: {play: [{card: Inkcaster Skates, id: a}, {card: Inkcaster Skates, id: b}, Stitch - New Dog]}, opp: {}}, actions: [{activate: a}, {quest: Stitch - New Dog}, {play: Fire the Cannons!}, {activate: b}]}
  always: {me: {ink_drops: 1, in_discard: [Stitch - New Dog]}}

- id: d4-132-then-empty-hand
  source: "Tipo - Growing Son"
  situation: {players: {me: {ink: 4, hand: [Tipo - Growing Son, Tipo - Growing Son, Dragon Fire]}, opp: {}}, actions: [{play: Tipo - Growing Son, choose: [Dragon Fire]}, {play: Tipo - Growing Son}]}
  always: {me: {ink: 0, exerted_ink: 5, hand_size: 0, play_size: 2}}

- id: d4-133-drop-looks-at-five
  source: "Intense Research"
  situation: {players: {me: {ink: 1, ink_drops: 1, deck: [Stitch - New Dog, Flounder - Voice of Reason, Nala - Mischievous Cub, Smash, Fire the Cannons!, Dragon Fire]}, opp: {}}, actions: [{play: Intense Research}]}
  always: {me: {hand_size: 1, deck_top: Dragon Fire, ink_drops: 0}}
  possible: [{me: {in_hand: [Fire the Cannons!]}}, {me: {in_hand: [Stitch - New Dog]}}]

- id: d4-134-yours-only
  source: "Lena Sabrewing - Mysterious Duck"
  situation: {players: {me: {hand: [Lena Sabrewing - Mysterious Duck, Lena Sabrewing - Mysterious Duck, Li Shang - Valiant Leader], play: [{card: Li Shang - Valiant Leader, id: a}]}, opp: {play: [{card: Stitch - New Dog, under: [1]}]}}, actions: [{play: Lena Sabrewing - Mysterious Duck}, {play: Li Shang - Valiant Leader, shift_onto: [a]}, {play: Lena Sabrewing - Mysterious Duck}]}
  always: {me: {lore: 1}}

- id: d4-135-kept-through-shift
  source: "Stitch - Little Trickster"
  situation: {players: {me: {ink: 6, play: [Stitch - Little Trickster]}, opp: {}}, actions: [{activate: Stitch - Little Trickster}, {activate: Stitch - Little Trickster}, {play: Stitch - Rock Star, shift_onto: [Stitch - Little Trickster]}]}
  always: {me: {ink: 0, in_play: [{card: Stitch - Rock Star, strength: 5}]}}

- id: d4-136-two-gardens-three-players
  source: "Ursula's Garden - Full of the Unfortunate"
  situation: {players: {me: {play: [Koda - Smallish Bear, Stitch - New Dog]}, opp: {play: [Ursula's Garden - Full of the Unfortunate, {card: Flounder - Voice of Reason, exerted: true, at: Ursula's Garden - Full of the Unfortunate}]}, p3: {play: [Ursula's Garden - Full of the Unfortunate, {card: Hans - Scheming Prince, exerted: true, at: Ursula's Garden - Full of the Unfortunate}]}}, actions: [{quest: Koda - Smallish Bear}, {quest: Stitch - New Dog}]}
  always: {me: {lore: 1, in_play: [{card: Stitch - New Dog, lore: -1}]}, opp: {in_play: [{card: Flounder - Voice of Reason, lore: 0}]}, p3: {in_play: [{card: Hans - Scheming Prince, lore: 2}]}}

- id: d4-137-put-counts-resisted-does-not
  source: "Beast - Relentless"
  situation: {players: {me: {play: [Beast - Relentless]}, opp: {play: [Tiana - Celebrating Princess]}}, actions: [{quest: Beast - Relentless}, {play: Mosquito Bite, choose: [Tiana - Celebrating Princess], decisions: [{for: Beast - Relentless, may: true}]}, {quest: Beast - Relentless}, {play: Fire the Cannons!, choose: [Tiana - Celebrating Princess]}]}
  always: {me: {lore: 4, in_play: [{card: Beast - Relentless, exerted: true}]}, opp: {in_play: [{card: Tiana - Celebrating Princess, damage: 1}]}}

- id: d4-138-two-copies
  source: "Judy Hopps - Lead Detective"
  situation: {players: {me: {play: [{card: Judy Hopps - Lead Detective, id: a}, Judy Hopps - Lead Detective, Stitch - New Dog]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}, Judy Hopps - Lead Detective]}}, actions: [{challenge: a, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Judy Hopps - Lead Detective, exerted: true, damage: 0, has: [Resist +4, Alert]}, {card: Stitch - New Dog, lacks: [Resist, Alert]}]}, opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Judy Hopps - Lead Detective, lacks: [Resist, Alert]}]}}

- id: d4-139-decks-myself
  source: "Show Me More!"
  situation: {players: {me: {deck: [3]}, opp: {}, p3: {}}, actions: [{play: Show Me More!}, end_turn]}
  always: {winner: null, opp: {hand_size: 4}, p3: {hand_size: 3}}

- id: d4-140-empty-deck
  source: "Sunglasses"
  situation: {players: {me: {deck: 0, hand: [Stitch - New Dog], play: [Sunglasses]}, opp: {}}, actions: [{activate: Sunglasses}]}
  always: {winner: null, me: {hand_size: 0, in_discard: [Stitch - New Dog]}}

- id: d4-141-bodyguard-on-their-turn
  source: "Little John - Robin's Pal"
  situation: {players: {me: {play: [Little John - Robin's Pal, {card: Khan - War Horse, exerted: true}]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}, Cerberus - Three-Headed Dog]}}, actions: [{challenge: Little John - Robin's Pal, target: Peter Pan - Never Landing}, end_turn, {challenge: Cerberus - Three-Headed Dog, target: Khan - War Horse}]}
  always: {illegal: 2, me: {in_play: [{card: Little John - Robin's Pal, damage: 3, lacks: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d4-142-one-use
  source: "Sleepy Hollow - The Bridge"
  situation: {players: {me: {play: [Sleepy Hollow - The Bridge, {card: Stitch - New Dog, at: Sleepy Hollow - The Bridge}, {card: Flounder - Voice of Reason, at: Sleepy Hollow - The Bridge}, Nala - Mischievous Cub]}, opp: {}}, actions: [{quest: Nala - Mischievous Cub}, {quest: Stitch - New Dog}, {quest: Flounder - Voice of Reason}, end_turn]}
  always: {me: {in_play: [{card: Nala - Mischievous Cub, lacks: [Evasive]}]}}
  possible: [{me: {lore: 5, in_discard: [Sleepy Hollow - The Bridge], in_play: [{card: Stitch - New Dog, has: [Evasive], at: null}, {card: Flounder - Voice of Reason, lacks: [Evasive]}]}}, {me: {lore: 5, in_play: [{card: Stitch - New Dog, lacks: [Evasive]}, {card: Flounder - Voice of Reason, has: [Evasive]}]}}, {me: {lore: 3, in_play: [Sleepy Hollow - The Bridge]}}]
  never: [{me: {lore: 7}}]

- id: d4-143-two-silvers
  source: "John Silver - Ferocious Friend"
  situation: {players: {me: {play: [{card: John Silver - Ferocious Friend, id: a}, {card: John Silver - Ferocious Friend, id: b}]}, opp: {}}, actions: [{quest: a, decisions: [{for: John Silver - Ferocious Friend, may: false}]}, {quest: b, choose: [a]}, {quest: a}]}
  always: {illegal: 2, me: {lore: 4, in_play: [{card: John Silver - Ferocious Friend, exerted: false, damage: 1}, {card: John Silver - Ferocious Friend, exerted: true, damage: 0}]}}

- id: d4-144-banished-in-the-challenge
  source: "Wasabi - Called into Battle"
  situation: {players: {me: {ink_drops: 1, play: [Wasabi - Called into Battle]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}, Goofy - Knight for a Day, Donald Duck - Strutting His Stuff]}}, actions: [{challenge: Wasabi - Called into Battle, target: Cerberus - Three-Headed Dog}]}
  always: {me: {in_discard: [Wasabi - Called into Battle]}, opp: {in_discard: [Cerberus - Three-Headed Dog], in_play: [{card: Goofy - Knight for a Day, damage: 6}, {card: Donald Duck - Strutting His Stuff, damage: 0}]}}

- id: d4-145-free-item-uses-discount
  source: "Honey Lemon - Endlessly Curious"
  situation: {players: {me: {ink: 4, hand: [Eye of the Fates], discard: [Fishbone Quill], play: [Honey Lemon - Endlessly Curious, Prince John - Gold Lover]}, opp: {}}, actions: [{quest: Honey Lemon - Endlessly Curious}, {activate: Prince John - Gold Lover, choose: [Fishbone Quill]}, {play: Eye of the Fates}]}
  always: {me: {ink: 0, in_play: [{card: Eye of the Fates, exerted: false}, {card: Fishbone Quill, exerted: true}]}}

- id: d4-146-short-deck
  source: "Basil's Magnifying Glass"
  situation: {players: {me: {ink: 2, deck: [Stitch - New Dog, Eye of the Fates], play: [Basil's Magnifying Glass]}, opp: {}}, actions: [{activate: Basil's Magnifying Glass}]}
  always: {me: {ink: 0, in_deck: [Stitch - New Dog]}}
  possible: [{me: {in_hand: [Eye of the Fates], deck_size: 1}}, {me: {hand_size: 0, deck_top: Eye of the Fates}}, {me: {hand_size: 0, deck_top: Stitch - New Dog}}]

- id: d4-147-free-own-item
  source: "Beast - Hardheaded"
  situation: {players: {me: {hand: [Just in Time, Beast - Hardheaded], play: [Dinglehopper, Lumiere - Fired Up]}, opp: {play: [Never Land - Mermaid Lagoon]}}, actions: [{play: Just in Time, choose: [Beast - Hardheaded]}]}
  always: {opp: {in_play: [Never Land - Mermaid Lagoon]}}
  possible: [{me: {in_discard: [Dinglehopper], in_play: [{card: Lumiere - Fired Up, lore: 3}]}}, {me: {in_play: [Dinglehopper, {card: Lumiere - Fired Up, lore: 2}]}}]

- id: d4-148-banished-as-cost
  source: "Lumiere - Fired Up"
  situation: {players: {me: {play: [Lumiere - Hotheaded Candelabra, Ratigan's Marvelous Trap]}, opp: {play: [Dinglehopper]}}, actions: [{play: Lumiere - Fired Up, shift_onto: [Lumiere - Hotheaded Candelabra]}, {activate: Ratigan's Marvelous Trap}, {play: Break}, {quest: Lumiere - Fired Up}]}
  always: {me: {lore: 3}, opp: {in_discard: [Dinglehopper]}}

- id: d4-149-lethal-for-a-moment
  source: "Luisa Madrigal - Confident Climber"
  situation: {players: {me: {ink: 4, play: [{card: Luisa Madrigal - Rock of the Family, damage: 3}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {play: [Omnidroid - Ultimate Iteration, Donald Duck - Strutting His Stuff]}}, actions: [{play: Luisa Madrigal - Confident Climber, shift_onto: [Luisa Madrigal - Rock of the Family]}, {activate: Luisa Madrigal - Confident Climber}]}
  always: {me: {ink: 0, in_play: [{card: Luisa Madrigal - Confident Climber, damage: 0}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {in_play: [{card: Omnidroid - Ultimate Iteration, damage: 4}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_play: [{card: Omnidroid - Ultimate Iteration, damage: 3}]}}]

- id: d4-150-both-abilities
  source: "Lenny - Toy Binoculars"
  situation: {players: {me: {hand: [Lenny - Toy Binoculars, Tangle, Friends on the Other Side], play: [{card: Lenny - Toy Binoculars, id: a}]}, opp: {hand: [Be Prepared, Stitch - New Dog]}}, actions: [{quest: a}, {play: Tangle, decisions: [{for: Lenny - Toy Binoculars, may: true}]}, {quest: a}, {play: Friends on the Other Side}, {play: Lenny - Toy Binoculars}]}
  always: {me: {lore: 2, in_play: [{card: Lenny - Toy Binoculars, exerted: true, drying: false}, {card: Lenny - Toy Binoculars, exerted: false, drying: true}]}, opp: {in_discard: [Be Prepared], in_hand: [Stitch - New Dog]}}
