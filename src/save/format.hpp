#pragma once

// The save file, which docs/saves.md describes.

#include <reprise/save/save.hpp>

namespace reprise::detail {

using SaveKinds = std::vector<SaveKind>;

/// What one file holds.
struct SaveContents {
  /// One for each of the file's kinds.
  std::vector<Box> values;
  std::string summary;
  u64 saved_at_milliseconds = 0;
};

enum class SaveState : u8 {
  absent,
  sound,
  /// It was changed by hand, or has fields that can't be used. The rest can.
  altered,
  damaged,
  /// It can't be used, and must not be replaced: it is from a newer game, or a migration failed.
  untouchable,
};

struct SaveReading {
  SaveState state = SaveState::absent;
  SaveContents contents;
  /// For the player, to follow the file's name.
  std::string trouble;

  [[nodiscard]] bool usable() const { return state == SaveState::sound || state == SaveState::altered; }
};

/// Whether a save holds this field of a struct.
bool is_kept(const Type& type, const Field& field);
std::string kept_json(const Type& type, const void* value);
/// Migrates JSON of an earlier version, and adds to `faults` for each field that it can't use. Throws when a migration
/// does or the version is too new, and BadInput when the JSON is unusable.
Box read_value(const SaveKind& kind, u32 version, std::string_view json, std::vector<std::string>& faults);

/// What to write for a number that is past its field's range.
enum class PastRange : u8 { as_it_is, nearest_end };

std::string write_save(const SaveKinds& kinds, const SaveContents& contents, PastRange past = PastRange::as_it_is);
/// It takes any bytes, and never throws.
SaveReading read_save(const SaveKinds& kinds, std::string_view text);

}  // namespace reprise::detail
