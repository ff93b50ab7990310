"""Turning models, when Sight arc is on (TAB-29)."""

from collections.abc import Iterable
from functools import partial
from math import dist

from tabletop.rules import events
from tabletop.rules.abilities import has_an_arc
from tabletop.rules.geometry import bearing
from tabletop.rules.movement.moving import OrdersStep
from tabletop.rules.names import one_model
from tabletop.rules.setup import Side
from tabletop.rules.state import Battle, Model, Play
from waystation.engine.offers import Action, Number, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _

NOT_TURNABLE = Reason(_("You turn only those of your own models that have an arc."), "TAB-29")


def turnable(battle: Battle, side: Side) -> list[Model]:
    return [model for model in battle.troops(side) if has_an_arc(battle, model)]


def _face(play: Play, model: int, angle: int) -> None:
    play.world.model(model).facing = float(angle)
    play.emit(events.TurnedOrPlaced(model))


def _face_the_enemy(play: Play, side: Side) -> None:
    battle = play.world
    for model in turnable(battle, side):
        if enemies := battle.troops(side.other):
            nearest = min((enemy.at for enemy in enemies), key=partial(dist, model.at))
            model.facing = bearing(model.at, nearest)
    battle.last_ordered = turnable(battle, side)[-1].id
    play.emit(events.FacedEnemy(battle.army(side).name))


def facing_actions(battle: Battle, side: Side, free: bool = False) -> Iterable[Action]:
    if models := turnable(battle, side):
        who = one_model(battle, "model", _("Who?"), models)
        params = who, Number("angle", _("Degrees"), 0, 359)
        yield action("face", _("Turn"), _face, *params, free=free, explain=lambda _id: NOT_TURNABLE)
        label, do = _("All face the nearest enemy"), partial(_face_the_enemy, side=side)
        yield action("face_enemy", label, do, icon="all-seeing-eye", free=free)


class Turning(OrdersStep, tag="turning"):
    done_label = _("Done")
    question_line = _("Turn your models: tap one, then where it looks.")
    waiting_line = _("{who} is turning models.")

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if turnable(world, self.side) else []

    def subjects(self, battle: Battle) -> list[int]:
        return [model.id for model in turnable(battle, self.side)]

    def orders(self, battle: Battle) -> Iterable[Action]:
        return facing_actions(battle, self.side)
