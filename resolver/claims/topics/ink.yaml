# Inking
- allows: INK inkwell hand multiplayer
  claims:
    - says: the card inked for the turn must be shown first, so that everyone sees its inkwell symbol
      rules: 4.2.1.1 4.2.1.2
      required: >-
        show / INK|inkwell, let~opp~look / inking, show / another+INK, let+opp+look+card+i+inking,
        let+opp+look+card+before+put+my+inkwell, let+opp+look before+INK
      yes: look~opp+inking|ink, show / inking
      no: INK|inkwell without+show, secret~inking, inking+without+show
      allows: facedown first before each_turn what inkable show both opp faceup turn+action show+another
      told: without+show not+show another+INK+effect effect~another+INK ASIDE
      unless: top already last_turn my+inkwell+opp character+effect
    - says: a card goes into the inkwell facedown, and stays that way
      rules: 4.2.1.3 7.5.4
      yes required: inkwell|inking+facedown^faceup, ink+facedown^faceup, ink+stay+facedown^faceup
      unless: show look SOURCE without not opp
    - says: a player may ink on any of their turns, the first one too
      rules: 4.1.3 4.2.3 3.2.3.1
      allowed: INK+first_turn, INK+my+first_turn
      allows: starter follower
      unless: already again another
    - says: a player may ink and play cards on their first turn, as on any other
      rules: 4.1.3 4.2.1.3
      allowed: play+1+costing|cost first_turn
      unless: not without
    - says: a card that an effect puts into the inkwell isn't shown, and nobody may look at it there
      rules: 7.5.6 4.2.3.2
      no needless: show / SOURCE~INK|inkwell
      no: >-
        opp+look / SOURCE~INK|inkwell, look / SOURCE~top~deck~inkwell, opp+look / SOURCE+ink+top,
        look / effect+top+deck+.+i+look ink, look / SOURCE+ink+top+deck
      needless: which+card+i+inking+effect
      allows: facedown top deck first opp SOURCE both
      unless: another
      told: inkable
    - says: an effect can put a card into the inkwell even if it has no inkwell symbol
      rules: 7.5.6 4.2.3.2
      yes: uninkable / SOURCE~INK|inkwell, INK|inkwell|stay / SOURCE~top uninkable
      needless: inkable / SOURCE~INK|inkwell
      allows: facedown top deck SOURCE uninkable
      unless: another uninkable~SOURCE~. INK~uninkable+SPELL|item
    - says: only a card with the inkwell symbol can be inked, and that goes for an additional one too
      rules: 4.2.1.1 7.5.5
      no: INK|inkwell / uninkable, uninkable / INK~another, INK / not+inkable, INK / not~inkable
      required: inkable / INK|inkwell
      allows: facedown item location SPELL cost this_turn SOURCE~INK~another another instead
      told: not+inkable not+other
    - says: any card with the inkwell symbol can be inked, whatever its type or cost
      rules: 4.2.1.1
      allowed: INK|use / inkable
      allows: inking item location SPELL this_turn+i+draw fresh
      told: cost
      unless: not uninkable already
    - says: inking a card costs nothing, whatever the card's own cost
      rules: 4.2.1 4.2.1.1
      allowed: .+i+INK+cost+more+ink
      no: .+INK+cost+$, .+INK+cost+ink+$
      needless: .+i+pay+INK+$
    - says: >-
        whether the card has the inkwell symbol around its cost. Any card that has it can be inked, whatever its type
      rules: 4.2.1.1
      depends: .+i+INK-item|location|song|action, put+item|location|song|action+my+inkwell, put+card~draw+my+inkwell
      allows: this_turn i
      told: not+inked
      unless: already another
    - says: the card inked for the turn must come from the hand
      rules: 4.2.1.1
      no: INK~discards|in_play|deck, INK+my+discard, INK+character+play
      allows: already top
      unless: SOURCE
    - says: inking is optional, so a player may go a turn without it
      rules: 4.1.3 4.2.3
      needless: .+i+INK, .+INK, hearsay+i+INK, .+i+put-inkwell, one+each_turn / forgot+inking
      allowed: not+INK, turn_end without+INK
      allows: each_turn this_turn first_turn inkable
      told: not not+lose ASIDE
      unless: ink~ACT|pay pay|cost|use|ready|exerted|ACT~ink
    - says: a player may ink only one card a turn, and a missed one isn't made up later
      rules: 4.2.3
      no: >-
        .+i+INK+2..|again|several|unlimited|another, put|inking+2..|again|another / INK last_turn,
        put+2..|several|another+card+inkwell, inking+again, inked+2..|again,
        put|play+2|another / forgot|skip|not+INK last_turn, .+i+put+another / already+put+one+card+my+inkwell,
        ink+again / already+inked, INK+2+next_turn / skip|not|forgot~INK, put+2..+card+my+ink,
        INK+2..+card / forgot|skip|not+my+INK last_turn, .+i+put+another+card+my+inkwell
      yes: only INK one|once|1
      1: >-
        howmany+card i+ink|inking|inkwell each_turn|turn, howmany+i+can+ink each_turn|turn, howmany+card+can+i+ink,
        howmany+can+i+INK each_turn|turn
      allows: >-
        this_turn each_turn first_turn already last_turn next_turn pay+END together not+effect inked not+one+last_turn
      told: skip+INK not+INK skip+last_turn i+not+play not+one+last_turn forgot+my+INK
      unless: use|pay~ink INK+again|another+next_turn .+i+INK+last_turn+. put+2..+card+my+ink+next_turn .+last_turn+.
    - says: a player may ink one card in each of their turns
      rules: 4.2.3
      allowed: >-
        .+i+INK+again|another+next_turn, INK+again|another / .+i+INK+last_turn+., INK+each_turn,
        still+INK+next_turn / skip|not+INK, still+INK+one+next_turn / skip|not+INK
      allows: this_turn
      told: already+INK+this_turn
      unless: this_turn~.~this_turn last_turn~this_turn~. this_turn~last_turn
    - says: a card that an effect puts into the inkwell doesn't use up the turn's ink
      rules: 4.2.3.2
      yes: >-
        i+INK / SOURCE~INK|inkwell~.~i+INK, still+INK / SOURCE~INK|inkwell, still+my+INK / SOURCE~INK|inkwell,
        effect+inking+get_around / only+ink+once
      no: use_up|counts_as INK / SOURCE~INK|inkwell
      allows: already this_turn top deck SOURCE facedown
      unless: i+already+INK i+inked already+inked
    - says: each effect that allows an additional card raises the limit for the turn by one
      rules: 4.2.3.1
      allowed: i+INK+2|again / SOURCE~INK~another, i+INK+3 / 2+SOURCE~INK~another
      allows: this_turn each_turn
      told: SOURCE
      unless: banish bounce uninkable already
    - says: a card that an effect puts into the inkwell enters ready, unless the effect says it is exerted
      rules: 7.5.2
      yes: enter+ready+unless+effect+exerted / inking+effect
    - says: a card goes into the inkwell ready, so it can pay at once
      rules: 4.2.1.3 7.5.2
      yes: >-
        pay|use NOW|fresh / inking|inked, pay|use+ink+fresh, pay|use+ink+i+play|put NOW, pay|use+ink+i+play|put,
        INK|inkwell+ready^exerted, INK|inkwell+enter+ready^exerted, use|pay+ink+i+inked
      allowed: exerted+ink+fresh, play~ink+fresh
      allows: PLAY NOW pay enter exerted+now
      unless: pay~pay already or
    - says: any ink pays for any card, whatever its color
      rules: 7.5.1
      yes: pay|play / hue|color INK|inkwell
      needless: >-
        same+color / INK|inkwell pay|play, ink+same+color, color same / INK|inkwell, hue+ink hue, hue+ink same_hue
      no: color opinion|matter / INK|inkwell, color+matter+play|pay, .+ink+color+once+inkwell, .+ink+color+$
      allows: hue color TYPE? play pay different cost same_hue
      unless: RUN
    - says: each card in an inkwell pays 1 ink, whatever is printed on it
      rules: 7.5.1
      no: 2..+ink / INK+2..+cost|costing, more+ink / INK cost, worth+more+ink / inkwell|INK
      1: howmany+ink / INK+..+cost|costing, howmany+ink worth
      allows: give pay AS opinion cost worth matter opp their
      told: STATS
      unless: cost+more+ink
    - says: there is no limit to the cards in an inkwell
      rules: 7.5.3
      no: max / inkwell, max+howmany+ink, max+ink, ink+max+7..
      allowed: more+..+card|ink+inkwell, unlimited inkwell, more+10..+ink, stay|still+INK / i+7..+ink
      allows: howmany size after
      unless: each_turn already this_turn inked
    - says: ink stays in the inkwell when it is spent, and readies at the start of its player's turn
      rules: 3.2.1.1 4.3.2.4
      yes: >-
        ink|inkwell ready|replay next_turn|each_turn|turn_start, use ink again next_turn,
        ink_back next_turn|each_turn|turn_start, all my_turn again / use|pay~ink last_turn, ink+ready+my_turn,
        ink~ready / turn_start, inkwell|ink+ready / my_turn+again
      no: ink~DISCARD|expire / pay|use, lose~ink / pay|use, inkwell+DISCARD|expire / pay|use
      allows: pay after exerted play last_turn i+pay once
    - says: a player needn't spend their ink
      rules: 4.1.3 3.3.2
      needless: pay|use+all+my+ink
      allowed: turn_end+ink+unused, turn_end+unused+ink, turn_end+ink+remaining
      allows: each_turn this_turn
    - says: a player exerts their own ink, and picks which cards
      rules: 4.3.2.4 1.4.3
      no: opp+choose+which+ink+i+exerted
    - says: ink that has paid for something is exerted, and can't pay again until it readies
      rules: 1.5.3 4.3.2.4
      no: same+ink~2..|again|several this_turn|each_turn
      allows: pay use play different
      unless: ready drop next_turn
    - says: >-
        unspent ink gives nothing extra: each card in the inkwell pays 1 ink a turn
      rules: 7.5.1 3.2.1.1
      no: another / unused~ink, put+next_turn / unused~ink
      allows: ink next_turn this_turn last_turn stay 1..
    - says: a card in the inkwell stays there as ink, and can't be taken back or played
      rules: 7.5.1 4.3.2
      no: >-
        take|undo|bounce|mulligan+card+inkwell, play+card+i+inked, undo inkwell, undo|replay / inked last_turn|already,
        trade~hand~my+ink|inkwell, undo+card+i+inked next_turn|last_turn|already,
        mulligan|undo / inking|inked~. next_turn|last_turn|already|later_turn|first_turn,
        inking|inked+mulligan+card+hand
      allows: next_turn already last_turn play different another
      unless: this_turn now
      told: later_turn

