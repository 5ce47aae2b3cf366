"""What a worker process does before its first job."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress

IDLE = 19  # the niceness of work that yields to all other
MAX_MEMORY = 768 * 2**20  # far above any job's budget; stops only a runaway


def prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to act on
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux":
        import resource

        if niceness == IDLE:  # niceness alone still lets it finish a time slice before play goes on
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))

        # Not its address space, of which WebAssembly reserves gigabytes that it never uses.
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, hard))


def prepare_painter(niceness: int) -> None:
    from render.board import warm_up  # the other workers need no Pillow

    prepare_worker(niceness)
    # Once glibc has freed a block this large, it keeps smaller ones for reuse. Otherwise each
    # board's megabytes go back to the kernel, and fetching them again is a third of its cost.
    bytes(8 * 2**20)
    warm_up()
    gc.freeze()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
