"""What holds for the scripts as files. None of it needs Node.js."""

import json
import re
from graphlib import TopologicalSorter
from hashlib import sha256

from tests.support.server import ROOT

RELEASED_SCRIPTS = (ROOT / "tests/fixtures/scripts-0.1.0.txt").read_text().split()
SCRIPTS = [path for path in (ROOT / "static").rglob("*.js") if "vendor" not in path.parts]
NEWER_FEATURES_IN_OLD_STYLES = 52


def read_json(name):
    return json.loads((ROOT / name).read_text())


def test_only_released_scripts_that_still_exist_are_exempt_from_the_checks():
    listed = read_json("biome.json")["files"]["includes"]
    assert listed[:5] == ["**/*.js", "**/*.mjs", "**/*.d.ts", "!**/vendor", "!tests/fixtures"]
    allowed = {f"!{name}" for name in RELEASED_SCRIPTS if (ROOT / name).exists()}
    assert set(listed[5:]) <= allowed


def test_old_styles_gain_no_feature_that_the_oldest_browsers_lack():
    old = read_json("scripts/javascript/old-styles.json")
    assert all((ROOT / name).exists() for name in old)
    uses = sum(rule["count"] for rules in old.values() for rule in rules.values())
    assert uses <= NEWER_FEATURES_IN_OLD_STYLES


def test_no_scripts_import_each_other_in_a_circle():
    def imports(script):
        names = re.findall(r'(?:from|import)[ (]"(\.[^"]+)"', script.read_text(encoding="utf-8"))
        return {(script.parent / name).resolve() for name in names}

    graph = {script.resolve(): imports(script) for script in SCRIPTS}
    assert sum(map(len, graph.values())) > len(graph)
    TopologicalSorter(graph).prepare()


def test_no_script_reads_an_offers_parameter_by_its_position():
    positional = re.compile(r"params(\?\.)?\[\d|params\??\.at\(|\] = [\w.?]+\.params;")
    assert [path for path in SCRIPTS if positional.search(path.read_text(encoding="utf-8"))] == []


def test_the_lock_names_no_registry():
    assert not any("resolved" in one for one in read_json("package-lock.json")["packages"].values())


def test_each_vendored_file_is_the_one_whose_version_is_recorded():
    record = (ROOT / "docs/developer/javascript.md").read_text(encoding="utf-8")
    folders = ("static/vendor", "tests/vendor", "waystation/pdf/fonts")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.*")]
    assert files
    for path in (path for path in files if path.suffix in (".js", ".woff2", ".ttf")):
        name, digest = path.relative_to(ROOT).as_posix(), sha256(path.read_bytes()).hexdigest()
        assert re.search(rf"`{name}` \|.*\d\.\d.*\| `{digest[:8]}`", record), name
