# Setting up
- told: game_start
  claims:
    - says: the player who goes first skips the draw on the first turn
      rules: 3.2.3.1
      no needless: draw / starter
      0: howmany draw first_turn / starter
      no: .+i+card+$ / starter, draw+8 / starter, .+i+card+starter+$, another+card+starter
      allows: first_turn turn_start game_start first multiplayer still their+first my+first only+starter
      unless: next_turn last_turn opp+draw game_start+hand
    - says: the player who goes first skips only the Draw step of the first turn
      rules: 3.2.3.1 3.1.2
      yes: .+starter+still+turn_start first_turn
      allows: turn_start
    - says: who goes first is decided before the opening hands are drawn
      rules: 2.2.1.1 2.2.1.4
      yes required: starter<hand|mulligan / choose starter, starter<game_start+hand / choose
      no: look+my+hand+before+choose+who+starter
      allows: choose who draw game_start look hand
    - says: only the player who goes first skips a draw, so every other player draws on their first turn
      rules: 3.2.3.1
      yes required: draw / follower, i+draw / opp+starter
      1: howmany draw first_turn / follower
      yes: .+i+card+first_turn+$ / follower
      allows: first_turn turn_start multiplayer first their+first my+first
      unless: opp+draw another
    - says: the player who goes second gets no extra card or ink, only the usual draw on their first turn
      rules: 2.2.1.4 3.2.3.1
      no: another+ink / follower, follower+another+card, another+card / i+follower game_start, compensation follower
    - says: the draw at the start of a turn isn't optional
      rules: 3.2.3.1
      required: >-
        draw each_turn|turn_start|later_turn, .+i+draw+END, draw / each_turn|turn_start, .+i+my+draw, .+i+draw,
        take+my+draw
      yes: >-
        draw later_turn, .+i+draw+card+each_turn+$, .+i+draw+each_turn+$, .+i+draw+card+turn_start+$,
        .+i+draw+turn_start+$
      allows: each_turn turn_start later_turn i+not+empty not+deck_out deck
      told: not+END forgot+or+not or both my+empty
      minds: ACT banish INK
      unless: first_turn starter SOURCE
    - says: a player draws 1 card at the start of their turn, however many they hold
      rules: 3.2.3.1
      1: howmany draw each_turn|turn_start
      no: draw+up_to+7 each_turn|turn_start, draw+another / hand+empty, draw+another / empty+hand
      allows: each_turn turn_start hand
      unless: starter first_turn game_start
    - says: each player starts with 7 cards
      rules: 2.2.1.4
      7: >-
        howmany card game_start, what game_start hand size, what game_start+hand, howmany draw game_start,
        howmany+card deal / game_start, howmany+game_start+hand+size, howmany+card+i+deal+$,
        howmany+card+both game_start
      yes: game_start~7+card
      no: game_start~..6|8..+card
      allows: draw hand both size deal constructed multiplayer their opinion+both|i
      unless: deck inkwell
    - says: each player shuffles their deck before drawing an opening hand
      rules: 2.2.1.2 2.2.1.4
      yes required: shuffle<game_start+hand, shuffle+deck+game_start, shuffle+my+deck+game_start
      allows: draw deck both
      unless: mulligan opp their
    - says: each player needs a deck of their own, and a game needs at least two players
      rules: 1.1.1 1.10.1 1.3.1
      required: both~own+deck, both+deck+$
      no: same+one+deck, play+alone
      allows: their between deck play
    - says: each player may alter their opening hand only once
      rules: 2.2.2
      no: >-
        again|another+mulligan, mulligan+again, again|another / mulligan~., mulligan~again, mulligan+another,
        mulligan / mulligan+one+card+look
      yes: only mulligan once|one|1
      1: howmany+mulligan, howmany+can+i+mulligan
      allows: game_start hand after already first draw once opinion mulligan opp their look
      told: not+ink|inkable uninkable opinion+7 my+7 mulligan+1..7 first+7 change ASIDE
      unless: howmany+card opp~mulligan~.~i+mulligan not+mulligan last_turn
    - says: hands are altered only at set-up, before the first turn
      rules: 2.2.2 2.2.3
      no: >-
        mulligan under_way|later_turn, still+mulligan / i+draw+then~mulligan, mulligan~after~first+draw|turn,
        mulligan~after~first_turn
      allows: someone look after+opp+INK|ACT+first_turn
      told: opp
    - says: each game has its own set-up, so a player may alter their hand once in each
      rules: 2.2.2 2.4.2
      yes: mulligan next_game
      told: mulligan last_game
      allows: another
    - says: a player may alter any number of the cards in their opening hand, from none to all 7
      rules: 2.2.2.1 2.2.2
      allowed: >-
        mulligan-..7|all|unlimited|one|several|part, mulligan+my+all, only+mulligan+..7|one, mulligan+my+hand,
        mulligan+only, stay+my+all|hand game_start, stay+all+7, part+mulligan, .+i+still+mulligan / opp+not+mulligan,
        .+i+still+mulligan / opp+their+hand, put_back+card~mulligan / game_start, stay+1..6+card+mulligan,
        put_back+all~7+card, stay+card+only+mulligan
      needless: mulligan-all|7, mulligan+my+all, .+i+mulligan, both+mulligan+same+amount
      no: max howmany mulligan
      7: howmany+card mulligan max|can, howmany+card+can+i+mulligan
      allows: >-
        game_start hand all+7 stay part other only game_start+7 mulligan must my+7 other+..6 not+mulligan
        mulligan+not+inkable put_back first+7 7+one their take
      minds: ACT INK already
      unless: draw again .+i+mulligan+.~mulligan
      told: not+inkable
    - says: a player who alters their hand draws back up to 7 cards
      rules: 2.2.2.1
      yes: draw up_to+7 / mulligan, draw+7 / mulligan, mulligan+free
      no: >-
        lose+card / mulligan, draw+..6 / mulligan+all, draw-less / mulligan, penalty+mulligan, .+mulligan+6+$,
        less+card / mulligan
      2: howmany draw / mulligan+2, howmany draw / 2+card+bottom mulligan
      3: howmany draw / mulligan+3, howmany draw / 3+card+bottom mulligan
      4: howmany draw / mulligan+4, howmany draw / 4+card+bottom mulligan
      5: howmany draw / mulligan+5, howmany draw / 5+card+bottom mulligan
      7: howmany+card+i+put+$ / mulligan, what+hand+size after+mulligan
      allows: after hand game_start bottom wh
      told: put_back+1..7 put_back mulligan+1..7 i+6
    - says: >-
        the cards put back from an opening hand go to the bottom of the deck unseen, and the deck is shuffled after the
        new ones are drawn
      rules: 2.2.2.1 2.2.2.3
      yes required: >-
        bottom / mulligan, mulligan<shuffle, draw<shuffle / mulligan, shuffle / after+mulligan,
        shuffle+after+$ / mulligan, .+i+shuffle+$ / mulligan+1..7, .+i+shuffle+$ / bottom+mulligan,
        .+i+shuffle+now+$ / mulligan+1..7, .+i+shuffle / put_back+draw+1..7, .+shuffle+$ / mulligan+1..7,
        shuffle+$ / mulligan+1..7+not+shuffle
      no needless: >-
        show / mulligan, discards / mulligan, opp+look / mulligan, know+opp+which|what / mulligan, top+deck / mulligan
      no: draw+same+card+i+mulligan, same+card / mulligan
      allows: >-
        deck game_start hand mulligan opp first after mulligan+1..7 put_back bounce what both someone+shuffle
        not+shuffle card+bottom+mulligan
      told: mulligan+1..7
      unless: opp+shuffle opp+mulligan~i+shuffle opp+put_back~i+shuffle
    - says: only a player who put at least one card back shuffles
      rules: 2.2.2.3
      needless: shuffle / stay+all+7|hand, shuffle / not+mulligan, shuffle / not+put_back, shuffle / stay+my+7|hand
      allows: deck again
      told: game_start
    - says: the player who goes first decides first whether to alter their hand
      rules: 2.2.2
      yes required: >-
        starter^follower mulligan+first, starter^follower~mulligan+before+opp,
        starter^follower+mulligan+before+follower|starter
      me: who mulligan first / i+starter
      opp: who mulligan first / i+follower
      no: look~opp+mulligan / i+starter
      allowed: >-
        howmany+card+opp+mulligan+before+i+choose / follower, look+opp+mulligan+before+i+choose / follower,
        count+howmany+card+mulligan / follower
      allows: choose their count
    - says: after a shuffle at set-up, the opponent must be offered the chance to cut or shuffle the deck
      rules: 2.2.1.2 2.2.2.3
      allowed: i~cut|shuffle+their+deck, opp+cut, .+i+cut+$ / opp+mulligan
      required: >-
        opp+cut|shuffle+my+deck, opp+cut, let+shuffle|cut+my+deck, let+opp+shuffle|cut+my+deck, offer~deck~cut,
        offer~cut
      allows: game_start before after shuffle or mulligan let cut my+mulligan deck opp
      told: mulligan+1..7 not+cut not+offer+cut
    - says: who goes first in the first game is decided at random
      rules: 2.2.1.1
      yes required: random starter, marker choose starter
      no: youngest+starter
      allows: choose who last_game first marker
    - says: in a best-of series, the loser of a game chooses whether to go first in the next
      rules: 2.1.3.2
      yes: >-
        choose starter|play|follower / i+lose last_game|next_game, lose^win+choose starter,
        follower / i+lose next_game choose, choose follower|starter / .+lose+last_game,
        i+choose / starter i+lose+last_game, choose+play+or+draw / lose+last_game,
        .+lose^win+last_game+choose+starter|follower, choose+starter|follower+after+lose^win+last_game
      no: choose starter / i+win last_game|next_game
      me: who choose starter / i+lose last_game|next_game, who choose+play+or+draw / i+lose+last_game
      opp: who choose starter / i+win last_game|next_game, who choose+play+or+draw / i+win+last_game
      allows: last_game next_game series or follower draw play who starter i after
      unless: opp+lose
    - says: >-
        nothing carries over to the next game: all cards go back into the deck, and all counters are removed
      rules: 2.4.1 2.2.1.3
      no: stay between_games|next_game / lore|drop|damage|ink
      allows: lore drop damage ink between_games
    - says: in a two-game series, the player who went second in the first game goes first in the second
      rules: 2.1.3.1
      yes: follower~starter / two_games
      allows: last_game next_game who
    - says: each player starts with no lore and no ink
      rules: 2.2.1.3 1.11.1
      0: howmany lore game_start, howmany+ink game_start, howmany+card inkwell game_start
      no: game_start+card+inkwell, game_start+ink+$, put+card+inkwell+game_start, both+free+ink
      yes: game_start+0+lore
      allows: both

