// Colours an Instance from the distance to its edge. programs.cpp defines the constants, KIND and STYLED.

uniform sampler2D bands;
uniform sampler2DArray pages;
uniform vec2 texel_size;

in vec2 v_point;
flat in ivec4 v_header;
flat in vec4 v_shape;
flat in vec4 v_per_pixel;
flat in vec4 v_edge_and_gradient;
flat in vec4 v_fill;
flat in vec4 v_fill_to;
flat in vec4 v_stroke;

out vec4 color;

const float tiny = 1e-12;

// The nearest edge: how far outside it the point is, which way it faces, and how far behind it the opposite edge lies.
struct Edge {
  float away;
  vec2 normal;
  float thickness;
};

vec2 unit(vec2 v) { return dot(v, v) > tiny * tiny ? normalize(v) : vec2(1.0, 0.0); }
vec2 signs(vec2 v) { return step(0.0, v) * 2.0 - 1.0; }

Edge box_edge(vec2 point, vec2 half_size, float radius) {
  vec2 past = abs(point) - half_size + radius;
  bool in_corner = radius > 0.0 && min(past.x, past.y) > 0.0;
  vec2 normal = in_corner ? unit(past) : past.x > past.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  return Edge(dot(past, normal) - radius, normal * signs(point), 2.0 * min(half_size.x, half_size.y));
}

// Exact on the edge, and smooth enough away from it for strokes and shadows.
Edge ellipse_edge(vec2 point, vec2 radii) {
  float least = min(radii.x, radii.y);
  float share = length(point / radii);
  vec2 slope = point / (radii * radii);
  float scale = mix(least, share / max(length(slope), tiny), min(share, 1.0));
  // Past the ends of a long one that falls short, and a blur would be cut off by the quad.
  vec2 past = abs(point) - radii;
  return Edge(max((share - 1.0) * scale, max(past.x, past.y)), unit(slope), 2.0 * least);
}

Edge arc_edge(vec2 point, float radius, float half_width, vec2 end, bool pie) {
  vec2 mirror = vec2(1.0, signs(point).y);
  point *= mirror;
  vec2 outward = unit(point);
  bool in_sweep = outward.x >= end.x;
  if (!pie) {
    vec2 offset = point - (in_sweep ? outward : end) * radius;
    return Edge(length(offset) - half_width, unit(offset) * mirror, 2.0 * half_width);
  }
  vec2 offset = point - end * clamp(dot(point, end), 0.0, radius);
  float past_side = length(offset) * (point.x * end.y >= point.y * end.x ? -1.0 : 1.0);
  float past_rim = length(point) - radius;
  float thickness = end.x > 0.0 ? 2.0 * radius * end.y : 2.0 * radius;
  return Edge(max(past_side, past_rim), (past_side > past_rim ? unit(offset) : outward) * mirror, thickness);
}

Edge polygon_edge(vec2 point, int first, int count, float thickness) {
  vec2 nearest = vec2(1e15, 0.0);
  int winding = 0;
  for (int index = first; index < first + count; ++index) {
    vec4 ends = texelFetch(bands, ivec2(index & (band_row - 1), index >> band_row_bits), 0);
    vec2 along = ends.zw - ends.xy;
    vec2 from_start = point - ends.xy;
    vec2 offset = from_start - along * clamp(dot(from_start, along) / dot(along, along), 0.0, 1.0);
    if (dot(offset, offset) < dot(nearest, nearest)) nearest = offset;
    if (along.x * from_start.y > along.y * from_start.x == along.y > 0.0) {
      winding += int(ends.y <= point.y) - int(ends.w <= point.y);
    }
  }
  return Edge(length(nearest) * (winding == 0 ? 1.0 : -1.0), unit(nearest), thickness);
}

float ramp(float away, float per_width, float smoothing) {
  float share = clamp(0.5 - away * per_width, 0.0, 1.0);
  return mix(share, share * share * (3.0 - 2.0 * share), smoothing);
}

// Taking away what lies past the opposite edge makes a shape thinner than a pixel fade, and not flicker.
float coverage(Edge edge, float grown_by, float per_width, float smoothing) {
  float near = edge.away - grown_by;
  float far = max(edge.away + edge.thickness, -edge.away) + grown_by;
  return max(ramp(near, per_width, smoothing) - ramp(far, per_width, smoothing), 0.0);
}

vec4 paint(Edge edge, float pixel) {
  if (!STYLED) return v_fill * coverage(edge, 0.0, 1.0 / pixel, 0.0);
  float reach = v_edge_and_gradient.x;
  float blur = 2.0 * v_edge_and_gradient.y;
  float per_width = 1.0 / max(pixel, blur);
  float smoothing = blur * per_width;

  vec2 scaled = v_point * v_edge_and_gradient.zw;
  float progress = (v_header.y & radial_gradient) != 0 ? length(scaled) : scaled.x + scaled.y + 0.5;
  vec4 fill = mix(v_fill, v_fill_to, clamp(progress, 0.0, 1.0));

  // A glyph's outline lies outside it, and tucks under the letter that is drawn next so that no gap shows.
  float inner = coverage(edge, KIND == kind_glyph ? -pixel : -reach, per_width, smoothing);
  float middle = coverage(edge, 0.0, per_width, smoothing);
  float outer = coverage(edge, reach, per_width, smoothing);
  return v_stroke * (outer - inner) + fill * mix(middle, inner, v_stroke.a);
}

