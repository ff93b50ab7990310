"""What a party takes where it stops, and trading a set for fame."""

import pytest

from tests.explorer.rules.table import (
    A_SET,
    ANN,
    BO,
    CY,
    Player,
    Table,
    cleric,
    dwarf,
    elf,
    hobbit,
    knight,
    merchant,
    ranger,
    scout,
    thief,
    tile,
    wizard,
)

COSTS = "wood herbs gold grain wood stone herbs gold grain iron iron stone"


def arriving(ground, *players, power="base", lying=""):
    """Ann has just stepped from the village to B1."""
    table = Table(f"V {ground} . .", *players, lying={"B1": lying}).show(power)
    table.move("B1")
    return table


@pytest.mark.rule("EXP-15")
def test_a_party_takes_one_cube_of_the_tiles_colour_from_the_supply():
    table = arriving("grain", elf(), lying="gold")
    assert table.refusal(ANN, "collect", tile="B1", resource="gold") == "EXP-15"
    table.collect("grain")
    assert (table.screen(), table.lying_on("B1"), table.mover) == ("grain", "gold", BO)


@pytest.mark.rule("EXP-15")
def test_a_party_may_take_a_cube_that_lies_on_its_tile_instead_of_one_from_the_supply():
    table = arriving("grain", elf(), lying="iron gold gold")
    assert table.refusal(ANN, "pick_up", tile="B1", resource="wood") == "EXP-15"
    table.pick_up("gold")
    assert (table.screen(), table.lying_on("B1"), table.mover) == ("gold", "iron gold", BO)


@pytest.mark.rule("EXP-15")
def test_nothing_is_taken_from_a_tile_on_the_way():
    table = Table("V grain .", elf(), lying={"B1": "gold"}).show()
    table.move("C1")
    assert table.answers == {"end_turn"}


@pytest.mark.rule("EXP-1")
def test_the_supply_does_not_run_out():
    table = arriving("gold", elf(holds="gold " * 200))
    table.collect("gold")
    assert table.view(ANN).me.resources["gold"] == 201


@pytest.mark.rule("EXP-15")
def test_the_dragons_lair_gives_two_from_the_supply_or_one_cube_that_lies_there():
    taking, picking = (arriving("gold-lair+D", ranger(), lying="wood iron") for _each in range(2))
    assert str(taking.offers(ANN, "collect")[0].label) == "Take 2 × gold"
    taking.collect("gold")
    picking.pick_up("iron")
    assert (taking.screen(), taking.lying_on("B1"), taking.mover) == ("gold gold", "wood iron", BO)
    assert (picking.screen(), picking.lying_on("B1"), picking.mover) == ("iron", "wood", BO)


@pytest.mark.rule("EXP-15", "EXP-10")
def test_a_lair_that_makes_a_resource_is_laid_with_no_hoard():
    table = Table("V .", elf(), bag=[tile("gold-lair")])
    table.lay("C1")
    assert (table.creatures, table.lying_on("C1")) == ({"C1": "dragon"}, "")


@pytest.mark.rule("EXP-15")
def test_a_lair_that_makes_nothing_gives_two_of_the_cubes_that_lie_there():
    table = Table("V lair . D", elf(), lying={"B1": "wood iron gold"}).show()
    table.move("B1")
    table.pick_up("gold")
    assert table.answers == {"pick_up"}
    table.pick_up("wood")
    assert (table.screen(), table.lying_on("B1"), table.mover) == ("wood gold", "iron", BO)


@pytest.mark.rule("EXP-15")
def test_a_lair_with_one_cube_left_gives_only_that():
    table = arriving("lair+D", ranger(), lying="gold")
    table.pick_up("gold")
    assert (table.screen(), table.mover) == ("gold", BO)


@pytest.mark.rule("EXP-16", "EXP-39", "EXP-40", "EXP-41", "EXP-42", "EXP-43", "EXP-44")
@pytest.mark.rule("EXP-45", "EXP-46", "EXP-47", "EXP-48", "EXP-49", "EXP-50")
@pytest.mark.parametrize(("leader", "cost"), list(enumerate(COSTS.split(), 1)))
def test_a_special_power_costs_one_cube_of_the_kind_on_the_card_and_no_other(leader, cost):
    others = A_SET.replace(cost, "")
    land = "V . lair D"
    poor = Table(land, Player(leader, holds=f"{others} trophy"))
    assert poor.refusal(ANN, "special") == "EXP-16"
    assert Table(land, Player(leader, holds=f"{cost} {cost}")).show("special").screen() == cost
    assert Table(land, Player(leader, holds=cost)).show("base").screen() == cost


