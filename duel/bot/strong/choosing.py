"""The strong bot's move: the first of the best plan that the offers allow."""

from collections.abc import Sequence
from random import Random

from duel.bot import choosing as gentle
from duel.bot.strong.moves import Move
from duel.bot.strong.opening import best_opening
from duel.bot.strong.reading import position_of, profile_of
from duel.bot.strong.search import best_plan
from duel.views.view import BoardView
from waystation.engine.offers import Command, Offer, SomeOf, enabled

# By verb, the arguments that hold a move's subject and its detail.
ARGUMENTS = {
    "play": ("card", ""),
    "immolate": ("card", ""),
    "cast": ("card", "target"),
    "move": ("creature", "field"),
    "attack": ("creature", "target"),
    "heal": ("creature", "credits"),
    "rebuild": ("", "credits"),
}


def command_for(move: Move) -> Command:
    names = ARGUMENTS[move.verb]
    values = move.subject.key if names[0] == "card" else move.subject, move.detail
    return Command(move.verb, {n: v for n, v in zip(names, values, strict=True) if v is not None})


def _open(view: BoardView, offer: Offer) -> Command:
    param = next(one for one in offer.params if isinstance(one, SomeOf))
    cards = [profile_of(view, view.cards[str(key)]) for key in param.values()]
    return offer.command(cards=[card.key for card in best_opening(cards, param.budget or 0)])


def _take_turn(view: BoardView, offers: list[Offer]) -> Command:
    def is_offered(move: Move) -> bool:
        """The position does not know all: a deck may have no credit left to fetch or buy."""
        command = command_for(move)
        return any(offer.matches(command) for offer in offers)

    plan = best_plan(position_of(view), is_offered)
    return command_for(plan[0]) if plan else Command("end_turn")


def choose(view: BoardView, offers: Sequence[Offer], random: Random) -> Command | None:
    if openings := enabled(offers, "open"):
        return _open(view, openings[0])
    if enabled(offers, "end_turn"):
        return _take_turn(view, enabled(offers))
    return gentle.choose(view, offers, random)
