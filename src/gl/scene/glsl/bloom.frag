// Given how far apart to read, the threshold, and how much it covers what it is drawn over.
// BLOOM_STEP is 0 to pick out what is bright, 1 to halve, and 2 to spread back up.
in vec2 v_uv;
out vec4 out_color;
uniform sampler2D source_picture;

vec3 read_at(float x, float y) {
  vec3 color = textureLod(source_picture, v_uv + vec2(x, y) * given_values[0].xy, 0.0).rgb;
#if BLOOM_STEP == 0
  // The cap keeps one glint from flashing over the whole picture.
  float peak = max(max(color.r, color.g), max(color.b, 1e-5));
  color *= clamp(peak - given_values[0].z, 0.0, 12.0 * scene_block.storage_scale) / peak;
#endif
  return color;
}

void main() {
  vec3 color = 0.25 * (read_at(-1.0, -1.0) + read_at(1.0, -1.0) + read_at(-1.0, 1.0) + read_at(1.0, 1.0));
#if BLOOM_STEP == 1
  color = mix(color, read_at(0.0, 0.0), 0.25);
#elif BLOOM_STEP == 2
  color = mix(color, 0.25 * (read_at(-2.0, 0.0) + read_at(2.0, 0.0) + read_at(0.0, -2.0) + read_at(0.0, 2.0)), 0.33);
#endif
  out_color = vec4(color, 1.0) * given_values[0].w;
}
