# Rules that show in no scene. Each claim says one thing, cites the deciding rule first, and lists under each verdict
# the wordings that get it, separated by commas.
#
# A wording is terms, in any order. Those before a / must be in the question itself; the rest, anywhere in the call.
# Every other concept of the call must be under `allows` or in the family FREE, or the wording doesn't fit.
# Nor does it if any term under `unless` is in the call: mostly, it tells of one player and asks of the other.
#
#   look      a concept of concepts.yaml       a|b   either            a+b   a, and b next
#   INK       any concept of that family       a~b   a, and b later    a<b   "a before b", or "b after a"
#   5..  ..4  a number in that range           ..    any number

# What may be looked at or counted

- says: nobody may look at the cards in an inkwell, not even their own
  rules: 7.5.4 7.1.3
  allows: opps forgot already facedown anytime INK turn+.. first_turn last_turn what inkwell TYPE? look
  no: >-
    look / inkwell, look / WHOSE+ink, look / forgot INK, look / inked already|last_turn|first_turn, look~i+inked,
    public / inkwell, look / ink+already
  yes: secret / inkwell
  unless: forgot+look
- says: anyone may count the cards in any hand, deck, inkwell or discard at any time
  rules: 7.1.3 7.3.2 7.2.2 7.5.4 7.6.2
  allows: >-
    opps anytime left know count size howmany opps_turn his_turn look+howmany stay howmany+card under character must+let
  yes: >-
    can count / ZONE?|ink, can know howmany|size / ZONE?|ink, must know howmany|size / ZONE?|ink,
    can look+howmany / ZONE?|ink, public howmany|size / ZONE?|ink, can know~howmany / secret hand,
    must count / opp~count ZONE? i~count, can count facedown+card, must know / howmany+card ZONE?|ink,
    can count / not~howmany+card ZONE?
  no: can secret|skip howmany|size / ZONE?|ink
- says: a discard is public, so anyone may look through it at any time
  rules: 7.6.2 7.1.2
  allows: opps anytime forgot already know what opps_turn his_turn TYPE? DISCARD turn must+let i+let
  yes: >-
    can look / discards, can look / WHOSE+discard, can look+discard, public|faceup / DISCARD,
    must show|look|faceup / discards
  no: secret|facedown / discards, can secret+WHOSE+discard, can skip look|show / discards
- says: a player may rearrange their own discard at any time
  rules: 7.6.2
  allows: anytime order look
  yes: can i~rearrange / my|own+DISCARD
  no: must stay order / discards
- says: a hand is private, so nobody may look at another player's hand
  rules: 7.3.2 7.1.3
  allows: anytime what know+look
  no: can i~look~THEIR+hand, can look~opps+hand, can opp~look~my+hand, must show~WHOSE+hand opp|i, public / hand
- says: nobody may look at the cards in a deck or change their order
  rules: 7.2.2 7.1.3
  allows: opps top bottom anytime left what
  no: can look|rearrange / deck, can look top+card
- says: nobody may look at a facedown card, not even its own player
  rules: 5.1.1.10 8.4.2
  allows: opps under character location forgot boost facedown anytime what already
  no: look / facedown, look / boost under, look~boost+card, look~i+boost
  yes: secret / boost under
- says: anyone may look at a faceup card that is under another card
  rules: 5.1.1.5 5.1.1.9
  allows: opps character shift faceup anytime what
  yes: can look / under shift|faceup
- says: a card under another card isn't in play, and can't be chosen
  rules: 5.1.1.5 8.4.3
  allows: opps character shift boost facedown faceup counts_as under+card
  no: in_play under+shift|character|my|his|opps|again counts_as, card+under~in_play, can choose+card|character+under

# Inking

- says: the card inked for the turn must be shown first, so that everyone sees its inkwell symbol
  rules: 4.2.1.1 4.2.1.2
  allows: facedown first before each_turn what inkable inkwell INK without+show ink show+both
  yes: must show / INK, can i~look~opp+inking, show+card~INK, must show / put~inkwell
  no: can INK without+show, can skip show / INK, can secret~card~inking
  unless: top
- says: a card that an effect puts into the inkwell isn't shown
  rules: 7.5.6 4.2.3.2
  allows: facedown top deck hand INK inkwell first
  no: >-
    must show / effect|ability|item|action INK|inkwell, can opp+look / effect~put~inkwell,
    opp+can+look / effect~put~inkwell, can i+look / effect~put~top~deck~inkwell
- says: an effect can put a card into the inkwell even if it has no inkwell symbol
  rules: 7.5.6 4.2.3.2
  allows: facedown top deck hand INK inkwell
  yes: can uninkable / effect inkwell|ink
  no: must inkable / effect inkwell|ink
- says: only a card with the inkwell symbol can be inked for the turn
  rules: 4.2.1.1
  allows: hand facedown TYPE? cost this_turn effect+i+ink+again
  no: can INK|inkwell / uninkable, can uninkable / ink+again+card
  yes: must inkable / INK
- says: inking is optional, so a player may go a turn without it
  rules: 4.1.3 4.2.3
  allows: each_turn this_turn first_turn hand inkable
  no: must+ink, must+i|player|opp+ink, INK+must, INK+each_turn+must
  yes: can skip+INK, INK+skip, can not+ink, can turn_end without+INK
- says: a player may ink only one card a turn, and a missed one isn't made up later
  rules: 4.2.3
  allows: this_turn each_turn first_turn hand already INK forgot|skip+INK not+INK last_turn
  no: can ink+2..|again|several|unlimited, can put+2..|again / INK last_turn, can 2..|several+card+inkwell
  yes: only ink one|once|1
  1: howmany card ink each_turn|turn, howmany can ink each_turn|turn
  unless: use|pay~ink
- says: a card that an effect puts into the inkwell doesn't use up the turn's ink
  rules: 4.2.3.2
  allows: already this_turn top deck hand inkwell INK
  yes: can still ink / effect|ability|item|action|song~INK|inkwell
  no: use_up INK / effect
- says: a card goes into the inkwell ready, so it can pay at once
  rules: 4.2.1.3 7.5.2
  allows: play now this_turn
  yes: can pay now|this_turn / INK, can use+ink now|this_turn, can use now / INK, INK+ready
