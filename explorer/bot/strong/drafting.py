"""What each leader is worth: its best turn, averaged over the tile that it may draw."""

from collections.abc import Sequence
from functools import cached_property

from explorer.bot.strong.hunting import Hunt
from explorer.bot.strong.outlook import INDEX, Outlook, Screen, minus, plus
from explorer.bot.strong.turns import Turn
from explorer.rules.constants import CONTROLLER, FACE_DOWN, LEADERS, STEPS
from explorer.rules.places import around
from explorer.rules.setup import Kind, Power, Resource
from explorer.rules.turns.journeys import Journey
from explorer.rules.turns.laying import tiles_to_draw
from explorer.views.bots_view import BotsView
from explorer.views.view import LeaderView, TileView
from waystation.engine.text import content

# The share of drawn tiles that fit within reach.
FITS = 0.75
# Rivals move before the creatures do, and may get out of their way.
STILL_THERE = 0.75
# The chance that a rival keeps the creatures when they can, and bids for them when face up.
KEPT, BID_FOR = 0.25, 0.15
# The highest leader chooses first in the next round.
FIRST_CHOICE = 0.4


def chance_of_a_hunt(view: BotsView, hand: Sequence[int] = ()) -> float:
    """That a rival will move the creatures before this round ends."""
    assert view.me
    rivals = [party for party in view.parties if party.seat != view.me.seat]
    if any(rival.leader == CONTROLLER for rival in rivals):
        return 1
    if view.me.leader == CONTROLLER or CONTROLLER in view.out_of_play:
        return 0
    secret = sum(rival.has_chosen and not rival.leader for rival in rivals)
    if view.called:
        known = {*view.face_up, view.me.leader, *(rival.leader for rival in rivals)}
        unknown = [number for number in LEADERS if number > view.called and number not in known]
        return secret / max(secret, len(unknown), 1)
    yet_to_choose = sum(not rival.has_chosen for rival in rivals)
    if CONTROLLER in hand or CONTROLLER in view.face_up:
        return 1 - (1 - (KEPT if CONTROLLER in hand else BID_FOR)) ** yet_to_choose
    return secret / (secret + FACE_DOWN) if hand else KEPT


class Draft:
    def __init__(self, outlook: Outlook, hand: Sequence[int] = ()) -> None:
        self.outlook, self.view = outlook, outlook.view
        self._hunted = chance_of_a_hunt(self.view, hand)

    def worth(self, leader: LeaderView, screen: Screen) -> float:
        ways = [(leader.base_powers, screen)]
        if screen[INDEX[leader.cost]]:
            ways.append((leader.special_powers, minus(screen, [leader.cost])))
        return self.worth_of_powers(leader.number, ways) + FIRST_CHOICE * leader.number / CONTROLLER

    def worth_of_powers(self, number: int, ways: list[tuple[tuple[Power, ...], Screen]]) -> float:
        """The best of these powers, each with its screen, is picked once the tile is seen."""
        commands = number == CONTROLLER
        hunts = [self._hunt(powers) if commands else 0 for powers, _screen in ways]

        def best(outlook: Outlook, made: Resource | None = None) -> float:
            worths = []
            for (powers, screen), hunt in zip(ways, hunts, strict=True):
                turn = Turn(outlook, powers, 0 if commands else self._hunted)
                held = plus(screen, [made]) if made and Power.SURVEY in powers else screen
                worths.append(hunt + turn.best(held, Journey((outlook.party.tile,))).worth)
            return max(worths)

        powers = ways[0][0]
        worth = unlucky = best(self.outlook)
        for share, tile, outlook in self._lucky_draws:
            if tile.resource or Power.CAPTURE in powers:
                chance = 1 - (1 - share * FITS) ** tiles_to_draw(powers)
                worth += chance * max(0, best(outlook, tile.resource) - unlucky)
        return worth

    def _hunt(self, powers: Sequence[Power]) -> float:
        return STILL_THERE * Hunt(self.outlook, powers).best()[0]

    @cached_property
    def _lucky_draws(self) -> list[tuple[float, TileView, Outlook]]:
        """A source of a kind that is lacking, and a den: each one's share of the bag, laid near."""
        outlook, board, bag = self.outlook, self.outlook.board, self.view.unseen_tiles
        steps = board.steps_from(outlook.party.tile)
        sources = {place for place, tile in board.tiles.items() if tile.resource}
        near = [place for place in steps if steps[place] < STEPS and place not in board.creatures]
        gaps = [gap for place in near for gap in around(place) if gap not in board.tiles]
        lacking, draws = outlook.lacking(outlook.screen), []
        for tiles, places in (
            (
                [tile for tile in bag if tile.resource in lacking and not tile.lair],
                [gap for gap in gaps if sources.isdisjoint(around(gap))],
            ),
            ([tile for tile in bag if tile.lair is Kind.GOBLIN], gaps),
        ):
            if tiles and places:
                one = tiles[len(tiles) // 2]
                tile = TileView(content(one.name), one.edges, one.resource, one.lair)
                laid = outlook.on(board.with_tile(places[0], tile))
                draws.append((len(tiles) / len(bag), tile, laid))
        return draws
