# Turns of speech whose parts lie apart, each with the same thing in words that the vocabulary knows.
#
# A key is a regular expression over whole words, each with a space after it. A number is #, and a name is NAME.
# In what is said instead, \1 keeps the words of a group. The capitals are explained in idioms.py.

ways of asking:
  "OPEN what (?:does|do|will|would) (PARTY)(?:actually |really )?(deal|gain|give|add|earn|take|score|heal|draw) (?=END|in |from |(?<!take )to |off |back |when |if |for )":
    how much does \1 \2
  "OPEN what (?=resist (?:is|does|do) )": how much
  "OPEN (?:whats|what is) the (?:payout|reward|yield|haul) (?:in lore )?(?=END)": how much lore do i gain
  "OPEN (?:whats|what is) (?:left )?on (him|her|it) (?=END|after|now )": how much damage is on \1
  "OPEN (?:total )?(?:damage|dmg) (?:that goes on|taken|that sticks|that lands) (?=END)": how much damage does it take
  "(?:is )?there (?:any|a) chance (?:that )?(PARTY)(?:can|could) ": can \1
  "OPEN any chance (?:that )?(PARTY)(?:can|could) ": can \1
  "OPEN (?:is there )?anything (?:stopping|preventing|keeping) (me|him|her|them|us) from ": is \1 unable to
  "(?:is|would) (?:that|it|this) (?:be )?(?:an option|on the table|on the cards) (?=END)": is that legal
  "(?:is|are) (PARTY)(?:in any danger|at any risk|in danger|at risk|under threat) from (?=(?:their |my |opps )?NAME END)":
    is \1 affected by
  "(does|do|will|would) (PARTY)qualify (?=to )": is \2 able
  "(?:have|has|get|gets) (?:the|an?) (?:option|chance|opportunity) (?:to|of) ": can
  "can (PARTY)(?:handle|manage) (?=[a-z]+ing )": can \1
  "(?:do|does) the (?:job|trick) (?=END)": deal with it
  "(?<=NAME)gets? there (?=END)": deal with it
  "is (PARTY)(?:still )?(?:affordable|within my means|within my budget) ": can i afford \1
  "(?:keep|keeps) (PARTY)safe from ": protect \1 from
  "(?:is|are) (PARTY)(?:in any danger|at any risk|in danger|at risk|under threat) from (PARTY)(?:attacking|challenging) ":
    can \2 challenge \1
  "is there (?:a|any) way (?:around|past|round) (?:it|him|her|that|them) to ": can i
  "(?:thats|that is|its) not (legal|allowed|ok|okay) (?:, )?is it ": is that \1
  "is it (?:up to (?:me|us)|my (?:choice|call|decision)) (?:whether|if) (?:or not )?(?:i|we|to) ": can i choose not to
  "is it (?:up to (?:them|opp)|(?:their|opps) (?:choice|call|decision)) (?:whether|if) (?:or not )?(?:they|to) ":
    can opp choose not to
  "do i (?:have|get) (?:any|a) (?:say|choice) (?:in|about|on|over) (?:whether|if) i ": can i choose not to
  "how (?:badly|much) (?:is|does|will) (PARTY)(?:get |be )?(?:hurt|damaged|wounded|injured) ": how much damage does \1 take
  "OPEN (?:a )?card \\? $": do i draw a card ?
  "(?:is|are) (PARTY)an? (?:legal|valid|permissible|legit|eligible) (?:challenge|attack) target ": can \1 be challenged
  "(?<=many )(?:hit points|health|hp|life) (does|do|will) (PARTY)(?:take|knock) off ": damage \1 \2 deal to
  "(how many (?:new |extra )?cards ANY*?)(?:take|pull|pick up|get) (?:off|from) (?:the|my|his|her) deck ": \1 draw
  "an? (?:may|optional) (?:ability|effect|trigger) (?=END)": optional
  "OPEN (?:does|will|would) (PARTY)trade (?:evenly |off )?(?:with|into) (PARTY)(?=END)": \1 challenges \2 , do they trade
  "(?:whats|what is|what will be) (my|their|his|her|opps) (?:new |final )?total (?:now )?(?=END|after)": what is \1 lore
  "OPEN (?:is (?:that|it|this) )?enough (?:for|to trigger|to set off) (?=(?:my )?NAME END)": does that trigger
  "((?:damage|dmg) ANY*?is (?:he|she|it) )out (?=\\? )": \1 banished
  "(?:am i|im) stuck (?=[a-z]+ing )": am i forced to
  "(can|may|could) (PARTY)(?:keep|keep on|go on|carry on|continue) (questing|challenging|attacking|singing|swinging) (?=END)":
    \1 \2 \3 again
  "(?:is (?:that|it|this) )?enough (?:for|to sing) (?:an? )?(sing together # )(?:song )?(?=END)": can they sing a \1 song
  "how much (?:of it )?(?:actually )?sticks (?=END)": how much damage does it take
  "(does|will|would) (PARTY)(?:still )?notice ": \1 \2 trigger
  "(does|will|would) (?:he|she|it) lose (?:his |her |its |the )?(KEYWORD)": \1 its \2 go away
  "(does|do|will|would) (PARTY)(?:lose|stop having|no longer have) (?:his |her |its |the |their )?(KEYWORD)": \1 \2 \3 go away
  "(?:am i|are we) (?:still )?(?:locked|shut|barred) (?:out of|from) (?=(?:song|action|item|location)s )": am i unable to play
  "how much of (PARTY)(?:makes it|gets|goes|comes) through (?:to|on) (PARTY)(?=END)": how much damage does \1 deal to \2
  "what (?:theyre|they are|hes|shes|opp is|opps) holding |(?:whats|what is) in (?:their|opps) hand (?=END)": their hand
  "OPEN (?:is there )?(?:any|a|an) (?:rule|law|problem|issue|objection) (?:against|with|to) (?=[a-z]+ing )": is it illegal to
  "OPEN (?:is there )?anything wrong with (?=[a-z]+ing )": is it illegal to
  "OPEN (?:do|does) the (?:rules|game|cr) (?:allow|permit|let) (?:me |you |us )?(?:to |for )?": can i
  "OPEN is it (?:the case|safe to say|fair to say|accurate to say|right to say|correct to say) (?:that )?": is it true that
  "OPEN (?:true or false|t f) [:,.?-] ": is it true that
  "(?<=[,.] )(?:true or false|t f|y n) (?:\\? )?$": right ?
  "OPEN am i (?:mistaken|wrong|crazy|missing something|going mad) (?:, )?or (?=can |does |do |is )": ""
  "(?:a |quick |need |need a )*(?:clarification|question|ruling|help) (?:on|about|with|for) (?=NAME[:,.])": ""
  "OPEN what (?:does|will|would) it take (?=to (?:play|cast|shift|move|use|activate) )": how much does it cost
  # Only one player's score is told, so only that player can be meant.
  "^((?:NO_OPP)*(?:at|on|have) # (?:NO_OPP)*?)GAME_OVER": \1 do i win
  "^((?:opp|opps|theyre|they) (?:is |are |has |have )?(?:at |on )?# (?:NO_ME)*?)GAME_OVER": \1 does opp win