- says: any ink pays for any card, whatever its color
  rules: 7.5.1
  allows: hue color inkwell INK TYPE? play pay different
  yes: can pay|play / hue|color INK|inkwell pay|use
  no: must same+color / INK|inkwell pay|play, ink+must+same+color
- says: there is no limit to the cards in an inkwell
  rules: 7.5.3
  allows: howmany size
  no: max / inkwell, max+howmany+ink
  yes: can more+..+card|ink+inkwell, can unlimited inkwell
  unless: each_turn
- says: ink stays in the inkwell when it is spent, and readies at the start of its player's turn
  rules: 3.2.1.1 4.3.2.4
  allows: pay after inkwell exerted
  yes: >-
    ink|inkwell ready|replay next_turn|each_turn|turn_start, can use ink again next_turn,
    ink_back next_turn|each_turn|turn_start
  no: ink~DISCARD|vanish / pay|use
- says: a card in the inkwell stays there as ink, and can't be taken back or played
  rules: 7.5.1 4.3.2
  allows: next_turn already INK hand last_turn inkwell
  no: can take|undo|bounce|mulligan+card+inkwell, can play+card+i+inked, can undo inkwell

# Ink drops

- says: an ink drop stays until it is spent
  rules: 1.13.1.2
  allows: LATER unused this_turn
  yes: stay / drop, can next_turn / unused drop
  no: vanish|lose / drop LATER, must use|pay / drop this_turn|now
- says: an ink drop is gone once it is spent, and doesn't ready again
  rules: 1.13.1.2 1.13.2
  allows: LATER after pay ink part once
  no: ready|replay / drop use|pay
  yes: vanish~after|once~use|pay / drop
- says: an ink drop pays ink costs, but it isn't a card and doesn't count as ink in the inkwell
  rules: 1.13.1.2 1.13.2
  allows: inkwell ink effect howmany+card count+card
  no: >-
    drop+counts_as+card|ink, drop+use_up+card|inkwell, drop+use_up+ink, drop+use_up+my+ink, drop+count / count~inkwell,
    drop+use_up+howmany+card+inkwell
- says: ink drops can pay any ink cost, alone or mixed with ink
  rules: 1.13.1.2 4.3.2.4
  allows: ink run gang TYPE? ability move shift boost cost play pay this_turn now location
  yes: can pay|use+drop, can drop+pay, can run|gang drop ink, can pay~cost+drop
  unless: use+card
- says: there is no limit to the ink drops a player may have or spend
  rules: 1.13.1 1.13.1.2
  allows: howmany each_turn pay together stay hand
  no: max / drop
  yes: can several|unlimited+drop, can use|pay+2..+drop

# Setting up

- says: the player who goes first skips the draw on the first turn
  rules: 3.2.3.1
  allows: first_turn turn_start game_start first+draw
  no: draw / starter, must draw / starter
  yes: skip draw / starter
  unless: i+starter~opp|his~draw opp+starter~i|my~draw i+draw~opp+starter opp+draw~i+starter
- says: only the player who goes first skips a draw, so the second player draws on their first turn
  rules: 3.2.3.1
  allows: first_turn turn_start multiplayer first+draw
  yes: draw / follower, must draw / follower
  no: skip draw / follower
  unless: i+follower~opp|his~draw opp+follower~i|my~draw i+draw~opp+follower opp+draw~i+follower
- says: the draw at the start of a turn isn't optional
  rules: 3.2.3.1
  allows: each_turn turn_start
  yes: must draw each_turn|turn_start
  no: can skip+draw, can skip+my+draw, draw+skip
- says: each player starts with 7 cards
  rules: 2.2.1.4
  allows: draw hand both size deal constructed
  7: howmany card game_start, what game_start hand size
  yes: game_start 7+card
  no: game_start ..6|8..+card
- says: each player may alter their opening hand only once
  rules: 2.2.2
  allows: game_start hand after already first draw once opinion+hand hand+opinion mulligan+opinion
  no: again|several|unlimited / mulligan
  yes: only mulligan once|one|1
  unless: again|several+card
- says: a player may alter any number of the cards in their opening hand, from none to all 7
  rules: 2.2.2.1 2.2.2
  allows: game_start hand all+7
  yes: >-
    can mulligan+..7|all|unlimited|one|several|part, can mulligan+my+all, can mulligan+only+..7|one,
    can only+mulligan+..7|one, can skip+mulligan, can stay~mulligan+part
  no: must mulligan+all|7, must mulligan+my+all
- says: a player who alters their hand draws back up to 7 cards
  rules: 2.2.2.1
  allows: after hand game_start
  yes: draw up_to+7 / mulligan, draw+7 / mulligan
  no: lose+card / mulligan, draw+..6 / mulligan+all, draw+less / mulligan
- says: >-
    the cards put back from an opening hand go to the bottom of the deck unseen, and the deck is shuffled after the new
    ones are drawn
  rules: 2.2.2.1 2.2.2.3
  allows: deck game_start hand
  yes: >-
    bottom / mulligan, shuffle+after+mulligan, shuffle+after+i+mulligan, shuffle~deck+after~mulligan,
    must shuffle~after~mulligan, draw<shuffle / mulligan
  no: must show / mulligan, shuffle<draw / mulligan, put~discards / mulligan
- says: the player who goes first decides first whether to alter their hand
  rules: 2.2.2
  yes: starter mulligan+first
  no: follower mulligan+first
  me: who mulligan+first / i+starter
  opp: who mulligan+first / opp+starter, who mulligan+first / i+follower
- says: after a shuffle at set-up, the opponent must be offered the chance to cut or shuffle the deck
  rules: 2.2.1.2 2.2.2.3
  allows: game_start before after shuffle or mulligan let
  yes: can i~cut|shuffle+THEIR+deck, can opp+cut|shuffle+my+deck, must opp+cut+my+deck
- says: who goes first in the first game is decided at random
  rules: 2.2.1.1
  allows: choose who
  yes: random starter, random who_first
