"""A turn: it begins with a draw, and then has any moves, in any order (DUEL-11, DUEL-14)."""

from collections.abc import Iterable

from duel.rules import events
from duel.rules.actions.attacks import attack_actions
from duel.rules.actions.movement import move_actions
from duel.rules.actions.spells import spell_action
from duel.rules.actions.spending import heal_and_sacrifice_actions, rebuild_action
from duel.rules.actions.summoning import creature_card_actions
from duel.rules.cards import Kind
from duel.rules.ending import judge
from duel.rules.piles import bank_the_hand, cards_in_hand, draw
from duel.rules.state import Board, Play, Side, Step, Used
from waystation.engine.matches import ask_again_after
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _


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
        draw(play, side, world.setup.settings.cards_a_turn - is_the_very_first)
        bank_the_hand(play, side)
        play.then(Turn(self.seat))


class Turn(Step, tag="turn"):
    seat: int

    question_line = _("Your turn. Tap a card or a creature.")

    def asks(self, world: Board) -> list[int]:
        return [self.seat]

    def actions(self, world: Board, seat: int) -> Iterable[Action]:
        yield action("end_turn", _("End my turn"), self._end, icon="check-mark")
        for move in self._moves(world, world.side(seat)):
            yield ask_again_after(move, Turn(seat))

    def _moves(self, board: Board, side: Side) -> Iterable[Action]:
        yield from creature_card_actions(board, side)
        for number, card in cards_in_hand(board, side, Kind.SPELL):
            yield spell_action(board, side, number, card)
        for creature in board.troops(side):
            yield from attack_actions(board, creature)
            yield from move_actions(board, creature)
            yield from heal_and_sacrifice_actions(board, creature)
        yield rebuild_action(board, side)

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
