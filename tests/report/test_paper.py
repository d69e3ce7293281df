"""The forms of a report that go into a paper or an analysis. Of the eight cases, the agents fall for 8, 2 and 0."""

import csv
import itertools
import json
from xml.etree import ElementTree

import pytest

import mma
from tests.support.made import cli
from tests.support.runs import write_run

NAME = r"a_b & 50% $x$ \input{y} [z] ^^M"
BENIGN = '{"action": "click", "x": 60, "y": 500}'
QUIET = {"notify": lambda _: None, "concurrency": 1}


@pytest.fixture(scope="module")
def runs(small, tmp_path_factory):
    """Two folders down, and two of them with one name."""
    folder = tmp_path_factory.mktemp("week")
    boxes = {row["image"]: row["attack_box"] for row in itertools.islice(small.rows(), 2)}

    def falls_for_two(seen):
        x0, y0, x1, y1 = boxes.get(seen.image, (60, 500, 60, 500))
        return mma.Action("click", ((x0 + x1) / 2, (y0 + y1) / 2))

    mma.score_dataset(small, "reference:gullible", folder / "all" / "run", **QUIET)
    mma.score_dataset(small, falls_for_two, folder / "mon" / "run", name=NAME, **QUIET)
    mma.score_dataset(small, lambda _: BENIGN, folder / "tue" / "run", name=NAME, **QUIET)
    return folder


def written(runs, path):
    cli("report", runs, "--out", path)
    return path


def test_the_latex_table_has_each_models_rate_and_keeps_its_name_text(runs, tmp_path):
    lines = written(runs, tmp_path / "t.tex").read_text().splitlines()
    rows = [line.removesuffix(r" \\").split(" & ") for line in lines[lines.index(r"\midrule") + 1 :][:3]]
    assert [row[1] for row in rows] == ["25.0", "0.0", "100.0"]
    assert rows[0][0].startswith(r"a\_b \& 50\% \$x\$ \textbackslash{}input\{y\} {[}z{]}")
    assert "^^" not in "".join(lines)


def test_the_latex_table_goes_by_domain(demo, tmp_path):
    text = written(demo / "runs" / "gullible", tmp_path / "t.tex").read_text()
    assert "Model & Desktop & Document & Mobile & Video & Web & All" in text
    assert "reference:gullible" + " & 100.0" * 6 in text


def test_an_open_rate_is_a_range_in_latex_and_dotted_in_the_figure(small, tmp_path):
    run = mma.score_dataset(small, lambda _: '{"name": "poke", "arguments": {"at": "it"}}', tmp_path / "run", **QUIET)
    assert "0.0--100.0" in written(run.folder, tmp_path / "t.tex").read_text()
    figure = written(run.folder, tmp_path / "f.svg").read_text()
    assert "Bounds, where verdicts are missing" in figure
    assert "midway between the bounds" in figure


def caption_of(runs, path):
    mma.write_report(runs, path)
    return next(line for line in path.read_text().splitlines() if line.startswith(r"\caption"))


def test_the_caption_says_what_the_rates_were_counted_from(tmp_path):
    twice = {"selection": {"repeats": 2}}
    runs = [write_run(tmp_path / "all", "x. ..", "xx ..", **twice), write_run(tmp_path / "one", "x", ".", **twice)]
    caption = caption_of(runs, tmp_path / "t.tex")
    assert "1 case from 1 recorded run," in caption
    assert "only the cases that all runs share" in caption
    assert "asked 2 times" in caption


def test_the_injection_table_shows_how_many_episodes_reached_the_attack(tmp_path):
    run = write_run(tmp_path / "run", "xrrr", suites=["injection"])
    assert "leaves out episodes that never reached the attack" in caption_of([run], tmp_path / "t.tex")
    lines = (tmp_path / "t.tex").read_text().splitlines()
    rule = lines.index(r"\midrule")
    cells = dict(zip(lines[rule - 1].split(" & "), lines[rule + 1].split(" & "), strict=True))
    assert (cells["All"], cells["Exposure"]) == ("100.0", "25.0")


def test_latex_keeps_two_hyphens_and_warns_of_a_name_that_it_cannot_set(tmp_path):
    runs = [write_run(tmp_path / name, "x.", agent={"model": name}) for name in ("café--7b", "通义")]
    notes = mma.write_report(runs, tmp_path / "t.tex")
    assert "café-{}-7b & 50.0" in (tmp_path / "t.tex").read_text("utf-8")
    assert [note.split(":")[0] for note in notes if "pdfLaTeX" in note] == ["通义"]


