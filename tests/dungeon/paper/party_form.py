"""Filling in the form for a party with the test client, as a browser with no script would."""

import re
from html import unescape
from html.parser import HTMLParser

from dungeon import dossiers
from dungeon.models import Card, Sheet
from waystation.treasury import characters
from waystation.treasury.books import ledger
from waystation.treasury.models import Certificate, PaperParty, Taking

PATH = "/admin/desk/characters/party/"


def delver(name, race="human", **sheet):
    character = characters.create(name)
    Sheet.objects.create(character=character, race=race, calling="warrior", **sheet)
    return character


def code(key):
    return "{}-{}".format(*Card.objects.values_list("number", "check_digits").get(key=key))


def text_of(response):
    assert response.status_code == 200
    return unescape(re.sub(r"<[^>]*>", "", response.content.decode()))


def everything(*party):
    """All that a form may change."""
    return (
        [(ledger.purse(one), dossiers.read_sheet(one)) for one in party],
        list(
            Certificate.objects.filter(status="standing").order_by("pk").values_list("pk", "units")
        ),
        Taking.objects.filter(waiting=True).count(),
    )


def reverse(client, party=None):
    path = (party or PaperParty.objects.latest("pk")).get_absolute_url()
    return text_of(client.post(path, {"do": "reverse", "why": "Wrong party"}, follow=True))


class _Fields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.fields, self.buttons, self._select = {}, [], None
        self.feed(html.partition('id="party"')[2].partition("</form>")[0])

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        if tag == "input" and ("checked" in has or has["type"] == "hidden"):
            self.fields.setdefault(has["name"], []).append(has["value"])
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and "selected" in has:
            self.fields[self._select] = [has["value"]]
        elif tag == "button":
            self.buttons.append(has["value"])


class PartyForm:
    def __init__(self, client, *scans):
        self.client = client
        self._show(client.get(PATH))
        self.scan(*scans)

    def _show(self, response):
        found = _Fields(response.content.decode())
        self.text, self.fields, self.buttons = text_of(response), found.fields, found.buttons
        return self

    def press(self, button="", **typed):
        return self._show(self.client.post(PATH, self.fields | {"do": button} | typed, follow=True))

    def scan(self, *texts):
        for text in texts:
            self.press("scan", scan=text)
        return self

    def tell(self, character, **answers):
        return self.press(**{f"m{character.pk}-{name}": one for name, one in answers.items()})

    def brought(self, certificate, fate):
        return self.press(**{f"b{certificate.holder_id}-{certificate.pk}": fate})

    def button(self, verb):
        return next((one for one in self.buttons if one.startswith(f"{verb}-")), None)

    def confirm(self, verb="pay", **typed):
        """Returns the next page's text. The form stays as it was, to be sent again."""
        sent = self.fields | {"do": self.button(verb) or f"{verb}-"} | typed
        return text_of(self.client.post(PATH, sent, follow=True))
