"""An explorer table for tests: draw the map, seat the players, fill the bag, and play.

    V = wood   den+G
          ^
    _   .    ^ no-goblin

Each word is a tile, named like a cell of a spreadsheet: A1 is top left. `V` is the village, `.`
is open land and `_` is no tile. The others are in `GROUNDS`. `+G`, `+S` or `+D` puts a goblin,
a spectre or the dragon on it, and the letter alone stands for open land with that creature.
`=` is a road and `^` a forest edge, between two tiles or on a line of its own below a tile's
name. Other edges are plain, except the village's. A graveyard's spectre that is not drawn is
off the map.

Players get their seats in the order given: ANN, BO, CY, DI, ED, FAY. If they have leaders, Ann's
has just been called, and those with lower numbers have had their turns. If not, the draft begins.

Chance is tame. The bag gives its tiles in order, the hand holds the highest leaders, a random
cube is wood, and a blind draw takes from the front: wood, stone, grain, iron, herbs, gold, trophy.
"""

import inspect
import re
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from explorer.game import EXPLORER
from explorer.rules.constants import LEADERS
from explorer.rules.creatures.movement import make_creature
from explorer.rules.places import HOME, around, opposite, point
from explorer.rules.resources import gain
from explorer.rules.rounds import Call
from explorer.rules.setup import ExplorerSetup, Kind, Resource, Settings, Tile
from explorer.rules.state import Laid
from explorer.starter import starter_setup
from tests.support.rules import RulesTable
from waystation.engine import referee
from waystation.engine.codec import tag_of
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command
from waystation.engine.world import HOST, SCREEN

ANN, BO, CY, DI, ED, FAY, GUS = range(1, 8)
STARTER = starter_setup()
A_SET = "wood stone grain iron herbs gold"
GROUNDS = {
    ".": {},
    **{cube: {"resource": Resource(cube)} for cube in A_SET.split()},
    "den": {"lair": Kind.GOBLIN},
    "grave": {"lair": Kind.SPECTRE},
    "lair": {"lair": Kind.DRAGON},
    "gold-lair": {"lair": Kind.DRAGON, "resource": Resource.GOLD},
    **{f"no-{kind}": {"signs": (kind,)} for kind in Kind},
}
LETTERS = {"G": Kind.GOBLIN, "S": Kind.SPECTRE, "D": Kind.DRAGON}
EDGES = {"=": "r", "^": "f"}
EAST, SOUTH = 1, 2


@dataclass
class Player:
    leader: int | None = None
    at: str | None = None
    holds: str = ""
    fame: int = 0
    # The power that they chose, if their turn is already over.
    used: str = "base"


scout, thief, merchant, hobbit, elf, dwarf = (partial(Player, n) for n in range(1, 7))
wizard, cleric, ranger, warrior, knight, controller = (partial(Player, n) for n in range(7, 13))
drafter = partial(Player, None)


def tile(ground=".", edges="pppp"):
    return Tile(f"{ground}-{edges}", ground, edges, **GROUNDS[ground])


def cubes(words):
    return [Resource(word) for word in words.split()]


def _read(drawing):
    """The word at each column and row, and the marked edges by column, row and side."""
    words, marks, spans, row = {}, {}, [], -1
    for line in inspect.cleandoc(drawing).splitlines():
        if set(line.split()) <= EDGES.keys():
            for mark in re.finditer(r"\S", line):
                (column,) = (n for n, span in enumerate(spans) if mark.start() in span)
                marks[column, row, SOUTH] = EDGES[mark[0]]
            continue
        spans, row = [], row + 1
        for word in re.finditer(r"\S+", line):
            if word[0] in EDGES:
                marks[len(spans) - 1, row, EAST] = EDGES[word[0]]
                continue
            if word[0] != "_":
                words[len(spans), row] = word[0]
            spans.append(range(*word.span()))
    return words, marks


