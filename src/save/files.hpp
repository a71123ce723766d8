#pragma once

// A save in a storage: its file, the good copy behind that, and what has been set aside.

#include <reprise/content/storage.hpp>

#include "save/format.hpp"

namespace reprise::detail {

struct SaveFile {
  static constexpr std::size_t slot_name_limit = 64;

  static SaveFile of(const SaveKind& kind);
  static SaveFile of_slot(std::string_view slot, SaveKinds kinds);
  /// Nothing, for a file that isn't a slot's.
  static std::optional<std::string> slot_in(std::string_view file_name);

  /// Falls back to the good copy. It changes nothing and never throws, and its `trouble` is a whole notice.
  [[nodiscard]] SaveReading read(const Storage& storage) const;
  /// Null contents erase it. Returns a notice when it has left an untouchable file alone, or a value out. Throws when
  /// the storage does.
  [[nodiscard]] std::string replace(Storage& storage, const SaveContents* contents) const;

  std::string name;
  SaveKinds kinds;
};

}  // namespace reprise::detail