# Ink drops
- allows: ink
  told: THEM
  claims:
    - says: an ink drop stays until it is spent
      rules: 1.13.1.2
      yes: >-
        STAY^GOES / drop, use|pay next_turn / unused|not|stay drop, still+pay|use / drop stay|last_turn,
        drop+STAY / card|character|source|item~banish|bounce
      needless: use|pay NOW / drop, use|pay / drop this_turn lose
      allowed: still+pay|use / drop unused last_turn, still+pay|use / ..+drop+unused
      allows: LATER unused this_turn last_turn someone after+i+turn_end after+turn_end
      told: not+pay|use 1..+drop someone
      minds: pay
      unless: .+i+pay|use+drop~. after+i+pay|use drop~.+i+pay|use+END after+pay|use once $+i+pay|use
    - says: an ink drop is gone once it is spent, and doesn't ready again
      rules: 1.13.1.2 1.13.2
      no: ready|replay / drop use|pay, use+again / drop pay|use~., drop+ready
      yes: GOES / drop after|once~use|pay
      allows: LATER after pay part once
    - says: an ink drop pays ink costs, but it isn't a card and doesn't count as ink in the inkwell
      rules: 1.13.1.2 1.13.2
      no: >-
        drop~counts_as|use_up~card|inkwell, drop+counts_as+ink, drop+count / inkwell, count / drop~. inkwell SOURCE,
        counts_as+..+card / ..+card~inkwell ..+drop, .+drop+card+$, .+drop+ink+$,
        drop+affect / SOURCE~card+inkwell|their, drop+affect|count|AS / SOURCE~..+or+more+card+my+inkwell
      allows: inkwell SOURCE howmany count ..+card|drop|ink more or their ..+or+more
      told: exerted
      unless: not+drop 0 more
    - says: getting an ink drop isn't inking, so it doesn't use up the turn's ink
      rules: 1.13.2 4.2.3
      no: drop~use_up|counts_as~inking|inked, drop+use_up+my+ink, drop~trigger~inking, drop+trigger / inking
      allowed: still+INK / drop
      allows: gain this_turn INK inkwell another+inking
      unless: already+INK
    - says: an ink drop pays only ink, and singing is paid for by exerting a character
      rules: 1.13.1.2 5.4.4.2
      no: drop~pay|affect~sing|sing_together, use+drop~sing|sing_together
      allows: song part
      unless: instead or
    - says: ink drops can pay any ink cost, alone or mixed with ink
      rules: 1.13.1.2 4.3.2.4
      yes: >-
        pay|use+drop, drop+pay|use, gang drop ink, pay|play|boost|shift|move~drop, pay|use+only|my+drop,
        pay|use NOW / drop
      allows: >-
        gang TYPE? activated move move_cost shift boost cost play pay NOW location instead+ink only part gain give both
      unless: use+card track counts_as $+use|pay $+i+use|pay .+ACT|boost|shift+give+drop
      told: all+my+ink+exerted not+ready+ink not+ink
    - says: there is no limit to the ink drops a player may have or spend
      rules: 1.13.1 1.13.1.2
      no: max / drop
      allowed: several|unlimited+drop, use|pay+2..+drop, stay+2.. / drop
      allows: howmany each_turn pay together stay hand at_once this_turn at
