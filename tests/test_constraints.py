"""The pinned versions. The head of `constraints.txt` has the command that renews it."""

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.server import ROOT


def listed(name):
    lines = (ROOT / name).read_text().splitlines()
    return [Requirement(line) for line in lines if line and not line.startswith(("#", "-r"))]


def test_every_requirement_is_pinned_to_a_version_within_its_range():
    pins = {canonicalize_name(pin.name): pin.specifier for pin in listed("constraints.txt")}
    for wanted in listed("requirements.txt") + listed("requirements-dev.txt"):
        (pin,) = pins[canonicalize_name(wanted.name)]
        assert pin.operator == "==" and pin.version in wanted.specifier, wanted
