"""Text and sound

Show the score with a font of your own, and give each event a sound.
"""
