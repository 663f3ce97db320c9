"""The text of a PDF, a printed line a line."""

from typing import Any

import pypdfium2

from rules_db.errors import JudgeError

_SOFT_HYPHENS = "\x02\ufffe"
_WORD_GAP = 0.09  # of the line's height


def pdf_text(content: bytes) -> str:
    try:
        with pypdfium2.PdfDocument(content) as document:
            return "\n".join(_page_text(page.get_textpage()) for page in document)
    except pypdfium2.PdfiumError as error:
        raise JudgeError("the PDF is damaged or cut off") from error


def _page_text(page: Any) -> str:
    """PDFium drops the space where the font changes, so put one wherever the letters stand apart."""
    text = []
    edge = None
    for index in range(page.count_chars()):
        char = chr(pypdfium2.raw.FPDFText_GetUnicode(page, index))
        if char.isspace() or char in _SOFT_HYPHENS:
            text.append(char if char.isspace() else "-")
            edge = None
            continue
        left, bottom, right, top = page.get_charbox(index, loose=True)
        text.append(f" {char}" if edge is not None and left - edge > _WORD_GAP * (top - bottom) else char)
        edge = right
    return "".join(text)
