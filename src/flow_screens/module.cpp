#include <reprise/input/devices.hpp>
#include <reprise/ui/tags.hpp>

#include "flow_screens/views.hpp"

namespace reprise {
namespace {

using namespace flow_views;

std::function<bool(const World&)> during(FlowPhase first, FlowPhase last) {
  return [=](const World& world) {
    const auto& state = world.resource<FlowState>();
    return state.phase >= first && state.phase <= last && !state.results_open;
  };
}

std::function<bool(const World&)> during(FlowPhase phase) { return during(phase, phase); }

bool is_interrupted(const World& world) {
  const auto& net = world.resource<NetState>();
  return net.link == LinkState::reconnecting || net.paused();
}

void add_views(Views& views, const Flow& flow, const ViewFunction& lobby_rows) {
  const bool roams = flow.lobby.spawn != nullptr;
  views.add("flow.title", show_title,
            {.modal = true, .when = during(FlowPhase::title), .transition = Transition::fade});
  views.add("flow.lobby", [lobby_rows](Ui& ui) { show_lobby(ui, lobby_rows); },
            {.anchor = roams ? Align::bottom_right : Align::center,
             .offset = Vec2(roams ? -16 : 0),
             .modal = !roams,
             .when = during(FlowPhase::lobby),
             .transition = Transition::slide});
  views.add("flow.hud", show_hud,
            {.anchor = Align::top, .offset = {0, 6}, .when = during(FlowPhase::banner, FlowPhase::round_end)});
  const auto plays_online = [](const World& world) {
    return !world.resource<NetState>().offline && during(FlowPhase::countdown, FlowPhase::scoreboard)(world);
  };
  views.add("flow.menu", show_menu_button, {.anchor = Align::top_left, .when = plays_online});
  views.add("flow.countdown", show_countdown, {.when = during(FlowPhase::countdown)});
  const auto has_banner = [plain =
                               flow.shape == FlowShape::drop_in || flow.shape == FlowShape::none](const World& world) {
    return !plain && (during(FlowPhase::banner)(world) || during(FlowPhase::round_end)(world));
  };
  views.add("flow.banner", show_banner, {.when = has_banner, .transition = Transition::zoom});
  views.add("flow.scoreboard", show_scoreboard,
            {.when = during(FlowPhase::scoreboard), .transition = Transition::slide});
  views.add("flow.results", show_results,
            {.modal = true,
             .when = [](const World& world) { return world.resource<FlowState>().results_open; },
             .transition = Transition::zoom});
  views.add("flow.spectating", show_spectating,
            {.anchor = Align::bottom, .offset = {0, -12}, .when = [](const World& world) {
               return world.resource<FlowState>().spectating;
             }});
  views.add("flow.notice", show_notice, {.anchor = Align::top, .offset = {0, 96}, .order = 1, .when = is_interrupted});
}

/// What the player was last told of, by sound.
struct Announced {
  FlowPhase phase = FlowPhase::title;
  int count = 0;
};

void announce_phases(const World& world, View& view, Service<Views> views, Service<Strings> words) {
  const auto& state = world.resource<FlowState>();
  auto& last = view.resource<Announced>();
  const int count =
      state.phase == FlowPhase::countdown ? static_cast<int>(std::min(std::ceil(state.seconds_left), 100.f)) : 0;
  if (std::exchange(last.count, count) != count && count > 0) views->sound("countdown");
  const FlowPhase before = std::exchange(last.phase, state.phase);
  if (before == FlowPhase::banner && state.phase == FlowPhase::playing && flow_of(world).shape != FlowShape::drop_in) {
    views->sound("go");
    views->callout((*words)("GO!"), Role::accent, 0.6f);
  }
  if (before == state.phase || state.phase != FlowPhase::results) return;
  const bool lost = world.resource<MatchResults>().verdict == Verdict::lost;
  views->sound(lost ? "lose" : "fanfare");
  if (!lost) views->confetti();
}

/// Devices hear only of changes, so a game's own `set_playing` holds until the next.
struct ToldDevices {
  bool playing = true;
};

void tell_devices(const World& world, View& view, Service<Devices> devices) {
  const bool roams = flow_of(world).lobby.spawn && my_seat(world) && during(FlowPhase::lobby)(world);
  const bool competes =
      during(FlowPhase::countdown, FlowPhase::round_end)(world) && !world.resource<FlowState>().spectating;
  const bool playing = roams || competes;
  if (std::exchange(view.resource<ToldDevices>().playing, playing) != playing) devices->set_playing(playing);
}

/// A game may change or remove the tag afterwards.
struct Tagged {};

void tag_bodies(World& world, float lift) {
  world.each<With<Transform>, Without<Tagged>>([&](Entity body, const Seated& seated) {
    const Seat& seat = seat_of(world, body);
    if (!seated.is_body || !seat || world.resource<MatchRecord>().demo) return;
    world.add(body, Tagged{},
              NameTag{seat.name.view(), "", seat.index == my_seat(world).index, lift, avatar_of(seat.id)});
  });
}

}  // namespace

void FlowScreens::install(Game& game) const {
  if (!game.uses(Flow::name)) fail("FlowScreens shows a Flow. List one before it.");
  if (!game.uses(Screens::name)) {
    Screens menus = screens;
    const auto is_alone = [](const World& world) {
      return world.resource<NetState>().offline && during(FlowPhase::countdown, FlowPhase::scoreboard)(world);
    };
    if (!menus.can_pause) menus.can_pause = is_alone;
    menus.items.push_back({.label = "End the match",
                           .choose = sends(RoomRequest{.ask = Ask::end}),
                           .question = "End this match?",
                           .when = is_alone});
    game.use(menus);
  }
  add_views(views_of(game), flow_of(game.world()), lobby_rows);
  add_avatars(game);
  game.system("flow.sounds", Stage::update, announce_phases);
  game.system("flow.playing", Stage::update, tell_devices);
  if (name_tag_lift == 0) return;
  game.system("flow.name_tags", Stage::fixed, [lift = name_tag_lift](World& world) { tag_bodies(world, lift); });
}

}  // namespace reprise
