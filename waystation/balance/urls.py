from django.urls import path

from waystation.balance import pages

urlpatterns = [
    path("admin/sets/<int:pk>/balance/", pages.balance, name="balance"),
    path("admin/sets/<int:pk>/balance/<int:run_id>/", pages.report, name="balance_report"),
]
