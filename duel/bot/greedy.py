"""A keen beginner, to measure bots against: it uses all that it has, and looks no move ahead."""

from collections.abc import Sequence
from random import Random

from duel.bot import choosing as gentle
from duel.bot.evaluation import MIDDLE, THEIR_REALM
from duel.rules.cards import ON_ENEMIES, Kind
from duel.views.view import BoardView
from waystation.engine.offers import Command, Offer, Value, enabled

# Of an attack, from the least wanted to the most.
OUTCOMES = ["nothing", "damages", "unknown", "wounds", "breaks", "kills", "hurts", "wins"]


def _attack(view: BoardView, offers: Sequence[Offer]) -> Command | None:
    def appeal(offer: Offer) -> tuple[int, int, int]:
        forecast = view.forecasts[str(offer.args["creature"])][str(offer.args["target"])]
        return OUTCOMES.index(forecast.outcome), forecast.reward, forecast.blow

    best = max(enabled(offers, "attack"), key=appeal, default=None)
    return best.command() if best and appeal(best)[0] else None


def _costliest(view: BoardView, offers: list[Offer]) -> Offer | None:
    return max(offers, key=lambda offer: view.cards[str(offer.args["card"])].cost, default=None)


def _play(view: BoardView, offers: Sequence[Offer]) -> Command | None:
    offer = _costliest(view, enabled(offers, "play"))
    return offer.command() if offer else None


def _cast(view: BoardView, offers: Sequence[Offer]) -> Command | None:
    """At the strongest enemy, or at the friend who is furthest ahead."""
    if not (offer := _costliest(view, enabled(offers, "cast"))):
        return None
    is_hostile = view.cards[str(offer.args["card"])].effects[0].do in ON_ENEMIES

    def appeal(number: Value) -> int:
        creature = view.creatures[str(number)]
        return (creature.credits or 0) if is_hostile else abs(creature.field - 4 * creature.end)

    aim = {"target": max(offer.choices("target"), key=appeal)} if offer.params else {}
    return offer.command(**aim)


def _march(view: BoardView, offers: Sequence[Offer]) -> Command | None:
    """Onwards, but one step back to strike an enemy who stands in a realm or castle."""
    assert view.me
    end = view.me.end
    enemies = {abs(one.field - 4 * end) for one in view.creatures.values() if one.end != end}
    for offer in enabled(offers, "move"):
        creature = view.creatures[str(offer.args["creature"])]
        here, there = abs(creature.field - 4 * end), abs(int(offer.args["field"]) - 4 * end)
        if here < MIDDLE and here in enemies:
            continue
        turns_back = here != THEIR_REALM and here - 1 in enemies and creature.can_attack
        if (there < here) == turns_back:
            return offer.command()
    return None


def _use_up_credits(view: BoardView, offers: Sequence[Offer]) -> Command | None:
    assert view.me
    if any(view.cards[key].kind is Kind.CREATURE for key in view.me.cards):
        return None
    repairs = enabled(offers, "heal") + enabled(offers, "rebuild")
    return repairs[0].plainest_command() if repairs else None


def choose(view: BoardView, offers: Sequence[Offer], random: Random) -> Command | None:
    if not enabled(offers, "end_turn"):
        return gentle.choose(view, offers, random)
    commands = (habit(view, offers) for habit in (_play, _cast, _attack, _march, _use_up_credits))
    return next(filter(None, commands), Command("end_turn"))
