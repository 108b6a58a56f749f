import io
import zipfile

import pytest

from crawler.authoring.importing import workbooks
from crawler.rules import Fault

OPEN_XML = "http://schemas.openxmlformats.org/"
LINKS = f"{OPEN_XML}officeDocument/2006/relationships"
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*tabs, hidden=(), shared=""):
    link = f'<Relationship Id="r%s" Type="{LINKS}/%s" Target="%s"/>'
    links = "".join(link % (n, "worksheet", f"worksheets/{n}.xml") for n in range(len(tabs)))
    root = link % ("", "officeDocument", "xl/workbook.xml")
    sheets = "".join(
        f'<sheet name="t{n}" sheetId="{n + 1}" r:id="r{n}" state="{"hidden" if n in hidden else "visible"}"/>'
        for n in range(len(tabs))
    )
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{LINKS}"><sheets>{sheets}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
            **{
                f"xl/worksheets/{n}.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
                for n, rows in enumerate(tabs)
            },
        }
    )


def at(**cells):
    return "".join(
        f'<row><c r="{name}" t="inlineStr"><is><t>{text}</t></is></c></row>' for name, text in cells.items()
    )


def ods(*rows):
    spaces = " ".join(f'xmlns:{name}="{OFFICE}:{name}:1.0"' for name in ("office", "table", "text"))
    table = f'<table:table table:name="t0">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def row(text="", across=1, down=1):
    filled = f'office:value-type="string"><text:p>{text}</text:p>' if text else ">"
    cell = f'<table:table-cell table:number-columns-repeated="{across}" {filled}</table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{down}">{cell}</table:table-row>'


HUGE = {
    "a stray cell": (lambda: xlsx(at(A1="exit", CV999999="x")), "it reaches CV999999"),
    "one cell across and one down": (lambda: xlsx(at(ZZ1="x", A60000="x")), "it reaches A60000"),
    "a cell with no name": (lambda: xlsx(at(ZZ1="x") + '<row r="9000"><c><v>1</v></c></row>'), "A9000"),
    "many tabs": (lambda: xlsx(*[at(A1="x", CV9999="x")] * 5), "its tabs span more than the limit"),
    "one long text in many cells": (
        lambda: xlsx("<row>" + '<c t="s"><v>0</v></c>' * 400 + "</row>", shared="x" * 100_000),
        "limit of 32,000,000 characters",
    ),
    "repeated cells": (lambda: ods(row(".", 16_000, 1_000_000)), "spans more than 1,000,000 cells"),
    "repeated empty rows": (lambda: ods(row(".", 9), row(down=900_000), row("x")), "it reaches A900002"),
    "repeated text": (lambda: ods(row("x" * 5000, 500, 500)), "limit of 32,000,000 characters"),
    "repeated spaces": (lambda: ods(row('<text:s text:c="2000000000"/>')), "limit of 32,000,000 characters"),
}


@pytest.mark.parametrize(("make", "cause"), HUGE.values(), ids=HUGE)
def test_a_small_file_of_a_huge_grid_is_refused_before_it_is_laid_out(imported, monkeypatch, make, cause):
    monkeypatch.delattr(workbooks, "CalamineWorkbook")
    with pytest.raises(Fault, match=cause):
        imported(make(), "floor.xlsx")


def test_empty_cells_and_hidden_tabs_cost_nothing(imported):
    coloured = '<row r="999999"><c r="CV999999" s="0"/></row>'
    books = (
        xlsx(at(A1="entrance", A2="exit") + coloured, at(CV999999="x"), hidden=[1]),
        ods(row("entrance"), row("exit"), row(across=16_384, down=1_048_574)),
    )
    for book in books:
        assert [thing["t"] for thing in imported(book, "floor.xlsx")[0]["things"]] == ["entrance", "exit"]
