#include "look/menus/menus.hpp"
#include "look/sprites.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

constexpr float letters_per_second = 70;

/// Whole words only, so that none jumps to the next line as it grows.
std::string_view spoken_by(std::string_view text, float seconds) {
  const float letters = std::min(seconds * letters_per_second, static_cast<float>(text.size()));
  return text.substr(0, text.find(' ', static_cast<std::size_t>(letters)));
}

/// The box would hide those who are talking.
bool stands_low(Ui& ui) {
  const Entity hero = hero_of(ui.world());
  return hero && ui.service<Renderer2D>().world_to_screen(ui.world(), place_of(ui.world(), hero)).y / ui.scale() >
                     ui.size().y - 190;
}

void show_voice(Ui& ui, Color color, bool speaking) {
  ui.custom({.w = 34, .h = 20}, [color, clock = speaking ? ui.time() : 0](Canvas& canvas, const Rect& box) {
    for (int bar = 0; bar < 6; ++bar) {
      const float height = 4 + 16 * white_noise(bar, static_cast<int>(clock * 14)) * (clock > 0 ? 1 : 0.5f);
      canvas.rect(Rect::around({box.min.x + 2 + 6 * static_cast<float>(bar), box.center().y}, {3, height}), color);
    }
  });
}

/// The hero's portrait, or the head and shoulders of whoever else it is.
void show_speaker(Ui& ui, const Character* character, Color color) {
  ui.custom({.w = 104, .h = 104}, [assets = &ui.service<Assets>(), character, color](Canvas& canvas, const Rect& box) {
    constexpr std::array<AssetId, 6> figures{"idle_0", "idle_1", "idle_2", "idle_3", "idle_4", "idle_5"};
    canvas.rect(box, {.fill = lerp(palette::night, color, 0.3f),
                      .gradient = Gradient::along({0, 1}, palette::night),
                      .stroke = color.faded(0.6f),
                      .stroke_width = 2});
    const auto placed = canvas.scope({.at = box.center(), .scale = (box.size().y - 2) / 26});
    const Cel cel =
        character != nullptr ? Cel{"people", figures[character->figure % figures.size()]} : Cel{"devices", "portrait"};
    const Vec2 face = character != nullptr ? Vec2(0, -33) : Vec2(-1, 0);
    draw_cel(canvas, *assets, cel, -face, {.crop = Rect::around(face, Vec2(26))});
  });
}

}  // namespace

void show_dialogue(Ui& ui) {
  const Flow& flow = ui.world().resource<Flow>();
  const Conversation* conversation = find_id(content_of(ui.world()).catalogue.conversations, flow.conversation);
  if (conversation == nullptr || flow.line >= std::ssize(conversation->lines)) return;
  const Conversation::Line& line = conversation->lines[flow.line];
  auto& box = ui.service<DialogueBox>();
  if (std::exchange(box.line, flow.line) != flow.line) box.began = ui.time();
  const bool still = ui.service<Preferences>().reduced_motion;
  const std::string_view spoken = still ? line.text : spoken_by(line.text, ui.time() - box.began);
  const bool speaking = spoken.size() < line.text.size();
  const bool last = flow.line + 1 == std::ssize(conversation->lines);
  const bool is_hero = line.speaker == "Wren";
  const Color color = is_hero ? palette::pink : palette::cyan;
  const std::vector<Character>& characters = content_of(ui.world()).catalogue.characters;
  const auto character = std::ranges::find(characters, line.speaker, &Character::name);

  bool urged = std::exchange(box.urged, false) || ui.back();
  ui.column({.pad = Padding(0, is_cramped(ui) ? 0 : 14),
             .align = Across::center,
             .justify = stands_low(ui) ? Justify::start : Justify::end,
             .h = Length::fill},
            [&] {
              show_plate(ui, {.w = 860}, color, [&] {
                ui.row({.gap = 18}, [&] {
                  if (is_hero || character != characters.end())
                    show_speaker(ui, is_hero ? nullptr : &*character, color);
                  ui.column({.gap = 6, .w = Length::fill}, [&] {
                    ui.row({.gap = 10}, [&] {
                      show_voice(ui, color, speaking);
                      show_words(ui, line.speaker,
                                 {.key = "speaker", .size = 20, .color = color, .bold = true, .box = {.grow = 1}});
                      show_pips(ui, flow.line + 1, static_cast<int>(conversation->lines.size()), color.faded(0.7f));
                    });
                    ui.row({.gap = 18, .align = Across::end}, [&] {
                      ui.column({.w = Length::fill, .min_h = 76},
                                [&] { show_words(ui, spoken, {.key = "line", .size = 19}); });
                      urged |= ui.button(
                          last ? "Done" : "Next",
                          {.key = "Next", .hotkey = "Enter", .pad_hotkey = PadButton::a, .box = {.min_w = 140}});
                    });
                  });
                });
              });
            });
  if (!urged) return;
  if (speaking) {
    box.began -= static_cast<float>(line.text.size()) / letters_per_second;
  } else {
    ui.tap("onward");
  }
}

}  // namespace metroidvania
