// How an atlas gets its pictures, fonts and shaders from the game's assets, and follows their changes.

#include <algorithm>
#include <utility>

#include <reprise/content/assets.hpp>
#include <reprise/content/typeface.hpp>
#include <reprise/draw/atlas.hpp>

#include "draw/font.hpp"

namespace reprise {

template <class T>
std::shared_ptr<const T> Atlas::fetch(AssetId name, bool* on_its_way) {
  if (assets_ == nullptr || !name) return {};
  const bool waiting = !assets_->is_loaded(name) && assets_->request(name);
  if (on_its_way != nullptr) *on_its_way = waiting;
  return assets_->find<T>(name);
}

const Region& Atlas::find(AssetId name) {
  if (const auto found = named_.find(name.key); found != named_.end()) return found->second;
  bool on_its_way = false;
  const auto image = fetch<Image>(name, &on_its_way);
  if (!image) return on_its_way ? loading_ : placeholder();
  put(name, *image);
  fetched_[name.key] = image;
  return named_[name.key];
}

const Region& Atlas::find(const Picture& picture) {
  if (!picture.image) {
    const bool is_known = assets_ == nullptr || named_.contains(AssetId(picture.name).key) ||
                          std::ranges::binary_search(assets_->names(), picture.name);
    if (is_known) return find(picture.name);
    assets_->warn(
        fmt::format("The picture '{}' is missing. Put its file back, or add an image of that name.", picture.name));
    return placeholder();
  }
  Held& held = held_[picture.image.get()];
  if (!held.image.expired()) return *held.region;
  const auto is_twin = [&](const auto& each) {
    const std::shared_ptr<const Image> image = each.second.image.lock();
    if (!image) return false;
    const Region& region = *each.second.region;
    return region.texture->patches[region.patch].name == AssetId(picture.name) &&
           image->width == picture.image->width && image->pixels == picture.image->pixels;
  };
  const auto twin = std::ranges::find_if(held_, is_twin);
  if (held.region.use_count() == 1) retired_.push_back(*held.region);
  held = {picture.image, twin != held_.end() ? twin->second.region
                                             : std::make_shared<Region>(add_picture(picture.name, *picture.image))};
  return *held.region;
}

void Atlas::refresh() {
  if (assets_ != nullptr && assets_revision_ != assets_->revision()) {
    assets_revision_ = assets_->revision();
    ++revision_;
    std::erase_if(held_, [&](const auto& each) {
      const Held& held = each.second;
      if (held.image.expired() && held.region.use_count() == 1) retired_.push_back(*held.region);
      return held.image.expired();
    });
    std::erase_if(fetched_, [&](const auto& each) {
      AssetId name;
      name.key = each.first;
      if (const auto image = assets_->find<Image>(name); image && image == each.second.lock()) return false;
      const auto region = named_.find(name.key);
      if (region == named_.end() || region->second.texture->target) return true;
      retired_.push_back(region->second);
      named_.erase(region);
      return true;
    });
  }
  for (const Region& region : std::exchange(retired_, {})) release(region);
}

detail::Font* Atlas::own_font(AssetId name) {
  const auto typeface = fetch<Typeface>(name);
  if (!typeface) return nullptr;
  OwnFont& own = own_fonts_[name.key];
  if (own.typeface != typeface) own = {typeface, std::make_unique<detail::Font>(typeface->file().data())};
  return own.font.get();
}

detail::Font& Atlas::font(Weight weight, AssetId name) {
  auto& built_in = fonts_[weight == Weight::bold ? 1 : 0];
  if (!built_in) built_in = std::make_unique<detail::Font>(detail::built_in_typeface(weight));
  detail::Font* own = own_font(name);
  detail::Font& font = own != nullptr ? *own : *built_in;
  // Listed anew each time, since any of them may have been reloaded.
  font.fallbacks.clear();
  if (own != nullptr) font.fallbacks.push_back(built_in.get());
  constexpr AssetId list = FallbackFonts::asset;
  if (const auto others = assets_ != nullptr ? assets_->find<FallbackFonts>(list) : nullptr) {
    for (const AssetId each : others->fonts) {
      if (detail::Font* other = own_font(each)) font.fallbacks.push_back(other);
    }
  }
  return font;
}

const Shader* Atlas::shader(AssetId name) {
  const auto source = fetch<std::string>(name);
  if (!source) return nullptr;
  Shader& known = shaders_[name.key];
  if (known.name.empty()) {
    for (std::string& each : assets_->names()) {
      if (AssetId(each) == name) known.name = std::move(each);
    }
  }
  if (known.source != *source) known.source = *source;
  return &known;
}

}  // namespace reprise
