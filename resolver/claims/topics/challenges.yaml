# Who may challenge whom
- allows: STATS IDLE attacker defender
  told: their opp
  minds: quest sing challenge hit ready play
  unless: ink+exerted ink+all+exerted
  claims:
    - says: a drying character can't quest, challenge or sing until its player's next turn
      rules: 1.7.5 5.1.1.11
      no: >-
        quest|challenge|sing / FRESH, quest|challenge|sing NOW / play+character,
        play+character~quest|challenge|sing+now, FRESH~sing_together
      required: dry quest|challenge|sing
      allows: >-
        FRESH NOW song location move at their exerted play evasive alert bodyguard ward reckless ready only already pay
        move_cost once HELPLESS OPEN_THEIRS ink+drying drying+ink both+ready both+drying first_turn
      told: effect+ready
      unless: >-
        their:FRESH song+FRESH FRESH+song location+FRESH FRESH+location other dry~FRESH next_turn another turn_end rush
        quest|challenge|sing+play+character sing+song+play+character
    - says: a drying character can't exert, so it can't help to sing
      rules: 5.1.1.11 5.3.5 8.12.2
      no: FRESH sing_together, FRESH / sing_together, .+one+$ / sing_together use+one+fresh
      required: dry / sing_together
      allows: song other dry affect singer FRESH AS sing .. exerted+dry exerted+.. cost costing
      told: ..
      unless: >-
        song-FRESH FRESH-song without quest challenge 7..+cost|costing ..+cost|costing~..+cost|costing~..+cost|costing
    - says: a character is dry from the start of its player's next turn
      rules: 3.2.2.1 1.7.5
      allowed: quest next_turn / fresh|play, quest|challenge my_turn / enter+their_turn
      allows: ready
      told: effect
    - says: >-
        a character that has been in play since its player's turn began is dry, so it can quest or challenge if it is
        ready
      rules: 5.1.1.12 1.7.5
      allowed: .+character+quest+$ / dry, .+character+dry+quest+$, .+quest+$ / character+dry
      minds: ready
      allows: now once
    - says: a character stays drying until the start of its player's next turn, even if it is readied
      rules: 1.7.5 3.2.2.1
      no: dry / ready-FRESH
      yes: still+drying / ready-FRESH
    - says: a character that is readied again may quest or challenge again, unless an effect forbids it
      rules: 4.1.1 4.5.1.2
      allowed: >-
        quest|challenge+again / quest|challenge~ready,
        quest|challenge|sing / quest|challenge|sing~then|effect|item|action+ready,
        quest|challenge|sing / quest|challenge|sing~then+i+ready,
        quest|challenge+again / character+ready+after+quest|challenge,
        quest|challenge+again / quest|challenge~ready+effect not+cant+quest
      yes: effect+ready~quest|challenge+again
      allows: this_turn dry again effect
      told: SPELL item ability effect
      unless: PRICED_SONG their:ready
    - says: a location is never ready or exerted, and can be challenged as it is
      rules: 4.6.8.2
      needless: location+exerted ATTACK|challenged
      allowed: >-
        ATTACK+their+location, ATTACK+location, ATTACK / their+location+not+exerted, location+challenged,
        choose+their+location+challenge, ATTACK+target / their+location~last_turn
      no: location+enter+exerted
      allows: >-
        their not+exerted ready dry now anytime next_turn HARMLESS their:character+at this_turn location+fresh
        location+not+exerted already location+challenged+fresh exerted+before+i+ATTACK each_turn
      told: not+END
      unless: my+location adventurous
    - says: a location isn't a character, so an effect for characters can't choose or affect it
      rules: 5.6.1 6.1.3
      no: >-
        hit|choose|banish|affect|damage+location / choose+character,
        hit|choose|banish|affect|damage+location / board_wipe|each_character, location+counts_as+character,
        use+location / choose+character
      allows: SOURCE deal damage choose board_wipe banish their deal+.. each_character instead
      unless: or challenge at character+location+counts_as
    - says: a challenge is one character against one, so characters can't join in one challenge
      rules: 4.6.4.1 4.6.2
      no: >-
        MANY~gang|together|at_once~ATTACK, MANY~ATTACK~gang|together|at_once, ATTACK+2..+character together|at_once,
        MANY~gang+one
      allows: their same challenge gang together at_once multiplayer
    - says: a character that stays exerted can be challenged again by another character
      rules: 4.1.1 4.6.4.2
      allowed: ATTACK+same-character different|another|2, same-character+challenged+again, .+character+challenged+again
      allows: their exerted this_turn each_turn different another other again 2 after
    - says: a challenge is against an opposing character or location, never a player, an item or your own card
      rules: 4.6.4.2 4.6.8 4.6.1
      no: >-
        challenge+item, challenge+their|exerted+item, challenge+their+exerted+item, ATTACK+opp+directly,
        item+challenged, challenge+my+own-character|location, challenge+own+character|location, ATTACK+directly,
        ATTACK+target+directly, .+i+challenge+i|opp+$
      allows: their exerted take+their+lore reduce+their+lore opp+itself
      told: not+character
      unless: multiplayer
    - says: the challenging player chooses whom to challenge, and nobody can block
      rules: 4.6.4.2
      no: block, choose+different|another|other / opp+challenge+my+character, .+opp+refuse_challenge
      allows: challenge their other another ready stop quest opp instead take+hit different
      told: under
    - says: only characters can quest or challenge
      rules: 5.3.4
      no: .+item|location+quest|challenge, .+my+item|location+quest|challenge
    - says: questing and challenging cost no ink, and only exert the character
      rules: 4.5.1.3 4.6.4.4
      no needless: cost|pay+ink+quest|challenge, quest|challenge+cost+ink, quest|challenge+cost, pay+quest|challenge
    - says: damage doesn't keep a character from questing, challenging or singing
      rules: 4.5.1.2 4.6.4.1
      allowed: >-
        .+damaged+character+quest|challenge|sing, .+damaged+character+still+quest|challenge|sing,
        .+my+damaged+character+still+quest|challenge|sing, quest+damaged+character,
        .+character+damage+still+quest|challenge|sing, .+character+damage+quest|challenge|sing+$
      unless: PRICED_SONG
    - says: any number of characters may quest or challenge in a turn, one at a time
      rules: 4.1.1 4.1.2
      allowed: quest+each_character, quest+MANY+character, challenge+my+several+character
      no: max howmany character quest|challenge, max+howmany+i+quest|challenge
      needless: all+my+challenge|quest+together|at_once, challenge|quest+my+each_character+together|at_once
      allows: each_turn this_turn
    - says: a character gains its lore only by questing
      rules: 1.11.2 4.5.1.4
      no: >-
        lore now each_turn / character+give, i+lore+play+character, i+gain+lore+play+character,
        i+lore+character+play+target
      required: character+quest+lore, character+quest+give|gain+i+lore
      allows: gain give
    - says: questing and challenging each exert the character
      rules: 4.5.1.3 4.6.4.4
      yes: >-
        .+quest+exerted+character+$, .+quest|challenge+exerted+my+character+$, .+character+exerted+$+quest|challenge,
        .+my+character+exerted+$+quest|challenge, .+i+exerted+my+character+$+i+quest|challenge,
        .+character+exerted+$ / $+quest|challenge, .+my+character+exerted+$ / $+quest|challenge
      unless: their
    - says: a character that quests only exerts and gains its lore, and takes no damage
      rules: 4.5.1.3 4.5.1.4
      no: character+damaged+$+quest, character+take+damage+$+quest, .+quest+damage+my+character+$
    - says: a character with no Strength can still challenge, and deals no damage
      rules: 4.6.4.1 5.3.6.2
      allowed: .+0+strength-challenge, .+my|character+0+strength-challenge, .+character+0+strength+challenge
    - says: a character with no Lore value can still quest, which gains nothing but triggers as usual
      rules: 1.11.2 4.5.1
      allowed: 0+lore-quest, not+lore+quest, quest / lore+reduce+0
      yes: trigger / 0+lore on_quest
      told: reduce
      allows: quest
    - says: only an exerted character can be challenged, whatever keywords the challenger has
      rules: 4.6.4.2
      no: its:ATTACK / SHUT_THEIRS, ready-challenged
      required: >-
        exerted ATTACK|challenged / their|defender, character+exerted+challenged, exerted+challenged,
        KEYWORD-exerted+challenged
      allows: their HARMLESS HELPLESS its:FRESH their:evasive|bodyguard let
      unless: location item SOURCE their:exerted~their:ready their:ready~their:exerted their:bodyguard~other|another
    - says: only a character with Evasive needs a challenger that has it
      rules: 8.6.1
      needless: evasive+ATTACK+their-exerted, evasive+ATTACK+their-ward|bodyguard|rush|reckless|vanilla|non_evasive
      allows: their HELPLESS their:exerted|vanilla
      unless: evasive~evasive
    - says: an exerted character can't quest, challenge or sing, as each of those exerts it
      rules: 4.5.1.3 4.6.4.1 5.4.4.2
      no: >-
        its:quest|ATTACK|sing|sing_together / its:exerted, quest|ATTACK|sing / already+its:quest|challenge|sing,
        its:quest|challenge|sing+again this_turn|each_turn,
        character+quest|challenge|sing+quest|challenge|sing this_turn,
        same+character+still+challenge|quest|sing / quest+already
      allows: >-
        this_turn song already both same sing_together pay again its:evasive|rush|dry location their
        its:quest|challenge|sing~.
      told: its:quest|challenge|sing survive
      unless: >-
        other another different ready or next_turn last_turn exerted+sing|quest|challenge+$ .+i+exerted
        exerted+sing+song MANY target .+sing+exerted sing+song+exerted bodyguard play character~.+character|my+character
        .+all+singer+exerted all+character+exerted+sing_together
    - says: Evasive limits who may challenge the character that has it, not whom that character may challenge
      rules: 8.6.1
      allowed: its:ATTACK / its:evasive their:non_evasive|vanilla|exerted, non_evasive|vanilla-challenged+evasive
      allows: their HARMLESS HELPLESS OPEN_THEIRS their:not non_evasive
    - says: a character with Evasive can be challenged only by one with Evasive or Alert
      rules: 8.6.1 8.2.1
      no: >-
        its:ATTACK / their:evasive its:non_evasive|vanilla|rush,
        its:ATTACK / evasive+location non_evasive|vanilla~ATTACK
      allows: their HARMLESS HELPLESS OPEN_THEIRS its:FRESH next_turn their:ready their:location
      unless: its:evasive|alert
    - says: a character with Evasive can challenge an exerted one that has it
      rules: 8.6.1
      allowed: >-
        its:ATTACK / its:evasive their:evasive, ATTACK / both+evasive their:exerted,
        .+2+evasive+character+challenge+both+$, ATTACK / both+character+evasive their:exerted
      allows: their HARMLESS HELPLESS OPEN_THEIRS
      unless: non_evasive
    - says: Alert lets a character challenge an exerted one with Evasive
      rules: 8.2.1 8.6.1
      yes: its:ATTACK / its:alert their:evasive, alert+get_around+evasive
      needless: evasive~ATTACK / its:alert their:evasive
      allows: their HARMLESS HELPLESS OPEN_THEIRS let their:location
    - says: the challenger. It can if it has Evasive or Alert, and is dry and ready. Otherwise it can't
      rules: 8.6.1 8.2.1
      depends: .+my+character+ATTACK+their-evasive / their:exerted
      allows: their their:exerted
    - says: Alert doesn't give Evasive, so an exerted character with Alert can be challenged by anyone
      rules: 8.2.2 8.2.1
      needless: evasive~ATTACK / their:alert
      no: >-
        alert~counts_as|give|gain~evasive, stop~ATTACK|challenged / alert, choose~alert / SOURCE~choose-evasive,
        stop+non_evasive / alert, alert+let~evasive
      allowed: >-
        its:ATTACK / their:alert its:non_evasive|vanilla, challenged~non_evasive|vanilla / alert, alert-challenged+i
      allows: their opp HARMLESS OPEN_THEIRS non_evasive challenger
      unless: stop~evasive
    - says: Rush lets a character challenge on the turn it is played
      rules: 8.9.1
      yes: its:ATTACK / its:rush its:FRESH|NOW, its:ATTACK / its:rush their:location|exerted
      allows: HARMLESS HELPLESS its:FRESH NOW play location their+location their-exerted OPEN_THEIRS let gain give after
      minds: their
      unless: ATTACK+their-rush
    - says: >-
        Ward only stops choosing for an effect, so it doesn't keep an exerted character or a location from being
        challenged
      rules: 8.15.1 4.6.4.2
      allowed: >-
        its:ATTACK / their:ward OPEN_THEIRS, challenged / ward exerted, i+choose~challenge / their:ward exerted,
        .+ward+character+challenged, challenged / location+ward, choose+challenge / ward exerted
      no: ward+stop~challenge|challenged, ward+stop+opp|their~challenge
      allows: their choose HARMLESS HELPLESS OPEN_THEIRS hearsay+i+challenge
      told: hearsay~stop
      unless: SOURCE my:exerted
    - says: an exerted character can be challenged, whether or not it is drying and whatever else it can or can't do
      rules: 4.6.4.2
      allowed: its:ATTACK / their:exerted, challenged / exerted, opp+ATTACK+target / bodyguard+enter+exerted
      allows: >-
        their HARMLESS HELPLESS OPEN_THEIRS next_turn my_turn their:location their:at quest|sing~.~challenged
        sing+song~challenged enter+exerted bodyguard+enter their:enter FRESH~challenged
        exerted+effect|ability|action|item exerted+their|my+effect|ability|action|item
      unless: >-
        ready~challenged their:bodyguard~other|another ATTACK+location ATTACK+their+location their:exerted~their:exerted
        evasive its:FRESH~ATTACK bodyguard~ATTACK
    - says: a dry, ready character can quest
      rules: 4.5.1.2 5.1.1.12
      allowed: quest / dry ready
      allows: its:evasive|ward|bodyguard|alert|rush|damaged
    - says: >-
        Alert, Bodyguard, Evasive, Singer, Ward and the like don't stop a dry, ready character from questing or singing
      rules: 4.5.1.2 8.1.1
      allowed: >-
        .+MILD+quest|sing+$, .+MILD+character+quest|sing+$, .+character+MILD+quest|sing+$,
        .+my+MILD+character+quest|sing+$
      unless: STATS their opp
    - says: Evasive only limits challenges, so an effect can choose a character that has it
      rules: 8.6.1 6.1.3
      yes: >-
        choose|hit|deal|banish|affect~evasive / SOURCE, choose / SOURCE their-evasive,
        evasive-hit|choose|banish|affect / SOURCE, hit|choose|damage / their:evasive SPELL
      no: evasive+stop~SOURCE
      allows: their ready exerted damage deal SOURCE choose banish deal+.. play
      unless: challenge .+evasive-hit|choose+their
      told: i+non_evasive
    - says: Ward keeps an opponent's effect from choosing the character
      rules: 8.15.1
      yes: .+ward+stop+choose+SOURCE+$
    - says: Rush only lets a drying character challenge, so it still can't quest or sing
      rules: 8.9.1 1.7.5
      no: quest|sing|sing_together / rush FRESH|NOW, rush+let~quest|sing
      yes: rush~still+drying, rush~still+counts_as+drying
      allows: FRESH NOW play song let rush enter can+challenge exerted+sing instead give|gain+rush
      told: challenge their
      unless: other dry next_turn song-FRESH
    - says: Rush doesn't ready a character, so it gives no second challenge
      rules: 8.9.1 4.6.4.4
      no: rush+let~challenge+again
      allows: each_turn this_turn
    - says: entering play exerted is a choice that Bodyguard offers, not a duty
      rules: 8.3.2
      needless: exerted / bodyguard enter|play
      allowed: enter|play~exerted|ready / bodyguard, bodyguard-exerted+fresh
      allows: enter play already fresh i+choose
      told: must hearsay~play~ready hearsay~ready
      unless: ATTACK next_turn still
    - says: Bodyguard lets a character enter play exerted, even when it is shifted onto a ready one
      rules: 8.10.3 8.3.2
      allowed: enter+exerted / bodyguard~shift
      allows: onto ready
    - says: a character that enters play exerted is still played, so its "when you play" ability triggers
      rules: 4.3.4.1 8.3.2
      yes: on_play~trigger|affect|resolve / bodyguard+enter+exerted
      allows: ability
    - says: a character with Bodyguard readies in its player's Ready step like any other
      rules: 3.2.1.1 8.3.2
      no: stay+exerted|bodyguard / bodyguard exerted turn_start|next_turn
      allows: next_turn turn_start each_turn
      unless: their_turn
    - says: Bodyguard lets a character be exerted only as it enters play
      rules: 8.3.2
      no: >-
        .+i+exerted+my-bodyguard next_turn|no_reason|anytime, still+exerted / play+my-bodyguard+ready,
        still~exerted / play+my-bodyguard+ready, .+i+exerted / my+bodyguard+ready+last_turn,
        .+i+exerted / play|let+my+bodyguard~ready, .+i+exerted+$ / play+my+bodyguard+ready,
        .+i+exerted / character+gain+bodyguard
      allows: stop free before+i+turn_end before+turn_end ability use+bodyguard this_turn now in_play
      unless: exerted+quest|sing|challenge
      told: other then+inked+quest enter+ready this_turn
      minds: sing
    - says: Bodyguard protects only characters, so a location can be challenged past it
      rules: 8.3.3 4.6.8.1
      needless: ATTACK / bodyguard instead|before~location, ATTACK+bodyguard / ATTACK+their+location
      allowed: ATTACK+their+location / bodyguard, ATTACK+location / bodyguard, ATTACK+their+location / i+bodyguard
      no: bodyguard+stop~location, bodyguard+stop+my+location
      allows: exerted their instead bodyguard before first ATTACK location
      unless: my-bodyguard ATTACK+my+location
    - says: Bodyguard limits only challenges, so an effect can choose another character
      rules: 8.3.3
      allowed: choose|hit|deal|banish other|another / SOURCE bodyguard
      needless: choose|hit+bodyguard / SOURCE, choose|hit+their+bodyguard / SOURCE
      no: bodyguard+stop~SOURCE, bodyguard+stop~damage+card
      yes: SOURCE+get_around+bodyguard
      allows: exerted their other another SOURCE damage deal banish choose play instead hit opp
      unless: challenge
    - says: Bodyguard limits only which character may be challenged, so it doesn't stop questing or singing
      rules: 8.3.3
      no: bodyguard+stop~quest|sing
      allows: their opp exerted
      unless: my-exerted enter
    - says: Bodyguard says only whom to challenge, and forces nobody to make a challenge
      rules: 8.3.3 4.1.3
      needless: .+i+challenge+$+opp+bodyguard, bodyguard+i+challenge+$
      unless: other another exerted
    - says: an exerted character with Bodyguard must be challenged before its player's other characters
      rules: 8.3.3
      required: >-
        ATTACK|bodyguard / GUARDING exerted~exerted, ATTACK / GUARDING instead|first|before,
        ATTACK / their:bodyguard their:exerted their:ward, bodyguard~ATTACK / GUARDING other|another
      no: ATTACK~other|another|non_bodyguard / GUARDING, my:ATTACK+their:stats / GUARDING exerted+stats
      yes: gain+bodyguard+$+exerted+stop+other
      allows: their other another exerted instead first before ATTACK bodyguard non_bodyguard both HARMLESS their:ward
      unless: >-
        my-bodyguard my-exerted other-bodyguard another-bodyguard ATTACK-bodyguard+instead+other+END 2+bodyguard
        target+other|another stats+bodyguard bodyguard+stats evasive~non_evasive non_evasive~evasive
    - says: a ready character with Bodyguard can't be challenged, so it protects nobody
      rules: 8.3.3 4.6.4.2
      needless: ATTACK|bodyguard / IDLE_GUARD
      allowed: ATTACK~other|another|exerted / IDLE_GUARD exerted, my:ATTACK+their:stats / IDLE_GUARD exerted+stats
      no: stop / IDLE_GUARD, .+bodyguard+$+character+ready
      allows: their other another exerted instead first before ATTACK bodyguard stop challenged
      unless: GUARDING my-exerted
    - says: >-
        whether the character with Bodyguard can be challenged. If it is exerted, it must be chosen before their other
        characters. If it is ready, it protects nobody
      rules: 8.3.3 4.6.4.2
      maybe: >-
        ATTACK+bodyguard / opp+bodyguard another|other-exerted,
        ATTACK+bodyguard / opp+bodyguard another|other+character+which+exerted,
        ATTACK+target+instead+their+other+exerted / opp+bodyguard,
        ATTACK+bodyguard / opp+bodyguard other+character+.+exerted
      depends: >-
        ATTACK+their+other+exerted / opp+bodyguard, ATTACK+their+other-exerted / opp+bodyguard,
        challenge+vanilla / their+bodyguard+in_play+exerted+vanilla
      allows: who their in_play ATTACK
      unless: exerted~exerted exerted+bodyguard ready
    - says: the challenger may choose any of the exerted characters with Bodyguard
      rules: 8.3.3
      allowed: choose / 2-bodyguard exerted
      me: who choose / opp+2-bodyguard exerted
      allows: their exerted ATTACK choose
    - says: >-
        a character with Bodyguard must be chosen only if able, and one with Evasive can't be by a challenger without it
      rules: 8.3.3 8.6.1
      needless: >-
        ATTACK|bodyguard / evasive-bodyguard non_evasive, ATTACK|bodyguard / bodyguard-evasive non_evasive,
        ATTACK~bodyguard / their:bodyguard their:evasive my+character+not,
        ATTACK+target / their+exerted+bodyguard+evasive my+character+not
      allowed: >-
        ATTACK~other|another / evasive-bodyguard non_evasive exerted,
        ATTACK~other|another / bodyguard-evasive non_evasive exerted,
        ATTACK~other|another / their:bodyguard their:evasive their:exerted my+character+not,
        ATTACK~other|another / their:bodyguard their:evasive their:exerted my+character+non_evasive
      allows: their other another exerted ATTACK bodyguard instead
      unless: evasive~evasive non_evasive-bodyguard bodyguard+non_evasive

