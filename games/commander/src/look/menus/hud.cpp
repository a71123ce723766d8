// What both modes show: the objective and the armies.

#include "look/menus/menus.hpp"
#include "rules/mission/mission.hpp"

namespace commander {

void show_objective(Ui& ui) {
  const auto& mission = ui.world().resource<Mission>();
  ui.column({.gap = 3, .pad = Padding(10, 7), .max_w = 360, .color = heraldry::shade}, [&] {
    ui.row({.gap = 7}, [&] {
      ui.custom({.w = 16, .h = 16}, [](Canvas& canvas, const Rect& box) {
        heraldry::draw_emblem(canvas, heraldry::Emblem::flag, box.center(), 16, heraldry::gold);
      });
      ui.label(mission.objective, hud_text(heraldry::cream, "objective", 16));
    });
    const std::string waves = mission.steps_to_wave < 0
                                  ? "The last wave is on the field"
                                  : fmt::format("Wave {} of {} in {}", mission.wave + 1, mission.waves,
                                                minutes_and_seconds(mission.steps_to_wave));
    const bool soon = mission.steps_to_wave >= 0 && mission.steps_to_wave < steps_in(15);
    ui.label(waves, hud_text(soon ? heraldry::amber : heraldry::mist, "countdown", 14));
    if (mission.taken <= 0) return;
    ui.label("The standard is in danger!", hud_text(heraldry::ember, "danger"));
    show_meter(ui, {.h = 10}, mission.taken, lerp(heraldry::ember, heraldry::cream, 0.2f + 0.2f * sin(6 * ui.time())));
  });
}

void show_army_counts(Ui& ui) {
  const auto& mission = ui.world().resource<Mission>();
  ui.column({.gap = 3, .pad = Padding(10, 7), .min_w = 190, .color = heraldry::shade}, [&] {
    ui.row({.justify = Justify::between}, [&] {
      ui.label(fmt::format("Ours {}", mission.ours), hud_text(heraldry::sky, "ours"));
      ui.label(fmt::format("Host {}", mission.theirs), hud_text(heraldry::ember, "theirs"));
    });
    const float share =
        static_cast<float>(mission.ours) / static_cast<float>(std::max(mission.ours + mission.theirs, 1));
    ui.custom({.h = 7}, [share](Canvas& canvas, const Rect& box) {
      const float front = lerp(box.min.x, box.max.x, share);
      canvas.rounded_rect({box.min, {front - 1, box.max.y}}, 2, lerp(heraldry::blue, heraldry::sky, 0.4f));
      canvas.rounded_rect({{front + 1, box.min.y}, box.max}, 2, lerp(heraldry::blood, heraldry::ember, 0.4f));
    });
  });
}

}  // namespace commander
