#pragma once

#include "files.hpp"

namespace reprise::test {

struct Atlases : Imported {
  Atlases() { files["art/hero.png"] = png_of(Image(64, 64)); }

  Sheet open(std::string json) {
    files["art/hero.json"] = std::move(json);
    return load(import_atlas, "art/hero.json");
  }
  /// With these members of "meta", after its picture.
  Sheet open(const std::string& frames, const std::string& meta) {
    return open(R"({"frames": )" + frames + R"(, "meta": {"image": "hero.png")" + (meta.empty() ? "" : ", ") + meta +
                "}}");
  }

  /// A hash of frames with one-letter names, each a pixel to the right of the last.
  static std::string hash(std::string_view names) {
    std::string json;
    int x = 0;
    for (const char name : names) json += fmt::format(R"(,"{}": {{"frame": {{"x": {}, "w": 1, "h": 1}}}})", name, x++);
    return "{" + json.substr(1) + "}";
  }

  static std::string names_in(const Sheet& sheet) {
    std::string names;
    for (const SheetFrame& frame : sheet.frames) names += frame.name;
    return names;
  }
};

}  // namespace reprise::test
