import pytest

from waystation.pdf import fallback_fonts


@pytest.fixture(autouse=True)
def system_fonts(tmp_path, monkeypatch):
    """An empty folder in place of whatever fonts this computer has."""
    monkeypatch.setattr(fallback_fonts, "system_folders", lambda: [tmp_path])
    fallback_fonts.system_only.cache_clear()
    return tmp_path
