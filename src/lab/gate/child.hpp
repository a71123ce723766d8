#pragma once

#include <cstdio>
#include <memory>

#include <reprise/core/bytes.hpp>

#include "desktop/child.hpp"

namespace reprise::lab::gate {

using detail::ChildEnd;
using detail::run_command;
using detail::run_in_child;

/// A file with no name. What a child writes in it outlasts the child.
class SharedFile {
 public:
  SharedFile();

  void write_at(std::size_t offset, ByteSpan bytes) const;
  [[nodiscard]] Bytes contents() const;

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Why a child gave no answer, in a sentence or two: what it printed, or else how it ended.
std::string last_words(const ChildEnd& end);

}  // namespace reprise::lab::gate
