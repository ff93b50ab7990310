"""A refereed table for tests. Its parties stand at an entrance, and play at once."""

from msgspec.structs import replace

from dungeon.game import DUNGEON
from dungeon.rules.setup import Terrain, Tile
from tests.dungeon.rules.table import ANN, Table, warrior
from waystation.engine import referee
from waystation.engine.codec import codec_of
from waystation.engine.effects import Award
from waystation.engine.offers import Command

CODEC = codec_of(DUNGEON)


class RealBoard(Table):
    def __init__(self, *parties, **options):
        self.moves = {}
        usual = {"in_turns": False, "keep_money": False, "real_dice": True}
        super().__init__("E", *(parties or [warrior()]), play="referee", **usual | options)
        self.world.setup.tiles = [Tile(terrain, copies=2) for terrain in Terrain]

    def lay_out(self, cells):
        pass

    def _card_list(self, deck):
        cards = enumerate(super()._card_list(deck), 101)
        return [replace(card, number=n, check_digits=10_000 + n) for n, card in cards]

    def enter(self, seat, company="alone"):
        self.do(seat, "enter", company=company, **self.gear(seat))

    def apply(self, seat, command, faces=()):
        before = self.world
        super().apply(seat, command, faces)
        self.moves[seat] = before, self.world, self.can_take_back
        return self

    def by_crew(self, seat, verb, **args):
        command = Command(verb, args)
        play = referee.apply(DUNGEON, self.world, seat, command, self.dice(()), 0, by_crew=True)
        self.world, self.effects = play.world, self.effects + play.effects

    def turn_up(self, terrain="tunnel", *cards, seat=ANN):
        self.do(seat, "explore", terrain=terrain)
        for card in cards:
            self.do(seat, "name_card", card=card.key)
        return self

    def go_to(self, terrain, seat=ANN):
        return self.do(seat, "travel").do(seat, "go", terrain=terrain)

    def go_home(self, seat=ANN):
        return self.go_to("entrance", seat).do(seat, "leave")

    def undo(self, seat=ANN):
        """Whether the seat's last move could be taken back, whoever has moved since."""
        *worlds, is_undoable = self.moves[seat]
        now = CODEC.copy(self.world)
        if is_undoable and DUNGEON.take_back_in_lane(now, *map(CODEC.copy, worlds), seat):
            self.world = now
            return True
        return False

    def stands_on(self, seat=ANN):
        return next(p.terrain for p in self.view().parties if p.id == self.party(seat).id)

    @property
    def tasks(self):
        return [told["task"] for told in self.told("board_task")]

    @property
    def flags(self):
        return [(award.seat, award.name, award.flags) for award in self.effects_of(Award)]
