# Ward and Vanish
- allows: SOURCE stats
  told: STATS their opp
  claims:
    - says: Ward only stops an opponent from choosing the card, so an effect that chooses nothing still affects it
      rules: 8.15.2 8.15.1
      yes: >-
        deal|hit|banish|affect|take|damaged^stop|survive / ward board_wipe|each_character,
        .+board_wipe+ward+character+$, board_wipe|each_character~get_around+ward
      allows: their ward board_wipe each_character damage deal take ready exerted
      told: deal+.. ..+damage
      unless: choose
    - says: Ward stops only opponents, so a player can choose their own character that has it
      rules: 8.15.1
      allowed: >-
        choose|support|heal|buff|give~my-ward, i+choose|heal / my-ward opp+cant,
        choose|support|heal|buff|give~my+own-ward, my:choose|support|heal|buff|give / my:ward, use+my+SOURCE+my-ward,
        ward+character+hit+my+support+$+my
      no: ward+stop+i|my~my+own, ward+stop+my+own
      allows: choose support buff heal other give strength quest trigger onto opinion
      told: opp+cant+choose
      unless: their-ward their+SOURCE opp+choose challenge itself each_opponent must
    - says: Ward keeps opponents from choosing the character for any effect
      rules: 8.15.1
      no: >-
        choose|support|buff|give~their-ward, i+choose / their|opp-ward SOURCE, choose / their:ward my+SOURCE,
        my:choose|buff|give|banish / their:ward SOURCE|choose|support, my:move+damage / their:ward,
        my:hit / their:ward choose+character SOURCE
      yes: ward+stop~opp|their~choose
      allows: >-
        choose support buff debuff heal give strength damage deal banish deal+.. exerted ready onto their item location
      unless: challenge their+SOURCE opp+choose other another my:ward each_character board_wipe each_opponent choose+my
    - says: Ward keeps opponents from choosing the character for any effect
      rules: 8.15.1
      no: choose+my-ward / their+SOURCE
      allows: choose damage deal banish deal+..
      unless: i each_opponent challenge my+SOURCE other another
    - says: Ward stops only opponents, so its own player can choose it when an effect makes them choose
      rules: 8.15.1
      allowed: >-
        choose+my-ward / their+SOURCE~i+choose, choose+my-ward / i+must+choose, i+choose+my-ward / each_opponent+choose
      required: i+choose / my+only-ward let|effect+i+choose, choose / i+must+choose+my+own+character only+ward
      no: ward+stop+each_opponent+choose, ward+stop+i+choose / their+SOURCE~i+choose
      allows: choose banish must their
    - says: an illegal choice is undone and made again, and the card stays played
      rules: 1.7.7
      no: >-
        bounce|undo hand / choose-ward SPELL, bounce|undo hand / choose+their-ward SPELL, take+SPELL+hand / choose-ward
      allows: choose other can illegal their
    - says: an illegal choice is undone and made again, if there is a legal one
      rules: 1.7.7
      required: choose~instead|again|another|different / illegal+choose
      allows: instead again another different
      unless: may up_to
    - says: Vanish triggers when an opponent chooses the character for an action, and a song is an action
      rules: 8.14.1 5.4.4.1
      yes: >-
        trigger|banish|vanish / their+SPELL+choose+my-vanish, trigger|banish|vanish / opp+choose+my-vanish SPELL,
        SPELL+trigger+vanish / opp~choose, vanish+trigger+SPELL
      allows: vanish choose
      told: reduce debuff buff
      unless: item ability activated before after i+choose .+SPELL+banish|trigger+$
    - says: Vanish triggers when an opponent chooses the character for an action, and a song is an action
      rules: 8.14.1 5.4.4.1
      yes: >-
        trigger|banish|vanish / my+SPELL+choose+their-vanish, trigger|banish|vanish / i+choose+their-vanish SPELL,
        trigger|banish / their-vanish-choose+my+SPELL
      allows: vanish choose
      told: reduce debuff buff
      unless: item ability activated before after opp+choose .+SPELL+banish|trigger+$
    - says: Vanish triggers only when an opponent chooses the character for an action
      rules: 8.14.1
      no: >-
        trigger|vanish / vanish item|ability|activated choose,
        banish / vanish item|ability|activated choose reduce|debuff, trigger|vanish / vanish challenge|challenged,
        trigger|vanish / vanish their+support, vanish+trigger-ability|item|activated
      allows: vanish choose
      told: reduce debuff buff
      unless: SPELL .+item|ability+trigger banish~.
    - says: Vanish triggers only when an opponent chooses the character for an action
      rules: 8.14.1
      no: >-
        trigger|banish|vanish / i+choose+my-vanish SPELL, trigger|banish|vanish / my-SPELL+choose+my-vanish,
        trigger|banish|vanish / vanish~choose+my+own+SPELL, trigger|banish|vanish / my+own+SPELL+choose vanish,
        trigger|vanish / vanish i+choose+my+own SPELL, trigger|vanish / i+use|play+my+own+SPELL my+own-vanish
      allows: vanish choose
      told: buff heal
      unless: opp+choose their+SPELL+choose their-vanish deal damage banish~.
    - says: Vanish triggers only when the character is chosen, so an action that chooses nothing doesn't set it off
      rules: 8.14.1
      no: trigger / vanish each_character|board_wipe
      allows: vanish hit|affect|damage+each_character
      told: deal+.. ..+damage
      unless: choose
    - says: the action resolves in full first, and Vanish banishes the character afterwards
      rules: 8.14.2
      yes: >-
        SPELL|draw<banish|trigger / vanish choose SPELL, SPELL<banish|trigger / vanish,
        SPELL+still+resolve|affect / vanish, SPELL|draw|damage<vanish / vanish SPELL their
      allows: vanish resolve trigger first banish
      told: deal+..
    - says: Vanish doesn't keep a character from being chosen
      rules: 8.14.1
      allowed: i+choose / their:vanish SPELL
      no: vanish+stop+SPELL, vanish+stop+choose
      allows: their choose affect resolve
      unless: trigger banish
    - says: Vanish triggers only when an opponent chooses the character, so not for its own player's action
      rules: 8.14.1
      no: vanish+trigger+my+own+SPELL
    - says: Vanish does nothing if the action has already moved the character out of play
      rules: 8.14.2
      no: banish / vanish bounce SPELL, put+discards / vanish bounce SPELL
      yes: stay+my+hand / vanish bounce SPELL
      allows: vanish hand their choose

