# Official rulings and numbered rules that had no case. Model-labelled from card text and CR 2.3.0, without sight of the engine.

- id: o-1-inked-squirrel-still-peeks
  source: "Clarification on Merlin - Squirrel"
  situation: {players: {me: {play: [Merlin - Squirrel], deck: [Smash, Dragon Fire, Fire the Cannons!]}, opp: {}}, actions: [{play: Let It Go}]}
  always: {me: {play_size: 0, inkwell_size: 1}}
  possible: [{me: {deck_top: Smash}}, {me: {deck_top: Dragon Fire, deck_bottom: Smash}}]
  cites: ["7.4.3|6.2"]

- id: o-2-lefou-thaws-deep-freeze
  source: "Clarification on LeFou - Instigator"
  situation: {players: {me: {}, opp: {play: [Cerberus - Three-Headed Dog, Mickey Mouse - True Friend]}}, actions: [{play: Elsa - Spirit of Winter, choose: [Cerberus - Three-Headed Dog, Mickey Mouse - True Friend]}, end_turn, {play: LeFou - Instigator, choose: [Cerberus - Three-Headed Dog]}]}
  always: {opp: {in_play: [{card: Cerberus - Three-Headed Dog, exerted: false}, {card: Mickey Mouse - True Friend, exerted: true}]}}
  cites: ["3.2.1.1|1.2.2"]

- id: o-3-two-alices-in-play-both-support
  source: "Clarification on Alice - Growing Girl (two copies)"
  situation: {players: {me: {play: [{card: Alice - Growing Girl, id: a}, {card: Alice - Growing Girl, id: b}, Stitch - New Dog]}, opp: {}}, actions: [{quest: a, choose: [Stitch - New Dog]}]}
  always: {me: {in_play: [{card: Stitch - New Dog, strength: 3}, {card: Alice - Growing Girl, exerted: true, has: [Support]}, {card: Alice - Growing Girl, exerted: false, has: [Support]}]}}
  cites: ["8.13"]

- id: o-4-three-pongos-bark-three-times
  source: "Clarification on Pongo - Determined Father (three copies)"
  situation: {players: {me: {ink: 8, play: [{card: Pongo - Determined Father, id: a}, {card: Pongo - Determined Father, id: b}, {card: Pongo - Determined Father, id: c}], deck: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman, Mickey Mouse - True Friend, 5]}, opp: {}}, actions: [{activate: a}, {activate: b}, {activate: c}, {activate: a}]}
  always: {illegal: 3, me: {ink: 2, hand_size: 3, deck_top: Mickey Mouse - True Friend}}
  cites: ["6.1.13.2"]

- id: o-5-readied-solo-i2i-singer-may-quest
  source: "Clarification on I2I (readied later)"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Ready chosen character."}], players: {me: {play: [Goofy - Knight for a Day]}, opp: {}}, actions: [{play: I2I, sung_by: [Goofy - Knight for a Day]}, {play: Pond Trick}, {quest: Goofy - Knight for a Day}]}
  always: {me: {lore: 6}, opp: {lore: 2}}
  cites: ["8.12|5.4.4.2"]

- id: o-6-teeth-through-beast-and-prince
  source: "Clarification on Beast - Selfless Protector (the Teeth and Ambitions question); CR 6.1.5.1"
  situation: {players: {me: {play: [Beast - Selfless Protector, The Prince - Never Gives Up]}, opp: {play: [Flounder - Voice of Reason]}}, actions: [{play: Teeth and Ambitions, decisions: [{for: Teeth and Ambitions, pick: [The Prince - Never Gives Up]}, {for: Teeth and Ambitions, pick: [Flounder - Voice of Reason]}]}]}
  always: {me: {in_play: [{card: Beast - Selfless Protector, damage: 1}, {card: The Prince - Never Gives Up, damage: 0}]}, opp: {in_discard: [Flounder - Voice of Reason]}}
  cites: ["6.5", "8.8"]

- id: o-7-luisa-works-while-drying
  source: "Wilds Unknown release notes, Luisa Madrigal - Confident Climber (the turn she is played)"
  situation: {players: {me: {ink: 6, play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {}}, actions: [{play: Luisa Madrigal - Confident Climber}, {activate: Luisa Madrigal - Confident Climber}]}
  always: {me: {ink: 0}}
  possible: [{me: {in_play: [{card: Luisa Madrigal - Confident Climber, damage: 1, drying: true}, {card: Mr. Smee - Loyal First Mate, damage: 1}]}}]
  cites: ["4.4|6.3.1.1"]

- id: o-8-dash-challenges-at-once
  source: "Wilds Unknown release notes, Dash Parr - Lava Runner (Rush)"
  situation: {players: {me: {}, opp: {play: [{card: Olaf - Friendly Snowman, exerted: true}]}}, actions: [{play: Dash Parr - Lava Runner}, {challenge: Dash Parr - Lava Runner, target: Olaf - Friendly Snowman}]}
  always: {opp: {in_discard: [Olaf - Friendly Snowman]}}
  cites: ["8.9"]

- id: o-9-louie-challenged-cannot-heal
  source: "Clarification on King Louie - Jungle VIP (he is the one challenged)"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [{card: King Louie - Jungle VIP, damage: 6, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: King Louie - Jungle VIP}]}
  always: {me: {play_size: 0}, opp: {play_size: 0}}
  cites: ["1.8.1.4"]

- id: o-10-two-houses-two-off
  source: "Clarification on Belle's House - Maurice's Workshop (two copies)"
  situation: {players: {me: {ink: 1, play: [{card: Belle's House - Maurice's Workshop, id: a}, {card: Belle's House - Maurice's Workshop, id: b}, {card: Stitch - New Dog, at: a}, {card: Flounder - Voice of Reason, at: b}]}, opp: {}}, actions: [{play: Fishbone Quill}]}
  always: {me: {ink: 0, in_play: [Fishbone Quill]}}
  cites: ["1.5.4|4.3.2.3"]

- id: o-11-detective-inks-an-uninkable-top-card
  source: "Clarification on Mickey Mouse - Detective; CR 7.5.6"
  situation: {players: {me: {ink: 3, deck: [Dragon Fire, Smash]}, opp: {}}, actions: [{play: Mickey Mouse - Detective}]}
  possible: [{me: {ink: 0, exerted_ink: 4, deck_top: Smash}}, {me: {exerted_ink: 3, deck_top: Dragon Fire}}]
  cites: ["7.5"]

