"""Reads a deck from text in the forms that card players use, and writes one back."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, takewhile

from django.utils.translation import gettext as _

from duel.decklists import patterns, vocabulary
from duel.decklists.patterns import Reading
from duel.decklists.vocabulary import APOSTROPHES, LONGEST_LINE, NameIndex, is_among, shown_name
from duel.rules.cards import Card, Deck, Kind
from duel.rules.decks import faults_of_counts
from duel.rules.setup import DuelSetup
from waystation.core.problems import Problem
from waystation.engine import text as deferred
from waystation.engine.refusals import Reason
from waystation.files.textfiles import decode_as, detect_encoding
from waystation.treasury.names import LONGEST_NAME, clean_text

LARGEST_LIST = 64 * 1024
MOST_LINES = 500
MOST_COPIES = 999
LONGEST_QUOTED = 60
# A list with more faults than this is most likely another game's.
MOST_SUGGESTIONS = 30
LABEL = re.compile(r"(.*?)(?::|\s[-–—=]\s|(?<=^Name)\s(?!:))(.*)")
COMMENT = re.compile(r"//+|#+")


@dataclass
class DeckList:
    copies: Counter[str] = field(default_factory=Counter)
    realm: str = ""
    name: str = ""
    # Lines that name no card or realm, and how many cards they ask for.
    unread: list[tuple[int, Reason]] = field(default_factory=list)
    unknown_cards: int = 0

    @property
    def size(self) -> int:
        return self.copies.total() + self.unknown_cards

    def faults(self, setup: DuelSetup) -> list[Reason]:
        broken = faults_of_counts(self.copies, setup.cards_by_key, self.unknown_cards)
        return [reason for _line, reason in self.unread] + broken


@dataclass
class ListLine:
    """A line that is neither blank nor a comment."""

    number: int
    reading: Reading
    card: Card | None = None
    # It is a card's very name with at most a count, so it cannot be a heading.
    is_plain: bool = False
    is_decorated: bool = False
    ends_in_a_colon: bool = False

    @property
    def count(self) -> int:
        return 1 if self.reading.copies is None else self.reading.copies


def _too_long() -> Problem:
    message = _("A deck list has at most %(lines)s lines and %(size)s kB.")
    return Problem(message % {"lines": MOST_LINES, "size": LARGEST_LIST // 1024})


class _Reader:
    def __init__(self, setup: DuelSetup) -> None:
        self.setup = setup
        self.cards, self.realms = NameIndex(setup.cards), NameIndex(setup.realms)
        self.listed = DeckList()
        self._item_number = 0

    def _name_deck(self, typed: str) -> None:
        # A spreadsheet puts quotes round a whole cell.
        name = (typed.removesuffix('"') if typed.count('"') % 2 else typed)[:LONGEST_NAME]
        self.listed.name = self.listed.name or (name if any(map(str.isalnum, name)) else "")

    def _read_label(self, number: int, words: str) -> bool:
        """Reads a label such as "Deck: Wolves" or "Realm: Nature". Returns whether it was one."""
        if not (labelled := LABEL.fullmatch(clean_text(words))):
            return False
        label, value = labelled[1].strip(" *"), labelled[2].strip(" ;,|").removeprefix("** ")
        if is_among(label, vocabulary.DECK_LABELS):
            self._name_deck(value)
            return True
        realm_name = patterns.shortened_forms(value[:LONGEST_LINE].partition("//")[0].strip())[-1]
        realm = self.realms.exactly(value) or self.realms.by_plural(realm_name)
        if realm and is_among(label, vocabulary.REALM_LABELS, vocabulary.OTHER_REALM_LABELS):
            self.listed.realm = self.listed.realm or realm.key
            return True
        if is_a_label := is_among(label, vocabulary.REALM_LABELS):
            message = deferred._(
                "Line {line}: there is no realm called “{name}”. The realms are: {realms}.",
                line=number,
                name=value[:LONGEST_QUOTED],
                realms=", ".join(map(shown_name, self.setup.realms)),
            )
            self.listed.unread.append((number, Reason(message, "DUEL-4")))
        return is_a_label

    def _find_card(self, forms: list[str]) -> tuple[Reading, Card | None]:
        readings = dict.fromkeys(one for form in forms for one in patterns.readings(form))
        for find in (self.cards.exactly, self.cards.by_plural):
            for reading in readings:
                if card := find(reading.name):
                    return reading, card
        return patterns.readings(forms[-1])[:2][-1], None

    def _read_line(self, number: int, typed: str) -> ListLine | None:
        words = clean_text(typed.translate(APOSTROPHES)).partition("//")[0].strip(" ;,|\x1a")
        words = words[:LONGEST_LINE]
        if not words or words.startswith("#"):
            comment = COMMENT.split(typed, maxsplit=1)[-1]
            self._read_label(number, comment)
            # Other programs begin the sideboard, and the deck itself, with a comment.
            is_a_part = is_among(comment.strip(" :"), vocabulary.SIDEBOARD, vocabulary.MAIN_DECK)
            return ListLine(number, Reading(None, comment.strip(" :"))) if is_a_part else None
        for reading in patterns.plain_readings(words):
            if card := self.cards.exactly(reading.name):
                return ListLine(number, reading, card, is_plain=True)
        if not any(map(str.isalnum, words)) or words.lower().startswith(("sep=", "sb:")):
            return None
        bare = patterns.without_decoration(words)
        item = patterns.without_bullet(bare)
        item, item_number = patterns.without_item_number(item, self._item_number + 1)
        self._item_number = item_number or self._item_number
        forms = patterns.shortened_forms(item)
        reading, card = self._find_card(list(dict.fromkeys([*forms, forms[-1].rstrip(": ")])))
        if not card and is_among(reading.name, vocabulary.OTHER_CREDITS):
            card = self.cards.exactly(vocabulary.CREDIT)
        is_a_label = not card and not reading.is_set_apart and not forms[-1].endswith(":")
        if is_a_label and self._read_label(number, patterns.without_bullet(typed.strip())):
            return None
        return ListLine(number, reading, card, False, bare != words, forms[-1].endswith(":"))

    def _is_heading(self, line: ListLine, below: list[ListLine]) -> bool:
        count, name, is_set_apart = line.reading
        if line.is_plain:
            return False
        is_usual = is_among(name, vocabulary.GROUPS, vocabulary.MAIN_DECK, vocabulary.SIDEBOARD)
        if line.ends_in_a_colon and (count is None or is_set_apart):
            return True
        if card := line.card:
            # "Credits (29)" heads a group if credits follow, and otherwise is 29 credits.
            group = list(takewhile(lambda one: one.card and one.card.kind is card.kind, below))
            is_their_sum = sum(one.count for one in group if one.is_plain) == count
            is_a_plural = not self.cards.exactly(name)
            return is_usual and (
                is_a_plural if count is None else bool(group) and (is_set_apart or is_their_sum)
            )
        if is_usual or (self.realms.exactly(name) and (count is None or is_set_apart)):
            return True
        sums = accumulate(one.count for one in takewhile(lambda one: one.card, below))
        is_like_one = line.is_decorated if count is None else is_set_apart and count in sums
        return is_like_one and not self.cards.nearest(name)

    def _is_title(self, line: ListLine, below: list[ListLine]) -> bool:
        """A first line is the title if it is like no card, has no count, and stands apart."""
        if line.card or line.reading.copies is not None or not below or self.listed.name:
            return False
        stands_apart = below[0].number > line.number + 1 or self._is_heading(below[0], below[1:])
        return stands_apart and not self.cards.nearest(line.reading.name)

    def _unknown(self, line: ListLine) -> Reason:
        name = line.reading.name[:LONGEST_QUOTED]
        values = {"line": line.number, "name": name}
        message = deferred._("Line {line}: there is no card called “{name}”.", **values)
        suggest = len(self.listed.unread) < MOST_SUGGESTIONS
        if nearest := suggest and self.cards.nearest(name):
            message = deferred._(
                "Line {line}: there is no card called “{name}”. The nearest is “{nearest}”.",
                nearest=shown_name(nearest),
                **values,
            )
        return Reason(message, "DUEL-4")

    def _add(self, line: ListLine) -> None:
        if line.count > MOST_COPIES:
            values = {"line": line.number, "count": line.count}
            message = deferred._("Line {line}: no deck has {count} of a card.", **values)
            self.listed.unread.append((line.number, Reason(message, "DUEL-1")))
        elif line.card:
            self.listed.copies += Counter({line.card.key: line.count})
        else:
            self.listed.unknown_cards += line.count
            self.listed.unread.append((line.number, self._unknown(line)))

    def read(self, text: str) -> DeckList:
        typed = re.split(r"\r\n|\r|\n", text.rstrip())
        if len(text) > LARGEST_LIST or len(typed) > MOST_LINES:
            raise _too_long()
        typed = patterns.without_hyphens(patterns.only_counts_and_names(typed))
        lines = [line for at, one in enumerate(typed, 1) if (line := self._read_line(at, one))]
        in_the_deck = True
        for at, line in enumerate(lines):
            name, below = line.reading.name, lines[at + 1 :]
            if self._is_heading(line, below):
                is_aside = is_among(name, vocabulary.SIDEBOARD)
                in_the_deck = not is_aside and (in_the_deck or is_among(name, vocabulary.MAIN_DECK))
            elif at == 0 and self._is_title(line, below):
                self._name_deck(clean_text(typed[line.number - 1]).strip(' ;,|"'))
            elif in_the_deck:
                self._add(line)
        self.listed.unread.sort(key=lambda fault: fault[0])
        self.listed.realm = self.listed.realm or _likeliest_realm(self.listed.copies, self.setup)
        return self.listed


def read_text(text: str, setup: DuelSetup) -> DeckList:
    return _Reader(setup).read(text)


def read_file(data: bytes, setup: DuelSetup, encoding: str = "") -> DeckList:
    if len(data) > LARGEST_LIST:
        raise _too_long()
    return read_text(decode_as(data, encoding or detect_encoding(data)), setup)


def _likeliest_realm(copies: Counter[str], setup: DuelSetup) -> str:
    colours: Counter[str] = Counter({realm.key: 0 for realm in setup.realms})
    for key, count in copies.items():
        if colour := setup.cards_by_key[key].colour:
            colours[colour] += count
    return max(colours, key=lambda colour: colours[colour], default="")


def as_text(deck: Deck, setup: DuelSetup) -> str:
    realm = shown_name(setup.realms_by_key[deck.realm])
    headings = {_("Deck"): clean_text(deck.name), _("Realm"): realm}
    lines = [f"// {label}: {value}" for label, value in headings.items()]
    for kind in Kind:
        held = [card for card in setup.cards if card.kind is kind and card.key in deck.cards]
        held.sort(key=lambda card: card.cost)
        lines += ["", *(f"{deck.cards[c.key]} {shown_name(c)}" for c in held)] if held else []
    return "\n".join(lines) + "\n"
