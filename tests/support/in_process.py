"""The workers' jobs without their processes, each of which takes a second or two to start."""

import asyncio
import pickle
from functools import lru_cache


async def run_here(worker, job, arguments):
    """For `Worker._run_now`. All still goes there and back pickled."""
    job, arguments = pickle.loads(pickle.dumps((job, arguments)))
    return pickle.loads(pickle.dumps(await asyncio.to_thread(job, *arguments)))


async def draw_here(workers, picture):
    """For `Workers.draw`."""
    return _drawn(pickle.dumps(picture))


@lru_cache(500)  # many tests open the same deals
def _drawn(picture):
    return pickle.loads(picture)()
