in vec2 v_uv;
out vec4 out_color;

vec3 scatter(vec3 cell) {
  uvec3 bits = uvec3(ivec3(cell) + 4096) * uvec3(1597334673u, 3812015801u, 2798796415u);
  uint mixed = bits.x ^ bits.y ^ bits.z;
  mixed = (mixed ^ (mixed >> 15)) * 2246822519u;
  mixed ^= mixed >> 13;
  return vec3((uvec3(mixed) >> uvec3(0, 10, 20)) & 1023u) / 1023.0;
}

// A cell of a grid holds a star if its point lies near the sphere that cuts through them.
vec3 stars_of(vec3 ray, float cells, float pixel) {
  vec3 cell = floor(ray * cells), chance = scatter(cell), star = cell + 0.3 + 0.4 * chance;
  float size = fract(37.0 * chance.x + 11.0 * chance.y);
  size *= size * size;
  float apart = length(normalize(star) - ray) / min(max(pixel, 0.0009) * (0.55 + 0.4 * size), 0.2 / cells);
  float twinkle = 0.85 + 0.15 * sin(scene_block.now * (1.0 + 3.0 * chance.y) + 40.0 * chance.z);
  return mix(vec3(0.65, 0.78, 1.0), vec3(1.0, 0.86, 0.7), chance.z) * (0.06 + size) * twinkle * exp(-apart * apart) *
         step(abs(length(star) - cells), 0.14);
}

vec3 night_sky(vec3 ray, float pixel) {
  float across = dot(ray, vec3(-0.45, 0.87, 0.2)), band = exp(-14.0 * across * across);
  float dust = texture(cloud_noise, 0.45 * ray.xy + 0.2).r * texture(cloud_noise, 0.6 * ray.zy).r;
  vec3 haze = mix(vec3(0.012, 0.022, 0.07), vec3(0.13, 0.07, 0.13), dust * band) * dust * (2.2 * band + 0.1);
  return 2.2 * stars_of(ray, 28.0, pixel) + (0.3 + band) * stars_of(ray, 75.0, pixel) + haze * pow(scene_block.stars, 4.0);
}

void main() {
  vec2 spread = given_values[0].xy, across = (2.0 * v_uv - 1.0) * spread;
  vec3 ray = normalize(scene_block.right * across.x + scene_block.up * across.y - scene_block.back);
  float pixel = 2.0 * spread.y / scene_block.size.y;
  float land = 1.0 - exp(9.0 * min(ray.y, 0.0));
  vec3 color = mix(sky_above(ray.y), scene_block.ground_root * scene_block.ground_root, land);
  // With all of its stars out, a sky has no ground to hide them.
  float airless = smoothstep(0.9, 1.0, scene_block.stars), risen = max(smoothstep(-0.01, 0.01, ray.y), airless);
#if HAS_STARS
  color += night_sky(ray, pixel) * scene_block.stars * max(smoothstep(0.0, 0.3, ray.y), airless);
#endif
  float from_sun = length(ray - scene_block.to_sun);
  vec3 glow = sky_glow(ray) * (1.0 - land);
  vec3 sun = scene_block.sun_color * risen *
             (14.0 * (1.0 - smoothstep(0.022 - pixel, 0.022 + pixel, from_sun)) + 0.7 * exp(-22.0 * from_sun));
#if HAS_CLOUDS
  vec2 place = cloud_place(ray);
  float wisps = 0.16 * (texture(cloud_noise, 4.3 * place + 0.002 * scene_block.now).r - 0.5);
  float thickness = texture(cloud_noise, place).r;
  float sunward = texture(cloud_noise, place + 0.012 * (scene_block.to_sun.xz - ray.xz)).r;
  float cover = cloud_cover(thickness + wisps, ray.y, 0.0), core = cloud_cover(thickness + wisps - 0.2, 1.0, 0.12);
  float light = clamp(0.85 - 0.55 * core + 2.2 * (thickness - sunward), 0.0, 1.0);
  color = mix(color, mix(scene_block.cloud_shade.rgb, scene_block.cloud_lit.rgb, light) + glow * light, 0.94 * cover);
  sun *= (1.0 - cover) * (1.0 - cover);
#endif
  color += glow;
#if FOG_KIND
  // What fog hides must melt into what lies behind it.
  color = mix(scene_block.fog_color, color, smoothstep(0.0, 0.14, ray.y));
  sun *= smoothstep(0.0, 0.05, ray.y);
#endif
  out_color = vec4((color + sun) * scene_block.storage_scale, 1.0);
}
