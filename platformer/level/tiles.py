"""What the numbers in a level mean.

The 10000s are solid ground. The 20000s are scenery, which you can walk through.
"""

EMPTY = 0
EXIT = 1

# The eight pieces of ground, named for the edges that face the open air.
TOP_LEFT = 10001
LEFT = 10002
MIDDLE = 10003
TOP = 10004
PILLAR_TOP = 10005
PILLAR = 10006
TOP_RIGHT = 10007
RIGHT = 10008

GROUND = range(10001, 10009)
BACKGROUND = range(20001, 20009)  # the same eight pieces, darker
DECORATIONS = range(20009, 20013)
SCENERY = range(20000, 30000)

KNOWN_CODES = {EMPTY, EXIT, *GROUND, *BACKGROUND, *DECORATIONS}


def is_solid(code: int) -> bool:
    """A code that we do not know is solid too, unless it is numbered as scenery."""
    return code not in (EMPTY, EXIT) and code not in SCENERY
