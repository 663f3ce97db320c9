"""What a call leaves out is filled in so that its question comes up, and what it says is kept to."""

import pytest

from resolver.calls import saying_back
from resolver.calls.candidates import Named, field_of
from resolver.calls.readings.reading import Asked, Deed, Happening, Reading, Thing
from resolver.calls.trying.tidying import tidied
from resolver.calls.trying.trials import trials
from resolver.lookups.naming import Namer
from resolver.rulings.verdict import in_json
from resolver.situations.question import Form, What


@pytest.fixture
def likeliest(judge):
    def trial(call):
        library = judge.library
        named = [Named(m.start, m.end, judge._texts.named(m.cards[0])) for m in Namer(library).mentions(call)]
        field = field_of(call, named, library.vocabulary().classifications)
        return min(field.candidates, key=lambda each: each.guess).trial

    return trial


VERDICTS = {
    # How a card is paid for is varied, where a text cares and the call doesn't say.
    "how many cards do i draw from fantastical and magical": "depends",
    "i pay ink for fantastical and magical, how many cards do i draw": 0,
    # What the call takes to have happened isn't varied.
    "i use triton discerning king, do i gain lore": "yes",
    "genie supportive friend quests, can i draw": "yes",
    "do i have to draw with dug good boy": "yes",
    "do i have to gain lore with robin hood champion of sherwood": "yes",
    "i use lucky dime on my guy, how much lore do i get": "depends",
    # The size of an effect that the call gives no number for is varied.
    "my 2/2 gets a strength boost, what is his strength": "depends",
    "they deal damage to my 2/2, does he die": "depends",
    "they deal 2 damage to my 2/2, does he die": "yes",
    # A card is made to fit the text that it is asked about, and spares don't add to an amount.
    "does hera queen of the gods give my guy ward": "depends",
    "does hera queen of the gods give my ariel on human legs ward": "no",
    "can last stand banish their guy": "depends",
    "i have two vinnie green pigeon and they play be prepared. how much lore do i get": 2,
    "wreck-it ralph ham hands quests, how much lore do i get": "depends",
    "does fire the cannons kill mother gothel withered and wicked": "yes",
    "i play madam mim fox with another character out, does she get banished": "depends",
    "i play madam mim fox with no other characters, does she get banished": "yes",
    "nani caring sister uses i am so sorry twice on their 3/3, what is its strength": 1,
    "cogsworth grandfather clock is in my discard. do my characters still get resist?": "no",
    # What is unsaid of a keyword, or of an item that is shifted onto, is varied.
    "can my guy challenge their exerted pongo ol rascal": "depends",
    "can my vanilla guy challenge their exerted pongo ol rascal": "no",
    "can two 3 cost characters sing a 6 cost song": "depends",
    "can two 2 cost characters sing a 6 cost song": "no",
    "can i shift posey vampire potato and quest right away": "depends",
    "they have no characters, do i have to challenge with maui hero to all": "no",
    "they have no characters but a location, do i have to challenge with maui hero to all": "yes",
    "i have no characters, can i sing friends on the other side": "no",
    "i have no characters, can i challenge their exerted guy": "no",
    "i have no cards in hand, can i ink": "no",
    "my hand is empty, i draw a card, can i ink it": "yes",
    "no characters in my discard, does part of your world return anything": "no",
    "opp plays hades infernal schemer on my kuzco wanted llama, do i draw": "no",
    "no darkwing out, can i sing friends on the other side": "yes",
    # What happens only looks like the thing asked about.
    "does mother knows best count as banishing": "no",
    "does resist save my guy from dragon fire": "no",
    "i play meilin popular red panda without shift, does she return to hand at end of turn": "no",
    "i played my bodyguard ready, can i exert him now": "no",
    # A target goes to the right phrase, and a bonus that keeps a character alive is there from the start.
    "i play sudden chill on their kronk laid back, do they discard": "no",
    "the queen commanding presence quests and gives their 4/4 -4, is his strength 0": "yes",
    "i have 19 lore and just played a location with 1 lore, do i win this turn": "no",
    "can little john sir reginald deal 2 damage to their 3 drop": "depends",
    "can undermine choose their ward guy": "no",
    "i move 2 damage onto their guy with belle accomplished mystic, does my beast relentless ready": "yes",
    "my 2/3 has 4 damage at a location that gives +2 willpower. the location is banished, does he die": "yes",
    "my 2/2 has +2 willpower this turn and 3 damage, does he die at end of turn": "yes",
    "my 2/2 has +2 willpower this turn and 1 damage, does he die at end of turn": "no",
    # A singer's cost, or a song's, is varied unless the call has another point.
    "my guy is dry, can he sing be prepared": "depends",
    "can a character with singer 4 sing a song": "depends",
    "my guy is drying, can he sing be prepared": "no",
    "three of my characters sang a song together, how much lore do i get from pepa sensitive sister": 1,
    # Nothing is made up that the call rules out.
    "my board is empty, can i sing friends on the other side": "no",
    "all my characters are exerted, can i sing let it go": "no",
    "my only character is lilo making a wish, can i shift stitch rock star": "no",
    "my only character is stitch new dog, can i shift stitch rock star": "yes",
    "opp's board is empty, must my reckless guy attack": "no",
    "my discard is empty, does hades lord of the underworld return a character": "no",
    # What becomes of a card later doesn't undo a move, and a "may" belongs to the player whose text it is.
    "they bruno my guy, does it go to my hand": "yes",
    "they dragon fire my gramma tala storyteller, do i have to put her in my inkwell": "no",
    "do i have to shuffle any of their cards back with it calls me": "no",
    "i play tramp enterprising dog with 3 other characters out, how much strength does he give": 3,
    # Nothing that was only filled in decides a verdict.
    "can i brawl their guy": "depends",
    "does flynn rider frenemy gain me lore at the start of my turn": "depends",
    "does beast tragic hero draw me a card at the start of my turn": "depends",
    "i play monterey jack watchful ranger, does a card go to my hand": "depends",
    "bend to my will makes them discard 4, how many does my prince john greediest of all draw": 4,
    "i play the bare necessities, do they discard": "depends",
    "i have 18 lore and quest with my guy, do i win": "depends",
    "my tadashi gifted roboticist is banished, does he go to my inkwell": "depends",
    "does cruella fashionable cruiser have evasive": "depends",
    "my vanish guy with 5 willpower takes 2 damage, is he banished": "no",
    "can i brawl my own guy": "yes",
    "i play rapunzel gifted with healing, how many cards do i draw": "depends",
    "my guy quests, how much lore do i get": "depends",
    "i quest with mickey true friend, do i win": "depends",
    "i have a reckless guy, can i end my turn": "depends",
    "how many cards does my opponent discard to a whole new world": "depends",
    "how many cards does my opponent discard to you have forgotten me": 2,
    "opp played a guy last turn, can i challenge it": "depends",
    # A condition that the call speaks to is settled by it.
    "i quest with cruella judgmental traveler, then play a guy. does she banish their damaged guy": "no",
    "opp has a location. i play fix-it felix delighted sightseer, do i draw": "no",
    "i play fix-it felix delighted sightseer, do i draw": "depends",
    "can moana self-taught sailor challenge": "depends",
    "i play madam mim snake, can i return a character to my hand": "yes",
    "duo shift onto two dry characters, can the new one quest": "yes",
    "prince charming protector of the realm is out, can i challenge with two guys": "no",
    "i played maui hero to all and they have an exerted guy, do i have to challenge": "yes",
    "does lyle crystallized mercenary's ability banish my own simba future king": "yes",
    "alma accepting grandmother readied my guy, can he quest": "yes",
    "fergus outpost builder sings friends on the other side on my turn, does he trigger": "yes",
    "i paid only 4 for mickey brave little tailor last turn, can he sing be prepared": "yes",
    "i have two alan-a-dale rockin rooster and play a song, how much lore does he give me": 2,
    "can i smash their penny the orphan clever child": "depends",
    "does smash kill their mickey brave little tailor": "no",
    "my hades looking for a deal chooses their guy and they put it on the bottom of their deck. do i draw": "no",
    "i have stratos tornado titan and hydros ice titan, how much lore do i gain if i use stratos": 2,
    "prince john greediest of all is out and my opponent discards 3. how many can i draw": 3,
    "i have 6 cards in my discard, how much does chernabog evildoer cost me": "depends",
    "does light the fuse kill their undamaged 2/3": "depends",
    "i use vitalisphere on a guy i just played, can he challenge": "yes",
    # A heal is taken in full.
    "healing glow on my 3 willpower guy with 2 damage, then they hit him with fire the cannons. is he banished": "no",
    # His own healing is no reason to start him damaged.
    "does smash kill their undamaged king louie jungle vip": "no",
    "i play a guy, then break free on him. can he challenge their exerted guy": "yes",
    "i play beast wolfsbane and he exerts their damaged guy. can he challenge that guy": "yes",
    "opp's kaa hypnotizing python quested and chose my guy, can my guy sing": "yes",
    "i have no ink and a toy character in my discard. can i play hand-in-the-box": "yes",
    "my guy is damaged. is it legal to play ever as before": "yes",
}


