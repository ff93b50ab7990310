"""Going back: the master's rewind, and a player's undo. The dice streams never go back."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, cast

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.engine import notices, referee, text
from waystation.engine.effects import Award, EndCertificate, PassCertificate, UseCertificate
from waystation.engine.events import Event
from waystation.engine.offers import Command
from waystation.engine.play import Play
from waystation.engine.refusals import Refusal, Stale
from waystation.engine.world import HOST, World
from waystation.tables.models import Move, Seat, Table
from waystation.tables.moves import payouts, seating, service, writing
from waystation.tables.moves.pending import MoveRequest, PendingMove, Sender, dice_of
from waystation.tables.stations import station_named
from waystation.tables.storage import events_of, live_versions, treasury_effects, world_of
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import reversals
from waystation.treasury.models import Certificate, Settlement, Taking

# How many moves of other lanes may come between a move and its undo.
MOVES_TO_UNDO_ACROSS = 100
MOVED_ON = text._("The table has moved on, so your move stands.")
UNDONE_ALREADY = text._("Undo goes back only one move, so the one before it stands.")
FINAL = text._(
    "That move stands. Undo is for a move that drew, revealed and paid nothing, and whose dice "
    "were all typed in."
)


@dataclass
class Debts:
    """What the desk must take back."""

    coins: Counter[str] = field(default_factory=Counter)
    certificates: list[str] = field(default_factory=list)


@transaction.atomic
def rewind(
    table: Table, version: int, by: str, may_reverse: bool, seen: int | None = None
) -> Debts:
    """Go back to just after this move, unless anything was paid since the version `seen`."""
    writing.hold_open(table)
    unseen = table.moves.filter(version__gt=table.version if seen is None else seen)
    for verb, effects in unseen.values_list("verb", "effects"):
        if verb == "rewind" or any(treasury_effects(effects)):
            message = _(
                "The table has been rewound, or has paid something, since you looked. Look again."
            )
            raise Problem(message)
    line = live_versions(table, after=version)
    if version < 1 or line[-1] != version or len(line) < 2:
        raise Problem(_("Choose an earlier move that has not itself been undone."))
    request = MoveRequest(Sender(HOST, by=by), Command("rewind", {"to": version}), parent=version)
    try:
        return _go_back(table, line, request, may_reverse)
    except Problem as problem:
        message = _("The table cannot go back that far. %(why)s")
        raise Problem(message % {"why": problem}) from problem


def undo(table: Table, request: MoveRequest, prompt: int | None) -> None:
    """Take back one's own last move, if it revealed nothing and nobody has answered it."""
    sender, world = request.sender, world_of(table)
    if prompt not in (None, world.prompt_of(sender.seat)):
        raise Stale(text._("The table has moved on since you tapped. Look again."))
    last = _move_to_undo(table, world, sender.seat)
    is_the_latest = not _is_answered(table, world, last)
    if not (is_the_latest or undoes_across_lanes(table, world)):
        raise Refusal(MOVED_ON)
    if not last.undoable:
        raise Refusal(UNDONE_ALREADY if last.verb == "undo" else FINAL)
    request = MoveRequest(sender, Command("undo"), request.command_id)
    # Those who saw the move are told that it is gone, and nobody else.
    told = events_of(last.events, last.packed_events)
    saw = [seat for event in told for seat in event.audience or ()]
    audience = None if last.public else sorted({sender.seat, *saw})
    name = table.seats.get(number=sender.seat).name
    notice = notices.Undone(name, sum(event.audience is None for event in told)).stored(audience)
    if is_the_latest:
        restored = world_of(table, table.moves.get(version=last.parent))
        request = replace(request, parent=last.parent)
    else:
        restored = _taken_back_in_lane(table, last)
    _save_restored(table, restored, world, request, notice)
    # The move may have changed what the game keeps on its character.
    seating.admit(table.seats.get(number=sender.seat))


def _move_to_undo(table: Table, world: World[Any], seat: int) -> Move:
    """The seat's latest move that it has not taken back, since any rewind."""
    skips_undone, undone = station_named(table.game).game.undoes_several(world), 0
    look_back = MOVES_TO_UNDO_ACROSS if skips_undone or undoes_across_lanes(table, world) else 1
    recent = table.moves.filter(version__gt=table.version - look_back).defer("snapshot")
    for move in recent.filter(Q(seat=seat) | Q(verb="rewind")).order_by("-version"):
        if move.seat != seat:
            break
        if not undone and not (skips_undone and move.verb == "undo"):
            return move
        undone += 1 if move.verb == "undo" else -1
    raise Refusal(MOVED_ON)


def _is_answered(table: Table, world: World[Any], move: Move) -> bool:
    """Whether anybody else has made a move since that still counts."""
    since = table.moves.filter(version__gt=move.version).exclude(seat=move.seat)
    if not forgets_undone_answers(table, world):
        return since.exists()
    undone = Counter[int]()
    for seat, verb in since.order_by("-version").values_list("seat", "verb"):
        if verb != "undo" and not undone[seat]:
            return True
        undone[seat] += 1 if verb == "undo" else -1
    return any(undone.values())


def forgets_undone_answers(table: Table, world: World[Any]) -> bool:
    """Whether a move can be taken back once the answer to it has been."""
    game = station_named(table.game).game
    return game.undoes_several(world) and not game.has_secrets


def undoes_across_lanes(table: Table, world: World[Any]) -> bool:
    """Whether a move can still be taken back after another lane's."""
    return bool(world.lanes and station_named(table.game).game.take_back_in_lane)


