# Winning and losing
- allows: deck
  told: only+i+opp+play
  claims:
    - says: a player loses only when their own turn ends with their deck empty, not when it runs out or they can't draw
      rules: 1.8.1.2 2.3.3.2
      no: >-
        lose now|at_once / empty deck|draw, lose now|at_once / deck_out, lose / empty their_turn now,
        i+lose / empty deck cant+draw, lose now / mill~empty, i+lose / one|1+card+remaining turn_end
      yes: >-
        lose turn_end / empty deck, lose turn_end / deck_out, lose / empty deck i+turn_end,
        i+lose / deck+empty+turn_end
      allowed: resolve+my_turn / empty deck, still+play|quest / empty deck
      allows: draw effect must+draw cant|not+draw before+i+take+my_turn
      told: opp+mill their_turn
      unless: turn_end~now turn_end~draw hand their_turn~turn_end
    - says: an empty deck loses only at the end of its own player's turn, not the opponent's
      rules: 1.8.1.2
      no: i+lose turn_end / my+deck+empty+their_turn
      allows: turn_end their_turn
      unless: my_turn next_turn
    - says: a draw from an empty deck does nothing, and a player loses only when their own turn ends with it empty
      rules: 1.8.1.2 2.3.3.2
      no: i+lose / i+cant+draw
      unless: turn_end
    - says: reaching 20 lore wins at once, and an empty deck loses only when the turn ends
      rules: 1.8.1.1 1.8.1.2
      me: who+win / empty reach i|my
      yes: i+win / empty reach, i+still+win / empty reach
      allows: lore
      told: opp+..19 opp+..19+lore their+..19
      unless: opp+reach opp+quest cant|not+reach turn_end~reach
    - says: the game state is checked after each ability resolves, so 20 lore wins before the rest of the bag
      rules: 1.8.1 1.8.1.1
      yes: i+win~before~trigger|resolve / reach
      me: who+win / i+reach opp+trigger
      allows: trigger bag resolve their opp now
      told: lose+..
    - says: a player whose turn ends with no cards in their deck loses, whatever their lore
      rules: 1.8.1.2 1.8.1.1
      opp: who+win / empty deck|draw turn_end i|my, who+win / empty deck|draw i|my cant|not+reach
      told: i|opp+..19 turn_end+..19+lore ..19+lore quest+15..19 quest+up_to+15..19 cant|not+reach their+..19 remaining
      unless: i+..19~quest opp+deck|empty|draw|turn_end|quest hand
    - says: the first player with 20 or more lore wins at once, and the others get no last turn
      rules: 1.8.1.1 1.11.3
      20: howmany lore win, howmany lore must win
      yes: >-
        win / more+20, win now|at_once / 20+lore|reach, win now|at_once / reach, win / reach their_turn,
        expire now / reach, 20+lore+win, first+20+win
      no: opp+another|stay+turn / i+reach, opp+another+turn / reach, opp+turn after+i+reach
      needless: exactly win / 20|reach, exactly+20|reach, turn_end win / reach
      me: who+win / i+reach opp+..19
      allowed: more+20+$
      allows: gain reach constructed multiplayer lore trigger after
      told: ..+lore+location their+..19 i+starter
      unless: empty turn_end~. opp+reach
    - says: a player wins with 20 lore or more, so the total needn't be exact
      rules: 1.11.3 1.8.1.1
      yes: i+win / i+19~quest+1.., i+win / i+18~quest+2.., i+still+win / i+19~quest+1.., i+still+win / i+18~quest+2..
      allows: lore more+20
      told: empty
      unless: turn_end
    - says: the game state is checked at the end of the Set step, so 20 lore from locations wins before the draw
      rules: 1.8.1 1.8.1.1 3.2.2.2
      yes: >-
        i+win+before~draw / location~reach, i+win now / location~reach turn_start,
        i+win+before~draw / i+19~1..+lore+location, i+win+before~draw / i+18~2..+lore+location
      me: who+win / i+19+1..+lore+location turn_start
      allows: turn_start now
      told: empty
    - says: an empty deck isn't refilled from the discard
      rules: 1.8.1.2 7.2.2
      no needless: shuffle DISCARD / empty|deck_out
      allows: put stay their opp
    - says: an empty hand is no loss, and isn't refilled
      rules: 1.8.1 7.3.3
      no: lose / empty+hand, lose / hand+empty
      unless: deck
    - says: a player's lore never goes below 0
      rules: 1.11.1
      no: negative / lore
      0: >-
        what|howmany lore / not|0+lore lose+one|.., what|howmany lore / i|opp+0 lose+one|..,
        howmany|what / i+1+lore+lose+2.., what|howmany / i+1+lore~lose+2.., what|howmany / i+2+lore~lose+3..
      allows: lose+.. 0 SOURCE lose not+lore lose+one lore
      told: opp their more
      unless: character quest location gain 3..+lore~lose 2+lore~lose+..1
    - says: lore is gained, not spent, and stays when the character that gained it is banished
      rules: 1.11.1 1.11.2
      no: lose^stay+lore / character~banish
      allows: quest gain
    - says: a player may concede at any time, and loses the game
      rules: 2.3.3.4
      allowed: concede
      yes: concede+counts_as+lose
      allows: anytime their_turn midway challenge effect trigger resolve
      unless: let

# Three or more players
- allows: multiplayer
  claims:
    - says: the last player left in a multiplayer game wins, whatever their lore
      rules: 1.8.1.3
      yes: >-
        i+win / multiplayer other+..|all deck_out|concede|lose,
        i+win / multiplayer both+opp|their|other deck_out|concede|lose
      told: deck_out concede lose or ..+lore other+.. both opp empty game_start
    - says: turns pass to the left
      rules: 9.2.1 2.1.3
      yes: left^counterclockwise / multiplayer
      allows: order turn_end play next
    - says: a player who loses a multiplayer game leaves it with all their cards, and the others play on
      rules: 9.2.3
      no: >-
        character|item|location|card+stay^expire|heal|bounce / multiplayer deck_out|lose|concede|empty,
        expire+both / multiplayer deck_out|lose|concede|empty
      yes: both|other~stay+play / multiplayer deck_out|lose|concede|empty, .+stay+$ / multiplayer deck_out|lose|concede
      allows: item location turn_end in_play THEM
      told: empty deck_out lose concede opp
    - says: >-
        when a player leaves the game their cards and waiting abilities go, but an effect with a duration runs its
        course
      rules: 9.2.3 7.7.7
      no: trigger+still+resolve / multiplayer deck_out|lose|concede
      yes: effect+STAY / multiplayer deck_out|lose|concede until
      allows: THEM ABILITY bag until turn_start next_turn
      told: empty deck_out lose concede opp
    - says: the game may be played by two or more players
      rules: 1.1.1 9.1
      allowed: play+multiplayer, multiplayer+play
    - says: a challenger may choose among the characters and locations of any opponent
      rules: 4.6.4.2 1.3.5.1
      allowed: >-
        challenge+different+opp|i|their / multiplayer, challenge+either / multiplayer,
        challenge-character / multiplayer
      needless: challenge left / multiplayer
      allows: opp their different this_turn exerted next order
      told: not+next order
    - says: every other player is an opponent, so "each opponent" affects them all
      rules: 1.3.5.1 1.3.5.2
      yes: each_opponent~both|all / multiplayer, hit|affect+all / multiplayer each_opponent
      allows: hit affect other both opp SOURCE their all+2..5
      told: lose+..
      unless: i+END
