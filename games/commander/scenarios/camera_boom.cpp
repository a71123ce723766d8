// The boom among pieces and hills.

#include "camera.hpp"

namespace commander {
namespace {

constexpr double whole_explore_boom = 3.427;

Staging among_pieces(FieldPlan plan, Vec2 at, float yaw) {
  return [plan = std::move(plan), at, yaw](World& world) {
    lay_field(world, plan);
    spawn_commander(world, at, yaw);
  };
}

Script sidestep_past(Drive& drive, double until, double metres) {
  co_await at_time(drive, 0.3);
  drive.steer("move", {1, 0});
  co_await at_time(drive, until);
  drive.steer("move", {});
  drive.expect(drive.trace("camera.subject.x").change()).at_most(-metres);
  co_await drive.seconds(1.5);
  drive.expect(drive.trace("camera.head_down")).always(between(0, 1));
}

Script turn_at_a_facade(Drive& drive) {
  co_await at_time(drive, 0.3);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 2.5);
  drive.steer("move", {});
  co_await at_time(drive, 2.7);
  flick_view(drive, 180);
  co_await at_time(drive, 4.4);
  drive.picture("back_to_the_wall");
  co_await at_time(drive, 4.5);
  flick_view(drive, -90);
  co_await at_time(drive, 6.6);
  flick_view(drive, -90);
  co_await at_time(drive, 9);

  const Trace boom = drive.trace("camera.boom");
  drive.expect(drive.trace("camera.subject.z").since(2.5)).always(between(1.21, 1.9));
  drive.expect(boom.between(2.74, 4.5)).always(near(0.55, 1e-3));
  drive.expect(drive.trace("camera.reach")).always(at_least(0.55 - 1e-4));
  drive.expect(drive.trace("camera.clearance").between(2.8, 4.5)).always(near(0.14, 0.005));
  drive.expect(drive.trace("camera.model_shown").between(2.8, 4.5)).always(exactly(0));
  drive.expect(drive.trace("camera.model_shown").since(4.6)).always(exactly(1));
  // The wall is at his right shoulder until the last turn.
  drive.expect(boom.between(4.5, 6.6)).always(at_most(0.8));
  drive.expect(boom.between(6.6, 6.85)).always(at_most(0.8 + 6 * 0.25)).eventually(at_least(1.8));
  drive.expect(boom.since(7.5)).always(near(whole_explore_boom, 0.01));
}

Script run_the_props(Drive& drive) {
  co_await sidestep_past(drive, 12.5, 18);
  const Trace boom = drive.trace("camera.boom");
  const Limit shortened = at_most(whole_explore_boom - 0.1);
  drive.expect(boom.between(1, 3), "ruins_ignored").eventually(shortened);
  drive.expect(boom.between(3.5, 4.2), "trunk_ignored").eventually(shortened);
  drive.expect(boom.between(4.6, 8.4), "low_prop_shortened_boom").always(near(whole_explore_boom, 0.01));
  drive.expect(boom.between(9, 11), "tent_ignored").eventually(shortened);
}

Script run_the_wall(Drive& drive) {
  co_await sidestep_past(drive, 12.5, 18);
  const Trace along = drive.trace("camera.boom").between(2.5, 8.5);
  drive.expect(along).always(at_most(whole_explore_boom - 0.1)).always(near(along.first().value, 0.005));
}

Script run_the_bank(Drive& drive) {
  co_await sidestep_past(drive, 9.5, 11);
  drive.expect(drive.trace("camera.lift")).peak(near(2.5, 1e-3));
  drive.expect(drive.trace("camera.obstructed")).eventually(exactly(1));
  drive.expect(drive.trace("camera.ground_gap")).always(at_least(0.5));
  drive.expect(drive.trace("camera.boom").last()).near(whole_explore_boom, 0.01);
}

Script stand_before_a_crest(Drive& drive) {
  co_await drive.seconds(0.3);
  drive.expect(drive.trace("camera.lift")).always(between(0.3, 2.4));
  drive.expect(drive.trace("camera.obstructed")).always(exactly(0));
  drive.expect(drive.trace("camera.ground_gap"), "crest_is_under_the_eye").always(at_least(2));
}

Script look_round_inside(Drive& drive) {
  drive.steer("turn", {1, 0});
  co_await drive.seconds(3.5);
  drive.expect(drive.trace("camera.buried")).always(exactly(1));
  drive.expect(drive.trace("camera.range")).always(at_most(0.56));
}

Script look_round_a_corner(Drive& drive) {
  for (const Vec2 flick : {Vec2(170, 0), Vec2(-170, 60), Vec2(135, 0), Vec2(-135, -120), Vec2(-160, 0)}) {
    flick_view(drive, flick.x, flick.y);
    co_await drive.seconds(0.4);
  }
  drive.expect(drive.trace("camera.obstructed")).eventually(exactly(1));
  drive.expect(drive.trace("camera.ground_gap")).always(at_least(0.5));
}

FieldPlan walled_lane() {
  FieldPlan plan{.pieces = {{Piece::Kind::house, {-10, -1}}}};
  for (int piece = -4; piece <= 4; ++piece) plan.pieces.push_back({Piece::Kind::wall, Vec2(2 * piece, 0)});
  return plan;
}

}  // namespace

void add_boom_scenarios(Book& book) {
  using enum Piece::Kind;
  add_shot(
      book, "rpg_close_quarters",
      "With his back to a house, the boom comes in at once to its shortest, the eye stays outside, and it eases out.",
      among_pieces({.pieces = {{house}}}, {0, 5}, 0), turn_at_a_facade);
  add_shot(book, "rpg_camera_prop_gauntlet", "Ruins, a trunk and a tent shorten the boom. A boulder and a log don't.",
           among_pieces({.pieces = {{ruins, {9, -0.8f}, 0, 1.8f},
                                    {pine, {4.2f, 0.3f}, 0, 2},
                                    {boulder, {1, 0.3f}},
                                    {Piece::Kind::log, {-3.2f, 0.3f}},
                                    {tent, {-10, -1.2f}, 0, 1.8f}}},
                        {13, 3.8f}, pi),
           run_the_props);
  add_shot(book, "rpg_camera_wall_pocket", "The boom holds one length along a wall of many pieces.",
           among_pieces(walled_lane(), {13, 3.4f}, pi), run_the_wall);
  add_shot(book, "rpg_camera_hill_bank",
           "Under a steep bank the eye rises by 2.5 m at most, and then the boom shortens.",
           among_pieces({.hills = {{{0, -3}, 5, 2, 5}}}, {8, 2.2f}, pi), run_the_bank);
  add_shot(book, "rpg_camera_crest", "The boom clears a crest that lies between him and the eye.",
           among_pieces({.hills = {{{0.5f, 2}, 1.1f, 0.5f, 2.2f}}}, {0, 0}, 0), stand_before_a_crest);
  // It goes without the audits, which let nobody stand there.
  add_shot(book, "rpg_camera_buried", "The eye stays with a commander who is inside a building.",
           among_pieces({.pieces = {{hall}}}, {0, 0}, 0), {})
      .drive = look_round_inside;
  add_shot(book, "rpg_camera_corner", "In a corner, no flick of the view puts the eye in a wall or the ground.",
           among_pieces({.pieces = {{hall, {0, -2.9f}}, {house, {-1.6f, 0.8f}}}}, {0, 0}, 0), look_round_a_corner);
}

}  // namespace commander
