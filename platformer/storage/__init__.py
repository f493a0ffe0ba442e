"""Keeping the user's work on disk without ever losing it."""
