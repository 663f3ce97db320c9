# The bag
- allows: ABILITY resolve bag together at_once
  told: ON challenged
  claims:
    - says: the player whose turn it is resolves all their triggered abilities first
      rules: 7.7.4.2 7.7.4.4
      me: >-
        who first|starter / my_turn trigger|ON, who first|starter / i+active trigger|ON,
        who first|starter / my_turn both+trigger, who first|starter / i+challenge both~on_banish,
        who first|starter / i+quest|challenge|play+trigger+my+their, who first|starter / my_turn both+on_banish,
        who+$ / my_turn both+on_banish
      opp: who first|starter / i+nonactive trigger|ON
      yes: >-
        active^nonactive first|starter / trigger, active~all~before / trigger,
        my|i^opp|their-first|starter / my_turn trigger both|opp|their,
        my^their+trigger|ability~first|starter / my_turn both|opp|their,
        opp|their^my|i-first|starter / their_turn trigger both|my|i,
        their^my+trigger|ability~first|starter / their_turn both|my|i, my<their / my_turn trigger,
        their<my / their_turn trigger, my+trigger+first|starter my_turn, my^their+resolve+first / my_turn both trigger,
        their^my+resolve+first / their_turn both trigger, my+resolve+first / multiplayer my_turn trigger,
        my^their+resolve+first / i+challenge both~on_banish, active+trigger<their|nonactive / both+trigger,
        active<nonactive / trigger
      no: nonactive+resolve~before+my|active+my_turn
      allows: >-
        both same multiplayer next+i banish challenge on_banish first starter order all+their before+next gang
        before+nonactive resolve+their+trigger+first
      told: opp their active nonactive 1..+trigger opp+1.. ..+other
      unless: my_turn~their_turn their_turn~my_turn another choose opp+resolve+their i|my+resolve+their only
    - says: a player resolves all their abilities in the bag, new ones too, before the bag passes to the next player
      rules: 7.7.4.3 7.7.5
      no: >-
        their|opp~between / my_turn|active 2+trigger, their~before+my+another / my_turn 2+trigger,
        .+i+between+resolve+trigger, .+i+between+one+each / both+trigger, opp~before+my+another / i+resolve~my+2+trigger
      yes: my-before+their / my_turn trigger~another, before+their / i+resolve+my+trigger+trigger+another+my
      me: who next / i+resolve~my+2+trigger trigger+their, who next / i+resolve~first~my+2+trigger their
      allows: first after one another 2 opp their different next
      told: active 1..+trigger opp+1.. not
    - says: an ability that triggers while another player is resolving theirs waits until the bag passes to its player
      rules: 7.7.6 7.7.4.3
      no: >-
        my~between|before~their / opp+resolve+their+trigger trigger+my,
        my+before+their+another / opp+resolve+their+bag trigger+my,
        active+before+another / nonactive+resolve~trigger+active, .+i+between+$ / opp+resolve+their+trigger my
      opp: who next|first / opp+resolve+their+trigger trigger+my another+bag
      allows: part their remaining before
      told: 2+remaining 2+trigger my_turn
    - says: a player chooses the order of their own triggered abilities
      rules: 7.7.4.2
      yes: >-
        choose order|first|starter / my|i~trigger|ON, any_order / trigger|ON, before+my / trigger+another+my,
        choose+which+starter|first / 2+my+card together, either+order / 2..+trigger, i+stack+$ / i+2..-trigger,
        .+i+choose+order+$ / 2..+active~trigger, choose+order / 2..-trigger, choose+order / 2..+together+trigger,
        i+order+my+trigger, any_order / 2..+turn_start|turn_end+ability, choose+order / together+trigger,
        i+order+my+together+trigger
      me: who choose order|first|starter / my|i~trigger|ON
      needless: order / MANY my|i~trigger, fifo|lifo / my|i~trigger, fifo / together+trigger, trigger+resolve+fifo|lifo
      opp: who order|choose / nonactive+2..+trigger i+active, who choose+their+order / opp+2..+trigger+my_turn
      no: bag+lifo, trigger+resolve+lifo|fifo
      allows: >-
        MANY-trigger|ability|my|ON first starter order who same choose play both another active one+quest
        2..+turn_start|turn_end+ability 2+one+i+ability trigger+together+their_turn
      unless: both+trigger both+i their~trigger~my my~trigger~their both+2.. each+2..
    - says: abilities that trigger together still resolve one at a time
      rules: 7.7.4.2 7.7.3.1
      no: resolve+together|at_once+$ / 2..~trigger+at_once|together
      told: opp
    - says: nobody but their own player chooses the order of triggered abilities
      rules: 7.7.4.2
      no: .+opp+choose+order+my+trigger|ability, .+i+choose+order+their+trigger|ability
    - says: a player picks their abilities from the bag one at a time, and may pick a new one next
      rules: 7.7.4.2 7.7.5
      needless: choose+order upfront / trigger
      allowed: resolve~before+my / my+trigger+another+trigger+my, one+before+their / my+trigger+another+my+trigger
    - says: whose turn it is. That player resolves all their triggered abilities first, and then the other player does
      rules: 7.7.4.2 7.7.4.4
      depends: my+first|starter / both+ABILITY, my+resolve+first / both+ABILITY
      allows: both
      unless: my_turn their_turn active nonactive challenge banish ON
    - says: a triggered ability waits in the bag until the card or effect that set it off has fully resolved
      rules: 1.7.2 5.4.5 7.7.3.1
      yes required: SPELL<trigger|on_song / trigger|on_song
      no: >-
        resolve~before~SPELL / trigger|on_song, resolve|deal|stop NOW|before|midway / trigger midway,
        respond+SPELL+trigger, trigger+resolve+before+item|ability+effect / cost~trigger
      yes: song+resolve+first / song+trigger+on_song, trigger+after+effect|SPELL|ability+resolve
      allows: PLAY SPELL on_song on_playing stop midway sing first itself
      unless: turn_start turn_end
      told: item+banish+cost+own+ability
    - says: a "when you play" ability resolves after its card has entered play
      rules: 4.3.4 4.3.4.1
      yes: resolve+after^before+character+in_play|enter / on_play
    - says: only triggered abilities go into the bag
      rules: 7.7.2
      no: >-
        .+action|song|activated|static+put|use+bag, .+replacement+put|use+bag,
        .+play+character|item|location+put|use+bag, put+bag / play+SPELL
      yes: .+trigger+put|use+bag, .+turn_end|turn_start+trigger|ability+put|use+bag
      allows: i+order+my+trigger
      unless: trigger~put+bag ON
    - says: the bag isn't a physical place, only where triggered abilities wait
      rules: 7.7.1
      no: physical / bag
      allows: put must
    - says: the bag is a public zone
      rules: 7.1.2.1
      yes: bag+public^secret
    - says: >-
        the bag keeps passing in turn order until it is empty, so it comes back to a player who has new abilities in it
      rules: 7.7.4.4 7.7.4.5
      yes: bag+bounce+i
      told: their opp
      allows: after trigger one
    - says: the bag passes round in turn order, and each player resolves all their abilities before the next one starts
      rules: 7.7.4.4 7.7.4.3 9.2.1
      yes: >-
        left^counterclockwise / multiplayer trigger after+active|my,
        left^counterclockwise / multiplayer my_turn trigger i+not, left^counterclockwise / multiplayer active+trigger,
        sooner<later / trigger, sooner^later first|starter / trigger, left<counterclockwise / my_turn trigger,
        left^counterclockwise first|starter / my_turn trigger i+not,
        left^counterclockwise first|starter / my_turn opp+both+trigger
      allows: multiplayer both after+active|my play next first starter order bag+turn_end
      told: their opp i+not active other+.. all+3..5 multiplayer+trigger
      unless: trigger~trigger~. resolve~trigger~.~sooner|later
    - says: a player who leaves the game takes their waiting abilities along
      rules: 7.7.7 9.2.3
      no: >-
        resolve / eliminated~trigger+still+bag, resolve / eliminated~trigger+bag, resolve / OUT+trigger+bag,
        resolve / eliminated trigger+bag
      allows: multiplayer
    - says: an ability in the bag still resolves after its card has left play
      rules: 7.7.4.2 6.7.7
      yes: >-
        resolve / bag~character+banish|bounce, resolve / character+banish|bounce~before~trigger+resolve,
        still+resolve / character+banish|bounce bag, still+resolve / bag banish|bounce,
        trigger+still+resolve / source+bounce|banish, trigger+resolve / character+banish|bounce trigger~bag,
        trigger+still+resolve+$+banish|bounce
      no: trigger|ability+fizzle / character|source+banish|bounce
      allows: before first
    - says: an effect that says "that card" means that very card in that zone, and no other copy
      rules: 6.1.11 6.1.11.1
      no: another|different / that_card
      allows: another different copy instead replay bounce choose SPELL
      told: that_card again already remaining discards sing hand hearsay trigger effect ability opp
    - says: an ability uses the last known details of a card that has left play
      rules: 6.7.7
      yes: last_known
      told: bounce
    - says: the "if" of a triggered ability is checked only as it resolves
      rules: 6.2.4
      yes: look / condition $+resolve, condition~look / $+resolve
      no: resolve|affect / condition~trigger~false~resolve
      allows: condition trigger look
    - says: the game state is checked only after an action or ability has fully resolved
      rules: 1.8.5 6.7.5 1.8.1
      no: state_check~midway|between
      allows: SOURCE
    - says: >-
        a character with damage at its Willpower is banished by the game state check, before any ability in the bag
        resolves
      rules: 1.8.1.4 1.8.2 1.8.3
      no: heal|survive|stop / lethal respond|trigger|bag, lethal+after+bag
      yes: banish<on_banish|trigger / lethal, .+character+banish+before+on_banish~resolve
      allows: respond heal lethal after take banish before+character+banish
      unless: instead replacement midway
    - says: >-
        a character is banished only if it has too much damage when the game state is checked, after the whole effect
      rules: 1.8.5 1.8.1.4
      no: banish / move|put|deal~damage~then~move|heal~same+resolve|ability|effect
      allows: ABILITY
      told: move again heal
    - says: a triggered ability happens on any player's turn, unless it says whose
      rules: 6.2.1 7.7.3.1
      yes: trigger|resolve|affect their_turn / on_banish|trigger
      allows: on_banish banish opp challenge
      unless: my_turn turn_start turn_end use play before after first starter
    - says: >-
        an ability triggers whenever its condition is met while its card is in play, and a card played in the Main Phase
        has missed that turn's start but not its end
      rules: 6.2.1 3.2.1.4 3.4.1.1
      no: turn_start+ability+trigger+fresh
      yes: turn_end+ability+trigger+fresh
    - says: >-
        "at the end of your turn" is only the end of its own player's turn
      rules: 3.4.1.1 1.3.3
      no: .+turn_end+ability+trigger+turn_end+their_turn
    - says: each copy of a card has its own ability, so each triggers
      rules: 6.2.1 7.7.3.1
      yes: >-
        both+trigger / 2+copy, trigger+again / 2+copy, both+ability+trigger / 2+same|copy, both+trigger / 2+same-ON,
        both+trigger / 2+character+on_song sing|play+one+song
      allows: copy same in_play 2
      told: song ON
      unless: replacement
    - says: the active player is the one whose turn it is, whoever is resolving an ability
      rules: 1.3.4.1
      me: who~active / my_turn
      allows: counts_as now
      told: their
      unless: their_turn
    - says: cards that leave play together see each other leave, so their abilities trigger for all of them
      rules: 7.4.3
      yes: >-
        trigger|look / banish~together|at_once other|both, look / character+banish+gang,
        look|trigger / on_other_banish board_wipe|together|at_once
      2: howmany on_other_banish / banish+2+my+other+character
      3: howmany on_other_banish / banish+3+my+other+character
      4: howmany on_other_banish / banish+4+my+other+character
      allows: banish both other on_banish look gang board_wipe on_other_banish ability
      told: part action song 2..+character
    - says: a challenge against a location is a challenge, but not one against "another character"
      rules: 4.6.8 4.6.1
      yes: >-
        WORKS / on_challenge challenge+location, challenge+location+counts_as+challenge, on_challenge~trigger+location+$
      no: WORKS / on_challenge_character challenge+location, on_challenge_character~trigger+location+$
      allows: their
      told: PAYLOAD
      unless: challenged
    - says: a character is banished "in a challenge" only while it is in one
      rules: 4.6.2 4.6.7
      no: WORKS / on_banish_in_challenge banish~SPELL|item
      yes: WORKS / on_banish_in_challenge banish+character+challenge
      allows: banish damage
      told: PAYLOAD SPELL item
      unless: SPELL~challenge challenge~SPELL
    - says: a character that is banished along with the one that it banishes still triggers
      rules: 7.4.3 1.8.1.4
      yes: WORKS / on_banishing both+banish
      allows: banish both challenge
      told: PAYLOAD
    - says: a character that quests gains its lore first, and the abilities that this sets off resolve after
      rules: 4.5.2 4.5.1.4
      yes: >-
        lore<ABILITY|on_quest|resolve / quest|on_quest, lore+gain+now+$+i+quest, i+lore+now+$+i+quest,
        i+gain+lore+now+$+i+quest
      allows: quest gain lore on_quest
    - says: a character that quests gains all of its Lore value
      rules: 4.5.1.4
      no: .+i+quest+less+lore
      yes: damaged+character~quest+all+lore
    - says: a "when you play" ability triggers only as its card is played
      rules: 4.3.4.1
      no: trigger+again / on_play character+ready, on_play+resolve|trigger+again each_turn|next_turn
    - says: a card's abilities work only once it is in play, so "whenever you play" doesn't trigger for that card itself
      rules: 1.6.1 4.3.3 4.3.4.1
      no: trigger+itself / on_playing
      told: PAYLOAD
      unless: on_play shift another other
    - says: abilities that trigger on a challenge resolve before its damage is dealt
      rules: 4.6.5 4.6.6.2
      yes: >-
        resolve|trigger|on_challenge<damage / on_challenge, challenge+trigger<damage,
        resolve<damaged|deal|hit / on_challenge
      no: .+after~damage / on_challenge
      allows: challenge deal on_challenge 2 both
      unless: on_banish
    - says: >-
        "after the challenge" abilities wait until everything else from the challenge has resolved
      rules: 4.6.7
      yes: banish+trigger~first / after_challenge, on_banish|trigger<after_challenge
      allows: banish on_banish challenge after_challenge
    - says: a character's "when banished" ability triggers as it is banished, and resolves afterwards
      rules: 7.4.3 6.2.3
      yes: trigger / on_banish board_wipe, trigger / on_banish i+banish+my+character
      allows: on_banish both
    - says: only a card put from play into the discard is banished
      rules: 7.3.4 7.1.6
      no: >-
        discard|bounce|inkwell~counts_as+banish, trigger / on_banish bounce|inkwell|discard+character,
        character+inking+banish, inkwell~banish+END / put|inking, bounce~trigger+on_banish,
        WORKS / on_banish bounce|inking, .+banish+$ / SPELL+put+DISCARD, counts_as+banish / character+shuffle+deck
      allows: hand inkwell inking deck on_banish shuffle location item
      told: PAYLOAD
      unless: banish~.
    - says: a banished card goes to its player's discard
      rules: 7.6.1 1.8.1.4
      yes: put+DISCARD / banish|on_banish, put+my+DISCARD / banish|on_banish, banish+damage+counts_as+banish
      no: banish+counts_as+exile
      allows: DISCARD location item on_banish
      unless: damage under location~character
    - says: the zones are deck, hand, play, inkwell, discard and bag, and there is no exile
      rules: 7.1.2.1 7.1.3.1
      no: .+exile+$