class Lobby(RulesTable):
    game, origin = EXPLORER, (0, 0)

    def __init__(self, setup=STARTER):
        super().__init__(setup)

    # Playing

    def argument(self, seat, name, value):
        is_tile = name in ("tile", "place") and re.fullmatch(r"[A-Z]\d", value)
        return self.place(value) if is_tile else value

    def answer(self, verb, faces=(), /, **args):
        """Where several are asked, it comes from the first who is offered that verb."""
        seat = next((seat for seat in self.asked if self.can(seat, verb)), self.mover)
        return self.do(seat, verb, faces, **args)

    def skip_to_the_next_round(self):
        this_round = self.world.round
        while self.world.playing and self.world.round == this_round:
            self.skip()

    def keep(self, *leaders):
        for leader in leaders:
            self.answer("keep", leader=leader)

    def show(self, power="base"):
        """As a released client does, it names the power before anything else."""
        self.answer(power)
        return self

    def lay(self, place, turns=0, drawn=0):
        self.answer("lay", place=place, turns=turns, drawn=drawn)

    def move(self, *tiles):
        for name in tiles:
            self.answer("move", tile=name)

    def collect(self, resource, at=None):
        self.answer("collect", resource=resource, tile=at or self.position(self.mover))

    def pick_up(self, resource, at=None):
        self.answer("pick_up", resource=resource, tile=at or self.position(self.mover))

    def appease(self, at, give=""):
        self.answer("appease", tile=at, **({"give": give.split()} if give else {}))

    def unleash(self, power="base"):
        """Leader 12 is shown, and the creatures go first."""
        self.show(power).answer("creatures_first")
        return self

    def prowl(self, origin, *tiles):
        creature = self.creature(origin)
        for name in tiles:
            self.answer("prowl", creature=creature, tile=name)

    def call(self, origin, to):
        """The dark call, to the creature on this tile or, with None, to one off the map."""
        self.answer("dark_call", creature=self.creature(origin), tile=to)

    def flee(self, to):
        self.answer("flee", tile=to)

    def send(self, to):
        self.answer("send", tile=to)

    # Looking

    def place(self, name):
        column, row = self.origin
        return f"{ord(name[0]) - ord('A') - column},{int(name[1:]) - 1 - row}"

    def name(self, place):
        (x, y), (column, row) = point(place), self.origin
        return f"{chr(ord('A') + x + column)}{y + row + 1}"

    @property
    def mover(self):
        """The first of those who are asked."""
        return self.asked[0]

    @property
    def questions(self):
        return {seat: tag_of(step) for seat, step in referee.questions(self.world).items()}

    @property
    def question(self):
        """Who is asked, and the tag of the step that asks."""
        return self.mover, self.step

    @property
    def answers(self):
        return {offer.verb for offer in referee.answers(self.world, self.mover)}

    def lit(self, verb="move", **args):
        """The tiles that whoever is asked may tap."""
        offers = [o for o in self.offers(self.mover, verb) if args.items() <= o.args.items()]
        if verb == "appease":
            return {self.name(offer.args["tile"]) for offer in offers}
        param = "place" if verb == "lay" else "tile"
        return {self.name(place) for offer in offers for place in offer.choices(param)}

    @property
    def hand(self):
        (keep,) = self.offers(self.mover, "keep")
        return keep.choices("leader")

    @property
    def drawn(self):
        return [str(face.name) for face in self.view().drawn]

    @property
    def seated(self):
        return [party.seat for party in self.view().parties]

    def party(self, seat, viewer=SCREEN):
        return next(party for party in self.view(viewer).parties if party.seat == seat)

    def position(self, seat=ANN):
        return self.name(self.party(seat).tile)

    def screen(self, seat=ANN):
        held = self.view(seat).me.resources
        return " ".join(resource for resource in Resource for _one in range(held[resource]))

    def lying_on(self, name):
        lying = self.view().tiles[self.place(name)].cubes
        return " ".join(sorted(lying, key=list(Resource).index))

    def creature(self, at):
        place = at and self.place(at)
        return next(creature.id for creature in self.world.creatures if creature.tile == place)

    @property
    def creatures(self):
        """Those that have a tile of their own."""
        shown = self.view().creatures.values()
        return {self.name(c.tile): c.kind for c in shown if c.tile and not c.crowded}

    @property
    def moves_left(self):
        return self.view().prowl.left

    def who(self, code):
        return [data["who"] for data in self.told(code)]


