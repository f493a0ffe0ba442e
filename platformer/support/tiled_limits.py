"""Refuses a Tiled map that would take too much time or memory, before either is spent."""

import base64
import re
import warnings
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from platformer.graphics.camera import TILE_PIXELS
from platformer.graphics.canvas import GAME_SIZE
from platformer.level.ents_file import LARGEST_NUMBER, MOST_ENTITIES
from platformer.level.lvl_file import LONGEST_SIDE, MOST_CELLS, size_allowed
from platformer.support.errors import UserError, warn
from platformer.support.tiled_source import LARGEST_GID, Node
from platformer.tiled.layers import Setting, flat_layers
from platformer.tiled.tile_book import TileBook

MOST_OF_A_KIND = {"layer": 250, "tileset": 250, "object": MOST_ENTITIES}
LAYER_KINDS = ("layer", "objectgroup", "imagelayer", "group")
MOST_TILES = 250_000  # over all layers; each becomes an object of its own
MOST_COVERED = 500_000  # cells under tiles and shapes, each as often as it is covered
LONGEST_PICTURE = 8192  # pixels a side
LARGEST_DRAWN = 4096 * 2048  # pixels in one picture, at the size that it is drawn
MOST_PIXELS = 32_000_000  # in all the files, and again in all that is cut from them and drawn
MOST_COPIES = 10_000  # of repeated pictures, in one view
FASTEST_PARALLAX = 1000

PACKINGS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS + 16}
NOT_IN_CSV = re.compile(r"[^0-9,\s]")
SAVE_AS_CSV = "In Tiled's Map Properties, set Tile Layer Format to CSV."


def check_amounts(nodes: list[Node]) -> None:
    """Before the library reads the map, for it unpacks whatever it is given."""
    root = nodes[0]
    width, height = int(root.values["width"]), int(root.values["height"])
    if not size_allowed(width, height):
        limits = f"1 to {LONGEST_SIDE:,} cells a side, and {MOST_CELLS:,} in all"
        raise root.error(f"the size is {width}x{height}. A map has {limits}.")
    if min(int(root.values["tilewidth"]), int(root.values["tileheight"])) < 1:
        raise root.error("its tiles have no size.")
    counts, cells, tiles = Counter[str](), 0, 0
    for node in nodes:
        kind = "layer" if node.kind in LAYER_KINDS else node.kind
        counts[kind] += 1
        if counts[kind] > MOST_OF_A_KIND.get(kind, len(nodes)):
            raise node.error(f"a map holds at most {MOST_OF_A_KIND[kind]:,} {kind}s.")
        if node.kind == "layer" and "objects" not in node.values:
            cells += int(node.values["width"]) * int(node.values["height"])
            if cells > MOST_CELLS:
                raise node.error(f"the layers have over {MOST_CELLS:,} cells in all. Merge some.")
    holders = {node.element: node for node in nodes if node.kind == "data" and node.line}
    for node in nodes:
        if node.kind == "layer" and (node.line or "data" in node.values):
            holder = node if node.element is None else holders.get(node.element.find("data"))
            tiles += count_tiles(node, holder) if holder else 0
            if tiles > MOST_TILES:
                raise node.error(f"a map holds at most {MOST_TILES:,} tiles, over all its layers.")


def count_tiles(layer: Node, holder: Node) -> int:
    cells = int(layer.values["width"]) * int(layer.values["height"])
    data = holder.values["data"] if holder.element is None else holder.element.text or ""
    encoding = holder.values.get("encoding", "xml" if holder.line else "csv")
    if encoding not in ("base64", "csv"):
        raise holder.error(f"we cannot read tiles stored in this way. {SAVE_AS_CSV}")
    if encoding == "csv" and holder.line and (stray := NOT_IN_CSV.search(data)):
        problem = f"{stray[0]!r} cannot be part of a tile's number."
        raise holder.error(problem, data.count("\n", 0, stray.start()))
    try:
        if encoding == "base64":
            holder.values.setdefault("compression", "")  # which the library insists on
            gids = np.frombuffer(unpack(holder, data, 4 * cells), "<u4")
        else:
            holder.values.pop("encoding", None)  # in JSON, the library takes any for base64
            gids = np.array(data.split(","), np.int64) if holder.line else np.array(data)
    except (ValueError, OverflowError, zlib.error) as error:
        raise holder.error("this layer's tiles are damaged.") from error
    if gids.shape != (cells,):
        raise holder.error(f"this layer has {gids.size:,} cells, but its size says {cells:,}.")
    if gids.dtype.kind not in "iu" or not ((gids >= 0) & (gids <= LARGEST_GID)).all():
        raise holder.error(f"each tile must be a whole number, 0 to {LARGEST_GID}.")
    return int(np.count_nonzero(gids))


def unpack(holder: Node, text: str, size: int) -> bytes:
    """Never more than the layer has room for."""
    data, packing = base64.b64decode(text), holder.values["compression"]
    if not packing:
        return data
    if packing not in PACKINGS:
        raise holder.error(f"we cannot unpack {packing[:20]!r}. {SAVE_AS_CSV}")
    unpacker = zlib.decompressobj(PACKINGS[packing])
    data = unpacker.decompress(data, size + 1)
    if len(data) > size or unpacker.unused_data:
        raise holder.error("this layer unpacks to more tiles than it has cells.")
    if not unpacker.eof:
        raise ValueError("cut short")
    return data


