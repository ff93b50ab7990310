"""A turn: a draw, and then any moves, in any order (DUEL-11, DUEL-14, DUEL-49, DUEL-50)."""

from collections.abc import Iterable

from duel.rules import events, limits
from duel.rules.actions.attacks import attack_actions
from duel.rules.actions.buying import might_buy
from duel.rules.actions.movement import move_actions
from duel.rules.actions.spells import spell_action
from duel.rules.actions.spending import heal_and_sacrifice_actions, rebuild_action
from duel.rules.actions.summoning import creature_card_actions, why_not_immolate
from duel.rules.cards import Kind
from duel.rules.constants import LATE_DRAW
from duel.rules.ending import judge
from duel.rules.piles import bank_the_hand, cards_in_hand, draw
from duel.rules.state import Board, Play, Side, Step, Used
from waystation.engine.matches import ask_again_after
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _

# Any other move shows a card, and so does one that turns a creature up.
SHOWS_NO_CARD = {"move", "attack", "heal", "sacrifice", "rebuild"}


def _moves_without_a_card(board: Board, side: Side) -> Iterable[Action]:
    for creature in board.troops(side):
        yield from attack_actions(board, creature)
        yield from move_actions(board, creature)
        yield from heal_and_sacrifice_actions(board, creature)
    yield rebuild_action(board, side)


def _all_see_that_nothing_is_left(board: Board, side: Side) -> bool:
    """It must not depend on which cards are in the hand, or the rival would learn (DUEL-49)."""
    can_pay = limits.spendable(board, side) or might_buy(board, side)
    can_play = can_pay and not (board.used.creature or limits.is_full(board, side))
    can_use_a_card = can_play or not board.used.spell or not why_not_immolate(board, side)
    if board.has_secrets(side) or (side.hand and can_use_a_card):
        return False
    return all(move.offer.why_not for move in _moves_without_a_card(board, side))


class BeginTurn(Step, tag="begin_turn"):
    seat: int

    def run(self, world: Board, play: Play) -> None:
        side = world.side(self.seat)
        side.turns += 1
        world.active, world.used = side.end, Used()
        # The starter's opening counts as played in this turn (DUEL-27), and costs a card (DUEL-11).
        is_the_very_first = side.turns == 1 and side.end == world.starter
        for creature in world.troops(side):
            creature.moved = creature.attacked = creature.sheltered = False
            creature.just_played = is_the_very_first
        play.emit(events.TurnBegan(side.name, seat=side.seat, count=side.turns))
        settings = world.setup.settings
        cards = settings.cards_a_turn if side.turns <= settings.full_draws else LATE_DRAW
        if side.turns == settings.full_draws + 1 and cards < settings.cards_a_turn:
            play.emit(events.SuppliesRanLow(side.name))
        draw(play, side, cards - is_the_very_first)
        bank_the_hand(play, side)
        play.then(Turn(self.seat, may_end_itself=True))


class Turn(Step, tag="turn"):
    seat: int
    # Not after a move that its player may want to take back.
    may_end_itself: bool = False

    question_line = _("Your turn. Tap a card or a creature.")

    def asks(self, world: Board) -> list[int]:
        side = world.side(self.seat)
        is_over = self.may_end_itself and _all_see_that_nothing_is_left(world, side)
        return [] if is_over else [self.seat]

    def run(self, world: Board, play: Play) -> None:
        play.emit(events.NothingLeft(world.side(self.seat).name))
        self._end(play)

    def actions(self, world: Board, seat: int) -> Iterable[Action]:
        yield action("end_turn", _("End my turn"), self._end, icon="check-mark")
        for move in self._moves(world, world.side(seat)):
            yield ask_again_after(move, Turn(seat, move.offer.verb not in SHOWS_NO_CARD))

    def _moves(self, board: Board, side: Side) -> Iterable[Action]:
        yield from creature_card_actions(board, side)
        for number, card in cards_in_hand(board, side, Kind.SPELL):
            yield spell_action(board, side, number, card)
        yield from _moves_without_a_card(board, side)

    def _end(self, play: Play) -> None:
        board = play.world
        side = board.side(self.seat)
        for creature in board.troops(side):
            creature.snared, creature.guided, creature.fury = False, False, 0
        if all(one.turns >= board.setup.settings.last_turn for one in board.sides):
            judge(play, "turns")
        else:
            play.then(BeginTurn(board.rival(side).seat))

    def waiting(self, world: Board, viewer: int) -> Text:
        return _("{who} is to move.", who=world.side(self.seat).name)
