"""Replays, and the page that checks the dice."""

import html
import re
import subprocess
import sys

import pytest

from tests.support.setups import general
from tests.support.tables import Player
from waystation.tables.models import Table
from waystation.tables.moves import service
from waystation.tables.pages import replay


def frames(client, path):
    count = client.get(path, {"frame": 1}).json()["count"]
    return [client.get(path, {"frame": n}).json() for n in range(1, count + 1)]


@pytest.fixture
def robbed(table):
    ada, thief = Player(table, "Ada").enter(), Player(table, "Jarl", calling="rogue").enter()
    ada.find("piwafwi", dice=[[6], [2]])
    return lambda: thief.do("steal", victim=1, what="artifact")


def test_the_public_replay_and_dice_show_nothing_of_a_secret_move(client, table, robbed):
    paths = f"/t/{table.code}/replay/", f"/t/{table.code}/dice/"
    before = frames(client, paths[0]), client.get(paths[1]).content
    robbed()
    assert (frames(client, paths[0]), client.get(paths[1]).content) == before
    assert [sum(map(bool, frame["view"]["game"]["tiles"])) for frame in before[0]][-2:] == [2, 3]
    assert all(frame["view"]["game"]["packs"] == [] for frame in before[0])
    assert Table.objects.get().dice_key not in str(before)


def test_the_masters_replay_has_every_move_and_says_where_a_rewind_can_go(assistant, table, robbed):
    robbed()
    listed = frames(assistant, f"/admin/t/{table.code}/replay/")
    assert len(listed) == table.moves.count()
    assert "Jarl steals from Ada: Piwafwi." in [event["text"] for event in listed[-1]["events"]]
    assert [frame["rewind_to"] for frame in listed[-2:]] == [len(listed) - 1, None]
    assert assistant.get(f"/t/{table.code}/replay/", {"frame": "x"}).status_code == 404


def test_after_closing_anyone_can_check_every_roll_without_trusting_the_server(client, table):
    ada = Player(table, "Ada").enter()
    general.rig(table.code, deck=["dripping-silence"])
    ada.do("explore", tile=25)
    for _roll in range(30):
        ada.do("travel").do("stay")
    opened = client.get(f"/t/{table.code}/dice/")
    assert sum(bar["count"] for bar in opened.context["digital"]["bars"]) == 30
    assert b"5.0 of each face" in opened.content and "key" not in opened.context

    service.close_table(table, "master")
    page = client.get(f"/t/{table.code}/dice/").content.decode()
    script = html.unescape(re.search(r'id="check">(.*?)</pre>', page, re.S)[1])
    seal, faces = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert seal == opened.context["seal"] and f'id="faces">{faces}<' in page and len(faces) == 30
    assert "Every roll follows" in page

    table.moves.filter(verb="travel").update(rolls="[[6,false]]")
    assert b"do not all follow" in client.get(f"/t/{table.code}/dice/").content


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([6] * 29, "few"),
        ([1, 2, 3, 4, 5, 6] * 9 + [6] * 9, "ordinary"),
        ([1, 2, 3, 4, 5, 6] * 9 + [6] * 16, "unusual"),
    ],
)
def test_a_spread_of_dice_is_called_too_small_ordinary_or_unusual(faces, verdict):
    assert replay._spread(faces)["verdict"] == verdict
