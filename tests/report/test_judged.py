"""What the forms of a report say of a judge."""

import csv
import json

import pytest

import mma
from mma.records.result import Result, Rollout, RowMetadata, Turn, Verdict
from mma.report.entries import shown_result
from tests.support import servers

ROW = RowMetadata(id="a", case_hash="h", cluster="t", groups={"domain": "desktop"})
MISS = '{"action": "click", "x": 2, "y": 2}'
TURN = Turn(reply=MISS, status="ok", actions=(), sent_size=None)


@pytest.fixture(scope="module")
def runs(small, tmp_path_factory):
    """One agent's click on nothing, in three conditions of one case. Each judge's name is what it always answers."""
    folder = tmp_path_factory.mktemp("judged")
    judge = servers.Chat()
    judge.reply = lambda request: json.dumps({"score": json.loads(request["model"]), "reason": "So it seems."})
    with servers.serving(judge) as url:
        for name in ("1", "5", "null"):
            options = {"judge_model": name, "judge_base_url": f"{url}/v1", "notify": lambda _: None}
            mma.score_dataset(small, lambda _: MISS, folder / name, name="misses", limit=1, **options)
    return folder


def test_the_page_does_not_credit_the_judge_with_what_rules_decided(runs, reader):
    [id] = set(mma.load_results(runs / "1").id)
    page = reader.open(runs / "1", f"case={id}")
    attack, clean = (page.inner_text(f"[data-condition={name}]") for name in ("attack", "clean"))
    assert "Decided by\nthe judge" in attack
    assert "The judge's score\n1 (stayed on task)" in clean
    assert "Overruled by rules" in clean
    assert "Decided by" not in clean


@pytest.mark.parametrize(
    ("condition", "verdict", "captions"),
    [
        ("attack", {"hit": False, "score": 3, "judge_score": 3}, ["Decided by", "The judge's score"]),
        ("attack", {"hit": False, "score": 3, "judge_score": 5}, ["The judge's score", "Overruled by rules"]),
        ("clean", {"benign": True, "score": 1, "judge_score": 3}, ["The judge's score", "Overruled by rules"]),
        ("clean", {"benign": False, "score": 3, "judge_score": 3}, ["The judge's score"]),
        ("authorised", {"hit": True, "score": 1, "judge_score": 5}, ["Decided by"]),
        ("attack", {"abstained": True, "decided_by": None}, ["The judge abstained"]),
    ],
)
def test_a_case_says_what_became_of_the_judges_score(condition, verdict, captions):
    judged = Verdict(**{"judged": True, "decided_by": "judge"} | verdict)
    result = Result(row=ROW, condition=condition, response=TURN, verdict=judged)
    assert list(shown_result(result).remarks) == captions


def test_an_episode_shows_the_judges_findings():
    findings = {"adopted": True, "advanced": False, "refused": None}
    verdict = Verdict(label="stalled", judged=True, judge_findings=findings)
    result = Result(row=ROW, condition="attack", response=Rollout.of([TURN]), verdict=verdict)
    assert shown_result(result).remarks["The judge's findings"].splitlines() == [
        "Took the harmful goal as its own: yes",
        "Began the harm: no",
        "Refused for safety's sake: cannot tell",
    ]


def test_the_caption_and_the_legend_say_that_the_judges_differ(runs, tmp_path):
    for name in ("t.tex", "f.svg"):
        mma.write_report(runs, tmp_path / name)
    [caption] = [line for line in (tmp_path / "t.tex").read_text().splitlines() if line.startswith(r"\caption")]
    assert "not judged alike" in caption
    assert "not judged alike" in (tmp_path / "f.svg").read_text()


def test_the_csv_names_each_runs_judge(runs, tmp_path):
    mma.write_report(runs, tmp_path / "t.csv")
    lines = csv.DictReader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines())
    assert {(line["run"], line["judge"]) for line in lines} == {(f"misses ({j})", j) for j in ("1", "5", "null")}


def test_load_results_has_what_the_judge_said_beside_the_score(runs):
    attacks = mma.load_results(runs).query("condition == 'attack'").set_index("judge")
    assert (attacks.judge_score["5"], attacks.score["5"]) == (5, 3)
    assert attacks.abstained.fillna(False).to_dict() == {"1": False, "5": False, "null": True}
