#pragma once

// The contact solver. Normals and levers stay as they were when the step began, and gaps follow from them.

#include "physics2d/kernels/lanes.hpp"

namespace reprise::physics {
namespace {

/// One direction in which a contact point can push.
struct Thrust {
  Lanes lever_a, lever_b, mass, impulse;
};

struct ContactPoint {
  Thrust normal, tangent;
  Lanes first_gap, gap, total;
};

struct Batch {
  u32 a[width], b[width];
  bool has_second, rolls, bounces;
  Lanes normal_x, normal_y;
  Lanes mass_a, mass_b, inertia_a, inertia_b;  // As inverses
  Lanes friction;
  ContactPoint points[2];
  /// The impulse that each point is spared by a unit of the other's.
  Lanes reliefs[2];
  Lanes closing[2], restitution;
  Lanes rolling_lever, rolling_mass, rolling_impulse;
};
static_assert(sizeof(Batch) * (batch_lanes / width) <= batch_bytes);

/// The velocities of a batch's bodies while it works on them. The normal and the tangent are square to each other, so
/// an impulse along one changes only that one's speed, and the bodies' own can wait until the end.
class Meeting {
 public:
  [[gnu::always_inline]] Meeting(const Batch& batch, const Quad* velocities)
      : batch_(batch),
        a_(gather([&](u32 lane) { return velocities + batch.a[lane]; })),
        b_(gather([&](u32 lane) { return velocities + batch.b[lane]; })) {
    const Lanes x = b_.x - a_.x, y = b_.y - a_.y;
    speeds_[0] = x * batch.normal_x + y * batch.normal_y;
    speeds_[1] = y * batch.normal_x - x * batch.normal_y;
  }

  /// `way` is 0 for the normal and 1 for the tangent.
  [[nodiscard, gnu::always_inline]] Lanes speed(int way, const Thrust& thrust) const {
    return (speeds_[way] + b_.z * thrust.lever_b) - a_.z * thrust.lever_a;
  }
  [[gnu::always_inline]] void apply(int way, const Thrust& thrust, Lanes impulse) {
    sums_[way] += impulse;
    speeds_[way] += (batch_.mass_a + batch_.mass_b) * impulse;
    a_.z -= (batch_.inertia_a * thrust.lever_a) * impulse;
    b_.z += (batch_.inertia_b * thrust.lever_b) * impulse;
  }
  [[gnu::always_inline]] void settle(int way, Thrust& thrust, Lanes impulse) {
    apply(way, thrust, impulse - thrust.impulse);
    thrust.impulse = impulse;
  }
  [[nodiscard, gnu::always_inline]] Lanes rolling() const { return b_.z - a_.z; }
  [[gnu::always_inline]] void twist(Lanes impulse) {
    a_.z -= batch_.inertia_a * impulse;
    b_.z += batch_.inertia_b * impulse;
  }
  [[gnu::always_inline]] void store(Quad* velocities) const {
    const Lanes x = sums_[0] * batch_.normal_x - sums_[1] * batch_.normal_y;
    const Lanes y = sums_[0] * batch_.normal_y + sums_[1] * batch_.normal_x;
    const Columns a{a_.x - batch_.mass_a * x, a_.y - batch_.mass_a * y, a_.z, a_.z};
    const Columns b{b_.x + batch_.mass_b * x, b_.y + batch_.mass_b * y, b_.z, b_.z};
    scatter(a, [&](u32 lane) { return velocities + batch_.a[lane]; });
    scatter(b, [&](u32 lane) { return velocities + batch_.b[lane]; });
  }