- id: o-12-moana-declined-leaves-princesses-free
  source: "Clarification on Moana - Of Motunui (the older ruling gives way to CR 6.1.5.1)"
  situation: {players: {me: {play: [Moana - Of Motunui, Aurora - Regal Princess, {card: Cinderella - Ballroom Sensation, exerted: true}]}, opp: {}}, actions: [{quest: Moana - Of Motunui, decisions: [{for: Moana - Of Motunui, may: false}]}, {quest: Aurora - Regal Princess}]}
  always: {me: {lore: 5, in_play: [{card: Cinderella - Ballroom Sensation, exerted: true}]}}
  cites: ["6.1.4|6.1.5"]

- id: o-13-rush-cannot-sing
  source: "The First Chapter set notes, Rush (singing)"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Rafiki - Mysterious Sage}, {play: Friends on the Other Side, sung_by: [Rafiki - Mysterious Sage]}]}
  always: {illegal: 1}
  cites: ["5.1.1.11|1.7.5|5.3.5"]

- id: o-14-rush-cannot-use-exert-ability
  source: "The First Chapter set notes, Rush (abilities)"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Rush\nPEEK ⟳ — Draw a card."}], players: {me: {}, opp: {}}, actions: [{play: Newt - Pond Guard}, {activate: Newt - Pond Guard}]}
  always: {illegal: 1, me: {hand_size: 0}}
  cites: ["4.4.2|6.3.1.1"]

- id: o-15-shift-keeps-a-challenge-ban
  source: "The First Chapter set notes, Shift (a ban on challenging)"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen character can't challenge this turn."}], players: {me: {play: [Tinker Bell - Tiny Tactician]}, opp: {play: [{card: Goofy - Knight for a Day, exerted: true}]}}, actions: [{play: Pond Trick, choose: [Tinker Bell - Tiny Tactician]}, {play: Tinker Bell - Giant Fairy, shift_onto: [Tinker Bell - Tiny Tactician]}, {challenge: Tinker Bell - Giant Fairy, target: Goofy - Knight for a Day}]}
  always: {illegal: 2}
  cites: ["1.2.2|8.10.5|4.6.4.3"]

- id: o-16-free-play-cannot-shift
  source: "The First Chapter set notes, Shift (free play), as superseded by CR 6.1.7"
  situation: {players: {me: {play: [Tinker Bell - Tiny Tactician], hand: [Tinker Bell - Giant Fairy, Luisa Madrigal - Confident Climber]}, opp: {}}, actions: [{play: Just in Time}]}
  always: {me: {in_play: [Tinker Bell - Tiny Tactician], in_hand: [Tinker Bell - Giant Fairy]}}
  possible: [{me: {in_play: [{card: Luisa Madrigal - Confident Climber, under_size: 0, drying: true}]}}]
  cites: ["6.1.7|1.5.5.3"]

- id: o-17-rc-reckless-pays-and-challenges
  source: "Wilds Unknown release notes, RC - Remote-Controlled Car (paying with Reckless); CR 4.6.4.3"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen character gains Reckless this turn."}], players: {me: {ink: 4, play: [RC - Remote-Controlled Car]}, opp: {play: [{card: Olaf - Friendly Snowman, exerted: true}]}}, actions: [{play: Pond Trick, choose: [RC - Remote-Controlled Car]}, {challenge: RC - Remote-Controlled Car, target: Olaf - Friendly Snowman}]}
  always: {me: {ink: 0}, opp: {in_discard: [Olaf - Friendly Snowman]}}
  cites: ["4.6.4.3"]

