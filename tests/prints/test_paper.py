"""A4 and Letter, for everything that is printed."""

import pypdfium2
import pytest
from django.urls import reverse

from tests.prints.reading import assert_within_the_margins
from tests.support.codes import scan
from waystation.sets.choosing import usual_set
from waystation.tables.models import Table
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.models import Event

SIZES = {"a4": [595, 842], "letter": [612, 792]}


def use(paper):
    Event.objects.filter(pk=Event.present().pk).update(paper=paper)


def first_page(client, path, query):
    return pypdfium2.PdfDocument(client.get(path, query).content)[0]


@pytest.mark.parametrize(("usual", "other"), [("a4", "letter"), ("letter", "a4")])
def test_every_pdf_is_on_the_events_paper_unless_another_is_chosen(
    assistant, content, usual, other
):
    use(usual)
    holder = characters.find_or_create("Ada")
    sword = certificates.issue("Sword", holder, "master")
    for path, query in [
        (reverse("print_certificates"), {"id": sword.pk}),
        (reverse("print_badges"), {"id": holder.pk, "to_a_sheet": 4}),
        (reverse("prints", args=[usual_set("duel").pk]), {"what": "rules"}),
    ]:
        for paper, choice in ((usual, {}), (other, {"paper": other})):
            page = first_page(assistant, path, query | choice)
            assert sorted(map(round, page.get_size())) == SIZES[paper], path
    form = assistant.get(reverse("certificate_record", args=[sword.pk])).text
    assert form.index(f'<option value="{usual}"') < form.index(f'<option value="{other}"')
    form = assistant.get(reverse("prints", args=[usual_set("duel").pk])).text
    assert f'<option value="{usual}" selected>' in form


def test_eight_certificates_fit_a_letter_sheet_and_scan(assistant):
    holder = characters.find_or_create("Ada")
    ids = [certificates.issue("Sword", holder, "master").pk for _ in range(8)]
    page = first_page(assistant, reverse("print_certificates"), {"id": ids, "paper": "letter"})
    assert_within_the_margins(page)
    assert len(scan(page.render(scale=150 / 72, grayscale=True).to_pil())) == 8


def test_the_list_to_print_shows_what_each_certificate_does(assistant):
    holder = characters.find_or_create("Ada")
    sword = certificates.issue("Sword", holder, "master", description="Glows <b>")
    assert "Glows &lt;b&gt;" in assistant.get(reverse("issued"), {"id": sword.pk}).text


def test_a_paper_other_than_a4_or_letter_is_refused(assistant):
    query = {"id": characters.find_or_create("Ada").pk, "paper": "a3"}
    assert "A4 or US Letter" in assistant.get(reverse("print_badges"), query, follow=True).text


def test_a_join_sheet_takes_the_events_paper_and_a_named_table_says_its_game(assistant, table):
    def sheet(**query):
        return assistant.get(reverse("join_sheet"), query).text

    Table.objects.update(name="By the oak")
    assert "By the oak" in sheet() and "The Underdark" in sheet()
    assert "join-sheet-letter.css" not in sheet()
    use("letter")
    assert "join-sheet-letter.css" in sheet() and "join-sheet-letter.css" not in sheet(paper="a4")
