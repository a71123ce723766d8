#include "lab/gate/plot.hpp"

#include <algorithm>
#include <cmath>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

constexpr double plot_left = 62, plot_right = 544, plot_top = 10, plot_bottom = 214;

/// Places numbers between two coordinates.
struct Axis {
  double from = 0;
  double to = 0;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void include(double value) {
    if (!std::isfinite(value)) return;
    // Far enough from the largest number that the axis's length is finite.
    low = std::min(low, std::clamp(value, -1e300, 1e300));
    high = std::max(high, std::clamp(value, -1e300, 1e300));
  }
  void widen(double share) {
    const double size = std::max(std::abs(low), std::abs(high));
    const double margin = high - low > size * 1e-9 + 1e-200 ? (high - low) * share : std::max(size * 0.01, 1.0);
    low -= margin;
    high += margin;
  }
  [[nodiscard]] double at(double value) const {
    return from + (to - from) * (std::clamp(value, low, high) - low) / (high - low);
  }
  /// A handful of round numbers.
  [[nodiscard]] std::vector<double> marks() const {
    const double rough = (high - low) / 6, power = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : (rough > 2 * power ? 5 : 2));
    std::vector<double> values;
    for (double count = std::ceil(low / step); count * step <= high; ++count) values.push_back(count * step + 0.0);
    return values;
  }
};

std::string svg_line(const char* style, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<line class="{}" x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)", style, x1, y1, x2, y2);
}

std::string svg_label(const char* style, double x, double y, std::string_view text) {
  return fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, x, y, escaped(text));
}

std::string svg_band(double left, double top, double right, double bottom) {
  return fmt::format(R"(<rect class="allowed" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)", left, top,
                     std::max(right - left, 0.0), std::max(bottom - top, 0.0));
}

std::string svg_dot(double x, double y) {
  return fmt::format(R"(<circle class="fault" cx="{:.1f}" cy="{:.1f}" r="5"/>)", x, y);
}

std::string svg_figure(std::string_view name, const Limit* limit, int height, const std::string& shapes) {
  const std::string legend = limit ? fmt::format(R"(<span class="legend">allowed: {}</span>)", limit->text()) : "";
  return fmt::format(
      R"(<figure><figcaption>{0}{1}</figcaption><svg viewBox="0 0 560 {2}" role="img" aria-label="{0}">{3}</svg></figure>)",
      escaped(name), legend, height, shapes);
}

/// A long trace keeps only each stretch's lowest and highest samples, so no spike is lost.
std::string svg_curve(std::span<const Sample> samples, const Axis& time, const Axis& value) {
  const std::size_t stretch = samples.size() / 500 + 1;
  std::string points;
  for (std::size_t at = 0; at < samples.size(); at += stretch) {
    const auto part = samples.subspan(at, std::min(stretch, samples.size() - at));
    const auto [lowest, highest] = std::ranges::minmax_element(part, {}, &Sample::value);
    for (const auto each : {std::min(lowest, highest), std::max(lowest, highest)}) {
      points += fmt::format("{:.1f},{:.1f} ", time.at(each->time), value.at(each->value));
      if (lowest == highest) break;
    }
  }
  return fmt::format(R"(<polyline class="curve" points="{}"/>)", points);
}

/// `failure` may be null. `limited` says that its value and limit are in the trace's own terms.
std::string chart(const Trace& trace, const Failure* failure, bool limited) {
  Axis time{plot_left, plot_right}, value{plot_bottom, plot_top};
  std::vector<Sample> samples;
  for (const Sample& each : trace.samples()) {
    if (!std::isfinite(each.value)) continue;
    samples.push_back(each);
    time.include(each.time);
    value.include(each.value);
  }
  if (samples.empty()) return {};
  if (failure) time.include(failure->time);
  if (limited) {
    for (const double each : {failure->value, failure->limit.low, failure->limit.high}) value.include(each);
  }
  time.widen(0);
  value.widen(0.1);

  std::string shapes;
  for (const double mark : value.marks()) {
    shapes += svg_line("grid", plot_left, value.at(mark), plot_right, value.at(mark));
    shapes += svg_label("end", plot_left - 8, value.at(mark) + 4, fmt::format("{:.6g}", mark));
  }
  for (const double mark : time.marks())
    shapes += svg_label("middle", time.at(mark), plot_bottom + 18, fmt::format("{:.6g} s", mark));
  shapes += svg_line("axis", plot_left, plot_bottom, plot_right, plot_bottom);
  if (limited) {
    shapes += svg_band(plot_left, value.at(failure->limit.high), plot_right, value.at(failure->limit.low));
    for (const double end : {failure->limit.low, failure->limit.high}) {
      if (std::isfinite(end)) shapes += svg_line("limit", plot_left, value.at(end), plot_right, value.at(end));
    }
  }
  shapes += svg_curve(samples, time, value);
  if (failure) shapes += svg_line("moment", time.at(failure->time), plot_top, time.at(failure->time), plot_bottom);
  if (limited && !std::isnan(failure->value)) shapes += svg_dot(time.at(failure->time), value.at(failure->value));
  return svg_figure(trace.name(), limited ? &failure->limit : nullptr, 240, shapes);
}

