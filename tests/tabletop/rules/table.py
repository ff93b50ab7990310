"""A table of tabletop for tests: name some models, put them down, and play.

    Table(good("elf", 10, 10, bow=BOW), evil("orc", 20, 10, prone=True), terrain=[wall(15, 1)])

Each model has a profile of its own, which is `PLAIN` but for what is named. The field is 40″
square. It is the move phase of round 1, and Ann, who plays Good, has priority over Bo. Good faces
east, where x is greater, and Evil west. Sight arc and Assassinate are off unless named. Both
players end their moves and turn their models by hand, unless `by_hand` is False.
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
from tests.support.rules import OutOfDiceError, RulesTable
from waystation.engine.world import MASTER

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


def setup_with(profiles, terrain=(), goal=Goal.HOLD, real_dice=False, revised=True, **settings):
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
        revised_rulings=revised,
    )


class Lobby(RulesTable):
    """Ann and Bo have sat down."""

    game = TABLETOP

    def __init__(self, setup, bot=False):
        super().__init__(setup)
        self.sit(ANN).sit(BO, bot=bot)

    def argument(self, seat, name, value):
        if name in NAMED and isinstance(value, list):
            return [self.argument(seat, name, one) for one in value]
        return self[value].id if name in NAMED and isinstance(value, str) else value

    @property
    def mover(self):
        """The first, since both sides muster and deploy at once."""
        return self.asked[0]

    def act(self, verb, /, *faces, by=None, **args):
        return self.do(self.mover if by is None else by, verb, faces, **args)

    def master(self, verb, /, *faces, **args):
        return self.do(MASTER, verb, faces, **args)

    def offered(self, verb=None):
        return self.offers(self.mover, verb)

    def find(self, name):
        return next((m for m in self.world.models if self.world.profile(m).key == name), None)

    def __getitem__(self, name):
        return self.find(name) or pytest.fail(f"{name} is not on the field")

    def __contains__(self, name):
        return self.find(name) is not None

    @property
    def stage(self):
        return self.view().stage

    @property
    def odds(self):
        return [Fraction(one.chance) for one in self.view().odds]

    @property
    def might_offered(self):
        return [offer.args["points"] for offer in self.offered("might")]

    def ask(self, model, **about):
        about = {k: self.argument(ANN, k, v) for k, v in {"model": model, **about}.items()}
        return TABLETOP.answer(self.world, ANN, about)


class Table(Lobby):
    way = "battle"

    def __init__(self, *models, priority=(6, 1), bot=False, by_hand=True, **options):
        sides = {profile.side for profile, _at, _state in models}
        models += tuple(
            far
            for far in (good("scout", 2, 38), evil("lurker", 38, 38))
            if far[0].side not in sides
        )
        self.is_checked = False
        super().__init__(setup_with([one[0] for one in models], way=self.way, **options), bot)
        self.act("begin", by=ANN).act("muster", warband="good").act("muster", warband="evil")
        for army in self.world.armies if by_hand else ():
            army.by_hand = True
        for profile, at, state in models if self.way == "battle" else ():
            self[profile.key].at, self[profile.key].facing = at, state["facing"]
        for model in self.world.models if self.way == "battle" else ():
            self.world.place(model, model.at)
        self.act("done")
        if self.world.setup.real_dice:
            self.act("done").act("roll", die=priority[0]).act("roll", die=priority[1])
        else:
            self.act("done", *priority)
        for profile, _at, state in models:
            for key, value in state.items():
                setattr(self[profile.key], key, value)
        self.is_checked, self.events = True, []
        assert TABLETOP.check(self.world) == []

    def move(self, name, *path, dice=()):
        return self.act("move", *dice, model=name, path=list(path))

    def refused_move(self, name, *path):
        return self.refused("move", model=name, path=list(path))

    def until(self, phase):
        """Nobody does anything more until that phase."""
        while self.world.phase != phase:
            self.act("done")
        return self

    def end_round(self, *priority):
        """Nobody does anything more in this round. The dice are for the next one's priority."""
        start = self.world.round
        while self.world.round == start and self.world.playing and self.stage != "verdict":
            try:
                self.act("done")
            except OutOfDiceError:
                self.act("done", *priority or (6, 1))
        return self

    def fight(self, *dice):
        """The first fight. The side with priority rolls first."""
        return self.until("fight").act("fight", *dice, fight=0)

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
        (offer,) = self.offered("confirm")
        facts = [p.name for p in offer.params if p.look == "fact" and p.name != "moved"]
        lists = {p.name: [] for p in offer.params if p.name == "models"}
        return dict.fromkeys(facts, "yes") | lists | said

    def confirm(self, *dice, **said):
        """Yes to every question about the table, but for what is said."""
        return self.act("confirm", *dice, **self._facts(said))

    def denial(self, **said):
        return self.refused("confirm", **self._facts(said))

    @property
    def questions(self):
        return [str(param.label) for param in self.offered("confirm")[0].params]

    def roll(self, *dice):
        return self.act("roll", *dice)


def chance(table, deed, is_so, dice=()):
    """The share of all the ways that the dice can fall in which something is so after the deed."""
    twin = copy(table)
    twin.is_checked = False
    try:
        deed(twin, dice)
    except OutOfDiceError:
        return sum(chance(table, deed, is_so, (*dice, face)) for face in range(1, 7)) / 6
    return Fraction(bool(is_so(twin)))