- says: in a best-of series, the loser of a game chooses whether to go first in the next
  rules: 2.1.3.2
  allows: last_game next_game or follower draw play who
  yes: >-
    can choose starter|play / i+lose last_game|next_game, lose+choose starter, lose+choose who_first,
    can choose who_first / i+lose last_game|next_game
  no: win+choose starter
  me: who choose starter / i+lose last_game|next_game, who choose who_first / i+lose last_game|next_game
  opp: who choose starter / i+win last_game|next_game
  unless: i+lose~opp|his~choose

# Building a deck

- says: a Constructed deck needs at least 60 cards, and has no upper limit
  rules: 1.10.1.1
  allows: RUN play size 1..2|one+color|inking first+deck 1..4+copy
  60: min what|howmany / RUN, howmany card must / RUN, min+deck+size
  yes: can / RUN 60..+card, can / RUN more+60.., must min+60 / RUN, can / deck+60..
  no: >-
    can / RUN ..59+card, can / RUN only+..59+card, can / RUN less+..60, must exactly+60 / RUN, max+deck+size,
    max+card+deck
  unless: put|use+..+card ..19+card left
- says: a Constructed deck may have at most 4 cards with the same full name
  rules: 1.10.1.1
  allows: RUN same character version name first+deck copy+copy 60..+card
  4: howmany copy|same can|max, what max copy
  no: >-
    can / RUN 5..+copy|same, can / RUN more+4..+copy|same, can / RUN 5..+copy ..+color|inking, can / RUN unlimited+copy
  yes: can / RUN 1..4+copy|same
- says: different versions of a character are different cards, so a deck may have 4 of each
  rules: 1.10.1.1 5.3.6.1
  allows: RUN same character name copy ..4 different again other
  yes: can / RUN 4 different|again|other+version
- says: a Constructed deck may have one ink type or two, but no more
  rules: 1.10.1.1
  allows: RUN different gang play hue first+deck
  2: howmany color|inking can|max / RUN, what max color
  no: >-
    can / RUN 3..+color|inking|ink, can / RUN 3..+different+color|inking, can / RUN more+2..+color|inking,
    can / deck hue+hue+hue, must 2+color|inking / RUN
  yes: can / RUN 1..2|one+color|inking, can / RUN only+1|one+color|inking|ink, can one|1..2+ink|color+deck
- says: a Sealed deck needs at least 40 cards
  rules: 1.10.1.2
  allows: deck run play size
  40: min / sealed, howmany card must / sealed
  yes: can / sealed 40..+card, can / sealed more+40..
  no: can / sealed ..39+card, must 41..+card / sealed
- says: a Draft deck needs at least 35 cards
  rules: 1.10.1.2
  allows: deck run play size
  35: min / draft, howmany card must / draft
  yes: can / draft 35..+card, can / draft more+35..
  no: can / draft ..34+card, must 36..+card / draft
- says: a Sealed or Draft deck may have any number of ink types and of copies
  rules: 1.10.1.2
  allows: deck run play same hue gang ..+copy|color|inking|same 4+copy+max
  yes: >-
    can / LIMITED ..|unlimited+copy|color|inking|same, can / LIMITED more+..+copy|color|inking,
    can / LIMITED hue+hue+hue
  no: max copy|color|inking / LIMITED
- says: a card with two ink types counts as each of them
  rules: 5.2.5.1
  allows: color inking ink
  yes: dual counts_as both, dual+card+both
- says: an oversized card isn't a standard card, and can't be in a deck
  rules: 1.4.2 1.4.1
  allows: RUN play
  no: can / oversized RUN|play

# The hand

- says: there is no maximum hand size, so nothing is discarded for holding too many cards
  rules: 7.3.3
  allows: turn_end size ..+card ..+hand discard+.. hand+.. max howmany+card+i+can more+..
  no: >-
    max+hand, hand+max, hand+size+max, max+card|howmany / hand, must discard / hand ..|max, must discard+.. turn_end,
    discard turn_end / hand .., must discard+7, max / 7..+card~hand
  yes: can hand more+7.., can unlimited hand, can 7..+card+hand, can hand+7..+card
  0: howmany must discard turn_end / hand ..
  unless: ..6+card hand+..6 discard+..6
- says: a player who is told to discard chooses the cards from their own hand
  rules: 7.3.4
  allows: hand wh opps action song ability
  me: who choose / effect+i+discard
  opp: who choose / effect+opp+discard
  yes: i+can+choose / effect+i+discard
  no: discard+random, i+can+choose~opp+discard

# The turn

- says: lore from locations is gained in the Set step, before the draw
  rules: 3.2.2.2 3.2.3.1
  allows: gain turn_start location lore
  yes: lore|location<draw / location lore
  no: draw<lore|location / location lore
- says: a location gives its lore at the start of its player's turn, not when it is played
  rules: 3.2.2.2 5.6.5.4
  allows: gain ..+lore lore+location location+.. ..+location i+..
  yes: lore turn_start|each_turn / location
  no: now|this_turn / play location lore, now / put|play+location lore
  unless: opp~lore THEIR+location
- says: a location gives its lore whether or not a character is there
  rules: 3.2.2.2 5.6.5.4
  allows: gain turn_start each_turn
  yes: lore / location not|without+character, lore / empty+location
  no: must+character lore / location, must+i+character lore / location
- says: lore from a location isn't a triggered ability, and doesn't use the bag
  rules: 3.2.2.2
  allows: gain turn_start counts_as
  no: location+lore+bag|trigger, location+lore+use|put|counts_as+bag|trigger
- says: a turn starts with Ready, then Set, then Draw
  rules: 3.1.2 3.2.1.1 3.2.3.1
  allows: turn_start character ink must
  yes: ready<draw
  no: draw<ready
- says: start-of-turn abilities resolve in the Set step, after cards ready and before the draw
  rules: 3.2.2.3 3.2.3.1
  allows: resolve trigger ability effect must character ready
  yes: turn_start+trigger|ability|effect<draw, ready<turn_start+trigger|ability
  no: draw<turn_start+trigger|ability|effect, turn_start+trigger|ability<ready
