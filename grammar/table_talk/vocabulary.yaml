# The words of table talk: a terminal of phrases.lark, then a meaning, then the ways to say it.
# Entries are lower case, without apostrophes, and separated by commas. (a|b|) gives alternatives, and
# `#` is any number.
# The longest entry wins. A word may be listed once as a VERB and once as something else; its neighbours decide.

# Shorthand: these stand for the words on the left.
SAYS:
  i am: im
  i have: ive, ive got, all i (have|have got|control) is, all ive got is
  i: id, ill, i (would|will), youd, u
  you are: youre
  you have: youve, youve got
  they have: >-
    theyve, theyve got, all (they|opp|my opponent|the opponent) (have|has|has got|control|controls) is, facing,
    facing down, staring (at|down), up against, (i am|im) (facing|up against|staring at|staring down)
  they are: theyre
  they: theyd, theyll
  we have: weve, weve got
  he is: hes
  he has: hes got
  she is: shes
  she has: shes got
  he: hed, hell
  that is: thats
  what is: whats
  who is: whos
  where is: wheres
  can not: cant, cannot, couldnt, (is|am|are) (unable|not able|not allowed) to, isnt (able|allowed) to
  do not: >-
    dont, doesnt, didnt, wont, wouldnt, never,
    (choose|chooses|chose|opt|opts|opted|decide|decides|decided|elect|elects|prefer|would rather) not (to|),
    (do not|dont|doesnt|didnt) (want|wish|bother) to
  is not: isnt, arent, wasnt, werent, aint
  have not: hasnt, havent, hadnt
  have no: >-
    (dont|doesnt|do not|does not|didnt) have (any|a), (dont|doesnt) have,
    (dont|doesnt|do not|does not) (control|own) (any|a)
  hold no cards: (dont|doesnt) hold (any cards|anything)
  no ink: >-
    out of ink, (tapped|inked) out, all (my|their) ink (is |)(exerted|tapped|spent|used), no ink (up|open|floating)
  no cards in hand: empty handed, handless, hellbent, out of cards, top decking, topdecking
  no cards in deck: decked out
  no cards: nothing, nothing else
  with: w, carrying, starting with
  who: who then, who later, who now
  deck is: deck (goes|runs), deck is ordered, deck is (stacked|arranged|set up) (as|)
  is challenged: got (challenged|attacked)
  and however: but
  we are at: (we are|were) (tied|level|even|both) (at|on), tied at
  1 damage: a (damage|damage counter|point of damage)
  1 drop: (an|a|the) (ink |)drop
  1 card: a card, a single card
  can i: am i (allowed|able|permitted) to, is it (legal|ok|okay|possible|allowed|fine) (for me |)to
  can they: are they (allowed|able|permitted) to
  with ink: by paying (ink|for it), paying (ink|for it|normally)
  in play dry: >-
    (in play|out|on (the |my |their |)board) (since|from) (last|the previous|a previous|an earlier) turn,
    (in play|out|on the board) (for |)(a while|a few turns|several turns|ages|a couple of turns)
  end turn: >-
    (say|says|said) go, (am|is|are) done, eot, (the |)turn (ends|ended|passes|is over),
    (move|moves|moved|go|goes|went|proceed|skip) (straight |)to (the |my |their |)(end of turn|end of the turn|end step|end phase|end of turn phase),
    (ship|ships|shipped) the turn, (hand|hands|handed) (it|the turn) (over|back), (call|calls|called) it a turn,
    (wrap|wraps|wrapped) up (the|my|their) turn
  challenge with: (swing|swings|swung|attack|attacks|attacked) in with
  in inkwell: in (the|my|their) well
  then play: (and |)follow(|s|ed) (it|that|this|) (up|) with
  only card: only thing
  last card: last thing
  on my board: on my side (of the board|of the table|of the field|)
  on their board: >-
    on (their|his|her|the other|the opposing) side (of the board|of the table|of the field|),
    on (my |the |)(opps|opponents) side (of the board|of the table|of the field|), across the table, across from me,
    opposite me, facing me, across the (board|way), on the far side (of the table|)
  leaving: (which|that) leaves (me |them |)(with|), leaving (me|them) with
  from deck: off the top, off (the |)top of (my|their|the) deck
  have: (is|am|are) down to, (started|start|began|begin) (the turn |)with
  i am at: >-
    i (started|start|began|begin) (the turn |)(on|at)
  they are at: (they|opp|opponent) (started|start|starts|began) (the turn |)(on|at), opps at
  how: (walk|talk|take) me through, explain, what order, in what order, in which order
  together: team(|s|ed) up, join(|s|ed) (up|forces)
  top of: the very top of
  hand is: hand (consists|consisted) of
  in deck: next in (the|my) deck
  is drying: ink is (still |)(wet|drying), ink (isnt|is not|hasnt) (dry|dried)
  is dry: ink (is|has) (already |)(dry|dried)
  allowed to: (big|strong|large|expensive|good) enough to, eligible to, free to
  damage from: damage off (of|)
  can i play: (is that |is it |do i have |have i got |)enough (ink |)(for|to play|to cast)
  my: ur
  deck nomore: (whole|entire) deck
  all from hand: everything from (my |)hand
  on their board is: opposite is
  one: one of which
  use my: (want|wants|wanted) my
  copy: copy of (him|her|it)
  p2: (his|her|their|my|the) (opp|opponent) p2
  i use my: (id|i would) like my
  of mine: of my own
  of theirs: of their own
  and: n, nd
  both: the pair, the two of them, the two, them both
  the other: the remaining
  my other: my remaining
  their other: their remaining
  what happens to: what becomes of
  they are on: opps on
  after i: (on |)the (same |)turn (that |)i
  after they: (on |)the (same |)turn (that |)they
  are at: share, shares
  in deck nomore: (left|remaining) in (the |)deck
  in my deck nomore: (left|remaining) in my deck
  in their deck nomore: (left|remaining) in their deck
  deck is nomore: >-
    (whole|entire) deck is, deck (is|was) (just|only|down to), deck (has|had|holds|held|contains) (just|only),
    (whole|entire) deck was
  is my next turn: is about to be my turn
  it is my next turn: its about to be my turn
  the first one: the former
  the second one: the latter
  all my characters: >-
    everything (i have|i control|i own|on my side|of mine|on my board), my (whole|entire) (team|board|side)
  all their characters: >-
    everything (they have|they control|they own|on their side|of theirs|on their board),
    their (whole|entire) (team|board|side)
  is empty: (has|have|is|) run out, ran out, is (used up|all gone)
  i have no cards in deck: i (have|) (ran|run) out of (deck|cards in (my|) deck)
  more cards: cards (after|behind) (that|them|those|these|it)
  at the start of my turn: (as|when|once) my (next |)turn (starts|begins|comes)
  at the start of their turn: (as|when|once) their (next |)turn (starts|begins|comes)
  and they do too: (and so|as) (do|does) (they|opp|my opp|my opponent|the opponent)
  and i do too: (and so|as) do i
  on both our board: >-
    on (each|either) side (of the table|of the board|), on both (sides|boards) (of the table|of the board|),
    on each board
  play both: play(|ed) one after (the other|another)
  all of them: them all
  not at a location: outside (it|of it|any location|), elsewhere, in the open, at no location
  are my hand: (make|makes|made) up my (whole |entire |)hand
  i end turn: my turn (ends|ended|passes|is over)
  they end turn: (their|opps|my opponents) turn (ends|ended|passes|is over)
  try to quest: (go|goes|went) to quest
  try to challenge: (go|goes|went) to (challenge|attack)
  try to play: (go|goes|went) to play
  questing: (out |off |)on a quest
  my deck is nomore: all (that is |thats |i have |)left in my deck is
  their deck is nomore: all (that is |thats |they have |)left in their deck is
  choosing: (the|its|my|their) (target|choice|pick) (is|was|being)

