# The Play Correction Guidelines of 2024-05-21, in our own words, by section.
# `casual` and `competitive` are the corrective actions. `upgrade` adds to the group's rule for repeated Warnings.

"2.1":
  name: Missed Trigger
  what: A triggered ability was forgotten, or its player showed no sign of it until after it mattered.
  casual: Caution
  competitive: Caution
  remedy:
    - If it said "may", the player is taken to have declined it.
    - If it was more than a turn cycle ago, or its duration is over, play goes on as things stand.
    - >-
      Otherwise the opponent decides whether it goes into the bag. If it does, it resolves at once, with only the choices
      that were open when it should have happened.
  notes:
    - An active player who catches their own trigger within the turn gets the remedy and no corrective action.
    - Both players must point out mandatory triggers, whoever's they are. Nobody has to point out a "may".
    - Lore from a location is not a trigger. Missing it is a General Rule Error.
  upgrade: At Competitive, a trigger that would have hurt its player earns a Warning instead.

"2.2":
  name: Hidden Information Error
  what: A player saw a card that they had no right to see, and it is still with the cards that it belongs to.
  casual: Caution
  competitive: Warning
  remedy:
    - For ink that was put there as the turn's inking, show it to the opponent and put it back.
    - >-
      For ink that got there another way, show it to the opponent, shuffle it into the deck, and ink a random card from
      the deck in its place.
    - Any other card is shuffled into the random part of its player's deck.
    - >-
      If it was one of a set, such as too many cards looked at, pick as many as were extra from the set at random and
      shuffle those into the random part of the deck.
  notes:
    - If a card has passed from one hidden zone to another, it is a Card Count Error instead.
  upgrade: Make it plain that nobody may look at ink. A player who looks again is dealt with under Cheating.

"2.3":
  name: Card Count Error
  what: A hand or an inkwell holds more or fewer cards than it should.
  casual: Caution
  competitive: Warning
  remedy:
    - >-
      With too many cards, first set aside those that you can establish belong there. Take the excess at random from the
      others, and shuffle it into the random part of the deck.
    - With too few in hand, the player draws the difference.
    - >-
      With too few in the inkwell, find out which card is missing if you can. For each that stays unknown, a random card
      from the deck goes in facedown, seen by nobody.
  notes:
    - A card that was only seen, and didn't change zones, is a Hidden Information Error.
    - A player who notices the extra card and doesn't call a judge is Cheating.

"2.4":
  name: General Rule Error
  what: A game rule was broken in a way that none of the other three rule errors covers.
  casual: Caution
  competitive: Warning
  remedy:
    - Either rewind to the error, which only the Head Judge can approve, or leave the game as it stands.
    - >-
      Rewind only if leaving it would be much worse, and seldom past one full turn. Undo the latest action first. For a
      drawn card that the players don't both know, a random one goes back (PCG 1.2).
    - If you leave it, clear up whatever is illegal now, such as a character that should have been banished.
  notes:
    - Passing over a "may" is no error.
    - For the latest play, with nothing learned since, a takeback may be allowed. It comes with a warning (TR 3.7.2).
  see: [PCG 1.2, TR 3.7.2]

"3.1":
  name: Tardiness
  what: A player reached their match late, sat at the wrong one, or handed in a deck list after the deadline.
  casual: Caution under 3 minutes, Warning from 3, Match Loss and drop from 10
  competitive: Warning under 3 minutes, Game Loss from 3, Match Loss and drop from 10
  by_minutes:
    - {from: 0, casual: Caution, competitive: Warning}
    - {from: 3, casual: Warning, competitive: Game Loss}
    - {from: 10, casual: Match Loss, competitive: Match Loss}
  remedy:
    - Extend the match by the time that the player was late.
    - From 10 minutes the player is also dropped. The Head Judge may let them back in if they turn up during the round.
  notes:
    - It doesn't apply to a player who cleared the absence with an official first.
    - Nor does it when a round was started early and the player is there by the scheduled time (TR 6.1).

"3.2":
  name: Slow Play
  what: A player takes far too long over a decision, or leaves the table without telling an official.
  casual: Caution
  competitive: Warning
  remedy:
    - If time is called on this match, it gets two more turns than the usual end-of-match procedure gives.
    - A match that is already in its extra turns gets no more, though the corrective action stands.
  notes:
    - Prompt the player first. The corrective action is for delay that goes on.
    - Playing slowly on purpose, to use up the clock, is Cheating.

