#include "lab/gate/manifest.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <reprise/core/error.hpp>

#include "lab/gate/json.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

using Problems = std::vector<std::string>;

/// Reads one object's fields. A wrong one is noted, and leaves its target as it was.
class FieldReader {
 public:
  FieldReader(const Json& object, std::string place, Problems& problems)
      : object_(object), place_(std::move(place)), problems_(problems) {}

  void complain(std::string_view problem) { problems_.push_back(fmt::format("{}: {}", place_, problem)); }

  /// Null unless the field is there and good.
  template <class Test>
  const Json* field(const char* name, bool required, std::string_view wanted, Test is_good) {
    known_.emplace_back(name);
    const auto found = object_.find(name);
    if (found == object_.end()) {
      if (required) complain(fmt::format("\"{}\" is missing. Add it, as {}.", name, wanted));
      return nullptr;
    }
    if (is_good(*found)) return &*found;
    complain(fmt::format("\"{}\" can't be {}. Give {}.", name, excerpt(found->dump()), wanted));
    return nullptr;
  }

  void text(const char* name, std::string_view wanted, std::string& target) {
    if (const Json* found = field(name, true, wanted, [](const Json& value) { return value.is_string(); })) {
      found->get_to(target);
    }
  }

  void number(const char* name, double low, double high, double& target) {
    const auto is_good = [&](const Json& value) { return value.is_number() && value >= low && value <= high; };
    if (const Json* found = field(name, false, fmt::format("a number from {} to {}", low, high), is_good)) {
      found->get_to(target);
    }
  }

  void count(const char* name, int low, int high, int& target) {
    const auto is_good = [&](const Json& value) {
      const double count = value.is_number() ? value.get<double>() : NAN;
      return count >= low && count <= high && count == std::floor(count);
    };
    if (const Json* found = field(name, false, fmt::format("a whole number from {} to {}", low, high), is_good)) {
      found->get_to(target);
    }
  }

  /// False unless the field is there, and is one of the two words.
  bool choice(const char* name, bool required, const char* no, const char* yes, bool& target) {
    const Json* found = field(name, required, fmt::format(R"("{}" or "{}")", no, yes),
                              [&](const Json& value) { return value == no || value == yes; });
    if (found) target = *found == yes;
    return found != nullptr;
  }

  void refuse_unread_fields() {
    for (const auto& each : object_.items()) {
      if (std::ranges::find(known_, each.key()) != known_.end()) continue;
      complain(fmt::format("\"{}\" isn't a field. Remove it, or use one of {}.", excerpt(each.key()), listed(known_)));
    }
  }

 private:
  const Json& object_;
  std::string place_;
  Problems& problems_;
  std::vector<std::string> known_;
};

