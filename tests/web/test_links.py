import tracemalloc
import zlib
from base64 import urlsafe_b64encode

import pytest

from resolver import JudgeError
from tests.web.helpers import TABLE, text_of
from web import links

# People keep links. Never change this one.
VERSION_1 = (
    "1.eNqrVirOLClNLMnMz1OyqlYqyEmsTC0qBjFzU0FkTn4RkDbWUcpIzEtRsopWCs5NLM5Qiq3VUcovKIBpAUmEpCp4H2lU0FXwSE0sKslJLS4GqgIqS0wG"
    "GQ40MhqmFmpGLVAaALc7Kw4"
)
# Nor this: as the board writes them, with cards named by the ids that the resolver counts out.
VERSION_1_FROM_THE_BOARD = (
    "1.eNp9UttKAzEQ_ZUwzxG0Xgr7XIqgFWmLL2WRIRl3Q3eTNcmqpeyD_-aHOdlgKVJlYeHMnDlnLtlDMLHHaJyFYg8vzrcYoQDlPIEEVNG8EeM2od"
    "h7Zt1ICEQaiqmErsEd-ZBKmcH_JtUVVxKM3UJxLYE-yEfSzyO-kFCj5dINrFoMNchJKUGT2qbQPdpI7CAvz8sszdE9KPRcAQujtrQTC9cHEmdi7X"
    "sSc2-I5dgtMdqRwUhjixWNduMwj95oEiyvA1dmtHRsOsi_cxJW0URVc_SB3sXMVVAy33VdmlObkPvawMxj5ayYG578RN_zxvVWk2edJ2cUCfcilo"
    "SBF37YDhSRx2H1NYm7r0-m3hL62FAIIA9Kp5K_FMphyEdzNuQmamwashUd7yeiryj-39vAvq89hfExTEaYJ_u5XDqbCQcjfjlHuc7kk6opLy19wz"
    "d2PchO"
)


def packed(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode()


def test_a_version_1_link_opens_for_ever(client):
    assert links.unpack(VERSION_1).situation == {
        "players": {"me": {"lore": 3, "hand": ["Smash"]}, "opp": {"play": ["Te Kā - Heartless"]}},
        "actions": [{"play": "Smash"}],
    }
    assert "Te Kā - Heartless takes 3 damage" in text_of(client.get(f"/ruling/{VERSION_1}"))


def test_a_version_1_link_from_the_board_means_the_same_cards_for_ever(client, judge):
    [outcome] = judge.resolve(links.unpack(VERSION_1_FROM_THE_BOARD).situation)["outcomes"]
    me, opp = outcome["players"].values()
    assert (me["lore"], me["ink"], [card["damage"] for card in me["play"]]) == (5, 2, [3, 0, 0])
    assert [card["damage"] for card in opp["play"]] == [0, 3]
    for page in ("ruling", "board"):
        assert "Te Kā - Heartless (#2) takes 3 damage" in text_of(client.get(f"/{page}/{VERSION_1_FROM_THE_BOARD}"))


def test_a_link_keeps_the_turn_order_and_the_question():
    situation = {"players": {"zed": {}, "amy": {}}}
    linked = links.unpack(links.pack(situation, "Who wins?"))
    assert (list(linked.situation["players"]), linked.question) == (["zed", "amy"], "Who wins?")


@pytest.mark.parametrize(
    "link", [VERSION_1[:-3], VERSION_1[2:], "1.", "1.é", packed(b"[1]"), packed(b'{"situation": 1}'), packed(b"\xff")]
)
def test_a_damaged_link_says_so(client, link):
    response = client.get(f"/ruling/{link}")
    assert response.status_code == 400
    assert "damaged or cut short" in response.text


def test_a_later_version_asks_for_an_upgrade():
    with pytest.raises(JudgeError, match="newer Lorcana Judge"):
        links.unpack("2" + VERSION_1[1:])


def test_a_link_that_inflates_hugely_is_refused_without_being_inflated():
    bomb = packed(b" " * 20_000_000)
    assert len(bomb) < links.MAX_CHARACTERS
    tracemalloc.start()
    with pytest.raises(JudgeError, match="holds too much"):
        links.unpack(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_no_link_is_made_that_would_not_open():
    with pytest.raises(JudgeError, match="too big for a link"):
        links.pack(TABLE | {"actions": ["end_turn"] * 30_000})


def test_a_question_that_does_not_describe_the_situation_is_not_shown(client):
    link = links.pack(links.unpack(VERSION_1).situation, "I play Dragon Fire on their Stitch - New Dog")
    page = text_of(client.get(f"/ruling/{link}"))
    assert "takes 3 damage" in page
    assert "Dragon Fire" not in page
