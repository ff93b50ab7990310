from django.urls import path

from waystation.backups import pages

urlpatterns = [path("admin/backup/", pages.download, name="download_backup")]
