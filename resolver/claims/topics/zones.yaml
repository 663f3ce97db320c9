# What may be looked at or counted, and the hand
- allows: opp THEM anytime their_turn already forgot know what TYPE? remaining let in_play
  told: later_turn first_turn last_turn secret facedown not+know|show|look skip+know|show
  claims:
    - says: nobody may look at the cards in an inkwell, not even their own
      rules: 7.5.4 7.1.3
      no: >-
        look / inkwell, look / WHOSE+ink, look / forgot INK, look / INK already|last_turn|first_turn|later_turn,
        look~i+inked, look~what~inked, look~what+i+inking, look~facedown+ink, public|faceup^secret / inkwell
      needless: show / WHOSE+inkwell, know+what / inked|inkwell already|last_turn|first_turn
      allows: INK inkwell facedown first_turn later_turn last_turn look
      minds: SOURCE hand deck discards
      unless: forgot+look inking+facedown SOURCE~INK|inkwell|look
    - says: anyone may count the cards in any hand, deck, inkwell or discard at any time
      rules: 7.1.3 7.3.2 7.2.2 7.5.4 7.6.2
      yes required: >-
        count / ZONE?|ink, know howmany|size / ZONE?|ink, show+howmany / ZONE?|ink, know / howmany ZONE?|ink,
        count+facedown|under, count~card+under, public^secret howmany|size|count / ZONE?|ink,
        public^secret / size ZONE?, public^secret amount / ZONE?, know amount / ZONE?|ink, know howmany ready / ink
      yes: public^secret howmany / ZONE?
      allows: count size howmany stay under ZONE? ink ready exerted show+howmany
      told: not+howmany
      unless: drop SOURCE counts_as
    - says: a discard is public, so anyone may look through it at any time
      rules: 7.6.2 7.1.2
      yes: look / discards, look / WHOSE+discard, look+discard, public|faceup^secret|facedown / DISCARD
      required: show|faceup / DISCARD, let~look / DISCARD
      allows: DISCARD look
      unless: SOURCE~look discard+card
    - says: a player may rearrange their own discard at any time
      rules: 7.6.2
      allowed: rearrange / my|own+DISCARD
      needless: order / discards, stay order / DISCARD
      allows: order look DISCARD
      unless: THEM+DISCARD opp~rearrange
    - says: cards that go to a discard together go there in any order that their player likes
      rules: 7.6.3
      allowed: choose+order / put+my+DISCARD
      allows: several together at_once DISCARD
    - says: a hand is private, so nobody may look at another player's hand
      rules: 7.3.2 7.1.3
      no: look~their+hand, public^secret hand
      needless: show~my+hand, show~opp~my+hand, know+what / my+hand
      unless: opp~look opp+show SOURCE amount howmany size
    - says: nobody may look at the cards in a deck or change their order
      rules: 7.2.2 7.1.3
      no: look|rearrange / deck, look+top|bottom|next+card
      allows: top bottom deck next order before+draw|INK|quest look
      minds: hand inkwell discards
      unless: SOURCE
    - says: a deck is shuffled only when a rule or an effect says so
      rules: 7.2.2
      no: .+i+shuffle+my+own+deck, .+i+shuffle+my+deck anytime|no_reason
      allows: deck anytime no_reason
      unless: SOURCE opp
    - says: nobody may look at a facedown card, not even its own player
      rules: 5.1.1.10 8.4.2
      no: look / facedown under|boost, look / boost under, look~boost, look~card / boost, public^secret / boost under
      allows: under location boost facedown look
      unless: effect boost~after|before look~before
    - says: anyone may look at a faceup card that is under another card
      rules: 5.1.1.5 5.1.1.9
      yes: look / under SHIFT|faceup
      required: show / under SHIFT|faceup
      allows: SHIFT faceup under onto stack look
      unless: facedown effect
    - says: cards in play are public, so anyone may read them at any time
      rules: 7.4.2 7.1.2
      allowed: look+their+character|item|location, look+their+card+in_play
      allows: text
      unless: hand deck inkwell facedown
