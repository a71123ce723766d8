// A gate's manifest. One that is accepted has a row for each scenario, and a refusal is always printable.

#include "lab/gate/manifest.hpp"

#include "fuzz.hpp"
#include "lab/gate/text.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  constexpr std::string_view valid = R"({"version": 1, "defaults": {"repeats": 2, "fps": 30.5},
"unit_tests": [{"program": "a-tests", "filter": "A.*"}], "scenarios": [
{"id": "walk", "status": "required_green", "gate": "a", "notes": "b", "p95_ms": 4, "captures": [0, 1.5], "gpu_frames": 3},
{"id": "jump", "status": "expected_red", "gate": "a", "notes": "b", "issue_codes": ["pumping"],
 "reproduction": "nondeterministic", "intermittent": true}]})";
  return mutate_from(bytes_of(valid), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const std::vector<std::string> ids{"walk", "jump"};
  try {
    const std::vector<lab::gate::Entry> entries =
        lab::gate::parse_manifest(std::string(data, data + size), ids).entries;
    require(std::ranges::is_permutation(entries, ids, {}, &lab::gate::Entry::id), "each scenario has one row");
    for (const lab::gate::Entry& entry : entries) {
      require(entry.repeats >= 1 && entry.repeats <= 100, "repeats are within their limits");
      require(entry.captures.size() <= lab::gate::capture_limit, "captures are within their limit");
      require(entry.expected_red != entry.issue_codes.empty(), "the red rows, and no others, have codes");
    }
  } catch (const BadInput& error) {
    require(lab::gate::printable(error.what()) == error.what(), "a refusal is printable");
  }
  return 0;
}
