# What may be looked at or counted, and the hand
- allows: opp THEM anytime their_turn already forgot know what TYPE? remaining let in_play multiplayer midway+challenge
  told: later_turn first_turn last_turn secret facedown not+know|show|look skip+know|show cant+look
  claims:
    - says: nobody may look at the cards in an inkwell, not even their own
      rules: 7.5.4 7.1.3
      no: >-
        look / inkwell, look / WHOSE+ink, look / forgot INK, look / INK already|last_turn|first_turn|later_turn,
        look~i+inked, look~what~inked, look~what+i+inking, look~facedown+ink, public|faceup^secret / inkwell,
        know+which|what~inkwell
      needless: >-
        show / WHOSE+inkwell, know+what / inked|inkwell already|last_turn|first_turn, know+what+my+inkwell,
        .+i+hearsay|know+$ / know+what+i+inked
      allows: >-
        INK inkwell facedown first_turn later_turn last_turn look what+remaining+deck what+remaining+my+deck i+know
        WHENEVER
      minds: SOURCE hand deck discards lose
      unless: forgot+look inking+facedown SOURCE~INK|inkwell|look .+location~look
      told: ASIDE faceup
    - says: anyone may count the cards in any hand, deck, inkwell or discard at any time
      rules: 7.1.3 7.3.2 7.2.2 7.5.4 7.6.2
      yes required: >-
        count / ZONE?|ink, know howmany|size / ZONE?|ink, show+howmany / ZONE?|ink, know / howmany ZONE?|ink,
        count+facedown|under, count~card+under, public^secret howmany|size|count / ZONE?|ink,
        public^secret / size ZONE?, public^secret amount / ZONE?, know amount / ZONE?|ink, know howmany ready / ink,
        know~amount|howmany|size / ZONE?, .+opp+know+card+hand+know+opp, know+howmany+card+under
      yes: public^secret howmany / ZONE?, exerted~inkwell+use_up+card+my+inkwell
      allows: count size howmany stay under ZONE? ink ready exerted show+howmany not+know+i boost WHENEVER
      told: not+howmany ASIDE
      unless: drop SOURCE counts_as howmany|count+KIND|inkable|uninkable count~look
    - says: a discard is public, so anyone may look through it at any time
      rules: 7.6.2 7.1.2
      yes: >-
        look / discards, look / WHOSE+discard, look+discard, public|faceup^secret|facedown / DISCARD,
        opp+look+$ / i+discard+card, look+card+i+discard
      required: show|faceup / DISCARD, let~look / DISCARD
      no: secret~DISCARD
      allows: DISCARD look stay+my+DISCARD cant+look WHENEVER
      unless: SOURCE~look discard+card
      told: ASIDE
    - says: a player may rearrange their own discard at any time
      rules: 7.6.2
      allowed: rearrange / my|own+DISCARD
      needless: order / discards, stay order / DISCARD
      no: order+DISCARD+matter, order+my+DISCARD+matter
      allows: order look DISCARD
      unless: THEM+DISCARD opp~rearrange rearrange+THEM
    - says: a player may rearrange only their own discard
      rules: 7.6.2
      no: .+i+rearrange+their+DISCARD
      allows: order
    - says: >-
        a player may arrange their own hand, inkwell and cards in play as they like, if the layout stays clear and the
        ink facedown
      rules: 7.3.2 7.4.2 7.5.4
      allowed: >-
        rearrange+my+hand|ink|inkwell|in_play|character|item|location, rearrange+card|character+my+hand|inkwell|in_play,
        rearrange+my+own+hand|ink|inkwell|in_play, shuffle+card+my+hand, shuffle+my+hand, rearrange+card+my+hand
      allows: order in_play
      unless: opp look SOURCE
    - says: ink must be kept facedown and apart from the cards of every other zone
      rules: 7.5.4
      no: gang+my+ink~other+card
      allows: in_play
    - says: a player may look at their own hand at any time
      rules: 7.3.2
      allowed: .+i+look+my+hand+$, .+i+look+my+own+hand, .+i+look+my+hand+their_turn|anytime
      unless: starter follower game_start opp their
    - says: a player's lore total must be tracked where it is clear to all players
      rules: 1.1.2 1.10.2
      yes: lore+public^secret
      no: secret+my+lore, stay+my+lore+secret
      required: know|show+opp+my+lore, know+opp+howmany+lore, know+howmany+lore, hearsay+howmany+lore
      allows: howmany
    - says: the state of the cards in play and in an inkwell can't be hidden from other players
      rules: 7.4.2 7.5.4
      no: >-
        .+i+secret-damage|ink, .+i+secret+my+ink|inkwell|character|item|damage, secret+howmany+damage|ink,
        opp+cant+look+damage
      allows: ready exerted in_play under stack
      unless: what+i+inking|inked|ink
    - says: cards that go to a discard together go there in any order that their player likes
      rules: 7.6.3
      allowed: choose+order / put+my+DISCARD
      allows: several together at_once DISCARD
    - says: the order in which faceup cards go on the top or the bottom of a deck must be known to all players
      rules: 7.2.3
      yes required: know|show|look~order / faceup bottom|top
      no: secret~order / faceup bottom|top
      allows: any_order deck choose 2.. order
      unless: facedown
    - says: a hand is private, so nobody may look at another player's hand
      rules: 7.3.2 7.1.3
      no: look~their+hand, public^secret hand
      needless: >-
        show~my+hand, show~opp~my+hand, know+what / my+hand, .+i+know+opp+$ / what+i+my+hand,
        .+i+show+$ / .+i+draw+card+END, show+card+i+draw
      yes: stay+my+hand+secret, secret+my+hand
      unless: opp+show SOURCE amount howmany size opp~look draw~i+play .+location~look
      told: ASIDE
    - says: nobody may look at the cards in a deck or change their order
      rules: 7.2.2 7.1.3
      no: look|rearrange / deck, look+top|bottom|next+card, deck+public^secret
      allows: >-
        top bottom deck next order before+draw|INK|quest look before+choose before+choose+what+INK before+i+choose
        before+i+draw|INK|quest next+card+i+draw turn_end turn_start without+look
      minds: hand inkwell discards lose
      unless: SOURCE amount howmany size take draw+look
      told: ASIDE shuffle
    - says: a deck is shuffled only when a rule or an effect says so
      rules: 7.2.2
      no: >-
        .+i+shuffle+my+own+deck, .+i+shuffle+my+deck anytime|no_reason, .+i+shuffle+my+deck+midway,
        .+i+shuffle+my+deck+anytime
      no needless: shuffle+after+look+top
      allows: deck anytime no_reason unless+effect
      unless: SOURCE opp
    - says: nobody may look at a facedown card, not even its own player
      rules: 5.1.1.10 8.4.2
      no: >-
        look / facedown under|boost, look / boost under, look~boost, look~card / boost, public^secret / boost under,
        look~facedown+card
      allows: under location boost facedown look
      unless: effect boost~after|before look~before
    - says: Boost puts the card under facedown, and nobody may look at it before or after
      rules: 8.4.1 8.4.2 7.2.2
      no: look+card+before~boost, look+top+card+before~boost
      allows: under facedown top deck
    - says: anyone may look at a faceup card that is under another card
      rules: 5.1.1.5 5.1.1.9
      yes: look / under SHIFT|faceup
      required: show / under SHIFT|faceup
      allows: SHIFT faceup under onto stack look
      unless: facedown effect
    - says: cards in play are public, so anyone may read them at any time
      rules: 7.4.2 7.1.2
      allowed: look+their+character|item|location, look+their+card+in_play, look+card+opp+in_play
      required: let+opp+look+my+character|item|location, let+opp+look+my+card+in_play
      yes: in_play+public^secret
      allows: text
      unless: hand deck inkwell facedown
