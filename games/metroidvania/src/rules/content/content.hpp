#pragma once

#include <reprise/content/assets.hpp>
#include <reprise/core/blob.hpp>

#include "rules/content/catalogue.hpp"

namespace metroidvania {

/// A new game begins at this checkpoint.
inline constexpr std::string_view first_checkpoint = "T0.start";

/// A reciprocal pair of exits. Its ends are in the order of their sections and then their exits.
struct Connection {
  struct End {
    Id section;
    Id exit;
  };

  End first;
  End second;
};

/// All the maps and the catalogue, checked.
struct Content {
  /// In the order of their ids.
  std::vector<SectionDef> sections;
  std::vector<Connection> connections;
  Catalogue catalogue;
};

/// A resource, which snapshots share. It is empty in a gym.
struct SharedContent {
  Blob<Content> one;
};

inline const Content& content_of(const World& world) {
  static const Content none;
  const Blob<Content>& shared = world.resource<SharedContent>().one;
  return shared.size() > 0 ? shared[0] : none;
}

/// Adds the 27 maps and the catalogue's files, for rules. Throws one BadInput that lists every problem in any of them.
void add_content(Game& game);
/// From the assets that `add_content` added.
Content read_content(const RuleAssets& assets);

}  // namespace metroidvania
