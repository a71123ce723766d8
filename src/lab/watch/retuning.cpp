// How a Viewing takes a change of tuning.

#include <algorithm>

#include "lab/watch/viewing.hpp"

namespace reprise::lab::watch {

void Viewing::load_tuning() {
  if (lab_.inspection.tuning.empty()) return;
  const Start plain{
      .seed = start_.seed, .settings = start_.settings, .from_replay = true, .first_reloads = start_.first_reloads};
  Game shipped = start_game(lab_, plain, [](const std::string&) {});
  for (const TuningFile& file : lab_.inspection.tuning) {
    if (!shipped.tunes(*file.type)) {
      fail("{0} can't be tuned yet. Where the game fills it, call game.tuning<{0}>(json).", file.type->name);
    }
    tuning_.emplace_back(lab_, file, shipped.world()).reload();
  }
}

void Viewing::reload_tuning() {
  for (Tuned& tuned : tuning_) {
    if (tuned.reload()) retune(tuned);
  }
}

std::string Viewing::json_now(const TuningFile& file) const {
  return to_json(*file.type, take_->tuning_resources.at(&file), Fields::all);
}

void Viewing::retune(const Tuned& tuned) {
  Take& take = *take_;
  Timeline& line = take.timeline;
  take.tuning_due = true;
  if (line.length() == 0) return;
  take.retuned = true;
  ++changes_;

  // One change after another plays the same seconds, beside the same ghost.
  if (!take.ghost || !take.ghost->covers(line.position())) {
    const auto steps = static_cast<u64>(rerun_seconds * game().options().steps_per_second);
    const u64 to = std::min(line.length(), std::max(line.position(), steps));
    take.ghost.emplace(lab_.inspection, line, to - std::min(to, steps), to);
  }
  const u64 from = take.ghost->from;
  const auto is_own = [own = tuning_command(*tuned.file().type, {}).type](const Command& each) {
    return each.type == own;
  };

  // The first record keeps the old values, so that the steps before the change still play as they did once the game
  // has been built with the new ones.
  if (Record first = line.records()[0]; std::ranges::none_of(first.commands, is_own)) {
    line.seek(0);
    first.commands.push_back(tuning_command(*tuned.file().type, json_now(tuned.file())));
    line.replace(0, std::move(first));
  }
  line.seek(from);
  for (u64 step = from; step < line.length(); ++step) {
    if (step > from && std::ranges::none_of(line.records()[step].commands, is_own)) continue;
    Record record = line.records()[step];
    std::erase_if(record.commands, is_own);
    if (step == from) record.commands.push_back(tuning_command(*tuned.file().type, tuned.json()));
    line.replace(step, std::move(record));
  }
  take.plots.forget_after(from);
  take.jumped = true;
  game().outbox().forget();
  set_paused(false);
  take.pause_at = take.ghost->to;
}

}  // namespace reprise::lab::watch