conditions:
  "(?:satisfy|satisfies|meet|meets|fulfil+s?) the (?:condition|requirement|criteria)s? (?:of |for |on )(?=(?:my )?NAME)":
    count for
  "(?:satisfy|satisfies|meet|meets|fulfil+s?) (his|her|its|the|NAME) (?:condition|requirement|criteria)s? ":
    count for \1 ability
  "(is|are) (his|her|its|the|NAME) (?:condition|requirement)s? (?:still )?(?:met|satisfied|fulfilled) ":
    does \2 ability apply
  "(?:does|do|will|would) (PARTY)(?:still )?qualify (?:for|as a target for) (?=(?:my |their )?NAME END)":
    is \1 a legal target for
  "(?:is|are) (PARTY)(?:still )?(?:in|within) range (?:of|for) ((?:my |their )?NAME)": can \2 deal with \1
  "(?:is|are) (PARTY)(?:still )?(?:in|within) ((?:my |their )?NAME)range ": can \2 deal with \1

numbers:
  "(?:over and over|again and again|repeatedly|as (?:many times|often) as i (?:like|want|can pay)) (?:again )?": twice
  "two cards in (?:the|his|her|its) (?:stack|pile) ": with one card under it
  "three cards in (?:the|his|her|its) (?:stack|pile) ": with two cards under it
  "(?:only |just )?(NUMBER)of (?:my|our) ink (?:cards )?(?:is|are) (?:still )?(?:ready|untapped|open) ": i have \1 ready ink
  "(?<!ive )(?<!ive just )(?:has |have )?(?:just )?(?:reached|reaches|gets to|got to) (?=# lore )": has
  "(?<=location )(?:shows|is worth|lists) (?=# lore )": has
  "(?:win|wins|won) (two|three|#) (?:challenges|fights) ": wins a challenge \1 times
  "(pay|pays|paid|paying) (?:the )?full NUMBER(?:ink )?for (?=NAME)": hard cast
  "(draw|draws|drew|drawing) a (?:third|fourth|fifth|sixth) (?:card )?(?=END)": \1 a card
  "(# (?:damage|dmg) ANY*?)(move|moves|moved|take|takes|put|puts|deal|deals) a (?:third|fourth|fifth) (?=END|onto |on |to )":
    \1 \2 one damage
  "(?:again )?(?:more than once|multiple times|several times|repeatedly) (?:a|per|each|in one|in a|in the same) turn ":
    twice this turn
  # No reading shares out a sum.
  "(?<!together )(?:total|totals|totalling|totaling|combine for|combined|add up to|adds up to|adding up to) (?:of |to )?(?=# cost |cost (?:of |is )?# )":
    in sum
  "(# cost|cost #|costs #|costing #) (?:in total|total|combined|altogether|between them) ": \1 in sum
  "(shift|shifts|shifted|shifting) ((?:an?|my) # (?:cost|drop) (?:character |guy )?)(?:in )?for (?:only |just )?(#) (?:ink )?":
    \1 \2 with shift \3
  "(?:drop|drops|dropped|reduce|reduces|reduced|lower|lowers|lowered|shrink|shrinks|shrank|push|pushes|pushed|cut|cuts) (PARTY)(?:down )?to (?=NUMBER (?:strength|str|power|attack) )":
    take \1 down to
  "(cost|strength|willpower) (?:equal to|of exactly|exactly) (?=NUMBER)": \1 of
  "an? (?:hit|blow|shot|ping) (?:of|for) (#) (?!damage|dmg)": \1 damage
  "(takes|took|take|eats|ate) an? (#) (?=END)": \1 \2 damage
  "(sing|sings|sang|singing) (an?) (#) (?=END|with |for |by |if |alone |solo )": \1 \2 \3 cost song
  "(NUMBER)(#) (?:costs|drops|costers) (?=and |all |both |sing |can |are |END)": \1 \2 cost characters
  "(?<!ink )(?:double|dual|duplicate|twin) (?=NAME(?:END|out |in play |on board ))": two
  "(?:make|makes|made|do|does|did) (NUMBER)(?:separate )?(?:challenges|attacks) (?:against|on|into) (characters|locations) ":
    challenge \2 \1 times
  "a move cost of (#) ": \1 ink to move
  "(?<![a-z#] )(?:on |its |it is )?(?:my )?turn (?:#|two|three|four|five|six|seven|eight) (?:, )?(?=(?:and |with |i have |ive got )*NUMBER ink )": ""

