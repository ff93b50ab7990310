"""A phone with an empty cache scans a join code, and sits down. Prints one JSON object.

Usage: python -m benchmarks.first_load [--runs N] [--mbits M] [--round-trip-ms MS]

The clock runs from asking for the join page until the seat shows a button that can be pressed.
The name is typed in no time. Bytes are all that come down until the icons and fonts are in,
with headers and the socket.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from benchmarks.slow_link import Link, slow_link  # noqa: E402
from benchmarks.start_time import is_healthy  # noqa: E402
from tests.support import programs  # noqa: E402

GAMES = sorted(path.parent.name for path in ROOT.glob("*/station.py"))
LANGUAGES = ("en", "ru")
FLAGS = [
    "--host-resolver-rules=MAP station.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
]
# It runs in each page, so that no time goes in talking to the browser.
PLAYER = """(() => {
  const began = Number(sessionStorage.began ??= performance.timeOrigin);
  const seconds = () => (performance.timeOrigin + performance.now() - began) / 1000;
  requestAnimationFrame(function look() {
    const field = document.readyState !== "loading" && document.querySelector("input#name");
    if (field) return (field.value = NAME), field.form.requestSubmit();
    if (document.querySelector("#table button:enabled")) {
      window.playable ??= seconds();
      const waiting = document.querySelector("symbol:empty") || document.fonts.status !== "loaded";
      if (!waiting) window.drawn = seconds();
    }
    if (!window.drawn) requestAnimationFrame(look);
  });
})()"""


@dataclass
class Load:
    bytes_down: int
    bytes_up: int
    requests: int
    playable_s: float
    drawn_s: float


def first_load(browser: Browser, link: Link, join_path: str, language: str) -> Load:
    with browser.new_context(
        viewport={"width": 360, "height": 720}, is_mobile=True, has_touch=True, locale=language
    ) as phone:
        phone.add_init_script(PLAYER.replace("NAME", json.dumps(f"Phone {time.time_ns()}")))
        page, asked = phone.new_page(), set()
        page.on("request", lambda request: asked.add((request.method, request.url)))
        page.goto(f"http://station.test:{link.port}{join_path}", wait_until="commit")
        page.wait_for_selector("#table button:enabled", state="attached")
        playable, drawn = page.evaluate(
            """new Promise(function look(done) {
              window.drawn ? done([playable, drawn]) : setTimeout(look, 20, done);
            })"""
        )
        assert page.get_attribute("html", "lang") == language
        return Load(link.down.carried, link.up.carried, len(asked), playable, drawn)


@contextmanager
def serving(env: dict[str, str]) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "manage.py", "serve", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL) as server:
        try:
            while not is_healthy(port):
                assert server.poll() is None, "the server stopped"
                time.sleep(0.05)
            yield port
        finally:
            server.terminate()


def open_table(game: str, env: dict[str, str]) -> str:
    command = [sys.executable, "manage.py", "open_table", game, "--json"]
    return str(json.loads(subprocess.check_output(command, cwd=ROOT, env=env))["join_path"])


def medians(loads: list[Load]) -> dict[str, float]:
    figures = {name: median(getattr(load, name) for load in loads) for name in asdict(loads[0])}
    figures["slowest_playable_s"] = max(load.playable_s for load in loads)
    return {name: round(figure, 2) for name, figure in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--mbits", type=float, default=1.5)
    parser.add_argument("--round-trip-ms", type=float, default=40)
    options = parser.parse_args()
    results = []
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        env = {**os.environ, "WAYSTATION_DATA": data}
        with (
            serving(env) as port,
            playwright.chromium.launch(executable_path=programs.chromium(), args=FLAGS) as browser,
        ):
            for game in GAMES:
                for language in LANGUAGES:
                    join_path, loads = open_table(game, env), []
                    for _run in range(options.runs):
                        speed, round_trip = options.mbits * 1e6, options.round_trip_ms / 1000
                        with slow_link(port, speed, round_trip) as link:
                            loads.append(first_load(browser, link, join_path, language))
                    results.append({"game": game, "language": language, **medians(loads)})
    print(json.dumps({**vars(options), "loads": results}))


if __name__ == "__main__":
    main()
