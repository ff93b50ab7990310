"""The players on one device, and which of them must act. It tells no viewer a secret."""

from waystation.engine.lobby import Hall
from waystation.engine.world import MASTER, SCREEN
from waystation.tables import devices
from waystation.tables.moves.pending import Sender
from waystation.tables.realtime.protocol import Sharer, Sharing
from waystation.tables.realtime.states import TableState


def _seen_asked(state: TableState, viewer: int) -> set[int]:
    if state.table.closed_at:
        return set()
    world = state.world
    return {seat for step in world.top_steps for seat in step.seen_asking(world, viewer)}


def _listed(state: TableState, seats: list[int], asked: set[int], has_secrets: bool) -> Sharing:
    game, world = state.game, state.world
    is_stopped = state.table.paused_at or state.table.closed_at
    players: list[Sharer] = [
        {
            "seat": seat,
            "name": state.names[seat],
            "mark": game.mark_of(world, seat) if game.is_in_play(world, seat) else None,
            "asked": seat in asked,
            "may_undo": not (has_secrets or is_stopped) and state.may_undo(seat),
        }
        for seat in seats
    ]
    return {"players": players, "has_secrets": has_secrets}


def on_shared_device(state: TableState, viewer: int) -> Sharing:
    seats = state.seats_of(state.table.shared_device)
    asked = set() if state.table.paused_at else _seen_asked(state, viewer)
    return _listed(state, seats, asked, state.game.has_secrets)


def for_crew(state: TableState) -> Sharing:
    """The crew can act for anybody, but are not taken to those who answer on their own phones."""
    held = {
        seat for seat, device in state.devices.items() if device and not devices.is_shared(device)
    }
    asked = _seen_asked(state, MASTER) - (held - state.offline - state.seated_by_crew)
    return _listed(state, list(state.names), asked, has_secrets=False)


def of_watcher(state: TableState, viewer: int, is_crew: bool, is_shared: bool) -> Sharing | None:
    if is_shared:
        return on_shared_device(state, viewer)
    return for_crew(state) if is_crew and viewer == SCREEN else None


def sharing_with(state: TableState, sender: Sender) -> frozenset[int]:
    """Those who must wait for the same tablet: the shared one, or the crew's if they have none."""
    if devices.is_shared(sender.device):
        return frozenset(state.seats_of(sender.device)) - {sender.seat}
    if sender.by and sender.seat in state.seated_by_crew:
        return state.seated_by_crew - {sender.seat}
    return frozenset()


def kept_present(state: TableState) -> list[int]:
    """By a tablet that is connected. The rest may have walked off, so their seats can give way."""
    world = state.world
    ready = {one.seat for one in world.sitters if one.ready} if isinstance(world, Hall) else set()
    seats = state.seats_of(state.table.shared_device)
    return [seat for seat in seats if seat in ready or state.game.is_in_play(world, seat)]
