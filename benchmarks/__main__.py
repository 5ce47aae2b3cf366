"""Runs every benchmark, each in a process of its own."""

import subprocess
import sys

BENCHMARKS = (
    "render",
    "solver",
    "dealing",
    "hints",
    "kinds",
    "review",
    "levels",
    "phone",
    "statistics_screens",
    "load",
)

for name in BENCHMARKS:
    print(f"\n== python -m benchmarks.{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