# Effects
- allows: SOURCE resolve
  claims:
    - says: an ability that says "may" is optional
      rules: 6.1.4
      needless: . / may
      allows: draw may use
      told: on_play forgot
      unless: opp if_you_do pay may~may
    - says: each "may" is a choice of its own
      rules: 6.1.4.2
      allowed: one / 2+may
      needless: deal|draw|gain / may~may, both / 2+different+may, both / 2+may
      allows: not other damage
      told: deal+.. effect
    - says: a triggered ability without "may" isn't optional
      rules: 6.2.1 6.1.4
      required: . / no_may, resolve+must+trigger, .+i+must+trigger
      allows: draw trigger no_may
      told: on_play
    - says: >-
        "up to" includes 0
      rules: 6.1.3
      allowed: 0 / up_to, choose+not / up_to, one|1|less / up_to+2.., choose+less+2..+up_to+2..
      needless: 2..|all|both / up_to, heal+all|both / heal+up_to
      allows: up_to+.. choose damage heal only
      unless: same again
    - says: >-
        "up to" can't pick the same card twice
      rules: 6.1.3
      no: same+character|one|card again / up_to
      allows: up_to+.. choose both name hit
      told: debuff buff
    - says: each "chosen" is a choice of its own, so the same character may be picked for both
      rules: 6.1.3
      allowed: choose+same+character / 2+different|choose
      allows: both choose different again
      told: 2
      unless: up_to another other
    - says: a player does as much of an effect as they can
      rules: 1.2.3 6.1.2
      yes: >-
        draw / effect~draw+2..~only~one|1 deck, still+draw / effect~draw~then~discard,
        discard / effect~discard+2..~only+one|1, look|draw|discard+1..|one / effect|look~2..~only+1..|one,
        look|draw|discard / effect|look~2..~only+1..|one, still+part / part+effect+cant
      1: howmany discard / discard+2..~one|1+card, howmany discard / 1|one+card+hand discard+2..
      required: discard / effect+discard+2..~1|one+card
      allows: draw discard+one look discard 1..2 opp
      told: or+END .. not empty let
      unless: if_you_do empty
    - says: >-
        "once per turn" belongs to the card, and one that is played again is a new card
      rules: 7.1.6 6.1.13.2
      yes: once_per_turn+expire / replay, use+again / once_per_turn replay, again / once_per_turn replay
      allows: replay bounce use
    - says: payment modifiers add up
      rules: 4.3.2.3 1.5.4
      yes: discount+stack|gang, 2+discount+both+affect
      allows: MANY
    - says: a payment modifier can take what is paid down to nothing, and gives no ink beyond that
      rules: 1.5.4 4.3.2.3
      allowed: discount~cost+0, discount~reduce~0
      no: discount~negative
      allows: cost ink give take trade reduce
    - says: a card is played for one cost, so alternate costs can't be combined
      rules: 4.3.2.2
      no: gang~alternate
      allows: MANY use
    - says: singing, shifting and playing for free are alternate costs
      rules: 1.5.5.1 1.5.5.2 1.5.5.3
      yes: .+shift|sing|free+alternate+$, shift|sing|free+AS+alternate, .+sing+song+alternate+$, .+play+free+alternate+$
    - says: >-
        a payment modifier for "the next" card applies to the next one played, even for free or for an alternate cost
      rules: 4.3.6
      yes: use_up|lose / discount~next free|shift, use_up / discount~next shift|free
      no: stay / discount~next play, discount+STAY / next~discount~play+one|character+free
      allows: next play discount free shift one+after
    - says: a payment modifier for "this turn" ends with the turn if it isn't used
      rules: 3.4.1.2 4.3.6
      no: stay next_turn / discount this_turn, stay next_turn / next~discount unused this_turn
      allows: next discount this_turn unused
    - says: a character that is played for free is drying like any other
      rules: 5.1.2.1 1.7.5
      no: quest|challenge|sing NOW / play~free
      yes: drying / play~free
      required: dry / free character, drying / character+play+free
      allows: NOW play
    - says: a card played for free needs no ink
      rules: 1.5.5.3 6.1.7
      needless: pay|ink / play~free
      no: .+i+pay / play~free
      allows: play
    - says: a card's ink cost must be paid to play it, unless it is sung, shifted or played for free
      rules: 4.3.2.4 1.5.3
      required: .+i+pay+play+card|character|item|location+$, .+i+pay+ink+play+card|character|item|location+$
    - says: an ink cost is paid only with ink or ink drops, unless a card gives an alternate cost
      rules: 4.3.2.4 1.5.5
      no: pay~cost+discard+card, exerted+character+pay+character|item|location, .+i+overpay+card
    - says: a player with an empty hand can still discard it, as a hand of 0 cards
      rules: 7.3.3 1.2.3
      yes: still+draw / discard+my+hand empty|0
      allows: draw
      told: draw+.. empty 0
      unless: deck for_each
    - says: cards that an effect lets a player look at aren't revealed
      rules: 7.1.3 6.1.14.1
      needless: show / effect~look~top
      no: opp+look / effect~look~top
      no needless: show+card+i+put+bottom~look
      allows: opp top deck hand show+opp
      told: top+..
      unless: show~.
    - says: a revealed card is shown to every player
      rules: 6.1.14.1
      required: show+opp|both / effect~show
      yes: opp|both+look / effect+show
      allows: opp both multiplayer
      unless: INK inkwell look
    - says: a revealed card stays revealed only while the effect applies
      rules: 6.1.14.2
      no: stay+show
      allows: show after hand this_turn
      told: opp their
    - says: an event that is replaced never happens, so nothing triggers from it
      rules: 6.5.4
      no: trigger / replacement, trigger / instead+banish on_banish
      allows: instead replacement on_banish
      unless: replacement+trigger
      told: on_banish banish+replacement
    - says: the player whose card is affected chooses the order of the replacement effects
      rules: 6.5.7
      me: who choose|order / replacement+affect+my
      yes: i+choose / 2..+replacement+affect+my
      allows: MANY affect order first 2 which
    - says: a replacement effect applies to an event only once
      rules: 6.5.5 6.5.8
      no: again / replacement, both+affect / 2+copy+same+replacement, both+affect / 2+same+replacement
      allows: same affect
      unless: different
    - says: >-
        "may draw a card for each" is all or nothing
      rules: 6.1.8
      no: draw+only|less|part|one|1 / may for_each, only+draw+one|1 / may for_each
      allows: draw may only
      told: discard+.. opp
    - says: the choices for an effect are made as it resolves, not when it triggers or is played
      rules: 6.1.3 1.7.3
      yes: choose / choose~$+resolve+END, .+choose+choose+resolve+$
      needless: choose / choose~$+trigger+put+bag, choose~before~resolve
      allows: choose trigger bag
      unless: order first
    - says: each sentence of an effect resolves as far as it can, even if an earlier one did nothing
      rules: 6.1.2 1.2.3
      yes: >-
        still+draw / deal|heal~draw not+character|damage|choose,
        still+draw / deal|heal~draw nothing_to_challenge|undamaged, another+part+still+resolve / first+part~not,
        another+still+resolve / first+part~not
      allows: draw
      told: deal+.. not+character not+choose not+damage heal nothing_to_challenge undamaged opp ward
      unless: if_you_do for_each empty cant
    - says: the sentences of an effect resolve in the order written, each as far as it can
      rules: 6.1.2 1.2.3
      required: resolve~order+text, order+text
      no: resolve~any_order / SPELL|effect, .+i+any_order+effect+$, sentence+any_order
      allows: order text draw
      unless: trigger
    - says: a card can be played even if its effect has nothing to choose, and does as much as it can
      rules: 1.2.3 1.7.7
      allowed: >-
        play-SPELL / nothing_to_challenge, play+character / on_play not+choose,
        play+character / on_play nothing_to_challenge, play+card|SPELL / effect~choose+item not+item,
        play-SPELL / not+affect, play-action / not|without+character, play-SPELL / not|without+choose,
        play+target / effect~choose+item not+item, play+target / effect~choose+character not+character
      allows: in_play choose play on_play banish my+hand
      told: opp
      unless: sing
    - says: a choice that isn't optional must be made if any is legal, even of the player's own character
      rules: 1.7.7 6.1.3
      required: >-
        my-character|own / effect~choose+character opp|their~ward|not,
        hit|choose|deal / effect~choose+character only+my-character,
        banish|choose|deal|hit / choose+character my+only+one,
        banish|choose|deal|hit / choose+character only+my+character, choose / only+choose+my+own+character no_may|must
      allows: choose deal hit damage banish
      told: deal+.. their opp ward not+character no_may on_play
      unless: may up_to effect~choose+their
    - says: when the first part of "if you do" isn't done in full, the second part doesn't happen
      rules: 6.1.5.1
      no: >-
        still / if_you_do cant|not, draw|gain / if_you_do cant|not|empty, draw / effect+banish+item+draw i+not+item,
        draw / may+pay~draw not+ink, still+draw / may+pay~draw all+exerted, still / effect~pay+2..+ink+draw only+1,
        another+part / if_you_do cant|not, pay+one|1|part / may+pay+2.. one|1+ink
      allows: draw gain lore
      told: cant not empty may pay+.. trigger not+costing only+1
    - says: if one side of an "or" can't be done, the other must be
      rules: 6.1.5.2
      required: banish / effect+discard+card+or+banish empty|not hand, banish / discard+card+or+banish empty+hand
    - says: >-
        "chosen player" can be any player, yourself included
      rules: 1.3.1 6.1.3
      allowed: i / chosen_player
      allows: choose itself
    - says: a teammate isn't an opponent
      rules: 1.3.6.1 1.3.5.2
      no: >-
        .+my+teammate~opp, .+teammate~opp, opp|each_opponent+run+teammate, opp|each_opponent+run+my+teammate,
        teammate+choose / chosen_opponent, choose+my+teammate / chosen_opponent
      allows: choose AS multiplayer
      unless: challenge
    - says: >-
        "chosen character" can be any character, your own too, unless the card says "opposing"
      rules: 6.1.3
      allowed: my+own / choose+character~my+own, itself / effect+choose+character, SOURCE+choose+my+own+character
      allows: choose itself damage+SOURCE
      unless: other another
    - says: an effect can choose a character whether it is ready or exerted, unless its text says otherwise
      rules: 6.1.3 6.1.3.1
      allowed: choose|hit~character / SPELL|ability|item their:ready
      needless: exerted~choose / SPELL|ability|item
      allows: their ready
      unless: challenge choose+exerted exerted+character effect
    - says: an effect that exerts a chosen character can choose one that is already exerted, and does nothing to it
      rules: 6.1.3 1.2.3
      allowed: choose+already+exerted+character+exerted+effect, choose+exerted+character+exerted+effect
    - says: a choice must meet the effect's requirements, so "damaged" needs at least 1 damage
      rules: 6.1.3.1 5.1.1.3
      no: choose+undamaged / effect+must|choose+damaged+character
    - says: >-
        "another" and "other" leave out the card that has the ability
      rules: 6.1.6
      no: itself / another|other+character
      allows: choose run AS
    - says: >-
        "each opponent" leaves out the player whose effect it is
      rules: 1.3.5.2
      no: >-
        i+lose|discard|affect / my+effect+each_opponent, each_opponent+run|affect+i,
        i+lose|discard / my+SOURCE~each_opponent, i+lose|discard / i+play~each_opponent
      allows: lose lore discard affect multiplayer
      told: lose+..
    - says: >-
        "you" and "your" on a card mean the player who played it
      rules: 1.3.3 1.4.3.1
      yes: i+who+play / pronoun_you
      no: both / pronoun_you
      allows: target AS run text
      unless: opp their teammate
      told: effect
    - says: >-
        "each player" takes in the player whose effect it is
      rules: 1.3.1 1.3.3
      yes: .+both+run+i+$
    - says: >-
        "chosen opponent" is one opponent, whom the effect's player picks
      rules: 1.3.5.2 6.1.3
      no: chosen_opponent+hit|affect+all|both
      yes: i+choose / chosen_opponent
      allows: multiplayer opp
    - says: >-
        "your characters" are all those that you have in play, the one with the ability too, and none in another zone
      rules: 5.3.1 1.3.3
      yes: >-
        my+character+run+character+ability, run|affect|count+itself / effect+my+character,
        .+my+character+run+one|character+ability+$
      no: run|affect|count~hand|discards|inkwell / effect+my+character
      unless: other another effect+my+character+card
    - says: >-
        "opposing" takes in only the cards of opponents, and "opponent" never the effect's own player
      rules: 1.3.5.2 1.3.5.3
      no: .+their+character+run+my+own, .+chosen_opponent+i+$, choose+i|itself+chosen_opponent
    - says: >-
        when an effect makes several players act, the player whose turn it is goes first, then the others to the left
      rules: 6.7.6 9.2.2
      me: >-
        who first|starter / SOURCE~both my_turn, who first|starter / my+SOURCE+both,
        who choose first / both+discard my_turn, who choose first / my+SOURCE+effect+both
      yes: >-
        i+starter|first / my+effect+both, i+starter|first left / my+effect+both, left<counterclockwise / effect+both,
        active+starter|first / effect~both, left<counterclockwise / my_turn both~discard|draw|banish|choose,
        sooner<later / both~discard|draw|banish|choose, sooner^later first|starter / both~discard|draw|banish|choose,
        .+i+discard|draw|choose+first / my_turn effect+both, .+i+discard|draw|choose+first / my_turn both+must,
        i+starter|first then+left / my+SOURCE+both, left^counterclockwise+choose|discard+first / my~each_opponent,
        left^counterclockwise+choose|discard+first / effect+my~each_opponent, active+starter|first / both+must,
        left^counterclockwise+active / both+discard|draw|banish|choose
      no: discard|choose+together|at_once / multiplayer each_opponent|both
      allows: discard draw banish choose multiplayer let first starter active at_once together order each_opponent
      told: opp
    - says: an action resolves first, and then goes to the discard
      rules: 5.4.1.2 4.3.3.2
      yes: SPELL+put+DISCARD, SPELL+discards, resolve<discards / SPELL
      no: SPELL+stay+in_play, stay+in_play / SPELL
      allows: after play sing next_turn
      told: opp their effect
      unless: item character location
    - says: an action has effects, not abilities
      rules: 5.4.3 6.1.1.2
      no: .+SPELL+ability+$, SPELL+counts_as+ability
    - says: an action is in the Play zone while it resolves, and goes to the discard after
      rules: 5.4.1.2 6.7.1.2
      yes: SPELL+in_play^discards / resolve, SPELL+already+in_play^discards / resolve
      allows: already still
      unless: after stay
    - says: playing a card for free is an alternate cost, so it can't be shifted as well
      rules: 6.1.7 4.3.2.2
      no: shift / effect~play~free, shift-free, shift~play~free, .+i+shift+$ / play~free
      allows: onto same name part play instead version not+$
    - says: a player who has shown a loop names a number of repetitions, and needn't play each one out
      rules: 6.1.10
      allowed: name+howmany / loop, name+amount / loop, name / loop, i+2.. / loop
      yes: name+amount / loop
      allows: loop name howmany instead play free show move once .. between location
    - says: each copy of a "once per turn" ability has its own use
      rules: 6.1.13.2
      yes: each|both / 2 once_per_turn
      allows: both copy same in_play different 2
    - says: a location's bonus applies only while the character is there
      rules: 6.1.13.5 5.6.6
      no: STAY^lose|expire buff|while_here / location+banish|bounce, STAY^lose|expire buff|while_here / leave+location
      yes: while_here~now+character+move
      allows: while_here buff location willpower strength move now
      unless: damage damaged this_turn
    - says: an ability that applies "during your turn" does nothing on anyone else's
      rules: 6.1.13.1
      no: their_turn / during_turn
      allows: affect trigger
    - says: a "once per turn" ability resolves with no effect after the first time in a turn
      rules: 6.1.13.2
      no: again / once_per_turn, both / once_per_turn trigger+again
      allows: use this_turn trigger again
      unless: 2 copy replay bounce next_turn skip
    - says: a "once per turn" ability is used up only once it has fully resolved
      rules: 6.1.13.2 6.1.1
      allowed: use / once_per_turn skip~.
      allows: use this_turn next_turn trigger
      told: skip first
    - says: an effect that changes the rules for your characters for a time also covers those played later
      rules: 6.4.2.1
      yes: play~after|next_turn / effect+my+character+cant+challenged, affect / effect+my+character+cant+challenged~play
      allows: play after next_turn stop affect until
      told: their_turn action
    - says: a bonus or a penalty given to the characters in play doesn't reach one that is played later
      rules: 6.4.2.2
      no: >-
        play~after / effect~each_character|my~buff|debuff~this_turn,
        play~after|next_turn / each_character|character~buff|debuff+this_turn,
        play~after|next_turn / each_character~buff|debuff~until,
        debuff|buff|affect / each_character~buff|debuff~until|this_turn~play~after,
        .+one+$ / each_character~buff|debuff+this_turn~then+play+another,
        character+i+play+after+my+character+gain|give+KEYWORD+this_turn
      allows: >-
        play after next_turn this_turn affect buff debuff strength give gain
        this_turn+evasive|ward|rush|resist|challenger|support
      told: each_character until turn_start
      unless: static
    - says: the static ability of a card in play also covers cards that are played later
      rules: 6.4.2.3
      yes: play~after|next_turn / static
      allows: play after next_turn affect buff strength give already in_play
      unless: this_turn
    - says: whoever owns a card handles it, whoever's effect it is
      rules: 1.4.3
      me: who shuffle / shuffle~my+deck, who shuffle / i+shuffle+my+character
      opp: who shuffle / shuffle+their+character+deck, who shuffle / shuffle+their+character
      allows: their shuffle deck which+i
      told: opp
    - says: a card always goes to the hand, deck or discard of the player whose deck it came from
      rules: 1.4.3 7.6.1
      no: put+my+DISCARD / i+banish+their+character|item|location
      yes: put+their+DISCARD / i+banish+their+character|item|location
      minds: hand deck
    - says: a card's text wins over the game's rules
      rules: 1.2.1
      yes: >-
        card|text|effect+beat|win+rulebook, card+win|beat / contradict, beat+card|text / rulebook,
        card+win|beat / card rulebook, card+text+beat+$, beat+card / effect rulebook, beat+card / effect~rulebook
      no: rulebook+beat+card|text|effect
      allows: text rulebook contradict different one another
      told: effect cant
    - says: an effect that prevents something wins over one that allows it
      rules: 1.2.2
      yes: cant+win|beat / effect~effect, cant+win|beat, cant+effect+beat|win, cant+one+beat
      no: >-
        .+i+$ / effect+i+play~another+hearsay|effect, play / effect~play~another+effect~cant+play,
        cant+challenged+beat|get_around~evasive|alert, rush|ready+get_around / cant+quest|challenge+effect
      allows: may other another can cant or evasive alert rush ready effect+effect
      told: other another effect contradict play+action may
    - says: an effect forbids only what it names, so the character can do whatever else it could
      rules: 1.2.2 4.1.1
      allowed: >-
        still+quest|sing / character+cant+challenge effect, still+challenge|sing / character+cant+quest effect,
        still+quest|challenge / character+cant+sing effect, still+sing|challenge / character+cant+quest+next_turn
      told: next_turn effect
      minds: quest challenge sing ready play
      unless: PRICED_SONG
