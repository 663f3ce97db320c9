# CR 2.3.0 in our own words: a line for each numbered rule and each glossary term. Not official text.
# Read with every scalar as a string.

headings:
  1: Concepts
  1.1: General
  1.2: Golden Rules
  1.3: Players
  1.3.4: Active player
  1.3.5: Opponent
  1.3.6: Teammate
  1.4: Cards
  1.5: Costs
  1.6: Abilities
  1.7: Game Actions, Timing, and Illegal Actions
  1.8: Game State Check
  1.9: Damage
  1.10: Materials
  1.11: Lore
  1.12: Drawing
  1.13: Counters
  2: Gameplay
  2.1: General
  2.2: Setup Stage
  2.3: In-Game Stage
  2.4: Cleanup Stage
  3: Turn Structure
  3.1: Phases
  3.2: Start-of-Turn Phase
  3.2.1: Ready
  3.2.2: Set
  3.2.3: Draw
  3.3: Main Phase
  3.4: End-of-Turn Phase
  4: Turn Actions
  4.1: General
  4.2: Ink a Card
  4.3: Play a Card
  4.4: Use an Activated Ability
  4.5: Quest
  4.6: Challenge
  4.6.4: Challenge Declaration step
  4.6.6: Challenge Damage step
  4.7: Move a Character
  5: Cards and Card Types
  5.1: Card States
  5.2: Parts of a Card
  5.3: Characters
  5.4: Actions
  5.4.4: Songs
  5.5: Items
  5.6: Locations
  6: Abilities, Effects, and Resolving
  6.1: General
  6.2: Triggered Abilities
  6.3: Activated Abilities
  6.4: Static Abilities
  6.5: Replacement Effects
  6.6: Ability Modifiers
  6.7: Resolving Cards and Effects
  7: Zones
  7.1: General
  7.2: Deck
  7.3: Hand
  7.4: Play
  7.5: Inkwell
  7.6: Discard
  7.7: Bag
  8: Keywords
  8.1: General
  8.2: Alert
  8.3: Bodyguard
  8.4: Boost
  8.5: Challenger
  8.6: Evasive
  8.7: Reckless
  8.8: Resist
  8.9: Rush
  8.10: Shift
  8.11: Singer
  8.12: Sing Together
  8.13: Support
  8.14: Vanish
  8.15: Ward
  8.16: Adventurous
  9: Multiplayer
  10: Casual Game Variants
  10.1: General
  10.2: Pack Rush

