"""The game as `python -m platformer` runs it. No lesson imports this."""
