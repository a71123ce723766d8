#pragma once

// A small game that uses every kind of state and every way in and out of the simulation.

#include <reprise/content.hpp>
#include <reprise/core.hpp>
#include <reprise/input.hpp>

namespace reprise::test::harbour {

struct Harbour {
  float pace = 1;
  /// Ticks of hit-stop after each horn.
  int horn_stop = 0;
};

/// The u8 leaves padding before the double.
struct Boat {
  u8 horns = 0;
  double sailed = 0;
  String<15> name;
};
struct Buoy {
  int life = 0;
};
struct Lit {};
struct Flagged {};
/// On what swings round, by the engine's own arithmetic.
struct Vane {
  float turn = 0;
};

struct Rename {
  String<15> name;
};
struct Horn {};
struct HornSounded {};
struct Voyage {};

struct Sea {
  float wind = 0;
  float gusts = 0;
  int stop_left = 0;
  int echoes = 0;
  int renames = 0;
  /// Depends on the order in which queries visit the buoys.
  u32 roll_call = 0;
  Blob<u8> wake{64};
};

/// What has left through the outbox.
struct Shore {
  int horns = 0;
  int saves = 0;
};

inline void hold_still(World& world, Sea& sea) {
  world.set_time_scale(sea.stop_left > 0 ? 0 : 1);
  sea.stop_left = std::max(sea.stop_left - 1, 0);
}

/// It runs before `sail`, so each horn is in flight from one step to the next.
inline void echo(Reader<Horn> horns, Query<Changed<Label>> relabelled, Sea& sea) {
  sea.echoes += horns.size();
  sea.renames += relabelled.count();
}

inline void sail(World& world, Sea& sea, const Harbour& rules, const Input& input, Reader<Rename> orders) {
  sea.gusts += sea.wind * world.random("gusts").next();
  world.each([&](Entity entity, Boat& boat, Label& label) {
    boat.sailed += input.value("sail") * rules.pace;
    sea.wake.edit()[static_cast<int>(std::abs(boat.sailed)) % sea.wake.size()] = 1;
    for (const Rename& order : orders) label = Label{(boat.name = order.name).view()};
    if (!input.pressed("horn")) return;
    ++boat.horns;
    sea.stop_left = rules.horn_stop;
    world.emit(Horn{});
    world.post(HornSounded{});
    world.post(Voyage{}, Delivery::confirmed);
    world.spawn(Transform::at(1, 0), Buoy{20}, ChildOf{entity});
  });
}

inline void tend_buoys(World& world, Sea& sea, const Input& input) {
  world.each([&](Entity entity, Buoy& buoy) {
    sea.roll_call = sea.roll_call * 31 + entity.id;
    if (input.pressed("light") && buoy.life % 2 == 0) world.add(entity, Lit{});
    if (input.pressed("flag") && buoy.life % 2 == 1) world.add(entity, Flagged{});
    if (--buoy.life == 0) world.despawn(entity);
  });
}

inline void swing(Query<Transform, Vane> vanes) {
  vanes.each([](Transform& transform, Vane& vane) {
    vane.turn = atan2(sin(vane.turn + 0.1f), cos(vane.turn + 0.1f));
    transform.rotation = rotation_z(vane.turn);
    transform.scale = Vec3(exp(log(pow(1.5f, vane.turn))));
  });
}

inline void turn_wind(Reader<AssetReloaded> reloads, const RuleAssets& assets, Sea& sea) {
  if (!reloads.empty()) sea.wind = assets.get<JsonText>("winds").as<std::vector<float>>().back();
}

inline void splash(View& view) { view.spawn(Transform::at(view.random("spray").next(), 0)); }

inline void define(Game& game, const std::string& winds) {
  game.settings<Harbour>();
  game.use(Actions{{Action::axis("sail", {.keys = "A D"}), Action::button("horn", {.keys = "H"}),
                    Action::button("light", {.keys = "L"}), Action::button("flag", {.keys = "F"})}});
  assets_of(game).set_reader([winds](const std::string&) { return Bytes(winds.begin(), winds.end()); });
  assets_of(game).add("winds", {.type = "json", .path = "winds.json", .for_rules = true});
  Shore& shore = game.provide<Shore>();
  game.on([&shore](const HornSounded&) { ++shore.horns; });
  game.on([&shore](const Voyage&) { ++shore.saves; });

  game.scene([](World& world, const RuleAssets& assets) {
    world.resource<Sea>().wind = assets.get<JsonText>("winds").as<std::vector<float>>().back();
    world.spawn(Transform{}, Boat{}, Label{});
  });
  game.system("hold_still", Stage::fixed, hold_still).every_tick();
  game.system("turn_wind", Stage::fixed, turn_wind);
  game.system("echo", Stage::fixed, echo);
  game.system("sail", Stage::fixed, sail);
  game.system("tend_buoys", Stage::fixed, tend_buoys);
  game.system("swing", Stage::fixed, swing);
  game.system("splash", Stage::update, splash);
}

}  // namespace reprise::test::harbour