rules:
  1: The ideas that the rest of the rules build on.
  1.1: What a game needs, and which text has authority.
  1.1.1: A game takes at least two people, each bringing a deck.
  1.1.2: Track lore and damage however you like, provided the whole table can read it.
  1.1.3: At an event, the Tournament Rules can add to or alter these rules.
  1.1.4: Where translations disagree, English governs.
  1.1.5: Cards and rules get revised; play by the latest wording, whatever is printed.
  1.1.6: With three or more at the table, section 9 applies as well.
  1.1.7: Reminder text (italics in parentheses) has no rules force, so differences in it change nothing.
  1.2: 'Three overriding principles: card beats rule, "can''t" beats "can", and do as much as you can.'
  1.2.1: When a card and a rule conflict, the card wins.
  1.2.2: '"Can''t" beats "can": a prohibition overrides any rule or effect that gives permission.'
  1.2.3: "Do as much as you can: an impossible part of an effect is left out and the rest still happens."
  1.3: "Who is who: active player, opponents and teammates."
  1.3.1: A player is anyone in the game; two is the minimum.
  1.3.2: Everyone holds one or more roles (active player, opponent, teammate), and roles can shift mid-game.
  1.3.3: '"You" on a card is whoever played it. A named role means just that player, and a plural means everyone in the role.'
  1.3.4: The one whose turn it is.
  1.3.4.1: Exactly one player is active; the role moves on when the next turn begins.
  1.3.4.2: Cards never say "active player"; only the rules use the term.
  1.3.5: Someone on the other side.
  1.3.5.1: Everyone you play against is your opponent, so multiplayer gives you several.
  1.3.5.2: On a card, "opponent" covers anyone but the effect's player and their teammates.
  1.3.5.3: '"Opposing player" and "opponent" are the same thing.'
  1.3.6: Someone on your side in a team format.
  1.3.6.1: Teams are fixed before the game, and members of one team never count as opponents.
  1.3.6.2: On a card, "teammate" means another member of your team, never yourself.
  1.4: What counts as a card, and whose it is.
  1.4.1: Only standard cards (regular size, regular back) go in a deck, and "card" always means one of those.
  1.4.2: Oversized cards and cards with another back, like Illumineer's Quest scenario cards, aren't standard.
  1.4.2.1: Section 5 defines each card type.
  1.4.3: A card belongs to the player whose deck it came from. They decide for it unless told otherwise, and only they handle it.
  1.4.3.1: '"You" and "your" point to whoever played the card or generated the effect.'
  1.4.3.2: Pronouns in an effect stand for the player or card that it has mentioned.
  1.5: Paying for cards and abilities.
  1.5.1: "The number at a card's top left is its ink cost: the ink it takes to play."
  1.5.2: Abilities can have costs too, paid to use them or sometimes while an effect resolves.
  1.5.3: "No part payment: pay everything or don't play the card. One payment never covers two costs."
  1.5.4: Discounts and surcharges (payment modifiers) alter what you pay; the card's cost stays as printed.
  1.5.5: An alternate cost replaces the ink cost, and you opt for it while playing the card.
  1.5.5.1: One alternate cost is singing.
  1.5.5.2: Another alternate cost is Shift.
  1.5.5.3: Playing "for free" is an alternate cost too, in which nothing is paid.
  1.5.5.4: For an ability, "for free" waives everything but ⟳, and likewise counts as an alternate cost.
  1.6: The kinds of ability.
  1.6.1: As a rule, an ability works only while the card that it comes from is in play.
  1.6.1.1: A triggered ability watches for something to happen, then acts (6.2).
  1.6.1.2: An activated ability acts when you pay for it (6.3).
  1.6.1.3: A static ability is simply on, for a set time or while its card stays in play (6.4).
  1.6.1.4: A replacement effect swaps what would happen for something else (6.5).
  1.6.1.5: A keyword is shorthand for an ability that section 8 spells out.
  1.7: One thing at a time, and how mistakes are undone.
  1.7.1: A game action is a single deed, like one draw or one exert; a turn action is a sequence of them with one purpose.
  1.7.2: "Nothing interrupts: each effect or action finishes before another begins."
  1.7.3: An effect's choices are made on resolution, not in advance.
  1.7.4: The bag is the imaginary place where triggered abilities queue (7.7).
  1.7.5: "A character that arrived after its player's turn began is drying: no questing, challenging or ⟳ abilities until their next turn."
  1.7.6: "An action that isn't allowed or can't be finished is illegal: rewind to before it, refund what was paid, and nothing triggers from it."
  1.7.6.1: After the rewind, the player is free to try again legally.
  1.7.6.2: What can't be taken back, like a shuffle or a reveal, stands; the rest is rewound.
  1.7.7: An illegal choice during resolution rewinds only to that choice, which is made again. With no legal option that part does nothing, and the rest still resolves.
  1.8: The routine check for wins, losses and lethal damage.
  1.8.1: The check runs after each Start-of-Turn step, each challenge step, each turn action, each fully resolved action or ability, and as the turn ends.
  1.8.1.1: Having at least 20 lore wins.
  1.8.1.2: You lose if your deck is empty as your own turn ends.
  1.8.1.3: In multiplayer, the only player left wins.
  1.8.1.4: Damage that reaches Willpower banishes a character or location. A character whose challenge or ability damaged it since the previous check counts as having banished it.
  1.8.2: Whatever the check triggers waits in the bag until checking is over.
  1.8.3: The check repeats until it finds nothing; only then is the bag resolved and play resumed.
  1.8.4: "One check handles everything that it finds: a single player's results together, different players' in turn order."
  1.8.5: Only the state at the check matters. Something true just partway through an effect has no result.
  1.9: How damage is dealt, put, moved, removed and taken.
  1.9.1: Counters record damage, one point each; a counter worth several points counts as that many.
  1.9.2: Damage arrives by being dealt, put or moved, and leaves by being removed.
  1.9.2.1: Deal – Damage from a challenge, or from an effect that says "deal".
  1.9.2.2: Put – Counters placed by an effect that says "put".
  1.9.2.3: Remove – Counters taken away by an effect that says "remove".
  1.9.2.4: Move – A removal from one card plus a put on a different one; the effect can't return it to where it came from.
  1.9.3: However counters land on a card, that card "takes" damage.
  1.9.4: Dealt damage, from a challenge or an effect, is worked out in three steps.
  1.9.4.1: Start from the effect's number or, in a challenge, the character's Strength.
  1.9.4.2: Adjust that by every damage modifier; their order is free.
  1.9.4.3: Place the result as counters. Everything from one challenge or one effect lands at once.
  1.9.5: Damage modified down to 0 was still "dealt" by its source, but the target "takes" none.
  1.9.6: Leaving play wipes a card's damage.
  1.10: Decks, and the means of tracking the game.
  1.10.1: "Your deck must suit the format: built beforehand for Constructed, or from product opened at the event for Limited."
  1.10.1.1: "Constructed: 60 cards or more, two inks at most, up to 4 copies of a full name, nothing banned."
  1.10.1.2: "Limited: 35 or more for Draft, 40 or more for Sealed, with no limit on inks or copies."
  1.10.1.3: A card's text can change deck building, provided that card is itself allowed in the deck.
  1.10.2: Keep your lore total current by any sensible means, unless the format names the means.
  1.10.3: Mark damage by any sensible means that everyone can read.
  1.11: The score.
  1.11.1: Lore starts at 0 and never goes negative; at 0 there is none to lose.
  1.11.2: A character yields its Lore value by questing, and a location at the start of its player's turn. A value of 0, or none, yields nothing.
  1.11.3: Reaching 20 lore is a win (1.8.1.1).
  1.12: What a draw is.
  1.12.1: A draw takes the top card of your own deck to your hand.
  1.12.2: Drawing several cards is that many separate draws.
  1.12.3: A card "put" into a hand has not been drawn.
  1.13: Damage counters and ink drops.
  1.13.1: Counters are of two kinds, damage and ink drops, and the supply is unlimited.
  1.13.1.1: Damage counters come from challenges and effects, and sit only on characters and locations in play.
  1.13.1.2: Ink drops come from effects and sit in the inkwell. Removing one pays 1 ⬡ of any ink cost, yet a drop isn't itself ink.
  1.13.2: A counter is not a card, and it is gone once it leaves its zone.
  1.13.3: Anything can serve as a counter, within four limits.
  1.13.3.1: The count has to be plain and right.
  1.13.3.2: Damage and ink drops can't share an object.
  1.13.3.3: Lorcana cards themselves won't do as counters.
  1.13.3.4: A damage counter has to stay within the card's edges and leave some of its text box showing.
  2: A game from setup to cleanup.
  2.1: The stages of a game, and who goes first.
  2.1.1: Setup, In-Game and Cleanup follow one another without overlap.
  2.1.2: The format and the length of the series decide who starts and the turn order.
  2.1.3: The starting player goes first, and turns then pass to the left.
  2.1.3.1: Over a two-game series, each player starts once.
  2.1.3.2: In a best-of series, whoever lost the last game picks play or draw.
  2.2: "Getting ready: first player, shuffle, opening hand, mulligan."
  2.2.1: Setup has four steps.
  2.2.1.1: Pick the starting player by an agreed random method, which also fixes turn order.
  2.2.1.2: Shuffle thoroughly, all cards the same way up, and offer the deck to the opponent to cut or shuffle.
  2.2.1.3: Lore is set to 0.
  2.2.1.4: Everyone draws an opening hand of 7.
  2.2.2: Each player gets one chance to alter their hand (mulligan), in turn order.
  2.2.2.1: The starting player puts as many cards as they like, unseen, under their deck and refills to 7.
  2.2.2.2: The others may then do likewise, in turn order.
  2.2.2.3: Whoever swapped any card reshuffles and offers an opponent the cut or shuffle.
  2.2.3: With hands settled, the starting player's first turn begins.
  2.3: Taking turns until the game ends.
  2.3.1: This stage is the game itself.
  2.3.2: Turns go round in order, each following section 3.
  2.3.3: Play goes on until one of four endings.
  2.3.3.1: Win by having at least 20 lore.
  2.3.3.2: Lose by finishing your turn with an empty deck.
  2.3.3.3: Win by outlasting everyone else in multiplayer.
  2.3.3.4: Lose by conceding, which is allowed at any moment, even in setup or cleanup.
  2.4: Clearing the table.
  2.4.1: Afterwards, reset the table for any next game.
  2.4.1.1: Gather all of your cards back into your deck, facing one way.
  2.4.1.2: Clear away the counters.
  2.4.2: A next game waits until the decks are whole and the table is clear.
  3: The phases and steps of a turn.
  3.1: The three phases.
  3.1.1: Every turn runs Start-of-Turn, Main, End-of-Turn.
  3.1.2: Start-of-Turn is Ready, then Set, then Draw; start-of-turn effects end or happen here.
  3.1.3: Turn actions belong to the Main Phase.
  3.1.4: End-of-Turn closes this turn's effects and hands over to the next player.
  3.2: Ready, Set, Draw.
  3.2.1: "The first step: cards ready and start-of-turn abilities trigger."
  3.2.1.1: Ready everything of yours in play, and your ink.
  3.2.1.2: '"During your turn" effects switch on.'
  3.2.1.3: Effects lasting until the start of your turn expire.
  3.2.1.4: Start-of-turn abilities, and anything else triggered in this step, go in the bag and wait.
  3.2.2: "The second step: characters dry, locations give lore, the bag resolves."
  3.2.2.1: Your characters become dry, free to quest, challenge and ⟳ for abilities or songs.
  3.2.2.2: Collect your locations' lore. It is no trigger, so the bag isn't involved.
  3.2.2.3: Now resolve what Ready and Set put in the bag.
  3.2.3: "The third step: the turn's card."
  3.2.3.1: Draw one card, except on the very first turn of the game, which has no Draw step.
  3.2.3.2: The Main Phase starts when nothing is left to resolve.
  3.3: Where the active player acts.
  3.3.1: This is the time for the turn actions of section 4.
  3.3.2: You may call the end of your turn whenever 3.3.2.1 allows, which starts the End-of-Turn Phase.
  3.3.2.1: The turn can't be ended in the middle of a turn action or with anything in the bag.
  3.4: Closing the turn.
  3.4.1: Ending the turn takes two steps.
  3.4.1.1: End-of-turn abilities trigger and resolve first.
  3.4.1.2: Then "this turn" effects expire, and anything that triggers resolves.
  3.4.2: "With the bag empty the turn is over: one last game state check, and the next player begins."
  4: The six things that you can do on your turn.
  4.1: What holds for every turn action.
  4.1.1: Turn actions need no card's permission and can be repeated freely, apart from inking.
  4.1.2: Only the active player takes them, in their Main Phase, in any order. Each one, and the bag after it, finishes before the next.
  4.1.3: "The six are: ink, play, activate, quest, challenge, move."
  4.1.4: A turn action with an impossible step is illegal and is rewound whole (1.7.6).
  4.1.5: Abilities triggered along the way wait in the bag until the action's process is done.
  4.2: Adding a card from your hand to your inkwell.
  4.2.1: Announce that you are inking, then take three steps.
  4.2.1.1: Show a card from your hand that has the inkwell symbol.
  4.2.1.2: Everyone confirms the symbol.
  4.2.1.3: It goes into your inkwell, facedown and ready.
  4.2.2: Anything that inking triggered resolves afterwards.
  4.2.3: You get one ink action a turn.
  4.2.3.1: An "additional" card raises that limit, but only while the effect granting it lasts.
  4.2.3.2: A card that an effect sends straight to the inkwell isn't shown and doesn't use up your ink action.
  4.3: Announcing, paying for and resolving a card.
  4.3.1: To play a card from hand, announce it and pay.
  4.3.2: All cards follow the same steps, normally from the active player's hand. A card that changes zone midway is played from where it ends up.
  4.3.2.1: Name the card and show it, from wherever it is.
  4.3.2.2: Say whether you pay the ink cost or one alternate cost. "For free" is taken automatically and skips all payment.
  4.3.2.3: Apply payment modifiers to that cost to get the total.
  4.3.2.4: "Pay all of the total, in any order: ink by exerting ready ink or removing ink drops, anything else as the card says."
  4.3.3: Paid for, the card counts as played. Effects on how it enters apply, then it enters.
  4.3.3.1: A character, item or location goes into play; a shifted character goes on top of its base.
  4.3.3.2: An action goes to the Play zone, resolves at once, and is then discarded.
  4.3.4: Only after all that do the waiting triggers resolve.
  4.3.4.1: A card's own "when you play this" ability triggers as it enters.
  4.3.4.2: A card that watches for others being played still triggers for the one played on top of it.
  4.3.5: Paying another way, as with Singer, leaves a card's ink cost what it was.
  4.3.6: A discount on "the next" card of a kind is used up by the next such card, even one played for an alternate cost. A card's discount on itself works from outside play; any other needs its card in play.
  4.4: Paying for an ability and resolving it.
  4.4.1: An activated ability, on your card in play, has a cost before the dash and an effect after it.
  4.4.2: A character must be dry to use its ⟳ ability; items and locations needn't wait.
  4.4.2.1: A character exerted to pay for an ability has to be dry.
  4.4.3: Only the active player activates abilities, always by these steps.
  4.4.3.1: Name the ability.
  4.4.3.2: Say whether you pay its own cost or one alternate cost. "For free" waives everything but ⟳.
  4.4.3.3: Apply payment modifiers to get the total.
  4.4.3.4: "Pay all of the total, in any order: ink by exerting ready ink or removing ink drops, anything else as written."
  4.4.4: Once paid for, the effect resolves straight away.
  4.4.5: Triggers from the cost or the effect resolve after that.
  4.5: Exerting a character for lore.
  4.5.1: Questing is for characters alone, and takes four steps.
  4.5.1.1: Name the character.
  4.5.1.2: Make sure that nothing forbids it, such as drying or Reckless, and pay any cost to quest.
  4.5.1.3: Exert the character.
  4.5.1.4: Gain its Lore value.
  4.5.2: With the lore gained it has quested, and the triggers can resolve.
  4.5.3: The quest is over when nothing is left to resolve.
  4.5.3.1: Negative Lore value earns nothing, and costs nothing.
  4.6: One character against an opposing character or location.
  4.6.1: Challenging is for characters alone. The attacker and its player are "challenging"; the target and its player are "challenged".
  4.6.2: Just those two cards are "in a challenge".
  4.6.3: A challenge is a Declaration step followed by a Damage step.
  4.6.4: Settling who challenges whom.
  4.6.4.1: Name a challenger of yours that is ready and dry.
  4.6.4.2: Pick its target, an opposing character that is exerted.
  4.6.4.3: Check what requires or forbids the challenge, such as Evasive, and settle any choices and costs for it.
  4.6.4.4: Exert the challenger. Being readied later doesn't take it out of the challenge.
  4.6.4.5: The challenge is now on, and "while challenging" effects begin.
  4.6.5: Triggers from the declaration, including "challenges" and "is challenged", all resolve before any damage.
  4.6.6: Exchanging damage.
  4.6.6.1: Work out each side's damage, with modifiers; negative Strength counts as 0.
  4.6.6.2: The two characters damage each other at the same moment.
  4.6.6.3: A game state check follows.
  4.6.7: The challenge lasts until the bag is empty. Then its "while" effects stop and "after the challenge" abilities resolve.
  4.6.8: A location can be challenged too, with three differences.
  4.6.8.1: The target is an opposing location rather than an exerted character.
  4.6.8.2: A location is neither ready nor exerted, so it is always open to challenge.
  4.6.8.3: "A location has no Strength: it takes damage and deals none back."
  4.6.9: A challenge is cut short when either character drops out of it.
  4.6.9.1: What is in the bag resolves first.
  4.6.9.2: Then the challenge's "while" effects stop, it ends, and "after the challenge" abilities resolve.
  4.7: Sending a character to a location.
  4.7.1: Both the character and the location must be your own.
  4.7.2: Moving a character to where it already is does nothing.
  4.7.3: A move takes four steps.
  4.7.3.1: Name your character and your location.
  4.7.3.2: Say whether you pay the move cost or one alternate cost. A free move is taken automatically and skips all payment.
  4.7.3.3: Apply payment modifiers to get the total.
  4.7.3.4: "Pay all of the total, in any order: ink by exerting ready ink or removing ink drops, anything else as written."
  4.7.4: Once that is paid, the character is at the location.
  4.7.5: The move's triggers resolve afterwards.
  5: The states that a card can be in, its printed parts, and the four types.
  5.1: Ready, exerted, damaged, stacked, drying and the rest.
  5.1.1: Cards have states everywhere but in a hand.
  5.1.1.1: Ready – Upright, which is how characters and items arrive.
  5.1.1.2: Exerted – Sideways. Abilities that cost ⟳ are unavailable; the others still work.
  5.1.1.3: Damaged – With one or more damage.
  5.1.1.4: Undamaged – With none.
  5.1.1.5: "Under – Beneath another card: not in play and not choosable. Anyone may see it if faceup, nobody if facedown."
  5.1.1.6: On top – Above other cards, without getting their text. The uppermost is the top card.
  5.1.1.7: In a stack – Piled together in play. When the top card leaves, the rest go with it, take its states there, and separate.
  5.1.1.8: In play – Faceup, uncovered and in the Play zone; all three are needed.
  5.1.1.9: Faceup – Front showing, and open to everyone even when covered.
  5.1.1.10: Facedown – Back showing. Nobody may look, its owner included, and it is never in play.
  5.1.1.11: Drying – A character that arrived during its player's present turn; it can't quest, challenge or ⟳.
  5.1.1.12: Dry – A character there since its player's turn began; it may quest, challenge and ⟳. Items can always ⟳.
  5.1.2: States combine, and which are possible depends on the card's type and zone.
  5.1.2.1: A character arrives ready, faceup, drying and without damage. In play it is never under or facedown.
  5.1.2.2: An item arrives ready and faceup. In play it is never damaged, undamaged, under or facedown.
  5.1.2.3: A location arrives faceup and without damage. In play it is never ready, exerted, under or facedown.
  5.1.2.4: Ink is facedown and either ready or exerted, nothing more.
  5.1.2.5: In the deck, a card is just facedown.
  5.1.2.6: In the discard, a card is just faceup.
  5.1.2.7: In hand, a card has no state.
  5.1.3: A change of state takes hold at once.
  5.2: What is printed on a card.
  5.2.1: The types share most parts; each type's section gives its own.
  5.2.2: Card Cost – How much ink it takes to play.
  5.2.3: Inkwell Symbol – The swirl ◉ round the cost marks a card as inkable. Any card in the inkwell is worth 1 ⬡.
  5.2.4: Art – No effect on play.
  5.2.5: Ink Type – Amber, Amethyst, Emerald, Ruby, Sapphire or Steel; it matters to deck building and to some cards.
  5.2.5.1: A dual-ink card is of both its inks.
  5.2.6: Name – The large print, in every zone. "Named" needs the whole name to match and disregards the version; name plus version is the full name.
  5.2.6.1: A character with "&" in its name has each of the joined names as well as the whole, and an exact match with any one will do.
  5.2.6.2: Several names don't make it several characters.
  5.2.6.3: Chip 'n' Dale - Recovery Rangers is read as though its name had an "&".
  5.2.7: Classifications – Labels, like Hero or Villain, that other cards can refer to.
  5.2.8: Rules Text – The abilities and effects in the text box. An ability's story name is only a label.
  5.2.9: Flavor Text – No effect on play.
  5.2.10: Ancillary Information – The small print, with no effect on play.
  5.2.10.1: Artist Name – The illustrator.
  5.2.10.2: Collector Number – Its place in the set, over the set's size.
  5.2.10.3: Set Number – Which set it belongs to.
  5.2.10.4: Language – Which language it is printed in.
  5.2.10.5: Legal Text – The copyright line.
  5.2.10.6: Rarity Symbol – How scarce it is in its set.
  5.3: The cards that quest and challenge.
  5.3.1: '"Character" means one in the Play zone; anywhere else it is a "character card".'
  5.3.2: You normally play characters in your Main Phase.
  5.3.3: No card says "Character" as its type; two things together make it one.
  5.3.3.1: It has Strength and Willpower.
  5.3.3.2: It has a character classification from the official list, such as Storyborn, Dreamborn, Floodborn, Hero or Villain.
  5.3.4: No other type quests or challenges.
  5.3.5: To quest, challenge or pay ⟳, a character must have been there when its player's Set step began.
  5.3.6: Four parts that characters add.
  5.3.6.1: Version – The subtitle that tells same-named cards apart, in every zone, and completes the full name.
  5.3.6.2: Strength – The damage that it deals in a challenge; at 0 or below it deals none.
  5.3.6.3: Willpower – The damage that banishes it, at a game state check. Damage stays from turn to turn and adds up.
  5.3.6.4: Lore Value – What a quest earns.
  5.4: One-off cards, songs among them.
  5.4.1: An action visits play just long enough to have its effect; elsewhere it is an "action card".
  5.4.1.1: Its classification line says "Action".
  5.4.1.2: It is played from hand, resolves at once from the Play zone without using the bag, and is then discarded.
  5.4.2: You normally play actions in your Main Phase.
  5.4.3: An action's text is an effect, not an ability.
  5.4.4: Actions that characters can sing.
  5.4.4.1: A song's classification line says both "Action" and "Song".
  5.4.4.2: "Singing is an alternate cost for any song: exert a character that costs at least as much as the song."
  5.4.4.3: Sing Together lets several characters share the singing (8.12).
  5.4.5: Whatever an action triggers waits until the action is done.
  5.5: Cards that stay in play and neither quest nor challenge.
  5.5.1: '"Item" means one in the Play zone; anywhere else it is an "item card".'
  5.5.2: You normally play items in your Main Phase.
  5.5.3: Its classification line says "Item", perhaps with more.
  5.5.4: "Items don't dry: their abilities are usable on arrival."
  5.6: Places that characters move to.
  5.6.1: '"Location" means one in the Play zone; anywhere else it is a "location card".'
  5.6.2: You normally play locations in your Main Phase.
  5.6.3: Its classification line says "Location", perhaps with more, and it is printed sideways.
  5.6.4: "Locations don't dry: their abilities are usable on arrival."
  5.6.5: Four parts that locations add.
  5.6.5.1: Version – The subtitle that tells same-named cards apart, in every zone, and completes the full name.
  5.6.5.2: Move Cost – The ink that it takes to bring a character here.
  5.6.5.3: Willpower – The damage that banishes it, at a game state check. Damage stays and adds up; a location never deals any in a challenge.
  5.6.5.4: Lore Value – What it earns in its player's Set step.
  5.6.6: "Characters outlive their location: when it goes, they stay in play, at no location."
  6: How to read and resolve card text.
  6.1: The wording that all abilities share.
  6.1.1: An ability is game text on a character, item or location, and its effects are what resolves. It is "fully resolved" only if every one of them really happened.
  6.1.1.1: Each paragraph, keyword or story name normally marks a separate ability.
  6.1.1.2: Effects come from abilities and from actions; an action has no abilities.
  6.1.2: Each sentence is an effect. Take them in written order, as one resolution, doing what can be done of each and reading them in context.
  6.1.3: Choose on resolution. "Up to" allows none and forbids picking one thing twice; separate uses of "chosen" may pick the same thing.
  6.1.3.1: A requirement says what must be picked and a limiter narrows it; a pick has to satisfy both.
  6.1.4: '"May" is optional, decided on resolution by the ability''s player. Declining drops that sentence and no other.'
  6.1.4.1: An optional cost that you can't pay counts as declined.
  6.1.4.2: Each "may" is its own decision and governs only the words that follow it.
  6.1.5: '"A to B", "A or B" and "A. If you do, B" are sequential effects. When A includes paying ink, all of A is a cost.'
  6.1.5.1: With "A to B" or "if you do", B happens only if all of A was done; ink for A is paid during resolution.
  6.1.5.2: With "A or B" you must take one, and if only one is possible, that one.
  6.1.6: '"Other" and "another" rule out the ability''s own card, or one that it has already picked.'
  6.1.7: A card played "for free" costs nothing and can't use another alternate cost, Shift included. Its triggers wait until it has resolved.
  6.1.7.1: An ability used "for free" still needs its ⟳.
  6.1.8: '"For each" yields one number: counted once on resolution, or kept up to date for a static ability.'
  6.1.8.1: Drawing or discarding "until" a number is likewise counted once.
  6.1.9: Bold shorthand for an ability is a keyword (section 8).
  6.1.10: For an endless loop that everyone understands, its player names a number of repeats, the game jumps ahead, and they must then do something else.
  6.1.11: '"That" points back to the very thing mentioned before.'
  6.1.11.1: If "that" card has left the zone named, this part fails, and another copy won't do; the rest still resolves.
  6.1.12: An ability can work from outside play when its wording calls for that.
  6.1.13: The duration words are "during", "once", "until", "this turn" and "while".
  6.1.13.1: During – Works in the stated period and at no other time.
  6.1.13.2: Once – After one full resolution in the period, it does nothing more. Each copy keeps its own count.
  6.1.13.3: Until – Starts when created and stops at the stated moment.
  6.1.13.4: This Turn – Starts when created and stops in the End-of-Turn Phase.
  6.1.13.5: While – Works just as long as its condition holds; "while here" is the form for locations.
  6.1.13.6: With several durations, all have to hold together.
  6.1.14: Effects can have cards revealed.
  6.1.14.1: Revealing shows a card to everyone, and it must come from the cards that the effect described.
  6.1.14.2: A reveal lasts no longer than its effect.
  6.1.14.3: What an effect does after revealing cards, it does with those cards only.
  6.1.15: A conditional dependent effect is on or off according to a condition in its text, tested against the game as it stands.
  6.1.16: The linking word is "if" or "unless". An "if" in a triggered ability follows 6.2.4.
  6.1.16.1: '"X unless Y": X holds whenever Y is false.'
  6.1.16.2: '"If Y, X": X holds whenever Y is true.'
  6.1.16.3: '"X if Y": likewise, X holds whenever Y is true.'
  6.2: Abilities that an event sets off.
  6.2.1: An ability triggers exactly once each time its condition is met.
  6.2.2: Triggers open with "when", "whenever", "the first/second/next time" or "at the start/end of"; the effect follows the comma.
  6.2.3: On triggering, the ability goes in the bag (7.7).
  6.2.4: An "if" after the trigger is tested only on resolution; if it fails then, nothing happens.
  6.2.5: Further sentences hang on the same trigger but don't depend on one another.
  6.2.6: Two triggers joined by "and" act as two abilities with one effect; either is enough.
  6.2.7: An effect, often an action's, can create a trigger for a period or for a later moment.
  6.2.7.1: Floating Triggered Abilities – Last for a period, going in the bag every time their condition is met in it.
  6.2.7.2: Delayed Triggered Abilities – Wait outside the bag for one stated later moment, and go in then.
  6.3: Abilities that you pay to use.
  6.3.1: They read "cost — effect" and are used by choice, from play, in your Main Phase.
  6.3.1.1: Drying blocks a character's ability only when ⟳ is in its cost.
  6.3.1.2: Items and locations can activate on the turn they arrive.
  6.3.2: Activating is a turn action, so not during a quest or challenge, nor with effects waiting.
  6.3.3: The ability resolves before anything that using it triggered.
  6.4: Abilities that are simply on.
  6.4.1: A static ability alters cards, rules or the game for its stated duration or, lacking one, while its card is in play.
  6.4.2: It comes from a resolved effect, usually with a duration, or from a card in play, usually without.
  6.4.2.1: A continuous one from a resolved effect covers all that it can for its duration, later arrivals included.
  6.4.2.2: An applied one, typically granting a modifier or ability, covers only the cards in play when it resolved.
  6.4.2.3: One from a card in play covers all that it can, newcomers from the instant they enter, and stops the instant its card leaves.
  6.4.3: A skipped step or phase doesn't happen at all, nor does anything tied to it. One already under way can't be skipped.
  6.5: Effects that change an event as it happens.
  6.5.1: A replacement effect waits for its event and swaps out some or all of it.
  6.5.1.1: '"Instead" is the usual sign of one.'
  6.5.2: The event is the whole resolution, however many effects it holds.
  6.5.3: The replacement has to exist and fit when the event comes; it never works after the fact.
  6.5.4: The original event never occurs and triggers nothing. The modified one can trigger abilities and be replaced in turn.
  6.5.5: Each replacement applies to an event once at most.
  6.5.6: A replacement within the very ability that it modifies (self-replacement) goes first.
  6.5.7: Among competing replacements, the affected player orders them, by these steps.
  6.5.7.1: Take a self-replacement if there is one.
  6.5.7.2: Failing that, pick any other that fits.
  6.5.7.3: Apply it, and start again on the modified event until none fits.
  6.5.8: Of several instances of one replacement, the affected player applies one and the others vanish.
  6.6: Raising and lowering a card's values.
  6.6.1: Effects can adjust values, like Strength and Lore, of cards in play.
  6.6.1.1: A modifier takes hold at once, without the bag, and lasts for its duration or while its source is in play.
  6.6.1.2: All modifiers are summed together; order plays no part.
  6.6.2: Negative Strength counts as 0 and deals nothing, but further modifiers start from the negative number.
  6.6.3: Negative Lore value counts as 0, but further modifiers start from the negative number.
  6.6.4: '"Can''t be reduced below" is a floor, applied after all modifiers are summed.'
  6.7: The order of work in a resolution.
  6.7.1: A card resolves as soon as it counts as played, according to its type.
  6.7.1.1: Characters, items and locations enter play, a shifted character on top of its base.
  6.7.1.2: An action stays in the Play zone until its effect is quite finished, and only then is discarded.
  6.7.2: An effect resolves in three steps, with any ink paid at the step that asks for it.
  6.7.2.1: Count any "for each", then test any secondary "if"; if that fails, the effect does nothing.
  6.7.2.2: If it deals damage, choose the targets and work out the amounts.
  6.7.2.3: Carry out the text in order, as far as possible, making the remaining choices. Its damage lands all at once, and replacements can apply.
  6.7.3: A choice is legal when it meets every requirement and breaks no limiter; otherwise see 1.7.7.
  6.7.3.1: Pay any ink that is required.
  6.7.3.2: Choose, meeting the requirements of the effect and of the thing chosen, such as "must choose".
  6.7.3.3: Test the choice against the limiters, and choose again if it fails.
  6.7.4: Triggers raised during a resolution wait until the whole card or ability is done.
  6.7.5: When the whole action or ability is done, the game state is checked.
  6.7.6: When an effect has several players act, the active player goes first and the rest follow in turn order, all in one resolution.
  6.7.6.1: If it has several parts, everyone does the first part before anyone does the second.
  6.7.7: For a card that has left play, an effect uses its last known characteristics from play.
  6.7.8: A card played by an effect is played then and there, but its own effects and triggers wait for that effect to finish.
  6.7.8.1: An action played that way resolves right after the effect that played it, ahead of the bag.
  6.7.9: "Effects on how a card enters apply just before it does: its own first, then others."
  7: The places where cards and waiting abilities are.
  7.1: What holds for all zones.
  7.1.1: Zones are distinct even when they share the table.
  7.1.2: Anyone may read and count a public zone whenever they like.
  7.1.2.1: "Public: play, discard, bag."
  7.1.3: A private zone may always be counted, but looked at only when a rule or effect says so. Whatever is revealed isn't private meanwhile.
  7.1.3.1: "Private: hand, deck, inkwell."
  7.1.4: Searching a private zone, you may fail to find; in a public zone you must take a match if there is one.
  7.1.5: A card is in one zone at a time, and "in play" means the Play zone only.
  7.1.6: A card that leaves play sheds its damage and all that it gained, and is a new card, though some effects can still follow it.
  7.2: The pile that you draw from.
  7.2.1: Your deck is the cards that you brought, and the source of your draws.
  7.2.2: "It is one private, facedown pile: anyone may count it, nobody may look through or reorder it."
  7.2.3: When faceup cards go to the deck "in any order", everyone gets to know their order.
  7.2.3.1: Cards from stacks can be mixed freely in that ordering, and keep their states until they reach the deck.
  7.3: The cards that you hold.
  7.3.1: Drawn cards go to your hand, which starts at 7.
  7.3.2: Only you see your hand, arranged as you like, but anyone may count it.
  7.3.3: A hand has no size limit.
  7.3.4: Told to discard, you pick the cards from your own hand and put them in your discard.
  7.4: Where played cards go.
  7.4.1: Characters, items and locations stay in your Play zone, and actions only while resolving. You never play into someone else's.
  7.4.2: "It is public: lay it out as you like, so long as every card and its state are plain to all."
  7.4.2.1: Facedown cards there are private, even if once known; they may be counted but not looked at.
  7.4.3: Cards leaving play together see one another go, so their abilities trigger for each other.
  7.5: Where your ink is.
  7.5.1: Each card in your inkwell is 1 ⬡, whatever is on its face.
  7.5.2: Ink arrives facedown and ready; several cards arriving together count as separate arrivals.
  7.5.3: An inkwell has no size limit.
  7.5.4: Nobody may look at ink, not even its owner. It may be counted, and must be kept apart, with its state plain.
  7.5.5: An "additional" ink is announced and then follows the usual steps of inking.
  7.5.6: A card that an effect puts in the inkwell needs no inkwell symbol and isn't shown.
  7.6: Where used and banished cards go.
  7.6.1: Cards that leave play usually end up in their player's discard.
  7.6.2: It is one public, faceup pile; anyone may go through it, and its owner may reorder it.
  7.6.3: The owner orders cards that arrive together.
  7.7: Where triggered abilities wait, and who resolves them when.
  7.7.1: "The bag is imaginary: just the triggered abilities that are waiting."
  7.7.2: "Nothing else uses it: not activated abilities, actions or cards being played."
  7.7.3: Abilities enter the bag as follows.
  7.7.3.1: Each is added by its card's player on triggering, simultaneous ones together, and waits for whatever is resolving.
  7.7.4: The bag is emptied by these steps.
  7.7.4.1: See who has abilities in it.
  7.7.4.2: The active player, if they have any, picks one of theirs and resolves it completely.
  7.7.4.3: After a game state check, the same player carries on until they have none left.
  7.7.4.4: The bag then passes to the next player in turn order, who does likewise.
  7.7.4.5: It goes round until it is empty, and the active player resumes.
  7.7.5: A new trigger of the player now resolving joins their options at once.
  7.7.6: A new trigger of anyone else waits for the bag to reach them.
  7.7.7: A departing player's abilities vanish from the bag.
  8: The abilities that have short names.
  8.1: How keywords work and combine.
  8.1.1: A keyword gives a card the abilities that its name stands for; the reminder text after it has no force.
  8.1.2: "Keywords with +N add up. Others don't: of two instances, only the longer-lasting remains."
  8.2: The character can challenge characters with Evasive, without having Evasive itself.
  8.2.1: With Alert, Evasive doesn't stop this character from challenging.
  8.2.2: Alert isn't Evasive and gives none of its protection, though a character can have both.
  8.3: The character may arrive exerted, and opponents challenging your characters must pick a Bodyguard if they can.
  8.3.1: Bodyguard does two things.
  8.3.2: As you play the character, you may have it enter exerted.
  8.3.3: An opponent challenging one of your characters has to pick one with Bodyguard when that is possible.
  8.4: Once on your turn, pay the ink shown to slide your deck's top card facedown under this card.
  8.4.1: Once on your turn, whenever you could activate an ability, you may pay N ⬡ to slide your deck's top card facedown under this one.
  8.4.2: Nobody may look at that card, you included.
  8.4.3: That card is neither in play nor played.
  8.5: Extra Strength for the character that starts a challenge, never for the one challenged.
  8.5.1: Challenger +N adds N Strength while the character is the one challenging; instances add up.
  8.5.2: It adds nothing when the character is the one challenged.
  8.6: Only a character with Evasive (or Alert) can challenge this card.
  8.6.1: To challenge a card with Evasive, the challenger needs Evasive too.
  8.7: The character can't quest, and your turn can't end while it is ready and able to challenge.
  8.7.1: Reckless does two things.
  8.7.2: The character may not quest.
  8.7.3: While it is ready and has a character or location that it can challenge, you may not end your turn.
  8.7.4: Exerting it to sing or for an ability is still allowed.
  8.8: Damage dealt to this card is N less; damage that is put or moved gets through.
  8.8.1: Resist +N takes N off each hit of dealt damage, for characters and locations alike; instances add up.
  8.8.2: When that leaves 0, no damage is taken.
  8.8.3: Resist does nothing against damage that is put or moved.
  8.9: The character can challenge while drying, but still can't quest, sing or pay ⟳.
  8.9.1: Rush lifts drying for challenging, and for nothing else.
  8.10: Play the character for its Shift cost on top of one of yours with the same name; it takes over that one's state and damage.
  8.10.1: "Shift is an alternate cost: pay it to play the character on top of one of yours that shares its name."
  8.10.2: On an exerted base, the new character arrives exerted.
  8.10.3: An effect that has it enter exerted does so even on a ready base.
  8.10.4: It is dry if its base was dry, and drying if its base was drying.
  8.10.4.1: On a base that isn't a character, it is dry only if that card was there when the turn began.
  8.10.4.2: On two bases, it is drying if either was, and exerted if either was.
  8.10.5: It can do whatever its base could, singing included, and keeps the effects on the base but not the base's text.
  8.10.6: Damage on the base, or bases, carries over.
  8.10.7: When it leaves play, everything under it goes to the same zone, as separate cards.
  8.10.8: Six variants count as Shift and follow its rules, apart from the differences below.
  8.10.8.1: Classification Shift goes on any character of yours with the stated classification.
  8.10.8.2: Universal Shift goes on any character of yours.
  8.10.8.3: Duo Shift goes on two characters of yours, one for each of the card's names, stacked in either order.
  8.10.8.4: Combo Shift goes either on one character with one of the card's names, or on two, one for each.
  8.10.8.5: Temporary Shift goes on a same-named character; at your turn's end, if still in play, it loses its damage and the top card alone returns to your hand.
  8.10.8.6: Potato Shift goes on an item of yours named Potato, and is dry only if the item was there when the turn began.
  8.10.9: Variants combined in one ability all have to be satisfied.
  8.11: The character sings as though its cost were N.
  8.11.1: Singer N lets the character pay for a song as if it cost N.
  8.11.2: For every other purpose its cost is as printed.
  8.11.3: A bonus to cost for singing is added on top of N.
  8.12: Any number of your or your teammates' characters can sing the song, if their costs total N or more.
  8.12.1: "Sing Together N is an alternate cost: exert characters of yours or your teammates' whose costs total at least N."
  8.12.2: Sum the costs of the ready singers, one or more; reaching N is enough.
  8.12.3: Every one of them has sung the song, so each one's "sings a song" ability triggers.
  8.13: When the character quests, you may lend its Strength to another character for the turn.
  8.13.1: "Support triggers on questing: you may choose another character to gain this one's Strength for the turn."
  8.14: The character is banished after an opponent chooses it for an action.
  8.14.1: Vanish triggers when an opponent chooses the character for an action's effect, and banishes it.
  8.14.2: The action resolves first; if the character has changed zone by then, Vanish does nothing.
  8.15: Opponents can't choose this card for effects. It can still be challenged, and hit by effects that don't choose.
  8.15.1: No opponent may choose a card with Ward as they resolve an effect.
  8.15.2: An effect that involves no choosing gets past Ward.
  8.16: The character can't challenge, and your turn can't end while it is ready and able to quest.
  8.16.1: Adventurous does two things.
  8.16.2: The character may not challenge.
  8.16.3: While it is ready and able to quest, you may not end your turn.
  8.16.4: Exerting it to sing or for an ability is still allowed.
  9: Games of three or more.
  9.1: Multiplayer means at least three players; team games are outside these rules.
  9.2: The two-player rules apply, with these additions and changes.
  9.2.1: Turns pass to the left.
  9.2.2: When several players must act at once, start with the active player and go left.
  9.2.3: A player who loses to an empty deck leaves at once with their cards, effects and waiting triggers. Static effects with a duration run their course.
  9.3: In some formats a team takes its turn together.
  9.3.1: Teammates share each phase and step, and act in any order, one whole turn action at a time.
  9.3.2: The team's triggers are pooled and the team orders them; otherwise the bag is as usual.
  10: Optional ways to play.
  10.1: How variants relate to the normal rules.
  10.1.1: These variants are optional, and others exist.
  10.1.2: A variant uses the normal rules, and overrides them where it differs.
  10.2: A quick game straight from two boosters.
  10.2.1: "Pack Rush is Limited: your deck is two fresh boosters, of any sets, shuffled together."
  10.2.1.1: The deck is as large as the packs make it, with no minimum.
  10.2.2: Keep the packs' marketing cards out of the deck; two of them are your starting ink.
  10.2.2.1: Those two never leave the inkwell.
  10.2.2.2: No effect can choose them.
  10.2.3: You start with 5 cards.
  10.2.4: 15 lore wins.
  10.2.5: "An empty deck is no loss: shuffle your discard to make a new one."

