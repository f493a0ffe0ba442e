"""A frame of a scrolling map. Each round covers ground that has not been seen before."""

import gc

from benchmarks.job import Entry, Job
from benchmarks.maps import LARGE, ArcadeMap, Map, check_view, every_map, make_rows
from benchmarks.pictures import HEIGHT, SIDE

WARM_UP_FRAMES = 70
ROUND_FRAMES = 512  # four chunks across, and one up


def camera_at(frame: int, size: tuple[int, int]) -> tuple[int, int]:
    """It goes right and up, and comes down again if it meets the top of the map."""
    headroom = size[1] * SIDE - HEIGHT
    return 8 * frame, headroom - abs(headroom - 2 * frame % (2 * headroom))


def enter(kind: type[Map], size: tuple[int, int] = LARGE) -> Entry:
    tile_map = kind(make_rows(size))
    tile_map.build()
    path = [camera_at(frame, size) for frame in range(ROUND_FRAMES)]

    def prepare() -> None:
        if kind is not ArcadeMap:  # which learns nothing as it goes, and takes seconds to build
            tile_map.forget()
            gc.collect()
            tile_map.build()
        tile_map.draw(*path[0])
        tile_map.screen.show()

    return Entry(tile_map.screen, lambda frame: tile_map.draw(*path[frame]), prepare)


def check(entry: Entry, size: tuple[int, int] = LARGE) -> None:
    check_view(entry, make_rows(size), *camera_at(WARM_UP_FRAMES - 1, size))


JOB = Job("4000x200 map, scrolling", every_map(enter), check, WARM_UP_FRAMES, ROUND_FRAMES)
