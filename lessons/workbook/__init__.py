"""The course's own machinery. No stage imports it, and no lesson needs you to read it."""

import platformer  # noqa: F401  (first, so that pygame prints no banner)
