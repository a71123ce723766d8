#include "lab/scenario/edges.hpp"

#include <algorithm>

namespace reprise::lab {

std::vector<EdgeLedger::Entry>& EdgeLedger::entries_of(Edge edge, Name button) {
  for (Account& account : accounts_) {
    if (account.button == button.key && account.edge == edge) return account.entries;
  }
  return accounts_.emplace_back(Account{button.key, edge}).entries;
}

void EdgeLedger::note(const Record& record) {
  if (!game_.provides<ActionMap>()) return;
  steps_.clear();
  for (const World* world : game_.worlds()) steps_.push_back(world->time().step);

  const auto& map = game_.service<const ActionMap>();
  for (const Action& action : map.actions()) {
    for (int seat = 0; is_button(action) && seat < map.seats(); ++seat) {
      const u32 channel = map.first_channel() + map.channel(action.name, ActionKind::button, seat);
      const bool down = record.value(channel) > 0;
      const u32 taken = map.first_channel() + map.seat_channel(seat);
      const bool seat_lost = !down && record.value(taken) < last_.value(taken);
      if (down == (last_.value(channel) > 0) || record.value(channel) == ActionMap::cancelled_button || seat_lost)
        continue;
      entries_of(down ? Edge::press : Edge::release, action.name)
          .push_back({game_.ticks() + 1, seat, Standing::lost, steps_});
    }
  }
  last_.values = record.values;
}

bool EdgeLedger::is_due(const Entry& entry, u64 steps_ago) const {
  if (steps_ago == 0 && entry.tick == game_.ticks()) return true;
  for (std::size_t world = 0; world < entry.steps.size(); ++world) {
    const u64 step = entry.steps[world] + 1 + steps_ago;
    if (step > steps_[world] && step <= game_.worlds()[world]->time().step) return true;
  }
  return false;
}

void EdgeLedger::answer(Edge edge, Name button, int seat, PressFate fate, int steps_ago) {
  std::vector<Entry>& entries = entries_of(edge, button);
  const auto answered = std::ranges::find_if(entries, [&](const Entry& entry) {
    return entry.standing == Standing::lost && entry.seat == seat && steps_ago >= 0 && is_due(entry, steps_ago);
  });
  if (answered == entries.end()) {
    entries.push_back({game_.ticks(), seat, Standing::doubled});
  } else if (fate == PressFate::dropped) {
    answered->standing = Standing::dropped;
  } else {
    entries.erase(answered);
  }
}

std::vector<Failure> EdgeLedger::faults(Edge edge, Name button, int drops) const {
  // This refuses a name that isn't a button's.
  (void)game_.service<const ActionMap>().channel(button, ActionKind::button, 0);
  const auto account = std::ranges::find_if(
      accounts_, [&](const Account& each) { return each.button == button.key && each.edge == edge; });
  if (account == accounts_.end()) return {};

  struct Fault {
    Standing standing;
    const char* code;
    const char* words;
    int allowed;
  };
  const std::string_view name = edge == Edge::press ? "press" : "release";
  std::vector<Failure> failures;
  for (const Fault& fault : {Fault{Standing::lost, "lost", "wasn't handled in the step that saw it", 0},
                             Fault{Standing::doubled, "doubled", "was handled when none was due", 0},
                             Fault{Standing::dropped, "dropped", "was dropped", std::max(drops, 0)}}) {
    const auto count = std::ranges::count(account->entries, fault.standing, &Entry::standing);
    if (count <= fault.allowed) continue;
    const Entry& first = *std::ranges::find(account->entries, fault.standing, &Entry::standing);
    const double time = static_cast<double>(first.tick) / game_.options().steps_per_second;
    const std::string code = fmt::format("{}_{}", name, fault.code);
    const std::string subject = fmt::format("a {} of '{}' in seat {}", name, button.text, first.seat);
    failures.push_back({code, subject, time, static_cast<double>(count), at_most(fault.allowed), false,
                        fmt::format("{}: at {:.3f} s, {} {}. There were {} such in all, but there must be at most {}.",
                                    code, time, subject, fault.words, count, fault.allowed)});
  }
  return failures;
}

}  // namespace reprise::lab
