"""What goes on paper, and what is left behind after the event."""

import io
import zipfile
from random import Random
from urllib.parse import urlsplit

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.support.codes import scan
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.models import LONGEST_DESCRIPTION, Certificate

LONG = "Пылающий клинок " * 6


@pytest.fixture
def issued(db, settings):
    settings.PUBLIC_URL = "https://underdark-festival.test"
    holder = characters.find_or_create("Дриззт До’Урден")
    effect = "Светится <b>рядом</b> с орками & goblins. " * 20
    return [
        certificates.issue(LONG if n else "Меч зари", holder, "master", description=effect)
        for n in range(9)
    ]


def printed(client, things, what="certificates", **query):
    response = client.get(f"/admin/desk/{what}.pdf", {"id": [one.pk for one in things], **query})
    return pypdfium2.PdfDocument(response.content)


def poorly(page):
    """Grey at 150 dots an inch, with faded, blurred and speckled ink."""
    image = page.render(scale=150 / 72, grayscale=True).to_pil().convert("L")
    faded = image.filter(ImageFilter.GaussianBlur(0.8)).point(lambda v: 70 + v * 160 // 255)
    speckle = Image.frombytes("L", image.size, Random(1).randbytes(image.width * image.height))
    return ImageChops.subtract(faded, speckle.point(lambda v: v // 10))


def test_the_smallest_certificates_printed_poorly_still_scan_and_their_codes_can_be_typed(
    assistant, client, issued
):
    pages = printed(assistant, issued)
    urls = [url for page in pages for url in scan(poorly(page))]
    assert len(pages) == 2 and len(urls) == 9
    for url in map(urlsplit, urls):
        assert url.netloc == "underdark-festival.test"
        assert client.get(f"{url.path}?{url.query}").status_code == 200
    words = pages[0].get_textpage().get_text_range()
    for certificate in issued[:8]:
        assert certificate.printed_code in words
    typed = issued[0].printed_code.lower().translate(str.maketrans("acekmpx-", "асекмрх "))
    assert "Меч зари" in client.get("/c/", {"code": typed}, follow=True).content.decode()


@pytest.mark.parametrize(("to_a_sheet", "pages"), [(1, 9), (2, 5), (4, 3), (8, 2)])
def test_certificates_fit_an_a4_sheet_at_each_size_with_their_text_as_written(
    assistant, issued, to_a_sheet, pages
):
    document = printed(assistant, issued, to_a_sheet=to_a_sheet)
    assert len(document) == pages and sorted(map(round, document[0].get_size())) == [595, 842]
    words = document[0].get_textpage().get_text_range()
    assert all(
        text in words
        for text in ("Меч зари", "Held by", "Дриззт До’Урден", "<b>рядом</b>", "& goblins")
    )


def test_the_longest_effect_that_can_be_typed_is_printed_whole(assistant, db):
    effect = ("Широкий меч жжёт тьму. " * 20)[: LONGEST_DESCRIPTION - 7] + " Конец."
    sword = certificates.issue(
        "Меч", characters.find_or_create("Ada"), "master", description=effect
    )
    assert "Конец." in printed(assistant, [sword])[0].get_textpage().get_text_range()


def test_a_void_certificate_is_not_printed_and_a_bad_request_says_why(assistant, issued):
    certificates.void(issued[0].pk, "master")
    for query, cause in [
        ({"id": issued[0].pk}, "Only standing"),
        ({"id": "x"}, "did not understand"),
        ({"id": issued[1].pk, "to_a_sheet": 3}, "1, 2, 4 or 8"),
    ]:
        assert (
            cause
            in assistant.get("/admin/desk/certificates.pdf", query, follow=True).content.decode()
        )


def test_a_badges_qr_code_signs_a_phone_in_as_its_character(assistant, client, issued):
    holder = issued[0].holder
    (url,) = scan(poorly(printed(assistant, [holder], "badges")[0]))
    client.get(urlsplit(url).path)
    assert "Меч зари" not in client.get("/me/").content.decode()
    assert "Меч зари" in client.post(urlsplit(url).path, follow=True).content.decode()


def test_the_register_has_a_page_for_each_code_and_no_notes(admin_client, issued):
    certificates.void(issued[1].pk, "master")
    Certificate.objects.update(notes="She cheats.")
    with zipfile.ZipFile(
        io.BytesIO(admin_client.get("/admin/desk/register.zip").content)
    ) as register:
        pages = [
            register.read(f"{one.get_absolute_url()[1:]}index.html").decode() for one in issued
        ]
        everything = b"".join(map(register.read, register.namelist()))
        assert issued[0].printed_code.encode() not in register.read("c/index.html")
    assert "No prop yet" in pages[0] and "Void" in pages[1] and "&lt;b&gt;" in pages[0]
    assert b"cheats" not in everything
