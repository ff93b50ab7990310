"""Reasons for refusing a command."""

from msgspec import Struct

from waystation.engine.text import Text


class Reason(Struct, frozen=True):
    message: Text
    rule: str | None = None


def first_of(*reasons: Reason | bool | None) -> Reason | None:
    """Each is written as `condition and reason`."""
    for reason in reasons:
        if isinstance(reason, Reason):
            return reason
    return None


class Refusal(Exception):
    """A well-formed command that the rules do not allow. Nothing has changed."""

    code = "illegal"

    def __init__(self, message: Text, rule: str | None = None) -> None:
        super().__init__(f"{message} ({rule})" if rule else str(message))
        self.message, self.rule = message, rule

    @classmethod
    def because(cls, reason: Reason) -> "Refusal":
        return cls(reason.message, reason.rule)


class Unlisted(Refusal):
    """A value that is not among a parameter's options."""

    def __init__(self, message: Text, value: int | str) -> None:
        super().__init__(message)
        self.value = value


class Malformed(Refusal):
    """A command of the wrong shape, which no position would allow."""

    code = "malformed"


class Stale(Refusal):
    """An answer to a question that is no longer being asked."""

    code = "stale"


def insist(bar: Reason | None) -> None:
    if bar:
        raise Refusal.because(bar)
