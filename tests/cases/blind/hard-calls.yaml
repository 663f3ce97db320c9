# Official rulings, CR examples and awkward combinations. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: h-anna-locks-a-character-exerted-later
  source: "Clarification on Anna - Heir to Arendelle"
  situation: {players: {me: {play: [Elsa - Queen Regent]}, opp: {play: [Cerberus - Three-Headed Dog, {card: Kronk - Right-Hand Man, exerted: true}]}}, actions: [{play: Anna - Heir to Arendelle, choose: [Cerberus - Three-Headed Dog]}, {play: Freeze, choose: [Cerberus - Three-Headed Dog]}, end_turn]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}, {card: Kronk - Right-Hand Man, exerted: false}]}}
  cites: ["3.2.1|1.2.2"]

- id: h-fan-the-flames-thaws-deep-freeze
  source: "Clarification on Elsa - Spirit of Winter"
  situation: {players: {me: {}, opp: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}}, actions: [{play: Elsa - Spirit of Winter, choose: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, end_turn, {play: Fan the Flames, choose: [Cerberus - Three-Headed Dog]}]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Kronk - Right-Hand Man, exerted: true}]}}
  cites: ["3.2.1|1.2.2"]

- id: h-befuddle-chooses-so-ward-stops-it
  source: "Erratum on Befuddle"
  situation: {players: {me: {play: [Dinglehopper]}, opp: {play: [Bobby Zimuruski - Soundboard Whiz, Cerberus - Three-Headed Dog]}}, actions: [{play: Befuddle}]}
  always: {me: {in_hand: [Dinglehopper]}, opp: {in_play: [Bobby Zimuruski - Soundboard Whiz, Cerberus - Three-Headed Dog]}}
  cites: ["8.15"]

- id: h-belles-extra-ink-must-be-inkable
  source: "Clarification on Belle - Strange but Special"
  situation: {players: {me: {ink: 2, hand: [Stitch - New Dog, Dragon Fire], play: [Belle - Strange but Special]}, opp: {}}, actions: [{ink: Stitch - New Dog}, {ink: Dragon Fire}]}
  always: {illegal: 1, me: {ink: 3, in_hand: [Dragon Fire]}}
  cites: ["4.2.1|7.5.5"]

- id: h-support-may-help-an-opposing-character
  source: "The First Chapter set notes, Support; erratum on Chief Tui - Respected Leader"
  situation: {players: {me: {play: [Chief Tui - Respected Leader]}, opp: {play: [Stitch - New Dog, Donald Duck - Strutting His Stuff]}}, actions: [{quest: Chief Tui - Respected Leader}]}
  always: {me: {lore: 3, in_play: [{card: Chief Tui - Respected Leader, strength: 3}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, strength: 4}]}}
  possible: [{opp: {in_play: [{card: Stitch - New Dog, strength: 5}]}}, {opp: {in_play: [{card: Stitch - New Dog, strength: 2}]}}]
  cites: ["8.13"]

- id: h-develop-your-brain-with-one-card
  source: "Clarification on Develop Your Brain"
  situation: {players: {me: {deck: [Smash]}, opp: {}}, actions: [{play: Develop Your Brain}]}
  always: {winner: null, me: {in_hand: [Smash], deck_size: 0}}
  cites: ["1.2.3|6.1.2|6.7.2"]

- id: h-simba-gains-one-for-a-whole-stack
  source: "Clarification on Simba - Rightful Heir"
  situation: {players: {me: {play: [Simba - Rightful Heir]}, opp: {play: [{card: Tinker Bell - Giant Fairy, exerted: true, damage: 2, under: [Tinker Bell - Tiny Tactician]}]}}, actions: [{challenge: Simba - Rightful Heir, target: Tinker Bell - Giant Fairy}]}
  always: {me: {lore: 1, in_play: [{card: Simba - Rightful Heir, damage: 4}]}, opp: {in_discard: [Tinker Bell - Giant Fairy, Tinker Bell - Tiny Tactician]}}
  cites: ["8.10.7|5.1.1.7"]

- id: h-christopher-robin-readies-twice-in-a-turn
  source: "Clarification on Christopher Robin - Adventurer"
  situation: {players: {me: {play: [{card: Christopher Robin - Adventurer, exerted: true}, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, active: opp, actions: [end_turn, {quest: Christopher Robin - Adventurer}, {play: Fan the Flames, choose: [Christopher Robin - Adventurer]}]}
  always: {me: {lore: 6, in_play: [{card: Christopher Robin - Adventurer, exerted: false}]}}
  cites: ["6.2"]

- id: h-mufasa-leaves-an-action-on-top
  source: "Clarification on Mufasa - Betrayed Leader"
  situation: {players: {me: {}, opp: {deck: [Dragon Fire, 10], play: [Mufasa - Betrayed Leader]}}, actions: [{play: Smash}]}
  always: {opp: {deck_top: Dragon Fire, deck_size: 11, play_size: 0, hand_size: 0}}
  cites: ["6.2|7.7"]

- id: h-reflecting-mulan-may-leave-be-prepared
  source: "Clarification on Mulan - Reflecting"
  situation: {players: {me: {deck: [Be Prepared, 10], play: [Mulan - Reflecting]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: Mulan - Reflecting}]}
  always: {me: {lore: 2, hand_size: 0}}
  possible: [{me: {deck_top: Be Prepared, deck_size: 11, in_play: [Mulan - Reflecting]}}, {me: {in_discard: [Be Prepared, Mulan - Reflecting], deck_size: 10}, opp: {play_size: 0}}]
  never: [{me: {deck_bottom: Be Prepared}}]
  cites: ["6.1.4"]

- id: h-gifted-artist-draws-per-character-healed
  source: "Clarification on Rapunzel - Gifted Artist"
  situation: {players: {me: {play: [Rapunzel - Gifted Artist, {card: Cerberus - Three-Headed Dog, damage: 2}, {card: Kronk - Right-Hand Man, damage: 2}, {card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {}}, actions: [{play: Hakuna Matata, sung_by: [Rapunzel - Gifted Artist]}]}
  possible: [{me: {hand_size: 3, in_play: [{card: Cerberus - Three-Headed Dog, damage: 0}, {card: Kronk - Right-Hand Man, damage: 0}, {card: Mr. Smee - Loyal First Mate, damage: 0}]}}]
  never: [{me: {hand_size: 4}}, {me: {hand_size: 6}}]
  cites: ["6.2"]

- id: h-commanding-queen-must-give-the-bonus
  source: "Clarification on The Queen - Commanding Presence"
  situation: {players: {me: {play: [The Queen - Commanding Presence]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{quest: The Queen - Commanding Presence}]}
  possible: [{me: {in_play: [{card: The Queen - Commanding Presence, strength: 8}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 1}]}}, {me: {in_play: [{card: The Queen - Commanding Presence, strength: 4}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 5}]}}]
  never: [{me: {in_play: [{card: The Queen - Commanding Presence, strength: 4}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 1}]}}, {me: {in_play: [{card: The Queen - Commanding Presence, strength: 0}]}}]
  cites: ["6.1.3|6.1.2|6.7.2|6.2"]

- id: h-zero-to-hero-surplus-is-lost
  source: "Clarification on Zero to Hero"
  situation: {players: {me: {ink: 0, hand: [Zero to Hero, Nala - Mischievous Cub, Stitch - New Dog], play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Mr. Smee - Loyal First Mate, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Zero to Hero, sung_by: [Cerberus - Three-Headed Dog]}, {play: Nala - Mischievous Cub}, {play: Stitch - New Dog}]}
  always: {illegal: 2, me: {in_play: [Nala - Mischievous Cub], in_hand: [Stitch - New Dog]}}
  cites: ["4.3.6|4.3.2|1.5.3"]

- id: h-flute-works-for-nothing-and-stays-exerted
  source: "Clarification on Sleepy's Flute"
  situation: {players: {me: {play: [Sleepy's Flute]}, opp: {}}, actions: [{activate: Sleepy's Flute}, {play: Friends on the Other Side}]}
  always: {me: {lore: 0, in_play: [{card: Sleepy's Flute, exerted: true}]}}
  cites: ["4.4|6.3"]

- id: h-inked-rabbit-draws-on-the-opposing-turn
  source: "Clarification on Merlin - Rabbit"
  situation: {players: {me: {}, opp: {ink: 4, play: [Merlin - Rabbit]}}, actions: [{play: Let It Go}]}
  always: {opp: {ink: 4, exerted_ink: 1, play_size: 0}}
  possible: [{opp: {hand_size: 1}}, {opp: {hand_size: 0}}]
  cites: ["6.2|7.4.3|7.7"]

- id: h-inked-crab-must-arm-my-character
  source: "Clarification on Merlin - Crab"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog]}, opp: {ink: 3, play: [Merlin - Crab]}}, actions: [{play: Let It Go, choose: [Merlin - Crab]}]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, has: [Challenger +3]}]}, opp: {exerted_ink: 1}}
  cites: ["8.5|6.2|7.7"]

- id: h-yzma-shuffles-a-stack-and-its-player-draws-two
  source: "Erratum on Yzma - Scary Beyond All Reason"
  situation: {players: {me: {}, opp: {deck: 0, play: [{card: Tinker Bell - Giant Fairy, under: [Tinker Bell - Tiny Tactician]}]}}, actions: [{play: Yzma - Scary Beyond All Reason, choose: [Tinker Bell - Giant Fairy]}]}
  always: {winner: null, me: {hand_size: 0}, opp: {in_hand: [Tinker Bell - Giant Fairy, Tinker Bell - Tiny Tactician], deck_size: 0, play_size: 0}}
  cites: ["8.10.7|5.1.1.7"]

- id: h-bucky-needs-a-real-shift
  source: "Erratum on Bucky - Squirrel Squeak Tutor"
  situation: {players: {me: {play: [Bucky - Squirrel Squeak Tutor, Robin Hood - Beloved Outlaw]}, opp: {hand: [3]}}, actions: [{play: Li Shang - Valiant Leader}, {play: Robin Hood - Champion of Sherwood, shift_onto: [Robin Hood - Beloved Outlaw]}]}
  always: {opp: {hand_size: 2, discard_size: 1}}
  cites: ["8.10"]

- id: h-lucifer-takes-a-lone-character-card
  source: "Clarification on Lucifer - Cunning Cat"
  situation: {players: {me: {}, opp: {hand: [Stitch - New Dog]}}, actions: [{play: Lucifer - Cunning Cat}]}
  always: {opp: {hand_size: 0, in_discard: [Stitch - New Dog]}}
  cites: ["1.2.3|6.1.5.2|6.1.2"]

- id: h-lucifer-one-action-or-two-cards
  source: "Clarification on Lucifer - Cunning Cat"
  situation: {players: {me: {}, opp: {hand: [Stitch - New Dog, Flounder - Voice of Reason, Smash]}}, actions: [{play: Lucifer - Cunning Cat}]}
  possible: [{opp: {in_hand: [Stitch - New Dog, Flounder - Voice of Reason], in_discard: [Smash]}}, {opp: {in_hand: [Smash], in_discard: [Stitch - New Dog, Flounder - Voice of Reason]}}]
  never: [{opp: {hand_size: 3}}, {opp: {in_hand: [Smash], hand_size: 2}}]
  cites: ["6.1.5.2|7.3.4|6.2"]

- id: h-peddler-quests-for-nothing
  source: "Clarification on The Queen - Disguised Peddler"
  situation: {players: {me: {lore: 5, play: [The Queen - Disguised Peddler]}, opp: {}}, actions: [{quest: The Queen - Disguised Peddler}]}
  always: {me: {lore: 5, in_play: [{card: The Queen - Disguised Peddler, exerted: true}]}}
  cites: ["4.5"]

- id: h-improvise-must-choose-the-only-character
  source: "Clarification on Improvise"
  situation: {players: {me: {}, opp: {play: [Rajah - Ghostly Tiger]}}, actions: [{play: Improvise}]}
  always: {me: {hand_size: 1}, opp: {in_discard: [Rajah - Ghostly Tiger]}}
  cites: ["8.14"]

- id: h-ratigan-readies-with-nobody-to-exert
  source: "Clarification on Ratigan - Very Large Mouse"
  situation: {players: {me: {play: [{card: Kronk - Right-Hand Man, exerted: true}]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Ratigan - Very Large Mouse, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Kronk - Right-Hand Man, exerted: false}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}
  cites: ["1.2.3|6.1.2|1.7.7"]

- id: h-go-the-distance-only-draws
  source: "Clarification on Go the Distance"
  situation: {players: {me: {play: [{card: Kronk - Right-Hand Man, exerted: true}, Stitch - New Dog]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1, exerted: true}]}}, actions: [{play: Go the Distance}, {quest: Stitch - New Dog}]}
  always: {me: {lore: 1, hand_size: 1, in_play: [{card: Kronk - Right-Hand Man, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}
  cites: ["1.2.3|6.1.2|1.7.7"]

- id: h-diabolical-scheme-without-a-villain
  source: "Clarification on The Most Diabolical Scheme"
  situation: {players: {me: {play: [Kronk - Right-Hand Man]}, opp: {play: [Scar - Fiery Usurper]}}, actions: [{play: The Most Diabolical Scheme, sung_by: [Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Kronk - Right-Hand Man, exerted: true}], in_discard: [The Most Diabolical Scheme]}, opp: {in_play: [Scar - Fiery Usurper]}}
  cites: ["6.1.5"]

- id: h-sword-in-the-stone-counts-once
  source: "Clarification on Sword in the Stone; CR 6.1.8"
  situation: {players: {me: {play: [Sword in the Stone, Kronk - Right-Hand Man]}, opp: {}}, actions: [{activate: Sword in the Stone, choose: [Kronk - Right-Hand Man]}, {play: Fire the Cannons!, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Kronk - Right-Hand Man, damage: 2, strength: 6}, {card: Sword in the Stone, exerted: true}]}}
  cites: ["6.1.8|4.4"]

- id: h-two-alices-give-one-support
  source: "Clarification on Alice - Growing Girl"
  situation: {players: {me: {play: [Alice - Growing Girl, Alice - Growing Girl, Cerberus - Three-Headed Dog]}, opp: {}}, actions: [{quest: Cerberus - Three-Headed Dog}]}
  always: {me: {in_play: [{card: Alice - Growing Girl, has: [Support]}, {card: Alice - Growing Girl, has: [Support]}]}}
  possible: [{me: {in_play: [{card: Alice - Growing Girl, strength: 6}, {card: Alice - Growing Girl, strength: 1}]}}]
  never: [{me: {in_play: [{card: Alice - Growing Girl, strength: 11}]}}, {me: {in_play: [{card: Alice - Growing Girl, strength: 6}, {card: Alice - Growing Girl, strength: 6}]}}]
  cites: ["8.13"]

- id: h-two-cogsworths-under-grab-your-sword
  source: "Clarification on Cogsworth - Grandfather Clock"
  situation: {players: {me: {}, opp: {play: [Cogsworth - Grandfather Clock, Cogsworth - Grandfather Clock, Stitch - New Dog]}}, actions: [{play: Grab Your Sword}]}
  always: {opp: {in_play: [{card: Cogsworth - Grandfather Clock, damage: 1, has: [Resist +1]}, {card: Cogsworth - Grandfather Clock, damage: 1, has: [Resist +1]}, {card: Stitch - New Dog, damage: 0, has: [Resist +2]}]}}
  cites: ["8.8"]

- id: h-divine-sisu-cannot-leave-the-cards-on-top
  source: "Clarification on Sisu - Divine Water Dragon"
  situation: {players: {me: {deck: [Smash, Fire the Cannons!, Dragon Fire, 5], play: [Sisu - Divine Water Dragon]}, opp: {}}, actions: [{quest: Sisu - Divine Water Dragon}]}
  always: {me: {lore: 2, deck_top: Dragon Fire}}
  possible: [{me: {hand_size: 0, deck_size: 8}}, {me: {in_hand: [Fire the Cannons!], deck_bottom: Smash}}]
  cites: ["6.1.4|6.2"]

- id: h-cinderella-missed-the-song
  source: "Clarification on Cinderella - Stouthearted"
  situation: {players: {me: {play: [Cinderella - Knight in Training]}, opp: {play: [Stitch - New Dog]}}, actions: [{play: Zero to Hero}, {play: Cinderella - Stouthearted, shift_onto: [Cinderella - Knight in Training]}, {challenge: Cinderella - Stouthearted, target: Stitch - New Dog}]}
  always: {illegal: 2}
  cites: ["4.6.4"]

- id: h-storm-on-an-empty-board
  source: "Clarification on Let the Storm Rage On"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Let the Storm Rage On}]}
  always: {me: {hand_size: 1, in_discard: [Let the Storm Rage On]}}
  cites: ["1.2.3|6.1.2|1.7.7"]

