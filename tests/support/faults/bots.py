"""What a phone taps next. The games' own bots choose, and one game follows another."""

from dungeon.game import DUNGEON
from waystation.engine import referee
from waystation.engine.bots import next_bot_move
from waystation.engine.offers import enabled
from waystation.engine.world import MASTER

CHANCE_TO_TAKE_A_FIND_HOME = 0.7
TILES_IN_A_CYCLE = 30


def choose(game, world, seat, random):
    offers = {offer.verb: offer for offer in enabled(referee.offers(game, world, seat))}
    if seat == MASTER:
        return _keep_the_dungeon(world, offers)
    if game is DUNGEON:
        if enter := offers.get("enter"):
            return enter.command(weapon="yes", armour="heavy", company="alone")
        has_a_find = "walk_away" in offers and world.hero(seat).items
        if has_a_find and random.random() < CHANCE_TO_TAKE_A_FIND_HOME:
            return offers["walk_away"].command()
    elif not world.playing:
        between_games = offers.get("join") or offers.get("begin")
        return between_games and between_games.command()
    move = next_bot_move(game, world, [seat], random)
    return move and move[1]


def _keep_the_dungeon(delve, offers):
    if answer := offers.get("answer"):
        return answer.plainest_command()
    if "new_cycle" in offers and sum(cell.face_up for cell in delve.cells) > TILES_IN_A_CYCLE:
        return offers["new_cycle"].command()
    return None
