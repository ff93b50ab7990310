"""Applying a command to a world."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from waystation.engine.codec import codec_of
from waystation.engine.dice import Dice
from waystation.engine.game import Game, Guest
from waystation.engine.offers import Action, Command, Offer, enabled
from waystation.engine.play import Play
from waystation.engine.refusals import Refusal, Stale
from waystation.engine.text import _
from waystation.engine.world import HOST, SCREEN, Prompt, S, Step, W, remembered

# Far more than any move needs: reaching it means that steps are feeding one another.
MOST_STEPS_IN_A_MOVE = 10_000


def start(game: Game[S, W], setup: S, dice: Dice, now: int) -> Play[W]:
    play = Play(codec_of(game).new(setup), dice, now)
    game.start(play)
    _settle(game, play)
    return play


def apply(
    game: Game[S, W],
    world: W,
    seat: int,
    command: Command,
    dice: Dice,
    now: int,
    prompt: int | None = None,
    skipped: bool = False,
) -> Play[W]:
    """The move's new world, events and effects. `world` is never changed, refused or not.

    A seat is `skipped` when the table answers for it.
    """
    if prompt is not None and prompt != world.prompt_of(seat):
        raise Stale(_("The table has moved on since you tapped. Look again."))
    play = Play(codec_of(game).copy(world), dice, now)
    if seat == HOST:
        _host_command(game, play, command)
    else:
        if not skipped:
            play.world.mark_absent(world.absent - {seat})
            game.note_own_move(play.world, seat)
        _seat_command(game, play, seat, command)
    _settle(game, play)
    game.conclude(world, play)
    _number_prompts(play.world, seat)
    return play


def offers(game: Game[S, W], world: W, seat: int) -> list[Offer]:
    return [act.offer for act in _actions(game, world, seat)]


def answers(world: W, seat: int) -> list[Offer]:
    """The enabled offers of the question that a seat is being asked."""
    acts = world.stack[-1].actions(world, seat) if seat in asked(world) else ()
    return enabled([act.offer for act in acts])


@remembered
def asked(world: W) -> list[int]:
    seats: list[int] = world.stack[-1].asks(world) if world.stack else []
    return seats


def renew_prompts(restored: W, abandoned: W) -> None:
    """After a rewind or an undo, make every earlier prompt stale."""
    for seat in sorted(
        {prompt.seat for prompt in abandoned.prompts} - {p.seat for p in restored.prompts}
    ):
        restored.prompts.append(Prompt(seat))
    for prompt in restored.prompts:
        prompt.number = max(prompt.number, abandoned.prompt_of(prompt.seat)) + 1


def admission(guest: Guest) -> Command:
    return Command("admit", msgspec.to_builtins(guest))


def _actions(game: Game[S, W], world: W, seat: int) -> Iterator[Action]:
    if seat == SCREEN:
        return
    if world.stack:
        step: Step[W] = world.stack[-1]
        if seat in asked(world):
            yield from step.actions(world, seat)
        yield from (replace(act, free=True) for act in step.asides(world, seat))
    yield from (replace(act, free=True) for act in game.any_time(world, seat))


def _seat_command(game: Game[S, W], play: Play[W], seat: int, command: Command) -> None:
    world = play.world
    for act in _actions(game, world, seat):
        if act.offer.matches(command):
            break
    else:
        raise Refusal.because(game.why_not(world, seat, command.verb))
    args = act.accept(command)
    if not act.free:
        world.stack.pop()
    act.do(play, **args)


def _host_command(game: Game[S, W], play: Play[W], command: Command) -> None:
    args: dict[str, Any] = command.args
    match command.verb:
        case "admit":
            game.admit(play, msgspec.convert(args, Guest))
        case "dismiss":
            game.dismiss(play, args["seat"])
            play.world.prompts = [p for p in play.world.prompts if p.seat != args["seat"]]
        case "remove":
            game.remove(play, args["seat"])
        case "news":
            game.hear(play, args["news"])
        case "deadline":
            game.on_deadline(play)
        case "close":
            play.world.stack.clear()
            game.close(play)
        case verb:
            raise ValueError(f"The host has no command {verb!r}.")


def _settle(game: Game[S, W], play: Play[W]) -> None:
    """Run steps until one has somebody to ask, or the game has nothing to start."""
    world = play.world
    for _count in range(MOST_STEPS_IN_A_MOVE):
        play.stack_up()
        if not world.stack:
            game.when_idle(play)
            play.stack_up()
            if not world.stack:
                return
        step: Step[W] = world.stack[-1]
        play.steps_seen.append(step)
        if step.asks(world):
            return
        world.stack.pop().run(world, play)
    raise RuntimeError(f"The move never came to rest: {world.stack[-3:]}")


def _number_prompts(world: W, mover: int) -> None:
    """A seat's prompt moves on when it acts, and when it is asked something new."""

    def prompt_of(seat: int) -> Prompt:
        if not any(prompt.seat == seat for prompt in world.prompts):
            world.prompts.append(Prompt(seat))
        return next(prompt for prompt in world.prompts if prompt.seat == seat)

    if mover != HOST:
        prompt_of(mover).number += 1
    for seat in asked(world):
        step: Step[W] = world.stack[-1]
        if not step.question_number:
            world.questions_asked += 1
            step.question_number = world.questions_asked
        prompt = prompt_of(seat)
        if prompt.question != step.question_number:
            prompt.question = step.question_number
            prompt.number += seat != mover
