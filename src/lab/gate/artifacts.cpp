#include "lab/gate/artifacts.hpp"

#include <array>

#include <reprise/desktop/files.hpp>

#include "lab/gate/reports.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

using Path = std::filesystem::path;

constexpr std::size_t screenshot_limit = 12;
constexpr std::array conclusions{"gate_summary.json", "junit.xml", "index.html"};

Path screenshot_path(const Path& folder, std::size_t index) {
  return folder / fmt::format("failure-{}.png", index + 1);
}

Path capture_path(const Path& folder, std::size_t index) { return folder / fmt::format("capture-{}.png", index + 1); }

void discard(const Path& file) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(file, ignored)) std::filesystem::remove(file, ignored);
}

/// The files that one run may write and the next may not.
void discard_earlier_files(const Path& folder) {
  for (const char* name : {"run.replay", "other.replay", "timeout.txt"}) discard(folder / name);
  for (std::size_t index = 0; index < screenshot_limit; ++index) discard(screenshot_path(folder, index));
  for (std::size_t index = 0; index < capture_limit; ++index) discard(capture_path(folder, index));
}

/// When the attempt's failures were. One that didn't complete is shown just before the step that it never finished.
std::vector<double> moments_to_show(const Attempt& attempt) {
  if (attempt.result.replay.empty()) return {};
  std::vector<double> times;
  for (const Failure& failure : attempt.result.failures) {
    if (times.size() < screenshot_limit && std::ranges::count(times, failure.time) == 0) times.push_back(failure.time);
  }
  if (attempt.completed()) return times;
  try {
    const Replay replay(attempt.result.replay);
    return {static_cast<double>(std::max<u64>(replay.ticks(), 1) - 1) / replay.info().steps_per_second};
  } catch (const Error&) {
    return {};
  }
}

Screenshot take_screenshot(const Lab& lab, const Row& row, double time, const Path& path) {
  const ChildEnd end = run_in_child(std::max(row.entry.timeout_seconds, driver_patience_seconds), [&] {
    const std::optional<Image> picture = picture_at(lab, Replay(row.kept().result.replay), time);
    if (!picture) fail("This game draws nothing.");
    write_png(*picture, path);
  });
  if (std::error_code ignored; end.trouble.empty() && std::filesystem::exists(path, ignored)) {
    return {time, read_file(path, std::size_t{256} << 20)};
  }
  discard(path);
  return {time, {}, last_words(end)};
}

Screenshot take_capture(const Lab& lab, const Row& row, double time, const Path& path) {
  if (!row.kept().completed()) return {time, {}, "The run didn't complete."};
  const double rate = lab.program.steps_per_second, steps = static_cast<double>(row.kept().result.ticks);
  if (std::round(time * rate) <= steps) return take_screenshot(lab, row, time, path);
  return {
      time, {}, fmt::format("The run ended at {:.3f} s, before {:g} s. Capture an earlier time.", steps / rate, time)};
}

}  // namespace

void claim_folder(const Path& out, const Results& results) {
  std::error_code ignored;
  const auto refuse_if_there = [&](const char* name) {
    if (!std::filesystem::exists(out / name, ignored)) return;
    throw BadInput(fmt::format("{}: The gate didn't write this, and won't replace it. Give --out another folder.",
                               (out / name).string()));
  };
  if (!std::filesystem::exists(out / "gate_run.json", ignored)) {
    std::ranges::for_each(conclusions, refuse_if_there);
    refuse_if_there("scenarios");
  }
  write_file(out / "gate_run.json", run_report(results, false));
  for (const char* name : conclusions) discard(out / name);
}

void write_scenario_files(const Path& out, const Results& results, Row& row) {
  const Path folder = out / row.folder();
  const Attempt& kept = row.kept();
  discard_earlier_files(folder);
  write_file(folder / "run_config.json", scenario_config(results, row));
  write_file(folder / "report.json", scenario_report(row));
  write_file(folder / "log.txt", kept.end.log);
  write_file(folder / "trace.jsonl", kept.completed() ? trace_lines(kept.result) : kept.partial_trace);
  if (!kept.result.replay.empty()) write_file(folder / "run.replay", kept.result.replay);
  if (const Attempt* other = row.dissenter()) write_file(folder / "other.replay", other->result.replay);
  if (kept.end.timed_out) write_file(folder / "timeout.txt", fmt::format("The run {}.\n", kept.end.trouble));
  for (const double time : moments_to_show(kept)) {
    row.screenshots.push_back(take_screenshot(results.lab, row, time, screenshot_path(folder, row.screenshots.size())));
  }
  for (const double time : row.entry.captures) {
    row.captures.push_back(take_capture(results.lab, row, time, capture_path(folder, row.captures.size())));
  }
}

void write_conclusions(const Path& out, const Results& results) {
  write_file(out / "gate_summary.json", summary_report(results));
  write_file(out / "junit.xml", junit_report(results));
  write_file(out / "index.html", page_report(results));
  write_file(out / "gate_run.json", run_report(results, true));
}

}  // namespace reprise::lab::gate
