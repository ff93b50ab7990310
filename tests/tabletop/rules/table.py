"""A table of tabletop for tests: name some models, put them down, and play.

    Table(good("elf", 10, 10, bow=BOW), evil("orc", 20, 10, prone=True), terrain=[wall(15, 1)])

Each model has a profile of its own, which is `PLAIN` but for what is named. The field is 40″
square. It is the move phase of round 1, and Ann, who plays Good, has priority over Bo. Good faces
east, where x is greater, and Evil west. Sight arc and Assassinate are off unless named.
"""

from copy import copy
from fractions import Fraction

import pytest

from tabletop.game import TABLETOP
from tabletop.rules.setup import (
    Bow,
    Goal,
    Ground,
    Kind,
    Profile,
    Scenario,
    Settings,
    Side,
    Special,
    Spell,
    SpellKind,
    TabletopSetup,
    Terrain,
    Warband,
)
from waystation.engine import referee
from waystation.engine.codec import codec_of
from waystation.engine.dice import ScriptedDice
from waystation.engine.game import Guest
from waystation.engine.offers import Command, enabled
from waystation.engine.refusals import Refusal
from waystation.engine.text import worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import HOST, MASTER, SCREEN

ANN, BO, CY = 1, 2, 3
PLAIN = {"points": 10, "move": 6, "fight": 3, "strength": 3, "defence": 3, "courage": 3}
BOW = Bow("Bow", range=12, strength=3)
BLAST, HOLD, MEND = (Spell(does.value, does, value=4, range=12) for does in SpellKind)
BIG = {"kind": Kind.MONSTER, "base": 2, "height": 3, "strength": 6, "wounds": 3}
TROLL = BIG | {"specials": (Special.THROW, Special.CATCH)}
ENT = BIG | {"specials": (Special.THROW, Special.CATCH, Special.HELP_UP)}
FLYER = {"specials": (Special.FLY,)}
ASSASSIN = {"specials": (Special.ASSASSIN,)}
HASHARIN = {"specials": (Special.ASSASSIN, Special.BANE)}
ARCS = {"sight_arc": True, "assassinate": True}
# What a model is rather than its profile.
STATE = ("facing", "prone", "moved", "held", "winded")
NAMED = ("model", "target", "thrown", "hit", "models", "good", "evil", "engaged")


def _model(side, name, x, y, traits):
    state = {key: traits.pop(key) for key in STATE if key in traits}
    state.setdefault("facing", 0 if side is Side.GOOD else 180)
    return Profile(name, name, side, **PLAIN | {"height": 1} | traits), (x, y), state


def good(name, x=10, y=10, **traits):
    return _model(Side.GOOD, name, x, y, traits)


def evil(name, x=35, y=35, **traits):
    return _model(Side.EVIL, name, x, y, traits)


def piece(kind, x, height=0, width=1, y=10, depth=8, angle=0):
    """It lies across the way east along y = 10, from x to x + width."""
    box = {"x": x + width / 2, "y": y, "width": width, "depth": depth, "angle": angle}
    return Terrain(name=kind, kind=Ground(kind), height=height, **box)


def wall(x, height, **shape):
    return piece("wall", x, height, **shape)


def setup_with(profiles, terrain=(), goal=Goal.HOLD, real_dice=False, **settings):
    warbands = [
        Warband(side.value, side.value, side, {p.key: 1 for p in profiles if p.side is side})
        for side in Side
    ]
    return TabletopSetup(
        profiles=profiles,
        warbands=warbands,
        scenario=Scenario("field", "Field", goal, "", 40, 40, 5, (30, 10), tuple(terrain)),
        settings=Settings(**{"sight_arc": False, "assassinate": False} | settings),
        real_dice=real_dice,
    )


class OutOfDiceError(AssertionError):
    pass


class Dice(ScriptedDice):
    def d6(self):
        if not self.faces:
            raise OutOfDiceError("The rules rolled a die that the test did not script.")
        return self.faces.pop(0)


