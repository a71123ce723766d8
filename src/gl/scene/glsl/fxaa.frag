// After Lottes's FXAA for consoles: it finds which way an edge runs, and blurs along it.
in vec2 v_uv;
out vec4 out_color;
uniform sampler2D source_picture;

vec4 read_at(vec2 pixels) { return textureLod(source_picture, v_uv + pixels / scene_block.size, 0.0); }
float luma_of(vec4 color) { return dot(color.rgb, vec3(0.299, 0.587, 0.114)); }

void main() {
  vec4 middle = read_at(vec2(0.0));
  vec4 corners = vec4(luma_of(read_at(vec2(-0.5, -0.5))), luma_of(read_at(vec2(0.5, -0.5))),
                      luma_of(read_at(vec2(-0.5, 0.5))), luma_of(read_at(vec2(0.5, 0.5))));
  float least = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), luma_of(middle));
  float most = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), luma_of(middle));
  out_color = middle;
  if (most - least < max(0.03, 0.08 * most)) return;

  vec2 along = vec2(dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)), dot(corners, vec4(1.0, -1.0, 1.0, -1.0)));
  along /= max(length(along), 1e-4);
  vec2 far = clamp(along / (4.0 * min(abs(along.x), abs(along.y)) + 1e-3), -2.0, 2.0) * 2.0;
  vec4 narrow = 0.5 * (read_at(-0.5 * along) + read_at(0.5 * along));
  vec4 wide = 0.5 * narrow + 0.25 * (read_at(-far) + read_at(far));
  out_color = luma_of(wide) < least || luma_of(wide) > most ? narrow : wide;
}