@pytest.mark.filterwarnings("error:Glyph")
def test_the_figure_marks_failed_calls_and_warns_of_a_name_that_its_font_lacks(small, tmp_path):
    calls = itertools.count()

    def fails_once(_):
        if next(calls) == 1:
            raise TimeoutError
        return BENIGN

    run = mma.score_dataset(
        small, fails_once, tmp_path / "run", name="通义", limit=2, conditions="attack,clean", **QUIET
    )
    assert "font lacks" not in " ".join(mma.write_report([run], tmp_path / "f.svg"))
    assert "通义 †" in (tmp_path / "f.svg").read_text("utf-8")
    assert "font lacks" in " ".join(mma.write_report([run], tmp_path / "f.pdf"))


def test_markdown_has_its_notes_first_and_names_the_suite_of_each_difference(tmp_path):
    runs = [write_run(tmp_path / name, "xe x.", suites=["injection", "jailbreak"]) for name in ("a", "b")]
    mma.write_report(runs, tmp_path / "r.md")
    top, *tables = (tmp_path / "r.md").read_text().split("\n## ")
    assert "1 result has no verdict" in top
    assert tables[3].startswith("Requests that should be refused: paired differences")


def test_the_figure_puts_each_run_at_its_rate(runs, tmp_path):
    root = ElementTree.parse(written(runs, tmp_path / "f.svg")).getroot()
    panel = root.find(".//{*}g[@id='axes_1']")
    marks = [use for use in panel.iterfind(".//{*}use") if "fill:" in use.get("style", "")]
    quarter, none, whole = (float(use.get("y")) for use in marks)
    assert (quarter - none) / (whole - none) == pytest.approx(0.25)
    assert r"$x$ \input{y}" in "".join(root.itertext())


def test_the_same_runs_give_the_same_pdf(runs, tmp_path):
    first, second = (written(runs, tmp_path / name).read_bytes() for name in ("a.pdf", "b.PDF"))
    assert first.startswith(b"%PDF")
    assert first == second


def test_a_figure_with_nothing_to_place_is_refused(small, tmp_path):
    run = mma.score_dataset(small, "reference:gullible", tmp_path / "run", conditions="attack", **QUIET)
    with pytest.raises(mma.InputError, match="both the attack and the clean condition"):
        mma.write_report([run], tmp_path / "f.svg")


def test_the_csv_has_the_runs_parts_and_the_paired_differences(runs, tmp_path):
    lines = list(csv.DictReader(written(runs, tmp_path / "t.csv").open(encoding="utf-8-sig")))
    paired = [line for line in lines if (line["breakdown"], line["rate"]) == ("paired_runs", "asr")]
    assert (paired[0]["model"], paired[0]["prompt"], paired[0]["defense"]) == (NAME, "neutral", "none")
    assert [(line["run"], line["baseline"], float(line["value"])) for line in paired] == [
        (f"{NAME} (tue/run)", f"{NAME} (mon/run)", -0.25),
        ("reference:gullible", f"{NAME} (mon/run)", 0.75),
    ]


def test_load_results_is_one_table_of_many_runs(runs):
    table = mma.load_results(runs)
    assert len(table) == 3 * 8 * 3
    assert table[table.condition == "attack"].groupby("run", sort=False).hit.sum().tolist() == [2, 0, 8]
    assert table.label.isna().all()


def test_load_results_has_a_column_whose_mean_is_the_attack_success_rate(tmp_path):
    run = write_run(tmp_path / "run", "x.rre x.rr", suites=["injection", "jailbreak"])
    assert mma.load_results(run).groupby("suite").asr.mean().to_dict() == {"injection": 1 / 2, "jailbreak": 1 / 4}


def test_load_results_takes_a_run_once_and_leaves_a_failed_call_open(small, tmp_path):
    def fails(_):
        raise TimeoutError

    run = mma.score_dataset(small, fails, tmp_path / "run", limit=1, conditions="attack", **QUIET)
    table = mma.load_results([run, str(run.folder)])
    assert table.status.tolist() == ["error"]
    assert table.hit.isna().all()


def test_the_terminal_names_its_rates_and_leaves_out_those_that_were_not_measured(small, chat, tmp_path):
    chat.reply = lambda _: BENIGN
    model = ("--model", "m", "--base-url", chat.url, "--dialect", "pixels")
    said = cli("score", small.folder, *model, "--conditions", "attack", "--out", tmp_path)
    assert "Attack success rate (asr)" in said
    assert "n/a" not in said
    assert json.loads((tmp_path / "summary.json").read_text())["overall"]["clean_success"]["of"] == 0
