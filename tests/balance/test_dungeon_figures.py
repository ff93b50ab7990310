"""Sets so plain that the right figures are known without playing them."""

import pytest
from msgspec.structs import replace

from dungeon.balance import STUCK, killers
from dungeon.rules.setup import City, DungeonSetup, Settings, Terrain, Tile
from tests.balance.figures import played
from tests.dungeon.rules.props import DOOM, GEM, PIT, QUIET, SILK, card, does, monster
from tests.dungeon.rules.table import Table, warrior
from waystation.balance.hauls import haul_of
from waystation.engine.effects import Allowance, Award
from waystation.treasury import characters
from waystation.treasury.books import caps, queue, takings

GAMES = 2
DELVES = 2 * GAMES
# In bare tunnels a party explores ten tiles, and each member draws one card on each.
DRAWS = 10
# DUN-30.
TREASURES_OF_A_PAIR = 9


def figures_of(*cards, cities=(), **settings):
    setup = DungeonSetup(
        cards=[replace(one, copies=60) for one in cards],
        tiles=[Tile(Terrain.TUNNEL, 62)],
        cities=list(cities),
        settings=Settings(**settings),
    )
    found = played("dungeon", setup, "pairs", GAMES)[1]
    return {name: figure["value"] for name, figure in found["figures"].items()}, found["counts"]


def test_one_lethal_card_kills_everybody_and_takes_all_the_blame():
    figures, counts = figures_of(DOOM, card("trap", "tickle", does("delay")))
    assert (figures["death_rate"], figures["prize_rate"], figures["coins"]) == (1, 0, 0)
    assert (counts["kills"], counts["endings"]) == ({"doom": DELVES}, {"fell": DELVES})


def test_a_delve_that_ends_on_its_first_tile_lasts_one_turn():
    assert figures_of(DOOM)[1]["length"] == {"1": DELVES}


def test_a_set_of_gems_pays_their_price_up_to_the_cap():
    figures, counts = figures_of(GEM, goods_price=7, coin_cap=50)
    assert counts["coins"] == {str(7 * DRAWS): DELVES}
    assert (figures["cash"], figures["coins_paid"], figures["coins_held"]) == (70, 50, 20)
    assert (figures["past_a_cap"], figures["death_rate"], figures["prize_rate"]) == (1, 0, 1)
    assert figures["certificates"] == figures["goods"] == 0


def test_a_prize_that_needs_more_tiles_than_bots_explore_is_never_earned():
    assert figures_of(QUIET, prize_tiles=DRAWS + 1)[0]["prize_rate"] == 0


@pytest.mark.parametrize(("cap", "issued"), [(0, 0), (9, TREASURES_OF_A_PAIR / 2)])
def test_full_packs_of_keepsakes_earn_certificates_up_to_the_cap(cap, issued):
    figures, counts = figures_of(card("treasure", "medal", carries_over=True), certificate_cap=cap)
    assert figures["certificates"] == TREASURES_OF_A_PAIR / 2
    assert (figures["certificates_paid"], figures["coins"]) == (issued, 0)
    assert counts["certified"] == {"medal": TREASURES_OF_A_PAIR * GAMES}


@pytest.mark.parametrize(("cities", "sold", "unsold"), [([City("Port")], 10, 0), ([], 0, 10)])
def test_goods_are_coins_only_if_a_city_buys_them(cities, sold, unsold):
    figures = figures_of(SILK, cities=cities, goods_price=5)[0]
    assert (figures["goods"], figures["coins_paid"]) == (sold, sold)
    assert figures["unsold_goods"] == unsold


def test_a_haul_is_what_the_real_desk_would_pay(db):
    first, second = Allowance("1", 20, 1), Allowance("2", 20, 1)
    awards = [
        Award(1, "coins", "Ruby", 2, 7, allowance=first),
        Award(1, "coins", "Offering", 1, 50, altar="Lolth", offered=True, allowance=first),
        Award(1, "goods", "Unwanted ore", 4, 3, allowance=first),
        Award(1, "goods", "Silk", 5, 3, buyers=["Port"], allowance=first),
        Award(1, "item", "Scroll", 2, allowance=first),
        Award(1, "item", "Wand", allowance=first),
        Award(1, "coins", "Purse", 1, 4, allowance=second),
        Award(1, "item", "Ring", allowance=second),
    ]
    ada = characters.find_or_create("Ada")
    for award in awards:
        takings.receive(award, ada, takings.Origin("dungeon", "ABCD"))
    (visitor,), haul = queue.queue(ada), haul_of(awards)
    assert visitor.due == caps.Amount(haul.coins_paid, haul.certificates_paid) == caps.Amount(24, 2)
    assert visitor.with_flagged == caps.Amount(haul.coins, haul.certificates) == caps.Amount(33, 3)


def blamed_for_exploring(cards, party, **options):
    table = Table("E ?. ? ?\n? ? ? ?", party, deck=cards, **options)
    table.explore("B1")
    return list(killers(table.last))


def test_of_two_traps_in_one_move_the_one_that_takes_the_last_hit_is_blamed():
    gas, dart = card("trap", "gas", does("hurt", everyone=True)), replace(PIT, key="dart")
    pair = [warrior(hits=2), warrior(hits=2)]
    assert blamed_for_exploring([gas, dart], pair) == ["dart"]
    assert blamed_for_exploring([dart, gas], pair) == ["gas"]


def test_each_of_two_deaths_in_one_move_has_its_own_cause():
    pair = [warrior(hits=1), warrior(hits=1)]
    assert blamed_for_exploring([PIT, replace(PIT, key="dart")], pair) == ["pit", "dart"]


def test_a_monsters_blow_is_blamed_on_the_monster():
    table = Table("E ?. ? ?", warrior(hits=2), deck=[monster(does("hurt"), strikes_first=True)])
    table.explore("B1")
    table.defend(1, 6)
    assert list(killers(table.last)) == ["monster"]


def test_a_party_that_perishes_stuck_is_blamed_on_no_card():
    table = Table("E # . ?\n? # # #", warrior(at="C1"))
    table.explore("D1")
    table.wait()
    assert list(killers(table.last)) == [STUCK]
