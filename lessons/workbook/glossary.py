"""Gathers the words that each notebook defines into one page."""

import re

import nbformat

from lessons.workbook.catalog import NOTEBOOKS, all_lessons

GLOSSARY = NOTEBOOKS / "glossary.md"
WORDS_SECTION = re.compile(r"^## Words from this lesson\n\n((?:- .*\n?)+)", re.MULTILINE)


def glossary_text() -> str:
    entries = []
    for lesson in all_lessons():
        cells = nbformat.read(lesson.notebook, as_version=4).cells
        prose = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        link = f"[Lesson {lesson.number}]({lesson.notebook.name})"
        entries += [f"{line} {link}" for line in WORDS_SECTION.findall(prose)[0].splitlines()]
    entries.sort(key=lambda entry: re.sub(r"[^a-z ]", "", entry.lower().split(":")[0]))
    opening = "# Glossary\n\nEach word leads to the lesson that explains it.\n"
    return "\n".join([opening, *entries, ""])
