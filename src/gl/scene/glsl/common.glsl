// Every stage starts with this. A game's helpers share its scope, so it leaves them the obvious names.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler2DArrayShadow;

// These two mirror SceneBlock.
struct SceneLight {
  vec3 position; float inverse_range_squared;
  vec3 direction; float cone_scale;
  vec3 color; float cone_offset;
  float shadow_matrix; float shadow_layer; float shadow_texel; float has_six_shadows;
};
layout(std140) uniform SceneBlock {
  vec3 eye; float perspective;
  vec3 right; float now;
  vec3 up; float frame_seconds;
  vec3 back; float storage_scale;
  vec2 size; vec2 depth_terms;
  vec3 fog_color; float fog_density;
  float fog_start; float fog_scale; float shadowed_lamps_end; float lamps_end;
  vec3 zenith_root; float clouds;
  vec3 horizon_root; float stars;
  vec3 ground_root; float sky_light;
  vec3 sun_color; float sun_shadow_step;
  vec3 to_sun; float lamp_shadow_step;
  vec4 cloud_lit;
  vec4 cloud_shade;
  vec4 ambient[3];
  vec4 hemisphere[2];
  SceneLight lights[MOST_LIGHTS];
  mat4 shadows[MOST_SHADOWS];
} scene_block;

// What one draw call is told.
uniform vec4 given_values[GIVEN_VALUES];

vec3 decode_srgb(vec3 color) {
  return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec4 decode_srgb(vec4 color) { return vec4(decode_srgb(color.rgb), color.a); }

float brightness_of(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

vec4 fetch_place(sampler2D data, int place) {
  return texelFetch(data, ivec2(place & ((1 << DATA_ROW_BITS) - 1), place >> DATA_ROW_BITS), 0);
}

// Along the camera's axis, from a value of the depth buffer.
float metres_at_depth(float depth) {
  float clip = 2.0 * depth - 1.0;
  vec2 terms = scene_block.depth_terms;
  return scene_block.perspective > 0.5 ? terms.y / (clip + terms.x) : (terms.y - clip) / terms.x;
}

float fog_over(float metres) {
#if FOG_KIND == 1
  return clamp((metres - scene_block.fog_start) * scene_block.fog_scale, 0.0, 1.0);
#elif FOG_KIND == 2
  return 1.0 - exp(-scene_block.fog_density * max(metres, 0.0));
#else
  return 0.0;
#endif
}

// What goes in the buffer for straight `color` at `offset` from the eye. Added light fades in fog, and covers nothing.
vec4 fogged_and_stored(vec4 color, vec3 offset, float additive) {
#if FOG_KIND
  float metres = mix(-dot(offset, scene_block.back), length(offset), scene_block.perspective);
  color.rgb = mix(color.rgb, scene_block.fog_color * (1.0 - additive), fog_over(metres));
#endif
  return vec4(clamp(color.rgb, 0.0, 1000.0) * (color.a * scene_block.storage_scale), color.a * (1.0 - additive));
}
