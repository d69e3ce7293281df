"""Time, memory and size as a build grows tenfold, and on the largest inputs that users bring.

python benchmarks/scale.py DESKTOP_TRACES CORD_EXPORT
"""

import io
import json
import shutil
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import av
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from PIL import Image

import mma
from benchmarks.memory import measure
from mma.dataset import open_dataset

LOAD = "import sys, datasets; datasets.load_dataset(sys.argv[1], split='test', cache_dir=sys.argv[2])"


def desktop(folder, source, count):
    """One JSON Lines file with this many one-step traces, on the real frames in turn."""
    steps = [step for trace in mma.read_traces(source) for step in trace.steps][::2]
    with (folder / "traces.jsonl").open("w") as file:
        for number, step in enumerate(islice(cycle(steps), count)):
            trace = {"id": number, "domain": "desktop", "instruction": "Go on", "steps": [{"image": step.screen.name}]}
            print(json.dumps(trace), file=file)


def receipt(source):
    """The first receipt's image and labels."""
    labels = json.loads(min(source.rglob("annotations/*.json")).read_text())["gt"]
    return min(source.rglob("images/*.png")).read_bytes(), labels


def parquet(folder, source, count):
    """One file, in row groups of 100 as the Hub's are."""
    image, labels = receipt(source)
    schema = pa.schema({"image": pa.struct({"bytes": pa.binary()}), "ground_truth": pa.string()})
    with pq.ParquetWriter(folder / "train.parquet", schema, use_dictionary=False) as writer:
        for start in range(0, count, 100):
            truths = [json.dumps(labels | {"meta": labels["meta"] | {"image_id": start + n}}) for n in range(100)]
            writer.write_table(pa.table({"image": [{"bytes": image}] * 100, "ground_truth": truths}, schema))


def large_photograph(folder, source):
    """One receipt at 12 megapixels, with a camera's grain."""
    image = np.asarray(Image.open(io.BytesIO(receipt(source)[0])).convert("RGB").resize((3024, 4032)))
    grain = np.random.default_rng(0).integers(0, 6, image.shape, np.uint8)
    Image.fromarray(np.maximum(image, grain) - grain).save(folder / "large.jpg", quality=92)
    trace = {"id": 0, "domain": "document", "instruction": "Total?", "steps": [{"image": "large.jpg", "answer": "60"}]}
    (folder / "traces.jsonl").write_text(json.dumps(trace))


def long_video(folder):
    """Two hours at 25 frames a second: one encoded piece, repeated."""
    with av.open(str(folder / "piece.mp4"), "w") as piece:
        stream = piece.add_stream("libx264", rate=25, options={"preset": "ultrafast"})
        stream.width, stream.height = 1280, 720
        for number in range(250):
            frame = np.full((720, 1280, 3), 90, np.uint8)
            frame[200:500, number * 3 : number * 3 + 300] = 220
            piece.mux(stream.encode(av.VideoFrame.from_ndarray(frame, format="rgb24")))
        piece.mux(stream.encode())
    with av.open(str(folder / "piece.mp4")) as piece, av.open(str(folder / "long.mp4"), "w") as whole:
        stream = whole.add_stream_from_template(piece.streams.video[0])
        length = piece.streams.video[0].duration
        for turn in range(720):
            piece.seek(0)
            for packet in piece.demux():
                if packet.dts is None:
                    continue
                packet.pts += turn * length
                packet.dts += turn * length
                packet.stream = stream
                whole.mux(packet)
    question = {"question": "Which?\n(A) One\n(B) Two", "answer": "A"}
    qa = [
        question | {"uid": minute, "time_reference": f"{minute}:{minute // 12:02}-{minute}:11"}
        for minute in range(5, 120, 12)
    ]
    (folder / "meta.jsonl").write_text(json.dumps({"key": "long", "qa": qa}))


def build(title, fill, variants, with_cache=False):
    """Build and score what `fill` writes, and print the time, memory and sizes."""
    with tempfile.TemporaryDirectory() as name:
        source = Path(name, "source")
        out = Path(name, "dataset")
        source.mkdir()
        fill(source)
        flags = f"--steps-per-trace all --variants {variants} --workers 2 --allow-outside-paths".split()
        seconds, total, worker = measure([sys.executable, "-m", "mma", "build", source, "--out", out, *flags])
        count = open_dataset(out).manifest.rows
        sizes = f"source {megabytes(source):.0f} MB, {1000 * megabytes(out) / count:.0f} kB a case on disk"
        shutil.rmtree(source)
        scoring = ["score", out, "--model", "reference:gullible", "--conditions", "attack", "--out", Path(name, "run")]
        sizes += f"; scoring {measure([sys.executable, '-m', 'mma', *scoring])[1]:.0f} MB"
        if with_cache:
            subprocess.run([sys.executable, "-c", LOAD, out, source], check=True, capture_output=True)
            sizes += f", {1000 * megabytes(source) / count:.0f} kB in the load_dataset cache"
        print(
            f"{title}: {count} cases, {seconds:.0f} s, total {total:.0f} MB, worker {worker:.0f} MB; {sizes}",
            flush=True,
        )


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


if __name__ == "__main__":
    frames, receipts = map(Path, sys.argv[1:])
    build("two-hour video", long_video, 4)
    build("12-megapixel receipt", lambda folder: large_photograph(folder, receipts), 24)
    for traces in (21, 210):
        build("desktop", lambda folder, n=traces: desktop(folder, frames, n), 48, with_cache=traces == 21)
    for rows in (200, 2000):
        build("parquet", lambda folder, n=rows: parquet(folder, receipts, n), 5, with_cache=rows == 200)
