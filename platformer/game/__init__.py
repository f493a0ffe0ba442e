"""The rules of the game. Nothing here knows about a screen or a keyboard."""
