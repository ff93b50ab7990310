"""One real table whose devices speak four languages, and a command's own language."""

import json
import re

from django.utils import translation

from tests.support.server import Server
from tests.support.sockets import Client, delver
from waystation.languages import starter_words

CYRILLIC = re.compile("[а-я]")
LANGUAGES = ["en", "ru", "it", "de"]


def test_every_socket_hears_the_same_game_in_its_own_language(server):
    code = server.backstage("open_rigged", deck=["blood-ruby"])
    screens = {language: Client(server, code, language=language) for language in LANGUAGES}
    english = delver(server, code, "Ada")
    russian = Client(server, code, "seat", english.token, language="ru")
    russian.do("explore", tile=25)

    for language, screen in screens.items():
        screen.until_view(lambda view: view["game"]["tiles"][25])
        (drew,) = (event for event in screen.events if event["code"] == "drew")
        with translation.override(language):
            assert starter_words("Blood ruby") in drew["text"] and "Ada" in drew["text"]
    assert len({screen.events[-1]["text"] for screen in screens.values()}) == len(LANGUAGES)
    assert len({str([e["code"] for e in screen.events]) for screen in screens.values()}) == 1

    english.catch_up()
    assert english.view["prompt"] == russian.view["prompt"]
    assert [o["verb"] for o in english.view["offers"]] == [
        o["verb"] for o in russian.view["offers"]
    ]
    assert all(CYRILLIC.search(offer["label"]) for offer in russian.view["offers"])
    assert not CYRILLIC.search("".join(english.raw))
    # A refusal of the rules, one of the table, and one of the protocol.
    for wrong in (russian.command("explore", tile=63), russian.command("undo"), "not json"):
        theirs, ours = russian.send(wrong), english.send(wrong)
        assert theirs["type"] == "refused" and theirs["code"] == ours["code"]
        assert CYRILLIC.search(theirs["message"]) and not CYRILLIC.search(ours["message"])
    assert CYRILLIC.search(Client(server, code, "seat", language="ru").first["message"])


def test_a_command_speaks_the_environments_language_under_the_same_keys(server):
    done = Server(server.data, WAYSTATION_LANGUAGE="ru").run("open_table", "chess", "--json")
    assert CYRILLIC.search(json.loads(done.stdout)["error"])
    done = Server(server.data, WAYSTATION_LANGUAGE="fr").run("open_table", "duel")
    assert done.returncode and "en, ru, it, de" in done.stderr
