"""One reversal undoes a party's form, or does nothing and says why."""

import json

import pytest

from dungeon import dossiers
from dungeon.models import Sheet
from dungeon.paper import sheet_changes
from tests.dungeon.paper.party_form import PartyForm, everything, reverse, text_of
from tests.support.tables import Player
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import ledger, reversals
from waystation.treasury.models import Certificate, PaperParty, Settlement

FANG = "Fang of the Spider Queen"


def test_one_reversal_undoes_coins_certificates_sheets_and_brought_items(admin_client, ada, bo):
    cy = characters.create("Cy")
    Sheet.objects.filter(character=ada).update(fallen=True, wounds=2, knowledge="Old")
    scrolls = certificates.issue("Scroll of fire", ada, "master", units=3)
    fang, potion = (certificates.issue(name, bo, "master") for name in (FANG, "Spore Tea"))
    before = everything(ada, bo, cy)
    form = PartyForm(
        admin_client, "Bo", "Cy", "177", "Ada", "148", "145", FANG, "163", "164", "112"
    )
    form.tell(bo, ending="fell", poisoned="yes").tell(cy, race="orc", hits=1, **{"class": "mage"})
    form.press(**{"c3-offered": "yes"}).brought(scrolls, "2").brought(fang, "lost")
    form.brought(potion, "1").confirm()
    new_fang = Certificate.objects.get(item=FANG, holder=ada, status="standing")
    assert everything(ada, bo, cy)[2] == 1
    page = reverse(admin_client)
    assert "Take 10 coins back from Ada." in page and f"{new_fang.printed_code} ({FANG})" in page
    assert everything(ada, bo, cy) == before
    assert "reversed already" in reverse(admin_client) and everything(ada, bo, cy) == before
    history = text_of(admin_client.get(ada.get_absolute_url()))
    assert "Bo, Cy, Ada" in history and "taken back with its party’s form" in history
    assert "Pay 60 coins" in PartyForm(admin_client, "Ada", *["144"] * 5).text


@pytest.mark.parametrize(
    ("since", "cause"),
    [
        ("given", "has changed since: transferred"),
        ("in play", "has changed since: brought to a table"),
        ("used up", "has changed since: partly used"),
        ("rival", "is one of a kind, and certificate"),
        ("hurt", "Ada’s injuries have changed since"),
    ],
)
def test_a_reversal_that_cannot_be_whole_does_nothing(admin_client, table, ada, bo, since, cause):
    scrolls = certificates.issue("Scroll of fire", ada, "master", units=3)
    fang = certificates.issue(FANG, ada, "master")
    form = PartyForm(admin_client, "Ada", "158", "Bo", "148").tell(ada, hits=2)
    form.brought(scrolls, "1").brought(fang, "lost").confirm()
    cloak = Certificate.objects.get(item="Piwafwi")
    {
        "given": lambda: certificates.hand_to(cloak.pk, bo, "master"),
        "in play": lambda: Player(table, "Ada").do("pack", item=-cloak.pk).enter(),
        "used up": lambda: certificates.spend(scrolls.pk, "master"),
        "rival": lambda: certificates.issue(FANG, bo, "master"),
        "hurt": lambda: Sheet.objects.filter(character=ada).update(wounds=2),
    }[since]()
    before, page = everything(ada, bo), reverse(admin_client)
    assert "Nothing was reversed." in page and cause in page
    assert everything(ada, bo) == before and not PaperParty.objects.get().reversed_at


def test_what_was_healed_learned_or_reversed_since_stays_so(admin_client, ada):
    Sheet.objects.update(wounds=1)
    PartyForm(admin_client, "Ada", "148", "143", "112").tell(ada, hits=1).confirm()
    characters.heal(ada)
    Sheet.objects.update(knowledge=Sheet.objects.get().knowledge + "\nLater")
    reversals.reverse(Settlement.objects.first().pk, "Miscounted", "master")
    assert "Take 5 coins back from Ada." in reverse(admin_client)
    sheet = dossiers.read_sheet(ada)
    assert (sheet.health, sheet.knowledge, ledger.purse(ada)) == (3, ["Later"], 0)


def test_a_reversal_follows_a_merge_and_reaches_a_table(admin_client, table, ada, bo):
    form = PartyForm(admin_client, "Ada", "148", "158", "Bo", "143", "112")
    form.tell(ada, hits=1).tell(bo, hits=2).confirm()
    characters.merge(bo, ada, "master")
    seated = Player(table, "Ada")
    assert "Take 15 coins back from Ada." in reverse(admin_client)
    assert (seated.hero.sheet.health, seated.hero.sheet.knowledge) == (3, [])
    assert (seated.hero.belongings, ledger.purse(ada)) == ([], 0)


def test_reversing_a_loss_never_revives_an_item_whose_finding_was_reversed(admin_client, ada):
    PartyForm(admin_client, "Ada", "158").confirm()
    PartyForm(admin_client, "Ada").brought(Certificate.objects.get(), "lost").confirm()
    for party in PaperParty.objects.order_by("pk"):
        assert "All of it is reversed." in reverse(admin_client, party)
    assert Certificate.objects.get().status == "void"


def test_a_stored_change_to_a_sheet_is_still_told_and_undone(settings, ada):
    saved = json.loads(
        (settings.BASE_DIR / "tests/fixtures/dungeon-sheet-change-1.json").read_text()
    )
    Sheet.objects.update(id=1, wounds=3, poisoned=True, fallen=True, knowledge="A door")
    assert sheet_changes.describe(saved) == [
        "Fallen: needs healing",
        "Hits: 1 of 4",
        "Poisoned",
        "Knowledge: A door",
    ]
    sheet_changes.undo(ada, saved)
    sheet = dossiers.read_sheet(ada)
    assert (sheet.wounds, sheet.poisoned, sheet.fallen, sheet.knowledge) == (1, False, False, [])
