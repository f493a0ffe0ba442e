"""PNG and alpha

Read a picture byte by byte, blend soft edges with no fringe, and add shadows and light.
"""