@pytest.mark.rule("EXP-16")
def test_a_cube_collected_in_the_turn_cannot_pay_for_the_special_power():
    table = arriving("gold", merchant())
    table.collect("gold")
    assert (table.mover, table.can(ANN, "special")) == (ANN, False)


@pytest.mark.rule("EXP-36", "EXP-2")
def test_a_party_gives_up_collecting_to_trade_one_of_each_kind_for_fame_that_all_see():
    table = arriving("grain", elf(holds=f"{A_SET} gold"))
    table.answer("fame")
    assert (table.party(ANN, BO).fame, table.screen(), table.mover) == (1, "gold", BO)


@pytest.mark.rule("EXP-36")
def test_two_sets_give_only_one_fame_in_a_turn():
    table = arriving(".", elf(holds=f"{A_SET} {A_SET}"))
    table.answer("fame")
    assert (table.party(ANN).fame, table.screen(), table.mover) == (1, A_SET, BO)


@pytest.mark.rule("EXP-36")
@pytest.mark.parametrize(
    "held", ["wood stone grain iron herbs herbs", "wood stone iron gold trophy"]
)
def test_five_kinds_are_no_set(held):
    table = arriving("gold", elf(holds=held))
    assert table.refusal(ANN, "fame") == "EXP-36"
    assert not table.view(ANN).me.has_a_set


@pytest.mark.rule("EXP-36")
@pytest.mark.parametrize(
    ("held", "kept"),
    [
        ("wood stone grain iron herbs trophy", ""),
        ("wood wood stone grain iron herbs trophy trophy", "wood trophy"),
        (f"{A_SET} trophy", "trophy"),
    ],
)
def test_a_trophy_stands_in_for_any_one_kind_that_is_lacking(held, kept):
    table = arriving(".", elf(holds=held))
    assert table.view(ANN).me.has_a_set
    table.answer("fame")
    assert (table.party(ANN).fame, table.screen(), table.creatures) == (1, kept, {})


@pytest.mark.rule("EXP-36", "EXP-41")
def test_a_set_that_a_swap_completes_must_wait_for_the_next_turn():
    table = arriving(".", merchant(holds="wood wood grain iron herbs gold"))
    table.answer("swap", give="wood", take="stone")
    assert (table.screen(), table.party(ANN).fame, table.mover) == (A_SET, 0, BO)


@pytest.mark.rule("EXP-36")
@pytest.mark.parametrize("leader", [thief, merchant, hobbit, dwarf, cleric, knight])
def test_fame_takes_the_place_of_every_power_that_adds_to_collecting(leader):
    ann, bo = leader(holds=f"{A_SET} {A_SET}"), Player(12, at="C1", holds="gold")
    guarded = "+S" if leader is cleric else ""
    table = Table(f"V . iron{guarded} grave", ann, bo, lying={"B1": "gold"}).show("special")
    table.move("C1")
    table.answer("fame")
    assert (len(table.screen().split()), table.screen(BO), table.mover) == (5, "gold", BO)


@pytest.mark.rule("EXP-36", "EXP-45")
def test_the_wizard_may_trade_without_moving():
    table = Table("V .", wizard(holds=A_SET)).show()
    table.answer("fame")
    assert table.party(ANN).fame == 1


@pytest.mark.rule("EXP-40")
def test_the_thief_draws_blind_from_a_party_on_its_tile_in_place_of_collecting():
    table = arriving(
        "grain", thief(), elf(at="B1", holds="iron gold"), knight(at="C1", holds="gold")
    )
    assert table.refusal(ANN, "steal", victim=CY) == "EXP-40"
    table.answer("steal", victim=BO)
    assert (table.screen(ANN), table.screen(BO), table.mover) == ("iron", "gold", BO)


@pytest.mark.rule("EXP-40")
def test_a_thief_who_collects_does_not_rob_as_well():
    table = arriving("grain", thief(), elf(at="B1", holds="gold"))
    table.collect("grain")
    assert (table.screen(ANN), table.screen(BO), table.mover) == ("grain", "gold", BO)


@pytest.mark.rule("EXP-40")
@pytest.mark.parametrize("robs_first", [True, False])
def test_for_herbs_the_thief_robs_one_party_on_or_beside_its_tile_and_collects_too(robs_first):
    rivals = (
        elf(at="B1", holds="iron"),
        dwarf(at="C1", holds="trophy"),
        knight(at="D1", holds="gold"),
    )
    table = arriving("grain", thief(holds="herbs"), *rivals, power="special")
    assert [offer.args["victim"] for offer in table.offers(ANN, "steal")] == [BO, CY]
    if not robs_first:
        table.collect("grain")
    table.answer("steal", victim=CY)
    assert (table.screen(ANN), table.screen(CY), table.mover) == ("grain trophy", "", BO)


