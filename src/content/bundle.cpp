// The signature, the version, a hash of the rest, and then a count of entries, each a name and a block of bytes.

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include <reprise/content/bundle.hpp>
#include <reprise/core/error.hpp>

namespace reprise {
namespace {

/// As PNG's does, it shows a transfer that has changed line endings.
constexpr std::string_view bundle_signature = "\x89RPB\r\n\x1a\n";

u64 checksum_of(ByteSpan bytes) {
  Hasher hasher;
  hasher.add(bytes.data(), bytes.size());
  return hasher.value();
}

/// As a folder would take it: "./art/../a.png" is "a.png".
std::string plain_path(std::string_view path) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
    end = std::min(path.find('/', start), path.size());
    const std::string_view part = path.substr(start, end - start);
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (part != "." && (!part.empty() || start == 0)) {
      parts.push_back(part);
    }
  }
  return fmt::format("{}", fmt::join(parts, "/"));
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
  Bytes file;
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
  if (file.size() > size_limit) throw BadInput("The assets come to over 1 GiB. Leave some out, or make them smaller.");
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
    const auto found = contents->entries.find(plain_path(path));
    if (found == contents->entries.end()) {
      throw BadInput("It isn't in the game's bundle. Put it in the asset folder, and pack the game again.");
    }
    return Bytes(found->second.begin(), found->second.end());
  };
}

}  // namespace reprise