FILLER:
  word: >-
    just, also, too, as well, still, currently, simply, actually, really, exactly, somehow, even, anyway, anyways,
    please, pls, plz, thanks, thank you, hey, hi, hello, judge, ok, okay, um, uh, well, basically, literally, question,
    quick question, rules question, ruling, scenario, situation, own, available, open, total, in total, in all,
    altogether, around, otherwise, here, yet, ever, away, right away, straight away, straight, immediately, right now,
    at once, at the moment, at this point, so far, in (that |this |)order, from (the |)top, top (down|first|to bottom),
    (this|the same|that same) (game|round), alone, (all |)by (itself|himself|herself), for (the |my |)turn,
    as (my|their|the) (turn action|ink for (the |)turn), as (usual|normal), normally, as ink, (to|for) (no|any) effect,
    (go|goes|went|going) ahead and, called (over |)to (a|the) table, ruling needed,
    (got|was) called (over |)(to|for) this one, bear with me, ruling check, with (the|that|its) (discount|reduction),
    from there, (try|attempt) (to|and), (want|like|decide|plan|intend|proceed|choose|opt|elect) to,
    with (nobody|no one|no characters|nothing) (at it|there|on it), want, wants, wanted, wanna, gonna, legally,
    successfully, (lets |)say, suppose, imagine, let us say, sitting, fully,
    completely, whole, entire, (i|we) (think|believe|guess),
    of course,
    (i|we) (wonder|am wondering|was wondering|want to know|need to know), wondering, tell me, at all, full, entirely,
    (to|and) (start|begin) with, to (start|begin), at first, for now, obviously, happily, only just, in (it|there),
    from (questing|singing|challenging|attacking) (last turn|), up, of the game, (i go|i went|i am going|going) first,
    (i am|im) on the play, (to|left to) spend, in (my|their|the) main phase, during (my|their|the) main phase,
    main phase, mid game, late game, (in|during) (a|the|our|my) (game|match), at the table, apiece, respectively,
    either, (i|we) (do not|dont) know (what |)(my|their|the) top card (is|), (its|it is) (a|an) (unknown|random) card,
    unknown, random, for me, for (my|him|her|them)self, that is (it|all), and (thats|that is) (it|all),
    and nothing else, (and |)(do|does|did) nothing, floating, spare, to spare, untouched, back,
    new (player|judge) here, (im|i am) (behind|ahead|losing|winning), hmm, so yeah, btw, lol, yo, honestly, technically, promptly, directly,
    instantly, quickly, (all |)in (the same|one|a single) turn, in a row, back to back, in sequence,
    one after (the other|another), nice, poor, trusty, regular, normal, plain, vanilla, (like|as) (normal|always),
    in response to that, for reference, for context, context, note, note that, fyi, setup, set up, question is,
    my question is, settle this, real quick, quick one, (im|i am) (not sure|unsure|confused), not sure,
    (for |)this example, present, in question, before (my|the|their) draw, from the top down, top down order, or not,
    all i have left, which is all i have, excess, all i have,
    the ability (it|he|she|that) (gives|gave|grants|granted) (to|), very, quite, pretty, totally, definitely, clearly,
    kind of, sort of, kinda, maybe, perhaps, on purpose, by choice, of course, after all, in fact, as it happens,
    as it stands, as things stand, at present, by the way, for what its worth, for the record, to be clear, to be sure,
    just in case, for fun, for good measure, for value, for the win, for lethal, all the same, regardless, nonetheless,
    nevertheless, anywhere, at the time, at that point, at this stage,
    (beside|next to|alongside|behind) (him|her|it|them), nearby, (standing|looking) (by|on), watching, waiting,
    hanging (out|around), chilling, lying, (empty|emptying|which empties|that empties) (my|their) hand,
    (silly|dumb|stupid|easy|simple|weird|odd|tricky|fun|newbie|noob|beginner|basic|hard|last) question,
    (silly|dumb|easy|simple|weird|odd|tricky|fun) one, (judge|) call (from|at|on) table #, (at|from|on) table #,
    table # (here|), round #, game #, judge call, mirror match,
    (at|in) (league|locals|a tournament|the store|the shop|an event|our league|my league|my lgs),
    last (night|week|weekend), yesterday, today, tonight, sorry, excuse me, cheers, thx, ty, folks, oh, ah, wait,
    right then, alright then, (can|could) you (check|confirm|help|clarify|tell me|explain),
    (i|we) need a (ruling|judge), (i am|im) new, curious,
    (i|we) (assume|thought|reckon|suppose|figure|figured|assumed|expect|expected|hope|hoped), here is, heres, here goes,
    hypothetical, picture this, consider, assume, pretend, the (board|table) (looks like this|is as follows),
    as follows, like (this|so), in response to this, good old, little old, lovely, precious, big old, huge, fat, lonely,
    humble, pesky, annoying, innocent, lowly, mere, in one go, at the same time, one by one, one at a time, each time,
    right there, to (his|her|its|my|their) name, to work with, to play with, on hand to spend, (ready|good) to go,
    for (lore|the lore), for real, from scratch, (i|we) (do not|dont) know what (it is|they are),
    whatever (it is|they are), other than that, apart from that, aside from that, besides that, and no more,
    nothing (more|special|fancy), all told, in the end, overall, net, exact, actual, current, particular, respective,
    (that |which |)(i|we) (do not|dont) know, (i|we) (havent|have not) seen, mystery, unnamed, unseen,
    in spite of (that|this), from me, besides,
    (they|opp|my opponent|opponent|the opponent|he|she) (says no|said no|disagrees|objects|calls a judge|called a judge|isnt sure),
    (the |)score (is|was), no idea (whats|what is) on top (of (my|the) deck|), oops, whoops, uh oh

