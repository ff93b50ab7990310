"""Sitting down, beginning a game, and leaving one (EXP-1, EXP-51, EXP-52)."""

from collections.abc import Iterable
from functools import partial

from explorer.rules.ending import finish
from explorer.rules.places import HOME
from explorer.rules.rounds import BeginRound
from explorer.rules.screens import gain, random_cubes
from explorer.rules.setup import FEWEST_PLAYERS, MOST_PLAYERS, VILLAGE
from explorer.rules.state import Laid, Land, Party, Play, Sitter
from waystation.engine.game import Guest
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason, Refusal
from waystation.engine.text import Listing, _


def clear_map(land: Land) -> None:
    land.tiles, land.creatures, land.drawn = {HOME: Laid(None, VILLAGE.edges)}, [], []
    land.bag = [n for n, tile in enumerate(land.setup.tiles) for _copy in range(tile.copies)]


def admit(play: Play, guest: Guest) -> None:
    land = play.world
    if sitter := land.find_sitter(guest.seat):
        sitter.name, sitter.bot = guest.name, guest.bot
        if party := land.find(guest.seat):
            party.name = guest.name
        return
    land.sitters.append(sitter := Sitter(guest.seat, guest.name, guest.bot))
    play.tell("arrived", who=guest.name)
    if not guest.bot:
        get_ready(play, sitter)


def get_ready(play: Play, sitter: Sitter) -> None:
    """To the back of the queue, so that those who have been waiting play first."""
    sitter.ready = True
    play.world.sitters.sort(key=lambda other: other is sitter)
    _give_way(play)


def _give_way(play: Play) -> None:
    """A game among bots alone gives way to a person."""
    land = play.world
    only_bots = land.playing and all(party.began_as_bot for party in land.parties)
    if only_bots and next_players(land, with_bots=False):
        finish(play, "called_off")


def dismiss(play: Play, seat: int) -> None:
    land = play.world
    if party := land.in_play(seat):
        raise Refusal(
            _("{name} is in the game, and must leave it first.", name=party.name), "EXP-52"
        )
    land.sitters = [sitter for sitter in land.sitters if sitter.seat != seat]


def leave(play: Play, seat: int) -> None:
    land = play.world
    if party := land.in_play(seat):
        land.parties.remove(party)
        if party.leader:
            land.face_down.append(party.leader)
        play.tell("left", who=party.name)
        if len(land.parties) < FEWEST_PLAYERS:
            finish(play, "conceded")
        _give_way(play)


def next_players(land: Land, with_bots: bool = True) -> list[Sitter]:
    """People come before bots, and then whoever has waited longest."""
    willing = [s for s in land.sitters if (with_bots if s.bot else s.ready)]
    chosen = sorted(willing, key=lambda sitter: sitter.bot)[:MOST_PLAYERS]
    return sorted(chosen, key=lambda sitter: sitter.seat)


def begin(play: Play, players: list[Sitter]) -> None:
    land = play.world
    clear_map(land)
    land.result, land.round, land.first = None, 0, players[0].seat
    land.began_with_a_bot = any(player.bot for player in players)
    land.parties = [
        Party(player.seat, player.name, banner, HOME, began_as_bot=player.bot)
        for banner, player in enumerate(players)
    ]
    play.tell("began", count=len(players))
    for player, party in zip(players, land.parties, strict=True):
        player.ready = False
        gain(party, random_cubes(play, land.setup.settings.starting_resources))
    play.then(BeginRound())


def begin_actions(land: Land) -> Iterable[Action]:
    players, people = next_players(land), next_players(land, with_bots=False)
    too_few = Reason(_("A game needs at least two players."), "EXP-1")
    names = Listing([player.name for player in players])
    yield action(
        "begin",
        _("Begin"),
        partial(begin, players=players),
        icon="compass",
        why_not=too_few if len(players) < FEWEST_PLAYERS else None,
        confirm=_("Nobody can join a game once it has begun. Playing: {names}.", names=names),
    )
    if FEWEST_PLAYERS <= len(people) < len(players):
        names = Listing([person.name for person in people])
        yield action(
            "begin_without_bots",
            _("Begin without the bots"),
            partial(begin, players=people),
            confirm=_("Nobody can join a game once it has begun. Playing: {names}.", names=names),
        )


def _join(play: Play, sitter: Sitter) -> None:
    play.tell("joined", who=sitter.name)
    get_ready(play, sitter)


def _sit_out(play: Play, sitter: Sitter) -> None:
    sitter.ready = False
    play.tell("sat_out", who=sitter.name)


def sitters_actions(land: Land, sitter: Sitter) -> Iterable[Action]:
    if land.in_play(sitter.seat):
        yield action(
            "concede",
            _("Leave the game"),
            partial(leave, seat=sitter.seat),
            icon="exit-door",
            confirm=_("Your party leaves the map, and the others play on without you."),
        )
    elif sitter.bot:
        # With nobody else at a new table, the bots play one game for the screen to show.
        players = next_players(land)
        if not land.round and len(players) >= FEWEST_PLAYERS and all(s.bot for s in land.sitters):
            yield action("begin", _("Begin"), partial(begin, players=players))
    elif not sitter.ready:
        yield action("join", _("Play the next game"), partial(_join, sitter=sitter), icon="compass")
    else:
        if not land.playing and sitter in next_players(land):
            yield from begin_actions(land)
        yield action("sit_out", _("Only watch"), partial(_sit_out, sitter=sitter))
