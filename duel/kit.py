"""The duel's cards, as a spreadsheet."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from duel import content
from duel.models import MOST_EFFECTS, Card, CardEffect, Deck, DeckCard, Realm
from duel.rules.cards import ON_CREATURES, Do, Kind, Mark
from duel.rules.decks import MADE_UP
from waystation.sets.kits import Kit
from waystation.sets.models import ContentSet
from waystation.sets.spreadsheets import columns, schemas
from waystation.sets.spreadsheets.picture_column import Icon
from waystation.sets.spreadsheets.schemas import Parts, SetSchema

KINDS = {
    Kind.CREDIT: "credits, credit card, кредит, credito, crediti, kredit",
    Kind.CREATURE: "monster, существо, creatura, kreatur, wesen",
    Kind.SPELL: "magic, заклинание, магия, incantesimo, magia, zauber",
}
COST = (
    "credits, price, value, цена, стоимость, кредиты, costo, crediti, valore, kosten, preis, wert"
)
COLOUR = "color, realm, цвет, царство, colore, regno, farbe, reich"
EFFECTS = {
    Do.HARM: "damage, урон, danno, schaden",
    Do.SNARE: "путы, intralcio, fesseln",
    Do.REPEL: "отбросить, respingi, zurückdrängen",
    Do.UNMASK: "раскрыть, scopri, aufdecken",
    Do.MEND: "heal, лечение, cura, heilung",
    Do.FURY: "ярость, furia, wut",
    Do.WARD: "защита, protezione, schutz",
    Do.GUIDE: "проводник, guida, führung",
    Do.DRAW: "добор, pesca, ziehen",
    Do.LEARN: "experience, опыт, esperienza, erfahrung",
    Do.FORTIFY: "укрепить, fortifica, befestigen",
    Do.BREACH: "пролом, breccia, bresche",
}
WITHOUT_AN_AMOUNT = {Do.SNARE, Do.REPEL, Do.UNMASK, Do.WARD, Do.GUIDE}


class Cards(SetSchema):
    what, title, model = "cards", _("cards"), Card
    needed = ("name", "kind")

    def rows(self) -> QuerySet[Any]:
        return super().rows().select_related("colour")

    def make_columns(self) -> list[columns.Column]:
        realms = Realm.objects.filter(set=self.set)
        return [
            columns.TranslatedName(Card, "name", schemas.NAME),
            columns.Choice(Card, "kind", schemas.KIND, values=KINDS),
            columns.Number(Card, "cost", COST),
            columns.Reference(Card, "colour", COLOUR, rows=lambda: list(realms.all())),
            columns.Switch(Card, "hero", "герой, eroe, held"),
            columns.Choice(
                Card, "mark", values={Mark.DEITY: "deity, god, божество, divinità, gottheit"}
            ),
            columns.Flavour(Card, "text", schemas.TEXT),
            Icon(Card, "icon", schemas.ICON, self.set),
        ]

    def make_parts(self) -> Parts:
        effect = [
            columns.Choice(CardEffect, "do", schemas.EFFECT, key="effect", values=EFFECTS),
            columns.Number(CardEffect, "amount"),
            columns.Choice(CardEffect, "reach"),
        ]
        return Parts("effects", "card", CardEffect, effect, MOST_EFFECTS)

    def applies(self, row: Any, column: columns.Column) -> bool:
        if column.key == "reach":
            return row.do in ON_CREATURES
        return column.key != "amount" or row.do not in WITHOUT_AN_AMOUNT


class DuelKit(Kit):
    game = content.GAME
    schemas = [Cards]
    others = [Realm, Deck]

    def contents(self, content_set: ContentSet) -> list[tuple[str, QuerySet[Any]]]:
        ready_made = Deck.objects.filter(set=content_set, character=None)
        return [
            ("realms", Realm.objects.filter(set=content_set)),
            ("cards", Card.objects.filter(set=content_set)),
            ("cards", CardEffect.objects.filter(card__set=content_set)),
            ("cards", ready_made),
            ("cards", DeckCard.objects.filter(deck__in=ready_made)),
        ]

    def remarks(self, content_set: ContentSet) -> list[str]:
        if not any(deck.key.startswith(MADE_UP) for deck in content.read_setup(content_set).decks):
            return []
        return [str(_("It has no legal ready-made deck, so one is made up for each realm."))]
