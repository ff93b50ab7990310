"""Bring the translations' .po files into line with the source, and compile them.

    .venv/bin/python scripts/catalogues.py [LANGUAGE ...]

A message belongs to the game that uses it, or to `waystation/tables` if more than one place does.
Django merges every app's catalogue, so one message in two catalogues would hide one of them.
An example keeps all of its messages, since it is installed apart.
"""

import io
import json
import re
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
# Babel's own rules change with its version: a late one gives Italian a third form, for millions.
PLURAL_FORMS = {
    "ru": "nplurals=3; plural=(n%10 == 1 && n%100 != 11 ? 0 : "
    "n%10 >= 2 && n%10 <= 4 && (n%100 < 12 || n%100 > 14) ? 1 : 2);",
    "it": "nplurals=2; plural=(n != 1);",
    "de": "nplurals=2; plural=(n != 1);",
}
LANGUAGES = list(PLURAL_FORMS)
SHARED = "waystation/tables"
GAMES = sorted(
    path.parent.relative_to(ROOT).as_posix()
    for pattern in ("*/station.py", "examples/*/station.py")
    for path in ROOT.glob(pattern)
)
PYTHON, SCRIPTS = "django", "djangojs"
CONTENT = "content"
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
}
STRING = r'\s*("(?:[^"\\]|\\.)*")\s*'
SCRIPT_CALL = re.compile(rf"\b([np]?)gettext\((?:{STRING}(?:,{STRING})?)?")
# The fields of a starter set that players read, unless they hold a key.
WORDED_FIELDS = {"name", "text", "subject", "weapon"}
# Babel would write today's date into every file.
UNDATED = datetime(2026, 1, 1, tzinfo=UTC)

Key = tuple[str, str | None, str]


@dataclass
class Wanted:
    plural: str | None = None
    files: list[str] = field(default_factory=list)

    @property
    def apps(self) -> set[str]:
        games = {Path(game).name: game for game in GAMES}
        users = {next((games[p] for p in Path(f).parts if p in games), SHARED) for f in self.files}
        examples = {app for app in users if app.startswith("examples/")}
        return users if len(users - examples) < 2 else examples | {SHARED}

    def files_for(self, app: str) -> list[str]:
        """An example's catalogue names only its own files, and no other catalogue names them."""
        if app.startswith("examples/"):
            return [name for name in self.files if name.startswith(app)]
        return [name for name in self.files if not name.startswith("examples/")]


Found = tuple[str | None, str, str | None]


def _in_python(source: str) -> Iterator[Found]:
    for _line, words, _notes, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
        yield (context, words, None) if isinstance(words, str) else (context, words[0], words[1])


def _in_template(source: str) -> Iterator[Found]:
    # What `templatize` leaves of the markup is indented at random, which Python cannot read.
    return _in_python(re.sub(r"(?m)^[ \t]+", "", templatize(source)))


def _in_script(source: str) -> Iterator[Found]:
    for kind, first, second in SCRIPT_CALL.findall(source):
        if not first or (kind and not second):
            raise ValueError(f"{kind}gettext needs plain strings in double quotes")
        one, other = json.loads(first), json.loads(second) if kind else None
        yield (one, other or "", None) if kind == "p" else (None, one, other)


def _in_starter(tree: object) -> Iterator[Found]:
    if isinstance(tree, list):
        for part in tree:
            yield from _in_starter(part)
    elif isinstance(tree, dict):
        for name, part in tree.items():
            if name in WORDED_FIELDS and isinstance(part, str):
                if not re.fullmatch(r"[a-z0-9_-]*", part):
                    yield CONTENT, part, None
            else:
                yield from _in_starter(part)


def wanted_messages() -> dict[Key, Wanted]:
    wanted: dict[Key, Wanted] = {}
    sources = [
        *(
            (PYTHON, f"{package}/**/*.py", _in_python)
            for package in ("waystation", "config", *GAMES)
        ),
        (PYTHON, "templates/**/*.html", _in_template),
        (PYTHON, "*/starter/*.toml", lambda source: _in_starter(tomllib.loads(source))),
        (SCRIPTS, "static/**/*.js", _in_script),
        (SCRIPTS, "examples/*/static/**/*.js", _in_script),
    ]
    for domain, pattern, read in sources:
        for path in sorted(ROOT.glob(pattern)):
            if {"migrations", "vendor"} & set(path.relative_to(ROOT).parts):
                continue
            name = path.relative_to(ROOT).as_posix()
            try:
                found = list(read(path.read_text(encoding="utf-8")))
            except Exception as error:
                error.add_note(f"in {name}")
                raise
            for context, words, plural in found:
                one = wanted.setdefault((domain, context, words), Wanted())
                one.plural = one.plural or plural
                one.files += [] if name in one.files else [name]
    return wanted


def path_of(app: str, language: str, domain: str) -> Path:
    return ROOT / app / "locale" / language / "LC_MESSAGES" / f"{domain}.po"


def translations(language: str) -> dict[Key, Any]:
    """A string, or one for each plural form."""
    known: dict[Key, Any] = {}
    for path in sorted(
        path for app in (SHARED, *GAMES) for path in ROOT.glob(f"{app}/locale/{language}/*/*.po")
    ):
        for message in read_po(io.BytesIO(path.read_bytes())):
            words = message.id if isinstance(message.id, str) else message.id[0]
            if words and not message.fuzzy and any(message.string or ""):
                known[path.stem, message.context, words] = message.string
    return known


def catalogue_files(
    language: str, wanted: dict[Key, Wanted], known: dict[Key, Any]
) -> dict[Path, bytes]:
    catalogues: dict[Path, Catalog] = {}
    places = [(key, app) for key in wanted for app in wanted[key].apps]
    for key, app in places:
        one, (domain, context, words) = wanted[key], key
        path = path_of(app, language, domain)
        if path not in catalogues:
            catalogues[path] = _empty_catalogue(language)
        string = known.get(key)
        if isinstance(string, str) == bool(one.plural):
            string = None
        elif string and one.plural:
            string = string[: catalogues[path].num_plurals]
        message = catalogues[path].add(
            (words, one.plural) if one.plural else words,
            string,
            locations=[(name, 0) for name in one.files_for(app)],
            context=context,
        )
        message.flags.clear()
    files: dict[Path, bytes] = {}
    for path, catalogue in catalogues.items():
        source, compiled = io.BytesIO(), io.BytesIO()
        write_po(source, catalogue, width=0, include_lineno=False)
        write_mo(compiled, catalogue)
        files |= {path: source.getvalue(), path.with_suffix(".mo"): compiled.getvalue()}
    return files


def _empty_catalogue(language: str) -> Catalog:
    catalogue = Catalog(
        language,
        header_comment="# Model-written. After an edit, run scripts/catalogues.py.",
        project="Waystation",
        version="",
        msgid_bugs_address="-",
        creation_date=UNDATED,
        revision_date=UNDATED,
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )
    catalogue.mime_headers = [("Plural-Forms", PLURAL_FORMS[language])]
    return catalogue


def update(language: str, wanted: dict[Key, Wanted], known: dict[Key, Any]) -> None:
    for path, data in catalogue_files(language, wanted, known).items():
        # Babel signs a file with its version, which would change every file on an upgrade.
        data = data if path.suffix == ".mo" else re.sub(rb'"Generated-By: .*\n', b"", data)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def main() -> None:
    wanted = wanted_messages()
    for language in sys.argv[1:] or LANGUAGES:
        update(language, wanted, translations(language))
        print(f"{language}: {len(wanted.keys() - translations(language).keys())} missing")


if __name__ == "__main__":
    main()
