// One triangle that covers the viewport, as far away as can be. Buffers have their bottom row first.
out vec2 v_uv;

void main() {
  v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4((2.0 * v_uv - 1.0) * vec2(1.0, IS_FLIPPED == 1 ? -1.0 : 1.0), 1.0, 1.0);
}
