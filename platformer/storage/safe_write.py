"""Saves files so that a failure, even half way through, leaves the old ones whole.

Opening a file for writing empties it at once. So we write to a spare file beside it, and only
when that is complete do we rename it over the old one. A rename either happens or does not.
"""

import errno
import os
import shutil
from pathlib import Path


def write_safely(contents: dict[Path, bytes]) -> None:
    """Write files that belong together. None is replaced until all are safely on the disk."""
    spares: dict[Path, Path] = {}
    under_way = False
    try:
        for path, data in contents.items():
            target = path.resolve()  # if it is a link, replace what it points to
            # The process's number keeps two programs from sharing a spare.
            spares[target] = target.with_name(f".{target.name}.{os.getpid()}.tmp")
            write_spare(spares[target], target, data)
        for target, spare in spares.items():
            spare.replace(target)
            under_way = True
    finally:
        # Once one file is new, the other spares are needed: the next load finishes the job.
        for spare in reversed(spares.values()):
            if not under_way and spare.exists():
                spare.unlink()


def write_spare(spare: Path, target: Path, data: bytes) -> None:
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "Read-only, or not a file", str(target))
    spare.parent.mkdir(parents=True, exist_ok=True)
    with spare.open("wb") as file:
        file.write(data)
        file.flush()  # from Python to the operating system
        os.fsync(file.fileno())  # and from there to the disk
    if target.exists():
        shutil.copymode(target, spare)
