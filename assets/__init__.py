"""The pictures and sounds of the game, and the sources and code that build them."""
