#include "look/menus/bulletins.hpp"

#include <deque>

#include "look/menus/menus.hpp"
#include "look/overhead/overhead.hpp"
#include "rules/combat/arms.hpp"
#include "rules/mission/mission.hpp"
#include "rules/sight/lens.hpp"
#include "rules/sight/targeting.hpp"

namespace commander {
namespace {

constexpr float notice_seconds = 1.5f, refusal_seconds = 1;
/// With another waiting, a line gives way after this long.
constexpr float least_line_seconds = 2;
constexpr std::size_t most_lines = 3;

struct Bulletin {
  std::string_view words;
  float seconds_left = 0;
};

/// A service.
struct Bulletins {
  std::deque<Spoken> lines;
  float line_seconds = 0;
  u64 phase_step = 0;
  Bulletin notice;
  Bulletin refusal;
};

void hear_lines(const Mission& mission, const Time& time, Reader<Spoken> spoken, Service<Bulletins> bulletins) {
  std::deque<Spoken>& lines = bulletins->lines;
  bulletins->line_seconds = lines.empty() ? 0 : bulletins->line_seconds + time.frame_dt;
  for (const Spoken& line : spoken) {
    if (lines.empty() || lines.back().words != line.words) lines.push_back(line);
  }
  if (std::exchange(bulletins->phase_step, mission.phase_step) != mission.phase_step && !lines.empty()) {
    // A beginning or an ending speaks over whatever was waiting.
    lines.erase(lines.begin(), lines.end() - 1);
    bulletins->line_seconds = 0;
  }
  if (lines.empty()) return;
  const float due = lines.size() > 1 ? least_line_seconds : lines.front().seconds;
  if (bulletins->line_seconds < due && lines.size() <= most_lines) return;
  lines.pop_front();
  bulletins->line_seconds = 0;
}

void hear_changes(const Time& time, Reader<ModeChanged> modes, Reader<CloseViewToggled> closings,
                  Reader<StanceChanged> stances, Service<Bulletins> bulletins) {
  bulletins->notice.seconds_left -= time.frame_dt;
  const auto announce = [&](std::string_view words) { bulletins->notice = {words, notice_seconds}; };
  for (const CloseViewToggled& view : closings) announce(view.close ? "Close view" : "Wide view");
  constexpr std::string_view weapons[] = {"Sword drawn", "Spear levelled", "Bow strung", "Unarmed"};
  for (const StanceChanged& stance : stances) announce(weapons[static_cast<int>(stance.weapon)]);
  for (const ModeChanged& change : modes)
    announce(change.mode == Mode::direct ? "Into the fight" : "Commanding the army");
}

void hear_refusals(const Time& time, Reader<ArmsRefused> refusals, Reader<LockChanged> locks,
                   Service<Bulletins> bulletins) {
  bulletins->refusal.seconds_left -= time.frame_dt;
  for (const ArmsRefused& refused : refusals) {
    if (refused.why == ArmsRefused::Why::busy) continue;
    bulletins->refusal = {refused.why == ArmsRefused::Why::stamina ? "Out of breath" : "Not ready yet",
                          refusal_seconds};
  }
  for (const LockChanged& lock : locks) {
    if (lock.what == LockChanged::What::refused) bulletins->refusal = {"Nobody to lock on to", refusal_seconds};
  }
}

void show_subtitle(Ui& ui) {
  const std::deque<Spoken>& lines = ui.service<Bulletins>().lines;
  if (lines.empty() || ui.views().modal_shown()) return;
  const Spoken& line = lines.front();
  const Color voice = line.speaker == "Marshal Crake" ? heraldry::ember : heraldry::gold;
  // Where there is room it goes between the vitals and the abilities, and so doesn't hide the commander.
  const bool low = is_direct(ui.world()) && ui.size().x > 1100;
  ui.column({.gap = 0, .align = Across::center, .max_w = std::min(ui.size().x - (low ? 810.f : 330.f), 640.f)}, [&] {
    // A coloured container would take the clicks that are meant for the field.
    ui.custom({.w = Length::fill, .h = Length::fill, .absolute = Absolute{}}, [](Canvas& canvas, const Rect& box) {
      canvas.rounded_rect({box.min - Vec2(12, 4), box.max + Vec2(12, 6)}, 4, heraldry::shade);
    });
    ui.label(line.speaker, hud_text(voice, "speaker", 14));
    ui.label(line.words, {.key = "subtitle", .size = 18, .align = Across::center, .tiny = true});
  });
  if (!low) ui.spacer(86);
}

void show_bulletin(Ui& ui, const Bulletin& bulletin, std::string_view key, Color color, float size) {
  if (bulletin.seconds_left > 0) ui.label(bulletin.words, hud_text(color, key, size));
}

void show_notices(Ui& ui) {
  const Bulletins& bulletins = ui.service<Bulletins>();
  if (ui.views().modal_shown()) return;
  ui.spacer(ui.size().y * 0.2f);
  if (is_direct(ui.world()) || is_overhead(ui.world()))
    show_bulletin(ui, bulletins.notice, "notice", heraldry::gold, 26);
  if (is_direct(ui.world())) show_bulletin(ui, bulletins.refusal, "refusal", heraldry::amber, 19);
}

}  // namespace

void add_bulletins(Game& game) {
  game.provide<Bulletins>();
  game.system("bulletins.lines", Stage::update, hear_lines);
  game.system("bulletins.changes", Stage::update, hear_changes);
  game.system("bulletins.refusals", Stage::update, hear_refusals);
  views_of(game).add("subtitles", show_subtitle, {.anchor = Align::bottom});
  views_of(game).add("notices", show_notices, {.anchor = Align::top});
}

}  // namespace commander
