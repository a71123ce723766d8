// The overhead camera, selection and orders.

#include "look/look.hpp"
#include "screens_command.hpp"

namespace commander {
namespace {

void point_at_place(Drive& drive, Vec2 place) { drive.device(MouseMoveEvent{pixel_of(drive, place), {}}); }

void click_place(Drive& drive, MouseButton button, Vec2 place) {
  point_at_place(drive, place);
  click_mouse(drive, button);
}

Script play_selection(Drive& drive) {
  co_await a_moment(drive);
  click_place(drive, MouseButton::left, swords_start);
  co_await expect_selection(drive, "6 swordsmen");
  drive.device(KeyEvent{key_named("LeftShift"), true});
  click_place(drive, MouseButton::left, spears_start);
  co_await expect_selection(drive, "10 soldiers");
  click_place(drive, MouseButton::left, swords_start);
  drive.device(KeyEvent{key_named("LeftShift"), false});
  co_await expect_selection(drive, "4 spearmen");
  click_place(drive, MouseButton::left, {});
  co_await expect_selection(drive, "Captain Voss");
  click_place(drive, MouseButton::left, host_start);
  co_await expect_selection(drive, "");
  point_at_place(drive, {-12, -27});
  drive.device(MouseButtonEvent{MouseButton::left, true});
  point_at_place(drive, {11, -3});
  drive.picture("drag");
  co_await a_moment(drive);
  drive.device(MouseButtonEvent{MouseButton::left, false});
  co_await expect_selection(drive, "10 soldiers");
  drive.tap_key("2");
  co_await expect_selection(drive, "4 spearmen");
  drive.device(MouseMoveEvent{views_in(drive).find(card_key(1)).value_or(Widget{}).rect.center(), {}});
  click_mouse(drive, MouseButton::left);
  co_await expect_selection(drive, "6 swordsmen");
  drive.tap_key("9");
  co_await expect_selection(drive, "6 swordsmen");
  drive.tap_key("Space");
  co_await expect_selection(drive, "10 soldiers");
}

Script play_orders(Drive& drive) {
  co_await a_moment(drive);
  drive.tap_key("1");
  click_place(drive, MouseButton::right, {-15, -14});
  co_await expect_order(drive, 1, Order::Kind::move);
  drive.expect("miss", distance(order_of_number(drive, 1).to, Vec2(-15, -14))).at_most(0.1);
  co_await expect_order(drive, 2, Order::Kind::hold);
  drive.tap_key("2");
  point_at_place(drive, {15, -14});
  drive.tap_key("F");
  co_await expect_order(drive, 2, Order::Kind::advance);
  drive.tap_key("Space");
  click_place(drive, MouseButton::right, host_start);
  co_await expect_order(drive, 1, Order::Kind::attack);
  drive.expect_that("the enemy is the target",
                    drive.world().get<Squad>(order_of_number(drive, 1).target).team == Team::theirs);
  co_await drive.seconds(0.4);
  drive.picture("attack");
  drive.expect("the captain's march", length(drive.world().get<Body>(hero_of(drive.world())).at)).equals(0);
  co_await a_moment(drive);
  drive.tap_key("H");
  co_await expect_order(drive, 2, Order::Kind::hold);
  drive.tap_key("1");
  const Rect map = views_in(drive).find(minimap_key).value_or(Widget{}).rect;
  drive.device(MouseMoveEvent{map.center() + map.size() / 4.f, {}});
  click_mouse(drive, MouseButton::right);
  co_await expect_order(drive, 1, Order::Kind::move);
  drive.expect("miss on the map", distance(order_of_number(drive, 1).to, Vec2(20, 20))).at_most(0.1);
}

Script play_pad_orders(Drive& drive) {
  co_await a_moment(drive);
  drive.tap_pad(PadButton::rb);
  co_await expect_selection(drive, "6 swordsmen");
  drive.tap_pad(PadButton::rb);
  co_await a_moment(drive);
  drive.tap_pad(PadButton::up);
  drive.tap_pad(PadButton::a);
  co_await expect_selection(drive, "4 spearmen");
  drive.tap_pad(PadButton::up);
  drive.tap_pad(PadButton::x);
  co_await expect_order(drive, 1, Order::Kind::move);
  drive.expect("miss", distance(order_of_number(drive, 1).to, spears_start)).at_most(4);
  drive.picture("pad");
  co_await a_moment(drive);
  drive.tap_pad(PadButton::y);
  co_await expect_order(drive, 1, Order::Kind::advance);
  drive.tap_pad(PadButton::b);
  co_await expect_order(drive, 1, Order::Kind::hold);
}

Script play_no_leaks(Drive& drive) {
  co_await a_moment(drive);
  drive.tap_key("Space");
  // The mouse stays unmoved: in direct control the record would hold its place through the drawn camera.
  drive.device(MouseButtonEvent{MouseButton::left, true});
  co_await a_moment(drive);
  expect_shown(drive, "prompt.order", "Move or attack");
  drive.tap_key("Tab");
  co_await a_moment(drive);
  drive.expect_that("nothing is selected", overhead_in(drive).selection.empty() && !overhead_in(drive).drag_from);
  drive.expect_that("no order is hinted at", !views_in(drive).shown("orders") && !views_in(drive).shown("map"));
  drive.device(MouseButtonEvent{MouseButton::left, false});
  drive.tap_key("1");
  click_mouse(drive, MouseButton::right);
  co_await expect_order(drive, 1, Order::Kind::hold);
  drive.expect_that("nor is one marked", overhead_in(drive).selection.empty() && overhead_in(drive).marks.empty());
}

Script play_vantage(Drive& drive) {
  co_await a_moment(drive);
  const Vantage& vantage = overhead_in(drive).vantage;
  drive.expect("from the captain", distance(vantage.focus, Vec2(25, 0))).at_most(8);
  drive.device(WheelEvent{20});
  drive.device(KeyEvent{key_named("D"), true});
  co_await drive.seconds(1.5);
  drive.device(KeyEvent{key_named("D"), false});
  drive.expect("the field's edge", vantage.focus.x).equals(40);
  drive.expect("the nearest zoom", vantage.distance).near(overhead_tuning::nearest, 0.1);
  drive.device(PadAxisEvent{0, PadAxis::right_x, 1});
  co_await drive.seconds(1);
  drive.expect("the turn", vantage.yaw).near(-overhead_tuning::orbit_speed, 0.15);
  drive.expect(drive.trace("overhead.height").since(0.1)).always(at_least(overhead_tuning::least_height - 0.01));
}

std::optional<double> camera_height(const World& world) {
  std::optional<double> height;
  world.view().each<With<MainCamera>>(
      [&](const Transform& place) { height = place.position.y - field_of(world).ground_at(flat(place.position)); });
  return height;
}

}  // namespace

void add_overhead_scenarios(Book& book) {
  const auto add = [&](const char* id, const char* claim, const Playing& playing) {
    book.add(id, claim, stage_small_command, playing).size = smallest_screen;
  };
  add("screens_selection", "A click, Shift, a box, a number and select-all each select, and never an enemy.",
      play_selection);
  add("screens_orders", "Move, attack-move, attack and hold reach the selection alone, from the field or the minimap.",
      play_orders);
  add("screens_pad_orders", "A pad selects and orders with the middle of the screen.", play_pad_orders);
  add("screens_no_order_hints", "No selection, drag, hint or order gets into direct control.", play_no_leaks);
  const auto beside_a_peak = [](World& world) {
    lay_field(world, {.hills = {{{39, 5}, 6, 3, 12}}});
    spawn_commander(world, {25, 0}, 0, Mode::overhead);
  };
  book.add("screens_overhead_camera",
           "It starts over the captain, pans, zooms and turns, and stays over the field and above the ground.",
           beside_a_peak, play_vantage)
      .probes = {{"overhead.height", camera_height}};
}

}  // namespace commander
