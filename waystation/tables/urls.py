from django.urls import path

from waystation.tables.pages import (
    console,
    first_password,
    joining,
    language,
    page_errors,
    players,
    public,
    replay,
)

urlpatterns = [
    path("", public.home, name="home"),
    path("language/", language.choose, name="set_language"),
    path("words/<str:language>/<str:game>.js", language.catalogue, name="words"),
    path("me/", players.me, name="me"),
    path("b/<str:typed>/", players.badge, name="badge"),
    path("t/<str:typed>/", public.at_table, name="table"),
    path("t/<str:typed>/screen/", public.screen, name="screen"),
    path("t/<str:typed>/address/", public.join_address, name="join_address"),
    path("t/<str:typed>/qr.svg", public.join_code, name="join_code"),
    path("t/<str:typed>/stand-up/", public.stand_up, name="stand_up"),
    path("t/<str:typed>/replay/", replay.public_replay, name="replay"),
    path("t/<str:typed>/dice/", replay.dice, name="dice"),
    path("try/<str:game>/", public.practise, name="practise"),
    path("rules/<str:game>/", public.rules, name="rules"),
    path("api/tables/<str:typed>/seats/", joining.join_by_script),
    path("api/errors/", page_errors.report),
    path("setup/<uidb64>/<token>/", first_password.SetPassword.as_view(), name="set_password"),
    path("admin/open/<str:game>/", console.open_table, name="open_table"),
    path("admin/every-table/", console.every_table, name="every_table"),
    path("admin/join-sheet/", console.join_sheet, name="join_sheet"),
    path("admin/t/<str:typed>/", console.console, name="console"),
    path("admin/t/<str:typed>/seat/<int:number>/", console.act_for, name="act_for"),
    path("admin/t/<str:typed>/replay/", replay.masters_replay, name="masters_replay"),
]
