"""One fight: the dice, who wins, backing away and the strikes (TAB-7, TAB-9, TAB-22)."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from math import dist

from msgspec.structs import replace

from tabletop.rules.footing import Footing
from tabletop.rules.geometry import HAIR, Point, ray_between
from tabletop.rules.names import SIDES, model_options, name_of, names_of
from tabletop.rules.odds import Odds, chance_to_win, odds
from tabletop.rules.rolls import PlainRoll, might_label, raised, roll_action
from tabletop.rules.setup import Side, Special
from tabletop.rules.state import Battle, Model, Play, SideStep, Step
from tabletop.rules.wounds import strike, wound_odds
from waystation.engine.offers import Action, Number, SomeOf, action
from waystation.engine.text import Text, _, ngettext

BACKING_AWAY = 1
SWERVES = (0, 20, 40, 60, 80)
# On this or less, a tied fight is Evil's.
EVILS_TIE = 3


def fighters(battle: Battle, numbers: Iterable[int], side: Side) -> list[Model]:
    return [model for model in map(battle.find, numbers) if model and model.side is side]


def _fight_of(battle: Battle, models: list[Model]) -> int:
    return max(1 if model.winded else battle.profile(model).fight for model in models)


def _bane(battle: Battle, model: Model) -> bool:
    return battle.has(model, Special.BANE)


def fight_odds(battle: Battle, numbers: list[int]) -> list[Odds]:
    """Each side's chance to win, and then what each kind of model needs against each."""
    good, evil = (fighters(battle, numbers, side) for side in Side)
    dice = [sum(battle.profile(model).attacks for model in models) for models in (good, evil)]
    chance = chance_to_win(dice[0], dice[1], _fight_of(battle, good) - _fight_of(battle, evil))
    shown = [
        odds(
            _("{side} wins", side=SIDES[side]),
            ngettext("{count} die", "{count} dice", count),
            share,
        )
        for side, count, share in zip(Side, dice, (chance, 1 - chance), strict=True)
    ]
    pairs = {
        (a.profile, b.profile): (a, b)
        for a in good + evil
        for b in good + evil
        if a.side is not b.side
    }
    for striker, target in pairs.values():
        roll = wound_odds(battle, battle.profile(striker).strength, target, _bane(battle, striker))
        names = {"model": name_of(battle, striker), "target": name_of(battle, target)}
        shown.append(replace(roll, label=_("{model} wounds {target}", **names)))
    return shown


def begin_fight(play: Play, numbers: list[int]) -> None:
    for number in numbers:
        if model := play.world.find(number):
            model.has_fought = True
    play.then(Clash(numbers))


