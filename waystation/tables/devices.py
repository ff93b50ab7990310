"""A device is known by a secret that it holds. Only the secret's hash is stored."""

import hashlib
import secrets

from django.http import HttpRequest, HttpResponseBase

COOKIE = "waystation_device"
COOKIE_SECONDS = 400 * 24 * 60 * 60
SHORTEST_SECRET = 32
# A shared tablet has a secret of its own, which is good for no character and no other table.
SHARED_COOKIE = "waystation_shared"
# It begins a shared tablet's hash. Alone, it holds the seats of one that was taken back.
SHARED = "shared:"


def new_secret() -> str:
    return secrets.token_urlsafe(SHORTEST_SECRET)


def device_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def shared_device_of(secret: str) -> str:
    return SHARED + device_of(secret)[len(SHARED) :]


def is_shared(device: str | None) -> bool:
    return bool(device and device.startswith(SHARED))


def secret_of(request: HttpRequest) -> str:
    secret = request.COOKIES.get(COOKIE, "")
    return secret if len(secret) >= SHORTEST_SECRET else new_secret()


def sender_of(request: HttpRequest) -> str:
    return device_of(secret_of(request))


def shared_sender_of(request: HttpRequest) -> str:
    return shared_device_of(request.COOKIES.get(SHARED_COOKIE, ""))


def remember(response: HttpResponseBase, secret: str, cookie: str = COOKIE) -> None:
    response.set_cookie(cookie, secret, COOKIE_SECONDS, httponly=True, samesite="Lax")
