"""The kinds of step. A value is the pattern of its sentence, which `rulings/words.py` explains and fills in."""

from enum import StrEnum, unique

_FROM = "{?because: (from {because})}"
_PAYMENT = "{amount} ⬡{?total: (paying with {total:ink drop})}"
_PLAYS = "{?so:{player:shift}|{player:play}} {cards}{?word: from the {word}}"
_USING = "{?because:, using {because}}"
_COSTS = " costs {amount} ⬡{working}, and {parts}."
_NOTHING = ", so that part does nothing."
_TOTAL = ", and now has {total} against {value}."


class Kind(StrEnum):
    pass


@unique
class Did(Kind):
    """What happened, or failed to."""

    # The bag
    TRIGGERS = "{source} triggers and waits in the bag."
    DOESNT_TRIGGER = "{source} doesn't trigger: it works only when {phrase}."
    RESOLVES = "{?so:The bag passes to {player}. }{trigger} resolves{text}"
    USED_UP = "{?so:The bag passes to {player}. }{source} has been used up for this turn, so it does nothing."
    ACTION_RESOLVES = "{source} resolves{text}"
    ACTION_WAITS = "{cards} resolves once {source} has finished."
    LOOPS = "The same triggers keep coming back, and nobody can stop them: this is an endless loop."
    ACTION_UNDONE = "{parts} The action is illegal and is undone."
    CHOICE_UNDONE = "{parts} Only that choice is undone: the rest of the action stands."

    # The game state check
    LETHAL_DAMAGE = "Game state check{?so:, again}: {cards} has {amount} damage and {value}, so it is banished."
    NO_LONGER_LETHAL = "Game state check: by now {cards} has {some} damage against {value}, so it isn't banished."
    NO_LONGER_WINNING = "Game state check: by now {player:have} {amount} lore, which doesn't win the game."
    HAS_LORE = "{player:have} {amount} lore"
    WINS = "Game state check: {all}{?so:, and results happen in turn order}, so {victory}."
    LAST_PLAYER_WINS = "Game state check: no other player is left, so {victory}."
    TEAM_FALLS_SHORT = "{player:have} {amount} lore but the team wins only when each of its players has enough."
    NEEDS_MORE_LORE = "{player:have} {amount} lore but {because} makes it {total} to win."
    SURVIVES_EMPTY_DECK = "{whose} deck is empty, which doesn't lose the game in this format."
    LOSES = "Game state check: {whose} turn ends with an empty deck, so {player:lose}."
    LEAVES = "{player:leave} the game, with all {their} cards and waiting abilities."

    # Prohibitions and replacements
    PREVENTED = "{subject} can't {verb} because of {because}."
    REPLACED = "{subject} would {verb}, but {because} replaces that{?so:| with nothing}."
    MAY_REPLACE = "{source} says “may”, and {?so:{player:use}|{player:decline}} it."
    REPLACES_ITSELF = "The condition {quote:that %} is met, so {source} {?so:may replace|replaces} its own effect."
    DIVERTED = "Once it has resolved, {cards} won't go to the discard."

    # Damage and banishing
    DEALS = "{others} deals {amount} damage to {?so:itself|{cards}}."
    RESISTS = "{amount} damage to {cards}, less {phrase}" + _FROM + ", is {total}."
    CANT_RESIST = "{cards}'s Resist can't reduce this damage."
    RESIST_ONLY_DEALT = "Resist doesn't reduce damage that is put or moved."
    TAKES_NO_DAMAGE = "{cards} takes no damage because of {because}."
    TAKES_DAMAGE = "{cards} takes {amount} damage" + _TOTAL
    DAMAGE_PUT = "{cards} has {amount} damage put on it" + _TOTAL
    NO_DAMAGE_TO_PUT = "There is no damage to put."
    DAMAGE_REMOVED = "{amount} damage is removed from {cards}, which now has {?total:{total}|none}."
    UNDAMAGED = "{cards} has no damage to {?so:move|remove}."
    LEAVES_DAMAGE = "{player:choose} to {?so:move|remove} no damage from {cards}."
    BANISHED = "{cards:are} banished."
    RETURNS_ON_EXTREME = "On Extreme, {cards} returns to {whose} hand instead."

    # Zones
    GOES = "{cards:go}{?so: from the discard} {place}."
    STACK_FOLLOWS = "{cards}, under {others}, {?so:goes|go} with it."
    LOCATION_LEFT = "{cards} stays in play, at no location."
    INK_ENTERS_EXERTED = "The ink enters exerted because of {because}."
    ORDERED = "From the {word}, the order is {in order}."
    UNORDERED = "{cards:are} in no set order there."
    DECK_REFILLED = "{whose} deck has run out, so the discard is shuffled into a new deck of {amount}."
    DRAWS = "{?so:Draw step: }{player:draw} {known or counted}{?word: from the {word} of the deck}."
    DRAWS_NONE = "{player:draw} no cards."
    DECK_EMPTY = "{whose} deck is empty, so there is nothing{?so: more} to draw. That alone doesn't lose the game."
    DISCARDS = "{player:discard} {cards}."
    LOOKS = "{player:look} at {?cards:{cards}{origin}|no cards: there are none}."
    REVEALS = "{player:reveal} {?cards:{cards}{?so:{origin}}|nothing}."
    NOTHING_TO_REVEAL = "{player:have} no cards there to reveal."
    SEARCHES = "{player:search} the deck, finding {?cards:{cards}|nothing}."
    SHUFFLES = "{player:shuffle} {their} deck."
    NOT_IN_ZONE = "That card is no longer in the {word}, so nothing happens to it."
    GONE = "{cards:are} no longer there" + _NOTHING
    NOT_IN_PLAY = "{cards:are} no longer in play" + _NOTHING
    LAST_KNOWN = "{cards} has left play, so its last known {stat} is used."

    # Lore, ink, exerting and readying
    GAINS_LORE = (
        "{player:gain} {some} lore{?value:{?so: in the Set step from {cards}'s| from its} {value}}"
        "{?amount:, for a total of {total}}."
    )
    LOSES_LORE = "{player:lose} {some} lore, leaving {total}.{?so: Lore can't go below 0.}"
    PAYS_LORE = "{player:pay} {amount} lore, leaving {total}."
    SHORT_OF_LORE = "There isn't {amount} lore to pay."
    PAYS = "{player:pay} " + _PAYMENT + "."
    CANT_PAY = "{parts}, and can't pay {amount} ⬡."
    GETS_DROPS = "{player:get} {amount:ink drop}, for a total of {total}."
    REMOVES_DROPS = "{player:remove} {amount:ink drop}."
    SUPPOSES_INK = "{whose} ink isn't given. In this line {parts}."
    EXERTED = "{ink or cards:are} exerted."
    READIED = "{ink or cards:are} readied."
    ALL_INK = "All of {whose} ink is {?so:exerted|readied}."
    ALREADY = "{cards:are} already {?so:exerted|ready}."

    # Choosing
    DECIDES = "{parts}."
    CHOOSES = "{player:choose} {cards}{?so:, because no other card can be chosen}."
    CHOOSES_NONE = "{player:choose} no card for {quote:the choice (%)}."
    FINDS_EXTREME = "{quote} is {?cards:{cards}|no card}."
    NONE_FITS = "No card {?so:can be picked as {quote}|fits {quote:what is asked for (%)}}" + _NOTHING
    NONE_IN_PLAY_FITS = "No card in play fits {quote:what is asked for (%)}" + _NOTHING
    NO_PLAYER_FITS = "No player fits {quote:what is asked for (%)}" + _NOTHING
    HAND_EMPTY = "{player:have} no cards in hand" + _NOTHING
    TOO_FEW = "There aren't {amount} to pick, so as much is done as can be."
    SEVERAL_NAMES = "{cards} has each of the names {its names}."
    WARD_NO_HELP = "Ward doesn't protect {cards}: the effect doesn't choose it."

    # How effects join
    IN_TURN_ORDER = "The players do this in turn order, starting with {player}."
    MAY = "It says “may”{?phrase: of {quote:one part (%)}}, and {player:choose} {?so:to do it|not to}."
    PRICE_UNPAID = "{quote:the first part (%)} can't be done in full, so what depends on it doesn't happen."
    OPTION_CLOSED = "{quote:one option (%)} can't be done, so it can't be chosen."
    OPTION_FAILED = "{quote:that option (%)} didn't happen, so it doesn't count as chosen."
    NOT_DONE = "That wasn't done in full, so “if you do” isn't met."
    CONDITION_MET = "For {source}, the condition {quote:that %} is met."
    CONDITION_UNMET = "For {source}, the condition {quote:that %} isn't met{?so:|, so that part does nothing}."
    FOR_EACH = "{for each} comes to {amount}."
    COMES_TO = "{quote} comes to {amount}."
    COUNTS = "The count is {amount}."
    REPEATS = "The effect repeats."

    # Effects that last
    LASTS = "{lasting}.{?value: It now has {value}.}{?parts: {parts}}"
    CANT_GAIN = "But it can't gain {word}."
    KEYWORD_STACKS = "That makes {word} +{amount}."
    EFFECT_ENDS = "An effect ends: {parts}"

    # Playing a card
    PLAYS = _PLAYS + " for " + _PAYMENT + "{working}" + _USING + "."
    PLAYS_FOR_FREE = _PLAYS + " for free" + _USING + "."
    PLAYS_FOR_PRICE = _PLAYS + ", paying its Shift cost" + _USING + "."
    SINGS = "{others:exert} to sing {cards}: cost {voices} against the {total} needed."
    SINGS_AS = "{amount}"
    DISCOUNT_WASTED = "That uses up the discount from {because}, though no ink was paid."
    ENTERS = "{cards} enters play{?so:, drying}."
    ENTERS_DAMAGED = "It enters with {amount} damage because of {because}."
    ENTERS_EXERTED = "It enters exerted{?because: because of {because}|{?word: with {word}|, as the effect says}}."
    TAKES_OVER = "{cards} goes on top of {others} and takes over: it is {all}.{?so: Effects carry over.}"
    IS_EXERTED = "{?so:exerted|ready}"
    IS_DRYING = "{?so:drying|dry}"
    IS_DAMAGED = "on {amount} damage"
    IS_AT = "at {cards}"
    NOTHING_TO_UNSHIFT = "{cards} is no longer in play, so nothing happens."
    UNCOVERED = "{cards} is on top again, in the same state."

    # The other turn actions
    INKS = "{player:reveal} {cards}, and it goes into the inkwell."
    ACTIVATES = "{player:use} {source}{text}"
    USES_FOR_FREE = "It is used for free, which waives every cost but ⟳."
    TOLL = "{source} asks for a payment first."
    QUESTS = "{cards} exerts to quest."
    MOVES = "{player:pay} " + _PAYMENT + "{working}, and {cards} moves to {others}."
    MOVES_FOR_FREE = "{cards} moves to {others} for free{?because:, because of {because}}."

    # Challenges
    CHALLENGES = "{cards} exerts to challenge {others}."
    RUSHES = "{cards} is drying, but Rush" + _FROM + " lets it challenge."
    REACHES_READY = "{others} is ready, but {because} lets {cards} challenge it."
    REACHES_EVASIVE = "{others} has Evasive, and {cards} can challenge it with {word}" + _FROM + "."
    WARD_IN_CHALLENGE = "{cards}'s Ward doesn't stop a challenge."
    BODYGUARD_PASSED = (
        "{cards}'s Bodyguard doesn't get in the way: {?so:it guards only characters|{others} can't challenge it}."
    )
    STRIKES = "{cards} has {value}{?because:, which it uses because of {because},} and deals {some} damage to {others}."
    LOCATION_DEALS_NONE = "{cards} is a location and deals no damage back."
    CHALLENGER_IDLE = "{cards}'s Challenger doesn't count: it is being challenged."
    STRIKE_TOGETHER = "Both deal their damage at the same time."
    LEFT_CHALLENGE = "{cards} has left the challenge, so it ends with no damage dealt."

    # The turn
    ENDS_TURN = "{?so:The team ends its|{player:end} {their}} turn."
    TURN_BEGINS = "{?so:The team's turn begins, for all its players at once|{whose} turn begins}."
    READY_STEP = "Ready step: {player:ready} {cards and ink}."
    READIES_AT_MOST = "Only {amount} of the characters can ready because of {because}."
    DRIES = "Set step: {cards:are} now dry."
    SKIPS_DRAW = "{player:skip} the Draw step because of {because}."

    # The villain's turn
    VILLAIN_ACTS = "{whose} cards in play act in the order in which they were played."
    VILLAIN_CHALLENGES = "{cards} has Reckless, so it challenges, and the team picks {others}."
    VILLAIN_IDLE = "{parts} It does nothing."
    VILLAIN_DRAWS = "At this difficulty, against this many players and with {total} lore, the draw is {amount} cards."
    VILLAIN_INKS = (
        "{player:reveal} {cards}, which costs {amount}, with {total:card} in the inkwell: not enough, so it is inked."
    )
    VILLAIN_PLAYS = (
        "{player:reveal} {cards}, which costs {amount}{?so:, with {total:card} in the inkwell}: enough to play it."
    )


