# How to play. `expect` is for the tests: a rule that the example's ruling cites, and whether its action is legal.

- title: The goal
  text:
    - Be the first to 20 lore. Most lore comes from sending your characters on quests, so a game is a race in which you
      can also slow the other side down.
    - Three golden rules settle clashes. A card's text beats the rule book. “Can't” beats “can”. And when you can't do
      all that an effect says, do as much of it as you can.
  traps:
    - {belief: Specific beats general., truth: "That isn't a golden rule here. There are only the three above.", rule: "1.2"}
  rules: ["1.11", "1.2"]
  examples:
    - question: You have 19 lore and quest with Stitch - New Dog.
      situation:
        players: {me: {lore: 19, play: [Stitch - New Dog]}, opp: {}}
        actions: [{quest: Stitch - New Dog}]
      expect: {legal: true, cites: "1.8.1.1"}

- title: Decks
  text:
    - A Constructed deck has 60 cards or more, in one or two of the six inks, with no more than four copies of a card
      and nothing that is banned.
    - Draft needs 35 cards and Sealed needs 40, with any inks and any number of copies. A few cards change these limits
      in their own text.
  traps:
    - belief: Four copies of a name.
      truth: Four copies of a full name, which includes the version. An effect that says “named” ignores the version.
      rule: "1.10.1.1"
  rules: ["1.10.1.1", "1.10.1.2", "1.10.1.3", "5.2.6"]

- title: Starting
  text:
    - Pick the starting player at random. Everyone shuffles and draws seven cards.
    - You may alter your hand once. Put any of its cards on the bottom of your deck, draw back up to seven, and then
      shuffle.
  traps:
    - {belief: The starting player draws on turn one., truth: That one draw is skipped. The next player draws as usual., rule: "3.2.3.1"}
  rules: ["2.2.1.1", "2.2.1.2", "2.2.1.4", "2.2.2", "2.2.2.1", "2.2.2.3", "3.2.3.1"]
  examples:
    - question: You end the first turn of the game. Does your opponent draw?
      situation:
        turn: 1
        players: {me: {hand: 7}, opp: {hand: 7}}
        actions: [end_turn]
      expect: {legal: true, cites: "3.2.3.1"}

- title: Zones
  text:
    - Your deck, hand and inkwell are private. Cards in play and in the discard are public. Your hand can be any size.
    - There is one more zone that you can't see, called the bag, where triggered abilities wait their turn.
  traps:
    - {belief: You may look at your own ink., truth: "Nobody may, though anyone can count it.", rule: "7.5.4"}
  rules: ["7.2.2", "7.3.2", "7.3.3", "7.4.2", "7.5.4", "7.6.2", "7.7.1"]

- title: Card types
  text:
    - Characters stay in play, and they quest and challenge. Each has Strength ¤, Willpower ⛉ and Lore ◊. A new one is
      drying until your next turn starts.
    - An action does what it says and goes to the discard. An item stays in play. So does a location, which earns you
      its ◊ as each of your turns starts, and which your characters can pay to move to.
  traps:
    - {belief: Items and locations must dry., truth: They work on the turn that you play them., rule: "5.5.4"}
    - {belief: Locations enter exerted and get readied., truth: "A location is never ready or exerted, and can always be challenged.", rule: "4.6.8.2"}
  rules: ["5.3.5", "5.4.1.2", "5.5.4", "5.6.4", "5.6.5.2", "5.6.5.4", "4.6.8.2"]
  examples:
    - question: Your Stitch - New Dog challenges their Pride Lands - Pride Rock.
      situation:
        players: {me: {play: [Stitch - New Dog]}, opp: {play: [Pride Lands - Pride Rock]}}
        actions: [{challenge: Stitch - New Dog, target: Pride Lands - Pride Rock}]
      expect: {legal: true, cites: "4.6.8"}