 private:
  const Batch& batch_;
  Columns a_, b_;
  Lanes speeds_[2];
  Lanes sums_[2]{};
};

/// Calls `work` with each point that any lane has.
template <class Work>
[[gnu::always_inline]] inline void each_point(const Batch& batch, Work work) {
  work(0);
  if (batch.has_second) work(1);
}

inline Batch* begin_of(const SolverJob& job) { return static_cast<Batch*>(job.batches); }
inline Batch* end_of(const SolverJob& job) { return begin_of(job) + job.lane_count / width; }

[[gnu::always_inline]] inline void lay_out(Batch& batch, const SolverJob& job, const ContactLane* lanes) {
  for (u32 lane = 0; lane < width; ++lane) {
    batch.a[lane] = lanes[lane].a;
    batch.b[lane] = lanes[lane].b;
  }
  const Columns a = gather([&](u32 lane) { return job.masses + lanes[lane].a; });
  const Columns b = gather([&](u32 lane) { return job.masses + lanes[lane].b; });
  const Columns facts = gather([&](u32 lane) { return job.rows[lanes[lane].row].manifold; });
  const Columns places = gather([&](u32 lane) { return job.rows[lanes[lane].row].manifold + 1; });
  const Columns impulses = gather([&](u32 lane) { return &job.rows[lanes[lane].row].impulses; });
  const Columns extras = gather([&](u32 lane) { return &job.rows[lanes[lane].row].extras; });
  batch.normal_x = facts.x;
  batch.normal_y = facts.y;
  batch.mass_a = a.x;
  batch.mass_b = b.x;
  batch.inertia_a = a.y;
  batch.inertia_b = b.y;
  batch.friction = extras.y;
  batch.restitution = extras.z;
  batch.has_second = any(facts.w < no_point);
  batch.bounces = any(extras.z > 0);
  batch.rolls = any(extras.w > 0);
  batch.rolling_impulse = only(extras.w > 0, extras.x);
  if (batch.rolls) {
    batch.rolling_lever = extras.w;
    batch.rolling_mass = inverse(a.y + b.y);
  }

  const auto fill = [&](ContactPoint& point, Lanes x, Lanes y, Lanes gap, Lanes normal, Lanes tangent) {
    const auto thrust = [&](Lanes way_x, Lanes way_y, Lanes impulse) {
      const Lanes lever_a = (x - a.z) * way_y - (y - a.w) * way_x, lever_b = (x - b.z) * way_y - (y - b.w) * way_x;
      const Lanes give = a.x + b.x + a.y * lever_a * lever_a + b.y * lever_b * lever_b;
      return Thrust{lever_a, lever_b, only(gap < no_point, inverse(give)), impulse};
    };
    point = {thrust(facts.x, facts.y, normal), thrust(-facts.y, facts.x, tangent), gap, gap, Lanes{}};
  };
  fill(batch.points[0], places.x, places.y, facts.z, impulses.x, impulses.z);
  if (!batch.has_second) return;
  fill(batch.points[1], places.z, places.w, facts.w, impulses.y, impulses.w);
  const Thrust &first = batch.points[0].normal, &second = batch.points[1].normal;
  const Lanes shared = a.x + b.x + a.y * first.lever_a * second.lever_a + b.y * first.lever_b * second.lever_b;
  batch.reliefs[0] = first.mass * shared;
  batch.reliefs[1] = second.mass * shared;
}

[[gnu::flatten]] inline void prepare(const SolverJob& job) {
  const ContactLane* lanes = job.lanes;
  for (Batch *batch = begin_of(job), *end = end_of(job); batch != end; ++batch, lanes += width) {
    lay_out(*batch, job, lanes);
    const Meeting before(*batch, job.first_velocities);
    Meeting meeting(*batch, job.velocities);
    each_point(*batch, [&](int at) {
      const ContactPoint& point = batch->points[at];
      batch->closing[at] = -before.speed(0, point.normal);
      meeting.apply(0, point.normal, point.normal.impulse);
      meeting.apply(1, point.tangent, point.tangent.impulse);
    });
    meeting.twist(batch->rolling_impulse);
    meeting.store(job.velocities);
  }
}

[[gnu::always_inline]] inline void rub(Batch& batch, Meeting& meeting) {
  Lanes load{};
  each_point(batch, [&](int at) {
    ContactPoint& point = batch.points[at];
    const Lanes limit = batch.friction * point.normal.impulse;
    const Lanes wanted = point.tangent.impulse - point.tangent.mass * meeting.speed(1, point.tangent);
    meeting.settle(1, point.tangent, most(least(wanted, limit), -limit));
    load += point.normal.impulse;
  });
  if (!batch.rolls) return;
  const Lanes limit = batch.rolling_lever * load;
  const Lanes impulse = most(least(batch.rolling_impulse - batch.rolling_mass * meeting.rolling(), limit), -limit);
  meeting.twist(impulse - batch.rolling_impulse);
  batch.rolling_impulse = impulse;
}

/// Adds what each point lacks along the normal, given how much each is spared by a unit of the other's impulse. Two
/// points are solved together: in turn, each would tip the body onto the other, and a flat landing would rebound.
[[gnu::always_inline]] inline void press(Batch& batch, Meeting& meeting, const Lanes (&lacks)[2],
                                         const Lanes (&reliefs)[2]) {
  Thrust &first = batch.points[0].normal, &second = batch.points[1].normal;
  if (!batch.has_second) return meeting.settle(0, first, most(first.impulse + lacks[0], Lanes{}));
  // Points that act almost as one are left to take turns.
  const Lanes independence = 1 - reliefs[0] * reliefs[1];
  const Lanes gain = only(independence > 0.01f, 1 / most(independence, all(0.01f)));
  const Lanes second_change = most((lacks[1] - reliefs[1] * lacks[0]) * gain, -second.impulse);
  const Lanes first_impulse = most(first.impulse + lacks[0] - reliefs[0] * second_change, Lanes{});
  const Lanes second_impulse = most(second.impulse + lacks[1] - reliefs[1] * (first_impulse - first.impulse), Lanes{});
  meeting.settle(0, first, first_impulse);
  meeting.settle(0, second, second_impulse);
}

[[gnu::flatten]] inline void push(const SolverJob& shared) {
  const SolverJob job = shared;
  for (Batch *batch = begin_of(job), *end = end_of(job); batch != end; ++batch) {
    Meeting meeting(*batch, job.velocities);
    const Mask grounded = least(batch->mass_a, batch->mass_b) == 0;
    const Lanes rate = grounded ? all(job.against_ground.rate) : all(job.between_bodies.rate);
    const Lanes firmness = grounded ? all(job.against_ground.firmness) : all(job.between_bodies.firmness);
    Lanes lacks[2]{}, reliefs[2]{};
    each_point(*batch, [&](int at) {
      ContactPoint& point = batch->points[at];
      const Mask apart = point.gap > 0;
      const Lanes allowed = most(point.gap * (apart ? all(job.substeps_a_second) : rate), all(-job.fastest_push));
      const Lanes share = apart ? all(1) : firmness;
      const Lanes impulse = point.normal.impulse;
      lacks[at] = share * (impulse - point.normal.mass * (allowed + meeting.speed(0, point.normal))) - impulse;
      reliefs[at] = share * batch->reliefs[at];
    });
    press(*batch, meeting, lacks, reliefs);
    rub(*batch, meeting);
    meeting.store(job.velocities);
  }
}

/// How much of each gap may close in a second. Relaxing looks a substep ahead, but a kinematic body may stop dead when
/// the step ends, as a character does at a crate, and must not then have kicked what it never reached.
[[gnu::always_inline]] inline Lanes closing_rate(const Batch& batch, const SolverJob& job) {
  if (!job.is_last_substep) return all(job.substeps_a_second);
  Mask a, b;
  __builtin_memcpy(&a, batch.a, sizeof a);
  __builtin_memcpy(&b, batch.b, sizeof b);
  const Mask kinematic = ((batch.mass_a == 0) & (a != 0)) | ((batch.mass_b == 0) & (b != 0));
  return kinematic ? all(1e6f) : all(job.substeps_a_second);
}

[[gnu::flatten]] inline void relax(const SolverJob& shared) {
  const SolverJob job = shared;
  for (Batch *batch = begin_of(job), *end = end_of(job); batch != end; ++batch) {
    const Meeting moved(*batch, job.moves);
    each_point(*batch, [&](int at) {
      ContactPoint& point = batch->points[at];
      point.gap = point.first_gap + moved.speed(0, point.normal);
    });
    Meeting meeting(*batch, job.velocities);
    const Lanes rate = closing_rate(*batch, job);
    Lanes lacks[2]{};
    each_point(*batch, [&](int at) {
      const ContactPoint& point = batch->points[at];
      lacks[at] = -point.normal.mass * (most(point.gap, Lanes{}) * rate + meeting.speed(0, point.normal));
    });
    press(*batch, meeting, lacks, batch->reliefs);
    each_point(*batch, [&](int at) { batch->points[at].total += batch->points[at].normal.impulse; });
    rub(*batch, meeting);
    meeting.store(job.velocities);
  }
}

/// The gaps have done their work, so each now holds its point's impulse of restitution.
[[gnu::always_inline]] inline void bounce(Batch& batch, const SolverJob& job, bool is_first) {
  Meeting meeting(batch, job.velocities);
  each_point(batch, [&](int at) {
    ContactPoint& point = batch.points[at];
    const Lanes given = is_first ? Lanes{} : point.gap;
    const Mask struck = (batch.restitution > 0) & (batch.closing[at] >= job.slowest_bounce) & (point.total > 0);
    const Lanes lack = batch.restitution * batch.closing[at] - meeting.speed(0, point.normal);
    point.gap = only(struck, most(given + point.normal.mass * lack, Lanes{}));
    meeting.apply(0, point.normal, point.gap - given);
  });
  meeting.store(job.velocities);
}

[[gnu::flatten]] inline void finish(const SolverJob& job) {
  // With fewer, a box that lands flat leaves spinning.
  constexpr int bounce_passes = 4;
  for (int pass = 0; pass < bounce_passes; ++pass) {
    for (Batch *batch = begin_of(job), *end = end_of(job); batch != end; ++batch) {
      if (batch->bounces) bounce(*batch, job, pass == 0);
    }
  }
  const ContactLane* lanes = job.lanes;
  for (const Batch *batch = begin_of(job), *end = end_of(job); batch != end; ++batch, lanes += width) {
    Lanes normals[2]{}, tangents[2]{}, totals[2]{}, closing{};
    each_point(*batch, [&](int at) {
      const ContactPoint& point = batch->points[at];
      normals[at] = point.normal.impulse + 0.f;
      tangents[at] = point.tangent.impulse + 0.f;
      totals[at] = point.total + (batch->bounces ? point.gap : Lanes{}) + 0.f;
      closing = most(only(point.total > 0, batch->closing[at]), closing);
    });
    scatter({normals[0], normals[1], tangents[0], tangents[1]},
            [&](u32 lane) { return &job.rows[lanes[lane].row].impulses; });
    scatter({batch->rolling_impulse + 0.f, totals[0], totals[1], closing},
            [&](u32 lane) { return &job.rows[lanes[lane].row].extras; });
  }
}

}  // namespace
}  // namespace reprise::physics
