"""Skipping, conceding, the master's corrections and taking back, at every kind of question."""

from contextlib import suppress

import pytest

from tabletop.game import TABLETOP
from tabletop.rules.state import Step
from tests.tabletop.rules.moments import moments
from tests.tabletop.rules.table import ANN, ARCS, BO, TROLL, Refereed, Table, evil, good, wall
from waystation.engine import referee
from waystation.engine.codec import codec_of, step_kinds
from waystation.engine.dice import SeededDice
from waystation.engine.effects import Victory
from waystation.engine.offers import Command, SomeOf, enabled
from waystation.engine.refusals import Refusal
from waystation.engine.text import worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import MASTER, SCREEN

NEVER_ASK = {"begin_round", "begin_phase", "end_move", "end_round", "find_shooters"}
NEVER_ASK |= {"split_combats", "advancing", "begin_deployment", "volley"}
STAGES = [
    *sorted(set(step_kinds(Step)) - NEVER_ASK),
    "cross might",
    "wavering refereed",
    "verdict master",
]


def after(world, seat, command):
    play = referee.apply(TABLETOP, world, seat, command, SeededDice(world.questions_asked), 0)
    assert TABLETOP.check(play.world) == [], command
    for viewer in (SCREEN, *referee.asked(play.world)):
        view = view_of(TABLETOP, play.world, viewer)
        worded([view, tellings(TABLETOP, play.world, play.events, viewer)])
    return play.world


def skipped(world):
    seat = referee.asked(world)[0]
    return after(world, seat, referee.default_answer(world, seat))


@pytest.mark.parametrize("stage", STAGES)
def test_skipping_whoever_is_asked_finishes_the_round(stage):
    world = moments()[stage].world
    start = world.round
    for _question in range(40):
        if world.playing and world.round == start:
            world = skipped(world)
    assert not world.playing or world.round == start + 1


def test_an_absent_player_spends_nothing_but_fate_against_death_and_catches():
    def default(stage):
        table = moments()[stage]
        return referee.default_answer(table.world, table.asked[0]).verb

    stages = "cross might", "may_resist", "help_up", "hurt", "impact", "shot_facts", "moving"
    verbs = ["accept", "suffer", "go_alone", "fate", "catch", "cancel", "done"]
    assert [default(stage) for stage in stages] == verbs


@pytest.mark.rule("TAB-40")
@pytest.mark.parametrize("stage", STAGES)
def test_either_player_may_concede_at_any_time(stage):
    for seat, rival in ((ANN, BO), (BO, ANN)):
        table = moments()[stage].copy().act("concede", by=seat)
        assert (table.effects, table.asked) == ([Victory([rival], conceded=True)], [])


@pytest.mark.parametrize("stage", STAGES)
def test_a_saved_question_is_loaded_as_it_was(stage):
    world, codec = moments()[stage].world, codec_of(TABLETOP)
    assert codec.load(codec.dump(world), world.setup, TABLETOP.format) == world


@pytest.mark.rule("TAB-41")
@pytest.mark.parametrize("stage", [s for s in STAGES if s not in ("muster", "deploy")])
def test_every_answer_is_sound_after_a_correction_to_a_model_that_the_question_is_about(stage):
    table = moments()[stage]
    for number in table.view().subjects[:2] or [table["man"].id]:
        corrections = [Command(verb, {"model": number}) for verb in ("remove_model", "topple")]
        corrections += [
            Command("set_points", {"model": number, "what": what, "to": 0})
            for what in ("might", "will", "fate")
            if getattr(table.world.model(number), what)
        ]
        if table.offers(MASTER, "place_model"):
            corrections.append(Command("place_model", {"model": number, "to": (35, 5)}))
        for correction in corrections:
            world = after(table.world, MASTER, correction)
            seat = referee.asked(world)[0]
            assert skipped(world) != world
            for offer in enabled(referee.answers(world, seat))[1:3]:
                try:
                    after(world, seat, offer.plainest_command())
                except Refusal as refusal:
                    assert refusal.rule


@pytest.mark.rule("TAB-41")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_the_master_sets_wounds_and_points_within_the_profile(kind):
    table = kind(good("king", wounds=3, fate=2))
    for what, to, becomes in (("wounds", 0, 1), ("wounds", 9, 3), ("fate", 0, 0), ("fate", 3, 2)):
        table.master("set_points", model="king", what=what, to=to)
        assert getattr(table["king"], what) == becomes
    assert table.master("topple", model="king")["king"].prone


