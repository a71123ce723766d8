#include "gl/scene/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace reprise::gl3d {
namespace {

float linear_channel(u8 channel) {
  const float share = channel / 255.f;
  return share < 0.04045f ? share / 12.92f : std::pow((share + 0.055f) / 1.055f, 2.4f);
}

u8 dimmed_channel(u8 channel, u8 alpha) {
  const float light = linear_channel(channel) * alpha / 255;
  return static_cast<u8>(
      std::lround(255 * (light < 0.0031308f ? 12.92f * light : 1.055f * std::pow(light, 1 / 2.4f) - 0.055f)));
}

Image thinned_to(const Image& image, int largest) {
  Image thinned(std::min(image.width, largest), std::min(image.height, largest));
  for (int y = 0; y < thinned.height; ++y) {
    for (int x = 0; x < thinned.width; ++x) {
      thinned.at(x, y) = image.at(x * image.width / thinned.width, y * image.height / thinned.height);
    }
  }
  return thinned;
}

/// Fills the bound texture, and returns how many texels that took.
std::size_t upload_image(const Image& original, Encoding encoding, int largest) {
  std::optional<Image> changed;
  if (original.pixels.empty()) changed.emplace(1, 1, Color{});
  if (std::max(original.width, original.height) > largest) changed = thinned_to(original, largest);
  if (encoding == Encoding::see_through) {
    if (!changed) changed = original;
    for (Color& texel : changed->pixels) {
      if (texel.a == 0) texel = transparent;
      if (texel.a == 0 || texel.a == 255) continue;
      for (u8* channel : {&texel.r, &texel.g, &texel.b}) *channel = dimmed_channel(*channel, texel.a);
    }
  }
  const Image& image = changed ? *changed : original;
  glTexImage2D(GL_TEXTURE_2D, 0, encoding == Encoding::data ? GL_RGBA8 : GL_SRGB8_ALPHA8, image.width, image.height, 0,
               GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  return image.pixels.size();
}

constexpr int noise_side = 256;

/// Gradient noise that tiles, with this many cells to a side.
void add_octave(std::vector<float>& sums, int cells, float weight) {
  std::vector<Vec2> slopes(static_cast<std::size_t>(cells) * cells);
  u32 state = 2654435761u * cells;
  for (Vec2& slope : slopes) {
    state = state * 1664525u + 1013904223u;
    const float angle = static_cast<float>(state >> 16) * (2 * pi / 65536);
    slope = {std::cos(angle), std::sin(angle)};
  }
  const int span = noise_side / cells;
  for (int y = 0; y < noise_side; ++y) {
    const float down = (y % span + 0.5f) / span, lower_share = down * down * (3 - 2 * down);
    const Vec2 *upper = &slopes[y / span * cells], *lower = &slopes[(y / span + 1) % cells * cells];
    for (int x = 0; x < noise_side; ++x) {
      const int left = x / span, right = (left + 1) % cells;
      const float across = (x % span + 0.5f) / span, right_share = across * across * (3 - 2 * across);
      const auto along = [&](const Vec2* row, float below) {
        return (row[left].x * across + row[left].y * below) * (1 - right_share) +
               (row[right].x * (across - 1) + row[right].y * below) * right_share;
      };
      sums[y * noise_side + x] +=
          weight * (along(upper, down) * (1 - lower_share) + along(lower, down - 1) * lower_share);
    }
  }
}

}  // namespace

Vec4 linear_of(Color color) {
  return {linear_channel(color.r), linear_channel(color.g), linear_channel(color.b), color.a / 255.f};
}

std::size_t Pictures::bind(GLuint unit, const FinishMap& map, Encoding encoding, int anisotropy,
                           detail::Textures& targets) {
  glBindSampler(unit, sampler_for(map.reading, map.target == nullptr, anisotropy));
  if (map.target != nullptr) {
    const std::size_t uploaded = targets.bind(*map.target);
    GLint name = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, &name);
    bind_texture(unit, name, GL_TEXTURE_2D_ARRAY);
    return uploaded;
  }
  Object& texture = images_.of(map.image).textures[static_cast<int>(encoding)];
  const bool filled = texture.exists();
  bind_texture(unit, texture.name());
  return filled ? 0 : upload_image(*map.image, encoding, abilities_.largest_texture);
}

GLuint Pictures::sampler_for(const ModelTexture& reading, bool has_mipmaps, int anisotropy) {
  constexpr GLenum most_anisotropy = 0x84FE;
  constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  constexpr std::array<GLenum, 5> names{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_MAG_FILTER,
                                        GL_TEXTURE_MIN_FILTER, most_anisotropy};
  const GLint close = reading.nearest ? GL_NEAREST : GL_LINEAR;
  const GLint distant = reading.nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
  const std::array<GLint, 5> values{wraps[static_cast<int>(reading.wrap_u)], wraps[static_cast<int>(reading.wrap_v)],
                                    close, has_mipmaps ? distant : close,
                                    reading.nearest ? 1 : std::min(anisotropy, abilities_.anisotropy)};
  const auto [place, added] = samplers_.try_emplace(values, Object::sampler);
  const GLuint sampler = place->second.name();
  for (std::size_t index = 0; added && index < names.size(); ++index) {
    if (names[index] != most_anisotropy || values[index] > 1) glSamplerParameteri(sampler, names[index], values[index]);
  }
  return sampler;
}

void Pictures::bind_noise() {
  const bool filled = noise_.exists();
  bind_texture(noise_unit, noise_.name());
  if (filled) return;
  std::vector<float> sums(static_cast<std::size_t>(noise_side) * noise_side, 0.5f);
  float weight = 0.62f;
  for (int cells = 4; cells <= 64; cells *= 2, weight *= 0.56f) add_octave(sums, cells, weight);
  // A cloud's edge is a narrow band of these values, which eight bits would show as steps.
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, noise_side, noise_side, 0, GL_RED, GL_FLOAT, sums.data());
  for (int side = noise_side / 2, level = 1; side > 0; side /= 2, ++level) {
    for (int texel = 0; texel < side * side; ++texel) {
      const float* above = &sums[texel / side * 4 * side + texel % side * 2];
      sums[texel] = (above[0] + above[1] + above[2 * side] + above[2 * side + 1]) / 4;
    }
    glTexImage2D(GL_TEXTURE_2D, level, GL_R16F, side, side, 0, GL_RED, GL_FLOAT, sums.data());
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

}  // namespace reprise::gl3d
