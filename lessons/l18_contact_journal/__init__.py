"""The contact journal

Keep track of what touches what, and use it to jump, to chase and to be caught.
"""