- id: o-18-buzzs-arm-free-on-own-turn
  source: "Wilds Unknown release notes, Buzz's Arm (own turn); CR 4.3.2.2"
  situation: {players: {me: {ink: 0, play: [Buzz Lightyear - Space Ranger]}, opp: {play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}, actions: [{challenge: Buzz Lightyear - Space Ranger, target: Cerberus - Three-Headed Dog}, {play: Buzz's Arm, via: MISSING PIECE}]}
  always: {me: {in_play: [Buzz's Arm]}}
  cites: ["4.3.2.2|1.5.5.3|6.1.7"]

- id: o-19-zero-to-hero-on-a-dearer-card
  source: "Clarification on Zero to Hero (cost above the discount)"
  situation: {players: {me: {ink: 8, play: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman]}, opp: {}}, actions: [{play: Zero to Hero}, {play: Goofy - Knight for a Day}]}
  always: {me: {ink: 0, in_play: [Goofy - Knight for a Day]}}
  cites: ["1.5.4|4.3.2.3|4.3.6"]

- id: o-20-reminder-text-is-not-rules
  source: "CR 1.1.7"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Evasive (Only flying things can reach this character.)"}], players: {me: {play: [Stitch - New Dog]}, opp: {play: [{card: Newt - Pond Guard, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Newt - Pond Guard}]}
  always: {illegal: 0}
  cites: ["8.6.1"]

- id: o-21-you-is-the-cards-player
  source: "CR 1.3.3, 1.4.3.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "GIFT When this character is banished, you gain 2 lore."}], players: {me: {}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Dragon Fire}]}
  always: {me: {lore: 0}, opp: {lore: 2}}
  cites: ["6.2|7.7"]

- id: o-22-each-opponent-is-everyone-else
  source: "CR 1.3.5.1, 7.3.4"
  situation: {players: {me: {hand: [Sudden Chill, Smash]}, opp: {hand: [Stitch - New Dog]}, third: {hand: [Flounder - Voice of Reason]}}, actions: [{play: Sudden Chill}]}
  always: {me: {in_hand: [Smash]}, opp: {in_discard: [Stitch - New Dog]}, third: {in_discard: [Flounder - Voice of Reason]}}
  cites: ["7.3.4"]

- id: o-23-opposing-player-means-opponent
  source: "CR 1.3.5.3"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Each opposing player loses 1 lore."}], players: {me: {lore: 3}, opp: {lore: 3}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 3}, opp: {lore: 2}}
  cites: ["1.11"]

- id: o-24-no-teammate-of-oneself
  may_decline: true
  source: "CR 1.3.6.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Each of your teammates draws a card."}], players: {me: {}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {hand_size: 0}, opp: {hand_size: 0}}
  cites: ["4.3"]

- id: o-25-one-ink-pays-one-cost
  source: "CR 1.5.1, 1.5.3"
  situation: {players: {me: {ink: 3}, opp: {}}, actions: [{play: Mickey Mouse - True Friend}, {play: Stitch - New Dog}]}
  always: {illegal: 1, me: {ink: 0, play_size: 1}}
  cites: ["1.5.3"]

- id: o-26-ability-cost-in-full
  source: "CR 1.5.2, 4.4.3.4"
  situation: {players: {me: {ink: 2, play: [Shield of Virtue, {card: Stitch - New Dog, exerted: true}]}, opp: {}}, actions: [{activate: Shield of Virtue}]}
  always: {illegal: 0, me: {ink: 2, in_play: [{card: Shield of Virtue, exerted: false}, {card: Stitch - New Dog, exerted: true}]}}
  cites: ["4.4.3.4|1.5.3"]

- id: o-27-discount-leaves-the-cost
  source: "CR 1.5.4, 4.3.2.3, 4.3.5"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish chosen character with cost 2 or less."}], players: {me: {ink: 5, play: [Lantern]}, opp: {}}, actions: [{activate: Lantern}, {play: Mickey Mouse - True Friend}, {play: Pond Trick}]}
  always: {me: {ink: 0, in_play: [Mickey Mouse - True Friend]}}
  cites: ["1.5.4|4.3.2.3"]

- id: o-28-singing-takes-no-ink
  source: "CR 1.5.5.1, 5.4.4.1"
  situation: {players: {me: {ink: 0, play: [Mickey Mouse - True Friend]}, opp: {}}, actions: [{play: Friends on the Other Side, sung_by: [Mickey Mouse - True Friend]}]}
  always: {me: {hand_size: 2, in_play: [{card: Mickey Mouse - True Friend, exerted: true}]}}
  cites: ["5.4.4.2|1.5.5.1"]

- id: o-29-non-song-cannot-be-sung
  source: "CR 5.4.4.1"
  situation: {players: {me: {play: [Goofy - Knight for a Day]}, opp: {}}, actions: [{play: Smash, sung_by: [Goofy - Knight for a Day]}]}
  always: {illegal: 0}
  cites: ["5.4.4"]

- id: o-30-free-ability-still-exerts
  may_decline: true
  source: "CR 1.5.5.4, 4.4.3.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "HANDY You may use activated abilities of your items for free."}], players: {me: {ink: 0, play: [Newt - Pond Guard, Shield of Virtue, {card: Stitch - New Dog, exerted: true}]}, opp: {}}, actions: [{activate: Shield of Virtue, choose: [Stitch - New Dog]}]}
  always: {me: {in_play: [{card: Shield of Virtue, exerted: true}, {card: Stitch - New Dog, exerted: false}]}}
  cites: ["1.5.5.4|6.1.7.1|4.4.3.2"]

- id: o-31-abilities-sleep-outside-play
  source: "CR 1.6.1, 7.1.5"
  situation: {players: {me: {ink: 0, hand: [Gramma Tala - Spirit of the Ocean, Stitch - New Dog], discard: [Gramma Tala - Spirit of the Ocean]}, opp: {}}, actions: [{ink: Stitch - New Dog}]}
  always: {me: {lore: 0, ink: 1}}
  cites: ["4.2"]

- id: o-32-choice-is-made-on-resolution
  source: "CR 1.7.3, 6.1.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Draw a card. Then, choose and discard a card."}], players: {me: {deck: [Smash, 5]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {in_discard: [Smash], hand_size: 0}}
  cites: ["6.1.2|6.1.3|1.7.3|6.7.2|7.3.4"]

- id: o-33-last-player-standing
  source: "CR 1.8.1.3, 3.4.2"
  situation: {players: {me: {deck: 0}, opp: {deck: 0}, third: {}}, actions: [end_turn, end_turn]}
  always: {winner: third}
  cites: ["1.8.1.3"]

- id: o-34-put-damage-banishes
  source: "CR 1.9.1, 1.9.2.2, 1.13.1.1"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Put 3 damage counters on chosen character."}], players: {me: {}, opp: {play: [The Prince - Never Gives Up]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_discard: [The Prince - Never Gives Up]}}
  cites: ["1.9.2.2", "1.8.1.4"]

- id: o-35-remove-no-more-than-there-is
  source: "CR 1.9.2.3"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}, opp: {}}, actions: [{play: Healing Glow}]}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}]
  never: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: -1}]}}]
  cites: ["1.9.2.3"]

- id: o-36-move-takes-off-and-puts-on
  source: "CR 1.9.2.4"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {play: [Cerberus - Three-Headed Dog]}}, actions: [{play: Mim's Malice}]}
  possible: [{me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}]
  never: [{opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 3}]}}, {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}]
  cites: ["1.9.2.4"]

- id: o-37-damage-cannot-move-onto-itself
  source: "CR 1.9.2.4 (not back onto the same card)"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "GLOAT Whenever an opposing character takes damage, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}, actions: [{play: Mim's Malice}]}
  always: {me: {lore: 0}, opp: {in_play: [{card: Cerberus - Three-Headed Dog, damage: 2}]}}
  cites: ["4.3"]

- id: o-38-base-then-modifiers
  source: "CR 1.9.4.1, 1.9.4.2, 1.9.2.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Resist +2"}], players: {me: {play: [Jafar - Wicked Sorcerer]}, opp: {play: [{card: Newt - Pond Guard, exerted: true}]}}, actions: [{challenge: Jafar - Wicked Sorcerer, target: Newt - Pond Guard}]}
  always: {opp: {in_play: [{card: Newt - Pond Guard, damage: 3}]}}
  cites: ["8.8.1", "8.5.1"]

- id: o-39-damage-gone-after-leaving
  source: "CR 1.9.6, 1.13.2"
  situation: {players: {me: {play: [{card: Mr. Smee - Loyal First Mate, damage: 3, exerted: true}]}, opp: {}}, actions: [{play: Mother Knows Best}, {play: Mr. Smee - Loyal First Mate}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0, exerted: false, drying: true}]}}
  cites: ["1.9.6|7.1.6"]

- id: o-40-zero-lore-quest-is-no-gain
  source: "CR 1.11.2, 4.5.3.1"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen character gets -3 ◊ this turn."}], players: {me: {lore: 4, play: [Stitch - New Dog]}, opp: {}}, actions: [{play: Pond Trick}, {quest: Stitch - New Dog}]}
  always: {me: {lore: 4, in_play: [{card: Stitch - New Dog, exerted: true, lore: -2}]}}
  cites: ["4.5.3.1|1.11.2|6.6.3"]

- id: o-41-exactly-twenty
  source: "CR 1.11.3, 4.5.1.4, 5.3.6.4"
  situation: {players: {me: {lore: 18, play: [Mickey Mouse - True Friend]}, opp: {}}, actions: [{quest: Mickey Mouse - True Friend}]}
  always: {winner: me}
  cites: ["1.8.1.1", "4.5.1.4"]

- id: o-42-draws-come-singly
  source: "CR 1.12.1, 1.12.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "READER Whenever you draw a card, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard], deck: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman]}, opp: {}}, actions: [{play: Friends on the Other Side}]}
  always: {me: {lore: 2, in_hand: [Stitch - New Dog, Flounder - Voice of Reason], deck_top: Olaf - Friendly Snowman}}
  cites: ["1.12"]