doing:
  "(?:drag|drags|take|takes|bring|brings|pull|pulls) (PARTY)down with (?:it|him|her) ": banish \1
  "(?:fire|fires) (it |NAME)off (?=for free )": play \1
  "(?<=can i )spam (PARTY)(?=END)": use \1 twice
  "(?<=NAME)(?:manage|handle|cover|carry) (?=an? (?:# cost )?song )": sing
  "(?:get|gets) (him |her |it |(?:my |the )?NAME|my (?:guy|character) )(?:standing|ready|untapped|upright) (?:up )?(?:again )?": ready \1
  "(?:take|takes|took) on (?=NAME|(?:their|an?|the|opps|his|her) (?!turn|next|own|challenge|attack|damage))": challenge
  "(?:take|takes|took) (him|her|them) on (?=END|rather |instead |with |first )": challenge \1
  "(?<!has )(?<!have )(?<!with )rush in (?=END|without |right |now |this turn )": challenge
  "(can (?:i|they|he|she) )bring (him|her|it) in ": \1 play \2
  "(?:hit|hits|got) (?:me|us) with (?=NAME)": played
  "(plays?|played|casts?) an? cantrip (?=END)": \1 a draw action
  "(?:runs?|sets?) me (?:back )?(?=how much|# ink)": costs me
  "(?:comes?|came) out of (my|their|his|her) discard (?:pile )?": is played from \1 discard
  "(?:after|when|while) (?:tapping|i tap|i tapped) out ": with no ink left
  "(?<=does )(?:all )?(my|their) ink (?:still )?ready (?=END|at |on )": \1 ink get readied
  "without (?:me |my |him |her |them )?(?:paying|spending) (?:any |the |its |his |her )?(?:ink|cost) (?=END)": for free
  "(can|may|could) (PARTY)(?:keep|keep on|go on|carry on|continue) (?:using|activating) (it |NAME)(?=END)": \1 \2 use \3 again
  "(?:point|points|aim|aims) ((?:his |her |the )?support) at ": use \1 on
  "(shuffles?) (himself|herself|itself) (?:back )?in (?=END|for )": \1 \2 into the deck
  "(?:picked|chosen|selected|declared) as the (?:target|defender) (?:of|in|for) (?:an?|the) (?:challenge|attack) ": challenged
  "((?:spent|used) (?:up )?all (?:of )?(?:my|their|his|her) ink) on (?:an? (?:character|guy|item|song|action)|other (?:stuff|things|cards)|something else) (?=[.,] )": \1
  "(?<=NAME)solo (?=NAME|an? (?:# cost )?song)": sing
  "(?:ink|inkwell) (?:area|zone|row|pile|pool|stack) ": inkwell
  "(?:go|goes|went|put) (?:on|onto) (the|my|their|his|her) (?:discard|throwaway|junk|rubbish|trash|scrap) (?:pile |heap |stack )?":
    go to \1 discard
  "(?:discard|throwaway) (?:heap|stack|zone|area) |throwaway pile ": discard pile
  # An argument about what kind of deed it is tells nothing of the table.
  "(?:, )?(?:even though|even tho|though|since|because|as) (?:that isnt|thats not|that is not) (?:really |technically )?(?:[a-z]+ing (?:or [a-z]+ing )?|my (?:normal|regular|usual) (?:ink|draw) (?:for (?:the )?turn )?)(?=END)": ""
  "(?:, )?(?:instead of|rather than) (?:just )?my (?:normal|regular|usual) (?:ink|draw) (?:for (?:the )?turn )?(?=END)": ""
  "can i (?:leave|keep) (PARTY)(?:ready|upright|standing|untapped) when i play (?:it|him|her) ": can i play \1 ready
  "(?:add|adds|adding|added) (?:an? |one |some )?(?:extra |more )?ink (?=using |with |from |off |via )": put a card into my inkwell
  "(my inkwell|my ink|inked|inking) (ANY*?)to add (?:another|a second|one more)(?: one| card)? (?=END)": \1 \2 to ink another card
  "(?:(?<=\\bi )|(?<=\\band ))add (?=(?:(?:an? |another )?NAME|a second |another )END)": play
  "(?:bring|brings|brought) (PARTY)to (?=(?:my |an? |the |another |that )?(?:other )?(?:location |NAME))": move \1 to
  "(?:add|chip in|throw in|top up with|make up the difference with|pay the difference with) (NUMBER ink) ": pay \1
  "(?:can|may|could) (his|her|its) (strength|support) be (?:added|given|passed|lent) ": can i give \1 \2
  "(?<=much does )(PARTY|support |his support |her support )(?:hand over|pass on|pass along|lend|contribute) (?=END|to )": \1 give
  "(?:start|starts|begin|begins) (?:off |out )?with (?=END|NUMBER (?:damage|dmg) )": come in with
  "(?:gives|gave|gets|got) me an? free (character|item|location|song|action|guy) ": i play a \1 for free
  "can the free (?:card|character|play|one|item|location|guy) be (PARTY)(?=END)": can i play \1 for free
  "(take|takes) (PARTY)(?:down |out |along )?with (?:it|him|her) (?=END)": banish \2
  "(?:is|are) (PARTY)spared the (?:damage|dmg) ": is \1 safe from damage
  "(?:on the receiving end of|the target of|the victim of) (?:an?|the) (?:challenge|attack) ": being challenged
  "(?:miss|misses|skip|skips) (?:his|her|its|their) (?:next )?(?:ready|readying|untap) (?:step )?(?=END)": stay exerted next turn
  "(?:get|gets|got) (?:any )?(?:value|anything|the benefit|the payoff|a benefit) (?:off|from|out of) (?=(?:my )?NAME)": trigger
  "(?:even though|even tho|though|although|even if) it (?:gains me|gives me|gets me|does|achieves|accomplishes) nothing ": ""

