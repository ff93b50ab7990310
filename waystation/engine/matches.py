"""What all games with a beginning and an end do alike: sitting down, beginning, and leaving."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar, TypeVar

from waystation.engine import lobby
from waystation.engine.bots import changing_strength
from waystation.engine.effects import Victory
from waystation.engine.game import Bot, Game, Guest
from waystation.engine.lobby import Hall, Player, Sitter
from waystation.engine.offers import Action, Command, Offer, action, enabled
from waystation.engine.play import Play
from waystation.engine.refusals import Reason, Refusal
from waystation.engine.simulation import Trial
from waystation.engine.text import Listing, Text, _
from waystation.engine.world import MASTER, S, Step

H = TypeVar("H", bound=Hall[Any])
NOBODY_WINS = _("Nobody wins, and no prize is paid.")


def bots_beginning(offers: Sequence[Offer]) -> Command | None:
    """A bot's move between games."""
    return next((offer.command() for offer in enabled(offers, "begin")), None)


def announce_the_end(
    play: Play[H], how: str, winner: Player | None, flags: Sequence[str] = ()
) -> None:
    """With no winner it is a draw. `how` matters here if it is "conceded" or "called_off".

    `flags` hold the prize at the desk until the master allows it.
    """
    play.world.clear_steps()
    if how == "called_off":
        play.emit(lobby.CalledOff())
        return
    if winner:
        play.emit(lobby.Won(winner.name, winner.seat))
    else:
        play.emit(lobby.Drawn())
    winners = [winner.seat] if winner else []
    with_a_bot = play.world.began_with_a_bot
    play.effects.append(Victory(winners, how == "conceded", with_a_bot, flags=list(flags)))


def ask_again_after(move: Action, question: Step[H]) -> Action:
    """The question is asked anew after the move, so that the turn clock runs for one move."""

    def do_and_ask_again(play: Play[H], **chosen: object) -> None:
        do(play, **chosen)
        if play.world.playing:
            play.then(question)

    do, move.do, move.repeats = move.do, do_and_ask_again, True
    return move


def _rivals(hall: Hall[Any], seat: int) -> list[Player]:
    return [player for player in hall.players if player.seat != seat]


def _has_no_opponent(hall: Hall[Any], seat: int) -> bool:
    """Whether to leave now would hand the game to somebody who never came to it."""
    rivals = [rival.seat for rival in _rivals(hall, seat)]
    return bool(rivals) and all(
        one in hall.absent and hall.has_not_turned_up(one) for one in rivals
    )


def _may_change_strength(hall: Hall[Any], seat: int) -> bool:
    """Nobody weakens the bot in mid-game that somebody else is playing against."""
    if not any(sitter.bot for sitter in hall.sitters):
        return False
    sitter = hall.find_sitter(seat)
    return seat == MASTER or bool(sitter and not sitter.bot and not hall.playing)


def _calling_off(do: Callable[..., None], warning: Text = NOBODY_WINS) -> Action:
    return action("call_off", _("Call the game off"), do, icon="cancel", confirm=warning)


class MatchTrial(Trial[S, H]):
    """One game between bots. `whims` is, by seat, the share of questions that chance answers.

    A seat that is not in `bots` has the gentle one.
    """

    def __init__(
        self,
        whims: Mapping[int, float] = {},
        players: int | None = None,
        bots: Mapping[int, Bot] = {},
    ) -> None:
        self._whims, self._players, self._bots = whims, players, bots

    def guests(self, setup: S, random: Random) -> list[Guest]:
        fewest, most = self.game.world_type.fewest_players, self.game.world_type.most_players
        players = self._players or (most if fewest == most else random.randint(fewest, most))
        return [Guest(seat, f"Bot {seat}", bot=True) for seat in range(1, players + 1)]

    def whim(self, seat: int) -> float:
        return self._whims.get(seat, 0)

    def bot_of(self, seat: int) -> Bot | None:
        return self._bots.get(seat)

    def still_playing(self, world: H) -> list[int]:
        return [] if world.result else [sitter.seat for sitter in world.sitters]

    def winners(self, world: H) -> list[int]:
        return [world.result.winner] if world.result and world.result.winner else []