# These may stand anywhere. Each marks its clause, and is otherwise passed over.
ADVERB:
  already: already
  left: left, remaining, leftover, left over
  instead: instead, in its place
  but: however
  sooner: before (that|this), beforehand, but first, prior to (that|this)
  no more: nomore
  rest: (the |)(rest|remainder) of

PLAYER:
  me: i, me, myself, you, yourself
  first: >-
    (a|the|one) player, player (a|1|one), p1, (the |)active player, ap, (the |)turn player, player,
    the attacking player, the first player, (the |)current player, someone, my (son|daughter|kid)
  opp: >-
    they, (my |the |an |)(opp|opponent|oppo|op|enemy|rival), (the |)other player, the other guy, player (b|2|two), p2, nap,
    (the |)non active player, themselves, themself, my friend, your opponent, the other side,
    (my |the |)(buddy|adversary), the defending player, the second player, (the |)non turn player,
    (the |an |)(opposing|enemy) player
  rival: (their|his|her) (opp|opponent|friend)
  both: >-
    we, us, (both|each) of us, (both|each) player(s|), we (both|each), (me|i) and (my |the |)(opp|opponent),
    (my |the |)(opp|opponent) and (i|me)
  neither: neither of us, neither player, nobody, no one, noone

OWNER:
  me: my, our, your
  first: aps, (a |the |)players, player (as|1s), p1s, (the |)active players
  opp: >-
    their, thier, (my |the |an |your |)(opps|opponents|oppos|ops|enemys), (an |the |)opposing, (an|the) enemy, (the |)other players,
    player (bs|2s), p2s, naps, (the |)non active players, my friends
  rival: (their|his|her) (opps|opponents|friends)
  both: both our, each of our, each players, both of our
