"""Runs one contender in this process: `python -m benchmarks.contender JOB NAME MODE SECONDS`.

MODE is check, wall (which checks too) or cpu. The last two print milliseconds a frame.
"""

import importlib
import sys

from benchmarks.job import Job, time_rounds, warm_up


def find_job(name: str) -> Job:
    job: Job = importlib.import_module(f"benchmarks.jobs.{name}").JOB
    return job


def main(job_name: str, contender: str, mode: str, seconds: str) -> None:
    job = find_job(job_name)
    entry = job.contenders[contender]()
    warm_up(job, entry)
    if mode != "cpu":  # where the draws are discarded, there is nothing to see
        job.check(entry)
    entry.screen.show()
    print("null" if mode == "check" else time_rounds(job, entry, mode == "wall", float(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
