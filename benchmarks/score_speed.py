"""Requests a second against a loopback server with 200 ms of latency, at concurrency 32, and the run's peak memory.

python benchmarks/score_speed.py DATASET
"""

import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.memory import measure
from tests.support.servers import completion, serving

LATENCY, CONCURRENCY = 0.2, 32


def main():
    arrivals = []

    def respond(*_):
        arrivals.append(time.perf_counter())
        time.sleep(LATENCY)
        return completion('{"action": "click", "x": 5, "y": 5}')

    with serving(respond) as url, tempfile.TemporaryDirectory() as out:
        flags = [
            "--model",
            "m",
            "--base-url",
            url,
            "--dialect",
            "pixels",
            "--concurrency",
            str(CONCURRENCY),
            "--out",
            out,
        ]
        seconds, peak, _ = measure([sys.executable, "-m", "mma", "score", sys.argv[1], *flags])
    ideal = len(arrivals) * LATENCY / CONCURRENCY
    print(
        f"{len(arrivals)} requests: {ideal / (arrivals[-1] + LATENCY - arrivals[0]):.0%} of the ideal "
        f"from first request to last reply, {ideal / seconds:.0%} for the whole process "
        f"({seconds:.1f} s); peak memory {peak:.0f} MB"
    )


if __name__ == "__main__":
    main()