OWNED:
  me: mine, yours
  opp: theirs, hers

PRONOUN:
  he: he, she
  him: him, himself, herself
  his: his, her
  it: it, itself
  its: its
  them: them, those, these, each other
  there: there
DET:
  a: a, an, some, any
  the: the, this, said
  that: that
NUMBER:
  0: "no, zero, none"
  1: one, a single, single, a lone, lone
  2: two, a pair of, a couple of, double
  3: three
  4: four, a playset of
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
WHICH:
  first: first, 1st, original, old
  second: second, 2nd
  third: third, 3rd
  fourth: fourth, 4th
  other: other, others
  another: another
  more: more, extra, additional, further
  all: both, all, each, every
  new: new, newly played
  same: same
  only: only, sole
  last: last, final, previous
  next: next, following
  top: top, topmost
  start: start of, beginning of
  end: end of
  bottom: bottom
OF: {of: of}
COPIES: {copies: "(copy|copies) of, x, copies"}

STATE:
  exerted: >-
    exerted, tapped, sideways, exhausted, turned sideways, spent, used,
    (and |)(have|has|had|having|let|lets|letting|bring|bringing) (him|her|it) (enter|enter play|come in|come into play|in) (exerted|tapped),
    (and |)(he|she|it|who) (enters|enters play|entered|comes in|came in|comes into play) (exerted|tapped),
    entering (play |)exerted, lying sideways, (already |)tapped down, turned
  ready: ready, readied, untapped, unexerted, upright, standing, unspent, unused, usable
  drying: >-
    drying, wet, fresh, freshly played, summoning sick, sick, undried, (with|has) (wet ink|summoning sickness),
    (who|that|which) (i |they |was |were |)just played, just played,
    (who|that|which|) (i |they |)(just |)played (earlier |)this turn,
    (who|that|which) (was|were) (just |)played this turn,
    (who|that|which|) (just came|came) (in|down|out|into play) this turn,
    (who|that|which|) just came (in|down|out|into play), (who|that|which|) entered play this turn, not yet dry,
    newly arrived, just arrived
  dry: >-
    dry, dried, (since|from) (last|the previous|a previous|an earlier) turn, for (a while|a few turns|several turns|ages),
    (who|that|which|) (i |they |was |were |)played (last turn|earlier|a turn ago|on an earlier turn)
  undamaged: >-
    undamaged, unhurt, healthy, at full health, full health, unharmed, clean, unscathed, unwounded, uninjured, pristine
  damaged: damaged, hurt, wounded, injured
  facedown: facedown, face down
  faceup: faceup, face up
  empty: empty

NOUN:
  character: character(s|), char(s|), guy(s|), dude(s|), creature(s|), glimmer(s|), body, singers
  attacker: attacker
  defender: defender
  item: item(s|)
  location: location(s|)
  action: action(s|), song(s|), spell(s|)
  copy: copy, ones, stack
  mode: mode(s|), option(s|)
CARDS: {cards: card(s|)}
INK: {ink: "ink(s|), ink card(s|), mana"}
DROP: {drops: "drop(s|), ink drop(s|), inkdrop(s|)"}
LORE: {lore: "lore, lore point(s|), points"}
DAMAGE: {damage: "damage, dmg, damage counter(s|), counter(s|), point(s|) of damage, wound(s|)"}
ABILITY:
  ability: >-
    abilit(y|ies), (activated|triggered|exert|tap|on play|enter play) (ability|effect), effect, trigger, etb, triggers,
    effects, (granted|new|gained) ability
ZONE:
  hand: hand(s|), hand size
  deck: deck(s|), library, draw pile, deck size, deck order
  discard: discard, discards, discard pile(s|), graveyard, grave, bin, yard, trash, discard zone, gy
  play: >-
    board(s|), table, field, battlefield, play (area|zone), side of the (board|table|field), board state, crew, team,
    lineup, line up, squad, army, roster, side
  inkwell: inkwell(s|), ink well, ink (pile|zone|pool|row)
INPLAY:
  play: in play, out, into play, down
