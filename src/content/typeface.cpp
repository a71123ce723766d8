#include <algorithm>
#include <set>

#include <reprise/content/typeface.hpp>
#include <reprise/core/error.hpp>

namespace reprise {

Typeface::Typeface(Bytes file) : file_(std::move(file)) {
  const auto require_length = [&](u64 length) {
    if (length > file_.size()) throw BadInput("The font is cut short. Export or copy it again.");
  };
  const auto tag = [&](std::size_t at) {
    require_length(at + 4);
    return std::string(&file_[at], &file_[at] + 4);
  };
  const auto number = [&](std::size_t at) {
    u64 value = 0;
    for (const char byte : tag(at)) value = value << 8 | static_cast<u8>(byte);
    return value;
  };
  if (number(0) != 0x10000 && tag(0) != "OTTO" && tag(0) != "true") {
    throw BadInput("It isn't a single TrueType or OpenType font. Convert it to .ttf or .otf.");
  }
  std::set<std::string> tables;
  for (std::size_t entry = 12, left = number(4) >> 16; left > 0; entry += 16, --left) {
    tables.insert(tag(entry));
    require_length(number(entry + 8) + number(entry + 12));
  }
  const auto has = [&](const char* table) { return tables.contains(table); };
  if (!std::ranges::all_of(std::array{"cmap", "head", "hhea", "hmtx"}, has) ||
      !(has("CFF ") || (has("glyf") && has("loca")))) {
    throw BadInput("The font has no outlines that can be read. Export it as a static .ttf or .otf.");
  }
}

}  // namespace reprise
