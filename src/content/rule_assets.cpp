// The assets that rules read, and how a reload of one travels in the record.

#include <algorithm>

#include "content/asset_job.hpp"

namespace reprise {

using detail::AssetEdition;
using detail::ReloadedAssets;

namespace {

/// Its bytes: whether it is the asset's first in the run, the new edition, and if so the edition that the run began
/// with, which the files no longer hold.
constexpr u64 reload_command = key_of("reprise.asset_reload");

std::shared_ptr<const AssetEdition> edition_in(ByteReader& reader) { return std::make_shared<AssetEdition>(reader); }

}  // namespace

struct RuleAssets::Starting {
  struct Asset {
    std::any value;
    std::shared_ptr<const AssetEdition> edition;
    detail::AssetLoader loader;
  };

  std::map<u64, Asset> assets;
  std::vector<AssetDigest> digests;
};

struct AssetModule {
  static constexpr auto name = "content";

  static void install(Game& game) { game.provide<Assets>(); }

  static void start(Game& game) {
    Assets& assets = game.service<Assets>();
    game.provide<const RuleAssets>(assets);
    if (std::ranges::none_of(assets.entries_, [](const auto& each) { return each.second.shown != nullptr; })) return;

    std::vector<std::string> worlds;
    for (const World* each : game.worlds()) worlds.emplace_back(each->name());
    const auto apply = [worlds, main = std::string(game.world().name())](World& world, const Record& record) {
      for (const Command& command : record.commands) {
        if (command.type != reload_command) continue;
        ByteReader reader(command.bytes);
        reader.byte();
        const std::shared_ptr<const AssetEdition> edition = edition_in(reader);
        world.sibling(main).resource<ReloadedAssets>().put(edition);
        for (const std::string& each : worlds) world.sibling(each).emit(AssetReloaded{edition->name()});
      }
    };
    const auto show = [](Service<Assets> shown, const RuleAssets& rules) { shown->follow(rules); };
    World& earliest = game.world(worlds.front());
    earliest.system("content.reloads", Stage::fixed, apply).every_tick().first();
    earliest.system("content.show", Stage::update, show).first();
  }
};

Assets& assets_of(Game& game) {
  if (!game.uses(AssetModule::name)) game.use(AssetModule{});
  return game.service<Assets>();
}

bool detail::is_first_reload(const Command& command) {
  return command.type == reload_command && ByteReader(command.bytes).byte() != 0;
}

void Assets::record_reloads(const Game& game, Record& record) const {
  const RuleAssets rules(game);
  for (const auto& [key, starting] : rules.starting_->assets) {
    const auto entry = entries_.find(key);
    if (!starting.edition || entry == entries_.end() || !entry->second.newest) continue;
    if (entry->second.newest->digest() == rules.edition_of(key)->digest()) continue;
    const bool first = !rules.reloaded_->find(key);
    ByteWriter writer(record.commands.emplace_back(Command{reload_command}).bytes);
    writer.byte(first ? 1 : 0);
    entry->second.newest->write(writer);
    if (first) starting.edition->write(writer);
  }
}

void Assets::start_before(std::span<const Command> first_reloads) {
  for (const Command& command : first_reloads) {
    ByteReader reader(command.bytes);
    reader.byte();
    const u64 key = key_of(edition_in(reader)->name());
    recorded_.try_emplace(key, edition_in(reader));
  }
}

void Assets::follow(const RuleAssets& rules) {
  for (const auto& [key, starting] : rules.starting_->assets) {
    const auto entry = entries_.find(key);
    if (!starting.edition || entry == entries_.end() || !entry->second.shown) continue;
    Entry& each = entry->second;
    const std::shared_ptr<const AssetEdition> theirs = rules.edition_of(key);
    if (each.shown->digest() == theirs->digest()) continue;
    // The newest has today's pictures.
    each.shown = each.newest && each.newest->digest() == theirs->digest() ? each.newest : theirs;
    each.value = each.shown->value(starting.loader);
    ++revision_;
  }
}

RuleAssets::RuleAssets(Assets& assets) {
  std::vector<std::string> wanted = assets.names();
  std::erase_if(wanted, [&](const std::string& name) { return !assets.entry(name).source.for_rules; });
  for (const auto& [key, edition] : assets.recorded_) {
    if (std::ranges::count(wanted, edition->name()) == 0) continue;
    Assets::Entry& entry = assets.entries_.at(key);
    entry = {entry.name, entry.source, edition->value(assets.loader_for(entry.source))};
    entry.shown = edition;
    // Today's files are unread: with hashes that match nothing, a host that watches them will load them.
    const auto attempt = std::make_shared<detail::AssetJob>();
    for (const auto& [path, bytes] : edition->files()) attempt->files[path] = 0;
    entry.attempt = attempt;
  }
  assets.load_each(wanted, {});

  const auto starting = std::make_shared<Starting>();
  for (const std::string& name : wanted) {
    const Assets::Entry& entry = assets.entry(name);
    starting->assets[key_of(name)] = {entry.value, entry.shown, assets.loader_for(entry.source)};
    starting->digests.push_back({name, entry.shown ? entry.shown->digest() : 0});
  }
  starting_ = starting;
}

RuleAssets::RuleAssets(const Game& game)
    : starting_(game.service<const RuleAssets>().starting_), reloaded_(&game.world().resource<ReloadedAssets>()) {}

const std::vector<AssetDigest>& RuleAssets::digests() const { return starting_->digests; }

std::shared_ptr<const AssetEdition> RuleAssets::edition_of(u64 key) const {
  const std::shared_ptr<const AssetEdition> reloaded = reloaded_ ? reloaded_->find(key) : nullptr;
  return reloaded ? reloaded : starting_->assets.at(key).edition;
}

const std::any* RuleAssets::find_value(u64 key) const {
  const auto starting = starting_->assets.find(key);
  if (starting == starting_->assets.end()) return nullptr;
  const std::shared_ptr<const AssetEdition> reloaded = reloaded_ ? reloaded_->find(key) : nullptr;
  return reloaded ? &reloaded->value(starting->second.loader) : &starting->second.value;
}

const std::any& RuleAssets::value_of(Name name) const {
  const std::any* value = find_value(name.key);
  if (!value) fail("Rules can't read asset '{}'. Add it before the game starts, with .for_rules = true.", name.text);
  return *value;
}

}  // namespace reprise