# Reckless and Adventurous
- allows: ABLE this_turn
  told: opp in_play
  minds: quest sing challenge hit play
  unless: ink+exerted ink+all+exerted
  claims:
    - says: a character with Reckless can't quest, whether or not it can challenge
      rules: 8.7.2
      no: quest / reckless
      allows: nothing_to_challenge instead+ATTACK instead not+exerted both adventurous lore gain not+challenge
      unless: other another reckless~.+i|my+character i+reckless~.+i+quest opp-reckless~.+i their-reckless~.+i
    - says: a character with Reckless may still exert to sing or to use an ability, and then needn't challenge
      rules: 8.7.4 8.7.3
      allowed: >-
        sing|sing_together / reckless, use+ability|activated / reckless, turn_end / reckless~sing,
        use+exert_cost / reckless
      needless: ATTACK / reckless~sing~.
      allows: >-
        nothing_to_challenge song instead+ATTACK instead turn_end ability activated exerted+sing|use exert_cost
        skip+challenge song+cost min stop+challenge
      unless: other another or PRICED_SONG
    - says: >-
        the turn can't end while a character with Reckless is ready and can challenge, and a location can be challenged
      rules: 8.7.3
      required: >-
        ATTACK / reckless-ready opp~location, ATTACK / ready-reckless opp~location,
        ATTACK+location / reckless opp|their+only, .+reckless+i+ATTACK+location,
        .+i+deal+before+turn_end / reckless-ready opp+only+location
      no: turn_end / reckless-ready opp~location, turn_end / ready-reckless opp~location
      yes required: location+AS+choose~reckless
      allows: before turn_end location not+exerted-character only+ready+character ATTACK opp+not+character+location
      told: sing+or+ability only not+sing
      unless: not+location my+location opp-reckless
    - says: the turn can't end while a character with Reckless is ready and can challenge an exerted character
      rules: 8.7.3
      required: >-
        ATTACK / reckless-ready opp+exerted, ATTACK / ready-reckless opp+exerted,
        ATTACK / reckless opp+exerted my+ready, ATTACK / reckless rush fresh opp+exerted
      no: turn_end / reckless-ready opp+exerted, turn_end / ready-reckless opp+exerted
      allows: before turn_end ATTACK banish lose
      unless: opp-reckless
    - says: Reckless forces a challenge only when there is an exerted character or a location to challenge
      rules: 8.7.3
      needless: >-
        ATTACK / reckless NO_TARGET, ATTACK / reckless their|opp+only-exerted-evasive,
        ATTACK / reckless each_character+ready not+location, before+turn_end / reckless NO_TARGET,
        ATTACK / reckless+character+only+choose+evasive
      allowed: turn_end / reckless NO_TARGET, turn_end / reckless opp+not+character+item
      allows: before turn_end not+location not+exerted-character item only or+location each_character+ready deal
      unless: opp-reckless character|item+location evasive-reckless reckless-evasive evasive~evasive
    - says: Reckless forces a challenge only from a character that can make one, and a drying or exerted one can't
      rules: 8.7.3 1.7.5
      needless: ATTACK / reckless FRESH, ATTACK / reckless-exerted, .+reckless+exerted+character+$
      allowed: turn_end / reckless FRESH, turn_end / reckless-exerted
      allows: before turn_end FRESH without+ATTACK already
      told: opp+exerted location
      unless: opp-reckless opp-FRESH dry
    - says: >-
        whether it can challenge. The turn can't end while a character with Reckless is ready and can challenge a
        character or a location. If it can't, or has exerted to sing or for an ability, it needn't
      rules: 8.7.3 8.7.4
      maybe: challenge / my~reckless
      allows: before turn_end resolve not+challenge
      told: not+challenge effect
      unless: opp
    - says: Reckless only keeps the turn from ending, so other turn actions may come first
      rules: 8.7.3 4.1.2
      needless: ATTACK+first / reckless, ATTACK>INK|play / reckless, ATTACK+before+i+other / reckless
      allowed: INK|play~before~ATTACK / reckless
      allows: INK play other another quest first before
      unless: turn_end
      told: can+challenge
    - says: Reckless doesn't say whom to challenge, so its player chooses
      rules: 8.7.3 4.6.4.2
      allowed: i+choose / reckless ATTACK
      me: who+choose / my-reckless ATTACK
      allows: ATTACK who
    - says: Reckless forces a challenge whenever one can be made, even one that banishes the challenger
      rules: 8.7.3
      required: my+reckless+character+challenge+$+banish
      allows: lose
    - says: a character with Adventurous can't challenge
      rules: 8.16.2
      no: ATTACK / adventurous~ATTACK
      allows: location their exerted instead+quest instead
      told: effect
      unless: other another their-adventurous opp-adventurous ATTACK-adventurous
    - says: a character with Reckless can't quest, and one with Adventurous can't challenge
      rules: 8.7.2 8.16.2
      no: quest+or+challenge / adventurous reckless
      told: effect their already
    - says: >-
        a character with both Reckless and Adventurous can neither quest nor challenge, so it never keeps the turn from
        ending
      rules: 8.7.2 8.16.2 8.7.3 8.16.3
      needless: >-
        before+turn_end / adventurous reckless, .+i+turn_end+$ / adventurous reckless,
        quest|challenge / adventurous reckless
      allowed: .+i+turn_end+$ / adventurous reckless
      allows: before turn_end or quest challenge
      unless: other another MANY character~character
    - says: a character with Adventurous may still exert to sing or to use an ability, and then needn't quest
      rules: 8.16.4 8.16.3
      allowed: >-
        sing|sing_together / adventurous, use+ability|activated / adventurous, turn_end / adventurous~sing,
        turn_end / adventurous-exerted, use+exert_cost / adventurous
      needless: >-
        quest / adventurous~sing~., quest / adventurous already+exerted, quest / adventurous-exerted+END,
        quest / adventurous exerted+sing, quest / adventurous can+sing, quest / adventurous can+quest~sing+song
      allows: >-
        song instead+quest instead turn_end ability activated before already exert_cost song+cost stop+quest can+sing
        can+quest
      told: exerted can+quest
      unless: other another not PRICED_SONG
    - says: >-
        the turn can't end while a character with Adventurous is ready and can quest, so it must quest or be exerted
        some other way
      rules: 8.16.3 8.16.4
      required: quest|exerted|use / adventurous ready dry|can, .+i+before+i+turn_end+$ / adventurous ready dry
      no: turn_end / adventurous ready dry|can
      allows: before turn_end first or+exerted can+quest without+quest without or+use
      told: not+other not+other+exerted not+song+or+ability
      unless: quest+first+$ sing~quest
    - says: Adventurous forces a quest only from a character that can make one, and a drying one can't
      rules: 8.16.3 1.7.5
      needless: quest / adventurous FRESH, .+i+before+i+turn_end+$ / adventurous FRESH
      allowed: turn_end / adventurous FRESH
      allows: before turn_end FRESH
      told: not+other+exerted
      unless: dry
    - says: >-
        whether it can quest. The turn can't end while a character with Adventurous is ready and can quest. If it is
        drying, or has exerted to sing or for an ability, it needn't
      rules: 8.16.3 8.16.4
      maybe: quest / adventurous
      allows: each_turn before turn_end
      unless: dry can opp

