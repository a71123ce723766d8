#include "desktop/progress.hpp"
#include "lab/commands.hpp"
#include "lab/games.hpp"
#include "lab/verify/finding.hpp"

namespace reprise::lab {
namespace {

struct Side {
  Side(const Lab& lab, const std::string& path)
      : replay(load_replay(lab, path)),
        game(start_game(lab, start_of(lab, replay), [](const std::string&) {})),
        playback(replay, game) {
    playback.ignore_hashes();
    playback.check();
  }

  void step() {
    playback.next(record);
    game.tick(record);
    playback.check();
  }

  Replay replay;
  Game game;
  Playback playback;
  Record record;
};

/// The inputs come first, since they are usually why.
std::vector<Difference> differences_of(const Side& left, const Side& right) {
  std::vector<Difference> found;
  const std::vector<std::string>& channels = left.game.channels();
  for (u32 at = 0; at < channels.size(); ++at) {
    const i32 one = left.record.value(at), other = right.record.value(at);
    if (one != other) found.push_back({{}, {}, "input " + channels[at], std::to_string(one), std::to_string(other)});
  }
  for (Difference& each : left.game.differences(right.game, 20)) found.push_back(std::move(each));
  return found;
}

Finding first_difference(const Lab& lab, const std::string& left_path, const std::string& right_path) {
  Side left(lab, left_path), right(lab, right_path);
  const u64 shared = std::min(left.replay.ticks(), right.replay.ticks());
  detail::Progress progress;
  while (left.game.hash() == right.game.hash()) {
    if (progress.due()) progress.show(fmt::format("{} of {} steps", left.game.ticks(), shared));
    const std::optional<u64> one = left.playback.recorded_hash(), other = right.playback.recorded_hash();
    if (one && other && one != other) {
      const u64 now = left.game.hash();
      const std::string message = fmt::format(
          "By step {} their recorded hashes differ, though here they play alike, and match {}. They came from "
          "different builds, or the game isn't deterministic: run `verify` on one.",
          left.game.ticks(),
          now == one     ? left_path
          : now == other ? right_path
                         : "neither");
      return {.same = false, .step = left.game.ticks(), .message = message};
    }
    if (left.game.ticks() == shared) {
      const bool same = left.replay.ticks() == right.replay.ticks();
      const std::string rest =
          same ? "" : fmt::format(", and then {} goes on", left.replay.ticks() > shared ? left_path : right_path);
      return {.same = same, .step = shared, .message = fmt::format("They are the same for {} steps{}.", shared, rest)};
    }
    left.step();
    right.step();
  }
  const u64 step = left.game.ticks();
  return {false, step, "", fmt::format("They first differ at step {}.", step), differences_of(left, right)};
}

}  // namespace

int diff_command(const Lab& lab, const std::string& left, const std::string& right, bool json) {
  return report(first_difference(lab, left, right), json);
}

}  // namespace reprise::lab
