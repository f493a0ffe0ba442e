"""`python -m lessons`: lists, runs and compares the lessons."""

from lessons.workbook.command_line import main

main()