# Damage
- allows: STATS damage midway
  told: their opp HURT challenged
  claims:
    - says: both characters in a challenge deal their damage at the same time, even one that is banished
      rules: 4.6.6.2
      yes: >-
        together damage|deal|hit / ATTACK|attacker|defender, hit_back / ATTACK|attacker|challenged banish,
        defender+hit_back, still+take|deal / ATTACK|attacker|challenged banish, hit_back / challenged,
        deal+damage / exerted challenged, both+character+damaged|deal|hit|take / challenge,
        still+damaged+my / challenge, hit_back / their:challenge, hit_back / character+i+challenge,
        still+damage+my / i+banish+their+character+challenge, exerted+character+deal+damage+on_challenge,
        hit_back / defender+exerted, defender|attacker+deal+damage+$+banish,
        .+attacker+take+damage+$
      no: >-
        attacker|challenger|character~deal|hit~first / ATTACK|attacker|challenger, defender~deal|hit~first,
        attacker|challenger|character~deal|hit~first FIRST_BLOW / attacker|challenge|challenger,
        survive / challenge+first, my+stop+damage / i+challenge+banish+their
      needless: ready~hit_back, dry|ready~hit_back
      allows: >-
        challenge both deal hit attacker defender challenger their challenged exerted evasive adventurous reckless ward
      told: FIRST_BLOW banish
      unless: 0 location before FIRST_BLOW~still STATS~survive
    - says: both deal their damage at the same time, so both are banished if each takes enough
      rules: 4.6.6.2 1.8.1.4
      yes: both / both~banish~. challenge
      allowed: both+character+banish challenge
      allows: challenge deal together banish both
      unless: STATS
    - says: a location deals no damage to the character that challenges it
      rules: 4.6.8.3 5.6.5.3
      no: >-
        hit_back / ATTACK~location, location+hit_back, location+deal+damage / ATTACK, take+damage / ATTACK+location,
        take+damage / ATTACK+their+location, take+damage / location+challenge|challenged, .+location+deal+damage,
        challenge+location+damage|hit+my+character
      0: howmany hit_back / ATTACK|strength~location, howmany+damage location+deal
      allows: challenge their other or location challenger attacker take deal hit_back challenged
      unless: character+location+END challenge-character~location location+take at
    - says: damage stays on a character or location from turn to turn until something removes it
      rules: 5.3.6.3 5.6.5.3
      yes: >-
        STAY / damage LATER|after, stay / damage, damage~gang|stack / 2..+different+challenge, damage+gang|stack,
        .+same+location+$ / damage+stay+next_turn
      no: >-
        GOES LATER / damage|damaged, character|location+heal turn_end|turn_start|next_turn|each_turn,
        expire after+challenge / damage, GOES / damage ready, character+heal / i+ready, .+location|character+heal+$,
        damage+my+character+heal turn_start, cleanup~damage+heal|expire, .+damage+expire+$, damage+GOES / turn_start,
        heal+all / after+challenge, i+heal+damage / turn_start|turn_end|each_turn
      allows: LATER location their after challenge ready several damaged damage+marker wh again
      told: expire last_turn
      unless: banish hand stats i+heal+$ i+heal+damage|my|character bounce~.
    - says: a card that leaves play loses its damage and its effects, and comes back as a new card
      rules: 7.1.6 1.9.6
      no: STAY|replay damage|damaged|buff / bounce, bounce+character+stay+damage
      yes: >-
        GOES damage|buff / bounce, marker+heal|expire / damaged bounce, not+damage|undamaged / bounce replay,
        new_card / bounce
      allows: location hand damaged buff replay play again bounce their HURT enter fresh+not+damage AS after+bounce
      unless: under
    - says: a character that is played again is a new card, and is drying
      rules: 7.1.6 5.1.2.1
      no: quest|challenge|sing / bounce replay
      yes: drying / bounce replay
      allows: NOW hand replay play again
      unless: next_turn last_turn
    - says: damage that is moved or put on a card isn't dealt
      rules: 1.9.2.4 1.9.2.1
      no: move|put~counts_as~deal / damage
      allows: onto SOURCE
    - says: the damage of a challenge is dealt
      rules: 1.9.2.1 4.6.6.2
      yes: challenge+damage+counts_as+damage|deal, damage+challenge+counts_as+deal
      allows: deal damage
    - says: a character takes damage however the damage is placed on it
      rules: 1.9.3
      yes: move|put~counts_as~take / damage, trigger / move|put damage on_damage
      allows: onto ABILITY
    - says: damage that is reduced to 0 is still dealt, but none is taken
      rules: 1.9.5
      yes: >-
        counts_as+deal^take / resist|reduce~0, trigger / resist|reduce~0|resist on_dealing 0,
        trigger / resist take+not on_dealing, still+deal / resist+reduce|stop+all+damage,
        WORKS / on_dealing all+reduce+resist, WORKS / on_dealing resist+reduce|stop+all
      no: >-
        trigger / resist|reduce~0 on_damage, damaged / resist|reduce~0 undamaged, damaged|take / resist~reduce~0,
        take / resist+reduce|stop+all+damage, WORKS / on_damage resist take+0|not
      allows: SOURCE ABILITY 0 damage
      told: reduce resist resist+AMOUNT deal+..
    - says: a character with no damage on it is undamaged, whatever happened to it earlier
      rules: 5.1.1.4 5.1.1.3
      no: counts_as|still+damaged / heal+all, counts_as|still+damaged / all+heal, .+character+0|not+damage+damaged+$
      yes: undamaged / 0|not+damage
      allows: already damaged marker
    - says: a challenge ends when either character leaves it, so no challenge damage is dealt
      rules: 4.6.9 4.6.5
      no: take|deal|resolve / bounce|banish~before+damage
      allows: hand challenge attacker challenger defender
      told: trigger ABILITY on_challenge challenge_declared
      unless: other another
    - says: >-
        a challenge ends when either character leaves it. The challenger stays exerted, and can't pick another target
      rules: 4.6.9 4.6.4.4
      yes: attacker|challenger|character+stay+exerted / defender~bounce|banish|remaining before+damage
      no: >-
        redirect|ready / defender~bounce|banish|remaining before+damage,
        ATTACK|choose+another|other|different / defender~bounce|banish|remaining before+damage
      allows: attacker challenge same another other midway
      told: ABILITY on_challenge hand
      unless: ready~.~ready effect~ready trigger~ready
    - says: a challenger that is readied stays in the challenge, and deals its damage
      rules: 4.6.4.4
      yes: >-
        still+deal / ready~challenge trigger|effect, damage+still+deal / challenger+ready~before+damage,
        still+deal / attacker|challenger+ready+midway+challenge
      allows: challenge attacker challenger midway
      told: ABILITY midway
    - says: a challenger stays exerted until its player's next Ready step, however the challenge goes
      rules: 4.6.4.4 3.2.1.1
      yes: attacker|character+stay+exerted+after+challenge, attacker|character+stay+exerted / win+challenge
      no: attacker|defender|character+ready+after+challenge, character+ready+$+win+challenge
      unless: SOURCE trigger
    - says: a character may challenge one that will banish it
      rules: 4.6.4.1 4.6.4.2
      allowed: .+i+challenge+buff+character
      told: my+banish my+character+banish
    - says: who may challenge is checked only as the challenge is declared, so gaining Evasive later doesn't end it
      rules: 4.6.4.3 4.6.9
      no: stop|expire+challenge / gain+evasive+midway+challenge
    - says: a character with 0 or less Strength deals no damage, and heals none
      rules: 4.6.6.1 6.6.2
      0: howmany deal|hit|hit_back / negative|debuff+strength|. negative
      no: heal|deal / negative strength, negative+strength+deal
      allows: deal hit hit_back challenge strength their other
      told: debuff
      unless: debuff+strength~.+..
    - says: a character isn't banished for having 0 or less Strength
      rules: 1.8.1.4 6.6.2
      no: >-
        banish / negative+strength, banish / strength+reduce+0, banish / strength+0|negative, banish / 0+strength,
        banish / strength+reduce+negative
      told: debuff reduce SOURCE strength+reduce
      unless: challenge challenged damage hit deal
    - says: negative Strength counts as 0, except when more modifiers are added to it
      rules: 6.6.2
      yes: negative+strength+counts_as+0
      no: reduce / support-negative+strength
      allows: SOURCE look 0 strength other
    - says: all the modifiers of a value combine, in no order
      rules: 6.6.1.2
      yes: >-
        debuff~gang|stack / strength, buff~gang|stack / debuff, .+buff+stack|gang+$, .+2+buff+stack|gang+$,
        strength+buff+stack|gang, buff+stack+$
      allows: buff debuff strength lore willpower 2 several different
    - says: an effect goes by a character's Strength as it is, with all its modifiers
      rules: 6.6.1.1 6.6.1.2
      yes: strength+..+or+less|more+look|count+strength+after+debuff|buff
    - says: Strength can go below 0, and then counts as 0 except when more modifiers are added
      rules: 6.6.2
      allowed: .+character+strength+negative+$, .+strength+negative+$
    - says: damage beyond a character's Willpower goes nowhere else
      rules: 4.6.6.2 1.8.1.4
      no: >-
        another|unused+damage+stay|put, another+damage+stay, another|unused+damage~lore, another+stay+another+character
      allows: opp their other another location lore or i reduce take unused
    - says: a character deals damage equal to its Strength, all of it to the one that it is in the challenge with
      rules: 1.9.4.1 4.6.6.2
      no: .+i+choose+deal+less+damage, .+i+gang~damage+between+2..+character
      allows: challenge
    - says: only the damage that is there can be removed, and the rest of the effect is lost
      rules: 1.9.2.3 1.2.3
      no: another+stay / heal, move|heal+more+damage+character
      1: howmany / heal+up_to+2..~only+1+damage
      allows: another stay stop next_turn heal max marker expire
      told: heal+.. up_to+.. ..+damage only
    - says: all the damage from one effect is dealt at the same time
      rules: 1.9.4.3 6.7.2.3
      yes: together|at_once / each_character deal|damage
      allows: SOURCE deal each_character
    - says: items have no Willpower, and can't be damaged
      rules: 5.1.2.2 1.13.1.1
      no: .+item+damaged, .+item+take+damage, .+i+damage+item, deal+damage+item
      allows: deal take SPELL
    - says: damage can't be moved back onto the card that it was moved from
      rules: 1.9.2.4
      no: move~damage~same|itself
      allows: onto SOURCE
    - says: moving damage is removing it from one card and putting it on another
      rules: 1.9.2.4
      yes: move~counts_as~heal / damage
    - says: an effect that removes damage can choose an undamaged character, and removes none
      rules: 1.2.3 6.1.3
      allowed: heal|choose / heal not+damage, heal|choose / heal undamaged
      allows: SOURCE choose up_to+..
      unless: choose+damaged
    - says: a character whose Willpower falls to its damage or below is banished at the next game state check
      rules: 1.8.1.4 1.8.3
      yes: >-
        banish / willpower+buff|reduce damage+equal|more,
        banish / location~buff+willpower damage+more~willpower location+banish
      allowed: damaged+character+banish / location~give~willpower~banish
      allows: willpower buff expire equal more damaged location reduce another
      told: at
      unless: STATS
    - says: a character or location is banished once its damage equals or exceeds its Willpower
      rules: 1.8.1.4
      yes: >-
        banish / damage~equal|exactly|same~willpower, .+location+banish~counts_as|same+character,
        banish / character|location+lethal
      needless: damage+more+willpower banish
      allows: equal exactly willpower same location
      unless: resist less STATS
    - says: a card with at least 1 damage is damaged
      rules: 5.1.1.3
      yes: damaged / 1|one+damage
      allows: counts_as only location
      unless: heal resist take deal
    - says: damage that is moved or put on a character counts like any other, and banishes it at its Willpower
      rules: 1.8.1.4 1.9.2.4
      allowed: .+move|put+damage+banish+character+$
    - says: damage counts against Willpower but doesn't lower it or Strength
      rules: 5.3.6.3 5.3.6.2
      no: >-
        damage+reduce|change|affect~strength|willpower, damaged+character+deal|hit+less, deal|hit+less / damaged,
        willpower|strength+reduce / character+take+damage
      yes: still+hit|deal+all / HURT
      allows: damaged all+..
      told: less+willpower
    - says: a challenge gains no lore and draws no card, even if it banishes a character or a location
      rules: 4.6.6.2 1.11.2
      no: >-
        i+gain+lore / challenge|banish, i+lore / challenge|banish, .+i+draw+$ / i+banish+character,
        .+i+draw+card+$ / i+banish+character, challenge~give+i+lore, banish~give+i+lore,
        .+i+draw+card+$+my+character+banish, .+i+draw+$+my+character+banish
      allows: gain challenge banish location their
      unless: quest location+lore ability effect
    - says: a negative Lore value counts as 0, so questing neither gains nor loses lore
      rules: 6.6.3 4.5.3.1
      0: howmany lore / negative lore quest, howmany gain / negative+lore quest
      no: lose|gain lore / negative quest
      allows: lore gain lose lore+reduce+negative
      told: debuff reduce
      unless: strength
    - says: Resist reduces only damage that is dealt, not damage that is put or moved
      rules: 8.8.3
      no: >-
        reduce|stop|affect / resist move|put~damage, reduce|stop|affect / resist damage+move|put,
        resist+reduce+damage|marker+put|move
      yes: move|put~damage+get_around+resist, damage~move|put~get_around+resist
      allows: resist+AMOUNT resist onto SOURCE move put HURT marker
      told: move|put+..
      unless: deal challenge
    - says: Resist reduces any damage that is dealt, in a challenge or by an effect
      rules: 8.8.1
      yes: >-
        resist~reduce|affect / deal|challenge|challenged|SPELL, resist+reduce|affect / deal, resist+affect / hit,
        resist+take|reduce+damage, resist+stop+damage / deal|SPELL, resist+location+reduce,
        resist+still+affect / challenge, resist+affect / attacker|defender
      no: SPELL|challenge+damage+get_around+resist, SPELL+get_around+resist
      allows: resist+AMOUNT resist SOURCE deal challenge challenged attacker location 0 hit each+hit+different defender
      unless: move put banish character+deal+$ damage+i+deal damage+my+character+deal damage+give resist+deal
    - says: >-
        Resist isn't used up: it reduces the damage each time that damage is dealt
      rules: 8.8.1
      no: resist+use_up, resist+only+affect+once
      allows: after first hit once each_turn this_turn
    - says: Resist reduces damage, and does nothing against an effect that banishes
      rules: 8.8.1
      no: resist~stop|affect~banish|board_wipe / SOURCE|board_wipe, resist+stop+banish+choose
      allows: resist+AMOUNT SOURCE choose
      unless: damage challenge
    - says: Resist stacks, so its numbers add up
      rules: 8.8.1 8.1.2
      yes: stack|gang / resist, 2+resist+buff+put
      allows: resist resist+AMOUNT another 2 gain give
      unless: damage+stack
    - says: Resist can reduce damage to 0, and then none is taken and none is removed
      rules: 8.8.2 1.9.5
      allowed: resist~damage+0+$
      no: resist~damage+negative
      allows: let reduce heal
    - says: Challenger stacks, so its numbers add up
      rules: 8.5.1 8.1.2
      yes: stack|gang / challenger, 2+challenger+buff+put
      allows: challenger challenger+AMOUNT another 2 gain give
    - says: a keyword without a +N doesn't stack, so a second instance of it adds nothing
      rules: 8.1.2
      no: >-
        stack / support~support, support+stack / already, trigger+again / support~support,
        trigger+again / support+again, support+stack / again, support+again+stack
      allows: support gain give again another already trigger
      unless: 2+support|character
    - says: a keyword without a +N doesn't stack, and the instance that lasts longer applies
      rules: 8.1.2
      no: >-
        evasive|ward|bodyguard|rush|reckless|alert+stack, lose+evasive / already+evasive gain+evasive,
        lose+ward / already+ward gain+ward, evasive|ward|bodyguard|rush|reckless|alert+again+another|affect|matter
      allows: gain give this_turn turn_end already another again evasive|ward|bodyguard|rush|reckless|alert 2+copy
    - says: Challenger adds Strength only while the character is challenging, not while it is being challenged
      rules: 8.5.2 8.5.1
      no: >-
        affect|buff|count / challenger challenged|defender, affect|buff|count / my~challenger opp+challenge,
        challenger+affect / challenged, challenger+buff / opp+challenge
      allows: challenger+AMOUNT challenger buff strength gain challenged defender let hit
      unless: challenged~challenger+END their-challenger
    - says: Challenger adds Strength whenever the character is challenging, a location too
      rules: 8.5.1 4.6.8
      yes: >-
        affect|buff|count / challenger challenge+location, affect|buff|count / challenger challenge+their+location,
        challenger+affect+location, buff+location / challenger
      allows: challenger+AMOUNT challenger buff strength gain challenge their give
      unless: challenged location+give location+buff
    - says: Challenger adds only Strength, and only while the character is challenging
      rules: 8.5.1 8.13.1
      no: >-
        affect|count|use_up|put|run|counts_as / challenger support, challenger~outside+challenge,
        challenger+give|put|affect-lore, challenger+give|put|affect|change+willpower,
        challenger+put+damage+my+character+take, challenger+buff|affect|put+damage+SPELL|ability,
        challenger+AS|affect+strength+..+or+more|less SPELL
      allows: challenger+AMOUNT buff strength quest give effect another
      unless: challenge+support support~challenge
    - says: the Challenger bonus ends with the challenge
      rules: 4.6.7 8.5.1
      no: >-
        STAY^expire buff|strength|challenger / challenger after+challenge,
        STAY buff|strength / challenger challenge+expire, challenger+buff+stay+this_turn
      allows: challenger challenger+AMOUNT buff strength this_turn after challenge
      told: expire
      unless: trigger challenge_declared
