"""The hall of fame

Take a typed name, and save scores so that no crash can lose them.
"""
