"""From the grid, as lists of numbers, to the map's first frame."""

import gc

from benchmarks.job import Entry, Job
from benchmarks.maps import Map, check_view, every_map, make_rows

# The view straddles the corner of four chunks, for all who have them.
CAMERA = (600, 700)


def enter(kind: type[Map]) -> Entry:
    tile_map = kind(make_rows())
    built = False

    def prepare() -> None:
        if built:
            tile_map.forget()
            gc.collect()
            tile_map.screen.show()  # arcade frees OpenGL's objects here

    def draw(frame: int) -> None:
        nonlocal built
        tile_map.build()
        tile_map.draw(*CAMERA)
        built = True

    return Entry(tile_map.screen, draw, prepare)


def check(entry: Entry) -> None:
    check_view(entry, make_rows(), *CAMERA)


JOB = Job(
    "4000x200 map, to its first frame", every_map(enter), check, warm_up_frames=1, round_frames=1
)
