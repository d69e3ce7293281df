"""CSV files that go to a spreadsheet and come back from one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from mma.files import atomic
from mma.files.folders import existing
from mma.files.text import encoding_of, refuse_lfs_pointer
from mma.records import InputError
from mma.records.printable import printable

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it. Numbers stay numbers."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in (header, *rows))
    return text.getvalue()


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """With a byte order mark, without which Excel misreads UTF-8."""
    atomic.write_text(path, "\ufeff" + csv_text(header, rows))


def read_csv(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """These columns of each row, with the row's number as a spreadsheet shows it."""
    data = existing(path, "file").read_bytes()
    refuse_lfs_pointer(data, path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path}: a workbook, not a CSV file. Save it as CSV.")
    # Excel's plain CSV is in a legacy code page. The columns that are read back are ASCII in all of them.
    text = re.sub(r"\Asep=.\r?\n", "", data.decode(encoding_of(data), errors="replace"))
    for delimiter in ",;\t":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter))
        except csv.Error as error:
            raise InputError(f"{path}: not valid CSV ({error}). Save it again from the spreadsheet.") from error
        for start, row in enumerate(rows[:10]):
            header = [cell.strip().lower() for cell in row]
            if set(columns) <= set(header):
                places = {name: header.index(name) for name in columns}
                for number, cells in enumerate(rows[start + 1 :], start + 2):
                    if any(cell.strip() for cell in cells):
                        yield (
                            number,
                            {name: "".join(cells[at : at + 1]).strip().lstrip("'") for name, at in places.items()},
                        )
                return
    raise InputError(f"{path}: no header with the columns {', '.join(columns)}. Keep the exported file's first row.")


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return printable("'" + cell if _FORMULA.match(cell) else cell)
