#include "lab/watch/plots.hpp"

#include <algorithm>

namespace reprise::lab::watch {

float read_probe(const Probe& probe, const World& world) {
  try {
    return static_cast<float>(probe.read(world).value_or(NAN));
  } catch (const std::exception&) {
    return NAN;
  }
}

Probe probe_of(const World& world, Entity entity, const Type& type, const std::string& path) {
  std::string name = world.name() == "main" ? "" : world.name() + "/";
  if (entity) name += fmt::format("#{} ", entity.index());
  const auto read = [world_name = world.name(), entity, &type, path](const World& main) -> std::optional<double> {
    const World& own = main.sibling(world_name);
    const std::vector<AnyValue> values = entity ? components_of(own, entity) : resources_of(own);
    const auto found = std::ranges::find(values, &type, &AnyValue::type);
    const std::optional<AnyValue> part = found == values.end() ? std::nullopt : part_at(*found, path);
    return part ? number_in(*part) : std::nullopt;
  };
  return {name + type.name + path, read};
}

bool Plots::has(std::string_view name) const {
  return std::ranges::any_of(plots_, [&](const Plot& plot) { return plot.probe.name == name; });
}

void Plots::add(Probe probe, const Timeline& timeline) {
  Plot& plot = plots_.emplace_back(Plot{std::move(probe)});
  timeline.visit(0, reached_, [&](const Game& game) { plot.values.push_back(read_probe(plot.probe, game.world())); });
}

void Plots::remove(std::string_view name) {
  std::erase_if(plots_, [&](const Plot& plot) { return plot.probe.name == name; });
}

void Plots::read(const Game& game) {
  if (game.ticks() != reached_ + 1) return;
  ++reached_;
  for (Plot& plot : plots_) plot.values.push_back(read_probe(plot.probe, game.world()));
}

void Plots::forget_after(u64 step) {
  reached_ = std::min(reached_, step);
  for (Plot& plot : plots_) plot.values.resize(reached_ + 1);
}

}  // namespace reprise::lab::watch
