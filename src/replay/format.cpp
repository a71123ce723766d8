#include "replay/format.hpp"

#include <algorithm>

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

void write_count(std::size_t count, const char* things, ByteWriter& writer) {
  if (count > list_limit) fail("A replay can hold {} {}. Use fewer, larger ones.", list_limit, things);
  writer.whole(count);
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
  write_count(info.settings.size(), "settings", writer);
  for (const Setting& setting : info.settings) {
    writer.text(setting.key);
    writer.text(setting.value);
  }
  write_count(info.channels.size(), "channels", writer);
  for (const std::string& channel : info.channels) writer.text(channel);
  write_count(info.assets.size(), "rule assets", writer);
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

[[gnu::noinline]] void write_changes(const Record& record, std::vector<i32>& values, ByteWriter& writer) {
  if (record.commands.size() > list_limit) fail("A tick can hold {} commands. Send fewer, larger ones.", list_limit);
  // A stick changes on every tick, so this compares in vector lanes, and makes no call for a number of one byte.
  const auto whole = [&](u64 number) { number < 128 ? writer.byte(static_cast<u8>(number)) : writer.whole(number); };
  const std::span<const i32> given = record.values;
  const std::span<i32> last = values;
  const std::size_t shared = std::min(given.size(), last.size());
  u32 changes = 0;
  for (std::size_t channel = 0; channel < shared; ++channel) changes += given[channel] != last[channel] ? 1 : 0;
  for (const i32 value : last.subspan(shared)) changes += value != 0 ? 1 : 0;
  whole(1 + 2 * changes + (record.commands.empty() ? 0 : 1));
  for (std::size_t channel = 0; changes > 0; ++channel) {
    const i32 value = channel < shared ? given[channel] : 0;
    if (value == last[channel]) continue;
    whole(channel);
    writer.signed_whole(i64{value} - last[channel]);
    last[channel] = value;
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