TURN: {turn: turn(s|)}
END: {end: "end(|s|ed|ing), finish(|es|ed|ing)"}
PASS: {end: "pass(|es|ed|ing), ship(|s|ped) it, pass(|es|ed) it"}
FORMAT:
  pack-rush: (we are |were |)(playing |in |)(a |)pack rush (game|match|format|)
  gateway: (we are |were |)(playing |in |)(a |)gateway (game|match|format|)
  constructed: (we are |were |)(playing |in |)(a |)(constructed|core constructed|infinity) (game|match|format|)
  draft: (we are |were |)(playing |in |)(a |)draft (game|match|format|)
  sealed: (we are |were |)(playing |in |)(a |)sealed (game|match|format|)

BE:
  is: >-
    is, am, was, be, been, being, stay(s|ed|), remain(s|ed|), sit(s|), stand(s|), read(s|), contain(s|), consists of,
    start(s|) with, starts, begin(s|) with, begins
  are: are, were
HAVE:
  have: >-
    has, have, had, having, has got, have got, got, control(|s|led|ling), owns, leaving, leaves, carr(y|ies),
    (am|is|are) (leading|trailing|ahead|behind), own(ed|ing), (am|is|are) (running|fielding|rocking|sitting on)
  hold: hold(|s|ing), held, keeping, clutch(es|ing)
DO: {do: "do, does, did, will, would, should, shall, must"}
TRY:
  try: >-
    (tries|tried|attempts|attempted|wants|wanted|decides|decided|plans|intends|proceeds|chooses|chose|opts|elects) to,
    (am|is|are|was|were|) (trying|attempting|wanting|planning|about|going|looking) to, would like to
MODAL: {can: "can, could, may, (is |am |are |be |)(allowed|able|permitted) to, (get|gets) to"}
NOT: {not: "not, rather than, instead of, no longer", without: "without, used to (have|control)"}

