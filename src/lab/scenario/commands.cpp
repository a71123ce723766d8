#include "lab/commands.hpp"

#include <algorithm>

#include <reprise/desktop/files.hpp>

#include "lab/scenario/running.hpp"

namespace reprise::lab {
namespace {

void turn_knob(Knobs& knobs, const std::string& text) {
  const std::size_t equals = std::min(text.find('='), text.size());
  const auto knob = std::ranges::find(knobs.all, text.substr(0, equals), &Knob::name);
  if (knob == knobs.all.end()) {
    throw BadInput(
        fmt::format("--knob {} names none of this scenario's knobs: {}.", text, listed(knobs.all, &Knob::name)));
  }
  try {
    knob->value = from_json<double>(text.substr(std::min(equals + 1, text.size())));
  } catch (const Error&) {
    knob->value = NAN;
  }
  if (between(knob->min, knob->max).allows(knob->value)) return;
  throw BadInput(fmt::format("--knob can't be '{}'. Give {}=N, with N from {:g} to {:g}.", text, knob->name, knob->min,
                             knob->max));
}

}  // namespace

int list_command(const Lab& lab, bool json) {
  struct Entry {
    std::string id;
    std::string claim;
  };
  std::vector<Entry> entries;
  std::size_t widest = 0;
  for (const Scenario& each : lab.scenarios) {
    entries.push_back({each.id, each.claim});
    widest = std::max(widest, each.id.size());
  }
  if (json) fmt::print("{}\n", to_json(entries));
  for (const Entry& each : json ? std::vector<Entry>() : entries)
    fmt::print("{:<{}}  {}\n", each.id, widest, each.claim);
  return 0;
}

int run_command(const Lab& lab, const RunCall& call) {
  Scenario scenario = scenario_named(lab, call.id);
  if (call.fps > 0) scenario.fps = call.fps;
  Start start = start_of(scenario);
  for (const std::string& text : call.knobs) turn_knob(start.knobs, text);
  RunOptions options{.draw = true};
  if (!call.out.empty()) {
    std::error_code ignored;
    std::filesystem::create_directories(call.out, ignored);
    options.on_picture = [&](const std::string& name, const Image& picture) {
      write_png(picture, std::filesystem::path(call.out) / (name + ".png"));
    };
  }
  const ScenarioResult result = run_scenario(lab, start, options);
  if (!call.out.empty()) {
    write_file(std::filesystem::path(call.out) / "trace.jsonl", trace_lines(result));
    write_file(std::filesystem::path(call.out) / "run.replay", result.replay);
  }
  const bool passed = result.failures.empty();
  if (call.json) {
    fmt::print(R"({{"id":{},"passed":{},"steps":{},"hash":"{:016x}","failures":{}}})"
               "\n",
               to_json(scenario.id), passed, result.ticks, result.hash, failures_json(result.failures));
  } else {
    fmt::print("{} {}: {} ({} steps)\n", passed ? "PASS" : "FAIL", scenario.id, scenario.claim, result.ticks);
    for (const Failure& each : result.failures) fmt::print("  {}\n", each.message);
  }
  return passed ? 0 : 1;
}

}  // namespace reprise::lab
