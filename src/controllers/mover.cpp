#include <algorithm>
#include <utility>

#include <reprise/physics2d.hpp>

#include "controllers/character.hpp"

namespace reprise {
namespace {

using detail::Character;
using detail::Footing;
using detail::Sweep;

/// How many surfaces one stretch of a move can glance off.
constexpr int most_turns = 6;
/// A surface whose normal is lower than this is a ceiling, and not an overhanging wall.
constexpr float ceiling_height = -0.6f;

/// One move under way.
struct Journey {
  const Character& character;
  float step_height;
  float snap;
  float corner_correction;
  Vec2 position;
  std::optional<Footing> ground;
  CharacterMove2D result;
  /// It went over a step or a bend, so the straight line from where it began would cut a corner, and kick it.
  bool stepped = false;

  void note(const Hit2D& hit) {
    if (!result.hits.full()) result.hits.push_back(hit);
  }
  void note_wall(const Hit2D& hit, float way) {
    result.wall = way < 0 ? -1 : 1;
    result.wall_normal = hit.normal;
  }

  /// Goes as far as it can, and leaves in `rest` what it couldn't.
  std::optional<Hit2D> advance(Vec2& rest) {
    const Sweep sweep = character.sweep(position, rest);
    rest -= sweep.end - position;
    position = sweep.end;
    return sweep.hit;
  }

  void glide(Vec2 desired) {
    Vec2 rest = desired;
    for (int turn = 0; turn < most_turns && dot(rest, desired) > 0; ++turn) {
      const std::optional<Hit2D> hit = advance(rest);
      if (!hit) return;
      note(*hit);
      rest -= hit->normal * dot(rest, hit->normal);
    }
  }

  /// Lowers it onto ground within `reach`, or else leaves it where it is.
  void find_ground(float reach) {
    const Sweep down = character.sweep(position, -character.up * (reach + 3 * character.gap));
    ground = down.hit ? character.footing(down.end) : std::nullopt;
    if (ground) {
      stepped = stepped || distance(position, down.end) > 3 * character.gap;
      position = down.end;
    } else {
      ground = character.footing(position);
    }
  }

  bool step_up(float across, const Footing& from) {
    const float gap = character.gap;
    if (step_height <= 0) return false;
    const Vec2 raised = character.sweep(position, character.up * (step_height + gap)).end;
    // However slow the walk, the foot has to get over the edge.
    const Vec2 over = character.sweep(raised, {std::copysign(std::max(abs(across), 3 * gap), across), 0}).end;
    if (abs(over.x - raised.x) < 2 * gap) return false;
    const Vec2 landed = character.sweep(over, position - raised).end;
    const std::optional<Footing> ledge = character.footing(landed);
    if (!ledge || character.height_of(ledge->point - from.point) > step_height + gap) return false;
    if (character.slips_away(*ledge, from)) return false;
    position = landed;
    stepped = true;
    return true;
  }

  /// Covers a distance along the ground, turning onto each new slope.
  void stride(float across, Footing from) {
    const float way = across < 0 ? -1.f : 1.f;
    float left = abs(across);
    for (int turn = 0; turn < most_turns; ++turn) {
      const Vec2 along = perpendicular(from.normal);
      Vec2 rest = along * (along.x * way < 0 ? -left : left);
      const std::optional<Hit2D> hit = advance(rest);
      if (!hit) return;
      left = length(rest);
      const Footing next{hit->entity, hit->body, hit->point, hit->normal};
      if (character.walkable(next.normal) && !character.slips_away(next, from)) {
        from = next;
        stepped = true;
      } else if (step_up(way * left, from)) {
        return;
      } else {
        note(*hit);
        note_wall(*hit, way);
        return;
      }
    }
  }

