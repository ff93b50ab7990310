"""After a fight is won: backing away, and the strikes (TAB-7, TAB-9, TAB-22)."""

from collections.abc import Iterable
from functools import partial
from math import dist

from msgspec.structs import replace

from tabletop.rules.combat.wounds import strike, wound_odds
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.geometry import EPSILON, Point, ray_between
from tabletop.rules.names import model_options, name_of, names_of
from tabletop.rules.odds import Odds
from tabletop.rules.setup import Side, Special
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, Number, SomeOf, action
from waystation.engine.text import Text, _

BACKING_AWAY = 1
SWERVES = (0, 20, 40, 60, 80)


def fighters(battle: Battle, numbers: Iterable[int], side: Side) -> list[Model]:
    return [model for model in map(battle.find, numbers) if model and model.side is side]


def has_bane(battle: Battle, model: Model) -> bool:
    return battle.has(model, Special.BANE)


def _room_at(battle: Battle, loser: Model, point: Point) -> list[float]:
    """From enemies, then friends, terrain and the edge, so that left is never preferred."""
    field, (x, y) = battle.setup.scenario, point
    rooms = [
        sum(dist(point, model.at) for model in battle.troops(side))
        for side in (loser.side.other, loser.side)
    ]
    rooms.append(sum(piece.distance(point) for piece in field.terrain))
    rooms.append(min(x, y, field.width - x, field.height - y))
    return [round(room, 6) for room in rooms]


def way_back(battle: Battle, loser: Model, winners: list[Model]) -> Point | None:
    """Straight away from the winners if it can, and else swerving to the side with more room."""
    middle = (
        sum(w.at[0] for w in winners) / len(winners),
        sum(w.at[1] for w in winners) / len(winners),
    )
    towards, apart = ray_between(loser.at, middle)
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
    """`side` has lost. A referee must ask who has no room."""

    models: list[int]

    def _standing(self, battle: Battle) -> list[Model]:
        return [model for model in fighters(battle, self.models, self.side) if not model.prone]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.setup.refereed and self._standing(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        standing = self._standing(world)
        yield action(
            "back_away", _("There is room"), partial(self._strike, models=[]), icon="footsteps"
        )
        who = SomeOf(
            "models", _("Who has no room?"), model_options(world, standing), 1, len(standing)
        )
        yield action("trapped", _("Trapped"), self._strike, who, icon="cancel")

    def run(self, world: Battle, play: Play) -> None:
        winners, trapped = fighters(world, self.models, self.side.other), []
        for loser in (
            fighters(world, self.models, self.side) if winners and not world.setup.refereed else ()
        ):
            if end := way_back(world, loser, winners):
                play.tell("backed_away", model=loser.name, id=loser.id, path=[loser.at, end])
                world.place(loser, end)
            else:
                trapped.append(loser.id)
        self._strike(play, trapped)

    def _strike(self, play: Play, models: list[int]) -> None:
        battle = play.world
        losers = fighters(battle, self.models, self.side)
        trapped = [loser for loser in losers if loser.prone or loser.id in models]
        for loser in trapped:
            play.tell("trapped", model=loser.name, id=loser.id)
        for winner in fighters(battle, self.models, self.side.other):
            if winner.prone:
                winner.prone = False
                play.tell("stood_up", model=winner.name, id=winner.id)
            elif not winner.winded:
                attacks, targets = battle.profile(winner).attacks, [loser.id for loser in losers]
                play.then(
                    Strike(winner.side, winner.id, attacks, targets, [one.id for one in trapped])
                )

    def subjects(self, battle: Battle) -> list[int]:
        return self.models

    def question(self, world: Battle, seat: int) -> Text:
        return _("Back away 1″: {names}.", names=names_of(world, self._standing(world)))

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} backs away.", who=world.army(self.side).name)


class Strike(SideStep, tag="strike"):
    model: int
    attacks: int
    targets: list[int]
    trapped: list[int]

    def _targets(self, battle: Battle) -> list[Model]:
        can_strike = self.attacks and battle.find(self.model)
        return fighters(battle, self.targets if can_strike else (), self.side.other)

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if len(self._targets(world)) > 1 else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        for target in self._targets(world):
            yield action(
                "strike",
                _("Strike {model}", model=name_of(world, target)),
                partial(self._strike, target=target),
                Number(
                    "attacks",
                    _("With how many Attacks?"),
                    1,
                    self.attacks,
                    self.attacks,
                    rule="TAB-9",
                ),
                args={"target": target.id},
                icon="crossed-swords",
            )

    def _strike(self, play: Play, target: Model, attacks: int) -> None:
        battle, striker = play.world, play.world.model(self.model)
        hits = attacks * (2 if target.id in self.trapped else 1)
        strike(
            play, target, battle.profile(striker).strength, hits, striker, has_bane(battle, striker)
        )
        play.then(Strike(self.side, self.model, self.attacks - attacks, self.targets, self.trapped))

    def run(self, world: Battle, play: Play) -> None:
        for target in self._targets(world):
            self._strike(play, target, self.attacks)

    def odds(self, battle: Battle) -> list[Odds]:
        striker = battle.model(self.model)
        strength, twice = battle.profile(striker).strength, has_bane(battle, striker)
        return [
            replace(
                wound_odds(battle, strength, target, twice),
                label=_("To wound {model}", model=name_of(battle, target)),
            )
            for target in self._targets(battle)
        ]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, *self.targets]

    def question(self, world: Battle, seat: int) -> Text:
        return _("Whom does {model} strike?", model=name_of(world, world.model(self.model)))

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{model} picks a target.", model=name_of(world, world.model(self.model)))