- title: Ink
  text:
    - Once a turn you may show a card from your hand that has the inkwell symbol ◉ round its cost, and put it facedown
      in your inkwell.
    - Each card there is 1 ⬡. To play a card, exert as much ink as it costs. Your ink readies when your turn starts.
  traps:
    - {belief: Any card can be inked., truth: Your once-a-turn ink needs the symbol. A card that an effect puts there doesn't., rule: "4.2.1.1"}
  rules: ["4.2.1.1", "4.2.3", "7.5.1", "7.5.6", "4.3.2.4"]
  examples:
    - question: You try to ink Dragon Fire, which has no inkwell symbol.
      situation:
        players: {me: {ink: 2, hand: [Dragon Fire]}, opp: {}}
        actions: [{ink: Dragon Fire}]
      expect: {legal: false, cites: "4.2.1.1"}

- title: The turn
  text:
    - Start with Ready, Set, Draw. Ready your cards. Your characters dry and your locations give their lore. Then draw.
    - In the Main Phase, ink, play cards, use abilities, quest, challenge and move, in any order. When you end the
      turn, effects that last “this turn” wear off.
  traps:
    - {belief: Drying ends when the card readies., truth: It ends in your Set step. Readying a new character early doesn't dry it., rule: "3.2.2.1"}
    - {belief: You can respond on the other player's turn., truth: You take no actions then. Only your triggered abilities happen., rule: "4.1.2"}
  rules: ["3.2.1.1", "3.2.2.1", "3.2.2.2", "3.2.3.1", "4.1.2", "4.1.3", "3.4.1.1", "3.4.1.2"]
  examples:
    - question: You end your turn, and your opponent has Pride Lands - Pride Rock in play.
      situation:
        players: {me: {}, opp: {play: [Pride Lands - Pride Rock]}}
        actions: [end_turn]
      expect: {legal: true, cites: "3.2.2.2"}

- title: Questing
  text:
    - Exert a dry character and gain lore equal to its ◊. It stays exerted through your opponent's turn, which is when
      it can be challenged.
  traps:
    - {belief: Rush lets a new character quest or sing., truth: Rush only lets it challenge., rule: "8.9.1"}
  rules: ["4.5.1.2", "4.5.1.3", "4.5.1.4", "1.7.5"]
  examples:
    - question: You play Rafiki - Mysterious Sage, who has Rush, and try to quest with him.
      situation:
        players: {me: {hand: [Rafiki - Mysterious Sage]}, opp: {}}
        actions: [{play: Rafiki - Mysterious Sage}, {quest: Rafiki - Mysterious Sage}]
      expect: {legal: false, cites: "1.7.5"}

- title: Challenges
  text:
    - Exert a dry character and pick an exerted opposing character, or an opposing location. Two characters deal damage
      equal to their ¤ to each other at the same moment. A location deals none.
    - A card with as much damage as its ⛉ is banished to the discard.
  traps:
    - {belief: You can challenge a ready character., truth: "Only an exerted one, or a location.", rule: "4.6.4.2"}
    - {belief: Damage must exceed Willpower., truth: Equal is enough., rule: "1.8.1.4"}
    - {belief: Damage heals between turns., truth: It stays until something removes it., rule: "5.3.6.3"}
    - {belief: Challenger helps a defender., truth: It counts only for the character that makes the challenge., rule: "8.5.2"}
  rules: ["4.6.4.1", "4.6.4.2", "4.6.4.4", "4.6.6.2", "4.6.8.3", "1.8.1.4"]
  examples:
    - question: Your Stitch - New Dog challenges their exerted Flounder - Voice of Reason. Both have 2 ¤ and 2 ⛉.
      situation:
        players: {me: {play: [Stitch - New Dog]}, opp: {play: [{card: Flounder - Voice of Reason, exerted: true}]}}
        actions: [{challenge: Stitch - New Dog, target: Flounder - Voice of Reason}]
      expect: {legal: true, cites: "1.8.1.4"}
    - question: The same challenge, but Flounder is ready.
      situation:
        players: {me: {play: [Stitch - New Dog]}, opp: {play: [Flounder - Voice of Reason]}}
        actions: [{challenge: Stitch - New Dog, target: Flounder - Voice of Reason}]
      expect: {legal: false, cites: "4.6.4.2"}

- title: Songs
  text:
    - A song is an action with a second way to pay. Instead of ink, exert one of your dry characters that costs as much
      as the song or more.
    - Singer lets a character count as a higher cost for this. Sing Together lets several add their costs up.
  traps:
    - {belief: Only a Singer can sing., truth: Any dry character of enough cost can., rule: "5.4.4.2"}
  rules: ["5.4.4.2", "8.11.1", "8.12.1"]
  examples:
    - question: With no ink, you have Mickey Mouse - True Friend sing Friends on the Other Side.
      situation:
        players: {me: {ink: 0, hand: [Friends on the Other Side], play: [Mickey Mouse - True Friend]}, opp: {}}
        actions: [{play: Friends on the Other Side, sung_by: [Mickey Mouse - True Friend]}]
      expect: {legal: true, cites: "5.4.4.2"}

- title: Abilities and the bag
  text:
    - An activated ability has a cost before a dash, and you choose when to use it on your turn. A static ability just
      applies. One that says “instead” changes an event as it happens.
    - A triggered ability waits in the bag until what is going on has finished. The active player then resolves all of
      theirs, one at a time and in the order that they like, and the next player follows.
  traps:
    - {belief: A drying character can use no ability., truth: "Only questing, challenging and ⟳ costs have to wait.", rule: "6.3.1.1"}
  rules: ["6.2.1", "6.3.1", "6.3.1.1", "6.4.1", "6.5.1", "7.7.4.2", "7.7.4.4"]
  examples:
    - question: Your Marshmallow - Persistent Guardian challenges their Cheshire Cat - Not All There. Both have triggers.
      situation:
        players:
          me: {play: [Marshmallow - Persistent Guardian]}
          opp: {play: [{card: Cheshire Cat - Not All There, exerted: true}]}
        actions: [{challenge: Marshmallow - Persistent Guardian, target: Cheshire Cat - Not All There}]
      expect: {legal: true, cites: "7.7.4.4"}

- title: Keywords
  text:
    - A keyword is a common ability with a short name. Those with a +N add up, and the others don't stack.
  list:
    Adventurous: Can't challenge, and your turn can't end while it could quest.
    Alert: Can challenge characters with Evasive.
    Bodyguard: May enter play exerted. A challenger of your characters must pick a Bodyguard if it can.
    Boost: Once during your turn, pay to put the top card of your deck facedown under this one.
    Challenger: Has more ¤ while it is challenging.
    Evasive: Only a character with Evasive can challenge it.
    Reckless: Can't quest, and your turn can't end while it could challenge.
    Resist: Takes less from the damage that is dealt to it.
    Rush: Can challenge while it is drying.
    Shift: Pay this cost to play it on top of your card of the same name. It takes over that card's damage, and whether it is dry or exerted.
    Singer: Counts as this cost for singing.
    Sing Together: Characters may add up their costs to sing this song.
    Support: When it quests, you may add its ¤ to another character's for the turn.
    Vanish: Is banished after an opponent's action chooses it.
    Ward: Your opponents' effects can't choose it.
  traps:
    - {belief: Support must be used., truth: It is a “may”., rule: "8.13.1"}
    - {belief: Resist reduces all damage., truth: Not damage that is put or moved onto the card., rule: "8.8.3"}
    - {belief: Ward stops everything., truth: It only stops being chosen. Challenges and effects on “all” or “each” still work., rule: "8.15"}
    - {belief: A card played for free can be shifted., truth: No other alternate cost can be used with “for free”., rule: "6.1.7"}
  rules: ["8.1.2", "8.3", "8.8", "8.10.1", "8.15", "6.1.7"]
  examples:
    - question: You play Be Prepared, and they have Aladdin - Prince Ali, who has Ward.
      situation:
        players: {me: {hand: [Be Prepared]}, opp: {play: [Aladdin - Prince Ali]}}
        actions: [{play: Be Prepared}]
      expect: {legal: true, cites: "8.15"}

- title: Winning
  text:
    - The game checks for a winner after each action and each ability. You win with 20 lore or more, or as the last
      player left. You lose if your own turn ends with no cards in your deck.
  traps:
    - {belief: Failing to draw loses the game., truth: It doesn't. You lose only when your turn ends with an empty deck., rule: "1.8.1.2"}
    - {belief: Two players at 20 play on., truth: "There is one check, and its results happen in turn order.", rule: "1.8.4"}
  rules: ["1.8.1", "1.8.1.1", "1.8.1.2", "1.8.1.3", "1.8.4"]
  examples:
    - question: Your deck is empty and you end your turn.
      situation:
        players: {me: {deck: 0}, opp: {}}
        actions: [end_turn]
      expect: {legal: true, cites: "1.8.1.2"}
