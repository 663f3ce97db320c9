# Setting up
- told: game_start
  claims:
    - says: the player who goes first skips the draw on the first turn
      rules: 3.2.3.1
      no needless: draw / starter
      0: howmany draw first_turn / starter
      allows: first_turn turn_start game_start first multiplayer still
      unless: next_turn last_turn opp+draw game_start+hand
    - says: only the player who goes first skips a draw, so every other player draws on their first turn
      rules: 3.2.3.1
      yes required: draw / follower, i+draw / opp+starter
      1: howmany draw first_turn / follower
      allows: first_turn turn_start multiplayer first
      unless: opp+draw another
    - says: the player who goes second gets no extra card or ink, only the usual draw on their first turn
      rules: 2.2.1.4 3.2.3.1
      no: another+ink / follower
    - says: the draw at the start of a turn isn't optional
      rules: 3.2.3.1
      required: >-
        draw each_turn|turn_start|later_turn, .+i+draw+END, draw / each_turn|turn_start, .+i+my+draw, .+i+draw,
        take+my+draw
      yes: draw later_turn
      allows: each_turn turn_start later_turn i+not+empty not+deck_out deck
      told: not+END forgot+or+not or both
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
      7: howmany card game_start, what game_start hand size, what game_start+hand, howmany draw game_start
      yes: game_start~7+card
      no: game_start~..6|8..+card
      allows: draw hand both size deal constructed multiplayer
      unless: deck inkwell
    - says: each player may alter their opening hand only once
      rules: 2.2.2
      no: again|another+mulligan, mulligan+again, again|another / mulligan~., mulligan~again
      yes: only mulligan once|one|1
      1: howmany+mulligan, howmany+can+i+mulligan
      allows: game_start hand after already first draw once opinion mulligan opp their
      told: not+ink|inkable uninkable opinion+7 my+7
      unless: howmany+card
    - says: a player may alter any number of the cards in their opening hand, from none to all 7
      rules: 2.2.2.1 2.2.2
      allowed: >-
        mulligan-..7|all|unlimited|one|several|part, mulligan+my+all, only+mulligan+..7|one, mulligan+my+hand,
        mulligan+only
      needless: mulligan-all|7, mulligan+my+all, .+i+mulligan
      no: max howmany mulligan
      7: howmany+card mulligan max|can, howmany+card+can+i+mulligan
      allows: game_start hand all+7 stay part other only game_start+7 mulligan must my+7 other+..6
      minds: ACT INK already
      unless: draw again
    - says: a player who alters their hand draws back up to 7 cards
      rules: 2.2.2.1
      yes: draw up_to+7 / mulligan, draw+7 / mulligan
      no: lose+card / mulligan, draw+..6 / mulligan+all, draw-less / mulligan
      2: howmany draw / mulligan+2
      3: howmany draw / mulligan+3
      4: howmany draw / mulligan+4
      5: howmany draw / mulligan+5
      allows: after hand game_start bottom
    - says: >-
        the cards put back from an opening hand go to the bottom of the deck unseen, and the deck is shuffled after the
        new ones are drawn
      rules: 2.2.2.1 2.2.2.3
      yes required: >-
        bottom / mulligan, mulligan<shuffle, draw<shuffle / mulligan, shuffle / after+mulligan,
        shuffle+after+$ / mulligan
      no needless: show / mulligan, discards / mulligan, opp+look / mulligan
      allows: deck game_start hand mulligan opp first after
      told: mulligan+1..7
      unless: opp+shuffle
    - says: only a player who put at least one card back shuffles
      rules: 2.2.2.3
      needless: shuffle / stay+all+7|hand, shuffle / not+mulligan
      allows: deck again
      told: game_start
    - says: the player who goes first decides first whether to alter their hand
      rules: 2.2.2
      yes required: starter^follower mulligan+first
      me: who mulligan first / i+starter
      opp: who mulligan first / i+follower
      no: look~opp+mulligan / i+starter
      allows: choose their
    - says: after a shuffle at set-up, the opponent must be offered the chance to cut or shuffle the deck
      rules: 2.2.1.2 2.2.2.3
      allowed: i~cut|shuffle+their+deck, opp+cut
      required: opp+cut|shuffle+my+deck, opp+cut, let+shuffle|cut+my+deck, let+opp+shuffle|cut+my+deck
      allows: game_start before after shuffle or mulligan let cut my+mulligan
    - says: who goes first in the first game is decided at random
      rules: 2.2.1.1
      yes required: random starter, marker choose starter
      allows: choose who last_game first marker
    - says: in a best-of series, the loser of a game chooses whether to go first in the next
      rules: 2.1.3.2
      yes: >-
        choose starter|play|follower / i+lose last_game|next_game, lose^win+choose starter,
        follower / i+lose next_game choose, choose follower|starter / .+lose+last_game,
        i+choose / starter i+lose+last_game, choose+play+or+draw / lose+last_game
      no: choose starter / i+win last_game|next_game
      me: who choose starter / i+lose last_game|next_game, who choose+play+or+draw / i+lose+last_game
      opp: who choose starter / i+win last_game|next_game, who choose+play+or+draw / i+win+last_game
      allows: last_game next_game series or follower draw play who starter i
      unless: opp+lose
    - says: >-
        nothing carries over to the next game: all cards go back into the deck, and all counters are removed
      rules: 2.4.1 2.2.1.3
      no: stay between_games|next_game / lore|drop|damage|ink
      allows: lore drop damage ink
    - says: in a two-game series, the player who went second in the first game goes first in the second
      rules: 2.1.3.1
      yes: follower~starter / two_games
      allows: last_game next_game who
    - says: each player starts with no lore and no ink
      rules: 2.2.1.3 1.11.1
      0: howmany lore game_start