class Lobby:
    """Ann and Bo have sat down."""

    is_watched = True

    def __init__(self, setup, bot=False):
        self.events, self.effects = [], []
        self.world = referee.start(TABLETOP, setup, Dice(), 0).world
        self.admit(Guest(ANN, "Ann")).admit(Guest(BO, "Bo", bot=bot))

    def admit(self, guest):
        return self.send(HOST, referee.admission(guest))

    def send(self, seat, command, dice=()):
        """One real command, which must use up the dice and leave a sound position to be shown."""
        scripted = Dice(dice)
        play = referee.apply(TABLETOP, self.world, seat, command, scripted, 0)
        assert not scripted.faces, f"{scripted.faces} were not rolled"
        self.world, self.last = play.world, play
        self.events, self.effects = self.events + play.events, self.effects + play.effects
        self.can_take_back = not play.rolls and TABLETOP.can_take_back(command, play.events)
        if self.is_watched:
            assert TABLETOP.check(self.world) == []
            for viewer in (SCREEN, *self.asked):
                view = view_of(TABLETOP, self.world, viewer)
                worded([view, tellings(TABLETOP, self.world, play.events, viewer)])
        return self

    def _ids(self, args):
        def number(value):
            if isinstance(value, list):
                return [number(one) for one in value]
            return self[value].id if isinstance(value, str) else value

        return {name: number(value) if name in NAMED else value for name, value in args.items()}

    def do(self, verb, /, *dice, by=None, **args):
        """By whoever is asked, unless a seat is named."""
        seat = self.asked[0] if by is None else by
        return self.send(seat, Command(verb, self._ids(args)), dice)

    def master(self, verb, /, *dice, **args):
        return self.do(verb, *dice, by=MASTER, **args)

    def refusal(self, verb, /, **args):
        """The number of the rule by which this command is refused."""
        with pytest.raises(Refusal) as caught:
            self.do(verb, **args)
        assert str(caught.value.message)
        return caught.value.rule

    def skip(self, *dice):
        seat = self.asked[0]
        return self.send(seat, self.world.stack[-1].default(self.world, seat), dice)

    def copy(self):
        twin = copy(self)
        twin.world = codec_of(TABLETOP).copy(self.world)
        return twin

    def find(self, name):
        return next((m for m in self.world.models if self.world.profile(m).key == name), None)

    def __getitem__(self, name):
        return self.find(name) or pytest.fail(f"{name} is not on the field")

    def __contains__(self, name):
        return self.find(name) is not None

    @property
    def asked(self):
        return referee.asked(self.world)

    @property
    def view(self):
        return TABLETOP.view(self.world, SCREEN)

    @property
    def stage(self):
        return self.view.stage

    @property
    def odds(self):
        return [Fraction(one.chance) for one in self.view.odds]

    def offers(self, verb=None, seat=None):
        seat = self.asked[0] if seat is None else seat
        return enabled(referee.offers(TABLETOP, self.world, seat), verb)

    @property
    def might_offered(self):
        return [offer.args["points"] for offer in self.offers("might")]

    def told(self, code):
        return [event.data for event in self.events if event.code == code]

    def ask(self, model, **about):
        return TABLETOP.answer(self.world, ANN, self._ids({"model": model, **about}))


class Table(Lobby):
    way = "battle"

    def __init__(self, *models, priority=(6, 1), bot=False, **options):
        sides = {profile.side for profile, _at, _state in models}
        models += tuple(
            far
            for far in (good("scout", 2, 38), evil("lurker", 38, 38))
            if far[0].side not in sides
        )
        self.is_watched = False
        super().__init__(setup_with([one[0] for one in models], way=self.way, **options), bot)
        self.do("begin", by=ANN).do("muster", warband="good").do("muster", warband="evil")
        for profile, at, state in models if self.way == "battle" else ():
            self[profile.key].at, self[profile.key].facing = at, state["facing"]
        for model in self.world.models if self.way == "battle" else ():
            self.world.place(model, model.at)
        self.do("done")
        if self.world.setup.real_dice:
            self.do("done").do("roll", die=priority[0]).do("roll", die=priority[1])
        else:
            self.do("done", *priority)
        for profile, _at, state in models:
            for key, value in state.items():
                setattr(self[profile.key], key, value)
        self.is_watched, self.events = True, []
        assert TABLETOP.check(self.world) == []

    def move(self, name, *path, dice=()):
        return self.do("move", *dice, model=name, path=list(path))

    def bar_to(self, name, *path):
        return self.refusal("move", model=name, path=list(path))

    def until(self, phase):
        """Nobody does anything more until that phase."""
        while self.world.phase != phase:
            self.do("done")
        return self

    def end_round(self, *priority):
        """Nobody does anything more in this round. The dice are for the next one's priority."""
        start = self.world.round
        while self.world.round == start and self.world.playing and self.stage != "verdict":
            try:
                self.do("done")
            except OutOfDiceError:
                self.do("done", *priority or (6, 1))
        return self

    def fight(self, *dice):
        """The first fight. The side with priority rolls first."""
        return self.until("fight").do("fight", *dice, fight=0)

    def lose(self, *names):
        for name in names:
            self.master("remove_model", model=name)
        return self

    @property
    def outcome(self):
        result = self.world.result
        return result and (result.how, result.winner, result.decided_by)


class Refereed(Table):
    """Beside real miniatures, where no model has a place."""

    way = "referee"

    def _facts(self, said):
        (offer,) = self.offers("confirm")
        facts = [p.name for p in offer.params if p.look == "fact" and p.name != "moved"]
        lists = {p.name: [] for p in offer.params if p.name == "models"}
        return dict.fromkeys(facts, "yes") | lists | said

    def confirm(self, *dice, **said):
        """Yes to every question about the table, but for what is said."""
        return self.do("confirm", *dice, **self._facts(said))

    def denial(self, **said):
        return self.refusal("confirm", **self._facts(said))

    @property
    def questions(self):
        return [str(param.label) for param in self.offers("confirm")[0].params]

    def roll(self, *dice):
        return self.do("roll", *dice)


def chance(table, deed, is_so, dice=()):
    """The share of all the ways that the dice can fall in which something is so after the deed."""
    twin = copy(table)
    twin.is_watched = False
    try:
        deed(twin, dice)
    except OutOfDiceError:
        return sum(chance(table, deed, is_so, (*dice, face)) for face in range(1, 7)) / 6
    return Fraction(bool(is_so(twin)))
