in vec2 v_uv;
out vec4 out_color;
uniform sampler2D source_picture;
uniform sampler2D scene_depth;

struct CustomPlace { vec2 uv; vec2 size; vec4 color; };
CustomPlace at;
void load_custom(int first);
vec4 custom_body();

vec4 picture(vec2 uv) {
  vec4 stored = textureLod(source_picture, vec2(uv.x, 1.0 - uv.y), 0.0);
  return vec4(stored.rgb / scene_block.storage_scale, stored.a);
}

float metres_to(vec2 uv) { return metres_at_depth(textureLod(scene_depth, vec2(uv.x, 1.0 - uv.y), 0.0).r); }

void main() {
  vec2 uv = vec2(v_uv.x, 1.0 - v_uv.y);
  at = CustomPlace(uv, scene_block.size, picture(uv));
  load_custom(0);
  vec4 color = custom_body();
  out_color = vec4(clamp(color.rgb, 0.0, 1000.0) * scene_block.storage_scale, clamp(color.a, 0.0, 1.0));
}
