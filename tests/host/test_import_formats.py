"""What the import makes of files as databases and spreadsheets export them."""

import io
import json
import tracemalloc
from datetime import date

import pytest

from critical_path.server.host.import_file import ImportFile

CLEAN = [("42", date(2027, 5, 15), 99_000), ('Zoë, "Z"', date(2027, 4, 3), None)]
ROWS = [{"sub": 42, "day": "2027-05-15T00:00:00", "elapsed_ms": "99000"}, {"sub": 'Zoë, "Z"', "day": "2027-04-03"}]
ZOE = '"Zoë, ""Z"""'
EXPORTS = {
    "JSON Lines": "\n".join(map(json.dumps, ROWS)),
    "an array": json.dumps(ROWS),
    "an indented array": json.dumps(ROWS, indent=2),
    "an array under its table's name": json.dumps({"public.wins": ROWS}, indent="\t"),
    "an array under a title": f"-- Exported today\n\n{json.dumps(ROWS, indent=2)}",
    "pages of arrays": "\n".join(json.dumps([row]) for row in ROWS),
    "indented objects": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "MongoDB": '{"log":[{}],"sub":"42","day":{"$date":"2027-05-15T00:00:00Z"},"elapsedMs":99000}\n'
    + json.dumps(ROWS[1]),
    "CSV": f"sub,day,elapsed_ms\n42,2027-05-15,99000\n{ZOE},2027-04-03,\n",
    "pandas": f",day,elapsed_ms,sub\n0,2027-05-15 00:00:00+02:00,99000.0,42\n1,2027-04-03,NaN,{ZOE}\n",
    "MySQL": 'sub\tday\telapsed_ms\n42\t2027-05-15 18:30:00\t99000\nZoë, "Z"\t2027-04-03\t\\N\n',
    "psql": 'sub|day|elapsed_ms\n42|2027-05-15 00:00:00+00|99000\nZoë, "Z"|2027-04-03|\n(2 rows)\n',
    "an American sheet": f'Wins,,\n,,\nSub,Day,Elapsed ms\n42,5/15/27 12:00 AM,"99,000"\n,,\n{ZOE},"April 3, 2027",\n',
    "a German sheet": f"sep=;\nsub;day;elapsed_ms;;\n42;15.05.2027;99.000,00;;\n{ZOE};03.04.2027;;;\n",
    "typed by hand": f"sub, day, elapsed_ms\n42, 15/05/2027, 99 000 ms\n{ZOE}, 3-Apr-27\n",
    "two files joined": f"sub,day,elapsed_ms\n42,20270515,9.9E+04\n\ufeffday,sub\n2027/4/3,{ZOE}\n",
}


def read(content, **options):
    data, complaints = content if isinstance(content, bytes) else content.encode(), []
    file = ImportFile(
        io.BufferedReader(io.BytesIO(data)),
        date(2027, 6, 1),
        lambda *said: complaints.append(": ".join(said)),
        **options,
    )
    return [each[:3] for each in file], complaints


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_ordinary_export_reads_like_a_clean_file(kind):
    for encoding, end in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")):
        assert read(EXPORTS[kind].replace("\n", end).encode(encoding)) == (CLEAN, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("ada,03/04/2027,", "'03/04/2027' is ambiguous: it could be 2027-03-04 or 2027-04-03"),
        ("ada,15/05/27,", "it could be 2015-05-27 or 2027-05-15"),
        ("ada,2027-05-14T22:00:00.000Z,", "depends on the time zone"),
        ("ada,46522,", "not '46522'"),
        ("ada,2027-02-30,", "day must be a date"),
        ("ada,,", "day is empty"),
        ("ada,2027-06-02,", "in the future"),
        ("ada,2027-05-15,99.000", "it could be 99 or 99000"),
        ("ada,2027-05-15,1:39", "milliseconds"),
        ("ada,2027-05-15,99,000", "It has 4 values, and the header has 3"),
        ("ada ,2027-05-15,", "'ada ' begins or ends with a space"),
        (" ada,2027-05-15,", "' ada' begins or ends with a space"),
        ("ada\u200b,2027-05-15,", "'ada\\u200b' begins or ends"),
        ("1.23457E+15,2027-05-15,", "a spreadsheet has reformatted it"),
        ("42.0,2027-05-15,", "a spreadsheet has reformatted it"),
        ("NULL,2027-05-15,", "sub is empty"),
        ('"ada"x,2027-05-15,', "quotes do not match"),
        ("ada", "It has no day"),
        ("a" * 20_000, "longer than 16,384"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_value_is_named_and_the_next_line_is_read(row, cause):
    days, (complaint,) = read(f"Wins\nsub,day,elapsed_ms\n{row}\n0042,2027-05-15,\n")
    assert days == [("0042", date(2027, 5, 15), None)]
    assert complaint.startswith("line 3: ") and cause in complaint


@pytest.mark.parametrize(
    ("content", "good", "complaint"),
    [
        (json.dumps(ROWS)[:-1], 2, "item 3: The file ends before its array does"),
        (json.dumps(ROWS)[:-9], 1, "item 2: It is not valid JSON, so the rest of the file was not read"),
        (json.dumps([ROWS[0], 7, ROWS[1]]), 2, "item 2: It must be one JSON object"),
        ('[{"sub": 4.2e1, "day": "2027-05-15"}]', 0, "item 1: sub must be text or a whole number"),
        ('[{"sub": "a", "day": 1810339200000}]', 0, "item 1: day must be a date"),
        ('{"sub": "a", "sub": "b", "day": "2027-05-15"}', 0, "line 1: It gives sub twice"),
        ('sub,day\n"a,2027-05-15\nb,2027-05-15\n', 0, "line 2: Its quotes do not match. Nothing was read up to line 3"),
        ("\ufeff\n", 0, "line 1: The file is empty."),
        ("ada,2027-05-15\n", 0, "line 1: The file must be JSON Lines, one JSON array of objects, or CSV whose header"),
        ("sub,day\nZoë,2027-05-15\nada,2027-05-15".encode("cp1252"), 1, "line 2: sub is not UTF-8 text"),
        ("sub,day\nada,2027-05-15".encode("utf-16-le"), 0, "line 1: The file is not UTF-8 text"),
        (b"PK\x03\x04\0\0\xff", 0, "line 1: The file is not UTF-8 text. Export it as CSV"),
    ],
)
def test_a_damaged_file_says_what_was_not_read(content, good, complaint):
    days, (said,) = read(content)
    assert len(days) == good and said.startswith(complaint)


@pytest.mark.parametrize(("order", "day"), [("dmy", date(2027, 4, 3)), ("mdy", date(2027, 3, 4))])
def test_the_day_order_settles_an_ambiguous_date(order, day):
    assert read("sub,day\nada,03/04/2027\nada,3/4/27", day_order=order) == ([("ada", day, None)] * 2, [])


def test_an_array_on_one_line_is_never_held_whole():
    data = json.dumps([{"sub": f"{n:0500}", "day": "2027-05-15"} for n in range(10_000)]).encode()
    tracemalloc.start()
    try:
        file = ImportFile(io.BufferedReader(io.BytesIO(data)), date(2027, 6, 1), pytest.fail)
        assert sum(each.where == f"item {int(each.sub) + 1}" for each in file) == 10_000
        assert tracemalloc.get_traced_memory()[1] < len(data) / 3
    finally:
        tracemalloc.stop()
