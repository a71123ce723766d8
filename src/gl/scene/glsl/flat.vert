// A Speck's quad, or a FlatCorner.
layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_color;
uniform mat4 world_to_clip;
out vec3 v_offset;
out vec4 v_color;
out float v_additive;

#if IS_SPECKS
layout(location = 2) in vec4 in_streak_and_angle;
layout(location = 3) in vec2 in_glow_and_flatness;
layout(location = 4) in vec3 in_style;
// In radii from its middle.
out vec2 v_within;
// Its shape, its softness, and its streak's length in radii.
flat out vec3 v_form;
#else
layout(location = 2) in float in_additive;
#endif

void main() {
  vec3 world = in_place.xyz;
  v_color = decode_srgb(in_color);
#if IS_SPECKS
  float radius = max(in_place.w, 1e-6), angle = in_streak_and_angle.w;
  vec3 streak = in_streak_and_angle.xyz;
  vec3 to_eye = mix(scene_block.back, normalize(scene_block.eye - world + 1e-6), scene_block.perspective);
  streak -= to_eye * dot(streak, to_eye);
  float reach = length(streak);
  vec3 along = reach > 1e-6 ? streak / reach : scene_block.right * cos(angle) + scene_block.up * sin(angle);
  vec3 across = cross(reach > 1e-6 ? to_eye : scene_block.back, along);
  v_form = vec3(in_style.x, in_style.y / 255.0, reach / radius);
  v_within = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * vec2(1.0 + v_form.z, 1.0);
  world += radius * (along * v_within.x + across * v_within.y * in_glow_and_flatness.y);
  v_color.rgb *= in_glow_and_flatness.x;
  v_additive = in_style.z;
#else
  v_additive = in_additive;
#endif
  v_offset = world - scene_block.eye;
  gl_Position = world_to_clip * vec4(world, 1.0);
}
