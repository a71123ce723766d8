#include "lab/explore/shrink.hpp"

#include <algorithm>

namespace reprise::lab::explore {
namespace {

class Shrinker {
 public:
  Shrinker(const Game& game, std::vector<Record> records, const Witness& witness, u64 effort)
      : game_(game.fork()),
        start_(game_.snapshot()),
        records_(std::move(records)),
        witness_(witness),
        effort_(effort) {}

  std::optional<std::vector<Record>> run() {
    const std::optional<std::size_t> length = steps_to_show(start_, records_);
    if (!length) return {};
    records_.resize(*length);
    for (std::size_t before = 0; before != records_.size() && has_effort();) {
      before = records_.size();
      let_go_of_channels();
      for (std::size_t size = (before + 1) / 2; size > 0 && has_effort(); size /= 2) cut_stretches(size);
    }
    return std::move(records_);
  }

 private:
  [[nodiscard]] bool has_effort() const { return spent_ < effort_; }

  std::optional<std::size_t> steps_to_show(const Snapshot& from, std::span<const Record> records) {
    game_.restore(from);
    for (std::size_t step = 0; step < records.size(); ++step) {
      ++spent_;
      const Shown shown = witness_(game_, records[step]);
      if (shown == Shown::yes) return step + 1;
      if (shown == Shown::never) break;
    }
    return {};
  }

  /// Leaves out each action that the outcome doesn't need at all.
  void let_go_of_channels() {
    for (std::size_t channel = 0; channel < records_[0].values.size() && has_effort(); ++channel) {
      if (std::ranges::all_of(records_, [&](const Record& each) { return each.values[channel] == 0; })) continue;
      std::vector<Record> plainer = records_;
      for (Record& each : plainer) each.values[channel] = 0;
      if (const std::optional<std::size_t> length = steps_to_show(start_, plainer)) {
        plainer.resize(*length);
        records_ = std::move(plainer);
      }
    }
  }

  /// Tries leaving out each stretch of this size in turn. What comes before a stretch is played only once.
  void cut_stretches(std::size_t size) {
    Snapshot before = start_;
    for (std::size_t at = 0; at + size < records_.size() && has_effort();) {
      if (const std::optional<std::size_t> rest = steps_to_show(before, std::span(records_).subspan(at + size))) {
        records_.erase(records_.begin() + at, records_.begin() + at + size);
        records_.resize(at + *rest);
      } else {
        steps_to_show(before, std::span(records_).subspan(at, size));
        game_.snapshot(before);
        at += size;
      }
    }
  }

  Game game_;
  Snapshot start_;
  std::vector<Record> records_;
  const Witness& witness_;
  u64 effort_;
  u64 spent_ = 0;
};

}  // namespace

std::optional<std::vector<Record>> shrink(const Game& game, std::vector<Record> records, const Witness& witness,
                                          u64 effort) {
  return Shrinker(game, std::move(records), witness, effort).run();
}

}  // namespace reprise::lab::explore
