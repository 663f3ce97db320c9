# Each format's page, in our own words. The numbers that the engine and the deck check use are in formats.py.
# `rules` are the official sources, best first. A format with `unofficial` has no official source at hand.

constructed:
  summary: >-
    Players bring decks of at least 60 cards, with at most two ink types and at most 4 cards of one full name, and race
    to 20 lore. Tournaments play it as Core or as Infinity, which differ in the cards that they allow.
  rules: [1.10.1.1, TR 1.3.1]
  sections:
    Deck:
      - A dual-ink card counts as both of its inks.
      - A card's own text can change these limits, if that card could be in the deck anyway (CR 1.10.1.3).

core:
  summary: >-
    Constructed with recent sets only. A deck has at least 60 cards, at most two ink types and at most 4 cards of one
    full name.
  rules: [TR 1.3.1.1, TR 1.6.1, TR 1.6.2, 1.10.1.1]
  sections:
    Deck:
      - There is no largest size, so long as the player can shuffle the deck unaided and in good time.
      - Both inks of a dual-ink card must be the deck's two.
      - A card's own text can change these limits, if that card could be in the deck anyway (CR 1.10.1.3).
    Cards:
      - A set is legal from its prerelease in hobby stores until it rotates out.
      - If a card is in a legal set, every printing of it may be played, however old.

infinity:
  summary: >-
    Constructed with every set, and a ban list of its own. A deck has at least 60 cards, at most two ink types and at
    most 4 cards of one full name.
  rules: [TR 1.3.1.2, TR 1.6.2, 1.10.1.1]
  sections:
    Deck:
      - Decks are built as in Core.
    Cards:
      - Nothing rotates out. A ban in Core doesn't apply here, nor the other way round.

draft:
  summary: >-
    Players pick cards from packs that go round the table, and build a deck of at least 35 cards from their picks, with
    any number of inks and copies.
  rules: [TR 1.3.2.4, TR 1.3.2, 1.10.1.2, TR 6.2]
  sections:
    Drafting:
      - Each player has four packs or more. Pods are as near to eight players as they can be, and no fewer than six.
      - Take one card and pass the rest. The first pack goes left, the second right, and so on by turns.
      - At Competitive events players meet only others from their own pod.
    Deck:
      - The minimum is 35 cards. Older guides say 40.
      - Where building is timed, it and registration take 25 minutes together.

sealed:
  summary: >-
    Each player opens six packs or more and builds a deck of at least 40 cards from them, with any number of inks and
    copies.
  rules: [TR 1.3.2.2, TR 1.3.2, 1.10.1.2, TR 6.2]
  sections:
    Deck:
      - Everyone gets the same number of packs from each set.
      - Where they are timed, registering the pool takes 20 minutes and building takes 30.

preconstructed:
  summary: >-
    Each player is given a ready-made deck at random, and plays at least 60 cards, with any number of inks and copies.
    It used to be called Starter.
  rules: [TR 1.3.2.1, TR 1.3.2, TR 6.2]
  sections:
    Deck:
      - If the organizer allows it, players may add or swap in cards from the deck's booster or other product supplied.
      - Where building is timed, it takes 10 minutes.
    Level:
      - It is played only at Entry-level events.

pack-rush:
  summary: >-
    Each player shuffles two unseen packs into a 24-card deck, starts with 5 cards in hand and 2 ink, and wins at 15
    lore. A player who runs out of cards doesn't lose, but shuffles their discard into a new deck.
  rules: ["10.2", TR 1.3.2.3]
  sections:
    Set-up:
      - Set the marketing cards aside and shuffle the rest, whatever their inks.
      - Put 2 marketing cards into your inkwell, ready. They can't be chosen for effects or leave the inkwell (CR 10.2.2).
      - Draw 5 cards. You may alter your hand as usual.
    Play:
      - 15 lore wins (CR 10.2.4).
      - When your deck runs out, your shuffled discard becomes your deck (CR 10.2.5).

gateway:
  summary: >-
    The teaching game. Hands aren't altered, you may ink only as the first action of your Main Phase, and an empty deck
    doesn't lose the game. Decks start at 30 cards and grow to 39, 48, 57 and 66 as goals are met.
  rules: []
  unofficial: true
  sections:
    Play:
      - In the very first game, the decks stay in the order that they came in.
      - Nobody alters their starting hand.
      - If you ink a card, it must be the first thing that you do in your Main Phase.
      - Running out of cards doesn't lose the game.
    Decks:
      - Each player starts with 30 cards and plays every card that they have earned.
      - A pack of 9 cards for each player is opened once its four goals have each been met, by either player.
      - With all four packs open, players may trim their 66 cards to the usual 60.
    Goals for the first pack (39 cards):
      - Three characters quest in one turn.
      - A player challenges three times in one game.
      - A player both quests and challenges in one turn.
      - A player has a Hero and a Villain in play together.
    Goals for the second pack (48 cards):
      - A player plays two actions in one turn.
      - A player sings two songs in one game.
      - A song lowers an opposing character's Strength (Lost in the Woods, Seldom All They Seem).
      - A song draws its player a card (Friends on the Other Side, Go the Distance).
    Goals for the third pack (57 cards):
      - A player plays three items in one game.
      - A player exerts an item to pay for its ability.
      - A player banishes an item to pay for its ability (Triton's Trident, Vitalisphere).
      - A player uses Support.
    Goals for the fourth pack (66 cards):
      - A player shifts two characters in one game.
      - A player gains 7 lore in one turn.
      - A player has a Hero, an Ally, a Villain and a Floodborn character in play together.
      - In one game, each player sings, uses an item's ability and shifts a character.

quest:
  summary: >-
    In Deep Trouble, one to four players take their turns together as a team against Ursula's deck. They win when every
    one of them has 20 lore, and she wins at 40.
  rules: ["9.3"]
  unofficial: true
  sections:
    The players:
      - Each brings an ordinary Constructed deck.
      - They go through each phase together, and finish one turn action before anyone starts the next (CR 9.3.1).
      - Whenever Ursula has a choice to make, they make it for her.
    Ursula's turn:
      - She goes first, starts with Ursula's Stolen Trident in play, and draws even on her first turn.
      - >-
        She readies her cards and then works through them, oldest first. An item uses its ability. A character quests if
        it can. One with Reckless challenges if it can, and the players pick its target.
      - She then draws, by the difficulty, the number of players and her lore.
      - >-
        She reveals those cards one by one. If her inkwell holds as much ink as a card costs, she plays it for free.
        Otherwise it goes into her inkwell facedown.
      - On Extreme, a character of hers that would be banished goes back to her hand instead.
    Battlegrounds:
      - A battleground gives the players abilities, each usable once a turn.
      - Battleground cards are not in the card data, so a ruling that needs one is marked incomplete.
    Other quests:
      - These are the rules of Deep Trouble. Those of Palace Heist and The Great Hunny Rescue are not included.
