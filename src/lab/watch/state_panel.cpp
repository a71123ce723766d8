#include <algorithm>

#include "lab/watch/widgets.hpp"

namespace reprise::lab::watch {
namespace {

/// So that a crowd or a long list can't slow the window down.
constexpr std::size_t most_rows = 500;

/// Whose fields are being shown: a component of an entity, or with nobody, a resource.
struct Holder {
  Viewing& viewing;
  const World& world;
  Entity entity;
  const Type& type;
};

bool open_node(const std::string& id, const std::string& label) {
  return ImGui::TreeNode(id.c_str(), "%s", label.c_str());
}

void show_value(const Holder& holder, const std::string& name, AnyValue value, const std::string& path) {
  if (value.type->fields.empty() && (!value.type->item || value.type->kind == Kind::text)) {
    const std::string text = value.type->size == 0 ? "" : to_json(*value.type, value.data, Fields::all);
    if (!number_in(value)) return say_pair(name, text);
    const Probe probe = probe_of(holder.world, holder.entity, holder.type, path);
    const Entity target = value.type->kind == Kind::entity ? *static_cast<const Entity*>(value.data) : Entity{};
    if (ImGui::Selectable(name.c_str(), holder.viewing.plots().has(probe.name))) holder.viewing.toggle_plot(probe);
    ImGui::SameLine(ImGui::GetWindowWidth() * 0.6f);
    return say(target ? fmt::format("#{}", target.index()) : text);
  }
  if (!open_node(name, name)) return;
  const auto parts = parts_of(value);
  for (const auto& [part_name, part] : std::span(parts).first(std::min(parts.size(), most_rows))) {
    show_value(holder, part_name, part, fmt::format("{}{}{}", path, value.type->item ? "" : ".", part_name));
  }
  if (parts.size() > most_rows) say(fmt::format("and {} more", parts.size() - most_rows), faint_ink);
  ImGui::TreePop();
}

void show_values(Viewing& viewing, const World& world, Entity entity, const std::vector<AnyValue>& values) {
  for (const AnyValue value : values) show_value({viewing, world, entity, *value.type}, value.type->name, value, "");
  ImGui::TreePop();
}

std::string caption_of(const World& world, Entity entity) {
  std::string caption = fmt::format("#{}", entity.index());
  if (const auto* label = world.find<Label>(entity)) caption += fmt::format(" '{}'", label->text.view());
  for (const AnyValue component : components_of(world, entity)) {
    if (!component.type->managed && !component.type->look) caption += " " + component.type->name;
  }
  return caption;
}

void show_entities(Viewing& viewing, const World& world, const ImGuiTextFilter& filter) {
  std::vector<Entity> entities;
  world.each([&](Entity entity) { entities.push_back(entity); });
  std::ranges::sort(entities, {}, [](Entity entity) { return entity.index(); });
  std::size_t shown = 0;
  for (const Entity entity : entities) {
    const std::string caption = caption_of(world, entity);
    if (!filter.PassFilter(caption.c_str())) continue;
    if (++shown > most_rows) return say("There are more. Narrow the filter to see them.", faint_ink);
    if (open_node(std::to_string(entity.id), caption))
      show_values(viewing, world, entity, components_of(world, entity));
  }
}

}  // namespace

void state_panel(Viewing& viewing) {
  static ImGuiTextFilter filter;
  filter.Draw("filter");
  say("Click a number to plot it.", faint_ink);
  for (const World* world : viewing.game().worlds()) {
    const std::string header = fmt::format("{0}: {1} entities###{0}", world->name(), world->entity_count());
    if (!ImGui::CollapsingHeader(header.c_str(), ImGuiTreeNodeFlags_DefaultOpen)) continue;
    ImGui::PushID(world->name().c_str());
    if (open_node("resources", "Resources")) show_values(viewing, *world, {}, resources_of(*world));
    show_entities(viewing, *world, filter);
    ImGui::PopID();
  }
}

}  // namespace reprise::lab::watch
