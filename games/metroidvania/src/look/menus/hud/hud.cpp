#include "look/menus/hud/hud.hpp"

#include "look/menus/figures.hpp"
#include "look/menus/hud/bulletins.hpp"
#include "look/menus/map/chart.hpp"
#include "look/menus/profile.hpp"
#include "rules/combat/combatant.hpp"
#include "rules/enemies/bosses.hpp"
#include "rules/gyms/gyms.hpp"

namespace metroidvania {
namespace {

void show_minimap(Ui& ui) {
  const SectionDef* section = section_of(ui.world());
  if (section == nullptr) return;
  const Color color = name_of(section->area).color;
  const Vec2 size = is_cramped(ui) ? Vec2(136, 84) : Vec2(184, 112);
  const float clock = ui.service<Preferences>().reduced_motion ? 0 : ui.time();
  ui.column({.gap = 4, .pad = 4, .align = Across::end}, [&] {
    ui.custom({.key = "minimap", .w = size.x, .h = size.y},
              [world = &ui.world(), chart = &ui.service<Chart>(), color, clock](Canvas& canvas, const Rect& box) {
                draw_plate(canvas, box, color, 0.8f);
                chart->draw(canvas, *world, {box.grown(-6), hero_on_atlas(*world), box.size().x / 66, 6}, clock);
              });
    show_words(ui, section->name, {.size = 13, .bold = true, .outline = true});
  });
}

void show_boss_bar(Ui& ui) {
  const World& world = ui.world();
  world.each([&](const Boss& boss, const Enemy& enemy, const Combatant& body) {
    const std::vector<Archetype>& archetypes = content_of(world).catalogue.archetypes;
    const auto archetype = std::ranges::find(archetypes, enemy.kind, &Archetype::kind);
    ui.column({.gap = 5, .w = is_cramped(ui) ? 270.f : 440.f}, [&] {
      ui.row([&] {
        const std::string name = archetype != archetypes.end() ? archetype->name : "";
        show_words(ui, name, {.key = "boss", .size = 19, .bold = true, .outline = true, .box = {.grow = 1}});
        if (boss.exposed)
          show_words(ui, "EXPOSED", {.size = 14, .color = palette::gold, .bold = true, .outline = true});
        show_pips(ui, boss.phase, 3, palette::crimson);
      });
      ui.custom({.h = 12}, [share = body.health / body.most_health, exposed = boss.exposed](Canvas& canvas,
                                                                                            const Rect& box) {
        canvas.rect(box.grown(2),
                    {.fill = palette::ink, .stroke = exposed ? palette::gold : palette::slate, .stroke_width = 1.5f});
        canvas.rect(span_of(box, 0, share),
                    {.fill = lerp(palette::crimson, palette::white, exposed ? 0.5f : 0.15f),
                     .gradient = Gradient::along({0, 1}, lerp(palette::crimson, palette::ink, 0.25f))});
      });
    });
  });
}

/// One column, so that neither lies over the other.

void show_foot(Ui& ui) {
  const Bulletin* subtitle = ui.service<Bulletins>().subtitles.showing();
  ui.column({.gap = 10, .align = Across::center}, [&] {
    if (subtitle != nullptr && ui.service<Profile>().subtitles) show_subtitle(ui, subtitle->title, subtitle->text);

    show_prompts(ui);
  });
}

bool hud_shows(const World& world) { return screen_of(world) == Screen::play && !world.resource<Gallery>().on; }

}  // namespace

void add_hud(Game& game) {
  game.system("hear_news", Stage::update, hear_news);
  game.system("drain_vitals", Stage::update, drain_vitals);
  game.system("draw_vitals", Stage::render, draw_vitals).before("ui.draw");

  Views& views = views_of(game);
  views.add("minimap", show_minimap, {.anchor = Align::top_right, .when = hud_shows});
  views.add("boss", show_boss_bar, {.anchor = Align::top, .offset = {0, 52}, .when = hud_shows});
  views.add("prompts", show_foot, {.anchor = Align::bottom, .when = hud_shows});
  const auto add_passing = [&](std::string_view name, void (*show)(Ui&, const Bulletin&), const BulletinQueue& queue,
                               Align anchor, float down, Transition transition) {
    const auto show_first = [show, &queue](Ui& ui) {
      if (const Bulletin* bulletin = queue.showing()) show(ui, *bulletin);
    };
    views.add(name, show_first,
              {.anchor = anchor,
               .offset = {0, down},
               .when = [&queue](const World& world) { return hud_shows(world) && queue.showing() != nullptr; },
               .transition = transition});
  };
  const Bulletins& bulletins = game.service<Bulletins>();
  add_passing("arrival", show_arrival, bulletins.arrivals, Align::top, 36, Transition::fade);
  add_passing("card", show_card, bulletins.cards, Align::top, 64, Transition::zoom);
  add_passing("loss", show_loss, bulletins.losses, Align::center, -30, Transition::fade);
  views.add("feed", show_feed, {.anchor = Align::top_left, .offset = {6, 90}, .when = [&bulletins](const World& world) {
                                  return hud_shows(world) && bulletins.cards.waiting.empty();
                                }});
}

}  // namespace metroidvania
