# Three or more players
- allows: multiplayer
  claims:
    - says: the last player left in a multiplayer game wins, whatever their lore
      rules: 1.8.1.3
      yes: >-
        i+win / multiplayer other+..|all deck_out|concede|lose,
        i+win / multiplayer both+opp|their|other deck_out|concede|lose, i+win / other+2..+i+both+OUT,
        i+win / i+last_left, i+win / other+all+OUT
      told: deck_out concede lose or ..+lore other+.. both opp empty game_start eliminated
      unless: over_three~other+2 over_three~both other+2~over_three
    - says: turns pass to the left
      rules: 9.2.1 2.1.3
      yes: left^counterclockwise / multiplayer
      allows: order turn_end play next after+my_turn turn_end+after
      told: opp my_turn
      unless: left~play+my_turn
    - says: a player who loses a multiplayer game leaves it with all their cards, and the others play on
      rules: 9.2.3
      no: >-
        character|item|location|card+stay^expire|heal|bounce / multiplayer deck_out|lose|concede|empty,
        expire+both / multiplayer deck_out|lose|concede|empty,
        character|item|location|card+stay / multiplayer eliminated, game_over / multiplayer OUT|empty|eliminated,
        eliminated+i+character|item|location|card+stay
      yes: >-
        both|other~stay+play / multiplayer deck_out|lose|concede|empty, .+stay+$ / multiplayer deck_out|lose|concede,
        other+all+stay+play / multiplayer OUT, .+other+all+stay+play+$ / multiplayer OUT
      allows: item location turn_end in_play THEM other+2..4 both other+all
      told: empty deck_out lose concede opp eliminated
      unless: other+2..~OUT both+OUT other+all+OUT last_turn reach 2..+i|opp both+opp|their~OUT OUT~OUT~game_over
    - says: >-
        when a player leaves the game their cards and waiting abilities go, but an effect with a duration runs its
        course
      rules: 9.2.3 7.7.7
      no: trigger+still+resolve / multiplayer deck_out|lose|concede
      yes: effect+STAY / multiplayer deck_out|lose|concede until, effect~STAY^expire / multiplayer OUT effect+until
      allows: THEM ABILITY bag until turn_start next_turn now
      told: empty deck_out lose concede opp
    - says: the game may be played by two or more players
      rules: 1.1.1 9.1
      allowed: play+multiplayer, multiplayer+play
      allows: at_once together gang
    - says: a challenger may choose among the characters and locations of any opponent
      rules: 4.6.4.2 1.3.5.1
      allowed: >-
        challenge+different+opp|i|their / multiplayer, challenge+either / multiplayer,
        challenge-character / multiplayer, challenge~then+different+i+character / multiplayer,
        challenge~not+adjacent / multiplayer, choose+who+character+challenge / multiplayer,
        gang+my+challenge+between+both / multiplayer, .+i+challenge+opp+multiplayer
      needless: challenge left / multiplayer, challenge adjacent / multiplayer, gang+my+challenge / multiplayer
      no: only+challenge~left|adjacent|counterclockwise / multiplayer
      allows: opp their different this_turn exerted next order who evenly
      told: not+next order
    - says: Bodyguard protects only its own player's characters
      rules: 8.3.3
      no: my+bodyguard+stop+their+character / multiplayer
      allowed: >-
        .+i+challenge+their+exerted / bystander+exerted+bodyguard,
        .+i+challenge+their+character / bystander+exerted+bodyguard opp+exerted
      allows: instead
      unless: bodyguard~bodyguard
    - says: every other player is an opponent, so "each opponent" affects them all
      rules: 1.3.5.1 1.3.5.2
      yes: >-
        each_opponent~both|all / multiplayer, hit|affect+all / multiplayer each_opponent,
        their+character+character+each_opponent / multiplayer, .+both+other+opp+$ / multiplayer
      allows: hit affect other both opp SOURCE their all+2..5 lose+one|.. discard draw
      told: lose+..
      unless: i+END
    - says: a multiplayer game has the same opening hands and draws as a game of two
      rules: 9.2 2.2.1.4
      no: draw+more|less+card / multiplayer, game_start+more|less+card / multiplayer
      allows: both
