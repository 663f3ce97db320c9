# What people often get wrong. A question holds a belief when it has all the words of one of its cues.
- belief: You lose when you can't draw.
  truth: A failed draw does nothing. You lose when your own turn ends and your deck is empty.
  rules: [1.8.1.2, 2.3.3.2]
  cues: cant draw lose/deck; deck empty; draw last card deck/lose; fail/nothing draw lose; deck run lose/draw; deck 0 cards
- belief: Damage has to exceed Willpower.
  truth: Damage equal to Willpower is enough to banish.
  rules: [1.8.1.4]
  cues: damage willpower equal/exceed/more/greater/same/exact/higher/over/match/survive/reach; how many damage banish
- belief: Locations enter play exerted and are readied, or must be exerted to be challenged.
  truth: A location is never ready or exerted, and can be challenged as it stands.
  rules: [4.6.8.2, 5.1.2.3]
  cues: location exert/ready
- belief: Only a character with Singer can sing.
  truth: Any dry, ready character whose cost is at least the song's can exert to sing it, with or without Singer.
  rules: [5.4.4.2]
  cues: singer sing/song only/must/without/keyword/non/require; need singer sing
- belief: You may look at your own ink.
  truth: Nobody may look at the cards in an inkwell, not even their owner.
  rules: [7.5.4]
  cues: look at ink/inkwell; check/read/remember own/cards inkwell; check own ink; check inked
- belief: When two players have 20 lore, play goes on.
  truth: Play doesn't go on when two players have 20 lore. One game state check settles it, and its results apply in turn order.
  rules: [1.8.4]
  cues: both 20; both 20 lore; 20 same time; 20 tie/tied; both win same time
- belief: Support has to be used.
  truth: Support says "may", so you can decline it.
  rules: [8.13.1]
  cues: support must/optional/skip/automatic/always
- belief: '"Specific beats general" is a golden rule.'
  truth: The golden rules are that a card beats a rule, that "can't" beats "can", and that you do as much as you can.
  rules: ["1.2", 1.2.1, 1.2.2, 1.2.3]
  cues: specific general; golden rule
- belief: The starting player draws on the first turn.
  truth: The starting player, and nobody else, skips the draw on their first turn.
  rules: [3.2.3.1]
  cues: go first draw; draw first turn; draw turn 1
- belief: A ready character can be challenged.
  truth: Only an exerted character, or a location, can be challenged.
  rules: [4.6.4.2]
  cues: challenge ready character/opponent; challenge only/must exert opponent/target
- belief: Damage heals between turns.
  truth: Damage stays until an effect removes it or the card leaves play.
  rules: [5.3.6.3]
  cues: damage stay/reset/away/clear/remove/disappear turn; remove damage end of turn; remove damage start of turn; damage stay/reset/away/clear end of turn; damage wear off; damage between turns
- belief: Rush lets a new character quest or sing.
  truth: Rush only lets a drying character challenge.
  rules: [8.9.1]
  cues: rush quest/sing/song/ability/activate
- belief: Items and locations have to dry.
  truth: Only characters dry. Items and locations work at once.
  rules: [5.5.4, 5.6.4]
  cues: item/location drying/wait/immediately; item/location same turn
- belief: A drying character can use no ability.
  truth: A drying character has to wait only to quest, to challenge and to pay exert costs. Its other abilities work at once.
  rules: [6.3.1.1, 1.7.5]
  cues: drying ability/activate/trigger/static; drying character cant ability; drying when you play; character ability same turn
- belief: Drying ends when the character readies.
  truth: Drying ends in its player's next Set step, and readying it changes nothing.
  rules: [3.2.2.1]
  cues: drying ready; drying ready step; drying end/become; drying wear off
- belief: Challenger helps a character that is challenged.
  truth: Challenger adds Strength only to the character that makes the challenge.
  rules: [8.5.2]
  cues: challenger defend/back; challenger opposing turn; opponent challenge my challenger
- belief: Resist reduces all damage.
  truth: Resist reduces only damage that is dealt, not damage that is put or moved.
  rules: [8.8.3]
  cues: resist put/move/place/all/counter/transfer
- belief: Ward stops everything.
  truth: Ward only stops an opponent from choosing the card for an effect. Challenges, and effects that don't choose, still reach it.
  rules: [8.15.2, 8.15.1]
  cues: ward all/each/challenge; ward prevent damage/banish
- belief: Any card can be inked.
  truth: Inking as a turn action takes a card with the inkwell symbol. An effect can put any card into the inkwell.
  rules: [4.2.1.1, 7.5.6]
  cues: inkwell symbol ink/put; ink whatever/whichever card; ink all card
- belief: A deck may hold four copies of a name.
  truth: The limit is four of a full name, which includes the version. Effects that say "named" ignore the version.
  rules: [1.10.1.1, 5.2.6]
  cues: copy/4/deck version; 4/copy same name; 4/copy different name/character; 4 copy name; more 4 deck
- belief: You can respond on another player's turn.
  truth: Only the active player takes turn actions. On another player's turn your triggered abilities resolve, but you can't play or activate anything.
  rules: [4.1.2, "7.7"]
  cues: in response; opposing turn play/activate/sing/action/item
- belief: A card played for free can be shifted.
  truth: Playing for free is an alternate cost, so no other, such as Shift, can be used with it.
  rules: [6.1.7]
  cues: for free shift
