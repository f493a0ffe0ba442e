"""Widgets: things on screen that answer the mouse. Nothing here knows about the editor."""
