#pragma once

namespace reprise::detail {

struct Onliner;
/// The module `online` defines it.
extern const Onliner onliner;

struct BuildFacts {
  /// It reads only its bundle.
  bool shipped = false;
  const char* source_folder = "";
  const char* asset_folder = "";
  /// Null unless the game lists the module `online`, so that no other carries it.
  const Onliner* online = nullptr;
};

/// `reprise_add_game` gives each of its programs one. Any other gets the library's.
extern const BuildFacts build_facts;

}  // namespace reprise::detail
