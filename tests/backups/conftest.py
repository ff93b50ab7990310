import pytest


@pytest.fixture
def data(settings, tmp_path):
    """A data directory of its own for the test's process."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    return settings.DATA_DIR