@pytest.mark.parametrize("call", VERDICTS)
def test_the_scene_gives_the_verdict(likeliest, call):
    assert in_json(likeliest(call).value) == VERDICTS[call]


DEPENDS = {
    "can i challenge their exerted madam mim bauble chaser": [
        "whether “you have an ink drop” holds for Madam Mim - Bauble Chaser",
        "If so",
        "If not",
    ],
    "does my 2/2 kill their 1/5 in a challenge": ["how much damage it already has", "With none", "With 4"],
    "can my guy sing friends on the other side": ["the singer's cost", "If it is high enough", "If it is too low"],
    "i shift onto my guy, can he quest": ["whether the character shifted onto was dry", "If so", "If not"],
    "they have a bodyguard and an exerted 1/1. can i challenge the 1/1": [
        "whether the character with Bodyguard is exerted",
        "If so",
        "If not",
    ],
    "can i brawl their jafar keeper of secrets": ["how many cards your opponent holds", "With 3", "With none"],
}


@pytest.mark.parametrize("call", DEPENDS)
def test_a_verdict_that_depends_names_the_fact_and_tells_its_cases_apart(likeliest, call):
    staged = [run.staged for run in likeliest(call).runs]
    assert [saying_back.missing_fact(*staged), *map(saying_back.case, staged)] == DEPENDS[call]


