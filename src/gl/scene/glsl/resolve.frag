// From linear light to sRGB. TONE_MAP follows ToneMap. The values given are:
//   0  the tint times the exposure, and the bloom's strength
//   1  contrast, saturation, vignette, and the outline's width in pixels
//   2  the outline's sRGB colour
in vec2 v_uv;
out vec4 out_color;
uniform sampler2D source_picture;
uniform sampler2D bloom_picture;
uniform sampler2D outline_mask;
uniform sampler2D scene_depth;

vec3 tone_mapped(vec3 color) {
#if TONE_MAP == 0
  // Hill's fit to ACES, brightened so that middle grey stays near where it was.
  color = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777) * color / 0.6;
  color = (color * (color + 0.0245786) - 0.000090537) / (color * (0.983729 * color + 0.4329510) + 0.238081);
  color = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602) * color;
#elif TONE_MAP == 1
  // Khronos's PBR Neutral.
  float least = min(color.r, min(color.g, color.b));
  color -= least < 0.08 ? least - 6.25 * least * least : 0.04;
  float peak = max(max(color.r, color.g), max(color.b, 0.76)), eased = 1.0 - 0.0576 / (peak - 0.52);
  color = mix(color * eased / peak, vec3(eased), 1.0 - 1.0 / (0.15 * (peak - eased) + 1.0));
#elif TONE_MAP == 2
  color /= 1.0 + color;
#endif
  return clamp(color, 0.0, 1.0);
}

#if HAS_OUTLINE
// Its depth, and 1 where a marked mesh shows.
vec2 mask_at(ivec2 pixel) {
  vec4 mask = texelFetch(outline_mask, clamp(pixel, ivec2(0), ivec2(scene_block.size) - 1), 0);
  return vec2(dot(floor(mask.rgb * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0)) / 16777215.0, mask.a);
}

// The line lies just outside a marked mesh, over whatever isn't well in front of it. Depth runs evenly across a plane,
// so the mean of two opposite neighbours tells a step from a slope.
float outline_cover() {
  ivec2 pixel = ivec2(v_uv * scene_block.size);
  vec2 here = mask_at(pixel);
  float metres = metres_at_depth(here.y > 0.5 ? here.x : texelFetch(scene_depth, pixel, 0).r);
  float gap = 0.1 + 0.015 * abs(metres), nearest = 2.0;
  for (int turn = 0; turn < 4; ++turn) {
    float angle = 0.785398 * float(turn);
    ivec2 reach = ivec2(round(vec2(cos(angle), sin(angle)) * given_values[1].w));
    vec2 one = mask_at(pixel + reach), other = mask_at(pixel - reach);
    float depth = min(one.y > 0.5 ? one.x : 2.0, other.y > 0.5 ? other.x : 2.0);
    bool steps = one.y * other.y > 0.5 && metres_at_depth(0.5 * (one.x + other.x)) < metres - 0.5 * gap;
    if (here.y < 0.5 || steps) nearest = min(nearest, depth);
  }
  float edge = metres_at_depth(min(nearest, 1.0));
  return nearest < 1.5 && edge < metres + 3.0 * gap ? 1.0 - fog_over(edge) : 0.0;
}
#endif

void main() {
  vec4 stored = textureLod(source_picture, v_uv, 0.0);
#if HAS_BLOOM
  stored.rgb += textureLod(bloom_picture, v_uv, 0.0).rgb * given_values[0].w;
#endif
  vec3 color = stored.rgb / scene_block.storage_scale;
#if IS_SEE_THROUGH
  // Added light has no alpha of its own.
  float alpha = stored.a, share = max(alpha, min(max(color.r, max(color.g, color.b)), 1.0));
  color /= max(share, 1e-4);
#else
  float alpha = 1.0, share = 1.0;
#endif
  color = tone_mapped(color * given_values[0].rgb);
  color = mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
#if IS_GRADED
  color = (mix(vec3(brightness_of(color)), color, given_values[1].y) - 0.5) * given_values[1].x + 0.5;
  color = clamp(color, 0.0, 1.0) * max(1.0 - given_values[1].z * smoothstep(0.25, 0.75, length(v_uv - 0.5)), 0.0);
#endif
  // Under half a step, so that it breaks up bands and leaves an exact colour exact.
  color += (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) * (0.8 / 255.0);
  out_color = vec4(color * share, alpha);
#if HAS_OUTLINE
  out_color = mix(out_color, vec4(given_values[2].rgb, 1.0), outline_cover() * given_values[2].a);
#endif
}
