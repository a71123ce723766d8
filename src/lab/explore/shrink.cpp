#include "lab/explore/shrink.hpp"

#include <algorithm>

#include "lab/explore/hands.hpp"

namespace reprise::lab::explore {
namespace {

constexpr u32 most_new_endings = 256;

class Shrinker {
 public:
  Shrinker(const Lab& lab, const Game& game, std::vector<Record> records, const Witness& witness, u64 effort)
      : lab_(lab),
        game_(game.fork()),
        start_(game_.snapshot()),
        records_(std::move(records)),
        witness_(witness),
        effort_(effort) {}

  std::optional<std::vector<Record>> run() {
    const std::optional<std::size_t> length = steps_to_show(start_, records_);
    if (!length) return {};
    records_.resize(*length);
    try_new_endings();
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

  /// A cut puts the rest of a fight out of time, since recorded input can't answer what it meets. The bot can, and
  /// random play has no timing to lose. So they take turns at playing on from earlier steps, for a share of the effort.
  void try_new_endings() {
    Random random = Random(1).fork("shrink");
    for (u32 turn = 0; turn < most_new_endings && spent_ < effort_ / 2 && records_.size() > 1; ++turn) {
      const Style style = lab_.program.bot && turn % 2 == 0 ? Style::bot : Style::random;
      const std::size_t kept = turn == 0 ? 0 : random.bits() % (records_.size() - 1);
      try_new_ending(kept, style, random.bits());
    }
  }

  void try_new_ending(std::size_t kept, Style style, u64 seed) {
    std::vector<Record> records(records_.begin(), records_.begin() + kept);
    steps_to_show(start_, records);
    Hands hands(lab_, game_, style, seed);
    Shown shown = Shown::not_yet;
    while (shown == Shown::not_yet && records.size() + 1 < records_.size()) {
      ++spent_;
      try {
        records.push_back(hands.next(game_.world()));
      } catch (const std::exception&) {
        return;
      }
      shown = witness_(game_, records.back());
    }
    if (shown == Shown::yes) records_ = std::move(records);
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

  const Lab& lab_;
  Game game_;
  Snapshot start_;
  std::vector<Record> records_;
  const Witness& witness_;
  u64 effort_;
  u64 spent_ = 0;
};

}  // namespace

std::optional<std::vector<Record>> shrink(const Lab& lab, const Game& game, std::vector<Record> records,
                                          const Witness& witness, u64 effort) {
  return Shrinker(lab, game, std::move(records), witness, effort).run();
}

}  // namespace reprise::lab::explore
