"""The product's own settings, kept away from the data and services of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

os.environ["WAYSTATION_DATA"] = tempfile.mkdtemp(prefix="waystation-tests-")
atexit.register(shutil.rmtree, os.environ["WAYSTATION_DATA"], ignore_errors=True)
for name in (
    "REDIS_URL",
    "WAYSTATION_PUBLIC_URL",
    "WAYSTATION_PROXY_URL",
    "WAYSTATION_LANGUAGE",
    "WAYSTATION_MORE_GAMES",
    # With it, each of the hundreds of processes that the tests start would compile the source.
    "PYTHONDONTWRITEBYTECODE",
):
    os.environ.pop(name, None)

os.environ["DATABASE_URL"] = os.environ.get("WAYSTATION_TEST_DATABASE", "")

from config.settings import *  # noqa: E402, F403

del os.environ["DATABASE_URL"]

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
