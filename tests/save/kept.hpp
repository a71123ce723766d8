#pragma once

#include <reprise/save.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

enum class Rank : u8 { cadet, captain };

struct Medal {
  int floor = 1;
  Rank rank = Rank::cadet;
};
inline void describe(Schema<Medal>& schema) { schema.field(&Medal::floor).range(1, 9); }

struct Profile {
  u32 wins = 0;
  String<12> nick = "new";
  std::vector<Medal> medals;
};

struct Progress {
  int floor = 0;
  /// Not saved.
  int combo = 0;
};
inline void describe(Schema<Progress>& schema) { schema.field(&Progress::floor).saved(); }

struct Purse {
  std::vector<int> coins;
};

using Shelf = std::shared_ptr<MemoryStorage>;
inline Shelf empty_shelf() { return std::make_shared<MemoryStorage>(); }

/// A profile, and a run in slots.
inline Game kept_game(std::shared_ptr<Storage> storage, const Save<Profile>& profile = {}, GameOptions options = {}) {
  Game game(std::move(options));
  use_storage(game, std::move(storage));
  game.use(profile, Save<Progress>{.kept = Kept::in_slots}, Save<Purse>{.kept = Kept::in_slots});
  return game;
}

inline Profile& profile_of(Game& game) { return game.start().world().resource<Profile>(); }
inline int& floor_of(Game& game) { return game.start().world().resource<Progress>().floor; }

/// What the next launch would find.
inline u32 stored_wins(const Shelf& shelf) {
  Game game = kept_game(std::make_shared<MemoryStorage>(*shelf));
  return profile_of(game).wins;
}

/// One launch, which ends with so many wins.
inline void launch_and_win(const std::shared_ptr<Storage>& storage, u32 wins, const Save<Profile>& profile = {}) {
  Game game = kept_game(storage, profile);
  profile_of(game).wins = wins;
  game.step();
}

/// From a menu: a tick for the order, and one for its answer.
inline void load_slot(Game& game, std::string_view slot) {
  Saves(game).load(slot);
  game.step(2);
}

inline void save_floor(Game& game, std::string_view slot, int floor) {
  floor_of(game) = floor;
  Saves(game).save(slot, fmt::format("Floor {}", floor));
  game.step();
}

inline std::string all_notices(Game& game) { return listed(notices_of(game.start()).all()); }

inline std::string profile_file(int version, std::string_view data, int format = 1) {
  return fmt::format(R"({{"format":{},"saves":{{"Profile":{{"version":{},"data":{}}}}}}})", format, version, data);
}

inline int copies_of(const Shelf& shelf, const std::string& text) {
  int copies = 0;
  for (const auto& [name, each] : shelf->texts) copies += each == text ? 1 : 0;
  return copies;
}

}  // namespace reprise::test