- id: o-43-putting-is-not-drawing
  source: "CR 1.12.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "READER Whenever you draw a card, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard], deck: [Stitch - New Dog, Flounder - Voice of Reason, Olaf - Friendly Snowman]}, opp: {}}, actions: [{play: Develop Your Brain}]}
  always: {me: {lore: 0, hand_size: 1}}
  cites: ["1.12.3"]

- id: o-44-during-your-turn-starts-in-ready
  source: "CR 3.2.1.2, 3.2.1.4"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "DAYLIGHT During your turn, this character gets +3 ¤.\nFLEX At the start of your turn, if this character has 5 ¤ or more, gain 1 lore."}], players: {me: {}, opp: {play: [Newt - Pond Guard]}}, actions: [end_turn]}
  always: {opp: {lore: 1}}
  cites: ["3.2.1.4|3.2.2.3"]

- id: o-45-location-lore-before-start-triggers
  source: "CR 3.2.1.4, 5.6.5.4"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "AHEAD At the start of your turn, if you have more lore than each opponent, draw a card."}], players: {me: {lore: 2}, opp: {lore: 2, play: [Newt - Pond Guard, De Vil Manor - Cruella's Estate]}}, actions: [end_turn]}
  always: {opp: {lore: 3, hand_size: 2}}
  cites: ["3.2.2.2", "3.2.2.3"]

- id: o-46-start-trigger-before-the-draw
  source: "CR 3.1.2, 3.2.3.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "BARE At the start of your turn, if you have no cards in your hand, gain 2 lore."}], players: {me: {}, opp: {play: [Newt - Pond Guard]}}, actions: [end_turn]}
  always: {opp: {lore: 2, hand_size: 1}}
  cites: ["3.2.2.3", "3.2.3.1"]

- id: o-47-draw-step-trigger-resolves
  source: "CR 3.2.3.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "READER Whenever you draw a card, gain 1 lore."}], players: {me: {}, opp: {play: [Newt - Pond Guard]}}, actions: [end_turn]}
  always: {opp: {lore: 1}}
  cites: ["3.2.3"]

- id: o-48-second-player-draws-on-turn-two
  source: "CR 3.2.3.1, 3.1.4"
  situation: {turn: 1, players: {me: {}, opp: {}}, actions: [end_turn]}
  always: {opp: {hand_size: 1}}
  cites: ["3.2.3.1"]

- id: o-49-final-check-after-effects-end
  source: "CR 3.4.2, 3.4.1.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Chosen character gets +3 ⛉ this turn."}], players: {me: {play: [Stitch - New Dog]}, opp: {}}, actions: [{play: Pond Trick}, {play: Smash}, end_turn]}
  always: {me: {in_discard: [Stitch - New Dog]}}
  cites: ["3.4.1.2", "1.8.1.4"]

- id: o-50-end-trigger-sees-this-turn-bonus
  source: "CR 3.4.1.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "FLEX At the end of your turn, if this character has 4 ¤ or more, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: He's Got a Sword!}, end_turn]}
  always: {me: {lore: 1, in_play: [{card: Newt - Pond Guard, strength: 2}]}}
  cites: ["3.4.1.1"]

- id: o-51-turn-actions-in-any-order
  source: "CR 4.1.1, 4.1.2, 4.1.3"
  situation: {players: {me: {ink: 1, play: [Mickey Mouse - True Friend, De Vil Manor - Cruella's Estate]}, opp: {}}, actions: [{quest: Mickey Mouse - True Friend}, {play: Stitch - New Dog}, {ink: Flounder - Voice of Reason}, {move: Mickey Mouse - True Friend, to: De Vil Manor - Cruella's Estate}]}
  always: {me: {lore: 2, ink: 0, exerted_ink: 2, in_play: [{card: Mickey Mouse - True Friend, at: De Vil Manor - Cruella's Estate, exerted: true}, Stitch - New Dog]}}
  cites: ["4.5", "4.2", "4.3", "4.7"]

- id: o-52-unpayable-quest-is-undone
  source: "CR 4.1.4, 4.5.1.2"
  situation: {players: {me: {ink: 0, play: [RC - Remote-Controlled Car]}, opp: {}}, actions: [{quest: RC - Remote-Controlled Car}]}
  always: {illegal: 0, me: {lore: 0, in_play: [{card: RC - Remote-Controlled Car, exerted: false}]}}
  cites: ["4.5.1.2"]

- id: o-53-quest-lore-before-the-trigger
  source: "CR 4.1.5, 4.5.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PROUD Whenever this character quests, this character gets +2 ◊ this turn."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{quest: Newt - Pond Guard}]}
  always: {me: {lore: 1, in_play: [{card: Newt - Pond Guard, lore: 3}]}}
  cites: ["4.5.2|4.1.5"]

- id: o-54-inking-triggers-resolve
  source: "CR 4.2.2"
  situation: {players: {me: {ink: 0, play: [Gramma Tala - Spirit of the Ocean]}, opp: {}}, actions: [{ink: Stitch - New Dog}]}
  always: {me: {lore: 1, ink: 1}}
  cites: ["4.2"]

- id: o-55-no-playing-from-the-discard
  source: "CR 4.3.1, 4.3.2"
  situation: {players: {me: {discard: [Stitch - New Dog]}, opp: {}}, actions: [{play: Stitch - New Dog}]}
  always: {illegal: 0}
  cites: ["4.3.1|4.3.2"]

- id: o-56-action-is-not-yet-in-the-discard
  source: "CR 4.3.3.2, 5.4.1.2, 6.7.1.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Gain 1 lore for each action card in your discard."}], players: {me: {discard: [Smash, Stitch - New Dog]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 1, discard_size: 3}}
  cites: ["4.3.3.2|5.4.1.2|6.7.1.2"]

- id: o-57-own-play-trigger
  source: "CR 4.3.3.1, 4.3.4, 4.3.4.1"
  situation: {players: {me: {}, opp: {play: [Mr. Smee - Loyal First Mate]}}, actions: [{play: Tinker Bell - Giant Fairy}]}
  always: {opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 1}]}}
  cites: ["4.3.4"]

- id: o-58-covered-card-sees-the-shift
  source: "CR 4.3.4.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "FAN Whenever you play another character, gain 1 lore."}, {"name": "Toad - Bog Keeper", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Universal Shift 2 ⬡"}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Toad - Bog Keeper, shift_onto: [Newt - Pond Guard]}, {play: Stitch - New Dog}]}
  always: {me: {lore: 1}}
  cites: ["4.3.4.2"]

