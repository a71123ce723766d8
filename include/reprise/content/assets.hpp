#pragma once

#include <any>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <reprise/content/loading.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

/// Where an asset comes from.
struct AssetSource {
  /// Which loader reads it: "text" (a std::string), "bytes" (Bytes), "json" (JsonText), or one from `add_loader`.
  std::string type;
  std::string path;
  /// Assets of one group are preloaded together.
  std::string group;
  /// Rules may read it, through RuleAssets. It is loaded before the game starts, and replays note its digest.
  bool for_rules = false;
};

struct AssetProgress {
  int loaded = 0;
  int failed = 0;
  int total = 0;

  /// From 0 to 1. Failures count as done.
  [[nodiscard]] float fraction() const { return total == 0 ? 1 : static_cast<float>(loaded + failed) / total; }
};

struct AssetDigest {
  std::string name;
  u64 digest = 0;

  bool operator==(const AssetDigest&) const = default;
};

/// A JSON file, to be read as any struct.
struct JsonText {
  std::string path;
  std::string text;

  template <class T>
  [[nodiscard]] T as() const {
    try {
      return from_json<T>(text);
    } catch (const Error& error) {
      throw BadInput(fmt::format("{}: {}", path, error.what()));
    }
  }
};

/// Named values that come from files or are made in code. It reads no file itself: its host gives it a reader.
class Assets {
 public:
  Assets();

  /// The reader throws when it can't read a path. The app sets one that reads from disk.
  void set_reader(FileReader reader) { reader_ = std::move(reader); }
  /// `loader(Loading&)` returns the asset, or throws.
  template <class Load>
  void add_loader(const std::string& type, Load loader) {
    loaders_[type] = [loader](Loading& loading) { return share(loader(loading)); };
  }
  /// Where warnings go. The app prints them.
  void on_warning(std::function<void(const std::string&)> handler) { on_warning_ = std::move(handler); }
  /// Passes on a warning, unless the same one has been given.
  void warn(const std::string& message);

  void add(std::string_view name, AssetSource source);
  /// An asset made in code. Providing a name again replaces it.
  template <class T>
  void provide(std::string_view name, T value) {
    store(name, share(std::move(value)));
  }

  /// One that rules may read too. Provide it before the game starts.
  template <class T>
  void provide_for_rules(std::string_view name, T value) {
    provide(name, std::move(value));
    entries_.at(key_of(name)).source.for_rules = true;
  }

  /// Starts loading it, unless that has been done or has failed, and says whether it is still on its way. A failure is
  /// a warning, and so is an id that names no asset.
  bool request(AssetId id);
  /// Reads the file, unless that has been done. Throws BadInput when it can't.
  void load(Name name);
  /// Loads a group, or with no group everything. It tries every file, then throws one error that lists each failure.
  void preload(std::string_view group = {}, const std::function<void(AssetProgress)>& on_progress = {});
  /// Frees the value. One from a file can be loaded again.
  void unload(Name name);

  /// Throws, saying what to do, unless it is loaded and is a T.
  template <class T>
  [[nodiscard]] const T& get(Name name) const {
    return unwrap<T>(loaded(name), name);
  }
  /// Null unless it is loaded and is a T.
  template <class T>
  [[nodiscard]] std::shared_ptr<const T> find(AssetId id) const {
    const auto entry = entries_.find(id.key);
    const auto* value =
        entry == entries_.end() ? nullptr : std::any_cast<std::shared_ptr<const T>>(&entry->second.value);
    return value ? *value : nullptr;
  }

  /// Changes whenever an asset is loaded, replaced or unloaded.
  [[nodiscard]] u64 revision() const { return revision_; }
  [[nodiscard]] bool is_loaded(AssetId id) const;
  /// In alphabetical order.
  [[nodiscard]] std::vector<std::string> names(std::string_view group = {}) const;
  [[nodiscard]] AssetProgress progress(std::string_view group = {}) const;

 private:
  friend class RuleAssets;

  struct Entry {
    std::string name;
    AssetSource source;
    std::any value;
    u64 digest = 0;
    bool failed = false;
  };

  template <class T>
  static std::any share(T value) {
    return std::make_shared<const T>(std::move(value));
  }
  template <class T>
  static const T& unwrap(const std::any& value, Name name) {
    const auto* shared = std::any_cast<std::shared_ptr<const T>>(&value);
    if (!shared) fail("Asset '{}' isn't of the type asked for. Ask for the type that its loader returns.", name.text);
    return **shared;
  }
  void store(std::string_view name, std::any value);
  void load_each(const std::vector<std::string>& wanted, const std::function<void(AssetProgress)>& on_progress);
  [[nodiscard]] const Entry& entry(Name name) const;
  [[nodiscard]] const std::any& loaded(Name name) const;

  FileReader reader_;
  std::map<std::string, std::function<std::any(Loading&)>> loaders_;
  std::map<u64, Entry> entries_;
  u64 revision_ = 0;
  std::function<void(const std::string&)> on_warning_;
  std::set<std::string> warnings_;
};

/// The assets that rules may read: all loaded before the first scene, and fixed from then on, so that what has
/// finished loading never decides a rule. A system takes it as `const RuleAssets&`.
class RuleAssets {
 public:
  /// Loads every asset that is `for_rules`, as `Assets::preload` would.
  explicit RuleAssets(Assets& assets);

  template <class T>
  [[nodiscard]] const T& get(Name name) const {
    return Assets::unwrap<T>(value_of(name), name);
  }
  /// Null unless rules may read it and it is a T.
  template <class T>
  [[nodiscard]] const T* find(AssetId id) const {
    const auto entry = values_.find(id.key);
    const auto* value = entry == values_.end() ? nullptr : std::any_cast<std::shared_ptr<const T>>(&entry->second);
    return value ? value->get() : nullptr;
  }
  /// Of each file's bytes, in the order of their names.
  [[nodiscard]] const std::vector<AssetDigest>& digests() const { return digests_; }

 private:
  [[nodiscard]] const std::any& value_of(Name name) const;

  std::map<u64, std::any> values_;
  std::vector<AssetDigest> digests_;
};

/// The game's registry, which is made on first use. Presentation systems and scenes take it as `Service<Assets>`.
Assets& assets_of(Game& game);

template <>
struct SystemParameter<const RuleAssets> {
  static const RuleAssets& fetch(SystemContext& context) { return context.service<const RuleAssets>(); }
};

}  // namespace reprise
