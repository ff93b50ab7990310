"""One fight: the odds, the dice, and who wins (TAB-9, TAB-22)."""

from collections.abc import Iterable
from functools import partial
from itertools import product

from msgspec.structs import asdict

from tabletop.rules import events
from tabletop.rules.combat.striking import BackAway, fighters
from tabletop.rules.combat.wounds import wound_odds
from tabletop.rules.constants import EVIL_WINS_TIE
from tabletop.rules.names import SIDES, name_of
from tabletop.rules.odds import Odds, at_least, chance_to_win, chance_to_win_with, odds
from tabletop.rules.rolls import PlainRoll, might_action, raised, roll_action
from tabletop.rules.setup import Side, Special
from tabletop.rules.state import Battle, Model, Play, Step
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _, ngettext


def _fight_of(battle: Battle, models: list[Model]) -> int:
    return max(1 if model.winded else battle.profile(model).fight for model in models)


def _side_wins(side: Side) -> Text:
    return _("{side} wins", side=SIDES[side])


def fight_odds(battle: Battle, numbers: list[int], first_best: int = 0) -> list[Odds]:
    """Each side's chance to win, and then what each kind of model needs against each.

    `first_best` is the highest die of the side with priority, if it has rolled.
    """
    good, evil = (fighters(battle, numbers, side) for side in Side)
    dice = [sum(battle.profile(model).attacks for model in models) for models in (good, evil)]
    lead = _fight_of(battle, good) - _fight_of(battle, evil)
    if not first_best:
        chance = chance_to_win(dice[0], dice[1], lead)
    elif battle.order[0] is Side.GOOD:
        chance = chance_to_win_with(first_best, dice[1], lead)
    else:
        chance = 1 - chance_to_win_with(first_best, dice[0], -lead)
    shown = [
        odds(_side_wins(side), ngettext("{count} die", "{count} dice", count), share)
        for side, count, share in zip(Side, dice, (chance, 1 - chance), strict=True)
    ]
    # One that is prone, or has thrown or been thrown, does not strike (TAB-7, TAB-22).
    pairs = [*product(good, evil), *product(evil, good)]
    pairs = [(one, other) for one, other in pairs if not (one.prone or one.winded)]
    for striker, target in {(a.profile, b.profile): (a, b) for a, b in pairs}.values():
        names = {"model": name_of(battle, striker), "target": name_of(battle, target)}
        label, strength = _("{model} wounds {target}", **names), battle.profile(striker).strength
        shown.append(wound_odds(battle, strength, target, battle.has(striker, Special.BANE), label))
    return shown


def begin_fight(play: Play, numbers: list[int]) -> None:
    for model in play.world.remaining(numbers):
        model.has_fought = True
    play.then(Clash(numbers))


class Clash(Step, tag="clash"):
    """The roll for a fight. The losing side may spend Might, until it will not or cannot."""

    models: list[int]
    # In the order of `models`, and empty until rolled.
    dice: list[list[int]] = []
    declined: list[Side] = []

    def _dice_of(self, model: Model) -> list[int]:
        return self.dice[self.models.index(model.id)] if self.dice else []

    def _with(self, changes: dict[int, list[int]]) -> "Clash":
        old = dict(zip(self.models, self.dice, strict=False))
        return Clash(self.models, [(old | changes).get(number, []) for number in self.models])

    def _is_a_fight(self, battle: Battle) -> bool:
        return all(fighters(battle, self.models, side) for side in Side)

    def _to_roll(self, battle: Battle) -> Side | None:
        firsts = (fighters(battle, self.models, side)[0] for side in battle.order)
        return next((model.side for model in firsts if not self._dice_of(model)), None)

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

    def gain_by_might(self, battle: Battle, side: Side, hero: int, points: int) -> float:
        """How much likelier that side is to win, if the other spends no more."""
        better = self._with({hero: raised(self._dice_of(battle.model(hero)), points)})
        return (better._lead(battle, side) - self._lead(battle, side)) / 2

    def _asked(self, battle: Battle) -> Side | None:
        if not self._is_a_fight(battle):
            return None
        if side := self._to_roll(battle):
            is_by_hand = battle.setup.real_dice or (battle.setup.refereed and not self.dice)
            return side if is_by_hand else None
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
            # Undo is not on offer if the master has moved since the fight was named.
            if world.setup.refereed and not self.dice:
                yield action("cancel", _("Not this fight"), self._cancel)
            return
        declining = Clash(self.models, self.dice, [*self.declined, side])
        yield action("accept", _("Keep the roll"), lambda play: play.then(declining))
        for hero, points, better in self._boosts(world, side):
            name, spend = name_of(world, hero), partial(better._spent, hero=hero, points=points)
            leads, ties = _("{model} then leads.", model=name), _("{model} then ties.", model=name)
            yield might_action(
                hero, points, spend, leads if better._lead(world, side) > 0 else ties
            )

    def _cancel(self, play: Play) -> None:
        for model in play.world.remaining(self.models):
            model.has_fought = False

    def _event(self, battle: Battle) -> events.Clashed:
        sides = [fighters(battle, self.models, side) for side in Side]
        return events.Clashed(
            ids=self.models,
            fighters=[[model.name for model in models] for models in sides],
            sides=[[die for model in models for die in self._dice_of(model)] for models in sides],
            fights=[_fight_of(battle, models) for models in sides],
        )

    def _rolled(self, play: Play, side: Side, dice: list[int]) -> None:
        own: dict[int, list[int]] = {}
        for model, die in zip(self._rollers(play.world, side), dice, strict=True):
            own.setdefault(model.id, []).append(die)
        rolled = self._with(own)
        if not rolled._to_roll(play.world):
            play.emit(rolled._event(play.world))
        elif play.world.setup.real_dice:
            play.emit(events.RolledForFight(side, dice))
        play.then(rolled)

    def _spent(self, play: Play, hero: Model, points: int) -> None:
        hero.might -= points
        clash = asdict(self._event(play.world))
        play.emit(events.MightInClash(**clash, model=hero.name, id=hero.id, count=points))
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
        rolled = (die for model in battle.remaining(self.models) for die in self._dice_of(model))
        best = max(rolled, default=0)
        return fight_odds(battle, self.models, best) if self._to_roll(battle) else []

    def subjects(self, battle: Battle) -> list[int]:
        return self.models

    def question(self, world: Battle, seat: int) -> Text:
        if self._to_roll(world):
            return _("Roll for the fight.")
        return _("Will you spend Might on this fight?")

    def waiting(self, world: Battle, viewer: int) -> Text:
        who = world.army(self._asked(world) or Side.GOOD).name
        if self._to_roll(world):
            return _("{who} rolls.", who=who)
        return _("{who} may spend Might.", who=who)


class Tie(PlainRoll, tag="tie"):
    models: list[int]
    question_line = _("The fight is tied. Roll a die: 1 to {n} is for Evil.", n=EVIL_WINS_TIE)

    def rolled(self, play: Play, die: int) -> None:
        play.emit(events.Tied([die]))
        _won(play, self.models, Side.EVIL if die <= EVIL_WINS_TIE else Side.GOOD)

    def odds(self, battle: Battle) -> list[Odds]:
        return [odds(_side_wins(Side.GOOD), f"{EVIL_WINS_TIE + 1}+", at_least(EVIL_WINS_TIE + 1))]


def _won(play: Play, numbers: list[int], side: Side) -> None:
    play.emit(events.FightWon(side))
    play.then(BackAway(side.other, numbers))
