"""Another's game gets its import, printouts and balance report, whether or not it names them."""

import shutil

import pypdfium2
import pytest

from tests.support.server import ROOT, Server

RELEASED = ROOT / "tests/fixtures/games-0.1.0"
PRINT = """
from django.contrib.auth.models import User
from django.test import Client
from waystation.sets.choosing import usual_set
master = Client()
master.force_login(User.objects.create_superuser("m"), "django.contrib.auth.backends.ModelBackend")
pdf = master.get(f"/admin/sets/{usual_set('pig').pk}/print/?what=counters")
open("%s", "wb").write(pdf.getvalue())
"""


def named(_folder):
    return ROOT / "examples"


def unnamed(folder):
    """The released example, with parts that were written for that release."""
    for part in ("pig", "unnamed-parts"):
        shutil.copytree(RELEASED / part, folder / "pig", dirs_exist_ok=True)
    return folder


@pytest.mark.parametrize(("install", "chart"), [(named, "bonuses"), (unnamed, "faces")])
def test_a_spreadsheet_is_imported_printed_and_played_by_bots(install, chart, tmp_path):
    games = {"PYTHONPATH": str(install(tmp_path)), "WAYSTATION_MORE_GAMES": "pig"}
    server = Server(tmp_path / "data", **games).prepared()
    sheet, pdf, report = (tmp_path / name for name in ("pig.csv", "pig.pdf", "pig.html"))
    sheet.write_text("Name,Pot,Points\nTruffle,12,3\n")
    assert server.manage("import_cards", "pig", sheet)["added"] == 1

    assert server.run("shell", "-c", PRINT % pdf).stderr == ""
    assert "truffle" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().lower()

    assert server.manage("simulate", "pig", "--games", "20", "--report", report)["counts"][chart]
    assert f"The commonest {chart}" in report.read_text(encoding="utf-8")


def test_the_example_speaks_the_language_that_is_asked_for(tmp_path):
    games = {"PYTHONPATH": str(named(tmp_path)), "WAYSTATION_MORE_GAMES": "pig"}
    server = Server(tmp_path / "data", **games, WAYSTATION_LANGUAGE="de").prepared()
    server.manage("simulate", "pig", "--games", "1", "--report", report := tmp_path / "pig.html")
    assert "Schwein" in report.read_text(encoding="utf-8")
