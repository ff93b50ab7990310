"""The smallest game that has a question, a free action and an any-time one."""

from waystation.engine import referee
from waystation.engine.dice import ScriptedDice
from waystation.engine.events import Telling
from waystation.engine.game import Game, Guest
from waystation.engine.offers import Command, Number, action
from waystation.engine.text import _
from waystation.engine.world import HOST, Setup, Step, World


class Rules(Setup, kw_only=True, dict=True):
    most: int = 3


class Pot(World[Rules], kw_only=True):
    seats: list[int] = []
    coins: int = 0


class PotStep(Step[Pot]):
    pass


class Stake(PotStep, tag="stake"):
    """Each seat in turn adds to the pot. Anybody may peek meanwhile."""

    seat: int

    def asks(self, world):
        return [self.seat] if self.seat in world.seats else []

    def actions(self, world, seat):
        def stake(play, coins):
            world.coins += coins
            play.tell("staked")
            play.then(Stake(world.seats[(world.seats.index(seat) + 1) % len(world.seats)]))

        yield action("stake", "Stake", stake, Number("coins", "Coins", 1, world.setup.most))
        yield action("spin", "Spin", lambda play: play.then(Spin()))

    def asides(self, world, seat):
        yield action("peek", "Peek", lambda play: play.tell("peeked", [seat]))


class Spin(PotStep, tag="spin"):
    """A fault: it never comes to rest."""

    def run(self, world, play):
        play.then(Spin())


class Toy(Game[Rules, Pot]):
    name = "toy"
    setup_type, world_type, step_type = Rules, Pot, PotStep

    def start(self, play):
        pass

    def admit(self, play, guest):
        play.world.seats.append(guest.seat)

    def has_seat(self, world, seat):
        raise NotImplementedError

    def remove(self, play, seat):
        raise NotImplementedError

    def dismiss(self, play, seat):
        play.world.seats.remove(seat)

    def close(self, play):
        play.world.seats.clear()

    def any_time(self, world, seat):
        yield action("wave", "Wave", lambda play: play.tell("waved"))

    def when_idle(self, play):
        if play.world.seats:
            play.then(Stake(play.world.seats[0]))

    def view(self, world, viewer):
        return world.coins

    def tell(self, world, event):
        return Telling(event.code, _("Something happens."), event.data)

    def check(self, world):
        return []

    def bot(self, view, offers, random):
        return None


TOY = Toy()


def move(world, seat, verb, prompt=None, /, **args):
    return referee.apply(TOY, world, seat, Command(verb, args), ScriptedDice(), 0, prompt)


def seated(*seats):
    world = referee.start(TOY, Rules(), ScriptedDice(), 0).world
    for seat in seats:
        world = move(world, HOST, "admit", **referee.admission(Guest(seat, "Guest")).args).world
    return world
