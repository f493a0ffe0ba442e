"""The course: one package for each lesson, and the workbook that lists, runs and compares them."""

import platformer  # noqa: F401  (first, so that pygame prints no banner)