@unique
class Why(Kind):
    """Why an action or a choice is illegal."""

    # Any turn action
    NO_SUCH_CARD = "{word} isn't a card in the game."
    COUNTED_TWICE = "One card can't count twice toward a cost."
    NOT_IN_PLAY = "{cards} isn't in play, so it can't {deed}."
    NOT_OWN_TURN = "{cards} isn't the active player's card, so it can't {deed} now."
    NOT_A_CHARACTER = "{cards} isn't a character, so it can't {word}."
    EXERTED = "{cards} is exerted, so it can't {word}."
    DRYING = "{cards} is still drying, so it can't {word}.{?so: Rush only lets it challenge.}"
    KEYWORD_FORBIDS = "{cards} has {phrase}" + _FROM + ", so it can't {word}."
    FORBIDDEN = "{parts} because of {because}."
    TOLL_UNPAYABLE = "{parts} unless {quote:its price is paid (%)}, which can't be done."
    CANT = "{subject} can't {verb}{?others: {?so:by }{others}}"

    # Costs
    SHORT_OF_INK = "{player:have} only {amount} ready ink{?total: and {total:ink drop}}"
    SHORT_OF_DROPS = "{player:have} only {amount} ink drops to spend."
    CANT_AFFORD_PLAY = "Playing {cards}" + _COSTS
    CANT_AFFORD_SHIFT = "Shifting {cards}" + _COSTS
    CANT_AFFORD_MOVE = "Moving to {cards}" + _COSTS
    CANT_AFFORD_ABILITY = "{source}" + _COSTS
    COST_UNPAYABLE = (
        "The cost of {source}, {quote:to %}, can't be paid in full.{?so: Only ready, dry characters can ⟳.}"
    )
    PRICE_UNPAYABLE = "The cost of playing {cards} that way, {quote:to %}, can't be paid in full."
    ALREADY_EXERTED = "{cards} is already exerted."
    DRYING_CANT_PAY = "{cards} is still drying, so it can't be exerted to pay a cost."
    TOO_LITTLE_DAMAGE = "{cards} has less than {amount} damage."

    # Inking and playing
    NOT_IN_HAND = "{cards} isn't in {whose} hand, so it can't be inked."
    NOT_INKABLE = "{cards} has no inkwell symbol, so it can't be inked."
    INKED_ALREADY = "{player:have} already inked this turn, and the limit is {?so:{amount} cards|one card}."
    INK_COMES_FIRST = "In this format, inking must be the first action of the turn."
    NOT_ACTIVE_PLAYERS = "{cards} isn't the active player's card, and only they can play a card."
    PLAYED_FROM_ELSEWHERE = "{cards} is {whereabouts}, and cards are played from the hand."
    NO_PERMISSION = "{word} doesn't let {cards} be played now."
    FREE_AND_MORE = "A card played for free can't also be {?so:sung|shifted}."
    TWO_ALTERNATE_COSTS = "Only one alternate cost can be used to play a card."
    NO_SHIFT = "{cards} has no Shift, or nothing to shift onto."
    HOST_NOT_OWN = "A character shifts only onto its own player's card in play, and {cards} isn't one."
    HOST_COUNT = "{cards} shifts onto {?so:{?total:one or }two characters|one card}."
    HOST_UNFIT = "{cards} needs {host} to shift onto, not {others}."
    NOT_A_SONG = "{cards} isn't a song, so it can't be sung."
    NO_SING_TOGETHER = "{cards} doesn't have Sing Together, so only one character can sing it."
    SINGER_NOT_OWN = "Only a player's own character in play can sing, and {cards} isn't one."
    DRYING_CANT_SING = "{cards} is still drying, so it can't exert to sing.{?so: Rush only lets it challenge.}"
    VOICE_TOO_LOW = "{cards} needs cost {total} to sing, and {others} {?so:together count|counts} as only {amount}."

    # Abilities
    ABILITIES_NOT_IN_PLAY = "{cards} isn't in play, so its abilities can't be used."
    NO_ABILITY = "{cards} has no {?word:{word}|activated} ability to use."
    USED_ALREADY = "{source} has already been used this turn."
    CONDITION_UNMET = "{source} can be used only if {phrase}."

    # Challenges, moves and the end of the turn
    NOT_A_DEFENDER = "Only an opposing character or location in play can be challenged, and {cards} isn't one."
    DEFENDER_READY = "{cards} is ready, and only an exerted character can be challenged."
    EVASIVE = "{cards} has Evasive" + _FROM + ", and {others} has neither Evasive nor Alert."
    BODYGUARD = "{cards} has Bodyguard" + _FROM + " and can be challenged, so {others} can't be."
    NOT_OWN_LOCATION = "A character can move only to its own player's location, and {cards} isn't one."
    NOT_THEIRS_TO_MOVE = "A player moves only their own characters, to their own locations, and {cards} isn't theirs."
    ALREADY_THERE = "{?cards:{cards} is already at {others}, so the move doesn't happen|It is already at {others}}."
    MUST_CHALLENGE = "{cards} has Reckless" + _FROM + " and can challenge {others}, so the turn can't end."
    ADVENTUROUS = "{cards} has Adventurous" + _FROM + " and can quest, so the turn can't end."
    MUST_QUEST = "{cards} must quest because of {because}, so the turn can't end."

    # Choices
    WARD = "{cards} has Ward" + _FROM + ", so {player} can't choose it."
    CANT_CHOOSE = "{player} can't choose {cards} because of {because}."
    MUST_CHOOSE = "{cards} must be chosen if able, because of {because}."
    WRONG_PLAYER = "{source} asks for {phrase}."
    NOT_AMONG = "{source} asks for {phrase}, and {subject} isn't among the cards to pick from."
    ONE_TOO_MANY = "{source} asks for {phrase}, so {cards} can't be picked as well."
    NOT_ANOTHER = "{source} asks for {phrase}, which rules out {cards}."
    WRONG_VALUE = "{source} asks for {phrase}, and {cards}'s {stat} is {amount}."
    MISFIT = "{source} asks for {phrase}, and {cards} doesn't fit."
    ELSEWHERE = "{cards} isn't in play."
    DAMAGE_BACK = "Damage can't be moved back onto {cards}, where it came from."
    UNDER_ITSELF = "{cards} can't be put under itself."
    NOT_AN_OPTION = "That isn't an option for {subject}. The options are: {options}."
    NEVER_PICKED = "Nothing in this action picks {word}.{?parts: {parts}}"


