"""Ours alone on a map of a hundredth of the area, to show what the size of a map costs."""

from functools import partial

from benchmarks.job import Job
from benchmarks.jobs.map_scroll import ROUND_FRAMES, WARM_UP_FRAMES, check, enter
from benchmarks.maps import SMALL, OurMap

JOB = Job(
    "400x20 map, scrolling",
    {"ours": partial(enter, OurMap, SMALL)},
    partial(check, size=SMALL),
    WARM_UP_FRAMES,
    ROUND_FRAMES,
)
