"""The platformer on Box2D

Swap the physics under the same rules, and gain crates, see-saws, lifts and a boar.
"""
