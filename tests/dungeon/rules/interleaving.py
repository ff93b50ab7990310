"""Eight parties moving in any order, with saves, rewinds and undos. The benchmark plays more."""

from collections import Counter
from random import Random

import msgspec

from dungeon.bot.trials import DungeonTrial
from dungeon.game import DUNGEON
from waystation.engine import referee
from waystation.engine.bots import next_bot_move
from waystation.engine.codec import codec_of
from waystation.engine.dice import SeededDice
from waystation.engine.game import Guest
from waystation.engine.offers import Command, enabled
from waystation.engine.simulation import MOST_MOVES_IN_A_GAME, seated_world
from waystation.engine.testing import asked_outside_their_lanes
from waystation.engine.text import worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import HOST, MASTER, SCREEN

PARTIES = 8
# The chance of each, at every move.
REWIND, UNDO, SAVE, REMOVAL, MASTERS_MOVE, WHIM, LOOK = 0.004, 0.03, 0.1, 0.002, 0.02, 0.25, 0.1
MOST_MOVES_BACK = 30
CODEC, TRIAL = codec_of(DUNGEON), DungeonTrial()


class Interleaving:
    def __init__(self, setup, seed, trial=TRIAL):
        self.trial = trial
        self.setup, self.random, self.dice = setup, Random(seed), SeededDice(seed)
        self.counts, self.past, self.undoable = Counter(), [], {}
        sizes = [self.random.randint(1, 3) for _party in range(PARTIES)]
        guests = [self._guest(seat) for seat in range(1, sum(sizes) + 1)]
        self.world = seated_world(TRIAL, setup, self.dice, guests)
        seats = iter(guests)
        for size in sizes:
            company = "gather"
            for seat in [next(seats).seat for _member in range(size)]:
                gear = {"weapon": "yes", "armour": "light"}
                self.apply(seat, Command("enter", {"company": company, **gear}))
                company = self.world.lane_of(seat)
        assert len(self.world.lanes) == PARTIES

    def _guest(self, seat):
        dossier = msgspec.to_builtins(TRIAL.dossier(self.setup, seat, self.random))
        return Guest(seat, f"Delver {seat}", lasting=True, dossier=dossier)

    def play(self):
        """Until every delve has ended. Returns how often each thing happened."""
        for _move in range(MOST_MOVES_IN_A_GAME):
            if not (seats := TRIAL.still_playing(self.world)):
                return self.counts
            if self.happens(REWIND):
                self.rewind()
            elif self.undoable and self.happens(UNDO):
                self.undo(self.random.choice(list(self.undoable)))
            else:
                self.apply(*self.next_move(seats))
        raise AssertionError("The delves never ended.")

    def happens(self, chance):
        return self.random.random() < chance

    def next_move(self, seats):
        world, random = self.world, self.random
        if self.happens(REMOVAL):
            return HOST, Command("remove", {"seat": random.choice(seats)})
        seat = MASTER if self.happens(MASTERS_MOVE) else random.choice(seats)
        if seat == MASTER or self.happens(WHIM):
            offers = enabled(referee.offers(DUNGEON, world, seat))
            # Walking away is always on offer, and would end most delves at once.
            offers = [one for one in offers if one.verb != "walk_away" or self.happens(0.05)]
            command = offers and self.trial.any_command(world, seat, random.choice(offers), random)
            if command:
                return seat, command
        lane = world.in_lane_with(random.choice(seats), seats)
        move = next_bot_move(DUNGEON, world, lane, random)
        return move or (MASTER, referee.default_answer(world, MASTER))

    def apply(self, seat, command):
        before = self.world
        play = referee.apply(DUNGEON, before, seat, command, self.dice, 0, before.prompt_of(seat))
        self.counts.update(["moves", *(event.code for event in play.events)])
        self.undoable.pop(seat, None)
        by_chance = not all(roll.typed for roll in play.rolls)
        if seat > 0 and not by_chance and DUNGEON.can_take_back(command, play.events):
            self.undoable[seat] = before, play.world
        self.check_prompts(play.world, [seat])
        self.go_on_from(play.world)
        if self.happens(LOOK):
            for viewer in (SCREEN, self.random.choice(self.world.heroes).seat):
                worded(view_of(DUNGEON, self.world, viewer))
                worded(tellings(DUNGEON, self.world, play.events, viewer))

    def rewind(self):
        world = CODEC.copy(self.random.choice(self.past))
        referee.renew_prompts(world, self.world)
        self.counts["rewinds"] += 1
        self.past, self.undoable = [], {}
        self.go_on_from(world)

    def undo(self, seat):
        world, (before, after) = CODEC.copy(self.world), map(CODEC.copy, self.undoable.pop(seat))
        if DUNGEON.take_back_in_lane(world, before, after, seat):
            referee.renew_lanes_prompts(world, self.world, seat)
            self.counts["undos"] += 1
            self.check_prompts(world, world.in_lane_with(seat, referee.asked(world)))
            self.go_on_from(world)

    def check_prompts(self, after, movers):
        """Nobody else's prompt moves on unless they are asked something new."""
        was, now = referee.questions(self.world), referee.questions(after)
        for seat in was.keys() & now.keys() - {*movers}:
            is_same = was[seat].question_number == now[seat].question_number
            assert is_same == (self.world.prompt_of(seat) == after.prompt_of(seat)), seat

    def go_on_from(self, world):
        if self.happens(SAVE):
            saved = CODEC.dump(world)
            world = CODEC.load(saved, self.setup, DUNGEON.format)
            assert CODEC.dump(world) == saved
            self.counts["saves"] += 1
        world.freeze()
        assert DUNGEON.check(world) == asked_outside_their_lanes(world) == []
        assert all(step.asks(world) for step in world.top_steps), "A lane waits for nobody."
        self.world, self.past = world, [*self.past[1 - MOST_MOVES_BACK :], world]
