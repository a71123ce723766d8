#include <algorithm>

#include <reprise/lab/scenario.hpp>

namespace reprise {

std::optional<double> detail::probe_number(AnyValue value, const std::string& path) {
  const std::optional<AnyValue> part = part_at(value, path);
  if (!part) return {};
  if (const std::optional<double> number = number_in(*part)) return number;
  fail("{}.{} isn't one number, so it can't be probed. Name a part of it, as in \"position.x\".", value.type->name,
       path);
}

float Knobs::operator[](std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Knob::name);
  if (found == all.end()) fail("This scenario has no knob '{}'. Add it to the scenario's knobs.", name);
  return static_cast<float>(found->value);
}

Trace Trace::between(double from, double to) const {
  // Times are sums and quotients, so two that mean the same tick may differ in their last places.
  constexpr double slack = 1e-9;
  return {name_,
          {std::ranges::lower_bound(samples_, from - slack, {}, &Sample::time),
           std::ranges::upper_bound(samples_, std::max(from, to) + slack, {}, &Sample::time)}};
}

Measure Trace::measure(std::span<const Sample>::iterator sample) const {
  return samples_.empty() ? Measure{name_, NAN, 0} : Measure{name_, sample->value, sample->time};
}

Measure Trace::first() const { return measure(samples().begin()); }
Measure Trace::last() const { return measure(samples().end() - (samples_.empty() ? 0 : 1)); }
Measure Trace::peak() const { return measure(std::ranges::max_element(samples(), {}, &Sample::value)); }
Measure Trace::lowest() const { return measure(std::ranges::min_element(samples(), {}, &Sample::value)); }
Measure Trace::change() const { return {"the change in " + name_, last().value - first().value, last().time}; }

}  // namespace reprise
