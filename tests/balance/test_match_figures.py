"""The games that have a winner. Each death's cause is set against what the rules themselves did."""

from collections import Counter

import pytest
from msgspec.structs import replace

import duel.rules.actions.attacks
import duel.rules.actions.spells
import duel.rules.actions.summoning
import duel.starter
import explorer.starter
import tabletop.rules.combat.wounds
import tabletop.starter
from duel.rules.cards import CardEffect, Do, Reach
from explorer.rules.setup import Kind
from tests.balance.figures import played
from waystation.tables.stations import stations


def totals(rates):
    return {key: (rate["total"], rate["of"]) for key, rate in rates.items()}


def test_a_duels_wins_and_length_agree_with_the_trials_own_tallies():
    report, found = played("duel", duel.starter.starter_setup(), "bots", 5)
    assert found["counts"]["length"] == report.tallies["turns"]
    assert totals(found["win_rates"]["seat"]) == {str(s): (report.wins[s], 5) for s in (1, 2)}
    assert totals(found["win_rates"]["deck"]) == {
        fact.removeprefix("deck "): (fates.get("won", 0), sum(fates.values()))
        for fact, fates in report.tallies.items()
        if fact.startswith("deck ")
    }
    assert found["win_rates"]["order"]["first"]["total"] == report.tallies["starter"].get("won", 0)
    assert found["figures"]["prize_rate"]["total"] == sum(report.wins.values())


def test_duels_that_end_level_pay_no_prize():
    setup = duel.starter.starter_setup()
    setup.settings = replace(setup.settings, last_turn=1)
    report, found = played("duel", setup, "bots", 3)
    draws = 3 - sum(report.wins.values())
    assert found["counts"]["endings"]["draw"] == draws and found["counts"]["length"] == {"1": 3}
    assert found["figures"]["prize_rate"]["total"] == 3 - draws


def test_a_duels_kills_go_to_the_attacker_the_spell_or_the_gift(monkeypatch):
    kills = Counter()

    def counting(module, name, key_of):
        real = getattr(module, name)

        def spy(play, *args, **kwargs):
            key, told = key_of(play.world, *args, **kwargs), len(play.events)
            real(play, *args, **kwargs)
            kills[key] += sum(event.code == "defeated" for event in play.events[told:])

        monkeypatch.setattr(module, name, spy)

    counting(
        duel.rules.actions.attacks,
        "_attack",
        lambda board, attacker, target: board.card(attacker).key,
    )
    counting(
        duel.rules.actions.spells, "take_effect", lambda _board, _side, card, _target: card.key
    )
    counting(
        duel.rules.actions.summoning, "take_effect", lambda _board, _side, card, _target: card.key
    )
    setup = duel.starter.starter_setup()
    gift = (CardEffect(Do.HARM, 2, Reach.ALL),)
    setup.cards = [replace(c, effects=gift) if c.colour and c.cost == 3 else c for c in setup.cards]
    found = played("duel", setup, "bots", 4)[1]
    by_cards = {key: n for key, n in found["counts"]["kills"].items() if not key.startswith(":")}
    assert by_cards == +kills and kills["fireball"]


def test_a_battles_losses_go_to_whoever_struck_the_last_blow(monkeypatch):
    wounds, striker, kills = tabletop.rules.combat.wounds, {}, Counter()
    real_remove, real_settle = wounds.remove, wounds.Wound.settle

    def settle(step, play, dice):
        model = play.world.find(step.model)
        striker[step.target] = play.world.profile(model).key if model else ":falls"
        real_settle(step, play, dice)

    def remove(play, model, *event):
        kills[striker[model.id]] += 1
        real_remove(play, model, *event)

    monkeypatch.setattr(wounds.Wound, "settle", settle)
    monkeypatch.setattr(wounds, "remove", remove)
    setup = tabletop.starter.starter_setup()
    setup.settings = replace(setup.settings, assassinate=False)
    setup.profiles = [replace(profile, spells=()) for profile in setup.profiles]
    report, found = played("tabletop", setup, "bots", 2)
    counted = found["counts"]["kills"]
    assert sum(counted.values()) == found["figures"]["death_rate"]["total"]
    assert {key: n for key, n in counted.items() if key != ":flight"} == kills and len(kills) > 3
    assert found["win_rates"]["side"]["good"]["total"] == report.tallies["winner"].get("good", 0)


def test_with_only_goblins_in_the_bag_only_goblins_plunder():
    setup = explorer.starter.starter_setup()
    setup.tiles = [tile for tile in setup.tiles if tile.lair in (None, Kind.GOBLIN)]
    setup.settings = replace(setup.settings, last_round=6, fame_to_win=20)
    found = played("explorer", setup, "four", 2)[1]
    assert found["counts"]["length"] == {"6": 2} and list(found["counts"]["plunder"]) == ["goblin"]
    # Each of four players has one leader in each round.
    assert sum(rate["of"] for rate in found["win_rates"]["leader"].values()) == 2 * 6 * 4
    assert "death_rate" not in found["figures"]


@pytest.mark.parametrize("game", stations)
def test_every_trial_has_a_title_of_its_own(game):
    titles = [str(trial.title) for trial in stations[game].trials.values()]
    assert len(set(titles)) == len(titles) and "Bots" not in titles
