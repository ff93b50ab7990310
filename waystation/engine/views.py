"""What one viewer is shown of a table."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from waystation.engine import notices, referee
from waystation.engine.events import Event, Telling
from waystation.engine.game import Game
from waystation.engine.offers import Offer
from waystation.engine.text import Text
from waystation.engine.world import S, W, kept


class View(Struct):
    seat: int
    prompt: int
    # Whether the table, or this viewer's lane, is waiting for them.
    asked: bool
    status: Text
    offers: list[Offer]
    game: Any
    # What the server adds of the table itself.
    table: Any = None


def _inputs_of_offers(world: W, game: Game[S, W], viewer: int) -> object:
    return game.inputs_of_offers(world, viewer)


@kept(_inputs_of_offers)
def _status_and_offers(world: W, game: Game[S, W], viewer: int) -> tuple[Text, list[Offer]]:
    if step := referee.step_asking(world, viewer):
        status = step.question(world, viewer)
    elif step := world.step_before(viewer):
        status = step.waiting(world, viewer)
    else:
        status = (game.onlookers_text if world.lanes else game.idle_text)(world, viewer)
    return status, referee.offers(game, world, viewer)


def view_of(game: Game[S, W], world: W, viewer: int) -> View:
    """Its parts may be shared with other views, and must not be changed."""
    asked, prompt = viewer in referee.questions(world), world.prompt_of(viewer)
    status, offers = _status_and_offers(world, game, viewer)
    return View(viewer, prompt, asked, status, offers, game.view(world, viewer))


def tellings(game: Game[S, W], world: W, events: Iterable[Event], viewer: int) -> list[Telling]:
    return [_telling(game, world, event) for event in events if event.seen_by(viewer)]


def _telling(game: Game[S, W], world: W, event: Event) -> Telling:
    telling = (notices.WORDING if event.code in notices.WORDING.kinds else game).tell(world, event)
    telling.lane = event.lane
    return telling
