"""Times the engine beside its peers. Start at run.py; docs/performance.md has the method."""
