# What players ask each rule about, by its number in CR 2.3.0 or in the policy editions of policy.yaml.
# Cues are separated by ";". A cue fits a question that has all of its words, in any order, and "a/b" is either word.
# They are read through vocabulary.yaml, so one wording does for all of its synonyms.
cr:
  1.1.1: how many players game; play alone/solo
  1.1.2: track lore/damage paper/app; track damage dice
  1.1.3: tournament comprehensive rules conflict/differ
  1.1.4: language card/text/version different/differ/wording/english; language english
  1.1.5: revised; old/older/original/reprint printing/wording/text different/new/newer; printed text different; old/reprint card/copy different/wording; wording change/new/latest/current; reprint different
  1.1.7: reminder text; wording different keyword/evasive/ward/rush/bodyguard/support/shift
  1.2.1: card comprehensive rules; card conflict; card text beat/win/break; golden rule
  1.2.2: cant beat/win/conflict; cant another/other effect/card; cant must; prevent permission; golden rule; cant ready/quest/challenge another/other; cant in response take; cant vs/versus
  1.2.3: cant part/full/whole/complete/entire effect; partial/partially effect/resolve; discard only/fewer/enough/empty hand; enough cards discard/draw; action without/nothing choose; action no valid/legal choose; golden rule; must choose nothing; song/action nothing effect; draw 2/3 only left; nothing choose; play action/song/card nothing; cant all effect; effect fail rest; effect 2/3 only; only left effect
  1.3.3: word you refer
  1.3.4: active player; non active player
  1.3.5.1: each opponent multiplayer
  1.3.5.2: team count opponent
  1.3.6.2: team card refer/count/yourself
  1.4.2: oversized/jumbo/giant card; scenario card deck; different card back; quest box/scenario cards deck; illumineer cards deck
  1.4.3: owner/own/control/controller card; theft/control opponent character; touch/handle opponent card; opponent card my discard/hand/deck; opponent character return hand
  1.5.1: number top left/corner; hexagon
  1.5.3: pay part/partial/partially/half; enough/short ink play/pay; same ink/exert pay 2 cost; pay 2 cost same time; cant pay
  1.5.4: pay less change/printed/actual/count/lower cost; pay less sing/song; pay less negative/0; pay less count cost/card/effect
  1.5.5: alternate cost; alternate cost count/sing/shift/type
  1.5.5.3: for free count/cost/pay
  1.5.5.4: for free ability exert
  1.6.1: ability hand/discard/inkwell active/apply; ability only in play; type ability; kinds abilities; card hand/discard/inkwell ability
  1.7.1: game action; game action turn action difference
  1.7.2: in response effect/ability/resolve; middle resolve effect
  1.7.3: choose declare/announce before/resolve; choose play resolve; choose before/after opponent/draw resolve; must announce choose; choose trigger bag resolve; choose trigger resolve
  1.7.5: drying; drying quest/challenge/sing/exert/song; character same turn quest/challenge/sing/exert; quest/challenge/sing same turn; character wait turn; quest/sing immediately
  1.7.6: illegal action/play; illegal rewind/refund/reverse; cant pay after announce/play; announce/reveal cant pay; illegal ink back
  1.7.6.2: illegal shuffle/reveal rewind/reverse
  1.7.7: illegal choose; wrong choose resolve; legal/valid choose none/nothing/without; valid choose; play action opponent characters banish
  1.8.1: game state check
  1.8.1.1: how many lore win; win game; 20 lore; win immediately; win opposing turn; win condition; goal/object game; reach/hit 20; past/over 20
  1.8.1.2: deck empty; lose game deck
  1.8.1.3: last player left/standing
  1.8.1.4: damage willpower banish; willpower reduce/lower/0/lose banish; willpower modifier wear off; willpower modifier leave play; count banish another character; credit banish; survive damage; banish damage enough/how many; 0 willpower; damage equal willpower; damage counter enough
  1.8.2: game state check trigger
  1.8.3: game state check repeat/twice
  1.8.4: win lose same time; 2 banish same time order; game tie; 2 players win/20; 2 20 lore/reach/hit; 2 20 lore stay/continue/tie/reach/hit
  1.8.5: middle/during/temporarily/briefly effect willpower/20
  1.9.1: damage counter represent/track
  1.9.2: deal put/move damage difference/same/count; move/put damage deal; put/move damage deal
  1.9.2.2: put damage counter
  1.9.2.3: remove damage; remove damage undamaged/more; remove damage willpower above; overheal
  1.9.2.4: move damage; move damage remove/same/back
  1.9.3: take damage put/move/count
  1.9.4: calculate damage; damage modifier order
  1.9.4.2: damage modifier order; resist additional/increase damage order
  1.9.5: 0 damage deal/take/count/trigger; resist all/0 deal trigger; resist all/0/prevent damage deal/count/trigger
  1.9.6: damage leave play; damage stay return hand; damage discard stay
  1.10.1.1: how many cards deck; deck size/minimum/maximum; how many copy; maximum copy; how many ink type; ink type deck; 60 cards; deck build/construction; 4 copy; sideboard; mono ink deck; 61/62/65/70/80/100 cards; more/over/fewer/less 60; 3 ink type deck/play/run; ink type maximum/mix; many cards deck; more 4 deck; deck legal/requirement; single ink type deck; same card deck; maximum deck size
  1.10.1.2: draft/sealed/limited deck size/minimum/copy; draft/sealed/limited ink type; how many cards draft/sealed deck; 35/40 cards
  1.10.1.3: card text/ability deck build/construction; more 4 copy card ability/exception; 99 copy
  1.10.2: track lore
  1.10.3: track/mark damage
  1.11.1: negative lore total; lose lore 0/none/negative; lore start/begin; lose more lore; lore negative
  1.11.2: gain lore; 0 lore quest; ways gain lore; character without/0 lore value quest
  1.12.1: draw top/bottom deck
  1.12.2: draw multiple/2/3 separate/individually/time/trigger; draw same time
  1.12.3: put hand draw; return hand count draw; search/add hand count draw; reveal hand count draw; add hand draw; put hand trigger draw; return hand draw trigger; look at top deck draw
  1.13.1: run counter; maximum counter; maximum ink drop; how many ink drop
  1.13.1.1: damage item
  1.13.1.2: ink drop; ink drop pay/count/stay/exert/ready/turn/inkwell
  1.13.2: counter/drop count card; ink drop card
  1.13.3: dice/coin/bead counter/damage; dice/coin/bead ink drop; penny/coin/bead/stone/paper damage
  1.13.3.2: same dice/counter/object damage ink drop
  1.13.3.3: card as counter represent/spare; spare/facedown card ink drop
  1.13.3.4: dice/counter cover/hide/big text/card
  2.1.1: stage game
  2.1.3: turn order; clockwise
  2.1.3.1: 2 game series/format go first
  2.1.3.2: lose game go first; lose game play draw choose; go first next/second game; game 2/3 go first
  2.2.1: set up game; start/begin game steps
  2.2.1.1: go first; go first decide/determine/dice/coin/random/roll; decide/determine first turn
  2.2.1.2: cut deck; shuffle opponent deck; shuffle before game
  2.2.1.4: starting hand; how many cards start/begin; starting hand size; how many draw start/begin; 7 cards start
  2.2.2: mulligan; how often mulligan; mulligan twice/once; bad starting hand; swap/replacement/change starting hand; starting hand back/return/bottom/new/bad
  2.2.2.1: mulligan bottom/reveal/partial/fewer/all; how many mulligan; mulligan first/order
  2.2.2.2: mulligan order/second
  2.2.2.3: mulligan shuffle/cut
  2.3.3: game end/over; ways lose/win; lose game
  2.3.3.2: deck empty
  2.3.3.4: concede
  2.4.1: after game cleanup/clean/reset; between games
  3.1.1: phases turn; turn structure/sequence; parts/steps turn
  3.1.2: start of turn order/steps; ready set draw; start of turn; start of turn order
  3.2.1.1: ready step; ready start of turn; ink ready; ready cards/characters turn; must ready; stay exert; ready automatic/automatically/back; ready start of turn players/opponent; optional ready
  3.2.1.2: during turn effect start/begin
  3.2.1.3: until start of turn; until next turn end/last; until next turn wear off
  3.2.1.4: start of turn trigger/ability; start of turn before/after draw/ready
  3.2.2.1: set step; drying end/become/finish; how long drying
  3.2.2.2: location lore; location lore bag/trigger/gain/give/collect; set step
  3.2.2.3: start of turn trigger resolve; start of turn trigger location lore; start of turn before/after draw
  3.2.3.1: draw step; draw each turn; must/skip/optional draw turn; draw second player first turn; how many draw turn; optional/skip/must draw start of turn
  3.3.1: main phase; main phase options
  3.3.2: end turn early/nothing/without; declare end turn
  3.3.2.1: end turn bag/trigger/pending
  3.4.1.1: end of turn; end of turn trigger/ability/order/first; play after end of turn
  3.4.1.2: this turn wear off; this turn end/last/effect/modifier; modifier wear off; end of turn wear off; end of turn modifier/support
  3.4.2: final/last game state check
  4.1.1: how many cards/characters/actions play turn; maximum play/challenge/quest turn; quest/challenge twice; ready quest/challenge twice; how often quest/challenge/move; maximum songs/actions/cards per turn; how many songs turn
  4.1.2: order quest/challenge play/ink; ink/play after quest/challenge; ink before/first play; opposing turn; quest/challenge first play/ink; quest/challenge before/after play card; order actions/main/turn matter/free; order play/ink quest/challenge; ink before/after play card
  4.1.3: turn actions list/options/available; options turn; turn; options/moves/choices turn
  4.2.1: ink card; ink hand; ink character/item in play; ink character play/discard
  4.2.1.1: reveal ink; inkwell symbol; ink song/action/location/item
  4.2.1.3: ink immediately; ink same turn; ink enter play ready/exert; new ink pay; ink same turn pay
  4.2.3: ink twice/once; how many ink turn/per; how often ink; must/skip ink turn; ink 2 cards turn; ink per turn; ink nothing/without turn; ink every turn
  4.2.3.1: additional ink; additional ink leave play
  4.2.3.2: put inkwell effect count/turn/once/normal/reveal; put inkwell effect use up; put inkwell effect
  4.3.2: steps play card; play card discard/deck
  4.3.2.2: 2/multiple alternate cost; sing shift same time
  4.3.2.3: pay less shift/multiple/2; pay less stack up; total cost; pay more less
  4.3.2.4: pay ink exert; pay card; ink type pay/match; pay ink drop mix; ruby/amber/amethyst/emerald/sapphire/steel ink pay/play; ink type ink play/card; overpay; pay additional ink
  4.3.3.2: action discard before/after resolve
  4.3.4.1: when you play; when you play drying/shift/trigger; when you play for free; shift count play
  4.3.4.2: shift top trigger whenever play; under trigger play floodborn
  4.3.5: sing/shift change cost; cost shift character count
  4.3.6: pay less next; next character/action/item for free; next less use up; pay less next sing/shift
  4.4.1: activate ability; dash ability
  4.4.2: exert ability same turn; exert ability drying
  4.4.2.1: exert another/other character cost/pay drying
  4.4.3: activate/ability/item opposing turn; steps activate
  4.4.3.4: activate cost order/pay
  4.4.4: activate resolve immediately/bag
  4.5.1: quest; quest steps; quest without lore value; quest 0 lore value
  4.5.1.1: quest multiple/all same time; quest exert character already
  4.5.1.2: cant quest; quest restriction/cost
  4.5.1.3: quest exert
  4.5.1.4: quest how many lore
  4.5.2: quest trigger/ability before/after lore; whenever quest lore first
  4.5.3.1: quest negative/0 lore
  4.6.1: challenge item; challenge player/directly/face; hit/damage opponent/player directly/face; challenging player
  4.6.2: in a challenge count/considered; banish challenge count/only/mean; character location challenge damage take
  4.6.3: challenge steps/sequence/procedure
  4.6.4.1: challenge exert/drying character own; gang/multiple/2 characters challenge same/together; challenge after quest; team/gang characters opponent challenge; 2 characters team opponent/character; exert character challenge
  4.6.4.2: challenge ready; challenge own character; challenge choose; challenge only exert; choose defend; block challenge; prevent challenge defend
  4.6.4.3: challenge restriction/requirement; cant challenged; pay challenge
  4.6.4.4: ready during/middle challenge; challenge exert character must/after/own; challenge exert; challenge ready during; challenge character ready during; ready during challenge prevent/end/cancel/continue
  4.6.4.5: while challenging begin/start/apply
  4.6.5: challenge trigger/ability before/after damage; whenever challenge trigger/damage
  4.6.6.1: challenge how many damage; challenge damage calculate; excess/leftover/overflow/overkill damage; excess
  4.6.6.2: challenge damage same time; challenge back/retaliate; 2 banish challenge; challenge damage first; exert character deal damage back; each other banish challenge; challenge take damage; challenging character take damage; challenge defend damage; challenge tie/trade
  4.6.7: challenge end/over/finish; after challenge; banish challenge trigger during; banish challenge ability/effect/only/count
  4.6.8: challenge location
  4.6.8.2: challenge location exert/ready
  4.6.8.3: location damage back/deal; location strength; location challenge back/take
  4.6.9: challenge remove/banish/return before damage; challenge leave play; challenge middle banish/return
  4.7.1: move opponent location; move opponent character; move off/away/leave location; leave location; character leave location; opponent location character
  4.7.2: move same location; move already location; move location twice trigger
  4.7.3: move location; move exert/drying; move location exert/drying/another/between/twice; how many characters location; move same turn; move twice; how often move; character location exert must/move; character another/between location; location capacity/maximum characters
  4.7.3.2: move for free
  4.7.3.4: pay move
  4.7.5: move trigger
  5.1.1.1: ready state
  5.1.1.2: exert ability/static character apply/active; exert already exert; static/trigger exert; ability exert character
  5.1.1.3: count/considered damaged; damaged character count
  5.1.1.4: undamaged
  5.1.1.5: card under; under count/choose; under in play; look at under
  5.1.1.6: top card text/ability under
  5.1.1.7: stack/under leave play; under banish/return/inkwell; boost card banish/discard/return; boost leave play
  5.1.1.8: in play count/considered
  5.1.1.10: look at facedown
  5.1.1.11: drying
  5.1.1.12: dry
  5.1.2.1: character enter play ready/exert
  5.1.2.2: item enter play ready/exert; item damage
  5.2.3: inkwell symbol; symbol/circle/border around cost
  5.2.4: art/artwork/foil/enchanted matter/different/gameplay
  5.2.5: ink type; six ink; amber/amethyst/emerald/ruby/sapphire/steel
  5.2.5.1: dual ink type; dual ink type count/deck
  5.2.6: named; name version count/matter; full name; name part/partial/match/contain; same name in play; legend/legendary/unique same; 2 same character in play; 2 same copy/name/character/card; 2 copy in play; 2/multiple same character/copy/name in play; same character twice in play
  5.2.6.1: ampersand; 2 names; duo/pair name; 2 names shift
  5.2.6.2: 2 names count characters; duo/pair/ampersand count 2 characters
  5.2.7: classification; storyborn/dreamborn/floodborn/hero/villain/princess
  5.2.8: story name; ability name matter; text box; caps/capital name ability; name ability
  5.2.9: flavor text; quote bottom card
  5.2.10: symbol/number/print/letters bottom/corner card; small/fine print
  5.2.10.2: collector number; number bottom card
  5.2.10.6: rarity; rare/legendary/enchanted symbol
  5.3.1: character card difference; character discard/hand count
  5.3.3: identify character card type
  5.3.4: item/location quest; item challenge
  5.3.5: drying quest/challenge/sing
  5.3.6.1: version; same name different version
  5.3.6.2: strength; 0 strength challenge/damage
  5.3.6.3: willpower; damage stay; damage wear off
  5.3.6.4: lore value; lore value symbol
  5.4.1: action in play; action card
  5.4.1.2: action discard; action after resolve/play; action bag; action stay in play
  5.4.2: action/song opposing turn
  5.4.3: action ability effect count/difference
  5.4.4.1: song action; song count action; song trigger action; whenever action song
  5.4.4.2: sing; sing song; sing cost; sing ink/pay; song pay ink instead; sing count play; sing exert; sing higher/lower/cheap/more cost; must sing; song without character; song ink
  5.4.4.3: 2/multiple characters sing
  5.4.5: action/song trigger before/after/first; whenever play song/action resolve
  5.5.1: item stay; item card; how many items
  5.5.4: item same turn; item drying/immediately
  5.6.1: how many locations; multiple/2 locations in play; location count character
  5.6.3: location horizontal/landscape
  5.6.4: location ability same turn; location drying/immediately
  5.6.5.2: move cost
  5.6.5.3: location willpower; location damage stay; banish location damage; location remove damage
  5.6.5.4: location lore; location lore without/empty/must character
  5.6.6: location banish character; location leave play character
  6.1.1: fully resolve; ability effect difference
  6.1.1.1: separate/multiple abilities paragraph/card
  6.1.2: order sentence/effect written/text; then first part; first part/half/sentence second/rest; draw discard order; draw without choose; effect order left/top
  6.1.3: up to; up to 0/none/fewer; choose same twice; choose own character; choose character opponent/own either; choose character own/opponent; choose nothing/none/0; choose character; choose itself/self; choose character side
  6.1.3.1: limiter; requirement
  6.1.4: may; may optional/must/skip; optional ability/effect/trigger; must ability/trigger/effect; trigger optional/must; ability must
  6.1.4.1: may pay cant; may pay ink/afford/without
  6.1.4.2: 2/multiple may
  6.1.5: sequential
  6.1.5.1: if you do; cant first part/cost second/rest; pay cost effect second part; cant pay/banish/discard/exert cost rest/second; banish/discard item/card/character draw none/nothing/without; first part fail/cant
  6.1.5.2: either option; choose option/mode cant; neither; must choose either/option
  6.1.6: another/other itself/self/include; another same name/copy; other characters include
  6.1.7: for free; for free play/trigger/sing
  6.1.7.1: for free ability exert
  6.1.8: for each; for each count/change/separate; for each instance/damage/once/multiple/trigger
  6.1.8.1: draw/discard until
  6.1.10: loop; loop combo; repeat combo/shortcut
  6.1.11: that card/character refer
  6.1.11.1: card leave/left/move/gone zone/discard before resolve; another copy discard instead
  6.1.12: ability discard/hand/outside; ability outside play
  6.1.13: duration; how long effect last
  6.1.13.1: during turn ability; during opposing turn
  6.1.13.2: once per/during turn; once turn copy/reset/optional; once turn 2
  6.1.13.3: until; until source/character banish; until leave play
  6.1.13.4: this turn last/end; how long this turn; how long modifier
  6.1.13.5: while here; location ability here character
  6.1.14.1: reveal; reveal opponent/all; reveal look at difference
  6.1.14.2: how long reveal; reveal stay
  6.1.15: conditional
  6.1.16.1: unless
  6.2.1: trigger each/multiple/twice time; how often trigger; 2 copy trigger
  6.2.2: trigger ability identify/word; whenever difference; first time trigger
  6.2.3: trigger bag
  6.2.4: intervening; trigger condition check; secondary condition; condition no longer; condition resolve trigger
  6.2.5: trigger 2/multiple sentence/effect independent
  6.2.6: 2 trigger condition
  6.2.7.1: floating; whenever this turn; whenever rest turn
  6.2.7.2: delayed; end of turn banish later/delayed
  6.3.1: activate ability; activate twice; how often activate/ability; ability twice turn; ability optional/must activate
  6.3.1.1: drying ability; ability without exert drying/same
  6.3.1.2: item/location ability same turn
  6.3.2: activate/ability/item during/middle challenge/quest; activate bag waiting
  6.3.3: activate trigger first/before/order
  6.4.1: static; static bag
  6.4.2.1: continuous; cant effect after play/new character
  6.4.2.2: applied; modifier/give/gain characters play after; modifier/effect new character after; all characters modifier after
  6.4.2.3: static leave play; static banish; static new character; modifier source banish; modifier source leave play; give character leave play lose
  6.4.3: skip; skip step/phase
  6.5.1: replacement; instead
  6.5.3: replacement after/already
  6.5.4: replacement/instead trigger; replacement original
  6.5.5: replacement twice/once/loop
  6.5.6: self replacement
  6.5.7: 2/multiple replacement/instead; replacement order/first/choose
  6.5.8: same/identical/copy replacement/instead
  6.6.1.1: modifier bag/immediately
  6.6.1.2: modifier order; multiple/2 modifier; modifier stack up
  6.6.2: negative strength; strength reduce 0; strength less/minus/reduce total/then/add; strength modifier negative; negative strength challenge/damage
  6.6.3: negative lore value/character
  6.6.4: cant reduce below; strength floor
  6.7.1.2: action discard before/after/during resolve; action/song itself discard
  6.7.2: steps resolve effect
  6.7.2.2: damage multiple/2 choose same time
  6.7.3: legal choose
  6.7.3.2: must choose effect/character
  6.7.4: trigger during/middle resolve/effect; trigger wait finish
  6.7.6: each/all player order/first; 2 players discard/choose first; each player same time; all/each draw/discard/choose effect go first; each player go first
  6.7.7: last known; leave play strength/value/information; banish before trigger/ability resolve; source gone/banish trigger resolve; already banish strength/lore/value/trigger/ability; banish trigger still resolve; trigger source leave play; trigger return hand before resolve
  6.7.8: play card during/by effect resolve; play card effect order; play card another/other effect/ability trigger/first/before; play for free trigger order/before/first; effect play card ability wait
  6.7.9: enter play exert/damage effect/order
  7.1.1: zones; how many zones
  7.1.2: public; public zone/information
  7.1.3: private; hidden zone/information; count opponent hand/deck/inkwell; ask how many cards
  7.1.4: fail find; search must/find/nothing
  7.1.5: inkwell/discard/hand count in play
  7.1.6: leave play new/remember/reset/modifier; return hand stay/reset/remember/new/drying; return hand play twice; modifier stay return hand; discard return remember/damage
  7.2.2: look at deck; count deck; reorder/rearrange deck; look at bottom/top own deck; look at bottom deck
  7.2.3: bottom/top deck order; order bottom reveal/opponent
  7.3.2: look at opponent hand; how many cards opponent hand; reveal hand opponent; count hand; must how many cards hand; ask hand size
  7.3.3: hand size/maximum; how many cards hand/hold; discard down; discard end of turn; many cards hand; hand more/over 7
  7.3.4: discard choose/random
  7.4.1: maximum characters in play; how many characters in play; play opponent side; maximum in play; in play size/full
  7.4.2: arrange in play; read/look opponent card in play; read opponent card
  7.4.2.1: look at facedown in play
  7.4.3: banish same time trigger/other; leave play same time; banish all trigger; banish together/each other look at/trigger; banish together
  7.5.1: inkwell card ability/type/worth; ink type inkwell matter; ruby/amber/amethyst/emerald/sapphire/steel ink pay/play
  7.5.2: multiple/2 cards inkwell trigger/separate/time
  7.5.3: maximum ink/inkwell; how many ink/inkwell total/maximum
  7.5.4: look at ink/inkwell; count/rearrange ink/inkwell; ink back hand
  7.5.5: additional ink inkwell symbol
  7.5.6: put inkwell effect inkwell symbol; inkwell symbol effect/ability/deck/top; put inkwell reveal
  7.6.1: banish cards end/zone; exile
  7.6.2: look at discard; discard order/reorder/rearrange/public; check/read/count opponent discard
  7.6.3: order discard same time
  7.7.1: bag; stack trigger/ability/resolve/effect/mtg/magic
  7.7.2: action/song/activate/static bag
  7.7.3.1: trigger same time; add bag
  7.7.4: bag order; lifo/fifo; trigger order; bag first last/order
  7.7.4.2: trigger order/first; multiple/2 trigger; choose order trigger/ability; abilities same time order/first; active player first; start of turn multiple/2 order; end of turn multiple/2 order
  7.7.4.3: game state check between trigger
  7.7.4.4: opponent trigger first/order/resolve; 2 players trigger; pass bag; trigger opposing turn
  7.7.5: new/another trigger during/resolve bag; trigger cause another
  7.7.6: new opponent trigger wait
  7.7.7: player leave/concede/lose bag/trigger
  8.1.1: keyword
  8.1.2: keyword stack/twice; stack up keyword; support/singer/evasive/ward/boost stack/twice; 2/multiple instance/source; resist same character; already keyword/support gain
  8.2.1: alert; alert evasive/challenge
  8.2.2: alert evasive same/count/difference/give/prevent
  8.3.2: bodyguard; bodyguard enter play; bodyguard play exert; bodyguard shift/optional
  8.3.3: bodyguard; bodyguard challenge/ready/location/evasive/action/prevent/ignore; 2/multiple bodyguard
  8.4.1: boost; boost twice/drying/exert/once; boost same turn; how often boost; boost per turn
  8.4.2: boost look at
  8.4.3: boost count/play; boost in play
  8.5.1: challenger; challenger stack/twice; stack up challenger; challenger location
  8.5.2: challenger defend
  8.6.1: evasive; evasive challenge/action/choose/damage
  8.7.2: reckless; reckless quest
  8.7.3: reckless; reckless must/challenge/location/drying; reckless end turn
  8.7.4: reckless sing/song/ability/exert
  8.8.1: resist; resist stack/twice; stack up resist; resist action/challenge/location/each/effect
  8.8.2: resist 0; resist more/higher/greater damage
  8.8.3: resist put/move
  8.9.1: rush
  8.10.1: shift; shift name/opponent/version/cost/ink; play top character; shift floodborn/storyborn/dreamborn
  8.10.2: shift exert/ready
  8.10.3: shift enter play exert effect/bodyguard
  8.10.4: shift drying/immediately/quest/challenge; shift same turn
  8.10.4.1: shift item drying
  8.10.4.2: shift 2/duo/combo exert/drying/ready
  8.10.5: shift stay modifier/effect/ability/text/location/keyword; shift modifier/effect/location/sing; shift under/old/original ability; stay/gain ability/keyword/text under
  8.10.6: shift damage
  8.10.7: shift banish/return/inkwell; shift leave play; shift under ink/discard/hand/deck
  8.10.8: shift variant/type/kinds
  8.10.8.1: classification/puppy shift
  8.10.8.2: universal shift
  8.10.8.3: duo shift
  8.10.8.4: combo shift
  8.10.8.5: temporary/temp shift
  8.10.8.6: potato shift; shift item
  8.11.1: singer; singer song/sing
  8.11.2: singer change/count/actual/real cost
  8.11.3: singer modifier/additional/plus
  8.12.1: sing together
  8.12.2: sing together; sing together singer/single/alone/only/total/drying/cost
  8.12.3: sing together trigger/each/count/whenever; all/each/multiple singer count/trigger
  8.13.1: support; support itself/opponent/strength/challenge
  8.14.1: vanish; vanish ability/own/song/challenge/item
  8.14.2: vanish before/after/first/resolve/return; vanish action/effect/damage resolve/apply/affect
  8.15.1: ward; ward choose/own/support
  8.15.2: ward; ward all/each/without
  8.16.2: adventurous; adventurous challenge
  8.16.3: adventurous; adventurous must/quest; adventurous end turn; must quest
  8.16.4: adventurous sing/song/ability/exert
  "9.1": multiplayer; more 2 players; maximum players
  9.2.1: multiplayer turn order/direction/next/pass/game; multiplayer turn; clockwise/counterclockwise; turn order 3/4/5; turn order pod/table
  9.2.2: multiplayer same time; multiplayer each/choose/discard first/order
  9.2.3: multiplayer lose/leave/eliminated/concede; multiplayer deck empty; eliminated player cards/effect; multiplayer banish player/game/cards; multiplayer drop/quit
  9.3.1: team turn; shared turn; team game/play
  9.3.2: team trigger/bag
  10.1.1: casual variant
  10.1.2: variant conflict/normal
  10.2.1: pack rush
  10.2.1.1: pack rush deck size/minimum
  10.2.2: pack rush ink/inkwell; marketing/puzzle card
  10.2.2.1: pack rush ink leave/remove/return
  10.2.2.2: pack rush ink choose
  10.2.3: pack rush hand; pack rush starting hand; pack rush how many cards start/draw
  10.2.4: pack rush lore/win; pack rush 15/20/goal/end
  10.2.5: pack rush deck empty; pack rush shuffle discard
