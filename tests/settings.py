"""The product's own settings, kept away from the data and services of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

os.environ["WAYSTATION_DATA"] = tempfile.mkdtemp(prefix="waystation-tests-")
atexit.register(shutil.rmtree, os.environ["WAYSTATION_DATA"], ignore_errors=True)
for name in (
    "DATABASE_URL",
    "REDIS_URL",
    "WAYSTATION_PUBLIC_URL",
    "WAYSTATION_PROXY_URL",
    "WAYSTATION_LANGUAGE",
):
    os.environ.pop(name, None)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
