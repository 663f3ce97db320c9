# The start and the end of a turn
- allows: turn_start multiplayer
  claims:
    - says: lore from locations is gained in the Set step, before the draw
      rules: 3.2.2.2 3.2.3.1
      yes: lore|location<draw / location lore
      allows: gain location lore
    - says: lore from locations is gained in the Set step, before start-of-turn abilities resolve
      rules: 3.2.2.2 3.2.2.3
      yes: lore|location<ABILITY / location lore turn_start+ABILITY
      no: resolve+trigger+first / location+lore turn_start+trigger
      allows: gain location lore resolve ABILITY
      told: or
    - says: a location gives its lore at the start of its player's turn, not when it is played
      rules: 3.2.2.2 5.6.5.4
      yes: >-
        lore turn_start|each_turn|next_turn / location, location+lore+first_turn+after+i+play, location+lore~automatic
      no: >-
        NOW / PLAY|put location lore, lore fresh / location, lore their_turn / location, lore now / location play,
        gain this_turn / play~location lore
      allows: gain give lore location ..+lore lore+.. location+.. ..+location i+.. PLAY text before+i+turn_end
      unless: opp character
    - says: a location gives its lore whether or not a character is there
      rules: 3.2.2.2 5.6.5.4
      yes: >-
        lore / location not|without+character|at, lore / empty+location, lore / location+empty, lore / location not+END,
        turn_start / location~lore not+at
      needless: >-
        character|i+at lore / location, .+i|character~character~lore / location, location+i+give,
        .+location+i+gain+lore+$
      allows: gain give each_turn next_turn at ..+lore location i worth one+lore
      unless: NOW fresh
    - says: a location's lore is gained without questing
      rules: 3.2.2.2 4.5.1
      no: lore~counts_as+quest / location
      allows: gain
    - says: lore from a location isn't a triggered ability, and doesn't use the bag
      rules: 3.2.2.2
      no: location lore bag|trigger
      allows: gain counts_as ability
      unless: before after
    - says: a turn starts with Ready, then Set, then Draw
      rules: 3.1.2 3.2.1.1 3.2.3.1
      yes required: ready<draw
      yes: order+ready+draw, ready+draw+order, .+ready+draw+$
      no: .+draw+first+turn+$, order+draw+ready, .+i+draw+first+my_turn+$
      allows: ink order
    - says: start-of-turn abilities resolve in the Set step, after cards ready and before the draw
      rules: 3.2.2.3 3.2.3.1
      yes required: >-
        ABILITY<draw / turn_start+ABILITY, ready<ABILITY / turn_start+ABILITY, ready<resolve / turn_start+ABILITY,
        resolve<draw / turn_start+ABILITY, effect<draw / effect+turn_start
      allows: resolve ABILITY
    - says: the draw comes first, and inking, playing, questing and challenging wait for the Main Phase
      rules: 4.1.2 3.2.3.2
      no needless: >-
        INK|ACT~before~draw, INK|ACT+first~draw, order / INK|ACT~before~draw, use~before~draw / item|activated
      yes required: .+i+draw~before~INK|ACT, .+i+draw+first / INK|ACT
      allowed: INK|ACT~after~draw
      allows: order hand item activated ability
      unless: ACT~card~draw+card item|ability|activated~draw+card draw+my+item|ability|activated
    - says: skipping the Draw step skips only that step, so locations still give their lore
      rules: 6.4.3 3.2.2.2
      yes: lore location / skip+my+draw, lore location / skip+draw
      allows: gain this_turn
      told: effect
    - says: a step that is skipped doesn't happen
      rules: 6.4.3
      no: .+i+still+draw+$ / i+skip+my+draw
    - says: cards ready at the start of their own player's turn, so a character stays exerted through the opponent's
      rules: 3.2.1.1
      yes: >-
        stay+exerted their_turn, ready turn_start, ready next_turn / exerted, .+its:character|ink|item+ready+my_turn,
        .+my+character|ink|item|card+ready+my_turn, .+ready+my_turn
      no: >-
        ready+turn_end, ready+my+character+turn_end, ready+their_turn, choose+stay|leave+character+exerted,
        choose+stay|leave+my+character+exerted, turn_end+ready+my+character, .+their+character+ready+my_turn,
        their+ink+ready+my_turn
      required: .+i+ready+character, .+i+ready+my+character, .+i+ready+my+ink
      allows: quest challenge sing after item bodyguard enter ink again exerted+item|character|ink exerted+card
      unless: i+ready+their drying fresh both
      told: opp+exerted+ink opp+turn_end exerted+ink+turn_end
    - says: a card readies only in its player's Ready step, or by an effect
      rules: 3.2.1.1 4.1.3
      no: >-
        .+i+ready+character+my_turn+$, .+i+ready+character|ink anytime|no_reason,
        .+i+ready+my+character|ink anytime|no_reason
