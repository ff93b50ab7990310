from django.urls import path

from waystation.prints import pages

urlpatterns = [path("admin/sets/<int:pk>/print/", pages.prints, name="prints")]
