from django import template

from waystation.treasury.models import Event

register = template.Library()


@register.simple_tag
def papers() -> list[tuple[str, str]]:
    """The choices, with the present event's first."""
    usual = Event.present().paper
    return sorted(((one.value, str(one.label)) for one in Event.Paper), key=lambda p: p[0] != usual)