- id: o-59-singer-does-not-change-cost
  source: "CR 4.3.5, 8.11.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish chosen character with cost 1 or less."}], players: {me: {play: [Cinderella - Ballroom Sensation]}, opp: {}}, actions: [{play: Friends on the Other Side, sung_by: [Cinderella - Ballroom Sensation]}, {play: Pond Trick}]}
  always: {me: {in_discard: [Cinderella - Ballroom Sensation]}}
  cites: ["8.11"]

- id: o-60-exert-a-character-cost-needs-dry
  source: "CR 4.4.2.1"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "CRANK ⟳ one of your characters — Draw a card."}], players: {me: {play: [Pond Charm, {card: Stitch - New Dog, drying: true}]}, opp: {}}, actions: [{activate: Pond Charm}]}
  always: {illegal: 0}
  cites: ["4.4.2.1"]

- id: o-61-only-own-abilities
  source: "CR 4.4.1, 4.4.3"
  situation: {players: {me: {}, opp: {play: [The Queen - Wicked and Vain]}}, actions: [{activate: The Queen - Wicked and Vain}]}
  always: {illegal: 0}
  cites: ["4.4"]

- id: o-62-ability-discount
  may_decline: true
  source: "CR 4.4.3.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "THRIFTY You pay 1 ⬡ less to use abilities of your items."}], players: {me: {ink: 2, play: [Newt - Pond Guard, Shield of Virtue, {card: Stitch - New Dog, exerted: true}]}, opp: {}}, actions: [{activate: Shield of Virtue, choose: [Stitch - New Dog]}]}
  always: {me: {ink: 0, in_play: [{card: Stitch - New Dog, exerted: false}]}}
  cites: ["4.4.3.3|1.5.4"]

- id: o-63-effect-before-cost-trigger
  source: "CR 4.4.4, 4.4.5"
  situation: {cards: [{"name": "Pond Charm", "type": "item", "cost": 3, "text": "SMASH IT Banish this item — Draw a card.\nSHARDS When this item is banished, choose and discard a card."}], players: {me: {play: [Pond Charm], deck: [Smash, 5]}, opp: {}}, actions: [{activate: Pond Charm}]}
  always: {me: {hand_size: 0, in_discard: [Smash]}}
  cites: ["4.4.5|6.3.3"]

- id: o-64-items-cannot-quest
  source: "CR 4.5.1, 5.3.4"
  situation: {players: {me: {play: [Dinglehopper]}, opp: {}}, actions: [{quest: Dinglehopper}]}
  always: {illegal: 0}
  cites: ["4.5.1|5.3.4"]

- id: o-65-exerted-cannot-quest
  source: "CR 4.5.1.3"
  situation: {players: {me: {play: [{card: Stitch - New Dog, exerted: true}]}, opp: {}}, actions: [{quest: Stitch - New Dog}]}
  always: {illegal: 0}
  cites: ["4.5.1"]

- id: o-66-locations-cannot-challenge
  source: "CR 4.6.1, 5.3.4"
  situation: {players: {me: {play: [De Vil Manor - Cruella's Estate]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: De Vil Manor - Cruella's Estate, target: Stitch - New Dog}]}
  always: {illegal: 0}
  cites: ["4.6.1|5.3.4"]

- id: o-67-items-cannot-be-challenged
  source: "CR 4.6.4.2, 4.6.8.1"
  situation: {players: {me: {play: [Stitch - New Dog]}, opp: {play: [{card: Dinglehopper, exerted: true}]}}, actions: [{challenge: Stitch - New Dog, target: Dinglehopper}]}
  always: {illegal: 0}
  cites: ["4.6"]

- id: o-68-bystander-is-not-in-the-challenge
  source: "CR 4.6.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "GRUDGE Whenever this character challenges another character, deal 2 damage to each opposing character.\nTROPHY Whenever an opposing character is banished in a challenge, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Olaf - Friendly Snowman, exerted: true}, Flounder - Voice of Reason]}}, actions: [{challenge: Newt - Pond Guard, target: Olaf - Friendly Snowman}]}
  always: {me: {lore: 1}, opp: {play_size: 0}}
  cites: ["4.6"]

- id: o-69-readied-challenger-fights-on
  source: "CR 4.6.4.4"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "AGAIN Whenever this character challenges another character, ready this character."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}]}}, actions: [{challenge: Newt - Pond Guard, target: Mr. Smee - Loyal First Mate}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, exerted: false, damage: 2}]}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}]}}
  cites: ["4.6.4.4"]

- id: o-70-challenger-bonus-before-triggers
  source: "CR 4.6.4.5, 4.6.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Challenger +3\nBOAST Whenever this character challenges another character, gain lore equal to this character's ¤."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Eudora - Accomplished Seamstress, exerted: true}]}}, actions: [{challenge: Newt - Pond Guard, target: Eudora - Accomplished Seamstress}]}
  always: {me: {lore: 5, in_play: [{card: Newt - Pond Guard, strength: 2}]}}
  cites: ["4.6.4.5|8.5.1"]

