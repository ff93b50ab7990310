"""The saved state of a battle, and the base classes of its steps."""

from collections.abc import Iterable
from math import dist
from typing import Literal

from msgspec import Struct

from tabletop.rules.geometry import Point
from tabletop.rules.odds import Odds
from tabletop.rules.setup import Profile, Side, Special, TabletopSetup
from waystation.engine import play, world
from waystation.engine.lobby import Hall

# Bases this close are in contact. A move that is no charge keeps twice as far from an enemy.
TOUCH = 0.02
Phase = Literal["muster", "deploy", "priority", "move", "turn", "shoot", "fight"]
Ending = Literal["goal", "quarter", "rounds", "master", "conceded", "called_off"]
RollKind = Literal[
    "jump",
    "climb",
    "leap",
    "hit",
    "in_the_way",
    "wound",
    "fate",
    "cast",
    "resist",
    "courage",
    "distance",
    "catch",
    "assassinate",
    "bane",
]
# A model's profile, and its number among those of that profile, or 0 if it is the only one.
Name = tuple[int, int]


class Model(Struct, omit_defaults=True):
    id: int
    side: Side
    profile: int
    nth: int
    wounds: int
    might: int = 0
    will: int = 0
    fate: int = 0
    leader: bool = False
    # A refereed model has no place.
    at: Point = (0.0, 0.0)
    facing: float = 0.0
    prone: bool = False
    # The enemies in contact.
    foes: list[int] = []
    # It is in a fight that it did not begin by charging (TAB-17).
    drawn_in: bool = False

    # The fields below are reset in each round.
    origin: Point | None = None
    moved: float = 0.0
    stopped: bool = False
    crawled: bool = False
    has_shot: bool = False
    has_cast: bool = False
    has_fought: bool = False
    unseen: bool = False
    held: bool = False
    # It has thrown or been thrown (TAB-22).
    winded: bool = False
    # It has caught a thrown model (TAB-25).
    laden: bool = False

    @property
    def name(self) -> Name:
        return self.profile, self.nth


class Army(Struct, omit_defaults=True):
    seat: int
    name: str
    side: Side | None = None
    warband: str = ""
    size: int = 0
    # The profiles of those that have been removed.
    lost: list[int] = []
    leader_lost: bool = False
    deployed: bool = False
    # Its player ends each move and turns the models (TAB-29, TAB-43), as in every older battle.
    by_hand: bool = True


class Result(Struct):
    how: Ending
    winner: int | None
    decided_by: Literal["goal", "points"] | None = None


class Battle(Hall[TabletopSetup], kw_only=True):
    """`Hall` keeps the queue, and passes over those who are away (TAB-40, TAB-42)."""

    fewest_players = most_players = 2

    armies: list[Army] = []
    models: list[Model] = []
    result: Result | None = None
    round: int = 0
    phase: Phase = "muster"
    priority: Side | None = None
    # The model that was last given an order in this phase.
    last_ordered: int = 0
    # Real miniatures are to be turned before the next question is answered (TAB-29).
    yet_to_turn: bool = False

    @property
    def players(self) -> list[Army]:
        return [] if self.result else self.armies

    @property
    def is_setting_up(self) -> bool:
        return not self.round

    def army_at(self, seat: int) -> Army | None:
        return next((army for army in self.armies if army.seat == seat), None)

    def army(self, side: Side) -> Army:
        return next(army for army in self.armies if army.side is side)

    def seat_of(self, side: Side) -> int:
        return self.army(side).seat

    @property
    def order(self) -> tuple[Side, Side]:
        first = self.priority or Side.GOOD
        return first, first.other

    def find(self, number: int) -> Model | None:
        for model in self.models:
            if model.id == number:
                return model
        return None

    def model(self, number: int) -> Model:
        model = self.find(number)
        assert model, f"model {number} has been removed"
        return model

    def remaining(self, numbers: Iterable[int]) -> list[Model]:
        return [model for model in map(self.find, numbers) if model]

    def troops(self, side: Side) -> list[Model]:
        return [model for model in self.models if model.side is side]

    def profile(self, model: Model) -> Profile:
        return self.setup.profiles[model.profile]

    def has(self, model: Model, special: Special) -> bool:
        return special in self.profile(model).specials

    def radius(self, model: Model) -> float:
        return self.setup.profiles[model.profile].base / 2

    def gap(self, one: Model, other: Model) -> float:
        return dist(one.at, other.at) - self.radius(one) - self.radius(other)

    def level(self, point: Point) -> float:
        height = 0.0
        for hill in self.setup.hills:
            if hill.height > height and hill.distance(point) < 0:
                height = hill.height
        return height

    def is_broken(self, side: Side) -> bool:
        """Whether it has lost more than half its models (TAB-13)."""
        army = self.army(side)
        return 2 * len(army.lost) > army.size

    def place(self, model: Model, point: Point, charging: bool = False) -> None:
        """Enemy bases in contact are engaged (TAB-4)."""
        model.at = point
        self.disengage(model)
        profiles, radius = self.setup.profiles, self.radius(model)
        for enemy in self.troops(model.side.other):
            if dist(point, enemy.at) - radius - profiles[enemy.profile].base / 2 <= TOUCH:
                model.drawn_in = not charging
                enemy.drawn_in |= not enemy.foes
                model.foes.append(enemy.id)
                enemy.foes.append(model.id)

    def disengage(self, model: Model) -> None:
        for foe in map(self.model, model.foes):
            foe.foes.remove(model.id)
            foe.drawn_in &= bool(foe.foes)
        model.foes, model.drawn_in = [], False


Play = play.Play[Battle]


class Step(world.Step[Battle]):
    def odds(self, battle: Battle) -> list[Odds]:
        """The chances of the rolls that this step's question is about."""
        return []

    def subjects(self, battle: Battle) -> list[int]:
        """The ids of the models that this step is about."""
        return []


class SideStep(Step):
    """It asks one side. Its lines may name {who}."""

    side: Side

    def asks(self, world: Battle) -> list[int]:
        return [world.seat_of(self.side)]

    def placeholders(self, world: Battle) -> dict[str, object]:
        return {"who": world.army(self.side).name}
