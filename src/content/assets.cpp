#include <algorithm>
#include <utility>

#include <reprise/content/assets.hpp>
#include <reprise/content/typeface.hpp>

namespace reprise {

Assets::Assets() {
  add_loader("bytes", [](Loading& file) { return file.read(file.path()); });
  add_loader("text", [](Loading& file) { return file.read_text(file.path()); });
  add_loader("json", [](Loading& file) { return JsonText{file.path(), file.read_text(file.path())}; });
  add_loader("font", [](Loading& file) { return Typeface(file.read(file.path())); });
}

void Assets::on_warning(std::function<void(const std::string&)> handler) {
  on_warning_ = std::move(handler);
  for (const std::string& warning : std::exchange(unheard_, {})) pass_on(warning);
}

void Assets::warn(const std::string& message) {
  if (warnings_.insert(message).second) pass_on(message);
}

void Assets::pass_on(const std::string& warning) { on_warning_ ? on_warning_(warning) : unheard_.push_back(warning); }

void Assets::add(std::string_view name, AssetSource source) {
  if (!entries_.try_emplace(key_of(name), Entry{std::string(name), std::move(source)}).second) {
    fail("Two assets are named '{}'. Give each a name of its own.", name);
  }
}

void Assets::add_all(const std::vector<std::string>& paths, const AssetSource& like) {
  for (const std::string& path : paths) {
    const std::string file = path.substr(path.rfind('/') + 1);
    AssetSource source = like;
    source.path = path;
    add(file.substr(0, file.rfind('.')), std::move(source));
  }
}

void Assets::store(std::string_view name, std::any value) {
  Entry& stored = entries_[key_of(name)];
  if (stored.source.for_rules) fail("Rules read asset '{}', so it can't be replaced. Provide another name.", name);
  stored = {std::string(name), stored.source, std::move(value)};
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

std::vector<std::string> Assets::members_of(std::string_view group) const {
  std::vector<std::string> members = names(group);
  if (members.empty() && !group.empty()) fail("No asset is in the group '{}'. Check its name.", group);
  return members;
}

void Assets::preload(std::string_view group, const std::function<void(AssetProgress)>& on_progress) {
  load_each(members_of(group), on_progress);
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
    Entry& unloaded = entries_.at(name.key);
    unloaded = {unloaded.name, unloaded.source};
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

}  // namespace reprise