- says: the draw comes first, and inking, playing, questing and challenging wait for the Main Phase
  rules: 4.1.2 3.2.3.2
  allows: order character
  yes: draw<INK|DEED, must draw<INK|DEED
  no: can INK|DEED<draw, can / INK|DEED<draw
  unless: can~draw~before DEED~draw+card DEED~card~draw
- says: turn actions, inking too, may be taken in any order
  rules: 4.1.2
  allows: this_turn character INK+first now before+play only+ink play
  yes: >-
    can INK<DEED, can DEED<INK, can play<quest|challenge other|again, can quest|challenge<play,
    can any_order INK|DEED DEED, can still ink / already quest|challenge|play,
    can still ink / already quest|challenge both, can still play / already quest|challenge,
    can still ink / forgot+ink+before+DEED, can play~quest|challenge~play+again, can quest~play~quest+again,
    can DEED+first~INK+after, can DEED+first~INK+turn_end, can ink+turn_end
  no: >-
    must INK<DEED, must INK+first, must quest<challenge, must challenge<quest, must play<quest|challenge,
    must INK<DEED or DEED, INK+must+first before DEED or
  unless: INK|DEED+his i~opp opp~i
- says: questing and challenging are optional unless a card says otherwise
  rules: 4.1.3 3.3.2
  allows: each_turn this_turn
  no: must+quest|challenge each_turn, must+quest|challenge+all+my+character
  yes: can turn_end+without
  unless: without+card|character|ink|draw
- says: a player may play as many cards in a turn as they can pay for
  rules: 4.1.1
  allows: TYPE? each_turn this_turn pay
  yes: can play+several|unlimited each_turn|this_turn|turn
  no: max howmany play each_turn|turn
- says: there is no limit to the characters, items and locations a player may have in play
  rules: 7.4.1 4.1.1
  allows: howmany together copy+same+character
  no: max character|item|location in_play
  yes: >-
    can several|unlimited|2..+character|item|location in_play, can 2..|several+copy|same+character in_play,
    can 2..4|several+copy in_play
- says: only the player whose turn it is may play cards or use abilities, and nobody can respond
  rules: 4.1.2 4.3.2 4.4.3
  allows: TYPE? ability opps challenge play use sing respond stay heal exerted pay
  no: >-
    can respond, can play|use|sing|ink|move|quest opps_turn, can i+play|use|sing|ink|move|quest~his_turn,
    can opp+play|use|sing|ink|move|quest~my_turn, can play|use~respond,
    can i+play|use|sing / opp+challenge~my+character, can exerted~item opps_turn
  unless: opp+DEED|use~opps_turn play+character|item|action|card~ability ability~can~play
- says: the challenging player chooses whom to challenge, and nobody can block
  rules: 4.6.4.2
  allows: character challenge opps other again ready
  no: can block
- says: a turn can't end while abilities wait in the bag
  rules: 3.3.2.1
  allows: resolve not+resolve still
  no: can turn_end~trigger~bag, can / turn_end~trigger~bag
- says: end-of-turn abilities resolve first, and "this turn" effects end after them
  rules: 3.4.1.1 3.4.1.2
  allows: resolve strength support buff effect this_turn trigger ability
  yes: turn_end+trigger|ability<vanish / buff|this_turn, still turn_end+trigger|ability / this_turn buff|effect
  no: vanish<turn_end+trigger|ability / buff|this_turn
- says: a "this turn" effect ends when the turn does
  rules: 3.4.1.2 6.1.13.4
  allows: strength again+strength character buff effect this_turn
  no: >-
    stay|still next_turn|THEIR_TURN / this_turn+buff|effect|strength, stay|still next_turn|THEIR_TURN / buff+this_turn,
    stay|still next_turn|THEIR_TURN / support buff|strength
  yes: vanish turn_end / this_turn buff|effect, vanish turn_end / support buff
- says: cards ready at the start of their own player's turn, so a character stays exerted through the opponent's
  rules: 3.2.1.1
  allows: character quest challenge sing after
  yes: stay+exerted opps_turn, ready+turn_start
  no: ready+turn_end, ready+opps_turn
- says: a character can move only to its own player's locations
  rules: 4.7.1
  allows: character pay move+cost instead+my now only play+character this_turn location+buff
  no: >-
    can i+move~THEIR+location, can move~opps+location, can my+character+move~THEIR+location,
    can opp~move~his+character+my+location, can move+cost i~put~my+character+THEIR+location, can move+opps+location,
    can opp+move+his+character+my+location
- says: characters stay in play when their location leaves it
  rules: 5.6.6
  allows: at ..+my|character character location banish who in_play
  no: character|opp+banish|DISCARD / location+banish character, opp+discard+discards / location+banish character
  yes: character|opp+stay / location+banish character, character~stay / location+banish
- says: a character that quests gains its lore first, and the abilities that this sets off resolve after
  rules: 4.5.2 4.5.1.4
  allows: quest gain resolve trigger ability character lore
  yes: lore<trigger|ability / quest
  no: trigger|ability|resolve<lore / quest trigger|ability

# The bag

- says: the player whose turn it is resolves all their triggered abilities first
  rules: 7.7.4.2 7.7.4.4
  allows: >-
    both trigger ability effect resolve together bag same same+banish|challenge multiplayer next+player after+my next
  me: who first / my_turn trigger, who_first / my_turn trigger
  opp: who first / THEIR_TURN trigger, who_first / THEIR_TURN trigger
  yes: >-
    active first / trigger, active~all~before / trigger, my|i+first / my_turn trigger both,
    my+trigger+first / my_turn both, opp|THEIR+first / THEIR_TURN trigger both, THEIR+trigger+first / THEIR_TURN both,
    left+next / active+resolve trigger multiplayer, left+next|resolve / my_turn multiplayer trigger after+my
  no: >-
    my|i+first / THEIR_TURN trigger both, my+trigger+first / THEIR_TURN both, opp|THEIR+first / my_turn trigger both,
    THEIR+trigger+first / my_turn both
- says: a player chooses the order of their own triggered abilities
  rules: 7.7.4.2
  allows: 2..+trigger|my|ability several ability resolve together bag trigger first order who+first who_first
  yes: >-
    choose order|first / my|i~trigger, can any_order / my|i~trigger, choose who_first / my~trigger,
    choose~my+trigger|ability+starter / trigger
  me: who choose order|first / my+trigger|own|ability trigger, who choose~my+trigger|ability+starter / trigger
  unless: THEIR+trigger|ability opp~choose~my opp~my~trigger
