#include "replay/format.hpp"

#include <reprise/content/storage.hpp>

namespace reprise::detail {
namespace {

constexpr std::size_t list_limit = 65'536;

// An entry starts with a number: 0 for a hash, or for a tick 1 + 2 x changed channels + whether commands follow.
constexpr u64 hash_entry = 0;

template <class Item>
void size_list(std::vector<Item>& list, ByteReader& reader) {
  const std::size_t count = reader.count();
  if (count > list_limit) fail("It holds a list of {} items, and the most is {}.", count, list_limit);
  list.resize(count);
}

}  // namespace

ReplayInfo info_of(const GameIdentity& identity, const Game& game) {
  const GameOptions& options = game.options();
  ReplayInfo info{identity, options.seed, options.steps_per_second, options.settings, game.channels()};
  if (game.provides<RuleAssets>()) info.assets = game.service<const RuleAssets>().digests();
  if (game.provides<SavePlace>()) {
    const std::vector<Setting>& saves = game.service<SavePlace>().starting;
    info.settings.insert(info.settings.end(), saves.begin(), saves.end());
  }
  return info;
}

void write_info(const ReplayInfo& info, ByteWriter& writer) {
  writer.text(info.game.name);
  writer.text(info.game.version);
  writer.whole(info.game.rules_version);
  writer.key(info.seed);
  writer.raw(&info.steps_per_second, sizeof(double));
  writer.whole(info.settings.size());
  for (const Setting& setting : info.settings) {
    writer.text(setting.key);
    writer.text(setting.value);
  }
  writer.whole(info.channels.size());
  for (const std::string& channel : info.channels) writer.text(channel);
  writer.whole(info.assets.size());
  for (const AssetDigest& asset : info.assets) {
    writer.text(asset.name);
    writer.key(asset.digest);
  }
}

ReplayInfo read_info(ByteReader& reader) {
  ReplayInfo info;
  info.game.name = reader.text();
  info.game.version = reader.text();
  info.game.rules_version = static_cast<u32>(reader.whole());
  info.seed = reader.key();
  reader.raw(&info.steps_per_second, sizeof(double));
  size_list(info.settings, reader);
  for (Setting& setting : info.settings) {
    setting.key = reader.text();
    setting.value = reader.text();
  }
  size_list(info.channels, reader);
  for (std::string& channel : info.channels) channel = reader.text();
  size_list(info.assets, reader);
  for (AssetDigest& asset : info.assets) {
    asset.name = reader.text();
    asset.digest = reader.key();
  }
  return info;
}

void write_hash_entry(u64 hash, ByteWriter& writer) {
  writer.whole(hash_entry);
  writer.key(hash);
}

void write_tick_entry(const Record& record, std::vector<i32>& values, ByteWriter& writer) {
  // Most ticks change nothing.
  if (record.commands.empty() && record.values == values) return writer.byte(1);
  if (record.commands.size() > list_limit) fail("A tick can hold {} commands. Send fewer, larger ones.", list_limit);
  u64 changes = 0;
  for (u32 channel = 0; channel < values.size(); ++channel) changes += record.value(channel) != values[channel] ? 1 : 0;
  writer.whole(1 + 2 * changes + (record.commands.empty() ? 0 : 1));
  for (u32 channel = 0; changes > 0; ++channel) {
    if (record.value(channel) == values[channel]) continue;
    writer.whole(channel);
    writer.signed_whole(i64{record.value(channel)} - values[channel]);
    values[channel] = record.value(channel);
    --changes;
  }
  if (record.commands.empty()) return;
  writer.whole(record.commands.size());
  for (const Command& command : record.commands) {
    writer.key(command.type);
    writer.block(command.bytes);
  }
}

std::optional<u64> read_hash_entry(ByteReader& reader) {
  if (reader.done() || ByteReader(reader).whole() != hash_entry) return {};
  reader.whole();
  return reader.key();
}

void read_tick_entry(ByteReader& reader, std::vector<i32>& values, std::vector<Command>& commands) {
  const u64 head = reader.whole() - 1;
  for (u64 changes = head / 2; changes > 0; --changes) {
    const u64 channel = reader.whole();
    if (channel >= values.size()) fail("It sets channel {}, of {}.", channel, values.size());
    values[channel] = static_cast<i32>(static_cast<u32>(values[channel]) + static_cast<u32>(reader.signed_whole()));
  }
  commands.clear();
  if (head % 2 == 1) size_list(commands, reader);
  for (Command& command : commands) {
    command.type = reader.key();
    const ByteSpan bytes = reader.block();
    command.bytes.assign(bytes.begin(), bytes.end());
  }
}

}  // namespace reprise::detail
