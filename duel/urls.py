from django.urls import path

from duel import builder

urlpatterns = [
    path("duel/decks/", builder.decks, name="duel_decks"),
    path("duel/decks/<int:number>/", builder.deck, name="duel_deck"),
    path("duel/decks/<int:number>/list.txt", builder.deck_list, name="duel_deck_list"),
]