# Pack Rush
- claims:
    - says: a game of Pack Rush is won at 15 lore
      rules: 10.2.4
      15: howmany lore win / pack_rush
      yes: win 15 / pack_rush
      needless: 20|reach / pack_rush win
      allows: must play
    - says: each player starts a game of Pack Rush with 5 cards
      rules: 10.2.3
      5: howmany card game_start / pack_rush, what game_start hand size / pack_rush
      allows: draw hand size
    - says: in Pack Rush a player who runs out of cards doesn't lose, and shuffles their discard into a new deck
      rules: 10.2.5
      no: lose / pack_rush empty|deck_out
      yes: shuffle DISCARD / pack_rush empty|deck_out
      allows: deck turn_end now
    - says: Pack Rush has no minimum deck size
      rules: 10.2.1.1
      no: . / pack_rush min
      allows: deck size
    - says: each player starts a game of Pack Rush with 2 marketing cards in their inkwell
      rules: 10.2.2
      yes: game_start+ink / pack_rush
      2: howmany ink game_start / pack_rush
      allows: inkwell

# Materials
- allows: track instead
  told: lose empty not marker opp both howmany damage
  claims:
    - says: damage and ink drops may be marked with any objects that show the amount clearly
      rules: 1.13.3 1.10.3 1.1.2
      allowed: use|track marker / damage|drop, marker~counts_as~damage, marker+show / damage
      allows: marker art show at ..
      unless: damage~drop drop~damage card~marker+END use-card unused|facedown
      told: ASIDE
    - says: damage counters must fit on the card and can't hide all of its text box
      rules: 1.13.3.4
      no: affect|secret+all+text_box
      allows: damage marker
    - says: the same kind of object can't stand for both damage and ink drops
      rules: 1.13.3.2
      no: same-marker damage drop, same+HUE+marker damage drop
      allows: both marker color hue same_hue
    - says: Lorcana cards can't be used as counters
      rules: 1.13.3.3
      no: use-card / marker|drop|damage, use~unused|facedown~card / marker|drop|damage, card track / damage|drop
      allows: facedown unused marker exerted damage drop
      unless: use+marker SOURCE pay use+drop deal use-card~damage+character
    - says: >-
        lore may be tracked by any reasonable method that always shows the total, though an event may limit the methods
      rules: 1.10.2
      allowed: track|use lore notepad, track notepad
      allows: notepad
    - says: the English text of a card is the official one
      rules: 1.1.4
      yes required: >-
        beat|use+english^foreign / foreign english, english^foreign-beat|affect|count / foreign english,
        english^foreign+text-beat|affect|count / foreign english
      allows: foreign english text different look version
      told: different effect their
    - says: a card in another language is the same card, with its English text the official one
      rules: 1.1.4
      allowed: use|play|run+foreign+card, play+target / my+card+foreign, use / my+card+foreign
      allows: RUN play english
    - says: the most recently updated text of a card is the official one
      rules: 1.1.5
      yes required: beat|use|play+errata, errata~beat|affect|count
      yes: play+target+errata
      allows: errata text version use card
      told: different effect
    - says: reminder text is a memory aid, not rules text
      rules: 1.1.7
      no: reminder~counts_as~text, reminder+text, reminder+part, reminder~counts_as+$
      yes: >-
        still+affect / without+reminder, ability|KEYWORD+still+affect / reminder~leave|missing,
        still+affect / leave|missing~reminder, still+affect / reminder+not+text
      allows: text counts_as other part same reminder~ability ability~reminder after+ability after+KEYWORD
      told: KEYWORD copy art after their
    - says: flavor text isn't used for gameplay
      rules: 5.2.9
      no: flavor~matter|affect, flavor+$
    - says: a card's art, foiling and rarity aren't used for gameplay
      rules: 5.2.4 5.2.10
      no: .+art+buff+vanilla+$, .+art+buff|matter|affect+$
