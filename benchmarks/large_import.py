"""How long `import_cards` takes, and its memory, as a file grows; and how soon one is refused.

python -m benchmarks.large_import
"""

import json
import subprocess
import sys
import time
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from benchmarks.support.serving import MANAGE, scratch_data

HEADER = ["name", "kind", "copies", "hits", "modifier", "text", "tags", "effect 1", "amount 1"]


def cards(count: int, extension: str, hits: int = 3) -> bytes:
    rows: list[list[object]] = [[*HEADER]]
    for n in range(count):
        text = f"Живёт в пещере номер {n}. " * 3
        rows.append([f"Тварь {n}", "monster", 1, hits, -1, text, "water; worm", "hurt", 2])
    if extension == "csv":
        return "\n".join("\t".join(map(str, row)) for row in rows).encode("cp1251")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def inflating() -> bytes:
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 101 * 1024 * 1024)
    return saved.getvalue()


def measure(folder: Path, label: str, data: bytes, content_set: str) -> None:
    (file := folder / "list").write_bytes(data)
    command = [*MANAGE, "import_cards", "dungeon", str(file), "--set", content_set]
    # From a small process, since a child's peak memory begins at its parent's.
    watcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:]);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
    )
    began = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", watcher, *command], capture_output=True, text=True)
    seconds, (*said, mb) = round(time.perf_counter() - began, 2), done.stdout.splitlines()
    print(json.dumps({"file": label, "seconds": seconds, "mb": int(mb), "said": " ".join(said)}))


def main() -> None:
    with scratch_data() as folder:
        measure(folder, "the first start", cards(1, "csv"), "first")
        for extension in ("csv", "xlsx"):
            for count in (1, 5000, 10_000, 20_000, 20_001):
                label = f"{count} rows, {extension}"
                measure(folder, label, cards(count, extension), label)
            label = f"5000 rows, {extension}"
            measure(folder, f"{label}, all changed", cards(5000, extension, hits=4), label)
        measure(folder, "11 MB", b"a,b\n" * 2_800_000, "refused")
        measure(folder, "101 MB unpacked", inflating(), "refused")


if __name__ == "__main__":
    main()
