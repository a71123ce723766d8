#include "lab.hpp"

namespace metroidvania {
namespace {

/// From the tether's origin, upward from straight ahead.
void anchor_toward(const Room& room, const char* name, float degrees, float gap) {
  const Vec2 way = from_angle(to_radians(degrees)) * gap;
  room.anchor(name, way.x, way.y + 28.32f);
}

Playing latches(const char* name) {
  return [name](Play play) -> Script {
    const Entity wanted = name != nullptr ? play.named(name) : Entity{};
    play.check("the preview shows it", play.tether().preview == wanted);
    co_await play.press("grapple");
    play.check("the shot agrees", play.tether().target == wanted);
    play.check(Deed::hook_missed, name != nullptr ? 0 : 1);
  };
}

}  // namespace

void add_targeting(Book& book) {
  book.add(
      "rank_by_cone", "A far target in the cone outranks a near one that only the assist lets in.",
      [](const Room& room) {
        anchor_toward(room, "assisted", 30, 40);
        anchor_toward(room, "inside", 24, 150);
      },
      latches("inside"));
  book.add(
      "rank_by_angle", "In the cone, the smaller angle outranks the shorter distance.",
      [](const Room& room) {
        anchor_toward(room, "near", 15, 50);
        anchor_toward(room, "straight", 5, 150);
      },
      latches("straight"));
  book.add(
      "rank_by_distance", "On one line, the nearer target wins.",
      [](const Room& room) {
        anchor_toward(room, "far", 10, 140);
        anchor_toward(room, "near", 10, 70);
      },
      latches("near"));
  book.add(
      "nearest_in_a_row", "A level aim takes the nearest of the enemies on one floor, whatever their heights.",
      [](const Room& room) {
        room.enemy("far", EnemyKind::loader, 140);
        room.enemy("near", EnemyKind::dummy, 60);
      },
      latches("near"));
  book.add(
      "rank_by_id", "Of two in one place, the lower id wins.",
      [](const Room& room) {
        const Entity one = room.anchor("one", 100, 40), other = room.anchor("other", 100, 40);
        room.world.add(std::min(one, other), Label{"lower"});
        // Which moves it behind the other in the order that they are looked at.
        room.world.remove<Anchor>(std::min(one, other));
        room.world.add(std::min(one, other), Anchor{});
      },
      latches("lower"));

  book.add(
      "aim_assist", "Assist lets in a target 15 degrees outside the cone.",
      [](const Room& room) { anchor_toward(room, "anchor", 39, 100); }, latches("anchor"));
  book.add(
      "aim_assist_has_an_edge", "It lets in none beyond that.",
      [](const Room& room) { anchor_toward(room, "anchor", 41, 100); }, latches(nullptr));
  book.add(
      "aim_assist_off", "With assist off, only the cone counts.",
      [](const Room& room) {
        anchor_toward(room, "anchor", 27, 100);
        room.tune<AimAssist>().on = false;
      },
      latches(nullptr));

  book.add(
      "reach", "A target beyond the hero's reach, or beyond its own range, can't be latched.",
      [](const Room& room) {
        anchor_toward(room, "far", 0, 161);
        room.world.get<GrappleTarget>(room.anchor("short", 90, 30)).range = 80;
      },
      latches(nullptr));
  book.add(
      "occlusion", "A wall hides the best target, so the next is taken. A grating hides nothing.",
      [](const Room& room) {
        anchor_toward(room, "hidden", 0, 100);
        anchor_toward(room, "seen", 24, 150);
        room.block(60, 62, 0, 40);
        lay_slab(room.world, span(40, 140, 66, 70), true);
      },
      latches("seen"));
  book.add(
      "occlusion_at_arms_length", "A wall that the hero is touching hides what is behind it.",
      [](const Room& room) {
        anchor_toward(room, "hidden", 0, 100);
        room.block(6.32f, 8, 0, 80);
      },
      latches(nullptr));

  book.add(
      "aim_is_kept", "With the stick let go, the aim stays where it last pointed.",
      [](const Room& room) {
        room.anchor("ahead", 100, 28);
        room.anchor("above", 0, 150);
      },
      [](Play play) -> Script {
        co_await play.aim(up);
        co_await play.seconds(0.5f);
        const Playing judge = latches("above");
        co_await judge(play);
      });

  book.add(
      "no_preview_without_a_shot", "In a slash, when a press would latch nothing, nothing is previewed.",
      [](const Room& room) { room.anchor("anchor", 100, 30); },
      [](Play play) -> Script {
        co_await play.press("melee");
        while (!play.tether().attached()) {
          const bool shown = static_cast<bool>(play.tether().preview);
          co_await play.press("grapple");
          play.check("they agree", shown == play.tether().attached());
          co_await play.steps(1);
        }
        play.check("presses refused", play.count(Deed::refused), at_least(5));
      });

  book.add(
          "preview_agrees_in_motion",
          "At 144 frames a second, on the run, a press in any step would latch what the preview shows.",
          [](const Room& room) {
            for (int index = 0; index < 6; ++index)
              room.anchor("anchor", 150.f + 45.f * index, 30.f + 37.f * (index % 3));
            room.enemy("foe", EnemyKind::drone, 260, 60, Temper::patrols);
            room.block(215, 219, 50, 110);
          },
          [](Play play) -> Script {
            play.steer(right);
            co_await play.steps(1);
            int changes = 0;
            for (Entity last; play.x() < 380;) {
              Game copy = play.drive.game().fork();
              Controls hands = play.drive.controls();
              Record record;
              record.values.resize(copy.channels().size());
              hands.press("grapple");
              hands.write(record);
              copy.tick(record);
              const Entity shown = play.tether().preview;
              play.check("they agree", copy.world().get<Tether>(hero_of(copy.world())).target == shown);
              changes += std::exchange(last, shown) != shown ? 1 : 0;
              co_await play.steps(1);
            }
            play.check("changes of target", changes, at_least(4));
          })
      .fps = 144;
}

}  // namespace metroidvania
