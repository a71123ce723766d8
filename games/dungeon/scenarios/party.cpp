#include "rules/party/party.hpp"

#include <reprise/lab/menus.hpp>
#include <reprise/ui.hpp>

#include "bot/bot.hpp"
#include "rules/boss/boss.hpp"
#include "staging.hpp"

namespace dungeon {
namespace {

Script raid_together(Drive& drive) {
  drive.device(PadConnectionEvent{0, true});
  co_await choose(drive, "join", Hand::pad);
  drive.picture("title");
  co_await choose(drive, "Play", Hand::keyboard);
  drive.expect(drive.value("heroes")).equals(2);

  std::array players{Player(0), Player(partner_seat)};
  bool pictured = false;
  while (phase_of(drive) == Phase::playing) {
    for (Player& player : players) player(drive.world(), drive.controls(), drive.random());
    co_await drive.ticks(1);
    if (pictured || drive.world().query<const Boss>().empty() || drive.world().time().scale > 0) continue;
    drive.picture("lair");
    pictured = true;
  }
  drive.expect_that("the run is won", phase_of(drive) == Phase::won);
  drive.world().each([&](const Hero& hero, const Relics& relics) {
    drive.expect(fmt::format("seat {}'s relics", hero.seat), relics.found.size()).at_least(1);
  });
  drive.controls().release_all();
  co_await drive.seconds(3);
  drive.expect_that("it is a new record", drive.game().service<Views>().find("new_record").has_value());
  drive.picture("victory");
  co_await drive.seconds(0.1);
  drive.expect_edges_handled();
}

Script drop_in_and_out(Drive& drive) {
  drive.tap_key("Tab");
  drive.tap_pad(PadButton::rb);
  drive.touch({100, 500});
  co_await drive.seconds(0.3);
  drive.expect(drive.value("heroes"), "joined_by_accident").equals(1);

  drive.tap_pad(PadButton::back);
  co_await drive.seconds(0.2);
  drive.device(PadAxisEvent{0, PadAxis::left_y, 1});
  co_await drive.seconds(0.5);
  drive.expect(drive.value("heroes")).equals(2);
  const World& world = drive.world();
  drive.expect_that("the pad moves only the newcomer",
                    place_of(world, hero_in_seat(world, 0)) == middle() &&
                        place_of(world, hero_in_seat(world, partner_seat)).y > middle().y + 60);
  drive.picture("together");
  co_await drive.seconds(0.1);

  drive.device(PadConnectionEvent{0, false});
  co_await choose(drive, "Resume", Hand::keyboard);
  drive.expect(drive.value("heroes")).equals(1);
  drive.expect_that("the run goes on", phase_of(drive) == Phase::playing);
}

}  // namespace

std::vector<Scenario> party_scenarios() {
  return {{.id = "two_seats_win",
           .claim = "A pad joins at the title, and the two heroes share the treasure and win.",
           .seed = 3,
           .fps = 20,
           .drive = raid_together},
          {.id = "drop_in_and_out",
           .claim = "Changing devices adds no hero, the join button does, and unplugging its pad leaves the run whole.",
           .scene = [](World& world, const Knobs&) { begin_at(world, middle()); },
           .size = {390, 844},
           .drive = drop_in_and_out}};
}

}  // namespace dungeon
