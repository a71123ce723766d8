// What lies over play: talk, cards, the boss's bar and the death notice.

#include "rules/enemies/bosses.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/world/director.hpp"
#include "screens.hpp"

namespace metroidvania {
namespace {

void arrange_talk(World& world) {
  const SectionDef& section = *section_of(world);
  if (section.characters.empty()) fail("The first section has nobody to talk to.");
  stand_at(world, section, section.characters[0].feet - Vec2(16, 0));
}

Script hear_out(User user) {
  user.check_reads("melee", "Talk");
  co_await user.use();
  user.check(Screen::dialogue);
  const Conversation* talk =
      find_id(content_of(user.world()).catalogue.conversations, user.world().resource<Flow>().conversation);
  if (talk == nullptr) co_return;
  for (const Conversation::Line& line : talk->lines) {
    user.check_reads("speaker", line.speaker);
    if (user.reads("line") != line.text) co_await user.use();
    user.check_reads("line", line.text);
    co_await user.look(line.speaker == "Wren" ? "reply" : "talk");
    co_await user.tap("Enter", PadButton::a);
  }
  user.check(Screen::play);
  user.check("its reward is given", has(user.run().core.collected, talk->reward));
  user.check("no press has reached the hero", user.world().resource<Tally>()[Deed::jumped] == 0);
  co_await user.look("after_talk");
}

const Reward& tether_reward(const World& world) {
  return *std::ranges::find_if(content_of(world).catalogue.rewards,
                               [](const Reward& each) { return has(each.milestones, Milestone::found_tether); });
}

void arrange_find(World& world) {
  for (const SectionDef& section : content_of(world).sections) {
    if (const PlacedId* find = find_id(section.collectibles, tether_reward(world).id))
      stand_at(world, section, find->feet);
  }
}

Script see_card(User user) {
  user.check_reads("card", tether_reward(user.world()).name);
  user.check("the prompts offer it", user.sees("grapple"));
  co_await user.look("card");
  co_await user.drive.seconds(7);
  user.check("the card has gone", !user.sees("card"));
}

const Archetype& first_boss(const World& world) {
  return *std::ranges::find(content_of(world).catalogue.archetypes, EnemyKind::warden, &Archetype::kind);
}

/// In the first boss's arena, with upgrades and scrip, and one blow from death.
void arrange_defeat(World& world) {
  Run::Core& core = world.resource<Run>().core;
  core.currency = 200;
  core.health_upgrades = core.energy_upgrades = 2;
  fit_hero(world);
  for (const SectionDef& section : content_of(world).sections) {
    const auto spawn = std::ranges::find(section.spawns, first_boss(world).id, &SpawnDef::archetype);
    if (spawn == section.spawns.end()) continue;
    lay_section(world, section);
    send_hero(world, spawn->feet - Vec2(120, 0), false);
  }
  world.get<Combatant>(hero_of(world)).health = 10;
}

Script lose_to_boss(User user) {
  co_await user.drive.seconds(1.5);
  user.check_reads("boss", first_boss(user.world()).name);
  co_await user.look("boss");
  for (int waits = 0; waits < 200 && user.run().core.currency == 200; ++waits) co_await user.drive.seconds(0.2);
  co_await user.look("death");
  user.check_reads("loss", fmt::format("{} scrip lost", 200 - user.run().core.currency));
  co_await user.drive.seconds(2);
  user.check("the bar has gone", !user.sees("boss"));
}

}  // namespace

void add_play_screens(Book& book) {
  add_screen(book, "talk", "Each line shows with its speaker, and the last gives the reward.", arrange_talk, hear_out);
  add_screen(book, "card", "A new ability gets a card, which then goes.", arrange_find, see_card);
  add_screen(book, "boss", "A boss has a bar with its name, and a death says what it cost.", arrange_defeat,
             lose_to_boss);
}

}  // namespace metroidvania
