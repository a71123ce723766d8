#include "lab/watch/keys.hpp"
#include "lab/watch/widgets.hpp"

namespace reprise::lab::watch {
namespace {

void show_status(const Viewing& viewing) {
  constexpr std::array players{"The record is playing.", "The drive is playing.", "You have the controls.",
                               "It has ended."};
  const Source source = viewing.source();
  const bool waiting = viewing.paused() && source != Source::nobody;
  say(waiting ? "Paused." : players.at(static_cast<std::size_t>(source)), lit_ink);
  if (waiting || source != Source::person) say("Any of the game's keys takes over from here.", faint_ink);
  for (const std::string& problem : viewing.problems()) say(problem, bad_ink);
  for (const Tuned& tuned : viewing.tuning()) {
    if (!tuned.problem().empty()) say(tuned.problem(), bad_ink);
  }
  const Drive* drive = viewing.drive();
  if (!drive) return;
  for (const Failure& failure : drive->failures()) say(failure.message, bad_ink);
  if (viewing.retuned()) {
    say("The tuning changed on the way. Restart to judge the claim.", faint_ink);
  } else if (drive->done() && drive->failures().empty()) {
    say("The claim held.", good_ink);
  }
}

void show_knobs(Viewing& viewing) {
  for (const Knob& knob : viewing.start().knobs.all) {
    const auto slider = [&](double& value) {
      return ImGui::SliderScalar(knob.name.c_str(), ImGuiDataType_Double, &value, &knob.min, &knob.max, "%.2f");
    };
    if (const auto value = committed(knob.name.c_str(), knob.value, slider)) viewing.set_knob(knob.name, *value);
  }
}

}  // namespace

void readout_panel(Viewing& viewing) {
  if (const Scenario* scenario = viewing.start().scenario) {
    say(scenario->id, faint_ink);
    say(scenario->claim);
    show_knobs(viewing);
  } else {
    say(fmt::format("{}, seed {}", viewing.lab().program.name, viewing.start().seed));
  }
  ImGui::Separator();
  show_status(viewing);
  ImGui::Separator();
  for (const ActionState& action : action_states(viewing)) {
    say_pair(action.name, action.keys, action.active ? lit_ink : faint_ink);
  }
  ImGui::Separator();
  for (const Plot& plot : viewing.plots().all()) {
    say_pair(plot.probe.name, number_text(read_probe(plot.probe, viewing.game().world())));
  }
}

}  // namespace reprise::lab::watch
