#include "duel.hpp"

namespace metroidvania {

void Pad::mash(std::string_view button, bool when) {
  if (when && std::ranges::find(held_, button) == held_.end()) hold(button);
}

void Pad::close_on(float way, float near) {
  const int side = side_of(way, play.facing());
  stick.x = abs(way) > near || side != play.facing() ? static_cast<float>(side) : 0;
}

void Pad::hop(bool twice) {
  if (hopped_ >= 0) return;
  hopped_ = 0;
  twice_ = twice && progression_of(play.world()).allows(Skill::double_jump);
}

Script Pad::step() {
  constexpr int apex = 22, longest_hop = 70;
  if (hopped_ > longest_hop || (hopped_ > 4 && play.grounded())) land();
  // It starts with the button up, so that there is a press.
  if (hopped_ > 0 && (hopped_ != apex || !twice_)) hold("jump");
  if (hopped_ >= 0) ++hopped_;
  for (const char* button : {"jump", "dash", "melee", "ranged", "grapple", "guard", "power"}) {
    const bool wanted = std::ranges::find(wanted_, button) != wanted_.end();
    if (wanted == (std::ranges::find(held_, button) != held_.end())) continue;
    wanted ? play.hold(button) : play.release(button);
  }
  held_ = std::exchange(wanted_, {});
  play.steer(std::exchange(stick, neutral));
  co_await play.steps(1);
}

Script warns_before_it_hurts(Play play) {
  const auto lane = [&] { return play.get<Enemy>("foe").lane; };
  int warned = 0;
  for (int step = 0; step < steps_in(10) && play.damage() == 0; ++step) {
    if (lane().phase == AbilityPhase::windup) warned = lane().step + 1;
    if (lane().phase == AbilityPhase::windup && lane().step == 22) play.drive.picture("telegraph");
    if (lane().active() && lane().step == 2) play.drive.picture("attack");
    co_await play.steps(1);
  }
  play.check("it hurt her, and not in its windup", play.damage() > 0 && lane().phase != AbilityPhase::windup);
  play.check("seconds of warning", warned * step_seconds, at_least(least_warning));
}

void try_everything(Pad& pad) {
  constexpr int turn_steps = 50, turns = 7;
  const Play& play = pad.play;
  const int step = static_cast<int>(play.world().time().step);
  const float way = play.x("foe") - play.x();
  pad.close_on(way, 12);
  switch (step / turn_steps % turns) {
    case 0:
      pad.stick.y = -1;
      return pad.mash("ranged");
    case 1:
      pad.stick.y = -1;
      if (play.get<Boss>("foe").exposed || play.energy() > 70) pad.hold("power");
      return;
    case 2:
      pad.stick.y = -1;
      if (play.grounded()) pad.hop(true);
      return pad.mash("melee");
    case 3:
      pad.stick.y = play.grounded() ? 0 : 1;
      if (play.grounded()) pad.hop(true);
      return pad.mash("melee", !play.grounded());
    case 4:
      if (step % 18 < 9) pad.hold("guard");
      return;
    case 5:
      pad.stick.y = -1;
      pad.mash("grapple");
      return pad.mash("dash");
    default:
      if (play.grounded()) pad.hop(true);
      pad.mash("melee");
  }
}

}  // namespace metroidvania
