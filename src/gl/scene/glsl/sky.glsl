// What the background and reflections share. Gradients run between square roots, which the eye finds even.
uniform sampler2D cloud_noise;

vec3 sky_above(float height) {
  float low = 1.0 - clamp(height, 0.0, 1.0);
  low *= low;
  vec3 root = mix(scene_block.zenith_root, scene_block.horizon_root, low * low);
  return root * root;
}

// A low sun's glow spreads along the horizon.
vec3 sky_glow(vec3 ray) {
  float near = max(dot(ray, scene_block.to_sun), 0.0), near4 = near * near * near * near;
  float low = 1.0 - abs(ray.y), setting = 1.0 - abs(scene_block.to_sun.y);
  low *= low * setting;
  float air = min(3.0 * brightness_of(scene_block.horizon_root * scene_block.horizon_root), 1.0);
  return scene_block.sun_color * air * near4 * (0.55 * low * low * low + 0.1 * near4 * near4);
}

vec2 cloud_place(vec3 ray) {
  return ray.xz / (abs(ray.y) + 0.22) * 0.17 + vec2(0.0016, 0.0006) * scene_block.now;
}

float cloud_cover(float thickness, float height, float blur) {
  float edge = mix(0.78, 0.05, scene_block.clouds);
  return smoothstep(edge - blur, edge + 0.17 + blur, thickness) * smoothstep(0.0, 0.16, height);
}
