"""Calls on the Python facade."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks import inputs
from benchmarks.figures import Figure, ratio, slow_end, timings
from resolver import Judge


def structured(judge: Judge) -> Iterator[Figure]:
    times = timings(judge.resolve, inputs.of_cases("situation"))
    yield Figure(f"Median of {len(times)} structured rulings", median(times), 5, "ms")
    yield slow_end("structured rulings", times, 50)


def english(judge: Judge) -> Iterator[Figure]:
    yield slow_end("English rulings", timings(judge.ask, inputs.of_cases("english")), 300)


def calls(judge: Judge) -> Iterator[Figure]:
    yield slow_end("calls", timings(judge.ask, inputs.calls(200)), 300)


def interaction(judge: Judge) -> Iterator[Figure]:
    pairs = [each for pair in inputs.of_cases("pair") for each in (pair, pair[::-1])]
    yield slow_end("two-card interactions", timings(lambda pair: judge.interact(*pair), pairs), 300)


def completion(judge: Judge) -> Iterator[Figure]:
    yield slow_end("name completions", timings(judge.library.complete, inputs.typed_names()), 20)


def search(judge: Judge) -> Iterator[Figure]:
    yield slow_end("searches for a whole question", timings(judge.search, inputs.of_cases("ask")), 20)


def glossary(judge: Judge) -> Iterator[Figure]:
    terms = [entry.ref for entry in judge.library.passages("glossary")]
    yield slow_end("glossary terms", timings(judge.define, terms), 20)


def more_cards(judge: Judge) -> Iterator[Figure]:
    boards = inputs.crowded(judge, 100), inputs.crowded(judge, 10)
    yield ratio("100 cards in play against 10", partial(_played_out, judge), *boards, 12)


def more_actions(judge: Judge) -> Iterator[Figure]:
    yield ratio("60 actions against 6", partial(_played_out, judge), inputs.long_game(60), inputs.long_game(6), 15)


def slowest_parse(judge: Judge) -> Iterator[Figure]:
    cards = {ability.text: card.full_name for card in judge.library.cards() for ability in card.abilities}
    slowest = sorted(zip(timings(judge.parse, cards), cards, strict=True))[-20:]
    # The worst of thousands of single timings is usually a pause of the machine's, so these are timed again.
    time, card = max((median(timings(judge.parse, [text] * 3)), cards[text]) for _, text in slowest)
    yield Figure(f"The slowest of {len(cards):,} card texts to parse ({card})", time / 1000, 1, "s")


def _played_out(judge: Judge, situation: inputs.Situation) -> None:
    """A ruling that stopped early would flatter the figure."""
    ruling = judge.resolve(situation)
    if ruling["status"] != "resolved" or any(outcome["illegal"] for outcome in ruling["outcomes"]):
        raise RuntimeError(f"The situation wasn't played to its end: {ruling['answer']}")
