#pragma once

namespace reprise::detail {

struct BuildFacts {
  /// It reads only its bundle.
  bool shipped = false;
  const char* source_folder = "";
  const char* asset_folder = "";
};

/// `reprise_add_game` gives each of its programs one. Any other gets the library's.
extern const BuildFacts build_facts;

}  // namespace reprise::detail