VERB:
  play: >-
    play(|s|ed|ing), cast(|s|ing), hard (cast|casts|play|plays|played), hardcast(|s), drop(|s|ped|ping),
    summon(|s|ed|ing), (put|puts|putting|lay|lays|laid|slam|slams|slammed|throw|throws|threw) down, slam(|s|med),
    deploy(|s|ed), replay(|s|ed), (bring|brings|brought|run|runs|ran) out, (fire|fires|fired) off, play(|s|ed) out,
    afford, hardcast(ed|ing), (throw|throws|threw|lay|lays|laid) out, jam(|s|med), re (play|plays|played|cast),
    recast(|s), (pay|pays|paid|paying) (the |)full (price|cost) for, cheat(|s|ed|ing) (in|out), dump(|s|ed|ing),
    (plop|plops|plopped|set|sets|lays|laying|slap|slaps|slapped|get|gets) down,
    (windmill|rip|rips|ripped|sling|slings|unleash|unleashes|unleashed), (cast|casts) out,
    (answer|answers|answered|respond|responds|responded|reply|replies|replied|open|opens|opened|lead|leads|led|continue|continues|continued) with,
    (follow|follows|followed) up
  arrived: just (played|cast|dropped|put down)
  pay: pay(|s|ing), paid, spend(|s|ing), spent, cash(|es|ed|ing) in
  quest: >-
    quest(|s|ed|ing), (go|goes|went|going) questing, (go|goes|went) on a quest, (send|sends|sent) (out|off) questing,
    (head|heads|headed) (out|off) (questing|to quest)
  challenge: >-
    (challenge|challenges|challenged|challenging|attack|attacks|attacked|attacking|fight|fights|fought|fighting) (into|),
    (swing|swings|swung|swinging) (in|), (go|goes|went|going) (after|at), (take|takes|took|taking) on, chall(|s),
    battle(|s|d), (rush|rushes|rushed|rushing), (declare|declares|declared|make|makes|made) (a|an) (challenge|attack),
    (run|runs|ran|running|crash|crashes|crashed|crashing|smack|smacks|smacked|ram|rams|rammed|trade|trades|traded|charges|charged),
    punch(|es|ed), bash(|es|ed), bonk(|s|ed), (go|goes|went|going) for, chal(|s|led), challed, atk(|s), engage(|s|d),
    strike(|s), struck, (slam|slams|slammed) into, (go|goes|went) into combat with,
    (launch|launches|launched|initiate|initiates|initiated) (a|an) (challenge|attack), smash(|es|ed) into, eat(|s), ate,
    suicide(|s|d), (plow|plows|barrel|barrels|dive|dives) into, (trade|trades|traded) (into|off), tackl(e|es|ed),
    (pick|picks|picked) a fight with, (throw|throws|threw) (himself|herself|itself) (at|into),
    (take|takes|took) a swing at, (charge|charging) (at|into), clobber(|s|ed), whack(|s|ed), (gang|gangs|ganged) up on
  sing: >-
    sing(|s|ing), sang, sung, (sing|sings|sang|singing) together, belt(|s|ed) out, belt(|s|ed|ing), perform(|s|ed),
    croon(|s|ed)
  shift: >-
    shift(|s|ed|ing), evolve(|s|d),
    (using|via|with|for|through|by|paying|pay|pays|paid|use|uses|used) (its |his |her |the |)shift (cost|ability|),
    (temporary|temp|universal|puppy|duo|combo|floodborn) shift(|s|ed|ing)
  move: >-
    move(|s|d), moving, walk(|s|ed), relocate(|s|d), travel(|s|led|ed), (leave|leaves|left) for,
    (head|heads|headed|hop|hops|hopped) (over|)
  ink: ink(|s|ed|ing)
  boost: boost(|s|ed|ing), (use|uses|used|using|activate|activates|activated|pay for|pays for|paid for) (his |her |its |the |)boost (ability|)
  use: >-
    use(|s|d), using, try, tries, tried, activate(|s|d), activating, pop(|s|ped|ping), crack(|s|ed|ing),
    (fire|fires|fired)
  choose: >-
    choose(|s), choosing, chose, chosen, pick(|s|ed|ing), target(|s|ed|ing|ted|ting), select(|s|ed|ing), aim(|s|ed|ing),
    point(|s|ed|ing) (it|that), direct(|s|ed|ing), point(|s|ed|ing), nominat(e|es|ed|ing), designat(e|es|ed|ing),
    singl(e|es|ed) out, tag(|s|ged|ging), mark(|s|ed|ing)
  repeat: (do|does|did) (too|the same|likewise|as well)
  name: name(|s|d), naming
  decline: declin(e|es|ed|ing), skip(|s|ped|ping), refus(e|es|ed|ing), pass(|es|ed) on, forgo(|es)
  banish: >-
    banish(|es|ed|ing), kill(|s|ed|ing), destroy(|s|ed|ing), sacrific(e|es|ed|ing), sac(|s|ced), beat(|s), nuke(|s|d),
    (take|takes|took|taking|knock|knocks|knocked|wipe|wipes|wiped) out,
    (finish|finishes|finished|finishing|pick|picks|picked) off, (get|gets|got) rid of, (blow|blows|blew) up,
    wip(e|es|ed|ing),
    (wipe|wipes|wiped|wiping|clear|clears|cleared|clearing|sweep|sweeps|swept) the (board|table|field), ko(|s|d),
    murder(|s|ed), slay(|s), eliminat(e|es|ed|ing), (take|takes|took) down, snip(e|es|ed|ing),
    (give|gives|gave|giving) up, (blow|blows|blew) away, (deal|deals|dealt) with, dispatch(|es|ed),
    (kill|kills|killed) off, (knock|knocks|knocked) off
  hit: >-
    hit(|s|ting), ping(|s|ed|ing), damag(e|es|ed|ing), deal(|s|t|ing), burn(|s|ed|ing), shoot(|s|ing), shot,
    zap(|s|ped), doing, (do|does) damage, blast(|s|ed|ing), pok(e|es|ed|ing)
  exert: >-
    exert(|s|ed|ing), tap(|s|ped|ping), exhaust(|s|ed|ing), freez(es|ing), froze,
    (tap|taps|tapped|lock|locks|locked) down, (turn|turns|turned) sideways, lock(|s|ed|ing), stun(|s|ned)
  ready: read(y|ies|ied|ying), untap(|s|ped|ping), (stand|stands|stood) up, re read(y|ies|ied), refresh(|es|ed)
  return: >-
    bounc(e|es|ed|ing), return(|s|ed|ing), bring(|s|ing), brought, (come|comes|came|coming) back, fetch(|es|ed|ing),
    recover(|s|ed|ing), retriev(e|es|ed|ing), recur(|s|red), rescu(e|es|ed), reanimat(e|es|ed), (pick|picks|picked) up,
    (buy|buys|bought) back
  remove: remov(e|es|ed|ing), heal(|s|ed|ing), mend(|s|ed), (patch|patches|patched) up, cur(e|es|ed)
  discard: >-
    discard(|s|ed|ing), pitch(|es|ed|ing), toss(|es|ed|ing), ditch(|es|ed|ing), chuck(|s|ed), (throw|throws|threw) away
  draw: draw(|s|ing|n), drew
  reveal: >-
    reveal(|s|ed|ing), flip(|s|ped|ping), mill(|s|ed|ing), look(|s|ed|ing), see(|s|ing), saw, search(|es|ed|ing),
    tutor(|s|ed|ing), find(|s|ing), peek(|s|ed|ing), dig(|s|ging), (turn|turns|turned) (over|up), show(|s|ed|ing) (me|)
  put: >-
    put(|s|ting), plac(e|es|ed|ing), tuck(|s|ed|ing), shuffl(e|es|ed|ing), bottom(|s|ed|ing), stick(|s), bur(y|ies|ied),
    cheat(|s|ed|ing), sneak(|s)
  give: >-
    give(|s|n), giving, gave, add(|s|ed|ing), buff(|s|ed|ing), pump(|s|ed|ing), grant(|s|ed|ing), shrink(|s|ing),
    debuff(|s|ed|ing), protect(|s|ed|ing), shield(|s|ed|ing), sav(e|es|ed|ing), weaken(|s|ed|ing),
    strengthen(|s|ed|ing), equip(|s|ped)
  get: get(|s|ting), gain(|s|ed|ing), earn(|s|ed|ing), scor(e|es|ed|ing), receiv(e|es|ed|ing)
  end_with: (end|ends|ended|wind|winds) up (with|on|at|), end (with|on)
  take: take(|s|n), taking, took, grab(|s|bed|bing), suffer(|s|ed)
  keep: keep(|s), kept
  lose: lose(|s), losing, lost, deck out
  win: win(|s|ning), won
  die: die(|s|d), dying, dead, gone, (go|goes|went) down, perish(|es|ed)
  survive: surviv(e|es|ed|ing), live(|s|d), alive, safe, (make|makes|made) it
  go: go(|es|ing), went, come(|s), came, coming, land(|s|ed), become(|s), became
  happen: >-
    happen(|s|ed|ing), resolv(e|es|ed|ing), (go|goes|went) off, appl(y|ies|ied), count(|s|ed|ing), cost(|s|ing),
    resists, resisted, reduc(e|es|ed|ing), prevent(|s|ed|ing), stop(|s|ped), block(|s|ed), absorb(|s|ed),
    (have|has|had) to, work(|s|ed), kick(|s|ed) in, fizzle(|s|d), ignor(e|es|ed|ing), bypass(|es|ed),
    (get|gets|got|go|goes) (past|around), affect(|s|ed), wear(|s) off, expir(e|es|ed), matter(|s), vanish(es|ed),
    retaliat(e|es|ed), spill(|s) over, carr(y|ies) over
  enter: >-
    (come|comes|came|coming) (in|down|into play|onto the board), enter(|s|ed|ing) (play|),
    (hit|hits) the (board|table|field), arriv(e|es|ed)
  send: (throw|throws|threw|throwing|send|sends|sent|sending) (in|)
  let: let(|s|ting), make(|s), made, making, allow(|s|ed), forc(e|es|ed|ing)
  support: support(|s|ed|ing)
  trigger: trigger(|s|ed|ing), proc(|s|ced)
  need: need(|s|ed|ing)

