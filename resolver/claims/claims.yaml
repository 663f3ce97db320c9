# The table of claims: its topics, their notation, and the families of terms that they share.
#
# A claim says one thing, cites the deciding rule first, and lists wordings, separated by commas, under each stance:
#
#   yes, no             it is so, or may be done; or not         allowed   it may be done, which isn't to say that it is
#   required, needless  it must be done; it needn't be           depends, maybe   "depends" to can I; to must I
#   me, opp, a number   to who, and to how many
#
# A wording is terms, in any order. The first must end in the question's main clause, the others before a / in the
# question, and the rest anywhere in the call.
#
#   look      a concept of concepts.yaml       a|b   either            a+b   a, and b next
#   INK       any member of that family        a~b   a, and b later    a-b   a and b, with only TRAITs between
#   5..  ..4  a number in that range           ..    any number        .     the start of a sentence or of the question
#                                                                      $     the end of the question's main clause
#   a^b       a; with b, the opposite verdict  a<b   a before b; the other way round, the opposite verdict
#                                              a>b   a before b, or b before a
#   my:a  their:a   a, told of that side       its:a  a, told of my side or of a subject that has no owner
#
# Every other concept of the call must be accounted for, or the wording doesn't fit. These keys of a claim, and of the
# topic that it is in, say how:
#
#   allows   terms that may stand anywhere, as FREE ones may
#   told     terms that may stand outside the main clause, as those of STORY may
#   minds    terms that bear on this claim, so that being told doesn't excuse them
#   unless   terms that rule the claim out
#
# A concept that the wording has used may be said again, unless it is minded or TELLING.
# A question with a pronoun for its subject goes on from what was last told, so + and - reach across its start.
# A call about the other player is also tried from their seat, so a wording need only speak of "i" and "my".
#
# If no wording fits as it is written, all are tried again loosely: their steps in any order and with gaps, each concept
# standing for its kin too, LIGHT concepts allowed, and one WEAK one in a long fit. A term with a RELATION stays as it
# is, an ORDERED one keeps its order, and a QUALIFIER or a number stays next to what it qualifies.

# Files in topics/. Of two claims that fit and agree, the earlier is the one said.
topics: keywords challenges abilities kinds turn ink zones winning multiplayer setup decks

kin: >-
  deal hit, stay still, expire lose, now at_once, counts_as count, ink inking inked, gain give,
  resolve trigger affect,  another other different, together at_once, play enter,
  reduce debuff, let give, costing cost

