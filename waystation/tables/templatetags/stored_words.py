"""Words that come from the database or the settings, not from a template."""

from django import template
from django.conf import settings

from waystation.core import languages

register = template.Library()
register.filter(languages.starter_words)


@register.simple_tag
def own_names() -> list[tuple[str, str]]:
    """Each language as its speakers write it. Django's own tag would translate "English"."""
    return list(settings.LANGUAGES)


@register.filter
def own_or_typed(stored: str) -> str:
    return languages.translated(languages.own_or_typed(stored))