/// The fields that both "defaults" and a row may have.
void read_run_settings(FieldReader& reader, Entry& entry) {
  reader.count("repeats", 1, 100, entry.repeats);
  reader.choice("reproduction", false, "deterministic", "nondeterministic", entry.nondeterministic);
  const auto is_flag = [](const Json& value) { return value.is_boolean(); };
  if (const Json* flag = reader.field("intermittent", false, "true or false", is_flag))
    flag->get_to(entry.intermittent);
  reader.number("fps", 1, 10'000, entry.fps);
  reader.number("timeout_seconds", 0.01, 86'400, entry.timeout_seconds);
  reader.number("prewarm_seconds", 0, 600, entry.prewarm_seconds);
  reader.number("p95_ms", 0, 60'000, entry.budget.p95_ms);
  reader.number("p99_ms", 0, 60'000, entry.budget.p99_ms);
  reader.number("worst_ms", 0, 60'000, entry.budget.worst_ms);
  reader.number("simulation_p95_ms", 0, 60'000, entry.budget.simulation_p95_ms);
  reader.number("frame_budget_ms", 0, 60'000, entry.budget.frame_budget_ms);
  reader.count("gpu_frames", 0, 10'000, entry.gpu_frames);
  const auto are_times = [](const Json& times) {
    const auto is_time = [](const Json& time) { return time.is_number() && time >= 0.0; };
    return times.is_array() && times.size() <= capture_limit && std::all_of(times.begin(), times.end(), is_time);
  };
  const std::string wanted = fmt::format("a list of up to {} times in seconds, such as [0, 1.5]", capture_limit);
  if (const Json* times = reader.field("captures", false, wanted, are_times)) times->get_to(entry.captures);
}

void read_issue_codes(FieldReader& reader, Entry& entry) {
  const auto is_code = [](const Json& code) { return code.is_string() && !code.get<std::string>().empty(); };
  const auto is_good = [&](const Json& codes) {
    return codes.is_array() && std::all_of(codes.begin(), codes.end(), is_code) &&
           !(entry.expected_red && codes.empty());
  };
  constexpr std::string_view wanted = R"(a list of the codes that it fails with, such as ["left_range"])";
  if (const Json* codes = reader.field("issue_codes", entry.expected_red, wanted, is_good)) {
    codes->get_to(entry.issue_codes);
  }
  if (std::ranges::any_of(entry.issue_codes, is_performance_code)) {
    reader.complain(R"("issue_codes" has a performance code, which never makes a scenario red. Remove it.)");
  }
}

Entry read_entry(FieldReader& reader, const Entry& defaults) {
  Entry entry = defaults;
  reader.text("id", "a scenario's id in quotes", entry.id);
  const bool green =
      reader.choice("status", true, "required_green", "expected_red", entry.expected_red) && !entry.expected_red;
  reader.text("gate", R"(the name of its group in quotes, such as "movement")", entry.gate);
  reader.text("notes", "text that says what it proves, or why it is red", entry.notes);
  read_issue_codes(reader, entry);
  if (green) entry.nondeterministic = entry.intermittent = false;
  read_run_settings(reader, entry);
  reader.refuse_unread_fields();
  if (green && (!entry.issue_codes.empty() || entry.nondeterministic || entry.intermittent)) {
    reader.complain(R"(A required_green scenario must always pass. Remove its "issue_codes", "reproduction" and )"
                    R"("intermittent", or make it expected_red.)");
  }
  return entry;
}

std::vector<Entry> read_entries(const Json& rows, const Entry& defaults, std::span<const std::string> scenario_ids,
                                Problems& problems) {
  const std::set<std::string> known(scenario_ids.begin(), scenario_ids.end());
  std::set<std::string> seen;
  std::vector<Entry> entries;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const Json& row = rows[at];
    std::string place = fmt::format("Entry {}", at + 1);
    if (!row.is_object()) {
      problems.push_back(place + R"(: It isn't an object. Give one with "id", "status", "gate" and "notes".)");
      continue;
    }
    const bool named = row.contains("id") && row["id"].is_string();
    if (named) place += fmt::format(" ('{}')", excerpt(row["id"].get<std::string>()));
    FieldReader reader(row, place, problems);
    const Entry& entry = entries.emplace_back(read_entry(reader, defaults));
    if (named && !known.contains(entry.id)) {
      reader.complain("There is no such scenario. Remove the entry, or give an id that `list` prints.");
    } else if (named && !seen.insert(entry.id).second) {
      reader.complain("An earlier entry has the same id. Remove one.");
    }
  }
  for (const std::string& id : scenario_ids) {
    if (seen.contains(id)) continue;
    problems.push_back(fmt::format(
        R"(Scenario '{0}' has no entry. Add {{"id": "{0}", "status": "required_green", "gate": "...", "notes": "..."}}.)",
        id));
  }
  return entries;
}

std::vector<UnitTests> read_unit_tests(const Json& rows, Problems& problems) {
  std::vector<UnitTests> all;
  for (const Json& row : rows) {
    UnitTests& tests = all.emplace_back();
    FieldReader reader(row, fmt::format("Unit test {}", all.size()), problems);
    if (!row.is_object()) {
      reader.complain(R"(It isn't an object. Give one with "program" and "filter".)");
      continue;
    }
    reader.text("program", "a GoogleTest program's path in quotes", tests.program);
    reader.text("filter", R"(a filter in quotes, such as "Jump.*")", tests.filter);
    reader.refuse_unread_fields();
  }
  return all;
}

[[noreturn]] void refuse(const Problems& problems) {
  constexpr std::size_t most_shown = 50;
  if (problems.size() == 1) throw BadInput(problems[0]);
  std::string message = fmt::format("It has {} problems.", problems.size());
  for (std::size_t at = 0; at < std::min(problems.size(), most_shown); ++at) message += "\n  " + problems[at];
  if (problems.size() > most_shown) message += "\n  Correct these to see the rest.";
  throw BadInput(message);
}

}  // namespace

bool is_performance_code(std::string_view code) {
  return code == "frame_budget_exceeded" || code.starts_with("performance_");
}

Manifest parse_manifest(std::string_view text, std::span<const std::string> scenario_ids) {
  const Json root = parse_json(text);
  if (!root.is_object()) throw BadInput(R"(It isn't an object. Give {"version": 1, "scenarios": [...]}.)");
  Problems problems;
  FieldReader reader(root, "The top level", problems);
  // Another version's fields would mean something else, so they aren't worth a complaint each.
  if (!reader.field("version", true, "1, the only version that this lab reads",
                    [](const Json& value) { return value == 1; })) {
    refuse(problems);
  }
  Entry defaults;
  if (const Json* object =
          reader.field("defaults", false, "an object", [](const Json& value) { return value.is_object(); })) {
    FieldReader defaults_reader(*object, "The defaults", problems);
    read_run_settings(defaults_reader, defaults);
    defaults_reader.refuse_unread_fields();
  }
  Manifest manifest;
  const auto is_list = [](const Json& value) { return value.is_array(); };
  if (const Json* tests = reader.field("unit_tests", false, "a list of programs and filters", is_list)) {
    manifest.unit_tests = read_unit_tests(*tests, problems);
  }
  const Json* rows = reader.field("scenarios", true, "a list with an entry for each scenario", is_list);
  reader.refuse_unread_fields();
  if (rows && rows->empty()) reader.complain(R"("scenarios" is empty, so the gate would prove nothing. Add an entry.)");
  if (rows) manifest.entries = read_entries(*rows, defaults, scenario_ids, problems);
  if (!problems.empty()) refuse(problems);
  return manifest;
}

}  // namespace reprise::lab::gate
