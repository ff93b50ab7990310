"""After a fight is won: backing away, and the strikes (TAB-7, TAB-9, TAB-22)."""

from collections.abc import Iterable
from functools import partial
from math import dist

from tabletop.rules import events
from tabletop.rules.combat.wounds import strike, wound_odds
from tabletop.rules.constants import BACKING_AWAY
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.geometry import EPSILON, Point, ray_between
from tabletop.rules.names import model_options, name_of, names_of, to_wound
from tabletop.rules.odds import Odds
from tabletop.rules.rolls import ModelStep
from tabletop.rules.setup import Side, Special
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, Number, SomeOf, action
from waystation.engine.text import Text, _

SWERVES = (0, 20, 40, 60, 80)


def fighters(battle: Battle, numbers: Iterable[int], side: Side) -> list[Model]:
    return [model for model in battle.remaining(numbers) if model.side is side]


def _room_at(battle: Battle, loser: Model, point: Point) -> list[float]:
    """The distances from enemies, friends, terrain and the edge, to choose a way back by."""
    field, (x, y) = battle.setup.scenario, point
    rooms = [
        sum(dist(point, model.at) for model in battle.troops(side))
        for side in (loser.side.other, loser.side)
    ]
    rooms.append(sum(piece.distance(point) for piece in field.terrain))
    rooms.append(min(x, y, field.width - x, field.height - y))
    return [round(room, 6) for room in rooms]


def way_back(battle: Battle, loser: Model, winners: list[Model]) -> Point | None:
    """Straight away from the winners if it can, or else towards the side with more room."""
    x, y = (sum(winner.at[axis] for winner in winners) / len(winners) for axis in (0, 1))
    towards, apart = ray_between(loser.at, (x, y))
    if apart < EPSILON:
        # From right between them, the way out is to either side.
        towards = ray_between(loser.at, winners[0].at)[0].turned(90)
    space = MoveSpace(battle, loser, BACKING_AWAY, keeps_away=False)
    backwards = (180,) if apart >= EPSILON else (180, 0)
    for swerve in SWERVES:
        rays = (towards.turned(back + sign * swerve) for back in backwards for sign in (1, -1))
        ends = [
            ray.at(BACKING_AWAY)
            for ray in rays
            if not space.first_stop(ray, BACKING_AWAY)[1]
            and not space.why_not_stop(ray.at(BACKING_AWAY))
        ]
        if ends:
            return max(ends, key=partial(_room_at, battle, loser))
    return None


class BackAway(SideStep, tag="back_away"):
    """`side` has lost the fight. A referee must ask who has no room to back away."""

    models: list[int]
    waiting_line = _("{who} backs away.")

    def _standing(self, battle: Battle) -> list[Model]:
        return [model for model in fighters(battle, self.models, self.side) if not model.prone]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.setup.refereed and self._standing(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        none_trapped = partial(self._strike, models=[])
        yield action("back_away", _("There is room"), none_trapped, icon="footsteps")
        options = model_options(world, self._standing(world))
        who = SomeOf("models", _("Who has no room?"), options, 1, len(options), look="model")
        yield action("trapped", _("Trapped"), self._strike, who, icon="cancel")

    def run(self, world: Battle, play: Play) -> None:
        losers, winners = (fighters(world, self.models, s) for s in (self.side, self.side.other))
        trapped = []
        for loser in losers if winners and not world.setup.refereed else ():
            if end := way_back(world, loser, winners):
                play.emit(events.BackedAway(loser.name, loser.id, [loser.at, end]))
                world.place(loser, end)
            else:
                trapped.append(loser.id)
        self._strike(play, trapped)

    def _strike(self, play: Play, models: list[int]) -> None:
        battle = play.world
        losers = fighters(battle, self.models, self.side)
        trapped = [loser.id for loser in losers if loser.prone or loser.id in models]
        for loser in map(battle.model, trapped):
            play.emit(events.Trapped(loser.name, loser.id))
        for winner in fighters(battle, self.models, self.side.other):
            if winner.prone:
                winner.prone = False
                play.emit(events.StoodUp(winner.name, winner.id))
            elif not winner.winded:
                attacks, targets = battle.profile(winner).attacks, [loser.id for loser in losers]
                play.then(Strike(winner.side, winner.id, attacks, targets, trapped))

    def subjects(self, battle: Battle) -> list[int]:
        return self.models

    def question(self, world: Battle, seat: int) -> Text:
        return _(
            "Back away {n}″: {names}.", n=BACKING_AWAY, names=names_of(world, self._standing(world))
        )


class Strike(ModelStep, tag="strike"):
    attacks: int
    targets: list[int]
    trapped: list[int]
    waiting_line = _("{model} picks a target.")
    question_line = _("Whom does {model} strike?")

    def _targets(self, battle: Battle) -> list[Model]:
        can_strike = self.attacks and battle.find(self.model)
        return fighters(battle, self.targets if can_strike else (), self.side.other)

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if len(self._targets(world)) > 1 else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        most = self.attacks
        count = Number("attacks", _("With how many Attacks?"), 1, most, default=most, rule="TAB-9")
        for target in self._targets(world):
            label = _("Strike {model}", model=name_of(world, target))
            do = partial(self._strike, target=target)
            yield action(
                "strike", label, do, count, args={"target": target.id}, icon="crossed-swords"
            )

    def _strike(self, play: Play, target: Model, attacks: int) -> None:
        battle, striker = play.world, play.world.model(self.model)
        hits = attacks * (2 if target.id in self.trapped else 1)
        bane = battle.has(striker, Special.BANE)
        strike(play, target, battle.profile(striker).strength, hits, striker, bane)
        play.then(Strike(self.side, self.model, self.attacks - attacks, self.targets, self.trapped))

    def run(self, world: Battle, play: Play) -> None:
        for target in self._targets(world):
            self._strike(play, target, self.attacks)

    def odds(self, battle: Battle) -> list[Odds]:
        striker = battle.model(self.model)
        strength, twice = battle.profile(striker).strength, battle.has(striker, Special.BANE)
        return [
            wound_odds(battle, strength, target, twice, to_wound(battle.setup, target.name))
            for target in self._targets(battle)
        ]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, *self.targets]
