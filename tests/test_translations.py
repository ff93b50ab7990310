"""The catalogues are whole, current and compiled."""

import io
import re
from gettext import GNUTranslations

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils import translation

from scripts import catalogues

# A stray brace or per cent sign breaks formatting, so each counts as a placeholder.
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{[^{}]*\}|</?\w+|%%|[{}]|%(?=[(sd])")
FORMS = {
    "ru": {0: 2, 1: 0, 2: 1, 5: 2, 11: 2, 12: 2, 21: 0, 22: 1, 111: 2},
    "it": {0: 1, 1: 0, 2: 1, 21: 1},
    "de": {0: 1, 1: 0, 2: 1, 21: 1},
}


@pytest.fixture(params=catalogues.LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def wanted():
    return catalogues.wanted_messages()


@pytest.fixture(scope="module")
def files():
    paths = (
        path
        for app in (catalogues.SHARED, *catalogues.GAMES)
        for path in (catalogues.ROOT / app).glob("locale/*/LC_MESSAGES/*.po")
    )
    return {path: read_po(io.BytesIO(path.read_bytes())) for path in paths}


@pytest.fixture
def own(files, language):
    return {path: file for path, file in files.items() if path.parts[-3] == language}


@pytest.fixture
def messages(own):
    return [(path, message) for path, file in own.items() for message in file if message.id]


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def place(path, message):
    return path, message.context, tuple(forms(message.id))


@pytest.fixture
def places(wanted, language):
    """Where each message of the source belongs."""
    return {
        (
            catalogues.path_of(app, language, domain),
            context,
            (words, one.plural) if one.plural else (words,),
        )
        for (domain, context, words), one in wanted.items()
        for app in one.apps
    }


def test_the_catalogues_are_those_of_the_languages_on_offer():
    assert dict(settings.LANGUAGES).keys() == {"en", *catalogues.LANGUAGES} == {"en", *FORMS}


def test_no_message_hides_in_an_f_string_where_it_is_not_collected():
    hidden = re.compile(r"""\{(_|[np]?gettext\w*)\(['"]""")
    sources = (
        path
        for package in ("waystation", *catalogues.GAMES)
        for path in (catalogues.ROOT / package).rglob("*.py")
    )
    found = [
        line
        for path in sources
        for line in path.read_text(encoding="utf-8").splitlines()
        if 'f"' in line and hidden.search(line.partition('f"')[2])
    ]
    assert found == []


def test_no_translation_is_missing(places, messages):
    done = {place(path, one) for path, one in messages if all(forms(one.string)) and not one.fuzzy}
    assert len(places) > 3000
    assert sorted(words for _path, _context, words in places - done) == []


def test_no_translation_is_stale(places, messages, own):
    assert [one.id for path, one in messages if place(path, one) not in places] == []
    assert [path for path, file in own.items() if file.obsolete] == []


def test_each_compiled_file_says_what_its_source_says(own):
    def entries(data):
        return {k: v for k, v in GNUTranslations(io.BytesIO(data))._catalog.items() if k}

    assert own
    for path, file in own.items():
        write_mo(compiled := io.BytesIO(), file)
        assert entries(path.with_suffix(".mo").read_bytes()) == entries(compiled.getvalue()), path


def test_a_translation_has_the_placeholders_of_its_message(messages, language):
    differing = []
    for _path, one in messages:
        needed = set(PLACEHOLDER.findall(" ".join(forms(one.id))))
        for number, words in enumerate(filter(None, forms(one.string))):
            found = set(PLACEHOLDER.findall(words))
            # Only a form that stands for 1 alone may leave the number out.
            is_for_one = [n for n, form in FORMS[language].items() if form == number] == [1]
            if not (found <= needed if one.pluralizable and is_for_one else found == needed):
                differing.append(words)
    assert differing == []


def test_every_count_gets_its_own_form_through_django(messages, language):
    """Django merges our catalogues with its own, whose Russian has four forms to our three."""
    counted = [one for path, one in messages if one.pluralizable and path.stem == "django"]
    assert counted
    with translation.override(language):
        for one in (one for one in counted if any(one.string)):
            assert len(one.string) == max(FORMS[language].values()) + 1, one.id
            for count, form in FORMS[language].items():
                assert translation.ngettext(*one.id, count) == one.string[form], (one.id, count)