- says: a triggered ability waits in the bag until the card or effect that set it off has fully resolved
  rules: 1.7.2 5.4.5 7.7.3.1
  allows: resolve play song action ability effect character trigger
  yes: song|action+resolve<trigger
  no: >-
    trigger+resolve<song|action, trigger|ability+resolve<song|action / play+song|action wh,
    can resolve+trigger<song|action
- says: only triggered abilities go into the bag
  rules: 7.7.2
  no: action|song+put|use+bag
  yes: trigger+put|use+bag
- says: an ability that says "may" is optional
  rules: 6.1.4
  allows: ability effect trigger resolve draw
  no: must / may
  yes: skip / may
- says: a triggered ability without "may" isn't optional
  rules: 6.2.1 6.1.4
  allows: ability effect trigger resolve
  yes: must / not+may
  no: skip / not+may
- says: '"up to" includes 0'
  rules: 6.1.3
  allows: effect up_to+.. choose character damage heal
  yes: can 0 / up_to
- says: when an effect makes several players act, the player whose turn it is goes first
  rules: 6.7.6
  allows: discard draw banish choose character effect action song multiplayer
  me: who first / effect|action|song+both my_turn, who_first / effect|action|song+both my_turn
  opp: who first / effect|action|song+both THEIR_TURN, who_first / effect|action|song+both THEIR_TURN
  yes: i+starter|first / my+effect+both
- says: an action resolves first, and then goes to the discard
  rules: 5.4.1.2 4.3.3.2
  allows: after+play|resolve|use after+i+play|use
  yes: action|song+put+DISCARD
  no: action|song+stay+in_play
- says: a player who searches a private zone, such as their deck, may fail to find a card
  rules: 7.1.4
  yes: can skip|fail+find / look|search~deck
- says: an exerted card can use an ability whose cost doesn't exert it
  rules: 5.1.1.2
  allows: character item already only+cost+ink ink+not+exerted
  yes: can use~ability / exerted only+cost+ink, can / exerted~ability+cost+only+ink

- says: the bag passes round in turn order, and each player resolves all their abilities before the next one starts
  rules: 7.7.4.4 7.7.4.3 9.2.1
  allows: multiplayer both trigger ability together after+active|my resolve play my_turn
  yes: >-
    left+next|resolve / multiplayer trigger after+active, left+resolve+next / multiplayer my_turn trigger after+my,
    left+first / multiplayer my_turn both+opps+trigger trigger+i+not
  no: counterclockwise+next|resolve / multiplayer trigger after+active
  unless: my_turn~his+left

# Keywords

- says: Ward only stops an opponent from choosing the card, and an effect that banishes everything chooses nothing
  rules: 8.15.2 8.15.1
  allows: effect action song opps character ward board_wipe
  no: ward+stop~board_wipe
  yes: >-
    board_wipe+deal|banish|affect~ward, banish|affect / ward~action|effect|song+board_wipe,
    ward~banish~board_wipe
  unless: board_wipe~stop
- says: Ward only stops choosing for an effect, so an exerted character with Ward can be challenged
  rules: 8.15.1 4.6.4.2
  allows: character opps choose exerted opp+i+not+challenge
  yes: >-
    can+i~challenge / THEIR+exerted+ward, can+i~challenge / THEIR+exerted+character+ward,
    can+i~challenge / THEIR+character+ward+exerted, can+i~challenge / THEIR+ward+character+exerted,
    can+i~challenge / THEIR+ward+character~opp+exerted
  no: ward+stop+challenge
  unless: my+ward|character|exerted|own challenge+my ward~choose~ward ward~exerted+character choose~before
- says: an illegal choice is undone and made again, and the card stays played
  rules: 1.7.7
  allows: character action opps choose other+can+choose
  no: action+bounce+hand / choose+ward, take|undo+action+hand / choose+ward
- says: Evasive only limits challenges, so an effect can choose a character that has it
  rules: 8.6.1 6.1.3
  allows: character opps ready exerted damage deal action+choose
  yes: can~choose~evasive / action|song|effect
  unless: evasive~choose
- says: Alert lets a character challenge one with Evasive, but doesn't give it Evasive
  rules: 8.2.2 8.2.1
  allows: character exerted opps
  no: must+evasive~challenge / THEIR~alert, alert+counts_as+evasive
- says: Vanish triggers only when an opponent chooses the character for an action
  rules: 8.14.1
  allows: character vanishing choose
  yes: >-
    trigger / opps|his+action|song+choose+my+vanishing, trigger / opp+choose+my+vanishing~action|song
  no: >-
    trigger / opps|his+item|ability+choose+my+vanishing, trigger / opp+choose+my+vanishing~item|ability,
    trigger / i+choose+my~vanishing~action|song, trigger / my+action|song+choose+my~vanishing,
    trigger / vanishing~choose+own+player+action
  unless: action|song~item|ability item|ability~action|song i~opp opp~i item|ability~item|ability action~action
- says: a character with Reckless can't quest, whether or not it can challenge
  rules: 8.7.2
  allows: character nothing_to_challenge dry ready
  no: can~quest / reckless
  unless: reckless~other+character character~character reckless~can+i|opp|my
- says: a character with Reckless may still exert to sing
  rules: 8.7.4
  allows: character nothing_to_challenge dry ready song instead+challenge
  yes: can~sing / reckless
  unless: character~character
- says: a character with Adventurous may still exert to sing
  rules: 8.16.4
  allows: character dry ready song instead+quest
  yes: can~sing / adventurous
  unless: character~character
- says: >-
    whether it can challenge. The turn can't end while a character with Reckless is ready and can challenge a character
    or a location. If it can't, or has exerted to sing or for an ability, it needn't
  rules: 8.7.3 8.7.4
  allows: character ready this_turn i+not+challenge
  depends: must+challenge / my~reckless
  unless: opp~character|ready opp~must must+opp
