"""Three events stored by version 0.1.0, with a wrong clock, wrong cards and look-alike names.

Spring paid 5, 2 and 3, the second a year ahead. Summer paid 7, 11 and 13, the last two with the
clock put back. Autumn began a year ahead, and paid 41 once the clock was right.
"""

import json
from pathlib import Path

import pytest

from tests.support.server import Server

pytestmark = pytest.mark.on_both_databases
FIXTURES = Path(__file__).parents[1] / "fixtures"
AUDIT = "/admin/desk/audit/"
RING, CLOAK_IN_PLAY = "K2Y9-M3KF", "W62N-WE7F"
ADAS_TWIN, NAMELESS, YOLKA = "84W46-J32F8", "TTEEK-776WK", "6HNJY-FNTAT"


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("laptop")).prepared()
    server.manage("restore", str(FIXTURES / "three-events-0.1.0.waystation"))
    return server


@pytest.fixture(scope="module")
def desk(laptop):
    return lambda function, **kwargs: laptop.call(
        f"tests.treasury.at_the_desk.{function}", **kwargs
    )


def audit(laptop):
    return json.loads(laptop.run("audit", "--json").stdout)


def test_old_rows_go_to_their_events_whatever_the_clock_said(desk):
    reports = [desk("report", query=f"?event={event}&whole_event") for event in (1, 2, 3)]
    assert [report["exported"] for report in reports] == [[5, 2, 3], [7, 11, 13], [17, 19, 1, 4]]
    assert [report["certificates"] for report in reports] == [0, 0, 5]


def test_the_audit_names_wrong_certificates_and_a_reissue_gives_the_card_that_was_won(laptop, desk):
    found = audit(laptop)
    assert [problem.split()[1] for problem in found["problems"]] == [RING, CLOAK_IN_PLAY]
    assert not found["ok"]
    assert desk("could_bring", name="Ada") == [["Basalt ring", "stoneskin", 1]]

    assert RING in desk("press", path=AUDIT, button="reissue")
    assert desk("could_bring", name="Ada") == [["Feather ring", "levitate", 1]]
    assert "reissue it when it comes back" in desk("text_of", path=AUDIT)
    desk("close_tables")
    desk("press", path="/admin/desk/certificates/4/", button="reissue")
    assert desk("could_bring", name="Dee") == [["Piwafwi", "attack", 3]]
    assert audit(laptop)["ok"]
    assert "Blessed by the master." in desk("text_of", path="/c/WAA2-EHEY/")


def test_an_item_that_was_waiting_is_certified_as_it_was_won(desk):
    desk("press", path="/admin/desk/", button="due")
    assert desk("could_bring", name="Bo") == [
        ["Basalt ring", "stoneskin", 1],
        ["Feather ring", "levitate", 1],
    ]


def test_names_that_now_count_as_one_stay_separate_until_the_master_acts(laptop, desk):
    groups = [["\u3164"], ["Ada", "Ada\u3164"], ["Ёлка", "Елка"]]
    assert audit(laptop)["look_alikes"] == groups
    for path in ("/admin/", "/admin/treasury/character/", AUDIT):
        listing = desk("text_of", path=path).partition('id="look-alikes"')[2]
        assert all(name in listing for name in ("(no name)", "Ada\u3164", "Ёлка", "Елка"))
    assert [desk("purse_of", typed=t) for t in ("Ёлка", "Елка", ADAS_TWIN, "Ada")] == [1, 4, 19, 58]
    with pytest.raises(AssertionError, match="Several characters are called"):
        desk("purse_of", typed="ЕЛКА")

    export = FIXTURES / "three-events-0.1.0-characters.csv"
    imported = laptop.manage("import_characters", str(export))
    assert (imported["added"], imported["changed"], imported["unchanged"]) == (0, 0, 9)

    assert desk("rename", badge=YOLKA, name="Ёлка") == 302
    assert desk("rename", badge=NAMELESS, name="елка") == 200
    assert desk("rename", badge=NAMELESS, name="Fay") == 302
    assert desk("rename", badge=YOLKA, name="Ель") == 302
    assert desk("rename", badge=NAMELESS, name="Ёлка") == 200
    desk("press", path="/admin/desk/characters/1/", button="merge-6")
    assert desk("purse_of", typed="ADA") == 77 and audit(laptop)["look_alikes"] == []
