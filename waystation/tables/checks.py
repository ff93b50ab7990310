"""The system check that each game's `Station` is whole. `waystation check` runs it."""

from collections.abc import Iterator
from inspect import get_annotations
from string import Formatter
from typing import Any

from django.contrib.staticfiles import finders
from django.core.checks import Error
from django.urls import NoReverseMatch, reverse

from waystation.engine.events import TypedEvent, Wording
from waystation.engine.game import Game
from waystation.tables.stations import Balance, Station, stations


def _unset(thing: object, base: type) -> list[str]:
    return [name for name in get_annotations(base) if not hasattr(thing, name)]


def _kinds_under(base: type[TypedEvent]) -> Iterator[type[TypedEvent]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_under(kind)


def _wording_faults(wording: Wording[Any]) -> Iterator[str]:
    modules = {kind.__module__ for kind in wording.lines}
    for kind in _kinds_under(TypedEvent):
        is_a_base = bool(kind.__subclasses__())
        if kind.__module__ in modules and kind not in wording.lines and not is_a_base:
            yield f"its event {kind.__name__} has no line"
    for kind, line in wording.lines.items():
        if wording.kinds[kind.code()] is not kind:
            yield f"two of its events have the code {kind.code()}"
        known = {*kind.__struct_fields__, *wording.more_placeholders}
        for _text, name, _spec, _conversion in Formatter().parse(line.message + line.plural):
            if name and name not in known:
                yield f"the line of {kind.__name__} names {{{name}}}, which is not among its fields"


def _faults(station: Station) -> Iterator[str]:
    game = station.game
    if unset := _unset(station, Station) + _unset(game, Game):
        yield f"it does not set {', '.join(unset)}"
        return
    if not station.trials or any(one.game.name != game.name for one in station.trials.values()):
        yield "it needs a trial, and each must play this game"
    if station.kit and station.kit.game != game.name:
        yield f"its kit is that of {station.kit.game}"
    if not (station.printouts is None or callable(station.printouts)):
        yield "its printouts are not a function of a set"
    if not isinstance(station.balance, Balance):
        yield "its balance is not a `Balance`"
    for name in ("main.js", "game.css"):
        if not finders.find(f"{game.name}/{name}"):
            yield f"static/{game.name}/{name} is missing"
    for route in station.routes:
        if not str(route.pattern).startswith(f"{game.name}/"):
            yield f"its route {route.pattern} does not begin with {game.name}/"
    if station.builder_page:
        try:
            reverse(station.builder_page[1])
        except NoReverseMatch:
            yield f"no route is named {station.builder_page[1]}"
    if game.wording:
        yield from _wording_faults(game.wording)
    elif type(game).tell is Game.tell:
        yield "it has neither a `wording` nor a `tell` of its own"


def check_stations(**_options: Any) -> list[Error]:
    return [
        Error(f"The game {name} is not whole: {fault}.", obj=type(station), id="waystation.E001")
        for name, station in stations.items()
        for fault in _faults(station)
    ]
