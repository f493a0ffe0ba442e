"""The editor's GUI

Build buttons, panels and tooltips, and decide who gets each click.
"""