families:
  LIGHT: >-
    several what find worth same enter know resolve affect matter at remaining this_turn in_play opinion who onto art
    version
  WEAK: give gain take exactly different instead stay reduce cost costing text name top choose deal size counts_as
  RELATION: before after then counts_as onto beat use_up stop
  STATE: POSE? AGE?
  ORDERED: STATE deal hit challenge banish choose affect heal give reduce pay let change
  NOUN: KIND ABILITY card ink drop ZONE?
  QUALIFIER: >-
    i opp my their own not cant without only another other same different more less up_to each all both one max min
    instead
  FREE: >-
    . i my card character vanilla turn my_turn one all each still use put then hearsay opp+hearsay which $ character+who
    total either target amount i|opp+can can+i|opp $~can howmany|what|who~can owners also zone offer over_three
    automatic
  STORY: >-
    play quest challenge sing ink inking inked draw hand deck discard damage damaged undamaged deal hit take ready dry
    already now at_once this_turn turn_start each_turn first forgot pay cost strength willpower lore in_play must look
    know same other another only after before several together stay resolve choose opinion gain give let what who wh
    find remaining unused top onto text name instead survive enter at affect attacker defender constructed
    hearsay+not+END source matter put_back once gang part
  # What else may be told, where a claim holds whatever has happened.
  ASIDE: >-
    .. not cant lose change more less bounce expire heal count or without until amount missing banish last_turn
    next_turn later_turn first_turn item location exerted fresh drying stats costing opp their both worth different
  # What may still hold in the next question, though it was only said in asking an earlier one.
  CARRIED: >-
    KEYWORD STATE FORMAT? TURN? SEAT? ROLE ON multiplayer effect ability static empty damaged stats already first_turn
    last_turn next_turn game_start free may no_may up_to exert_cost no_exert_cost uninkable non_evasive teammate
  # What is news each time that it is said.
  TELLING: TRAIT ACT INK SOURCE THEM ON not cant hit challenged location hue trigger draw first before after again
  # What may stand between any two steps of a term.
  FILLER: card still own total which over_three
  # What a noun may carry with it.
  TRAIT: >-
    character card vanilla one other another same own all only already still ready exerted dry drying fresh damaged
    undamaged stats .. cost costing strength willpower buff KEYWORD non_evasive non_bodyguard who in_play owners
  # A question made only of these asks about what was told before it.
  BARE: . , if i opp player he they them him can must hearsay still now this_turn forbidden
  ELLIPTIC: BARE know order suffices
  SMALL_TALK: . , if i my he they them him her his player hearsay opinion not know can play all both several only
  # What a can or a must turns on: a wording has to name it.
  VERB: quest challenge sing move draw banish heal discard look
  # What sides.py goes by: a clause's subject, a character, what a character has, what "her" may own, and what may be
  # challenged.
  SUBJECT: i my he they his her opp their theirs
  SOMEONE: character vanilla stats costing attacker defender KEYWORD non_evasive
  PART: ability activated damage strength willpower cost lore text buff effect trigger ON name
  OWNED: TRAIT PART TYPE? ZONE? ink attacker defender first drop
  OBJECT: TRAIT their my target location item defender

  # A family that ends in ? holds concepts that a follow-up swaps: "And in draft?"
  FORMAT?: constructed sealed draft limited pack_rush
  ZONE?: deck hand inkwell discards discard
  TYPE?: item location action song ability
  OWNER?: my their his her theirs
  TURN?: my_turn their_turn his_turn
  SEAT?: starter follower
  ORDER?: before after
  SIGHT?: look count
  FACE?: faceup facedown
  POSE?: ready exerted
  AGE?: dry drying fresh
  DEED?: quest challenge sing move

  END: . $
  KEYWORD: >-
    adventurous alert bodyguard boost challenger evasive reckless resist rush SHIFT singer sing_together support vanish
    ward
  SHIFT: shift temporary_shift universal_shift duo_shift combo_shift potato_shift
  ON: >-
    on_play on_playing on_song on_sing on_quest on_challenge on_banish on_damage on_draw on_other_banish
    on_challenge_character on_banish_in_challenge on_banishing on_dealing
  DEED: quest challenge sing move
  ACT: DEED play
  PLAY: play fresh
  ATTACK: challenge hit
  INK: ink inking inked
  DISCARD: discard discards
  THEM: opp their someone
  WHOSE: my their own someone
  LIMITED: sealed draft limited
  RUN: deck run constructed
  SOURCE: effect action song item ability activated
  SPELL: action song
  ABILITY: ability activated trigger effect
  FRESH: fresh drying
  NOW: now at_once this_turn
  LATER: turn_end next_turn turn_start each_turn their_turn
  STAY: stay still
  GOES: expire lose heal
  MANY: 2.. several unlimited another both
  AS: counts_as count
  STATS: stats ..+strength|willpower|cost|costing strength|willpower|cost+..
  HURT: ..+damage damage+.. deal|take|hit+.. damaged damage
  AMOUNT: .. buff
  INK_AT_HAND: ..+ink ..+ready+ink
  # Keywords that change neither who may act nor who may be challenged.
  IDLE: support singer singer+.. challenger challenger+AMOUNT resist resist+AMOUNT
  COST_2: .+2+costing|cost .+cost+2+character choose+2+cost|costing
  COST_3: .+3+costing|cost .+cost+3+character choose+3+cost|costing
  # What is told of a character that could act, and changes nothing.
  ABLE: ready dry IDLE STATS
  # What stops no challenge: in the challenger, and in the character that it challenges.
  HARMLESS: its:ready|dry|evasive|non_evasive|alert|rush|reckless|ward|vanish|bodyguard|damaged
  HELPLESS: their:FRESH|dry|non_evasive|alert|rush|reckless|adventurous|ward|vanish|damaged
  # That the other side's character is exerted, or that it isn't.
  OPEN_THEIRS: their:exerted their:quest their:sing their:sing+song
  SHUT_THEIRS: their:ready not+their:exerted not+their-exerted
  NO_TARGET: >-
    nothing_to_challenge not+exerted-character~not+location not+exerted-character+or+location opp+only+item
    opp+only+ready+character opp+only+one+ready+character opp+not+in_play opp+empty+in_play
  GUARDING: >-
    their:exerted-their:bodyguard their:bodyguard+exerted their:bodyguard+enter+exerted their:bodyguard+KEYWORD+exerted
  IDLE_GUARD: ready+bodyguard bodyguard+ready bodyguard+still+ready bodyguard+stop~$+ready
  # "... so that the defender dies without hitting back"
  FIRST_BLOW: >-
    not|cant|without+hit_back banish~not|cant|without+hit_back not|cant+hit_back~banish other+one+cant+hit_back take+not
  WORKS: trigger count affect resolve
  PAYLOAD: draw gain+..+lore effect ability
  EXERT?: exert_cost no_exert_cost
  PRICED_SONG: ..+cost|costing+song song+cost+.. sing+..+cost|costing
  INK_TYPE: amber amethyst emerald ruby sapphire steel
  HUE: hue same_hue
  NEIGHBOR: left counterclockwise sooner later
  OUT: deck_out lose concede eliminated
  KIND: character item location action song
  MOOD: can must skip forbidden
  ROLE: active nonactive starter follower
  CARD_TEXT: >-
    character|item|location+draw|look|ink|inking|let character|item|location+who+draw|look|ink|inking|let|give
    character+give|gain+i|lore character+he+hearsay
  MILD: alert bodyguard evasive ward vanish singer challenger resist support boost
  WHENEVER: LATER my_turn this_turn game_start between_games after
