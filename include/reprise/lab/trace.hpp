#pragma once

#include <functional>
#include <limits>
#include <span>
#include <string>

#include <reprise/core/game.hpp>
#include <reprise/core/inspect.hpp>

namespace reprise {

/// A number that is read from the main world after each frame.
struct Probe {
  std::string name;
  /// Nothing, while what it reads isn't there.
  std::function<std::optional<double>(const World&)> read;
};

namespace detail {
std::optional<double> probe_number(AnyValue value, const std::string& path);
}

/// A field of the first entity that has the component and passes the filters:
/// `field_probe<Transform, With<Hero>>("hero.x", "position.x")`.
template <class Component, class... Filters>
Probe field_probe(std::string name, std::string path) {
  // A wrong path is an error now, and not a trace that stays empty.
  detail::probe_number({&type_of<Component>(), type_of<Component>().initial}, path);
  return {std::move(name), [path = std::move(path)](const World& world) {
            const Component* component = world.find<Component>(world.query<With<Component>, Filters...>().first());
            return component ? detail::probe_number({&type_of<Component>(), component}, path) : std::nullopt;
          }};
}

/// A field of a resource: `resource_probe<Score>("score", "points")`.
template <class Resource>
Probe resource_probe(std::string name, std::string path) {
  detail::probe_number({&type_of<Resource>(), type_of<Resource>().initial}, path);
  return {std::move(name), [path = std::move(path)](const World& world) {
            return detail::probe_number({&type_of<Resource>(), &world.resource<Resource>()}, path);
          }};
}

struct Sample {
  /// Seconds of game ticks since the scenario began.
  double time = 0;
  double value = 0;
};

/// One number, and where it came from.
struct Measure {
  std::string name;
  /// NaN when there was nothing to measure, which fails every check.
  double value = 0;
  double time = 0;
};

/// A probe's samples so far.
class Trace {
 public:
  Trace(std::string name, std::vector<Sample> samples) : name_(std::move(name)), samples_(std::move(samples)) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
  /// The part from one time to another, both included.
  [[nodiscard]] Trace between(double from, double to) const;
  [[nodiscard]] Trace since(double time) const { return between(time, std::numeric_limits<double>::infinity()); }

  [[nodiscard]] Measure first() const;
  [[nodiscard]] Measure last() const;
  [[nodiscard]] Measure peak() const;
  [[nodiscard]] Measure lowest() const;
  /// The last value less the first.
  [[nodiscard]] Measure change() const;

 private:
  [[nodiscard]] Measure measure(std::span<const Sample>::iterator sample) const;

  std::string name_;
  std::vector<Sample> samples_;
};

}  // namespace reprise
