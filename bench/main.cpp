#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <reprise/core/error.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

void print_json(const std::vector<Row>& rows) {
  std::string lines;
  for (const Row& row : rows) {
    std::string peers;
    for (std::size_t at = 1; at < row.figures.size(); ++at) {
      peers += fmt::format("{}\"{}\": {:.4g}", at > 1 ? ", " : "", row.figures[at].name, row.figures[at].value);
    }
    lines += fmt::format(R"({}  {{"case": "{}", "unit": "{}", "reprise": {:.4g}, "peers": {{{}}}}})",
                         lines.empty() ? "\n" : ",\n", row.name, row.unit, row.figures[0].value, peers);
  }
  fmt::print("[{}\n]\n", lines);
}

void print_table(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    const double ours = row.figures[0].value;
    fmt::print("{:<26}{:>8.3f} {:<13}", row.name, ours, row.unit);
    for (std::size_t at = 1; at < row.figures.size(); ++at) {
      const Figure& peer = row.figures[at];
      fmt::print(" {:>7} {:7.3f}", peer.name, peer.value);
      if (peer.value > 0) fmt::print(" ({:.2f}x)", ours / peer.value);
    }
    fmt::print("\n");
  }
}

}  // namespace
}  // namespace reprise::bench

int main(int argc, char** argv) {
  using namespace reprise::bench;
  const std::map<std::string, std::vector<void (*)(Harness&)>> groups{
      {"commander", {battle_cases}},
      {"core", {iteration_cases, snapshot_cases, structure_cases, transform_cases}},
      {"feel", {particle_cases, mix_cases, layout_cases}},
      {"lab", {seek_cases, explore_cases, record_cases}},
      {"net", {net_cases}},
      {"physics2d", {physics_cases}},
      {"render2d", {sprite_cases, tilemap_cases, load_cases}},
      {"render3d", {draw_list_3d_cases, crowd_cases}},
#ifdef REPRISE_HAS_JOLT
      {"physics3d", {physics3d_cases}},
#endif
#ifdef REPRISE_HAS_SERVER
      {"server", {relay_cases}},
#endif
  };
  std::string group = "core", only;
  bool json = false, quick = false;
  CLI::App app("Measures Reprise beside its peers, in one run and on the same work. Lower is better.", "reprise-bench");
  app.set_version_flag("--version", "reprise-bench " REPRISE_VERSION);
  app.add_option("group", group, "What to measure")->check(CLI::IsMember(groups));
  app.add_option("--case", only, "Only the cases whose names begin with this");
  app.add_flag("--json", json, "Print JSON in place of a table");
  app.add_flag("--quick", quick, "Run each case once: this checks the cases, and its figures mean little");
  try {
    app.parse(argc, argv);
    Harness harness(quick, only);
    for (const auto cases : groups.at(group)) cases(harness);
    if (harness.rows().empty()) throw CLI::ValidationError("--case", "No case begins with '" + only + "'.");
#ifndef REPRISE_HAS_ENTT
    if (group == "core")
      fmt::print(stderr, "The peer entt is left out. With micromamba installed, ./dev bench fetches it.\n");
#endif
#ifndef REPRISE_HAS_BOX2D
    if (group == "physics2d") fmt::print(stderr, "The peer box2d is left out. Install libbox2d-dev to have it.\n");
#endif
    json ? print_json(harness.rows()) : print_table(harness.rows());
    return 0;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const reprise::Error& error) {
    fmt::print(stderr, "reprise-bench: {}\n", error.what());
    return 1;
  }
}
