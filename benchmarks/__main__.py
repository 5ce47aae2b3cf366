"""Runs every benchmark, each in a process of its own."""

import subprocess
import sys

BENCHMARKS = (
    "render",
    "solver",
    "fc_solve",
    "dealing",
    "hints",
    "kinds",
    "review",
    "levels",
    "puzzles",
    "taps",
    "phone",
    "statistics_screens",
    "stored_games",
    "load",
    "neighbours",
    "web",
    "frames",
    "watchers",
)

for name in BENCHMARKS:
    print(f"\n== python -m benchmarks.{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
