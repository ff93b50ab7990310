"""What a game's Django app provides. Shared code knows games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext as _

from waystation.engine.effects import Effect
from waystation.engine.game import Game
from waystation.engine.rulebook import Section
from waystation.engine.simulation import Trial
from waystation.engine.world import Setup, World
from waystation.problems import Problem
from waystation.tables.models import StarterMark, Table
from waystation.treasury import links
from waystation.treasury.models import Character

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Station(links.Neighbour, ABC):
    game: Game[Any, Any]
    title: "StrOrPromise"
    blurb: "StrOrPromise"
    # What the master is told before closing a table.
    closing_means: "StrOrPromise"
    rules: list[Section]
    # By name. The first is what `simulate` plays unless told otherwise.
    trials: Mapping[str, Trial[Any, Any]]
    # Its fields' initial values are the game's defaults.
    settings_form: type[forms.Form]
    most_seats: int
    practice_bots: int
    bot_names: list[str]
    rolls_dice = True
    # The label and route name of a page where players make what they bring, such as decks.
    # They can try that out at a practice table too.
    workshop: "tuple[StrOrPromise, str] | None" = None

    @property
    def name(self) -> str:
        return self.game.name

    @abstractmethod
    def setup(self, chosen: Mapping[str, Any], practice: bool = False) -> Setup:
        """Today's content, with the settings form's values. Any that are missing are defaults."""

    def starter_content(self) -> Iterable[tuple[str, Callable[[], object]]]:
        """A lasting key for each piece, and the function that stores it."""
        return ()

    def dossier(self, character: Character) -> Any:
        """What the game keeps on a character, as JSON values."""
        return None

    def item_at(self, world: World[Any], key: str) -> links.TableItem | None:
        """The card of an award's `item_key`, as it is at that table. By default, today's."""
        return next((item for item in self.table_items() if item.key == key), None)

    def news(self) -> Any:
        """What every table of this game needs to know from outside, as JSON values."""
        return None

    def makes_news(self, item_key: str) -> bool:
        """Whether a change to this item's certificates can change the news."""
        return False

    def carry_out(self, effect: Effect, table: Table, characters: Mapping[int, Character]) -> None:
        """One of the game's own effects. `characters` is by seat."""
        raise TypeError(f"{self.name} cannot carry out {effect!r}.")


stations: dict[str, Station] = {}


def register(station: Station) -> None:
    stations[station.name] = station
    links.neighbours.append(station)


def station_named(name: str) -> Station:
    if name not in stations:
        message = _("There is no game called “%(name)s”. The games are: %(games)s.")
        raise Problem(message % {"name": name[:40], "games": ", ".join(stations)})
    return stations[name]


@transaction.atomic
def load_starter_content() -> None:
    """Each piece is loaded once, so that what the master edits or deletes stays that way."""
    loaded = set(StarterMark.objects.values_list("game", "key"))
    for name, station in stations.items():
        for key, store in station.starter_content():
            if (name, key) not in loaded:
                store()
                StarterMark.objects.create(game=name, key=key)
