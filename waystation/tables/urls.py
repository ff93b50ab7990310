from django.urls import path

from waystation.tables import first_password, joining, pages

urlpatterns = [
    path("", pages.home, name="home"),
    path("healthz", pages.health, name="health"),
    path("t/<str:typed>/", pages.at_table, name="table"),
    path("t/<str:typed>/screen/", pages.screen, name="screen"),
    path("t/<str:typed>/qr.svg", pages.join_code, name="join_code"),
    path("t/<str:typed>/stand-up/", pages.stand_up, name="stand_up"),
    path("try/<str:game>/", pages.practise, name="practise"),
    path("rules/<str:game>/", pages.rules, name="rules"),
    path("api/tables/<str:typed>/seats/", joining.join_by_script),
    path("setup/<uidb64>/<token>/", first_password.SetPassword.as_view(), name="set_password"),
]
