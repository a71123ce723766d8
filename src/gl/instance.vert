// Expands an Instance into a quad that just covers it. programs.cpp defines the constants, KIND and STYLED.

layout(location = 0) in vec4 axes;
layout(location = 1) in vec4 origin_and_edge;
layout(location = 2) in vec4 shape;
layout(location = 3) in vec4 fill;
layout(location = 4) in vec4 fill_to;
layout(location = 5) in vec4 stroke;
layout(location = 6) in uvec4 header;

uniform mat3x2 to_screen;
// The size in pixels, which way clip space's y runs down the picture, and whether to keep to whole pixels.
uniform vec4 screen;
uniform sampler2D bands;

out vec2 v_point;
flat out ivec4 v_header;
flat out vec4 v_shape;
flat out vec4 v_per_pixel;
flat out vec4 v_edge_and_gradient;
flat out vec4 v_fill;
flat out vec4 v_fill_to;
flat out vec4 v_stroke;

vec4 premultiplied(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec4 band(int index) { return texelFetch(bands, ivec2(index % band_row, index / band_row), 0); }

void main() {
  v_header = ivec4(header);
  int kind = KIND;
  int flags = v_header.y;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 side = corner * 2.0 - 1.0;

  mat2 to_pixels = mat2(to_screen) * mat2(axes.xy, axes.zw);
  mat2 per_pixel = inverse(to_pixels);
  vec2 pixel = vec2(length(vec2(per_pixel[0].x, per_pixel[1].x)), length(vec2(per_pixel[0].y, per_pixel[1].y)));
  vec2 margin = origin_and_edge.z + origin_and_edge.w + 0.5 * pixel;

  vec2 half_size = shape.xy;
  vec2 point = side * (half_size + margin);
  v_shape = shape;
  if (kind == kind_tile) {
    point = side * half_size;
  } else if (kind == kind_rect) {
    v_shape.zw = 1.0 / pixel;
  } else if (kind == kind_arc || kind == kind_pie) {
    vec2 end = vec2(cos(shape.z), sin(shape.z));
    float left = kind == kind_pie ? min(end.x, 0.0) : end.x;
    vec2 extreme = vec2(corner.x == 0.0 ? left : 1.0, side.y * (end.x > 0.0 ? end.y : 1.0));
    point = extreme * shape.x + side * (shape.y + margin);
    half_size = vec2(shape.x + shape.y);
    v_shape.zw = end;
  } else if (kind == kind_polygon) {
    vec4 ranges = band(int(shape.z));
    vec4 details = band(int(shape.z) + 1);
    vec3 end = corner.y == 0.0 ? vec3(ranges.xy, details.x) : vec3(ranges.zw, details.y);
    bool outermost = (flags & (corner.y == 0.0 ? first_band : last_band)) != 0;
    point = vec2(corner.x == 0.0 ? end.x : end.y, end.z) + side * margin * vec2(1.0, outermost);
    v_shape = vec4(shape.z + 2.0, details.zw, 0.0);
  } else if (kind == kind_picture) {
    half_size = shape.zw;
    point = side * half_size;
    if (screen.w != 0.0) v_header.y |= nearest;
  } else if (kind == kind_light) {
    point = side * shape.x;
  } else if (kind == kind_glyph) {
    point = side * (shape.zw - glyph_reach + min(margin, glyph_reach));
  }

  vec2 heading = vec2(cos(shape.w), sin(shape.w));
  vec2 gradient = vec2(0.0);
  if ((flags & linear_gradient) != 0) gradient = heading / (2.0 * dot(abs(heading), half_size));
  if ((flags & radial_gradient) != 0) gradient = 1.0 / half_size;

  v_point = point;
  v_per_pixel = vec4(per_pixel[0], per_pixel[1]);
  v_edge_and_gradient = vec4(origin_and_edge.zw, gradient);
  v_fill = premultiplied(fill);
  bool has_second_color = kind == kind_picture || (flags & (linear_gradient | radial_gradient)) != 0;
  v_fill_to = has_second_color ? premultiplied(fill_to) : v_fill;
  v_stroke = premultiplied(stroke);

  vec2 center = to_screen * vec3(origin_and_edge.xy, 1.0);
  vec2 place = to_screen * vec3(origin_and_edge.xy + mat2(axes.xy, axes.zw) * point, 1.0);
  if (screen.w != 0.0 && (kind == kind_picture || kind == kind_tile || kind == kind_rect)) {
    vec2 first_corner = center - to_pixels * half_size;
    // Neighbours round the edge that they share alike, so no seam opens. What is turned keeps its shape instead.
    bool upright = kind != kind_rect && abs(to_pixels[0].x * to_pixels[0].y) + abs(to_pixels[1].x * to_pixels[1].y) < 1e-4;
    place = upright ? floor(place + 0.501) : place + floor(first_corner + 0.501) - first_corner;
  }
  gl_Position = vec4((place / screen.xy * 2.0 - 1.0) * vec2(1.0, screen.z), 0.0, 1.0);
}
