#include "content/asset_edition.hpp"

namespace reprise::detail {

AssetEdition::AssetEdition(std::string name, const Loading& loading, Files files, std::any value)
    : name_(std::move(name)),
      path_(loading.path()),
      digest_(loading.digest()),
      files_(std::move(files)),
      value_(std::move(value)) {}

AssetEdition::AssetEdition(ByteReader& reader) : name_(reader.text()), path_(reader.text()), digest_(reader.key()) {
  for (std::size_t left = reader.count(); left > 0; --left) {
    Bytes& file = files_[std::string(reader.text())];
    const ByteSpan bytes = reader.block();
    file.assign(bytes.begin(), bytes.end());
  }
}

void AssetEdition::write(ByteWriter& writer) const {
  writer.text(name_);
  writer.text(path_);
  writer.key(digest_);
  writer.whole(files_.size());
  for (const auto& [path, bytes] : files_) {
    writer.text(path);
    writer.block(bytes);
  }
}

const std::any& AssetEdition::value(const AssetLoader& loader) const {
  const std::lock_guard lock(loading_);
  if (value_.has_value()) return value_;
  const auto read = [this](const std::string& path) {
    if (!files_.contains(path)) throw BadInput("It wasn't there when the run was recorded.");
    return files_.at(path);
  };
  try {
    Loading loading(read, path_);
    std::any loaded = loader(loading);
    loading.require_no_problems();
    return value_ = std::move(loaded);
  } catch (const std::exception& error) {
    throw BadInput(fmt::format("Asset '{}' can't be loaded as it was recorded. {}", name_, error.what()));
  }
}

void ReloadedAssets::put(std::shared_ptr<const AssetEdition> edition) {
  const u64 key = key_of(edition->name());
  editions_[key] = std::move(edition);
}

std::shared_ptr<const AssetEdition> ReloadedAssets::find(u64 key) const {
  const auto found = editions_.find(key);
  return found == editions_.end() ? nullptr : found->second;
}

void ReloadedAssets::hash(Hasher& hasher) const {
  for (const auto& [key, edition] : editions_) {
    hasher.add(key);
    hasher.add(edition->digest());
  }
}

void ReloadedAssets::encode(ByteWriter& writer) const {
  writer.whole(editions_.size());
  for (const auto& [key, edition] : editions_) edition->write(writer);
}

void ReloadedAssets::decode(ByteReader& reader) {
  editions_.clear();
  for (std::size_t left = reader.count(); left > 0; --left) put(std::make_shared<AssetEdition>(reader));
}

void ReloadedAssets::differences(const ReloadedAssets& other, std::vector<Difference>& found) const {
  const auto shown = [](const std::shared_ptr<const AssetEdition>& edition) {
    return edition ? fmt::format("reloaded as {:016x}", edition->digest()) : "not reloaded";
  };
  auto either = editions_;
  either.insert(other.editions_.begin(), other.editions_.end());
  for (const auto& [key, edition] : either) {
    const std::string left = shown(find(key)), right = shown(other.find(key));
    if (left != right) found.push_back({{}, {}, edition->name(), left, right});
  }
}

}  // namespace reprise::detail