@unique
class Option(Kind):
    """One way to settle a decision, as a clause."""

    RESOLVE_FIRST = "{player:resolve} {source}{?others: (for {others})} first"
    USE = "{?so:{player:use}|{player:decline}} {source}{?others: (for {others})}"
    ACCEPT = "{?so:{player:accept}|{player:decline}} {quote:the offer (%)}"
    PAY_OFF = "{player:choose} {?so:to|not to} {price}"
    MODE = "{player:choose} {quote:the option (%)}"
    PICK = "{player:choose} {?cards:{cards}{?phrase: ({supposed})}|nothing} for {source}"
    PICK_PLAYERS = "{player:choose} {?whom:{whom}|no player}"
    RANDOM = "{?cards:{cards}{?phrase: ({supposed})}|nothing} {?so:are|is} picked at random"
    TIE = "the tie is settled on {cards}"
    COPY = "{cards:are} meant"
    NAME = "{player:name} {?word:{word}|{?so:some other|a} card}"
    DAMAGE = "{?so:{player:move}|{player:remove}} {amount} damage from {cards}"
    PAY_LORE = "{player:pay} {amount} lore"
    REPLACEMENT = "{player:apply} {source}"
    PLACE = "{player:put} {cards} {?so:on|into} the {word}"
    ORDER = "{player:put} {cards} {?word:on the very {word}|next}"
    ENTER = "{cards} enters play {?so:exerted|ready}"
    SHIFT_ONTO = "{player:shift} {cards} onto {others}"
    SING_WITH = "{player:sing} {cards} with {others}"
    PLAY_AS_USUAL = "{player:play} {cards} in the usual way"
    READY = "{player:ready} {cards}"
    CHALLENGE = "{cards} challenges {others}"
    TURNS_UP = "the next card of {whose} deck is {cards}"
    UNKNOWN_CARD = "the unknown card {?amount:is|is not} {supposed}"
    UNKNOWN_CARDS = "{amount} of the {total} unknown cards {?so:are|is} {supposed}"
    INK_CARDS = "{whose} inkwell has {range}"
    INK_READY = "{?so:all of {whose} ink is exerted|{player:have} ready ink}"
    INK_COMPARED = "{whose} inkwell has {word} {whom}"


