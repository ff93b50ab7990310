"""The strong bot's move. All that it reads of the battle is on the table screen too."""

from collections.abc import Iterator, Sequence
from random import Random

from tabletop.bot import choosing as gentle
from tabletop.bot.strong import answers, marching, powers, shooting
from tabletop.bot.strong.charging import ChargeSearch
from tabletop.bot.strong.position import Piece, Position
from tabletop.bot.strong.stalking import Stalker
from tabletop.bot.strong.worth import is_hunted
from tabletop.rules import abilities
from tabletop.rules.combat.magic import MayResist
from tabletop.rules.combat.shooting import Shooting
from tabletop.rules.combat.striking import Strike
from tabletop.rules.constants import LAST_STEP
from tabletop.rules.movement.crossing import HelpUp
from tabletop.rules.movement.moving import Moving
from tabletop.rules.state import Battle
from waystation.engine import referee
from waystation.engine.offers import Command, Offer, enabled

# In points: what a runner gives up by a charge.
WORTH_OF_RUNNING = 25


def choose(view: tuple[Battle, int], offers: Sequence[Offer], random: Random) -> Command | None:
    """None is the question's plainest answer, which ends a move or keeps a roll."""
    battle, seat = view
    step, army = referee.step_asking(battle, seat), battle.army_at(seat)
    if step and army and army.side:
        if isinstance(step, Moving):
            return _next_order(Position(battle, army.side))
        if isinstance(step, Shooting):
            return shooting.best_shot(Position(battle, army.side), enabled(offers, "shoot")[0])
        if isinstance(step, Strike):
            return answers.strike(battle, step, enabled(offers, "strike"))
        if isinstance(step, MayResist):
            return answers.resist(battle, step, enabled(offers, "resist"))
        if isinstance(step, HelpUp):
            return answers.help_up(battle, step, enabled(offers, "help_up"))
        if boosts := enabled(offers, "might"):
            return answers.might(battle, army.side, step, boosts)
    # What is left has one good answer, or is about real miniatures, which no bot can see.
    return gentle.choose(battle, seat, offers, random)


def _next_order(position: Position) -> Command | None:
    battle = position.battle
    if not position.enemies:
        return None
    for piece in position.friends:
        if piece.model.prone and abilities.can_stand_up(battle, piece.model):
            return Command("stand", {"model": piece.model.id})
    able = [one for one in position.friends if one.left >= LAST_STEP and not one.model.prone]
    chargers = [one for one in able if not abilities.why_not_attack(one.model)]
    idle = [one for one in able if not one.model.origin]
    stalkers = [
        Stalker(position, one) for one in idle if abilities.is_an_assassin(battle, one.model)
    ]
    runners = marching.runners(position)

    def busy(piece: Piece) -> float:
        waiting = (one.worth_of_waiting for one in stalkers if one.assassin is piece)
        return WORTH_OF_RUNNING if piece in runners else next(waiting, 0)

    def orders() -> Iterator[Command | None]:
        yield powers.best_spell(position)
        yield from (stalker.stab() for stalker in stalkers)
        yield from (marching.run(position, one) for one in runners if one in idle)
        # An unseen assassin waits for the others' charges, which take the enemy's eyes off it.
        for is_unseen in (False, True):
            group = [one for one in chargers if one.model.unseen == is_unseen]
            yield ChargeSearch(position, group, busy).best()
        rest = [one for one in idle if one not in runners]
        yield powers.best_throw(position, rest)
        yield from (one.creep() for one in stalkers if one.assassin in rest)
        yield from (marching.shelter(position, one) for one in rest if is_hunted(battle, one.model))
        yield marching.march(position, rest)

    return next(filter(None, orders()), None)