LINK:
  "on": on, over, onto, upon, on to, all over
  top: on top of, on top, atop, over top of
  at: at, inside, inside of, @
  against: against, vs, versus, opposite, in the face of
  in: in, during, within
  into: into, in to
  to: to, towards, toward, over to
  with: with, via, through, thanks to, off, off of, thru
  for: for
  from: from, out of
  by: by
  as: as
  among: including, one of (which|them) (is|being), among them
  bottom: (on|at|to) (the |)(very |)bottom (of|)
UNDER: {under: "under, underneath, beneath, below"}

THERE: {there: "there (is|are|was|were), theres"}
AND:
  and: >-
    and, plus, along with, as well as, together with, alongside, and also, beside, next to, in addition to,
    accompanied by, backed by, joined by
OR: {or: or}
THEN:
  then: >-
    then, and then, after (that|this|which|him|her|it), afterward(s|), later, finally, lastly, followed by,
    subsequently, following that, next up, later (on|that turn|this turn|in the turn), (once|after) (that|it) resolves,
    only then, (right|straight|just) after(wards|ward| that), (with|once) that done, and next, to follow, to finish,
    last of all
WHO: {who: "who, whom, which"}
WH:
  what: what, what about
  amount: how (much|many|big|high|low|hard)
  where: where
  how: how, why, whether, whose
IF:
  if: >-
    if, assuming, given, given that, provided, supposing, what if, in case, considering,
    (does|would|will) it matter (that|if), even if, (what|how) about if, provided that, as long as
  while: while, whilst, meanwhile, whereas
  after: after
  before: before
  when: when, whenever, once, as soon as
BECAUSE:
  so: so, so that, therefore, which means, meaning, by the time, thus, hence
  because: >-
    since, because, cause, cuz, bc, coz, seeing (as|that), now that,
    (they|he|she|opp|my opponent|the opponent|opponent|p1|p2) (says|say|said|thinks|think|claims|claim|insists|argues) (that|),
    and (says|thinks|claims|insists|argues) (that|)
  though: >-
    (even |)(though|tho), although, despite, despite the fact that,
    (not|without) (noticing|realizing|realising|seeing|knowing|remembering) (that|), forgetting (that|),
    unaware (that|)
