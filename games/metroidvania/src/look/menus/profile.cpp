#include "look/menus/profile.hpp"

#include <reprise/save.hpp>

#include "look/menus/listening.hpp"
#include "rules/grapple/targets.hpp"

namespace metroidvania {
namespace {

void tell_aim_assist(const World& world, Commands commands, Service<const Profile> profile,
                     Service<const Audience> audience) {
  // A bot's route was found with the default, whatever the person who watches it prefers.
  if (!audience->plays || world.resource<AimAssist>().on == profile->aim_assist) return;
  commands.send(SetAimAssist{profile->aim_assist});
}

}  // namespace

void add_profile(Game& game) {
  game.use(SaveService<Profile>{});
  game.system("tell_aim_assist", Stage::update, tell_aim_assist);
}

void show_profile_rows(Ui& ui) {
  auto& profile = ui.service<Profile>();
  ui.toggle("Aim assist", profile.aim_assist);
  ui.toggle("Subtitles", profile.subtitles);
  ui.choice("Subtitle size", profile.subtitle_size, {"Small", "Medium", "Large"}, {.disabled = !profile.subtitles});
  if (!profile.subtitles) return;
  ui.column({.align = Across::center}, [&] { show_subtitle(ui, "Wren", "Is anyone receiving this?"); });
}

void show_subtitle(Ui& ui, std::string_view speaker, std::string_view text) {
  constexpr std::array<float, 3> sizes{16, 20, 27};
  const float size = sizes[static_cast<std::size_t>(ui.service<Profile>().subtitle_size) % sizes.size()];
  ui.column({.gap = 0, .pad = Padding(16, 7), .max_w = 36 * size, .color = palette::ink.faded(0.82f)}, [&] {
    if (!speaker.empty()) {
      show_words(ui, speaker, {.size = 0.75f * size, .color = palette::gold, .bold = true, .align = Across::center});
    }
    show_words(ui, text, {.key = "subtitle", .size = size, .align = Across::center});
  });
}

}  // namespace metroidvania
