"""Files as people save them."""

import csv
from io import BytesIO, StringIO

from openpyxl import Workbook
from PIL import Image


def as_text(rows, separator=","):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def image(name, colour="teal", size=(1600, 1200), mode="RGB"):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, "PNG")
    file.name = name
    file.seek(0)
    return file
