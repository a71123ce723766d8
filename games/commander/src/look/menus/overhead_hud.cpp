// The selection with its orders, and the minimap.

#include "look/menus/menus.hpp"
#include "look/overhead/overhead.hpp"
#include "rules/field/field.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

void show_unit_card(Ui& ui, const UnitFacts& unit, std::size_t number, bool selected) {
  const bool has_key = number > 0 && number <= 9 && ui.device() != DeviceKind::pad && !ui.touch();
  const std::string key = card_key(number);
  ui.custom({.key = key, .w = 32, .h = 54}, [=](Canvas& canvas, const Rect& box) {
    const auto placed = canvas.scope({.at = box.min + Vec2(1, selected ? 0 : 3), .opacity = selected ? 1 : 0.7f});
    heraldry::draw_banner(canvas, {{0, 0}, {30, 38}}, unit.team, unit.kind, unit.strength, selected);
    if (has_key) canvas.text(std::to_string(number), {15, 45}, heraldry::lettering(13));
  });
}

std::string selection_in_words(const World& world, const std::vector<Entity>& selection) {
  constexpr std::string_view kinds[] = {"Captain Voss", "swordsmen", "spearmen", "archers"};
  int living = 0, squads = 0;
  Kind kind = Kind::commander;
  bool with_captain = false;
  for (const Entity unit : selection) {
    const std::optional<UnitFacts> facts = facts_of_unit(world, unit);
    if (!facts) continue;
    with_captain |= facts->kind == Kind::commander;
    if (facts->kind == Kind::commander) continue;
    living += facts->living;
    kind = facts->kind;
    ++squads;
  }
  if (squads == 0) return std::string(with_captain ? kinds[0] : "");
  return fmt::format("{}{} {}", with_captain ? "Voss and " : "", living,
                     squads > 1 ? "soldiers" : kinds[static_cast<int>(kind)]);
}

/// In the field's metres.
void draw_mapped_field(Canvas& canvas, const FieldPlan& plan) {
  canvas.rect(Rect::around({}, plan.size), "#55683a");
  for (const Hill& hill : plan.hills) {
    canvas.circle(hill.center, hill.radius * 0.7f, {.fill = "#8b955070", .softness = hill.radius * 0.3f});
  }
  constexpr Color tracks[] = {"#a68f62", "#5b9cc0", "#b9a44e"};
  for (const Track& track : plan.tracks)
    canvas.polyline(track.points, track.width, {.fill = tracks[static_cast<int>(track.kind)]});
  for (const Piece& piece : plan.pieces) {
    if (piece.kind == Piece::Kind::pine || piece.kind == Piece::Kind::oak) canvas.circle(piece.at, 2.2f, "#34492c");
    if (piece.kind <= Piece::Kind::tent)
      canvas.rect(Rect::around(piece.at, shape_of(piece.kind).body * piece.scale + 1.f), "#d9cdb0");
  }
}

void draw_minimap(Canvas& canvas, const Rect& box, const World& world, const Overhead& overhead) {
  canvas.rounded_rect(box.grown(3), 4, {.fill = heraldry::ink, .stroke = heraldry::gold, .stroke_width = 1.5f});
  const FieldPlan& plan = field_of(world).plan();
  const auto clipped = canvas.scope();
  canvas.clip(box);
  const auto in_metres = canvas.scope({.at = box.center(), .stretch = box.size() / plan.size});
  draw_mapped_field(canvas, plan);
  world.each([&](Entity figure, const Fighter& fighter, const Body& body) {
    if (!fighter.alive() || fighter.weapon == Weapon::none) return;
    const Color color = body.team == Team::theirs                      ? heraldry::ember
                        : overhead.is_selected(unit_of(world, figure)) ? heraldry::cream
                                                                       : heraldry::sky;
    canvas.tile(Rect::around(body.at, Vec2(1.8f)), color);
  });
  if (const auto& mission = world.resource<Mission>(); mission.waves > 0) {
    heraldry::draw_emblem(canvas, heraldry::Emblem::flag, mission.standard + Vec2(3, -5), 11,
                          mission.taken > 0 ? heraldry::ember : heraldry::gold);
  }
  if (const std::optional<UnitFacts> hero =
          facts_of_unit(world, overhead.roster.empty() ? Entity{} : overhead.roster[0])) {
    canvas.circle(hero->at, 2.8f, {.fill = heraldry::gold, .stroke = heraldry::ink});
  }
  const Rect& screen = overhead.projection.viewport;
  std::vector<Vec2> seen;
  for (const Vec2 corner :
       {screen.min, {screen.max.x, screen.min.y}, screen.max, {screen.min.x, screen.max.y}, screen.min}) {
    seen.push_back(flat(ground_under(world, overhead, corner)));
  }
  canvas.polyline(seen, 1, {.fill = heraldry::cream.faded(0.7f)});
}

}  // namespace

void show_orders_bar(Ui& ui) {
  const Overhead& overhead = ui.service<Overhead>();
  ui.column({.gap = 5, .align = Across::start, .max_w = ui.size().x - 180}, [&] {
    ui.row({.gap = 3}, [&] {
      for (std::size_t number = 0; number < overhead.roster.size(); ++number) {
        const Entity unit = overhead.roster[number];
        const std::optional<UnitFacts> facts = facts_of_unit(ui.world(), unit);
        if (facts) show_unit_card(ui, *facts, number, overhead.is_selected(unit));
      }
      ui.spacer(6);
      ui.label(selection_in_words(ui.world(), overhead.selection), hud_text(heraldry::gold, "selection", 16));
    });
    ui.row({.gap = 12, .pad = Padding(8, 5), .color = heraldry::shade}, [&] {
      if (!ui.touch()) show_prompt(ui, "mode", "Fight");
      if (overhead.selection.empty()) {
        show_prompt(ui, "select", "Select");
        ui.touch() ? show_prompt(ui, "zoom", "Zoom") : show_prompt(ui, "select_all", "Select all");
        show_prompt(ui, "pan", "Pan");
        show_prompt(ui, "orbit", "Turn");
      } else if (ui.touch()) {
        show_prompt(ui, "order", overhead.advancing ? "Attack-move" : "Move or attack");
      } else {
        show_prompt(ui, "order", "Move or attack");
        show_prompt(ui, "attack_move", "Attack-move");
        show_prompt(ui, "hold", "Hold");
      }
    });
  });
}

void show_minimap(Ui& ui) {
  const float side = ui.size().x < 1000 ? 120 : 170;
  ui.custom({.key = minimap_key, .w = side, .h = side},
            [world = &ui.world(), overhead = &ui.service<Overhead>()](Canvas& canvas, const Rect& box) {
              draw_minimap(canvas, box, *world, *overhead);
            });
}

}  // namespace commander
