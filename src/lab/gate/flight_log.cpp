#include "lab/gate/flight_log.hpp"

#include <chrono>
#include <cmath>

#include <reprise/lab/drive.hpp>

#include "lab/gate/json.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

double wall_clock_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

FlightLog::FlightLog(const Lab& lab, const Scenario& scenario) : lab_(lab), scenario_(scenario), probes_(lab.probes) {
  probes_.insert(probes_.end(), scenario.probes.begin(), scenario.probes.end());
}

ScenarioResult FlightLog::run(const RunOptions& options) const {
  const Drive* driver = nullptr;
  std::size_t written = 0;
  Scenario logged = scenario_;
  logged.drive = [&](Drive& drive) {
    driver = &drive;
    return scenario_.drive(drive);
  };
  // Probes are read after every frame, so one more of them, which no drive asks for, can write down the rest.
  const auto log_frame = [&](const World& world) -> std::optional<double> {
    std::vector<double> numbers{driver->now(), wall_clock_seconds()};
    for (const Probe& probe : probes_) numbers.push_back(probe.read(world).value_or(NAN));
    Bytes bytes;
    ByteWriter(bytes).raw(numbers.data(), numbers.size() * sizeof(double));
    file_.write_at(written, bytes);
    written += bytes.size();
    return {};
  };
  logged.probes.push_back({"", log_frame});
  ScenarioResult result = run_scenario(lab_, start_of(logged), options);
  if (result.traces.size() > probes_.size()) result.traces.pop_back();
  return result;
}

std::vector<FlightLog::Reading> FlightLog::readings() const {
  const Bytes bytes = file_.contents();
  ByteReader reader(bytes);
  std::vector<Reading> all(bytes.size() / ((2 + probes_.size()) * sizeof(double)));
  for (Reading& each : all) {
    reader.raw(&each.time, sizeof(double));
    reader.raw(&each.wall_clock, sizeof(double));
    each.values.resize(probes_.size());
    for (double& value : each.values) reader.raw(&value, sizeof value);
  }
  return all;
}

std::vector<Trace> FlightLog::traces() const {
  const std::vector<Reading> all = readings();
  std::vector<Trace> traces;
  for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
    std::vector<Sample> samples;
    for (const Reading& each : all) {
      if (!std::isnan(each.values[probe])) samples.push_back({each.time, each.values[probe]});
    }
    traces.emplace_back(printable(probes_[probe].name), std::move(samples));
  }
  return traces;
}

std::string FlightLog::lines() const {
  std::string lines;
  std::size_t frame = 0;
  for (const Reading& each : readings()) {
    Json values = Json::object();
    for (std::size_t at = 0; at < probes_.size(); ++at) values[printable(probes_[at].name)] = each.values[at];
    lines += Json{{"frame", frame++}, {"time", each.time}, {"frame_ms", nullptr}, {"values", values}}.dump() + "\n";
  }
  return lines;
}

double FlightLog::seconds_since_last_frame() const {
  const std::vector<Reading> all = readings();
  return all.empty() ? INFINITY : wall_clock_seconds() - all.back().wall_clock;
}

}  // namespace reprise::lab::gate