class Budget:
    """Adds up what a map would cost to cut out and draw. It reads only each picture's header."""

    def __init__(self, path: Path, tiled_map: Any) -> None:
        self.path, self.map, self.book = path, tiled_map, TileBook(tiled_map)
        self.unit = min(tiled_map.tile_size)
        self.detail = 2 if self.unit > TILE_PIXELS else 1
        self.zoom = TILE_PIXELS * self.detail / self.unit  # drawn pixels for each of the map's
        self.files: dict[Path, tuple[int, int]] = {}
        self.seen: set[tuple[int, Any]] = set()
        self.spent = Counter[str]()
        self.layer_name = ""

    def check(self) -> None:
        for layer, setting in flat_layers(self.map.layers, Setting()):
            self.layer_name = layer.name
            if not all(abs(pace) <= FASTEST_PARALLAX for pace in setting.parallax):
                raise self.error(f"its parallax is over {FASTEST_PARALLAX:,}.")
            if hasattr(layer, "image"):
                self.add_image_layer(layer)
                continue
            layer.repeat_x = layer.repeat_y = False  # as in Tiled, only a picture repeats
            for thing in getattr(layer, "tiled_objects", []):
                self.add_object(thing)
            gids = Counter(gid for row in getattr(layer, "data", []) or [] for gid in row if gid)
            for gid, count in gids.items():
                fills_cell = self.book.look_up(gid)[0].tile_render_size == "grid"
                size = self.map.tile_size if fills_cell else self.tile_size(gid)
                self.add_tile(gid, size)
                self.cover(tuple(map(max, size, self.map.tile_size)), count)

    def add_image_layer(self, layer: Any) -> None:
        size = self.file_size(layer.image)
        self.draw(size)
        copies = 1.0
        for repeats, view, side in zip(
            (layer.repeat_x, layer.repeat_y), GAME_SIZE, size, strict=True
        ):
            copies *= view * self.detail / (side * self.zoom) if repeats else 1
        self.spend("copies of repeated pictures in one view", copies, MOST_COPIES)

    def add_object(self, thing: Any) -> None:
        self.check_aim(thing)
        if hasattr(thing, "gid"):
            # As in Tiled, a tile object with no size has that of its tile.
            width, height = self.tile_size(thing.gid)
            thing.size = type(thing.size)(thing.size[0] or width, thing.size[1] or height)
            self.add_tile(thing.gid, thing.size)
        whole = (a * b for a, b in zip(self.map.map_size, self.map.tile_size, strict=True))
        self.cover(tuple(map(min, thing.size, whole)))

    def add_tile(self, gid: int, size: tuple[float, float]) -> None:
        if (gid, size) in self.seen:
            return
        self.seen.add((gid, size))
        _, number, notes = self.book.look_up(gid)
        self.check_aim(notes)
        for one in [frame.tile_id for frame in (notes and notes.animation) or []] or [number]:
            width, height = self.tile_size(gid - number + one)
            if (gid, None) not in self.seen:
                self.spend("pixels cut from tilesets", width * height, MOST_PIXELS)
            self.draw(size)
        self.seen.add((gid, None))

    def tile_size(self, gid: int) -> tuple[int, int]:
        tileset, _, notes = self.book.look_up(gid)
        if notes and notes.image:
            self.file_size(notes.image)
            return notes.width or 1, notes.height or 1
        if self.file_size(tileset.image)[0] != tileset.image_width:  # Tiled would count anew
            problem = f"{tileset.image.name} has changed its width, so tiles may be mixed up."
            warn(f"{self.path}: {problem} Open the map in Tiled, and save its tilesets again.")
        return tileset.tile_width or 1, tileset.tile_height or 1

    def file_size(self, file: Path) -> tuple[int, int]:
        if file not in self.files:
            name = repr(str(file))
            too_large = self.error(f"{name} is over {LONGEST_PICTURE:,} pixels a side.")
            try:
                with (
                    warnings.catch_warnings(action="ignore"),
                    Image.open(self.path.parent / file) as image,
                ):
                    width, height = self.files[file] = image.size
            except Image.DecompressionBombError as error:
                raise too_large from error
            except (OSError, ValueError) as error:
                raise self.error(f"needs {name}, which cannot be read as a picture.") from error
            if max(width, height) > LONGEST_PICTURE:
                raise too_large
            self.spend("pixels in picture files", width * height, MOST_PIXELS)
        return self.files[file]

    def draw(self, size: tuple[float, float]) -> None:
        width, height = (max(1, round(side * self.zoom)) for side in size)
        if max(width, height) > LONGEST_PICTURE or width * height > LARGEST_DRAWN:
            raise self.error(f"a picture would be drawn at {width}x{height}, which is too large.")
        # However small it is, a texture costs about as much as one of our tiles.
        self.spend("pixels to draw", max(width * height, TILE_PIXELS**2), MOST_PIXELS)

    def cover(self, size: tuple[float, ...], times: int = 1) -> None:
        width, height = size
        cells = max(1, width / self.unit) * max(1, height / self.unit)
        self.spend("cells under tiles and shapes", cells * times, MOST_COVERED)

    def check_aim(self, thing: Any) -> None:
        for name in ("dx", "dy"):
            value = (thing.properties or {}).get(name) if thing else None
            if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
                raise self.error(f"{name} must be a number within {LARGEST_NUMBER:,} of zero.")

    def spend(self, what: str, amount: float, most: int) -> None:
        self.spent[what] += round(amount)
        if self.spent[what] > most:
            raise self.error(f"the map has over {most:,} {what}, which is too many.")

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.path}, layer {self.layer_name[:30]!r}: {problem}")
