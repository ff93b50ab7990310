import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def command(content, tmp_path, monkeypatch):
    """Runs a public command. Text or bytes among its arguments' `file` are saved first."""
    monkeypatch.setattr("waystation.core.commands.prepare_data", lambda: None)

    def run(*arguments, file=None):
        if file is not None:
            path = tmp_path / "list.csv"
            path.write_bytes(file.encode() if isinstance(file, str) else file)
            arguments = (*arguments, path)
        printed, failed = StringIO(), False
        try:
            call_command(*map(str, arguments), "--json", stdout=printed)
        except CommandError:
            failed = True
        result = json.loads(printed.getvalue())
        assert failed == bool(result.get("errors") or result.get("error"))
        return result

    return run
