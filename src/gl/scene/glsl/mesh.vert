layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec2 in_second_uv;
layout(location = 4) in vec4 in_color;
#if JOINT_COUNT
layout(location = 5) in uvec4 in_joints;
layout(location = 6) in vec4 in_weights;
#endif
layout(location = 7) in vec4 in_row_x;
layout(location = 8) in vec4 in_row_y;
layout(location = 9) in vec4 in_row_z;
layout(location = 10) in vec4 in_tint;
layout(location = 11) in vec4 in_flash;
layout(location = 12) in uvec2 in_places;

uniform mat4 world_to_clip;
uniform sampler2D morph_targets;
// Three for each map: how much of both pairs of uvs makes u, the same for v, and the offset.
uniform vec4 map_readings[15];

vec2 uv_for_map(int map) {
  vec4 both = vec4(in_uv, in_second_uv);
  return vec2(dot(map_readings[3 * map], both), dot(map_readings[3 * map + 1], both)) + map_readings[3 * map + 2].xy;
}

#if IS_CUSTOM
struct CustomPlace { vec2 uv; vec3 position; vec3 normal; };
CustomPlace at;
void load_custom(int first);
vec3 custom_body();
#endif

void main() {
  vec3 position = in_position, normal = in_normal;
#if HAS_MORPHS
  for (int target = 0; target < int(given_values[3].z); ++target) {
    float weight = fetch_place(scene_numbers, int(in_places.y) + (target >> 2))[target & 3];
    int place = 2 * (target * int(given_values[3].w) + gl_VertexID);
    position += weight * fetch_place(morph_targets, place).xyz;
    normal += weight * fetch_place(morph_targets, place + 1).xyz;
  }
#endif
#if IS_CUSTOM
  v_uv = in_uv;
  v_first_value = int(in_places.y);
  at = CustomPlace(in_uv, position, normal);
  load_custom(int(in_places.y));
  position += custom_body();
#endif

  // Its columns are the matrix's rows.
  mat3x4 rows = mat3x4(in_row_x, in_row_y, in_row_z);
#if JOINT_COUNT
  mat4 skin = mat4(0.0);
  for (int joint = 0; joint < JOINT_COUNT; ++joint) {
    int place = int(in_places.x + 3u * in_joints[joint]);
    for (int row = 0; row < 3; ++row) skin[row] += in_weights[joint] * fetch_place(scene_numbers, place + row);
  }
  skin[3].w = 1.0;
  rows = skin * rows;
#endif
  vec3 world = vec4(position, 1.0) * rows;
  gl_Position = world_to_clip * vec4(world, 1.0);
#if IS_POINTS
  gl_PointSize = max(scene_block.size.y / 240.0, 1.0);
#endif

#if HAS_NORMALS
  // Cofactors keep a normal square to its surface under any scale.
  vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
  normal = normal * mat3(cross(y, z), cross(z, x), cross(x, y));
  v_normal = normal * inversesqrt(max(dot(normal, normal), 1e-36)) * (dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0);
#endif
#if NEEDS_PLACE
  v_offset = world - scene_block.eye;
#endif
#if NEEDS_COLOR
  v_color = given_values[0] * decode_srgb(in_tint);
#if HAS_COLORS
  v_color *= decode_srgb(in_color);
#endif
#endif
#if MESH_PASS == 0
  v_flash = decode_srgb(in_flash);
#endif
#if COLOR_MAP
  v_color_uv = uv_for_map(0);
#endif
#if METAL_ROUGH_MAP
  v_metal_rough_uv = uv_for_map(1);
#endif
#if NORMAL_MAP
  v_normal_uv = uv_for_map(2);
#endif
#if OCCLUSION_MAP
  v_occlusion_uv = uv_for_map(3);
#endif
#if EMISSIVE_MAP
  v_emissive_uv = uv_for_map(4);
#endif
}
