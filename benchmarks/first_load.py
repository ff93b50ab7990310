"""A phone with an empty cache scans a join code, and sits down. Prints one JSON object.

Usage: python -m benchmarks.first_load [--runs N] [--mbits M] [--round-trip-ms MS]

The clock runs from asking for the join page until the seat shows a button that can be pressed.
The name is typed in no time. Bytes are all that come down until the icons and fonts are in,
with headers and the socket.
"""

import argparse
import json
import time
from dataclasses import asdict, dataclass
from itertools import product
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.support.serving import GAMES, open_table, scratch_data, serving
from benchmarks.support.slow_link import Link, slow_link
from tests.support import programs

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
    speed, round_trip, results = options.mbits * 1e6, options.round_trip_ms / 1000, []
    with scratch_data(), serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.chromium(), args=FLAGS)
        for game, language in product(GAMES, LANGUAGES):
            join_path, loads = open_table(game)["join_path"], []
            for _run in range(options.runs):
                with slow_link(server.port, speed, round_trip) as link:
                    loads.append(first_load(browser, link, join_path, language))
            results.append({"game": game, "language": language, **medians(loads)})
    print(json.dumps({**vars(options), "loads": results}))


if __name__ == "__main__":
    main()