# Support
- allows: strength buff give quest trigger
  told: STATS
  claims:
    - says: Support adds to another chosen character, so not to the one that quests
      rules: 8.13.1
      no: >-
        itself / support, same+character+quest / support, choose+same+character / support+character+quest,
        quest+character+choose+itself / support, put+quest+character+itself / support,
        quest+character+itself / support+put, support+let~strength+same+character
      allows: choose boost gain support on_quest
      told: not+other
    - says: Support says "may", so its player needn't use it
      rules: 8.13.1 6.1.4
      needless: buff|give / support, use+support, .+i+support, .+support
      allows: choose give+their
      told: their opp not+other
    - says: Support may choose any other character, an opposing one too
      rules: 8.13.1
      allowed: their+character / support, FRESH|exerted / support~FRESH|exerted
      allows: choose support other already give+support
      unless: their-support opp-support support-FRESH|exerted-quest .+FRESH|exerted .+support+exerted+character+$
    - says: Support triggers only when the character quests
      rules: 8.13.1
      no: >-
        trigger|affect / support sing|challenge, use+support / support challenge|sing+instead+quest,
        support+use / challenge|sing+instead+quest
      allows: song instead+quest support
      told: instead+quest exerted+sing
      minds: quest
      unless: other another i+quest
    - says: Support triggers whenever the character quests
      rules: 8.13.1
      yes: support+trigger / quest
      unless: other another sing challenge
    - says: Support adds Strength, not lore or Willpower
      rules: 8.13.1
      no: support+give|put+lore|willpower
    - says: Support adds the Strength that the character has as it resolves, bonuses and all
      rules: 8.13.1
      yes: support+use|count|put~strength+run+buff, support+run|count+buff
    - says: Support adds to the other character's Strength and takes none from its own
      rules: 8.13.1
      no: lose^stay+strength / support, lose^stay+own+strength / support
      unless: LATER
    - says: each Support adds its own Strength, so several may choose the same character
      rules: 8.13.1 6.6.1.2
      allowed: MANY-support~same+character
      yes: stack / 2+support
      allows: both boost choose support

