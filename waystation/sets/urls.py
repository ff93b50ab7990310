from django.urls import path

from waystation.sets import fonts, pages, spreadsheet_pages

urlpatterns = [
    path("pictures/<str:icon>", pages.picture, name="picture"),
    path("admin/sets/", pages.every_set, name="sets"),
    path("admin/sets/<int:number>/", pages.one_set, name="set"),
    path("admin/sets/<int:number>/import/<str:what>/", spreadsheet_pages.importing, name="import"),
    path("admin/sets/<int:number>/export/<str:what>/", spreadsheet_pages.export, name="export"),
    path("admin/fonts/", fonts.fonts_page, name="fonts"),
    path("admin/import/characters/", spreadsheet_pages.importing, name="import_characters"),
    path("admin/export/characters/", spreadsheet_pages.export, name="export_characters"),
]
