"""The modules that a game written for version 0.1.0 imports, and that have moved since."""

from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

# Within the package: each old path, and the modules that hold its names now.
MOVED = {
    "commands": "core.commands",
    "languages": "core.languages",
    "problems": "core.problems",
    "textfiles": "files.textfiles",
    "lettering": "pdf.typesetting",
    "balance.studies": "balance.collectors balance.report_builders",
    "prints.art": "pdf.images",
    "prints.folios": "prints.print_sets",
    "prints.pen": "pdf.pen",
    "prints.sheets": "pdf.sheets",
    "sets.characters": "sets.spreadsheets.characters",
    "sets.columns": "sets.spreadsheets.columns",
    "sets.picture_column": "sets.spreadsheets.picture_column",
    "sets.schemas": "sets.spreadsheets.schemas",
    "tables.belongings": "tables.pages.builder_admin",
    "tables.inspecting": "tables.pages.live_admin",
    "tables.seating": "tables.moves.seating",
    "treasury.links": "treasury.hooks",
    "treasury.takings": "treasury.books.takings treasury.artifacts.one_of_a_kind",
}
# Each old name, and the name that it has now.
RENAMED = {
    "Wording": "TranslatedName",
    "Scribe": "StatsCollector",
    "Study": "ReportBuilder",
    "Folio": "PrintSet",
    "Press": "PrintOptions",
    "folio_of": "print_set_of",
    "said": "translated",
    "word": "translated",
    "photograph": "flattened",
}


class OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _dot, old = name.partition(".")
        return ModuleSpec(name, self) if package == "waystation" and old in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        for path in MOVED[module.__name__.partition(".")[2]].split():
            found = vars(import_module(f"waystation.{path}"))
            names.update({name: found[name] for name in found if not name.startswith("_")})
        names.update({old: names[new] for old, new in RENAMED.items() if new in names})
