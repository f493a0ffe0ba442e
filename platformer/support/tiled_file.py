"""Opens a Tiled map with the library pytiled-parser, and refuses what we could not show rightly."""

import tempfile
from pathlib import Path
from typing import Any

from platformer.support.errors import UserError, warn
from platformer.support.tiled_limits import Budget, check_amounts
from platformer.support.tiled_mending import (
    anchor_pictures,
    apply_templates,
    fill_gaps,
    needed_file,
)
from platformer.support.tiled_source import Node, as_bytes, read_nodes

TILED_SUFFIXES = (".tmx", ".tmj", ".json")


def is_tiled(path: Path) -> bool:
    return path.suffix.lower() in TILED_SUFFIXES


def read_map(path: Path) -> Any:
    nodes = read_nodes(path)
    check_kind(nodes[0])
    try:
        check_amounts(nodes)
        apply_templates(nodes)
        with tempfile.TemporaryDirectory() as folder:
            tiled_map = parse_mended_copy(nodes, Path(folder))
        tiled_map.map_file = path.absolute()
        Budget(path, tiled_map).check()
    except UserError:
        raise
    except Exception as error:  # the library raises whatever it happens to trip over
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise UserError(
            f"{path}: cannot be read as a Tiled map ({' '.join(cause[:100].split())}). "
            "If it is an old one, open it in Tiled and save it again."
        ) from error
    if unlike := drawn_otherwise(nodes, tiled_map):
        warn(f"{path}: will not look as it does in Tiled. We ignore {', '.join(unlike)}.")
    return tiled_map


def check_kind(root: Node) -> None:
    orientation = root.values.get("orientation")
    if orientation is None:
        raise root.error("this is not a Tiled map, for it has no orientation.")
    if orientation != "orthogonal":
        shown = ascii(orientation[:20]).strip("'")
        raise UserError(f"{root.path}: the map is {shown}. We can play only orthogonal maps.")
    if root.values.get("infinite") not in (None, False, "0"):
        raise UserError(
            f"{root.path}: is an infinite map. In Tiled's Map Properties, untick Infinite."
        )


def parse_mended_copy(nodes: list[Node], folder: Path) -> Any:
    """The library reads only from files, so it gets copies of the map and its tilesets."""
    import pytiled_parser  # only now: most games never need it, and it is slow to load

    for number, node in enumerate(nodes):
        if node.kind == "tileset" and "source" in node.values:
            tileset = read_nodes(needed_file(node, "source"))
            fill_gaps(tileset)
            anchor_pictures(tileset)
            (folder / str(number)).write_bytes(as_bytes(tileset[0]))
            node.values["source"] = str(number)
    fill_gaps(nodes)
    (folder / "map").write_bytes(as_bytes(nodes[0]))
    return pytiled_parser.parse_map(folder / "map")


def drawn_otherwise(nodes: list[Node], tiled_map: Any) -> list[str]:
    """The settings in this map that change Tiled's picture, but not ours."""
    tilesets, (width, height) = tiled_map.tilesets.values(), tiled_map.tile_size
    overlapping = any(one.tile_width > width or one.tile_height > height for one in tilesets)
    found = {
        "its tile render order": overlapping and tiled_map.render_order != "right-down",
        "a tileset's fill mode": any(one.fill_mode != "stretch" for one in tilesets),
        "text objects": any(node.kind == "text" for node in nodes),
        "a layer's x and y": any(
            node.kind == "layer" and float(node.values.get(name, 0))
            for node in nodes
            for name in ("x", "y")
        ),
        "blend modes": any(node.values.get("mode", "normal") != "normal" for node in nodes),
        "an object's own opacity": any(
            node.kind == "object" and float(node.values.get("opacity", 1)) < 1 for node in nodes
        ),
    }
    return [name for name, present in found.items() if present]
