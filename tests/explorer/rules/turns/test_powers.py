"""Choosing a power, which costs no question of its own."""

import pytest

from explorer.rules.setup import Power
from tests.explorer.rules import moments
from tests.explorer.rules.table import (
    ANN,
    BO,
    Table,
    cleric,
    controller,
    dwarf,
    elf,
    hobbit,
    leaders_with,
    scout,
    tile,
    warrior,
)

pytestmark = [pytest.mark.rule("EXP-55")]


def shown(table):
    """The verbs that a page would show to whoever is asked."""
    return {offer.verb for offer in table.offers(table.mover) if not offer.hidden} - {"concede"}


@pytest.mark.parametrize(("holds", "verbs"), [("", {"lay"}), ("wood", {"lay", "special"})])
def test_a_turn_begins_with_the_tile_and_paying_is_offered_beside_it(holds, verbs):
    table = Table("V .", elf(holds=holds), bag=[tile()])
    assert (table.question, shown(table)) == ((ANN, "lay"), verbs)


def test_a_party_that_just_plays_has_the_base_power_and_pays_nothing():
    table = Table("V . . gold", elf(holds="wood"), bag=[tile()])
    table.lay("B2")
    assert table.refusal(ANN, "move", tile="D1") == "EXP-11"
    assert table.party(ANN).may_pay
    table.move("B1")
    assert not table.party(ANN).may_pay
    assert (table.who("base"), table.party(ANN).power, table.screen()) == (["Ann"], "base", "wood")
    assert table.refusal(ANN, "special") == "EXP-55"


@pytest.mark.parametrize("pays_first", [True, False])
def test_a_party_may_pay_before_or_after_it_lays_its_tile(pays_first):
    table = Table("V . . gold", elf(holds="wood wood"), bag=[tile()])
    deeds = [lambda: table.answer("special"), lambda: table.lay("B2")]
    for deed in deeds if pays_first else reversed(deeds):
        deed()
    assert table.refusal(ANN, "special") == "EXP-55"
    table.move("D1")
    assert (table.screen(), table.who("base"), len(table.told("drew"))) == ("wood", [], 1)


def test_the_scout_pays_before_it_lays_or_not_at_all():
    paying, laying = moments.lay(), moments.lay()
    paying.answer("special").lay("C2")
    laying.lay("C2")
    assert (paying.question, laying.question) == ((ANN, "lay"), (ANN, "walk"))
    assert laying.refusal(ANN, "special") == "EXP-55"


def test_a_scout_with_no_tile_to_lay_is_not_shown_its_special_power():
    assert shown(Table("V .", scout(holds="wood"))) == {"move"}


def test_paying_between_two_tiles_brings_no_third():
    leaders = leaders_with(1, base=(Power.LAY_BOTH,), special=(Power.THIRD_STEP,))
    table = moments.lay(leaders=leaders)
    table.lay("C2")
    table.answer("special").lay("D1")
    assert (table.question, len(table.told("laid"))) == ((ANN, "walk"), 2)


def test_the_hobbit_is_immune_until_it_pays():
    table = Table("V G .", hobbit(holds="grain"))
    assert (table.lit(), table.lit("appease")) == ({"B1", "C1"}, set())
    table.answer("special")
    assert (table.lit(), table.lit("appease")) == (set(), {"B1"})


def test_the_controller_may_pay_until_the_first_creature_moves():
    paying, moving = (Table("V grave . S . .", controller(holds="stone")) for _table in range(2))
    for table in (paying, moving):
        table.answer("creatures_first")
    paying.answer("special").call("D1", "B1")
    moving.prowl("D1", "E1")
    assert (paying.creatures, paying.moves_left) == ({"B1": "spectre"}, 2)
    assert moving.refusal(ANN, "special") == "EXP-55"


def test_the_controller_chooses_the_order_where_only_the_dark_call_could_move_a_creature():
    table = Table("S V grave", controller(holds="stone"))
    table.answer("special").answer("creatures_first").call("A1", "C1")
    assert table.creatures == {"C1": "spectre"}


def test_a_controller_who_lets_the_creatures_go_first_can_still_pay_to_call_one():
    table = Table("S V grave", controller(holds="stone"))
    table.answer("creatures_first")
    assert shown(table) == {"rest", "special"}
    table.answer("special").call("A1", "C1")
    assert table.creatures == {"C1": "spectre"}


def test_a_scout_who_has_drawn_the_last_tile_is_not_shown_its_special_power():
    assert shown(Table("V .", scout(holds="wood"), bag=[tile()])) == {"lay"}


@pytest.mark.parametrize(("power", "drawn"), [("base", 1), ("special", 2)])
def test_a_leader_whose_draw_depends_on_its_power_chooses_before_it_draws(power, drawn):
    table = moments.show()
    assert (shown(table), table.drawn) == ({"base", "special"}, [])
    assert len(table.answer(power).drawn) == drawn
    assert table.refusal(ANN, "special") == "EXP-55"


@pytest.mark.parametrize("holds", ["", "wood"])
def test_a_released_client_may_still_name_the_base_power_and_then_lay_the_same_tiles(holds):
    table = Table("V .", scout(holds=holds), bag=[tile("den"), tile(), tile("wood")])
    drawn = table.drawn
    table.answer("base")
    assert (table.question, table.answers, table.drawn) == ((ANN, "lay"), {"lay"}, drawn)


def test_taking_no_notice_of_the_power_costs_a_skipped_player_nothing():
    table = Table("V .", elf(holds="wood"), dwarf(), bag=[tile()])
    while table.mover != BO:
        table.skip()
    assert (table.screen(), table.who("base")) == ("wood", ["Ann"])


@pytest.mark.parametrize(
    ("hero", "about"), [(cleric(holds="gold"), "grave+S"), (warrior(holds="iron"), "lair+D")]
)
def test_a_power_against_a_creature_is_shown_only_while_there_is_one(hero, about):
    leaders = leaders_with(10, special=(Power.DRAGON_PROOF, Power.DRIVE))
    assert "special" in shown(Table(f"V . {about}", hero, leaders=leaders))
    assert "special" not in shown(Table("V . .", hero, leaders=leaders))