glossary:
  ability: Game text on a character, item or location (6.1.1).
  action card: "A one-off card: it has its effect and goes to the discard (5.4)."
  action, game: One single deed in the game, like a draw or an exert (1.7.1).
  action, turn: "One of the six things to do in your Main Phase: ink, play, activate, quest, challenge, move (4.1)."
  activate: Pay for an activated ability and get its effect (4.4).
  activated ability: Text of the form "cost — effect", used by choice and only if you can pay (6.3).
  active player: Whoever's turn it is (1.3.4).
  alter a starting hand: "The mulligan: once a game, put any of your first cards under your deck, refill to 7 and shuffle (2.2.2)."
  alternate cost: Another way to pay for a card, such as singing, Shift or "for free" (1.5.5).
  applied static ability: A lasting effect that covers just the cards in play when it resolved, not later arrivals (6.4.2.2).
  bag: The imaginary place where triggered abilities queue (7.7).
  banish/banished: Send a card from play to its player's discard, by an effect or because its damage has reached its Willpower (1.8.1.4).
  card type: Character, action, item or location (section 5).
  challenge: An attack, in which your dry character exerts and takes on an opponent's location or exerted character. Characters deal their Strength as damage (4.6).
  challenging/challenged character: The attacker and its target. Both are "in a challenge" until it ends (4.6.1).
  challenging/challenged player: The attacker's player and the target's player (4.6.1).
  character: A card with Strength, Willpower and a character classification, which stays in play and can quest and challenge. A Constructed deck takes up to 4 of a full name (5.3).
  classification: A label under the name, like Hero or Pirate, that other cards can refer to (5.2.7).
  condition: Something about the game that is tested as true or false.
  conditional static ability: A static ability that a condition in its text switches on and off (6.1.15).
  continuous static ability: A lasting effect that covers all that it can while it lasts, later arrivals included (6.4.2).
  cost: "What you must pay, in full, for a card or an ability: ink or something else (1.5)."
  counter: A marker for damage or for an ink drop (1.13).
  damage: Harm marked on a character or location and measured against its Willpower. It is wiped when the card leaves play (1.9).
  damage counter: The marker for one point of damage. Counters that are "put" aren't dealt, so changes to dealt damage miss them (1.9.1).
  damaged/undamaged: Having some damage, or having none (5.1.1.3).
  deck: "Your private draw pile. In Constructed: 60 cards or more, two inks at most, up to 4 of a full name (1.10.1, 7.2)."
  delayed triggered ability: A trigger that an effect sets up for one later moment (6.2.7.2).
  discard: The public, faceup pile of used and banished cards (7.6). To discard is to send cards there from your hand; even an empty hand can be discarded (7.3.4).
  draw: Take your deck's top card into your hand (1.12).
  Draw step: The last step before the Main Phase, where you draw one card; the game's first turn skips it (3.2.3).
  dry: In play since its player's turn began, and so free to quest, challenge and ⟳ (5.1.1.12).
  drying: Newly played, and so unable to quest, challenge or ⟳ until its player's next turn. Its triggered and static abilities work, and effects reach it (5.1.1.11).
  duration: How long an effect lasts (6.1.13).
  effect: The part of an action or ability that resolves (6.1.1).
  End-of-Turn Phase: The last phase, entered by calling the end of your turn (3.4).
  exert: Turn a card sideways, as for a quest, a challenge or a ⟳ cost. Abilities without ⟳ stay usable (5.1.1.2).
  exerted: Sideways (5.1.1.2).
  facedown: "Back showing: nobody may look at it, and it isn't in play (5.1.1.10)."
  faceup: Front showing, and open to everyone (5.1.1.9).
  floating triggered ability: A trigger that an effect sets up for a period, firing each time its condition is met (6.2.7.1).
  for free: With nothing to pay and no other alternate cost allowed; an ability still needs its ⟳ (6.1.7).
  full name: Name plus version (5.2.6).
  game state check: The routine test for wins, losses and lethal damage, made after steps, turn actions and resolutions (1.8).
  hand: The cards that you hold, seen by you alone (7.3).
  Illuminary icon: The emblem on a standard card's back (1.4.1).
  in a stack: Piled together in play; the pile follows its top card out of play and then separates (5.1.1.7).
  in play: Faceup, uncovered and in the Play zone (5.1.1.8).
  ink: "What costs are paid with: the cards in your inkwell (7.5). To ink is to add an inkable card from hand, once a turn (4.2)."
  ink drop: A counter in your inkwell that you can remove to pay 1 ⬡ (1.13.1.2).
  ink type: "A card's color: Amber, Amethyst, Emerald, Ruby, Sapphire or Steel. A Constructed deck has two at most (5.2.5)."
  inkwell: Your facedown ink, each card worth 1 ⬡, which nobody may look at (7.5).
  inkwell symbol: The swirl ◉ round the cost of an inkable card (5.2.3).
  is/was damaged: Another way to say that it takes or took damage (1.9.3).
  item: A card marked "Item", which stays in play and can be used on arrival (5.5).
  keyword ability: An ability with a short bold name that means the same on every card (section 8).
  limiter: Words that narrow what may be picked, like "with cost 3 or less" (6.1.3.1).
  location: 'A card marked "Location": your characters can move there, it may give lore in your Set step, and it can be challenged and banished (5.6).'
  lore: The score; 20 wins (1.11).
  Lore value: The lore ◊ that a character gives by questing, or a location in the Set step (1.11.2).
  Main Phase: The middle phase, where you take turn actions (3.3).
  move cost: The ink that it takes to bring your character to your location (5.6.5.2).
  multiplayer game: One with at least three players (9.1).
  name: The large print on a card, without the version (5.2.6).
  on top: With other cards beneath it (5.1.1.6).
  opponent: Any player who isn't you or your teammate (1.3.5).
  opposing character: One of an opponent's characters.
  opposing player: The same as an opponent (1.3.5.3).
  passing the bag: Once a player has no triggers left, the next in turn order resolves theirs (7.7.4.4).
  phase: Start-of-Turn, Main or End-of-Turn (3.1.1).
  play: Show a card, normally from hand, and pay for it. An action then resolves and is discarded; other cards stay (4.3).
  player: A person in the game (1.3.1).
  private zone: "Hand, deck or inkwell: open to counting, but not to looking without leave (7.1.3)."
  public zone: "Play, discard or bag: open to all (7.1.2)."
  quest: Exert a dry character and gain its Lore value (4.5).
  ready: Upright; to ready a card is to turn it upright, as you do with all of yours when your turn begins (5.1.1.1).
  Ready step: "A turn's first step: your cards ready, effects lasting until now expire, and start-of-turn triggers queue for the Set step (3.2.1)."
  reminder text: Italics in parentheses, with no rules force (1.1.7).
  replacement effect: An effect that swaps an event for another, usually with "instead" (6.5).
  requirement: What an effect says has to be picked, like "chosen item" (6.1.3.1).
  reveal: Show a hidden card to everyone while the effect resolves; it stays in its zone (6.1.14).
  self-replacement effect: A replacement within the very ability that it modifies; it applies first (6.5.6).
  sequential effect: 'One that turns on a decision or payment: "A to B", "A or B", "A. If you do, B" (6.1.5).'
  Set step: "A turn's second step: your characters dry, your locations give lore, and the waiting triggers resolve (3.2.2)."
  shuffle: Put a deck in random order.
  simultaneous turns: A team taking one turn together and ordering its triggers together (9.3).
  sing/singing: Pay for a song by exerting a character that costs at least as much (5.4.4.2).
  skip: Leave out a step or phase altogether (6.4.3).
  song: An action that can be sung instead of paid for with ink (5.4.4).
  stack: A pile of cards in play, as after Shift, which leaves play together (5.1.1.7). Of keywords, to add up, as those with +N do (8.1.2).
  Start-of-Turn Phase: "The first phase: Ready, Set, Draw (3.2)."
  starting hand: Your first 7 cards, before any mulligan (2.2.1.4).
  starting player: Whoever has the first turn, picked at random; they skip that turn's draw (2.2.1.1).
  static ability: An ability that is simply on, for a set time or while its card is in play (6.4).
  Strength: The damage ¤ that a character deals in a challenge (5.3.6.2).
  take/took damage: Have damage land on it, whether dealt, put or moved (1.9.3).
  triggered ability: Text that opens with "when", "whenever", "at the start of" or the like, and goes in the bag when that happens (6.2).
  turn: One player's run through the three phases (section 3).
  under: Covered by another card, and so not in play; it may be seen only if faceup (5.1.1.5).
  version: The subtitle that tells same-named cards apart (5.3.6.1).
  Willpower: The damage ⛉ at which a character or location is banished (5.3.6.3).
  zone: Deck, hand, play, inkwell, discard or bag (section 7).