vec4 texel_at(vec2 point) {
  vec2 limit = max(v_shape.zw - 0.5, 0.0);
  vec2 place = v_shape.xy + clamp(point, -limit, limit);
  if ((v_header.y & nearest) != 0) place = floor(place) + 0.5;
  return textureLod(pages, vec3(place * texel_size, v_header.z), 0.0);
}

// Light added to an empty render target leaves colours brighter than their alpha.
vec4 straightened(vec4 texel) {
  float alpha = max(max(texel.r, texel.g), max(texel.b, texel.a));
  return vec4(texel.rgb / max(alpha, 1e-4), alpha);
}

#ifdef CUSTOM
// What a game's own shader may use. It follows this file.
uniform vec4 parameters;
uniform float time;
vec4 shade(vec2 uv);

vec2 picture_size() { return 2.0 * (v_header.w != 0 ? v_shape.wz : v_shape.zw); }

vec4 picture(vec2 uv) {
  if (uv != clamp(uv, -1e-4, 1.0001)) return vec4(0.0);
  vec2 point = (uv - 0.5) * picture_size();
  return straightened(texel_at(v_header.w != 0 ? vec2(-point.y, point.x) : point));
}
#endif

vec4 treated(vec4 texel) {
#ifdef CUSTOM
  texel = clamp(shade((v_header.w != 0 ? vec2(v_point.y, -v_point.x) : v_point) / picture_size() + 0.5), 0.0, 1.0);
#else
  if (!STYLED || v_edge_and_gradient.y == 0.0 && v_stroke.a + v_fill_to.a == 0.0) return v_fill * texel;
  texel = straightened(texel);
#endif
  vec3 tone = clamp((texel.rgb - 0.5) * (1.0 + v_edge_and_gradient.y) + 0.5, 0.0, 1.0);
  float light = 2.0 * dot(tone, vec3(0.299, 0.587, 0.114));
  vec3 hue = straightened(v_stroke).rgb;
  tone = mix(tone, light < 1.0 ? hue * light : mix(hue, vec3(1.0), light - 1.0), v_stroke.a);
  return vec4(tone * v_fill.rgb * (1.0 - v_fill_to.a) + v_fill_to.rgb * v_fill.a, v_fill.a) * texel.a;
}

float brightness(vec2 point, float falloff, float half_cone) {
  float beam = half_cone > 3.14 ? 1.0 : 1.0 - smoothstep(0.6 * half_cone, half_cone, acos(clamp(unit(point).x, -1.0, 1.0)));
  return beam * pow(max(1.0 - dot(point, point), tiny), falloff);
}

void main() {
  int kind = KIND;
  vec4 texel = kind == kind_picture || kind == kind_glyph ? texel_at(v_point) : vec4(1.0);
  if (kind == kind_tile) {
    color = v_fill;
  } else if (kind == kind_picture) {
    color = treated(texel);
  } else if (kind == kind_light) {
    color = v_fill * v_shape.w * brightness(v_point / v_shape.x, v_shape.y, v_shape.z);
  } else if (kind == kind_rect) {
    vec2 most = min(2.0 * v_shape.xy * v_shape.zw, 1.0);
    vec2 across = clamp(0.5 + (v_shape.xy - abs(v_point)) * v_shape.zw, vec2(0.0), most);
    color = v_fill * (across.x * across.y);
  } else {
    Edge edge;
    if (kind == kind_box) {
      edge = box_edge(v_point, v_shape.xy, v_shape.z);
    } else if (kind == kind_ellipse) {
      edge = ellipse_edge(v_point, v_shape.xy);
    } else if (kind == kind_polygon) {
      edge = polygon_edge(v_point, int(v_shape.x), int(v_shape.y), v_shape.z);
    } else if (kind == kind_glyph) {
      vec2 away = (1.0 - 2.0 * texel.rg) * vec2(glyph_fine_reach, glyph_reach);
      edge = Edge(abs(away.y) < glyph_fine_reach - 0.5 ? away.x : away.y, vec2(1.0, 0.0), 1e9);
    } else {
      edge = arc_edge(v_point, v_shape.x, v_shape.y, v_shape.zw, kind == kind_pie);
    }
    float pixel = length(edge.normal * mat2(v_per_pixel.xy, v_per_pixel.zw));
    // A glyph's field gives no direction, and says nothing beyond its reach.
    if (kind == kind_glyph) pixel = min(length(v_per_pixel) * 0.7071, 2.0 * glyph_reach);
    color = paint(edge, pixel);
  }
  if ((v_header.y & additive) != 0) color.a = 0.0;
}