# Building a deck
- allows: RUN play size first+deck together gang opp their
  told: ink hue
  claims:
    - says: a Constructed deck needs at least 60 cards, and has no upper limit
      rules: 1.10.1.1
      60: min what|howmany / RUN, howmany card must / RUN, min deck size
      allowed: card / RUN 60..+card, . / RUN more+60.., . / deck+60.., play+60..+card
      required: min+60 / RUN
      no: >-
        . / RUN 20..59+card, . / RUN less+..60, max+deck+size, max+card+deck, max+howmany+card deck, . / deck+20..59,
        60+max, 60..+card+max
      needless: exactly+60 / RUN
      allows: 1..2|one+color 1..4+copy only howmany must what 1..2+ink
      unless: remaining draw hand play+..19+card
    - says: a Constructed deck may have at most 4 cards with the same full name
      rules: 1.10.1.1
      4: howmany copy|same can|max, what max copy
      no: 5..+copy|same, more+4..+copy|same, . / RUN 5..+copy ..+color, unlimited+copy
      allowed: . / RUN 1..4+copy|same
      allows: same version name copy 60..+card art foreign english text howmany what
      unless: in_play hand another different foreign~4 4~art|foreign art~4 4~4 play+1..4 each
    - says: cards with the same full name count together toward the limit of 4, whatever their art or language
      rules: 1.10.1.1 1.1.4
      no: RUN|copy / 4~art|foreign~1..|another, 4+english+copy one / one~foreign, 4+copy~art, 4+each / same~name
      allows: same version name copy art foreign english text different other 2+different
      unless: different+version
    - says: different versions of a character are different cards, so a deck may have 4 of each
      rules: 1.10.1.1 5.3.6.1
      allowed: . / RUN|copy 4 different|another|other+version, 4 version / 4~4 different|another|other
      allows: same name copy ..4 8 different another other version
    - says: a Constructed deck may have one ink type or two, but no more
      rules: 1.10.1.1
      2: howmany color|ink can|max / RUN, what max color
      no: >-
        . / RUN 3..-color|ink, . / RUN 3..+different+color|ink, . / RUN more+2..+color|ink, . / RUN hue+hue+hue,
        play+3..+color
      needless: 2+color|ink / RUN
      allowed: . / RUN 1..2|one+color|ink, one+hue / RUN
      allows: different hue only 60..+card exactly
      unless: pay cost inkwell hand
    - says: a Sealed deck needs at least 40 cards
      rules: 1.10.1.2
      40: min / sealed, howmany card must / sealed, howmany card min / sealed
      allowed: . / sealed 40..+card, . / sealed more+40..
      no: . / sealed ..39+card
      needless: 41.. / sealed
      allows: only howmany what must
    - says: a Draft deck needs at least 35 cards
      rules: 1.10.1.2
      35: min / draft, howmany card must / draft, howmany card min / draft
      allowed: . / draft 35..+card, . / draft more+35..
      no: . / draft ..34+card
      needless: 36.. / draft
      allows: only howmany what must
    - says: a Sealed or Draft deck may have any number of ink types and of copies
      rules: 1.10.1.2
      allowed: . / LIMITED ..|unlimited+copy|color|ink|same, . / LIMITED more+..+copy|color, . / LIMITED hue+hue+hue
      no: max copy|color / LIMITED
      allows: same hue different ..+copy|color|ink|same 4+copy+max 40..+card
      unless: constructed
    - says: a card with two ink types counts as each of them
      rules: 5.2.5.1
      yes: dual counts_as both, dual+card+both
      required: both / dual RUN
      no: RUN / dual only+one
      allows: color ink hue effect
    - says: an oversized card isn't a standard card, and can't be in a deck
      rules: 1.4.2 1.4.1
      no: RUN|play|use / oversized
    - says: a card with a different back, such as a scenario card, isn't a standard card and can't be in a deck
      rules: 1.4.2 1.4.1
      no: deck / scenario
      allows: scenario classification put different
    - says: a Constructed deck can't contain a banned card
      rules: 1.10.1.1
      no: RUN|play / banned+card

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
      allowed: use|track marker / damage|drop, marker~counts_as~damage
      allows: marker art show at ..
      unless: damage~drop drop~damage card~marker+END use-card unused|facedown
    - says: damage counters must fit on the card and can't hide all of its text box
      rules: 1.13.3.4
      no: affect|secret+all+text_box
      allows: damage marker
    - says: the same kind of object can't stand for both damage and ink drops
      rules: 1.13.3.2
      no: same-marker damage drop, same+hue+marker damage drop
      allows: both marker color hue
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
      told: different effect
    - says: a card in another language is the same card, with its English text the official one
      rules: 1.1.4
      allowed: use|play|run+foreign+card
      allows: RUN play
    - says: the most recently updated text of a card is the official one
      rules: 1.1.5
      yes required: beat|use|play+errata, errata~beat|affect|count
      allows: errata text version use card
      told: different effect
    - says: reminder text is a memory aid, not rules text
      rules: 1.1.7
      no: reminder~counts_as~text, reminder+text
      yes: still+affect / without+reminder
      allows: text counts_as other
      told: KEYWORD copy
    - says: flavor text isn't used for gameplay
      rules: 5.2.9
      no: flavor~opinion|affect, flavor+affect, flavor+$
