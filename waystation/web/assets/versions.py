"""Every static file as it was when this process first needed one."""

import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path, PurePath

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage

SPRITE = "icons.svg"
_SYMBOL = re.compile(rb'<symbol id="([^"]+)".*?</symbol>')
_IMPORT = re.compile(rb'^(?:@?import|(?:import|export)\b[^";]*\bfrom) "([^"]+)";', re.MULTILINE)


class StaticFiles:
    """One version covers all the files, so a relative import cannot leave its own version."""

    def __init__(self, contents: dict[str, bytes]) -> None:
        digest = sha256()
        for name, content in sorted(contents.items()):
            digest.update(name.encode() + sha256(content).digest())
        self.version = digest.hexdigest()[:12]
        self.contents = dict(contents)
        for symbol in _SYMBOL.finditer(contents.get(SPRITE, b"")):
            alone = b'<svg xmlns="http://www.w3.org/2000/svg">%b</svg>' % symbol[0]
            self.contents[f"icons/{symbol[1].decode()}.svg"] = alone

    def imports_of(self, entry: str) -> list[str]:
        """All that a module or a stylesheet pulls in, however indirectly."""
        found = [entry]
        for name in found:
            for relative in _IMPORT.findall(self.contents.get(name, b"")):
                if (imported := posixpath.normpath(f"{name}/../{relative.decode()}")) not in found:
                    found.append(imported)
        return found[1:]


@cache
def static_files() -> StaticFiles:
    contents: dict[str, bytes] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list([".*", "*~"]):
            contents.setdefault(PurePath(name).as_posix(), Path(storage.path(name)).read_bytes())
    return StaticFiles(contents)


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{static_files().version}/{name}")