- id: h-lucky-takes-all-or-none
  source: "Clarification on Lucky - The 15th Puppy"
  situation: {players: {me: {deck: [Stitch - New Dog, Nala - Mischievous Cub, Cerberus - Three-Headed Dog, Dragon Fire, 5], play: [Lucky - The 15th Puppy]}, opp: {}}, actions: [{activate: Lucky - The 15th Puppy}]}
  always: {me: {deck_top: Dragon Fire, not_in_hand: [Cerberus - Three-Headed Dog]}}
  possible: [{me: {in_hand: [Stitch - New Dog, Nala - Mischievous Cub]}}, {me: {hand_size: 0}}]
  never: [{me: {hand_size: 1}}]
  cites: ["6.1.4"]

- id: h-perditas-snake-still-wants-her-price
  source: "Clarification on Perdita - Devoted Mother"
  situation: {players: {me: {discard: [Madam Mim - Snake], play: [Perdita - Devoted Mother]}, opp: {}}, actions: [{quest: Perdita - Devoted Mother}]}
  possible: [{me: {in_play: [Madam Mim - Snake], in_hand: [Perdita - Devoted Mother]}}, {me: {in_play: [Perdita - Devoted Mother], in_discard: [Madam Mim - Snake]}}]
  never: [{me: {in_play: [Madam Mim - Snake, Perdita - Devoted Mother]}}]
  cites: ["6.1.5.2"]

- id: h-pluto-may-heal-nothing
  source: "Clarification on Pluto - Determined Defender"
  situation: {players: {me: {}, opp: {play: [{card: Pluto - Determined Defender, damage: 5}]}}, actions: [end_turn]}
  possible: [{opp: {in_play: [{card: Pluto - Determined Defender, damage: 5}]}}, {opp: {in_play: [{card: Pluto - Determined Defender, damage: 4}]}}, {opp: {in_play: [{card: Pluto - Determined Defender, damage: 2}]}}]
  never: [{opp: {in_play: [{card: Pluto - Determined Defender, damage: 1}]}}]
  cites: ["6.1.3|3.2"]

- id: h-replayed-pongo-barks-again
  source: "Clarification on Pongo - Determined Father"
  situation: {players: {me: {ink: 10, deck: [Stitch - New Dog, Smash, Dragon Fire, 5], play: [Pongo - Determined Father]}, opp: {}}, actions: [{activate: Pongo - Determined Father}, {play: Mother Knows Best}, {play: Pongo - Determined Father}, {activate: Pongo - Determined Father}]}
  possible: [{me: {ink: 0, in_hand: [Stitch - New Dog], hand_size: 1, deck_top: Dragon Fire, deck_bottom: Smash}}]
  never: [{illegal: true}]
  cites: ["7.1.6|6.1.13.2"]

- id: h-illusionist-readies-before-the-draw
  source: "Clarification on Jafar - Striking Illusionist"
  situation: {players: {me: {}, opp: {lore: 19, play: [{card: Jafar - Striking Illusionist, exerted: true}]}}, actions: [end_turn]}
  always: {winner: null, opp: {lore: 19, hand_size: 1}}
  cites: ["3.2.1", "3.2.3"]

