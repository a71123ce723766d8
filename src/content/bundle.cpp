// The signature, the version, a hash of the rest, and then a count of entries, each a name and a block of bytes.

#include <fmt/format.h>

#include <cstring>

#include <reprise/content/bundle.hpp>
#include <reprise/core/error.hpp>

#include "content/paths.hpp"

namespace reprise {
namespace {

/// As PNG's does, it shows a transfer that has changed line endings.
constexpr std::string_view bundle_signature = "\x89RPB\r\n\x1a\n";

u64 checksum_of(ByteSpan bytes) {
  Hasher hasher;
  hasher.add(bytes.data(), bytes.size());
  return hasher.value();
}

}  // namespace

struct Bundle::Contents {
  Bytes file;
  std::map<std::string, ByteSpan> entries;
};

Bundle::Bundle(Bytes file) {
  const auto contents = std::make_shared<Contents>(Contents{std::move(file)});
  u64 found_version = version;
  try {
    ByteReader reader(contents->file);
    if (std::memcmp(reader.take(bundle_signature.size()).data(), bundle_signature.data(), bundle_signature.size()) !=
        0) {
      fail("It has no signature.");
    }
    found_version = reader.whole();
    const u64 checksum = reader.key();
    if (found_version != version || checksum != checksum_of(ByteSpan(contents->file).last(reader.left()))) {
      fail("It has the wrong checksum.");
    }
    for (std::size_t left = reader.count(); left > 0; --left) {
      ByteSpan& entry = contents->entries[std::string(reader.text())];
      entry = reader.block();
    }
  } catch (const Error&) {
    if (found_version <= version) throw BadInput("The game's data is damaged or cut short. Get the whole game again.");
    throw BadInput(fmt::format("The game's data is of version {}, and this program reads up to {}. Update the game.",
                               found_version, version));
  }
  contents_ = contents;
}

Bytes Bundle::write(const std::map<std::string, Bytes>& entries) {
  const auto require_room = [](std::size_t size) {
    if (size > size_limit) throw BadInput("The assets come to over 1 GiB. Leave some out, or make them smaller.");
  };
  std::size_t contents = 0;
  for (const auto& [name, bytes] : entries) contents += name.size() + bytes.size();
  require_room(contents);

  Bytes file;
  // With room for the header, and for each entry's two lengths.
  file.reserve(contents + 32 + 10 * entries.size());
  ByteWriter writer(file);
  writer.raw(bundle_signature.data(), bundle_signature.size());
  writer.whole(version);
  writer.key(0);
  const std::size_t start = file.size();
  writer.whole(entries.size());
  for (const auto& [name, bytes] : entries) {
    writer.text(name);
    writer.block(bytes);
  }
  require_room(file.size());
  const u64 checksum = checksum_of(ByteSpan(file).subspan(start));
  std::memcpy(&file[start - sizeof checksum], &checksum, sizeof checksum);
  return file;
}

std::vector<std::string> Bundle::names() const {
  std::vector<std::string> all;
  all.reserve(contents_->entries.size());
  for (const auto& [name, bytes] : contents_->entries) all.push_back(name);
  return all;
}

FileReader Bundle::reader() const {
  return [contents = contents_](const std::string& path) {
    const auto found = contents->entries.find(detail::plain_path(path));
    if (found == contents->entries.end()) {
      throw BadInput("It isn't in the game's bundle. Put it in the asset folder, and pack the game again.");
    }
    return Bytes(found->second.begin(), found->second.end());
  };
}

}  // namespace reprise
