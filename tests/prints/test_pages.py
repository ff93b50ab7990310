"""The crew's page, and sets as they are stored."""

import re
from io import BytesIO

import pypdfium2
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import translation
from PIL import Image

from dungeon.models import Card
from tabletop.content import fill_warband
from tabletop.models import Warband
from tests.prints.reading import squeezed, words
from waystation.pdf import sheets
from waystation.sets.choosing import usual_set
from waystation.sets.models import ContentSet
from waystation.sets.pictures import read_picture
from waystation.tables.stations import stations
from waystation.treasury import characters


def page_of(content_set):
    return reverse("prints", args=[content_set.pk])


def offered(client, content_set):
    return re.findall(r'name="what" value="([^"]+)"', client.get(page_of(content_set)).text)


def fetched(client, content_set, what, **query):
    response = client.get(page_of(content_set), {"what": what, **query})
    assert response["Content-Type"] == "application/pdf"
    return pypdfium2.PdfDocument(response.content)


@pytest.fixture
def mine(db):
    return ContentSet.objects.create(game="dungeon", name='Мой "набор"')


def test_an_assistant_prints_all_that_is_offered_from_each_starter_set(assistant, dungeon):
    for game in stations:
        keys = offered(assistant, usual_set(game))
        assert "rules" in keys and len(keys) >= 5
        # One deck or warband stands for the others.
        for key in {key.partition("-")[0]: key for key in keys}.values():
            text = words(*fetched(assistant, usual_set(game), key, sides="fronts"))
            assert "Starterset" in text and "□" not in text


@pytest.mark.parametrize("game", stations)
def test_an_empty_set_prints_what_it_can(assistant, game):
    empty = ContentSet.objects.create(game=game, name="Empty")
    keys = offered(assistant, empty)
    assert "rules" in keys and "cards" not in keys
    assert all(len(fetched(assistant, empty, key)) for key in keys)


def test_a_stranger_is_sent_to_sign_in(client, mine):
    assert client.get(page_of(mine), {"what": "rules"}).url.startswith("/admin/login/")


def test_a_pdf_is_in_the_language_of_the_device(assistant, mine, settings):
    Card.objects.create(set=mine, name="Пещерный тролль", kind="monster")
    assistant.cookies[settings.LANGUAGE_COOKIE_NAME] = "ru"
    front, _back = fetched(assistant, mine, "cards", paper="letter")
    with translation.override("ru"):
        kind = translation.gettext("Monster")
    assert kind != "Monster" and front.get_size() == (612, 792)
    assert squeezed(kind) in words(front) and "Пещерныйтролль" in words(front)


def test_an_uploaded_picture_is_printed_upright_and_a_lost_one_does_no_harm(assistant, mine):
    flag = Image.new("RGB", (60, 40), "blue")
    flag.paste("lime", (0, 0, 60, 20))
    flag.save(png := BytesIO(), "PNG")
    picture = read_picture(SimpleUploadedFile("flag.png", png.getvalue()))
    picture.save_in(mine)
    Card.objects.create(set=mine, name="Flag", kind="treasure", icon=picture.icon)
    Card.objects.create(set=mine, name="Lost", kind="treasure", icon="upload-gone")
    image = fetched(assistant, mine, "cards")[0].render().to_pil()
    column = [image.getpixel((120, y)) for y in range(image.height)]
    green = [y for y, (r, g, b) in enumerate(column) if g > 220 and r + b < 60]
    blue = [y for y, (r, g, b) in enumerate(column) if b > 220 and r + g < 60]
    assert len(green) > 30 and len(blue) > 30 and max(green) < min(blue)


def test_the_page_warns_of_characters_that_the_fonts_lack(assistant, mine):
    assert "fonts lack" not in assistant.get(page_of(mine)).text
    Card.objects.create(set=mine, name="Дракон 龍", kind="monster")
    assert "printed as □: 龍<" in assistant.get(page_of(mine)).text


def test_too_many_pages_are_refused_before_any_is_drawn_and_come_in_parts(
    assistant, mine, monkeypatch
):
    for name, copies in (*((f"Rat {n}", 90) for n in range(5)), ("Last", 1)):
        Card.objects.create(set=mine, name=name, kind="monster", copies=copies)
    with monkeypatch.context() as patched:
        patched.delattr(sheets, "Pen")
        refusal = assistant.get(page_of(mine), {"what": "cards"})
    assert refusal.status_code == 400 and "at most 100 pages, and this needs 102" in refusal.text
    assert "Part, from 1 to 2" in refusal.text
    front, _back = fetched(assistant, mine, "cards", **{"part-cards": 2})
    assert "Last" in words(front) and "Rat" not in words(front) and "101/102" in words(front)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"what": "cards"}, "nothing of that kind"),
        ({"what": "posters"}, "nothing of that kind"),
        ({"what": "rules", "paper": "a3"}, "Paper: Select a valid choice"),
        ({"what": "rules", "part-rules": "x"}, "Part: Enter a whole number"),
        ({"what": "rules", "part-rules": 0}, "a part from 1 to 1"),
    ],
)
def test_a_bad_request_for_a_printout_says_why(assistant, mine, query, cause):
    response = assistant.get(page_of(mine), query)
    assert response.status_code == 400 and cause in response.text


@pytest.mark.rule("TAB-10", "TAB-13")
def test_a_characters_warband_has_a_sheet_to_play_from(assistant, dungeon):
    starter, owner = usual_set("tabletop"), characters.find_or_create("Дриззт")
    warband = Warband.objects.create(set=starter, name="Орда", side="evil", character=owner)
    fill_warband(warband, {"orc-chieftain": 1, "cave-troll": 1, "goblin": 6})
    assert "Warband of Дриззт: Орда" in assistant.get(page_of(starter)).text
    sheet, models = map(words, fetched(assistant, starter, f"warband-{warband.pk}"))
    for line in (
        "Дриззт",
        "6 × Goblin",
        "Might",
        "Losses that break the warband: 5. Losses that end the battle: 6.",
        "it may throw friendly infantry",
        # The wound table's row for Strength 3.
        "3 3+ 4+ 4+ 5+ 5+ 6 6 6/4+ 6/5+ 6/6",
    ):
        assert squeezed(line) in sheet
    assert models.count("Goblin") == 6
