"""Start Waystation both ways that a master would: `scripts/serve`, and the installed wheel."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.support.serving import GAMES, ROOT, open_table, serving


def check(serve: list[str], manage: list[str], folder: Path, **env: str) -> None:
    folder.mkdir(exist_ok=True)
    env = {**os.environ, "WAYSTATION_DATA": str(folder / "data"), **env}
    with serving(serve, cwd=folder, env=env, stdout=None) as server:
        table = open_table("dungeon", manage, cwd=folder, env=env)
        screen = server.fetch(table["screen_path"])
        assert table["code"] in screen and "modulepreload" in screen
        static = re.findall(r"/static/\w+/", screen)[0]
        assert "<symbol" in server.fetch(f"{static}icons/sun.svg")
        server.fetch(f"{static}admin/css/base.css")
        server.fetch("/admin/", status=302)
        assert re.search("name=.username", server.fetch("/admin/login/"))
        for file in (ROOT / "static").rglob("*.*"):
            server.fetch(static + file.relative_to(ROOT / "static").as_posix())
        server.headers["Accept-Language"] = "ru"
        for game in GAMES:
            assert re.search("[а-я]", server.fetch(f"/rules/{game}/").partition("<h2")[2])
            assert "\\u043" in server.fetch(f"/words/ru/{game}.js")


def main(scratch: Path) -> None:
    serve = [str(ROOT / "scripts/serve")]
    manage = [str(ROOT / ".venv/bin/python"), str(ROOT / "manage.py")]
    check(serve, manage, scratch / "checkout")
    # Were the second start to run pip, this would make it fail.
    check(serve, manage, scratch / "checkout", PIP_REQUIRE_HASHES="1", PIP_NO_INDEX="1")

    dist, venv = scratch / "dist", scratch / "venv"
    subprocess.run(
        [sys.executable, "-m", "build", "-o", dist, ROOT], check=True, stdout=subprocess.DEVNULL
    )
    packed = zipfile.ZipFile(next(dist.glob("*.whl"))).namelist()
    for app in ("waystation/*", "*"):
        for compiled in ROOT.glob(f"{app}/locale/*/*/*.mo"):
            assert compiled.relative_to(ROOT).as_posix() in packed, f"the wheel lacks {compiled}"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pip = [f"{venv}/bin/pip", "install", "-q", "--no-compile", "-c", f"{ROOT}/constraints.txt"]
    subprocess.run([*pip, *dist.glob("*.whl")], check=True)
    waystation = str(venv / "bin/waystation")
    check([waystation, "serve"], [waystation], scratch / "installed")
    print("The checkout and the wheel both start.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
