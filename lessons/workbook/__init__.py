"""The course's own machinery. No stage imports it, and no lesson needs you to read it."""