class Clash(Step, tag="clash"):
    """Whichever side is losing may spend Might, until one that is losing will not or cannot."""

    models: list[int]
    # In the order of `models`, and empty until rolled.
    dice: list[list[int]] = []
    declined: list[Side] = []

    def _dice_of(self, model: Model) -> list[int]:
        return self.dice[self.models.index(model.id)] if self.dice else []

    def _with(self, changes: dict[int, list[int]]) -> "Clash":
        dice = [
            changes.get(number, self.dice[nth] if self.dice else [])
            for nth, number in enumerate(self.models)
        ]
        return Clash(self.models, dice)

    def _is_a_fight(self, battle: Battle) -> bool:
        return all(fighters(battle, self.models, side) for side in Side)

    def _to_roll(self, battle: Battle) -> Side | None:
        lacking = (
            s for s in battle.order if not self._dice_of(fighters(battle, self.models, s)[0])
        )
        return next(lacking, None)

    def _lead(self, battle: Battle, side: Side) -> int:
        """1 if that side wins, -1 if it loses, and 0 if a die must decide."""
        own, other = (
            (max(max(self._dice_of(model)) for model in models), _fight_of(battle, models))
            for models in (fighters(battle, self.models, one) for one in (side, side.other))
        )
        return (own > other) - (own < other)

    def _boosts(self, battle: Battle, side: Side) -> list[tuple[Model, int, "Clash"]]:
        found = []
        for hero in fighters(battle, self.models, side) if side not in self.declined else ():
            best = self._lead(battle, side)
            for points in range(1, hero.might + 1):
                better = self._with({hero.id: raised(self._dice_of(hero), points)})
                if (lead := better._lead(battle, side)) > best:
                    best = lead
                    found.append((hero, points, better))
        return found

    def _asked(self, battle: Battle) -> Side | None:
        if not self._is_a_fight(battle):
            return None
        if side := self._to_roll(battle):
            return (
                side
                if battle.setup.real_dice or (battle.setup.refereed and not self.dice)
                else None
            )
        return next((side for side in battle.order if self._boosts(battle, side)), None)

    def asks(self, world: Battle) -> list[int]:
        side = self._asked(world)
        return [world.seat_of(side)] if side else []

    def _rollers(self, battle: Battle, side: Side) -> list[Model]:
        """One entry for each die."""
        models = fighters(battle, self.models, side)
        return [model for model in models for _attack in range(battle.profile(model).attacks)]

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        side = self._asked(world)
        assert side
        if self._to_roll(world):
            labels = [name_of(world, model) for model in self._rollers(world, side)]
            yield roll_action(world, labels, lambda play, dice: self._rolled(play, side, dice))
            return
        declining = Clash(self.models, self.dice, [*self.declined, side])
        yield action("accept", _("Keep the roll"), lambda play: play.then(declining))
        for hero, points, better in self._boosts(world, side):
            wins = better._lead(world, side) > 0
            name = name_of(world, hero)
            yield action(
                "might",
                might_label(points),
                partial(better._spent, hero=hero, points=points),
                args={"model": hero.id, "points": points},
                icon="biceps",
                hint=_("{model} then leads.", model=name)
                if wins
                else _("{model} then ties.", model=name),
            )

    def _report(self, play: Play, code: str, **more: object) -> None:
        battle = play.world
        sides = [fighters(battle, self.models, side) for side in Side]
        play.tell(
            code,
            None,
            ids=self.models,
            fighters=[[model.name for model in models] for models in sides],
            sides=[[die for model in models for die in self._dice_of(model)] for models in sides],
            fights=[_fight_of(battle, models) for models in sides],
            **more,
        )

    def _rolled(self, play: Play, side: Side, dice: list[int]) -> None:
        own: dict[int, list[int]] = {}
        for model, die in zip(self._rollers(play.world, side), dice, strict=True):
            own.setdefault(model.id, []).append(die)
        rolled = self._with(own)
        if not rolled._to_roll(play.world):
            rolled._report(play, "clashed")
        play.then(rolled)

    def _spent(self, play: Play, hero: Model, points: int) -> None:
        hero.might -= points
        self._report(play, "clash_might", model=hero.name, id=hero.id, count=points)
        play.then(self)

    def run(self, world: Battle, play: Play) -> None:
        if not self._is_a_fight(world):
            return
        if side := self._to_roll(world):
            self._rolled(play, side, [play.d6() for _model in self._rollers(world, side)])
        elif lead := self._lead(world, Side.GOOD):
            _won(play, self.models, Side.GOOD if lead > 0 else Side.EVIL)
        else:
            play.then(Tie(world.order[0], self.models))

    def odds(self, battle: Battle) -> list[Odds]:
        return fight_odds(battle, self.models) if self._to_roll(battle) else []

    def subjects(self, battle: Battle) -> list[int]:
        return self.models

    def question(self, world: Battle, seat: int) -> Text:
        return (
            _("Roll for the fight.")
            if self._to_roll(world)
            else _("Will you spend Might on this fight?")
        )

    def waiting(self, world: Battle, viewer: int) -> Text:
        who = world.army(self._asked(world) or Side.GOOD).name
        return (
            _("{who} rolls.", who=who)
            if self._to_roll(world)
            else _("{who} may spend Might.", who=who)
        )


class Tie(PlainRoll, tag="tie"):
    models: list[int]

    def rolled(self, play: Play, die: int) -> None:
        play.tell("tied", dice=[die])
        _won(play, self.models, Side.EVIL if die <= EVILS_TIE else Side.GOOD)

    def odds(self, battle: Battle) -> list[Odds]:
        return [odds(_("{side} wins", side=SIDES[Side.GOOD]), "4+", Fraction(1, 2))]

    def question(self, world: Battle, seat: int) -> Text:
        return _("The fight is tied. Roll a die: 1 to 3 is for Evil.")


def _won(play: Play, numbers: list[int], side: Side) -> None:
    play.tell("fight_won", side=side)
    play.then(BackAway(side.other, numbers))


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
    if apart < HAIR:
        # From right between them, the way out is to either side.
        towards = ray_between(loser.at, winners[0].at)[0].turned(90)
    footing = Footing(battle, loser, BACKING_AWAY, heeds_zones=False)
    backwards = (180,) if apart >= HAIR else (180, 0)
    for swerve in SWERVES:
        rays = (towards.turned(back + sign * swerve) for back in backwards for sign in (1, -1))
        ends = [
            ray.at(BACKING_AWAY)
            for ray in rays
            if not footing.first_stop(ray, BACKING_AWAY)[1]
            and not footing.bar_to_stopping(ray.at(BACKING_AWAY))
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
            play, target, battle.profile(striker).strength, hits, striker, _bane(battle, striker)
        )
        play.then(Strike(self.side, self.model, self.attacks - attacks, self.targets, self.trapped))

    def run(self, world: Battle, play: Play) -> None:
        for target in self._targets(world):
            self._strike(play, target, self.attacks)

    def odds(self, battle: Battle) -> list[Odds]:
        striker = battle.model(self.model)
        strength, twice = battle.profile(striker).strength, _bane(battle, striker)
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
