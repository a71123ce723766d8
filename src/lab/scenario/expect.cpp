#include <algorithm>
#include <utility>

#include <reprise/lab/expect.hpp>

namespace reprise {
namespace {

Failure make_failure(std::string code, const std::string& subject, Sample at, Limit limit, std::string_view derived,
                     std::string_view demand) {
  const std::string value = std::isnan(at.value) ? "had no value" : fmt::format("was {:.6g}", at.value);
  std::string message = fmt::format("{}: at {:.3f} s, {}{} {}, but it must {}be {}.", code, at.time, derived, subject,
                                    value, demand, limit.text());
  return {std::move(code), subject, at.time, at.value, limit, derived.empty(), std::move(message)};
}

double distance_from(Limit limit, double value) { return std::max(limit.low - value, value - limit.high); }

}  // namespace

std::string Limit::text() const {
  if (low == high) return fmt::format("{:.6g}", low);
  if (std::isinf(low)) return fmt::format("at most {:.6g}", high);
  return std::isinf(high) ? fmt::format("at least {:.6g}", low) : fmt::format("from {:.6g} to {:.6g}", low, high);
}

const MeasureCheck& MeasureCheck::is(Limit limit) const {
  if (limit.allows(measure_.value)) return *this;
  failures_->push_back(make_failure(code_.empty() ? "out_of_range" : code_, measure_.name,
                                    {measure_.time, measure_.value}, limit, "", ""));
  return *this;
}

void TraceCheck::add(const char* code, Sample at, Limit limit, std::string_view derived,
                     std::string_view demand) const {
  failures_->push_back(make_failure(code_.empty() ? code : code_, trace_.name(), at, limit, derived, demand));
}

bool TraceCheck::has_samples() const {
  if (!trace_.samples().empty()) return true;
  failures_->push_back(make_failure("no_samples", trace_.name(), {}, at_least(1), "the number of samples of ", ""));
  return false;
}

const TraceCheck& TraceCheck::always(Limit limit) const {
  const auto outside = std::ranges::find_if(trace_.samples(), [&](Sample each) { return !limit.allows(each.value); });
  if (has_samples() && outside != trace_.samples().end()) add("left_range", *outside, limit, "", "always ");
  return *this;
}

const TraceCheck& TraceCheck::eventually(Limit limit) const {
  if (!has_samples() || std::ranges::any_of(trace_.samples(), [&](Sample each) { return limit.allows(each.value); }))
    return *this;
  const Sample nearest =
      std::ranges::min(trace_.samples(), {}, [&](Sample each) { return distance_from(limit, each.value); });
  add("never_reached", nearest, limit, "", "at some time ");
  return *this;
}

const TraceCheck& TraceCheck::within(double seconds, Limit limit) const {
  if (!has_samples()) return *this;
  const Trace allowed = trace_.between(trace_.first().time, trace_.first().time + seconds);
  if (std::ranges::none_of(allowed.samples(), [&](Sample each) { return limit.allows(each.value); })) {
    add("too_late", allowed.samples().back(), limit, "", fmt::format("within {:g} s ", seconds));
  }
  return *this;
}

const TraceCheck& TraceCheck::at_most_times(int times, Limit limit) const {
  if (!has_samples()) return *this;
  Sample excess;
  bool was_inside = false;
  for (const Sample each : trace_.samples()) {
    const bool inside = limit.allows(each.value);
    if (std::exchange(was_inside, inside) || !inside) continue;
    if (excess.value == times) excess.time = each.time;
    excess.value += 1;
  }
  if (excess.value > times)
    add("too_many", excess, at_most(times), fmt::format("the number of times that {} was reached by ", limit.text()),
        "");
  return *this;
}

const TraceCheck& TraceCheck::peak(Limit limit) const {
  const Measure highest = trace_.peak();
  if (has_samples() && !limit.allows(highest.value))
    add("wrong_peak", {highest.time, highest.value}, limit, "", "at its peak ");
  return *this;
}

const TraceCheck& TraceCheck::rate(Limit per_second) const {
  if (!has_samples()) return *this;
  Sample before = trace_.samples().front();
  for (const Sample each : trace_.samples()) {
    // A frame with no tick adds no time.
    if (each.time == before.time) continue;
    const double rate = (each.value - before.value) / (each.time - before.time);
    before = each;
    if (per_second.allows(rate)) continue;
    add("too_fast", {each.time, rate}, per_second, "the change a second in ", "");
    break;
  }
  return *this;
}

const TraceCheck& TraceCheck::no_pumping(int reversals, double noise) const {
  if (!has_samples()) return *this;
  Sample excess;
  int heading = 0;
  double low = trace_.first().value, high = low;
  for (const Sample each : trace_.samples()) {
    low = std::min(low, each.value);
    high = std::max(high, each.value);
    const bool turned_up = heading <= 0 && each.value - low > noise;
    const bool turned_down = heading >= 0 && high - each.value > noise;
    if (!turned_up && !turned_down) continue;
    if (heading != 0) excess.value += 1;
    if (excess.value == reversals + 1) excess.time = each.time;
    heading = turned_up ? 1 : -1;
    low = high = each.value;
  }
  if (excess.value > reversals) add("pumping", excess, at_most(reversals), "the number of reversals of ", "");
  return *this;
}

}  // namespace reprise