"3.3":
  name: Deck/Registration Error – Minor
  what: The deck is slightly wrong, and can be put right without changing the list.
  casual: Warning
  competitive: Warning
  remedy:
    - If the list is legal, make the deck match it.
    - Take out copies beyond the limit.
    - Fill a short Limited deck to its minimum with random cards from the player's pool.
  notes:
    - Spare cards in the deck box count as part of the deck, except the event's promos and inkwell placeholders.
    - The guidelines give the Limited minimum as 40. For Draft it has since become 35 (TR 1.3.2).
  upgrade: It is Major if the list has to change, or if taking out extra copies leaves fewer than 60 cards.

"3.4":
  name: Deck/Registration Error – Major
  what: The deck or list is so wrong that the fix changes what was registered.
  casual: Game Loss
  competitive: Game Loss
  remedy:
    - >-
      With too many inks, keep the two with the most cards and replace the rest with cards of those two. Settle a tie at
      random.
    - If deck and list are both short, the player adds cards up to the minimum.
    - For each card that the player can't get, you may issue an Ink Card Proxy, which is 1 ink and nothing else.
    - A player who gets the cards later may go back to the deck and list first submitted, with no new penalty.
  notes:
    - If the list is legal and the deck can be restored to match it, the error is Minor.

"3.5":
  name: Limited Error
  what: A mistake in drafting, such as passing the wrong way or looking at earlier picks in a Competitive draft.
  casual: Caution
  competitive: Warning
  remedy:
    - The guidelines set no remedy. Clear instructions before the draft are the best guard.
  see: [TR 1.3.2.4]

"3.6":
  name: Information and Communication Error
  what: A player gave wrong game information that the opponent acted on, or took notes on anything but lore totals.
  casual: Caution
  competitive: Warning
  remedy:
    - If the Head Judge agrees, rewind to the decision that rested on the wrong information.
    - Take away any notes.
  see: [TR 5.2, TR 5.4]

"3.7":
  name: Marked Cards
  what: Some cards or sleeves can be told from the rest of the deck, well enough that it could be abused.
  casual: Warning
  competitive: Warning
  remedy:
    - The player replaces those sleeves or cards as soon as is practical.
  notes:
    - Ordinary wear is not enough.
  upgrade: >-
    If the Head Judge finds the marks easy to exploit to real effect, they are replaced at once, and at Competitive it
    is a Game Loss.

"3.8":
  name: Outside Assistance
  what: Play advice or hidden information was given or sought during a match, or a player read notes from outside it.
  casual: Game Loss
  competitive: Match Loss
  remedy:
    - Ask a spectator who did it to leave the match.
    - A player who was given advice without asking for it gets a Warning.
  notes:
    - Talk that has no bearing on play is not assistance.

"4.1":
  name: Unsporting – Minor
  what: >-
    Behaviour that mildly upsets others, such as swearing, littering, horseplay, demanding a penalty or pestering for a
    concession.
  casual: Warning
  competitive: Warning
  remedy:
    - Explain why it bothers others, and have the player put it right if they can.

"4.2":
  name: Unsporting – Major
  what: >-
    Behaviour likely to upset or shut out others badly, or to hold up the event, such as ignoring an official or loudly
    running down an opponent.
  casual: Match Loss
  competitive: Match Loss
  remedy:
    - Part the players at once, and explain to the offender why it can't be accepted.
  upgrade: If the player won't accept that it was wrong, the Head Judge is urged to treat it as Unsporting – Severe.

"4.3":
  name: Unsporting – Severe
  what: Violence or threats, theft, vandalism, slurs or other discrimination, or serious disruption of the event.
  casual: Disqualification
  competitive: Disqualification
  remedy:
    - Get the player out of the venue safely. The organizer decides whether to call the authorities.
  notes:
    - At Competitive and Premier events, a disqualification must be reported to Ravensburger (TR 2.2).

"4.4":
  name: Cheating
  what: >-
    A player knowingly broke a rule to gain by it. That takes in lying to an official, stalling, and keeping quiet about
    an error that they noticed.
  casual: Disqualification
  competitive: Disqualification
  remedy:
    - The player loses the match, is dropped, and forfeits prizes not yet handed over (PCG 1.1).
  notes:
    - It needs intent, so investigate first. An honest mistake is one of the other infractions.
    - At Competitive and Premier events, a disqualification must be reported to Ravensburger (TR 2.2).

"4.5":
  name: Improper Match Result
  what: >-
    Something was offered or accepted for a concession or to sway an official, or a result was settled by other means
    than play, such as a die roll.
  casual: Match Loss
  competitive: Disqualification
  remedy:
    - The Head Judge makes sure that those involved understand why it is forbidden.
  notes:
    - A player who is made such an offer must call a judge (TR 3.6).
  see: [TR 3.6]

"4.6":
  name: Wagering
  what: A player offered a bet on any part of the event, for money or for anything else.
  casual: Match Loss
  competitive: Disqualification
  remedy:
    - The Head Judge makes sure that those involved understand why it is forbidden.
  see: [TR 7.1]
