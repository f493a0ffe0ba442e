"""A running program: its window, its loop, its keyboard and its sound."""
