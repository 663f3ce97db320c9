# The players' words that help to name a card, and that no card or rule prints.

colours:
  amber: [yellow, gold]
  amethyst: [purple]
  emerald: [green]
  ruby: [red]
  sapphire: [blue]
  steel: [grey, gray, silver]

# A version's place among the others of its name.
places:
  big: [large, huge, fat, expensive, biggest]
  small: [little, lil, baby, tiny, mini, cheap, smol, smallest]
  original: [og]
  old: [oldest]
  new: [newest, latest]

# What a card does, and the text that does it.
deeds:
  draw: \bdraws?\b
  bounce: \breturn (?!.*from your discard).*\bhand\b
  ramp: into your inkwell
  freeze: can't ready
  heal: \bremove\b.*\bdamage
  ping: \bdeal 1 damage
  burn: \bdeal \d+ damage
  discard: \bopponent\b.*\bdiscards?\b
  mill: \btop\b.*\bdeck into\b.*\bdiscard
  tutor: \bsearch your deck
  scry: \blook at the top
  removal: \bbanish chosen
  wipe: \bbanish all
  drain: \bloses? \d+ lore
  revive: \b(play|return)\b[^.]*\bfrom your discard

# Traits that are also things to do or to say of a card in play: "shift Pip" names no version, but "my shift Pip" does.
doubtful: [shift, boost, support, resist, sing together, new, old, inkable, uninkable, common, rare, special]

same_words:
  doctor: dr
  mister: mr
  missus: mrs
  grandma: grandmother
  granny: grandmother
  cpt: captain
  n: and
  ur: your
  u: you
  da: the

# As ordinary at a table as the rules' own words, with any ending.
table_talk: >-
  attack swing hit kill die dead death fight trade block tap untap wet dry bounce freeze frozen heal ping burn mill tutor
  ramp wipe pump buff debuff nerf shield cast drop pitch loot cycle fizzle proc trigger break charge launch revive repair
  dodge steal rip grab pick pull flip stack blow shot shoot save survive stuck stun lock sac eat punch strike crash slam
  guy dude body board table side mine opp opps friend buddy kid son daughter brother sister dad mom mum wife husband
  judge call point stat power health life attacker defender target token counter dice quick wait sorry thanks okay ok
  yes yeah nope hey wrong right fine sure happy lucky pain panic slightly double twin triple solo alone fresh empty
  extra full half late early next last first second third fourth still already anyway instead really actually maybe
  home night today tonight morning store league local casual sideways standing sitting stay hang holding miss forgot
  etb eot sot dmg atk str btw idk tho pls plz lol wtf imo tbh aka fyi omg faq tcg dlc max min mid vanilla question
  situation scenario combo thing stuff work together order mean bit lot sing sang sung mode field graveyard grave tuck patch
  dump mull char comp cap ban pocket help hello test big little magic pop smoke ram swipe duel exile taunt

# What stands before a card's name.
playing: >-
  play plays played playing cast casts casting sing sings sang singing sung use uses used using activate activates
  activated hold holds holding drew topdecked replay ink inked inks discard discards discarded reveal reveals revealed
  named called copies copy
handling: tap taps tapped exert exerts exerted crack cracks cracked pop pops popped sac sacs flip flips point aim aims
owners: my their his her your our opp opps opponents own another other

# What a card is said to do.
doings: >-
  say hit kill target choose pick work deal give get put take make let return move send bring draw heal banish remove
  resolve trigger proc count cost stack stop last stay wear go need affect apply reach finish ready exert save find
  bounce

# Turns of speech that hold a name. Without a capital or a version, they mean no card.
sayings:
  - triggers?
  - s[iau]ngs? (above|beyond|down|ever(yone|ything)?|four|let|might|nobody|people|someone|though|try|zero|(you|we|let)'\w+)
  - (quest|challenge|ready) rider
  - cuts? down(?= (on )?(the |that |\d+ )?(damage|dmg))
  - chip(s|ped)? in(?! (play|hand|discard|ink|the|my|his|her|their|your|our)\b)
  - (little|big|baby) (boy|girl|sister|brother|one|guy)s?
