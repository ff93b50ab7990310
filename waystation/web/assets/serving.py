"""ServeStatic in front of Django. It serves a copy of the files, made when one is first wanted."""

import gzip
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from filelock import FileLock
from servestatic import ServeStaticASGI

from waystation.web.assets.versions import StaticFiles, static_files


def collect(files: StaticFiles, root: Path) -> Path:
    """Returns the version's folder. A file that a power cut has damaged is written again."""
    (folder := root / files.version).mkdir(parents=True, exist_ok=True)
    with FileLock(root.with_suffix(".lock")):
        for old in set(root.iterdir()) - {folder}:
            shutil.rmtree(old, ignore_errors=True)
        packed = {f"{n}.gz": gzip.compress(data, 6, mtime=0) for n, data in files.contents.items()}
        for name, data in (files.contents | packed).items():
            if not (path := folder / name).exists() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
    return folder


def _add_headers(headers: Headers, path: str, url: str) -> None:
    is_versioned = url.startswith(f"{settings.STATIC_URL}{static_files().version}/")
    headers["Cache-Control"] = "max-age=31536000, immutable" if is_versioned else "no-cache"
    headers["Content-Security-Policy"] = "default-src 'none'"
    headers["X-Content-Type-Options"] = "nosniff"


async def _not_found(scope: Any, receive: Any, send: Any) -> None:
    """Another version's address is not found, so that no page mixes the scripts of two."""
    headers = [(b"cache-control", b"no-store"), (b"content-security-policy", b"default-src 'none'")]
    await send({"type": "http.response.start", "status": 404, "headers": headers})
    await send({"type": "http.response.body"})


@cache
def _server() -> ServeStaticASGI:
    folder = collect(static_files(), settings.DATA_DIR / "static")
    server = ServeStaticASGI(_not_found, allow_all_origins=False, add_headers_function=_add_headers)
    for prefix in (settings.STATIC_URL, settings.STATIC_URL + folder.name):
        server.add_files(folder, prefix)
    return server


def with_static_files(pages: Callable[..., Any]) -> Callable[..., Any]:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        is_static = scope["path"].startswith(settings.STATIC_URL)
        await (_server() if is_static else pages)(scope, receive, send)

    return application