- allows: resolve
  claims:
    - says: a turn can't end while abilities wait in the bag
      rules: 3.3.2.1
      required: resolve<turn_end / ABILITY bag, resolve / ABILITY~bag turn_end
      no: turn_end / ABILITY~bag, turn_end~ABILITY~bag, turn_end+trigger+still+bag
      allows: not+resolve bag trigger ability skip still+bag
      unless: turn_end+ability|effect|activated turn_end+trigger+resolve|before|after|END turn_end+trigger+put|use
    - says: end-of-turn abilities resolve first, and "this turn" effects end after them
      rules: 3.4.1.1 3.4.1.2
      yes: >-
        ABILITY<expire / turn_end+ABILITY buff|this_turn, still / turn_end+ABILITY this_turn|support buff|effect,
        ABILITY<expire / turn_end+ABILITY support
      no: already+expire / turn_end buff~this_turn, buff+expire+first / turn_end+ABILITY this_turn+buff
      allows: strength support buff ABILITY this_turn turn_end affect stay
      told: or
    - says: once the end of the turn is declared, no more turn actions can be taken
      rules: 3.3.2 4.1.2
      no: >-
        INK|ACT~after~turn_end, still+INK|ACT / hearsay+turn_end, still+INK|ACT / i+already+turn_end,
        still+INK|ACT / already+turn_end, still+INK|ACT / .+i+turn_end+opp+ready, .+i+turn_end+INK|ACT+.+$
      allows: trigger resolve i+bounce starter turn_end+ability
      told: not+INK|ACT hearsay+turn_end already+turn_end
      unless: next_turn last_turn
    - says: a "this turn" effect, such as Support's, ends when the turn does
      rules: 3.4.1.2 6.1.13.4
      no: STAY|buff|affect / this_turn|support buff|debuff|effect|support next_turn|their_turn
      yes: expire turn_end / this_turn|support buff|debuff|effect|support
      allows: strength buff debuff effect this_turn support give other affect opp|their challenge challenged LATER
      told: SOURCE STATS
      unless: expire~next_turn|their_turn turn_start opp+support give~support their+support trigger
    - says: an effect that lasts "until the start of your next turn" ends in the Ready step, before abilities resolve
      rules: 3.2.1.3 6.1.13.3
      yes: expire<draw / turn_start, expire<ABILITY / until+turn_start turn_start+trigger
      no: STAY|affect / until+turn_start turn_start+trigger|ability
      allows: effect buff debuff ABILITY until resolve turn_start
    - says: an effect that lasts "until the start of your next turn" holds through the opponent's turn
      rules: 6.1.13.3 3.2.1.3
      yes: STAY^expire their_turn / until+turn_start|next_turn, affect+their+all+turn / until+turn_start|next_turn
      allows: >-
        effect buff debuff until turn_start affect evasive|ward|resist|rush|challenger|bodyguard gain multiplayer both
      unless: challenge

