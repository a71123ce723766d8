// Records that last, a run in slots, and kept settings. Space dives, S saves and L loads.

#include <reprise/app.hpp>
#include <reprise/save.hpp>

using namespace reprise;

struct RecordsV1 {
  int fathoms = 0;
};

struct Records {
  int launches = 0;
  float deepest_metres = 0;
};

Records in_metres(const RecordsV1& old) { return {.deepest_metres = static_cast<float>(old.fathoms) * 1.8288f}; }

struct Dive {
  float metres = 0;
};

void dive(Dive& run, Records& records, const Input& input, Saves saves) {
  if (input.pressed("dive")) {
    run.metres += 5;
    saves.autosave();
  }
  records.deepest_metres = std::max(records.deepest_metres, run.metres);
  if (input.pressed("save")) saves.save("manual-1", fmt::format("{} m down", run.metres));
  if (input.pressed("load")) saves.load("manual-1");
}

void rebuild(World& world, Reader<SlotLoaded> loaded) {
  if (!loaded.empty()) world.reseed(static_cast<u64>(world.resource<Dive>().metres));
}

void draw(Overlay& overlay, const Dive& run, const Records& records, Saves saves) {
  std::string text =
      fmt::format("Launch {}: {} m down, {} m at best\n", records.launches, run.metres, records.deepest_metres);
  for (const SlotInfo& slot : saves.slots()) text += fmt::format("\n{}  {}", slot.name, slot.summary);
  overlay.text(text, {24, 24}, {.size = 32, .align = Align::top_left});
}

void define(Game& game) {
  game.use(Save<Records>{.version = 2, .migrations = {{1, in_metres}}});
  game.use(Save<Dive>{.kept = Kept::in_slots});
  game.use(SaveService<Preferences>{});

  game.use(Actions{.map = {Action::button("dive", {.keys = "Space"}), Action::button("save", {.keys = "S"}),
                           Action::button("load", {.keys = "L"})}});
  game.use(Render2D{});
  game.scene([](Records& records) { ++records.launches; });
  game.system("rebuild", Stage::fixed, rebuild);
  game.system("dive", Stage::fixed, dive);
  game.system("draw", Stage::render, draw);
}

int main(int argc, char** argv) { return run({.name = "saves_diver", .define = define}, argc, argv); }
