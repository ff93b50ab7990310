"""The master's view of a table, arranged for a page with no script."""

from typing import Any

from duel.rules.state import FIELDS

View = dict[str, Any]


def laid_out(view: View) -> View:
    def creature(one: View) -> View:
        return one | {
            "name": view["cards"][one["card"]]["name"],
            "owner": view["sides"][one["end"]],
        }

    return {
        "fields": [
            [creature(one) for one in view["creatures"].values() if one["field"] == field]
            for field in FIELDS
        ],
        "sides": [
            {
                **side,
                "realm": side["realm"] and view["realms"][side["realm"]]["name"],
                "cards": [view["cards"][key]["name"] for key in hand["cards"]],
            }
            for side, hand in zip(view["sides"], view["hands"], strict=True)
        ],
    }