- id: h-duster-locks-an-already-exerted-character
  source: "Clarification on Magic Broom - Dancing Duster"
  situation: {players: {me: {play: [Elsa - Queen Regent]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{play: Magic Broom - Dancing Duster, choose: [Cerberus - Three-Headed Dog]}, end_turn]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}
  cites: ["3.2.1|1.2.2"]

- id: h-swift-cleaner-shuffles-all-brooms-or-none
  source: "Clarification on Magic Broom - Swift Cleaner"
  situation: {players: {me: {deck: 10, discard: [Magic Broom - Lively Sweeper, Magic Broom - Dancing Duster, Stitch - New Dog]}, opp: {}}, actions: [{play: Magic Broom - Swift Cleaner}]}
  always: {me: {in_discard: [Stitch - New Dog]}}
  possible: [{me: {deck_size: 12, in_deck: [Magic Broom - Lively Sweeper, Magic Broom - Dancing Duster]}}, {me: {deck_size: 10}}]
  never: [{me: {deck_size: 11}}]
  cites: ["6.1.4|6.2"]

- id: h-carpet-cannot-reach-an-opposing-location
  source: "Clarification on Magic Carpet - Flying Rug"
  situation: {players: {me: {play: [Magic Carpet - Flying Rug, Stitch - New Dog]}, opp: {play: [Agrabah - Marketplace]}}, actions: [{activate: Magic Carpet - Flying Rug}]}
  always: {me: {in_play: [{card: Magic Carpet - Flying Rug, exerted: true, at: null}, {card: Stitch - New Dog, at: null}]}}
  cites: ["4.7.1|1.7.7|1.2.3"]

- id: h-sea-witch-does-not-exert
  source: "Clarification on Ursula - Sea Witch"
  situation: {players: {me: {play: [Ursula - Sea Witch]}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [{quest: Ursula - Sea Witch, choose: [Kronk - Right-Hand Man]}, end_turn, {quest: Kronk - Right-Hand Man}]}
  always: {opp: {lore: 2}}
  cites: ["4.5"]

- id: h-it-calls-me-may-shuffle-nothing
  source: "Clarification on It Calls Me"
  situation: {players: {me: {}, opp: {deck: 10, discard: [Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: It Calls Me}]}
  always: {me: {hand_size: 1}}
  possible: [{opp: {discard_size: 2, deck_size: 10}}, {opp: {discard_size: 0, deck_size: 12}}]
  cites: ["6.1.3|5.4.1|4.3.3"]

- id: h-hat-needs-no-version
  source: "Clarification on The Sorcerer's Hat"
  situation: {players: {me: {deck: [Lucky - The 15th Puppy, 5], play: [The Sorcerer's Hat]}, opp: {}}, actions: [{activate: The Sorcerer's Hat, decisions: [{for: The Sorcerer's Hat, name: Lucky}]}]}
  always: {me: {in_hand: [Lucky - The 15th Puppy]}}
  cites: ["5.2.6|4.4"]

- id: h-hat-lucky-is-not-lucky-dime
  source: "CR 5.2.6, example B"
  situation: {players: {me: {deck: [Lucky Dime, 5], play: [The Sorcerer's Hat]}, opp: {}}, actions: [{activate: The Sorcerer's Hat, decisions: [{for: The Sorcerer's Hat, name: Lucky}]}]}
  always: {me: {hand_size: 0, deck_top: Lucky Dime}}
  cites: ["5.2.6|4.4"]

- id: h-bruno-names-flotsam-and-finds-both-eels
  source: "CR 5.2.6.2, example B"
  situation: {players: {me: {deck: [Flotsam & Jetsam - Entangling Eels, 5], play: [Bruno Madrigal - Undetected Uncle]}, opp: {}}, actions: [{activate: Bruno Madrigal - Undetected Uncle, decisions: [{for: Bruno Madrigal - Undetected Uncle, name: Flotsam}]}]}
  always: {me: {lore: 3, in_hand: [Flotsam & Jetsam - Entangling Eels]}}
  cites: ["5.2.6|4.4"]

- id: h-bruno-names-both-eels-and-finds-flotsam
  source: "CR 5.2.6.2, example B"
  situation: {players: {me: {deck: [Flotsam - Ursula's Spy, 5], play: [Bruno Madrigal - Undetected Uncle]}, opp: {}}, actions: [{activate: Bruno Madrigal - Undetected Uncle, decisions: [{for: Bruno Madrigal - Undetected Uncle, name: Flotsam & Jetsam}]}]}
  always: {me: {lore: 0, deck_top: Flotsam - Ursula's Spy}}
  cites: ["5.2.6|4.4"]

- id: h-ursula-storms-herself-and-still-replays
  source: "Clarification on Ursula - Deceiver of All"
  situation: {players: {me: {deck: 10, play: [{card: Ursula - Deceiver of All, damage: 1}]}, opp: {}}, actions: [{play: Let the Storm Rage On, sung_by: [Ursula - Deceiver of All]}]}
  always: {me: {in_discard: [Ursula - Deceiver of All]}}
  possible: [{me: {hand_size: 2, deck_bottom: Let the Storm Rage On, not_in_discard: [Let the Storm Rage On]}}, {me: {hand_size: 1, in_discard: [Let the Storm Rage On]}}]
  cites: ["1.8.1.4", "6.2|7.7"]

- id: h-replayed-boss-is-the-bottom-card
  source: "Clarification on Ursula - Deceiver of All"
  situation: {players: {me: {deck: [Stitch - New Dog, Flounder - Voice of Reason], play: [Ursula - Deceiver of All]}, opp: {}}, actions: [{play: The Boss is on a Roll, sung_by: [Ursula - Deceiver of All]}]}
  possible: [{me: {lore: 2, deck_bottom: The Boss is on a Roll, deck_size: 3}}]
  never: [{me: {lore: 2, deck_bottom: Stitch - New Dog}}, {me: {lore: 2, deck_bottom: Flounder - Voice of Reason}}, {me: {lore: 2, in_discard: [The Boss is on a Roll]}}]
  cites: ["6.5|6.7.8|6.1.11"]

- id: h-jim-moves-to-the-location-he-brought
  source: "Clarification on Jim Hawkins - Space Traveler"
  situation: {players: {me: {ink: 5, hand: [Jim Hawkins - Space Traveler, McDuck Manor - Scrooge's Mansion]}, opp: {}}, actions: [{play: Jim Hawkins - Space Traveler}]}
  always: {me: {ink: 0}}
  possible: [{me: {in_play: [{card: Jim Hawkins - Space Traveler, at: McDuck Manor - Scrooge's Mansion}]}}, {me: {in_play: [{card: Jim Hawkins - Space Traveler, at: null}, McDuck Manor - Scrooge's Mansion]}}]
  cites: ["6.2|7.7"]

- id: h-i2i-solo-singer-stays-exerted
  source: "Clarification on I2I"
  situation: {players: {me: {play: [Goofy - Knight for a Day]}, opp: {}}, actions: [{play: I2I, sung_by: [Goofy - Knight for a Day]}]}
  always: {me: {lore: 2, hand_size: 2, in_play: [{card: Goofy - Knight for a Day, exerted: true}]}, opp: {lore: 2, hand_size: 2}}
  cites: ["5.4.4|8.12"]

- id: h-i2i-duet-readies-but-cannot-quest
  source: "Clarification on I2I"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Stitch - New Dog]}, opp: {}}, actions: [{play: I2I, sung_by: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, {quest: Stitch - New Dog}, {quest: Kronk - Right-Hand Man}]}
  always: {illegal: 2, me: {lore: 3, in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Kronk - Right-Hand Man, exerted: false}]}}
  cites: ["8.12"]

- id: h-jessie-sees-a-discounted-three-drop
  source: "Wilds Unknown release notes, Jessie - Lively Cowgirl"
  situation: {players: {me: {ink: 2, play: [Jessie - Lively Cowgirl, Lantern]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{activate: Lantern}, {play: Mr. Smee - Loyal First Mate}, end_turn]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, strength: 4}]}}
  cites: ["4.3.2|4.3.6|1.5.4"]

- id: h-spike-suit-counts-willpower-modifiers
  source: "Wilds Unknown release notes, Dale - Ready for His Shot"
  situation: {players: {me: {play: [Dale - Ready for His Shot, Pride Lands - Pride Rock, {card: Nala - Mischievous Cub, at: Pride Lands - Pride Rock}]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{challenge: Nala - Mischievous Cub, target: Khan - War Horse}]}
  always: {me: {in_play: [{card: Nala - Mischievous Cub, damage: 2}]}, opp: {in_play: [{card: Khan - War Horse, damage: 6}]}}
  cites: ["4.6.6"]

- id: h-team-up-takes-modified-willpower-once
  source: "Wilds Unknown release notes, Ranger Team-Up"
  situation: {players: {me: {play: [Pride Lands - Pride Rock, Never Land - Mermaid Lagoon, {card: Stitch - New Dog, at: Pride Lands - Pride Rock}]}, opp: {}}, actions: [{play: Ranger Team-Up}, {move: Stitch - New Dog, to: Never Land - Mermaid Lagoon}]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 6, willpower: 2}]}}
  cites: ["6.6.1|6.4.2|6.1.13"]

- id: h-metamorphosis-shifts-from-the-discard
  source: "Wilds Unknown release notes, Metamorphosis"
  situation: {players: {me: {ink: 3, discard: [Robin Hood - Champion of Sherwood, Li Shang - Valiant Leader], play: [{card: Robin Hood - Beloved Outlaw, damage: 1}]}, opp: {}}, actions: [{play: Metamorphosis}]}
  always: {me: {ink: 0, in_play: [{card: Robin Hood - Champion of Sherwood, damage: 1, drying: false, under_size: 1}], play_size: 1, in_discard: [Li Shang - Valiant Leader, Metamorphosis]}}
  cites: ["8.10"]

- id: h-metamorphosis-needs-shift-and-a-base
  source: "Wilds Unknown release notes, Metamorphosis"
  situation: {players: {me: {discard: [Robin Hood - Beloved Outlaw, Li Shang - Valiant Leader], play: [Robin Hood - Beloved Outlaw]}, opp: {}}, actions: [{play: Metamorphosis}]}
  always: {me: {in_play: [{card: Robin Hood - Beloved Outlaw, under_size: 0}], play_size: 1, discard_size: 3}}
  cites: ["1.2.3|1.7.7|8.10"]

- id: h-luisa-dies-with-nobody-to-hit
  source: "Wilds Unknown release notes, Luisa Madrigal - Confident Climber"
  situation: {players: {me: {play: [{card: Luisa Madrigal - Confident Climber, damage: 3, drying: true}, {card: Kronk - Right-Hand Man, damage: 1}]}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{activate: Luisa Madrigal - Confident Climber, choose: [Kronk - Right-Hand Man]}]}
  always: {opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}
  possible: [{me: {in_discard: [Luisa Madrigal - Confident Climber], in_play: [{card: Kronk - Right-Hand Man, damage: 0}]}}, {me: {in_play: [{card: Luisa Madrigal - Confident Climber, damage: 3}, {card: Kronk - Right-Hand Man, damage: 1}]}}]
  never: [{me: {in_play: [Luisa Madrigal - Confident Climber, {card: Kronk - Right-Hand Man, damage: 0}]}}]
  cites: ["1.8.1.4"]

- id: h-dash-quests-at-once
  source: "Wilds Unknown release notes, Dash Parr - Lava Runner"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Dash Parr - Lava Runner}, {quest: Dash Parr - Lava Runner}]}
  always: {me: {lore: 2, in_play: [{card: Dash Parr - Lava Runner, exerted: true}]}}
  cites: ["4.5"]

- id: h-dash-cannot-sing-at-once
  source: "Wilds Unknown release notes, Dash Parr - Lava Runner"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Dash Parr - Lava Runner}, {play: Friends on the Other Side, sung_by: [Dash Parr - Lava Runner]}]}
  always: {illegal: 1}
  cites: ["1.7.5|5.1.1.11|5.3.5"]

- id: h-tapestry-does-not-shuffle-for-nothing
  source: "Wilds Unknown release notes, DunBroch Family Tapestry"
  situation: {players: {me: {deck: 10, discard: [Stitch - New Dog], play: [DunBroch Family Tapestry]}, opp: {deck: [Dragon Fire, Fire the Cannons!, Be Prepared, 10], discard: [Smash]}}, actions: [{activate: DunBroch Family Tapestry}, end_turn]}
  always: {me: {deck_size: 11, in_discard: [DunBroch Family Tapestry]}, opp: {in_hand: [Dragon Fire], deck_top: Fire the Cannons!}}
  cites: ["4.4|6.3"]

- id: h-rc-pays-each-time
  source: "Wilds Unknown release notes, RC - Remote-Controlled Car"
  situation: {players: {me: {ink: 2, play: [RC - Remote-Controlled Car]}, opp: {play: [{card: Nala - Mischievous Cub, exerted: true}]}}, actions: [{quest: RC - Remote-Controlled Car}, {play: Fan the Flames, choose: [RC - Remote-Controlled Car]}, {challenge: RC - Remote-Controlled Car, target: Nala - Mischievous Cub}]}
  always: {illegal: 2, me: {lore: 2, ink: 0, in_play: [{card: RC - Remote-Controlled Car, exerted: false}]}}
  cites: ["4.6.4.3|4.5.1.2"]

- id: h-buzz-pings-for-a-discounted-character
  source: "Wilds Unknown release notes, Buzz Lightyear - On the Way"
  situation: {players: {me: {ink: 2, play: [Buzz Lightyear - On the Way, Lantern]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}, Kronk - Right-Hand Man]}}, actions: [{activate: Lantern}, {play: Mr. Smee - Loyal First Mate}]}
  always: {me: {discard_size: 0}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}, {card: Kronk - Right-Hand Man, damage: 0}]}}
  cites: ["4.3.2|4.3.6|1.5.4"]

- id: h-family-scattered-with-one-character
  source: "Wilds Unknown release notes, The Family Scattered"
  situation: {players: {me: {}, opp: {deck: 10, play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: The Family Scattered}]}
  always: {opp: {in_hand: [Donald Duck - Strutting His Stuff], deck_size: 10}}
  cites: ["1.2.3|6.1.2|6.7.2"]

- id: h-buzzs-arm-is-not-free-next-turn
  source: "Wilds Unknown release notes, Buzz's Arm"
  situation: {players: {me: {ink: 0, hand: [Buzz's Arm], play: [{card: Buzz Lightyear - On the Way, exerted: true}]}, opp: {play: [Cerberus - Three-Headed Dog]}}, active: opp, actions: [{challenge: Cerberus - Three-Headed Dog, target: Buzz Lightyear - On the Way}, end_turn, {play: Buzz's Arm, via: MISSING PIECE}]}
  always: {illegal: 2}
  cites: ["4.3|1.5|6.1.16"]

- id: h-leviathan-counts-negative-strength-as-zero
  source: "Wilds Unknown release notes, The Leviathan - Guardian of Atlantis"
  situation: {players: {me: {}, opp: {play: [Nala - Mischievous Cub, Kronk - Right-Hand Man, Cerberus - Three-Headed Dog]}}, actions: [{play: Seldom All They Seem, choose: [Nala - Mischievous Cub]}, {play: Tangle}, {play: The Leviathan - Guardian of Atlantis}]}
  possible: [{opp: {in_discard: [Nala - Mischievous Cub, Kronk - Right-Hand Man], in_play: [Cerberus - Three-Headed Dog]}}]
  never: [{opp: {in_discard: [Kronk - Right-Hand Man, Cerberus - Three-Headed Dog]}}]
  cites: ["6.6.2|6.2.4|6.1.3"]

- id: h-leviathan-uses-current-strength
  source: "Wilds Unknown release notes, The Leviathan - Guardian of Atlantis"
  situation: {players: {me: {}, opp: {play: [Kronk - Right-Hand Man, Cerberus - Three-Headed Dog]}}, actions: [{play: Control Your Temper!, choose: [Kronk - Right-Hand Man]}, {play: Tangle}, {play: The Leviathan - Guardian of Atlantis}]}
  possible: [{opp: {in_discard: [Kronk - Right-Hand Man, Cerberus - Three-Headed Dog]}}]
  cites: ["6.2.4|6.1.3|6.6.1"]

- id: h-oracle-and-arepas-see-moved-damage
  source: "Wilds Unknown release notes, Bruno Madrigal - Oasis Oracle and Julieta's Arepas"
  situation: {players: {me: {deck: [Smash, Fire the Cannons!, 5], play: [{card: Bruno Madrigal - Oasis Oracle, damage: 1}, Julieta's Arepas]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Bestow a Gift, choose: [Bruno Madrigal - Oasis Oracle, Cerberus - Three-Headed Dog]}, {activate: Julieta's Arepas}]}
  always: {me: {lore: 1}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}}
  possible: [{me: {in_hand: [Fire the Cannons!], deck_bottom: Smash}}]
  cites: ["1.9.2"]

- id: h-journal-unread-moves-nothing
  source: "Wilds Unknown release notes, Shepherd's Journal"
  situation: {players: {me: {deck: [Smash, 5]}, opp: {}}, actions: [{play: Shepherd's Journal, decisions: [{for: Shepherd's Journal, may: false}]}]}
  always: {me: {deck_top: Smash, discard_size: 0}}
  cites: ["6.1.4"]

- id: h-either-bodyguard-may-be-challenged
  source: "The First Chapter set notes, Bodyguard"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man, Maui - Demigod]}, opp: {play: [{card: Simba - Protective Cub, exerted: true}, {card: The Prince - Never Gives Up, exerted: true}, {card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: The Prince - Never Gives Up}, {challenge: Kronk - Right-Hand Man, target: Simba - Protective Cub}, {challenge: Maui - Demigod, target: Stitch - New Dog}]}
  always: {opp: {play_size: 0}}
  cites: ["4.6"]

- id: h-inked-stack-is-one-ink-a-card
  source: "The First Chapter set notes, Shift"
  situation: {players: {me: {}, opp: {ink: 2, play: [{card: Tinker Bell - Giant Fairy, under: [Tinker Bell - Tiny Tactician]}]}}, actions: [{play: Let It Go}]}
  always: {opp: {ink: 2, exerted_ink: 2, discard_size: 0}}
  cites: ["8.10.7|5.1.1.7"]

- id: h-tremaine-lets-them-give-up-ward
  source: "Clarification on Lady Tremaine - Imperious Queen"
  situation: {players: {me: {}, opp: {play: [Prince John - Greediest of All, Rajah - Ghostly Tiger]}}, actions: [{play: Lady Tremaine - Imperious Queen}]}
  always: {opp: {play_size: 1}}
  possible: [{opp: {in_discard: [Prince John - Greediest of All]}}, {opp: {in_discard: [Rajah - Ghostly Tiger]}}]
  cites: ["6.2|8.15"]

- id: h-storm-at-ward-is-redone
  source: "CR 1.7.7, example B (the illegal choice itself)"
  situation: {players: {me: {ink: 3, hand: [Let the Storm Rage On], play: [Mr. Smee - Loyal First Mate]}, opp: {play: [Donald Duck - Strutting His Stuff]}}, actions: [{play: Let the Storm Rage On, choose: [Donald Duck - Strutting His Stuff]}]}
  always: {illegal: 0, me: {ink: 0, not_in_hand: [Let the Storm Rage On]}, redone: {me: {hand_size: 1, in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}}}
  cites: ["1.7.7", "8.15"]

- id: h-bag-comes-back-to-the-active-player
  source: "CR 7.7.7, example B (the bag passing back)"
  situation: {players: {me: {lore: 19, play: [Merlin - Goat]}, opp: {play: [Mickey Mouse - Giant Mouse]}}, actions: [{play: Dragon Fire, choose: [Mickey Mouse - Giant Mouse]}]}
  always: {winner: me, me: {lore: 20, in_discard: [Merlin - Goat]}}
  cites: ["7.7.4"]

- id: h-beast-takes-the-whole-sword-at-once
  source: "Judge call from card text and CR 6.5, 1.9.4.3"
  situation: {players: {me: {}, opp: {play: [{card: Beast - Selfless Protector, damage: 5}, Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Grab Your Sword}]}
  always: {opp: {in_discard: [Beast - Selfless Protector], in_play: [{card: Stitch - New Dog, damage: 0}, {card: Flounder - Voice of Reason, damage: 0}]}}
  cites: ["6.5"]

- id: h-beast-does-not-catch-put-counters
  source: "Judge call from card text and CR 1.9.2.2"
  situation: {players: {me: {}, opp: {play: [Beast - Selfless Protector, Cogsworth - Grandfather Clock, Maleficent - Biding Her Time, Stitch - New Dog]}}, actions: [{play: 'Malicious, Mean, and Scary'}]}
  always: {opp: {in_discard: [Maleficent - Biding Her Time], in_play: [{card: Beast - Selfless Protector, damage: 1}, {card: Cogsworth - Grandfather Clock, damage: 1}, {card: Stitch - New Dog, damage: 1}]}}
  cites: ["1.9.2"]

- id: h-beasts-own-resist-misses-redirected-damage
  source: "Judge call from card text and CR 8.8.3; clarification on Beast - Selfless Protector"
  situation: {players: {me: {}, opp: {play: [Beast - Selfless Protector, Cogsworth - Grandfather Clock, Stitch - New Dog]}}, actions: [{play: Smash, choose: [Stitch - New Dog]}]}
  always: {opp: {in_play: [{card: Beast - Selfless Protector, damage: 2}, {card: Stitch - New Dog, damage: 0}]}}
  cites: ["6.5", "8.8"]

- id: h-two-beasts-redirect-once
  source: "Judge call from card text and CR 6.5.8"
  situation: {players: {me: {}, opp: {play: [Beast - Selfless Protector, Beast - Selfless Protector, Stitch - New Dog]}}, actions: [{play: Smash, choose: [Stitch - New Dog]}]}
  always: {opp: {in_play: [{card: Beast - Selfless Protector, damage: 3}, {card: Beast - Selfless Protector, damage: 0}, {card: Stitch - New Dog, damage: 0}]}}
  cites: ["6.5"]

- id: h-beast-saves-the-defender-and-denies-calhoun
  source: "Judge call from card text and CR 6.5.4"
  situation: {players: {me: {play: [Calhoun - Marine Sergeant]}, opp: {play: [Beast - Selfless Protector, {card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Calhoun - Marine Sergeant, target: Stitch - New Dog}]}
  always: {me: {lore: 0, in_play: [{card: Calhoun - Marine Sergeant, damage: 1}]}, opp: {in_play: [{card: Beast - Selfless Protector, damage: 3}, {card: Stitch - New Dog, damage: 0}]}}
  cites: ["6.5"]

- id: h-vanish-ignores-beasts-shield
  source: "Judge call from card text and CR 8.14.1"
  situation: {players: {me: {}, opp: {play: [Beast - Selfless Protector, Rajah - Ghostly Tiger]}}, actions: [{play: Smash, choose: [Rajah - Ghostly Tiger]}]}
  always: {opp: {in_play: [{card: Beast - Selfless Protector, damage: 3}], in_discard: [Rajah - Ghostly Tiger]}}
  cites: ["8.14", "6.5"]

- id: h-lilo-shrugs-only-the-first-hit
  source: "Judge call from card text and CR 6.5.5"
  situation: {players: {me: {play: [Plasma Blaster]}, opp: {play: [Lilo - Bundled Up]}}, actions: [{play: Smash}, {activate: Plasma Blaster}]}
  always: {opp: {in_play: [{card: Lilo - Bundled Up, damage: 1}]}}
  cites: ["6.5"]

- id: h-lilo-has-no-layers-on-her-own-turn
  source: "Judge call from card text and CR 6.1.13.1"
  situation: {players: {me: {play: [Lilo - Bundled Up]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Lilo - Bundled Up, target: Stitch - New Dog}]}
  always: {me: {in_discard: [Lilo - Bundled Up]}, opp: {in_play: [{card: Stitch - New Dog, damage: 1}]}}
  cites: ["4.6.6"]

- id: h-lilo-resets-for-each-opponent
  source: "Judge call from card text and CR 6.1.13.1, 9.2.1"
  situation: {players: {me: {}, opp: {}, p3: {play: [Lilo - Bundled Up]}}, actions: [{play: Smash}, end_turn, {play: Smash}]}
  always: {p3: {in_play: [{card: Lilo - Bundled Up, damage: 0}]}}
  cites: ["6.5"]

- id: h-hercules-stops-dealt-but-not-put-damage
  source: "Judge call from card text and CR 1.9.2, 1.2.2"
  situation: {players: {me: {}, opp: {play: [{card: Hercules - Mighty Leader, exerted: true}, Stitch - New Dog, Mr. Smee - Loyal First Mate]}}, actions: [{play: Grab Your Sword}, {play: 'Malicious, Mean, and Scary'}]}
  always: {opp: {in_play: [{card: Hercules - Mighty Leader, damage: 1}, {card: Stitch - New Dog, damage: 1}, {card: Mr. Smee - Loyal First Mate, damage: 3}]}}
  cites: ["1.9.2"]

- id: h-hercules-challenges-unhurt
  source: "Judge call from card text and CR 1.2.2"
  situation: {players: {me: {play: [Hercules - Mighty Leader, Stitch - New Dog]}, opp: {play: [{card: Kronk - Right-Hand Man, exerted: true, damage: 1}, {card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{challenge: Hercules - Mighty Leader, target: Kronk - Right-Hand Man}, {challenge: Stitch - New Dog, target: Cerberus - Three-Headed Dog}]}
  always: {me: {in_play: [{card: Hercules - Mighty Leader, damage: 0}, {card: Stitch - New Dog, damage: 0}]}, opp: {in_discard: [Kronk - Right-Hand Man], in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}
  cites: ["4.6.6"]

- id: h-kronk-keeps-his-hand-through-a-whole-new-world
  source: "Judge call from card text and CR 6.5.4"
  situation: {players: {me: {hand: [2], play: [Prince John - Greediest of All]}, opp: {hand: [3], play: [Kronk - Laid Back]}}, actions: [{play: A Whole New World}]}
  always: {me: {hand_size: 7}, opp: {hand_size: 10, discard_size: 0}}
  cites: ["6.5|1.2.2|6.4"]

- id: h-magica-does-not-help-on-her-own-turn
  source: "Judge call from card text and CR 6.1.13.1"
  situation: {players: {me: {hand: [Smash], play: [Magica De Spell - Cruel Sorceress]}, opp: {play: [{card: Cursed Merfolk - Ursula's Handiwork, exerted: true}]}}, actions: [{challenge: Magica De Spell - Cruel Sorceress, target: Cursed Merfolk - Ursula's Handiwork}]}
  always: {me: {in_discard: [Smash]}, opp: {in_discard: [Cursed Merfolk - Ursula's Handiwork]}}
  cites: ["4.6.5|6.2"]

- id: h-duo-is-inked-so-robin-gains-nothing
  source: "Judge call from card text and CR 6.5.4, 8.10.7"
  situation: {players: {me: {play: [Robin Hood - Champion of Sherwood]}, opp: {ink: 0, play: [{card: Mickey Mouse & Minnie Mouse - Adventuring Duo, exerted: true, damage: 2, under: [Mickey Mouse - True Friend, Minnie Mouse - Always Classy]}]}}, actions: [{challenge: Robin Hood - Champion of Sherwood, target: Mickey Mouse & Minnie Mouse - Adventuring Duo}]}
  always: {me: {lore: 0, in_play: [{card: Robin Hood - Champion of Sherwood, damage: 5}]}, opp: {exerted_ink: 3, ink: 0, discard_size: 0, play_size: 0}}
  cites: ["6.5"]

- id: h-lyle-does-not-see-the-inked-duo
  source: "Judge call from card text and CR 6.5.4, 7.4.3"
  situation: {players: {me: {lore: 10}, opp: {ink: 0, play: [Lyle Tiberius Rourke - Cunning Mercenary, Mickey Mouse & Minnie Mouse - Adventuring Duo, Stitch - New Dog]}}, actions: [{play: Be Prepared}]}
  always: {me: {lore: 9}, opp: {exerted_ink: 1, discard_size: 2}}
  cites: ["6.5", "7.4.3|6.2"]

- id: h-replaced-ink-drop-does-not-pay-baloo
  source: "Judge call from card text and CR 6.5.4"
  situation: {players: {me: {ink: 2, deck: 10, play: [Baymax - Amped Up, Baloo - Delivery Pilot]}, opp: {}}, actions: [{play: Khan Transport Delivery}, {quest: Baloo - Delivery Pilot}]}
  possible: [{me: {lore: 2, ink_drops: 1, deck_size: 9}}, {illegal: 1, me: {ink_drops: 0, exerted_ink: 3, deck_size: 8}}]
  never: [{me: {lore: 2, ink_drops: 0}}]
  cites: ["6.5"]

- id: h-jousting-self-replaces-then-resist-then-beast
  source: "Judge call from card text and CR 6.5.6, 6.5.7"
  situation: {players: {me: {ink: 3, ink_drops: 1}, opp: {play: [Beast - Selfless Protector, Beast - Thick-Skinned]}}, actions: [{play: Jousting Match, drops: 1, choose: [Beast - Thick-Skinned]}]}
  always: {me: {ink: 1, ink_drops: 0}, opp: {in_play: [{card: Beast - Selfless Protector, damage: 4}, {card: Beast - Thick-Skinned, damage: 0}]}}
  cites: ["6.5", "8.8"]

- id: h-rapunzels-shield-survives-a-shift
  source: "Judge call from card text and CR 8.10.5"
  situation: {players: {me: {play: [Rapunzel - Ready for Adventure, Robin Hood - Beloved Outlaw]}, opp: {play: [{card: Kronk - Right-Hand Man, exerted: true}]}}, actions: [{quest: Rapunzel - Ready for Adventure, choose: [Robin Hood - Beloved Outlaw]}, {play: Robin Hood - Champion of Sherwood, shift_onto: [Robin Hood - Beloved Outlaw]}, {challenge: Robin Hood - Champion of Sherwood, target: Kronk - Right-Hand Man}]}
  always: {me: {in_play: [{card: Robin Hood - Champion of Sherwood, damage: 0, strength: 4}]}, opp: {in_play: [{card: Kronk - Right-Hand Man, damage: 4}]}}
  cites: ["8.10.5|6.5"]

- id: h-rapunzels-shield-waits-into-their-turn
  source: "Judge call from card text and CR 6.1.13.3"
  situation: {players: {me: {play: [Rapunzel - Ready for Adventure, Kronk - Right-Hand Man]}, opp: {}}, actions: [{quest: Rapunzel - Ready for Adventure, choose: [Kronk - Right-Hand Man]}, end_turn, {play: Smash, choose: [Kronk - Right-Hand Man]}, {play: Fire the Cannons!, choose: [Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Kronk - Right-Hand Man, damage: 2, strength: 6}]}}
  cites: ["6.5"]

- id: h-dying-hydra-still-bites
  source: "Judge call from card text and CR 7.7.3.1"
  situation: {players: {me: {play: [Maui - Demigod, Donald Duck - Strutting His Stuff]}, opp: {play: [{card: Hydra - Deadly Serpent, exerted: true}]}}, actions: [{challenge: Maui - Demigod, target: Hydra - Deadly Serpent}]}
  always: {me: {in_discard: [Maui - Demigod], in_play: [{card: Donald Duck - Strutting His Stuff, damage: 0}]}, opp: {in_discard: [Hydra - Deadly Serpent]}}
  cites: ["1.8.1.4", "6.2|7.7"]

- id: h-hydra-bites-for-moved-damage
  source: "Judge call from card text and CR 1.9.3"
  situation: {players: {me: {play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}, opp: {play: [Hydra - Deadly Serpent]}}, actions: [{play: Bestow a Gift, choose: [Cerberus - Three-Headed Dog, Hydra - Deadly Serpent]}]}
  always: {me: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 1}]}, opp: {in_play: [{card: Hydra - Deadly Serpent, damage: 1}]}}
  cites: ["1.9.2|1.9.3"]

- id: h-two-hydras-bite-until-both-fall
  source: "Judge call from card text and CR 7.7.4"
  situation: {players: {me: {play: [Hydra - Deadly Serpent]}, opp: {play: [{card: Hydra - Deadly Serpent, id: theirs}]}}, actions: [{play: Fire the Cannons!, choose: [theirs]}]}
  always: {me: {in_discard: [Hydra - Deadly Serpent]}, opp: {in_discard: [Hydra - Deadly Serpent]}}
  cites: ["7.7.4"]

- id: h-merida-follows-up-on-each-sword-victim
  source: "Judge call from card text and CR 6.2.1"
  situation: {players: {me: {play: [Merida - Formidable Archer]}, opp: {play: [Cogsworth - Grandfather Clock, Kronk - Right-Hand Man]}}, actions: [{play: Grab Your Sword}]}
  always: {opp: {in_play: [{card: Cogsworth - Grandfather Clock, damage: 4}, {card: Kronk - Right-Hand Man, damage: 2}]}}
  cites: ["8.8", "6.2"]

- id: h-three-arrows-second-shot-escapes-john-smith
  source: "Judge call from card text and CR 6.7.3, 6.1.6"
  situation: {players: {me: {}, opp: {play: [John Smith - Undaunted Protector, Maleficent - Biding Her Time]}}, actions: [{play: Three Arrows}]}
  always: {opp: {in_play: [{card: John Smith - Undaunted Protector, damage: 2}]}}
  possible: [{opp: {in_discard: [Maleficent - Biding Her Time]}}, {opp: {in_play: [Maleficent - Biding Her Time]}}]
  cites: ["6.7.3|6.1.6|6.1.3"]

- id: h-warded-john-smith-draws-nothing
  source: "Judge call from card text and CR 6.7.3, 8.15.1"
  situation: {players: {me: {}, opp: {play: [John Smith - Undaunted Protector, Aurora - Dreaming Guardian]}}, actions: [{play: Smash}]}
  always: {opp: {in_play: [{card: John Smith - Undaunted Protector, damage: 0}, {card: Aurora - Dreaming Guardian, damage: 3}]}}
  cites: ["8.15|6.7.3|6.1.3"]

- id: h-dragon-fire-past-john-smith-is-redone
  source: "Judge call from card text and CR 1.7.7, 6.7.3"
  situation: {players: {me: {ink: 5, hand: [Dragon Fire]}, opp: {play: [John Smith - Undaunted Protector, Goofy - Knight for a Day]}}, actions: [{play: Dragon Fire, choose: [Goofy - Knight for a Day]}]}
  always: {illegal: 0, me: {ink: 0}, redone: {opp: {in_discard: [John Smith - Undaunted Protector], in_play: [Goofy - Knight for a Day]}}}
  cites: ["1.7.7"]

- id: h-john-smith-does-not-bind-his-own-player
  source: "Judge call from card text and CR 6.7.3"
  situation: {players: {me: {}, opp: {play: [John Smith - Undaunted Protector, Stitch - New Dog]}}, actions: [{play: Be King Undisputed}]}
  possible: [{opp: {in_discard: [Stitch - New Dog], in_play: [John Smith - Undaunted Protector]}}, {opp: {in_discard: [John Smith - Undaunted Protector], in_play: [Stitch - New Dog]}}]
  cites: ["5.4.1|4.3.3|6.7"]

- id: h-brawl-on-a-big-character-must-hit-my-own
  source: "Judge call from card text and CR 1.7.7, 6.1.3.1"
  situation: {players: {me: {ink: 3, hand: [Brawl], play: [Stitch - New Dog]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Brawl, choose: [Cerberus - Three-Headed Dog]}]}
  always: {illegal: 0, me: {ink: 0}, redone: {me: {in_discard: [Stitch - New Dog, Brawl]}, opp: {in_play: [Cerberus - Three-Headed Dog]}}}
  cites: ["1.7.7"]

- id: h-hades-at-ward-stays-in-play
  source: "Judge call from card text and CR 1.7.7"
  situation: {players: {me: {ink: 7, hand: [Hades - Infernal Schemer]}, opp: {ink: 0, play: [Donald Duck - Strutting His Stuff, Stitch - New Dog]}}, actions: [{play: Hades - Infernal Schemer, choose: [Donald Duck - Strutting His Stuff]}]}
  always: {illegal: 0, me: {ink: 0, in_play: [Hades - Infernal Schemer]}, redone: {opp: {in_play: [Donald Duck - Strutting His Stuff], not_in_play: [Stitch - New Dog], ink: 1}}}
  cites: ["1.7.7", "8.15"]

- id: h-unpayable-shift-discards-nothing
  source: "Judge call from card text and CR 1.7.6"
  situation: {players: {me: {ink: 3, hand: [Diablo - Devoted Herald, Stitch - New Dog], play: [Diablo - Maleficent's Spy]}, opp: {}}, actions: [{play: Diablo - Devoted Herald, shift_onto: [Diablo - Maleficent's Spy]}]}
  always: {illegal: 0, me: {ink: 3, in_hand: [Diablo - Devoted Herald, Stitch - New Dog], discard_size: 0}}
  cites: ["1.7.6|4.1.4|1.5.3|4.3.2"]

- id: h-banishing-donald-wins-at-the-repeat-check
  source: "Judge call from card text and CR 1.8.3"
  situation: {players: {me: {lore: 21}, opp: {play: [{card: Donald Duck - Flustered Sorcerer, damage: 3}]}}, actions: [{play: Smash}]}
  always: {winner: me}
  cites: ["1.8.1.1"]

- id: h-twenty-is-not-enough-against-donald
  source: "Judge call from card text and CR 1.2.1"
  situation: {players: {me: {lore: 19, play: [Goofy - Knight for a Day]}, opp: {play: [Donald Duck - Flustered Sorcerer]}}, actions: [{quest: Goofy - Knight for a Day}]}
  always: {winner: null, me: {lore: 23}}
  cites: ["4.5"]

- id: h-super-goof-wins-before-the-merfolk-and-damage
  source: "Judge call from card text and CR 4.6.5, 7.7.4.3"
  situation: {players: {me: {lore: 18, hand: [Smash], play: [Goofy - Super Goof]}, opp: {play: [{card: Cursed Merfolk - Ursula's Handiwork, exerted: true}]}}, actions: [{challenge: Goofy - Super Goof, target: Cursed Merfolk - Ursula's Handiwork}]}
  always: {winner: me, me: {in_hand: [Smash]}, opp: {in_play: [{card: Cursed Merfolk - Ursula's Handiwork, damage: 0}]}}
  cites: ["1.8.1.1", "4.6.5|7.7"]

- id: h-my-goat-wins-before-their-lyle-drains
  source: "Judge call from card text and CR 7.7.4.2"
  situation: {players: {me: {lore: 19, play: [Merlin - Goat]}, opp: {play: [Lyle Tiberius Rourke - Cunning Mercenary, Stitch - New Dog, Flounder - Voice of Reason]}}, actions: [{play: Be Prepared}]}
  always: {winner: me}
  cites: ["1.8.1.1", "7.7.4"]

- id: h-my-lyle-drains-before-their-goat-wins
  source: "Judge call from card text and CR 7.7.4.2, 7.4.3"
  situation: {players: {me: {play: [Lyle Tiberius Rourke - Cunning Mercenary, Stitch - New Dog]}, opp: {lore: 19, play: [Merlin - Goat]}}, actions: [{play: Be Prepared}]}
  always: {winner: null, opp: {lore: 19}}
  cites: ["7.7.4", "7.4.3|6.2"]

- id: h-i2i-takes-both-to-twenty
  source: "Judge call from card text and CR 1.8.4"
  situation: {players: {me: {lore: 18}, opp: {lore: 19}}, actions: [{play: I2I}]}
  always: {winner: me}
  cites: ["1.8.1.1"]

- id: h-glean-hands-over-the-game-before-maui
  source: "Judge call from card text and CR 1.8.3, 6.7.5"
  situation: {players: {me: {lore: 19, play: [Maui - Half-Shark]}, opp: {lore: 18, play: [Dinglehopper]}}, actions: [{play: Glean}]}
  always: {winner: opp, me: {lore: 19}}
  cites: ["1.8.1.1"]

- id: h-end-of-turn-goat-beats-the-empty-deck
  source: "Judge call from card text and CR 3.4.1.1, 1.8.1.2"
  situation: {players: {me: {lore: 19, deck: 1, play: [Merlin - Goat]}, opp: {}}, actions: [{play: Candy Drift}, end_turn]}
  always: {winner: me}
  cites: ["1.8.1.1", "6.2.7|3.4.1"]

- id: h-donald-decks-out-and-the-third-player-wins
  source: "Judge call from card text and CR 1.8.1.2, 9.2.3"
  situation: {players: {me: {deck: 0, play: [Donald Duck - Flustered Sorcerer]}, opp: {lore: 5}, p3: {lore: 22}}, actions: [end_turn]}
  always: {winner: p3}
  cites: ["1.8.1.2"]

- id: h-frenemy-and-tragic-beast-order-matters
  source: "Judge call from card text and CR 6.2.4, 7.7.4.2"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog]}, opp: {play: [Flynn Rider - Frenemy, {card: Beast - Tragic Hero, damage: 1}]}}, actions: [end_turn]}
  always: {opp: {hand_size: 1, in_play: [{card: Beast - Tragic Hero, strength: 7}]}}
  possible: [{opp: {lore: 3}}, {opp: {lore: 0}}]
  cites: ["6.2.4"]

- id: h-kida-wears-off-before-frenemy-looks
  source: "Judge call from card text and CR 3.2.1.3"
  situation: {players: {me: {play: [Flynn Rider - Frenemy]}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [{play: Kida - Protector of Atlantis}, {play: Scar - Fiery Usurper}, end_turn, end_turn]}
  always: {me: {lore: 0}, opp: {in_play: [{card: Kronk - Right-Hand Man, strength: 6}]}}
  cites: ["3.2.1"]

- id: h-kidas-penalty-rides-through-a-shift
  source: "Judge call from card text and CR 8.10.5, 6.4.2.2"
  situation: {players: {me: {}, opp: {play: [Robin Hood - Beloved Outlaw]}}, actions: [{play: Kida - Protector of Atlantis}, end_turn, {play: Robin Hood - Champion of Sherwood, shift_onto: [Robin Hood - Beloved Outlaw]}, {play: Stitch - New Dog}]}
  always: {opp: {in_play: [{card: Robin Hood - Champion of Sherwood, strength: 0}, {card: Stitch - New Dog, strength: 2}]}}
  cites: ["8.10"]

- id: h-kida-lasts-round-three-players
  source: "Judge call from card text and CR 6.1.13.3"
  situation: {players: {me: {}, opp: {}, p3: {play: [Kronk - Right-Hand Man]}}, actions: [{play: Kida - Protector of Atlantis}, end_turn, end_turn]}
  always: {me: {in_play: [{card: Kida - Protector of Atlantis, strength: 0}]}, p3: {in_play: [{card: Kronk - Right-Hand Man, strength: 3}]}}
  cites: ["6.1.13|6.4.2|6.6.1"]

- id: h-whistle-outlives-pete-and-stops-songs
  source: "Judge call from card text and CR 6.4.2.1"
  situation: {players: {me: {play: []}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [{play: Pete - Games Referee}, {play: Madam Mim - Fox, choose: [Pete - Games Referee]}, end_turn, {play: Friends on the Other Side, sung_by: [Kronk - Right-Hand Man]}]}
  always: {illegal: 3, opp: {in_play: [{card: Kronk - Right-Hand Man, exerted: false}]}}
  cites: ["1.2.2|6.4.2"]

- id: h-whistle-does-not-stop-diablos-discard
  source: "Judge call from card text and CR 8.10.1"
  situation: {players: {me: {}, opp: {hand: [Diablo - Devoted Herald, Smash], ink: 0, play: [Diablo - Maleficent's Spy]}}, actions: [{play: Pete - Games Referee}, end_turn, {play: Diablo - Devoted Herald, shift_onto: [Diablo - Maleficent's Spy], choose: [Smash]}]}
  always: {opp: {in_play: [{card: Diablo - Devoted Herald, under_size: 1, drying: false}], in_discard: [Smash]}}
  cites: ["8.10"]

- id: h-shift-does-not-thaw-deep-freeze
  source: "Judge call from card text and CR 8.10.2"
  situation: {players: {me: {}, opp: {play: [Robin Hood - Beloved Outlaw]}}, actions: [{play: Elsa - Spirit of Winter, choose: [Robin Hood - Beloved Outlaw]}, end_turn, {play: Robin Hood - Champion of Sherwood, shift_onto: [Robin Hood - Beloved Outlaw]}]}
  always: {opp: {in_play: [{card: Robin Hood - Champion of Sherwood, exerted: true}]}}
  cites: ["8.10"]

- id: h-deep-freeze-on-my-own-waits-for-my-turn
  source: "Judge call from card text and CR 3.2.1.1"
  situation: {players: {me: {play: [Kronk - Right-Hand Man]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Elsa - Spirit of Winter, choose: [Kronk - Right-Hand Man, Cerberus - Three-Headed Dog]}, end_turn, end_turn, end_turn]}
  always: {me: {in_play: [{card: Kronk - Right-Hand Man, exerted: true}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}]}}
  cites: ["3.2.1"]

- id: h-candy-drift-follows-a-shift
  source: "Judge call from card text and CR 8.10.5, 6.2.7.2"
  situation: {players: {me: {play: [Robin Hood - Beloved Outlaw]}, opp: {}}, actions: [{play: Candy Drift}, {play: Robin Hood - Champion of Sherwood, shift_onto: [Robin Hood - Beloved Outlaw]}, end_turn]}
  always: {me: {in_discard: [Robin Hood - Champion of Sherwood, Robin Hood - Beloved Outlaw], play_size: 0}}
  cites: ["6.2.7|3.4.1"]

- id: h-candy-drift-loses-a-replayed-character
  source: "Judge call from card text and CR 7.1.6"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {}}, actions: [{play: Candy Drift}, {play: Mother Knows Best}, {play: Stitch - New Dog}, end_turn]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 2}]}}
  cites: ["7.1.6|6.2.7|3.4.1"]

- id: h-shifting-over-goat-is-not-leaving-play
  source: "Judge call from card text and CR 5.1.1.5, 8.10.5"
  situation: {players: {me: {play: [{card: Merlin - Goat, damage: 2}]}, opp: {}}, actions: [{play: Baymax - Giant Robot, shift_onto: [Merlin - Goat]}, {play: Dragon Fire}]}
  always: {me: {lore: 0, in_discard: [Merlin - Goat, Baymax - Giant Robot]}}
  cites: ["8.10"]

- id: h-baymax-heals-too-late
  source: "Judge call from card text and CR 8.10.6, 1.8.3"
  situation: {players: {me: {play: [{card: Khan - War Horse, damage: 5}]}, opp: {}}, actions: [{play: Baymax - Giant Robot, shift_onto: [Khan - War Horse]}]}
  always: {me: {in_discard: [Baymax - Giant Robot, Khan - War Horse], play_size: 0}}
  cites: ["1.8.1.4", "8.10"]

- id: h-shift-keeps-the-location
  source: "Judge call from card text and CR 8.10.5"
  situation: {players: {me: {play: [Pride Lands - Pride Rock, {card: Khan - War Horse, damage: 6, at: Pride Lands - Pride Rock}]}, opp: {}}, actions: [{play: Baymax - Giant Robot, shift_onto: [Khan - War Horse]}]}
  always: {me: {in_play: [{card: Baymax - Giant Robot, damage: 0, willpower: 7, at: Pride Lands - Pride Rock}]}}
  cites: ["8.10"]

- id: h-mystic-belle-moves-the-damage-she-inherited
  source: "Judge call from card text and CR 8.10.6, 8.8.3"
  situation: {players: {me: {play: [{card: Belle - Strange but Special, damage: 3}]}, opp: {play: [Beast - Thick-Skinned]}}, actions: [{play: Belle - Accomplished Mystic, shift_onto: [Belle - Strange but Special]}]}
  possible: [{me: {in_play: [{card: Belle - Accomplished Mystic, damage: 0}]}, opp: {in_discard: [Beast - Thick-Skinned]}}, {me: {in_play: [{card: Belle - Accomplished Mystic, damage: 1}]}, opp: {in_play: [{card: Beast - Thick-Skinned, damage: 2}]}}]
  cites: ["8.10", "1.9.2"]

- id: h-archer-copies-damage-after-resist
  source: "Judge call from card text and CR 1.9.4, 8.8.1"
  situation: {players: {me: {play: [{card: Mulan - Injured Soldier, damage: 2}]}, opp: {play: [{card: Beast - Thick-Skinned, exerted: true}, Khan - War Horse, Kronk - Right-Hand Man]}}, actions: [{play: Mulan - Elite Archer, shift_onto: [Mulan - Injured Soldier]}, {challenge: Mulan - Elite Archer, target: Beast - Thick-Skinned, choose: [Khan - War Horse, Kronk - Right-Hand Man]}]}
  always: {me: {in_play: [{card: Mulan - Elite Archer, damage: 4, strength: 5}]}, opp: {in_discard: [Beast - Thick-Skinned], in_play: [{card: Khan - War Horse, damage: 4}, {card: Kronk - Right-Hand Man, damage: 4}]}}
  cites: ["8.8", "6.2|7.7"]

- id: h-tinker-bell-trades-and-still-pings
  source: "Judge call from card text and CR 7.4.3"
  situation: {players: {me: {play: [Tinker Bell - Giant Fairy]}, opp: {play: [{card: Scar - Fiery Usurper, exerted: true}, Stitch - New Dog]}}, actions: [{challenge: Tinker Bell - Giant Fairy, target: Scar - Fiery Usurper}]}
  always: {me: {in_discard: [Tinker Bell - Giant Fairy]}}
  possible: [{opp: {in_discard: [Scar - Fiery Usurper, Stitch - New Dog]}}]
  cites: ["1.8.1.4", "7.4.3|6.2|7.7"]

- id: h-robin-trades-for-lore-and-a-card
  source: "Judge call from card text and CR 7.4.3"
  situation: {players: {me: {play: [{card: Robin Hood - Champion of Sherwood, damage: 1, under: [Robin Hood - Beloved Outlaw]}]}, opp: {play: [{card: Scar - Fiery Usurper, exerted: true}]}}, actions: [{challenge: Robin Hood - Champion of Sherwood, target: Scar - Fiery Usurper}]}
  always: {me: {lore: 2, in_discard: [Robin Hood - Champion of Sherwood, Robin Hood - Beloved Outlaw]}}
  possible: [{me: {hand_size: 1}}]
  never: [{me: {hand_size: 2}}]
  cites: ["7.4.3|6.2|7.7"]

- id: h-temporary-shift-uncovers-an-exerted-meilin
  source: "Judge call from card text and CR 8.10.8.5"
  situation: {players: {me: {play: [{card: Meilin Lee - Ecstatic Fan, damage: 1}]}, opp: {}}, actions: [{play: Meilin Lee - Popular Red Panda, shift_onto: [Meilin Lee - Ecstatic Fan]}, {quest: Meilin Lee - Popular Red Panda}, end_turn]}
  always: {me: {lore: 3, in_hand: [Meilin Lee - Popular Red Panda], in_play: [{card: Meilin Lee - Ecstatic Fan, damage: 0, exerted: true, under_size: 0}]}}
  cites: ["8.10.8.5"]

- id: h-bounced-temporary-shift-takes-the-stack
  source: "Judge call from card text and CR 8.10.7, 8.10.8.5"
  situation: {players: {me: {hand: [Meilin Lee - Popular Red Panda, Madam Mim - Snake], play: [Meilin Lee - Ecstatic Fan]}, opp: {}}, actions: [{play: Meilin Lee - Popular Red Panda, shift_onto: [Meilin Lee - Ecstatic Fan]}, {play: Madam Mim - Snake, choose: [Meilin Lee - Popular Red Panda]}, {play: Meilin Lee - Popular Red Panda}, end_turn]}
  always: {me: {in_hand: [Meilin Lee - Ecstatic Fan], hand_size: 1, in_play: [{card: Meilin Lee - Popular Red Panda, under_size: 0}, Madam Mim - Snake]}}
  cites: ["8.10.7|5.1.1.7"]

- id: h-boosted-card-stays-under-a-shift
  source: "Judge call from card text and CR 5.1.1.6, 5.1.1.7"
  situation: {players: {me: {deck: [Dragon Fire, 5], play: [Scrooge McDuck - Ghostly Ebenezer]}, opp: {}}, actions: [{boost: Scrooge McDuck - Ghostly Ebenezer}, {play: Baymax - Giant Robot, shift_onto: [Scrooge McDuck - Ghostly Ebenezer]}, {play: Mother Knows Best}]}
  always: {me: {in_hand: [Baymax - Giant Robot, Scrooge McDuck - Ghostly Ebenezer, Dragon Fire], play_size: 0}}
  cites: ["8.4", "8.10"]

- id: h-boosting-the-last-card-leaves-the-diary-nothing
  source: "Judge call from card text and CR 8.4.1, 1.2.3"
  situation: {players: {me: {ink: 3, deck: 1, play: [Scrooge McDuck - Ghostly Ebenezer, Webby's Diary]}, opp: {}}, actions: [{boost: Scrooge McDuck - Ghostly Ebenezer}]}
  always: {winner: null, me: {hand_size: 0, deck_size: 0, in_play: [{card: Scrooge McDuck - Ghostly Ebenezer, under_size: 1, strength: 4, willpower: 4}]}}
  cites: ["8.4"]

- id: h-boost-with-an-ink-drop-moves-damage
  source: "Judge call from card text and CR 1.13.1.2"
  situation: {players: {me: {ink: 1, ink_drops: 1, play: [{card: Cheshire Cat - Inexplicable, damage: 2, drying: true}]}, opp: {play: [Rajah - Ghostly Tiger]}}, actions: [{boost: Cheshire Cat - Inexplicable}]}
  always: {me: {ink: 0, ink_drops: 0}, opp: {in_play: [Rajah - Ghostly Tiger]}}
  possible: [{me: {in_play: [{card: Cheshire Cat - Inexplicable, damage: 0, under_size: 1}]}, opp: {in_play: [{card: Rajah - Ghostly Tiger, damage: 2}]}}]
  cites: ["8.4", "1.13.1|1.13.2"]

- id: h-honeywell-doubles-a-boost
  source: "Judge call from card text and CR 8.4.1"
  situation: {players: {me: {deck: 10, play: [Donald Duck - Fred Honeywell, Scrooge McDuck - Ghostly Ebenezer]}, opp: {}}, actions: [{boost: Scrooge McDuck - Ghostly Ebenezer}]}
  possible: [{me: {deck_size: 8, in_play: [{card: Scrooge McDuck - Ghostly Ebenezer, under_size: 2, strength: 5, willpower: 5}]}}, {me: {deck_size: 9, in_play: [{card: Scrooge McDuck - Ghostly Ebenezer, under_size: 1}]}}]
  never: [{me: {deck_size: 7}}]
  cites: ["8.4"]

- id: h-honeywell-counts-stacks-as-he-is-wiped
  source: "Judge call from card text and CR 7.4.3, 6.1.8"
  situation: {players: {me: {}, opp: {play: [{card: Donald Duck - Fred Honeywell, under: [1]}, {card: Scrooge McDuck - Ghostly Ebenezer, under: [2]}, {card: Robin Hood - Champion of Sherwood, under: [Robin Hood - Beloved Outlaw]}]}}, actions: [{play: Be Prepared}]}
  always: {opp: {discard_size: 7}}
  possible: [{opp: {hand_size: 3}}]
  never: [{opp: {hand_size: 4}}]
  cites: ["7.4.3|6.7.7"]

- id: h-ralph-remembers-his-boosted-strength
  source: "Judge call from card text and CR 6.7.7"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: Wreck-It Ralph - Raging Wrecker, under: [2]}, Donald Duck - Strutting His Stuff]}}, actions: [{play: Dragon Fire, choose: [Wreck-It Ralph - Raging Wrecker]}]}
  always: {me: {in_discard: [Cerberus - Three-Headed Dog], in_play: [Kronk - Right-Hand Man]}, opp: {play_size: 0}}
  cites: ["6.7.7"]

- id: h-ralph-remembers-being-shrunk
  source: "Judge call from card text and CR 6.7.7, 6.6.2"
  situation: {players: {me: {play: [Nala - Mischievous Cub, Minnie Mouse - Always Classy]}, opp: {play: [Wreck-It Ralph - Raging Wrecker]}}, actions: [{play: Seldom All They Seem, choose: [Wreck-It Ralph - Raging Wrecker]}, {play: Control Your Temper!, choose: [Wreck-It Ralph - Raging Wrecker]}, {play: Dragon Fire, choose: [Wreck-It Ralph - Raging Wrecker]}]}
  always: {me: {in_discard: [Nala - Mischievous Cub], in_play: [Minnie Mouse - Always Classy]}}
  cites: ["6.7.7"]

- id: h-marley-makes-each-opponent-discard-for-his-stack
  source: "Judge call from card text and CR 6.7.7, 9.2.2"
  situation: {players: {me: {hand: [3], play: [Prince John - Greediest of All]}, opp: {play: [{card: Goofy - Ghost of Jacob Marley, under: [2]}]}, p3: {hand: [1]}}, actions: [{play: Dragon Fire, choose: [Goofy - Ghost of Jacob Marley]}]}
  always: {me: {discard_size: 3}, p3: {hand_size: 0}}
  possible: [{me: {hand_size: 2}}, {me: {hand_size: 1}}]
  never: [{me: {hand_size: 3}}]
  cites: ["6.7.7|6.1.8|7.4.3"]

- id: h-support-uses-the-banished-followers-last-strength
  source: "Judge call from card text and CR 6.7.7"
  situation: {players: {me: {play: [Chernabog's Followers - Creatures of Evil, Alice - Growing Girl]}, opp: {}}, actions: [{play: He's Got a Sword!, choose: [Chernabog's Followers - Creatures of Evil]}, {quest: Chernabog's Followers - Creatures of Evil, decisions: [{for: Chernabog's Followers - Creatures of Evil, ability: RESTLESS SOULS, resolve: next}]}]}
  possible: [{me: {in_discard: [Chernabog's Followers - Creatures of Evil], hand_size: 1, in_play: [{card: Alice - Growing Girl, strength: 5}]}}]
  never: [{me: {in_play: [{card: Alice - Growing Girl, strength: 3}]}}]
  cites: ["6.7.7", "8.13"]

- id: h-library-draws-for-each-in-a-wipe
  source: "Judge call from card text and CR 7.4.3"
  situation: {players: {me: {}, opp: {play: [The Library - A Gift for Belle, {card: Stitch - New Dog, at: The Library - A Gift for Belle}, {card: Flounder - Voice of Reason, at: The Library - A Gift for Belle}, Nala - Mischievous Cub]}}, actions: [{play: Be Prepared}]}
  always: {opp: {in_play: [The Library - A Gift for Belle]}}
  possible: [{opp: {hand_size: 2}}]
  never: [{opp: {hand_size: 3}}]
  cites: ["7.4.3|6.2"]

- id: h-elisas-floor-saves-them-from-kida-and-sisu
  source: "Judge call from card text and CR 6.6.4"
  situation: {players: {me: {}, opp: {play: [Elisa Maza - Transformed Gargoyle, Scar - Fiery Usurper, Prince John - Greediest of All, Rajah - Ghostly Tiger]}}, actions: [{play: Kida - Protector of Atlantis}, {play: Sisu - Empowered Sibling}]}
  always: {opp: {in_discard: [Prince John - Greediest of All], in_play: [{card: Elisa Maza - Transformed Gargoyle, strength: 4}, {card: Scar - Fiery Usurper, strength: 5}, {card: Rajah - Ghostly Tiger, strength: 3}]}}
  cites: ["6.6.4|6.2|6.7.2"]

- id: h-floor-goes-with-elisa
  source: "Judge call from card text and CR 6.6.4, 6.4.2.3"
  situation: {players: {me: {}, opp: {play: [Elisa Maza - Transformed Gargoyle, Scar - Fiery Usurper]}}, actions: [{play: Kida - Protector of Atlantis}, {play: Dragon Fire, choose: [Elisa Maza - Transformed Gargoyle]}]}
  always: {opp: {in_play: [{card: Scar - Fiery Usurper, strength: 2}]}}
  cites: ["6.6.1|6.6.4|6.4.2"]

- id: h-their-sisu-shrinks-as-i-play-mine
  source: "Judge call from card text and CR 6.4.2.3, 4.3.3"
  situation: {players: {me: {hand: [Sisu - Empowered Sibling, 1]}, opp: {play: [Sisu - Emboldened Warrior]}}, actions: [{play: Sisu - Empowered Sibling}]}
  always: {opp: {in_discard: [Sisu - Emboldened Warrior]}}
  cites: ["6.2|6.7.2|6.4.2"]

- id: h-mufasa-brings-a-goat-after-the-wipe
  source: "Judge call from card text and CR 1.2.1, 7.7.5"
  situation: {players: {me: {}, opp: {lore: 19, deck: [Merlin - Goat, 10], play: [Mufasa - Betrayed Leader]}}, actions: [{play: Be Prepared}]}
  possible: [{winner: opp, opp: {in_play: [{card: Merlin - Goat, exerted: true}]}}, {winner: null, opp: {deck_top: Merlin - Goat}}]
  cites: ["1.8.1.1", "7.7"]

- id: h-mufasas-pete-stops-my-next-action
  source: "Judge call from card text and CR 6.4.2.1"
  situation: {players: {me: {}, opp: {deck: [Pete - Games Referee, 10], play: [Mufasa - Betrayed Leader]}}, actions: [{play: Smash}, {play: Friends on the Other Side}]}
  possible: [{illegal: 1, opp: {in_play: [{card: Pete - Games Referee, exerted: true}]}}, {me: {hand_size: 2}, opp: {play_size: 0}}]
  never: [{opp: {in_play: [Pete - Games Referee]}}]
  cites: ["1.2.2|6.4.2"]

- id: h-ursula-sings-chill-twice-for-prince-john
  source: "Judge call from card text and CR 7.7.5"
  situation: {players: {me: {play: [Ursula - Deceiver of All, Prince John - Greediest of All]}, opp: {hand: [3]}}, actions: [{play: Sudden Chill, sung_by: [Ursula - Deceiver of All]}]}
  possible: [{me: {hand_size: 2, deck_bottom: Sudden Chill}, opp: {hand_size: 1}}]
  never: [{me: {hand_size: 3}}]
  cites: ["6.7.8|6.1.7|6.1.11|6.5"]

- id: h-ursula-replays-before-vanish
  source: "Judge call from card text and CR 7.7.4.2, 8.14.2"
  situation: {players: {me: {play: [Ursula - Deceiver of All]}, opp: {play: [Iago - Giant Spectral Parrot]}}, actions: [{play: Let the Storm Rage On, sung_by: [Ursula - Deceiver of All]}]}
  possible: [{me: {hand_size: 2, in_play: [{card: Ursula - Deceiver of All, damage: 0}]}, opp: {in_discard: [Iago - Giant Spectral Parrot]}}]
  never: [{me: {in_play: [{card: Ursula - Deceiver of All, damage: 0}]}, opp: {in_play: [Iago - Giant Spectral Parrot]}}]
  cites: ["8.14", "7.7.4"]

- id: h-two-diablos-do-not-loop
  source: "Judge call from card text and CR 6.1.13.1"
  situation: {players: {me: {play: [{card: Diablo - Devoted Herald, exerted: true}, Kronk - Right-Hand Man]}, opp: {play: [{card: Diablo - Devoted Herald, exerted: true}]}}, actions: [{play: Friends on the Other Side, sung_by: [Kronk - Right-Hand Man]}]}
  always: {me: {hand_size: 2}}
  possible: [{opp: {hand_size: 2}}, {opp: {hand_size: 1}}]
  never: [{opp: {hand_size: 3}}]
  cites: ["6.2|7.7"]

- id: h-storm-kills-diablo-but-he-saw-the-draw
  source: "Judge call from card text and CR 6.7.5, 1.8.5"
  situation: {players: {me: {}, opp: {play: [{card: Diablo - Devoted Herald, exerted: true}]}}, actions: [{play: Let the Storm Rage On}]}
  always: {me: {hand_size: 1}, opp: {in_discard: [Diablo - Devoted Herald]}}
  possible: [{opp: {hand_size: 1}}]
  cites: ["1.8.1.4", "6.2|7.7"]

- id: h-phillip-takes-the-defender-with-him
  source: "Judge call from card text and CR 4.6.7, 8.15.2"
  situation: {players: {me: {play: [{card: Prince Phillip - Dragonslayer, damage: 1}]}, opp: {play: [{card: Kuzco - Temperamental Emperor, exerted: true}]}}, actions: [{challenge: Prince Phillip - Dragonslayer, target: Kuzco - Temperamental Emperor}]}
  always: {me: {in_discard: [Prince Phillip - Dragonslayer]}}
  possible: [{opp: {in_discard: [Kuzco - Temperamental Emperor]}}, {opp: {in_play: [{card: Kuzco - Temperamental Emperor, damage: 3}]}}]
  cites: ["4.6.6", "6.2|7.7"]

- id: h-merfolk-make-the-bystander-discard-too
  source: "Judge call from card text and CR 1.3.5.2, 9.2.2"
  situation: {players: {me: {hand: [1], play: [Stitch - New Dog]}, opp: {hand: [1], play: [{card: Cursed Merfolk - Ursula's Handiwork, exerted: true}]}, p3: {hand: [1]}}, actions: [{challenge: Stitch - New Dog, target: Cursed Merfolk - Ursula's Handiwork}]}
  always: {me: {hand_size: 0}, opp: {hand_size: 1}, p3: {hand_size: 0}}
  cites: ["4.6.5|6.2"]

- id: h-bodyguard-guards-only-its-own-player
  source: "Judge call from card text and CR 8.3.3"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog]}, opp: {play: [{card: Simba - Protective Cub, exerted: true}]}, p3: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Stitch - New Dog}]}
  always: {p3: {in_discard: [Stitch - New Dog]}}
  cites: ["4.6"]

- id: h-seat-order-decides-between-two-goats
  source: "Judge call from card text and CR 7.7.4.4"
  situation: {players: {me: {lore: 19, play: [Merlin - Goat]}, opp: {}, p3: {lore: 19, play: [Merlin - Goat]}}, active: opp, actions: [{play: Be Prepared}]}
  always: {winner: p3, me: {lore: 19}}
  cites: ["7.7.4", "1.8.1.1"]

- id: h-spending-the-last-drop-turns-off-sir-kay
  source: "Judge call from card text and CR 1.13.1.2, 6.1.13.5"
  situation: {players: {me: {ink: 0, ink_drops: 1, play: [Sir Kay - Determined to Win, Madam Mim - Bauble Chaser]}, opp: {play: [{card: Khan - War Horse, exerted: true}]}}, actions: [{play: Stitch - New Dog}, {challenge: Sir Kay - Determined to Win, target: Khan - War Horse}]}
  always: {me: {ink_drops: 0, in_play: [{card: Madam Mim - Bauble Chaser, lacks: [Evasive]}]}, opp: {in_play: [{card: Khan - War Horse, damage: 4}]}}
  cites: ["1.13.1|1.13.2|4.3.2.4"]

- id: h-go-gos-drop-makes-bauble-chaser-evasive
  source: "Judge call from card text and CR 4.6.5, 8.6.1"
  situation: {players: {me: {play: [Cerberus - Three-Headed Dog, Kronk - Right-Hand Man]}, opp: {play: [{card: Go Go Tomago - Extreme Tester, exerted: true}, {card: Madam Mim - Bauble Chaser, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Go Go Tomago - Extreme Tester}, {challenge: Kronk - Right-Hand Man, target: Madam Mim - Bauble Chaser}]}
  always: {illegal: 1, opp: {ink_drops: 1, in_play: [{card: Madam Mim - Bauble Chaser, has: [Evasive]}]}}
  cites: ["8.6"]

- id: h-ink-drops-pay-tianas-toll
  source: "Judge call from card text and CR 1.13.1.2, 6.1.5"
  situation: {players: {me: {ink: 1, ink_drops: 2, play: [Cerberus - Three-Headed Dog]}, opp: {play: [{card: Tiana - Restaurant Owner, exerted: true}]}}, actions: [{challenge: Cerberus - Three-Headed Dog, target: Tiana - Restaurant Owner}]}
  possible: [{me: {ink: 0, ink_drops: 0}, opp: {in_discard: [Tiana - Restaurant Owner]}}, {me: {ink: 1, ink_drops: 2}, opp: {in_play: [{card: Tiana - Restaurant Owner, damage: 2}]}}]
  cites: ["1.13.1|1.13.2", "4.6.5|6.2"]

- id: h-tadashis-drops-wait-for-his-players-turn
  source: "Judge call from card text and CR 1.13.1.2"
  situation: {players: {me: {}, opp: {ink: 1, play: [Tadashi Hamada - Making Waves]}}, actions: [{play: Smash}, end_turn, {play: Mr. Smee - Loyal First Mate}]}
  always: {opp: {ink: 0, exerted_ink: 1, ink_drops: 0, in_play: [Mr. Smee - Loyal First Mate]}}
  cites: ["1.13.1|1.13.2|4.3.2.4"]

- id: h-best-in-town-gives-all-three-a-drop
  source: "Judge call from card text and CR 3.4.1.1, 9.2.2"
  situation: {players: {me: {play: [Mickey Mouse - Best in Town]}, opp: {}, p3: {lore: 0}}, actions: [{quest: Mickey Mouse - Best in Town}, end_turn]}
  always: {me: {lore: 2, ink_drops: 1}, opp: {ink_drops: 1}, p3: {ink_drops: 1}}
  cites: ["3.4.1"]

- id: h-demona-readies-before-the-draw-but-not-after
  source: "Judge call from card text and CR 3.2.1.1"
  situation: {players: {me: {}, opp: {hand: [Fan the Flames, Friends on the Other Side], play: [{card: Demona - Scourge of the Wyvern Clan, exerted: true}]}}, actions: [end_turn, {quest: Demona - Scourge of the Wyvern Clan}, {play: Friends on the Other Side}, {play: Fan the Flames, choose: [Demona - Scourge of the Wyvern Clan]}]}
  always: {opp: {lore: 2, hand_size: 3, in_play: [{card: Demona - Scourge of the Wyvern Clan, exerted: true}]}}
  cites: ["3.2.1"]

- id: h-fresh-maui-must-challenge-what-i-froze
  source: "Judge call from card text and CR 8.7.3, 8.9.1"
  situation: {players: {me: {}, opp: {play: [Kronk - Right-Hand Man]}}, actions: [{play: Maui - Hero to All}, {play: Freeze}, end_turn]}
  always: {illegal: 2}
  cites: ["8.7"]

- id: h-cogsworth-resists-smees-own-damage
  source: "Judge call from card text and CR 3.4.1.1, 8.8.1"
  situation: {players: {me: {play: [{card: Mr. Smee - Bumbling Mate, exerted: true, damage: 2}, Cogsworth - Grandfather Clock]}, opp: {}}, actions: [end_turn]}
  always: {me: {in_play: [{card: Mr. Smee - Bumbling Mate, damage: 2}]}}
  cites: ["3.4.1", "8.8"]
