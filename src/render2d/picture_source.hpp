#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include <reprise/content/assets.hpp>
#include <reprise/draw/atlas.hpp>

namespace reprise::detail {

/// Feeds Image assets to an atlas as they are first drawn, and again when they are replaced.
class PictureSource {
 public:
  explicit PictureSource(const Assets& assets) : assets_(&assets) {}

  const Image* fetch(AssetId name) {
    const auto image = assets_->find<Image>(name);
    if (image && std::ranges::find(given_, name, &Given::name) == given_.end()) given_.push_back({name, image});
    return image.get();
  }

  void refresh(Atlas& atlas) {
    for (Given& given : given_) {
      const auto image = assets_->find<Image>(given.name);
      if (!image || image == given.image.lock()) continue;
      given.image = image;
      atlas.put(given.name, *image);
    }
  }

 private:
  struct Given {
    AssetId name;
    std::weak_ptr<const Image> image;
  };

  const Assets* assets_;
  std::vector<Given> given_;
};

}  // namespace reprise::detail
