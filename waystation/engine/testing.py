"""The random-play test that every game passes."""

from contextlib import suppress
from random import Random
from typing import Any

from waystation.engine import referee
from waystation.engine.bots import next_bot_move
from waystation.engine.codec import codec_of
from waystation.engine.dice import SeededDice
from waystation.engine.game import Game
from waystation.engine.offers import Command, Offer, OneOf, SomeOf, enabled
from waystation.engine.refusals import Refusal
from waystation.engine.simulation import Trial, seated_world
from waystation.engine.text import worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import HOST, MASTER, SCREEN, S, W

# Purely random players hardly get anywhere, so bots make this share of the moves.
BOTS_SHARE = 0.6
MASTERS_SHARE = 0.03
REMOVALS_SHARE = 0.01
# Giving up is always on offer, and would otherwise end every game in its first moves.
DRASTIC_SHARE = 0.01
JUNK: list[Any] = [None, True, -1, 10**12, 1.5, "", "nonsense", [1], {"a": 1}]


def play_at_random(trial: Trial[S, W], setup: S, seed: int, moves: int) -> None:
    game, codec = trial.game, codec_of(trial.game)
    random, dice = Random(seed), SeededDice(seed)
    guests = trial.guests(setup, random)
    seats = [guest.seat for guest in guests]
    world = seated_world(trial, setup, dice, guests)
    world.freeze()
    for _move in range(moves):
        shown, saved = world, codec.dump(world)
        world = codec.load(saved, setup, game.format)
        assert codec.dump(world) == saved, "saving and loading changed the world"
        assert not game.check(world), game.check(world)

        offers = {seat: referee.offers(game, world, seat) for seat in [MASTER, *seats]}
        for seat in referee.asked(world):
            assert enabled(offers[seat]), f"seat {seat} is asked and cannot act"
            _try(game, world, seat, referee.default_answer(world, seat))
        assert not (strays := asked_outside_their_lanes(world)), f"{strays} are in another lane"
        for seat, listed in offers.items():
            _check_offers(trial, world, seat, listed, random)
        _check_foreign_command(game, world, offers, random)
        assert codec.dump(world) == saved, "a command changed the world that it was given"

        assert any(enabled(listed) for listed in offers.values()), "nobody can act"
        order = random.sample(seats, len(seats)) if world.lanes else seats
        move = next_bot_move(game, world, order, random) if random.random() < BOTS_SHARE else None
        if random.random() < REMOVALS_SHARE:
            move = HOST, Command("remove", {"seat": random.choice(seats)})
        elif move is None:
            move = _any_move(trial, world, offers, random)
        play = referee.apply(game, world, *move, dice, 0, world.prompt_of(move[0]))
        world = play.world
        check_kept_views(game, shown, world, [SCREEN, MASTER, *seats])
        for viewer in (SCREEN, MASTER, max(move[0], SCREEN)):
            worded([view_of(game, world, viewer), tellings(game, world, play.events, viewer)])


def check_kept_views(game: Game[S, W], before: W, after: W, viewers: list[int]) -> None:
    """A view that reuses parts of those before the move equals one that is made afresh."""
    fresh = codec_of(game).copy(after)
    after.follow(before)
    after.freeze()
    for viewer in viewers:
        is_the_same = view_of(game, after, viewer) == view_of(game, fresh, viewer)
        assert is_the_same, f"viewer {viewer} is shown something out of date"


def asked_outside_their_lanes(world: W) -> list[int]:
    asking = [(lane, seat) for lane in world.lanes for seat in lane.stack[-1].asks(world)]
    return [seat for lane, seat in asking if seat != MASTER and world.lane_of(seat) != lane.owner]


def _any_move(
    trial: Trial[S, W], world: W, offers: dict[int, list[Offer]], random: Random
) -> tuple[int, Command]:
    moves, weights = [], []
    for seat, listed in offers.items():
        answers = {offer.verb for offer in referee.answers(world, seat)}
        for offer in (able := enabled(listed)):
            is_drastic = offer.confirm and offer.verb not in answers
            share = MASTERS_SHARE if seat == MASTER else 1
            moves.append((seat, offer))
            weights.append(share * (DRASTIC_SHARE if is_drastic else 1) / len(able))
    while True:
        seat, offer = random.choices(moves, weights)[0]
        if command := trial.any_command(world, seat, offer, random):
            return seat, command


def _try(game: Game[S, W], world: W, seat: int, command: Command) -> None:
    broken = game.check(referee.apply(game, world, seat, command, SeededDice(0), 0).world)
    assert not broken, f"after {command}: {broken}"


def _expect_refusal(game: Game[S, W], world: W, seat: int, command: Command) -> None:
    try:
        referee.apply(game, world, seat, command, SeededDice(0), 0)
    except Refusal as refusal:
        assert str(refusal.message)
    else:
        raise AssertionError(f"seat {seat} was allowed {command}")


def _check_offers(
    trial: Trial[S, W], world: W, seat: int, offers: list[Offer], random: Random
) -> None:
    game = trial.game
    for offer in offers:
        if offer.why_not:
            _expect_refusal(game, world, seat, offer.command())
            continue
        command = offer.any_command(random)
        if type(trial).any_command is Trial.any_command:
            _try(game, world, seat, command)
        else:
            with suppress(Refusal):
                _try(game, world, seat, command)
            if legal := trial.any_command(world, seat, offer, random):
                _try(game, world, seat, legal)
        for param in offer.params:
            wrong = [junk for junk in JUNK if junk is not None]
            if isinstance(param, OneOf):
                wrong += [option.value for option in param.options]
                wrong = [v for v in wrong if v is True or v not in param.values()]
            elif isinstance(param, SomeOf):
                wrong += [[*param.values(), option.value] for option in param.options]
                wrong = [v for v in wrong if v != [1] or 1 not in param.values()]
            spoiled = {**command.args, param.name: random.choice(wrong)}
            _expect_refusal(game, world, seat, Command(offer.verb, spoiled))


def _check_foreign_command(
    game: Game[S, W], world: W, offers: dict[int, list[Offer]], random: Random
) -> None:
    """A move that is on offer to one seat is refused from every seat that lacks it."""
    owner = random.choice([seat for seat in offers if enabled(offers[seat])] or [MASTER])
    for offer in enabled(offers[owner])[:1]:
        command = offer.any_command(random)
        for seat, own in {**offers, SCREEN: []}.items():
            if not any(other.matches(command) for other in own):
                _expect_refusal(game, world, seat, command)
