# Winning and losing
- allows: deck
  told: only+i+opp+play
  claims:
    - says: a player loses only when their own turn ends with their deck empty, not when it runs out or they can't draw
      rules: 1.8.1.2 2.3.3.2
      no: >-
        lose now|at_once / empty deck|draw, lose now|at_once / deck_out, lose / empty their_turn now,
        i+lose / empty deck cant+draw, lose now / mill~empty, i+lose / one|1+card+remaining turn_end,
        game_over now|at_once / empty deck, .+i+lose+$ / empty+deck+their_turn, banish now / empty+deck,
        i+lose / draw+empty+deck now, .+i+lose+$ / draw+empty+my+deck+turn_start, i+lose now / one|1+card+deck draw+2..,
        deck_out+now+lose, lose automatic / empty deck
      yes: >-
        lose turn_end / empty deck, lose turn_end / deck_out, lose / empty deck i+turn_end,
        i+lose / deck+empty+turn_end, .+i+lose+$ / empty+deck+turn_end, game_over turn_end / empty deck,
        .+i+lose+$ / turn_end+my+deck+empty, .+i+lose+$ / empty+deck+i+turn_end, .+lose+$ / i+turn_end+empty+deck,
        .+i+lose+now+$ / draw+empty+my+deck+turn_end
      allowed: resolve+my_turn / empty deck, still+play|quest / empty deck, still+take+my_turn / deck empty|0
      allows: draw effect must+draw cant|not+draw before+i+take+my_turn deck+0+card my_turn+reach lose+look
      told: opp+mill their_turn i+..19+lore mill+effect opp+let let+i
      unless: turn_end~now turn_end~draw hand multiplayer~game_over game_over~multiplayer i+reach their_turn~turn_end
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
      told: opp+..19 opp+..19+lore their+..19 before+turn_end location+reach
      unless: opp+reach opp+quest cant|not+reach turn_end~reach
    - says: a player with an empty deck plays their turn out, and loses only when it ends
      rules: 1.8.1.2
      allowed: resolve+my_turn / empty
      told: deck
    - says: the game state is checked after each ability resolves, so 20 lore wins before the rest of the bag
      rules: 1.8.1 1.8.1.1
      yes: i+win~before~trigger|resolve / reach
      me: who+win / i+reach opp+trigger
      allows: trigger bag resolve their opp now
      told: lose+..
    - says: a player whose turn ends with no cards in their deck loses, whatever their lore
      rules: 1.8.1.2 1.8.1.1
      opp: who+win / empty deck|draw turn_end i|my, who+win / empty deck|draw i|my cant|not+reach
      yes: >-
        .+i+win+$ / opp+empty+deck~opp+turn_end, .+i+win+$ / opp+turn_end+empty+deck,
        .+i+win+$ / their+deck+empty~opp+turn_end
      no: .+i+another+turn+$ / draw+my+empty~turn_end, max+lore+win / deck+empty
      told: >-
        i|opp+..19 turn_end+..19+lore ..19+lore quest+15..19 quest+up_to+15..19 cant|not+reach their+..19 remaining
        quest+..19 draw
      unless: i+..19~quest hand who~opp+deck|empty|draw|turn_end|quest opp+deck|empty|draw|turn_end|quest~who
    - says: the first player with 20 or more lore wins at once, and the others get no last turn
      rules: 1.8.1.1 1.11.3
      20: howmany lore win, howmany lore must win
      yes: >-
        win / more+20, win now|at_once / 20+lore|reach, win now|at_once / reach, win / reach their_turn,
        expire now / reach, 20+lore+win, first+20+win, .+i+win+$ / i+20..+lore,
        i+win+without+opp+another|last_turn / reach, game_over / reach, game_over now / reach, .+20..+still+win+$,
        .+20..+win+$, .+i+win+i+reach+$, game_over now / 20+lore, .+i+win+$ / .+reach+after+quest,
        i+win now / reach my_turn|their_turn, .+win+first+i+reach+$, .+first+i+reach+win+$, .+20..+lore+win+$
      no: opp+another|stay+turn / i+reach, opp+another+turn / reach, opp+turn after+i+reach, follower+another+turn
      needless: >-
        exactly win / 20|reach, exactly+20|reach, turn_end win / reach, after+turn_end+win+$,
        .+i+more+lore+win / multiplayer, hand|stay+20+lore+until+turn_start|turn_end win
      me: who+win / i+reach opp+..19
      allowed: more+20+$, .+i+more+20+lore+$
      allows: gain reach constructed multiplayer lore trigger after more both before+opp|i+another+turn
      told: >-
        ..+lore+location their+..19 i+starter ability effect trigger+still+bag trigger+bag i+19+quest+1.. i+18+quest+2..
        opp+not+my_turn opp+not+their_turn trigger+remaining my_turn
      unless: empty turn_end~. opp+reach both+reach lore+my+deck
    - says: a player wins with 20 lore or more, so the total needn't be exact
      rules: 1.11.3 1.8.1.1
      yes: >-
        i+win / i+19~quest+1.., i+win / i+18~quest+2.., i+still+win / i+19~quest+1.., i+still+win / i+18~quest+2..,
        win more+20 / i+19+2..+more, win more+20 / i+18+3..+more
      allows: lore more+20 counts_as
      told: empty
      unless: turn_end
    - says: the game state is checked at the end of the Set step, so 20 lore from locations wins before the draw
      rules: 1.8.1 1.8.1.1 3.2.2.2
      yes: >-
        i+win+before~draw / location~reach, i+win now / location~reach turn_start,
        i+win+before~draw / i+19~1..+lore+location, i+win+before~draw / i+18~2..+lore+location,
        i+win+before~draw / i+18+lore+gain+2..+location, i+win+before~draw / i+19+lore+gain+1..+location
      me: who+win / i+19+1..+lore+location turn_start
      allowed: location+lore+win~before~draw
      allows: turn_start now
      told: empty
    - says: an empty deck isn't refilled from the discard
      rules: 1.8.1.2 7.2.2
      no needless: shuffle DISCARD / empty|deck_out, shuffle+use+one / empty+deck
      no: .+DISCARD+shuffle+anytime+$
      allows: put stay their opp let+one let+deck both
    - says: a card that draws can be played with an empty deck, and draws nothing
      rules: 1.2.3 1.8.1.2
      allowed: .+i+play+draw+card|SPELL+empty+deck
    - says: an empty hand is no loss, and isn't refilled
      rules: 1.8.1 7.3.3
      no: >-
        lose / empty+hand, lose / hand+empty, draw+hand|7 / empty+my+hand, .+i+hand+$ / empty+my+hand,
        mulligan / empty+my+hand, draw+7 / empty+my+hand
      unless: deck
      allows: let other+instead
    - says: having no characters in play is no loss
      rules: 2.3.3
      no: >-
        .+i+lose+$ / not+character, .+i+lose+$ / each_character+banish, .+win+board_wipe+$, .+i+win+board_wipe+$,
        .+i+win+$ / opp+not+character
      told: in_play remaining
      unless: deck lore quest
    - says: having no ink is no loss
      rules: 2.3.3
      no: .+i+lose+$+i+not+ink+END
    - says: a player's lore never goes below 0
      rules: 1.11.1
      no: negative / lore, debuff / 0+lore~lose
      0: >-
        what|howmany lore / not|0+lore lose+one|.., what|howmany lore / i|opp+0 lose+one|..,
        howmany|what / i+1+lore+lose+2.., what|howmany / i+1+lore~lose+2.., what|howmany / i+2+lore~lose+3..
      allows: lose+.. 0 SOURCE lose not+lore lose+one lore put+debuff
      told: opp their more
      unless: character quest location gain 3..+lore~lose 2+lore~lose+..1 howmany~lose+$
    - says: lore is gained, not spent, and stays when the character that gained it is banished
      rules: 1.11.1 1.11.2
      no: lose^stay+lore / character~banish, .+i+pay+lore+pay|play, .+i+lose+lore+$ / character+challenged
      yes: stay+my+lore / character~banish
      allows: quest gain
    - says: >-
        players have no life total: the first with 20 lore wins
      rules: 1.11.1 1.11.3
      no: .+life+$, .+i+life+$, .+i+game_start+20+count+$
    - says: an effect can make a player lose lore, down to 0
      rules: 1.11.1
      allowed: .+lore+reduce~effect|SPELL|ability+$, .+i+lose+lore+$
    - says: lore that a player loses goes to nobody, unless the effect says so
      rules: 1.11.1
      no: .+opp+gain+$ / i+let+lose+lore, .+i+gain+$ / opp+lose+lore, .+opp+gain+$ / i+lose+lore
    - says: a player may concede at any time, and loses the game
      rules: 2.3.3.4
      allowed: concede
      yes: concede+counts_as+lose, .+opp+win+$ / i+concede, .+i+win+$ / opp+concede, .+concede+lose+$
      allows: anytime their_turn midway challenge effect trigger resolve ability SPELL bag game_start mulligan
      unless: let multiplayer~win