@pytest.mark.rule("TAB-41")
def test_the_master_puts_a_model_where_a_base_fits_and_contact_engages_it():
    table = Table(good("elf"), good("man", 5, 5), evil("orc", 20, 20))
    assert table.refusal(MASTER, "place_model", model="elf", to=(19.1, 20)) == "TAB-4"
    assert table.master("place_model", model="elf", to=(19, 20))["orc"].foes
    assert not table.master("place_model", model="elf", to=(18.5, 20))["orc"].foes


@pytest.mark.rule("TAB-41")
def test_the_master_cannot_place_a_model_while_one_is_in_the_air():
    table = moments()["distance"]
    assert table.refusal(MASTER, "place_model", model="orc", to=(35, 5)) == "TAB-41"


@pytest.mark.rule("TAB-9", "TAB-41")
def test_a_model_that_is_put_out_of_contact_is_out_of_its_fight():
    table = moments()["fights"].copy().master("place_model", model="imp", to=(35, 5))
    assert table.view().fights[0].models == [table["man"].id, table["bat"].id]
    assert table.master("place_model", model="bat", to=(35, 10)).world.round == 2


@pytest.mark.rule("TAB-12", "TAB-41")
def test_a_refereed_spell_is_cancelled_when_its_will_is_taken_away():
    table = moments()["spell_facts"].copy()
    assert table.master("set_points", model="elf", what="will", to=1).stage == "manoeuvres"


@pytest.mark.rule("TAB-8", "TAB-41")
@pytest.mark.parametrize("stage", ["shot_facts", "throw_facts", "stab_facts"])
def test_a_refereed_action_is_cancelled_when_its_model_is_knocked_down(stage):
    table = moments()[stage].copy()
    assert table.master("topple", model=table.view().subjects[0]).stage != stage


@pytest.mark.rule("TAB-24", "TAB-41")
@pytest.mark.parametrize("stage", ["impact", "catch_a_throw"])
def test_a_throw_goes_on_without_a_model_that_is_removed(stage):
    table = moments()[stage].copy().lose("troll")
    assert (table["elf"].prone, len(table.offered("roll")[0].params)) == (True, 2)
    table = moments()[stage].copy().lose("elf")
    assert (table["troll"].prone, table.stage) == (False, "moving")


def test_a_move_that_rolled_no_die_can_be_taken_back():
    band = good("elf"), good("man", 5, 5, prone=True), good("troll", 10, 8.5, **TROLL)
    table = Table(*band, evil("orc", 10, 14), terrain=[wall(11, 1)], **ARCS)
    table["elf"].facing = 90
    assert table.copy().move("elf", (10, 13)).can_take_back
    assert table.copy().act("advance", models=["elf"], to=(5, 10)).can_take_back
    assert table.copy().act("stand", model="man").can_take_back
    assert not table.copy().move("elf", (13, 10), dice=[1]).can_take_back
    throw = {"model": "troll", "thrown": "elf", "towards": (30, 8.5)}
    assert not table.copy().act("throw", 1, 1, 1, **throw).can_take_back
    assert not table.copy().act("concede").can_take_back
    assert table.act("done").can_take_back
    assert table.until("turn").act("face", model="elf", angle=5).can_take_back


@pytest.mark.rule("TAB-45")
@pytest.mark.parametrize("stage", [s for s in STAGES if s not in ("muster", "deploy")])
def test_every_answer_is_taken_back_unless_the_table_rolled_a_die_for_it(stage):
    table = moments()[stage]
    for offer in referee.answers(table.world, table.mover):
        if offer.verb in ("done", "turn_by_hand"):
            continue
        dice = {param.name: 3 for param in offer.params if param.name.startswith("die")}
        for typed in (dice, {}) if dice else ({},):
            command = offer.command(**offer.plainest_command().args | typed)
            with suppress(Refusal):
                twin = table.copy().will_roll(*[3] * 20).apply(table.mover, command)
                assert twin.can_take_back == (len(twin.faces) == 20 and twin.world.playing), command


@pytest.mark.parametrize("stage", STAGES)
def test_a_list_of_models_is_shown_with_no_count_of_copies(stage):
    table = moments()[stage]
    lists = [p for offer in table.offered() for p in offer.params if isinstance(p, SomeOf)]
    assert all(one.look == "model" for one in lists)
