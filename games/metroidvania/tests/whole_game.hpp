#pragma once

#include <gmock/gmock.h>

#include <reprise/content/storage.hpp>
#include <reprise/desktop.hpp>
#include <reprise/save.hpp>

#include "bot/route.hpp"
#include "program.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/director.hpp"
#include "rules/world/section.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace metroidvania {

using reprise::test::Finished;
using reprise::test::run_program;
using testing::ContainsRegex;

// A test has a member of this name.
using WholeRun = Run;

inline Game rules_alone(const std::shared_ptr<Storage>& storage, std::vector<Setting> settings = {}) {
  Game game({.steps_per_second = steps_per_second, .space = Space::pixels2d, .settings = std::move(settings)});
  assets_of(game).set_reader(folder_reader(METROIDVANIA_FOLDER "/assets"));
  game.use(Rules{});
  use_storage(game, storage);
  game.start();
  return game;
}

/// With its look and its menus.
inline Game as_shipped(std::vector<Setting> settings = {}) {
  Program whole = program();
  whole.asset_folder = METROIDVANIA_FOLDER "/assets";
  return make_game(whole, {.settings = std::move(settings)});
}

inline void play_tick(Game& game, const Grip& grip) {
  take(game.service<Controls>(), grip);
  game.step();
}

struct WholeGame : testing::Test {
  reprise::test::ScratchFolder folder;
  std::shared_ptr<MemoryStorage> storage = std::make_shared<MemoryStorage>();
};

}  // namespace metroidvania