tournament:
  "1.1": constructed limited difference; type tournament; bring cards/deck limited/sealed/draft
  "1.2": tournament level/tier; entry level; casual/premier competitive difference; set championship level/competitive/casual; rel
  1.3.1.1: core deck; maximum deck size; dual ink type deck; sideboard
  1.3.1.2: infinity
  1.3.2: limited format/deck; sealed/draft copy; sealed/draft ink type
  1.3.2.1: preconstructed
  1.3.2.2: sealed; how many booster sealed
  1.3.2.3: pack rush tournament
  1.3.2.4: draft; pod; draft booster/pass/direction/pair
  "1.4": tournament roles/staff; count official
  "1.5": eligible play; lore guide play own/same/tournament; tournament organizer play; staff/employee/official play tournament; age play tournament; suspended player; child/age play/enter/old tournament
  "1.6": new set legal; promo/preview/reprint legal; old printing legal/core; prerelease legal
  1.6.1: rotation; sets legal core
  1.6.2: banned; banned card
  "2.1": tournament organizer; tournament organizer responsible/job/duty; host/run tournament
  "2.2": appeal; lead lore guide; conflict/wrong lore guide; proxy; card damage/ripped/torn/spilled during match/tournament; second opinion; final word/decision; disqualification report/form; ruined card; card ruined tournament
  "2.3": lore guide job/role/responsible/duty; lore guide intervene/step/strategy/prevent; ask lore guide advice
  "2.4": scorekeeper; pairing; result entered wrong
  "2.5": player responsible/responsibility/duty; bring tournament
  "2.6": spectator; spectator/watching error/illegal/notice/pause; spectator remind error; ask spectator/watching leave/away; watch match/game; parent/helper/assistant hold/handle/shuffle cards; parent/friend sit/stand/watch/help child
  "2.7": broadcast representative; coverage; headset/microphone
  "3.1": minimum players; how many players/people tournament/official; only players tournament official
  "3.2": how many rounds; how many swiss; minimum rounds; top cut size/players/must; rounds players
  "3.3": best of three; match lore win/draw/tie; go first top cut; seed; play draw choose/decide; match structure; go first look at hand; record match/game draw; lore tie/win/draw swiss/match/standings; play draw top cut
  "3.4": time is called; additional turns; turn 0; 5 turns; pile shuffle/count; report result; match slip; top cut tie/time; tie match; cut/shuffle opponent deck; unfinished game; sudden banish; clock end/0/game; match time end/unfinished
  "3.5": out of order; wrong order; sequence/sequencing; shortcut; draw before ready; exert ink before/after reveal/play
  "3.6": intentional draw; concede match; ask opponent concede; offer draw; agree draw/tie; refuse play; draw last/final round; draw round agree/offer
  "3.7": take back; change decision/mind/choose after; wrong character/card change/instead/meant; meant instead
  3.7.1: take back; take back information/draw/approval/opponent/ink; pressure/rush opponent decision
  3.7.2: take back illegal/ward; take back inkwell symbol
  3.7.3: take back example/immediately
  3.7.4: take back after pass/draw/multiple
  "3.8": deck list; deck list submit/due/deadline/must/name; register deck; change/swap/switch deck between rounds
  "3.9": deck check; how many deck check
  "3.10": drop tournament/round; drop; leave tournament; drop stay cards/booster; leave round; drop after round
  "3.11": sleeve; playmat; sleeve clear/transparent/opaque/inner/twice/art/must/glossy; altered art; altered card; signature; dice tournament/legal; lore counter/tracker; deck box; accessory; unsleeved
  "3.12": time extension; additional time/minute; time back lore guide; deck check time/minute
  "4.1": tournament organizer broadcast/record
  "4.2": consent; photograph; likeness; optional/refuse broadcast/record
  "5.1": layout; ink/inkwell front/behind/side/position/place characters/table; disability; arrange in play tournament
  "5.2": notes; notes match/game/draft; reminder counter/dice; track opponent; dice lore; dice track lore; pen paper; dice top deck remind/reminder; dice/counter/coin deck remember/remind
  "5.3": device; app; device match/call/text/lore; look at card text app/database
  "5.4": must remind opponent; remind/lore opponent trigger must; announce lore/ink; public private information; must answer/announce; exert direction/angle/degrees; ask opponent drying/ready
  "5.5": ink/inkwell faceup; ink/inkwell flip facedown; inkwell separate/orientation
  "5.6": name a card describe/exact/remember; describe card; miss name card
  "6.1": how long round/match; round time/minute/length; time maximum round/match; top cut untimed/timed; round start early
  "6.2": how long build/draft/sealed/choose; time/minute/second build/construction; draft choose time/second; review draft
  "7.1": split prize; split top cut; alcohol; drug/weed; harass/harassment; collusion/collude; code conduct; prize split
  "7.2": sponsor; sponsor team
  "7.3": interview; clothing; refuse/optional broadcast match; logo
  "8.1": travel/visa/passport/hotel/flight/airfare
  "8.2": invite/invitation/qualified cant/pass/alternate/transfer; alternate player; cant attend
  "9.1": prize; claim/receive/collect prize; prize deadline/paperwork/tax
