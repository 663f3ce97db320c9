# Each `scene` is a situation that asks a question. A verdict of null means that none may be given.
# One of `rules` decides it, and must be among the first three sources, unless the case is marked `uncited`.
# `answer`, where it is given, is the whole answer. The cases are model-labelled.

- id: j-elisa-floor
  scene:
    cards:
      - {name: your 4/4 character, type: character, cost: 2, strength: 4, willpower: 4, lore: 1}
      - {name: your opponent's action, type: action, cost: 2, text: Chosen character gets -3 ¤ this turn.}
    players:
      me: {play: [Elisa Maza - Transformed Gargoyle, your 4/4 character]}
      opp: {}
    active: opp
    actions: [{play: your opponent's action, choose: [your 4/4 character]}]
    question: {ask: amount, what: strength, card: your 4/4 character, is: 4}
  verdict: 'yes'
  rules: [6.6.4]

- id: j-hades-ward
  scene:
    cards:
      - {name: your opponent's 2/3 character with Ward, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Ward}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character with Ward]}
    actions: [{play: Hades - Infernal Schemer}]
    question: {ask: choosable, card: your opponent's 2/3 character with Ward}
  verdict: 'no'
  rules: [8.15.1]
  answer: "No, Hades can't choose your opponent's 2/3 character with Ward. Ward keeps opponents from choosing it."

- id: j-joust-drop
  scene:
    cards:
      - {name: your opponent's 5/5 character, type: character, cost: 2, strength: 5, willpower: 5, lore: 1}
    players:
      me: {ink: 2, ink_drops: 1}
      opp: {play: [your opponent's 5/5 character]}
    actions: [{play: Jousting Match, choose: [your opponent's 5/5 character]}]
    question: {ask: happens, what: banished, card: your opponent's 5/5 character}
  verdict: 'yes'
  rules: [6.5.6, 1.8.1.4]

- id: j-joust-ink
  scene:
    cards:
      - {name: your opponent's 5/5 character, type: character, cost: 2, strength: 5, willpower: 5, lore: 1}
    players:
      me: {ink: 3, ink_drops: 1}
      opp: {play: [your opponent's 5/5 character]}
    actions: [{play: Jousting Match, choose: [your opponent's 5/5 character]}]
    question: {ask: happens, what: banished, card: your opponent's 5/5 character}
  verdict: 'no'
  answer: "No, your opponent's 5/5 character isn't banished. It has only 2 damage against 5 ⛉."

- id: c-jousting-just-holding
  scene:
    cards:
      - {name: your opponent's 5/5 character, type: character, cost: 2, strength: 5, willpower: 5, lore: 1}
    players:
      me: {ink: 3, ink_drops: 1}
      opp: {play: [your opponent's 5/5 character]}
    actions: [{play: Jousting Match, choose: [your opponent's 5/5 character]}]
    question: {ask: amount, what: deals_damage, card: Jousting Match, is: 5}
  verdict: 'no'

- id: j-boo-three
  scene:
    cards:
      - {name: your opponent's 3/8 character with Ward, type: character, cost: 2, strength: 3, willpower: 8, lore: 1, text: Ward}
    players:
      me: {play: [Boo - Energetic Child]}
      opp: {play: [{card: your opponent's 3/8 character with Ward, exerted: true}]}
    actions: [{challenge: Boo - Energetic Child, target: your opponent's 3/8 character with Ward}]
    question: {ask: happens, what: banished, card: your opponent's 3/8 character with Ward}
  verdict: 'yes'
  rules: [8.15.2, 4.6.5]

- id: j-boo-four
  scene:
    cards:
      - {name: your opponent's 4/8 character with Ward, type: character, cost: 2, strength: 4, willpower: 8, lore: 1, text: Ward}
    players:
      me: {play: [Boo - Energetic Child]}
      opp: {play: [{card: your opponent's 4/8 character with Ward, exerted: true}]}
    actions: [{challenge: Boo - Energetic Child, target: your opponent's 4/8 character with Ward}]
    question: {ask: happens, what: banished, card: your opponent's 4/8 character with Ward}
  verdict: 'no'

- id: j-ralph-ward
  scene:
    cards:
      - {name: your opponent's 5/6 character with Ward, type: character, cost: 2, strength: 5, willpower: 6, lore: 1, text: Ward}
    players:
      me: {play: [{card: Wreck-It Ralph - Raging Wrecker, under: 2}]}
      opp: {play: [your opponent's 5/6 character with Ward]}
    active: opp
    actions: [{play: Dragon Fire, choose: [Wreck-It Ralph - Raging Wrecker]}]
    question: {ask: happens, what: banished, card: your opponent's 5/6 character with Ward}
  verdict: 'yes'
  rules: [6.7.7, 8.15.2]

- id: j-dale-defends
  scene:
    cards:
      - {name: your opponent's 2/4 character, type: character, cost: 2, strength: 2, willpower: 4, lore: 1}
    players:
      me: {play: [{card: Dale - Ready for His Shot, exerted: true}]}
      opp: {play: [your opponent's 2/4 character]}
    active: opp
    actions: [{challenge: your opponent's 2/4 character, target: Dale - Ready for His Shot}]
    question: {ask: happens, what: banished, card: your opponent's 2/4 character}
  verdict: 'yes'
  rules: [4.6.6.2, 1.2.1]

- id: c-dale-willpower-damage
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/4 character, type: character, cost: 2, strength: 2, willpower: 4, lore: 1}
    players:
      me: {play: [Dale - Ready for His Shot, {card: your 2/3 character, exerted: true}]}
      opp: {play: [your opponent's 2/4 character]}
    active: opp
    actions: [{challenge: your opponent's 2/4 character, target: your 2/3 character}]
    question: {ask: happens, what: applies, by: Dale - Ready for His Shot}
  verdict: 'yes'
  rules: [1.2.1]

- id: j-mickey-adventurous-wet
  scene:
    players:
      me: {play: [{card: Mickey Mouse - Best in Town, drying: true}]}
      opp: {}
    actions: [end_turn]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.16.3, 1.7.5]
  answer: "Yes, you can end the turn. Mickey Mouse has Adventurous, but is still drying."

- id: j-willow-every
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
    players:
      me: {play: [Grandmother Willow - Ancient Advisor]}
      opp: {}
    actions: [{play: your 2/3 character}, {play: your 1/1 character}]
    question: {ask: happens, what: saves, player: me, card: your 1/1 character}
  verdict: 'no'
  rules: [6.1.13.2]

- id: j-raging-storm-locations
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {}
      opp: {play: [your opponent's location, your opponent's 2/3 character]}
    actions: [{play: Raging Storm}]
    question: {ask: happens, what: banished, card: your opponent's location}
  verdict: 'no'

- id: j-lilo-own-turn
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Lilo - Bundled Up]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: Lilo - Bundled Up, target: your opponent's 2/3 character}]
    question: {ask: happens, what: applies, by: Lilo - Bundled Up}
  verdict: 'no'
  rules: [6.1.13.1]

- id: j-kevin-lore
  scene:
    players:
      me: {play: [Kevin - Flightless Bird]}
      opp: {}
    actions: [{quest: Kevin - Flightless Bird}]
    question: {ask: amount, what: gains_lore, player: me, is: 3}
  verdict: 'yes'
  rules: [4.5.1.4, 4.5.2]

- id: j-lost-woods-late
  scene:
    cards:
      - {name: your opponent's 3/3 character with Rush, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Rush}
    players:
      me: {}
      opp: {}
    actions: [{play: Lost in the Woods}, end_turn, {play: your opponent's 3/3 character with Rush}]
    question: {ask: happens, what: modified, card: your opponent's 3/3 character with Rush, by: Lost in the Woods}
  verdict: 'no'
  rules: [6.4.2.2]

- id: j-webby-drops
  scene:
    players:
      me: {ink: 4, ink_drops: 2, play: [Webby Vanderquack - Junior Prospector]}
      opp: {ink: 5}
    actions: [{quest: Webby Vanderquack - Junior Prospector}]
    question: {ask: happens, what: to_inkwell, player: me}
  verdict: 'yes'
  rules: [1.13.2, 1.13.1.2]
  uncited: true

- id: j-dumbo-self
  scene:
    cards:
      - {name: your 2/3 character with Evasive, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Evasive}
    players:
      me: {play: [{card: Dumbo - Ninth Wonder of the Universe, drying: true}, your 2/3 character with Evasive]}
      opp: {}
    actions: [{activate: Dumbo - Ninth Wonder of the Universe}]
    question: {ask: legal}
  verdict: 'no'
  rules: [6.3.1.1, 4.4.2, 1.7.5]

- id: j-dumbo-other
  scene:
    cards:
      - {name: your 2/3 character with Evasive, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Evasive}
    players:
      me: {play: [{card: Dumbo - Ninth Wonder of the Universe, drying: true}, your 2/3 character with Evasive]}
      opp: {}
    actions: [{activate: your 2/3 character with Evasive}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [6.4.2.3, 6.3.1.1, 4.4.2]

- id: j-khan-industries
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Khan Industries - Greenway Landmark, {card: your 2/3 character, at: Khan Industries - Greenway Landmark}]}
      opp: {play: [your opponent's 2/3 character]}
    active: opp
    actions: [{challenge: your opponent's 2/3 character, target: Khan Industries - Greenway Landmark}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [4.6.8, 4.6.8.2]

- id: j-one-jump-ink
  scene:
    cards:
      - {name: your inkable card, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, inkable: true}
    players:
      me: {}
      opp: {}
    actions: [{play: One Jump Ahead}, {ink: your inkable card}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [4.2.3.2]

- id: c-must-ink
  scene:
    cards:
      - {name: your inkable card, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, inkable: true}
    players:
      me: {}
      opp: {}
    actions: [{ink: your inkable card}]
    question: {ask: forced}
  verdict: 'no'
  rules: [4.1.1, 4.2.3, 3.3.2, 3.1.3]

- id: c-fresh-ink-usable
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your inkable card, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, inkable: true}
    players:
      me: {ink: 1}
      opp: {}
    actions: [{ink: your inkable card}, {play: your 2/3 character}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [4.2.1.3, 7.5.2]

- id: j-cheshire-boost-wet
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: Cheshire Cat - Inexplicable}, {boost: Cheshire Cat - Inexplicable}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.4.1, 6.3.1.1]

- id: c-boost-while-wet
  scene:
    cards:
      - {name: your character with Boost, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Boost 1 ⬡}
    players:
      me: {play: [{card: your character with Boost, drying: true}]}
      opp: {}
    actions: [{boost: your character with Boost}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.4.1, 6.3.1.1]

- id: j-dash-sing
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
    players:
      me: {play: [{card: Dash Parr - Lava Runner, drying: true}]}
      opp: {}
    actions: [{play: your 3 cost song, sung_by: [Dash Parr - Lava Runner]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [5.3.5, 5.1.1.11, 1.7.5]

- id: n-lava-runner-sings
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
    players:
      me: {play: [{card: Dash Parr - Lava Runner, drying: true}]}
      opp: {}
    actions: [{play: your 3 cost song, sung_by: [Dash Parr - Lava Runner]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [5.1.1.11, 5.3.5, 1.7.5]

- id: j-toulouse-sing
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's song, type: song, cost: 2, text: Draw a card.}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Toulouse - Rough and Tumble}, end_turn, {play: your opponent's song, sung_by: [your opponent's 2/3 character]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [5.4.4.1, 5.4.4.2, 1.2.2]

- id: j-belle-inks-herself
  scene:
    players:
      me: {play: [Belle - Snowfield Strategist]}
      opp: {}
    active: opp
    actions: [{play: Smash, choose: [Belle - Snowfield Strategist]}]
    question: {ask: possible, what: to_inkwell, card: Belle - Snowfield Strategist}
  verdict: 'yes'
  rules: [7.4.3]

- id: j-cindy-icon-wet
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: Cinderella - Unintentional Icon}, end_turn]
    question: {ask: happens, what: triggers, by: Cinderella - Unintentional Icon}
  verdict: 'yes'
  rules: [3.4.1.1, 6.2.1]

- id: j-brawl-lawrence-clean
  scene:
    players:
      me: {}
      opp: {play: [Lawrence - Jealous Manservant]}
    actions: [{play: Brawl}]
    question: {ask: choosable, card: Lawrence - Jealous Manservant}
  verdict: 'no'
  rules: [6.1.3.1, 6.6.1.1]

- id: j-brawl-lawrence-hurt
  scene:
    players:
      me: {}
      opp: {play: [{card: Lawrence - Jealous Manservant, damage: 1}]}
    actions: [{play: Brawl}]
    question: {ask: choosable, card: Lawrence - Jealous Manservant}
  verdict: 'yes'
  rules: [6.1.13.5, 6.1.3.1]

- id: j-deceiver-action
  scene:
    players:
      me: {hand: [Sudden Scare]}
      opp: {}
    active: opp
    actions: [{play: Ursula - Deceiver}]
    question: {ask: choosable, card: Sudden Scare}
  verdict: 'no'
  rules: [5.4.4.1]

- id: j-deceiver-song
  scene:
    players:
      me: {hand: [Sudden Chill]}
      opp: {}
    active: opp
    actions: [{play: Ursula - Deceiver}]
    question: {ask: choosable, card: Sudden Chill}
  verdict: 'yes'
  rules: [5.4.4.1]

- id: j-criminal-mind-elsa
  scene:
    players:
      me: {}
      opp: {play: [Elsa - Gloves Off]}
    actions: [{play: World's Greatest Criminal Mind}]
    question: {ask: choosable, card: Elsa - Gloves Off}
  verdict: 'no'
  rules: [8.5.1, 6.1.3.1]

- id: j-pudge-team
  scene:
    players:
      me: {play: [Lilo & Stitch - Fun-Loving Friends]}
      opp: {}
    question: {ask: happens, what: counts_as, card: Lilo & Stitch - Fun-Loving Friends, word: Lilo}
  verdict: 'yes'
  rules: [5.2.6.1]

- id: j-mowgli-guidebook
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {hand: [your 2/3 character, Junior Woodchuck Guidebook]}
      opp: {}
    active: opp
    actions: [{play: Mowgli - Man Cub}]
    question: {ask: happens, what: discards, player: me, card: Junior Woodchuck Guidebook}
  verdict: 'yes'
  rules: [1.2.3]
  uncited: true

- id: j-reckless-adventurous
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Gaston - Arrogant Hunter]}
      opp: {play: [Nick Wilde - Inquisitive Harbormaster, {card: your opponent's 2/3 character, exerted: true}]}
    active: opp
    actions: [{quest: Nick Wilde - Inquisitive Harbormaster, choose: [Gaston - Arrogant Hunter]}, end_turn, end_turn]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.16.2, 8.16.3, 8.7.2, 8.7.3]

- id: j-ghostly-tale-ward
  scene:
    players:
      me: {}
      opp: {play: [Aladdin - Prince Ali, Splatter Phoenix - Rejected Artist]}
    actions: [{play: Ghostly Tale}]
    question: {ask: happens, what: exerted, card: Aladdin - Prince Ali}
  verdict: 'yes'
  rules: [8.15.2]

- id: j-meilin-loco
  scene:
    players:
      me: {play: [Meilin Lee - Lead Vocalist]}
      opp: {}
    actions: [{play: Un Poco Loco, sung_by: [Meilin Lee - Lead Vocalist]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.12.2, 8.11.1]

- id: j-meilin-friends
  scene:
    players:
      me: {play: [Meilin Lee - Lead Vocalist]}
      opp: {}
    actions: [{play: Friends on the Other Side, sung_by: [Meilin Lee - Lead Vocalist]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [1.2.2]

- id: j-powerline-star
  scene:
    players:
      me: {play: [Powerline - World's Greatest Rock Star]}
      opp: {}
    actions: [{play: Second Star to the Right, sung_by: [Powerline - World's Greatest Rock Star]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.12.2, 8.11.1]

- id: j-powerline-i2i
  scene:
    players:
      me: {play: [Powerline - World's Greatest Rock Star], deck: [Smash, Smash, Smash, Smash, Smash, Smash]}
      opp: {}
    actions: [{play: I2I, sung_by: [Powerline - World's Greatest Rock Star]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.12.2, 8.11.1]

- id: j-trumpeter-magica
  scene:
    players:
      me: {play: [Mickey Mouse - Trumpeter], hand: [Magica De Spell - Conniving Sorceress]}
      opp: {}
    actions: [{activate: Mickey Mouse - Trumpeter, choose: [Magica De Spell - Conniving Sorceress]}]
    question: {ask: possible, what: draws, player: me}
  verdict: 'no'
  rules: [6.1.7, 4.3.2.2]

- id: j-ancient-ways-mirror
  scene:
    players:
      me: {play: [Magic Mirror]}
      opp: {}
    active: opp
    actions: [{play: Keep the Ancient Ways}, end_turn, {activate: Magic Mirror}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [4.4.1]

- id: j-ping-merfolk
  scene:
    players:
      me: {play: [Robin Hood - Capable Fighter], hand: 2}
      opp: {play: [Cursed Merfolk - Ursula's Handiwork]}
    actions: [{activate: Robin Hood - Capable Fighter, choose: [Cursed Merfolk - Ursula's Handiwork]}]
    question: {ask: happens, what: triggers, by: Cursed Merfolk - Ursula's Handiwork}
  verdict: 'no'
  rules: [6.2.1]

- id: j-lwyd-their-turn
  scene:
    players:
      me: {hand: [Look What You've Done]}
      opp: {play: [Daisy Duck - Secret Agent]}
    active: opp
    actions: [{quest: Daisy Duck - Secret Agent}]
    question: {ask: possible, what: played, card: Look What You've Done}
  verdict: 'no'
  rules: [6.1.13.1]

- id: j-circle-dragon
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {discard: [Maleficent - Monstrous Dragon]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Circle of Life, choose: [Maleficent - Monstrous Dragon]}]
    question: {ask: happens, what: triggers, by: Maleficent - Monstrous Dragon}
  verdict: 'yes'
  rules: [4.3.4.1, 6.7.8, 6.1.7]

- id: j-smash-llama
  scene:
    players:
      me: {play: [Kuzco - Wanted Llama]}
      opp: {}
    active: opp
    actions: [{play: Smash, choose: [Kuzco - Wanted Llama]}]
    question: {ask: happens, what: draws, player: me}
  verdict: 'yes'
  rules: [1.8.1.4, 6.2.1]

- id: j-terror-resist
  scene:
    cards:
      - {name: your opponent's 2/2 character with Resist +1, type: character, cost: 2, strength: 2, willpower: 2, lore: 1, text: Resist +1}
    players:
      me: {}
      opp: {play: [your opponent's 2/2 character with Resist +1]}
    actions: [{play: The Terror That Flaps in the Night, choose: [your opponent's 2/2 character with Resist +1]}]
    question: {ask: happens, what: banished, card: your opponent's 2/2 character with Resist +1}
  verdict: 'no'
  rules: [8.8.1]

- id: j-rocket-rush
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [{card: your 2/3 character, drying: true}]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{play: Mushu's Rocket, choose: [your 2/3 character]}, {challenge: your 2/3 character, target: your opponent's 2/3 character}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.9.1]

- id: j-last-hope-ready
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your Hero, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, classifications: [Hero]}
    players:
      me: {play: [your Hero]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: One Last Hope, choose: [your Hero]}, {challenge: your Hero, target: your opponent's 2/3 character}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [1.2.1]

- id: j-location-dies
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your location, type: location, cost: 2, willpower: 2, move_cost: 1, lore: 0}
    players:
      me: {play: [your location, {card: your 2/3 character, at: your location}]}
      opp: {play: [your opponent's 2/3 character]}
    active: opp
    actions: [{challenge: your opponent's 2/3 character, target: your location}]
    question: {ask: happens, what: banished, card: your 2/3 character}
  verdict: 'no'
  rules: [5.6.6]

- id: j-last-card-drawn
  scene:
    players:
      me: {deck: 1}
      opp: {}
    active: opp
    actions: [end_turn]
    question: {ask: happens, what: loses, player: me}
  verdict: 'no'
  rules: [1.8.1.2, 2.3.3.2]

- id: j-reckless-location
  scene:
    cards:
      - {name: your opponent's location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
      - {name: your 3/3 character with Reckless, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Reckless}
    players:
      me: {play: [your 3/3 character with Reckless]}
      opp: {play: [your opponent's location]}
    actions: [end_turn]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.7.3]

- id: j-reckless-no-target
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 3/3 character with Reckless, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Reckless}
    players:
      me: {play: [your 3/3 character with Reckless]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [end_turn]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.7.3, 4.6.4.2]

- id: j-location-lore-now
  scene:
    cards:
      - {name: your 2 lore location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 2}
    players:
      me: {}
      opp: {}
    actions: [{play: your 2 lore location}]
    question: {ask: happens, what: gains_lore, player: me}
  verdict: 'no'
  rules: [3.2.2.2, 5.6.5.4, 1.11.2]

- id: j-drops-expire
  scene:
    players:
      me: {ink_drops: 1}
      opp: {}
    actions: [end_turn]
    question: {ask: amount, what: ink_drops, player: me, is: 0}
  verdict: 'no'
  rules: [1.13.1.2]

- id: c-ink-drop-keeps
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {ink_drops: 1, ink: 1}
      opp: {}
    actions: [end_turn, end_turn, {play: your 2/3 character}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [1.13.1.2]

- id: c-ink-drop-comes-back
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {ink_drops: 1, ink: 1}
      opp: {}
    actions: [{play: your 2/3 character}, end_turn, end_turn]
    question: {ask: happens, what: ink_drops, player: me}
  verdict: 'no'
  rules: [1.13.1.2, 1.13.2]

- id: j-shift-on-wet
  scene:
    players:
      me: {play: [{card: Stitch - New Dog, drying: true}]}
      opp: {}
    actions: [{play: Stitch - Rock Star, shift_onto: [Stitch - New Dog]}, {quest: Stitch - Rock Star}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.10.4]

- id: j-shift-on-dry
  scene:
    players:
      me: {play: [Stitch - New Dog]}
      opp: {}
    actions: [{play: Stitch - Rock Star, shift_onto: [Stitch - New Dog]}, {quest: Stitch - Rock Star}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.10.4]

- id: j-two-singers-plain-song
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
      - {name: your 4 cost song, type: song, cost: 4, text: Draw a card.}
    players:
      me: {play: [your 2/3 character, your 1/1 character]}
      opp: {}
    actions: [{play: your 4 cost song, sung_by: [your 2/3 character, your 1/1 character]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [5.4.4.2, 8.12.1]

- id: j-reckless-sang
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's song, type: song, cost: 2, text: Draw a card.}
      - {name: your opponent's 3/3 character with Reckless, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Reckless}
    players:
      me: {play: [{card: your 2/3 character, exerted: true}]}
      opp: {play: [your opponent's 3/3 character with Reckless]}
    active: opp
    actions: [{play: your opponent's song, sung_by: [your opponent's 3/3 character with Reckless]}, end_turn]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.7.4, 8.7.3]

- id: j-alert-hits-evasive
  scene:
    cards:
      - {name: your 2/3 character with Alert, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Alert}
      - {name: your opponent's 2/3 character with Evasive, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Evasive}
    players:
      me: {play: [your 2/3 character with Alert]}
      opp: {play: [{card: your opponent's 2/3 character with Evasive, exerted: true}]}
    actions: [{challenge: your 2/3 character with Alert, target: your opponent's 2/3 character with Evasive}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.2.1]

- id: j-alert-is-not-evasive
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character with Alert, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Alert}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [{card: your opponent's 2/3 character with Alert, exerted: true}]}
    actions: [{challenge: your 2/3 character, target: your opponent's 2/3 character with Alert}]
    question: {ask: legal, not: true}
  verdict: 'no'
  rules: [8.2.2]

- id: j-respond-with-item
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
      - {name: your opponent's item, type: item, cost: 2, text: PEEK ⟳ — Draw a card.}
    players:
      me: {}
      opp: {play: [your opponent's item]}
    actions: [{play: your 3 cost song}, {activate: your opponent's item}]
    question: {ask: legal}
  verdict: 'no'
  rules: [4.4.3, 4.1.2]

- id: j-merlin-skip-draw
  scene:
    players:
      me: {play: [Merlin - Profoundly Curious]}
      opp: {}
    actions: [{quest: Merlin - Profoundly Curious}]
    question: {ask: forced, what: draws, player: me, not: true}
  verdict: 'no'
  rules: [6.7.2.3, 6.1.4]

- id: j-stitch-skip-draw
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
    players:
      me: {play: [Stitch - Carefree Snowboarder, your 2/3 character, your 1/1 character]}
      opp: {}
    actions: [{quest: Stitch - Carefree Snowboarder}]
    question: {ask: forced, what: draws, player: me, not: true}
  verdict: 'yes'
  rules: [6.1.4]

- id: j-support-forced
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 2/3 character with Support, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Support}
    players:
      me: {play: [your 2/3 character with Support]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{quest: your 2/3 character with Support}]
    question: {ask: forced, what: chosen, card: your opponent's 2/3 character}
  verdict: 'no'
  rules: [8.13.1, 6.1.4]

- id: c-support-self
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 2/3 character with Support, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Support}
    players:
      me: {play: [your 2/3 character with Support, your 2/3 character]}
      opp: {}
    actions: [{quest: your 2/3 character with Support}]
    question: {ask: choosable, card: your 2/3 character with Support}
  verdict: 'no'
  rules: [8.13.1, 6.1.6]

- id: j-abu-mandatory
  scene:
    players:
      me: {play: [Abu - Wise Sultan]}
      opp: {}
    actions: [{quest: Abu - Wise Sultan}]
    question: {ask: forced, what: banished, card: Abu - Wise Sultan}
  verdict: 'yes'
  rules: [6.2.3, 6.7.2.3]

- id: j-scare-you-no-sac
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: If She Doesn't Scare You}]
    question: {ask: happens, what: banished, card: your opponent's 2/3 character}
  verdict: 'no'
  rules: [6.1.5.1]

- id: j-distract-empty
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: Distract}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [1.2.3, 1.7.7, 6.1.2]

- id: c-still-here-no-target
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: I'm Still Here}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [1.2.3, 1.7.7, 6.1.2]

- id: j-ebenezer-zero
  scene:
    players:
      me: {play: [Scrooge McDuck - Ebenezer Scrooge]}
      opp: {lore: 0}
    actions: [{quest: Scrooge McDuck - Ebenezer Scrooge}]
    question: {ask: amount, what: draws, player: me}
  verdict: 0
  rules: [1.11.1]

- id: j-ebenezer-five
  scene:
    players:
      me: {play: [Scrooge McDuck - Ebenezer Scrooge]}
      opp: {lore: 5}
    actions: [{quest: Scrooge McDuck - Ebenezer Scrooge}]
    question: {ask: amount, what: draws, player: me}
  verdict: 1

- id: j-goliath-pitch
  scene:
    players:
      me: {play: [Goliath - Clan Leader]}
      opp: {hand: 5}
    active: opp
    actions: [end_turn]
    question: {ask: amount, what: discards, player: opp}
  verdict: 3
  rules: [6.1.8.1, 3.4.1.1]

- id: j-pirates-life
  scene:
    players:
      me: {}
      opp: {lore: 1}
    actions: [{play: A Pirate's Life}]
    question: {ask: amount, what: gains_lore, player: me}
  verdict: 2
  rules: [1.11.1, 6.1.2]

- id: j-pooh-piglet-alone
  scene:
    players:
      me: {play: [Winnie the Pooh & Piglet - Hunny Mages]}
      opp: {}
    actions: [{quest: Winnie the Pooh & Piglet - Hunny Mages}]
    question: {ask: amount, what: gains_lore, player: me}
  verdict: 2
  rules: [5.2.5.1]
  uncited: true

- id: j-peg-atlantica
  scene:
    players:
      me: {play: [Atlantica - Concert Hall, {card: Peg - Late-Night Vocalist, at: Atlantica - Concert Hall}]}
      opp: {}
    question: {ask: amount, what: sings_as, card: Peg - Late-Night Vocalist}
  verdict: 6
  rules: [8.11.3]

- id: j-isabela-heal
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Isabela Madrigal - Caring Cultivator, {card: your 2/3 character, damage: 2}]}
      opp: {}
    actions: [{play: Heal What Has Been Hurt, choose: [your 2/3 character]}]
    question: {ask: amount, what: gains_lore, player: me}
  verdict: 2
  rules: [1.9.2.3]

- id: j-genie-researcher
  scene:
    players:
      me: {play: [{card: Genie - Magical Researcher, under: 3}]}
      opp: {}
    question: {ask: amount, what: lore_value, card: Genie - Magical Researcher}
  verdict: 4
  rules: [6.1.8, 4.5.1.4]
  answer: "Genie has 4 ◊. That is 1 printed, +3 from Genie's Increasing Wisdom."

- id: j-tinkerer-shift
  scene:
    players:
      me: {play: [Merlin - Profoundly Curious]}
      opp: {}
    actions: [{play: Merlin - Ink Drop Tinkerer, shift_onto: [Merlin - Profoundly Curious]}]
    question: {ask: amount, what: gets_drops, player: me}
  verdict: 2
  rules: [6.5.6, 6.5.1.1]

- id: j-ohana-zeus
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: Zeus - Defiant God}, {play: Ohana Means Family, choose: [Zeus - Defiant God]}]
    question: {ask: amount, what: draws, player: me}
  verdict: 4
  rules: [6.7.9]
  uncited: true

- id: j-sisu-maudie
  scene:
    players:
      me: {play: [Sisu - Emboldened Warrior]}
      opp: {hand: 4, play: [{card: Maudie - Exasperated Nursemaid, exerted: true}]}
    actions: [{challenge: Sisu - Emboldened Warrior, target: Maudie - Exasperated Nursemaid}]
    question: {ask: amount, what: takes_damage, card: Maudie - Exasperated Nursemaid}
  verdict: 4
  rules: [8.8.1, 4.6.6.1]

- id: j-eric-wyvern
  scene:
    cards:
      - {name: your opponent's 2/6 character, type: character, cost: 2, strength: 2, willpower: 6, lore: 1}
    players:
      me: {play: [Castle Wyvern - Above the Clouds, {card: Prince Eric - Dashing and Brave, at: Castle Wyvern - Above the Clouds}]}
      opp: {play: [{card: your opponent's 2/6 character, exerted: true}]}
    actions: [{challenge: Prince Eric - Dashing and Brave, target: your opponent's 2/6 character}]
    question: {ask: amount, what: deals_damage, card: Prince Eric - Dashing and Brave}
  verdict: 4
  rules: [8.5.1, 8.1.2]

- id: j-elinor-empty-deck
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
    players:
      me: {lore: 19, deck: 0, play: [{card: Elinor - Renowned Diplomat, exerted: true}, {card: your 2/3 character, exerted: true}, {card: your 1/1 character, exerted: true}]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [end_turn]
    question: {ask: happens, what: wins, player: me}
  verdict: 'yes'
  rules: [3.4.1.1, 1.8.1.1, 1.8.1.2]

- id: j-play-after-eot
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
    players:
      me: {play: [Nick Wilde - Toy Drive Officer], deck: [{card: Stitch - New Dog, id: drawn}, Smash]}
      opp: {}
    actions: [{play: your 2/3 character}, {play: your 1/1 character}, end_turn, {play: drawn}]
    question: {ask: legal}
  verdict: 'no'
  rules: [4.1.2, 3.4.1.1]

- id: j-set-step-win
  scene:
    cards:
      - {name: your 2 lore location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 2}
    players:
      me: {lore: 18, play: [your 2 lore location]}
      opp: {}
    active: opp
    actions: [end_turn]
    question: {ask: order, what: wins, player: me, other: {what: draws_for_turn, player: me}}
  verdict: 'yes'
  rules: [1.8.1, 1.8.1.1, 3.2.2.2]

- id: j-jackjack-after-draw
  scene:
    players:
      me: {play: [Jack-Jack Parr - Incredible Potential]}
      opp: {}
    active: opp
    actions: [end_turn]
    question: {ask: order, what: draws_for_turn, player: me, other: {what: resolves, by: Jack-Jack Parr - Incredible Potential}}
  verdict: 'no'
  rules: [3.2.2.3, 3.2.1.4]

- id: j-goliath-milo
  scene:
    players:
      me: {play: [Milo Thatch - Getting His Hands Dirty], hand: 2}
      opp: {play: [Goliath - Clan Leader]}
    actions: [{play: Smash, choose: [Goliath - Clan Leader]}, {play: Friends on the Other Side}, end_turn]
    question: {ask: first, what: resolves, by: Goliath - Clan Leader, other: {what: resolves, by: Milo Thatch - Getting His Hands Dirty}}
  verdict: me
  rules: [7.7.4.2, 3.4.1.1]
  answer: "You go first, with Milo Thatch's Practical Knowledge. You resolve all your triggers before the bag passes on."

- id: c-zeus-song-location
  scene:
    cards:
      - {name: your opponent's location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {}
      opp: {play: [your opponent's location]}
    actions: [{play: And Then Along Came Zeus}]
    question: {ask: choosable, card: your opponent's location}
  verdict: 'yes'

- id: c-cannons-location
  scene:
    cards:
      - {name: your opponent's location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {}
      opp: {play: [your opponent's location]}
    actions: [{play: Fire the Cannons!}]
    question: {ask: choosable, card: your opponent's location}
  verdict: 'no'
  rules: [6.1.3.1]

- id: c-double-trouble-same
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Double Trouble, choose: [your opponent's 2/3 character, your opponent's 2/3 character]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [6.1.3]

- id: c-befuddle-own-item
  scene:
    cards:
      - {name: your item, type: item, cost: 1}
    players:
      me: {play: [your item]}
      opp: {}
    actions: [{play: Befuddle}]
    question: {ask: choosable, card: your item}
  verdict: 'yes'

- id: c-goliath-two-cards
  scene:
    players:
      me: {hand: 2, play: [{card: Goliath - Guardian of Castle Wyvern, exerted: true}]}
      opp: {}
    active: opp
    actions: [end_turn]
    question: {ask: happens, what: readied, card: Goliath - Guardian of Castle Wyvern}
  verdict: 'yes'
  rules: [3.2.1.1, 3.1.2]

- id: c-goliath-three-cards
  scene:
    players:
      me: {hand: 3, play: [{card: Goliath - Guardian of Castle Wyvern, exerted: true}]}
      opp: {}
    active: opp
    actions: [end_turn]
    question: {ask: happens, what: readied, card: Goliath - Guardian of Castle Wyvern}
  verdict: 'no'
  rules: [1.2.2, 3.2.1.1]

- id: c-be-prepared-mine-too
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Be Prepared}]
    question: {ask: happens, what: banished, card: your 2/3 character}
  verdict: 'yes'

- id: c-grab-sword-mine-too
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Grab Your Sword}]
    question: {ask: happens, what: affected, card: your 2/3 character, by: Grab Your Sword}
  verdict: 'no'

- id: c-flute-paid-song
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
    players:
      me: {play: [Sleepy's Flute]}
      opp: {}
    actions: [{play: your 3 cost song}, {activate: Sleepy's Flute}]
    question: {ask: happens, what: gains_lore, player: me}
  verdict: 'yes'
  rules: [5.4.4.2]

- id: c-whole-new-world-empty
  scene:
    players:
      me: {hand: [A Whole New World]}
      opp: {}
    actions: [{play: A Whole New World}]
    question: {ask: amount, what: draws, player: me, is: 7}
  verdict: 'yes'
  rules: [1.2.3, 6.1.2]
  uncited: true

- id: c-cinderella-sings-three
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
    players:
      me: {play: [Cinderella - Ballroom Sensation]}
      opp: {}
    actions: [{play: your 3 cost song, sung_by: [Cinderella - Ballroom Sensation]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.11.1]

- id: c-lilo-sings-three
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
    players:
      me: {play: [Lilo - Making a Wish]}
      opp: {}
    actions: [{play: your 3 cost song, sung_by: [Lilo - Making a Wish]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [5.4.4.2]

- id: c-nani-ability-exerted
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [{card: Nani - Caring Sister, exerted: true}]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{activate: Nani - Caring Sister}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [5.1.1.2]
  answer: "Yes, you can use Nani's ability. It is exerted, but this doesn't need it to exert."

- id: c-baloo-old-drop
  scene:
    players:
      me: {ink_drops: 1, play: [Baloo - Delivery Pilot]}
      opp: {}
    actions: [{quest: Baloo - Delivery Pilot}]
    question: {ask: legal}
  verdict: 'no'
  rules: [6.1.16.1]

- id: c-gothel-healable
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: Mother Gothel - Withered and Wicked}, {play: Heal What Has Been Hurt, choose: [Mother Gothel - Withered and Wicked]}]
    question: {ask: possible, what: healed, card: Mother Gothel - Withered and Wicked}
  verdict: 'yes'
  rules: [1.9.2.3, 6.7.9]

- id: c-mickey-best-attacks
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Mickey Mouse - Best in Town]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: Mickey Mouse - Best in Town, target: your opponent's 2/3 character}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.16.2]

- id: c-belle-extra-uninkable
  scene:
    cards:
      - {name: your inkable card, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, inkable: true}
      - {name: your uninkable card, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, inkable: false}
    players:
      me: {play: [Belle - Strange but Special]}
      opp: {}
    actions: [{ink: your inkable card}, {ink: your uninkable card}]
    question: {ask: legal}
  verdict: 'no'
  rules: [7.5.5, 4.2.3.1, 4.2.1.1]

- id: c-morph-any-shift
  scene:
    players:
      me: {play: [Morph - Little Imitator]}
      opp: {}
    actions: [{play: Stitch - Rock Star, shift_onto: [Morph - Little Imitator]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [1.2.1]

- id: c-calhoun-trade-lore
  scene:
    cards:
      - {name: your opponent's 4/3 character, type: character, cost: 2, strength: 4, willpower: 3, lore: 1}
    players:
      me: {play: [Calhoun - Marine Sergeant]}
      opp: {play: [{card: your opponent's 4/3 character, exerted: true}]}
    actions: [{challenge: Calhoun - Marine Sergeant, target: your opponent's 4/3 character}]
    question: {ask: happens, what: gains_lore, player: me}
  verdict: 'yes'
  rules: [7.4.3, 1.8.1.4, 4.6.6.2]

- id: c-super-goof-location
  scene:
    cards:
      - {name: your opponent's location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {play: [Goofy - Super Goof]}
      opp: {play: [your opponent's location]}
    actions: [{challenge: Goofy - Super Goof, target: your opponent's location}]
    question: {ask: happens, what: gains_lore, player: me, by: Goofy - Super Goof}
  verdict: 'no'

- id: c-cheshire-killed-by-song
  scene:
    cards:
      - {name: your 3/3 character, type: character, cost: 4, strength: 3, willpower: 3, lore: 1}
    players:
      me: {play: [your 3/3 character]}
      opp: {play: [Cheshire Cat - Not All There]}
    actions: [{play: And Then Along Came Zeus, choose: [Cheshire Cat - Not All There], sung_by: [your 3/3 character]}]
    question: {ask: happens, what: banished, card: your 3/3 character}
  verdict: 'no'

- id: c-sword-of-hercules-hera
  scene:
    players:
      me: {}
      opp: {play: [Hera - Queen of the Gods]}
    actions: [{play: The Sword of Hercules}]
    question: {ask: choosable, card: Hera - Queen of the Gods}
  verdict: 'no'
  rules: [8.15.1]

- id: c-pride-rock-collapse
  scene:
    players:
      me: {play: [Pride Lands - Pride Rock, {card: Stitch - New Dog, at: Pride Lands - Pride Rock, damage: 3}]}
      opp: {}
    active: opp
    actions: [{play: Launchpad - Exceptional Pilot, choose: [Pride Lands - Pride Rock]}]
    question: {ask: happens, what: banished, card: Stitch - New Dog}
  verdict: 'yes'
  rules: [1.8.1.4, 1.8.3, 6.1.13.5]

- id: c-sisu-vs-darkwing
  scene:
    players:
      me: {}
      opp: {play: [Darkwing Duck - Drake Mallard]}
    actions: [{play: Sisu - Empowered Sibling}]
    question: {ask: happens, what: banished, card: Darkwing Duck - Drake Mallard}
  verdict: 'no'

- id: c-sisu-vs-skippy
  scene:
    players:
      me: {}
      opp: {play: [Skippy - Energetic Rabbit]}
    actions: [{play: Sisu - Empowered Sibling}]
    question: {ask: happens, what: banished, card: Skippy - Energetic Rabbit}
  verdict: 'yes'
  rules: [8.15.2]

- id: c-slab-stops-healing
  scene:
    players:
      me: {play: [{card: Widow Tweed - Kindly Soul, damage: 3}]}
      opp: {play: [Vision Slab]}
    actions: [{play: Hakuna Matata}]
    question: {ask: happens, what: healed, card: Widow Tweed - Kindly Soul}
  verdict: 'no'
  rules: [1.2.2]
  answer: "No, Widow Tweed doesn't have damage removed. You can't remove damage because of Vision Slab's Trapped!"

- id: c-hiram-eats-pawpsicle-heal
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Hiram Flaversham - Toymaker, Pawpsicle, {card: your 2/3 character, damage: 2}]}
      opp: {}
    actions: [{quest: Hiram Flaversham - Toymaker, choose: [Pawpsicle]}]
    question: {ask: happens, what: healed, card: your 2/3 character}
  verdict: 'no'
  rules: [1.5.3, 4.4.1, 6.3.1]

- id: c-bucky-hard-cast
  scene:
    players:
      me: {play: [Bucky - Squirrel Squeak Tutor]}
      opp: {hand: 2}
    actions: [{play: Aladdin - Heroic Outlaw}]
    question: {ask: happens, what: discards, player: opp}
  verdict: 'no'
  rules: [6.2.4]

- id: c-pongo-vs-surfer-minnie
  scene:
    players:
      me: {play: [Pongo - Ol' Rascal]}
      opp: {play: [{card: Minnie Mouse - Stylish Surfer, exerted: true}]}
    actions: [{challenge: Pongo - Ol' Rascal, target: Minnie Mouse - Stylish Surfer}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.6.1]

- id: c-maui-vs-surfer-minnie
  scene:
    players:
      me: {play: [Maui - Hero to All]}
      opp: {play: [{card: Minnie Mouse - Stylish Surfer, exerted: true}]}
    actions: [{challenge: Maui - Hero to All, target: Minnie Mouse - Stylish Surfer}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.6.1]

- id: c-woody-free-bullseye
  scene:
    players:
      me: {play: [Woody - Jungle Guide], hand: [Bullseye - Loyal Horse], deck: [Smash]}
      opp: {}
    actions: [{quest: Woody - Jungle Guide}]
    question: {ask: choosable, card: Bullseye - Loyal Horse}
  verdict: 'no'
  rules: [1.5.4, 4.3.5]

- id: c-no-sing-together-friends
  scene:
    players:
      me: {play: [HeiHei - Boat Snack, Simba - Protective Cub]}
      opp: {}
    actions: [{play: Friends on the Other Side, sung_by: [HeiHei - Boat Snack, Simba - Protective Cub]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [5.4.4.2, 8.12.1]

- id: c-thunderbolt-on-rolly
  scene:
    players:
      me: {play: [Rolly - Hungry Pup]}
      opp: {}
    actions: [{play: Thunderbolt - Wonder Dog, shift_onto: [Rolly - Hungry Pup]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.10.8.1]

- id: c-eric-banished-by-order
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Prince Eric - Expert Helmsman]}
      opp: {play: [your opponent's 2/3 character]}
    active: opp
    actions: [{play: Out of Order, choose: [Prince Eric - Expert Helmsman]}]
    question: {ask: happens, what: triggers, by: Prince Eric - Expert Helmsman}
  verdict: 'yes'

- id: c-eric-bounced-by-mother
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Prince Eric - Expert Helmsman]}
      opp: {play: [your opponent's 2/3 character]}
    active: opp
    actions: [{play: Mother Knows Best, choose: [Prince Eric - Expert Helmsman]}]
    question: {ask: happens, what: triggers, by: Prince Eric - Expert Helmsman}
  verdict: 'no'

- id: c-iago-parrot-storm
  scene:
    players:
      me: {play: [Iago - Reappearing Parrot]}
      opp: {}
    active: opp
    actions: [{play: Let the Storm Rage On, choose: [Iago - Reappearing Parrot]}]
    question: {ask: happens, what: to_hand, card: Iago - Reappearing Parrot}
  verdict: 'no'

- id: c-blue-fairy-hard-cast
  scene:
    players:
      me: {play: [Blue Fairy - Rewarding Good Deeds]}
      opp: {}
    actions: [{play: Beast - Tragic Hero}]
    question: {ask: happens, what: draws, player: me}
  verdict: 'yes'
  rules: [5.2.7]

- id: c-dinglehopper-theirs-follow
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Dinglehopper]}
      opp: {play: [{card: your opponent's 2/3 character, damage: 1}]}
    actions: [{activate: Dinglehopper}]
    question: {ask: choosable, card: your opponent's 2/3 character}
  verdict: 'yes'

- id: c-cruella-sing-follow
  scene:
    players:
      me: {}
      opp: {}
    actions: [{play: Cruella De Vil - Dodging Traffic}, {play: Strange Things, sung_by: [Cruella De Vil - Dodging Traffic]}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.9.1, 5.1.1.11, 5.3.5]

- id: c-resist-vs-dealt
  scene:
    cards:
      - {name: your opponent's action, type: action, cost: 2, text: Deal 2 damage to chosen character.}
      - {name: your 2/5 character with Resist +1, type: character, cost: 2, strength: 2, willpower: 5, lore: 1, text: Resist +1}
    players:
      me: {play: [your 2/5 character with Resist +1]}
      opp: {}
    active: opp
    actions: [{play: your opponent's action, choose: [your 2/5 character with Resist +1]}]
    question: {ask: happens, what: applies, card: your 2/5 character with Resist +1, word: Resist}
  verdict: 'yes'
  rules: [8.8.1]

- id: c-resist-vs-moved
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's action, type: action, cost: 2, text: Move 2 damage counters from chosen character to chosen opposing character.}
      - {name: your 2/5 character with Resist +1, type: character, cost: 2, strength: 2, willpower: 5, lore: 1, text: Resist +1}
    players:
      me: {play: [your 2/5 character with Resist +1]}
      opp: {play: [{card: your opponent's 2/3 character, damage: 2}]}
    active: opp
    actions: [{play: your opponent's action, choose: [your opponent's 2/3 character, your 2/5 character with Resist +1]}]
    question: {ask: happens, what: applies, card: your 2/5 character with Resist +1, word: Resist}
  verdict: 'no'
  rules: [8.8.3]

- id: c-empty-deck-still-win
  scene:
    cards:
      - {name: your character, type: character, cost: 2, strength: 2, willpower: 3, lore: 2}
    players:
      me: {lore: 18, deck: 0, play: [your character]}
      opp: {}
    actions: [{quest: your character}]
    question: {ask: happens, what: wins, player: me}
  verdict: 'yes'
  rules: [1.8.1.1, 1.8.1.2, 2.3.3.1]

- id: c-hand-limit
  scene:
    players:
      me: {hand: 12}
      opp: {}
    actions: [end_turn]
    question: {ask: forced, what: discards, player: me}
  verdict: 'no'
  rules: [7.3.3]

- id: c-dying-defender-hits-back
  scene:
    cards:
      - {name: your 4/5 character, type: character, cost: 2, strength: 4, willpower: 5, lore: 1}
      - {name: your opponent's 3/3 character, type: character, cost: 2, strength: 3, willpower: 3, lore: 1}
    players:
      me: {play: [your 4/5 character]}
      opp: {play: [{card: your opponent's 3/3 character, exerted: true}]}
    actions: [{challenge: your 4/5 character, target: your opponent's 3/3 character}]
    question: {ask: happens, what: takes_damage, card: your 4/5 character}
  verdict: 'yes'
  rules: [4.6.6.2]

- id: c-location-hits-back
  scene:
    cards:
      - {name: your opponent's location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
      - {name: your 4/5 character, type: character, cost: 2, strength: 4, willpower: 5, lore: 1}
    players:
      me: {play: [your 4/5 character]}
      opp: {play: [your opponent's location]}
    actions: [{challenge: your 4/5 character, target: your opponent's location}]
    question: {ask: happens, what: takes_damage, card: your 4/5 character}
  verdict: 'no'
  rules: [4.6.8.3, 5.6.5.3]

- id: c-reckless-sings
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 3/3 character with Reckless, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Reckless}
      - {name: your 2 cost song, type: song, cost: 2, text: Draw a card.}
    players:
      me: {play: [your 3/3 character with Reckless]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{play: your 2 cost song, sung_by: [your 3/3 character with Reckless]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.7.4]

- id: c-reckless-quests
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 3/3 character with Reckless, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Reckless}
    players:
      me: {play: [your 3/3 character with Reckless]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{quest: your 3/3 character with Reckless}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.7.2]

- id: c-sideways-bodyguard-blocks
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character with Bodyguard, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Bodyguard}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [{card: your opponent's 2/3 character with Bodyguard, exerted: true}, {card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: your 2/3 character, target: your opponent's 2/3 character}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.3.3]

- id: c-upright-bodyguard-blocks
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character with Bodyguard, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Bodyguard}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character with Bodyguard, {card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: your 2/3 character, target: your opponent's 2/3 character}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.3.3, 4.6.4.2]

- id: c-rush-attack-at-once
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 2/3 character with Rush, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Rush}
    players:
      me: {}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{play: your 2/3 character with Rush}, {challenge: your 2/3 character with Rush, target: your opponent's 2/3 character}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.9.1]

- id: c-rush-quest-at-once
  scene:
    cards:
      - {name: your 2/3 character with Rush, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Rush}
    players:
      me: {}
      opp: {}
    actions: [{play: your 2/3 character with Rush}, {quest: your 2/3 character with Rush}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.9.1, 1.7.5, 5.1.1.11]

- id: c-adventurous-sings
  scene:
    cards:
      - {name: your 2 cost song, type: song, cost: 2, text: Draw a card.}
      - {name: your 2/3 character with Adventurous, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Adventurous}
    players:
      me: {play: [your 2/3 character with Adventurous]}
      opp: {}
    actions: [{play: your 2 cost song, sung_by: [your 2/3 character with Adventurous]}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.16.4]

- id: c-ward-vs-challenge
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character with Ward, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Ward}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [{card: your opponent's 2/3 character with Ward, exerted: true}]}
    actions: [{challenge: your 2/3 character, target: your opponent's 2/3 character with Ward}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [8.15.1, 4.6.4.2]

- id: c-vanish-by-action
  scene:
    cards:
      - {name: your opponent's action, type: action, cost: 2, text: Chosen character gets -1 ¤ this turn.}
      - {name: your 2/3 character with Vanish, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Vanish}
    players:
      me: {play: [your 2/3 character with Vanish]}
      opp: {}
    active: opp
    actions: [{play: your opponent's action, choose: [your 2/3 character with Vanish]}]
    question: {ask: happens, what: banished, card: your 2/3 character with Vanish}
  verdict: 'yes'
  rules: [8.14.1]

- id: c-vanish-by-item
  scene:
    cards:
      - {name: your opponent's item, type: item, cost: 2, text: SAP ⟳ — Chosen character gets -1 ¤ this turn.}
      - {name: your 2/3 character with Vanish, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Vanish}
    players:
      me: {play: [your 2/3 character with Vanish]}
      opp: {play: [your opponent's item]}
    active: opp
    actions: [{activate: your opponent's item, choose: [your 2/3 character with Vanish]}]
    question: {ask: happens, what: banished, card: your 2/3 character with Vanish}
  verdict: 'no'
  rules: [8.14.1]

- id: c-flotilla-three
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Flotilla - Coconut Armada, {card: your 2/3 character, at: Flotilla - Coconut Armada}]}
      opp: {lore: 5}
      Cy: {lore: 3}
      Dee: {lore: 0}
    active: Dee
    actions: [end_turn]
    question: {ask: amount, what: gains_lore, player: me}
  verdict: 2
  rules: [1.11.1]

- id: c-maleficent-dragon-forced
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {}
    actions: [{play: Maleficent - Monstrous Dragon}]
    question: {ask: forced, what: banished, player: me}
  verdict: 'no'
  rules: [6.1.4]

- id: c-marian-forced
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {}
    actions: [{play: Maid Marian - Delightful Dreamer}]
    question: {ask: forced, what: chosen, player: me}
  verdict: 'yes'
  rules: [6.7.2.3, 1.2.3, 6.1.3.1]

- id: c-elsa-only-one
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Elsa - Spirit of Winter, choose: [your opponent's 2/3 character]}]
    question: {ask: forced, what: exerted, player: me}
  verdict: 'no'
  rules: [6.1.3]

- id: c-tuk-tuk-suicide
  scene:
    players:
      me: {play: [Tuk Tuk - Wrecking Ball]}
      opp: {play: [{card: Sir Ector - Blustery Knight, exerted: true}]}
    actions: [{challenge: Tuk Tuk - Wrecking Ball, target: Sir Ector - Blustery Knight}]
    question: {ask: forced, not: true}
  verdict: 'no'
  rules: [8.7.3]

- id: c-betrayal-on-gaston
  scene:
    players:
      me: {play: [Gaston - Arrogant Hunter]}
      opp: {}
    actions: [{play: Vicious Betrayal, choose: [Gaston - Arrogant Hunter]}]
    question: {ask: amount, what: strength, card: Gaston - Arrogant Hunter}
  verdict: 7
  rules: [6.5.1.1, 6.5.6]

- id: c-spectral-herc-strength
  scene:
    players:
      me: {play: [{card: Hercules - Spectral Demigod, under: 2}]}
      opp: {}
    question: {ask: amount, what: strength, card: Hercules - Spectral Demigod}
  verdict: 3
  rules: [6.1.13.5]

- id: c-air-drop-damaged
  scene:
    players:
      me: {}
      opp: {play: [{card: Mirabel Madrigal - Family Guardian, damage: 1}]}
    actions: [{play: Air Drop, choose: [Mirabel Madrigal - Family Guardian]}]
    question: {ask: amount, what: damage, card: Mirabel Madrigal - Family Guardian}
  verdict: 6
  rules: [6.5.1.1, 6.5.6]

- id: c-cybug-lumiere
  scene:
    players:
      me: {play: [Cy-Bug - Invasive Enemy, Lumiere - Fiery Friend]}
      opp: {}
    question: {ask: amount, what: strength, card: Cy-Bug - Invasive Enemy}
  verdict: 3
  rules: [6.6.1.2]

- id: c-raging-fire-count
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 4/4 character, type: character, cost: 2, strength: 4, willpower: 4, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
      - {name: your opponent's 2/6 character, type: character, cost: 2, strength: 2, willpower: 6, lore: 1}
    players:
      me: {play: [Miguel Rivera - Promising Musician, your 2/3 character, your 1/1 character, your 4/4 character]}
      opp: {play: [your opponent's 2/6 character]}
    actions: [{play: Strength of a Raging Fire, choose: [your opponent's 2/6 character], sung_by: [Miguel Rivera - Promising Musician]}]
    question: {ask: amount, what: deals_damage, card: Strength of a Raging Fire}
  verdict: 4

- id: c-yokai-shift-cost
  scene:
    players:
      me: {play: [Yokai - Intellectual Schemer, Robin Hood - Capable Fighter]}
      opp: {}
    actions: [{play: Robin Hood - Champion of Sherwood, shift_onto: [Robin Hood - Capable Fighter]}]
    question: {ask: amount, what: pays, player: me, card: Robin Hood - Champion of Sherwood}
  verdict: 2
  rules: [4.3.2.3, 8.10.1]

- id: c-zazu-at-location
  scene:
    players:
      me: {play: [Andy's Room - Home Base, {card: Zazu - Steward of the Pride Lands, at: Andy's Room - Home Base}]}
      opp: {}
    actions: [{quest: Zazu - Steward of the Pride Lands}]
    question: {ask: amount, what: gains_lore, player: me}
  verdict: 3
  rules: [6.6.1.2, 4.5.1.4]

- id: c-support-adds
  scene:
    players:
      me: {play: [Philoctetes - Trainer of Heroes, Mulan - Soldier in Training]}
      opp: {}
    actions: [{quest: Philoctetes - Trainer of Heroes, choose: [Mulan - Soldier in Training]}]
    question: {ask: amount, what: strength, card: Mulan - Soldier in Training}
  verdict: 7
  rules: [8.13.1]

- id: c-location-lore-same-turn
  scene:
    players:
      me: {lore: 19}
      opp: {}
    actions: [{play: Pizza Planet - Spaceport}]
    question: {ask: possible, what: wins, player: me}
  verdict: 'no'
  rules: [3.2.2.2, 5.6.5.4, 1.11.2]

- id: c-triggers-my-turn
  scene:
    cards:
      - {name: your character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your opponent's character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
    players:
      me: {play: [your character]}
      opp: {play: [your opponent's character]}
    actions: [{play: Be Prepared}]
    question: {ask: first, what: resolves, by: your character, other: {what: resolves, by: your opponent's character}}
  verdict: me
  rules: [7.7.4.2, 7.7.4.4]

- id: c-triggers-their-turn
  scene:
    cards:
      - {name: your character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your opponent's character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
    players:
      me: {play: [your character]}
      opp: {play: [your opponent's character]}
    active: opp
    actions: [{play: Be Prepared}]
    question: {ask: first, what: resolves, by: your character, other: {what: resolves, by: your opponent's character}}
  verdict: opp
  rules: [7.7.4.2, 7.7.4.4]

- id: first-card-across-players
  scene:
    players:
      me: {play: [Merlin - Goat]}
      opp: {play: [Merlin - Rabbit]}
    actions: [{play: Be Prepared}]
    question: {ask: first_card, what: resolves, by: Merlin - Rabbit, other: {what: resolves, by: Merlin - Goat}}
  verdict: Merlin - Goat
  rules: [7.7.4.2, 7.7.4.4]

- id: n-three-player-bag
  scene:
    cards:
      - {name: your character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your opponent's character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: Cy's character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
    players:
      me: {play: [your character]}
      opp: {play: [your opponent's character]}
      Cy: {play: [Cy's character]}
    actions: [{play: Be Prepared}]
    question: {ask: order, what: resolves, by: your character, other: {what: resolves, by: your opponent's character}}
  verdict: 'yes'
  rules: [7.7.4.3, 7.7.4.4, 7.7.4.2, 7.7.4]

- id: c-donald-gentleman-first
  scene:
    players:
      me: {}
      opp: {play: [Donald Duck - Perfect Gentleman]}
    actions: [end_turn]
    question: {ask: first, what: draws, player: me, other: {what: draws, player: opp}}
  verdict: opp
  rules: [6.7.6]

- id: c-chill-who-picks
  scene:
    players:
      me: {}
      opp: {hand: [Smash, Brawl]}
    actions: [{play: Sudden Chill}]
    question: {ask: who, by: Sudden Chill}
  verdict: opp
  rules: [7.3.4]

- id: c-timon-who-picks
  scene:
    players:
      me: {}
      opp: {hand: [Smash, Brawl]}
    actions: [{play: Timon - Snowball Swiper}]
    question: {ask: who, by: Timon - Snowball Swiper}
  verdict: me
  rules: [1.3.3, 1.4.3.1]

- id: n-pooch-discounts-shift
  scene:
    players:
      me: {play: [Pluto - Friendly Pooch, Stitch - New Dog]}
      opp: {}
    actions: [{activate: Pluto - Friendly Pooch}, {play: Stitch - Rock Star, shift_onto: [Stitch - New Dog]}]
    question: {ask: happens, what: saves, player: me, by: Pluto - Friendly Pooch}
  verdict: 'yes'
  rules: [4.3.6, 4.3.2.3]

- id: n-mighty-leader-attacking
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Hercules - Mighty Leader]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: Hercules - Mighty Leader, target: your opponent's 2/3 character}]
    question: {ask: happens, what: takes_damage, card: Hercules - Mighty Leader}
  verdict: 'no'
  rules: [4.6.1, 1.2.2]

- id: n-shere-khan-then
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Shere Khan - Fearsome Tiger]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{quest: Shere Khan - Fearsome Tiger}]
    question: {ask: possible, what: takes_damage, card: your opponent's 2/3 character}
  verdict: 'yes'
  rules: [6.1.2, 1.2.3]

- id: n-two-rapunzel-shields
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 1/4 character, type: character, cost: 2, strength: 1, willpower: 4, lore: 1}
      - {name: your 1/5 character, type: character, cost: 2, strength: 1, willpower: 5, lore: 1}
    players:
      me: {play: [{card: Rapunzel - Ready for Adventure, id: first}, {card: Rapunzel - Ready for Adventure, id: second}, {card: your 1/5 character, exerted: true}]}
      opp: {play: [your opponent's 2/3 character, your opponent's 1/4 character]}
    actions: [{quest: first, choose: [your 1/5 character]}, end_turn, {challenge: your opponent's 2/3 character, target: your 1/5 character}, {challenge: your opponent's 1/4 character, target: your 1/5 character}]
    question: {ask: happens, what: takes_damage, card: your 1/5 character, from: 4, not: true}
  verdict: 'no'
  rules: [6.5.8]
  uncited: true

- id: n-isabela-moved-damage
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your action, type: action, cost: 2, text: Move 2 damage counters from chosen character to chosen opposing character.}
    players:
      me: {play: [Isabela Madrigal - Caring Cultivator, {card: your 2/3 character, damage: 2}]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: your action, choose: [your 2/3 character, your opponent's 2/3 character]}]
    question: {ask: happens, what: gains_lore, player: me}
  verdict: 'yes'
  rules: [1.9.2.4]

- id: n-hades-deal-peek-boost
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [{card: your 2/3 character, under: [{card: Smash, facedown: true}]}]}
      opp: {}
    active: opp
    actions: [{play: Hades - Looking for a Deal, choose: [your 2/3 character]}]
    question: {ask: possible, what: seen, card: Smash, player: me}
  verdict: 'no'
  rules: [5.1.1.10, 8.4.2, 7.4.2.1, 5.1.1.5]

- id: n-chip-fetches-bumbler
  scene:
    players:
      me: {discard: [Dale - Bumbler]}
      opp: {}
    actions: [{play: Chip - Retrieval Expert}]
    question: {ask: choosable, card: Dale - Bumbler}
  verdict: 'no'
  rules: [6.4.2.3, 5.3.1, 7.1.5]

- id: n-alien-returns-stitch
  scene:
    players:
      me: {discard: [Stitch - Carefree Snowboarder], play: [Alien - True Believer]}
      opp: {}
    actions: [{play: Smash, choose: [Alien - True Believer]}]
    question: {ask: choosable, card: Stitch - Carefree Snowboarder}
  verdict: 'no'
  rules: [5.2.6, 5.2.7]

- id: n-one-and-only-versions
  scene:
    players:
      me: {}
      opp: {play: [Winnie the Pooh - Hunny Wizard, Winnie the Pooh - Hunny Archmage]}
    actions: [{play: One and Only, choose: [Winnie the Pooh - Hunny Wizard]}]
    question: {ask: happens, what: banished, card: Winnie the Pooh - Hunny Archmage}
  verdict: 'yes'
  rules: [5.2.6]

- id: n-bundled-lilo-put-counter
  scene:
    players:
      me: {play: [Lilo - Bundled Up]}
      opp: {}
    active: opp
    actions: [{play: 'Malicious, Mean, and Scary'}]
    question: {ask: happens, what: applies, by: Lilo - Bundled Up}
  verdict: 'yes'
  rules: [1.9.3, 1.9.2.2]

- id: n-copper-nothing-to-challenge
  scene:
    players:
      me: {play: [Donald Duck - Ruby Champion, Copper - On the Scent]}
      opp: {}
    actions: [{quest: Copper - On the Scent}]
    question: {ask: legal}
  verdict: 'no'
  rules: [8.7.2]

- id: n-sid-be-prepared
  scene:
    cards:
      - {name: your Toy, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, classifications: [Toy]}
    players:
      me: {play: [Sid Phillips - Toy Surgeon, your Toy]}
      opp: {}
    actions: [{play: Be Prepared}]
    question: {ask: happens, what: gains_lore, player: me}
  verdict: 'yes'
  rules: [7.4.3]

- id: n-rock-star-lantern
  scene:
    cards:
      - {name: your 3/3 character, type: character, cost: 3, strength: 3, willpower: 3, lore: 1}
    players:
      me: {play: [Lantern, Stitch - Rock Star]}
      opp: {}
    actions: [{activate: Lantern}, {play: your 3/3 character}]
    question: {ask: happens, what: triggers, by: Stitch - Rock Star}
  verdict: 'no'
  rules: [1.5.4, 4.3.5]

- id: n-chosen-player-myself
  scene:
    cards:
      - {name: your action, type: action, cost: 2, text: Chosen player draws 2 cards.}
    players:
      me: {}
      opp: {}
    actions: [{play: your action}]
    question: {ask: choosable, player: me}
  verdict: 'yes'
  rules: [1.3.1, 6.1.3.1, 1.3.3]

- id: n-empty-deck-draw
  scene:
    cards:
      - {name: your 3 cost song, type: song, cost: 3, text: Draw a card.}
    players:
      me: {deck: 0}
      opp: {}
    actions: [{play: your 3 cost song}]
    question: {ask: happens, what: loses, player: me}
  verdict: 'no'
  rules: [1.8.1.2, 2.3.3.2]

- id: n-move-to-new-location
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {play: [your 2/3 character]}
      opp: {}
    actions: [{play: your location}, {move: your 2/3 character, to: your location}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [4.7.1, 4.7.3, 5.1.2.3, 5.6.4]

- id: n-taunt-player-leaves
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {deck: 0}
      Cy: {}
      Dee: {}
    active: opp
    actions: [{play: Flippant Taunt, choose: [your 2/3 character]}, end_turn, end_turn, end_turn]
    question: {ask: happens, what: counts_as, card: your 2/3 character, word: Reckless}
  verdict: 'yes'
  rules: [9.2.3]
  uncited: true

- id: n-adventurous-zero-lore
  scene:
    cards:
      - {name: your 0 lore character, type: character, cost: 2, strength: 2, willpower: 3, lore: 0}
    players:
      me: {play: [Nick Wilde - Inquisitive Harbormaster, your 0 lore character]}
      opp: {}
    actions: [{quest: Nick Wilde - Inquisitive Harbormaster, choose: [your 0 lore character]}, {quest: your 0 lore character}]
    question: {ask: forced}
  verdict: 'yes'
  rules: [8.16.3, 8.16.1]

- id: n-john-smith-hypnotic
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [John Smith - Undaunted Protector]}
    actions: [{play: Hypnotic Strength}]
    question: {ask: forced, what: chosen, card: John Smith - Undaunted Protector}
  verdict: 'yes'
  rules: [6.7.3, 6.7.3.2, 6.1.3.1]

- id: n-willow-save-the-discount
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your 1/1 character, type: character, cost: 2, strength: 1, willpower: 1, lore: 1}
    players:
      me: {play: [Grandmother Willow - Ancient Advisor]}
      opp: {}
    actions: [{play: your 2/3 character}, {play: your 1/1 character}]
    question: {ask: possible, what: saves, player: me, card: your 1/1 character}
  verdict: 'no'
  rules: [4.3.6, 6.1.13.2]

- id: n-jafar-into-flynn
  scene:
    players:
      me: {hand: 2, play: [Jafar - Keeper of Secrets]}
      opp: {play: [{card: Flynn Rider - Charming Rogue, exerted: true}]}
    actions: [{challenge: Jafar - Keeper of Secrets, target: Flynn Rider - Charming Rogue}]
    question: {ask: amount, what: deals_damage, card: Jafar - Keeper of Secrets}
  verdict: 1
  rules: [4.6.5, 4.6.6.1, 6.6.1.1]

- id: short-of-twenty
  scene:
    players:
      me: {lore: 17, play: [Mickey Mouse - True Friend]}
      opp: {}
    actions: [{quest: Mickey Mouse - True Friend}]
    question: {ask: possible, what: wins, player: me}
  verdict: 'no'
  rules: [1.8.1.1]
  answer: "No, you can't win the game. You end on 19 lore, and need 20."

- id: survives-with-resist
  scene:
    players:
      me: {}
      opp: {play: [Stitch - New Dog, Cogsworth - Grandfather Clock]}
    actions: [{play: Fire the Cannons!, choose: [Stitch - New Dog]}]
    question: {ask: happens, what: banished, card: Stitch - New Dog, not: true}
  verdict: 'yes'
  rules: [8.8.1]

- id: bounced-leaves-play
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Mother Knows Best, choose: [your opponent's 2/3 character]}]
    question: {ask: happens, what: leaves_play, card: your opponent's 2/3 character}
  verdict: 'yes'

- id: bounced-is-not-banished
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Mother Knows Best, choose: [your opponent's 2/3 character]}]
    question: {ask: happens, what: banished, card: your opponent's 2/3 character}
  verdict: 'no'

- id: banished-to-discard
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Smash, choose: [your opponent's 2/3 character]}]
    question: {ask: happens, what: to_discard, card: your opponent's 2/3 character}
  verdict: 'yes'
  rules: [1.8.1.4]

- id: quests-to-deck
  scene:
    players:
      me: {play: [Kevin - Flightless Bird]}
      opp: {}
    actions: [{quest: Kevin - Flightless Bird}]
    question: {ask: happens, what: to_deck, card: Kevin - Flightless Bird}
  verdict: 'yes'

- id: drying-moves
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {play: [{card: your 2/3 character, drying: true}, your location]}
      opp: {}
    actions: [{move: your 2/3 character, to: your location}]
    question: {ask: happens, what: moved, card: your 2/3 character}
  verdict: 'yes'
  rules: [4.7.1, 4.7.4]

- id: lore-lost-stops-at-zero
  scene:
    players:
      me: {}
      opp: {lore: 1}
    actions: [{play: A Pirate's Life}]
    question: {ask: amount, what: loses_lore, player: opp}
  verdict: 1
  rules: [1.11.1]

- id: lore-total
  scene:
    players:
      me: {lore: 17, play: [Mickey Mouse - True Friend]}
      opp: {}
    actions: [{quest: Mickey Mouse - True Friend}]
    question: {ask: amount, what: lore, player: me}
  verdict: 19
  rules: [4.5.1.4]

- id: hand-after-drawing
  scene:
    players:
      me: {hand: [Friends on the Other Side, 2]}
      opp: {}
    actions: [{play: Friends on the Other Side}]
    question: {ask: amount, what: hand, player: me}
  verdict: 4

- id: willpower-at-a-location
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Pride Lands - Pride Rock, {card: your 2/3 character, at: Pride Lands - Pride Rock}]}
      opp: {}
    question: {ask: amount, what: willpower, card: your 2/3 character}
  verdict: 5
  rules: [6.6.1.1, 6.6.1.2]

- id: shifted-stays-exerted
  scene:
    players:
      me: {play: [{card: Stitch - New Dog, exerted: true}]}
      opp: {}
    actions: [{play: Stitch - Rock Star, shift_onto: [Stitch - New Dog]}]
    question: {ask: happens, what: is_exerted, card: Stitch - Rock Star}
  verdict: 'yes'
  rules: [8.10.2]

- id: shifted-keeps-damage
  scene:
    players:
      me: {play: [{card: Stitch - New Dog, damage: 1}]}
      opp: {}
    actions: [{play: Stitch - Rock Star, shift_onto: [Stitch - New Dog]}]
    question: {ask: amount, what: damage, card: Stitch - New Dog}
  verdict: 1
  rules: [8.10.6]

- id: stack-is-banished-whole
  scene:
    players:
      me: {play: [{card: Stitch - Rock Star, under: [Stitch - New Dog]}]}
      opp: {}
    actions: [{play: Be Prepared}]
    question: {ask: happens, what: banished, card: Stitch - New Dog}
  verdict: 'yes'

- id: stack-returns-whole
  scene:
    players:
      me: {play: [{card: Stitch - Rock Star, under: [Stitch - New Dog]}]}
      opp: {}
    actions: [{play: Mother Knows Best, choose: [Stitch - Rock Star]}]
    question: {ask: happens, what: to_hand, card: Stitch - New Dog}
  verdict: 'yes'
  rules: [8.10.7, 5.1.1.7]

- id: draws-for-turn
  scene:
    players:
      me: {}
      opp: {}
    actions: [end_turn]
    question: {ask: happens, what: draws_for_turn, player: opp}
  verdict: 'yes'
  rules: [3.2.3.1]

- id: same-damage-to-each
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/6 character, type: character, cost: 2, strength: 2, willpower: 6, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character, your opponent's 2/6 character]}
    actions: [{play: Grab Your Sword}]
    question: {ask: amount, what: takes_damage, player: opp}
  verdict: 2

- id: unlike-damage-to-each
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/2 character with Resist +1, type: character, cost: 2, strength: 2, willpower: 2, lore: 1, text: Resist +1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character, your opponent's 2/2 character with Resist +1]}
    actions: [{play: Grab Your Sword}]
    question: {ask: amount, what: takes_damage, player: opp}
  verdict: null

- id: unlike-copies
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}, your opponent's 2/3 character]}
    actions: [{play: Smash}]
    question: {ask: happens, what: is_exerted, card: your opponent's 2/3 character}
  verdict: null

- id: copies-on-both-sides
  scene:
    players:
      me: {play: [Stitch - New Dog]}
      opp: {play: [Stitch - New Dog]}
    actions: [{play: Grab Your Sword}]
    question: {ask: happens, what: banished, card: Stitch - New Dog}
  verdict: null

- id: copy-told-by-player
  scene:
    players:
      me: {play: [Stitch - New Dog]}
      opp: {play: [Stitch - New Dog]}
    actions: [{play: Grab Your Sword}]
    question: {ask: happens, what: banished, card: Stitch - New Dog, player: me}
  verdict: 'no'

- id: illegal-choice-still-draws
  scene:
    cards:
      - {name: your opponent's 2/3 character with Ward, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Ward}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character with Ward]}
    actions: [{play: Let the Storm Rage On, choose: [your opponent's 2/3 character with Ward]}]
    question: {ask: happens, what: draws, player: me}
  verdict: 'yes'

- id: illegal-choice-deals-none
  scene:
    cards:
      - {name: your opponent's 2/3 character with Ward, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Ward}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character with Ward]}
    actions: [{play: Let the Storm Rage On, choose: [your opponent's 2/3 character with Ward]}]
    question: {ask: happens, what: takes_damage, card: your opponent's 2/3 character with Ward}
  verdict: 'no'
  rules: [8.15.1]

- id: illegal-quest-gains-none
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [{card: your 2/3 character, drying: true}]}
      opp: {}
    actions: [{quest: your 2/3 character}]
    question: {ask: happens, what: gains_lore, player: me}
  verdict: 'no'
  rules: [1.7.5]

- id: nothing-chooses
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Friends on the Other Side}]
    question: {ask: choosable, card: your opponent's 2/3 character}
  verdict: null

- id: unaffordable-chooser
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {ink: 1}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Smash}]
    question: {ask: choosable, card: your opponent's 2/3 character}
  verdict: null

- id: earlier-action-illegal
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [{card: your 2/3 character, drying: true}]}
      opp: {}
    actions: [{quest: your 2/3 character}, end_turn]
    question: {ask: legal}
  verdict: null

- id: game-over-before-action
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {lore: 19, play: [your 2/3 character, Mickey Mouse - True Friend]}
      opp: {}
    actions: [{quest: your 2/3 character}, {quest: Mickey Mouse - True Friend}]
    question: {ask: legal}
  verdict: null

- id: game-over-before-amount
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {lore: 19, play: [your 2/3 character, Mickey Mouse - True Friend]}
      opp: {}
    actions: [{quest: your 2/3 character}, {quest: Mickey Mouse - True Friend}]
    question: {ask: amount, what: gains_lore, player: me, by: Mickey Mouse - True Friend}
  verdict: null

- id: wins-before-trigger
  scene:
    players:
      me: {lore: 19, play: [Merlin - Profoundly Curious]}
      opp: {}
    actions: [{quest: Merlin - Profoundly Curious}]
    question: {ask: happens, what: draws, player: me}
  verdict: 'no'
  rules: [1.8.1.1]

- id: strength-of-the-banished
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Smash, choose: [your opponent's 2/3 character]}]
    question: {ask: amount, what: strength, card: your opponent's 2/3 character}
  verdict: null
  answer: "The question doesn't come up, because your opponent's 2/3 character has left play."

- id: strength-of-an-item
  scene:
    cards:
      - {name: your item, type: item, cost: 1}
    players:
      me: {play: [your item]}
      opp: {}
    question: {ask: amount, what: strength, card: your item}
  verdict: null

- id: never-in-play
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {hand: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Be Prepared}]
    question: {ask: happens, what: banished, card: your 2/3 character}
  verdict: null

- id: no-trigger-to-ask-of
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {}
    actions: [{quest: your 2/3 character}]
    question: {ask: happens, what: triggers, by: your 2/3 character}
  verdict: null

- id: no-such-ability
  scene:
    players:
      me: {play: [Merlin - Profoundly Curious]}
      opp: {}
    actions: [{quest: Merlin - Profoundly Curious}]
    question: {ask: happens, what: triggers, by: Merlin - Profoundly Curious, ability: Sneeze}
  verdict: null

- id: keyword-never-tried
  scene:
    cards:
      - {name: your 2/5 character with Resist +1, type: character, cost: 2, strength: 2, willpower: 5, lore: 1, text: Resist +1}
    players:
      me: {play: [your 2/5 character with Resist +1]}
      opp: {}
    actions: [{quest: your 2/5 character with Resist +1}]
    question: {ask: happens, what: applies, word: Resist}
  verdict: null

- id: idle-choice-possible
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Dinglehopper, your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{activate: Dinglehopper}]
    question: {ask: possible, what: chosen, card: your opponent's 2/3 character}
  verdict: 'yes'

- id: idle-choice-not-forced
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Dinglehopper, your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{activate: Dinglehopper}]
    question: {ask: forced, what: chosen, card: your 2/3 character}
  verdict: 'no'

- id: idle-choice-not-forced-either
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [Dinglehopper, your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{activate: Dinglehopper}]
    question: {ask: forced, what: chosen, card: your opponent's 2/3 character}
  verdict: 'no'

- id: own-triggers-either-order
  scene:
    cards:
      - {name: your first character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your second character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'SIGH When this character is banished, draw a card.'}
    players:
      me: {play: [your first character, your second character]}
      opp: {}
    actions: [{play: Be Prepared}]
    question: {ask: order, what: draws, player: me, other: {what: gains_lore, player: me}}
  verdict: 'yes'
  rules: [7.7.4.2]

- id: own-triggers-other-order
  scene:
    cards:
      - {name: your first character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your second character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'SIGH When this character is banished, draw a card.'}
    players:
      me: {play: [your first character, your second character]}
      opp: {}
    actions: [{play: Be Prepared}]
    question: {ask: order, what: gains_lore, player: me, other: {what: draws, player: me}}
  verdict: 'yes'
  rules: [7.7.4.2]

- id: own-triggers-first
  scene:
    cards:
      - {name: your first character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your second character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'SIGH When this character is banished, draw a card.'}
    players:
      me: {play: [your first character, your second character]}
      opp: {}
    actions: [{play: Be Prepared}]
    question: {ask: first, what: resolves, by: your first character, other: {what: resolves, by: your second character}}
  verdict: depends
  rules: [7.7.4.2]

- id: own-triggers-order-settled
  scene:
    cards:
      - {name: your first character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'ECHO When this character is banished, gain 1 lore.'}
      - {name: your second character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: 'SIGH When this character is banished, draw a card.'}
    players:
      me: {play: [your first character, your second character]}
      opp: {}
    actions: [{play: Be Prepared, decisions: [{for: your second character, resolve: next}]}]
    question: {ask: first, what: resolves, by: your first character, other: {what: resolves, by: your second character}}
  verdict: your second character

- id: challenge-damage-at-once
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: your 2/3 character, target: your opponent's 2/3 character}]
    question: {ask: order, what: takes_damage, card: your opponent's 2/3 character, other: {what: takes_damage, card: your 2/3 character}}
  verdict: 'no'
  rules: [4.6.6.2]

- id: neither-is-first
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{challenge: your 2/3 character, target: your opponent's 2/3 character}]
    question: {ask: first, what: takes_damage, card: your opponent's 2/3 character, other: {what: takes_damage, card: your 2/3 character}}
  verdict: null

- id: opponent-picks-the-discard
  scene:
    players:
      me: {}
      opp: {hand: [Smash, Brawl]}
    actions: [{play: Sudden Chill}]
    question: {ask: happens, what: discards, player: opp, card: Smash}
  verdict: depends
  rules: [7.3.4]
  answer: "It depends on what your opponent chooses. If your opponent chooses Smash for Sudden Chill, your opponent discards Smash. If your opponent chooses Brawl for Sudden Chill, your opponent doesn't discard Smash."

- id: forced-by-the-opponent
  scene:
    players:
      me: {hand: [Smash, Brawl]}
      opp: {}
    active: opp
    actions: [{play: Timon - Snowball Swiper}]
    question: {ask: forced, what: discards, player: me, card: Smash}
  verdict: depends

- id: ink-not-given
  scene:
    players:
      me: {play: [Webby Vanderquack - Junior Prospector]}
      opp: {}
    actions: [{quest: Webby Vanderquack - Junior Prospector}]
    question: {ask: possible, what: to_inkwell, player: me}
  verdict: depends

- id: unknown-hand
  scene:
    players:
      me: {}
      opp: {hand: 1}
    actions: [{play: Ursula - Deceiver}]
    question: {ask: amount, what: discards, player: opp}
  verdict: depends

- id: reckless-need-not-use-ability
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your character, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: [Reckless, PEEK ⟳ — Draw a card.]}
    players:
      me: {play: [your character]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}]}
    actions: [{activate: your character}]
    question: {ask: forced}
  verdict: null

- id: reckless-has-two-targets
  scene:
    cards:
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character with Ward, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Ward}
      - {name: your 3/3 character with Reckless, type: character, cost: 2, strength: 3, willpower: 3, lore: 1, text: Reckless}
    players:
      me: {play: [your 3/3 character with Reckless]}
      opp: {play: [{card: your opponent's 2/3 character, exerted: true}, {card: your opponent's 2/3 character with Ward, exerted: true}]}
    actions: [{challenge: your 3/3 character with Reckless, target: your opponent's 2/3 character}]
    question: {ask: forced}
  verdict: 'yes'
  rules: [8.7.3]

- id: may-on-unknown-ink
  scene:
    players:
      me: {play: [Webby Vanderquack - Junior Prospector]}
      opp: {}
    actions: [{quest: Webby Vanderquack - Junior Prospector}]
    question: {ask: forced, what: to_inkwell, player: me}
  verdict: 'no'
  rules: [6.1.4]

- id: own-discard-is-chosen
  scene:
    players:
      me: {discard: [Maleficent - Monstrous Dragon]}
      opp: {}
    actions: [{play: Circle of Life}]
    question: {ask: forced, what: chosen, card: Maleficent - Monstrous Dragon}
  verdict: 'yes'

- id: two-banished
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character with Ward, type: character, cost: 2, strength: 2, willpower: 3, lore: 1, text: Ward}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character, your opponent's 2/3 character with Ward]}
    actions: [{play: Be Prepared}]
    question: {ask: amount, what: banished, player: opp}
  verdict: 2

- id: none-of-mine
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your opponent's 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [your 2/3 character]}
      opp: {play: [your opponent's 2/3 character]}
    actions: [{play: Grab Your Sword}]
    question: {ask: happens, what: takes_damage, player: me}
  verdict: 'no'

- id: item-at-once
  scene:
    cards:
      - {name: your item, type: item, cost: 2, text: PEEK ⟳ — Draw a card.}
    players:
      me: {}
      opp: {}
    actions: [{play: your item}, {activate: your item}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [5.5.4]

- id: drying-may-move
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
      - {name: your location, type: location, cost: 2, willpower: 5, move_cost: 1, lore: 0}
    players:
      me: {play: [{card: your 2/3 character, drying: true}, your location]}
      opp: {}
    actions: [{move: your 2/3 character, to: your location}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [4.7.1]

- id: card-lets-it-quest
  scene:
    players:
      me: {play: [{card: Dash Parr - Lava Runner, drying: true}]}
      opp: {}
    actions: [{quest: Dash Parr - Lava Runner}]
    question: {ask: legal}
  verdict: 'yes'
  rules: [1.2.1]

- id: state-after-an-illegal-action
  scene:
    cards:
      - {name: your 2/3 character, type: character, cost: 2, strength: 2, willpower: 3, lore: 1}
    players:
      me: {play: [{card: your 2/3 character, drying: true}]}
      opp: {}
    actions: [{quest: your 2/3 character}]
    question: {ask: happens, what: is_exerted, card: your 2/3 character}
  verdict: null

- id: revealed-as-it-is-taken
  scene:
    players: {me: {deck: [Stitch - New Dog, Smash, Smash, Smash]}, opp: {}}
    actions: [{play: Be Our Guest}]
    question: {ask: happens, what: reveals, player: me, by: Be Our Guest}
  verdict: 'yes'
  rules: [6.1.14.1]

- id: looked-at-in-private
  scene:
    players: {me: {}, opp: {}}
    actions: [{play: Develop Your Brain}]
    question: {ask: happens, what: sees, player: opp, by: Develop Your Brain}
  verdict: 'no'
  rules: [7.1.3]

- id: boosted-card-is-facedown
  scene:
    players: {me: {play: [Hercules - Spectral Demigod]}, opp: {}}
    actions: [{boost: Hercules - Spectral Demigod}]
    question: {ask: possible, what: sees_under, player: me, card: Hercules - Spectral Demigod}
  verdict: 'no'
  rules: [5.1.1.10]

- id: shifted-onto-card-is-faceup
  scene:
    players: {me: {play: [Stitch - New Dog]}, opp: {}}
    actions: [{play: Stitch - Rock Star, shift_onto: Stitch - New Dog}]
    question: {ask: possible, what: sees_under, player: opp, card: Stitch - Rock Star}
  verdict: 'yes'
  rules: [5.1.1.9]

- id: one-mode-only
  scene:
    players: {me: {play: [Stitch - New Dog]}, opp: {play: [Pawpsicle, Mickey Mouse - Brave Little Tailor]}}
    actions: [{play: Hot Potato}]
    question: {ask: both, what: takes_damage, card: Mickey Mouse - Brave Little Tailor, other: {what: banished, card: Pawpsicle}}
  verdict: 'no'

- id: both-of-one-text
  scene:
    players: {me: {}, opp: {play: [Mickey Mouse - Brave Little Tailor]}}
    actions: [{play: Let the Storm Rage On}]
    question: {ask: both, what: takes_damage, card: Mickey Mouse - Brave Little Tailor, other: {what: draws, player: me}}
  verdict: 'yes'

- id: no-fewer-than-it-says
  scene:
    players: {me: {}, opp: {}}
    actions: [{play: Friends on the Other Side}]
    question: {ask: possible, what: draws, player: me, is: 1}
  verdict: 'no'

- id: fewer-than-up-to
  scene:
    players: {me: {play: [{card: Mickey Mouse - Brave Little Tailor, damage: 4}]}, opp: {}}
    actions: [{play: Hold Still}]
    question: {ask: possible, what: healed, card: Mickey Mouse - Brave Little Tailor, is: 1}
  verdict: 'yes'

- id: who-picks-the-mode
  scene:
    players: {me: {}, opp: {hand: [Smash, Brawl, Freeze]}}
    actions: [{play: Trust In Me}]
    question: {ask: who, what: chosen, by: Trust In Me, word: option}
  verdict: me

- id: the-discarder-chooses
  scene:
    players: {me: {}, opp: {hand: [Smash, Brawl]}}
    actions: [{play: Sudden Chill}]
    question: {ask: happens, what: chooses, player: me, by: Sudden Chill}
  verdict: 'no'
  rules: [7.3.4]

- id: ramp-comes-in-exerted
  scene:
    players: {me: {ink: 2}, opp: {}}
    actions: [{play: One Jump Ahead}]
    question: {ask: happens, what: ink_exerted, by: One Jump Ahead}
  verdict: 'yes'

- id: no-draw-without-the-discard
  scene:
    players: {me: {}, opp: {}}
    actions: [{play: Ransack}]
    question: {ask: without, what: draws, player: me, other: {what: discards, player: me}}
  verdict: 'no'

- id: kills-and-survives
  scene:
    players: {me: {play: [Mickey Mouse - Brave Little Tailor]}, opp: {play: [{card: Stitch - New Dog, exerted: true}]}}
    actions: [{challenge: Mickey Mouse - Brave Little Tailor, target: Stitch - New Dog}]
    question: {ask: both, what: survives, card: Mickey Mouse - Brave Little Tailor, other: {what: banished, card: Stitch - New Dog}}
  verdict: 'yes'

- id: two-own-triggers
  scene:
    players: {me: {play: [Maurice's Workshop]}, opp: {}}
    actions: [{play: Pawpsicle}]
    question: {ask: any_order, what: resolves, by: Pawpsicle, other: {what: resolves, by: Maurice's Workshop}}
  verdict: 'yes'
  rules: [7.7.4.2]

- id: drawn-from-the-top
  scene:
    players: {me: {deck: [Smash, Brawl, Freeze]}, opp: {}}
    actions: [{play: Friends on the Other Side}]
    question: {ask: happens, what: on_top, card: Smash}
  verdict: 'no'

- id: size-of-a-bonus
  scene:
    players: {me: {play: [Stitch - New Dog]}, opp: {}}
    actions: [{play: Rahr!, choose: [Stitch - New Dog]}]
    question: {ask: amount, what: strength_change, card: Stitch - New Dog, by: Rahr!}
  verdict: 3

- id: says-which-turn
  scene:
    players: {me: {play: [Stitch - New Dog]}, opp: {}}
    actions: [{play: Dodge!, choose: [Stitch - New Dog]}, {end_turn: true}]
    question: {ask: happens, what: counts_as, card: Stitch - New Dog, word: Ward}
  verdict: 'yes'
  answer: "Yes, Stitch has Ward in your opponent's next turn. That comes from Dodge!: “Chosen character gains Ward and Evasive until the start of your next turn.”"
