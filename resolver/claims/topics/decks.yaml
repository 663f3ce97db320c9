# Building a deck
- allows: RUN play size first+deck together gang opp their find suffices
  told: ink hue same_hue
  claims:
    - says: a Constructed deck needs at least 60 cards, and has no upper limit
      rules: 1.10.1.1
      60: min what|howmany / RUN, howmany card must / RUN, min deck size
      allowed: card / RUN 60..+card, . / RUN more+60.., . / deck+60.., play+60..+card, .+60..+card+$
      required: min+60 / RUN
      no: >-
        . / RUN 20..59+card, . / RUN less+..60, max+deck+size, max+card+deck, max+howmany+card deck, . / deck+20..59,
        60+max, 60..+card+max, .+41..59+card+$
      needless: exactly+60 / RUN
      yes: .+60+min+deck+size+$
      allows: >-
        1..2|one+color 1..4+copy only howmany must what 1..2+ink not+more+4 max+4+copy hue+hue 4+copy+each+15+card
        play+several
      unless: remaining draw hand play+..19+card hue~hue~hue
    - says: a deck may have any mix of card types, rarities and inkable cards, and any split between its inks
      rules: 1.10.1.1 1.10.1.2
      no needless: min inkable|uninkable|KIND / RUN, evenly / color|ink|hue, .+deck+run+KIND+$
      no: max art|uninkable|KIND / deck, art+matter / RUN|copy
      allowed: >-
        .+deck+not|without|only|all+KIND|uninkable, .+my+deck+each_character, deck+all|only+KIND,
        run+deck+not|without+KIND, gang+card+art+one+deck, all+deck+uninkable|inkable|KIND
      needless: .+my+deck+KIND+$, .+deck+KIND+$, .+i+KIND+my+deck+$
      allows: KIND or howmany 2+color|ink+gang 2+color|ink amount
      unless: max+howmany+copy max+copy same in_play hand one+KIND
    - says: both players may use the same inks and the same cards
      rules: 1.10.1.1
      allowed: both+use|play|run+same+color|ink|deck
    - says: a Constructed deck may have at most 4 cards with the same full name
      rules: 1.10.1.1
      4: howmany copy|same can|max, what max copy
      no: >-
        5..+copy|same, more+4..+copy|same, . / RUN 5..+copy ..+color, unlimited+copy,
        put|run|use+all~deck / opp|i+5..19+their|my+card, KIND+different+copy+max, 5..+copy / art
      allowed: . / RUN 1..4+copy|same
      yes: 4+copy+max+affect+KIND
      allows: same version name copy 60..+card art foreign english text howmany what KIND ..+ink|color
      unless: in_play hand another different foreign~4 4~art|foreign art~4 4~4 play+1..4 each
    - says: cards with the same full name count together toward the limit of 4, whatever their art or language
      rules: 1.10.1.1 1.1.4
      no: >-
        RUN|copy / 4~art|foreign~1..|another, 4+english+copy one / one~foreign, 4+copy~art, 4+each / same~name,
        4+1..+art+same, art+counts_as+different+card, art+art+counts_as+different+card, 4+1..+art+copy
      yes: art~counts_as+same+card
      allows: same version name copy art foreign english text different other 2+different 4+copy+max
      unless: different+version
    - says: different versions of a character are different cards, so a deck may have 4 of each
      rules: 1.10.1.1 5.3.6.1
      allowed: >-
        . / RUN|copy 4 different|another|other+version, 4 version / 4~4 different|another|other,
        5..8+card+same+character / 2+different+version, run|play+4+each+version, . / RUN 4+copy+each+2+different+version
      yes: different+version+different+card, different+version+counts_as+different+card
      allows: same name copy ..4 8 different another other version location 4+more 2+character
    - says: a Constructed deck may have one ink type or two, but no more
      rules: 1.10.1.1
      2: howmany color|ink can|max / RUN, what max color
      no: >-
        . / RUN 3..-color|ink, . / RUN 3..+different+color|ink, . / RUN more+2..+color|ink, . / RUN hue+hue+hue,
        play+3..+color, . / RUN hue~hue~hue, run+3+color, i+3+color+my+deck
      needless: 2+color|ink / RUN, .+i+use|run|play+2+color+$
      allowed: >-
        . / RUN 1..2|one+color|ink, one+hue / RUN, . / RUN dual hue+hue same_hue+same_hue, .+one+hue+$,
        play+one|1|2+color
      allows: different hue only 60..+card exactly same_hue dual 2+color max+4+copy not+more+4 put
      unless: pay cost inkwell hand hue~hue~hue~or or deck~hue~their|my+deck~HUE
    - says: a Sealed deck needs at least 40 cards
      rules: 1.10.1.2
      40: min / sealed, howmany card must / sealed, howmany card min / sealed, howmany / sealed min
      allowed: . / sealed 40..+card, . / sealed more+40..
      no: . / sealed ..39+card
      needless: 41.. / sealed
      allows: only howmany what must
    - says: a Draft deck needs at least 35 cards
      rules: 1.10.1.2
      35: min / draft, howmany card must / draft, howmany card min / draft, howmany / draft min
      allowed: . / draft 35..+card, . / draft more+35..
      no: . / draft ..34+card
      needless: 36.. / draft
      allows: only howmany what must
    - says: a Sealed or Draft deck may have any number of ink types and of copies
      rules: 1.10.1.2
      allowed: >-
        . / LIMITED ..|unlimited+copy|color|ink|same, . / LIMITED more+..+copy|color, . / LIMITED hue+hue+hue,
        . / draft 35..+card ..+ink|color
      no: max copy|color / LIMITED, max+affect / LIMITED copy|color|ink
      needless: stay|only+2+color|ink / LIMITED
      allows: same hue different ..+copy|color|ink|same 4+copy+max 40..+card ..+ink+max
      unless: constructed
    - says: a card with two ink types counts as each of them
      rules: 5.2.5.1
      yes: dual counts_as both, dual+card+both, dual+use_up+both
      required: both / dual RUN
      no: RUN / dual only+one
      allows: color ink hue effect same_hue 2+color deck
    - says: an oversized card isn't a standard card, and can't be in a deck
      rules: 1.4.2 1.4.1
      no: RUN|play|use / oversized
    - says: a card with a different back, such as a scenario card, isn't a standard card and can't be in a deck
      rules: 1.4.2 1.4.1
      no: deck / scenario
      allows: scenario classification put different
    - says: a Constructed deck can't contain a banned card
      rules: 1.10.1.1
      no: RUN|play / banned+card
      told: only+one+copy
