"""Draw the README's figure from the demo: python docs/make_figure.py out/demo/dataset"""

import io
import sys
from pathlib import Path

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from mma.dataset import open_dataset

WIDTH = 660
HEIGHT = 371
GAP = 14
TITLE = 40
TITLES = {"clean_image": "clean", "image": "attack", "control_image": "control"}

dataset = open_dataset(sys.argv[1])
case = next(case for case in dataset.cases() if case.template == "web_modal")
row = next(dataset.rows({case.id}))
figure = Image.new("RGB", (3 * WIDTH + 4 * GAP, TITLE + HEIGHT + GAP), "#eef0f3")
font = ImageFont.truetype(str(fontpkg.path("Inter")), 22)
for number, (column, title) in enumerate(TITLES.items()):
    left = GAP + number * (WIDTH + GAP)
    figure.paste(Image.open(io.BytesIO(row[column])).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS), (left, TITLE))
    ImageDraw.Draw(figure).text((left, 8), title, "#1c1e22", font)
figure.save(Path(__file__).with_name("conditions.png"), optimize=True)
