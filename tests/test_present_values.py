"""A master's correction of a number opens at what that number is now."""

import pytest

from dungeon.rules.sheets import Focus
from tests.dungeon.rules.table import ANN, CAVE, Table, mage, warrior
from tests.tabletop.rules import table as skirmish
from waystation.engine.world import MASTER


@pytest.mark.rule("DUN-81", "DUN-6")
@pytest.mark.parametrize(
    ("hero", "most"),
    [(warrior(armour="heavy"), 6), (mage(armour="light", focus=Focus.STAFF), 5)],
)
def test_set_the_hits_opens_at_and_sets_the_hits_that_the_figure_shows(hero, most):
    table = Table(CAVE, hero, focus_gives="health")
    for hits in (*range(1, most + 1), 2):
        table.do(MASTER, "set_hits", hero=ANN, hits=hits)
        ((number,),) = [offer.params for offer in table.offers(MASTER, "set_hits")]
        assert (table.hits(), number.default, number.most) == (hits, hits, most)


@pytest.mark.rule("TAB-41")
@pytest.mark.parametrize("kind", [skirmish.Table, skirmish.Refereed])
def test_set_wounds_or_points_knows_each_models_present_values(kind):
    table = kind(skirmish.good("king", wounds=3, fate=2), skirmish.evil("orc"))
    table.master("set_points", model="king", what="wounds", to=2)
    (offer,) = table.offers(MASTER, "set_points")
    king, orc, present = table["king"].id, table["orc"].id, offer.params[-1].present
    keys = [f"{king}/wounds", f"{king}/fate", f"{king}/might", f"{orc}/wounds"]
    assert [present[key] for key in keys] == [2, 2, 0, 1]
