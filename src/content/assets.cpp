#include <algorithm>
#include <ranges>

#include <reprise/content/assets.hpp>

namespace reprise {
namespace {

std::string text_from(ByteSpan bytes) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  std::string text(bytes.begin(), bytes.end());
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) fail("It is UTF-16. Save it as UTF-8.");
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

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
  add_loader("bytes", [](ByteSpan bytes, const std::string&) { return Bytes(bytes.begin(), bytes.end()); });
  add_loader("text", [](ByteSpan bytes, const std::string&) { return text_from(bytes); });
  add_loader("json", [](ByteSpan bytes, const std::string& path) { return JsonText{path, text_from(bytes)}; });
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
    const Bytes bytes = reader_(source.path);
    wanted.value = loader->second(bytes, source.path);
    wanted.failed = false;
    // Line endings don't change what a text file says, so they don't change its digest.
    const bool is_text = source.type == "text" || source.type == "json";
    wanted.digest = is_text ? hash_of(text_from(bytes)) : hash_of(bytes);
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
