# Words that change no verdict. The notation is in vocabulary.yaml. A word belongs here only if that holds in every call.

filler:
  filler: >-
    for ?the turn, a turn, x, a few turns, at the moment, quite, obv, apiece, maximum, longer, easy, lorcana, parked, sitting, at the same moment, ~want, ~wants, wasnt/werent/not sure, im/am not sure, ~enough, granted, ~new, go and, on top of that, just, still, already, also, too, as well, really, even, actually, anyway, anyways, at all, yet, ever, please, pls, thanks, lol, wait, so, ok, okay, hi, hey, judge, question,
    quick one/question, like, very, normal, regular, plain, ordinary, normally, basic, printed, currently, ~there, ~here, ~on it, up, back, then, exactly, total, in total,
    altogether, overall, me or ?the opp, me or them, first time, for the first time, big, strongest, by himself/herself/itself/themselves, solo, alone, one of, little, small, poor, nice, of course,
    sure, simply, extra, either, some, a bit, for sure, left, rules, ruling, says, say, said, insists, thinks, think, claims, wondering, wonder, um, hmm, well,
    kinda, basically, technically, literally, properly, for me, for us, for that, for it, of them, of it, copy/copies of, copies, gonna, going to, about to,
    asks, get/gets/got to, pile, tucked, mean, means, decide/decides to, left over, ~given, only just, face down, facedown, max, huge, pretty, good, anywhere, surely, single, favourite/favorite, i know, odd question, in ?the/a/this/our game, of the game, as usual, down, straight, much,
    way, between them, please help, ourselves, real, dear
  manner: >-
    honestly, seriously, obviously, apparently, presumably, probably, definitely, certainly, clearly, perfectly, genuinely, truly,
    officially, legally, generally, usually, typically, essentially, effectively, merely, purely, quickly, quietly, happily, sadly, unfortunately, luckily,
    badly, heavily, slightly, lightly, barely, finally, somehow, anyhow, regardless, nonetheless, nevertheless, however, frankly, strictly speaking,
    theoretically, hypothetically, in theory, in practice, in fact, in general, in that case, in this case, after all, all the same, deliberately, on purpose, intentionally,
    specifically, precisely, naturally, maybe, perhaps, sort of, more or less, somewhat, fairly, rather,
    all together, all in all, in all, all told, in the end, at the end of the day, as normal, like normal, as always, by default, for real, for now, by the way,
    knowingly, willingly, voluntarily, by choice,
    awfully, terribly, incredibly, extremely, ridiculously, desperately, hopefully, thankfully,
    annoyingly, frustratingly, stupidly, foolishly, cleverly, cheekily, sneakily, proudly, gleefully, bravely, boldly,
    carefully, calmly, casually, promptly, swiftly, neatly, nicely, validly, legitimately,
    lawfully, strictly, formally, ordinarily, commonly,
    evidently, supposedly, allegedly, reportedly, seemingly, arguably, conceivably, potentially, realistically,
    presently, additionally, furthermore, moreover,
    incidentally, interestingly, funnily enough, oddly, strangely, weirdly, surprisingly, admittedly, truthfully,
    plainly, explicitly, expressly, directly, physically, mechanically, functionally, flat out,
    point blank, for certain, for definite, go ahead and, goes/went ahead and, proceed/proceeds/proceeded to,
    manage/manages/managed to, decided to, at present,
    in principle, whatsoever, in any way, in any event, in the slightest, to any extent,
    when all is said and done, for starters, first of all
  chat: >-
    tbh, imo, btw, fyi, lmao, haha, omg, ugh, oops, plz, thx, ty, tia, cheers, sorry, hello, yo, oh, ah, uh, er, erm, huh, eh, nah, bro, ik, idk, iirc, afaik, ngl, ffs, thank you,
    thanks in advance, excuse me, good morning/afternoon/evening, help please, can you help ?me/us, can/could you tell me/us, can/could you confirm/clarify/check,
    dumb/stupid/silly/noob/newbie/beginner/rules/basic/simple/weird/random question/q, quick q/check, sanity check, just checking/curious, ?just to be sure/clear/safe,
    ?just to check/confirm/clarify, double checking, checking, curious, confused, muddled, puzzled, baffled, stumped, about, unsure, not certain, out of curiosity/interest, for the record, for reference, for context,
    settle an argument/this ?for ?us, we disagree, we cant agree, were arguing, new player here, im new ?to ?this/lorcana, were new ?to ?this/lorcana, still learning,
    first time playing ?this/the ?deck/game, at locals, at league, at the shop/store, at home, last night, yesterday, today, tonight, this morning/evening, the other day,
    judge call, hi/hey/hello there, round/table/game #, board/game state, called to a/the table, at regionals/nationals/worlds/champs/prerelease, ?at ?a/the tournament,
    sorry if this is obvious/dumb/silly, dumb/silly/easy/stupid one, learning, chat, assuming i can afford it/that, ?i have/got plenty/lots/loads/tons of ink ?available/open/left,
    plenty/lots/loads/tons of ink ?available/open/left, ?i have/got enough ink, ?i/ive have/got the ink, ink isnt a/an problem/issue, ink is no/not ?a/an problem/issue/object, under the rules, by the rules, rules wise, raw, rule, i assume/guess/suppose/reckon/believe/thought/heard/figure/presume/gather,
    reckons, believes, argues, argued, swears, thought, insisted, claimed, saying, claiming, insisting, told me/us, tells me/us, according to opp,
    whats the deal with, im feeling generous/nice/kind/mean, if im feeling generous/nice/kind/mean, as a present/favour/favor/gift/joke, for fun, for value, for laughs,
    to be nice/kind/mean/safe, scared/afraid/worried/nervous/tempted/keen ?to, upset, angry, cross, annoyed, sad, happy, excited, crying, adamant, convinced, unfair, fair, odd, weird, strange, confusing, unclear, urgent,
    only want/wants, ruling needed at table #, at table #,
    ?total/complete newbie/beginner/noob ?player here, contends, maintains, asserts, states, jk, regarding, concerning,
    with respect/regard to, in regard/regards to, on the subject/topic of, speaking of, when it comes to
  praise: >-
    quick, tiny, large, giant sized, massive, enormous, beefy, chunky, hefty, mighty, bigger, smaller, biggest, weak, puny, cheap, expensive, pricey,
    lovely, beloved, precious, cute, cool, great, awesome, fancy, shiny, nasty, scary, annoying, pesky, stupid, dumb, silly, useless, boring, generic, standard, usual,
    typical, simple, special, old, trusty, lucky, lonely, innocent, actual, specific, particular, certain, foil, foiled, promo, damn, freaking, bloody,
    decent sized, good sized, regular old
  padding: >-
    resulting, final, remaining, unspent, banked, saved up, stored, stashed, to spare, freshly, newly, chilling, hanging out/around, in between, each time, in a row, back to back,
    at all times, copy of, of the table, side of the table, of the card, on the card,
    instead of ?regular/normal ink, rather than ?regular/normal ink, ignore it/him/her/them/that and, go around/past it/him/her/them and, keeps/keep him/her/it/them safe,
    ?i dont/doesnt want it/that/them/one, ?that i dont want, dont/doesnt want the card, long enough, so far, low on deck, without a singer, or not, different inks/colours/colors, likes/loves both/all ?of ?the cards/them,
    ?with/has/and no ?other/special abilities/keywords/text, that many,
    @ deck is almost/nearly gone/empty/out, @ deck is ?getting ?pretty/really low/thin/small, @ deck is running low, @ discard ?pile is ?getting ?pretty/really/quite big/huge/full,
    id like to be nice/kind, id like to go easy on opp, go easy on opp, ?even ?tho/though hes/shes/its covered ?up, than usual/normal,
    nothing special/unusual/weird/fancy/funny ?is ?going ?on, nothing ?else ?is going on, nothing ?else ?is relevant,
    nothing ?else matters, ?with no ?other modifiers/shenanigans/tricks/complications/interactions,
    ?with no other effects ?involved/active/apply, ?with no ?other/special effects in play,
    ?with no ?other buffs/bonuses/debuffs involved, no willpower/strength/lore bonus/buff involved,
    all else ?being equal, all other things ?being equal, or anything ?like ?that, or whatever, or something like that,
    involved, without any help, unaided, unassisted,
    version/printing of, ?just like that,
    no questions asked, at this point/stage, by now, in the process, as a result, as a consequence,
    while im/hes/shes/theyre at it, for good measure, to boot, in the first place, if at all,
    if any, if possible, if needed/necessary, if i want/like/wish ?to, if he/she/they/opp want/wants/likes/wishes ?to,
    ?with no other copy/copies ?out, ?with no other copy/copies in play, ?were/we ?are playing against each other,
    ?i cant see his/her/its/their/the ?damage dice/die/counters/damage ?from ?here, neither of us wants to go first,
    ?in ?the ?little shield, the word/keyword, the words, intended, as ?it is written, ?with no discount/discounts,
    that i ?really need, i really need, in the attempt, in so doing, in doing so, by doing so, for his/her/its trouble,
    while doing so/it
  # The rest of the clause goes with one of these.
  aside: >-
    so ?that i/he/she/it/they/we dont/doesnt/wont/neednt, id/wed ?much/really rather leave/keep, ?i would ?much/really rather leave/keep, id/wed prefer to,
    or is/was that/it/this too, or is that/it/this not allowed/ok/legal, or is that/it/this illegal/cheating, because it looks, because i like/love/want/feel
  stance: >-
    absolutely, easily, especially, indeed, practically, possibly, personally, suddenly, therefore, thus, outright, mere, necessarily, sorta, lowkey, fr, rly, prob, def, ya, dunno,
    meanwhile, anymore, any more, any longer, for example/instance, in this/that situation/scenario, hypothetical, scenario, situation, setup, imagine, lets say, picture this,
    it seems ?like/that, seems/seem/appears ?to/like, it turns out, as far as i know/can tell, from what i understand/know/heard, if i understand ?it ?correctly/right,
    i/we dont/cant know/understand/remember/tell/agree, i/we forget/forgot, i/we understand/realise/realize/noticed/expect/expected, i was told, ?i/we read somewhere, opp disagrees,
    im/were stuck/lost, never mind, no worries, by any chance, to my surprise, for some reason, for whatever reason, for the sake of it, for the heck of it, for no reason,
    like so, as such, even so, even then, either way, in any case, one way or another, the likes of,
    correct me if im wrong, just making sure, pretty sure, fairly sure, to make sure
  regard: >-
    awful, terrible, bad, best, better, clever, cheeky, naughty, sneaky, mean old, tough, sturdy, fragile, squishy, flimsy, heavy, minor, major, main, important, useful, valuable,
    perfect, proper, serious, young, baby, bog standard, run of the mill, everyday, blank, textless, mono ?colour/color/coloured/colored, unremarkable, harmless, helpless, hapless, unlucky, brave, wee, fat,
    wonderful, brilliant, amazing, fantastic, fabulous, marvellous, marvelous, splendid, excellent, superb, terrific,
    gorgeous, beautiful, adorable, sweet, darling, prized, treasured, cherished, faithful, loyal, decent, solid, juicy,
    spicy, busted, overpowered, dreadful, horrible, horrid, rubbish, lousy, crappy, crummy, junky, janky,
    pointless, pathetic, measly, lowly, humble, modest, feeble, frail, wimpy, scrawny, teeny, itty bitty, lil,
    gigantic, humongous, hulking, bulky, burly, chonky, dangerous, menacing, threatening, dreaded, troublesome,
    irritating, obnoxious, stubborn, wretched, darn, darned, dang, blasted, flipping, friggin, fricking, sparkly,
    glittery, holo, holographic, enchanted, legendary, iconic, epic, rare, super rare, uncommon, alt/alternate/full art,
    sleeved, unfortunate, unsuspecting, defenceless, defenseless, handy, key, crucial, vital, classic, good old,
    plain old, garden variety, so called, aforementioned, in question
  occasion: >-
    two player ?game/match, ?in a two player game/match, head to head, heads up, one on one,
    ?in ?a casual/friendly/practice/kitchen/league/ranked/tournament/family ?table game/match/play,
    ?in ?the top cut, top # match/game,
    ?in ?the finals/semifinals/semis/quarterfinals/swiss, ?at ?a/the/our/my set championship/championships/champs,
    at ?a/the/our/my lgs/event/club/qualifier/dlc, at the kitchen table, on pixelborn/inktable,
    ?in the early/late/mid game, halfway/partway/midway through a/the/our game, in the middle of a/the/our game/match,
    during/in the main phase, game/round one/two/three, best of three,
    ?i got/was called over ?for ?this, table call, floor call, ruling please/needed/request, need a ruling,
    rules check/query, ?a query, quickie, psa, edit, asking for opp, coming from magic/mtg/pokemon/yugioh/hearthstone,
    ?like in magic/mtg/pokemon/yugioh/hearthstone, ?many thanks ?a ?lot/bunch/million, thanks for any/the/your help,
    any help appreciated, much appreciated, appreciate it, apologies, pardon me, forgive me, bear with me, hiya, howdy,
    greetings, hi/hey/hello all/everyone/guys/folks, folks, gosh, goodness, oh dear, yikes, welp, wtf, smh, rofl, hmmm,
    umm, uhh, okey, alrighty, righto, real quick, one more question, another question, last question,
    follow up question, side note, for what its worth, fwiw, long story short, to be honest/fair, to clarify, to recap,
    in short, in other words, for arguments sake, for the sake of argument, assume, say for example, consider,
    heres the thing/situation/deal, the thing is, the situation is,
    singles ?game/match, mid game, ?as per the cr/rules/rulebook,
    under/by/in the ?current/new/latest/official/comprehensive/comp rules/cr,
    according to the ?current/official/comprehensive rules/cr, as far as the rules are concerned, the cr
  # A clause with one of these, and nothing of the table, is left out.
  remark: >-
    love/loves/loved, hate/hates/hated, adore/adores, dislike/dislikes, fond of, happy/pleased with,
    argue/arguing/argument/arguments, debate/debating, dispute/disputing, squabble/squabbling, bickering,
    disagree/disagrees/disagreement, rulebook, rule book, booklet, leaflet, manual, faq, google/googled,
    reddit, discord, youtube, facebook, internet, website, forum, app, video, podcast, tears, tantrum, sulking, furious,
    thrilled, delighted, bedtime, beginner/beginners, newbie/newbies
