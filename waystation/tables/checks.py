"""The system check that each game's `Station` is whole. `waystation check` runs it."""

from collections.abc import Iterator
from inspect import get_annotations, signature
from string import Formatter
from typing import Any

from django.contrib.staticfiles import finders
from django.core.checks import Error
from django.urls import NoReverseMatch, reverse

from waystation.engine import lobby
from waystation.engine.events import TypedEvent, Wording
from waystation.engine.game import Game
from waystation.engine.matches import Match
from waystation.engine.simulation import Watcher
from waystation.tables.stations import Balance, Station, stations


def _unset(thing: object, base: type) -> list[str]:
    return [name for name in get_annotations(base) if not hasattr(thing, name)]


def _takes_one_argument(function: Any) -> bool:
    try:
        return bool(signature(function).bind(None))
    except TypeError:
        return False


def _kinds_under(base: type[TypedEvent]) -> Iterator[type[TypedEvent]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_under(kind)


def _wording_faults(wording: Wording[Any], has_a_lobby: bool) -> Iterator[str]:
    modules = {kind.__module__ for kind in wording.lines}
    if has_a_lobby and lobby.LINES.keys() - wording.kinds.keys():
        yield "its lines must include the lobby's `EVENT_LINES`"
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
    if isinstance(station.kit, type) or (station.kit and station.kit.game != game.name):
        yield "its kit must be an instance, and this game's"
    if vars(station.settings_form).get("game", game.name) != game.name:
        yield "its settings form is another game's"
    if (read := station.printouts) is not None and not _takes_one_argument(read):
        yield "its printouts must be a `staticmethod` of a function that takes a set"
    if not isinstance(station.balance, Balance) or not issubclass(
        station.balance.collector or Watcher, Watcher
    ):
        yield "its balance must be `Balance(collector, report)`"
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
        yield from _wording_faults(game.wording, isinstance(game, Match))
    elif type(game).tell is Game.tell:
        yield "it has neither a `wording` nor a `tell` of its own"


def check_stations(**_options: Any) -> list[Error]:
    return [
        Error(f"The game {name} is not whole: {fault}.", obj=type(station), id="waystation.E001")
        for name, station in stations.items()
        for fault in _faults(station)
    ]