/// The failure's one number on a scale, beside what was allowed.
std::string gauge(const Failure& failure) {
  if (!std::isfinite(failure.value)) return {};
  Axis axis{plot_left, plot_right};
  for (const double each : {failure.value, failure.limit.low, failure.limit.high}) axis.include(each);
  axis.widen(0.4);
  std::string shapes = svg_band(axis.at(failure.limit.low), 20, axis.at(failure.limit.high), 44);
  shapes += svg_line("axis", plot_left, 32, plot_right, 32);
  for (const double end : {failure.limit.low, failure.limit.high}) {
    if (std::isfinite(end)) shapes += svg_line("limit", axis.at(end), 20, axis.at(end), 44);
  }
  for (const double mark : axis.marks()) shapes += svg_label("middle", axis.at(mark), 60, fmt::format("{:.6g}", mark));
  shapes += svg_dot(axis.at(failure.value), 32);
  shapes += svg_label("middle found", axis.at(failure.value), 14, fmt::format("{:.6g}", failure.value));
  return svg_figure(failure.limits_subject ? failure.subject : failure.code, &failure.limit, 66, shapes);
}

Trace rates_of(const Trace& trace) {
  std::vector<Sample> rates;
  const std::span<const Sample> samples = trace.samples();
  for (std::size_t at = 1; at < samples.size(); ++at) {
    const double seconds = samples[at].time - samples[at - 1].time;
    if (seconds > 0) rates.push_back({samples[at].time, (samples[at].value - samples[at - 1].value) / seconds});
  }
  return {trace.name() + ", change a second", std::move(rates)};
}

bool passes_through(const Trace& trace, const Failure& failure) {
  return std::ranges::any_of(trace.samples(), [&](Sample each) {
    return each.time == failure.time && std::abs(each.value - failure.value) <= 1e-9 * std::abs(failure.value);
  });
}

/// The trace that the subject is, or else the one with the longest name that it ends in, as "the change in x" does.
const Trace* trace_behind(const Failure& failure, std::span<const Trace> traces) {
  const Trace* best = nullptr;
  for (const Trace& each : traces) {
    const bool named = failure.subject == each.name() || failure.subject.ends_with(" " + each.name());
    if (named && (!best || each.name().size() > best->name().size())) best = &each;
  }
  return best;
}

}  // namespace

std::string failure_plots(const Failure& failure, std::span<const Trace> traces) {
  const Trace* trace = trace_behind(failure, traces);
  if (!trace) {
    // A claim that is only true or false has no number to show. The first probes show what led up to it.
    const bool is_claim = failure.value == 0 && failure.limit.low == 1 && failure.limit.high == 1;
    if (!is_claim) return gauge(failure);
    std::string charts;
    for (const Trace& each : traces.first(std::min<std::size_t>(traces.size(), 3)))
      charts += chart(each, &failure, false);
    return charts;
  }
  if (failure.limits_subject && failure.subject == trace->name()) return chart(*trace, &failure, true);
  const Trace rates = rates_of(*trace);
  return (passes_through(rates, failure) ? chart(rates, &failure, true) : gauge(failure)) +
         chart(*trace, &failure, false);
}

std::string trace_plot(const Trace& trace) { return chart(trace, nullptr, false); }

}  // namespace reprise::lab::gate
