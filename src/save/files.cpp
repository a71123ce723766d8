#include "save/files.hpp"

#include <charconv>

namespace reprise::detail {
namespace {

constexpr std::string_view slot_prefix = "slot.", file_suffix = ".json";

/// Any text as a name that is safe in every file system.
std::string escaped(std::string_view text) {
  std::string name;
  for (const char letter : text) {
    name += is_plain_name({&letter, 1}) ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<u8>(letter));
  }
  return name;
}

std::string good_copy_of(const std::string& name) { return name + ".bak"; }

/// By its contents, so that one never replaces another.
std::string aside_name(const std::string& name, std::string_view text) {
  Hasher hasher;
  hasher.add(text.data(), text.size());
  return fmt::format("{}.aside-{:08x}", name, static_cast<u32>(hasher.value()));
}

SaveReading read_copy(const Storage& storage, const std::string& name, const SaveKinds& kinds) {
  try {
    const std::optional<std::string> text = storage.read(name);
    return text ? read_save(kinds, *text) : SaveReading{};
  } catch (const Error& error) {
    return {.state = SaveState::untouchable, .trouble = fmt::format("It can't be read. {}", error.what())};
  }
}

}  // namespace

SaveFile SaveFile::of(const SaveKind& kind) { return {escaped(kind.type->name).append(file_suffix), {kind}}; }

SaveFile SaveFile::of_slot(std::string_view slot, SaveKinds kinds) {
  return {fmt::format("{}{}{}", slot_prefix, escaped(slot), file_suffix), std::move(kinds)};
}

std::optional<std::string> SaveFile::slot_in(std::string_view file_name) {
  std::string slot;
  for (std::size_t at = slot_prefix.size(); at + file_suffix.size() < file_name.size(); ++at) {
    u8 letter = file_name[at];
    if (letter == '%') {
      std::from_chars(&file_name[at + 1], &file_name[at + 3], letter, 16);
      at += 2;
    }
    slot += static_cast<char>(letter);
  }
  if (slot.empty() || slot.size() > slot_name_limit || of_slot(slot, {}).name != file_name) return {};
  return slot;
}

SaveReading SaveFile::read(const Storage& storage) const {
  SaveReading reading = read_copy(storage, name, kinds);
  if (reading.state == SaveState::damaged) {
    SaveReading copy = read_copy(storage, good_copy_of(name), kinds);
    reading.trouble = fmt::format("It is damaged. {} ", reading.trouble);
    if (copy.usable()) {
      reading = {SaveState::altered, std::move(copy.contents), reading.trouble + "The save before it was used."};
    } else if (copy.state == SaveState::untouchable) {
      reading = {.state = copy.state,
                 .trouble = reading.trouble + "The save before it is no use either. " + copy.trouble};
    } else {
      reading.trouble += "There is no earlier save to use.";
    }
  }
  if (reading.state == SaveState::untouchable) reading.trouble += " It is left as it is, and won't be saved over.";
  if (!reading.trouble.empty()) reading.trouble = fmt::format("{}: {}", name, reading.trouble);
  return reading;
}

// The file itself is only ever replaced whole, so a reader needs no lock, and a crash leaves the old or the new.
std::string SaveFile::replace(Storage& storage, const SaveContents* contents) const {
  const std::optional<std::string> old = storage.read(name);
  const SaveState state = old ? read_save(kinds, *old).state : SaveState::absent;
  if (state == SaveState::untouchable) return read(storage).trouble;
  if (state != SaveState::sound) {
    const bool copy_is_untouchable = read_copy(storage, good_copy_of(name), kinds).state == SaveState::untouchable;
    if (state == SaveState::damaged && copy_is_untouchable) return read(storage).trouble;
    if (old) storage.write(aside_name(name, *old), *old);
  }
  if (!contents) {
    storage.remove(good_copy_of(name));
    storage.remove(name);
    return {};
  }
  // Rules can put a value out of its range, and only a sound file can be the next good copy.
  std::string text = write_save(kinds, *contents);
  const SaveReading trial = read_save(kinds, text);
  if (!trial.usable()) return fmt::format("{}: It wasn't saved. {}", name, trial.trouble);
  if (trial.state != SaveState::sound) {
    const SaveReading mended = read_save(kinds, write_save(kinds, *contents, PastRange::nearest_end));
    text = write_save(kinds, (mended.usable() ? mended : trial).contents);
  }
  if (text.size() > Storage::size_limit) {
    return fmt::format("{}: It wasn't saved. It would be over {} MiB, so keep less in it.", name,
                       Storage::size_limit >> 20);
  }
  if (old && state == SaveState::sound) storage.write(good_copy_of(name), *old);
  storage.write(name, text);
  return trial.trouble.empty() ? "" : fmt::format("{}: {}", name, trial.trouble);
}

}  // namespace reprise::detail
