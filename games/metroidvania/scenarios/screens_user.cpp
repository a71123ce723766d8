#include "rules/hero/arrival.hpp"
#include "rules/world/director.hpp"
#include "rules/world/fixtures.hpp"
#include "screens.hpp"

namespace metroidvania {
namespace {

Script sit_down_and_play(User user, Script (*play)(User)) {
  if (user.hand == Hand::pad) user.drive.device(PadConnectionEvent{0, true});
  // A button that does nothing, so that the prompts are for this device.
  co_await user.tap("F9", PadButton::l3);
  co_await play(user);
}

}  // namespace

Script User::tap(const char* key, PadButton button) const {
  hand == Hand::pad ? drive.tap_pad(button) : drive.tap_key(key);
  co_await drive.seconds(0.3);
}

Script User::look(const char* picture) const {
  co_await drive.seconds(0.3);
  const Rect screen{{0, 0}, drive.game().service<Devices>().screen().size};
  for (const Widget& widget : views().widgets()) {
    const bool is_frame = widget.key == "frame" || widget.key == "status";
    if (is_frame)
      check(fmt::format("'{}' fits the screen", picture),
            screen.contains(widget.rect.min) && screen.contains(widget.rect.max));
  }
  drive.picture(picture);
  co_await drive.seconds(0.05);
}

void User::check(Screen screen) const {
  drive.expect("screen", static_cast<int>(world().resource<Flow>().screen)).equals(static_cast<int>(screen));
}

void User::check_reads(std::string_view widget, std::string_view text) const {
  const std::string read = reads(widget);
  check(fmt::format("'{}' says '{}', in '{}'", widget, text, read),
        !text.empty() && read.find(text) != std::string::npos);
}

void add_screen(Book& book, std::string_view id, const char* claim, Arranging arrange, Script (*play)(User)) {
  struct Way {
    const char* name;
    Hand hand;
    IVec2 size;
  };
  for (const Way& way : {Way{"pad", Hand::pad, {1280, 720}}, Way{"keyboard", Hand::keyboard, {1280, 720}},
                         Way{"small", Hand::pad, {640, 360}}}) {
    Scenario scenario{
        .id = fmt::format("screen_{}_{}", id, way.name),
        .claim = claim,
        .settings = {{"gym", "none"}},
        .size = way.size,
        .saves = true,
        .longest_seconds = 90,
        .drive = [hand = way.hand, play](Drive& drive) { return sit_down_and_play({drive, hand}, play); }};
    if (arrange != nullptr) {
      scenario.settings.push_back({"section", "T0"});
      scenario.scene = [arrange](World& world, const Knobs&) { arrange(world); };
    }
    book.scenarios.push_back(std::move(scenario));
  }
}

Place first_shop(const World& world) {
  for (const SectionDef& section : content_of(world).sections) {
    for (const CheckpointDef& checkpoint : section.checkpoints) {
      if (section.area == Area::transit && !checkpoint.shop.empty()) return {&section, &checkpoint};
    }
  }
  fail("No terminal in the first area has a shop.");
}

void stand_at(World& world, const SectionDef& section, Vec2 feet) {
  lay_section(world, section);
  send_hero(world, feet, true);
}

void survey_area(World& world, Area area) {
  Run::Core& core = world.resource<Run>().core;
  for (const SectionDef& section : content_of(world).sections) {
    if (section.area != area) continue;
    for (const SurveyCellDef& cell : section.survey) add_once(core.discovered_map_cells, {section.id, cell.id});
    for (const ExitDef& exit : section.exits) {
      if (exit.secret) continue;
      add_once(core.known_exits, {section.id, exit.id});
      const bool shut = !exit.shut_by.empty() && !is_open(world, exit.shut_by);
      if (shut || !progression_of(world).allows(exit.needs)) add_once(core.known_blocked_routes, {section.id, exit.id});
    }
  }
}

void arrange_midway(World& world) {
  const Catalogue& catalogue = content_of(world).catalogue;
  const Place shop = first_shop(world);
  const std::vector<Shop::Offer>& offers = find_id(catalogue.shops, shop.checkpoint->shop)->offers;
  for (const Reward& reward : catalogue.rewards) {
    const bool on_sale = std::ranges::count(offers, reward.id, &Shop::Offer::reward) > 0;
    if (has(reward.milestones, Milestone::found_tether) || (!reward.module.empty() && !on_sale))
      grant(world, reward.id);
  }
  start_quest(world, catalogue.quests.back().id);
  world.resource<Run>().core.currency = offers[0].price + 5;
  survey_area(world, Area::transit);
  stand_at(world, *shop.section, shop.checkpoint->feet);
}

}  // namespace metroidvania
