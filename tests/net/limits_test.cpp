// Each of Net's limits, just under and just over.

#include "party.hpp"

namespace reprise::test {
namespace {

/// With its entity's two and its own two, a thousand numbers.
struct Cargo {
  std::array<u8, 996> crates{};
};
/// With its row's four and its length, five numbers more than its tiles.
struct Terrain {
  std::vector<u8> tiles;
};
struct Speech {
  std::string text;
};

using NetLimits = Party;
using DISABLED_LimitsOfNet = Party;

TEST_F(NetLimits, OnTheNumbersInACall) {
  open(2, {}, [](Game& game) {
    add_call<Speech>(game);
    keep_log<Call<Speech>>(game);
  });
  const std::string longest(15'999, 'x');
  call(world(1), Speech{longest});
  play(0.8);
  EXPECT_EQ(log<Call<Speech>>(0).at(0).message.text, longest);
  EXPECT_THAT([&] { call(world(1), Speech{longest + "x"}); }, refuses_with("Speech", "16000", "replicated resource"));
}

TEST_F(DISABLED_LimitsOfNet, OnTheEntitiesOfEachPlayerAndOfTheHost) {
  for (const u16 owner : {Networked::me, Networked::host}) {
    games.clear();
    links.clear();
    open(2);
    for (int made = 0; made < 10'000; ++made) {
      for (const int peer : {0, 1}) spawn(peer);
      world(0).spawn(Networked{});
    }
    play(3);
    EXPECT_EQ(world(0).entity_count(), 30'000);
    EXPECT_EQ(world(1).entity_count(), 30'000);
    world(0).spawn(Networked{owner});
    EXPECT_THAT([&] { play(0.5); }, refuses_with("10000 entities", "from a seed"));
  }
}

TEST_F(DISABLED_LimitsOfNet, OnAPlayersNumbers) {
  open(2, {}, [](Game& game) { replicate<Cargo>(game); });
  Cargo cargo;
  cargo.crates.fill(1);
  for (int made = 0; made < 100; ++made) spawn(1, cargo);
  play(4);
  EXPECT_EQ(world(0).entity_count(), 100);
  expect_agreement();
  spawn(1);
  EXPECT_THAT([&] { play(0.5); }, refuses_with("100000 numbers"));
}

TEST_F(DISABLED_LimitsOfNet, OnTheHostsNumbers) {
  open(2, {}, [](Game& game) { replicate_resource<Terrain>(game); });
  std::vector<u8>& tiles = world(0).resource<Terrain>().tiles;
  tiles.assign(499'995, 1);
  play(10);
  EXPECT_TRUE(world(1).resource<Terrain>().tiles == tiles);
  tiles.push_back(1);
  // The next update waits until the budget has paid for the last.
  EXPECT_THAT([&] { play(20); }, refuses_with("500000 numbers"));
}

TEST_F(DISABLED_LimitsOfNet, OnWhatOnlyTheHostHas) {
  open(2, {}, [](Game& game) { replicate_resource<Terrain>(game, {.host_only = true}); });
  world(0).resource<Terrain>().tiles.assign(59'950, 1);
  play(2);
  give_host(1);
  play(3);
  EXPECT_EQ(world(1).resource<Terrain>().tiles.size(), 59'950);
  world(1).resource<Terrain>().tiles.assign(60'001, 1);
  EXPECT_THAT([&] { play(11); }, refuses_with("keeps 60000", "Make it smaller"));
}

}  // namespace
}  // namespace reprise::test
