from django.urls import path

from waystation.jobs import running

urlpatterns = [path("admin/jobs/", running.own_jobs, name="own_jobs")]
