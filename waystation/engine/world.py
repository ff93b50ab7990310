"""The saved state of a table, and the stack of steps inside it."""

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


class World(Struct, Generic[S], kw_only=True, dict=True):
    stack: list[Any] = []
    prompts: list[Prompt] = []
    questions_asked: int = 0

    @property
    def setup(self) -> S:
        """Kept outside the fields, so that it is not saved with every move."""
        setup: S = self.__dict__["setup"]
        return setup

    def attach(self, setup: S) -> None:
        self.__dict__["setup"] = setup

    @property
    def absent(self) -> frozenset[int]:
        """The seats whose people are offline or have timed out. It is handed in, and not saved."""
        absent: frozenset[int] = self.__dict__.get("absent", frozenset())
        return absent

    def mark_absent(self, seats: Iterable[int]) -> None:
        self.__dict__["absent"] = frozenset(seats)

    def freeze(self) -> None:
        """A promise that it will not change again, so that `remembered` answers can be kept."""
        self.__dict__.setdefault("remembered", {})

    def prompt_of(self, seat: int) -> int:
        return next((prompt.number for prompt in self.prompts if prompt.seat == seat), 0)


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
        if key not in known:
            # The parts are kept too, so that no other object takes their ids.
            known[key] = work_out(world, *parts, **_none), parts
        return known[key][0]

    return answer


class Step(Struct, Generic[W], tag_field="step", kw_only=True, omit_defaults=True):
    """One thing that must happen. It asks somebody or, if it has nobody to ask, runs by itself.

    A step's tag is a storage format. The world may change while a step waits its turn,
    so `asks` and `run` check the premise again.
    """

    # What the seats that are asked read, and what all others do. `placeholders` fills both.
    question_line: ClassVar[Text] = _("It is your move.")
    waiting_line: ClassVar[Text] = _("Waiting for a move.")

    question_number: int = 0

    def asks(self, world: W) -> list[int]:
        """The seats that the table is waiting for."""
        return []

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