- told: STATS opp THEM
  claims:
    - says: a card under another card isn't in play, and can't be chosen
      rules: 5.1.1.5 8.4.3
      no: >-
        under~in_play, choose-under, under~choose, banish-under / choose, under~AS+character,
        AS / under shift|boost in_play
      allows: THEM SHIFT boost facedown faceup AS under SOURCE banish deal damage choose another
      unless: bounce turn_end banish~in_play stay
    - says: when the top card leaves play, every card under it goes to the same zone
      rules: 5.1.1.7 8.10.7
      yes: >-
        under|both|stack~bounce|hand / bounce|hand~under|both|stack,
        under|both|stack~banish|DISCARD / banish|on_banish~under|both|stack,
        bounce|hand~under|both / bounce~bounce|hand, under|both|stack~inkwell|inking / inkwell|inking~under|both|stack,
        facedown~DISCARD / boost banish, facedown~hand / boost bounce,
        under+$ / shift|boost banish|bounce|inking|shuffle, under~deck|shuffle / shuffle|bottom~under,
        boost+card+put+DISCARD / banish, boost+card+bounce / bounce
      no: under~stay / banish|bounce|on_banish, stay+under / shift banish
      allows: >-
        shift boost facedown hand DISCARD onto top stack banish bounce both gang under THEM in_play inkwell INK deck
        replay shuffle bottom
      told: on_banish SOURCE challenged 2..+facedown|card|boost
      unless: >-
        bounce|hand~DISCARD|banish|inkwell banish|on_banish~hand|bounce|inkwell inkwell|inking~hand|DISCARD
        under~stay~hand|DISCARD
    - says: cards in a discard, a hand, a deck or an inkwell aren't in play
      rules: 7.1.5
      no: ZONE?+in_play, ZONE?+AS+in_play, ZONE?+counts_as / in_play
      allows: AS TYPE? effect
      unless: put|play~ZONE?
    - says: there is no maximum hand size, so nothing is discarded for holding too many cards
      rules: 7.3.3
      no: max hand, max+card|howmany / hand, discard turn_end / hand 7..|max, discard+7 turn_end
      needless: discard / hand 7..|max, discard+7.., discard turn_end / hand
      allowed: hand more+7.., unlimited hand, 7..+card+hand, hand+7..+card
      0: discard turn_end / hand 7..
      allows: turn_end size 7..+card 7..+hand discard+7.. hand+7.. max howmany more+7.. hand must
      unless: SOURCE game_start
    - says: a player who is told to discard chooses the cards from their own hand
      rules: 7.3.4
      me: who choose / effect|let+i+discard
      yes: i+choose / effect|let+i+discard
      no: discard~random, random / effect~discard, i+choose / effect|let+opp+discard
      opp: who choose / effect+each_opponent+discard, who choose / each_opponent+choose+discard
      allows: hand SPELL ability discard choose effect opp+lose
      unless: effect~random~. each_opponent+discard~my
    - says: a player can draw only from their own deck
      rules: 1.12.1
      no: i+draw-their+deck
    - says: a player can discard only from their hand
      rules: 7.3.4
      no: discard-in_play, discard+card+my+inkwell|deck
      allows: SOURCE
    - says: a player who searches a private zone, such as their deck, may fail to find a card
      rules: 7.1.4
      allowed: fail+find / look|search~deck
      needless: find|take / search~deck
      allows: SOURCE deck search
      told: i+not
    - says: a player can't fail to find a card in a public zone such as their discard
      rules: 7.1.4
      no: fail+find / DISCARD
      allows: SOURCE bounce
    - says: a card can be played only from the hand, unless a card says otherwise
      rules: 4.3.2
      no: >-
        play|sing~discards, play-inkwell, play-top+deck, play-my+discard|inkwell, play+character|card|TYPE?+my+discards
      allows: TYPE? pay cost ink
      unless: effect ability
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
