#include "look/gallery.hpp"

#include <reprise/input/prompts.hpp>

#include "look/cast/hero_clips.hpp"
#include "rules/gyms/gyms.hpp"

namespace metroidvania {
namespace {

struct GalleryFrame {
  Cel cel;
  bool strikes = false;
};

std::optional<Ability> swing_of_state(std::string_view state) {
  for (int index = 0; index < ability_count; ++index) {
    if (swing_name(static_cast<Ability>(index)) == state) return static_cast<Ability>(index);
  }
  return {};
}

bool is_low_state(std::string_view state) {
  return state.starts_with("crouch") || state.starts_with("slide") || state.starts_with("low_") ||
         state.ends_with("_low");
}

std::vector<GalleryFrame> frames_of_state(const Sheet& sheet, std::string_view state) {
  std::vector<GalleryFrame> frames;
  for (const std::string& name : clips_of_state(state)) {
    const Clip* clip = sheet.find_clip(name);
    const std::size_t count = clip != nullptr ? clip->frames.size() : 1;
    for (std::size_t frame = 0; frame < count; ++frame) {
      frames.push_back({{"hero", name, 0, (frame + 0.5f) / count}, name.ends_with("_active")});
    }
  }
  return frames;
}

}  // namespace

std::vector<std::string> hero_states() {
  std::vector<std::string> states{"idle",     "run",         "skid",      "rise",        "apex",  "fall",
                                  "land",     "double_jump", "crouch",    "crouch_walk", "slide", "dash",
                                  "low_dash", "wall_slide",  "wall_jump", "hurt",        "dead",  "interact",
                                  "guard",    "low_guard",   "heal"};
  for (int index = 0; index < ability_count; ++index) {
    if (const std::string_view name = swing_name(static_cast<Ability>(index)); !name.empty()) states.emplace_back(name);
  }
  for (const char* tool : {"shot", "rail", "hook"}) {
    for (const char* aim :
         {"level", "rising", "up", "falling", "low", "air_level", "air_rising", "air_up", "air_falling", "air_down"}) {
      states.push_back(fmt::format("{}_{}", tool, aim));
    }
  }
  states.insert(states.end(), {"shot_walk_level", "shot_walk_rising", "shot_walk_up", "tether", "reel_level",
                               "reel_rising", "reel_up", "reel_falling", "pull", "carry", "carry_walk", "catch_strike",
                               "discharge", "siphon", "throw"});
  return states;
}

std::vector<std::string> clips_of_state(std::string_view state) {
  const std::string name(state);
  if (swing_of_state(state)) return {name + "_windup", name + "_active", name + "_recovery"};
  if (state == "throw") return {"throw_windup", "throw_release"};
  if (state.starts_with("rail_")) return {"rail_charge" + name.substr(4), "rail_fire" + name.substr(4)};
  return {name};
}

void draw_gallery(Overlay& overlay, const World& world, Service<Assets> assets, Service<const Devices> devices) {
  constexpr float frames_per_second = 10;
  const Gallery& gallery = world.resource<Gallery>();
  const std::shared_ptr<const Sheet> sheet = gallery.on ? sheet_of(*assets, "hero") : nullptr;
  if (!sheet) return;
  const std::vector<std::string> states = hero_states();
  const int count = static_cast<int>(states.size()), index = (gallery.state % count + count) % count;
  const std::string& state = states[index];
  const std::vector<GalleryFrame> frames = frames_of_state(*sheet, state);
  const std::size_t shown = static_cast<std::size_t>(smooth_now(world.time()) * frames_per_second) % frames.size();
  const Rect screen = overlay.visible();
  const float middle = std::round(screen.center().x);

  overlay.rect(screen, {.fill = palette::night, .gradient = Gradient::along({0, 1}, "#382a6b")});
  overlay.text(state, {middle, 44}, lettering(36, palette::white));
  overlay.text(fmt::format("{} of {}      {}: choose      {}: turn", index + 1, count,
                           prompt_for(*devices, "move").text, prompt_for(*devices, "jump").text),
               {middle, 84}, lettering(16, palette::mist));
  overlay.tile({{screen.min.x, 440}, {screen.max.x, 442}}, palette::slate);
  {
    const auto enlarged = overlay.scope({.at = {middle, 440}, .scale = 5});
    const auto outline = [&](const Rect& box, Color color) {
      overlay.rect(box, {.fill = color.faded(0.12f), .stroke = color, .stroke_width = 0.4f});
    };
    outline(box_on({}, is_low_state(state) ? low_size : standing_size), palette::lime);
    draw_cel(overlay, *assets, frames[shown].cel, {}, {.facing = gallery.facing});
    if (const std::optional<Ability> swing = swing_of_state(state)) {
      outline(placed(tuning_of(world, *swing).box, {}, gallery.facing),
              palette::alarm.faded(frames[shown].strikes ? 1 : 0.35f));
    }
  }
  const float spacing = std::min(70.f, std::floor((screen.size().x - 80) / 2 / frames.size()));
  const auto strip = overlay.scope({.at = {middle, 668}, .scale = 2});
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    const Vec2 feet{std::round((frame - (frames.size() - 1) / 2.f) * spacing), 0};
    overlay.tile(Rect::around(feet + Vec2(0, 2), {spacing - 4, 2}), frame == shown ? palette::gold : palette::slate);
    draw_cel(overlay, *assets, frames[frame].cel, feet, {.facing = gallery.facing});
  }
}

}  // namespace metroidvania