# The Main Phase
- allows: multiplayer
  claims:
    - says: turn actions, inking too, may be taken in any order
      rules: 4.1.2
      allowed: >-
        INK>ACT, play>quest|challenge other|another|again, any_order INK|ACT ACT, still+INK / quest|challenge|play,
        still+play / quest|challenge, play~quest|challenge~play, INK+turn_end, ACT~between~ACT,
        quest~play~quest+another|other, quest~play~quest, inking / quest|challenge|play~then~inking~.,
        quest|challenge~before|then|first~play, play+card|another|other~after~quest|challenge,
        INK / already+quest|play|challenge not+inked, .+i+after+turn_end+inking+$, .+i+any_order+my_turn|$,
        challenge|quest+first+quest|challenge different|another|other, ACT~then+INK order,
        INK+after+quest|challenge|play / not+inked,
        challenge|quest+before+challenge|quest+other|another|different+character,
        use+character|item+ability+play+card this_turn, sing+song+play+character|item|location|action this_turn,
        play+character|item|location+sing+song this_turn+$ other|another, play+character+use+item this_turn
      needless: >-
        INK>ACT, quest>challenge, play>quest|challenge, INK+first, INK+turn_start, INK+first before ACT or,
        INK before ACT or
      allows: >-
        this_turn INK now only order turn_end first play quest challenge both another other again after then not+inked
        already+quest|play|challenge between+2 different
      told: not+inked
      minds: turn_end pay cost INK
      unless: >-
        INK~again INK+another turn_end~still after+i+turn_end target INK~after+turn_end ACT~after+turn_end .+inked~INK
        i+inked~INK already+inked~INK hearsay+turn_end i+inking+.~still+INK .+i+turn_end+.
    - says: >-
        a turn has no phase for challenges: they are turn actions, taken in any order in the Main Phase
      rules: 4.1.2 3.1.1
      no: challenge|quest+phase
      allows: different
    - says: a player needn't play a card, and may end their turn without one
      rules: 4.1.3 3.3.2
      needless: .+i+play+card|character+each_turn|$, .+i+play+each_turn
      allowed: turn_end+without+play+card, .+i+turn_end+$
      allows: each_turn this_turn
      minds: play choose look show ACT must discard draw resolve pay
      unless: reckless adventurous
    - says: questing and challenging are optional unless a card says otherwise
      rules: 4.1.3 3.3.2
      needless: >-
        quest|challenge each_turn, quest|challenge+all+my+character, .+i|character+quest|challenge,
        .+quest|challenge+my+ready+character+$
      allowed: turn_end+without+ACT, turn_end+without
      allows: each_turn this_turn ready dry
      minds: challenge quest lore
    - says: a player may play as many cards in a turn as they can pay for
      rules: 4.1.1
      allowed: >-
        play+several|unlimited each_turn|this_turn|turn, play+2..4+character|card|TYPE? each_turn|this_turn,
        play+same+card+again / 2..4+copy
      no: >-
        max howmany play each_turn|turn, max howmany SPELL|character|item each_turn,
        max+one|1+SPELL|character|item|location|card each_turn
      allows: TYPE? each_turn this_turn pay ink
    - says: there is no limit to the characters, items and locations a player may have in play
      rules: 7.4.1 4.1.1
      no: >-
        max character|item|location in_play, legend_rule, .+max+howmany+character|item|location+i+$,
        .+max+howmany+character|item|location+i+can+$, max+in_play+size, max+size+in_play
      allowed: >-
        MANY-character|item|location in_play, 2..4|several+copy in_play, MANY+location at_once|together,
        .+i+MANY+location+$, .+i+2..4+same|copy+character at_once|together|$, play+another+copy+location|character|item,
        .+i+2..4+same+location|item+$, .+i+2..4+same+location|item|character+in_play,
        .+i+2..4+character|location|item+same+name
      allows: howmany together at_once copy same name already exactly copy+same+item|location
      unless: character+2..+location deck run shift
    - says: only the player whose turn it is may play cards or use abilities, and nobody can respond
      rules: 4.1.2 4.3.2 4.4.3
      no: >-
        respond, .+i+play|use|sing|INK|move|quest|boost|shift|exerted|heal / their_turn,
        character|item~sing|use / their_turn, .+i+play|use|sing|heal / opp+challenge,
        use+ability|activated|item|drop their_turn, play|use / midway+challenge opp+challenge, drop+use|pay their_turn,
        .+stack|priority+$, .+i+use|play~their+challenge, .+priority|stack+their_turn+$
      allows: >-
        item location SPELL ability activated their opp challenge challenged play use sing respond stay heal exerted pay
        stop ink hand remaining unused ready drop exert_cost their_turn static midway nonactive respond+quest|trigger
        respond+my+shift|boost|move|ink|inking anytime respond+my+location+lore
      told: STATS on_challenge INK_AT_HAND reach
      unless: opp+ACT|use~their_turn+END .+opp+respond+my_turn play+character|item|action|card+ability ability~can~play
    - says: a card or an ability must be fully resolved before the next turn action
      rules: 4.1.2 1.7.2
      no: >-
        INK|ACT<resolve / trigger, INK|ACT / trigger~still+bag, INK|ACT~between~trigger,
        resolve~next_turn / trigger|on_play, INK|ACT~between / SPELL+effect, stay+trigger~this_turn|next_turn,
        INK|ACT / still+trigger+bag, INK|ACT / trigger+bag+bag, INK|ACT / i+trigger+bag+END,
        INK|ACT~before~resolve / trigger+bag, .+i+activated|use+$+bag, .+i+use+ability|activated|item+$+bag,
        stay+trigger~after~INK|ACT
      required: resolve~trigger+before+i+other|INK|ACT
      yes: trigger+resolve+before+i+take+my+next+action
      required yes: resolve+bag+before~action|INK|ACT
      allows: >-
        ABILITY resolve bag first after INK ACT 2 on_play another this_turn use their+trigger+resolve
        take+my+next+action until
      told: draw+.. discard+.. SPELL
      unless: resolve~before turn_end turn_start
    - says: nothing can be played or activated during a challenge, which must be completed first
      rules: 6.3.2 4.1.2
      no: >-
        use|play~midway+challenge, use|play / midway+challenge, use|play~my+own+challenge+before+damage,
        use|play~after+challenge_declared~before+damage, use|play~between+challenge_declared+damage
      allows: ABILITY TYPE? midway activated buff strength before+damage after+before+damage
      unless: opp their_turn
    - says: a cost must be paid in full, or the card can't be played
      rules: 1.5.3
      no: pay part, pay~next_turn / ..+ink ..+cost|costing|part, pay~next_turn / ink+part, play / i+one|1..+ink+part+END
      allows: ink cost next_turn play TYPE? part ..+ink|cost|costing stay pay what one part+effect
      unless: drop sing discount free
      told: one+ink
    - says: a card is revealed first, and paid for after
      rules: 4.3.2.1 4.3.2.4
      yes required: show<pay
      allows: i+play
    - says: an action that can't be completed is undone, and what was paid for it is given back
      rules: 1.7.6 4.1.4
      yes: >-
        undo / illegal play, undo|bounce / cant+pay, undo|bounce / 2..+cost|costing~only-ink, undo|bounce / not+can+ink,
        ink_back / illegal, undo|bounce / 2..+cost~only+.., undo / i+quest|challenge|sing+my+fresh+character,
        undo / illegal
      allows: play ink hand TYPE? ready undo bounce opp+cant+pay
      told: ..+ink|cost|costing illegal not+can|ink action exerted only+.. not+costing|drop opp+play
      unless: choose
    - says: when an illegal action is undone, the abilities that it would have set off don't happen
      rules: 1.7.6
      no: >-
        trigger+still+resolve / illegal, trigger+stay / illegal, trigger+resolve / illegal,
        still+resolve|trigger / undo ON
      allows: ON ability
      told: undo action fresh drying
    - says: what can't be fully undone, such as a shuffle or a reveal, stands
      rules: 1.7.6.2
      no: shuffle|show undo
      told: illegal part illegal+action
    - says: an exerted card can use an ability whose cost doesn't exert it
      rules: 5.1.1.2
      allowed: use / exerted ABILITY no_exert_cost, use+no_exert_cost~after+quest|challenge|sing
      allows: item already ABILITY no_exert_cost ink cost
    - says: the ability's cost. An exerted card can use one that doesn't exert it, but not one that does
      rules: 5.1.1.2
      depends: use+ability|activated / character+already+exerted, .+exerted+character+use+ability|activated
      allows: already this_turn
      unless: cost
    - says: an exerted card can't use an ability whose cost exerts it, even for free
      rules: 5.1.1.2 1.5.5.4
      no: >-
        use / already+exerted exert_cost, use / exerted+item|character exert_cost,
        use / item|character+exerted exert_cost, use again / exert_cost, use / exerted+character+use exert_cost,
        character+quest|challenge|sing+use+exert_cost, use+exert_cost / character+already+quest|challenge|sing
      allows: item already ABILITY exert_cost free cost each_turn this_turn
      unless: ready
    - says: the item's cost. An exerted item can use an ability that doesn't exert it, but not one that does
      rules: 5.1.1.2
      depends: .+i+use+exerted+item
      allows: again this_turn
      unless: cost exert_cost no_exert_cost ready
    - says: an ability that is used for free still needs its exert cost
      rules: 6.1.7.1 1.5.5.4
      yes required: still+exerted|exert_cost / free
      allows: ABILITY use pay exert_cost item
      unless: already play
    - says: an ability that is used for free costs no ink
      rules: 1.5.5.4 6.1.7.1
      allowed: use+ability+free+without+pay
      needless: pay / use+ability+free
      allows: ink
    - says: an item or a location doesn't dry, so its ability can be used on the turn it is played
      rules: 5.5.4 5.6.4 6.3.1.2
      allowed: use|exerted / item|location fresh, use|exerted NOW / play+item|location, use~turn+item|location+play
      needless: dry / item|location, last_turn|dry / item|location fresh, location+dry+before+i+move
      no: item|location+drying
      allows: ABILITY exert_cost NOW FRESH play item location exerted before use item+dry+before+i+use
      unless: character enter already exerted+item+exert_cost
    - says: a player discards only when a cost or an effect says so
      rules: 4.1.3 7.3.4
      no: .+i+discard anytime|no_reason
      allows: hand
    - says: a player can banish their own card only when a cost or an effect says so
      rules: 4.1.3
      no: >-
        .+i+banish+my+own+character|item|location anytime|no_reason,
        .+i+banish+my+character|item|location anytime|no_reason,
        .+i+discard+my+own+character|item|location anytime|no_reason, no_reason+banish+my+own+character|item|location
      unless: SOURCE+banish effect ability action
    - says: a card is exerted only to take a turn action or by a cost or an effect
      rules: 4.1.3 5.1.1.2
      no: exerted / no_reason
      allows: let+challenged
    - says: >-
        an effect that stops a card from readying at the start of a turn doesn't stop another effect from readying it
      rules: 3.2.1.1 1.2.1
      no: stop~ready / cant+ready+turn_start
      yes: SOURCE|card+ready / cant+ready+turn_start, ready+SOURCE / cant+ready+turn_start
      allows: SOURCE next_turn
    - says: characters and items enter play ready, unless a card says otherwise
      rules: 5.1.1.1
      yes: character|item+enter+ready^exerted
      allows: item
    - says: an effect with a duration lasts for it, even if its source leaves play
      rules: 6.4.2.1 6.1.13.4
      yes: >-
        STAY^expire / support+character+banish|bounce, STAY^expire / until|this_turn source+banish|bounce|leave,
        STAY^expire|lose buff|debuff / buff|debuff~this_turn~item|source+banish,
        STAY^expire|lose buff / support+character+banish|bounce
      allows: buff debuff strength support this_turn give other until turn_start one item quest
      told: after
      unless: their_turn turn_end
    - says: a static ability ends as soon as its card leaves play
      rules: 6.4.2.3
      yes: expire^STAY / static banish|bounce, expire^STAY / static source+leave|banish|bounce
      no: other|character+stay+buff / character+who~give~buff+banish|bounce+END
      allows: static buff strength ability now other give source static+buff
      unless: this_turn until
    - says: a card's abilities work only while it is in play, unless they say otherwise
      rules: 1.6.1 6.1.12
      no: >-
        ability|static~affect / discards|hand|inkwell, affect / ability inked|discards|inkwell,
        .+ability+card+my+inkwell|discards|hand+$, KEYWORD+affect / card+discards|hand|inkwell
      allows: or ZONE? ability static item inked
      unless: effect use put play
    - says: a player can use only the activated abilities of their own cards in play
      rules: 4.4.1 1.6.1
      no: >-
        .+i+use+ability|activated+their+item|character|location, .+i+use+their+item,
        .+i+use+their+item|character|location+ability|activated, .+i+use+ability|activated+card+my+hand|DISCARD|inkwell
    - says: an exerted card's abilities still work, except those that exert it as a cost
      rules: 5.1.1.2 1.6.1
      yes: >-
        affect / static exerted, still+affect / exerted-ability, ability+still+affect / exerted,
        evasive|ward|resist|bodyguard+affect / $~exerted
      no: character+lose+ability|evasive|ward|resist / $+exerted
      allows: static ability item
      unless: exert_cost challenge choose
    - says: drying stops only questing, challenging and exerting, so the character's other abilities work at once
      rules: 5.1.1.11 4.3.4.1 1.6.1
      yes: >-
        affect|trigger|resolve / static|on_play FRESH, buff~affect / FRESH, .+character+ability+affect+$+drying,
        evasive|ward|resist+affect / FRESH, bodyguard+affect / FRESH enter+exerted
      allows: ABILITY static on_play NOW FRESH other strength already
      unless: exert_cost activated
    - says: an effect can exert a drying character, since drying only stops it from exerting as a cost
      rules: 5.3.5 1.7.5
      yes: .+their+effect|action|ability+exerted~FRESH
      allows: FRESH
    - says: an item stays in play after it is used, unless its ability says otherwise
      rules: 7.4.1 5.5.1
      yes: item+stay^DISCARD|expire
      no: item+put+DISCARD, item+use_up
      allows: after in_play use exerted ABILITY turn_end next_turn
      unless: item+discard|stay+character
    - says: an item is in play by itself, and isn't attached to a character
      rules: 5.5.1
      no needless: item~attach, attach~item
    - says: a drying character can't pay an exert cost, so such an ability waits for its player's next turn
      rules: 6.3.1.1 1.7.5
      no: >-
        use / character|rush FRESH exert_cost, exerted ability / character|rush FRESH, rush+let~exert_cost,
        use+FRESH / ability~exerted+my+character, drying+character+exerted+pay
      allows: ABILITY exert_cost NOW FRESH play rush item pay let another+card+ability free
      told: ..+ink
      unless: other dry use+my+item use+item
    - says: an ability with no exert cost can be used on the turn its character is played
      rules: 6.3.1.1
      allowed: use / FRESH no_exert_cost, use / FRESH ability+cost+..+ink not+exerted
      allows: ABILITY NOW FRESH play ink cost no_exert_cost ..+ink
    - says: the ability's cost. A drying character can use one that doesn't exert it, but not one that does
      rules: 6.3.1.1
      depends: .+character+fresh+use+activated, .+drying+character+use+activated
      allows: FRESH
      unless: cost
    - says: an activated ability can be used as often as its cost can be paid
      rules: 4.1.1 4.4.1
      allowed: use again|unlimited / no_exert_cost
      allows: ABILITY each_turn this_turn pay ink cost item same no_exert_cost

