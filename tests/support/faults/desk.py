"""A master at the desk's pages, who presses a button again whenever no answer comes."""

import re
import time
from collections import Counter
from contextlib import closing, suppress
from html import unescape
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.support.faults.records import Settled

DESK = "/admin/desk/"
SECONDS_BETWEEN_LOOKS = 0.3
PATIENCE = 120


class Browser:
    def __init__(self, ports, session=""):
        self.ports, self.cookies = ports, SimpleCookie(f"sessionid={session}" if session else "")

    def ask(self, path, form=None, port=None, hang_up_after=None):
        """The status and the page, unless it hangs up first."""
        headers = {
            "Accept": "text/html",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{c.key}={c.coded_value}" for c in self.cookies.values()),
        }
        if form is not None:
            form = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"].value, **form})
        with closing(HTTPConnection("127.0.0.1", port or self.ports[0], PATIENCE)) as connection:
            connection.request("GET" if form is None else "POST", path, form, headers)
            if hang_up_after is not None:
                return time.sleep(hang_up_after)
            response = connection.getresponse()
            page = response.read().decode()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response.status, page

    def insist(self, path, form=None):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for port in self.ports:
                with suppress(OSError, HTTPException):
                    status, page = self.ask(path, form, port)
                    assert status == (200 if form is None else 302), f"{path} answered {status}"
                    return page
            time.sleep(SECONDS_BETWEEN_LOOKS)
        raise TimeoutError(f"{path} never answered")


class Desk:
    def __init__(self, ports, session, random):
        self.browser, self.random, self.faults = Browser(ports, session), random, Counter()
        # What the master was told to hand over, and the takings that were reported as settled.
        self.handed_over, self.settled = [], set()

    def work(self, is_over):
        page = self.browser.insist(DESK)
        while not is_over():
            if button := re.search(r'name="do" value="(approve|settle|allow)-(\d+)"', page):
                page = self._press(page, button[1], int(button[2]))
            else:
                time.sleep(SECONDS_BETWEEN_LOOKS)
                page = self.browser.insist(DESK)

    def _press(self, page, verb, subject):
        form = dict(re.findall(rf'name="(revision-{subject})" value="(\d+)"', page))
        if buyer := re.search(rf'name="(buyer-{subject})".*?value="(.*?)"', page):
            form[buyer[1]] = unescape(buyer[2])
        form["do"] = f"{verb}-{subject}"
        fault = self.random.choice([None, "desk_unanswered", "desk_twice"])
        self.faults.update([fault] if fault else [])
        if fault == "desk_unanswered":
            with suppress(OSError):
                self.browser.ask(DESK, form, hang_up_after=self.random.uniform(0, 0.03))
        for _press in range(2 if fault == "desk_twice" else 1):
            self.browser.insist(DESK, form)
            page = self.browser.insist(DESK)
            if verb != "approve":
                self._read_answer(page, subject)
        return page

    def _read_answer(self, page, taking):
        if paid := re.search(r"<strong>Hand .*? (\d+) coins?\.", page):
            self.handed_over.append(Settled(taking, int(paid[1]), None))
        elif issued := re.search(r'Certificate for .*?class="code".*?>(.*?)<', page):
            self.handed_over.append(Settled(taking, 0, issued[1].replace("-", "")))
        else:
            refusal = re.findall(r'<li class="error">(.*?)</li>', page)
            assert "has been dealt with already" in "".join(refusal), (taking, refusal)
        self.settled.add(taking)
