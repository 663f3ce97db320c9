# What counts as what
- allows: ABILITY
  claims:
    - says: putting a card into a hand isn't drawing it
      rules: 1.12.3
      no: counts_as+draw / put|bounce~hand, trigger / put|bounce~hand on_draw, trigger+draw+ability / put~hand
      allows: top deck look on_draw put hand
      told: top+.. PAYLOAD
      unless: i+draw
    - says: revealing or looking at a card isn't drawing it
      rules: 1.12.1 6.1.14.1
      no: show|look~counts_as+draw, look~top~take~draw, .+look|show+top+card+draw+$
      allows: top deck top+..
    - says: only a card put from the hand into the discard is discarded
      rules: 7.3.4
      no: >-
        counts_as+discard / deck~counts_as, counts_as+discard / mill|banish, inking|mulligan|bounce+counts_as+discard,
        play+SPELL+counts_as+discard
      allows: top deck put discards
    - says: cards are drawn one at a time, each a draw of its own
      rules: 1.12.2
      yes: different / draw+2.., counts_as+2+different+draw / draw+2, trigger again / draw+2 on_draw
      2: howmany trigger / draw+2 on_draw
      allows: draw+.. counts_as draw
    - says: the draw for the turn is a draw like any other
      rules: 3.2.3.1 1.12.1
      yes: draw~trigger / on_draw, .+my+draw+counts_as+draw
      allows: turn_start trigger
      unless: put
    - says: singing a song is playing it, for an alternate cost
      rules: 5.4.4.2 1.5.5.1
      yes: >-
        counts_as+play / sing, trigger / sing on_song, song+trigger+on_song, .+i+play+target+$ / i+sing+song,
        sing+song+resolve|affect+counts_as|same
      allows: SPELL on_song on_playing sing
      told: instead+pay i+pay
    - says: a song that is paid for with ink is played, but not sung
      rules: 5.4.4.2
      no: counts_as+sing / pay, trigger / pay on_sing
      yes: pay~counts_as+play+song
      allows: song play ink
    - says: shifting a character is playing it, so "when you play" abilities trigger
      rules: 8.10.1 4.3.4.1 1.5.5.2
      yes: counts_as+play / SHIFT, trigger|on_play|on_playing / SHIFT on_play|on_playing, on_play~resolve / SHIFT
      allows: top onto another on_play on_playing part resolve
      unless: under again
    - says: a card played for free is still played
      rules: 1.5.5.3 4.3.3
      yes: counts_as+play / free, trigger|on_play / free on_play|on_playing
      allows: play on_play on_playing free
    - says: inking a card, or putting one under another with Boost, isn't playing it
      rules: 8.4.3 4.1.3
      no: >-
        INK|boost~counts_as+play, INK|boost~trigger / on_playing|on_play, counts_as+play / boost, trigger~INK / on_play
      allows: under top deck facedown inkwell on_playing on_play
      told: PAYLOAD
      unless: pay
    - says: a song is a type of action
      rules: 5.4.4.1
      yes: >-
        song+action, song+counts_as+action, song+still+counts_as+action, song+counts_as+on_song,
        .+i+song+$ / effect~action
      allows: effect+action action know action+my+discard text play+action
    - says: a keyword is an ability
      rules: 1.6.1.5 8.1.1
      yes: .+ability+ability+$, KEYWORD+counts_as+ability
    - says: a card can have several abilities, keywords too
      rules: 6.1.1.1 8.1.1
      allowed: .+character+several+ability+$, .+character+both+KEYWORD+KEYWORD+$
    - says: the story name of an ability isn't used for gameplay
      rules: 5.2.8
      no: name+ability+matter
    - says: Rush only lets a character challenge while it is drying
      rules: 8.9.1
      no: .+rush+give|let|change|affect+lore|strength|willpower|damage|cost
    - says: Evasive only limits which characters can challenge the one that has it
      rules: 8.6.1
      no: .+evasive+stop|reduce|change+damage|banish+$, .+evasive+stop~quest|sing+$, .+evasive+affect+quest|sing+$
    - says: Resist only reduces damage that is dealt
      rules: 8.8.1
      no: >-
        .+resist+stop|reduce|change|affect+strength|willpower|lore|debuff|exerted|bounce+$, resist+stop~strength+reduce,
        resist+stop+choose+$
      allows: SOURCE their reduce
    - says: a keyword applies only to the card that has it, not to its location or to the characters there
      rules: 8.1.1 8.6.1 8.15.1
      no: evasive|ward|resist+character+stop+location+$, evasive|ward|resist+location+stop+character+$
      allows: at
    - says: Ward only stops opponents from choosing the card for an effect
      rules: 8.15.1
      no: .+ward+stop|reduce+challenge+damage, .+ward+stop+all+damage|effect+$
    - says: >-
        drying and being exerted are different states: a character enters play drying and ready
      rules: 5.1.2.1 5.1.1.11 5.1.1.2
      no: drying-counts_as+exerted, drying+character+counts_as+exerted
    - says: an effect that banishes a character deals it no damage
      rules: 1.9.2 1.8.1.4
      no: .+banish+character+counts_as+damage|deal, .+banish+counts_as+damage|deal
      allows: damage
    - says: an action is a song only if it says "Song" on its classification line
      rules: 5.4.4.1
      no: .+all+action+song+$, .+all+action+counts_as+song+$
    - says: characters, items, locations and actions are different types of card
      rules: 5.3.3 5.4.1.1 5.5.3 5.6.3
      no: >-
        .+item|location|action|song+character+$, .+location|action|song+item+$, .+item|location+action+$,
        item|location|action|song+counts_as+character, character|location|action|song+counts_as+item,
        character|item|location+counts_as+action|song, character|item+counts_as+location,
        .+item|character+ability|activated+action+$
      allows: effect count KIND+$
      unless: play use potato ability~counts_as~character|item|location KIND~KIND+counts_as
    - says: >-
        questing, challenging, moving and using an ability are turn actions of their own, and none of them plays a card
      rules: 4.1.3 4.3.1
      no: use|activated|move|quest|challenge~counts_as+play
      allows: item location use
      unless: shift sing free song action
    - says: only the quest turn action is questing, not exerting for anything else
      rules: 4.5.1 4.5.2
      no: >-
        exerted|challenge~counts_as+quest, .+move+location+quest+$, move+location+counts_as+quest,
        use+ability~counts_as+my+quest
      allows: use pay cost
    - says: a card leaves play whenever it goes from play to another zone
      rules: 7.1.6 7.4.1
      yes: banish|bounce~counts_as+bounce+$, character+inking+counts_as+bounce+$, .+put+inkwell+bounce+$
      allows: hand deck
      unless: inking~hand~counts_as
    - says: a challenge isn't an effect, so it doesn't choose a character in the way that Ward and Vanish mean
      rules: 8.15.1 8.14.1 4.6.4.2
      no: challenge|challenged+counts_as+choose
      allows: ward vanish
    - says: classifications do nothing by themselves, and matter only where a card refers to them
      rules: 5.2.7
      no: .+classification+or+classification+$, .+classification+affect|matter+$
    - says: a location has no Strength, and is never ready or exerted
      rules: 5.6.5.3 5.1.2.3
      no: .+location+strength|exerted+$, .+i+exerted+location+$, .+i+exerted+my+location+$
    - says: Singer counts only for singing, and doesn't change the character's cost
      rules: 8.11.2 4.3.5
      no: >-
        singer~change~cost, counts_as+cost+5 / singer+5 SOURCE|banish, counts_as+cost+4 / singer+4 SOURCE|banish,
        counts_as+cost+6 / singer+6 SOURCE|banish, counts_as+5+cost|costing / singer+5 SOURCE|banish,
        singer+5+let+cost+5 SOURCE, counts_as+5 / singer+5 ..4+cost|costing SOURCE,
        singer+4..+let+..+costing|cost SOURCE
      yes: >-
        counts_as+cost+3 / singer+4.. COST_3 SOURCE, choose|hit|banish / singer+4.. COST_3 cost+3+or+less,
        choose|hit|banish / singer+3.. COST_2 cost+2..3+or+less,
        choose|hit|banish / 2+costing+singer+3.. cost+2..3+or+less,
        choose|hit|banish / 3+costing+singer+4.. cost+3+or+less
      allows: singer+.. STATS cost look ..+or+less|more banish choose SOURCE opp hit what play other
      told: their
      unless: sing
    - says: paying less for a card, or shifting it, doesn't change its cost
      rules: 1.5.4 4.3.5
      no: >-
        discount|shift~change|reduce~cost, counts_as+..4+cost / discount~5..+cost, discount~counts_as+less+cost,
        cost+..+or+less|more+look+what+pay
      yes: >-
        still+counts_as+cost / discount|shift, still+counts_as+cost|costing+5 / 5+cost discount|shift,
        still+counts_as+cost+6 / 6+cost shift|discount, still+counts_as+cost+7 / 7+cost shift|discount,
        still+counts_as+cost+8 / 8+cost shift|discount
      allows: pay play sing let after other+effect SOURCE
      told: ..+cost|costing only+..+ink ..
    - says: singing isn't questing, and gains no lore
      rules: 5.4.4.2 4.5.1.4
      no: >-
        sing~counts_as+quest, lore / sing+song, lore~sing, trigger / sing on_quest, .+i+lore / sing,
        .+i+gain+lore / sing
      allows: song exerted gain on_quest their+exerted
      minds: quest
      unless: gain|give+effect
    - says: a card with two names is still one character
      rules: 5.2.6.2
      no: 2+character / 2+name, 2+name+worth+2, 2+name+AS+2
      1: howmany+character / 2+name
      allows: count in_play AS
      told: ability effect
    - says: a card with two names has each of them
      rules: 5.2.6.1
      yes: counts_as+either|both / 2+name, counts_as+each / 2+name, 2+name+both+name
      allowed: shift+onto / 2+name card+name
      allows: name both in_play shift
    - says: a name is matched whatever the version
      rules: 5.2.6 8.10.1
      needless: same+version shift, version+same shift, same+color shift
      allowed: shift / different+version, shift / same+name different+color, shift+cheap+onto+expensive
      no: version+matter / name
      allows: onto name same shift color 2+card one
      unless: different+name
      told: effect
