"""The form's one box takes a badge, a card, a certificate or a name."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from waystation.core import codes
from waystation.core.languages import spellings, starter_words
from waystation.core.problems import Problem
from waystation.treasury import characters
from waystation.treasury.models import Certificate, Character
from waystation.treasury.names import character_key, clean_text, name_key
from waystation.treasury.paper_games import PaperCard
from waystation.treasury.parties import brought
from waystation.treasury.parties.drafts import Draft

MOST_OFFERED = 8


class Reply(NamedTuple):
    words: str = ""
    is_refusal: bool = False
    # The label of each button that would settle it, by its value.
    buttons: dict[str, str] | None = None


def _cards_named(draft: Draft, typed: str) -> tuple[list[PaperCard], list[PaperCard]]:
    """Those with that name in any language, and those with it as a part of their name."""
    key = name_key(typed)
    names = [(card, [*map(name_key, spellings(card.name))]) for card in draft.table.cards]
    shown = ((card, name_key(starter_words(card.name))) for card in draft.table.cards)
    return [c for c, keys in names if key in keys], [c for c, name in shown if key in name]


def _by_name(draft: Draft, typed: str, character: Character | None) -> Reply:
    cards, like_cards = _cards_named(draft, typed)
    people = [character] if character else []
    if not (cards or people):
        like = characters.unmerged().filter(key__contains=character_key(typed))
        cards, people = like_cards, list(like.order_by("-event", "-seen_at")[:MOST_OFFERED])
    if character and not cards:
        return Reply(draft.add_character(character))
    if len(cards) == 1 and not people and draft.current:
        return Reply(draft.add_card(cards[0]))
    buttons = {f"character-{one.pk}": str(one) for one in people}
    if draft.current:
        buttons |= {f"card-{c.key}": starter_words(c.name) for c in cards[:MOST_OFFERED]}
    shown = {"typed": clean_text(typed)[:60]}
    words = _("Which is “%(typed)s”?") % shown
    if not buttons:
        words = _("“%(typed)s” is no character, and no card that is taken out.") % shown
        words = _("First add the character who has it.") if cards else words
    if not character and len(draft.characters) < draft.table.most_members and _may_be_new(typed):
        buttons[f"new-{clean_text(typed)}"] = _("New character: %(typed)s") % shown
    return Reply(words, True, buttons)


def _may_be_new(typed: str) -> bool:
    try:
        characters.new_name(typed)
    except Problem:
        return False
    return True


def read(draft: Draft, typed: str) -> Reply:
    typed = typed[: codes.LONGEST_ADDRESS]
    if not name_key(typed):
        return Reply()
    if card := draft.table.card_numbered(typed):
        return Reply(draft.add_card(card))
    readings = codes.readings(typed, Certificate.CODE_LENGTH)
    if certificate := Certificate.objects.filter(code__in=readings).first():
        return Reply(brought.mark_spent(draft, certificate))
    return _by_name(draft, typed, characters.find(typed))