- id: o-71-location-is-always-open
  source: "CR 4.6.8.1, 4.6.8.2, 4.6.8.3, 5.6.5.3"
  situation: {players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {play: [De Vil Manor - Cruella's Estate]}}, actions: [{challenge: Stitch - New Dog, target: De Vil Manor - Cruella's Estate}, {challenge: Flounder - Voice of Reason, target: De Vil Manor - Cruella's Estate}]}
  always: {me: {in_play: [{card: Stitch - New Dog, damage: 0}, {card: Flounder - Voice of Reason, damage: 0}]}, opp: {in_discard: [De Vil Manor - Cruella's Estate]}}
  cites: ["4.6.8.2", "4.6.8.3"]

- id: o-72-removed-defender-ends-the-challenge
  source: "CR 4.6.9.1, 4.6.9.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "FLEE When this character is challenged, return this character to your hand."}], players: {me: {play: [Jafar - Wicked Sorcerer]}, opp: {play: [{card: Newt - Pond Guard, exerted: true}]}}, actions: [{challenge: Jafar - Wicked Sorcerer, target: Newt - Pond Guard}]}
  always: {me: {in_play: [{card: Jafar - Wicked Sorcerer, damage: 0, strength: 2, exerted: true}]}, opp: {in_hand: [Newt - Pond Guard]}}
  cites: ["4.6.9"]

- id: o-73-no-move-to-where-it-is
  source: "CR 4.7.2"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "HELLO Whenever a character moves here, gain 1 lore."}], players: {me: {play: [Lily Pond - Quiet Bank, {card: Stitch - New Dog, at: Lily Pond - Quiet Bank}]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Lily Pond - Quiet Bank}]}
  never: [{me: {lore: 1}}, {illegal: true, me: {lore: 1}}]
  cites: ["4.7.2"]

- id: o-74-cannot-move-an-opposing-character
  source: "CR 4.7.1, 4.7.3.1"
  situation: {players: {me: {play: [De Vil Manor - Cruella's Estate]}, opp: {play: [Stitch - New Dog]}}, actions: [{move: Stitch - New Dog, to: De Vil Manor - Cruella's Estate}]}
  always: {illegal: 0}
  cites: ["4.7.1"]

- id: o-75-free-move-is-taken
  source: "CR 4.7.3.2"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "OPEN Your Hero characters can move here for free."}], players: {me: {ink: 2, play: [Lily Pond - Quiet Bank, Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Lily Pond - Quiet Bank}, {move: Flounder - Voice of Reason, to: Lily Pond - Quiet Bank}]}
  always: {me: {ink: 1}}
  cites: ["4.7.3.2"]

- id: o-76-move-discount
  source: "CR 4.7.3.3, 5.6.5.2"
  situation: {players: {me: {ink: 1, play: [Map of Treasure Planet, Pride Lands - Pride Rock, Stitch - New Dog]}, opp: {}}, actions: [{move: Stitch - New Dog, to: Pride Lands - Pride Rock}]}
  always: {me: {ink: 0, in_play: [{card: Stitch - New Dog, at: Pride Lands - Pride Rock, willpower: 4}]}}
  cites: ["4.7.3.3|4.7.3.4"]

- id: o-77-move-trigger-after-arrival
  source: "CR 4.7.4, 4.7.5, 5.6.4"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "CROWD Whenever a character moves here, gain 1 lore for each character here."}], players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Lily Pond - Quiet Bank}, {move: Stitch - New Dog, to: Lily Pond - Quiet Bank}, {move: Flounder - Voice of Reason, to: Lily Pond - Quiet Bank}]}
  always: {me: {lore: 3}}
  cites: ["4.7.4|4.7.5"]

- id: o-78-entering-states
  source: "CR 5.1.1.1, 5.1.2.2, 5.1.2.3"
  situation: {players: {me: {}, opp: {}}, actions: [{play: Stitch - New Dog}, {play: Dinglehopper}, {play: De Vil Manor - Cruella's Estate}]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: false, drying: true, damage: 0}, {card: Dinglehopper, exerted: false}, {card: De Vil Manor - Cruella's Estate, damage: 0}]}}
  cites: ["4.3.3"]

- id: o-79-damaged-and-undamaged
  source: "CR 5.1.1.3, 5.1.1.4"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish each opposing damaged character. Exert each opposing undamaged character."}], players: {me: {}, opp: {play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, Cerberus - Three-Headed Dog]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_discard: [Mr. Smee - Loyal First Mate], in_play: [{card: Cerberus - Three-Headed Dog, exerted: true}]}}
  cites: ["4.3"]

- id: o-80-card-under-is-not-in-play
  source: "CR 5.1.1.8, 5.1.1.10, 8.4.3"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Gain 1 lore for each character you have in play."}], players: {me: {play: [{card: Tinker Bell - Giant Fairy, under: [Tinker Bell - Tiny Tactician, {card: Stitch - New Dog, facedown: true}]}]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 1}}
  cites: ["4.3"]

- id: o-81-boosting-is-not-playing
  source: "CR 8.4.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Boost 1 ⬡\nFAN Whenever you play a character, gain 1 lore."}], players: {me: {play: [Newt - Pond Guard], deck: [Tinker Bell - Giant Fairy, 5]}, opp: {play: [Mr. Smee - Loyal First Mate]}}, actions: [{boost: Newt - Pond Guard}]}
  always: {me: {lore: 0, play_size: 1, in_play: [{card: Newt - Pond Guard, under_size: 1}]}, opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 0}]}}
  cites: ["8.4"]

- id: o-82-dual-ink-is-both
  source: "CR 5.2.5.1"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "If you have an Amethyst character in play, gain 1 lore. If you have a Sapphire character in play, gain 2 lore. If you have a Ruby character in play, gain 4 lore."}], players: {me: {play: [Christopher Robin - Hunny Sage]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 3}}
  cites: ["4.3"]

- id: o-83-chip-n-dale-is-a-dale
  source: "CR 5.2.6.1, 5.2.6.3"
  situation: {players: {me: {play: [Dale - Bumbler, Chip - Retrieval Expert]}, opp: {}}, actions: [{play: Chip 'n' Dale - Recovery Rangers, shift_onto: [Dale - Bumbler]}]}
  always: {me: {in_play: [{card: Chip 'n' Dale - Recovery Rangers, willpower: 7, under_size: 1}]}}
  cites: ["8.10.1"]

- id: o-84-song-is-an-action
  source: "CR 5.4.4.1, 5.4.5"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TIDY Whenever you play an action, choose and discard a card."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Friends on the Other Side}]}
  always: {me: {hand_size: 1, discard_size: 2}}
  cites: ["5.4.5|4.3.4|6.7.4"]

- id: o-85-sing-together-song-sung-alone
  source: "CR 5.4.4.3"
  situation: {players: {me: {play: [Goofy - Knight for a Day]}, opp: {}}, actions: [{play: I2I, sung_by: [Goofy - Knight for a Day]}]}
  always: {me: {lore: 2, in_play: [{card: Goofy - Knight for a Day, exerted: true}]}}
  cites: ["8.12|5.4.4"]

