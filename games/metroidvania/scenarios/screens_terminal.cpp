#include "look/menus/map/steering.hpp"
#include "rules/world/section.hpp"
#include "screens.hpp"

namespace metroidvania {
namespace {

Script buy_and_undo(User user) {
  user.check_reads("melee", "Use");
  co_await user.use();
  user.check(Screen::terminal);
  const std::vector<Shop::Offer> offers = shop_of(user.world())->offers;
  const int scrip = user.run().core.currency;
  co_await user.open_tab("Save");
  co_await user.choose("manual-2");
  user.check_reads("status", "Saving to Slot 2");
  user.check_reads("manual-1.summary", "Empty");
  co_await user.look("save");

  co_await user.open_tab("Shop");
  co_await user.choose(offers[1].reward);
  user.check("what is too dear is refused", user.sees("status") && user.run().core.currency == scrip);
  co_await user.choose(offers[0].reward);
  user.check("it is bought", has(user.run().core.collected, offers[0].reward));
  user.check("it is paid for", user.reads("scrip") == std::to_string(scrip - offers[0].price));
  co_await user.look("shop");

  co_await user.open_tab("Save");
  co_await user.choose("manual-2");
  user.check("it asks before replacing a slot", user.sees("Replace"));
  co_await user.back();
  co_await user.open_tab("Load");
  co_await user.look("load");
  co_await user.choose("manual-2");
  co_await user.choose("Load");
  user.check(Screen::play);
  user.check("the run is as it was saved",
             user.run().core.currency == scrip && !has(user.run().core.collected, offers[0].reward));
}

/// Has used every terminal of the first two areas.
void arrange_travels(World& world) {
  arrange_midway(world);
  survey_area(world, Area::floodworks);
  for (const SectionDef& section : content_of(world).sections) {
    for (const CheckpointDef& checkpoint : section.checkpoints) {
      if (checkpoint.terminal && section.area != Area::spire)
        add_once(world.resource<Run>().core.activated_checkpoints, checkpoint.id);
    }
  }
}

Script travel_and_return(User user) {
  co_await user.use();
  const Place home = first_shop(user.world()), far = destinations(user.world())[1];
  co_await user.open_tab("Travel");
  co_await reach(user.drive, far.checkpoint->id, user.hand);
  co_await user.look("travel");
  co_await user.choose(far.checkpoint->id);
  user.check(Screen::play);
  user.check("the hero is there",
             far.section != home.section && user.world().resource<Section>().id == far.section->id);

  // Back again, by the full map.
  co_await user.use();
  co_await user.open_tab("Map");
  const Vec2 wanted = on_atlas(*home.section, home.checkpoint->feet);
  const MapSteering& map = user.drive.game().service<MapSteering>();
  for (int moves = 0; moves < 40 && distance(map.goal, wanted) > 2; ++moves) {
    const Vec2 way = wanted - map.goal;
    if (abs(way.x) > abs(way.y)) {
      co_await user.tap(way.x < 0 ? "Left" : "Right", way.x < 0 ? PadButton::left : PadButton::right);
    } else {
      co_await user.tap(way.y < 0 ? "Up" : "Down", way.y < 0 ? PadButton::up : PadButton::down);
    }
  }
  user.check_reads("mark", "Terminal");
  co_await user.tap("Enter", PadButton::a);
  user.check("the hero is home", user.world().resource<Section>().id == home.section->id);
}

}  // namespace

void add_terminal_screens(Book& book) {
  add_screen(book, "shop", "A terminal saves, sells what can be paid for, and loads the run as it was.", arrange_midway,
             buy_and_undo);
  add_screen(book, "travel", "A terminal travels to another, from its list or from the map.", arrange_travels,
             travel_and_return);
}

}  // namespace metroidvania
