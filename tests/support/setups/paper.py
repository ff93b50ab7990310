"""A party that has played on paper."""

from dungeon import dossiers
from tests.dungeon.paper.party_form import code, delver
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import ledger
from waystation.treasury.books.audit import audit


def party(names):
    """Their badges. The last of them has a scroll from the live game."""
    made = [delver(name, "drow", armour="light") for name in names]
    certificates.issue("Scroll of fire", made[-1], "master")
    return [one.printed_badge for one in made]


def codes(keys):
    return [code(key) for key in keys]


def outcome(names):
    """Each one's coins, hits, poison and items."""
    assert audit() == []
    found = [(one, dossiers.read_dossier(one)) for one in map(characters.named, names)]
    return [
        [ledger.purse(one), has.sheet.health, has.sheet.poisoned, [b.key for b in has.belongings]]
        for one, has in found
    ]
