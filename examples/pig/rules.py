"""Roll as often as you dare, and bank the sum before a 1 takes it."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from waystation.engine.events import PlayerEvent, Wording
from waystation.engine.lobby import EVENT_LINES, Hall, Sitter, SitterView
from waystation.engine.matches import Match, MatchTrial, announce_the_end, bots_beginning
from waystation.engine.offers import Action, Command, Offer, action, enabled
from waystation.engine.play import Play, with_dice
from waystation.engine.refusals import Reason
from waystation.engine.rulebook import Rule, Section
from waystation.engine.text import Text, _
from waystation.engine.world import Setup, Step

EMPTY_POT = Reason(_("Roll first."), "PIG-3")
BOT_BANKS_AT = 12


class Settings(Struct):
    goal: int = 30


class Bonus(Struct):
    name: str
    pot: int
    points: int


class PigSetup(Setup, kw_only=True, dict=True):
    settings: Settings
    bonuses: list[Bonus] = []


RULES = Section(
    _("Pig"),
    [
        Rule("PIG-1", _("Two play in turns. Whoever leaves loses.")),
        Rule("PIG-2", _("Roll a die into the pot, as often as you like. A 1 loses the pot.")),
        Rule(
            "PIG-3",
            _("Bank a pot to end your turn. The first to {goal} wins.", goal=Settings().goal),
            adjustable=True,
        ),
        Rule("PIG-4", _("Banking the exact pot of a bonus earns its points too.")),
    ],
)


class Rolled(PlayerEvent, tag="rolled"):
    face: int


class Banked(PlayerEvent, tag="banked"):
    points: int


class Earned(PlayerEvent, tag="earned"):
    bonus: str
    points: int


class Player(Struct):
    seat: int
    name: str
    score: int = 0


class Result(Struct):
    how: str
    winner: int | None


class Sty(Hall[PigSetup], kw_only=True):
    fewest_players = most_players = 2

    rivals: list[Player] = []
    pot: int = 0
    face: int | None = None
    result: Result | None = None

    @property
    def players(self) -> list[Player]:
        return [] if self.result else self.rivals


class PigStep(Step[Sty]):
    pass


class Turn(PigStep, tag="turn"):
    place: int

    def asks(self, world: Sty) -> list[int]:
        return [world.rivals[self.place].seat]

    def waiting(self, world: Sty, viewer: int) -> Text:
        return _("{who} is rolling.", who=world.rivals[self.place].name)

    def actions(self, world: Sty, seat: int) -> Iterable[Action]:
        yield action("bank", _("Bank"), self._bank, why_not=None if world.pot else EMPTY_POT)
        yield with_dice(world, action("roll", _("Roll"), self._roll), die=_("Your die"))

    def _roll(self, play: Play[Sty], die: int) -> None:
        sty = play.world
        sty.face, sty.pot = die, 0 if die == 1 else sty.pot + die
        play.emit(Rolled(sty.rivals[self.place].name, die))
        play.then(Turn(self.place if sty.pot else 1 - self.place))

    def _bank(self, play: Play[Sty]) -> None:
        sty, player = play.world, play.world.rivals[self.place]
        play.emit(Banked(player.name, sty.pot))
        for bonus in sty.setup.bonuses:
            if bonus.pot == sty.pot:
                play.emit(Earned(player.name, bonus.name, bonus.points))
                player.score += bonus.points
        player.score, sty.pot = player.score + sty.pot, 0
        if player.score >= sty.setup.settings.goal:
            finish(play, "goal", player)
        else:
            play.then(Turn(1 - self.place))


def finish(play: Play[Sty], how: str, winner: Player | None) -> None:
    play.world.result = Result(how, winner.seat if winner else None)
    announce_the_end(play, how, winner)


class StyView(Struct):
    rivals: list[Player]
    pot: int
    face: int | None
    goal: int
    # The shared lobby and verdict read these.
    playing: bool
    with_a_bot: bool
    sitters: list[SitterView]
    result: Result | None


class PigWording(Wording[Sty]):
    lines = EVENT_LINES | {
        Rolled: _("{who} rolls {face}."),
        Banked: _("{who} banks {points}."),
        Earned: _("{who} earns {points} more: {bonus}."),
    }


class Pig(Match[PigSetup, Sty]):
    name = "pig"
    setup_type, world_type, step_type = PigSetup, Sty, PigStep
    wording = PigWording()

    too_few = Reason(_("Pig needs two players."), "PIG-1")
    waiting_for_players = _("Waiting for two players.")
    leaving_rule = "PIG-1"

    def begin(self, play: Play[Sty], players: list[Sitter]) -> None:
        sty = play.world
        sty.rivals = [Player(one.seat, one.name) for one in players]
        sty.pot, sty.face, sty.result = 0, None, None
        play.then(Turn(0))

    def leave(self, play: Play[Sty], seat: int) -> None:
        finish(play, "conceded", next(one for one in play.world.rivals if one.seat != seat))

    def end_as_it_stands(self, play: Play[Sty]) -> None:
        behind, ahead = sorted(play.world.rivals, key=lambda one: one.score)
        finish(play, "master", ahead if ahead.score > behind.score else None)

    def call_off(self, play: Play[Sty]) -> None:
        finish(play, "called_off", None)

    def view(self, world: Sty, viewer: int) -> StyView:
        facts = world.rivals, world.pot, world.face, world.setup.settings.goal
        lobby = world.playing, world.began_with_a_bot, world.sitter_views(), world.result
        return StyView(*facts, *lobby)

    def check(self, world: Sty) -> list[str]:
        has_won = any(one.score >= world.setup.settings.goal for one in world.players)
        return ["play goes on after a win"] if has_won else []

    def bot(self, view: StyView, offers: Sequence[Offer], random: Random) -> Command | None:
        if enabled(offers, "roll"):
            return Command("bank" if view.pot >= BOT_BANKS_AT else "roll")
        return bots_beginning(offers)


PIG = Pig()


class Round(MatchTrial[PigSetup, Sty]):
    game = PIG
