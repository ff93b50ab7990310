"""What the crew are told unasked."""

from django import template

from waystation.treasury import look_alikes
from waystation.treasury.books import clock

register = template.Library()
register.simple_tag(clock.newest_row_in_the_future)
register.simple_tag(look_alikes.groups, name="look_alikes")
