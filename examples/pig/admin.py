from django.contrib import admin

from pig.models import Bonus
from waystation.sets.editing import InSetAdmin

admin.site.register(Bonus, InSetAdmin, list_display=["name", "pot", "points"])
