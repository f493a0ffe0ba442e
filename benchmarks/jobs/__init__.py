"""One job a file. Each has a `JOB`, and is named in the list in run.py.

A job's file is imported in both environments, so each contender imports its own library.
"""
