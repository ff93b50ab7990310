"""The geometry and the numbers of a report's parts. Their templates draw them.

Places are percentages, so that a chart fills any width and its text keeps its size.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from statistics import median_low

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from waystation.balance.estimates import Estimate

MOST_COLUMNS = 12
# In the pixels of templates/balance/columns.html.
BASELINE, TALLEST = 170, 130


def percent(share: float) -> str:
    """A share is never rounded to 0% or 100%."""
    whole = round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
    return _("%(number)s%%") % {"number": whole}


def amount(number: float) -> str:
    places = 0 if number >= 100 or number == int(number) else 1 if number >= 1 else 2
    return number_format(round(number, places), places, force_grouping=True)


def _place(share: float) -> str:
    return f"{100 * share:.2f}%"


def margin(estimate: Estimate, show: Callable[[float], str]) -> str:
    if estimate.low is None or estimate.high is None:
        return _("Too few games to tell")
    low, high = show(estimate.low), show(estimate.high)
    if low == high:
        return _("It hardly varied in these games")
    return _("Likely %(low)s to %(high)s") % {"low": low, "high": high}


@dataclass
class Headline:
    label: str
    value: str
    margin: str


@dataclass
class Bar:
    label: str
    length: float
    value: str
    detail: str = ""
    margin: str = ""
    low: float | None = None
    high: float | None = None
    even: float | None = None

    @property
    def places(self) -> dict[str, str]:
        named = {"end": self.length, "low": self.low, "high": self.high, "even": self.even}
        return {name: _place(share) for name, share in named.items() if share is not None}

    @property
    def verdict(self) -> str:
        if self.even is None or self.low is None or self.high is None:
            return ""
        if self.low > self.even:
            return _("▲ above even")
        return _("▼ below even") if self.high < self.even else ""


@dataclass
class Bars:
    title: str
    about: str
    bars: list[Bar]
    template = "balance/bars.html"


@dataclass
class Column:
    amounts: str
    times: int
    share: str
    x: str
    width: str
    middle: str
    y: int
    height: int
    tick: str
    tick_x: str


@dataclass
class Columns:
    title: str
    about: str
    axis: str
    columns: list[Column]
    summary: str
    cap: str = ""
    cap_x: str = ""
    cap_anchor: str = "start"
    template = "balance/columns.html"


def _step(least: int, most: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if most // step - least // step < MOST_COLUMNS))


def _tick(number: int) -> str:
    """Short, so that every column's label fits across a phone."""
    for size, pattern in ((10**6, _("%(millions)sM")), (1000, _("%(thousands)sk"))):
        if number >= size and number % (size // 10) == 0:
            return pattern % dict.fromkeys(("millions", "thousands"), amount(number / size))
    return str(number)


def histogram(
    title: str, about: str, axis: str, times: Mapping[int, int], cap: int | None = None
) -> Columns:
    least, most, everything = min(times), max(times), sum(times.values())
    step, bins = _step(least, most), Counter[int]()
    for value, often in times.items():
        bins[value // step] += often
    first, last = least // step, most // step
    # A single column must not fill the whole width.
    slot = 1 / max(last - first + 1, 5)
    columns = []
    for index in range(first, last + 1):
        left, start = (index - first) * slot, index * step
        height = max(bool(bins[index]), round(TALLEST * bins[index] / max(bins.values())))
        ends = {"low": start, "high": start + step - 1}
        column = Column(
            amounts=str(start) if step == 1 else _("%(low)s to %(high)s") % ends,
            times=bins[index],
            share=percent(bins[index] / everything),
            x=_place(left + 0.04 * slot),
            width=_place(0.92 * slot),
            middle=_place(left + slot / 2),
            y=BASELINE - height,
            height=height,
            tick=_tick(start),
            tick_x=_place(left + (slot / 2 if step == 1 else 0)),
        )
        columns.append(column)
    figures = {"least": least, "median": median_low(Counter(times).elements()), "most": most}
    summary = _("Least: %(least)s. Typical: %(median)s. Most: %(most)s.")
    summary %= {name: amount(figure) for name, figure in figures.items()}
    chart = Columns(title, about, axis, columns, summary)
    if cap is not None and 0 <= (across := ((cap + (step == 1)) / step - first) * slot) <= 1:
        chart.cap, chart.cap_x = _("Cap: %(cap)s") % {"cap": amount(cap)}, _place(across)
        chart.cap_anchor = "end" if across > 0.5 else "start"
    return chart
