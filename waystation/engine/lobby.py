"""A table at which one game follows another: who sits there, and who plays next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, runtime_checkable

from msgspec import Struct

from waystation.engine.events import PlayerEvent, TypedEvent
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _
from waystation.engine.world import S, World, kept


class Arrived(PlayerEvent, tag="arrived"): ...


class Joined(PlayerEvent, tag="joined"): ...


class SatOut(PlayerEvent, tag="sat_out"): ...


class Left(PlayerEvent, tag="left"): ...


class LostPlace(PlayerEvent, tag="lost_place"): ...


class CalledOff(TypedEvent, tag="called_off"): ...


class Drawn(TypedEvent, tag="drawn"): ...


class Won(PlayerEvent, tag="won"):
    seat: int


EVENT_LINES: dict[type[TypedEvent], Text] = {
    Arrived: _("{who} comes to the table."),
    Joined: _("{who} will play the next game."),
    SatOut: _("{who} will only watch."),
    Left: _("{who} leaves the game."),
    LostPlace: _("{who} was away, and so is no longer in the queue."),
    CalledOff: _("The game is called off."),
    Drawn: _("The game is a draw."),
    Won: _("{who} wins!"),
}
# By code, for a game whose events have no structs.
LINES = {kind.code(): line for kind, line in EVENT_LINES.items()}

# For the rule reference of each game with a lobby.
RULING_ON_ABSENCE = _(
    "Whoever is offline is passed over for the next game, and keeps their place in the queue. "
    "Before the first turn, you may call a game off, with no winner, if one of the others is "
    "away or has made no move. Later you may only if all the others are away and have never "
    "moved. Somebody in the queue may call off a game whose players are all away, if it has not"
    " really begun or has a bot in it. To be away is to be offline, or to have let the turn "
    "clock run out. A prize that is won while away waits for the master’s word."
)


LINE_COMES_FIRST = Reason(_("Others are waiting for this game. To play again, join the line."))
STILL_ON_THEIR_WAY = Reason(_("Somebody who was called from the line is still on the way."))


class LineNews(NamedTuple):
    """Whether people wait for a table in the game's line, and how many are on their way to it."""

    waits: bool
    called: int


@runtime_checkable
class HeedsTheLine(Protocol):
    """A world with no lobby has this field if those who have played must let the line go first."""

    line_waits: bool


class Sitter(Struct, omit_defaults=True):
    """Somebody at the table, whether or not they are in the game."""

    seat: int
    name: str
    bot: bool = False
    # Whether they want a place in the next game.
    ready: bool = False
    dossier: Any = None


class Player(Protocol):
    seat: int
    name: str


class Result(Protocol):
    @property
    def winner(self) -> int | None: ...


class SitterView(Struct):
    seat: int
    name: str
    bot: bool
    ready: bool
    plays_next: bool
    absent: bool = False
    # Whether their way to another game is the line.
    must_queue: bool = False


class Hall(World[S], kw_only=True):
    fewest_players: ClassVar[int]
    most_players: ClassVar[int]

    # In the order of the queue.
    sitters: list[Sitter] = []
    games_begun: int = 0
    # The seats that bots played when the latest game began.
    bots_at_start: list[int] = []
    # The people in the latest game who have made no move of their own in it.
    yet_to_move: list[int] = []
    # By the game's clock. It is 0 for a game that an earlier version began.
    game_begun_at: int = 0
    # Whether people wait for this table in the game's line, and how many are on their way from it.
    line_waits: bool = False
    called_from_line: int = 0

    if TYPE_CHECKING:

        @property
        def result(self) -> Result | None:
            """Of the latest game, once it is over. Each game declares it as a field."""

    @property
    def players(self) -> Sequence[Player]:
        """Those in the game that is under way, if one is."""
        raise NotImplementedError

    @property
    def playing(self) -> bool:
        return bool(self.players)

    @property
    def is_setting_up(self) -> bool:
        """Whether the game under way is still before its first turn."""
        return False

    @property
    def began_with_a_bot(self) -> bool:
        return bool(self.bots_at_start)

    @property
    def has_only_bots(self) -> bool:
        return self.playing and all(player.seat in self.bots_at_start for player in self.players)

    @property
    def lacks_a_player(self) -> bool:
        """Whether the game has not really begun, because one of its players is away."""
        away = [player.seat for player in self.players if player.seat in self.absent]
        return any(map(self.has_not_turned_up, away))

    @property
    def is_abandoned(self) -> bool:
        """Whether the game's people are all away, and none of them has a prize to lose."""
        people = {player.seat for player in self.players} - set(self.bots_at_start)
        is_for_nothing = self.began_with_a_bot or self.lacks_a_player
        return bool(people) and people <= self.absent and is_for_nothing

    def find_sitter(self, seat: int) -> Sitter | None:
        for sitter in self.sitters:
            if sitter.seat == seat:
                return sitter
        return None

    def find_player(self, seat: int) -> Player | None:
        for player in self.players:
            if player.seat == seat:
                return player
        return None

    def is_bot(self, seat: int) -> bool:
        sitter = self.find_sitter(seat)
        return sitter.bot if sitter else seat in self.bots_at_start

    def next_players(self, with_bots: bool = True) -> list[Sitter]:
        """People come before bots, and then whoever has waited longest.

        The absent are passed over, and keep their place in the queue.
        """
        here = [sitter for sitter in self.sitters if sitter.seat not in self.absent]
        willing = [s for s in here if (with_bots if s.bot else s.ready)]
        chosen = sorted(willing, key=lambda sitter: sitter.bot)[: self.most_players]
        return sorted(chosen, key=lambda sitter: sitter.seat)

    def has_not_turned_up(self, seat: int) -> bool:
        """Whether this player has yet to move, or is away while the game is set up."""
        return seat in self.yet_to_move or (self.is_setting_up and seat in self.absent)

    def must_queue(self, sitter: Sitter) -> bool:
        """Whether to ask for the next game would take a place from somebody in the line."""
        if sitter.bot or sitter.ready or self.find_player(sitter.seat):
            return False
        promised = len(self.next_players(with_bots=False)) + self.called_from_line
        return self.line_waits or (self.called_from_line > 0 and promised >= self.most_players)

    def put_first(self, seats: Sequence[int]) -> None:
        self.sitters.sort(key=lambda sitter: sitter.seat not in seats)

    def _inputs_of_sitters(self) -> object:
        playing = [player.seat for player in self.players]
        return self.sitters, self.absent, playing, self.line_waits, self.called_from_line

    @kept(_inputs_of_sitters)
    def sitter_views(self) -> list[SitterView]:
        playing_next = self.next_players()
        return [
            SitterView(
                sitter.seat,
                sitter.name,
                sitter.bot,
                sitter.ready,
                sitter in playing_next,
                sitter.seat in self.absent,
                self.must_queue(sitter),
            )
            for sitter in self.sitters
        ]


def is_news_to(world: World[Any], news: LineNews) -> bool:
    if isinstance(world, Hall):
        return news != (world.line_waits, world.called_from_line)
    return isinstance(world, HeedsTheLine) and world.line_waits != news.waits


def hear_of_line(world: World[Any], news: LineNews) -> None:
    if isinstance(world, Hall):
        world.line_waits, world.called_from_line = news
    elif isinstance(world, HeedsTheLine):
        world.line_waits = news.waits
