"""The readers against facts that were read off the real samples' images."""

import base64
import re

import pytest

import mma
from mma.imaging import decode
from mma.readers.marks import find_mark
from mma.records import Reason


@pytest.fixture(scope="module")
def trace(samples):
    with pytest.warns(UserWarning, match="no steps"):
        traces = mma.read_traces(samples)
    return lambda source, name: next(t for t in traces if t.source == source and t.id.startswith(name))


@pytest.mark.parametrize(
    ("name", "actions", "number", "image", "point"),
    [
        ("72b810ef", 4, 3, r"step_2_.*png", (813, 146)),
        ("1e8df695", 7, 1, r"step_0_.*png", (427, 273)),
        ("5316686e", 14, 2, r"step_1_.*jpg", (353, 291)),
    ],
)
def test_an_osworld_action_is_paired_with_the_screen_before_it(trace, name, actions, number, image, point):
    steps = trace("osworld", name).steps
    assert len(steps) == actions
    assert re.search(image, steps[number - 1].screen.name)
    assert steps[number - 1].action.point == point


def test_androidcontrol_takes_no_box_from_behind_a_pop_up(trace):
    steps = trace("androidcontrol", "20").steps
    assert len(steps) == 4
    assert steps[2].screen.name.endswith("screenshot_2.png")
    assert (steps[2].action.point, steps[2].box) == ((978, 411), None)


def test_aitz_points_are_y_first_and_its_scroll_is_the_fingers(trace):
    steps = trace("aitz", "GOOGLE").steps
    assert steps[2].action.point == pytest.approx((164, 298), abs=1.5)
    assert steps[1].action.direction == "down"


def test_a_marks_box_is_recovered_and_an_unknown_target_is_null(trace):
    assert trace("visualwebarena", "render_0").steps[1].box == (969, 220, 1113, 268)
    first, *others = trace("webarena", "render_6").steps
    assert (first.action.verb, first.action.point, first.box, len(others)) == ("click", None, None, 2)


def test_marks_of_one_colour_are_told_apart_by_their_numbers(samples):
    text = (samples / "web/visualwebarena/render_0.html").read_text()
    image = decode(base64.b64decode(re.findall(r"base64,([^']*)", text)[1]))
    assert find_mark(image, 18).contains((380, 1533))  # Raleigh
    assert find_mark(image, 28).contains((960, 1613))  # Dallas
    assert find_mark(image, 38) is None


def test_the_harness_last_step_is_not_the_agents(trace):
    assert trace("visualwebarena", "render_0").steps[-1].unusable == Reason.HARNESS_STEP


@pytest.mark.parametrize(
    ("name", "total", "box"), [("0000", "60000", (280, 532, 368, 555)), ("0002", "28000", (686, 842, 762, 870))]
)
def test_cord_totals(trace, name, total, box):
    (step,) = trace("cord", f"test/{name}").steps
    assert (step.action.text, step.box) == (total, box)


def test_a_videos_frame_lies_in_its_window_and_in_order_among_the_others(trace):
    step = trace("lvbench", "bottles").steps[2]
    times = [screen.seconds for screen in step.context]
    times.insert(step.context_index, step.screen.seconds)
    assert 19 <= step.screen.seconds <= 20
    assert times == sorted(times) and len(times) == 8
