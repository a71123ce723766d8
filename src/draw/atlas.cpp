#include <algorithm>

#include <reprise/draw/atlas.hpp>

#include "draw/font.hpp"

namespace reprise {
namespace {

Image premultiplied(Image image) {
  for (Color& pixel : image.pixels) {
    const auto scaled = [&](int channel) { return static_cast<u8>((channel * pixel.a + 127) / 255); };
    pixel = {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
  }
  return image;
}

Image chequer() {
  Image image(16, 16, {255, 0, 255});
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if ((x / 4 + y / 4) % 2 == 1) image.at(x, y) = {32, 0, 32};
    }
  }
  return image;
}

void check_picture(const Image& image) {
  if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > Atlas::largest_picture) {
    fail("A picture of {} by {} pixels can't be drawn. Make each side 1 to {} pixels.", image.width, image.height,
         Atlas::largest_picture);
  }
  if (image.pixels.size() != static_cast<std::size_t>(image.width) * image.height) {
    fail("A picture of {} by {} holds {} pixels. Make it with Image(width, height).", image.width, image.height,
         image.pixels.size());
  }
}

}  // namespace

Atlas::Atlas(Source source) : source_(std::move(source)), shared_(std::make_shared<Texture>()) {
  shared_->size = IVec2(page_size);
}

Atlas::~Atlas() = default;

void Atlas::put(AssetId name, const Image& image) {
  check_picture(image);
  const auto old = named_.find(name.key);
  if (old == named_.end() || old->second.size != IVec2(image.width, image.height)) {
    const Region region = add(premultiplied(image));
    named_[name.key] = region;
    return;
  }
  Texture& texture = *old->second.texture;
  Texture::Patch& patch = texture.patches[old->second.patch];
  patch.image = premultiplied(image);
  patch.revision = ++texture.revision;
}

const Region& Atlas::find(AssetId name) {
  if (const auto found = named_.find(name.key); found != named_.end()) return found->second;
  if (const Image* image = source_ ? source_(name) : nullptr) {
    put(name, *image);
    return named_[name.key];
  }
  if (placeholder_.texture == nullptr) placeholder_ = add(chequer());
  return placeholder_;
}

Region Atlas::add(Image texels) {
  check_picture(texels);
  Region region{.size = {texels.width, texels.height}};
  if (std::max(texels.width, texels.height) > page_size) {
    region.texture = large_.emplace_back(std::make_shared<Texture>()).get();
    region.texture->size = region.size;
  } else {
    // Sampling is clamped to each region, so neighbours need no gap between them.
    Shelf& shelf = shelf_for(region.size);
    region.texture = shared_.get();
    region.page = shelf.page;
    region.corner = {shelf.used, shelf.top};
    shelf.used += region.size.x;
  }
  region.patch = static_cast<int>(region.texture->patches.size());
  region.texture->patches.push_back({region.corner, region.page, std::move(texels), ++region.texture->revision});
  return region;
}

Atlas::Shelf& Atlas::shelf_for(IVec2 size) {
  const int height = (size.y + 15) / 16 * 16;
  std::array<int, most_pages> filled{};
  for (Shelf& shelf : shelves_) {
    if (shelf.height >= height && shelf.height < 2 * height && shelf.used + size.x <= page_size) return shelf;
    filled[shelf.page] += shelf.height;
  }
  for (int page = 0; page < most_pages; ++page) {
    if (filled[page] + height > page_size) continue;
    shared_->pages = std::max(shared_->pages, page + 1);
    return shelves_.emplace_back(Shelf{page, filled[page], height});
  }
  fail(
      "Pictures have filled all {} atlas pages of {} pixels square. Use fewer or smaller ones, and keep a picture's "
      "size when replacing it.",
      most_pages, page_size);
}

detail::Font& Atlas::font(Weight weight) {
  auto& font = fonts_[weight == Weight::bold ? 1 : 0];
  if (!font) font = std::make_unique<detail::Font>(detail::built_in_typeface(weight));
  return *font;
}

}  // namespace reprise
