"""Start Waystation both ways that a master would: `scripts/serve`, and the installed wheel."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(port: int, path: str, language: str = "en") -> str:
    address = f"http://127.0.0.1:{port}{path}"
    request = urllib.request.Request(address, headers={"Accept-Language": language})
    with direct.open(request, timeout=20) as response:
        return str(response.read().decode(errors="replace"))


def check(serve: list[str], manage: list[str], folder: Path, **env: str) -> None:
    folder.mkdir(exist_ok=True)
    env = {**os.environ, "WAYSTATION_DATA": str(folder / "data"), **env}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen(
        [*serve, "--host", "127.0.0.1", "--port", str(port)], cwd=folder, env=env
    )
    try:
        for _try in range(3000):
            assert server.poll() is None, "the server stopped"
            try:
                fetch(port, "/healthz")
                break
            except OSError:
                time.sleep(0.1)
        opening = [*manage, "open_table", "dungeon", "--json"]
        table = json.loads(subprocess.check_output(opening, cwd=folder, env=env))
        screen = fetch(port, table["screen_path"])
        assert table["code"] in screen and "modulepreload" in screen
        static = re.findall(r"/static/\w+/", screen)[0]
        assert "<symbol" in fetch(port, f"{static}icons/sun.svg")
        fetch(port, f"{static}admin/css/base.css")
        assert re.search("name=.username", fetch(port, "/admin/"))
        for game in (path.parent.name for path in ROOT.glob("*/station.py")):
            assert re.search("[а-я]", fetch(port, f"/rules/{game}/", "ru").partition("<h2")[2])
            assert "\\u043" in fetch(port, f"/words/ru/{game}.js")
        for file in (ROOT / "static").rglob("*.*"):
            fetch(port, static + file.relative_to(ROOT / "static").as_posix())
    finally:
        server.terminate()
        server.wait()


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