corrections:
  "1.1": caution warning difference; penalty level/type/list; game loss match loss difference; 2 players game loss; game loss between; disqualification prize; caution/warning tracked/recorded; deviate; caution; offset; warning lore guide give; warning matter/consequence
  "1.2": rewind; rewind far/approve/authorize/draw; miss location lore; miss draw turn
  "1.3": hidden set; hand inkwell/ink mixed/mix/confused/together
  "2": 3/multiple/repeat/twice warning; how many warning; warning upgrade
  "2.1": miss trigger/ability/effect/support; miss when you play; remember trigger/ability late/after; miss may
  "2.2": look at error; look at additional/many/next cards; flip/knock/drop/expose card/deck/ink; error reveal; look at inkwell/ink penalty; hidden information; top card faceup error; look at top deck error; look at bottom/top deck player/shuffle/opponent
  "2.3": draw additional/many; draw 2 error/instead; ink twice error/penalty/player/opponent; additional card hand/inkwell; draw error; miss draw; draw first turn error/penalty; 8 cards starting hand; draw 8; overdraw; card count; wrong number cards; mulligan error/many/8/9/6; player put 2 inkwell; ink 2 turn player/error/noticed; additional ink error/noticed; inkwell many/additional error/noticed
  "2.4": illegal penalty/noticed/realized; quest/challenge/sing/play error; drying quest/challenge/sing error/noticed/realized/penalty; underpay/underpaid/overpaid; pay wrong/little/enough ink noticed/error/player; inkwell symbol error/penalty/noticed/realized; general error; gre; miss banish/damage; wrong lore total; noticed/realized turn after; shouldnt quest/challenge/play/sing; evasive/ward/bodyguard/reckless/resist error/noticed; miss resist/challenger/evasive/ward/bodyguard/reckless; shuffle discard deck error
  "3": second warning; second/twice slow play warning; tournament error upgrade
  "3.1": late; late round/match/minute; wrong table/opponent/seat; deck list late; bathroom; how long wait opponent; sit wrong
  "3.2": slow play; opponent long turn/decide; pace; minute/long decide/turn opponent
  "3.3": deck list match/mismatch/different; 59 cards; 39 cards; 5 copy; card deck box; deck error minor; additional cards box; register/present 57/58/59/61/62
  "3.4": 3 ink type deck; illegal deck; deck list wrong/illegal/error; 59/58 cards; miss/lose card deck find; deck error major; banned/rotation card deck check/penalty/found; ink proxy; register/present 57/58/59
  "3.5": draft error/wrong/penalty; draft look at choose/cards; draft take 2; wrong pass booster
  "3.6": wrong information/strength/number/count/answer opponent/player; misrepresent/miscount/misinform/miscommunication; notes penalty/caught; notes opponent hand; communication; opponent claimed/answered cards hand/ink wrong
  "3.7": marked; marked sleeve/card/foil; sleeve different/damage/split/torn; foil identify/spot/stand; miscut
  "3.8": outside assistance/help; advice; friend/spectator/parent/team advice/help/remind/play/signal; scout; device advice/strategy/guide; notes before/previous/matchup; matchup/strategy guide/notes
  "4": second/twice unsporting warning
  "4.1": profane; rude/salty/complain/tilt/trash/litter; unsporting/unsportsmanlike; repeatedly/stay ask concede; demand penalty
  "4.2": ignore/refuse lore guide; ignore/refuse instruction/official; insult/yell/berate/scream/bully; offensive/inappropriate playmat/sleeve; unsporting major
  "4.3": slur/threat/violence/theft; misgender; hit/push/throw/threw person/chair/table/opponent; flip table; rip/tore/vandalize opponent card/property; aggressive
  "4.4": cheat/cheater; lie; intentionally; stall; stack/rig deck shuffle; noticed nothing/quiet/silent; run clock; intentionally slow play; opponent stack shuffle
  "4.5": bribe; offer/pay/give concede; offer money/booster/prize/cash win; roll/dice/coin/flip decide/determine win/match/result; improper result
  "4.6": wager; play money/cash/keeps; money match/game/outcome; put/stake money/card match
