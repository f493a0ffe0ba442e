"""Plumbing that any program needs, and that no lesson teaches."""
