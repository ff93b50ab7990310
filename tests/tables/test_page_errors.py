"""A browser's report of an error while drawing."""

import pytest
from django.test import Client

from waystation.tables.pages import page_errors

REPORT = {"page": "/t/ACEF/", "message": "TypeError: no hand", "stack": "at Hand"}


def send(body=REPORT, address="10.0.0.1", content_type="application/json", **headers):
    browser = Client(enforce_csrf_checks=True, REMOTE_ADDR=address, headers=headers)
    return browser.post("/api/errors/", body, content_type=content_type).status_code


def test_a_report_needs_no_token_and_is_logged_as_an_error(caplog):
    assert send(user_agent="Old phone") == 204
    (record,) = caplog.records
    assert record.levelname == "ERROR"
    assert all(text in record.message for text in (*REPORT.values(), "Old phone"))


def test_a_report_cannot_forge_a_line_or_fill_the_log(caplog):
    forged = "\r\n\x1b[2J\u2028\x85\u202e2030-01-01 ERROR forged %s" + "\U000e0001" * 300
    assert send(dict.fromkeys(REPORT, forged), user_agent="\x1b" * 9000) == 204
    (line,) = caplog.messages
    assert line.isprintable() and len(line) < 4 * page_errors.MOST_CHARACTERS + 100


@pytest.mark.parametrize(
    "body",
    [
        b" ",
        b'{"page": "\xff", "message": ""}',
        [],
        {"page": 1, "message": ""},
        b'{"more": ' + b"[" * 9000,
        REPORT | {"stack": "x" * page_errors.LARGEST_REPORT},
    ],
    ids=["blank", "not UTF-8", "a list", "a number", "deep", "too large"],
)
def test_a_malformed_report_is_refused_and_not_logged(body, caplog):
    assert send(body) == 400 and not caplog.records


def test_another_sites_form_cannot_report(caplog):
    assert send('{"page": "", "message": ""}', content_type="text/plain") == 415
    assert not caplog.records


def test_reports_are_limited_for_each_address_and_in_all(caplog):
    most = page_errors.FROM_AN_ADDRESS_A_MINUTE
    assert [send() for _report in range(most + 40)] == [204] * most + [429] * 40
    statuses = [send(address=f"10.0.1.{number}") for number in range(40)]
    assert statuses[0] == 204 and statuses[-1] == 429
    assert len(caplog.records) == page_errors.IN_ALL_A_MINUTE
