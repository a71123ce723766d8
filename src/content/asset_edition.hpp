#pragma once

#include <mutex>

#include <reprise/content/assets.hpp>

namespace reprise::detail {

/// An asset that rules read, with the files that it was made from, so that a record or an encoded state can hold it.
/// It never changes, and forks on other threads share it.
class AssetEdition {
 public:
  using Files = std::map<std::string, Bytes>;

  AssetEdition(std::string name, const Loading& loading, Files files, std::any value);
  explicit AssetEdition(ByteReader& reader);
  void write(ByteWriter& writer) const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] u64 digest() const { return digest_; }
  [[nodiscard]] const Files& files() const { return files_; }
  /// One that was read from bytes is loaded when it is first asked for.
  [[nodiscard]] const std::any& value(const AssetLoader& loader) const;

 private:
  std::string name_;
  std::string path_;
  u64 digest_ = 0;
  Files files_;
  mutable std::mutex loading_;
  mutable std::any value_;
};

/// A resource of the main world: the editions that records have brought.
class ReloadedAssets {
 public:
  void put(std::shared_ptr<const AssetEdition> edition);
  /// Null for an asset that is as it was at the start.
  [[nodiscard]] std::shared_ptr<const AssetEdition> find(u64 key) const;

  void hash(Hasher& hasher) const;
  void encode(ByteWriter& writer) const;
  void decode(ByteReader& reader);
  void differences(const ReloadedAssets& other, std::vector<Difference>& found) const;

 private:
  std::map<u64, std::shared_ptr<const AssetEdition>> editions_;
};

}  // namespace reprise::detail
