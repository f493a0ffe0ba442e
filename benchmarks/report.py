"""Lays the figures out as a Markdown table, which reads well in a terminal too."""

from dataclasses import dataclass, field

HEADINGS = ["Job", "Who", "CPU ms", "÷ ours", "Wall ms", "÷ ours"]


@dataclass
class Result:
    """Milliseconds, by contender. Either kind may be missing."""

    title: str
    cpu: dict[str, float] = field(default_factory=dict)
    wall: dict[str, float] = field(default_factory=dict)


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 99.95 else f"{number:#.3g}"


def time_and_ratio(times: dict[str, float], name: str) -> list[str]:
    if name not in times:
        return ["", ""]
    return [figure(times[name]), "" if name == "ours" else figure(times[name] / times["ours"])]


def rows_of(result: Result) -> list[list[str]]:
    return [
        [
            result.title if name == "ours" else "",
            name,
            *time_and_ratio(result.cpu, name),
            *time_and_ratio(result.wall, name),
        ]
        for name in result.cpu | result.wall
    ]


def table(results: list[Result]) -> str:
    rows = [HEADINGS, *(row for result in results for row in rows_of(result))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * (width - 1) + ("-" if n < 2 else ":") for n, width in enumerate(widths)])
    lines = [
        [cell.ljust(widths[n]) if n < 2 else cell.rjust(widths[n]) for n, cell in enumerate(row)]
        for row in rows
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
