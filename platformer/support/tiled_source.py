"""One of Tiled's files as a list of nodes, whether it is XML or JSON, with its values checked.

The library that reads maps trusts every number, and cannot say on which line it tripped.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat

from platformer.level.text_file import LevelError, read_lines
from platformer.support.errors import UserError

MOST_NODES = 100_000  # in one file
MOST_COMMAS = 5_000_000  # one after each cell, and some to spare
FURTHEST = 10_000_000  # pixels
LARGEST_GID = 2**32 - 1

# For each attribute: its kind of number, its least value and its greatest.
Limits = dict[str, tuple[type, int, int]]
LIMITS: Limits = {
    **dict.fromkeys(["x", "y", "offsetx", "offsety", "rotation"], (float, -FURTHEST, FURTHEST)),
    **dict.fromkeys(["parallaxoriginx", "parallaxoriginy"], (float, -FURTHEST, FURTHEST)),
    **dict.fromkeys(["parallaxx", "parallaxy"], (float, -1000, 1000)),
    **dict.fromkeys(["width", "height", "imagewidth", "imageheight"], (int, 0, FURTHEST)),
    **dict.fromkeys(["tilewidth", "tileheight", "margin", "spacing"], (int, 0, 8192)),
    **dict.fromkeys(["gid", "firstgid", "tileid", "tilecount"], (int, 0, LARGEST_GID)),
    **dict.fromkeys(["id", "columns", "duration"], (int, 0, LARGEST_GID)),
    "opacity": (float, 0, 1),
}
OBJECT_LIMITS: Limits = LIMITS | dict.fromkeys(["width", "height"], (float, 0, FURTHEST))
WORDS = ("name", "class", "type", "image", "source", "template", "orientation", "objectalignment")
JSON_KINDS = {"layers": "layer", "objects": "object", "tilesets": "tileset", "tiles": "tile"}
JSON_KINDS |= {"properties": "property"}


@dataclass
class Node:
    """An element of XML, or an object of JSON. To change its values is to change the tree."""

    path: Path
    kind: str  # as XML names it
    values: dict[str, Any]
    element: ElementTree.Element | None = None
    line: int = 0  # JSON does not tell us

    def error(self, problem: str, lines_on: int = 0) -> UserError:
        if self.line:
            return LevelError(self.path, self.line + lines_on, problem)
        name = self.values.get("name") or self.values.get("id")
        place = f", {self.kind} {str(name)[:30]!r}" if name and self.kind != "root" else ""
        return UserError(f"{self.path}{place}: {problem}")


def read_nodes(path: Path) -> list[Node]:
    """Every node, in the file's order, so the root comes first."""
    text = "\n".join(read_lines(path))
    if not text.strip():
        raise LevelError(path, 1, "the file is empty.")
    # Counted before parsing, since a tree takes far more memory than its text.
    opened = text.count("<") - text.count("</") + text.count("{") + text.count("[")
    if opened > MOST_NODES or text.count(",") > MOST_COMMAS:
        raise UserError(f"{path}: holds too many things. Split it into smaller maps.")
    nodes = xml_nodes(path, text) if text.lstrip().startswith("<") else json_nodes(path, text)
    for node in nodes:
        check_values(node)
    return nodes


def xml_nodes(path: Path, text: str) -> list[Node]:
    parser, builder, nodes = expat.ParserCreate("utf-8"), ElementTree.TreeBuilder(), []
    skipped = text[: text.index("<")].count("\n")  # XML allows nothing before its first line

    def start(tag: str, values: dict[str, str]) -> None:
        element = builder.start(tag, values)
        nodes.append(Node(path, tag, element.attrib, element, skipped + parser.CurrentLineNumber))

    def refuse_entity(*_: Any) -> None:  # a few of these can stand for gigabytes
        raise LevelError(path, skipped + parser.CurrentLineNumber, "Tiled never writes an ENTITY.")

    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse_entity
    parser.buffer_text = True
    try:
        parser.Parse(text.lstrip().encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        problem = f"this is not sound XML: {expat.ErrorString(error.code)}."
        raise LevelError(path, skipped + error.lineno, problem) from error
    return nodes


def json_nodes(path: Path, text: str) -> list[Node]:
    def walk(kind: str, value: Any) -> Iterator[Node]:
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                named = item.get("type") if kind == "layer" else kind
                yield Node(path, named if named in ("imagelayer", "group") else kind, item)
                for key, inner in item.items():
                    if key not in ("data", "value") and isinstance(inner, list | dict):
                        yield from walk(JSON_KINDS.get(key) or key, inner)

    try:
        root = json.loads(text)
        if not isinstance(root, dict):
            raise LevelError(path, 1, "this is not one of Tiled's files.")
        return list(walk("root", root))
    except json.JSONDecodeError as error:
        problem = f"this is neither XML nor sound JSON ({error.msg})."
        raise LevelError(path, error.lineno, problem) from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: has a number too long, or lists too deep, to be read.") from error


def check_values(node: Node) -> None:
    limits = OBJECT_LIMITS if node.kind == "object" else LIMITS
    for name, value in node.values.items():
        if name in WORDS and not (isinstance(value, str) and "\0" not in value):
            raise node.error(f"{name} is {ascii(value)[:20]}, but must be text.")
        if name in limits:
            kind, least, most = limits[name]
            if not is_within(value if node.line else repr(value), kind, least, most):
                wanted = f"a {'whole ' if kind is int else ''}number from {least:,} to {most:,}"
                raise node.error(f"{name} is {ascii(value)[:20]}, but must be {wanted}.")


def is_within(word: str, kind: type, least: int, most: int) -> bool:
    try:
        return bool(least <= kind(word) <= most)  # nan is within nothing
    except ValueError:
        return False


def as_bytes(root: Node) -> bytes:
    if root.element is None:
        return json.dumps(root.values).encode()
    return ElementTree.tostring(root.element, "unicode").encode()
