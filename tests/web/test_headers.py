"""Static files, the content policy, and what is believed of a proxy."""

import gzip
import re

import pytest
from asgiref.sync import async_to_sync
from django.conf import settings as project
from django.http import HttpResponse
from django.templatetags.static import static
from django.test import Client

from config.asgi import application
from waystation.web.assets.serving import collect
from waystation.web.assets.versions import StaticFiles, static_files

GZIP = {"Accept-Encoding": "gzip, deflate"}


def fetch(path, headers=None, method="GET"):
    """Through the ASGI application, since static files never reach Django."""
    pairs = [(name.encode(), value.encode()) for name, value in (headers or {}).items()]
    scope = {"type": "http", "method": method, "path": path, "query_string": b"", "headers": pairs}
    sent = []

    async def send(message):
        sent.append(message)

    async_to_sync(application)(scope, None, send)
    body = b"".join(message.get("body", b"") for message in sent)
    headers = {name.decode(): value.decode() for name, value in sent[0]["headers"]}
    return HttpResponse(body, status=sent[0]["status"], headers=headers)


def test_a_versioned_file_is_compressed_on_request_and_kept_for_ever():
    source = (project.BASE_DIR / "static/live/shell.js").read_bytes()
    packed = fetch(static("live/shell.js"), GZIP)
    assert gzip.decompress(packed.content) == source == fetch(static("live/shell.js")).content
    assert "immutable" in packed["Cache-Control"] and packed["Vary"] == "Accept-Encoding"
    assert packed["Content-Type"].startswith("text/javascript")
    assert fetch(static("live/shell.js"), method="POST").status_code == 405


def test_a_static_file_without_a_version_is_revalidated_each_time():
    first = fetch("/static/base.css")
    assert first["Cache-Control"] == "no-cache"
    assert fetch("/static/base.css", {"If-None-Match": first["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    "path", ["0123456789ab/base.css", "../secret-key", "icons/none.svg", "", "\0", "я"]
)
def test_another_version_or_an_unknown_file_is_not_found(path):
    answer = fetch(f"/static/{path}")
    assert (answer.status_code, answer["Cache-Control"]) == (404, "no-store")


def test_collecting_repairs_a_damaged_copy_and_deletes_an_older_version(tmp_path):
    root, files = tmp_path / "static", StaticFiles({"live/a.js": b"new"})
    collect(StaticFiles({"live/a.js": b"old"}), root)
    damaged = collect(files, root) / "live/a.js.gz"
    damaged.write_bytes(bytes(damaged.stat().st_size))
    assert [collect(files, root)] == list(root.iterdir())
    assert gzip.decompress(damaged.read_bytes()) == b"new"


def test_a_change_to_any_file_changes_the_version():
    files = {"a.js": b"one", "b.js": b"two"}
    variants = [files, files | {"b.js": b"2"}, {"a.js": b"one", "c.js": b"two"}]
    assert len({StaticFiles(one).version for one in variants}) == 3
    assert StaticFiles(dict(reversed(files.items()))).version == StaticFiles(files).version


def test_imports_are_followed_across_folders_lines_and_circles():
    files = {
        "game/main.js": b'import {\n  a,\n} from "../live/a.js";\nimport "./b.js";',
        "live/a.js": b'export { c } from "./c.js";\nimport { m } from "../game/main.js";',
    }
    assert StaticFiles(files).imports_of("game/main.js") == ["live/a.js", "game/b.js", "live/c.js"]


def test_a_table_page_preloads_all_that_its_code_imports(client, table):
    page = client.get(table.screen_path).text
    for name in (
        "live/connection.js",
        "vendor/htm/standalone.module.js",
        "dungeon/styles/board.css",
    ):
        assert f'href="{static(name)}"' in page


def test_every_icon_of_the_sprite_is_served_alone():
    names = re.findall(r'<symbol id="([^"]+)"', static_files().contents["icons.svg"].decode())
    assert len(names) > 200
    for name in names:
        assert re.findall(r'id="([^"]+)"', fetch(static(f"icons/{name}.svg")).text) == [name]


@pytest.mark.parametrize("path", ["/", "/nowhere/", "/admin/login/"])
def test_a_page_may_open_a_socket_to_its_own_host_only(client, db, path):
    policy = client.get(path, headers={"Host": "192.168.1.5:8000"})["Content-Security-Policy"]
    assert "connect-src 'self' ws://192.168.1.5:8000; object-src 'none';" in policy
    assert policy.startswith("default-src 'self';") and "unsafe" not in policy


def test_a_bad_host_does_not_get_into_the_policy(client):
    answer = client.get("/", headers={"Host": "a; script-src *"})
    assert answer.status_code == 400 and "*" not in answer["Content-Security-Policy"]


def test_a_static_file_has_a_policy_that_forbids_scripts():
    assert fetch(static("favicon.svg"))["Content-Security-Policy"] == "default-src 'none'"


@pytest.mark.parametrize(("proxy", "other_gets"), [("https://oak.test", 200), ("", 429)])
def test_the_lockout_believes_a_forwarded_address_only_behind_a_proxy(
    db, settings, proxy, other_gets
):
    def guess(forwarded):
        wrong = {"username": "master", "password": "wrong"}
        return Client().post("/admin/login/", wrong, headers={"X-Forwarded-For": forwarded})

    settings.PROXY_URL, settings.AXES_FAILURE_LIMIT = proxy, 3
    assert [guess(f"10.0.0.{n}, 192.0.2.1").status_code for n in range(3)] == [200, 200, 429]
    assert guess("192.0.2.2").status_code == other_gets
