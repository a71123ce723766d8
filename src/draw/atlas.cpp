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
  if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > Image::longest_side) {
    fail("A picture of {} by {} pixels can't be drawn. Make each side 1 to {} pixels.", image.width, image.height,
         Image::longest_side);
  }
  if (image.pixels.size() != static_cast<std::size_t>(image.width) * image.height) {
    fail("A picture of {} by {} holds {} pixels. Make it with Image(width, height).", image.width, image.height,
         image.pixels.size());
  }
}

}  // namespace

Cutout Region::cut(const Rect& source) const {
  const Rect all{{0, 0}, Vec2(size)}, wanted = source.size().x > 0 && source.size().y > 0 ? source : all;
  const Rect inside = is_placeholder ? all : Rect{max(wanted.min, all.min), min(wanted.max, all.max)};
  if (!(inside.size().x > 0 && inside.size().y > 0)) return {.size = wanted.size()};
  return {texture,
          {Vec2(corner) + inside.center(), inside.size() / 2.f},
          is_placeholder ? Affine::of(wanted.size() / 2.f, 0, wanted.size() / all.size())
                         : Affine{.origin = inside.center() - wanted.min},
          wanted.size(),
          static_cast<u8>(page)};
}

Atlas::Atlas(Assets* assets) : assets_(assets), shared_(std::make_shared<Texture>()) {
  shared_->size = IVec2(page_size);
}

Atlas::~Atlas() = default;

void Atlas::put(AssetId name, const Image& image) {
  check_picture(image);
  const auto old = named_.find(name.key);
  if (old == named_.end() || old->second.size != IVec2(image.width, image.height) || old->second.texture->target) {
    const Region region = add_picture(name, image);
    if (old != named_.end() && !old->second.texture->target) retired_.push_back(old->second);
    named_[name.key] = region;
    ++revision_;
    return;
  }
  Texture& texture = *old->second.texture;
  Texture::Patch& patch = texture.patches[old->second.patch];
  patch.image = premultiplied(image);
  patch.revision = ++texture.revision;
}

Region Atlas::add_picture(AssetId name, const Image& image) {
  const Region region = add(premultiplied(image));
  region.texture->patches[region.patch].name = name;
  return region;
}

void Atlas::release(const Region& region) {
  if (std::erase_if(large_, [&](const auto& each) { return each.get() == region.texture; }) > 0) return;
  shared_->patches[region.patch] = {};
  spare_patches_.push_back(region.patch);
  gaps_.push_back(region);
  Shelf& shelf = shelf_of(region);
  if (--shelf.pictures > 0) return;
  shelf.used = 0;
  std::erase_if(gaps_, [&](const Region& gap) { return gap.page == shelf.page && gap.corner.y == shelf.top; });
  const auto is_on_its_page = [&](const Shelf& each) { return each.page == region.page; };
  if (std::ranges::none_of(shelves_, [&](const Shelf& each) { return is_on_its_page(each) && each.pictures > 0; })) {
    std::erase_if(shelves_, is_on_its_page);
  }
}

Atlas::Shelf& Atlas::shelf_of(const Region& region) {
  return *std::ranges::find_if(
      shelves_, [&](const Shelf& each) { return each.page == region.page && each.top == region.corner.y; });
}

void Atlas::keep_targets(std::span<const Texture* const> kept) {
  std::erase_if(targets_, [&](const auto& each) {
    if (std::ranges::count(kept, each.second.get()) > 0) return false;
    named_.erase(each.first);
    ++revision_;
    return true;
  });
}

const Region& Atlas::placeholder() {
  if (placeholder_.texture == nullptr) placeholder_ = add(chequer());
  placeholder_.is_placeholder = true;
  return placeholder_;
}

const Texture& Atlas::target(AssetId name, IVec2 size) {
  if (size != clamp(size, 1, Image::longest_side)) {
    fail("A render target can't be {} by {} pixels. Make each side 1 to {}.", size.x, size.y, Image::longest_side);
  }
  std::shared_ptr<Texture>& texture = targets_[name.key];
  if (!texture) texture = std::make_shared<Texture>();
  if (texture->size != size) {
    texture->size = size;
    texture->target = name;
    named_[name.key] = {.texture = texture.get(), .size = size};
    ++revision_;
  }
  return *texture;
}

Region Atlas::add(Image texels) {
  check_picture(texels);
  Region region{.size = {texels.width, texels.height}};
  if (std::max(texels.width, texels.height) > page_size) {
    region.texture = large_.emplace_back(std::make_shared<Texture>()).get();
    region.texture->size = region.size;
    region.texture->patches.emplace_back();
  } else {
    if (const auto gap = std::ranges::find(gaps_, region.size, &Region::size); gap != gaps_.end()) {
      region = *gap;
      gaps_.erase(gap);
      ++shelf_of(region).pictures;
    } else {
      // Sampling is clamped to each region, so neighbours need no gap between them.
      Shelf& shelf = shelf_for(region.size);
      region = {shared_.get(), 0, shelf.page, {shelf.used, shelf.top}, region.size};
      shelf.used += region.size.x;
      ++shelf.pictures;
    }
    if (spare_patches_.empty()) {
      spare_patches_.push_back(static_cast<int>(shared_->patches.size()));
      shared_->patches.emplace_back();
    }
    region.patch = spare_patches_.back();
    spare_patches_.pop_back();
  }
  region.texture->patches[region.patch] = {region.corner, region.page, std::move(texels), ++region.texture->revision};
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
  fail("Pictures have filled all {} atlas pages of {} pixels square. Unload some, or use smaller ones.", most_pages,
       page_size);
}

}  // namespace reprise