the table:
  # A name that is taken back.
  "NAME(?:[.,] )*(?:(?:no|wait|sorry|oops|er) (?:, )?)+i (?:mean|meant) (NAME)": \1
  "(?:his|her) (characters?|guys?|items?|locations?) (?=(?:instead of|rather than) (?:mine|my own) )": their \1
  "(?<=\\ba )(?:hardcast|hard cast|unshifted) (NAME)(?=END)": \1 with no cards under it
  "an? printed (#) (?=(?:thats|that is|whos|who is) (?:ANY){1,3}# (strength|willpower) )": a \1 \2 character
  "(?<=character )(?:thats|that is) (?:pumped|buffed|shrunk) (?:up |down )?to (# (?:strength|willpower)) (?:right )?now ": that is at \1 now
  "(?:thats|that is|whos|who is) (?:currently )?getting (±# (?:strength|willpower|lore)) from (?:something|somewhere|an effect) ": that has \1
  "is (exerted|tapped|damaged) (?:, )?(?:plus|along with|as well as) ((?:one other|another) (?:guy|character) (?:of mine )?)(?=END)":
    is \1 , and \2 is \1
  "OPEN (NAME)(?:all )?(?:alone|by (?:him|her)self|on (?:his|her) own) (?=, )": \1 is in play with nobody else
  "(is|hes|shes) (?:all |out )?(?:alone|by (?:him|her|it)self|on (?:his|her|its) own|by (?:his|her) lonesome) (?=[.,] )":
    \1 in play with nobody else
  "(?:ive|i have|i) (?:run|ran) out of cards in (?:my )?hand ": i have no cards in hand
  "(?<=\\ba )readied (?=guy |character )": ready
  "(my|their|his|her) own (?=deck |inkwell |hand |discard (?:pile )?END)": \1
  "(another|a second|the second|the other|a third|a new|a fresh) copy (?!of )": \1 one
  "(a|one|two|#) boost (cards?) (?=under )": \1 \2
  "OPEN (NAME)(?:check|question|ruling) : ": "\\1 ,"
  "(?:its|it is) (opp|me|i) (?:who|that) (?:has|have|controls?|owns?) ": \1 has
  "(?<=[a-z@] )(?:, )?(?:but )?(?:mine is|mine) (?:not|isnt) (?=[.,] )": and mine isnt
  "(?:has|have|hold|holds) as many (cards|characters|items|lore|ink) (?:in hand )?as (?:me|i do|opp|them|they do|opp does) ":
    has the same number of \1
  "(my|their|opps) (discard|hand|deck) ((?:(?!at |location )ANY)*?)in there ": \1 \2 \3 in \1 \2
  "OPEN (?:im |i am )?(?:facing|staring down|staring at|up against) (?=(?:an?|two|three|#|their) |NAME)": opp has
  "(?<=NAME)(?:is )?(?:across from|opposite|facing) me ": is on their side
  "(?:im|i am) sitting on (?=(?:an?|NUMBER) ?(?:ink |drop|card))": i have
  "(?<=(?:him|her) )(?:next|second) (?=END)": afterwards
  "(?<= it )(?:next|second) (?=END)": afterwards
  "OPEN (PARTY)first , (?:then )?(PARTY)second (?=END)": i play \1 , then i play \2
  "(?:doesnt|does not|dont) have shift (?=END|at all )": has no shift
  "(an?|my|legal|valid|dry|ready|wet|drying|exerted|damaged|fresh) (?:shift )?base (?=END|i |that |from |with )":
    \1 character
  "(?<=do )(?:when|whenever) (quests?|moves?|banished|played|challenged|challenges) (?=triggers? (?:still )?(?:fire|go|happen|work|proc))": \1
