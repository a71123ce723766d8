in vec3 v_offset;
in vec4 v_color;
in float v_additive;
#if IS_SPECKS
in vec2 v_within;
flat in vec3 v_form;
#endif
out vec4 out_color;

void main() {
  vec4 color = v_color;
#if IS_SPECKS
  vec2 from_spine = vec2(max(abs(v_within.x) - v_form.z, 0.0), abs(v_within.y));
  float inside = 1.0 - (v_form.x == 1.0 ? max(from_spine.x, from_spine.y) : length(from_spine));
  float blur = v_form.y;
  if (v_form.x == 2.0) {
    inside = min(inside, 0.25 - inside);
    blur *= 0.125;
  }
  color.a *= smoothstep(0.0, max(blur, clamp(0.7 * fwidth(v_within.y), 1e-4, 0.5)), inside);
#endif
  out_color = fogged_and_stored(color, v_offset, v_additive);
}