- id: o-86-zero-strength-deals-nothing
  source: "CR 5.3.6.2"
  situation: {players: {me: {play: [Zipper - Tiny Helper]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}, actions: [{challenge: Zipper - Tiny Helper, target: Stitch - New Dog}]}
  always: {opp: {in_play: [{card: Stitch - New Dog, damage: 0}]}}
  cites: ["4.6.6"]

- id: o-87-later-sentence-goes-on
  source: "CR 6.1.2, 6.7.2.3"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish chosen item. Gain 1 lore."}], players: {me: {}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 1}}
  cites: ["1.2.3|6.1.2|6.7.2.3|1.7.7"]

- id: o-88-unpayable-may-is-declined
  source: "CR 6.1.4.1, 6.7.3.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "TIP When you play this character, you may pay 2 ⬡ to draw a card."}], players: {me: {ink: 4}, opp: {}}, actions: [{play: Newt - Pond Guard}]}
  always: {me: {ink: 1, hand_size: 0}}
  cites: ["6.1.4.1|6.1.5.1"]

- id: o-89-two-mays-two-choices
  source: "CR 6.1.4.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "OFFER When you play this character, you may draw a card and you may gain 1 lore."}], players: {me: {}, opp: {}}, actions: [{play: Newt - Pond Guard}]}
  possible: [{me: {lore: 1, hand_size: 0}}, {me: {lore: 0, hand_size: 1}}, {me: {lore: 1, hand_size: 1}}, {me: {lore: 0, hand_size: 0}}]
  cites: ["6.1.4"]

- id: o-90-until-is-counted-once
  source: "CR 6.1.8.1"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Draw until you have 4 cards in your hand."}], players: {me: {hand: [Pond Trick, 1]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {hand_size: 4}}
  cites: ["6.1.8.1"]

- id: o-91-only-revealed-cards-are-played
  source: "CR 6.1.14.3"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Reveal the top 2 cards of your deck. You may play a character with cost 2 or less for free. Put the rest on the bottom of your deck in any order."}], players: {me: {hand: [Pond Trick, Flounder - Voice of Reason], deck: [Stitch - New Dog, Cerberus - Three-Headed Dog, 5]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {in_hand: [Flounder - Voice of Reason]}}
  possible: [{me: {in_play: [Stitch - New Dog], deck_bottom: Cerberus - Three-Headed Dog}}]
  cites: ["6.1.14"]

- id: o-92-unless-follows-the-table
  source: "CR 6.1.16.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SHY This character can't challenge unless you have an item in play."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [{card: Mr. Smee - Loyal First Mate, exerted: true}, Dinglehopper]}}, actions: [{challenge: Newt - Pond Guard, target: Mr. Smee - Loyal First Mate}]}
  always: {illegal: 0}
  cites: ["6.1.15|6.1.16|4.6.4.3|1.2.2"]

- id: o-93-if-static-follows-the-table
  source: "CR 6.1.16.2, 6.6.1.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "KIT If you have an item in play, this character gets +2 ¤."}], players: {me: {play: [Newt - Pond Guard]}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Dinglehopper}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, strength: 4}]}, opp: {in_play: [{card: Newt - Pond Guard, strength: 2}]}}
  cites: ["4.3"]

- id: o-94-second-time-trigger
  source: "CR 6.2.2, 6.2.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "ECHO The second time you play an action each turn, gain 2 lore."}], players: {me: {play: [Newt - Pond Guard]}, opp: {}}, actions: [{play: Friends on the Other Side}, {play: Sudden Chill}, {play: Freeze}]}
  always: {me: {lore: 2}}
  cites: ["6.2"]

- id: o-95-next-time-trigger
  source: "CR 6.2.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "The next time one of your characters quests this turn, draw a card."}], players: {me: {play: [Stitch - New Dog, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Pond Trick}, {quest: Stitch - New Dog}, {quest: Flounder - Voice of Reason}]}
  always: {me: {hand_size: 1}}
  cites: ["6.2"]

- id: o-96-location-ability-at-once
  source: "CR 6.3.1.2, 5.6.4"
  situation: {cards: [{"name": "Lily Pond - Quiet Bank", "type": "location", "cost": 3, "willpower": 6, "lore": 1, "move_cost": 1, "text": "TOLL 1 ⬡ — Draw a card."}], players: {me: {ink: 4}, opp: {}}, actions: [{play: Lily Pond - Quiet Bank}, {activate: Lily Pond - Quiet Bank}]}
  always: {me: {ink: 0, hand_size: 1}}
  cites: ["4.4|6.3"]

- id: o-97-affected-player-orders-replacements
  source: "CR 6.5.7.1, 6.5.7.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "DODGE If this character would be dealt damage, you gain 1 lore instead."}], players: {me: {}, opp: {play: [Newt - Pond Guard, Beast - Selfless Protector]}}, actions: [{play: Smash, choose: [Newt - Pond Guard]}]}
  possible: [{opp: {lore: 1, in_play: [{card: Beast - Selfless Protector, damage: 0}]}}, {opp: {lore: 0, in_play: [{card: Beast - Selfless Protector, damage: 3}]}}]
  always: {opp: {in_play: [{card: Newt - Pond Guard, damage: 0}]}}
  cites: ["6.5.7"]

- id: o-98-for-each-is-counted-first
  source: "CR 6.7.2.1, 6.7.2.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Deal 1 damage to each opposing character for each damaged character in play."}], players: {me: {}, opp: {play: [{card: Mr. Smee - Loyal First Mate, damage: 1}, Cerberus - Three-Headed Dog, Eudora - Accomplished Seamstress]}}, actions: [{play: Pond Trick}]}
  always: {opp: {in_play: [{card: Mr. Smee - Loyal First Mate, damage: 2}, {card: Cerberus - Three-Headed Dog, damage: 1}, {card: Eudora - Accomplished Seamstress, damage: 1}]}}
  cites: ["6.1.8|6.7.2"]

- id: o-99-triggers-wait-for-every-sentence
  source: "CR 6.7.4, 7.7.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Banish chosen character. Each opponent discards their hand."}, {"name": "Toad - Bog Keeper", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "PARTING When this character is banished, draw a card."}], players: {me: {}, opp: {play: [Toad - Bog Keeper], hand: [Stitch - New Dog]}}, actions: [{play: Pond Trick}]}
  always: {opp: {hand_size: 1, in_discard: [Stitch - New Dog]}}
  cites: ["6.7.4|7.7.3.1"]

- id: o-100-inner-action-waits-for-the-outer
  source: "CR 6.7.8.1"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "You may play an action with cost 3 or less for free. Then, discard your hand."}], players: {me: {hand: [Pond Trick, Friends on the Other Side, Stitch - New Dog]}, opp: {}}, actions: [{play: Pond Trick, choose: [Friends on the Other Side]}]}
  always: {me: {hand_size: 2, in_discard: [Stitch - New Dog, Friends on the Other Side]}}
  cites: ["6.7.8"]

- id: o-101-may-fail-to-find-in-the-deck
  source: "CR 7.1.4"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Search your deck for an item card, reveal it, and put it into your hand. Then, shuffle your deck."}], players: {me: {deck: [Stitch - New Dog, Dinglehopper, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: Pond Trick}]}
  possible: [{me: {in_hand: [Dinglehopper]}}, {me: {hand_size: 0}}]
  cites: ["7.1.4"]

- id: o-102-must-find-in-the-discard
  source: "CR 7.1.4, 7.6.2"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Return an item card from your discard to your hand."}], players: {me: {discard: [Stitch - New Dog, Dinglehopper]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {in_hand: [Dinglehopper], hand_size: 1}}
  cites: ["4.3"]

