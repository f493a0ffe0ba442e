"""One cell in view changes, and the next frame shows it."""

from benchmarks.job import Entry, Job
from benchmarks.jobs.map_build import CAMERA
from benchmarks.maps import CODES, Map, Rows, check_view, every_map, make_rows, tiles_in
from benchmarks.pictures import SIDE

WARM_UP_FRAMES = 5
ROUND_FRAMES = 20


def cells_in_view(rows: Rows) -> list[tuple[int, int]]:
    block = tiles_in(rows, CAMERA[0] // SIDE + 1, CAMERA[1] // SIDE + 1, 16, 16)
    return [(column, row) for column, row, _ in block]


def other_than(code: int) -> int:
    return CODES[CODES.index(code) - 1]


def enter(kind: type[Map]) -> Entry:
    rows = make_rows()
    cells = cells_in_view(rows)
    tile_map = kind(rows)
    tile_map.build()
    tile_map.draw(*CAMERA)

    def draw(frame: int) -> None:
        column, row = cells[frame]
        tile_map.change(column, row, other_than(rows[row][column]))
        tile_map.draw(*CAMERA)

    return Entry(tile_map.screen, draw)


def check(entry: Entry) -> None:
    rows = make_rows()
    for column, row in cells_in_view(rows)[:WARM_UP_FRAMES]:
        rows[row][column] = other_than(rows[row][column])
    check_view(entry, rows, *CAMERA)


JOB = Job("4000x200 map, a cell changed", every_map(enter), check, WARM_UP_FRAMES, ROUND_FRAMES)
