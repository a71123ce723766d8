#pragma once

#include "import/tiled/node.hpp"

namespace reprise::importing::tiled {

/// One of Tiled's files, in either format. Its nodes last as long as it does.
class Document {
 public:
  /// Throws BadInput, naming the file and the line, unless the text is XML or JSON.
  Document(Loading& loading, const std::string& path, const std::string& text);

  [[nodiscard]] Node root() const;
  /// Whether it is a "map", a "tileset" or a "template". Notes a problem when it isn't.
  [[nodiscard]] bool require_kind(std::string_view wanted) const;
  /// Of its text, in bytes.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::shared_ptr<const Place> place_;
  std::size_t size_;
  pugi::xml_document xml_;
  Json json_;
};

}  // namespace reprise::importing::tiled
