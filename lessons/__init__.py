"""The course: one package for each lesson, and the workbook that lists, runs and compares them."""
