#include <algorithm>

#include "replay/format.hpp"

namespace reprise {
namespace {

/// A name from a file, made safe for a terminal.
std::string printable(std::string_view text, std::size_t longest = 60) {
  std::string shown(text.substr(0, longest));
  std::ranges::replace_if(shown, [](char letter) { return static_cast<u8>(letter) < 32 || letter == 127; }, '?');
  return shown;
}

/// In a list that is in the order of its names. Null when there is none.
const AssetDigest* namesake(const std::vector<AssetDigest>& assets, const AssetDigest& asset) {
  const auto found = std::ranges::lower_bound(assets, asset.name, {}, &AssetDigest::name);
  return found != assets.end() && found->name == asset.name ? &*found : nullptr;
}

/// Checks the signature, the version and the seal, and returns where the body ends.
std::size_t sealed_size(ByteSpan file) {
  const std::string_view signature = detail::replay_signature;
  const std::size_t compared = std::min(file.size(), signature.size());
  if (file.empty()) throw BadInput("It is empty, so it was cut short. Copy it again, or record it again.");
  if (!std::ranges::equal(file.first(compared), signature.substr(0, compared))) {
    throw BadInput("It isn't a Reprise replay, or its first bytes are damaged. Give a file that --record wrote.");
  }
  if (file.size() < detail::replay_body_offset) throw BadInput("It is cut short inside its header. Copy it again.");

  ByteReader reader(file.subspan(signature.size()));
  u32 version = 0;
  detail::Seal seal{};
  reader.raw(&version, sizeof version);
  reader.raw(&seal, sizeof seal);
  if (version != Replay::version) {
    throw BadInput(fmt::format(
        "It is damaged, or from a newer game: its format is version {}, and this reads {}. Update the game.", version,
        Replay::version));
  }
  if (seal.body_size > reader.left()) {
    if (detail::extend_checksum(detail::empty_checksum, file.last(reader.left())) == seal.checksum) {
      throw BadInput("It is damaged: its header gives the wrong size. Copy it again, as a binary file.");
    }
    throw BadInput(fmt::format("It is cut short: it has {} of its {} bytes. Copy it again.", file.size(),
                               detail::replay_body_offset + u64{seal.body_size}));
  }
  if (seal.body_size > Replay::size_limit - detail::replay_body_offset) {
    throw BadInput("It is damaged: no replay is over 256 MiB. Record it again.");
  }
  if (detail::extend_checksum(detail::empty_checksum, reader.take(seal.body_size)) != seal.checksum) {
    throw BadInput("It is damaged: its contents don't match their checksum. Copy it again, as a binary file.");
  }
  return detail::replay_body_offset + seal.body_size;
}

}  // namespace

Replay::Replay(Bytes file) : file_(std::move(file)) {
  // A crash leaves unused room after the body.
  file_.resize(sealed_size(file_));
  ByteReader reader(ByteSpan(file_).subspan(detail::replay_body_offset));
  try {
    info_ = detail::read_info(reader);
    entries_start_ = file_.size() - reader.left();
    std::vector<i32> values(info_.channels.size());
    std::vector<Command> commands;
    while (!reader.done()) {
      if (detail::read_hash_entry(reader)) continue;
      detail::read_tick_entry(reader, values, commands);
      std::ranges::copy_if(commands, std::back_inserter(first_reloads_), detail::is_first_reload);
      ++ticks_;
    }
  } catch (const Error& error) {
    throw BadInput(
        fmt::format("It is damaged at byte {}. {} Record it again.", file_.size() - reader.left(), error.what()));
  }
}

GameOptions Replay::starting(GameOptions options) const {
  options.seed = info_.seed;
  options.settings = info_.settings;
  options.skips_bad_settings = true;
  return options;
}

void Replay::require_game(std::string_view name) const {
  if (info_.game.name == name) return;
  throw BadInput(
      fmt::format("It is from another game: '{0}', not '{1}'. Play it with '{0}'.", printable(info_.game.name), name));
}

std::vector<std::string> Replay::changes(const GameIdentity& identity, const Game& game) const {
  const ReplayInfo now = detail::info_of(identity, game);
  std::vector<std::string> found;
  for (const std::string& unused : game.unused_settings()) found.push_back(printable(unused, 400));
  if (now.game.rules_version != info_.game.rules_version) {
    found.push_back(
        fmt::format("The rules have changed: it was recorded by version {} (rules {}), and this is {} (rules {}).",
                    printable(info_.game.version), info_.game.rules_version, now.game.version, now.game.rules_version));
  }
  if (now.steps_per_second != info_.steps_per_second) {
    found.push_back(fmt::format("It was recorded at {} steps a second, and the game now takes {}.",
                                info_.steps_per_second, now.steps_per_second));
  }
  for (const AssetDigest& asset : info_.assets) {
    if (const AssetDigest* today = namesake(now.assets, asset); today && today->digest == asset.digest) continue;
    found.push_back(fmt::format("The asset '{}', which the rules read, has changed.", printable(asset.name)));
  }
  for (const AssetDigest& asset : now.assets) {
    if (namesake(info_.assets, asset)) continue;
    found.push_back(fmt::format("The asset '{}', which the rules read, is new.", asset.name));
  }
  for (const std::string& channel : info_.channels) {
    if (std::ranges::count(now.channels, channel) > 0) continue;
    found.push_back(fmt::format("The game no longer has the input '{}'.", printable(channel)));
  }
  return found;
}

}  // namespace reprise
