#include "book.hpp"

#include "program.hpp"

namespace commander {
namespace {

Script play_and_audit(Drive& drive, const Playing& playing, const Book& book) {
  co_await playing(drive);
  if (!drive.world().alive(hero_of(drive.world()))) co_return;
  for (const auto& audit : book.audits) audit(drive);
}

}  // namespace

Scenario& Book::add(std::string id, std::string claim, Staging staging, Playing playing) {
  return scenarios.emplace_back(Scenario{
      .id = std::move(id),
      .claim = std::move(claim),
      .settings = {{"mission", "false"}},
      .scene = [staging = std::move(staging)](World& world, const Knobs&) { staging(world); },
      .drive = [this, playing = std::move(playing)](Drive& drive) { return play_and_audit(drive, playing, *this); }});
}

}  // namespace commander

int main(int argument_count, char** arguments) {
  using namespace commander;
  Book book;
  for (const auto add : {add_motor_scenarios, add_crowd_scenarios, add_pose_scenarios, add_camera_scenarios,
                         add_combat_scenarios, add_screen_scenarios, add_look_scenarios, add_mission_scenarios}) {
    add(book);
  }
  return run_lab(
      {.program = program(), .probes = book.probes, .scenarios = {book.scenarios.begin(), book.scenarios.end()}},
      argument_count, arguments);
}
