"""The Underdark's printed numbers, figures and party sheet."""

import pytest
from msgspec.structs import replace
from PIL import ImageFilter
from reportlab.lib.units import mm

from dungeon.printouts import make_print_set
from dungeon.rules.card_numbers import card_numbered
from dungeon.starter import starter_setup
from tests.prints.reading import pieces, printed, squeezed, words, words_in
from tests.support.codes import scan

SETUP = starter_setup()


@pytest.mark.parametrize(("dots_an_inch", "is_grey"), [(200, False), (150, True)])
def test_a_printed_cards_code_and_number_both_mean_that_card(dots_an_inch, is_grey):
    cards = [replace(card, copies=1) for card in SETUP.cards[::6]]
    pages = printed(make_print_set(replace(SETUP, cards=cards)), "cards", backs=False)
    scale, read = dots_an_inch / 72, []
    for page in pages:
        image, height = page.render(scale=scale, grayscale=is_grey).to_pil(), page.get_height()
        # As a poor printer smears it.
        image = image.filter(ImageFilter.GaussianBlur(0.8))
        for left, bottom, right, top in pieces(page):
            piece = image.crop([scale * n for n in (left, height - top, right, height - bottom)])
            for code in scan(piece):
                read.append(card := card_numbered(SETUP.cards, code))
                text = words_in(page, (left, bottom, right, top))
                assert str(card.number) in text and squeezed(card.name) in text
    assert sorted(card.key for card in read) == sorted(card.key for card in cards)


def test_a_figure_has_two_faces_and_four_fit_on_a_tile():
    (page,) = printed(make_print_set(SETUP), "figures")
    figures = [words_in(page, box) for box in pieces(page)]
    assert figures[0].count("Warrior") == 2 and figures[0].count("1") == 2
    assert sum("Captive" in figure for figure in figures) == 10
    assert all((right - left) / mm < 20 for left, _bottom, right, _top in pieces(page))


def test_the_party_sheet_has_a_column_for_each_member():
    text = words(*printed(make_print_set(SETUP), "party"))
    for label in ("Numbers of the cards", "Hits left", "Fell", "Poisoned", "Knowledge", "spent"):
        assert text.count(squeezed(label)) == 3