  /// In short strides, so that speed doesn't throw it off a crest or pull it down a cliff.
  void walk(float across) {
    const float strides = snap > 0 ? clamp(std::ceil(2 * abs(across) / snap), 1, 16) : 1;
    const float each = across / strides;
    for (float left = strides; left > 0 && result.wall == 0; --left) {
      if (!ground) {
        fly({each * left, 0});
        return;
      }
      stride(each, *ground);
      find_ground(snap > 0 ? std::max(snap, 2 * abs(each)) : 0);
    }
  }

  /// Shifts it sideways by the least that lets it go on up, but never against its own motion.
  bool dodge_corner(Vec2 rest) {
    const Vec2 above = character.up * (character.height_of(rest) + character.extent().x / 2);
    const auto clears = [&](float shift) {
      const Sweep aside = character.sweep(position, {shift, 0});
      return !aside.hit && !character.sweep(aside.end, above).hit;
    };
    constexpr int tries = 4;
    const float notch = (corner_correction + character.gap) / tries;
    for (int count = 1; count <= tries; ++count) {
      for (const float way : {1.f, -1.f}) {
        float enough = way * notch * static_cast<float>(count), too_little = enough - way * notch;
        if (way * rest.x < 0 || !clears(enough)) continue;
        for (int halving = 0; halving < 4; ++halving) {
          const float between = (enough + too_little) / 2;
          (clears(between) ? enough : too_little) = between;
        }
        position = character.sweep(position, {enough + way * character.gap, 0}).end;
        return true;
      }
    }
    return false;
  }

  /// Walls and steep slopes change only x, and ceilings and ground only y, so pressing on one never climbs or clings.
  /// Returns the distance left to walk, if it lands.
  float fly(Vec2 desired) {
    const bool rising = character.height_of(desired) > 0;
    bool may_dodge = rising && corner_correction > 0;
    Vec2 rest = desired;
    for (int turn = 0; turn < most_turns; ++turn) {
      const std::optional<Hit2D> hit = advance(rest);
      if (!hit) return 0;
      const Vec2 normal = hit->normal;
      const bool overhead = character.height_of(normal) < ceiling_height;
      if (overhead && std::exchange(may_dodge, false) && dodge_corner(rest)) continue;
      note(*hit);
      if (character.walkable(normal) && !rising) return rest.x * desired.x > 0 ? rest.x : 0;
      if (overhead || character.walkable(normal) || abs(normal.x) < 0.05f) {
        result.ceiling = result.ceiling || overhead;
        rest.y = -normal.x * rest.x / normal.y;
      } else {
        if (normal.x * desired.x < 0) note_wall(*hit, desired.x);
        rest.x = -normal.y * rest.y / normal.x;
      }
      rest = clamp_length(rest, 2 * length(desired));
    }
    // Wedged between an overhang and a wall.
    result.ceiling = result.ceiling || rising;
    return 0;
  }

  /// A contact pushes a little before a round shape really gets to a corner.
  [[nodiscard]] bool nears_loose_ground(const World& world) const {
    if (!ground) return false;
    if (detail::is_dynamic(world, ground->body)) return true;
    const std::optional<Hit2D> next = character.sweep(position, result.movement).hit;
    return next && detail::is_dynamic(world, next->body) && character.height_of(next->normal) > 0.2f;
  }