class Table(Lobby):
    """A game under way. A player who is alone gets a rival in the village, who plays later."""

    def __init__(self, drawing, *players, bag=(), lying=None, leaders=STARTER.leaders, **settings):
        if len(players) == 1:
            players = (*players, scout() if players[0].leader == 12 else controller())
        words, marks = _read(drawing)
        (origin,) = (cell for cell, word in words.items() if word == "V")
        places = {cell: f"{cell[0] - origin[0]},{cell[1] - origin[1]}" for cell in words}
        edges = self._edges(places, marks)
        grounds = {places[cell]: self._ground(word) for cell, word in words.items() if word != "V"}
        designs = [*bag, *(tile(ground, edges[place]) for place, (ground, _) in grounds.items())]
        settings = Settings(**{"starting_resources": 0} | settings)
        super().__init__(ExplorerSetup(tiles=designs, leaders=leaders, settings=settings))
        self.origin = origin
        self.sit(*range(1, len(players) + 1))
        self.do(ANN, "begin")
        self._lay_out(grounds, len(bag), lying or {})
        self._seat(players)
        self.events, self.effects = [], []
        self.do(HOST, "news", news=None)

    @staticmethod
    def _ground(word):
        ground, _plus, letter = (f".+{word}" if word in LETTERS else word).partition("+")
        return ground, LETTERS[letter] if letter else None

    @staticmethod
    def _edges(places, marks):
        sides = {(places[x, y], side): edge for (x, y, side), edge in marks.items()}
        sides |= {(HOME, side): "r" for side in range(4)}
        sides |= {(around(p)[side], opposite(side)): edge for (p, side), edge in sides.items()}
        return {p: "".join(sides.get((p, side), "p") for side in range(4)) for p in places.values()}

    def _lay_out(self, grounds, in_the_bag, lying):
        world = self.world
        world.bag = list(range(in_the_bag))
        for design, place in enumerate(grounds, in_the_bag):
            world.tiles[place] = Laid(design, world.setup.tile(design).edges)
        lair = next(iter(world.lairs(Kind.DRAGON)), None)
        for place, (_ground, kind) in grounds.items():
            if kind:
                home = lair if kind is Kind.DRAGON else None
                world.creatures.append(make_creature(world, kind, place, home))
        spectres = sum(creature.kind is Kind.SPECTRE for creature in world.creatures)
        for _graveyard in world.lairs(Kind.SPECTRE)[spectres:]:
            world.creatures.append(make_creature(world, Kind.SPECTRE, None))
        for name, words in lying.items():
            world.tiles[self.place(name)].cubes = cubes(words)

    def _seat(self, players):
        world, now = self.world, players[0].leader
        for party, player in zip(world.parties, players, strict=True):
            party.tile = self.place(player.at) if player.at else HOME
            party.fame, party.leader = player.fame, player.leader
            gain(party, cubes(player.holds))
            if now and player.leader < now:
                party.leader_known, party.power = True, player.used
        if now:
            held = [player.leader for player in players]
            world.hand, world.face_up = [], []
            world.face_down = [leader for leader in LEADERS if leader not in held]
            world.called, world.stack = now - 1, [Call()]


def leaders_with(number, **changes):
    """The starter's leaders, with one of them edited."""
    return [replace(one, **changes) if one.number == number else one for one in STARTER.leaders]


def draft(*screens, **settings):
    """Round 1 begins, in the village, among players who hold these resources."""
    return Table("V", *(drafter(holds=held) for held in screens), **settings)


def begun(seed, players=2, setup=STARTER):
    """The world of a game that has just begun, with real shuffles."""
    lobby = Lobby(setup)
    lobby.sit(*range(1, players + 1))
    return referee.apply(EXPLORER, lobby.world, ANN, Command("begin"), SeededDice(seed), 0).world
