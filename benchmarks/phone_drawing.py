"""How soon a slow phone draws a patch on each game's fullest board, and what it costs when idle.

Usage: python -m benchmarks.phone_drawing [--slowdown N] [GAME...]

Bots choose each seat's moves, which go over real sockets. A patch's time runs from its arrival,
through any wait for the page, until the next frame has been styled, laid out and painted.
Chromium slows a page by keeping it busy, so the idle share is measured at full speed, over all the
browser's processes, and then multiplied by the slowdown. It needs Linux.
"""

import argparse
import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support.serving import GAMES, Server, prepare_django, scratch_data, serving
from tests.support import programs
from tests.support.browser.devices import FLAGS, PHONE
from tests.support.sockets import Client
from waystation.engine import referee
from waystation.engine.offers import enabled

MOST_P95_MS = 50
MOST_IDLE_PERCENT = 2
MOVES = 80
SECONDS_A_MOVE = 0.3
# Chromium tidies up for a few seconds after the last animation.
SECONDS_TO_SETTLE = 10
SECONDS_IDLE = 4
# A message that is posted in a frame's callback comes after that frame's paint.
WATCHER = """(() => {
  Object.assign(window, { drawings: [], longestTask: 0 });
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (!data.startsWith('{"type":"patch"')) return;
        const [heard, { port1, port2 }] = [Date.now(), new MessageChannel()];
        port1.onmessage = () => drawings.push([heard, Date.now()]);
        requestAnimationFrame(() => port2.postMessage(null));
      });
    }
  };
})()"""


class Players:
    """A socket for each seat at a game's fullest board."""

    def __init__(self, server: Server, game: str, sockets: ExitStack) -> None:
        from benchmarks.support.full_boards import FULL_BOARDS
        from waystation.tables import devices

        self.board, self.random = FULL_BOARDS[game], Random(game)
        self.table, self.clients = self.board.open(), {}
        self.url = f"http://station.test:{server.port}/t/{self.table.code}/"
        secrets = {seat.number: devices.new_secret() for seat in self.table.seats.all()}
        for seat, secret in secrets.items():
            self.table.seats.filter(number=seat).update(device=devices.device_of(secret))
        for seat, secret in secrets.items():
            client = Client(server, self.table.code, "seat", secret)
            self.clients[seat] = sockets.enter_context(closing(client))

    def move(self) -> tuple[float, float]:
        """When it was sent and when it was answered, in milliseconds by the wall clock."""
        from benchmarks.support.full_boards import bots_move
        from waystation.tables.storage import world_of

        self.table.refresh_from_db()
        seat, command = bots_move(self.table, world_of(self.table), self.random)
        client = self.clients[seat]
        client.catch_up()
        sent = time.time()
        answer = client.send(client.command(command.verb, **command.args))
        assert answer["type"] == "done", answer
        return 1000 * sent, 1000 * time.time()

    def asked_and_waiting(self) -> tuple[int, int]:
        """Plays on until a seat has its board lit. Returns that seat, and one that is not asked."""
        from waystation.tables.storage import world_of

        while True:
            self.table.refresh_from_db()
            asked = referee.asked(world := world_of(self.table))
            for seat in asked:
                if enabled(referee.answers(world, seat), self.board.lighting_verb):
                    return seat, min(self.clients.keys() - asked)
            self.move()


@contextmanager
def phone_of(browser: Browser, players: Players, seat: int, slowdown: int = 1) -> Iterator[Page]:
    from waystation.tables.devices import COOKIE

    with browser.new_context(**PHONE, device_scale_factor=2) as phone:
        site = players.url.partition("/t/")[0]
        phone.add_cookies([{"name": COOKIE, "value": players.clients[seat].token, "url": site}])
        phone.add_init_script(WATCHER)
        page = phone.new_page()
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(players.url)
        page.locator(".dock").wait_for()
        yield page


def drawing_times(page: Page, players: Players) -> dict[str, float]:
    moves, began = [], time.monotonic() + 1
    for number in range(MOVES):
        time.sleep(max(0, began + number * SECONDS_A_MOVE - time.monotonic()))
        moves.append(players.move())
    time.sleep(1)
    drawings, longest_task = page.evaluate("[drawings, longestTask]")
    times = []
    for heard, drawn in drawings:
        # A busy page hears late. The patch was there by the time that the mover had an answer.
        answers = [answered for sent, answered in moves if sent <= heard + 1]
        times += [drawn - min(heard, answered) for answered in answers[-1:]]
    hundredths = quantiles(times, n=100, method="inclusive")
    return {
        "patches": len(times),
        "p50_ms": round(hundredths[49]),
        "p95_ms": round(hundredths[94]),
        "worst_ms": round(max(times)),
        # The browser reports none under 50 ms.
        "longest_task_ms": round(longest_task),
    }


def processes_of(browser: Browser) -> dict[int, str]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return {process["id"]: process["type"] for process in found["processInfo"]}


def nanoseconds_by_thread(processes: Iterable[int]) -> dict[tuple[int, Path], int]:
    used = {}
    for process in processes:
        for thread in Path(f"/proc/{process}/task").glob("*/schedstat"):
            with suppress(OSError):
                used[process, thread] = int(thread.read_text().split()[0])
    return used


def idle_shares(browser: Browser, players: Players) -> dict[str, float]:
    """Of a core. The two pages rest side by side, and each is charged with all that they share."""
    with ExitStack() as phones:
        own = {}
        for name, seat in zip(("asked", "waiting"), players.asked_and_waiting(), strict=True):
            earlier = processes_of(browser)
            phones.enter_context(phone_of(browser, players, seat))
            own[name] = processes_of(browser).keys() - earlier.keys()
        time.sleep(SECONDS_TO_SETTLE)
        before = nanoseconds_by_thread(processes := processes_of(browser))
        time.sleep(SECONDS_IDLE)
        shares: dict[int, float] = defaultdict(float)
        for (process, thread), used in nanoseconds_by_thread(processes).items():
            shares[process] += (used - before.get((process, thread), 0)) / 1e9 / SECONDS_IDLE
    shared = {process for process, kind in processes.items() if kind != "renderer"}
    return {name: sum(shares[one] for one in shared | own[name]) for name in own}


def measure(browser: Browser, players: Players, slowdown: int) -> dict[str, float]:
    with phone_of(browser, players, 1, slowdown) as page:
        figures = drawing_times(page, players)
    for name, share in idle_shares(browser, players).items():
        figures[f"idle_{name}_percent"] = round(100 * slowdown * share, 1)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--slowdown", type=int, default=4)
    options, misses = parser.parse_args(), []
    # Playwright's event loop runs in this thread, and never while Django does.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    with scratch_data():
        prepare_django()
        with serving() as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=programs.chromium(), args=FLAGS)
            for game in options.games:
                with ExitStack() as sockets:
                    figures = measure(browser, Players(server, game, sockets), options.slowdown)
                print(json.dumps({"game": game, **figures}), flush=True)
                idle = max(figures["idle_asked_percent"], figures["idle_waiting_percent"])
                if figures["p95_ms"] > MOST_P95_MS or idle >= MOST_IDLE_PERCENT:
                    misses.append(game)
    sys.exit(f"MISSES: {', '.join(misses)}" if misses else 0)


if __name__ == "__main__":
    main()
