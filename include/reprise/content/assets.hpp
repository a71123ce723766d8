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

/// An event: from this step on, RuleAssets gives a new value for the asset.
struct AssetReloaded {
  AssetId asset;
};

/// Runs a job some time later, on another thread.
using AssetWorker = std::function<void(std::function<void()> job)>;

class RuleAssets;

namespace detail {
using AssetLoader = std::function<std::any(Loading&)>;
struct AssetJob;
class AssetEdition;
class ReloadedAssets;

/// Whether it is an asset's first reload in a run, which also holds what the run began with. Throws if it is damaged.
bool is_first_reload(const Command& command);
}  // namespace detail

/// Named values that come from files or are made in code. It has no files or threads of its own: its host gives it a
/// reader and a worker.
class Assets {
 public:
  Assets();

  /// The reader throws when it can't read a path. The app sets one that reads from disk.
  void set_reader(FileReader reader) { reader_ = std::move(reader); }
  /// `loader(Loading&)` returns the asset, or throws. Like the reader, it may be called on any thread.
  template <class Load>
  void add_loader(const std::string& type, Load loader) {
    loaders_[type] = [loader](Loading& loading) { return share(loader(loading)); };
  }
  /// Where warnings go, beginning with any that were given earlier. The app prints them.
  void on_warning(std::function<void(const std::string&)> handler);
  /// Passes on a warning, unless the same one has been given.
  void warn(const std::string& message);

  void add(std::string_view name, AssetSource source);
  /// Adds each file as `like` says, named without its folder and ending: "art/hero.png" is "hero".
  void add_all(const std::vector<std::string>& paths, const AssetSource& like);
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
  /// Requests a group, or with no group everything. Call it each frame for a loading screen.
  AssetProgress request_group(std::string_view group = {});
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

  // ---- For hosts

  /// With one, `request` and `reload` return at once, and their results wait for `take_in`.
  void set_worker(AssetWorker worker) { worker_ = std::move(worker); }
  /// Takes in what the worker has finished. Call it at the start of a frame.
  void take_in();
  /// Every file that a loader has asked for, whether or not it was there.
  [[nodiscard]] std::set<std::string> files() const;
  /// Loads again each asset that asked for this file, if what it would read has changed. A failure is a warning, and
  /// keeps the old value.
  void reload(const std::string& file);
  /// Adds to a new record a command for each asset that the game's rules have in another form than its files do.
  void record_reloads(const Game& game, Record& record) const;
  /// Makes the rules start with what they had before these recorded reloads, and not with today's files.
  void start_before(std::span<const Command> first_reloads);

 private:
  friend class RuleAssets;
  friend struct AssetModule;

  struct Entry {
    std::string name;
    AssetSource source;
    /// For one that rules read, this follows what they have.
    std::any value;
    bool failed = false;
    /// The last attempt that was taken in, and the one under way.
    std::shared_ptr<const detail::AssetJob> attempt;
    std::shared_ptr<detail::AssetJob> job;
    /// A file changed while the job was under way.
    bool stale = false;
    /// For one that rules read: the last that loaded, and the one that `value` came from.
    std::shared_ptr<const detail::AssetEdition> newest;
    std::shared_ptr<const detail::AssetEdition> shown;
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
  [[nodiscard]] std::vector<std::string> members_of(std::string_view group) const;
  [[nodiscard]] detail::AssetLoader loader_for(const AssetSource& source) const;
  [[nodiscard]] std::shared_ptr<detail::AssetJob> job_for(const Entry& wanted, bool only_if_changed) const;
  void begin(Entry& wanted);
  /// These run the job here if no worker has. The first returns why it failed, and the second warns of that.
  std::string finish(Entry& wanted);
  void finish_or_warn(Entry& wanted);
  void pass_on(const std::string& warning);
  void follow(const RuleAssets& rules);
  void load_each(const std::vector<std::string>& wanted, const std::function<void(AssetProgress)>& on_progress);
  [[nodiscard]] const Entry& entry(Name name) const;
  [[nodiscard]] const std::any& loaded(Name name) const;

  FileReader reader_;
  AssetWorker worker_;
  std::map<std::string, detail::AssetLoader> loaders_;
  std::map<u64, Entry> entries_;
  /// What `start_before` was given.
  std::map<u64, std::shared_ptr<const detail::AssetEdition>> recorded_;
  u64 revision_ = 0;
  std::function<void(const std::string&)> on_warning_;
  std::set<std::string> warnings_;
  std::vector<std::string> unheard_;
};

/// The assets that rules may read. All are loaded before the first scene, and only a record changes one, so what has
/// finished loading never decides a rule. A system takes it as `const RuleAssets&`, and keeps nothing from it.
class RuleAssets {
 public:
  /// Loads every asset that is `for_rules`, as `Assets::preload` would.
  explicit RuleAssets(Assets& assets);
  /// As they are at the game's present tick, until its next. The game's service holds them as they were at the start.
  explicit RuleAssets(const Game& game);

  template <class T>
  [[nodiscard]] const T& get(Name name) const {
    return Assets::unwrap<T>(value_of(name), name);
  }
  /// Null unless rules may read it and it is a T.
  template <class T>
  [[nodiscard]] const T* find(AssetId id) const {
    const auto* value = std::any_cast<std::shared_ptr<const T>>(find_value(id.key));
    return value ? value->get() : nullptr;
  }
  /// Of each one's files at the start, in the order of their names.
  [[nodiscard]] const std::vector<AssetDigest>& digests() const;

 private:
  friend class Assets;
  struct Starting;

  [[nodiscard]] const std::any* find_value(u64 key) const;
  [[nodiscard]] const std::any& value_of(Name name) const;
  /// Null for one that was made in code.
  [[nodiscard]] std::shared_ptr<const detail::AssetEdition> edition_of(u64 key) const;

  std::shared_ptr<const Starting> starting_;
  const detail::ReloadedAssets* reloaded_ = nullptr;
};

/// The game's registry, which is made on first use. Presentation systems and scenes take it as `Service<Assets>`.
Assets& assets_of(Game& game);

template <>
struct SystemParameter<const RuleAssets> {
  static RuleAssets fetch(SystemContext& context) { return RuleAssets(context.game()); }
};

}  // namespace reprise
