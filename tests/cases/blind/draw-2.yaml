# Cards drawn at random. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: d2-1-bucky-challenge-only
  source: "Bucky - Nutty Rascal"
  situation: {players: {me: {play: [{card: Bucky - Nutty Rascal, id: a}, {card: Bucky - Nutty Rascal, id: b}], hand: [Fire the Cannons!]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Fire the Cannons!, choose: [b]}, {challenge: a, target: Cerberus - Three-Headed Dog}]}
  always: {me: {play_size: 0, in_discard: [Bucky - Nutty Rascal, Bucky - Nutty Rascal]}, opp: {hand_size: 0, in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d2-2-victory-pose-own-turn-only
  source: "Darkwing Duck & Launchpad - St. Canard's Finest"
  situation: {players: {me: {ink: 5, play: [Launchpad - Sky Patrol, Kronk - Right-Hand Man], hand: [Darkwing Duck & Launchpad - St. Canard's Finest]}, opp: {play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, Minnie Mouse - Always Classy]}}, actions: [{play: Darkwing Duck & Launchpad - St. Canard's Finest, shift_onto: [Launchpad - Sky Patrol]}, {challenge: Darkwing Duck & Launchpad - St. Canard's Finest, target: Stitch - New Dog}, {challenge: Kronk - Right-Hand Man, target: Flounder - Voice of Reason}, end_turn, {challenge: Minnie Mouse - Always Classy, target: Darkwing Duck & Launchpad - St. Canard's Finest}]}
  always: {me: {lore: 2, ink: 0, in_play: [{card: Darkwing Duck & Launchpad - St. Canard's Finest, damage: 3, under_size: 1, has: [Ward]}]}, opp: {lore: 0, play_size: 0}}

- id: d2-3-cruella-evasive-own-turn
  source: "Cruella De Vil - Fashionable Cruiser"
  situation: {players: {me: {play: [Cruella De Vil - Fashionable Cruiser]}, opp: {play: [Pegasus - Gift for Hercules, {card: Pegasus - Gift for Hercules, exerted: true, id: peg}, Cerberus - Three-Headed Dog]}}, actions: [{challenge: Cruella De Vil - Fashionable Cruiser, target: peg}, end_turn]}
  always: {me: {in_play: [{card: Cruella De Vil - Fashionable Cruiser, damage: 1, exerted: true, lacks: [Evasive]}]}, opp: {in_discard: [Pegasus - Gift for Hercules], play_size: 2}}

- id: d2-4-pluto-support-undamaged
  source: "Pluto - Tried and True"
  situation: {players: {me: {play: [{card: Pluto - Tried and True, id: a}, {card: Pluto - Tried and True, id: b, damage: 1}, Stitch - New Dog]}, opp: {}}, actions: [{quest: b}, {quest: a}]}
  always: {me: {lore: 4, in_play: [{card: Pluto - Tried and True, damage: 0, strength: 4, has: [Support]}, {card: Pluto - Tried and True, damage: 1, lacks: [Support]}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, strength: 6}, {card: Pluto - Tried and True, damage: 1, strength: 2}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 2}, {card: Pluto - Tried and True, damage: 1, strength: 2}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, strength: 4}]}}, {me: {in_play: [{card: Stitch - New Dog, strength: 8}]}}]

- id: d2-5-gyro-evac-both
  source: "Gyro-Evac"
  situation: {players: {me: {lore: 5, ink: 1, play: [{card: Gyro-Evac, id: a}, {card: Gyro-Evac, id: b}, Stitch - New Dog]}, opp: {lore: 1, play: [Flounder - Voice of Reason]}}, actions: [{activate: a, ability: TAKE HER UP}, {activate: b, ability: CRASH LANDING}, end_turn]}
  always: {me: {lore: 3, ink: 0, in_discard: [Gyro-Evac], in_play: [{card: Gyro-Evac, exerted: true}, {card: Stitch - New Dog, has: [Evasive]}]}, opp: {lore: 0, in_play: [{card: Flounder - Voice of Reason, lacks: [Evasive]}]}}

- id: d2-6-monterey-needs-own-willpower-4
  source: "Monterey Jack - Hypnotized by Cheese"
  situation: {players: {me: {play: [{card: Monterey Jack - Hypnotized by Cheese, id: a}, {card: Monterey Jack - Hypnotized by Cheese, id: b}, Baloo - Laid-Back Bear, Minnie Mouse - Always Classy], hand: [Dragon Fire]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: a}, {play: Dragon Fire, choose: [Baloo - Laid-Back Bear]}, {quest: b}]}
  always: {illegal: 2, me: {lore: 3}}

- id: d2-7-louie-only-when-challenged
  source: "Louie - One Cool Duck"
  situation: {players: {me: {play: [Louie - One Cool Duck, {card: Khan - War Horse, exerted: true}]}, opp: {play: [{card: Nala - Mischievous Cub, exerted: true}, The Wardrobe - Belle's Confidant, Pumbaa - Friendly Warthog]}}, actions: [{challenge: Louie - One Cool Duck, target: Nala - Mischievous Cub}, end_turn, {challenge: The Wardrobe - Belle's Confidant, target: Louie - One Cool Duck}, {challenge: Pumbaa - Friendly Warthog, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Louie - One Cool Duck, damage: 2}, {card: Khan - War Horse, damage: 3}]}, opp: {in_play: [{card: Nala - Mischievous Cub, damage: 2}, {card: The Wardrobe - Belle's Confidant, damage: 2, strength: 3}, {card: Pumbaa - Friendly Warthog, damage: 2, strength: 3}]}}

- id: d2-8-jetsam-flotsam-challenger
  source: "Jetsam - Ursula's \"Baby\""
  situation: {players: {me: {play: [Jetsam - Ursula's "Baby", Flotsam & Jetsam - Entangling Eels, Stitch - New Dog]}, opp: {play: [Flotsam - Slippery as an Eel, {card: Eudora - Accomplished Seamstress, exerted: true}]}}, actions: [{challenge: Flotsam & Jetsam - Entangling Eels, target: Eudora - Accomplished Seamstress}]}
  always: {me: {in_play: [{card: Jetsam - Ursula's "Baby", has: [Challenger +2]}, {card: Stitch - New Dog, lacks: [Challenger]}, {card: Flotsam & Jetsam - Entangling Eels, strength: 5, damage: 1, has: [Challenger +2]}]}, opp: {in_play: [{card: Flotsam - Slippery as an Eel, lacks: [Challenger]}, {card: Eudora - Accomplished Seamstress, damage: 7}]}}

- id: d2-9-beast-own-belle
  source: "Beast - Fierce Defender"
  situation: {players: {me: {play: [Beast - Fierce Defender], hand: [Belle - Inventive Engineer]}, opp: {play: [Beast - Fierce Defender, The Wardrobe - Belle's Confidant]}}, actions: [{play: Belle - Inventive Engineer}]}
  always: {me: {in_play: [{card: Beast - Fierce Defender, strength: 5}, {card: Belle - Inventive Engineer, strength: 2}]}, opp: {in_play: [{card: Beast - Fierce Defender, strength: 3}]}}

- id: d2-10-goofy-own-singer
  source: "Goofy - Enthusiastic Tourist"
  situation: {players: {me: {play: [Goofy - Enthusiastic Tourist, Ursula - Vanessa], hand: [Sebastian - Court Composer]}, opp: {play: [Goofy - Enthusiastic Tourist, Stitch - New Dog]}}, actions: [{play: Sebastian - Court Composer}]}
  always: {me: {in_play: [{card: Goofy - Enthusiastic Tourist, strength: 3}]}, opp: {in_play: [{card: Goofy - Enthusiastic Tourist, strength: 0}]}}

- id: d2-11-snow-white-dwarfs-only
  source: "Snow White - Unexpected Houseguest"
  situation: {players: {me: {ink: 12, play: [Snow White - Unexpected Houseguest], hand: [Grumpy - Soreheaded Miner, Sleepy - Nodding Off, Baloo - Laid-Back Bear]}, opp: {play: [Snow White - Unexpected Houseguest]}}, actions: [{play: Grumpy - Soreheaded Miner}, {play: Sleepy - Nodding Off}, {play: Baloo - Laid-Back Bear}]}
  always: {me: {ink: 3, play_size: 4}}

- id: d2-12-remember-me-same-name
  source: "Remember Me"
  situation: {players: {me: {ink: 10, play: [Cerberus - Three-Headed Dog, Flounder - Voice of Reason], hand: [Remember Me, Baloo - Laid-Back Bear, Stitch - Abomination], discard: [Stitch - New Dog, Minnie Mouse - Always Classy]}, opp: {}}, actions: [{play: Remember Me, sung_by: [Cerberus - Three-Headed Dog, Flounder - Voice of Reason]}, {play: Stitch - New Dog}, {play: Minnie Mouse - Always Classy}, {play: Baloo - Laid-Back Bear}, {play: Stitch - Abomination}]}
  always: {illegal: 4, me: {ink: 6, in_play: [{card: Stitch - New Dog, exerted: true}, {card: Minnie Mouse - Always Classy, exerted: true}, {card: Baloo - Laid-Back Bear, exerted: false}, {card: Cerberus - Three-Headed Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}], discard_size: 1, in_hand: [Stitch - Abomination]}}

- id: d2-13-witches-bargain
  source: "Witches of Morva - Orddu, Orwen, and Orgoch"
  situation: {players: {me: {play: [Stitch - New Dog], hand: ['Witches of Morva - Orddu, Orwen, and Orgoch']}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{play: 'Witches of Morva - Orddu, Orwen, and Orgoch'}]}
  always: {me: {in_play: ['Witches of Morva - Orddu, Orwen, and Orgoch']}, opp: {in_play: [Flounder - Voice of Reason]}}
  possible: [{me: {lore: 1, in_hand: [Stitch - New Dog]}}, {me: {lore: 0, in_play: [Stitch - New Dog]}}]
  never: [{me: {lore: 1, in_play: [Stitch - New Dog]}}, {me: {lore: 0, in_hand: [Stitch - New Dog]}}]

- id: d2-14-priscilla-filing
  source: "Priscilla - Efficient Clerk"
  situation: {players: {me: {ink: 3, play: [{card: Priscilla - Efficient Clerk, id: a}], hand: [Priscilla - Efficient Clerk], deck: [Smash, Dragon Fire, Stitch - New Dog, 10]}, opp: {}}, actions: [{play: Priscilla - Efficient Clerk}, {quest: a}]}
  always: {me: {lore: 2, ink: 0, in_play: [{card: Priscilla - Efficient Clerk, exerted: true, drying: true}, {card: Priscilla - Efficient Clerk, exerted: true, drying: false}]}}
  possible: [{me: {in_hand: [Smash], hand_size: 1, exerted_ink: 4, deck_top: Stitch - New Dog}}, {me: {in_hand: [Dragon Fire], hand_size: 1, exerted_ink: 4, deck_top: Stitch - New Dog}}, {me: {hand_size: 0, exerted_ink: 3, deck_top: Smash, deck_size: 13}}]
  never: [{me: {hand_size: 0, exerted_ink: 4}}, {me: {in_hand: [Stitch - New Dog]}}]

- id: d2-15-swooping-strike-each-opponent
  source: "Swooping Strike"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Swooping Strike]}, opp: {play: [Donald Duck - Strutting His Stuff, {card: Flounder - Voice of Reason, exerted: true}]}, p3: {play: [Minnie Mouse - Always Classy, Nala - Mischievous Cub]}}, actions: [{play: Swooping Strike}]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: false}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}]}}
  possible: [{p3: {in_play: [{card: Minnie Mouse - Always Classy, exerted: true}, {card: Nala - Mischievous Cub, exerted: false}]}}, {p3: {in_play: [{card: Minnie Mouse - Always Classy, exerted: false}, {card: Nala - Mischievous Cub, exerted: true}]}}]
  never: [{p3: {in_play: [{card: Minnie Mouse - Always Classy, exerted: false}, {card: Nala - Mischievous Cub, exerted: false}]}}, {p3: {in_play: [{card: Minnie Mouse - Always Classy, exerted: true}, {card: Nala - Mischievous Cub, exerted: true}]}}]

- id: d2-16-weight-set-strength-4
  source: "Weight Set"
  situation: {players: {me: {ink: 10, play: [Weight Set], hand: [The Wardrobe - Belle's Confidant, Elsa - Queen Regent]}, opp: {play: [Weight Set]}}, actions: [{play: The Wardrobe - Belle's Confidant}, {play: Elsa - Queen Regent}]}
  always: {opp: {hand_size: 0}}
  possible: [{me: {ink: 2, hand_size: 1}}, {me: {ink: 3, hand_size: 0}}]
  never: [{me: {hand_size: 2}}, {me: {ink: 3, hand_size: 1}}]

- id: d2-17-making-magic-past-resist
  source: "Making Magic"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 2}, Stitch - New Dog], hand: [Making Magic]}, opp: {play: [Beast - Thick-Skinned, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: Making Magic}]}
  always: {me: {hand_size: 1, in_play: [{card: Stitch - New Dog, damage: 0}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}]

- id: d2-18-beast-not-welcome
  source: "Beast - Forbidding Recluse"
  situation: {players: {me: {hand: [Beast - Forbidding Recluse]}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff, Beast - Thick-Skinned, Never Land - Mermaid Lagoon]}}, actions: [{play: Beast - Forbidding Recluse}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}, {card: Beast - Thick-Skinned, damage: 0}, {card: Never Land - Mermaid Lagoon, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Stitch - New Dog, damage: 1}]}, me: {in_play: [{card: Beast - Forbidding Recluse, damage: 0}]}}, {opp: {in_play: [{card: Stitch - New Dog, damage: 0}]}, me: {in_play: [{card: Beast - Forbidding Recluse, damage: 1}]}}, {opp: {in_play: [{card: Stitch - New Dog, damage: 0}]}, me: {in_play: [{card: Beast - Forbidding Recluse, damage: 0}]}}]

- id: d2-19-babyhead-paid-and-banished
  source: "Babyhead - Leader of Sid's Toys"
  situation: {players: {me: {ink: 10, play: [Babyhead - Leader of Sid's Toys, Cerberus - Three-Headed Dog, Stitch - New Dog], hand: [Friends on the Other Side, Smash, Baloo - Laid-Back Bear, Dragon Fire]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog], decisions: [{for: Babyhead - Leader of Sid's Toys, pick: [Babyhead - Leader of Sid's Toys]}]}, {play: Smash, choose: [Stitch - New Dog]}, {play: Baloo - Laid-Back Bear, decisions: [{for: Babyhead - Leader of Sid's Toys, pick: [Babyhead - Leader of Sid's Toys]}]}, {play: Dragon Fire, choose: [Flounder - Voice of Reason]}]}
  always: {me: {ink: 0, hand_size: 3, in_play: [{card: Babyhead - Leader of Sid's Toys, strength: 7}, {card: Cerberus - Three-Headed Dog, strength: 5}, {card: Baloo - Laid-Back Bear, strength: 2}]}, opp: {play_size: 0}}

- id: d2-20-port-authority-once
  source: "Port Authority - Center Hub"
  situation: {players: {me: {ink: 2, play: [Port Authority - Center Hub, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Port Authority - Center Hub}, {move: Flounder - Voice of Reason, to: Port Authority - Center Hub}]}
  always: {me: {lore: 1, ink: 0, ink_drops: 1, in_play: [{card: Stitch - New Dog, at: Port Authority - Center Hub}, {card: Flounder - Voice of Reason, at: Port Authority - Center Hub}]}, opp: {lore: 1, ink_drops: 1}}

- id: d2-21-tower-brooms-free
  source: "The Sorcerer's Tower - Wondrous Workspace"
  situation: {players: {me: {ink: 3, play: [The Sorcerer's Tower - Wondrous Workspace, Magic Broom - Lively Sweeper, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{move: Magic Broom - Lively Sweeper, to: The Sorcerer's Tower - Wondrous Workspace}, {move: Stitch - New Dog, to: The Sorcerer's Tower - Wondrous Workspace}, {quest: Magic Broom - Lively Sweeper}]}
  always: {me: {ink: 1, lore: 2, in_play: [{card: Magic Broom - Lively Sweeper, at: The Sorcerer's Tower - Wondrous Workspace, lore: 2}, {card: Stitch - New Dog, at: The Sorcerer's Tower - Wondrous Workspace, lore: 2}, {card: Flounder - Voice of Reason, lore: 1}]}}

- id: d2-22-mufasa-balance-then-ready
  source: "Mufasa - Ruler of Pride Rock"
  situation: {players: {me: {ink: 10, play: [{card: Mufasa - Ruler of Pride Rock, id: a}], hand: [Mufasa - Ruler of Pride Rock]}, opp: {ink: 2, exerted_ink: 1}}, actions: [{play: Mufasa - Ruler of Pride Rock}, {quest: a}]}
  always: {me: {lore: 4, ink: 8, exerted_ink: 0, hand_size: 2}, opp: {ink: 2, exerted_ink: 1}}

- id: d2-23-rabbit-remove-one
  source: "Rabbit - Indignant Pirate"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 2}], hand: [Rabbit - Indignant Pirate]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 2}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{play: Rabbit - Indignant Pirate}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}]

- id: d2-24-simba-readies-others
  source: "Simba - Pride Protector"
  situation: {players: {me: {play: [Simba - Pride Protector, {card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Dinglehopper, exerted: true}]}, opp: {}}, actions: [{quest: Simba - Pride Protector}, end_turn]}
  always: {me: {lore: 2, in_play: [{card: Simba - Pride Protector, exerted: true}, {card: Dinglehopper, exerted: true}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: false}]}}, {me: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, exerted: false}, {card: Flounder - Voice of Reason, exerted: true}]}}]

- id: d2-25-pabbie-each-healed
  source: "Grand Pabbie - Oldest and Wisest"
  situation: {players: {me: {play: [{card: Grand Pabbie - Oldest and Wisest, damage: 1}, {card: Khan - War Horse, damage: 3}, Stitch - New Dog], hand: [Hakuna Matata]}, opp: {play: [{card: Grand Pabbie - Oldest and Wisest, damage: 1}]}}, actions: [{play: Hakuna Matata}]}
  always: {opp: {lore: 0, in_play: [{card: Grand Pabbie - Oldest and Wisest, damage: 1}]}}
  possible: [{me: {lore: 4, in_play: [{card: Grand Pabbie - Oldest and Wisest, damage: 0}, {card: Khan - War Horse, damage: 0}]}}, {me: {lore: 2, in_play: [{card: Grand Pabbie - Oldest and Wisest, damage: 1}, {card: Khan - War Horse, damage: 0}]}}, {me: {lore: 0, in_play: [{card: Grand Pabbie - Oldest and Wisest, damage: 1}, {card: Khan - War Horse, damage: 3}]}}]
  never: [{me: {lore: 6}}, {me: {lore: 2, in_play: [{card: Grand Pabbie - Oldest and Wisest, damage: 0}, {card: Khan - War Horse, damage: 0}]}}]

- id: d2-26-heffalumps-no-quest
  source: "Heffalumps and Woozles"
  situation: {players: {me: {hand: [Heffalumps and Woozles]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Heffalumps and Woozles, choose: [Stitch - New Dog]}, end_turn, {quest: Flounder - Voice of Reason}, {quest: Stitch - New Dog}]}
  always: {illegal: 3, me: {hand_size: 1}, opp: {lore: 1}}

- id: d2-27-tremaine-past-ward
  source: "Lady Tremaine - Imperious Queen"
  situation: {players: {me: {ink: 4, play: [Lady Tremaine - Wicked Stepmother, Stitch - New Dog], hand: [Lady Tremaine - Imperious Queen]}, opp: {play: [Donald Duck - Strutting His Stuff, Flounder - Voice of Reason, Dinglehopper]}}, actions: [{play: Lady Tremaine - Imperious Queen, shift_onto: [Lady Tremaine - Wicked Stepmother]}]}
  always: {me: {ink: 0, in_play: [{card: Lady Tremaine - Imperious Queen, under_size: 1}, Stitch - New Dog]}, opp: {discard_size: 1, in_play: [Dinglehopper]}}
  possible: [{opp: {in_discard: [Donald Duck - Strutting His Stuff]}}, {opp: {in_discard: [Flounder - Voice of Reason]}}]

- id: d2-28-kit-current-strength
  source: "Kit Cloudkicker - Tough Guy"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Kit Cloudkicker - Tough Guy, Control Your Temper!]}, opp: {play: [Elsa - Queen Regent, Pumbaa - Friendly Warthog, Flounder - Voice of Reason]}}, actions: [{play: Control Your Temper!, choose: [Elsa - Queen Regent]}, {play: Kit Cloudkicker - Tough Guy}]}
  always: {me: {in_play: [Stitch - New Dog, Kit Cloudkicker - Tough Guy]}, opp: {in_play: [Pumbaa - Friendly Warthog]}}
  possible: [{opp: {in_hand: [Elsa - Queen Regent], hand_size: 1}}, {opp: {in_hand: [Flounder - Voice of Reason], hand_size: 1}}, {opp: {hand_size: 0}}]

- id: d2-29-arthur-student
  source: "Arthur - Wizard's Apprentice"
  situation: {players: {me: {play: [Arthur - Wizard's Apprentice, Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{quest: Arthur - Wizard's Apprentice}]}
  always: {me: {in_play: [{card: Arthur - Wizard's Apprentice, exerted: true}]}, opp: {in_play: [Flounder - Voice of Reason]}}
  possible: [{me: {lore: 3, in_hand: [Stitch - New Dog]}}, {me: {lore: 1, in_play: [Stitch - New Dog]}}]
  never: [{me: {lore: 3, in_play: [Stitch - New Dog]}}]

- id: d2-30-healing-touch-up-to-4
  source: "Healing Touch"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 5}, {card: Nottingham - Prince John's Castle, damage: 2}], hand: [Healing Touch]}, opp: {}}, actions: [{play: Healing Touch}]}
  always: {me: {hand_size: 1, in_play: [{card: Nottingham - Prince John's Castle, damage: 2}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 3}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 5}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}]

- id: d2-31-mystical-tree-both
  source: "Mystical Tree - Mama Odie's Home"
  situation: {players: {me: {play: [Beast - Thick-Skinned]}, opp: {play: [Mystical Tree - Mama Odie's Home, {card: Mama Odie - Mystical Maven, damage: 2, at: Mystical Tree - Mama Odie's Home}, {card: Khan - War Horse, damage: 2}]}}, actions: [end_turn]}
  always: {opp: {lore: 1, in_play: [{card: Khan - War Horse, damage: 2}]}}
  possible: [{me: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}, opp: {in_play: [{card: Mama Odie - Mystical Maven, damage: 1}]}}, {me: {in_play: [{card: Beast - Thick-Skinned, damage: 0}]}, opp: {in_play: [{card: Mama Odie - Mystical Maven, damage: 2}]}}]
  never: [{me: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}]

- id: d2-32-hans-opposing-queen
  source: "Hans - Noble Scoundrel"
  situation: {players: {me: {hand: [Hans - Noble Scoundrel, Hans - Noble Scoundrel, Dragon Fire]}, opp: {play: [Elsa - Queen Regent, Beast - Thick-Skinned]}}, actions: [{play: Hans - Noble Scoundrel}, {play: Dragon Fire, choose: [Elsa - Queen Regent]}, {play: Hans - Noble Scoundrel}]}
  always: {me: {lore: 1, play_size: 2}, opp: {lore: 0}}

- id: d2-33-flynn-discard-or-lore
  source: "Flynn Rider - Breaking and Entering"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Smash]}, opp: {play: [{card: Flynn Rider - Breaking and Entering, exerted: true}], hand: [Dragon Fire]}}, actions: [{challenge: Stitch - New Dog, target: Flynn Rider - Breaking and Entering}]}
  always: {me: {lore: 0, in_play: [{card: Stitch - New Dog, damage: 1}]}, opp: {in_hand: [Dragon Fire], in_play: [{card: Flynn Rider - Breaking and Entering, damage: 2}]}}
  possible: [{me: {in_discard: [Smash]}, opp: {lore: 0}}, {me: {in_hand: [Smash]}, opp: {lore: 2}}]
  never: [{me: {in_discard: [Smash]}, opp: {lore: 2}}, {me: {in_hand: [Smash]}, opp: {lore: 0}}]

- id: d2-34-woody-draw-then-play
  source: "Woody - Jungle Guide"
  situation: {players: {me: {ink: 0, play: [Woody - Jungle Guide, Woody - Waiting for a Friend, Stitch - New Dog], hand: [Mr. Smee - Loyal First Mate, Dinglehopper], deck: [Buzz Lightyear - Space Ranger, 10]}, opp: {play: [Woody - Waiting for a Friend]}}, actions: [{quest: Woody - Jungle Guide}]}
  always: {me: {lore: 2, in_hand: [Mr. Smee - Loyal First Mate, Dinglehopper], in_play: [{card: Woody - Jungle Guide, willpower: 5}, {card: Woody - Waiting for a Friend, willpower: 3}, {card: Stitch - New Dog, willpower: 2}]}, opp: {in_play: [{card: Woody - Waiting for a Friend, willpower: 2}]}}
  possible: [{me: {in_play: [{card: Buzz Lightyear - Space Ranger, willpower: 4, drying: true}]}}, {me: {in_hand: [Buzz Lightyear - Space Ranger]}}]

- id: d2-35-pluto-guard-dog-heal
  source: "Pluto - Determined Defender"
  situation: {players: {me: {play: [{card: Pluto - Determined Defender, damage: 4}]}, opp: {play: [{card: Pluto - Determined Defender, damage: 4}, {card: Khan - War Horse, damage: 2}]}}, actions: [end_turn]}
  always: {me: {in_play: [{card: Pluto - Determined Defender, damage: 4}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}
  possible: [{opp: {in_play: [{card: Pluto - Determined Defender, damage: 1}]}}, {opp: {in_play: [{card: Pluto - Determined Defender, damage: 2}]}}, {opp: {in_play: [{card: Pluto - Determined Defender, damage: 4}]}}]
  never: [{opp: {in_play: [{card: Pluto - Determined Defender, damage: 0}]}}]

- id: d2-36-yelana-challenger-this-turn
  source: "Yelana - Northuldra Leader"
  situation: {players: {me: {play: [Mr. Smee - Loyal First Mate], hand: [Yelana - Northuldra Leader]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Yelana - Northuldra Leader, choose: [Mr. Smee - Loyal First Mate]}, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, end_turn]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2, strength: 2, lacks: [Challenger]}, {card: Yelana - Northuldra Leader, lacks: [Challenger]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 4}]}}

- id: d2-37-hera-named-grants
  source: "Hera - Queen of the Gods"
  situation: {players: {me: {play: [Zeus - God of Lightning, Hercules - Hero in Training, Stitch - New Dog], hand: [Hera - Queen of the Gods]}, opp: {play: [Zeus - God of Lightning, Hercules - Hero in Training]}}, actions: [{play: Hera - Queen of the Gods}]}
  always: {me: {in_play: [{card: Hera - Queen of the Gods, has: [Ward], lacks: [Evasive]}, {card: Stitch - New Dog, lacks: [Ward, Evasive]}, {card: Zeus - God of Lightning, has: [Ward], lacks: [Evasive]}, {card: Hercules - Hero in Training, has: [Evasive], lacks: [Ward]}]}, opp: {in_play: [{card: Zeus - God of Lightning, lacks: [Ward]}, {card: Hercules - Hero in Training, lacks: [Evasive]}]}}

- id: d2-38-swordplay-stacks
  source: "Swordplay"
  situation: {players: {me: {play: [Dr. Facilier - Charlatan, Stitch - New Dog], hand: [Swordplay]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Swordplay, choose: [Dr. Facilier - Charlatan]}, {challenge: Dr. Facilier - Charlatan, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Dr. Facilier - Charlatan, strength: 0, damage: 2, has: [Challenger +5]}, {card: Stitch - New Dog, lacks: [Challenger]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: d2-39-scroop-after-damage
  source: "Scroop - Backstabber"
  situation: {players: {me: {play: [{card: Scroop - Backstabber, id: a}, {card: Scroop - Backstabber, id: b}]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: a, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Scroop - Backstabber, damage: 2, strength: 5}, {card: Scroop - Backstabber, damage: 0, strength: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}

- id: d2-40-peter-pan-each-ink
  source: "Peter Pan - Shadow Catcher"
  situation: {players: {me: {ink: 0, play: [Peter Pan - Shadow Catcher, Fishbone Quill], hand: [Smash, Dragon Fire]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason, Donald Duck - Strutting His Stuff, Peter Pan - Shadow Catcher]}}, actions: [{ink: Smash, choose: [Stitch - New Dog]}, {activate: Fishbone Quill, choose: [Flounder - Voice of Reason]}]}
  always: {me: {ink: 2, in_play: [{card: Peter Pan - Shadow Catcher, exerted: false}]}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: true}, {card: Donald Duck - Strutting His Stuff, exerted: false}, {card: Peter Pan - Shadow Catcher, exerted: false}]}}

- id: d2-41-pocahontas-exerted-lore
  source: "Pocahontas - Following the Wind"
  situation: {players: {me: {play: [Pocahontas - Following the Wind, {card: Kronk - Right-Hand Man, exerted: true}, Goofy - Knight for a Day]}, opp: {play: [{card: Hans - Scheming Prince, exerted: true}]}}, actions: [{quest: Pocahontas - Following the Wind}]}
  possible: [{me: {lore: 3}}, {me: {lore: 4}}]
  never: [{me: {lore: 5}}, {me: {lore: 2}}, {me: {lore: 1}}]

- id: d2-42-goofy-vacation-once
  source: "Goofy - Set for Adventure"
  situation: {players: {me: {ink: 2, play: [Goofy - Set for Adventure, Stitch - New Dog, Never Land - Mermaid Lagoon, De Vil Manor - Cruella's Estate]}, opp: {}}, actions: [{move: Goofy - Set for Adventure, to: Never Land - Mermaid Lagoon}, {move: Goofy - Set for Adventure, to: De Vil Manor - Cruella's Estate}]}
  always: {me: {ink: 0, in_play: [{card: Goofy - Set for Adventure, at: De Vil Manor - Cruella's Estate}]}}
  possible: [{me: {hand_size: 1, in_play: [{card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}]}}, {me: {hand_size: 1, in_play: [{card: Stitch - New Dog, at: De Vil Manor - Cruella's Estate}]}}, {me: {hand_size: 0, in_play: [{card: Stitch - New Dog, at: null}]}}]
  never: [{me: {hand_size: 2}}, {me: {hand_size: 1, in_play: [{card: Stitch - New Dog, at: null}]}}]

- id: d2-43-robin-floodborn-alert
  source: "Robin Hood - Created by the Vine"
  situation: {players: {me: {play: [Robin Hood - Created by the Vine, Li Shang - Valiant Leader, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}, {card: Tigger - Wonderful Thing, exerted: true}, Flotsam & Jetsam - Entangling Eels]}}, actions: [{challenge: Li Shang - Valiant Leader, target: Peter Pan - Never Landing}, {challenge: Cerberus - Three-Headed Dog, target: Tigger - Wonderful Thing}]}
  always: {illegal: 1, me: {in_play: [{card: Robin Hood - Created by the Vine, has: [Alert], lacks: [Evasive]}, {card: Li Shang - Valiant Leader, has: [Alert], damage: 3}, {card: Cerberus - Three-Headed Dog, lacks: [Alert]}]}, opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Flotsam & Jetsam - Entangling Eels, lacks: [Alert]}]}}

- id: d2-44-queen-royal-summons
  source: "The Queen - Conceited Ruler"
  situation: {players: {me: {}, opp: {play: [The Queen - Conceited Ruler], hand: [Elsa - Queen Regent, Flounder - Voice of Reason], discard: [Stitch - New Dog, Smash], deck: [Jasmine - Disguised, 10]}}, actions: [end_turn]}
  always: {opp: {hand_size: 3, in_hand: [Flounder - Voice of Reason, Jasmine - Disguised], in_discard: [Smash]}}
  possible: [{opp: {in_hand: [Stitch - New Dog], in_discard: [Elsa - Queen Regent]}}, {opp: {in_hand: [Elsa - Queen Regent], in_discard: [Stitch - New Dog]}}]
  never: [{opp: {in_hand: [Elsa - Queen Regent, Stitch - New Dog]}}]

- id: d2-45-look-what-discarded
  source: "Look What You've Done"
  situation: {players: {me: {ink: 4, hand: [Ransack, Look What You've Done], deck: [Stitch - New Dog, Flounder - Voice of Reason, 10]}, opp: {play: [Khan - War Horse]}}, actions: [{play: Ransack}]}
  always: {me: {hand_size: 1, discard_size: 3}}
  possible: [{me: {ink: 0, in_discard: [Look What You've Done]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {ink: 2, in_discard: [Look What You've Done]}, opp: {in_play: [{card: Khan - War Horse, damage: 0}]}}]
  never: [{me: {ink: 2}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {in_hand: [Look What You've Done]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]

- id: d2-46-ursula-bride-shift-and-discard
  source: "Ursula - Eric's Bride"
  situation: {players: {me: {ink: 0, play: [Ursula - Vanessa], hand: [Ursula - Eric's Bride, Friends on the Other Side, Fire the Cannons!]}, opp: {hand: [Stitch - New Dog, Smash, Never Land - Mermaid Lagoon]}}, actions: [{play: Ursula - Eric's Bride, shift_onto: [Ursula - Vanessa]}, {quest: Ursula - Eric's Bride}]}
  always: {me: {lore: 2, in_discard: [Friends on the Other Side], in_hand: [Fire the Cannons!]}, opp: {in_hand: [Stitch - New Dog], hand_size: 2}}
  possible: [{opp: {in_discard: [Smash]}}, {opp: {in_discard: [Never Land - Mermaid Lagoon]}}]

- id: d2-47-medal-own-character
  source: "Medal of Heroes"
  situation: {players: {me: {ink: 2, play: [Medal of Heroes, Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{activate: Medal of Heroes}, {quest: Stitch - New Dog}, end_turn]}
  always: {me: {lore: 3, ink: 0, in_discard: [Medal of Heroes], in_play: [{card: Stitch - New Dog, lore: 1}]}, opp: {in_play: [{card: Flounder - Voice of Reason, lore: 1}]}}

- id: d2-48-wake-up-damaged
  source: "Wake Up, Alice!"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 1}], hand: ['Wake Up, Alice!']}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Stitch - New Dog, {card: Donald Duck - Strutting His Stuff, damage: 1}, {card: Never Land - Mermaid Lagoon, damage: 1}]}}, actions: [{play: 'Wake Up, Alice!'}]}
  always: {opp: {in_play: [Stitch - New Dog, Donald Duck - Strutting His Stuff, Never Land - Mermaid Lagoon]}}
  possible: [{opp: {in_hand: [Cerberus - Three-Headed Dog]}, me: {hand_size: 0}}, {me: {in_hand: [Khan - War Horse]}, opp: {hand_size: 0}}]
  never: [{me: {hand_size: 0}, opp: {hand_size: 0}}]

- id: d2-49-lot-to-do-inkwell
  source: "We've Got a Lot to Do!"
  situation: {players: {me: {ink: 3, play: [Dinglehopper], hand: [We've Got a Lot to Do!]}, opp: {ink: 1, play: [Never Land - Mermaid Lagoon, {card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}]}}, actions: [{play: We've Got a Lot to Do!}]}
  always: {me: {ink: 0}, opp: {ink: 1, in_play: [Stitch - New Dog]}}
  possible: [{me: {exerted_ink: 4, play_size: 0}, opp: {exerted_ink: 0, in_play: [Never Land - Mermaid Lagoon]}}, {me: {exerted_ink: 3, in_play: [Dinglehopper]}, opp: {exerted_ink: 1, play_size: 1, in_play: [{card: Stitch - New Dog, at: null}]}}]

- id: d2-50-you-can-fly-lasts
  source: "You Can Fly!"
  situation: {players: {me: {ink: 0, play: [Baloo - Laid-Back Bear, {card: Khan - War Horse, exerted: true}], hand: [You Can Fly!]}, opp: {play: [Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog]}}, actions: [{play: You Can Fly!, sung_by: [Baloo - Laid-Back Bear], decisions: [{for: You Can Fly!, pick: [Baloo - Laid-Back Bear]}]}, end_turn, {challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}, {challenge: Cerberus - Three-Headed Dog, target: Baloo - Laid-Back Bear}]}
  always: {illegal: 3, me: {in_play: [{card: Baloo - Laid-Back Bear, has: [Evasive], damage: 0}, {card: Khan - War Horse, damage: 2, lacks: [Evasive]}]}}

- id: d2-51-frozen-vine-exerted-here
  source: "The Frozen Vine - Monstrous Plant"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: The Frozen Vine - Monstrous Plant, id: a}, {card: The Frozen Vine - Monstrous Plant, id: b}, {card: Stitch - New Dog, exerted: true, at: a}, {card: Flounder - Voice of Reason, at: b}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: a}, {challenge: Kronk - Right-Hand Man, target: b}]}
  always: {opp: {hand_size: 1, discard_size: 1, in_hand: [The Frozen Vine - Monstrous Plant], in_discard: [The Frozen Vine - Monstrous Plant], in_play: [{card: Stitch - New Dog, at: null}, {card: Flounder - Voice of Reason, at: null}]}}

- id: d2-52-queen-fairest
  source: "The Queen - Commanding Presence"
  situation: {players: {me: {play: [The Queen - Commanding Presence]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{quest: The Queen - Commanding Presence}]}
  always: {me: {lore: 2}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{me: {in_play: [{card: The Queen - Commanding Presence, strength: 8}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 1}]}}, {me: {in_play: [{card: The Queen - Commanding Presence, strength: 4}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}]
  never: [{me: {in_play: [{card: The Queen - Commanding Presence, strength: 4}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 1}]}}, {me: {in_play: [{card: The Queen - Commanding Presence, strength: 0}]}}]

- id: d2-53-pete-no-songs
  source: "Pete - Games Referee"
  situation: {players: {me: {hand: [Pete - Games Referee, Tangle]}, opp: {lore: 2, play: [Cerberus - Three-Headed Dog], hand: [Dinglehopper, Friends on the Other Side]}}, actions: [{play: Pete - Games Referee}, {play: Tangle}, end_turn, {play: Dinglehopper}, {play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}]}
  always: {illegal: 4, opp: {lore: 1, in_hand: [Friends on the Other Side], in_play: [Dinglehopper, {card: Cerberus - Three-Headed Dog, exerted: false}]}}

- id: d2-54-horned-king-left-discard
  source: "The Horned King - Triumphant Ghoul"
  situation: {players: {me: {play: [{card: The Horned King - Triumphant Ghoul, id: a}, {card: The Horned King - Triumphant Ghoul, id: b}], hand: [Part of Your World], discard: [Stitch - New Dog]}, opp: {play: [The Horned King - Triumphant Ghoul]}}, actions: [{quest: a}, {play: Part of Your World}, {quest: b}]}
  always: {me: {lore: 4, in_play: [{card: The Horned King - Triumphant Ghoul, lore: 3}, {card: The Horned King - Triumphant Ghoul, lore: 3}]}, opp: {in_play: [{card: The Horned King - Triumphant Ghoul, lore: 1}]}}

- id: d2-55-twin-fire-another
  source: "Twin Fire"
  situation: {players: {me: {hand: [Twin Fire, Stitch - New Dog]}, opp: {play: [Khan - War Horse, Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Twin Fire}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_discard: [Stitch - New Dog]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 2}]}}, {me: {in_hand: [Stitch - New Dog]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Khan - War Horse, damage: 4}]}}, {me: {in_hand: [Stitch - New Dog]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 2}]}}]

- id: d2-56-jumba-crowd-and-help
  source: "Jumba Jookiba - Prolific Inventor"
  situation: {players: {me: {ink: 8, play: [{card: Jumba Jookiba - Prolific Inventor, id: a}, {card: Khan - War Horse, damage: 5}, Dinglehopper], hand: [Jumba Jookiba - Prolific Inventor]}, opp: {play: [Stitch - New Dog, {card: Donald Duck - Strutting His Stuff, damage: 2}]}}, actions: [{play: Jumba Jookiba - Prolific Inventor}, {quest: a}]}
  always: {me: {ink: 2, lore: 2}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 2}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 5}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 2}]}}]

- id: d2-57-inkcaster-rush-then-banish
  source: "Mystical Inkcaster"
  situation: {players: {me: {ink: 3, play: [Mystical Inkcaster, Stitch - New Dog], hand: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{activate: Mystical Inkcaster, choose: [Cerberus - Three-Headed Dog]}, {challenge: Cerberus - Three-Headed Dog, target: Khan - War Horse}, end_turn]}
  always: {me: {ink: 0, in_discard: [Cerberus - Three-Headed Dog], in_hand: [Kronk - Right-Hand Man], in_play: [{card: Mystical Inkcaster, exerted: true}, {card: Stitch - New Dog, lacks: [Rush]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: d2-58-grewnge-next-action
  source: "Grewnge - Cannon Expert"
  situation: {players: {me: {ink: 10, play: [Grewnge - Cannon Expert], hand: [Baloo - Laid-Back Bear, Tangle, Friends on the Other Side]}, opp: {}}, actions: [{quest: Grewnge - Cannon Expert}, {play: Baloo - Laid-Back Bear}, {play: Tangle}, {play: Friends on the Other Side}]}
  always: {me: {ink: 4, lore: 1}}

- id: d2-59-training-grounds-twice
  source: "Training Grounds - Impossible Pillar"
  situation: {players: {me: {ink: 3, play: [Training Grounds - Impossible Pillar, {card: Stitch - New Dog, at: Training Grounds - Impossible Pillar}, Flounder - Voice of Reason]}, opp: {play: [Minnie Mouse - Always Classy]}}, actions: [{activate: Training Grounds - Impossible Pillar}, {activate: Training Grounds - Impossible Pillar}]}
  always: {me: {ink: 1, in_play: [{card: Stitch - New Dog, strength: 4}, {card: Flounder - Voice of Reason, strength: 2}]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, strength: 1}]}}

- id: d2-60-morph-any-shift
  source: "Morph - Space Goo"
  situation: {players: {me: {ink: 8, play: [Morph - Space Goo, Stitch - New Dog], hand: [Li Shang - Valiant Leader, Tod & Copper - Best of Friends]}, opp: {}}, actions: [{play: Li Shang - Valiant Leader, shift_onto: [Morph - Space Goo]}, {quest: Li Shang - Valiant Leader}, {play: Tod & Copper - Best of Friends, shift_onto: [Li Shang - Valiant Leader]}]}
  always: {illegal: 2, me: {ink: 4, lore: 2, in_play: [{card: Li Shang - Valiant Leader, under_size: 1, exerted: true}, Stitch - New Dog]}}

- id: d2-61-mirabel-free-play-blocked
  source: "Mirabel Madrigal - Family Gatherer"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason, Minnie Mouse - Always Classy, Nala - Mischievous Cub, Dinglehopper], hand: [Mirabel Madrigal - Family Gatherer, Just in Time, Baloo - Laid-Back Bear]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Just in Time}]}
  always: {me: {in_hand: [Mirabel Madrigal - Family Gatherer], not_in_play: [Mirabel Madrigal - Family Gatherer]}}
  possible: [{me: {in_play: [Baloo - Laid-Back Bear]}}, {me: {in_hand: [Baloo - Laid-Back Bear]}}]

- id: d2-62-pocket-watch-rush-not-quest
  source: "White Rabbit's Pocket Watch"
  situation: {players: {me: {ink: 1, play: [White Rabbit's Pocket Watch, {card: Cerberus - Three-Headed Dog, drying: true}, {card: Kronk - Right-Hand Man, drying: true}]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{activate: White Rabbit's Pocket Watch, choose: [Cerberus - Three-Headed Dog]}, {challenge: Cerberus - Three-Headed Dog, target: Khan - War Horse}, {challenge: Kronk - Right-Hand Man, target: Khan - War Horse}]}
  always: {illegal: 2, me: {ink: 0, in_play: [{card: White Rabbit's Pocket Watch, exerted: true}, {card: Cerberus - Three-Headed Dog, has: [Rush], damage: 2}, {card: Kronk - Right-Hand Man, lacks: [Rush]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: d2-63-yzma-loot
  source: "Yzma - Exasperated Schemer"
  situation: {players: {me: {hand: [Yzma - Exasperated Schemer, Smash], deck: [Stitch - New Dog, 10]}, opp: {}}, actions: [{play: Yzma - Exasperated Schemer}]}
  always: {me: {hand_size: 1}}
  possible: [{me: {in_hand: [Stitch - New Dog], in_discard: [Smash]}}, {me: {in_hand: [Smash], in_discard: [Stitch - New Dog]}}, {me: {in_hand: [Smash], discard_size: 0, deck_top: Stitch - New Dog}}]

- id: d2-64-pooh-item-back
  source: "Winnie the Pooh - Hungry Bear"
  situation: {players: {me: {hand: [Winnie the Pooh - Hungry Bear], discard: [Dinglehopper, Smash, Stitch - New Dog]}, opp: {discard: [Eye of the Fates]}}, actions: [{play: Winnie the Pooh - Hungry Bear}]}
  always: {me: {in_discard: [Smash, Stitch - New Dog]}, opp: {in_discard: [Eye of the Fates]}}
  possible: [{me: {in_hand: [Dinglehopper]}}, {me: {hand_size: 0}}]

- id: d2-65-safety-rope-both
  source: "Safety Rope"
  situation: {players: {me: {hand: [Safety Rope], discard: [Stitch - New Dog, Smash], deck: [Flounder - Voice of Reason, 10]}, opp: {discard: [Minnie Mouse - Always Classy]}}, actions: [{play: Safety Rope}, end_turn]}
  always: {me: {in_discard: [Smash]}, opp: {in_discard: [Minnie Mouse - Always Classy]}}
  possible: [{me: {in_hand: [Stitch - New Dog], in_discard: [Safety Rope]}}, {me: {in_hand: [Flounder - Voice of Reason], in_discard: [Safety Rope, Stitch - New Dog]}}, {me: {hand_size: 0, deck_top: Stitch - New Dog, in_play: [Safety Rope]}}, {me: {hand_size: 0, deck_top: Flounder - Voice of Reason, in_play: [Safety Rope]}}]
  never: [{me: {hand_size: 1, in_play: [Safety Rope]}}]

- id: d2-66-gothel-move-before-damage
  source: "Mother Gothel - Vain Sorceress"
  situation: {players: {me: {play: [Mother Gothel - Vain Sorceress, {card: Mr. Smee - Loyal First Mate, damage: 3}]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Mr. Smee - Loyal First Mate, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Mother Gothel - Vain Sorceress, damage: 0}]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 4}]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}, {me: {in_discard: [Mr. Smee - Loyal First Mate]}, opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}]
  never: [{me: {in_discard: [Mr. Smee - Loyal First Mate]}, opp: {in_play: [{card: Khan - War Horse, damage: 3}]}}]

- id: d2-67-jaq-must-challenge
  source: "Jaq - Connoisseur of Climbing"
  situation: {players: {me: {play: [{card: Khan - War Horse, exerted: true}], hand: [Jaq - Connoisseur of Climbing]}, opp: {play: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Jaq - Connoisseur of Climbing, choose: [Stitch - New Dog]}, end_turn, {quest: Flounder - Voice of Reason}, end_turn]}
  always: {illegal: 3, opp: {lore: 1, in_play: [{card: Stitch - New Dog, has: [Reckless]}, {card: Flounder - Voice of Reason, lacks: [Reckless]}]}}

- id: d2-68-chem-purse-other-item
  source: "Upgraded Chem Purse"
  situation: {players: {me: {ink: 1, play: [Upgraded Chem Purse, Dinglehopper], deck: [Stitch - New Dog, Eye of the Fates, Smash, Flounder - Voice of Reason, Lucky Dime, 10]}, opp: {play: [Sleepy's Flute]}}, actions: [{activate: Upgraded Chem Purse}]}
  always: {me: {ink: 0, in_discard: [Dinglehopper], in_play: [{card: Upgraded Chem Purse, exerted: true}], deck_top: Lucky Dime, not_in_hand: [Stitch - New Dog, Smash, Flounder - Voice of Reason, Lucky Dime]}, opp: {in_play: [Sleepy's Flute]}}
  possible: [{me: {in_hand: [Eye of the Fates], deck_size: 14}}, {me: {hand_size: 0, deck_size: 15}}]

- id: d2-69-ralph-play-and-quest
  source: "Wreck-It Ralph - Big Lug"
  situation: {players: {me: {ink: 5, play: [Wreck-It Ralph - Demolition Dude], hand: [Wreck-It Ralph - Big Lug], discard: [Calhoun - Courageous Rescuer, King Candy - Sovereign of Sugar, Stitch - New Dog]}, opp: {}}, actions: [{play: Wreck-It Ralph - Big Lug, shift_onto: [Wreck-It Ralph - Demolition Dude]}, {quest: Wreck-It Ralph - Big Lug}]}
  always: {me: {ink: 0, in_discard: [Stitch - New Dog]}}
  possible: [{me: {lore: 3, in_hand: [Calhoun - Courageous Rescuer, King Candy - Sovereign of Sugar]}}, {me: {lore: 2, hand_size: 1}}, {me: {lore: 1, hand_size: 0}}]
  never: [{me: {lore: 2, hand_size: 0}}]

- id: d2-70-staff-next-character
  source: "Powhatan's Staff"
  situation: {players: {me: {ink: 6, play: [Powhatan's Staff], hand: [Dinglehopper, Baloo - Laid-Back Bear, Stitch - New Dog]}, opp: {}}, actions: [{activate: Powhatan's Staff}, {play: Dinglehopper}, {play: Baloo - Laid-Back Bear}, {play: Stitch - New Dog}, end_turn]}
  always: {me: {ink: 1, in_play: [{card: Dinglehopper, exerted: false}, {card: Baloo - Laid-Back Bear, exerted: true, has: [Bodyguard]}, {card: Stitch - New Dog, exerted: false, lacks: [Bodyguard]}]}}

- id: d2-71-cinderella-princess-only
  source: "Cinderella - Gentle and Kind"
  situation: {players: {me: {play: [{card: Cinderella - Gentle and Kind, damage: 4}, {card: Elsa - Queen Regent, damage: 2}]}, opp: {play: [{card: Jasmine - Disguised, damage: 2}]}}, actions: [{activate: Cinderella - Gentle and Kind}]}
  always: {me: {in_play: [{card: Cinderella - Gentle and Kind, exerted: true}, {card: Elsa - Queen Regent, damage: 2}]}}
  possible: [{me: {in_play: [{card: Cinderella - Gentle and Kind, damage: 1}]}}, {me: {in_play: [{card: Cinderella - Gentle and Kind, damage: 4}]}, opp: {in_play: [{card: Jasmine - Disguised, damage: 0}]}}]
  never: [{me: {in_play: [{card: Cinderella - Gentle and Kind, damage: 0}]}}]

- id: d2-72-pacha-own-turn
  source: "Pacha - Panicked Customer"
  situation: {players: {me: {play: [Pacha - Panicked Customer]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Pacha - Panicked Customer, target: Khan - War Horse}, end_turn]}
  always: {me: {in_play: [{card: Pacha - Panicked Customer, strength: 2, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 6}]}}

- id: d2-73-alice-ahoy-duration
  source: "Alice - Savvy Sailor"
  situation: {players: {me: {play: [Alice - Savvy Sailor, Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{quest: Alice - Savvy Sailor}, {quest: Stitch - New Dog}, end_turn]}
  always: {me: {lore: 4, in_play: [{card: Alice - Savvy Sailor, lore: 2}, {card: Stitch - New Dog, lore: 2, has: [Ward]}]}, opp: {in_play: [{card: Flounder - Voice of Reason, lore: 1, lacks: [Ward]}]}}

- id: d2-74-express-move-and-willpower
  source: "Hyperia City Express"
  situation: {players: {me: {ink: 0, play: [Hyperia City Express, Stitch - New Dog, Khan Stadium - State of the Art, Never Land - Mermaid Lagoon]}, opp: {play: [Port Authority - Center Hub, Flounder - Voice of Reason]}}, actions: [{activate: Hyperia City Express}]}
  always: {me: {in_play: [{card: Hyperia City Express, exerted: true}, {card: Khan Stadium - State of the Art, willpower: 6}, {card: Never Land - Mermaid Lagoon, willpower: 4}]}, opp: {in_play: [{card: Port Authority - Center Hub, willpower: 8}, {card: Flounder - Voice of Reason, at: null}]}}
  possible: [{me: {in_play: [{card: Stitch - New Dog, at: Never Land - Mermaid Lagoon}]}}, {me: {in_play: [{card: Stitch - New Dog, at: Khan Stadium - State of the Art, strength: 4}]}}]
  never: [{me: {in_play: [{card: Stitch - New Dog, at: null}]}}]

- id: d2-75-fred-honeywell-both
  source: "Donald Duck - Fred Honeywell"
  situation: {players: {me: {ink: 1, play: [Donald Duck - Fred Honeywell, Genie - Magical Researcher]}, opp: {hand: [Dragon Fire]}}, actions: [{boost: Genie - Magical Researcher}, end_turn, {play: Dragon Fire, choose: [Genie - Magical Researcher]}]}
  always: {me: {in_discard: [Genie - Magical Researcher], in_play: [{card: Donald Duck - Fred Honeywell, under_size: 0}]}}
  possible: [{me: {discard_size: 3, hand_size: 2}}, {me: {discard_size: 3, hand_size: 0}}, {me: {discard_size: 2, hand_size: 1}}, {me: {discard_size: 2, hand_size: 0}}]
  never: [{me: {discard_size: 3, hand_size: 1}}, {me: {discard_size: 2, hand_size: 2}}]

- id: d2-76-buzz-arm-free-and-discount
  source: "Buzz's Arm"
  situation: {players: {me: {ink: 10, hand: [Buzz's Arm, Smash, Baloo - Laid-Back Bear, Sleepy's Flute, Tangle]}, opp: {play: [Buzz Lightyear - Space Ranger]}}, actions: [{play: Smash}, {play: Buzz's Arm, via: MISSING PIECE}, {activate: Buzz's Arm}, {play: Baloo - Laid-Back Bear}, {play: Sleepy's Flute}, {play: Tangle}]}
  always: {me: {ink: 2, in_play: [{card: Buzz's Arm, exerted: true}, Baloo - Laid-Back Bear, Sleepy's Flute]}}

- id: d2-78-marie-took-damage
  source: "Marie - Caught in the Act"
  situation: {players: {me: {ink: 5, play: [{card: Marie - Caught in the Act, id: a}, {card: Marie - Caught in the Act, id: b}, Khan - War Horse, Plasma Blaster], hand: [Fire the Cannons!, Fire the Cannons!]}, opp: {play: [Beast - Thick-Skinned, Stitch - New Dog, {card: Cerberus - Three-Headed Dog, damage: 1}]}}, actions: [{play: Fire the Cannons!, choose: [Khan - War Horse]}, {activate: Plasma Blaster, choose: [Beast - Thick-Skinned]}, {quest: a}, {play: Fire the Cannons!, choose: [Stitch - New Dog]}, {quest: b}]}
  always: {me: {lore: 2, ink: 1, ink_drops: 1}, opp: {in_discard: [Stitch - New Dog], in_play: [{card: Beast - Thick-Skinned, damage: 0}]}}

- id: d2-79-stadium-here-only
  source: "Khan Stadium - State of the Art"
  situation: {players: {me: {play: [Khan Stadium - State of the Art, Never Land - Mermaid Lagoon, Stitch - New Dog, {card: Flounder - Voice of Reason, at: Khan Stadium - State of the Art}, Minnie Mouse - Always Classy]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Khan Stadium - State of the Art}, {move: Flounder - Voice of Reason, to: Never Land - Mermaid Lagoon}]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 4}, {card: Flounder - Voice of Reason, strength: 2}, {card: Minnie Mouse - Always Classy, strength: 1}]}}

- id: d2-80-donald-detective-only
  source: "Donald Duck - Ghost Hunter"
  situation: {players: {me: {play: [Darkwing Duck - Crime Fighter, Stitch - New Dog], hand: [Donald Duck - Ghost Hunter]}, opp: {play: [Basil - Perceptive Investigator]}}, actions: [{play: Donald Duck - Ghost Hunter}]}
  always: {me: {in_play: [{card: Stitch - New Dog, lacks: [Challenger]}]}}
  possible: [{me: {in_play: [{card: Donald Duck - Ghost Hunter, has: [Challenger +2]}]}}, {me: {in_play: [{card: Darkwing Duck - Crime Fighter, strength: 2, has: [Challenger +2]}]}}, {opp: {in_play: [{card: Basil - Perceptive Investigator, has: [Challenger +2]}]}}]

- id: d2-81-magica-current-strength
  source: "Magica De Spell - Thieving Sorceress"
  situation: {players: {me: {play: [Magica De Spell - Thieving Sorceress, Dinglehopper], hand: [He's Got a Sword!]}, opp: {play: [Eye of the Fates, Lucky Dime, Stitch - New Dog]}}, actions: [{play: He's Got a Sword!, choose: [Magica De Spell - Thieving Sorceress]}, {activate: Magica De Spell - Thieving Sorceress}]}
  always: {me: {in_play: [{card: Magica De Spell - Thieving Sorceress, exerted: true, strength: 5}]}, opp: {in_play: [Lucky Dime, Stitch - New Dog]}}
  possible: [{opp: {in_hand: [Eye of the Fates]}}, {me: {in_hand: [Dinglehopper]}}]

- id: d2-82-li-shang-lead-the-charge
  source: "Li Shang - Valorous General"
  situation: {players: {me: {ink: 1, play: [Li Shang - General's Son, Elsa - Queen Regent, Pumbaa - Friendly Warthog, Stitch - New Dog], hand: [Li Shang - Valorous General, Flounder - Voice of Reason, He's Got a Sword!]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Li Shang - Valorous General, shift_onto: [Li Shang - General's Son]}, {play: He's Got a Sword!, choose: [Stitch - New Dog]}]}
  always: {me: {ink: 0, in_discard: [Flounder - Voice of Reason], in_play: [{card: Li Shang - Valorous General, lore: 1, under_size: 1}, {card: Elsa - Queen Regent, lore: 2}, {card: Pumbaa - Friendly Warthog, lore: 1}, {card: Stitch - New Dog, strength: 4, lore: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, lore: 1}]}}

- id: d2-83-jasmine-ally-of-three
  source: "Jasmine - Steady Strategist"
  situation: {players: {me: {play: [Jasmine - Steady Strategist], deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash, Baloo - Laid-Back Bear, 10]}, opp: {}}, actions: [{quest: Jasmine - Steady Strategist}]}
  always: {me: {lore: 1, deck_top: Baloo - Laid-Back Bear, not_in_hand: [Stitch - New Dog, Smash, Baloo - Laid-Back Bear]}}
  possible: [{me: {in_hand: [Flounder - Voice of Reason], deck_bottom: Stitch - New Dog}}, {me: {in_hand: [Flounder - Voice of Reason], deck_bottom: Smash}}, {me: {hand_size: 0, deck_size: 14}}]

- id: d2-84-camilo-many-forms
  source: "Camilo Madrigal - Prankster"
  situation: {players: {me: {play: [Camilo Madrigal - Prankster]}, opp: {play: [Camilo Madrigal - Prankster]}}, actions: [end_turn]}
  always: {me: {in_play: [{card: Camilo Madrigal - Prankster, lore: 1, lacks: [Challenger]}]}}
  possible: [{opp: {in_play: [{card: Camilo Madrigal - Prankster, lore: 2, lacks: [Challenger]}]}}, {opp: {in_play: [{card: Camilo Madrigal - Prankster, lore: 1, has: [Challenger +2]}]}}, {opp: {in_play: [{card: Camilo Madrigal - Prankster, lore: 1, lacks: [Challenger]}]}}]
  never: [{opp: {in_play: [{card: Camilo Madrigal - Prankster, lore: 2, has: [Challenger +2]}]}}]

- id: d2-85-simba-timely-alliance
  source: "Simba - King in the Making"
  situation: {players: {me: {ink: 3, play: [Simba - King in the Making], deck: [Smash, Goofy - Knight for a Day, Stitch - New Dog, 10]}, opp: {}}, actions: [{boost: Simba - King in the Making}]}
  always: {me: {ink: 0, hand_size: 0, in_play: [{card: Simba - King in the Making, under_size: 1}], not_in_play: [Stitch - New Dog]}}
  possible: [{me: {in_play: [{card: Goofy - Knight for a Day, exerted: true, drying: true}], deck_top: Stitch - New Dog}}, {me: {play_size: 1, deck_top: Goofy - Knight for a Day}}]
  never: [{me: {in_play: [{card: Goofy - Knight for a Day, exerted: false}]}}]

- id: d2-86-ram-both
  source: "Battering Ram"
  situation: {players: {me: {play: [{card: Battering Ram, id: a}, {card: Battering Ram, id: b}]}, opp: {play: [{card: Khan - War Horse, damage: 1}, Stitch - New Dog, {card: Donald Duck - Strutting His Stuff, damage: 1}, {card: McDuck Manor - Scrooge's Mansion, damage: 1}]}}, actions: [{activate: a, ability: FULL FORCE}, {activate: b, ability: BREAK THROUGH}]}
  always: {me: {in_play: [{card: Battering Ram, exerted: true}], in_discard: [Battering Ram]}, opp: {in_discard: [McDuck Manor - Scrooge's Mansion], in_play: [{card: Khan - War Horse, damage: 2}, {card: Stitch - New Dog, damage: 0}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}

- id: d2-87-bucky-shifted-floodborn
  source: "Bucky - Squirrel Squeak Tutor"
  situation: {players: {me: {play: [Bucky - Squirrel Squeak Tutor, Li Shang - General's Son, Copper - Creative Storyteller], hand: [Li Shang - Valiant Leader, Flotsam & Jetsam - Entangling Eels, Tod & Copper - Best of Friends, Stitch - New Dog]}, opp: {hand: [4]}}, actions: [{play: Flotsam & Jetsam - Entangling Eels}, {play: Tod & Copper - Best of Friends, shift_onto: [Copper - Creative Storyteller]}, {play: Li Shang - Valiant Leader, shift_onto: [Li Shang - General's Son]}]}
  always: {me: {hand_size: 1, in_play: [{card: Bucky - Squirrel Squeak Tutor, lacks: [Ward]}]}, opp: {hand_size: 3, discard_size: 1}}

- id: d2-88-pocahontas-no-challenges
  source: "Pocahontas - Peacekeeper"
  situation: {players: {me: {play: [Pocahontas - Finding the Way], hand: [Pocahontas - Peacekeeper]}, opp: {play: [Stitch - New Dog], hand: [Rafiki - Mysterious Sage]}}, actions: [{play: Pocahontas - Peacekeeper, shift_onto: [Pocahontas - Finding the Way]}, {quest: Pocahontas - Peacekeeper}, end_turn, {quest: Stitch - New Dog}, {play: Rafiki - Mysterious Sage}, {challenge: Rafiki - Mysterious Sage, target: Pocahontas - Peacekeeper}]}
  always: {illegal: 5, me: {lore: 2, in_play: [{card: Pocahontas - Peacekeeper, damage: 0}]}, opp: {lore: 1}}

- id: d2-89-pluto-good-boy
  source: "Pluto - Guard Dog"
  situation: {players: {me: {play: [{card: Pluto - Guard Dog, id: a}, {card: Pluto - Guard Dog, id: b}]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: a, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Pluto - Guard Dog, damage: 2, strength: 1}, {card: Pluto - Guard Dog, damage: 0, strength: 5}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}]}}

- id: d2-90-crown-both
  source: "Half Hexwell Crown"
  situation: {players: {me: {ink: 5, play: [{card: Half Hexwell Crown, id: a}, {card: Half Hexwell Crown, id: b}], deck: [Smash, 10]}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}, actions: [{activate: a, ability: AN UNEXPECTED FIND}, {activate: b, ability: A PERILOUS POWER}]}
  always: {me: {ink: 1, hand_size: 0, in_discard: [Smash], in_play: [{card: Half Hexwell Crown, exerted: true}, {card: Half Hexwell Crown, exerted: true}]}, opp: {in_play: [{card: Stitch - New Dog, exerted: true}, {card: Donald Duck - Strutting His Stuff, exerted: false}]}}

- id: d2-91-lonely-grave-boost-only
  source: "Lonely Grave"
  situation: {players: {me: {play: [Lonely Grave, Stitch - New Dog, Flounder - Voice of Reason, Never Land - Mermaid Lagoon, Genie - Magical Researcher, Scrooge's Counting House - Ebenezer's Office]}, opp: {play: [Kanga - Peaceful Gatherer]}}, actions: [{activate: Lonely Grave, choose: [Stitch - New Dog]}]}
  always: {me: {deck_size: 39, in_discard: [Stitch - New Dog], in_play: [{card: Lonely Grave, exerted: true}, {card: Flounder - Voice of Reason, under_size: 0}, {card: Never Land - Mermaid Lagoon, under_size: 0}]}, opp: {in_play: [{card: Kanga - Peaceful Gatherer, under_size: 0}]}}
  possible: [{me: {in_play: [{card: Genie - Magical Researcher, under_size: 1, lore: 2}]}}, {me: {in_play: [{card: Scrooge's Counting House - Ebenezer's Office, under_size: 1, willpower: 5}]}}]

- id: d2-92-arthur-pay-for-drop
  source: "Arthur - Novice Blacksmith"
  situation: {players: {me: {ink: 3, hand: [Arthur - Novice Blacksmith]}, opp: {}}, actions: [{play: Arthur - Novice Blacksmith}]}
  always: {opp: {ink_drops: 0}}
  possible: [{me: {ink: 0, ink_drops: 1}}, {me: {ink: 1, ink_drops: 0}}]
  never: [{me: {ink: 1, ink_drops: 1}}]

- id: d2-93-temper-this-turn
  source: "Control Your Temper!"
  situation: {players: {me: {play: [Khan - War Horse], hand: [Control Your Temper!]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Control Your Temper!, choose: [Cerberus - Three-Headed Dog]}, {challenge: Khan - War Horse, target: Cerberus - Three-Headed Dog}, end_turn]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 3}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2, strength: 5}]}}

- id: d2-94-earth-giant-each-opponent
  source: "Earth Giant - Living Mountain"
  situation: {players: {me: {hand: [Earth Giant - Living Mountain]}, opp: {}, p3: {hand: [1]}}, actions: [{play: Earth Giant - Living Mountain}]}
  always: {me: {hand_size: 0}, opp: {hand_size: 1}, p3: {hand_size: 2}}

- id: d2-95-muntz-finds-kevin
  source: "Charles Muntz - Obsessive Explorer"
  situation: {players: {me: {play: [Charles Muntz - Obsessive Explorer], hand: [Dinglehopper], deck: [Stitch - New Dog, Kevin - Flightless Bird, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{play: Dinglehopper}, {quest: Charles Muntz - Obsessive Explorer}]}
  always: {me: {not_in_hand: [Stitch - New Dog, Flounder - Voice of Reason]}}
  possible: [{me: {lore: 5, in_hand: [Kevin - Flightless Bird], deck_bottom: Stitch - New Dog, deck_top: Flounder - Voice of Reason}}, {me: {lore: 2, hand_size: 0, deck_top: Stitch - New Dog}}, {me: {lore: 2, hand_size: 0, deck_top: Kevin - Flightless Bird, deck_bottom: Stitch - New Dog}}]
  never: [{me: {lore: 5, hand_size: 0}}, {me: {lore: 2, hand_size: 1}}]

- id: d2-96-gyrosensor-own-quests
  source: "Aurelian Gyrosensor"
  situation: {players: {me: {play: [Aurelian Gyrosensor, Stitch - New Dog], deck: [Smash, Dragon Fire, Fire the Cannons!, 10]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{quest: Stitch - New Dog}, end_turn, {quest: Flounder - Voice of Reason}]}
  always: {me: {hand_size: 0, deck_size: 13}}
  possible: [{me: {deck_top: Smash}}, {me: {deck_top: Dragon Fire, deck_bottom: Smash}}]
  never: [{me: {deck_top: Fire the Cannons!}}]

- id: d2-97-belle-tips-and-third
  source: "Belle - Exceptional Writer"
  situation: {players: {me: {ink: 10, play: [Belle - Exceptional Writer], hand: [Friends on the Other Side, Baloo - Laid-Back Bear, Tangle, Tangle, Tangle]}, opp: {}}, actions: [{quest: Belle - Exceptional Writer}, {play: Baloo - Laid-Back Bear}, {play: Friends on the Other Side}, {play: Tangle}, {play: Tangle}, {play: Tangle}]}
  always: {me: {ink: 1, lore: 5}}

- id: d2-98-ariel-no-sing-together
  source: "Ariel - On Human Legs"
  situation: {players: {me: {ink: 0, play: [Ariel - On Human Legs, Mr. Smee - Loyal First Mate, Cerberus - Three-Headed Dog], hand: [Friends on the Other Side, Red Moon Ritual]}, opp: {play: [Stitch - New Dog]}}, actions: [{play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}, {play: Red Moon Ritual, sung_by: [Ariel - On Human Legs, Mr. Smee - Loyal First Mate]}]}
  always: {illegal: 1, me: {in_hand: [Red Moon Ritual], in_play: [{card: Ariel - On Human Legs, exerted: false}, {card: Mr. Smee - Loyal First Mate, exerted: false}, {card: Cerberus - Three-Headed Dog, exerted: true}]}, opp: {in_play: [Stitch - New Dog]}}

- id: d2-99-aura-floodborn-in-play
  source: "Protective Aura"
  situation: {players: {me: {play: [Li Shang - Valiant Leader, Stitch - New Dog], hand: [Protective Aura, Flotsam & Jetsam - Entangling Eels]}, opp: {play: [Li Shang - Valiant Leader]}}, actions: [{play: Protective Aura}, {play: Flotsam & Jetsam - Entangling Eels}, end_turn]}
  always: {me: {in_play: [{card: Li Shang - Valiant Leader, has: [Evasive]}, {card: Stitch - New Dog, lacks: [Evasive]}, {card: Flotsam & Jetsam - Entangling Eels, lacks: [Evasive]}]}, opp: {in_play: [{card: Li Shang - Valiant Leader, lacks: [Evasive]}]}}

- id: d2-100-lyle-both
  source: "Lyle Tiberius Rourke - Cunning Mercenary"
  situation: {players: {me: {lore: 3, play: [Stitch - New Dog], hand: [Lyle Tiberius Rourke - Cunning Mercenary]}, opp: {lore: 5, play: [{card: Flounder - Voice of Reason, exerted: true}, Cerberus - Three-Headed Dog, Minnie Mouse - Always Classy]}}, actions: [{play: Lyle Tiberius Rourke - Cunning Mercenary, choose: [Cerberus - Three-Headed Dog]}, {challenge: Stitch - New Dog, target: Flounder - Voice of Reason}, end_turn]}
  always: {me: {lore: 3, in_discard: [Stitch - New Dog]}, opp: {lore: 4, in_discard: [Flounder - Voice of Reason], in_play: [{card: Cerberus - Three-Headed Dog, has: [Reckless]}, {card: Minnie Mouse - Always Classy, lacks: [Reckless]}]}}

- id: d2-101-fan-ready-no-quest
  source: "Fan the Flames"
  situation: {players: {me: {play: [Kronk - Right-Hand Man, Stitch - New Dog], hand: [Fan the Flames]}, opp: {}}, actions: [{quest: Kronk - Right-Hand Man}, {play: Fan the Flames, choose: [Kronk - Right-Hand Man]}, {quest: Stitch - New Dog}, {quest: Kronk - Right-Hand Man}]}
  always: {illegal: 3, me: {lore: 3, in_play: [{card: Kronk - Right-Hand Man, exerted: false}]}}

- id: d2-102-goliath-move-and-stone
  source: "Goliath - Transformed Warrior"
  situation: {players: {me: {play: [{card: Goliath - Transformed Warrior, damage: 3, exerted: true}], hand: [Smash, 3]}, opp: {play: [Beast - Thick-Skinned, Donald Duck - Strutting His Stuff]}}, actions: [{activate: Goliath - Transformed Warrior, choose: [Smash]}, end_turn, end_turn]}
  always: {me: {hand_size: 4, in_discard: [Smash], in_play: [{card: Goliath - Transformed Warrior, exerted: true}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_play: [{card: Goliath - Transformed Warrior, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}, {me: {in_play: [{card: Goliath - Transformed Warrior, damage: 2}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 1}]}}]
  never: [{me: {in_play: [{card: Goliath - Transformed Warrior, damage: 0}]}}]

- id: d2-103-hidden-trap-modes
  source: "Hidden Trap"
  situation: {players: {me: {play: [{card: Hidden Trap, id: a}, Stitch - New Dog], hand: [Hidden Trap]}, opp: {play: [Dinglehopper, Cerberus - Three-Headed Dog]}}, actions: [{activate: a}, {play: Hidden Trap}]}
  always: {me: {in_discard: [Hidden Trap], in_play: [{card: Hidden Trap, exerted: true}, {card: Stitch - New Dog, strength: 2}]}}
  possible: [{opp: {in_discard: [Dinglehopper], in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}, {opp: {in_play: [Dinglehopper, {card: Cerberus - Three-Headed Dog, strength: 3}]}}]
  never: [{opp: {in_discard: [Dinglehopper], in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}]}}]

- id: d2-104-abby-once
  source: "Abby Park - Over the Top"
  situation: {players: {me: {ink: 0, play: [Abby Park - Over the Top], hand: [Friends on the Other Side, Friends on the Other Side]}, opp: {}}, actions: [{play: Friends on the Other Side, sung_by: [Abby Park - Over the Top]}, {play: Friends on the Other Side, sung_by: [Abby Park - Over the Top]}]}
  possible: [{me: {hand_size: 4, in_play: [{card: Abby Park - Over the Top, exerted: true}]}}, {illegal: 1, me: {hand_size: 3, in_play: [{card: Abby Park - Over the Top, exerted: true}]}}]
  never: [{me: {hand_size: 4, in_play: [{card: Abby Park - Over the Top, exerted: false}]}}]

- id: d2-105-rapunzel-each-opponent
  source: "Rapunzel - Letting Down Her Hair"
  situation: {players: {me: {lore: 3, hand: [Rapunzel - Letting Down Her Hair]}, opp: {lore: 4}, p3: {lore: 0}}, actions: [{play: Rapunzel - Letting Down Her Hair}]}
  always: {me: {lore: 3}, opp: {lore: 3}, p3: {lore: 0}}

- id: d2-106-city-guide-after-action
  source: "Belle's City Guide"
  situation: {players: {me: {play: [{card: Belle's City Guide, id: a}, {card: Belle's City Guide, id: b}, Cerberus - Three-Headed Dog], hand: [Stitch - New Dog, Friends on the Other Side]}, opp: {}}, actions: [{play: Stitch - New Dog}, {activate: a}, {play: Friends on the Other Side, sung_by: [Cerberus - Three-Headed Dog]}, {activate: b}]}
  always: {me: {lore: 1, in_play: [{card: Belle's City Guide, exerted: true}, {card: Belle's City Guide, exerted: true}]}}

- id: d2-107-liquidator-second-player
  source: "Liquidator - Iced Over"
  situation: {turn: 1, players: {me: {ink: 2, hand: [Liquidator - Iced Over]}, opp: {ink: 1, hand: [Liquidator - Iced Over]}}, actions: [{play: Liquidator - Iced Over}, end_turn, {play: Liquidator - Iced Over}]}
  always: {me: {ink: 0, in_play: [Liquidator - Iced Over]}, opp: {ink: 0, in_play: [{card: Liquidator - Iced Over, has: [Reckless]}]}}

- id: d2-108-genie-draw-then-bottom
  source: "Genie - Wonderful Trickster"
  situation: {players: {me: {hand: [Genie - Wonderful Trickster, Dinglehopper, Smash], deck: [Stitch - New Dog, Flounder - Voice of Reason, 10]}, opp: {hand: [Tangle]}}, actions: [{play: Genie - Wonderful Trickster}, {play: Dinglehopper}, end_turn, {play: Tangle}]}
  always: {me: {hand_size: 0, deck_size: 13, deck_top: Flounder - Voice of Reason}, opp: {hand_size: 1}}
  possible: [{me: {deck_bottom: Stitch - New Dog}}, {me: {deck_bottom: Smash}}]

- id: d2-109-beast-two-items
  source: "Beast - Frustrated Designer"
  situation: {players: {me: {ink: 2, play: [Beast - Frustrated Designer, Dinglehopper, Eye of the Fates]}, opp: {play: [Khan - War Horse, Sleepy's Flute]}}, actions: [{activate: Beast - Frustrated Designer, choose: [Khan - War Horse]}]}
  always: {me: {ink: 0, in_discard: [Dinglehopper, Eye of the Fates], in_play: [{card: Beast - Frustrated Designer, exerted: true, damage: 0}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5}, Sleepy's Flute]}}

- id: d2-110-akood-next-character
  source: "Akood et Emuti"
  situation: {players: {me: {ink: 10, play: [Mr. Smee - Loyal First Mate], hand: [Akood et Emuti, Sleepy's Flute, Elsa - Queen Regent, Baloo - Laid-Back Bear]}, opp: {}}, actions: [{play: Akood et Emuti, sung_by: [Mr. Smee - Loyal First Mate]}, {play: Sleepy's Flute}, {play: Elsa - Queen Regent}, {play: Baloo - Laid-Back Bear}]}
  always: {me: {ink: 4, hand_size: 1}}

- id: d2-111-pascal-top-three
  source: "Pascal - Inquisitive Pet"
  situation: {players: {me: {hand: [Pascal - Inquisitive Pet], deck: [Stitch - New Dog, Flounder - Voice of Reason, Smash, Dragon Fire, 10, Dinglehopper]}, opp: {}}, actions: [{play: Pascal - Inquisitive Pet}]}
  always: {me: {hand_size: 0, deck_size: 15, deck_bottom: Dinglehopper}}
  possible: [{me: {deck_top: Stitch - New Dog}}, {me: {deck_top: Flounder - Voice of Reason}}, {me: {deck_top: Smash}}]
  never: [{me: {deck_top: Dragon Fire}}]

- id: d2-112-funzone-stacks
  source: "Duckburg - Funso's Funzone"
  situation: {players: {me: {ink: 10, play: [Duckburg - Funso's Funzone, {card: Stitch - New Dog, at: Duckburg - Funso's Funzone}, {card: Flounder - Voice of Reason, at: Duckburg - Funso's Funzone}, Minnie Mouse - Always Classy], hand: [Goofy - Knight for a Day, Baloo - Laid-Back Bear]}, opp: {}}, actions: [{quest: Stitch - New Dog}, {quest: Flounder - Voice of Reason}, {quest: Minnie Mouse - Always Classy}, {play: Goofy - Knight for a Day}, {play: Baloo - Laid-Back Bear}]}
  always: {me: {ink: 3, lore: 3}}

- id: d2-113-merlin-drop-and-draw
  source: "Merlin - Profoundly Curious"
  situation: {players: {me: {ink: 4, play: [{card: Merlin - Profoundly Curious, id: a}, Stitch - New Dog], hand: [Merlin - Profoundly Curious]}, opp: {}}, actions: [{play: Merlin - Profoundly Curious}, {quest: a}, {quest: Stitch - New Dog}]}
  always: {me: {ink: 0, ink_drops: 1, lore: 3, hand_size: 1}, opp: {ink_drops: 0}}

- id: d2-114-omnidroid-shift-only
  source: "Omnidroid - V.9"
  situation: {players: {me: {ink: 6, play: [Omnidroid - V.8], hand: [Omnidroid - V.9, Omnidroid - V.9]}, opp: {play: [Khan - War Horse, Donald Duck - Strutting His Stuff]}}, actions: [{play: Omnidroid - V.9}, {play: Omnidroid - V.9, shift_onto: [Omnidroid - V.8]}]}
  always: {me: {ink: 0}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{opp: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {opp: {in_play: [{card: Khan - War Horse, damage: 0}]}, me: {in_play: [{card: Omnidroid - V.9, damage: 0}, {card: Omnidroid - V.9, damage: 0}]}}]
  never: [{opp: {in_play: [{card: Khan - War Horse, damage: 4}]}}]

- id: d2-115-unfortunate-own-choice
  source: "Unfortunate Situation"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Unfortunate Situation]}, opp: {play: [Donald Duck - Strutting His Stuff, Khan - War Horse, Never Land - Mermaid Lagoon]}}, actions: [{play: Unfortunate Situation}]}
  always: {me: {in_play: [{card: Stitch - New Dog, damage: 0}]}, opp: {in_play: [{card: Never Land - Mermaid Lagoon, damage: 0}]}}
  possible: [{opp: {in_discard: [Donald Duck - Strutting His Stuff], in_play: [{card: Khan - War Horse, damage: 0}]}}, {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}, {card: Khan - War Horse, damage: 4}]}}]
  never: [{opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}, {card: Khan - War Horse, damage: 0}]}}]

- id: d2-116-basil-damaged-reckless
  source: "Basil - Secret Informer"
  situation: {players: {me: {play: [Basil - Secret Informer, {card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {play: [{card: Donald Duck - Strutting His Stuff, damage: 1}, {card: Khan - War Horse, damage: 1}, Stitch - New Dog]}}, actions: [{quest: Basil - Secret Informer}, end_turn]}
  always: {me: {lore: 3, in_play: [{card: Mr. Smee - Loyal First Mate, lacks: [Reckless]}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, has: [Reckless]}, {card: Khan - War Horse, has: [Reckless]}, {card: Stitch - New Dog, lacks: [Reckless]}]}}

- id: d2-117-monterey-reveal
  source: "Monterey Jack - Watchful Ranger"
  situation: {players: {me: {hand: [Monterey Jack - Watchful Ranger, Monterey Jack - Watchful Ranger], deck: [Smash, Stitch - New Dog, Flounder - Voice of Reason, 10]}, opp: {}}, actions: [{play: Monterey Jack - Watchful Ranger}, {play: Monterey Jack - Watchful Ranger}]}
  always: {me: {not_in_hand: [Smash, Flounder - Voice of Reason]}}
  possible: [{me: {in_hand: [Stitch - New Dog], deck_bottom: Smash, deck_top: Flounder - Voice of Reason}}, {me: {hand_size: 0, deck_top: Smash}}, {me: {hand_size: 0, deck_top: Stitch - New Dog, deck_bottom: Smash}}]

- id: d2-118-tangle-each-opponent
  source: "Tangle"
  situation: {players: {me: {lore: 2, hand: [Tangle]}, opp: {lore: 0}, p3: {lore: 7}}, actions: [{play: Tangle}]}
  always: {me: {lore: 2}, opp: {lore: 0}, p3: {lore: 6}}

- id: d2-119-besties-top-four
  source: "Besties, Assemble!"
  situation: {players: {me: {hand: ['Besties, Assemble!'], deck: [Smash, Stitch - New Dog, Dinglehopper, Flounder - Voice of Reason, Baloo - Laid-Back Bear, 10]}, opp: {}}, actions: [{play: 'Besties, Assemble!'}]}
  always: {me: {deck_top: Baloo - Laid-Back Bear, not_in_hand: [Smash, Dinglehopper, Baloo - Laid-Back Bear]}}
  possible: [{me: {in_hand: [Stitch - New Dog], hand_size: 1}}, {me: {in_hand: [Flounder - Voice of Reason], hand_size: 1}}, {me: {hand_size: 0, deck_size: 15}}]
  never: [{me: {hand_size: 2}}]

- id: d2-120-mirror-same-turn-once
  source: "Magic Mirror"
  situation: {players: {me: {ink: 10, hand: [Magic Mirror]}, opp: {}}, actions: [{play: Magic Mirror}, {activate: Magic Mirror}, {activate: Magic Mirror}]}
  always: {illegal: 2, me: {ink: 4, hand_size: 1, in_play: [{card: Magic Mirror, exerted: true}]}}

- id: d2-121-roller-bob-two-characters
  source: "Roller Bob - Sid's Toy"
  situation: {players: {me: {hand: [Roller Bob - Sid's Toy], discard: [Stitch - New Dog, Flounder - Voice of Reason, Smash]}, opp: {discard: [Minnie Mouse - Always Classy]}}, actions: [{play: Roller Bob - Sid's Toy}]}
  always: {me: {in_discard: [Smash]}, opp: {in_discard: [Minnie Mouse - Always Classy]}}
  possible: [{me: {in_play: [{card: Roller Bob - Sid's Toy, has: [Rush]}], in_deck: [Stitch - New Dog, Flounder - Voice of Reason], deck_size: 42}}, {me: {in_play: [{card: Roller Bob - Sid's Toy, lacks: [Rush]}], discard_size: 3}}]
  never: [{me: {discard_size: 2}}, {me: {in_play: [{card: Roller Bob - Sid's Toy, has: [Rush]}], discard_size: 3}}]

- id: d2-122-gizmoduck-ready-damaged
  source: "Gizmoduck - Suited Up"
  situation: {players: {me: {play: [{card: Gizmoduck - Suited Up, id: a}, {card: Gizmoduck - Suited Up, id: b}]}, opp: {play: [{card: Khan - War Horse, damage: 1}, Stitch - New Dog]}}, actions: [{challenge: a, target: Khan - War Horse}, {challenge: b, target: Stitch - New Dog}]}
  always: {illegal: 1, me: {in_play: [{card: Gizmoduck - Suited Up, damage: 1, exerted: true}, {card: Gizmoduck - Suited Up, damage: 0, exerted: false}]}, opp: {in_play: [{card: Khan - War Horse, damage: 5, exerted: false}, {card: Stitch - New Dog, damage: 0}]}}

- id: d2-123-tick-tock-opposing-pirate
  source: "Tick-Tock - Relentless Crocodile"
  situation: {players: {me: {play: [Tick-Tock - Relentless Crocodile]}, opp: {play: [Mr. Smee - Loyal First Mate, {card: Peter Pan - Never Landing, exerted: true}, Tick-Tock - Relentless Crocodile]}}, actions: [{challenge: Tick-Tock - Relentless Crocodile, target: Peter Pan - Never Landing}]}
  always: {me: {in_play: [{card: Tick-Tock - Relentless Crocodile, damage: 3, has: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing], in_play: [{card: Tick-Tock - Relentless Crocodile, lacks: [Evasive]}]}}

- id: d2-124-kenai-shields-koda
  source: "Kenai - Big Brother"
  situation: {players: {me: {play: [Stitch - New Dog, Cerberus - Three-Headed Dog]}, opp: {play: [{card: Kenai - Big Brother, exerted: true}, {card: Koda - Smallish Bear, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Kenai - Big Brother}, {challenge: Cerberus - Three-Headed Dog, target: Koda - Smallish Bear}]}
  always: {illegal: 1, opp: {in_play: [{card: Kenai - Big Brother, damage: 2}, {card: Koda - Smallish Bear, damage: 0}]}}

- id: d2-125-gas-device-instead
  source: "Darkwing's Gas Device"
  situation: {players: {me: {ink: 9, play: [{card: Darkwing's Gas Device, id: a}, {card: Darkwing's Gas Device, id: b}], hand: [Darkwing Duck & Launchpad - St. Canard's Finest]}, opp: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Darkwing Duck - Crime Fighter]}}, actions: [{activate: a, choose: [Cerberus - Three-Headed Dog]}, {play: Darkwing Duck & Launchpad - St. Canard's Finest}, {activate: b, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {ink: 0}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 4}, {card: Kronk - Right-Hand Man, strength: 4}]}}

- id: d2-126-snoops-own-turn
  source: "Mr. Snoops - Betrayed Partner"
  situation: {players: {me: {play: [Mr. Snoops - Betrayed Partner]}, opp: {play: [{card: Mr. Snoops - Betrayed Partner, exerted: true}]}}, actions: [{challenge: Mr. Snoops - Betrayed Partner, target: Mr. Snoops - Betrayed Partner}]}
  always: {me: {in_discard: [Mr. Snoops - Betrayed Partner]}, opp: {in_discard: [Mr. Snoops - Betrayed Partner], hand_size: 0}}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]

- id: d2-127-doc-another-dwarf
  source: "Doc - Taking Notes"
  situation: {players: {me: {play: [Elsa - Queen Regent], hand: [Doc - Taking Notes, Doc - Taking Notes]}, opp: {play: [Jasmine - Disguised, Grumpy - Soreheaded Miner]}}, actions: [{play: Doc - Taking Notes}, {play: Doc - Taking Notes}]}
  always: {me: {hand_size: 1, deck_size: 39}}

- id: d2-128-atlantica-singer-plus-two
  source: "Atlantica - Concert Hall"
  situation: {players: {me: {ink: 0, play: [Atlantica - Concert Hall, {card: Ursula - Vanessa, at: Atlantica - Concert Hall}, {card: Stitch - New Dog, at: Atlantica - Concert Hall}, Flounder - Voice of Reason], hand: [Treasures Untold, Friends on the Other Side, Friends on the Other Side]}, opp: {}}, actions: [{play: Treasures Untold, sung_by: [Ursula - Vanessa]}, {play: Friends on the Other Side, sung_by: [Stitch - New Dog]}, {play: Friends on the Other Side, sung_by: [Flounder - Voice of Reason]}]}
  always: {illegal: 2, me: {hand_size: 3, in_discard: [Treasures Untold, Friends on the Other Side], in_play: [{card: Stitch - New Dog, exerted: true}, {card: Flounder - Voice of Reason, exerted: false}]}}

- id: d2-129-tamatoa-each-card-under
  source: "Tamatoa - Seeker of Shine"
  situation: {players: {me: {ink: 5, play: [Tamatoa - Seeker of Shine, Genie - Magical Researcher, Scrooge's Counting House - Ebenezer's Office]}, opp: {play: [Tamatoa - Seeker of Shine]}}, actions: [{boost: Tamatoa - Seeker of Shine}, {boost: Genie - Magical Researcher}, {boost: Scrooge's Counting House - Ebenezer's Office}, {quest: Tamatoa - Seeker of Shine}, end_turn]}
  always: {me: {lore: 4, ink: 0, in_play: [{card: Tamatoa - Seeker of Shine, lore: 1, under_size: 1}]}, opp: {in_play: [{card: Tamatoa - Seeker of Shine, lore: 1}]}}

- id: d2-130-fishing-pole-exerted-own
  source: "Family Fishing Pole"
  situation: {players: {me: {ink: 3, play: [{card: Family Fishing Pole, id: a}, {card: Stitch - New Dog, exerted: true}, Flounder - Voice of Reason], hand: [Family Fishing Pole]}, opp: {play: [{card: Minnie Mouse - Always Classy, exerted: true}]}}, actions: [{activate: a}, {play: Family Fishing Pole}]}
  always: {me: {ink: 0, lore: 2, in_hand: [Stitch - New Dog], in_discard: [Family Fishing Pole], in_play: [{card: Family Fishing Pole, exerted: true}, Flounder - Voice of Reason]}, opp: {in_play: [Minnie Mouse - Always Classy]}}

- id: d2-131-yzma-shuffle-and-draw
  source: "Yzma - Scary Beyond All Reason"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Yzma - Scary Beyond All Reason]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Yzma - Scary Beyond All Reason}]}
  always: {me: {in_play: [Yzma - Scary Beyond All Reason]}, opp: {in_play: [Donald Duck - Strutting His Stuff]}}
  possible: [{me: {hand_size: 0, in_play: [Stitch - New Dog]}, opp: {hand_size: 2, deck_size: 39, not_in_play: [Cerberus - Three-Headed Dog]}}, {me: {hand_size: 2, deck_size: 39, not_in_play: [Stitch - New Dog]}, opp: {hand_size: 0, in_play: [Cerberus - Three-Headed Dog]}}]
  never: [{me: {hand_size: 2, in_play: [Stitch - New Dog]}}]

- id: d2-132-red-moon-sing-together
  source: "Red Moon Ritual"
  situation: {players: {me: {ink: 0, play: [Mr. Smee - Loyal First Mate, Elsa - Queen Regent], hand: [Red Moon Ritual]}, opp: {play: [Goofy - Knight for a Day, Donald Duck - Strutting His Stuff, Never Land - Mermaid Lagoon]}}, actions: [{play: Red Moon Ritual, sung_by: [Mr. Smee - Loyal First Mate, Elsa - Queen Regent]}]}
  always: {me: {in_discard: [Red Moon Ritual]}, opp: {in_play: [Donald Duck - Strutting His Stuff, Never Land - Mermaid Lagoon]}}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, {card: Elsa - Queen Regent, exerted: true}]}, opp: {in_discard: [Goofy - Knight for a Day]}}, {me: {in_discard: [Mr. Smee - Loyal First Mate]}, opp: {in_play: [Goofy - Knight for a Day]}}]

- id: d2-133-twitterpated-expires
  source: "Twitterpated"
  situation: {players: {me: {play: [Khan - War Horse], hand: [Twitterpated]}, opp: {play: [{card: Peter Pan - Never Landing, exerted: true}]}}, actions: [{play: Twitterpated, choose: [Khan - War Horse]}, {challenge: Khan - War Horse, target: Peter Pan - Never Landing}, end_turn, end_turn]}
  always: {me: {in_play: [{card: Khan - War Horse, damage: 3, lacks: [Evasive]}]}, opp: {in_discard: [Peter Pan - Never Landing]}}

- id: d2-134-yokai-free-microbots
  source: "Yokai - Scientific Supervillain"
  situation: {players: {me: {ink: 0, play: [Yokai - Scientific Supervillain, Nala - Mischievous Cub, Microbots], hand: [Microbots]}, opp: {play: [Minnie Mouse - Always Classy, Dr. Facilier - Charlatan, Stitch - New Dog]}}, actions: [{play: Microbots, via: NEUROTRANSMITTER, choose: [Minnie Mouse - Always Classy]}, {quest: Yokai - Scientific Supervillain}]}
  always: {me: {lore: 2, hand_size: 2, in_play: [Microbots, Microbots]}, opp: {in_play: [{card: Minnie Mouse - Always Classy, strength: -1}]}}

- id: d2-135-nani-undamaged
  source: "Nani - No Worries"
  situation: {players: {me: {play: [{card: Nani - No Worries, id: a}, {card: Nani - No Worries, id: b, damage: 1}]}, opp: {}}, actions: [{quest: a}, {quest: b}]}
  always: {me: {lore: 3, in_play: [{card: Nani - No Worries, damage: 0, lore: 2}, {card: Nani - No Worries, damage: 1, lore: 1}]}}

- id: d2-136-gadget-more-cards
  source: "Gadget Hackwrench - Quirky Scientist"
  situation: {players: {me: {hand: [Gadget Hackwrench - Quirky Scientist, Gadget Hackwrench - Quirky Scientist]}, opp: {hand: [1]}}, actions: [{play: Gadget Hackwrench - Quirky Scientist}, {play: Gadget Hackwrench - Quirky Scientist}]}
  possible: [{me: {hand_size: 1}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 2}}]

- id: d2-137-pj-own-singer
  source: "P.J. Pete - Devoted Fan"
  situation: {players: {me: {play: [P.J. Pete - Devoted Fan, Sebastian - Court Composer, Ursula - Vanessa]}, opp: {play: [P.J. Pete - Devoted Fan, Stitch - New Dog]}}, actions: [{quest: P.J. Pete - Devoted Fan}]}
  always: {me: {lore: 3}, opp: {in_play: [{card: P.J. Pete - Devoted Fan, lore: 2}]}}

- id: d2-138-mim-drop-paid
  source: "Madam Mim - Resourceful Trickster"
  situation: {players: {me: {ink: 7, ink_drops: 3, hand: [Madam Mim - Resourceful Trickster, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Madam Mim - Resourceful Trickster}, {play: Stitch - New Dog}, {play: Flounder - Voice of Reason}]}
  always: {me: {ink: 0, ink_drops: 0, hand_size: 3, play_size: 3}}

- id: d2-139-broom-any-discard
  source: "Magic Broom - Bucket Brigade"
  situation: {players: {me: {hand: [Magic Broom - Bucket Brigade], discard: [Smash]}, opp: {discard: [Stitch - New Dog]}}, actions: [{play: Magic Broom - Bucket Brigade}]}
  possible: [{me: {in_deck: [Smash], deck_size: 41}, opp: {in_discard: [Stitch - New Dog]}}, {me: {in_discard: [Smash], deck_size: 40}, opp: {in_deck: [Stitch - New Dog], deck_size: 41}}, {me: {in_discard: [Smash]}, opp: {in_discard: [Stitch - New Dog]}}]
  never: [{me: {discard_size: 0}, opp: {discard_size: 0}}, {me: {in_deck: [Stitch - New Dog]}}]

- id: d2-140-shere-khan-bottom
  source: "Shere Khan - Ruthless Entrepreneur"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Shere Khan - Ruthless Entrepreneur]}, opp: {play: [Pumbaa - Friendly Warthog, Elsa - Queen Regent]}}, actions: [{play: Shere Khan - Ruthless Entrepreneur}]}
  always: {me: {in_play: [Stitch - New Dog, Shere Khan - Ruthless Entrepreneur]}, opp: {deck_bottom: Pumbaa - Friendly Warthog, deck_size: 41, play_size: 1, in_play: [Elsa - Queen Regent]}}

- id: d2-141-another-tale-chosen-player
  source: "Another Tale to Spin"
  situation: {players: {me: {ink: 2, hand: [Another Tale to Spin]}, opp: {}, p3: {lore: 0}}, actions: [{play: Another Tale to Spin}]}
  always: {me: {hand_size: 1, ink_drops: 1}, opp: {hand_size: 0}}
  possible: [{opp: {ink_drops: 1}, p3: {ink_drops: 0}}, {opp: {ink_drops: 0}, p3: {ink_drops: 1}}]
  never: [{opp: {ink_drops: 1}, p3: {ink_drops: 1}}, {opp: {ink_drops: 0}, p3: {ink_drops: 0}}]

- id: d2-142-fred-location
  source: "Fred - Big Stomper"
  situation: {players: {me: {play: [Never Land - Mermaid Lagoon], hand: [Fred - Big Stomper]}, opp: {play: [McDuck Manor - Scrooge's Mansion, {card: Stitch - New Dog, at: McDuck Manor - Scrooge's Mansion}, Dinglehopper]}}, actions: [{play: Fred - Big Stomper}]}
  always: {opp: {in_play: [Stitch - New Dog, Dinglehopper]}}
  possible: [{me: {in_play: [Never Land - Mermaid Lagoon]}, opp: {in_discard: [McDuck Manor - Scrooge's Mansion], in_play: [{card: Stitch - New Dog, at: null}]}}, {me: {in_discard: [Never Land - Mermaid Lagoon]}, opp: {in_play: [McDuck Manor - Scrooge's Mansion]}}, {me: {in_play: [Never Land - Mermaid Lagoon]}, opp: {in_play: [McDuck Manor - Scrooge's Mansion]}}]

- id: d2-143-ludwig-both
  source: "Ludwig Von Drake - All-Around Expert"
  situation: {players: {me: {ink: 4, hand: [Ludwig Von Drake - All-Around Expert, Fire the Cannons!]}, opp: {hand: [Stitch - New Dog, Dinglehopper]}}, actions: [{play: Ludwig Von Drake - All-Around Expert}, {play: Fire the Cannons!}]}
  always: {me: {ink: 1, play_size: 0}, opp: {in_hand: [Stitch - New Dog], in_discard: [Dinglehopper]}}
  possible: [{me: {exerted_ink: 4, not_in_discard: [Ludwig Von Drake - All-Around Expert]}}, {me: {exerted_ink: 3, in_discard: [Ludwig Von Drake - All-Around Expert]}}]

- id: d2-144-baymax-up-to-two
  source: "Baymax - Qualified Physician"
  situation: {players: {me: {play: [{card: Baymax - Qualified Physician, damage: 3}]}, opp: {play: [{card: Khan - War Horse, damage: 3}, {card: Donald Duck - Strutting His Stuff, damage: 1}]}}, actions: [{quest: Baymax - Qualified Physician}]}
  always: {me: {lore: 1}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 1}]}}
  possible: [{me: {in_play: [{card: Baymax - Qualified Physician, damage: 1}]}}, {me: {in_play: [{card: Baymax - Qualified Physician, damage: 2}]}}, {me: {in_play: [{card: Baymax - Qualified Physician, damage: 3}]}, opp: {in_play: [{card: Khan - War Horse, damage: 1}]}}]
  never: [{me: {in_play: [{card: Baymax - Qualified Physician, damage: 0}]}}]

- id: d2-145-first-aid-each-own
  source: "First Aid"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 1}, {card: Never Land - Mermaid Lagoon, damage: 1}], hand: [First Aid]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}, actions: [{play: First Aid}]}
  always: {me: {in_play: [{card: Never Land - Mermaid Lagoon, damage: 1}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}
  possible: [{me: {in_play: [{card: Khan - War Horse, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 0}]}}]
  never: [{me: {in_play: [{card: Khan - War Horse, damage: 0}]}}]

- id: d2-146-hades-sees-wipe
  source: "Hades - Lord of the Dead"
  situation: {players: {me: {play: [Hades - Lord of the Dead, Minnie Mouse - Always Classy], hand: [Be Prepared]}, opp: {play: [Hades - Lord of the Dead, Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Be Prepared}]}
  always: {me: {lore: 0, play_size: 0}, opp: {lore: 4, play_size: 0}}

- id: d2-147-lullaby-lasts
  source: "Della's Moon Lullaby"
  situation: {players: {me: {play: [Stitch - New Dog], hand: [Della's Moon Lullaby]}, opp: {play: [Cerberus - Three-Headed Dog, Donald Duck - Strutting His Stuff]}}, actions: [{play: Della's Moon Lullaby}, end_turn]}
  always: {me: {hand_size: 1, in_play: [{card: Stitch - New Dog, strength: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 3}, {card: Donald Duck - Strutting His Stuff, strength: 4}]}}

- id: d2-148-colonel-three-puppies
  source: "The Colonel - Old Sheepdog"
  situation: {players: {me: {play: [The Colonel - Old Sheepdog, Rolly - Hungry Pup, Copper - Creative Storyteller], hand: [Patch - Intimidating Pup]}, opp: {play: [The Colonel - Old Sheepdog, Rolly - Hungry Pup, Copper - Creative Storyteller, Stitch - New Dog]}}, actions: [{play: Patch - Intimidating Pup}, {quest: The Colonel - Old Sheepdog}]}
  always: {me: {lore: 3, in_play: [{card: The Colonel - Old Sheepdog, strength: 5, lore: 3}]}, opp: {in_play: [{card: The Colonel - Old Sheepdog, strength: 3, lore: 1}]}}

- id: d2-149-kristoff-own-songs
  source: "Kristoff - Reindeer Keeper"
  situation: {players: {me: {ink: 9, hand: [Kristoff - Reindeer Keeper], discard: [Friends on the Other Side, Friends on the Other Side, Be Prepared, Smash]}, opp: {discard: [Grab Your Sword]}}, actions: [{play: Kristoff - Reindeer Keeper}]}
  always: {me: {ink: 3}}
  possible: [{me: {in_play: [{card: Kristoff - Reindeer Keeper, exerted: true}]}}, {me: {in_play: [{card: Kristoff - Reindeer Keeper, exerted: false}]}}]

- id: d2-150-winter-camp-hero
  source: "Winter Camp - Medical Tent"
  situation: {players: {me: {play: [Winter Camp - Medical Tent, {card: Maui - Demigod, damage: 5, at: Winter Camp - Medical Tent}, {card: Khan - War Horse, damage: 5, at: Winter Camp - Medical Tent}, {card: Winnie the Pooh - Hunny Wizard, damage: 2}]}, opp: {}}, actions: [{quest: Maui - Demigod}, {quest: Khan - War Horse}, {quest: Winnie the Pooh - Hunny Wizard}]}
  always: {me: {lore: 6, in_play: [{card: Winnie the Pooh - Hunny Wizard, damage: 2}]}}
  possible: [{me: {in_play: [{card: Maui - Demigod, damage: 1}, {card: Khan - War Horse, damage: 3}]}}, {me: {in_play: [{card: Maui - Demigod, damage: 5}, {card: Khan - War Horse, damage: 5}]}}]
  never: [{me: {in_play: [{card: Maui - Demigod, damage: 0}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 2}]}}, {me: {in_play: [{card: Khan - War Horse, damage: 1}]}}]
