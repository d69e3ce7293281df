"""Replacing a file in one step."""

import pytest

from mma.files import atomic


def test_a_text_that_fails_midway_leaves_the_old_file_and_no_other(tmp_path):
    def parts():
        yield "new"
        raise KeyboardInterrupt

    path = tmp_path / "report.html"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        atomic.write_parts(path, parts())
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
