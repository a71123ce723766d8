#include "lab/gate/attempt.hpp"

#include "lab/gate/flight_log.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

// A child is a copy of its parent, so plain values pass between them as they lie in memory.

template <class... Plain>
void put(ByteWriter& writer, const Plain&... values) {
  (writer.raw(&values, sizeof values), ...);
}

template <class... Plain>
void take(ByteReader& reader, Plain&... values) {
  (reader.raw(&values, sizeof values), ...);
}

template <class Plain>
void put_all(ByteWriter& writer, std::span<const Plain> values) {
  writer.whole(values.size());
  for (const Plain& each : values) put(writer, each);
}

template <class Plain>
std::vector<Plain> take_all(ByteReader& reader) {
  std::vector<Plain> values(reader.count());
  for (Plain& each : values) take(reader, each);
  return values;
}

Bytes pack(const ScenarioResult& result) {
  Bytes bytes;
  ByteWriter writer(bytes);
  put(writer, result.fps, result.ticks, result.hash);
  put_all<FrameTiming>(writer, result.frames);
  writer.whole(result.failures.size());
  for (const Failure& each : result.failures) {
    for (const std::string* text : {&each.code, &each.subject, &each.message}) writer.text(printable(*text));
    put(writer, each.time, each.value, each.limit, each.limits_subject);
  }
  writer.whole(result.traces.size());
  for (const Trace& each : result.traces) {
    writer.text(printable(each.name()));
    put_all(writer, each.samples());
  }
  writer.whole(result.systems.size());
  for (const SystemCost& each : result.systems) {
    writer.text(printable(each.name));
    put(writer, each.total_ms, each.worst_ms, each.runs);
  }
  return bytes;
}

void unpack(ByteSpan bytes, Attempt& attempt) {
  ScenarioResult& result = attempt.result;
  ByteReader reader(bytes);
  take(reader, result.fps, result.ticks, result.hash);
  result.frames = take_all<FrameTiming>(reader);
  for (std::size_t left = reader.count(); left > 0; --left) {
    Failure each;
    for (std::string* text : {&each.code, &each.subject, &each.message}) *text = reader.text();
    take(reader, each.time, each.value, each.limit, each.limits_subject);
    (is_performance_code(each.code) ? attempt.slowness : result.failures).push_back(each);
  }
  for (std::size_t left = reader.count(); left > 0; --left) {
    const std::string name(reader.text());
    result.traces.emplace_back(name, take_all<Sample>(reader));
  }
  result.systems.resize(reader.count());
  for (SystemCost& each : result.systems) {
    each.name = reader.text();
    take(reader, each.total_ms, each.worst_ms, each.runs);
  }
}

/// A run that finished a frame in the later half of its time may only be slow.
std::string stop_code_of(const ChildEnd& end, const FlightLog& log) {
  if (!end.timed_out) return "crash";
  return log.seconds_since_last_frame() >= end.seconds / 2 ? "hang" : "";
}

}  // namespace

Attempt make_attempt(const Lab& lab, const Scenario& scenario, const Entry& entry) {
  const SharedFile report, replay;
  FlightLog log(lab, scenario);
  Attempt attempt;
  attempt.end = run_in_child(entry.timeout_seconds, [&] {
    std::size_t kept = 0;
    const auto keep_replay = [&](ByteSpan bytes) {
      if (bytes.size() <= kept) return;
      replay.write_at(kept, bytes.subspan(kept));
      replay.write_at(Recorder::seal_offset, bytes.subspan(Recorder::seal_offset, sizeof(u64)));
      kept = bytes.size();
    };
    const ScenarioResult result = log.run({.fps = entry.fps, .draw = true, .on_replay = keep_replay});
    keep_replay(result.replay);
    report.write_at(0, pack(result));
  });
  const Bytes packed = report.contents();
  if (attempt.completed() && packed.empty()) attempt.end.trouble = "exited before its drive had ended";
  if (attempt.completed()) {
    unpack(packed, attempt);
  } else {
    attempt.stop_code = stop_code_of(attempt.end, log);
    attempt.result.traces = log.traces();
    attempt.partial_trace = log.lines();
  }
  attempt.result.replay = replay.contents();
  return attempt;
}

}  // namespace reprise::lab::gate
