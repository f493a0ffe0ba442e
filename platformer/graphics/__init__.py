"""Drawing with OpenGL. Nothing here knows what game it draws."""
