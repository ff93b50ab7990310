"""Every kind of page, by path. `tests/support/setups/every_page.py` fills in the braces."""

# On a phone of 360 px.
PLAYERS = [
    "/",
    "/me/",
    "/line/duel/",
    "/b/{badge}/",
    "/t/{dungeon}/",
    "/t/{dungeon}/dice/",
    "/c/",
    "/c/{certificate}/",
    "/nowhere/",
    "/duel/decks/",
    "/tabletop/warbands/",
]
# They are long, and alike but for their words, so axe reads only the first.
RULES = ["/rules/duel/", "/rules/dungeon/"]

# On a tablet, signed in as the master.
MASTERS = [
    "/admin/t/{dungeon}/",
    "/admin/t/{duel}/",
    "/admin/t/{explorer}/",
    "/admin/t/{tabletop}/",
    "/admin/t/{duel}/replay/",
    "/t/{duel}/screen/",
    "/admin/",
    "/admin/lines/",
    "/admin/open/tabletop/",
    "/admin/join-sheet/",
    "/admin/results/result/",
    "/admin/event/",
    "/admin/desk/",
    "/admin/desk/on-paper/",
    "/admin/desk/characters/party/",
    "/admin/desk/characters/{character}/",
    "/admin/desk/certificates/{certificate_id}/",
    "/admin/desk/report/",
    "/admin/desk/audit/",
    "/admin/fonts/?try=Ada",
    "/admin/sets/",
    "/admin/sets/{set}/",
    "/admin/sets/{set}/import/cards/",
    "/admin/sets/{set}/print/",
    "/admin/sets/{set}/balance/",
    "/admin/treasury/certificate/",
    "/admin/auth/user/1/change/",
    "/admin/dungeon/city/",
    "/admin/dungeon/card/1/change/",
    "/admin/tabletop/scenario/{scenario}/change/",
    "/admin/dungeon/livetable/{dungeon_id}/change/",
    "/admin/duel/livetable/{duel_id}/change/",
    "/admin/explorer/livetable/{explorer_id}/change/",
    "/admin/tabletop/livetable/{tabletop_id}/change/",
]