- says: Reckless forces a challenge only when there is an exerted character or a location to challenge
  rules: 8.7.3
  allows: reckless+character ready dry before+turn_end in_play not+location not+exerted+character
  no: >-
    must~challenge / reckless opp+nothing_to_challenge,
    must~challenge / reckless opp+not+exerted+character not+location, must~challenge / reckless opp+only+item,
    must~challenge / reckless opp+only+ready+character not+location
  unless: opp+must must+opp THEIR|opp~reckless
- says: the turn can't end while a character with Reckless is ready and can challenge, and a location can be challenged
  rules: 8.7.3
  allows: reckless+character dry before+turn_end in_play
  yes: >-
    must~challenge / reckless~ready opp+not+exerted+character+location,
    must~challenge / reckless~ready opp+only+location, must~challenge / ready~reckless opp+only+location
  unless: opp+must must+opp THEIR|opp~reckless
- says: >-
    whether the character with Bodyguard can be challenged. If it is exerted, it must be chosen before their other
    characters. If it is ready, it protects nobody
  rules: 8.3.3 4.6.4.2
  allows: who
  depends: >-
    must+challenge|deal+bodyguard / opp+bodyguard+again+exerted+character,
    must+challenge|deal+bodyguard / opp+bodyguard+again+character~exerted
  unless: exerted~exerted exerted+bodyguard
- says: Bodyguard protects only characters, so a location can be challenged past it
  rules: 8.3.3 4.6.8.1
  allows: exerted opps character instead bodyguard
  no: must~challenge|deal+bodyguard / challenge+THEIR+location
  yes: can+i~challenge+THEIR+location / THEIR|opp~bodyguard
  unless: challenge~character my+bodyguard exerted+character
- says: Support adds to another chosen character, so not to the one that quests
  rules: 8.13.1
  allows: strength character choose
  no: can~support~same+character+quest
- says: Support says "may", so its player needn't use it
  rules: 8.13.1 6.1.4
  allows: character quest only+other+character+opps buff
  no: must+buff / my+support, must+use+support
- says: a card's Boost can be used once during each of your turns
  rules: 8.4.1
  allows: same+character character each_turn this_turn i+ink
  1: howmany can boost+same+character each_turn|turn
  no: can boost+same+character+again / this_turn|each_turn
- says: each character that sings with Sing Together sings the song, so its ability triggers
  rules: 8.12.3
  allows: 2..+character
  yes: trigger / sing_together~one+on_sing
- says: a drying character can't exert, so it can't help to sing
  rules: 5.1.1.11 5.3.5 8.12.2
  allows: character song other+singer+dry
  no: can+drying~sing_together
- says: >-
    the song's cost and the character's. It can sing if it is dry and ready, and its cost or its Singer value is at least
    the song's cost
  rules: 5.4.4.2 8.11.1
  allows: hand song+i+draw several+turn last_turn in_play ready
  depends: >-
    can sing+song / ..6+cost+character, can+my+character+sing+2..9+cost+song,
    can+opp+sing / i+2..9+cost+song+hand+character+who
  unless: ..+cost+character~..+cost ..+cost+song~..+cost character~character
- says: a shifted character keeps the damage of the one it is put on
  rules: 8.10.6
  allows: character top version ..+damage damage damaged
  yes: damage+stay / shift, stay+damage / shift
  no: damage+vanish / shift
  unless: damage~top stay~shift~damage
- says: a shifted character keeps the effects that apply to the one it is put on
  rules: 8.10.5
  allows: character top buff strength buff~this_turn
  yes: buff+stay / buff~shift, stay+buff / buff~shift
  no: buff+vanish / buff~shift
  unless: buff+shift
- says: a shifted character doesn't gain the text of the one it is put on
  rules: 8.10.5
  allows: character top under ability
  no: stay+text / shift
- says: shifting a character is playing it, so its "when you play this character" ability triggers
  rules: 4.3.4.1 8.10.1
  allows: character top top+again+one
  yes: trigger / shift on_play
  unless: my~opp opp~my i~THEIR THEIR~i i+shift+character+on_play
- says: the character underneath. On a dry, ready one it can at once. On a drying or an exerted one it can't
  rules: 8.10.4 8.10.2
  allows: character
  depends: can / shift~quest|challenge+now, can / shift~quest|challenge+this_turn
  unless: THEIR+character
- says: at the end of the turn Temporary Shift removes all damage and returns only the top card to hand
  rules: 8.10.8.5
  allows: character turn_end hand take+..+damage opp+bounce
  no: under+bounce / temporary_shift turn_end, damage+stay / temporary_shift bounce turn_end
- says: Universal Shift goes on top of any character of your own, whatever its name
  rules: 8.10.8.2
  allows: different+name
  yes: can / universal_shift+my+character, can / universal_shift+my+own+character
  no: can / universal_shift+THEIR+character
  unless: opp|player~universal_shift
- says: Duo Shift needs two characters, one for each name on the card
  rules: 8.10.8.3
  allows: same+one+2+name only
  no: can / duo_shift+one+character, can / duo_shift+only+one+character
- says: Combo Shift may go on one character that has either of the card's names
  rules: 8.10.8.4
  allows: only
  yes: can / combo_shift~one+character+same+one+2+name

# Challenges and damage

- says: both characters in a challenge deal their damage at the same time
  rules: 4.6.6.2
  allows: challenge character both deal damage attacker defender
  yes: >-
    together damage|deal / challenge|attacker|defender, still hit_back / challenge|attacker~banish,
    still+take+damage / my+challenge|attacker+banish, defender+hit_back
  no: >-
    attacker~first deal|damage, attacker~first deal|damage banish without+hit_back, defender~first deal|damage,
    attacker+deal+first banish+defender+not+hit_back, attacker+deal+damage+first defender+not+hit_back+banish,
    attacker+deal+first other+one+not+hit_back+banish
- says: a location deals no damage to the character that challenges it
  rules: 4.6.8.3 5.6.5.3
  allows: challenge character opps damage other or
  no: hit_back / challenge~location, location+hit_back, location+deal+damage challenge, take+damage / challenge+location
