"""Editor tools

Fill, select, move and paste with one undo each, and paint ground that finds its own edges.
"""