class Match(Game[S, H]):
    too_few: ClassVar[Reason]
    waiting_for_players: ClassVar[Text]
    leaving_rule: ClassVar[str]

    def start(self, play: Play[H]) -> None:
        """Most games have nothing to lay out until one begins."""

    @abstractmethod
    def begin(self, play: Play[H], players: list[Sitter]) -> None: ...

    @abstractmethod
    def leave(self, play: Play[H], seat: int) -> None:
        """One of the players gives up, or is taken out."""

    @abstractmethod
    def end_as_it_stands(self, play: Play[H]) -> None: ...

    @abstractmethod
    def call_off(self, play: Play[H]) -> None: ...

    def corrections(self, world: H) -> Iterable[Action]:
        """The edits that the master may make during a game."""
        return ()

    def admit(self, play: Play[H], guest: Guest) -> None:
        hall = play.world
        if sitter := hall.find_sitter(guest.seat):
            sitter.name, sitter.bot, sitter.dossier = guest.name, guest.bot, guest.dossier
            if player := hall.find_player(guest.seat):
                player.name = guest.name
            return
        sitter = Sitter(guest.seat, guest.name, guest.bot, False, guest.dossier)
        hall.sitters.append(sitter)
        play.emit(lobby.Arrived(guest.name))
        if not guest.bot:
            self._queue_up(play, sitter)

    def has_seat(self, world: H, seat: int) -> bool:
        return world.find_sitter(seat) is not None

    def is_in_play(self, world: H, seat: int) -> bool:
        return world.find_player(seat) is not None

    def note_own_move(self, world: H, seat: int) -> None:
        if seat in world.yet_to_move:
            world.yet_to_move.remove(seat)

    def dismiss(self, play: Play[H], seat: int) -> None:
        hall = play.world
        if player := hall.find_player(seat):
            message = _("{name} is in the game, and must leave it first.", name=player.name)
            raise Refusal(message, self.leaving_rule)
        hall.sitters = [sitter for sitter in hall.sitters if sitter.seat != seat]

    def remove(self, play: Play[H], seat: int) -> None:
        if player := play.world.find_player(seat):
            play.emit(lobby.Left(player.name))
            if _has_no_opponent(play.world, seat):
                self._call_off_unplayed(play, seat)
                return
            self.leave(play, seat)
            self._give_way(play)

    def close(self, play: Play[H]) -> None:
        if play.world.playing:
            self.call_off(play)

    def any_time(self, world: H, seat: int) -> Iterable[Action]:
        sitter = world.find_sitter(seat)
        if seat == MASTER:
            yield from self._masters_actions(world) if world.playing else self._ways_to_begin(world)
        elif sitter:
            yield from self._sitting(world, sitter)
        if self.strong_bot and _may_change_strength(world, seat):
            yield changing_strength(world)

    def idle_text(self, world: H, viewer: int) -> Text:
        players, sitter = world.next_players(), world.find_sitter(viewer)
        if sitter and world.must_queue(sitter):
            return lobby.LINE_COMES_FIRST.message
        if world.called_from_line:
            return lobby.STILL_ON_THEIR_WAY.message
        if len(players) < world.fewest_players:
            if world.games_begun and not (sitter and sitter.ready):
                return _("The game is over. Who plays the next?")
            return self.waiting_for_players
        if sitter and sitter.ready and sitter not in players:
            return _("The next game is full. You are in the queue for a later one.")
        return _("Begin when everybody is here.")

    def _queue_up(self, play: Play[H], sitter: Sitter) -> None:
        """Join the back of the queue, so that those who have been waiting play first."""
        sitter.ready = True
        play.world.sitters.sort(key=lambda other: other is sitter)
        self._give_way(play)

    def _give_way(self, play: Play[H]) -> None:
        """Call off a game among bots alone, so that a person can play."""
        hall = play.world
        if hall.has_only_bots and hall.next_players(with_bots=False):
            self.call_off(play)

    def _begin(self, play: Play[H], players: list[Sitter]) -> None:
        play.world.games_begun += 1
        play.world.game_begun_at = play.now
        play.world.bots_at_start = [player.seat for player in players if player.bot]
        play.world.yet_to_move = [player.seat for player in players if not player.bot]
        for player in players:
            player.ready = False
        self.begin(play, players)

    def _call_off_unplayed(self, play: Play[H], leaving: int | None = None) -> None:
        """Nobody loses their place in the queue, but for those who were away from the game."""
        hall = play.world
        for sitter in hall.sitters:
            if hall.find_player(sitter.seat) and not sitter.bot:
                sitter.ready = sitter.seat not in {*hall.absent, leaving}
                if sitter.seat in hall.absent:
                    play.emit(lobby.LostPlace(sitter.name))
        self.call_off(play)

    def _ways_out(self, hall: H, seat: int) -> Iterable[Action]:
        if _has_no_opponent(hall, seat):
            label, warning = _("Leave the game"), NOBODY_WINS
        elif len(hall.players) == hall.fewest_players:
            label, warning = _("Concede"), _("You concede, and your rival wins.")
        else:
            label, warning = _("Leave the game"), _("The others play on without you.")
        leave = partial(self.remove, seat=seat)
        yield action("concede", label, leave, icon="exit-door", confirm=warning)
        rivals = _rivals(hall, seat)
        missing = [rival.name for rival in rivals if hall.has_not_turned_up(rival.seat)]
        # Once two are really playing, the one who is behind must not escape through a third.
        if missing and (hall.is_setting_up or _has_no_opponent(hall, seat)):
            warning = _(
                "The game has not really begun for {names}. If you call it off, nobody wins, "
                "and you keep your place in the queue.",
                names=Listing([*missing]),
            )
            yield _calling_off(self._call_off_unplayed, warning)

    def _ways_to_begin(self, hall: H, why_not: Reason | None = None) -> Iterable[Action]:
        def question(playing: list[Sitter]) -> Text | None:
            names = Listing([player.name for player in playing])
            bots = sum(player.bot for player in playing)
            if 0 < bots < len(playing) and not hall.setup.practice:
                return _(
                    "With a bot in it, this game pays no prize. Playing: {names}.", names=names
                )
            words = _("Nobody can join a game once it has begun. Playing: {names}.", names=names)
            return words if len(playing) < hall.most_players else None

        players, people = hall.next_players(), hall.next_players(with_bots=False)
        yield action(
            "begin",
            _("Begin"),
            partial(self._begin, players=players),
            icon="crossed-swords",
            why_not=why_not or (self.too_few if len(players) < hall.fewest_players else None),
            confirm=question(players),
        )
        if hall.fewest_players <= len(people) < len(players):
            yield action(
                "begin_without_bots",
                _("Begin without the bots"),
                partial(self._begin, players=people),
                why_not=why_not,
                confirm=question(people),
            )

    def _masters_actions(self, hall: H) -> Iterable[Action]:
        yield action(
            "end_game",
            _("End the game now"),
            self.end_as_it_stands,
            icon="laurels",
            confirm=_("Whoever is ahead wins, as if time had run out."),
        )
        yield _calling_off(self._call_off_unplayed if hall.lacks_a_player else self.call_off)
        yield from self.corrections(hall)

    def _join(self, play: Play[H], sitter: Sitter) -> None:
        play.emit(lobby.Joined(sitter.name))
        self._queue_up(play, sitter)

    def _sit_out(self, play: Play[H], sitter: Sitter) -> None:
        sitter.ready = False
        play.emit(lobby.SatOut(sitter.name))

    def _sitting(self, hall: H, sitter: Sitter) -> Iterable[Action]:
        if hall.find_player(sitter.seat):
            yield from self._ways_out(hall, sitter.seat)
        elif sitter.bot:
            # With nobody else at a new table, the bots play one game for the screen to show.
            players = hall.next_players()
            is_deserted = not hall.games_begun and all(other.bot for other in hall.sitters)
            if is_deserted and len(players) >= hall.fewest_players:
                yield action("begin", _("Begin"), partial(self._begin, players=players))
        elif not sitter.ready:
            why_not = lobby.LINE_COMES_FIRST if hall.must_queue(sitter) else None
            join = partial(self._join, sitter=sitter)
            yield action("join", _("Play the next game"), join, why_not=why_not)
        else:
            if not hall.playing and sitter in hall.next_players():
                # The master may begin all the same.
                why_not = lobby.STILL_ON_THEIR_WAY if hall.called_from_line else None
                yield from self._ways_to_begin(hall, why_not)
            elif hall.is_abandoned:
                yield _calling_off(self._call_off_unplayed)
            yield action("sit_out", _("Give up my place"), partial(self._sit_out, sitter=sitter))
