"""A run's settings and players, read through the game's own form for a new table."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from waystation.core.languages import translated
from waystation.core.problems import Problem
from waystation.sets.models import ContentSet
from waystation.tables.stations import Station

SWITCH_WORDS = {
    **dict.fromkeys(["yes", "on", "true", "1"], True),
    **dict.fromkeys(["no", "off", "false", "0"], False),
}


def settings_form(
    station: Station, content_set: ContentSet, data: Mapping[str, Any] | None = None
) -> forms.Form:
    """With the set already chosen, whatever is sent."""
    form = station.settings_form(data)
    if "set" in form.fields:
        form.fields["set"].disabled = True
        form.initial["set"] = content_set.pk
    return form


def _options(field: forms.Field) -> list[tuple[str, str]]:
    choices: Any = field.choices if isinstance(field, forms.ChoiceField) else []
    return [(str(value), str(label)) for value, label in choices if value != ""]


def _value_of(name: str, field: forms.Field, typed: str) -> Any:
    """A choice may be named by its label too, as a board must be."""
    known: dict[str, Any] = {}
    if isinstance(field, forms.BooleanField):
        known, hint = SWITCH_WORDS, ["yes", "no"]
    elif options := _options(field):
        known = {name.casefold(): value for value, label in options for name in (label, value)}
        hint = [label if value.isdecimal() else value for value, label in options]
    if known and typed.casefold() not in known:
        message = _("%(name)s cannot be “%(value)s”. Choose from: %(choices)s.")
        raise Problem(message % {"name": name, "value": typed[:40], "choices": ", ".join(hint)})
    return known.get(typed.casefold(), typed)


def default_data(form: forms.Form) -> dict[str, Any]:
    """What a browser would send if nothing were touched."""
    first = {name: options[0][0] for name, f in form.fields.items() if (options := _options(f))}
    return first | {field.name: field.value() for field in form if field.value() is not None}


def typed_settings(station: Station, content_set: ContentSet, pairs: list[str]) -> dict[str, Any]:
    """Cleaned, from pairs such as `hits=4`."""
    blank = settings_form(station, content_set)
    data, names = default_data(blank), [name for name in blank.fields if name != "set"]
    for pair in pairs:
        name, equals, typed = (part.strip() for part in pair.partition("="))
        if not equals:
            message = _("Write a setting as NAME=VALUE, not “%(typed)s”.")
            raise Problem(message % {"typed": pair[:40]})
        if name not in names:
            message = _("There is no setting called “%(name)s”. The settings are: %(names)s.")
            raise Problem(message % {"name": name[:40], "names": ", ".join(names)})
        data[name] = _value_of(name, blank.fields[name], typed)
    form = settings_form(station, content_set, data)
    if not form.is_valid():
        faults = (f"{name}: {error}" for name, errors in form.errors.items() for error in errors)
        raise Problem(" ".join(faults))
    return form.cleaned_data


def fill_in(form: forms.Form, settings: Mapping[str, Any]) -> None:
    """Fill it with an earlier run's settings, where a row such as a board is stored by name."""
    for name, value in settings.items():
        if isinstance(field := form.fields.get(name), forms.ModelChoiceField):
            value = next((key for key, label in _options(field) if label == value), None)
        form.initial[name] = value


def non_default(station: Station, settings: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """The label and value of each setting that is not the game's default."""
    form = station.settings_form()
    for name, field in form.fields.items():
        if name not in settings or (value := settings[name]) == form.initial.get(name):
            continue
        if isinstance(value, bool):
            value = _("yes") if value else _("no")
        elif not isinstance(field, forms.ModelChoiceField):
            value = dict(_options(field)).get(value, value)
        yield str(field.label), str(value)


def players(station: Station, trial: str) -> str:
    return translated(station.trials[trial].title) if trial in station.trials else trial
