"""What a player keeps behind their screen (EXP-2), and the supply."""

from collections import Counter
from collections.abc import Iterable, Sequence

from explorer.rules import events
from explorer.rules.names import RESOURCES
from explorer.rules.setup import CUBES, Resource
from explorer.rules.state import Land, Party, Play
from waystation.engine.offers import Option, SomeOf
from waystation.engine.text import Words

ORDER = list(Resource)


def gain(party: Party, resources: Iterable[Resource]) -> None:
    party.screen = sorted([*party.screen, *resources], key=ORDER.index)


def give_up(party: Party, resources: Iterable[Resource]) -> None:
    for resource in resources:
        party.screen.remove(resource)


def _shuffled(play: Play, resources: Iterable[Resource]) -> list[Resource]:
    play.shuffle(mixed := list(resources))
    return mixed


def random_cubes(play: Play, count: int) -> list[Resource]:
    return [_shuffled(play, CUBES)[-1] for _cube in range(count)]


def starting_cubes(play: Play) -> list[Resource]:
    """In pairs, every party has as many kinds, and spares to pay with (EXP-1)."""
    settings = play.world.setup.settings
    if not settings.start_in_pairs:
        return random_cubes(play, settings.starting_resources)
    mixed = _shuffled(play, CUBES)
    return [mixed[-1 - nth // 2 % len(mixed)] for nth in range(settings.starting_resources)]


def draw_blind(play: Play, party: Party, count: int) -> list[Resource]:
    give_up(party, drawn := _shuffled(play, party.screen)[-count:])
    return drawn


def show_if_short(play: Play, party: Party, paid: int, owed: int) -> None:
    """Everybody is shown the empty screen of a party that could not pay in full (EXP-34)."""
    if paid < owed:
        play.emit(events.Emptied(party.name, party.seat))


def missing(screen: Sequence[Resource]) -> list[Resource]:
    return [cube for cube in CUBES if cube not in screen]


def kinds(land: Land, screen: Sequence[Resource]) -> int:
    """How many kinds it holds, with trophies standing in as far as they may (EXP-36)."""
    trophies = min(screen.count(Resource.TROPHY), land.setup.settings.most_trophies)
    return min(len(CUBES), len(CUBES) - len(missing(screen)) + trophies)


def full_set(land: Land, screen: Sequence[Resource]) -> list[Resource] | None:
    if kinds(land, screen) < len(CUBES):
        return None
    return [cube if cube in screen else Resource.TROPHY for cube in CUBES]


def resource_option(resource: Resource, copies: int = 1) -> Option:
    return Option(resource, RESOURCES[resource].name, RESOURCES[resource].icon, copies=copies)


def some_of(party: Party, label: Words, owed: int) -> list[SomeOf]:
    """The parameter `give`, unless there is nothing to give."""
    count = min(owed, len(party.screen))
    options = [resource_option(*held) for held in Counter(party.screen).items()]
    return [SomeOf("give", label, options, count, count)] if count else []