# Boost
- allows: boost pay ink
  claims:
    - says: a card's Boost can be used once during each of your turns
      rules: 8.4.1
      1: howmany boost each_turn|turn
      no: again / boost each_turn|this_turn, boost-again, again / boost
      allows: same each_turn this_turn fresh i+ink
      told: once unused
      unless: next_turn last_turn different other
    - says: Boost has no exert cost, so a drying or exerted character can use it
      rules: 8.4.1 6.3.1.1
      allowed: boost / FRESH|exerted, boost / already+quest, boost~after~quest
      needless: exerted|ready|dry boost
      allows: FRESH exerted NOW play already quest after unused only
      unless: boost~quest boost~boost again
    - says: Boost uses the top card of the deck, unseen
      rules: 8.4.1 8.4.2
      no: boost~card+my+hand, boost+card+hand, choose+card / boost
      yes: top+deck / boost
      allows: under facedown
      unless: bounce banish under+character again
    - says: Boost costs only ink, and doesn't exert the character
      rules: 8.4.1
      no: .+boost+exerted, .+use+boost+exerted
      allowed: >-
        still+quest|challenge|sing / boost, quest|challenge|sing+after+boost, boost+then|before+quest|challenge|sing
      allows: this_turn
      unless: PRICED_SONG exerted+ink exerted+my+ink
    - says: Boost says "may", so its player needn't use it
      rules: 8.4.1 6.1.4
      allowed: play~boost~without+boost
      needless: .+i+boost+$, .+i+use+boost+$, .+boost+$, .+i+boost+each_turn+$
    - says: each card's Boost can be used once during each of your turns
      rules: 8.4.1
      allowed: >-
        boost+2+different, boost next_turn|each_turn, boost+again / last_turn, boost+each|both / 2-boost,
        boost~again this_turn / boost+last_turn, 2..+different+character+each+boost, 2..+different+character+boost
      allows: this_turn each_turn same again
      unless: again+each_turn again~each_turn

