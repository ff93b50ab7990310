from django.urls import path

from tabletop.builder import WORKSHOP

urlpatterns = [
    path("tabletop/warbands/", WORKSHOP.shelf, name="tabletop_warbands"),
    path("tabletop/warbands/<int:number>/", WORKSHOP.builder, name="tabletop_warband"),
]
