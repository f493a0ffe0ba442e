"""Box2D bodies

Hand the falling, sliding and tumbling to a physics library, and draw what it tells you.
"""