# Singing
- allows: song
  told: STATS
  claims:
    - says: a song is either paid for in full with ink or sung, and the two can't be mixed
      rules: 5.4.4.2 1.5.3 8.12.1
      no: >-
        sing / pay~part, sing / pay+other+.., sing / i+pay+..+ink, pay part sing|sing_together ink,
        gang ink sing|sing_together, pay~part / sing_together gang, pay+part+ink / sing_together
      allows: STATS other part pay+.. ..+ink ink pay cost ..+other other+.. opp sing_together
      told: singer gang .. sing_together+.. 1..+part
      unless: instead or drop boost
    - says: a song is either paid for with ink or sung, as its player chooses
      rules: 5.4.4.2
      allowed: pay+ink song, pay+song+ink, pay+song, play+song+without+character
      needless: >-
        .+i+sing+song, .+song+sing, pay-ink sing, pay sing, character play+song, pay / character+sing,
        sing+song+sing_together+$
      no: sing~cost+ink, .+i+pay+ink+$ / sing, song+sing_together+only+sing
      allows: play cost instead+sing ink sing_together other+card must in_play
      told: not+character
      unless: part
    - says: a song that is sung costs no ink
      rules: 5.4.4.2
      0: howmany+ink pay / character+sing
      allows: must pay
      unless: ..+cost~..+cost boost
    - says: only a song with Sing Together can be sung by more than one character
      rules: 5.4.4.2 8.12.1
      no: >-
        sing|sing_together / MANY-character|costing|drop plain_song, sing|sing_together / gang plain_song,
        gang plain_song
      allows: STATS gang exerted MANY 2+.. cost+..+.. 2..+2..+costing cost costing drop
    - says: each character that sings with Sing Together sings the song, so its ability triggers
      rules: 8.12.3
      yes: trigger / sing_together on_sing, counts_as+sing / sing_together, all+singer+counts_as+sing
      allows: MANY ABILITY on_sing both+singer
    - says: the singers' costs need only meet the Sing Together number, and may exceed it
      rules: 8.12.2
      needless: exactly / sing_together
      allowed: more / sing_together
      allows: cost gang
      told: .. exerted exert_cost
    - says: a character with Singer counts its Singer value toward Sing Together
      rules: 8.11.1 8.12.2
      yes: >-
        AS|use_up|affect / singer sing_together, singer+5+counts_as+5 sing_together, singer+4+affect|AS+4 sing_together,
        singer+5+affect+5 sing_together, singer+6+affect|AS+6 sing_together
      allowed: singer+use+sing_together, use+singer+sing_together
      allows: singer+.. cost
      unless: counts_as+..4
    - says: Sing Together takes one character or more, if their costs reach the number
      rules: 8.12.1 8.12.2
      allowed: >-
        one+character / sing_together can, only+one+character / sing_together,
        one+character+sing+sing_together / cost+can
      allows: sing cost
    - says: Singer pays only for songs
      rules: 8.11.1 8.11.2
      no: singer~pay+shift|boost|move_cost|item|character, singer~pay|sing+action+not+song
      allows: singer singer+.. cost instead ink pay
    - says: Sing Together uses a player's own characters and their teammates', never an opponent's
      rules: 8.12.1
      yes: teammate+character / sing_together
      no: .+their+character+affect+sing|sing_together, use+their+character~sing|sing_together
      allows: affect sing multiplayer
      unless: teammate
    - says: a song is an action however it is paid for, so an effect that stops actions stops songs
      rules: 5.4.4.1 1.2.2
      no: sing|play+song / cant+play+action
      yes: stop+song / play+action
      allows: this_turn instead
      told: effect
    - says: every character that sings is exerted
      rules: 8.12.1 5.4.4.2
      yes required: each_character|both|all~exerted / sing_together
      allows: sing both singer
    - says: a character can sing any song that costs the same or less
      rules: 5.4.4.2
      needless: exactly|same+cost sing
      allowed: sing+less+cost+song, sing+song+cost+less
      allows: cost .+..+cost+sing singer only+song
      unless: sing_together
    - says: a character that costs less than the song can't sing it, unless Singer or an effect makes up the difference
      rules: 5.4.4.2
      no: character+sing+song+cost+more
    - says: only a song can be sung, not any other action
      rules: 5.4.4.2 5.4.4.1
      no: sing+action not+song, sing+item, .+i+sing+action+$
    - says: singing exerts the character, so it can sing only one song unless it is readied
      rules: 5.4.4.2
      no: character+sing+2|again|several
      yes: >-
        .+sing+exerted+character, .+sing+song+exerted, .+sing+exerted+singer, .+singer|character+exerted+$ / i+sing,
        .+singer+exerted+$ / sing
      required: exerted+sing
      allows: this_turn each_turn same
      unless: ready 2+cost|costing sing+2+END
    - says: singing only exerts the character, which stays in play
      rules: 5.4.4.2
      no: character~sing+banish|DISCARD, singer+banish|DISCARD
      unless: challenge damage challenged .+i+banish
    - says: any character can sing a song that costs no more than it does, with or without Singer and whatever its color
      rules: 5.4.4.2
      needless: singer sing, same+color sing, same+color singer, song+same+character
      allowed: sing~different+color, .+character+sing+$, .+all+character+sing+$
      allows: character singer song
    - says: >-
        the song's cost and the character's. It can sing if it is dry and ready, and its cost or its Singer value is at
        least the song's cost
      rules: 5.4.4.2 8.11.1
      depends: >-
        sing+song / ..6+cost+character, .+my+character+sing+2..9+cost+song, .+sing / i+2..9+cost+song+hand+character,
        sing+song+cost+2..9 / .+my+character+dry, .+sing+$ / i+2..9+cost+song+hand+character,
        play|sing+song+character+singer+..
      allows: hand i+draw ready dry
      minds: play quest challenge sing
      unless: >-
        ..+cost|costing~..+cost|costing character~character character+cost+.. cost+..~cost+.. singer~..+cost|costing
        ..+cost|costing~singer cost+..~singer singer~cost+..

