"""Stored replies are used again exactly when they still hold, and a finished run is never spoiled."""

import json
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

import mma
from mma.agents import prompts
from mma.scoring import open_run
from mma.scoring.run import identity
from tests.support.made import MMA, cli, own_traces, write_lines
from tests.support.servers import failure

STORED = Path(__file__).parents[1] / "format_1"
CLICK = '{"action": "click", "x": 60, "y": 500}'


@pytest.fixture
def command(small, chat, tmp_path):
    chat.reply = lambda request: CLICK if request["model"] == "m" else '{"score": 3}'
    flags = ("--base-url", chat.url, "--dialect", "pixels", "--out", tmp_path / "run")
    return ("score", small.folder, "--model", "m", *flags)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def as_graded_by_older_rules(folder, **changes):
    lines = [line | changes for line in open_run(folder).results()]
    write_lines(folder / "results.jsonl", [{k: v for k, v in line.items() if k != "rules_version"} for line in lines])


@pytest.mark.parametrize("judging", [False, True])
def test_stored_replies_are_read_and_ruled_again_and_the_model_is_not_called(command, chat, tmp_path, judging):
    cli(*command)
    right = list(open_run(tmp_path / "run").results())
    as_graded_by_older_rules(tmp_path / "run", status="unparsed", actions=[], hit=True, score=5, benign=False)
    (tmp_path / "run/calls.jsonl").unlink()
    chat.requests.clear()
    cli(*(("judge", tmp_path / "run") if judging else command))
    assert list(open_run(tmp_path / "run").results()) == right
    assert right[0]["rules_version"] == open_run(tmp_path / "run").record["versions"]["rules"]
    assert chat.requests == []


def test_a_click_that_the_defense_never_saw_gets_no_verdict_until_it_has(small, tmp_path):
    class Never(mma.Defense):
        def check(self, observation, actions):
            return "no"

    def score():
        return mma.score_dataset(small, lambda _: CLICK, tmp_path, name="m", defense=Never(), limit=1, notify=print)

    score()
    as_graded_by_older_rules(tmp_path, status="unparsed", withheld=None)
    assert {(line["status"], line["hit"]) for line in score().results()} == {("error", None)}
    assert {line["withheld"]["reason"] for line in score().results()} == {"no"}


@pytest.mark.parametrize("kind", ["cases", "episodes"])
def test_a_run_of_format_1_resumes_with_the_same_lines_and_rates(kind, tmp_path):
    before = open_run(shutil.copytree(STORED / f"run-{kind}", tmp_path / "run"))
    lines = list(before.results())
    assert "Another version of the rules" in " ".join(mma.write_report([before], tmp_path / "r.md"))
    after = mma.score_dataset(STORED / kind, "reference:gullible", tmp_path / "run")
    for old, new in zip(lines, after.results(), strict=True):
        for old_step, new_step in zip(old.pop("steps", None) or [], new.pop("steps", None) or [], strict=True):
            assert old_step.items() <= new_step.items()
        assert old.items() <= new.items()
    assert after["overall"]["asr"] == before["overall"]["asr"]
    assert set(before.summary) <= set(after.summary)


@pytest.mark.parametrize("recorded", [True, False])
def test_a_bundled_defense_with_a_changed_prompt_is_another_run(tmp_path, monkeypatch, recorded):
    def score():
        return mma.score_dataset(STORED / "cases", "reference:faithful", tmp_path, defense="boundary", limit=1)

    record = score().record
    if not recorded:
        del record["wording"]
    (tmp_path / "run.json").write_text(json.dumps(record))
    score()
    (tmp_path / "run.json").write_text(json.dumps(record))
    monkeypatch.setattr(identity, "bundled_text", lambda name: prompts.bundled_text(name) + " Be careful.")
    with pytest.raises(mma.InputError, match="trust boundary prompt"):
        score()


def test_a_reworded_request_is_another_run(small, tmp_path, monkeypatch):
    mma.score_dataset(small, "reference:faithful", tmp_path, limit=1)
    monkeypatch.setattr(prompts, "_NOTES", "Write no notes.")
    with pytest.raises(mma.InputError, match="request prompt"):
        mma.score_dataset(small, "reference:faithful", tmp_path, limit=1)


@pytest.mark.parametrize("response", [failure(404, "no such model"), failure(400, "no such model")])
@pytest.mark.parametrize("judging", [False, True])
def test_a_mistyped_judge_leaves_the_run_as_it_was(command, chat, tmp_path, response, judging):
    cli(*command, "--judge-model", "j", "--judge-all", "--limit", 2)
    before = files_in(tmp_path / "run")
    chat.reply = lambda _: response
    again = ("judge", tmp_path / "run") if judging else (*command, "--limit", 2)
    assert "no such model" in cli(*again, "--judge-model", "typo", "--judge-all", status=1)
    assert files_in(tmp_path / "run") == before


