// The commander's vitals, abilities and keys.

#include "look/menus/menus.hpp"
#include "rules/combat/arms.hpp"

namespace commander {
namespace {

void show_vital(Ui& ui, std::string_view name, float height, float share, Color color) {
  ui.row({.gap = 6}, [&] {
    show_meter(ui, {.key = name, .w = ui.size().x < 1000 ? 150 : 230, .h = height}, share, color);
    ui.label(name, hud_text(heraldry::mist, {}, 12));
  });
}

/// `cooldown` goes from 1, just used, to 0.
void show_ability(Ui& ui, std::string_view action, std::string_view name, heraldry::Emblem emblem, float cooldown,
                  bool affordable) {
  ui.column({.gap = 2, .align = Across::center, .min_w = 50}, [&] {
    ui.label(name, hud_text(heraldry::cream, {}, 12));
    ui.custom({.key = action, .w = 42, .h = 42}, [=](Canvas& canvas, const Rect& box) {
      const bool ready = cooldown <= 0 && affordable;
      canvas.circle(box.center(), 20,
                    {.fill = ready ? heraldry::navy : heraldry::shade, .stroke = heraldry::ink, .stroke_width = 4});
      canvas.arc(box.center(), 19.5f, -pi / 2, -pi / 2 + tau * (1 - cooldown), 2.5f,
                 ready ? heraldry::gold : heraldry::mist);
      heraldry::draw_emblem(canvas, emblem, box.center(), 22, ready ? heraldry::cream : heraldry::mist.faded(0.45f));
    });
    if (const std::string key = key_for(ui, action); !key.empty()) show_key_cap(ui, key);
  });
}

}  // namespace

void show_vitals(Ui& ui) {
  const Entity hero = hero_of(ui.world());
  const Fighter& fighter = ui.world().get<Fighter>(hero);
  const Stamina& stamina = ui.world().get<Stamina>(hero);
  ui.row({.gap = 9, .pad = Padding(9, 6), .color = heraldry::shade}, [&] {
    ui.custom({.key = "weapon", .w = 48, .h = 48}, [weapon = fighter.weapon](Canvas& canvas, const Rect& box) {
      canvas.circle(box.center(), 23, {.fill = heraldry::blue, .stroke = heraldry::gold, .stroke_width = 2});
      heraldry::draw_emblem(canvas, heraldry::emblem_of(weapon), box.center(), 28, heraldry::cream);
    });
    ui.column({.gap = 1}, [&] {
      show_vital(ui, "Health", 16, fighter.health / fighter.most_health, "#e5483c");
      show_vital(ui, "Stamina", 11, stamina.left / stamina.most, stamina.left < 20 ? heraldry::amber : heraldry::green);
      show_vital(ui, "Posture", 8, fighter.posture / 100, fighter.posture > 70 ? heraldry::ember : heraldry::gold);
    });
  });
}

void show_ability_bar(Ui& ui) {
  const Arms* arms = ui.world().find<Arms>(hero_of(ui.world()));
  const float stamina = ui.world().get<Stamina>(hero_of(ui.world())).left;
  const auto show = [&](Ability ability, std::string_view action, std::string_view name, heraldry::Emblem emblem) {
    show_ability(ui, action, name, emblem, arms != nullptr ? arms->cooldown(ability) : 0,
                 stamina >= spec_of(ability).stamina);
  };
  ui.row({.gap = 6, .align = Across::start}, [&] {
    show(Ability::bash, "bash", "Bash", heraldry::Emblem::shield);
    show(Ability::rush, "rush", "Rush", heraldry::Emblem::rush);
    show(Ability::second_wind, "second_wind", "Wind", heraldry::Emblem::breath);
    show_ability(ui, "rally", "Rally", heraldry::Emblem::horn, 0, true);
  });
}

void show_direct_prompts(Ui& ui) {
  // The moves are shown for a while each time that the player comes down to fight.
  constexpr float teaching_seconds = 12;
  ui.column({.gap = 3, .align = Across::end}, [&] {
    if (ui.service<Devices>().lock().hint() == LockHint::click && ui.device() != DeviceKind::pad) {
      ui.label("Click to look with the mouse", hud_text(heraldry::gold, {}, 14));
    }
    show_prompt(ui, "mode", "Command");
    show_prompt(ui, "stance", "Weapon");
    if (ui.time() > teaching_seconds) return;
    show_prompt(ui, "attack", "Attack");
    show_prompt(ui, "heavy", "Heavy");
    show_prompt(ui, "guard", "Guard");
    show_prompt(ui, "dodge", "Roll");
    show_prompt(ui, "lock", "Lock on");
  });
}

}  // namespace commander