@pytest.mark.rule("EXP-40", "EXP-34")
def test_a_thief_who_robs_an_empty_screen_gets_nothing():
    table = arriving("grain", thief(), elf(at="B1"))
    table.answer("steal", victim=BO)
    assert (table.screen(), table.who("emptied"), table.mover) == ("", ["Bo"], BO)


@pytest.mark.rule("EXP-41")
def test_the_merchant_collects_and_swaps_one_cube_with_the_supply():
    table = arriving("grain", merchant(holds="wood"))
    table.collect("grain")
    table.answer("swap", give="grain", take="iron")
    assert (table.screen(), table.mover) == ("wood iron", BO)


@pytest.mark.rule("EXP-41")
def test_for_gold_the_merchant_swaps_two():
    table = arriving(".", merchant(holds="wood wood wood gold"), power="special")
    table.answer("swap", give="wood", take="iron")
    table.answer("swap", give="wood", take="herbs")
    assert (table.screen(), table.mover) == ("wood iron herbs", BO)


@pytest.mark.rule("EXP-41")
def test_the_merchant_need_not_swap_and_a_trophy_is_no_cube():
    table = arriving(".", merchant(holds="wood trophy"))
    table.refusal(ANN, "swap", give="trophy", take="gold")
    table.refusal(ANN, "swap", give="wood", take="trophy")
    table.answer("end_turn")
    assert (table.screen(), table.mover) == ("wood trophy", BO)


@pytest.mark.rule("EXP-42", "EXP-14")
@pytest.mark.parametrize("lair", ["den+G", "grave+S", "lair+D"])
def test_the_hobbit_enters_any_creatures_tile_and_collects_there(lair):
    table = arriving(lair, hobbit(), lying="gold")
    assert "C1" in table.lit()
    table.pick_up("gold")
    assert (table.screen(), list(table.creatures)) == ("gold", ["B1"])


@pytest.mark.rule("EXP-42")
def test_for_grain_the_hobbit_collects_twice():
    table = arriving("iron", hobbit(holds="grain"), power="special", lying="gold gold")
    table.collect("iron")
    table.pick_up("gold")
    assert (table.screen(), table.lying_on("B1"), table.mover) == ("iron gold", "gold", BO)


@pytest.mark.rule("EXP-42", "EXP-15")
def test_collecting_twice_in_the_lair_gives_four():
    table = Table("V lair . D", hobbit(holds="grain"), lying={"B1": "gold " * 5}).show("special")
    table.move("B1")
    while table.mover == ANN:
        table.pick_up("gold")
    assert table.lying_on("B1") == "gold"


@pytest.mark.rule("EXP-42")
def test_the_hobbits_special_power_comes_with_no_immunity():
    table = Table("V G", hobbit(holds="grain")).show("special")
    assert (table.answers, table.party(ANN).immune) == ({"appease"}, [])


@pytest.mark.rule("EXP-44")
@pytest.mark.parametrize("icon", A_SET.split())
def test_the_dwarf_takes_one_more_cube_of_stone_or_iron_and_for_stone_of_anything(icon):
    base, special = (arriving(icon, dwarf(holds="stone"), power=p) for p in ("base", "special"))
    base.collect(icon)
    special.collect(icon)
    special.answer("end_turn")
    assert len(base.screen().split()) == 1 + (2 if icon in ("stone", "iron") else 1)
    assert (special.screen(), special.mover) == (f"{icon} {icon}", BO)


@pytest.mark.rule("EXP-44")
@pytest.mark.parametrize(("ground", "taken"), [("iron", "stone iron"), (".", "stone")])
def test_the_dwarfs_extra_cube_depends_on_the_icon_and_not_on_what_lies_there(ground, taken):
    table = arriving(ground, dwarf(holds="stone"), power="special", lying="stone stone")
    table.pick_up("stone")
    assert (table.screen(), table.answers) == (taken, {"swap", "end_turn"})