- id: o-103-facedown-cards-mix-on-the-bottom
  source: "CR 7.2.3.1"
  situation: {players: {me: {}, opp: {play: [{card: Stitch - New Dog, under: [{card: Smash, facedown: true}]}, Flounder - Voice of Reason], deck: [Goofy - Knight for a Day]}}, actions: [{play: Under the Sea}]}
  always: {opp: {deck_size: 4, deck_top: Goofy - Knight for a Day}}
  possible: [{opp: {deck_bottom: Smash}}, {opp: {deck_bottom: Stitch - New Dog}}, {opp: {deck_bottom: Flounder - Voice of Reason}}]
  cites: ["5.1.1.7|7.2.3|8.10.7"]

- id: o-104-no-hand-limit
  source: "CR 7.3.3"
  situation: {players: {me: {hand: [Friends on the Other Side, 12]}, opp: {}}, actions: [{play: Friends on the Other Side}, end_turn]}
  always: {me: {hand_size: 14}}
  cites: ["3.4"]

- id: o-105-discarder-chooses
  source: "CR 7.3.4"
  situation: {players: {me: {}, opp: {hand: [Stitch - New Dog, Smash]}}, actions: [{play: Sudden Chill}]}
  possible: [{opp: {in_hand: [Stitch - New Dog], in_discard: [Smash]}}, {opp: {in_hand: [Smash], in_discard: [Stitch - New Dog]}}]
  cites: ["7.3.4"]

- id: o-106-each-inked-card-is-an-instance
  source: "CR 7.5.2, 7.5.1, 7.5.3"
  situation: {cards: [{"name": "Pond Trick", "type": "action", "cost": 3, "text": "Put the top 2 cards of your deck into your inkwell facedown."}], players: {me: {ink: 23, play: [Gramma Tala - Spirit of the Ocean]}, opp: {}}, actions: [{play: Pond Trick}]}
  always: {me: {lore: 2, ink: 22, inkwell_size: 25}}
  cites: ["7.5"]

- id: o-107-additional-ink-is-an-ink-action
  source: "CR 7.5.5"
  situation: {players: {me: {ink: 0, play: [Belle - Strange but Special]}, opp: {}}, actions: [{ink: Stitch - New Dog}, {ink: Flounder - Voice of Reason}]}
  always: {me: {ink: 2}}
  cites: ["4.2.3.1|7.5.5"]

- id: o-108-effect-inks-the-uninkable
  source: "CR 7.5.6"
  situation: {players: {me: {ink: 0, hand: [Dragon Fire], play: [Fishbone Quill]}, opp: {}}, actions: [{activate: Fishbone Quill}]}
  always: {me: {ink: 1, hand_size: 0}}
  cites: ["7.5.6|4.2.3.2"]

- id: o-109-resisted-to-zero-is-not-taken
  source: "CR 8.8.2"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Resist +2\nOUCH Whenever this character takes damage, draw a card."}], players: {me: {}, opp: {play: [Newt - Pond Guard]}}, actions: [{play: Fire the Cannons!}]}
  always: {opp: {hand_size: 0, in_play: [{card: Newt - Pond Guard, damage: 0}]}}
  cites: ["8.8.2"]

- id: o-110-shift-enters-exerted-by-its-own-text
  source: "CR 8.10.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Universal Shift 1 ⬡\nSLEEPY This character enters play exerted."}], players: {me: {play: [Stitch - New Dog]}, opp: {}}, actions: [{play: Newt - Pond Guard, shift_onto: [Stitch - New Dog]}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, exerted: true, drying: false, under_size: 1}]}}
  cites: ["8.10.3"]

- id: o-111-shift-onto-a-fresh-item-is-drying
  source: "CR 8.10.4.1"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "Potato Shift 1 ⬡"}], players: {me: {}, opp: {}}, actions: [{play: Potato}, {play: Newt - Pond Guard, shift_onto: [Potato]}]}
  always: {me: {in_play: [{card: Newt - Pond Guard, drying: true, exerted: true}]}}
  cites: ["8.10.4.1|8.10.8.6"]

- id: o-112-each-singer-together-triggers
  source: "CR 8.12.3"
  situation: {cards: [{"name": "Newt - Pond Guard", "type": "character", "cost": 3, "strength": 2, "willpower": 4, "lore": 1, "classifications": ["Storyborn"], "text": "SOLO Whenever this character sings a song, gain 1 lore."}], players: {me: {play: [{card: Newt - Pond Guard, id: a}, {card: Newt - Pond Guard, id: b}, {card: Newt - Pond Guard, id: c}, Mickey Mouse - True Friend]}, opp: {}}, actions: [{play: I2I, sung_by: [a, b, Mickey Mouse - True Friend]}]}
  always: {me: {lore: 4}}
  cites: ["8.12.3"]

- id: o-113-team-shares-a-turn
  source: "CR 9.3.1"
  situation: {format: quest, players: {me: {play: [Stitch - New Dog]}, opp: {play: [Mickey Mouse - True Friend]}, third: {}}, actions: [{quest: Mickey Mouse - True Friend, by: opp}, {quest: Stitch - New Dog, by: me}]}
  always: {me: {in_play: [{card: Stitch - New Dog, exerted: true}]}, opp: {in_play: [{card: Mickey Mouse - True Friend, exerted: true}]}}
  cites: ["4.5"]

- id: o-114-islands-may-find-nothing
  source: "CR 7.1.4 on a printed card"
  situation: {players: {me: {deck: [Stitch - New Dog, De Vil Manor - Cruella's Estate, Flounder - Voice of Reason]}, opp: {}}, actions: [{play: The Islands I Pulled from the Sea}]}
  possible: [{me: {in_hand: [De Vil Manor - Cruella's Estate]}}, {me: {hand_size: 0}}]
  cites: ["7.1.4"]

- id: o-115-hiro-may-find-nothing
  source: "CR 7.1.4 on a printed card"
  situation: {players: {me: {play: [Hiro Hamada - Robotics Prodigy], deck: [Stitch - New Dog, Dinglehopper, Flounder - Voice of Reason]}, opp: {}}, actions: [{activate: Hiro Hamada - Robotics Prodigy}, end_turn, end_turn]}
  possible: [{me: {in_hand: [Dinglehopper]}}, {me: {in_hand: [Stitch - New Dog]}}]
  cites: ["7.1.4"]

- id: o-116-silver-declined-grounds-nobody
  source: "CR 6.1.5.1 on John Silver - Ferocious Friend"
  situation: {players: {me: {play: [John Silver - Ferocious Friend, Mr. Smee - Loyal First Mate]}, opp: {}}, actions: [{quest: John Silver - Ferocious Friend, decisions: [{for: John Silver - Ferocious Friend, may: false}]}, {quest: Mr. Smee - Loyal First Mate}]}
  always: {me: {in_play: [{card: Mr. Smee - Loyal First Mate, exerted: true, damage: 0}]}}
  cites: ["6.1.4"]
