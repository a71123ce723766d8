#include <algorithm>
#include <ranges>

#include <reprise/content/assets.hpp>
#include <reprise/content/typeface.hpp>

namespace reprise {
namespace {

struct Content {
  static constexpr auto name = "content";

  static void install(Game& game) { game.provide<Assets>(); }
  static void start(Game& game) { game.provide<const RuleAssets>(game.service<Assets>()); }
};

}  // namespace

Assets& assets_of(Game& game) {
  if (!game.uses(Content::name)) game.use(Content{});
  return game.service<Assets>();
}

Assets::Assets() {
  add_loader("bytes", [](Loading& file) { return file.read(file.path()); });
  add_loader("text", [](Loading& file) { return file.read_text(file.path()); });
  add_loader("json", [](Loading& file) { return JsonText{file.path(), file.read_text(file.path())}; });
  add_loader("font", [](Loading& file) { return Typeface(file.read(file.path())); });
}

void Assets::warn(const std::string& message) {
  if (warnings_.insert(message).second && on_warning_) on_warning_(message);
}

bool Assets::request(AssetId id) {
  const auto found = entries_.find(id.key);
  if (found == entries_.end()) {
    warn("Something is drawn with an asset that was never added. Check the names given to assets.add().");
  } else if (!found->second.failed) {
    try {
      load(found->second.name);
    } catch (const Error& error) {
      warn(error.what());
    }
  }
  return false;
}

void Assets::add(std::string_view name, AssetSource source) {
  if (!entries_.try_emplace(key_of(name), Entry{std::string(name), std::move(source)}).second) {
    fail("Two assets are named '{}'. Give each a name of its own.", name);
  }
}

void Assets::store(std::string_view name, std::any value) {
  Entry& stored = entries_[key_of(name)];
  if (stored.source.for_rules) fail("Rules read asset '{}', so it can't be replaced. Provide another name.", name);
  stored.name = name;
  stored.value = std::move(value);
  stored.failed = false;
  ++revision_;
}

const Assets::Entry& Assets::entry(Name name) const {
  const auto found = entries_.find(name.key);
  if (found == entries_.end()) {
    fail("There is no asset '{0}'. Add it: assets.add(\"{0}\", {{.type = \"...\", .path = \"...\"}}).", name.text);
  }
  return found->second;
}

const std::any& Assets::loaded(Name name) const {
  const std::any& value = entry(name).value;
  if (!value.has_value()) {
    fail("Asset '{0}' isn't loaded yet. Load it first: assets.load(\"{0}\"), or preload its group.", name.text);
  }
  return value;
}

void Assets::load(Name name) {
  if (entry(name).value.has_value()) return;
  Entry& wanted = entries_.at(name.key);
  const AssetSource& source = wanted.source;
  try {
    const auto loader = loaders_.find(source.type);
    if (loader == loaders_.end()) {
      fail("Nothing loads the type '{}'. The types: {}. Add one with add_loader().", source.type,
           listed(std::views::keys(loaders_)));
    }
    if (!reader_) fail("Nothing reads files in this game. Call set_reader() first.");
    Loading loading(reader_, source.path);
    std::any value = loader->second(loading);
    loading.require_no_problems();
    for (const std::string& warning : loading.warnings()) warn(warning);
    wanted.value = std::move(value);
    wanted.failed = false;
    wanted.digest = loading.digest();
    ++revision_;
  } catch (const std::exception& error) {
    wanted.failed = true;
    throw BadInput(fmt::format("Asset '{}' ({}) can't be loaded. {}", wanted.name, source.path, error.what()));
  }
}

void Assets::preload(std::string_view group, const std::function<void(AssetProgress)>& on_progress) {
  const std::vector<std::string> wanted = names(group);
  if (wanted.empty() && !group.empty()) fail("No asset is in the group '{}'. Check its name.", group);
  load_each(wanted, on_progress);
}

void Assets::load_each(const std::vector<std::string>& wanted, const std::function<void(AssetProgress)>& on_progress) {
  AssetProgress done{.total = static_cast<int>(wanted.size())};
  std::string failures;
  for (const std::string& name : wanted) {
    try {
      load(name);
      ++done.loaded;
    } catch (const Error& error) {
      failures += fmt::format("\n  {}", error.what());
      ++done.failed;
    }
    if (on_progress) on_progress(done);
  }
  if (done.failed > 0) throw BadInput(fmt::format("{} of {} assets failed:{}", done.failed, done.total, failures));
}

void Assets::unload(Name name) {
  ++revision_;
  if (entry(name).source.type.empty()) {
    entries_.erase(name.key);
  } else {
    entries_.at(name.key).value.reset();
  }
}

bool Assets::is_loaded(AssetId id) const {
  const auto found = entries_.find(id.key);
  return found != entries_.end() && found->second.value.has_value();
}

std::vector<std::string> Assets::names(std::string_view group) const {
  std::vector<std::string> found;
  for (const auto& [key, each] : entries_) {
    if (group.empty() || each.source.group == group) found.push_back(each.name);
  }
  std::ranges::sort(found);
  return found;
}

AssetProgress Assets::progress(std::string_view group) const {
  AssetProgress counted;
  for (const auto& [key, each] : entries_) {
    if (!group.empty() && each.source.group != group) continue;
    ++counted.total;
    counted.loaded += static_cast<int>(each.value.has_value());
    counted.failed += static_cast<int>(each.failed);
  }
  return counted;
}

RuleAssets::RuleAssets(Assets& assets) {
  std::vector<std::string> wanted = assets.names();
  std::erase_if(wanted, [&](const std::string& name) { return !assets.entry(name).source.for_rules; });
  assets.load_each(wanted, {});
  for (const std::string& name : wanted) {
    const Assets::Entry& entry = assets.entry(name);
    values_[key_of(name)] = entry.value;
    digests_.push_back({name, entry.digest});
  }
}

const std::any& RuleAssets::value_of(Name name) const {
  const auto found = values_.find(name.key);
  if (found == values_.end()) {
    fail("Rules can't read asset '{}'. Add it before the game starts, with .for_rules = true.", name.text);
  }
  return found->second;
}

}  // namespace reprise
