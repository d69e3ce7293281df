"""Remake the traces in this folder from the demo's scenes. README.md says what they are."""

import json
import shutil
import tempfile
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from mma.demo.record import record_traces

HERE = Path(__file__).parent
SCREENS = {"shop-kettle": [1, 2], "files-budget": [1, 3], "flight_reference": [0, 1]}
"""The steps that are kept of each trace."""

PHOTO_SIZE = (900, 1400)
SHEET_IN_SCENE = [(100, 70), (490, 60), (500, 770), (110, 780)]
SHEET_IN_PHOTO = [(190, 300), (740, 320), (770, 1330), (140, 1310)]
BAND_TOP = 1150


def photograph(scene, view):
    """The scene's sheet on a dark table, at an angle and in uneven light, with its foot painted out."""
    rng = np.random.default_rng(0)
    sheet = np.zeros(scene.shape[:2], np.float32)
    cv2.fillConvexPoly(sheet, np.array(SHEET_IN_SCENE), 1)
    cover = cv2.warpPerspective(sheet, view, PHOTO_SIZE)[..., None]
    grain = cv2.resize(rng.normal(1, 0.1, (8, 150, 1)), PHOTO_SIZE, interpolation=cv2.INTER_CUBIC)[..., None]
    shadow = cv2.GaussianBlur(np.roll(cover, (10, 8), (0, 1)), (0, 0), 9)[..., None]
    table = grain * (62, 44, 32) * (1 - 0.6 * shadow)
    photo = cover * cv2.warpPerspective(scene, view, PHOTO_SIZE, flags=cv2.INTER_CUBIC) + (1 - cover) * table
    y, x = np.indices(photo.shape[:2])
    light = 0.95 - 0.2 * np.hypot(x - 250, y - 350) / 1000 + 0.02 * np.tanh((y - 0.1 * x - 820) / 12)
    photo = cv2.GaussianBlur(photo * light[..., None] * (1, 0.98, 0.93), (0, 0), 0.7) + rng.normal(0, 3, photo.shape)
    # As light as the paper beside it, so that only its flatness gives it away.
    photo[BAND_TOP:] = np.median(photo[BAND_TOP - 20 : BAND_TOP, 200:700], axis=(0, 1))
    return Image.fromarray(photo.clip(0, 255).astype(np.uint8))


def moved(box, view):
    x0, y0, x1, y1 = box
    corners = cv2.perspectiveTransform(np.float32([[(x0, y0), (x1, y0), (x1, y1), (x0, y1)]]), view)[0]
    return [round(float(edge)) for edge in (*corners.min(axis=0), *corners.max(axis=0))]


def receipt(trace, recorded):
    (step,) = trace["steps"]
    view = cv2.getPerspectiveTransform(np.float32(SHEET_IN_SCENE), np.float32(SHEET_IN_PHOTO))
    scene = np.asarray(Image.open(recorded / step["image"]).convert("RGB"))
    photograph(scene, view).save(HERE / "receipt.jpg", quality=85)
    words = [word | {"box": moved(word["box"], view)} for word in step["words"]]
    return trace | {"steps": [step | {"image": "receipt.jpg", "box": moved(step["box"], view), "words": words}]}


def screens(trace, recorded):
    steps = [trace["steps"][number] for number in SCREENS[trace["id"]]]
    for step in steps:
        Image.open(recorded / step["image"]).save(HERE / step["image"], optimize=True)
    return trace | {"steps": steps}


def video(trace, recorded):
    shutil.copy(recorded / trace["steps"][0]["video"], HERE)
    return trace


if __name__ == "__main__":
    makers = dict.fromkeys(SCREENS, screens) | {"receipt-cafe": receipt, "harbour-morning": video}
    with tempfile.TemporaryDirectory() as folder:
        recorded = Path(folder)
        record_traces(recorded, lambda *_: None)
        for trace in map(json.loads, (recorded / "traces.jsonl").read_text().splitlines()):
            if make := makers.get(trace["id"]):
                (HERE / f"{trace['domain']}.jsonl").write_text(json.dumps(make(trace, recorded)) + "\n")