def is_legal(things, *deeds, counts=None):
    reading = Reading(things, list(deeds), counts or {}, asked=Asked(Form.LEGAL, deed=deeds[-1]))
    return [in_json(trial.value) for trial in trials(reading)]


@pytest.mark.parametrize(("facts", "verdict"), [({"exerts": 1}, "no"), ({"exerts": 0}, "yes"), ({}, "depends")])
def test_a_drying_stand_in_can_use_only_an_ability_that_doesnt_exert_it(facts, verdict):
    user = Thing(0, side="me", facts={"drying": 1, **facts})
    assert is_legal([user], Deed("activate", 0, user, side="me")) == [verdict]


@pytest.mark.parametrize(
    ("keyword", "host_is", "verdict"),
    [("Shift", [], "no"), ("Universal Shift", [], "yes"), ("Puppy Shift", ["Puppy"], "yes")],
)
def test_a_stand_in_shifts_onto_another_name_only_by_its_kind_of_shift(keyword, host_is, verdict):
    shifter = Thing(0, side="me", keywords={keyword: None})
    host = Thing(1, side="me", facts={"namesake": 0}, classifications=host_is)
    assert is_legal([shifter, host], Deed("play", 0, shifter, host, side="me", is_shift=True)) == [verdict]


@pytest.mark.parametrize(("facts", "lore"), [({"lore": -1}, 0), ({"lore": 1, "lore_now": 3}, 3)])
def test_a_value_that_isnt_the_printed_one_is_kept_to(facts, lore):
    quester = Thing(0, side="me", facts=facts)
    asked = Asked(Form.AMOUNT, Happening(What.LORE, player="me"))
    reading = Reading([quester], [Deed("quest", 0, quester, side="me")], {("me", "lore"): 5}, asked=asked)
    assert [trial.value for trial in trials(reading)] == [5 + lore]