- says: a challenge is one character against one, so characters can't join in one challenge
  rules: 4.6.4.1 4.6.2
  allows: character opps one+character same+challenge
  no: can 2..|several~gang~challenge, can 2..|several~challenge~gang
- says: a challenge is against an opposing character or location, never a player, an item or your own card
  rules: 4.6.4.2 4.6.8 4.6.1
  allows: opps
  no: >-
    can challenge+item, can challenge+THEIR+item, can i+challenge+opp+directly, can challenge+my+own+character,
    can challenge+own+character
  unless: challenge+opp+character
- says: damage stays on a character or location from turn to turn until something removes it
  rules: 5.3.6.3 5.6.5.3
  allows: LATER character location opps after+challenge player+vanish several+challenge
  yes: stay / damage, damage+still LATER
  no: >-
    vanish|heal LATER / damage, character|location+heal turn_end|turn_start|next_turn|each_turn,
    damage vanish after+challenge, clear_damage LATER
  unless: can~heal i|opp|player+heal can+i+stay
- says: a card that leaves play loses its damage and its effects, and comes back as a new card
  rules: 7.1.6 1.9.6
  allows: character location hand damaged damage buff replay play again bounce opps ..+damage
  no: stay|still|replay damage|damaged|buff / bounce
  yes: vanish|lose|heal damage|buff / bounce
- says: damage that is moved or put on a card isn't dealt
  rules: 1.9.2.4 1.9.2.1
  allows: character damage
  no: move|put~counts_as~deal / damage
- says: a character takes damage however the damage is placed on it
  rules: 1.9.3
  allows: character damage
  yes: move|put~counts_as~take / damage
- says: a character with no damage on it is undamaged, whatever happened to it earlier
  rules: 5.1.1.4 5.1.1.3
  allows: character damage already damaged marker stay
  no: counts_as|still+damaged / heal+all
- says: questing and challenging cost no ink, and only exert the character
  rules: 4.5.1.3 4.6.4.4
  allows: character must
  no: cost|pay+ink+quest|challenge, quest|challenge+cost+ink
- says: only characters can quest or challenge
  rules: 5.3.4
  no: can item|location+quest|challenge
- says: a location is never ready or exerted, and can be challenged as it is
  rules: 4.6.8.2
  no: location+must+exerted challenge
- says: abilities that trigger on a challenge resolve before its damage is dealt
  rules: 4.6.5 4.6.6.2
  allows: character resolve ability challenge deal
  yes: resolve|trigger<damage / wh~challenge trigger|ability, challenge+trigger<damage
  no: damage<resolve|trigger / wh~challenge trigger|ability, damage<challenge+trigger
- says: a challenge ends when either character leaves it, so no challenge damage is dealt
  rules: 4.6.9 4.6.5
  allows: hand trigger after+challenge before+damage still
  no: >-
    attacker~take+damage / defender+bounce before+damage, challenge+damage~deal / defender|attacker+bounce before+damage
- says: a character stays drying until the start of its player's next turn, even if it is readied
  rules: 1.7.5 3.2.2.1
  allows: character
  no: dry / ready+drying
  yes: still+drying / ready+drying
- says: a character can't move to the location where it already is, so nothing triggers
  rules: 4.7.2
  allows: pay character move location trigger
  no: trigger / already+location~move~again, trigger / move~location+already
  unless: location~location

# What counts as what

- says: putting a card into a hand isn't drawing it
  rules: 1.12.3
  allows: effect top deck trigger look
  no: counts_as+draw / put~hand, counts_as+draw / bounce~hand
- says: cards are drawn one at a time, each a draw of its own
  rules: 1.12.2
  allows: effect draw+.. ..+different ..+draw counts_as
  yes: different / draw+2.., counts_as+2+different+draw / draw+2
- says: singing a song is playing it, for an alternate cost
  rules: 5.4.4.2 1.5.5.1
  allows: song action trigger effect ability
  yes: counts_as+play / sing
- says: shifting a character is playing it, for an alternate cost
  rules: 8.10.1 1.5.5.2
  allows: character trigger effect ability
  yes: counts_as+play / shift
- says: a card played for free is still played
  rules: 1.5.5.3 4.3.3
  allows: character play trigger effect
  yes: counts_as+play / free
- says: inking a card, or putting one under another with Boost, isn't playing it
  rules: 4.1.3 8.4.3
  allows: TYPE? under
  no: INK|boost~counts_as+play, boost~wh+i+play+card
- says: a song is an action
  rules: 5.4.4.1
  allows: effect ability effect+action
  yes: song+action, song+counts_as+action, song+still+counts_as+action
- says: a song is either paid for with ink or sung, as its player chooses
  rules: 5.4.4.2
  allows: play cost song
  yes: can pay+ink song, can pay+song+ink
  no: must+sing+song, song+must+sing, must+pay+ink~sing
- says: Singer counts only for singing, and doesn't change the character's cost
  rules: 8.11.2 4.3.5
  allows: character singer+.. cost+..+character ..+cost+character ..+costing cost effect look+cost cost+.. ..+or+less
  no: singer~change~cost, counts_as+cost+.. effect|banish / singer
- says: paying less for a card, or shifting it, doesn't change its cost
  rules: 1.5.4 4.3.5
  allows: character pay play
  no: discount|shift~change~cost
  yes: still+counts_as+cost / discount|shift
- says: only a card put from play into the discard is banished
  rules: 7.3.4 7.1.6
  allows: character hand inkwell deck
  no: discard|bounce~counts_as+banish
- says: singing isn't questing, and gains no lore
  rules: 5.4.4.2 4.5.1.4
  allows: character song exerted
  no: sing~counts_as+quest
- says: cards in a discard, a hand, a deck or an inkwell aren't in play
  rules: 7.1.5
  allows: character counts_as
  no: ZONE?+in_play, ZONE?+counts_as+in_play

# Costs and mistakes

- says: a cost must be paid in full, or the card can't be played
  rules: 1.5.3
  allows: ink cost next_turn play TYPE? ability part
  no: can pay part, can / pay~part+next_turn
- says: an action that can't be completed is undone, and what was paid for it is given back
  rules: 1.7.6 4.1.4
  allows: play ink hand TYPE?
  yes: undo / illegal, undo / not+pay
