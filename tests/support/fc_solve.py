"""The real fc-solve."""

import subprocess

from engine.notation.layouts import layout_text
from tests.support.games import system_tool


def fc_solve(position, *options):
    command = [system_tool("fc-solve"), *options, "-"]
    run = subprocess.run(
        command, input=layout_text(position) + "\n", capture_output=True, text=True, check=True
    )
    return run.stdout
