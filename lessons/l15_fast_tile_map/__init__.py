"""The fast tile map

Keep a map of any size on the graphics card, and give the background some depth.
"""