@pytest.mark.parametrize(("ink", "is_past", "verdict"), [(5, False, "depends"), (5, True, "yes"), (2, False, "no")])
def test_ink_that_is_told_may_be_what_is_left(ink, is_past, verdict):
    first, second = (Thing(place, side="me", facts={"cost": 3}) for place in (0, 1))
    deeds = Deed("play", 0, first, side="me", is_past=is_past), Deed("play", 1, second, side="me")
    assert is_legal([first, second], *deeds, counts={("me", "ink"): ink}) == [verdict]


@pytest.mark.parametrize(("turn", "verdict"), [(1, "no"), (2, "yes"), (0, "depends")])
def test_a_first_turn_is_the_first_or_the_second_players(judge, turn, verdict):
    card = Thing(0, judge._texts.named("Liquidator - Iced Over"), side="me")
    counts = {("me", "ink"): 1, ("me", "first_turn"): turn}
    assert is_legal([card], Deed("play", 0, card, side="me"), counts=counts) == [verdict]


def assumed(trial):
    return list(saying_back.assumptions(tidied(trial).runs[0].staged, is_willing=False))


def test_a_spare_card_that_has_no_part_is_not_shown(likeliest):
    trial = likeliest("can pinocchio on the run choose their 2 cost item")
    assert (len(trial.runs[0].staged.extras), assumed(trial)) == (1, [])


def test_a_state_that_was_filled_in_is_said_to_be(likeliest):
    assert assumed(likeliest("can my 2/2 challenge their 3/3")) == [
        "Your opponent's 3/3 character is taken to be exerted."
    ]


@pytest.mark.parametrize(("facts", "verdict"), [({"damage": 1}, [True]), ({}, [False]), ({"under": 1}, [])])
def test_what_is_said_of_a_card_that_is_played_is_brought_about_or_gets_no_verdict(facts, verdict):
    card = Thing(0, side="me", facts={"willpower": 3, **facts})
    blow = Deed("effect", 1, effect=Happening(What.TAKES_DAMAGE, card, amount=2))
    asked = Asked(Form.HAPPENS, Happening(What.BANISHED, card))
    assert [
        each.value for each in trials(Reading([card], [Deed("play", 0, card, side="me"), blow], asked=asked))
    ] == verdict


@pytest.mark.parametrize(
    ("name", "form", "what"),
    [
        ("99 Puppies", Form.HAPPENS, What.GAINS_LORE),
        ("Grab Your Sword", Form.HAPPENS, What.BANISHED),
        ("Colors of the Wind", Form.HAPPENS, What.DRAWS),
        ("Ambush!", Form.AMOUNT, What.TAKES_DAMAGE),
        ("Hakuna Matata", Form.AMOUNT, What.HEALED),
    ],
)
def test_what_comes_only_from_the_filling_is_no_verdict(judge, name, form, what):
    card = Thing(0, judge._texts.named(name), "action", "me")
    reading = Reading([card], [Deed("play", 0, card, side="me")], asked=Asked(form, Happening(what, by=card)))
    assert {each.value for each in trials(reading)} <= {"depends"}


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        ("stitch carefree snowboarder quests, can i skip the draw", "yes"),
        ("stitch carefree snowboarder quests, do i have to draw", "no"),
        ("luisa confident climber moves 3 damage onto their undamaged 2/5, how much does it take", 3),
        ("dawson puzzling sleuth, already looked when i inked, now i fishbone quill a card. do i look?", "no"),
        ("quested ethereal protector rapunzel with nothing under her, then boosted. do i still get clonk", "no"),
    ],
)
def test_the_verdict_is_on_the_ability_and_the_moment_that_the_call_means(likeliest, call, verdict):
    assert in_json(likeliest(call).value) == verdict


def test_a_card_that_is_there_to_meet_a_condition_is_not_spent_as_the_target(judge):
    card = Thing(0, judge._texts.named("Red Alert"), "action", "me")
    monster = Thing(1, type="character", side="me", classifications=["Monster"])
    asked = Asked(Form.HAPPENS, Happening(What.LOSES_LORE, player="opp", by=card))
    reading = Reading(
        [card, monster], [Deed("play", 0, card, side="me")], closed={("me", ""), ("opp", "")}, asked=asked
    )
    assert False not in [each.value for each in trials(reading)]