- told: STATS opp THEM
  claims:
    - says: a card under another card isn't in play, and can't be chosen
      rules: 5.1.1.5 8.4.3
      no: >-
        under~in_play, choose-under, under~choose, banish-under / choose, under~AS+character,
        AS / under shift|boost in_play, choose+facedown+under, choose+facedown+card+under
      allows: THEM SHIFT boost facedown faceup AS under SOURCE banish deal damage choose another
      unless: bounce turn_end banish~in_play stay
    - says: Boost puts a card under another facedown, so it is neither revealed nor drawn
      rules: 8.4.1 1.12.1
      no needless: show / card+under+boost, show+card / boost
      no: counts_as+draw / boost, trigger / boost on_draw
      allows: under boost top deck facedown on_draw
      unless: banish bounce
    - says: when the top card leaves play, every card under it goes to the same zone
      rules: 5.1.1.7 8.10.7
      yes: >-
        under|both|stack~bounce|hand / bounce|hand~under|both|stack,
        under|both|stack~banish|DISCARD / banish|on_banish~under|both|stack,
        bounce|hand~under|both / bounce~bounce|hand, under|both|stack~inkwell|inking / inkwell|inking~under|both|stack,
        facedown~DISCARD / boost banish, facedown~hand / boost bounce,
        under+$ / shift|boost banish|bounce|inking|shuffle, under~deck|shuffle / shuffle|bottom~under,
        boost+card+put+DISCARD / banish, boost+card+bounce / bounce, both+put+DISCARD / shift+character+banish,
        all+card~hand|bounce / shift|boost bounce, all+card~DISCARD / shift|boost banish
      no: >-
        under~stay / banish|bounce|on_banish, stay+under / shift banish, under+replay|survive / shift banish,
        bottom+stay+in_play / shift banish|bounce
      allows: >-
        shift boost facedown hand DISCARD onto top stack banish bounce both gang under THEM in_play inkwell INK deck
        replay shuffle bottom change+ink
      told: on_banish SOURCE challenged 2..+facedown|card|boost
      unless: >-
        bounce|hand~DISCARD|banish|inkwell banish|on_banish~hand|bounce|inkwell inkwell|inking~hand|DISCARD
        under~stay~hand|DISCARD
    - says: cards in a discard, a hand, a deck or an inkwell aren't in play
      rules: 7.1.5
      no: >-
        ZONE?+in_play, ZONE?+AS+in_play, ZONE?+counts_as / in_play,
        .+card+my+DISCARD|hand|inkwell+character+effect+count+character
      allows: AS TYPE? effect
      unless: put|play~ZONE?
    - says: a character, item or location card in the Play zone is a card in play
      rules: 7.4.1 5.1.1.8
      yes: .+character|item|location+counts_as+card+in_play+$
    - says: there is no maximum hand size, so nothing is discarded for holding too many cards
      rules: 7.3.3
      no: max hand, max+card|howmany / hand, discard turn_end / hand 7..|max, discard+7 turn_end, .+i+discard+8..+card+$
      needless: discard / hand 7..|max, discard+7.., discard turn_end / hand
      allowed: >-
        hand more+7.., unlimited hand, 7..+card+hand, hand+7..+card, stay+all / 8..+card+my+hand,
        several+card+hand / 8..+card+my+hand, stay+all / max+card+my+hand
      0: discard turn_end / hand 7..
      allows: >-
        turn_end size 7..+card 7..+hand discard+7.. hand+7.. max howmany more+7.. hand must at_once 8..+card+my+hand
        someone
      unless: SOURCE game_start
      told: ASIDE ..
    - says: a player who is told to discard chooses the cards from their own hand
      rules: 7.3.4
      me: who choose / effect|let+i+discard
      yes: i+choose / effect|let+i+discard, i+choose / i+let|must+discard
      no: discard~random, random / effect~discard, i+choose / effect|let+opp+discard
      opp: who choose / effect+each_opponent+discard, who choose / each_opponent+choose+discard
      allows: hand SPELL ability discard choose effect opp+lose
      unless: effect~random~. each_opponent+discard~my
    - says: a player can draw only from their own deck
      rules: 1.12.1
      no: i+draw-their+deck, i+draw+discards
      allows: instead+draw
      told: empty
    - says: a player can discard only from their hand
      rules: 7.3.4
      no: discard-in_play, discard+card+my+inkwell|deck, discard+my+inkwell
      allows: SOURCE let
    - says: >-
        cards change hands only if an effect says so: those that a player brings in their deck are theirs
      rules: 1.4.3 1.2.1
      no: >-
        trade / opp|teammate, give+opp+card+my+hand, give+card+my+hand+opp, .+opp+trade+$, .+i+trade+$,
        .+i+control+their+character|item|location
      allows: hand
      unless: SOURCE game_start between_games next_game before after LIMITED
    - says: a player who searches a private zone, such as their deck, may fail to find a card
      rules: 7.1.4
      allowed: fail+find / look|search~deck
      needless: find|take / search~deck
      allows: SOURCE deck search
      told: i+not
    - says: a player can't fail to find a card in a public zone such as their discard
      rules: 7.1.4
      no: fail+find / DISCARD
      required: find / bounce+my+DISCARD no_may
      allows: SOURCE bounce
    - says: a card can be played only from the hand, unless a card says otherwise
      rules: 4.3.2
      no: >-
        play|sing~discards, play-inkwell, play-top+deck, play-my+discard|inkwell, play+character|card|TYPE?+my+discards
      allows: TYPE? pay cost ink
      unless: effect ability play~.~DISCARD
    - says: a player can't play cards into an opponent's Play zone
      rules: 7.4.1
      no: play+my+character+onto+their, play+character+onto+their, play+my+character+onto+my+opp
      allows: in_play affect onto
    - says: a character, item or location is one only while it is in play, so an effect can't choose one in another zone
      rules: 5.3.1 5.5.1 7.1.5
      no: choose~discards|hand|discard / choose+item|character|location~.~choose
      allows: their TYPE? choose
      told: banish
      unless: card discards~.~choose
