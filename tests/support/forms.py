"""Sending a page's form with the test client, as a browser would."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._select = [], None

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        if tag == "form":
            self.forms.append({"fields": {}, "buttons": []})
        elif tag == "input" and "name" in has and has.get("type") != "checkbox":
            self.forms[-1]["fields"].setdefault(has["name"], []).append(has.get("value") or "")
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and self._select:
            fields = self.forms[-1]["fields"]
            if self._select not in fields or "selected" in has:
                fields[self._select] = [has["value"]]
        elif tag == "button":
            self.forms[-1]["buttons"].append(has.get("value"))

    def handle_endtag(self, tag):
        if tag == "select":
            self._select = None


class Page:
    """As it was when it was opened, so that it can go stale."""

    def __init__(self, client, path):
        self.client, self.path = client, path
        self.text = client.get(path).content.decode()
        parser = _Forms()
        parser.feed(self.text)
        self.forms = parser.forms

    @property
    def buttons(self):
        return [button for form in self.forms for button in form["buttons"]]

    def fields(self, button):
        return next(form["fields"] for form in self.forms if button in form["buttons"])

    def press(self, button, **typed):
        sent = {**self.fields(button), "do": button, **typed}
        return self.client.post(self.path, sent, follow=True).content.decode()