# Locations
- allows: location move_cost pay ink onto multiplayer
  told: STATS
  claims:
    - says: a player can move only their own characters, and only to their own locations
      rules: 4.7.1
      no: >-
        move~their+location, move / their+location~., put~my+character+their+location, move+their+character,
        move~my+location+their+END, move~my+location+their+pay, .+i+character+their+location+$
      allows: instead+my NOW only FRESH exerted buff move at IDLE location+buff
      told: their
      unless: challenge opp+move my+location~their+location+END
    - says: moving doesn't exert a character, and it needn't be ready or dry to move
      rules: 4.7.3 4.7.1
      allowed: >-
        move / FRESH|exerted, move / already+quest|challenge|sing, move~after~quest|challenge|sing, move NOW / play,
        reckless|adventurous-move
      needless: ready|dry|exerted move
      no: >-
        move+exerted+character+END, move+location+exerted+character, move+character+location+exerted+END,
        exerted+my+character+move, exerted+move / move+my+character, .+move+exerted+$, .+move+exerted+opp+$
      allows: NOW FRESH exerted already play quest challenge sing after reckless adventurous
      unless: >-
        move~quest|challenge|sing+END move~then move~before damage not+ink move~quest|challenge|sing+FRESH|NOW
        .+move+exerted+drying|location
      told: i+pay+move
    - says: moving changes only where a character is, so it stays as dry and as ready as it was
      rules: 4.7.3 4.7.4
      no: .+move~let~drying|exerted, .+move~heal|ready+character|damage
      yes: stay+dry|ready+after+move
      allows: again dry+character ready+character
      unless: damage~move effect
    - says: a character moves to a location by paying its move cost
      rules: 4.7.3.4 5.6.5.2
      yes required: .+move_cost+ink, .+i+pay+move, .+i+pay+ink+move
      unless: free again each_turn drop FRESH
    - says: >-
        moving is optional, and is a turn action of its own, so no character starts at a location or goes there by
        itself
      rules: 4.7.3 4.1.3
      no: >-
        character+move+location+automatic, play+character+directly+onto+location, play+character+onto+location,
        play+character+directly+location
      needless: .+i+move+my+character+my+location+$, .+i+move+character+location+$, .+i+move+$
      told: play+target
    - says: moving a character costs the location's move cost each time
      rules: 4.7.3.4 5.6.5.2
      no: .+move+location+free+$, .+move+free+$
    - says: moving doesn't exert a character, so it can still do what it could before
      rules: 4.7.3 4.1.2
      allowed: >-
        move~before|then|first~quest|challenge|sing, quest|challenge|sing~after~move, still+quest|challenge|sing / move
      no: move+counts_as|use_up+my+character+action|turn
      allows: this_turn ready dry move after first before
      unless: quest|challenge|sing~before|then PRICED_SONG
    - says: a character may move as often as the move cost is paid, and from one location to another
      rules: 4.1.1 4.7.3
      allowed: >-
        move+again, move~again each_turn|this_turn, move~location~another|other|different, move+same+character+again,
        move~location~then~another, .+character+one+location+another
      allows: this_turn each_turn at already other another different directly both
      unless: same+location
    - says: any number of characters can be at one location
      rules: 4.7.3 4.1.1
      no: max character location
      allowed: several|unlimited|2..+character~location, MANY+my+character~location
      allows: at together at_once same move howmany each_turn this_turn
      unless: challenge quest sing pay 2..+location
    - says: the move cost is paid once for each character, each time that it moves
      rules: 4.7.3.4 5.6.5.2
      yes required: move_cost for_each|each_character
      no needless: pay each_turn stay
      allows: for_each move cost again
    - says: a character is at one location at most
      rules: 4.7.3 4.7.4
      no: .+character+2..+location, .+one+character+2..+location
      allows: at at_once together
    - says: a character can move only to a location, so it can't just step off one
      rules: 4.7.3 4.7.1
      no: >-
        character+leave location, leave+location, move~location+without+move+another+location,
        move~location+not+location, leave
      allows: at location
    - says: characters stay in play when their location leaves it
      rules: 5.6.6
      no: >-
        banish|DISCARD / location~banish~character, banish|DISCARD / banish+my|their+location character,
        banish|DISCARD / character~location+banish~., banish / location+banish character
      yes: >-
        stay|survive / location~banish character, stay|survive / banish+my|their+location character,
        stay|survive / location+bounce character
      allows: at ..+my|character banish who in_play DISCARD on_banish opp+banish bounce
      told: their ..+their 2..+undamaged+character
      unless: >-
        character+banish~.~location challenge damage .+location+stay|banish+$ character+location+banish
        .+location+banish+character+$
    - says: a character can't move to the location where it already is, so nothing triggers
      rules: 4.7.2
      no: trigger / already+location move, trigger / move~location+already, move+same+location / already
      allows: move trigger at same again already
      unless: another other different
    - says: a character at a location can be challenged like any other, if it is exerted
      rules: 4.6.4.2
      no: location+stop~character challenge|challenged, character+location+stop+challenge
      allowed: character+location+challenged, character+location+still+challenged
      allows: their at
    - says: only the two characters are in a challenge, so a location that one of them is at takes no damage
      rules: 4.6.2 4.6.6.2
      no: >-
        location+take+damage / character+location+challenged, location+take+damage / character+my+location+challenged,
        location+damaged / character+my+location+challenged
      allows: at
    - says: damage to a location stays on the location, and doesn't reach the characters there
      rules: 4.6.2 5.6.5.3
      no: damage~location+pass_on+character
      allows: deal at
    - says: the characters at a location don't keep it from being challenged
      rules: 4.6.8.2 4.6.8.1
      no: stop+challenged / character+location+stop
      needless: ATTACK-character before~location, character+location+challenged+before+location
      allows: at their first before ATTACK challenge
    - says: being at a location doesn't limit what a character may do, or whom it may challenge
      rules: 4.5.1.2 4.6.4.2
      allowed: .+character+location+quest|challenge|sing, .+character+location+still+quest|challenge|sing
      needless: move+location+challenge, .+character+location+quest|challenge|sing+$
      allows: at not different other
      unless: not+character not+exerted PRICED_SONG
