"""Letting bots move."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import Any

from waystation.engine import notices, referee
from waystation.engine.game import Bot, Game
from waystation.engine.offers import Action, Command, Offer, action, enabled
from waystation.engine.play import Play
from waystation.engine.text import _
from waystation.engine.world import S, W, World


def by_lane(world: W, seats: list[int]) -> Iterator[list[int]]:
    """The seats in groups that take turns, in the order of each group's first."""
    while seats:
        yield (group := world.in_lane_with(seats[0], seats))
        seats = [seat for seat in seats if seat not in group]


def next_bot_move(
    game: Game[S, W],
    world: W,
    seats: Iterable[int],
    random: Random,
    considers: Callable[[W, int, Offer], bool] = lambda _world, _seat, _offer: True,
    bot_of: Callable[[int], Bot | None] = lambda _seat: None,
) -> tuple[int, Command] | None:
    """A bot with a free action moves before the one that is asked, or it would never move.

    A seat for which `bot_of` gives no bot has the gentle one.
    """
    asked = referee.asked(world)
    for seat in sorted(seats, key=lambda seat: seat in asked):
        offers = [o for o in referee.offers(game, world, seat) if considers(world, seat, o)]
        # A bot does nothing unasked that a person would have to confirm, so it need not look.
        worth_a_look = any(seat in asked or not offer.confirm for offer in enabled(offers))
        bot = bot_of(seat) or game.bot
        if worth_a_look and (command := bot(game.bots_view(world, seat), offers, random)):
            return seat, command
        if seat in asked:
            return seat, referee.default_answer(world, seat)
    return None


def _set_strength(play: Play[Any], strong: bool) -> None:
    play.world.strong_bots = strong
    play.emit(notices.BotsMadeStrong() if strong else notices.BotsMadeGentle())


def changing_strength(world: World[Any]) -> Action:
    """For a game with a strong bot to offer, while a bot is at the table."""
    if world.strong_bots:
        verb, label = "gentle_bots", _("Make the bots gentle")
    else:
        verb, label = "strong_bots", _("Make the bots strong")
    return action(verb, label, partial(_set_strength, strong=not world.strong_bots), icon="cog")
