"""Compiles shaders: the two small programs that the graphics card runs to draw a shape.

The vertex shader runs once for each corner, and says where it goes. The fragment shader runs
once for each pixel in between, and says what colour it is.
"""

from OpenGL import GL


class ShaderError(Exception):
    """A shader has a mistake in it. The message is the driver's own, with the line number."""


def link_program(vertex_source: str, fragment_source: str) -> int:
    """Join two shaders into one program, and return the number that OpenGL knows it by."""
    program: int = GL.glCreateProgram()
    stages = {GL.GL_VERTEX_SHADER: vertex_source, GL.GL_FRAGMENT_SHADER: fragment_source}
    for kind, source in stages.items():
        shader = compile_shader(kind, source)
        GL.glAttachShader(program, shader)
        GL.glDeleteShader(shader)  # the program keeps it for as long as it needs it
    GL.glLinkProgram(program)
    if not GL.glGetProgramiv(program, GL.GL_LINK_STATUS):
        raise ShaderError(GL.glGetProgramInfoLog(program).decode())
    return program


def compile_shader(kind: int, source: str) -> int:
    shader: int = GL.glCreateShader(kind)
    GL.glShaderSource(shader, source)
    GL.glCompileShader(shader)
    # OpenGL never raises for a bad shader. Unless we ask, the only sign is an empty screen.
    if not GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS):
        raise ShaderError(GL.glGetShaderInfoLog(shader).decode())
    return shader