  void travel(Vec2 desired) {
    if (character.height_of(desired) > 0) {
      fly(desired);
      return;
    }
    float across = desired.x;
    ground = character.footing(position);
    if (!ground) {
      across = fly(desired);
      find_ground(0);
    }
    if (ground) walk(across);
  }
};

/// Brings each dynamic body in the way up to the character's speed, as far as the force allows.
void push_bodies(World& world, const CharacterMove2D& move, Vec2 desired, float force, bool floating) {
  const float dt = world.time().dt;
  List<Entity, 8> pushed;
  for (const Hit2D& hit : move.hits) {
    if (!detail::is_dynamic(world, hit.body) || pushed.contains(hit.body)) continue;
    if (!floating && abs(hit.normal.x) < 0.5f) continue;
    pushed.push_back(hit.body);
    const Vec2 way = floating ? -hit.normal : Vec2(hit.normal.x < 0 ? 1 : -1, 0);
    const float closing = dot(desired / dt - velocity_at(world, hit.body, hit.point), way);
    const float impulse = std::min(closing * mass_of(world, hit.body), force * dt);
    if (impulse > 0) apply_impulse(world, hit.body, way * impulse);
  }
}

void report_bumps(World& world, Entity character, const CharacterMove2D& move) {
  List<Entity, 8> reported;
  for (const Hit2D& hit : move.hits) {
    if (reported.contains(hit.entity)) continue;
    reported.push_back(hit.entity);
    world.emit(Bumped2D{character, hit});
  }
}

detail::Manner manner_of(const World& world, Entity character, Vec2 desired, const MoveOptions2D& options) {
  const auto require = [&](bool good, std::string_view what) {
    if (!good) fail("{} can't be moved: {}.", detail::character_name(world, character), what);
  };
  const auto is_size = [](float value) { return value >= 0 && value <= 1e9f; };
  const auto is_figure = [&](float value) { return value == usual_figure || is_size(value); };
  require(is_size(length(desired)), "its movement must be a number, up to 1e9 long");
  require(options.steepest >= 0 && options.steepest <= 1.5f, "steepest must be from 0 to 1.5. It is in radians");
  require(is_figure(options.step_height), "step_height must be from 0 to 1e9, or usual_figure");
  require(is_figure(options.snap), "snap must be from 0 to 1e9, or usual_figure");
  require(is_size(options.corner_correction), "corner_correction must be from 0 to 1e9");
  require(is_figure(options.push_force), "push_force must be from 0 to 1e9, or usual_figure");
  return {.mask = options.mask,
          .flattest = cos(options.steepest) - 1e-4f,
          .perches = options.step_height != 0.f,
          .floating = options.floating,
          .ignores_one_way = options.drop || options.floating,
          .rising = desired.y * detail::up_of(world) > 0};
}

}  // namespace

CharacterMove2D move_character(World& world, Entity character, Vec2 desired, const MoveOptions2D& options) {
  const detail::Manner manner = manner_of(world, character, desired, options);
  const Character shape(world, character, manner);
  const Vec2 start = world.get<const Transform>(character).xy();
  const auto figure = [&](float given, float usual) { return given == usual_figure ? usual * shape.metre : given; };
  Journey journey{.character = shape,
                  .step_height = figure(options.step_height, detail::usual_step_metres),
                  .snap = figure(options.snap, detail::usual_snap_metres),
                  .corner_correction = options.corner_correction,
                  .position = start};
  CharacterMove2D& move = journey.result;
  if (shape.give_way(journey.position)) {
    const std::optional<Vec2> way_out = shape.way_out(journey.position);
    journey.position = way_out.value_or(journey.position);
    move.stuck = !way_out;
  }
  detail::notice_teleport(world, character);
  if (!move.stuck) options.floating ? journey.glide(desired) : journey.travel(desired);

  move.movement = journey.position - start;
  if (const std::optional<Footing>& ground = journey.ground) {
    move.grounded = true;
    move.ground = ground->entity;
    move.ground_normal = ground->normal;
    move.ground_velocity = velocity_at(world, ground->body, ground->point);
  }
  world.get<Transform>(character).set_xy(journey.position);
  if (journey.stepped || journey.nears_loose_ground(world)) place_body(world, character, journey.position);
  const float force = figure(options.push_force, detail::usual_push_newtons);
  push_bodies(world, move, desired, force, options.floating);
  report_bumps(world, character, move);
  detail::book_ride(world, character, manner, journey.ground);
  return move;
}

std::optional<Hit2D> probe_character(const World& world, Entity character, Vec2 offset, const MoveOptions2D& options) {
  const Character shape(world, character, manner_of(world, character, offset, options));
  return shape.sweep(world.get<Transform>(character).xy(), offset).hit;
}

}  // namespace reprise
