#include <algorithm>

#include <reprise/desktop/files.hpp>

#include "lab/explore/exploration.hpp"
#include "lab/games.hpp"

namespace reprise::lab::explore {
namespace {

/// An exploration's findings, as files, as JSON and as text.
class Report {
 public:
  Report(const Lab& lab, const ExploreCall& call, const Exploration& result) : lab_(lab), call_(call) {
    text_ = fmt::format("{} steps reached {} cells, and kept {} states in {:.1f} MB.\n", result.steps, result.cells,
                        result.states, static_cast<double>(result.bytes) / (1 << 20));
    for (const Condition& goal : lab.playtest.goals) {
      const auto found = std::ranges::find(result.goals, &goal, &Evidence::goal);
      add_goal(goal, found == result.goals.end() ? nullptr : &*found);
    }
    if (!lab.program.bot && result.goals.size() < lab.playtest.goals.size()) {
      text_ += "There is no bot, so only random play looked for the goals. To get further, give the Program one.\n";
    }
    for (const Evidence& fault : result.faults) add_fault(fault);
    text_ += fmt::format("{} stalls were tried as dead ends{}.\n", result.stalls_tried,
                         result.stalls_untried == 0
                             ? ""
                             : fmt::format(", and {} weren't: more --steps would try more", result.stalls_untried));
    if (result.faults.empty()) text_ += "No faults.\n";
    write_png(result.picture, path_of("coverage.png"));
    text_ += fmt::format("The ground covered: {}\n", path_of("coverage.png"));
    json_ =
        fmt::format(R"({{"seed":{},"steps":{},"cells":{},"goals":{{{}}},"goal_replays":{{{}}},"faults":[{}],)"
                    R"("dead_end_steps":{},"stalls_tried":{},"stalls_untried":{},"picture":{}}})"
                    "\n",
                    call.seed, result.steps, result.cells, goals_, goal_replays_, faults_, lab.playtest.dead_end_steps,
                    result.stalls_tried, result.stalls_untried, to_json(path_of("coverage.png")));
    write_file(path_of("explore.json"), json_);
  }

  [[nodiscard]] const std::string& output() const { return call_.json ? json_ : text_; }

 private:
  static void append(std::string& list, const std::string& item) { list += (list.empty() ? "" : ",") + item; }

  [[nodiscard]] std::string path_of(std::string_view name) const {
    return (std::filesystem::path(call_.out) / name).string();
  }

  /// Returns the path, as JSON.
  std::string add_replay(const Evidence& evidence, std::string_view name) {
    const std::string path = path_of(fmt::format("{}.replay", name));
    write_file(path, replay_of(lab_, {.seed = call_.seed, .settings = call_.settings}, evidence.records));
    text_ += fmt::format("  found after {} steps; {} has {} steps, shrunk from {}\n", evidence.found_after, path,
                         evidence.records.size(), evidence.found_length);
    if (!evidence.reproduces) text_ += "  It didn't happen again when played from the start. Run `verify` on it.\n";
    return to_json(path);
  }

  void add_goal(const Condition& goal, const Evidence* evidence) {
    text_ += fmt::format("Goal '{}': {}\n", goal.name, evidence ? "reached" : "not reached");
    append(goals_, fmt::format("{}:{}", to_json(goal.name), evidence != nullptr));
    if (!evidence) return;
    const std::string replay = add_replay(*evidence, fmt::format("goal-{}", &goal - lab_.playtest.goals.data() + 1));
    append(goal_replays_, fmt::format("{}:{}", to_json(goal.name), replay));
  }

  void add_fault(const Evidence& evidence) {
    text_ += fmt::format("Fault {}: {}\n", ++fault_count_, evidence.fault->what);
    const std::string replay = add_replay(evidence, fmt::format("fault-{}", fault_count_));
    append(faults_, fmt::format(R"({{"what":{},"replay":{},"kind":"{}","found_after":{},"steps":{},"reproduces":{}}})",
                                to_json(evidence.fault->what), replay, name_of(evidence.fault->kind),
                                evidence.found_after, evidence.records.size(), evidence.reproduces));
  }

  const Lab& lab_;
  const ExploreCall& call_;
  std::string text_, json_, goals_, goal_replays_, faults_;
  int fault_count_ = 0;
};

/// Before the search, so that a folder that can't be written costs no time, and no earlier run's fault is left in it.
void prepare_folder(const std::filesystem::path& folder) {
  write_file(folder / "explore.json", std::string_view("{}\n"));
  for (const auto& entry : std::filesystem::directory_iterator(folder / ".")) {
    const std::string stem = entry.path().stem().string();
    const std::string kind = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
    if ((kind == "fault-" || kind == "goal-") && entry.path().extension() == ".replay") std::filesystem::remove(entry);
  }
}

}  // namespace
}  // namespace reprise::lab::explore

int reprise::lab::explore_command(const Lab& lab, const ExploreCall& call) {
  explore::game_to_explore(lab, call);  // A wrong call must not cost the last run its findings.
  explore::prepare_folder(call.out);
  const explore::Exploration result = explore::run_exploration(lab, call);
  fmt::print("{}", explore::Report(lab, call, result).output());
  if (result.cells == 1 && result.steps > 0) {
    tell(lab,
         "Play never left the ground that it began on, so little was tested. It works only the game's actions, and "
         "no menu: skip one with --set, or make playtest.novelty tell more states apart.");
  }
  return result.faults.empty() ? 0 : 1;
}
