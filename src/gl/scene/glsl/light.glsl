// Lights are scaled so that a matt surface gives back its colour times theirs, which takes pi out of every term.

struct LitSurface {
  vec3 position;
  // As the geometry has it, and as a map has bent it.
  vec3 facing;
  vec3 normal;
  vec3 to_eye;
  vec3 matt;
  vec3 mirror;
  float roughness;
};

float read_shadow(sampler2DArrayShadow maps, vec3 place, float layer, float texel) {
#if FILTERS_SHADOWS
  vec2 reach = vec2(0.7, -0.7) * texel;
  return 0.25 * (texture(maps, vec4(place.xy + reach.xx, layer, place.z)) +
                 texture(maps, vec4(place.xy + reach.xy, layer, place.z)) +
                 texture(maps, vec4(place.xy + reach.yx, layer, place.z)) +
                 texture(maps, vec4(place.xy + reach.yy, layer, place.z)));
#else
  return texture(maps, vec4(place.xy, layer, place.z));
#endif
}

// Off the surface by just enough that no texel which the filter reads is above it.
vec3 lifted_for_shadow(LitSurface surface, vec3 to_light, float texel) {
  float square_on = dot(surface.facing, to_light), slant = sqrt(max(1.0 - square_on * square_on, 0.0));
  return surface.position + surface.facing * texel * (0.3 + slant * (FILTERS_SHADOWS == 1 ? 1.6 : 0.5));
}

#if SHADOWED_SUNS
uniform sampler2DArrayShadow sun_shadows;

float sun_shadow(LitSurface surface, int sun) {
  SceneLight light = scene_block.lights[sun];
  vec3 lifted = lifted_for_shadow(surface, -light.direction, light.shadow_texel);
  vec3 place = (scene_block.shadows[sun] * vec4(lifted, 1.0)).xyz;
  vec3 outward = abs(2.0 * place - 1.0);
  float beyond = max(smoothstep(0.88, 0.99, max(outward.x, outward.y)), step(1.0, outward.z));
  return max(read_shadow(sun_shadows, place, float(sun), scene_block.sun_shadow_step), beyond);
}
#endif

#if HAS_LAMP_SHADOWS
uniform sampler2DArrayShadow lamp_shadows;

float lamp_shadow(LitSurface surface, SceneLight light) {
  vec3 to_light = light.position - surface.position;
  float metres = length(to_light);
  vec3 lifted = lifted_for_shadow(surface, to_light / metres, light.shadow_texel * metres);
  vec3 away = lifted - light.position, size = abs(away);
  float face = size.x >= max(size.y, size.z) ? step(away.x, 0.0)
               : size.y >= size.z            ? 2.0 + step(away.y, 0.0)
                                             : 4.0 + step(away.z, 0.0);
  face *= light.has_six_shadows;
  vec4 place = scene_block.shadows[int(light.shadow_matrix + face)] * vec4(lifted, 1.0);
  return read_shadow(lamp_shadows, place.xyz / max(place.w, 1e-5), light.shadow_layer + face,
                     scene_block.lamp_shadow_step);
}
#endif

vec3 reflected_from(LitSurface surface, vec3 to_light) {
  float toward = max(dot(surface.normal, to_light), 0.0);
#if IS_TOON
  float steps = given_values[2].z - 1.0, level = toward * steps;
  return surface.matt * (floor(level) + smoothstep(0.06, 0.1, fract(level))) / steps;
#else
  // GGX, with Hammon's approximation of Smith's term, and Schlick's of Fresnel's.
  vec3 halfway = normalize(to_light + surface.to_eye + 1e-6);
  float rough = surface.roughness * surface.roughness, seen = max(dot(surface.normal, surface.to_eye), 1e-3);
  float aligned = max(dot(surface.normal, halfway), 0.0);
  float peak = rough / (max(1.0 - aligned * aligned, 0.0) + aligned * aligned * rough * rough);
  float grazing = 1.0 - max(dot(halfway, to_light), 0.0), grazing2 = grazing * grazing;
  float shine = min(0.5 * peak * peak / mix(2.0 * toward * seen, toward + seen, rough), 300.0);
  // A full Fresnel term would turn rough ground to glare under a low sun.
  vec3 edge = max(surface.mirror, 1.0 - surface.roughness);
  return (surface.matt + mix(surface.mirror, edge, grazing2 * grazing2 * grazing) * shine) * toward;
#endif
}

