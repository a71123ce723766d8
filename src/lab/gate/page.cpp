#include "lab/gate/plot.hpp"
#include "lab/gate/reports.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

constexpr const char* page_style =
#include "gate_page_style.inc"
    ;

const char* tone_of(const Row& row) {
  if (row.verdict.exit != Exit::matched) return "bad";
  return row.entry.expected_red ? "known" : "good";
}

bool needs_section(const Row& row) {
  return row.entry.expected_red || row.exit != Exit::matched || !row.performance.misses.empty();
}

std::string verdict_badge(const Row& row) {
  std::string badge = fmt::format(R"(<span class="badge {}">{}</span>)", tone_of(row), row.verdict.name);
  if (row.performance.misses.empty()) return badge;
  return badge + fmt::format(R"( <span class="badge {}">over budget</span>)", row.exit == Exit::slow ? "bad" : "known");
}

std::string cost_cell(double ms) {
  return std::isnan(ms) ? R"(<td class="number">&ndash;</td>)" : fmt::format(R"(<td class="number">{:.3f}</td>)", ms);
}

std::string overview_line(const Row& row) {
  const std::string id = escaped(row.entry.id);
  std::string line = fmt::format(
      R"(<tr><td>{}</td><td><b>{}</b><br><span class="quiet">{}</span></td><td>{}</td><td class="number">{}/{}</td>)",
      verdict_badge(row), needs_section(row) ? fmt::format(R"(<a href="#{0}">{0}</a>)", id) : id,
      escaped(row.scenario->claim), escaped(row.entry.gate), row.passes(), row.entry.repeats);
  const Performance& found = row.performance;
  for (const double ms :
       {found.prewarm_max_ms, found.p50_ms, found.p95_ms, found.p99_ms, found.worst_ms, found.simulation_p95_ms}) {
    line += cost_cell(ms);
  }
  return line + "</tr>\n";
}

std::string overview(const Results& results) {
  std::string text =
      R"(<section><h2>Scenarios</h2><div class="scroll"><table><tr><th>Verdict</th><th>Scenario</th><th>Gate</th>)";
  for (const char* heading : {"Passed", "Prewarm", "p50", "p95", "p99", "Worst", "Sim. p95"}) {
    text += fmt::format(R"(<th class="number">{}</th>)", heading);
  }
  text += "</tr>\n";
  for (const Row& row : results.rows) text += overview_line(row);
  return text +
         fmt::format(
             R"(</table></div><p class="quiet">Milliseconds a frame, without the GPU. Budgets are {}.</p></section>)",
             results.enforce_performance ? "enforced" : "reported, and not enforced");
}

std::string figure_of(const Screenshot& shot) {
  if (shot.png.empty()) return fmt::format(R"(<p class="quiet">No screenshot. {}</p>)", escaped(shot.trouble));
  return fmt::format(
      R"(<figure><figcaption>The game at {0:.3f} s</figcaption><img alt="The game at {0:.3f} s" src="{1}"></figure>)",
      shot.time, data_uri("image/png", shot.png));
}

std::string screenshot_at(const Row& row, double time) {
  const auto found = std::ranges::find(row.screenshots, time, &Screenshot::time);
  return found == row.screenshots.end() ? "" : figure_of(*found);
}

std::string evidence(const Row& row) {
  constexpr std::size_t most_failures = 24;
  const Attempt& kept = row.kept();
  const std::span failures(kept.result.failures);
  std::string text;
  for (const Failure& each : failures.first(std::min(failures.size(), most_failures))) {
    const std::string plots = failure_plots(each, kept.result.traces);
    text += fmt::format(R"(<p class="failure">{}</p><div class="pair">{}{}</div>)", escaped(each.message),
                        plots.empty() ? "" : "<div>" + plots + "</div>", screenshot_at(row, each.time));
  }
  if (failures.size() > most_failures) {
    text += fmt::format("<p>{} more failures are in its report.json.</p>", failures.size() - most_failures);
  }
  for (const Failure& each : row.performance.misses) {
    text += fmt::format(R"(<p class="failure">{}</p><div class="pair"><div>{}</div></div>)", escaped(each.message),
                        failure_plots(each, kept.result.traces));
  }
  std::string aftermath =
      !kept.completed() && !row.screenshots.empty() ? screenshot_at(row, row.screenshots[0].time) : "";
  if (!kept.end.log.empty()) {
    aftermath +=
        fmt::format("<figure><figcaption>Log</figcaption><pre>{}</pre></figure>", escaped(log_ending(kept.end.log)));
  }
  return aftermath.empty() ? text : fmt::format(R"({}<div class="pair">{}</div>)", text, aftermath);
}

std::string replay_link(const Attempt* attempt, const std::string& file, std::string_view command) {
  if (!attempt || attempt->result.replay.empty()) return {};
  return fmt::format(
      R"(<p class="replay"><a class="button" download="{0}" href="{1}">Save {0}</a><code>{2}</code></p>)",
      escaped(file), data_uri("application/octet-stream", attempt->result.replay), escaped(command));
}

std::string scenario_section(const Results& results, const Row& row) {
  const std::string& game = results.lab.program.name;
  const std::string file = row.entry.id + ".replay", other = row.entry.id + ".other.replay";
  std::string text = fmt::format(
      R"(<section id="{0}" class="{1}"><h2>{0} {2}</h2><p class="claim">{3}</p><p class="quiet">{4} &middot; {5}</p><p>{6}</p>)",
      escaped(row.entry.id), row.exit == Exit::matched ? "known" : "bad", verdict_badge(row),
      escaped(row.scenario->claim), row.entry.status(), escaped(row.entry.notes), escaped(row.verdict.reason));
  text += evidence(row);
  text += replay_link(&row.kept(), file, fmt::format("{}-lab watch {}", game, file));
  text += replay_link(row.dissenter(), other, fmt::format("{}-lab diff {} {}", game, file, other));
  std::string plots;
  for (const Trace& trace : row.kept().result.traces) plots += trace_plot(trace);
  if (!plots.empty())
    text += fmt::format(R"(<details><summary>Every probe</summary><div class="pair">{}</div></details>)", plots);
  return text + "</section>\n";
}

std::string baseline_section(const Results& results) {
  if (results.baseline.empty()) return {};
  std::string lines;
  for (const Row& row : results.rows) {
    if (row.changes.empty()) continue;
    const Earlier earlier = row.earlier.value_or(Earlier());
    lines += fmt::format("<tr><td><b>{}</b></td><td>{}</td><td>{}</td><td>{}</td>{}{}</tr>\n", escaped(row.entry.id),
                         listed(row.changes), escaped(earlier.verdict), row.verdict.name, cost_cell(earlier.p95_ms),
                         cost_cell(row.performance.p95_ms));
  }
  for (const std::string& id : results.removed) {
    lines += fmt::format(R"(<tr><td><b>{}</b></td><td colspan="5">removed</td></tr>)", escaped(id));
  }
  constexpr std::string_view head = R"(<table><tr><th>Scenario</th><th>Change</th><th>Before</th><th>Now</th>)"
                                    R"(<th class="number">p95 before</th><th class="number">p95 now</th></tr>)";
  return fmt::format(R"(<section><h2>Against {}</h2><div class="scroll">{}</div></section>)", escaped(results.baseline),
                     lines.empty() ? "<p>Nothing has changed.</p>" : fmt::format("{}{}</table>", head, lines));
}

std::string captures_section(const Results& results) {
  std::string text;
  for (const Row& row : results.rows) {
    std::string figures;
    for (const Screenshot& each : row.captures) figures += figure_of(each);
    if (figures.empty()) continue;
    text += fmt::format(R"(<p class="claim">{}</p><div class="pair">{}</div>)", escaped(row.entry.id), figures);
  }
  return text.empty() ? text : "<section><h2>Captures</h2>" + text + "</section>\n";
}

std::string costs_section(const Results& results) {
  std::string text = "<section><h2>Cost by system</h2>";
  for (const Row& row : results.rows) {
    const std::vector<SystemCost>& systems = row.performance.systems;
    if (systems.empty()) continue;
    text += fmt::format(
        R"(<details><summary>{}</summary><table><tr><th>System</th><th></th><th class="number">Total ms</th>)"
        R"(<th class="number">Worst ms</th><th class="number">Runs</th></tr>)",
        escaped(row.entry.id));
    for (const SystemCost& each : systems) {
      text += fmt::format(
          R"(<tr><td>{}</td><td class="share"><i style="width:{:.0f}%"></i></td>{}{}<td class="number">{}</td></tr>)",
          escaped(each.name), 100 * each.total_ms / std::max(systems[0].total_ms, 1e-9), cost_cell(each.total_ms),
          cost_cell(each.worst_ms), each.runs);
    }
    text += "</table></details>\n";
  }
  return text + "</section>";
}

std::string page_header(const Results& results, const std::string& title) {
  const Machine& machine = results.machine;
  std::string strip;
  for (const Row& row : results.rows) {
    strip += fmt::format(R"(<i class="{}" title="{}"></i>)", row.exit == Exit::slow ? "bad" : tone_of(row),
                         escaped(row.entry.id));
  }
  std::vector<std::string> facts{results.began,  machine.commit.substr(0, 12),  machine.build_type, machine.processor,
                                 machine.system, "GPU: " + machine.gpu.renderer};
  if (machine.uncommitted_changes) facts[1] += " with changes";
  std::erase(facts, "");
  return fmt::format(R"(<header><h1>{}</h1><p class="claim">{} of {} scenarios match the manifest. Exit code {}.</p>)"
                     R"(<div class="strip">{}</div><p class="quiet">{}</p></header>)",
                     title, results.matched(), results.rows.size(), static_cast<int>(results.exit()), strip,
                     escaped(listed(facts)));
}

}  // namespace

std::string page_report(const Results& results) {
  const std::string title = fmt::format("{}: the gate {}", escaped(results.lab.program.name),
                                        results.exit() == Exit::matched ? "passed" : "failed");
  std::string body = page_header(results, title) + overview(results) + baseline_section(results);
  for (const bool matching : {false, true}) {
    for (const Row& row : results.rows) {
      if (needs_section(row) && (row.exit == Exit::matched) == matching) body += scenario_section(results, row);
    }
  }
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
<main>{}{}</main>
</html>
)",
                     title, page_style, body + captures_section(results), costs_section(results));
}

}  // namespace reprise::lab::gate
