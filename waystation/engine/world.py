"""The saved state of a table, and the stacks of steps inside it."""

from bisect import insort
from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar

from msgspec import Struct

from waystation.engine.offers import Action, Command, enabled
from waystation.engine.text import Text, _

if TYPE_CHECKING:
    from waystation.engine.play import Play

# Players' seats count from 1.
MASTER = 0
SCREEN = -1
HOST = -2

# The owner of the table's own stack. A lane's owner counts from 1.
WHOLE_TABLE = 0

STARTER_SET = "starter"


class Setup(Struct, kw_only=True, dict=True):
    """A table's content and settings, frozen when it opens."""

    real_dice: bool = False
    # Nothing at the whole table is paid.
    practice: bool = False
    # The set that the content came from.
    set_key: str = STARTER_SET


S = TypeVar("S", bound=Setup)


class Prompt(Struct, array_like=True):
    """Each seat counts its own prompts, so that no other seat's move can make one stale."""

    seat: int
    number: int = 0
    question: int = 0


AnyStep = TypeVar("AnyStep")


class Lane(Struct, Generic[AnyStep]):
    """A stack whose owner, such as a seat or a party, waits for no other lane."""

    owner: int
    stack: list[AnyStep] = []


class World(Struct, Generic[S], kw_only=True, dict=True):
    # The table's own steps. They wait while any lane is open.
    stack: list[Any] = []
    # In the order of their owners. A lane opens with its first step, and closes with its last.
    lanes: list[Lane[Any]] = []
    prompts: list[Prompt] = []
    questions_asked: int = 0
    strong_bots: bool = False

    if TYPE_CHECKING:
        # They are plain attributes, for speed, and no fields, so that they are not saved.

        @property
        def setup(self) -> S: ...

        @property
        def absent(self) -> frozenset[int]:
            """The seats whose people are offline or have timed out. It is handed in."""

    else:
        absent = frozenset()

    def attach(self, setup: S) -> None:
        self.__dict__["setup"] = setup

    def mark_absent(self, seats: Iterable[int]) -> None:
        self.__dict__["absent"] = frozenset(seats)

    def freeze(self) -> None:
        """A promise that it will not change again, so that `remembered` answers can be kept."""
        self.__dict__.setdefault("remembered", {})
        self.__dict__.setdefault("kept", {})

    def follow(self, earlier: "World[Any]") -> None:
        """It may reuse the `kept` answers of a frozen world of the same table."""
        self.__dict__["kept earlier"] = earlier.__dict__["kept"]

    def prompt_of(self, seat: int) -> int:
        for prompt in self.prompts:
            if prompt.seat == seat:
                return prompt.number
        return 0

    def lane_of(self, seat: int) -> int:
        """The owner of the lane that may ask this seat. Unless overridden, each has its own."""
        return seat

    def find_lane(self, owner: int) -> Lane[Any] | None:
        for lane in self.lanes:
            if lane.owner == owner:
                return lane
        return None

    def open_lane_of(self, seat: int) -> int:
        """The owner of the seat's lane, or `WHOLE_TABLE` if it has none open."""
        return owner if self.find_lane(owner := self.lane_of(seat)) else WHOLE_TABLE

    def step_before(self, seat: int) -> Any:
        """The top step of the seat's lane, or of the table if no lane is open. It may be None."""
        if not self.lanes:
            return self.stack[-1] if self.stack else None
        lane = self.find_lane(self.lane_of(seat))
        return lane.stack[-1] if lane and lane.stack else None

    def in_lane_with(self, seat: int, seats: Iterable[int]) -> list[int]:
        """Those of these seats that must take turns with this one."""
        if not self.lanes:
            return list(seats)
        own = self.lane_of(seat)
        return [one for one in seats if one == seat or (own and self.lane_of(one) == own)]

    @property
    def top_steps(self) -> list[Any]:
        """Between moves, those that are asking somebody."""
        return [step for lane in self.lanes for step in lane.stack[-1:]] or self.stack[-1:]

    @property
    def all_steps(self) -> list[Any]:
        return [*self.stack, *(step for lane in self.lanes for step in lane.stack)]

    def stack_for(self, owner: int) -> list[Any]:
        """It opens the lane if need be."""
        if owner == WHOLE_TABLE:
            return self.stack
        if not (lane := self.find_lane(owner)):
            insort(self.lanes, lane := Lane(owner), key=lambda lane: lane.owner)
        return lane.stack

    def clear_steps(self) -> None:
        self.stack.clear()
        for lane in self.lanes:
            lane.stack.clear()