- says: whoever owns a card handles it, whoever's effect it is
  rules: 1.4.3
  allows: opps effect action ability character shuffle
  me: who shuffle / shuffle~my+deck
  opp: who shuffle / shuffle~THEIR+deck, who shuffle / shuffle+opps+character+deck
- says: a card's text wins over the game's rules
  rules: 1.2.1
  allows: text effect ability rulebook
  yes: card|text|effect+beat+rulebook, card+win|beat / card+contradict
  no: rulebook+beat+card|text|effect

# Winning and losing

- says: a player loses only when their own turn ends with their deck empty, not when it runs out or they can't draw
  rules: 1.8.1.2 2.3.3.2
  allows: draw effect deck must+draw not+draw before+i+take+my_turn
  no: lose now / empty deck|draw, lose now / deck_out, i+lose / empty deck must|not+draw now
  yes: lose turn_end / empty deck, lose turn_end / deck_out
  unless: >-
    my+deck~opp+lose THEIR+deck~i+lose i+lose~THEIR+deck opp+lose~my+deck i+deck_out|empty~opp+lose
    opp+deck_out|empty~i+lose turn_end~must|not+draw
- says: a draw from an empty deck does nothing, and a player loses only when their own turn ends with it empty
  rules: 1.8.1.2 2.3.3.2
  no: i+lose+i+not+draw, lose+player+not+draw
- says: reaching 20 lore wins at once, and an empty deck loses only when the turn ends
  rules: 1.8.1.1 1.8.1.2
  allows: deck draw this_turn before+turn_end lore only+i+opp+play
  me: who+win / empty quest|reach+20 i|my
  unless: opp~20 his~20 turn_end~20
- says: a player whose turn ends with no cards in their deck loses, whatever their lore
  rules: 1.8.1.2 1.8.1.1
  allows: deck draw this_turn before+turn_end i|opp+..19 turn_end+..19+lore ..19+lore quest+15..19 only+i+opp+play
  opp: >-
    who+win / my+deck+empty i+turn_end, who+win / empty+my+deck i+turn_end,
    who+win / deck+empty+i+quest before+turn_end, who+win / draw+my+empty before+turn_end,
    who+win / i+draw+empty+my+deck not+reach+20
  unless: opp|THEIR+deck|empty|draw|turn_end|quest i+..19~quest opp+..19~empty~his
- says: the last player left in a multiplayer game wins, whatever their lore
  rules: 1.8.1.3
  allows: deck_out concede lose or only+..+lore
  yes: i+win / multiplayer other+..+all+deck_out|concede|lose
- says: the game state is checked at the end of the Set step, so 20 lore from locations wins before the draw
  rules: 1.8.1 1.8.1.1 3.2.2.2
  allows: turn_start
  yes: i+win+before~draw / location+lore~i+20
  unless: THEIR+location
- says: an empty deck isn't refilled from the discard
  rules: 1.8.1.2 7.2.2
  allows: deck
  no: shuffle DISCARD / empty|deck_out
- says: the first player with 20 or more lore wins at once
  rules: 1.8.1.1 1.11.3
  allows: gain reach constructed multiplayer lore
  20: howmany lore win, howmany lore must win
  yes: win more+20, win now / 20+lore, win now / reach
  no: must exactly+20 win, must exactly+20+lore
  unless: i~20|reach~opp+win opp~20|reach~i+win
- says: a player's lore never goes below 0
  rules: 1.11.1
  allows: lose+.. 0 effect lose not+lore lose+one
  no: negative / my|player|i~lore
  0: what lore / not|0+lore lose+one|..
- says: a player may concede at any time, and loses the game
  rules: 2.3.3.4
  allows: anytime opps_turn his_turn
  yes: can concede, concede+counts_as+lose
  unless: opp+concede~i

# Three or more players

- says: turns pass to the left
  rules: 9.2.1 2.1.3
  allows: multiplayer multiplayer+in_play order turn_end play next resolve
  yes: left / multiplayer
  no: counterclockwise / multiplayer
- says: a player who loses a multiplayer game leaves it with all their cards, and the others play on
  rules: 9.2.3
  allows: character item location turn_end in_play
  no: character|item|location|card+stay / multiplayer deck_out|lose|concede
  yes: >-
    character|item|location|card+vanish|heal / multiplayer deck_out|lose|concede,
    both+other+stay+play / multiplayer deck_out|lose|concede
- says: the game may be played by two or more players
  rules: 1.1.1 9.1
  allows: play
  yes: can play+multiplayer, can multiplayer+play

# Pack Rush

- says: a game of Pack Rush is won at 15 lore
  rules: 10.2.4
  allows: must
  15: howmany lore win / pack_rush
- says: each player starts a game of Pack Rush with 5 cards
  rules: 10.2.3
  allows: draw hand size
  5: howmany card game_start / pack_rush, what game_start hand size / pack_rush
- says: in Pack Rush a player who runs out of cards doesn't lose, and shuffles their discard into a new deck
  rules: 10.2.5
  allows: deck turn_end now
  no: lose / pack_rush empty|deck_out
  yes: shuffle DISCARD / pack_rush empty|deck_out

# Materials

- says: damage and ink drops may be marked with any objects that show the amount clearly
  rules: 1.13.3 1.10.3 1.1.2
  allows: track character lose+damage empty+damage instead
  yes: can use|track marker / damage, can use|track marker / drop
- says: the same kind of object can't stand for both damage and ink drops
  rules: 1.13.3.2
  allows: track both
  no: can same+marker damage drop
- says: Lorcana cards can't be used as counters
  rules: 1.13.3.3
  allows: track facedown unused instead lose+damage empty+damage
  no: can use+card|unused|facedown~card|marker|drop marker|drop, can use+unused+card|instead / damage|marker
- says: the English text of a card is the official one
  rules: 1.1.4
  allows: foreign english text different look version
  yes: beat+english / foreign, english+beat, english+text|version+beat, english+text+one / foreign
  no: beat+foreign / english, foreign+text|version+beat
- says: reminder text is a memory aid, not rules text
  rules: 1.1.7
  allows: text
  no: reminder~counts_as~text
