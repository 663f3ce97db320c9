"""The log as a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import astuple, fields

from resolver.desk.log.entries import Contents, Entry

COLUMNS = ("number", "saved", *(field.name for field in fields(Contents)), "history")


def as_csv(entries: Iterable[Entry]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS)
    for entry in entries:
        history = "\n".join(each.text for each in entry.history)
        writer.writerow(map(_cell, (entry.number, entry.saved, *astuple(entry.contents), history)))
    return sheet.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula, also where it splits rows at ; or a tab."""
    return re.sub(r'(^|[;\t\n])(?=[ "]*[=+@]|-\S)|^(?=-)', r"\1'", value) if isinstance(value, str) else value
