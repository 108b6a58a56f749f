"""A file's text, saved again as editors, spreadsheets and Windows save it."""

import codecs
import csv
import io
import json

ENCODINGS = {
    "plain": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "marked": lambda text: text.encode("utf_8_sig"),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf_16_le"),
    "utf-16 big": lambda text: codecs.BOM_UTF16_BE + text.encode("utf_16_be"),
    "utf-32": lambda text: codecs.BOM_UTF32_LE + text.encode("utf_32_le"),
    "windows": lambda text: text.encode("cp1252", "replace"),
}


def json_forms(text):
    value = json.loads(text)
    styles = [{}, {"separators": (",", ":")}, {"indent": 4, "ensure_ascii": False}, {"indent": "\t"}]
    styles += [{"indent": 1, "separators": (" ,", " : ")}]
    return [text, *(json.dumps(value, **style) + "\n" for style in styles)]


def table_forms(text):
    rows = list(csv.reader(io.StringIO(text)))

    def saved(rows, **dialect):
        csv.writer(out := io.StringIO(), lineterminator="\n", **dialect).writerows(rows)
        return out.getvalue()

    trimmed = [row[: max((n + 1 for n, cell in enumerate(row) if cell), default=0)] for row in rows]
    padded = "".join(
        ", ".join(saved([[cell]]).strip() if cell else "" for cell in row) + "\n" for row in rows
    )
    forms = [saved(rows, delimiter=";"), saved(rows, delimiter="\t"), saved(rows, quoting=csv.QUOTE_ALL)]
    return [text, *forms, saved(trimmed), padded, saved([["My own title"], [], *rows, []])]
