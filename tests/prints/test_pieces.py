"""Tiles and cards, measured as they come out of the printer."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import ImageStat
from reportlab.lib.units import mm

import duel.printouts
import duel.starter
import dungeon.printouts
import dungeon.starter
import explorer.printouts
import explorer.starter
from duel.views.faces import card_face
from dungeon.rules.cards import Card, CardEffect, Do, Kind
from dungeon.rules.setup import Terrain, Tile
from explorer.rules import setup as carcadel
from tests.prints.reading import cuts, pieces, printed, squeezed, words, words_in
from waystation.pdf import images


def underdark(**changes):
    return dungeon.printouts.make_print_set(replace(dungeon.starter.starter_setup(), **changes))


@pytest.mark.rule("DUN-10")
@pytest.mark.parametrize(("paper", "size"), [("a4", [210, 297]), ("letter", [216, 279])])
def test_a_printed_tile_measures_4_by_4_cm(paper, size):
    page = printed(underdark(), "tiles", paper)[0]
    assert [round(side / mm) for side in page.get_size()] == size
    for marks in cuts(page):
        assert len(marks) >= 5
        for one, other in pairwise(marks):
            assert abs(one - other) / mm == pytest.approx(40, abs=0.01)
    assert [words_in(page, tile) for tile in pieces(page)[:3]] == ["Entrance"] * 2 + ["Tunnel"]


def test_tunnels_make_up_the_board_and_araumycos_brings_its_covers():
    text = words(*printed(underdark(tiles=[Tile(Terrain.ARAUMYCOS)]), "tiles", backs=False))
    assert [text.count(name) for name in ("Entrance", "Tunnel", "Overgrown")] == [2, 61, 4]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_copy_has_its_own_back_behind_it(paper):
    cards = [
        Card("key", "Key", Kind.TREASURE, loot_only=True),
        Card("rat", "Крыса", Kind.MONSTER, copies=3),
        Card("none", "Unused", Kind.EVENT, copies=0),
    ]
    front, back = printed(underdark(cards=cards), "cards", paper)
    width, behind = front.get_width(), []
    for left, bottom, right, top in pieces(front):
        assert [(right - left) / mm, (top - bottom) / mm] == pytest.approx([63, 88], abs=0.01)
        behind.append(words_in(back, (width - right, bottom, width - left, top)))
    assert ["Крыса" in words_in(front, card) for card in pieces(front)] == [True] * 3 + [False] * 3
    loot = squeezed("The Underdark Loot: keep it out of the deck")
    assert behind == ["TheUnderdark"] * 3 + [loot, "", ""]
    assert "Unused" not in words(front)


def test_a_printed_dungeon_card_states_its_rules():
    effects = (CardEffect(Do.ASK_MASTER, subject="Who rang?"), CardEffect(Do.HURT, 2))
    cards = [
        Card("bell", "Bell", Kind.EVENT, effects=effects),
        Card("ore", "Ore", Kind.RESOURCE, units=4, carry=2),
    ]
    text = words(printed(underdark(cards=cards), "cards")[0])
    for line in ("Who rang?", "Lose 2 hits", "Ore × 4", "3 coins a unit; one carrier takes 2"):
        assert squeezed(line) in text


def test_a_ready_made_deck_has_its_sixty_cards_with_the_screens_lines():
    setup = duel.starter.starter_setup()
    deck = setup.decks[0]
    pages = printed(duel.printouts.make_print_set(setup), f"deck-{deck.key}", backs=False)
    cards = [text for page in pages for box in pieces(page) if (text := words_in(page, box))]
    faces = [card_face(setup.cards_by_key[key]) for key, n in deck.cards.items() for _ in range(n)]
    assert len(cards) == 60
    for text, face in zip(cards, faces, strict=True):
        assert all(squeezed(str(line)) in text for line in (face.name, *face.lines))


def test_the_edges_of_the_lands_tiles_join_their_own_kind_and_differ_in_grey():
    bag = [carcadel.Tile(edges, edges, edges) for edges in ("rfpf", "fprr", "pfrp")]
    setup = replace(explorer.starter.starter_setup(), tiles=bag)
    page = printed(explorer.printouts.make_print_set(setup), "tiles")[0]
    image, height = page.render(scale=3, grayscale=True).to_pil(), page.get_height()
    seen = {"p": [], "f": [], "r": []}
    for tile, (left, bottom, right, top) in zip(
        [carcadel.VILLAGE, *bag], pieces(page), strict=True
    ):
        square = image.crop([3 * n for n in (left, height - top, right, height - bottom)])
        for side, edge in enumerate(tile.edges):
            rim = square.resize((400, 400)).rotate(90 * side).crop((20, 3, 380, 6))
            seen[edge].append([n < 235 for n in rim.convert("L").resize((360, 1)).tobytes()])
    assert not any(any(rim) for rim in seen["p"])
    assert all(all(rim) for rim in seen["f"])
    for rim in seen["r"]:
        inked = [x for x, is_dark in enumerate(rim) if is_dark]
        assert (inked[0], inked[-1]) == pytest.approx((144, 215), abs=2)


def test_a_page_of_cards_uses_little_ink():
    for page in list(printed(underdark(cards=dungeon.starter.starter_setup().cards[:5]), "cards")):
        lightness = ImageStat.Stat(page.render(scale=0.5, grayscale=True).to_pil()).mean[0]
        assert lightness > 0.88 * 255


def test_every_icon_is_one_outline_that_can_be_drawn(settings):
    sprite = (settings.BASE_DIR / "static" / "icons.svg").read_text()
    assert len(images.icons()) == sprite.count("<symbol") == sprite.count("<path")
    assert all(images.outline(path).getCode() for path in images.icons().values())
