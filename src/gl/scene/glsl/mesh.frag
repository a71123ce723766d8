// MESH_PASS is 0 for the picture, 1 for a shadow and 2 for the outlines' mask. ALPHA_MODE follows AlphaMode.
out vec4 out_color;

vec4 read_data(sampler2D map, vec2 uv) { return texture(map, uv); }
vec4 read_data(sampler2DArray map, vec2 uv) { return texture(map, vec3(uv, 0.0)); }

// Colours that are seen through are filtered with their alpha multiplied in.
vec4 with_straight_alpha(vec4 color) { return ALPHA_MODE > 0 ? vec4(color.rgb / max(color.a, 1e-3), color.a) : color; }
vec4 read_color(sampler2D map, vec2 uv) { return with_straight_alpha(read_data(map, uv)); }
vec4 read_color(sampler2DArray map, vec2 uv) { return decode_srgb(with_straight_alpha(read_data(map, uv))); }
vec3 read_light(sampler2D map, vec2 uv) { return read_data(map, uv).rgb; }
vec3 read_light(sampler2DArray map, vec2 uv) { return decode_srgb(read_data(map, uv).rgb); }

vec3 unit_or_zero(vec3 vector) { return vector * inversesqrt(max(dot(vector, vector), 1e-36)); }

#if IS_LIT || IS_CUSTOM
vec3 way_to_eye() { return normalize(mix(scene_block.back, -v_offset, scene_block.perspective)); }

vec3 facing_normal() {
#if HAS_NORMALS
  return unit_or_zero(IS_DOUBLE_SIDED == 1 && !gl_FrontFacing ? -v_normal : v_normal);
#else
  return unit_or_zero(cross(dFdx(v_offset), dFdy(v_offset)));
#endif
}
#endif

#if IS_LIT
vec3 lit_with(vec3 color, vec3 facing, vec3 normal, float roughness, float metalness, float openness) {
  metalness = IS_TOON == 1 ? 0.0 : clamp(metalness, 0.0, 1.0);
  return light_on(LitSurface(scene_block.eye + v_offset, facing, normal, way_to_eye(), color * (1.0 - metalness),
                             mix(vec3(0.04), color, metalness), clamp(roughness, 0.09, 1.0)),
                  openness);
}
#endif

#if NORMAL_MAP
// The map's red runs with u, and its green up the picture, which is against v.
vec3 bent_by_map(vec3 normal) {
  vec3 bend = 2.0 * read_data(normal_map, v_normal_uv).rgb - 1.0;
  bend.xy *= IS_DOUBLE_SIDED == 1 && !gl_FrontFacing ? -given_values[3].x : given_values[3].x;
  vec3 step_x = dFdx(v_offset), step_y = dFdy(v_offset);
  vec3 across_y = cross(step_y, normal), across_x = cross(normal, step_x);
  vec2 uv_x = dFdx(v_normal_uv), uv_y = dFdy(v_normal_uv);
  bend.xy *= sign(dot(step_x, across_y));
  return unit_or_zero(unit_or_zero(across_y * uv_x.x + across_x * uv_y.x) * bend.x -
                      unit_or_zero(across_y * uv_x.y + across_x * uv_y.y) * bend.y + normal * bend.z);
}
#endif

#if IS_CUSTOM
struct CustomPlace { vec2 uv; vec3 position; vec3 normal; vec3 to_eye; vec4 color; };
CustomPlace at;
void load_custom(int first);
vec4 custom_body();

vec3 lit(vec3 color, vec3 normal, float roughness, float metalness) {
#if IS_LIT
  return lit_with(color, at.normal, unit_or_zero(normal), roughness, metalness, 1.0);
#else
  return color;
#endif
}
#elif IS_LIT
vec3 lit_by_finish(vec3 color) {
  vec3 facing = facing_normal(), normal = facing;
  vec2 metal_rough = given_values[2].xy;
  float openness = 1.0;
#if METAL_ROUGH_MAP
  metal_rough *= read_data(metal_rough_map, v_metal_rough_uv).bg;
#endif
#if NORMAL_MAP
  normal = bent_by_map(facing);
#endif
#if OCCLUSION_MAP
  openness = mix(1.0, read_data(occlusion_map, v_occlusion_uv).r, given_values[3].y);
#endif
  return lit_with(color, facing, normal, metal_rough.y, metal_rough.x, openness);
}
#endif

void main() {
#if NEEDS_COLOR
  vec4 color = v_color;
#if COLOR_MAP
  color *= read_color(color_map, v_color_uv);
#endif
#endif

#if IS_CUSTOM
  at = CustomPlace(v_uv, scene_block.eye + v_offset, facing_normal(), way_to_eye(), color);
  load_custom(v_first_value);
  color = custom_body();
#elif MESH_PASS == 0
#if IS_LIT
  color.rgb = lit_by_finish(color.rgb);
#endif
#if EMISSIVE_MAP
  color.rgb += given_values[1].rgb * read_light(emissive_map, v_emissive_uv);
#else
  color.rgb += given_values[1].rgb;
#endif
#endif

#if ALPHA_MODE == 1
  if (color.a < given_values[1].w) discard;
#elif ALPHA_MODE == 2 && MESH_PASS > 0
  if (color.a < (MESH_PASS == 1 ? 0.5 : 0.1)) discard;
#endif

#if MESH_PASS == 0
  color = vec4(mix(color.rgb, v_flash.rgb, v_flash.a), ALPHA_MODE == 2 ? clamp(color.a, 0.0, 1.0) : 1.0);
#if FOG_KIND
  out_color = fogged_and_stored(color, v_offset, given_values[2].w);
#else
  out_color = fogged_and_stored(color, vec3(0.0), given_values[2].w);
#endif
#elif MESH_PASS == 2
  uint depth = uint(clamp(gl_FragCoord.z, 0.0, 1.0) * 16777215.0);
  out_color = vec4(vec3((uvec3(depth) >> uvec3(16, 8, 0)) & 255u) / 255.0, 1.0);
#else
  out_color = vec4(1.0);
#endif
}