@unique
class Assumed(Kind):
    """What a ruling takes for granted."""

    HAND = "{whose} hand started empty."
    DISCARD = "{whose} discard started empty."
    DECK = "{whose} deck started as 40 unknown cards."
    LORE = "{whose} lore started at 0."
    INK = "{whose} ink isn't given: any cost can be paid."
    INK_AT_MOST = "{whose} inkwell has at most {amount} cards."
    ACTIVE = "It is {whose} turn, because `active` isn't given."
    IN_HAND = "{word} was in {whose} hand."
    DRY = "{cards} is dry."
    PAST_FIRST_TURNS = "The game is past its first turns."
    FIRST_PLAYER = "{player} took the first turn."
    QUIET_TURN = "Nothing happened earlier this turn but the actions given."
    ONLY_DRYING_PLAYED = "Earlier this turn, the cards given as drying were played, and nothing else happened."
    NO_INK_IS_ZERO = "A card that is played without paying ink counts as played for 0 ⬡."
    DAMAGE_UNCOVERED = "Damage that Temporary Shift can't remove stays on the character that is uncovered."
    STOPPABLE_LOOP = "There is a loop that a player can stop: they say how many times it goes round (CR 6.1.10)."
    DECISION_UNUSED = "A decision given for {word} never comes up."
    QUEST_RULES = "The rules of Deep Trouble are taken from an unofficial description, and no battleground is used."
    VILLAIN = "The player listed last, {word}, is Ursula."
    DIFFICULTY = "The difficulty is normal."
    VILLAIN_HAND = "Cards already in {whose} hand are revealed before the ones drawn."


@unique
class Gap(Kind):
    """Why there is no ruling."""

    UNKNOWN_CARD = (
        "{?source:{source} needs a card that wasn't named. }"
        "Which card is the unknown one from {?word:{whose} {word}|under another card}? The ruling depends on it."
    )
    TOO_MANY_PICKS = "{source} can pick its cards in too many ways to list. Leave out the ones that don't matter."
    TOO_MUCH_WORK = "There is too much to work out. Leave out the cards and actions that don't matter."
    TOO_MANY_LINES = (
        "There are too many lines of play to follow. Settle the {?so:order of the triggers|decision for {subject}} "
        "in action {amount}, with `choose` or `decisions`."
    )
    CONTRADICTION = "The decisions given leave a player with too little ink for what they pay."
    STATICS_UNSETTLED = "Static abilities in play keep switching each other on and off, and the rules don't settle it."
    QUEST_EMPTY_DECK = "{whose} deck is empty, and this format's rules don't cover that."
    QUEST_UNKNOWN_CARD = "{whose} turn reveals an unknown card. List the top cards of that deck, and any in hand."
    QUEST_UNPLAYABLE = "{parts} This format's rules don't say what becomes of the card."