@pytest.mark.rule("EXP-49")
def test_the_knight_also_collects_from_one_tile_that_it_passed_through():
    ann = knight(at="B1")
    table = Table("V wood = . = grain = . ", ann, lying={"C1": "gold", "E1": "herbs wood"})
    table.move("E1")
    assert table.refusal(ANN, "collect", tile="B1", resource="wood") == "EXP-15"
    assert table.can(ANN, "collect")
    table.pick_up("gold", at="C1")
    assert table.refusal(ANN, "collect", tile="D1", resource="grain") == "EXP-15"
    table.pick_up("herbs")
    assert (table.screen(), table.lying_on("C1"), table.mover) == ("herbs gold", "", BO)


@pytest.mark.rule("EXP-49")
@pytest.mark.parametrize(
    ("drawing", "power", "is_paid"),
    [("V = . = .", "special", True), ("V = . .", "special", False), ("V = . = .", "base", False)],
)
def test_for_iron_the_knight_takes_any_cube_if_it_kept_to_the_road(drawing, power, is_paid):
    table = Table(drawing, knight(holds="iron")).show(power)
    table.move("C1")
    if is_paid:
        assert (table.answer("escort", resource="herbs").screen(), table.mover) == ("herbs", BO)
    else:
        assert table.refusal(ANN, "escort", resource="herbs") == "EXP-49"


@pytest.mark.rule("EXP-49")
def test_of_two_ways_to_a_tile_the_knight_takes_the_one_with_something_to_collect():
    table = Table("V    .\ngold .", knight())
    table.move("B2")
    table.collect("gold", at="A2")
    assert table.screen() == "gold"


@pytest.mark.rule("EXP-49")
def test_a_knight_who_doubles_back_does_not_collect_twice_where_it_stops():
    table = Table("V = gold = .", knight())
    table.move("C1", "B1")
    assert len(table.offers(ANN, "collect")) == 1
    table.collect("gold")
    assert (table.screen(), table.mover) == ("gold", BO)


@pytest.mark.rule("EXP-36")
@pytest.mark.parametrize(("settings", "may_trade"), [({}, False), ({"most_trophies": 2}, True)])
def test_only_one_trophy_stands_in_unless_the_master_allows_more(settings, may_trade):
    table = Table("V", elf(holds="wood stone grain iron trophy trophy"), **settings)
    assert (table.can(ANN, "fame"), table.view(ANN).me.has_a_set) == (may_trade, may_trade)


@pytest.mark.rule("EXP-41")
@pytest.mark.parametrize("held", ["wood", "wood iron"])
def test_no_swap_is_offered_or_allowed_of_a_kind_for_itself(held):
    table = arriving(".", merchant(holds=held))
    swaps = table.offers(ANN, "swap")
    assert [swap.choices("give") for swap in swaps] == [[kind] for kind in held.split()]
    assert not any(set(swap.choices("give")) & set(swap.choices("take")) for swap in swaps)
    assert table.refusal(ANN, "swap", give="wood", take="wood") == "EXP-41"


@pytest.mark.rule("EXP-41", "EXP-44")
@pytest.mark.parametrize("player", [merchant(holds="gold"), dwarf(holds="stone")])
def test_for_their_price_the_merchant_and_the_dwarf_get_a_second_cube_to_swap(player):
    table = arriving("grain", player, power="special")
    table.collect("grain")
    assert table.answer("swap", give="grain", take="iron").screen() == "grain iron"


@pytest.mark.rule("EXP-43")
def test_the_elf_also_finds_wood_or_herbs_but_only_by_a_forest():
    table = Table("V . gold ^ .", elf())
    table.move("B1")
    assert table.refusal(ANN, "forage", resource="wood") == "EXP-43"
    table.move("C1")
    table.refusal(ANN, "forage", resource="iron")
    table.answer("forage", resource="herbs")
    assert (table.screen(), table.mover) == ("herbs gold", BO)


@pytest.mark.rule("EXP-42")
def test_for_grain_the_hobbit_also_finds_wood_or_herbs_by_a_forest():
    table = Table("V . ^ .", hobbit(holds="grain")).show("special")
    table.move("B1")
    assert table.answer("forage", resource="wood").screen() == "wood"


@pytest.mark.rule("EXP-47")
def test_for_grain_the_ranger_also_collects_from_a_tile_that_it_passed_through():
    table = Table("V wood . gold", ranger(holds="grain")).show("special")
    table.move("D1")
    table.collect("wood", at="B1")
    assert table.screen() == "wood gold"


@pytest.mark.rule("EXP-39")
@pytest.mark.parametrize(("power", "held"), [("base", "wood"), ("special", "gold")])
def test_for_wood_the_scout_takes_a_cube_from_a_source_that_it_lays(power, held):
    table = Table("V .", scout(holds="wood"), bag=[tile("gold")]).show(power)
    table.lay("C1")
    assert table.screen() == held