W = TypeVar("W", bound=World[Any])
Answer = TypeVar("Answer")
Parts = ParamSpec("Parts")


def remembered(
    work_out: Callable[Concatenate[W, Parts], Answer],
) -> Callable[Concatenate[W, Parts], Answer]:
    """Cache a function of a frozen world, since several views ask for the same.

    Any other argument is a part of that world, or a constant such as `True`.
    """

    @wraps(work_out)
    def answer(world: W, /, *parts: Parts.args, **_none: Parts.kwargs) -> Answer:
        known: dict[object, tuple[Answer, object]] | None = world.__dict__.get("remembered")
        if known is None:
            return work_out(world, *parts, **_none)
        key = (work_out, *map(id, parts))
        if (found := known.get(key)) is None:
            # The parts are kept too, so that no other object takes their ids.
            found = known[key] = work_out(world, *parts, **_none), parts
        return found[0]

    return answer


def kept(
    inputs_of: Callable[Concatenate[W, Parts], object],
) -> Callable[[Callable[Concatenate[W, Parts], Answer]], Callable[Concatenate[W, Parts], Answer]]:
    """Like `remembered`, and kept from move to move for as long as its inputs are equal.

    They must hold all that it reads, but for the setup. With None it is worked out anew.
    Any other argument is a plain value, such as a seat.
    """

    def keeping(
        work_out: Callable[Concatenate[W, Parts], Answer],
    ) -> Callable[Concatenate[W, Parts], Answer]:
        @wraps(work_out)
        def answer(world: W, /, *parts: Parts.args, **_none: Parts.kwargs) -> Answer:
            known: dict[object, tuple[Answer, object]] | None = world.__dict__.get("kept")
            if known is None:
                return work_out(world, *parts, **_none)
            if (found := known.get(key := (work_out, *parts))) is None:
                inputs = inputs_of(world, *parts, **_none)
                found = world.__dict__.get("kept earlier", known).get(key)
                if found is None or inputs is None or found[1] != inputs:
                    found = work_out(world, *parts, **_none), inputs
                known[key] = found
            return found[0]

        return answer

    return keeping


class Step(Struct, Generic[W], tag_field="step", kw_only=True, omit_defaults=True):
    """One thing that must happen. It asks somebody or, if it has nobody to ask, runs by itself.

    A step's tag is a storage format. The world may change while a step waits its turn,
    so `asks` and `run` check the premise again.
    """

    # What the seats that are asked read, and what all others do. `placeholders` fills both.
    question_line: ClassVar[Text] = _("It is your move.")
    waiting_line: ClassVar[Text] = _("Waiting for a move.")

    question_number: int = 0

    def lane_owner(self, world: W) -> int:
        """Whose lane it goes into. There it may ask only that lane's seats, and the master."""
        return WHOLE_TABLE

    def asks(self, world: W) -> list[int]:
        """The seats that the table is waiting for."""
        return []

    def seen_asking(self, world: W, viewer: int) -> list[int]:
        """Whom it waits for, as far as this viewer may know."""
        return self.asks(world)

    def holds_up_others(self, world: W) -> bool:
        """If not, the turn clock leaves alone a player who has already timed out."""
        return True

    def actions(self, world: W, seat: int) -> Iterable[Action]:
        """What a seat that is asked may answer."""
        return ()

    def asides(self, world: W, seat: int) -> Iterable[Action]:
        """Free actions that are open under this question, whether or not the seat is asked."""
        return ()

    def placeholders(self, world: W) -> dict[str, object]:
        return {}

    def question(self, world: W, seat: int) -> Text:
        return self.question_line.filled(self.placeholders(world))

    def waiting(self, world: W, viewer: int) -> Text:
        return self.waiting_line.filled(self.placeholders(world))

    def run(self, world: W, play: "Play[W]") -> None:
        """What happens when there is nobody to ask."""

    def default(self, world: W, seat: int) -> Command:
        """The answer of an absent player: unless overridden, the first that closes the question.

        Where several seats answer at once, every answer is free, and then it is the first of all.
        """
        closing_first = sorted(self.actions(world, seat), key=lambda act: act.free)
        return enabled([act.offer for act in closing_first])[0].plainest_command()