def _taken_back_in_lane(table: Table, move: Move) -> World[Any]:
    """The moves since then stand, so the undo goes on from the last like any other move."""
    take_back, world = station_named(table.game).game.take_back_in_lane, world_of(table)
    before = world_of(table, table.moves.get(version=move.parent))
    if not (take_back and take_back(world, before, world_of(table, move), move.seat)):
        raise Refusal(MOVED_ON)
    return world


def _go_back(table: Table, line: list[int], request: MoveRequest, may_reverse: bool) -> Debts:
    station, by, live = station_named(table.game), request.sender.by, set(line[:-1])
    since = table.moves.filter(version__gt=line[-1]).defer("snapshot").order_by("-version")
    undone = [move for move in since if move.version in live]
    world = _reseat(table, world_of(table, table.moves.get(version=line[-1])), undone)
    for move in reversed(undone):
        if move.verb == "admit" and move.seat == HOST:
            before = world_of(table, table.moves.get(version=move.parent))
            station.game.keep_admission(world, before, world_of(table, move))
    debts = Debts()
    for move in undone:
        _reverse_effects(table, move, by, may_reverse, debts)
    _save_restored(table, world, world_of(table), request, notices.Rewound().stored())

    # What has changed outside the table since then still holds.
    for seat in table.seats.filter(taken=True).select_related("character"):
        seating.admit(seat)
    if not table.practice:
        service.host(table, Command("news", {"news": station.news()}))
    return debts


def _save_restored(
    table: Table, world: World[Any], abandoned: World[Any], request: MoveRequest, notice: Event
) -> None:
    seat, dice = request.sender.seat, dice_of(table)
    if seat != HOST and abandoned.lanes:
        referee.renew_lanes_prompts(world, abandoned, seat)
        notice.lane = world.lane_of(seat) or abandoned.lane_of(seat)
    else:
        referee.renew_prompts(world, abandoned)
    play = Play(world, dice, table.clock())
    play.events.append(notice)
    station_named(table.game).game.conclude(abandoned, play)
    play.effects = payouts.carry_out(play.effects, table, world)
    payouts.track_certificates(table, abandoned, world, strict=False)
    pending = PendingMove(table, play, dice, request, restart_clock=seat == HOST)
    if seat == HOST:
        pending.changes["timed_out"] = []
    else:
        _keep_the_clock(pending)
    writing.save(pending)


def _keep_the_clock(undoing: PendingMove) -> None:
    """The question comes back with the deadline that it had."""
    seat, questions = undoing.request.sender.seat, undoing.changes["questions"]
    since = dict(undoing.table.answered)[seat]
    own = undoing.play.world.in_lane_with(seat, [question.seat for question in questions])
    undoing.changes["questions"] = [
        question._replace(since=since) if question.seat in own else question
        for question in questions
    ]
    due = undoing.table_after().answers_due.get(seat)
    if due is not None and due <= undoing.table.clock():
        raise Refusal(text._("The time for that move has run out, so it stands."))


def _reseat(table: Table, world: World[Any], undone: list[Move]) -> World[Any]:
    """Whoever has come since stays, as they came. Whoever has gone stays gone, unless in play."""
    game, seats = station_named(table.game).game, {seat.number: seat for seat in table.seats.all()}

    def apply(command: Command) -> World[Any]:
        play = referee.apply(game, world, HOST, command, dice_of(table), table.clock())
        return cast(World[Any], play.world)

    first_admission = {}
    for move in undone:
        if move.verb == "admit" and move.seat == HOST:
            args = msgspec.json.decode(move.args)
            first_admission[args["seat"]] = args
    for number, seat in seats.items():
        if not seat.taken:
            try:
                world = apply(Command("dismiss", {"seat": number}))
            except Refusal:
                _take_again(seat)
        elif number in first_admission and not game.has_seat(world, number):
            world = apply(Command("admit", first_admission[number]))
    return world


def _take_again(seat: Seat) -> None:
    character, names = seat.character, {"name": seat.name}
    if character and character.merged_into:
        raise Problem(_("%(name)s was in play then, and has since been merged.") % names)
    if character and character.seats.filter(pk__gt=seat.pk).exists():
        raise Problem(_("%(name)s was in play then, and has since sat down again.") % names)
    device = seat.device
    if character and not seat.is_on_shared_device:
        device = seating.device_playing(character)
    Seat.objects.filter(pk=seat.pk).update(taken=True, freed="", device=device)


def _reverse_effects(table: Table, move: Move, by: str, may_reverse: bool, debts: Debts) -> None:
    for place, effect in reversed(list(treasury_effects(move.effects))):
        match effect:
            case Award():
                taking = Taking.objects.get(source=table.code, move=move.version, place=place)
                for undone in reversals.withdraw(taking.pk, by, may_reverse):
                    if undone.how == Settlement.How.PAID:
                        debts.coins[taking.character.name] += undone.coins
                    elif undone.certificate:
                        debts.certificates.append(str(reversals.latest_issue(undone.certificate)))
            case EndCertificate() | UseCertificate():
                has_ended = isinstance(effect, EndCertificate)
                certificates.restore(effect.certificate, by, table.code, has_ended)
            case PassCertificate():
                owner = table.seats.get(number=effect.from_seat).character
                thief = table.seats.get(number=effect.to_seat).character
                certificate = Certificate.objects.get(pk=effect.certificate)
                if not owner or not thief or certificate.holder != thief.survivor:
                    message = _("Certificate %(code)s has since changed hands.")
                    raise Problem(message % {"code": certificate.printed_code})
                if owner.survivor != thief.survivor:
                    certificates.hand_to(certificate.pk, owner.survivor, by, table.code)