LIKEWISE: {likewise: "(and |)(so|as) (is|are), (and so|as) (does|do|has|have), same (for|with|goes for), ditto (for|)"}
LEGAL:
  legal: >-
    (is|was|would) (that|this|it|all that|all of that|this play|that play|the play|the challenge|that challenge) (be |)(legal|allowed|ok|okay|fine|possible|valid|enough|permitted|right|correct),
    (does|did|will|would) (that|this|it) (even |still |really |)work,
    (can|could|may) (i|they|he|she|we|you) (even |really |still |)do (that|this|it|so), legal, allowed, illegal,
    legal play, legal or not, any problem, do i have enough (ink|) (for that|for it|for all that|for all of that|for both|for everything|), can i afford (it|that|this),
    can i afford (all that|all of that|it all|them|both|them all|all three), fine, alright, all good, is that a thing,
    does that fly, (can|may) i do this, (can|could) (i|they) afford (it|that|this|him|her|them|both),
    (was|is) (it|that) affordable, (is|was) (this|that) (a |)(legal|valid) (play|move|challenge|line),
    (am|was) i (allowed|right), (is|was|are|were) (either|any|both|all) of (those|these|that) (legal|allowed)

MARK:
  again: again, a second time, once more, one more time, another time
  twice: twice, two times, 2 times
  thrice: three times, 3 times, thrice
  now: now
  together: together, (with|using|via|for|through) (its |the |)sing together (cost|)
  free: for free, free, without paying (its cost|for it|ink|), at no cost
  paid: >-
    (for|at|paying) (its |his |her |their |the |)(full|normal|printed|regular) (ink |)(cost|price), the normal way,
    without shifting, as part of the cost, to pay (part of it|for it|for part of it|the rest|the difference|the cost)
  fight: (in|during|with|via|by) (a|the|that) (challenge|fight|attack), in combat, by challenging
  earlier: earlier, earlier this turn, previously, earlier (in the|that|in my|in their) turn
  all ready: >-
    (everything|everyone|everybody) (is|was) (ready|untapped), (nothing|nobody|no one) (is|was) (exerted|tapped)
  target: as (the|its|my|their|a) (target|choice|pick), as (the |its |my |their |)(targets|choices)

KEYWORD:
  Adventurous: adventurous
  Alert: alert
  Bodyguard: bodyguard
  Boost: boost
  Challenger: challenger
  Evasive: evasive, evasion
  Reckless: reckless
  Resist: resist
  Rush: rush
  Shift: shift
  Singer: singer
  Sing Together: sing together
  Support: support
  Vanish: vanish
  Ward: ward
STAT:
  strength: strength, power, attack power, str
  willpower: willpower, toughness, health, wp
  lore: lore value(s|), (lore |)pip(s|), printed lore
  cost: cost, ink cost

# Words of the game that a remark or a question may hold, and that say nothing about the table by themselves.
TERM:
  total: totals, game
  term: >-
    challenge, attack, quest, bonus(|es), buff, boost effect, discount, payoff, price, rest, bag, result(|s),
    outcome(|s), everyone, everyones, everything, anything, something, anyone, anybody, than, less, fewer, enough,
    worth, part, time(|s), inkable, uninkable, right, correct, yes, true, way, much, many, point, rule(|s),
    below (zero|#), trade, tie

# Any other word in "-ly" is passed over. These change what a sentence says, so they are left not understood.
WEIGHTY:
  word: >-
    formerly, nearly, hardly, barely, scarcely, partly, partially, mostly, mistakenly, illegally, wrongly, incorrectly,
    erroneously, temporarily, permanently, recently, lately, repeatedly, doubly, equally, similarly, alternatively,
    conversely, roughly, approximately, possibly, supposedly, eventually, shortly, newly, freshly, prematurely

# Everyday words that are also card names or parts of them. They name a card only where a card is expected.
ORDINARY:
  word: >-
    advantage, ahead, aid, air, alien, alpha, angel, ball, be, bell, big, blast, bolt, boo, boomer, break, broadway,
    business, call(|s), came, candy, captain, charge, chief, chip, circle, club, copper, cut, david, distance, distract,
    doc, door, down, drift, ed, escape, ever, fairy, family, fang, fire, flash, flower, food, found, freeze, friend(|s),
    gene, glean, good, great, guest, hand, happy, help(|ing), hero, hide, hope, hot, improvise, james, job, jump, king,
    know(|s), lady, launch, lead, life, like, little, lucky, mad, magic, match, max, mean(|s), mother, mr, mrs, much,
    name, nothing, order, overwhelm, owl, pack, pain, panic, patch, penny, pepper, performance, person, plan, prince,
    princess, queen, quick, rabbit, ray, red, reflection, regenerate, remember, repair, review, revive, room, sabotage,
    set, shark, show, slightly, sleepy, sound, stand, strange, stuck, sudden, super, things, thing, thomas, trouble,
    trust, try, undermine, welcome, wild, world, wrong, youre
