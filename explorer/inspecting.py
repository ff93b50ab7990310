"""The master's view of a table, arranged for a page with no script."""

from typing import Any

from explorer import choices
from explorer.rules.places import Place, point

View = dict[str, Any]


def _cell(view: View, place: Place) -> View | None:
    if (tile := view["tiles"].get(place)) is None:
        return None
    legend, edges = view["legend"], dict(choices.edges())
    creatures = [one["kind"] for one in view["creatures"].values() if one["tile"] == place]
    return {
        "name": tile["name"],
        "edges": tile["edges"],
        "edges_in_words": [edges[edge] for edge in tile["edges"]],
        "makes": legend["resources"][tile["resource"]]["name"] if "resource" in tile else "",
        "cubes": [legend["resources"][cube]["name"] for cube in tile.get("cubes", [])],
        "signs": [legend["creatures"][kind]["name"] for kind in tile.get("signs", [])],
        "creatures": [legend["creatures"][kind]["name"] for kind in creatures],
        "parties": [party["name"] for party in view["parties"] if party["tile"] == place],
    }


def _screen(view: View, party: View, screen: View) -> View:
    names, held = view["legend"]["resources"], screen["resources"]
    return {
        "party": party,
        "leader": screen["leader"] and view["leaders"][screen["leader"] - 1],
        "held": [(names[kind]["name"], count) for kind, count in held.items() if count],
    }


def laid_out(view: View) -> View:
    xs, ys = zip(*map(point, view["tiles"]), strict=True)
    across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    pairs = zip(view["parties"], view["screens"], strict=True)
    return {
        "rows": [[_cell(view, f"{x},{y}") for x in across] for y in down],
        "screens": [_screen(view, party, screen) for party, screen in pairs],
    }
