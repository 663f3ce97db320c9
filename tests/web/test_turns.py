from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from werkzeug.exceptions import ServiceUnavailable

from web.turns import Turns


def test_turns_come_in_the_order_asked_for_and_a_full_line_refuses():
    turns, served = Turns(at_once=1, waiting=3), []

    def wait_for_a_turn(number):
        with turns.take(600):
            served.append(number)

    with ThreadPoolExecutor(3) as pool:
        with turns.take():
            for number in range(3):
                pool.submit(wait_for_a_turn, number)
                while len(turns._line) < number + 2:
                    sleep(0.001)
            with pytest.raises(ServiceUnavailable):
                wait_for_a_turn("one too many")
        wait_for_a_turn("a newcomer")
    assert served == [0, 1, 2, "a newcomer"]
