from django.urls import path

from waystation.treasury import lookup

urlpatterns = [
    path("c/", lookup.ask, name="lookup"),
    path("c/<str:typed>/", lookup.look_up, name="certificate"),
]