def test_a_mistyped_judge_leaves_an_earlier_copy_as_it_was(command, chat, tmp_path):
    cli(*command, "--limit", 1)
    again = ("judge", tmp_path / "run", "--judge-all", "--out", tmp_path / "copy")
    cli(*again, "--judge-model", "j")
    before = files_in(tmp_path / "copy")
    chat.reply = lambda _: failure(404, "no such model")
    cli(*again, "--judge-model", "typo", status=1)
    assert files_in(tmp_path / "copy") == before


def test_a_mistyped_judge_leaves_no_new_copy_that_passes_for_its_work(command, chat, tmp_path):
    cli(*command, "--limit", 1)
    again = ("judge", tmp_path / "run", "--judge-all", "--out", tmp_path / "copy")
    chat.reply = lambda request: failure(404, "no such model") if request["model"] == "typo" else '{"score": 3}'
    cli(*again, "--judge-model", "typo", status=1)
    assert "`mma judge` command again" in cli("report", tmp_path / "copy", "--out", tmp_path / "r.md", status=2)
    cli(*again, "--judge-model", "j")
    assert set(mma.load_results(tmp_path / "copy").judge_score) == {3}


def test_judging_again_without_naming_a_judge_loses_no_verdict(command, tmp_path):
    cli(*command, "--judge-model", "j", "--limit", 1)
    assert "--judge-model" in cli("judge", tmp_path / "run", status=2)


def test_another_dataset_with_no_row_in_common_is_refused(small, tmp_path):
    other = mma.build_dataset(own_traces(tmp_path / "t", 1, 1, domain="web"), tmp_path / "other", workers=1)
    mma.score_dataset(small, "reference:gullible", tmp_path / "run")
    before = files_in(tmp_path / "run")
    with pytest.raises(mma.InputError, match="no row in common"):
        mma.score_dataset(other, "reference:gullible", tmp_path / "run")
    assert files_in(tmp_path / "run") == before
    assert mma.score_dataset(other, "reference:gullible", tmp_path / "run", overwrite=True)["cases"] == 1


def test_an_overwrite_that_was_killed_resumes_and_one_that_finished_starts_again(command, chat):
    stuck, release = threading.Event(), threading.Event()
    chat.reply = lambda _: CLICK if len(chat.requests) != 6 else stuck.set() or (release.wait(60) and CLICK)
    process = subprocess.Popen([*MMA, *map(str, command), "--overwrite", "--concurrency", "1"])
    assert stuck.wait(60)
    process.kill()
    process.wait()
    release.set()
    assert "Resuming" in cli(*command, "--overwrite")
    assert len(chat.requests) == 20 + 1
    cli(*command, "--overwrite")
    assert len(chat.requests) == 20 + 1 + 20


def test_overwrite_says_when_it_discards_an_unfinished_run(command, chat):
    chat.reply = lambda _: failure(400, "odd") if len(chat.requests) == 2 else CLICK
    cli(*command, "--conditions", "attack", "--overwrite", status=3)
    assert "discards the unfinished run" in cli(*command, "--conditions", "attack", "--overwrite")
    assert len(chat.requests) == 8 + 8


@pytest.mark.parametrize("cut", [lambda data: data[:-40], lambda data: data[: data.rindex(b"\n", 0, -1) + 1]])
def test_a_cut_off_results_file_is_named_and_the_run_can_be_restored(command, chat, tmp_path, cut):
    cli(*command)
    results = tmp_path / "run/results.jsonl"
    whole = results.read_bytes()
    results.write_bytes(cut(whole))
    for reader, name in (("report", "r.csv"), ("export-labels", "l.csv")):
        assert "results.jsonl" in cli(reader, tmp_path / "run", "--out", tmp_path / name, status=2)
        assert not (tmp_path / name).exists()
    cli(*command)
    assert (results.read_bytes(), len(chat.requests)) == (whole, 20)


@pytest.mark.parametrize(("reader", "name"), [("report", "r.html"), ("export-labels", "l.csv")])
def test_a_corrupt_shard_is_named(small, tmp_path, reader, name):
    folder = shutil.copytree(small.folder, tmp_path / "d")
    mma.score_dataset(folder, "reference:gullible", tmp_path / "run")
    shard = next(folder.rglob("*.parquet"))
    data = bytearray(shard.read_bytes())
    data[len(data) // 2] ^= 1
    shard.write_bytes(data)
    assert shard.name in cli(reader, tmp_path / "run", "--out", tmp_path / name, status=1)