# Shift
- allows: onto top
  told: STATS
  claims:
    - says: a shifted character keeps the damage of the one it is put on
      rules: 8.10.6
      yes: stay|still^GOES damage|damaged / shift, stay|still^GOES damage / duo_shift|combo_shift
      no: heal / shift damage|damaged, shift+heal
      1: howmany damage / shift 1+damage
      2: howmany damage / shift 2+damage
      3: howmany damage / shift 3+damage
      allows: version HURT under another 2 both
      unless: banish bounce turn_end ..+damage~..+damage take deal i+heal
    - says: a shifted character keeps the effects that apply to the one it is put on
      rules: 8.10.5
      yes: >-
        stay|still^GOES buff|debuff / buff|debuff~shift, stay|still^GOES KEYWORD / gain|give+KEYWORD~shift,
        shift+stay+buff, restriction+still|stay / cant~shift, not+quest+still / cant+quest~shift,
        restriction|effect+STAY / shift+onto~cant, .+STAY+$ / shift+onto~buff|debuff
      no: quest / cant+quest~shift
      allows: buff debuff strength this_turn under until+next_turn until+turn_start gain give
      told: support SOURCE their cant+quest|challenge|sing version buff debuff
      unless: turn_end ability
    - says: a shifted character doesn't gain the text of the one it is put on
      rules: 8.10.5 5.1.1.6
      no: >-
        stay|gain|still|use text|ability / shift under|stay, ability+still+affect / shift under|bottom,
        still+KEYWORD / under|bottom-KEYWORD shift not, .+character+KEYWORD+$ / bottom~KEYWORD top+card+not shift,
        top+card+ability|text+card+under
      allows: under ability text bottom after
      told: KEYWORD exert_cost activated top+card+not stack
      unless: give SPELL effect own
    - says: a shifted character has the top card's own Strength, Willpower and Lore value
      rules: 5.1.1.6 8.10.5
      yes: >-
        shift+character+use+card+strength|willpower|lore+$, shift+character+use+card+strength+willpower,
        shift+character+use+top+card+strength|willpower|lore
      no: >-
        shift+character+stay|use|gain+strength|willpower|lore|cost|name~under,
        strength|willpower|lore+stack|gang / shift
      allows: strength willpower one under
      unless: buff debuff damage
    - says: a stack stays together for as long as it is in play, unless an effect says otherwise
      rules: 5.1.1.7 4.1.3
      no: .+i+unshift
    - says: a card under another isn't in play, so its abilities don't trigger, whatever happens to the stack
      rules: 5.1.1.5 1.6.1
      no: under~on_banish|on_leave~trigger / stack|shift~banish|bounce
      allows: ABILITY banish bounce stack shift
    - says: a shifted character stays at the location of the one it is put on
      rules: 8.10.5 5.1.1.7
      yes: stay|still location / shift, one|character+stay|still+$ / character+location shift
      allows: at under location after
    - says: a character can shift only onto a card of its own player
      rules: 8.10.1
      no: SHIFT~onto+their+character, SHIFT+their+character, shift+my+onto+their, shift+onto+their+$
      allows: same name different
      told: opp+same opp shift their in_play only
    - says: a character can shift only onto a card that is in play
      rules: 8.10.1 7.1.5
      no: SHIFT+onto+character|card+my+DISCARD|hand|inkwell, SHIFT+onto+character|card+discards|hand|inkwell
      allows: same name
    - says: plain Shift needs a character with the same name
      rules: 8.10.1
      no: shift~different+name
      required: same+name / shift
    - says: the card that is shifted onto goes under the new one, and isn't banished
      rules: 8.10.1 5.1.1.5
      no: >-
        under+counts_as+banish / shift+onto, trigger / shift+onto on_banish, shift~counts_as~bounce,
        under+DISCARD|banish / i+shift, under+put+DISCARD / i+shift, trigger|on_leave / i+shift under+on_leave
      allows: under counts_as on_banish ability
      unless: banish~. bounce turn_end
    - says: a shifted character has its printed cost, for singing and for effects, whatever was paid
      rules: 1.5.4 4.3.5
      yes: text|all+cost / shift sing|AS, shift+character+cost+text+cost
      no: >-
        counts_as+shift+cost, sing~shift+cost, counts_as+cost+..4 / pay+..4+shift+5..+cost,
        counts_as+..4+cost|costing / pay+..4+shift+5..+cost
      allows: sing text song AS SOURCE
      unless: pay
    - says: a character can shift onto one that was itself shifted, if the names match
      rules: 8.10.1 5.1.1.7
      allowed: shift+onto-shift+character, shift+onto+character+already+shift
      allows: same name another already
    - says: a payment modifier applies to an alternate cost such as Shift too
      rules: 4.3.2.3 4.3.6
      yes: discount~affect|reduce~shift
      allows: cost SOURCE
    - says: a stack is one character, and only its top card is in play
      rules: 5.1.1.8 5.1.1.5
      no: AS+2+character / shift, under~use_up+howmany+character
      1: howmany+character / shift stack|AS
      allows: stack under for_each in_play
    - says: a character with Shift can still be played for its ink cost
      rules: 8.10.1 1.5.5
      allowed: >-
        play~without+shift, play+shift+character instead+shift, pay+all+cost / shift, play+shift+character+without
      needless: >-
        .+i+shift, use+shift, .+classification+shift+$, .+classification+character+shift+$, .+i+shift+character+shift+$
      allows: pay cost ink play in_play
      told: not+character not+shift
      unless: card+use+shift
    - says: Shift is paid instead of the ink cost, and needs a character with the same name in play
      rules: 8.10.1 1.5.5.2
      needless: pay~all+cost~shift+cost, pay+both+cost / shift
      required: other+version+in_play+shift, .+i+character+in_play+shift+$
    - says: a character can shift onto one that is drying, exerted or damaged, and takes on that state
      rules: 8.10.1 8.10.2 8.10.4
      allowed: shift+onto-FRESH|exerted|damaged, shift+onto+my-FRESH|exerted|damaged
      needless: dry|ready|undamaged+shift+onto
      unless: quest challenge sing
    - says: a character shifted onto an exerted one enters play exerted
      rules: 8.10.2 8.10.4.2
      no: >-
        quest|challenge|sing / SHIFT~onto~exerted, quest|challenge|sing / SHIFT~onto-already+quest,
        enter+ready / quest|challenge|sing+then+shift, .+shift+ready+character+$, .+shift+ready+exerted+character+$
      yes: >-
        exerted^ready / SHIFT~onto~exerted~., exerted^ready / shift+exerted+character~., stay+exerted / shift,
        exerted^ready / duo_shift|combo_shift~exerted~.
      allows: NOW enter already dry under song shift again
      told: quest duo_shift|combo_shift~ready
      unless: challenge-exerted ready~.~ready
    - says: a character shifted onto a drying one is drying too
      rules: 8.10.4 8.10.4.2 8.10.4.1
      no: >-
        quest|challenge|sing / SHIFT~onto-FRESH, quest|challenge|sing / SHIFT~onto+i|my-FRESH,
        quest|challenge|sing / SHIFT~onto-i+FRESH, quest|challenge|sing / SHIFT under+FRESH,
        quest|challenge|sing / potato_shift+onto+potato+fresh, dry / combo_shift|duo_shift+onto~FRESH
      yes: drying / SHIFT~onto-FRESH~., drying / duo_shift|combo_shift~drying~.
      allows: NOW ready under song FRESH potato onto+potato shift classification enter
      told: dry
      unless: next_turn
    - says: a character shifted onto a dry, ready one is dry and ready, so it can act at once
      rules: 8.10.4 8.10.5 8.10.4.1
      allowed: quest|challenge|sing / SHIFT~onto~dry, quest|challenge|sing / SHIFT under+dry
      yes: dry / SHIFT~onto~dry~.
      allows: NOW ready under song dry 2 who potato shift classification
      minds: quest challenge sing play
      unless: challenge-ready ..+cost PRICED_SONG
    - says: the character underneath. On a dry, ready one it can at once. On a drying or an exerted one it can't
      rules: 8.10.4 8.10.2
      depends: quest|challenge+NOW / shift, sing~NOW / shift
      allows: under same name who song ..+cost+song
      told: ready
      minds: quest challenge sing play
      unless: dry last_turn already this_turn~.
    - says: at the end of the turn Temporary Shift removes all damage and returns only the top card to hand
      rules: 8.10.8.5
      no: >-
        under~bounce / temporary_shift turn_end, damage+stay / temporary_shift turn_end,
        stay+damage / temporary_shift turn_end|bounce
      yes: >-
        top~bounce / temporary_shift turn_end, .+bounce turn_end / temporary_shift,
        damage+heal|expire / temporary_shift turn_end,
        under+stay+END|in_play|after|turn_end / temporary_shift turn_end|expire,
        under+stay+END|in_play / temporary_shift top+bounce
      allows: turn_end hand HURT bounce under in_play after classification
      told: expire
      unless: banish opp
    - says: a Temporary Shift character that leaves play before the end of the turn takes its whole stack with it
      rules: 8.10.7 8.10.8.5
      yes: under+bounce / temporary_shift+bounce+SOURCE
      allows: hand bounce under
      unless: turn_end
    - says: the cards under a character stay in its stack when it is shifted onto, and count as under the new one
      rules: 5.1.1.7 5.1.1.5
      yes: stay / shift+onto~boost, card+under+shift~counts_as+card+under
      allows: under boost facedown
      unless: banish bounce
    - says: a shifted character that says it enters play exerted does so, even on a ready one
      rules: 8.10.3
      yes: exerted / shift~enter+exerted ready
      told: under effect hearsay
    - says: Temporary Shift returns the card only if it is still in play at the end of the turn
      rules: 8.10.8.5
      no: bounce|replay / temporary_shift~banish~.
      allows: turn_end hand
    - says: Universal Shift goes on top of any character of your own, whatever its name, but only of a character
      rules: 8.10.8.2
      allowed: universal_shift~character
      no: universal_shift~item|location, universal_shift~their+character
      needless: same+name / universal_shift
      allows: different+name
      unless: their+universal_shift opp
    - says: Duo Shift needs two characters, one for each name on the card
      rules: 8.10.8.3
      no: >-
        duo_shift|shift / duo_shift one+character, duo_shift|shift / duo_shift only+2+name,
        duo_shift|shift / duo_shift only+one
      required: both|2 / duo_shift
      allows: same one+2+name only 2+name in_play
    - says: Combo Shift may go on one character that has either of the card's names
      rules: 8.10.8.4
      allowed: >-
        combo_shift|shift / combo_shift one+character, combo_shift|shift / combo_shift only+2+name,
        combo_shift|shift / combo_shift only+one, combo_shift+onto+2+character
      needless: both|2 / combo_shift
      allows: same one+2+name only 2+name in_play
    - says: Potato Shift needs an item named Potato
      rules: 8.10.8.6
      no: potato_shift~item not|different|other / potato, .+potato_shift+onto+item+$
      allowed: potato_shift+onto+potato
      allows: name
    - says: a Shift that names a classification goes onto a character with that classification, whatever its name
      rules: 8.10.8.1 8.10.9
      no: onto|put~not+classification / SHIFT
      allowed: put|onto|top|shift~different+name / classification+shift~classification
      allows: classification put onto top
      told: effect opp
