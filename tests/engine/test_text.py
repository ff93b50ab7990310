"""Words are put into a language only when they are shown."""

from waystation.engine.offers import Option
from waystation.engine.rulebook import Rule, Section, markdown
from waystation.engine.text import Listing, _, content, ngettext, pack, pgettext, unpack, worded


class Italian:
    words = {"{who} takes: {what}.": "{what}: lo prende {who}.", "rope": "corda", "Ruling": "Nota"}

    def gettext(self, message):
        return self.words.get(message, message)

    def ngettext(self, singular, plural, count):
        return "{count} moneta" if count == 1 else "{count} monete"

    def pgettext(self, context, message):
        known = {
            ("content", "Rat"): "Ratto",
            ("content", ""): "header",
            ("decimal mark", "."): ",",
            ("verb", "Move {what}"): "Muovi {what}",
        }
        return known.get((context, message), message)


def test_one_text_is_worded_for_each_viewer_with_all_that_is_inside_it():
    things = Listing([_("rope"), content("Rat"), ngettext("{count} coin", "{count} coins", 2)])
    text = _("{who} takes: {what}.", who="rope", what=things)
    assert str(text) == "rope takes: rope, Rat, 2 coins."
    assert text.word(Italian()) == "corda, Ratto, 2 monete: lo prende rope."


def test_a_message_with_a_context_has_its_own_translation_and_is_filled_in():
    assert pgettext("verb", "Move {what}", what=_("rope")).word(Italian()) == "Muovi corda"
    assert _("Move {what}", what=_("rope")).word(Italian()) == "Move corda"


def test_a_text_that_was_stored_is_still_worded_for_each_viewer():
    things = Listing(["rope", content("Rat"), ngettext("{count} coin", "{count} coins", 2)])
    text = unpack(pack(_("{who} takes: {what}.", who="[{x}]", what=things)))
    assert text.word(Italian()) == "rope, Ratto, 2 monete: lo prende [{x}]."


def test_a_fraction_has_the_languages_decimal_mark():
    text = _("{n:g}″ of {most:.1f}″.", n=4.5, most=6.0)
    assert (str(text), text.word(Italian())) == ("4.5″ of 6.0″.", "4,5″ of 6,0″.")


def test_the_count_chooses_the_form():
    texts = [ngettext("{count} coin", "{count} coins", count) for count in (0, 1, 2)]
    assert worded(texts) == ["0 coins", "1 coin", "2 coins"]


def test_names_and_a_masters_words_are_never_format_strings():
    text = _("{who} takes: {what}.", who="{what}", what=content("{0.__class__} {"))
    assert str(text) == "{what} takes: {0.__class__} {."


def test_empty_content_is_not_looked_up():
    # In gettext, the empty string's translation is the catalogue's header.
    assert content("").word(Italian()) == ""


def test_a_whole_tree_becomes_plain_values():
    tree = {"options": [Option(1, _("rope"))], "count": 2}
    assert worded(tree, Italian()) == {"options": [{"value": 1, "label": "corda"}], "count": 2}


def test_a_rulebook_shows_what_is_a_ruling_and_what_can_be_adjusted():
    rules = [Rule("X-1", _("rope")), Rule("X-2", ruling=_("No knots."), adjustable=True)]
    page = markdown(_("Title"), _("Welcome."), [Section(_("Gear"), rules)], Italian())
    assert page.startswith("# Title\n\nWelcome.\n\n")
    assert page.endswith("## Gear\n\n- **X-1** corda\n- **X-2** ⚙ *Nota:* No knots.\n")
