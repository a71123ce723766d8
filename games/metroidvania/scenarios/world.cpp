// The real maps, played by the route finder.

#include <fmt/format.h>

#include <reprise/render2d/pose.hpp>

#include "route/finder/errands.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/world/director.hpp"
#include "town.hpp"

namespace metroidvania {
namespace {

constexpr int pair_count = 43;

/// Late in a run: every ability, every lever, and every encounter won.
void begin_late(World& world, const SectionDef& section, Vec2 feet) {
  Run::Core& core = world.resource<Run>().core;
  core.progression_events = Progression::complete();
  for (const SectionDef& each : content_of(world).sections) {
    for (const EncounterDef& encounter : each.encounters) {
      if (!encounter.reward.empty()) add_once(core.collected, encounter.reward);
    }
    for (const MechanismDef& mechanism : each.mechanisms) {
      if (mechanism.kind == MechanismKind::lever) add_once(core.opened_shortcuts, mechanism.link);
    }
  }
  lay_section(world, section);
  teleport(world, hero_of(world), feet);
  Arrival& arrival = world.resource<Arrival>();
  arrival.entrance = arrival.safe_ground = feet;
}

void begin_at(World& world, const Connection::End& end) {
  const SectionDef& section = *find_id(content_of(world).sections, end.section);
  begin_late(world, section, find_id(section.arrivals, find_id(section.exits, end.exit)->arrival)->feet);
}

Script take_exit(Play play, Id exit) {
  Player finder(play.drive.game());
  run_errand(finder, "exit", exit);
  for (const Grip& grip : finder.route()) {
    take(play.drive.controls(), grip);
    co_await play.drive.ticks(1);
  }
  take(play.drive.controls(), {});
}

Script cross_and_return(Play play, Connection pair) {
  co_await take_exit(play, pair.first.exit);
  play.check(fmt::format("{} leads to {}", pair.first.section.view(), pair.second.section.view()),
             pair.second.section == section_in(play));
  co_await take_exit(play, pair.second.exit);
  play.check(fmt::format("{} leads back", pair.second.section.view()), pair.first.section == section_in(play));
}

Scenario& add_in_world(Book& book, std::string id, std::string claim, std::function<void(World&)> scene,
                       Playing playing) {
  Scenario& scenario = book.add(std::move(id), std::move(claim), std::move(playing));
  scenario.settings = {{"section", "T0"}};
  scenario.scene = [scene = std::move(scene)](World& world, const Knobs&) { scene(world); };
  return scenario;
}

std::size_t load_of(const SectionDef& section) {
  return section.mechanisms.size() + 3 * std::ranges::count(section.spawns, Id(), &SpawnDef::encounter);
}

const SectionDef& busiest_section(const World& world) {
  return *std::ranges::max_element(content_of(world).sections, {}, load_of);
}

/// The one that joins the most tiles.
const Connection& heaviest_pair(const World& world) {
  const Content& content = content_of(world);
  return *std::ranges::max_element(content.connections, {}, [&](const Connection& pair) {
    return find_id(content.sections, pair.first.section)->shapes.size() +
           find_id(content.sections, pair.second.section)->shapes.size();
  });
}

Script count_the_world(Play play) {
  const Content& content = content_of(play.world());
  const auto area_of = [&](const Connection::End& end) { return find_id(content.sections, end.section)->area; };
  const auto is_shut = [&](const Connection::End& end) {
    return !find_id(find_id(content.sections, end.section)->exits, end.exit)->shut_by.empty();
  };
  int between_areas = 0, late = 0;
  for (const Connection& pair : content.connections) {
    if (area_of(pair.first) == area_of(pair.second)) continue;
    ++between_areas;
    const bool past_a_boss = pair.first.section.view().ends_with('8') || pair.second.section.view().ends_with('8');
    late += !past_a_boss && (is_shut(pair.first) || is_shut(pair.second)) ? 1 : 0;
  }
  play.check("sections", static_cast<double>(content.sections.size()), exactly(27));
  play.check("pairs", static_cast<double>(content.connections.size()), exactly(pair_count));
  play.check("pairs between areas", between_areas, exactly(6));
  play.check("late return links", late, exactly(4));
  for (const SectionDef& one : content.sections) {
    const auto is_like = [&](const SectionDef& other) { return other.size == one.size || other.shapes == one.shapes; };
    play.check(fmt::format("{} has a size and a layout of its own", one.id.view()),
               std::ranges::count_if(content.sections, is_like) == 1);
  }
  co_return;
}

}  // namespace

void add_world(Book& book) {
  add_in_world(
      book, "world_graph",
      "There are 27 sections, each with its own layout, and 43 pairs of exits. Six join areas, and four of those open "
      "late.",
      [](World&) {}, count_the_world);
  for (int index = 0; index < pair_count; ++index) {
    add_in_world(
        book, fmt::format("pair_{:02}", index + 1),
        "Once its levers are pulled, this pair of exits is crossed each way.",
        [index](World& world) { begin_at(world, content_of(world).connections.at(index).first); },
        [index](Play play) { return cross_and_return(play, content_of(play.world()).connections.at(index)); });
  }

  add_in_world(
      book, "busiest_section",
      "The section with the most enemies and mechanisms is played from end to end, for its frame costs.",
      [](World& world) { begin_late(world, busiest_section(world), busiest_section(world).arrivals.front().feet); },
      [](Play play) -> Script {
        const SectionDef& section = busiest_section(play.world());
        const auto furthest = std::ranges::max_element(section.exits, {}, [&](const ExitDef& exit) {
          return distance(exit.area.center(), section.arrivals.front().feet);
        });
        co_await take_exit(play, furthest->id);
        play.check("she got through", furthest->to_section == section_in(play));
      });
  add_in_world(
      book, "section_changes",
      "The largest two sections that meet are changed between ten times, for the worst frame's cost.",
      [](World& world) { begin_at(world, heaviest_pair(world).first); },
      [](Play play) -> Script {
        for (int round = 0; round < 5; ++round) co_await cross_and_return(play, heaviest_pair(play.world()));
      });
}

}  // namespace metroidvania
