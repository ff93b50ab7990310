"""The `odds` command."""

import json

import pytest


@pytest.mark.rule("TAB-9", "TAB-10")
@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("wound --strength 3 --defence 8 --json", "1/12"),
        ("--json wound --strength 1 --defence 9", "0"),
        ("duel --json --dice 1 --against 1 --fight higher", "7/12"),
        ("duel --dice 2 --against 1 --fight lower --json", "125/216"),
    ],
)
def test_odds_are_exact_wherever_json_stands_on_the_line(server, line, chance):
    assert json.loads(server.run("odds", *line.split()).stdout)["chance"] == chance


def test_odds_speaks_plainly_and_refuses_what_is_no_roll(server):
    said = server.run("odds", "wound", "--strength", "3", "--defence", "4").stdout
    assert said == "The chance is 1/3, or 33.3%. It needs 5+.\n"
    done = server.run("odds", "duel", "--dice", "0", "--against", "1", "--fight", "equal")
    assert done.returncode and "from 1 to 100" in done.stderr and "Traceback" not in done.stderr
