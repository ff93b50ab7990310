"""What a balance report says of duels."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from duel.rules import events
from duel.rules.setup import DuelSetup
from duel.rules.state import Board, Play
from waystation.balance.charts import Headline
from waystation.balance.collectors import StatsCollector
from waystation.balance.report_builders import Chart, Names, ReportBuilder
from waystation.engine.text import content

# No key of a card has a colon.
THORNS, FADING = ":thorns", ":fading"


class DuelCollector(StatsCollector[Board]):
    def note_move(self, before: Board, play: Play) -> None:
        striker = ""
        for event in play.emitted:
            match event:
                case events.AttackedCreature() | events.Cast() | events.Played():
                    striker = event.card
                case events.Defeated() if striker:
                    self.notes.count("kills", striker)
                case events.Perished():
                    self.notes.count("kills", THORNS)
                case events.Faded():
                    self.notes.count("kills", FADING)

    def note_end(self, world: Board, winners: list[int]) -> None:
        assert world.result
        notes = self.notes
        notes.measure("length", max(side.turns for side in world.sides))
        notes.count("endings", world.result.how if winners else "draw")
        notes.share("death_rate", notes.counts["kills"].total(), world.creatures_made)
        for side in world.sides:
            won = side.seat in winners
            if world.starter is not None:
                notes.win("order", "first" if side.end == world.starter else "second", won)
            if side.deck_key != world.rival(side).deck_key:
                notes.win("deck", side.deck_key, won)


class DuelReport(ReportBuilder[DuelSetup]):
    def headlines(self) -> Iterable[Headline | None]:
        yield self.headline("length", _("Turns for each player"))
        yield self.headline("death_rate", _("Creatures that die"))
        yield self.prize_rate()

    def charts(self) -> Iterable[Chart | None]:
        yield self.spread("length", _("Length of a game"), "", _("Turns for each player"))
        decks = {deck.key: content(deck.name) for deck in self.setup.decks}
        yield self.wins("deck", _("Wins by deck"), _("Against any other deck."), decks)
        yield self.wins_by_seat(_("Wins by seat"))
        order = {"first": _("Moves first"), "second": _("Moves second")}
        yield self.wins("order", _("Wins by who begins"), "", order)
        cards = {card.key: content(card.name) for card in self.setup.cards}
        killers: Names = {THORNS: _("A realm’s thorns"), FADING: _("Losing a bonus"), **cards}
        about = _("Each card’s share of all the creatures that died.")
        yield self.ranking("kills", _("The deadliest cards"), about, killers)
        endings = {
            "king": _("A King falls"),
            "turns": _("Time runs out, and one player is ahead"),
            "no_opening": _("A player has no creature to open with"),
            "conceded": _("A player concedes"),
            "draw": _("A draw"),
        }
        yield self.ranking("endings", _("How games end"), "", endings)