vec3 lamp_light(LitSurface surface, SceneLight light) {
  vec3 to_light = light.position - surface.position;
  float squared = max(dot(to_light, to_light), 0.01), far = squared * light.inverse_range_squared;
  to_light *= inversesqrt(squared);
  float fade = max(1.0 - far * far, 0.0) *
               clamp(light.cone_offset - dot(to_light, light.direction) * light.cone_scale, 0.0, 1.0);
  return light.color * reflected_from(surface, to_light) * (fade * fade / squared);
}

vec3 ambient_on(float upward) {
  return scene_block.ambient[0].rgb + upward * (scene_block.ambient[1].rgb + upward * scene_block.ambient[2].rgb);
}

// The horizon blurs as a surface roughens, until it gives back what a matt one would.
vec3 surroundings_along(vec3 ray, float roughness) {
  float rough = roughness * roughness, blur = 0.015 + 1.3 * rough, above = smoothstep(-blur, blur, ray.y);
  vec3 color = mix(scene_block.hemisphere[1].rgb, scene_block.hemisphere[0].rgb, above);
#if HAS_SKY
  vec3 sky = sky_above(ray.y + 0.3 * rough);
  // Real skies are paler than painted ones, whose blue would turn gold green.
  sky = 1.15 * mix(sky, vec3(brightness_of(sky)), 0.35);
  vec3 ground = scene_block.ground_root * scene_block.ground_root * (0.55 - 0.9 * min(ray.y, 0.0));
#if HAS_CLOUDS
  float thickness = textureLod(cloud_noise, cloud_place(ray), 1.0 + 9.0 * roughness).r;
  sky = mix(sky, scene_block.cloud_lit.rgb, 0.8 * cloud_cover(thickness, ray.y, rough));
  // Their shadows, without which the lower half of a mirror looks painted.
  ground *= 1.7 - 1.2 * cloud_cover(thickness, 1.0, 0.05 + rough);
#endif
  color += scene_block.sky_light * mix(ground, sky + sky_glow(ray), above);
#endif
  return mix(color, ambient_on(ray.y), rough);
}

vec3 light_on(LitSurface surface, float openness) {
#if IS_TOON
  vec3 color = surface.matt * ambient_on(0.4) * openness;
#else
  // Karis's fit to the integral of the specular term.
  vec4 fit = surface.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  float seen = max(dot(surface.normal, surface.to_eye), 0.0);
  vec2 terms = vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * seen)) * fit.x + fit.y) + fit.zw;
  // The second factor gives back the light that bounces between a rough metal's facets.
  vec3 shine = (surface.mirror * terms.x + terms.y) * (1.0 + surface.mirror * (1.0 / (terms.x + terms.y) - 1.0));
  vec3 around = surroundings_along(reflect(-surface.to_eye, surface.normal), surface.roughness);
  vec3 color = (surface.matt * ambient_on(surface.normal.y) * (1.0 - shine) + around * shine) * openness;
#endif
  for (int sun = 0; sun < SUN_COUNT; ++sun) {
    vec3 light = scene_block.lights[sun].color * reflected_from(surface, -scene_block.lights[sun].direction);
#if SHADOWED_SUNS
    if (sun < SHADOWED_SUNS) light *= sun_shadow(surface, sun);
#endif
    color += light;
  }
#if HAS_LAMPS
  int lamp = SUN_COUNT;
#if HAS_LAMP_SHADOWS
  for (; lamp < int(scene_block.shadowed_lamps_end); ++lamp) {
    SceneLight light = scene_block.lights[lamp];
    color += lamp_light(surface, light) * lamp_shadow(surface, light);
  }
#endif
  for (; lamp < int(scene_block.lamps_end); ++lamp) color += lamp_light(surface, scene_block.lights[lamp]);
#endif
  return color;
}
