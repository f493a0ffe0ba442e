"""The convention: which things in a map are solid, coins, hazards, the start, the exit or ours.

A thing's own class or properties speak first, then its tile's, and then its layer's.
"""

from collections.abc import Collection, Iterable
from typing import Any

SOLID, EXIT, SCENERY, FOREGROUND = "solid", "exit", "background", "foreground"

# Other words for a role or for one of our entities. Most are the layers of Arcade's tutorial.
SYNONYMS = {
    "platforms": SOLID,
    "coin": "orb",
    "coins": "orb",
    "hazard": "thorns",
    "don't touch": "thorns",
    "start": "player",
    "enemy": "mush",
    "enemies": "mush",
}


def role_of(things: Iterable[Any], entity_names: Collection[str]) -> str | None:
    """The first role that any of these objects, tiles or layers claims."""
    known = {SOLID, EXIT, SCENERY, FOREGROUND, "player", *entity_names}
    for thing in things:
        ticked = [name for name, value in (thing.properties or {}).items() if value is True]
        for word in [thing.class_ or "", *ticked, getattr(thing, "name", "") or ""]:
            word = word.strip().lower().replace("\u2019", "'")  # a curly apostrophe
            if SYNONYMS.get(word, word) in known:
                return SYNONYMS.get(word, word)
    return None
