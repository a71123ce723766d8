#include <map>

#include <reprise/import.hpp>

#include "lab.hpp"

namespace metroidvania {
namespace {

/// A loader that reads each path only once, for every game that is given a copy of it.
template <class Asset>
auto remembering(Asset (*load)(Loading&)) {
  return [load, known = std::make_shared<std::map<std::string, Asset>>()](Loading& loading) {
    if (!known->contains(loading.path())) known->emplace(loading.path(), load(loading));
    return known->at(loading.path());
  };
}

}  // namespace

Program with_shared_art(Program whole) {
  whole.define = [define = whole.define, image = remembering(import_image),
                  atlas = remembering(import_atlas)](Game& game) {
    define(game);
    assets_of(game).add_loader("image", image);
    assets_of(game).add_loader("atlas", atlas);
  };
  // A gym reads no map, so a fault in one is still found by the scenarios.
  Game gym = make_game(whole, {.settings = {{"gym", "movement"}}});
  assets_of(gym).request_group();
  return whole;
}

}  // namespace metroidvania
