"""Beginning a game, and leaving one (EXP-1, EXP-52)."""

from explorer.rules import events
from explorer.rules.constants import FEWEST_PLAYERS
from explorer.rules.ending import announce_last_round, finish
from explorer.rules.places import HOME
from explorer.rules.resources import gain, starting_cubes
from explorer.rules.rounds import BeginRound
from explorer.rules.setup import VILLAGE
from explorer.rules.state import Laid, Land, Party, Play
from waystation.engine.lobby import Sitter
from waystation.engine.text import Text, _


def clear_map(land: Land) -> None:
    land.tiles, land.creatures, land.drawn = {HOME: Laid(None, VILLAGE.edges)}, [], []
    land.bag = [n for n, tile in enumerate(land.setup.tiles) for _copy in range(tile.copies)]


def begin(play: Play, players: list[Sitter], first: int = 0) -> None:
    land = play.world
    clear_map(land)
    land.result, land.round, land.first = None, 0, players[first].seat
    land.fame_order = []
    land.parties = [Party(p.seat, p.name, banner, HOME) for banner, p in enumerate(players)]
    play.emit(events.Began(len(players)))
    for party in land.parties:
        gain(party, starting_cubes(play))
    play.then(BeginRound())


def leave(play: Play, seat: int) -> None:
    land = play.world
    was_the_last = land.is_the_last_round
    land.parties.remove(party := land.party(seat))
    if party.leader:
        land.face_down.append(party.leader)
    if len(land.parties) < FEWEST_PLAYERS:
        finish(play, "conceded")
    announce_last_round(play, was_the_last)


def warning_on_leaving(land: Land, party: Party) -> Text | None:
    """For a party whose fame has made this the last round."""
    if party.fame < land.setup.settings.fame_to_win:
        return None
    return _("You have enough fame, and this is the last round. If you leave now, you cannot win.")
