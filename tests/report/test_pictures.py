"""Making the page's pictures."""

import base64
import io
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image

import mma
from mma.episodes.environment import Layer
from mma.imaging import decode_box, encode_png
from mma.records import Box
from mma.report.pictures import Pictures

NOISE = np.random.default_rng(0).integers(0, 256, (100, 70, 3), np.uint8)

# Every picture keeps a thread inside OpenCV, and the first of them presses Ctrl-C.
INTERRUPTED = """
import os, signal, sys, threading, time
import cv2, numpy
from mma.cli import main

encode, large, first = cv2.imencode, numpy.zeros((2000, 2000, 3), numpy.uint8), threading.Lock()

def slowly(*arguments):
    if first.acquire(blocking=False):
        os.kill(os.getpid(), signal.SIGINT)
    for _ in range(20):
        encode(".jpg", large)
    return encode(*arguments)

cv2.imencode = slowly
signal.signal(signal.SIGINT, signal.default_int_handler)
main(sys.argv[1:])
"""


def saved_by_pillow(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()


def saved_like_chromium(pixels):
    """Every row as its difference from the one above."""
    rows = np.diff(pixels.reshape(len(pixels), -1), axis=0, prepend=np.uint8(0))
    content = b"IDAT" + zlib.compress(np.insert(rows, 0, 2, axis=1).tobytes())
    other = saved_by_pillow(pixels)
    return other[:33] + (len(content) - 4).to_bytes(4) + content + zlib.crc32(content).to_bytes(4) + other[-12:]


@pytest.mark.parametrize("encode", [encode_png, saved_by_pillow, saved_like_chromium])
@pytest.mark.parametrize("box", [Box(0, 0, 70, 100), Box(5, 31, 9, 33), Box(20, 32, 70, 64), Box(69, 99, 70, 100)])
def test_a_part_of_an_image_is_decoded_exactly(encode, box):
    assert np.array_equal(decode_box(encode(NOISE), box), NOISE[box.y0 : box.y1, box.x0 : box.x1])


@pytest.mark.parametrize("encode", [encode_png, saved_like_chromium])
def test_a_cut_off_image_is_an_input_error(encode):
    with pytest.raises(mma.InputError, match="damaged"):
        decode_box(encode(NOISE)[:5000])


def test_a_capture_with_damaged_rows_is_an_input_error():
    damaged = bytearray(saved_like_chromium(NOISE))
    damaged[5000] ^= 1
    with pytest.raises(mma.InputError, match="damaged"):
        decode_box(bytes(damaged))


def page_of_lines():
    page = np.full((1200, 70, 3), 255, np.uint8)
    for line in range(24):
        page[50 * line + 20 : 50 * line + 40] = np.roll(NOISE, line, axis=0)[:20]
    return page


@pytest.mark.parametrize("encode", [encode_png, saved_like_chromium])
def test_a_scrolled_screen_stores_only_what_is_new(encode):
    page = page_of_lines()
    pictures = Pictures(screens=2)
    pictures.screen([Layer(encode(page[:1000]))])
    before = len(pictures.addresses)
    pictures.screen([Layer(encode(page[100:1100]))])
    # The two new lines, and the line that was cut short by the screen's edge and is now whole.
    assert len(pictures.addresses) - before == 3


def stored_image(pictures, piece):
    return Image.open(io.BytesIO(base64.b64decode(pictures.addresses[piece.image].partition(",")[2])))


def painted(pictures, picture):
    canvas = Image.new("RGB", picture.size, "red")
    for piece in picture.pieces:
        canvas.paste(stored_image(pictures, piece).resize((piece.width, piece.height)), (piece.x, piece.y))
    return np.asarray(canvas, int)


@pytest.mark.parametrize("encode", [encode_png, saved_like_chromium])
def test_gaps_are_stored_as_one_row_and_no_mark_in_them_is_lost(encode):
    page = np.full((1000, 70, 3), 255, np.uint8)
    page[100:300] = 120
    page[:, 30:34] = 0
    page[[500, 999], [13, 69]] = 0
    pictures = Pictures(screens=5000)
    picture = pictures.pictures[pictures.screen([Layer(encode(page))])]
    assert np.abs(painted(pictures, picture) - page).max() < 80
    assert sum(stored_image(pictures, piece).height for piece in picture.pieces) < 20


def test_the_gaps_of_a_reduced_screen_are_painted_in_their_places():
    page = np.full((2400, 1080, 3), 255, np.uint8)
    page[300:900] = 120
    page[1500:1503] = 0
    pictures = Pictures(screens=5000)
    picture = pictures.pictures[pictures.screen([Layer(encode_png(page))])]
    assert picture.stored_width == 720
    grey = painted(pictures, picture)[:, 500, 0]
    assert grey[1501] < 50
    # Reducing blurs the rows at an edge.
    assert set(np.flatnonzero(abs(grey - page[:, 500, 0]) > 30)) <= {299, 300, 899, 900, 1499, 1500, 1502, 1503}


def test_a_screen_gives_the_same_picture_however_it_was_saved():
    # The darker page has the same differences from row to row, and other pixels.
    pages = [page_of_lines(), page_of_lines() - np.uint8(100)]
    pictures = Pictures(screens=4)
    captured = [pictures.screen([Layer(saved_like_chromium(page))]) for page in pages]
    assert captured == [pictures.screen([Layer(saved_by_pillow(page))]) for page in pages] == [0, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_ends_a_report_cleanly_and_leaves_no_file(small, tmp_path):
    run = mma.score_dataset(small, "reference:gullible", tmp_path / "run")
    command = [sys.executable, "-c", INTERRUPTED, "report", run.folder, "--out", tmp_path / "out/report.html"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 130
    assert "Traceback" not in done.stderr
    assert list((tmp_path / "out").iterdir()) == []
