"""Decks as text, in the forms that card players usually write them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import chain

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from duel.rules.cards import Card, Deck, Kind, Realm
from duel.rules.decks import faults_of_counts
from duel.rules.setup import DuelSetup
from waystation import textfiles
from waystation.engine import text as deferred
from waystation.engine.refusals import Reason
from waystation.languages import in_every_language
from waystation.problems import Problem
from waystation.treasury.names import LONGEST_NAME, clean_text, name_key

LARGEST_LIST = 64 * 1024
MOST_LINES = 500
MOST_COPIES = 999
LONGEST_LINE = 120
LONGEST_QUOTED = 60
# A spreadsheet puts its own separator between the count and the name.
_GAP = r"[\s;,|]"
_COUNT = r"(?P<count>[0-9]{1,9})(?:[.,]0+)?"
FORMS = [
    re.compile(rf"{_COUNT}(?:\s*[x×х*])?{_GAP}+(?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)(?:{_GAP}+[x×х*]\s*|\s*[;,|×]\s*|\s+){_COUNT}x?", re.IGNORECASE),
    re.compile(rf"{_COUNT}[x×](?P<name>.+)", re.IGNORECASE),
]
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‚‛ʼʻ`´′", "'") | dict.fromkeys('"“”„«»', " "))


@dataclass
class Listed:
    copies: Counter[str] = field(default_factory=Counter)
    realm: str = ""
    name: str = ""
    # Lines that name no card or realm, and how many cards they ask for.
    unread: list[tuple[int, Reason]] = field(default_factory=list)
    strangers: int = 0

    @property
    def size(self) -> int:
        return self.copies.total() + self.strangers

    def faults(self, setup: DuelSetup) -> list[Reason]:
        broken = faults_of_counts(self.copies, setup.cards_by_key, self.strangers)
        return [reason for _line, reason in self.unread] + broken


def loosely(name: str) -> str:
    return name_key(name.translate(_APOSTROPHES))


def shown_name(thing: Card | Realm) -> str:
    return pgettext(deferred.CONTENT, thing.name)


def _by_name(things: list[Card] | list[Realm]) -> dict[str, Card | Realm]:
    """In any language. Of two with one name, the reader's language wins, and the set's own more."""
    foreign = in_every_language(lambda: [(shown_name(one), one) for one in things])
    own = [*((shown_name(one), one) for one in things), *((one.name, one) for one in things)]
    return {loosely(name): one for name, one in chain(*foreign, own)}


def _readings(line: str) -> list[tuple[int, str]]:
    """The bare name comes first, since a name may itself begin or end with a number."""
    matches = (form.fullmatch(line) for form in FORMS)
    return [(1, line), *((int(m["count"]), m["name"].strip()) for m in matches if m)]


def _unknown(number: int, name: str, known: dict[str, Card | Realm]) -> Reason:
    words = {"line": number, "name": name[:LONGEST_QUOTED]}
    nearest = get_close_matches(loosely(name[:LONGEST_QUOTED]), known, n=1, cutoff=0)
    if not nearest:
        return Reason(
            deferred._("Line {line}: there is no card called “{name}”.", **words), "DUEL-4"
        )
    message = deferred._(
        "Line {line}: there is no card called “{name}”. The nearest is “{nearest}”.",
        nearest=shown_name(known[nearest[0]]),
        **words,
    )
    return Reason(message, "DUEL-4")


def _too_long() -> Problem:
    message = _("A deck list has at most %(lines)s lines and %(size)s kB.")
    return Problem(message % {"lines": MOST_LINES, "size": LARGEST_LIST // 1024})


def _lines(text: str) -> list[str]:
    lines = re.split(r"\r\n|\r|\n", text.rstrip())
    if len(text) > LARGEST_LIST or len(lines) > MOST_LINES:
        raise _too_long()
    return lines


def _read_heading(
    listed: Listed, number: int, comment: str, realms: dict[str, Card | Realm]
) -> None:
    """A comment on a line of its own may name the deck or its realm."""
    label, colon, value = clean_text(comment).partition(":")
    label, value = loosely(label), value.strip(" ;,|")
    if not colon:
        return
    if label in in_every_language(lambda: loosely(_("Deck"))):
        # A spreadsheet puts quotes round a whole cell.
        name = (value.removesuffix('"') if value.count('"') % 2 else value)[:LONGEST_NAME]
        listed.name = listed.name or (name if any(map(str.isalnum, name)) else "")
    elif realm := realms.get(loosely(value)):
        listed.realm = listed.realm or realm.key
    elif label in in_every_language(lambda: loosely(_("Realm"))):
        words = deferred._(
            "Line {line}: there is no realm called “{name}”. The realms are: {realms}.",
            line=number,
            name=value[:LONGEST_QUOTED],
            realms=", ".join(dict.fromkeys(map(shown_name, realms.values()))),
        )
        listed.unread.append((number, Reason(words, "DUEL-4")))


def read_text(text: str, setup: DuelSetup, suggest: bool = True) -> Listed:
    listed, cards, realms = Listed(), _by_name(setup.cards), _by_name(setup.realms)
    for number, typed in enumerate(_lines(text), 1):
        whole = clean_text(typed.translate(_APOSTROPHES))
        line = whole.partition("//")[0].strip(" ;,|\x1a")
        if not line:
            _read_heading(listed, number, typed.partition("//")[2], realms)
        if not line or line.startswith("#") or whole.lower().startswith("sep="):
            continue
        readings = _readings(line[:LONGEST_LINE])
        count, name = next(
            (reading for reading in readings if loosely(reading[1]) in cards), readings[:2][-1]
        )
        if count > MOST_COPIES:
            words = deferred._(
                "Line {line}: no deck has {count} of a card.", line=number, count=count
            )
            listed.unread.append((number, Reason(words, "DUEL-1")))
        elif card := cards.get(loosely(name)):
            listed.copies += Counter({card.key: count})
        else:
            listed.strangers += count
            listed.unread.append((number, _unknown(number, name, cards if suggest else {})))
    listed.realm = listed.realm or _likeliest_realm(listed.copies, setup)
    return listed


def read_file(data: bytes, setup: DuelSetup) -> Listed:
    if len(data) > LARGEST_LIST:
        raise _too_long()
    text = textfiles.decode(data, lambda text: -len(read_text(text, setup, suggest=False).unread))
    return read_text(text, setup)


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
