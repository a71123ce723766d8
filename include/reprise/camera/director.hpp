#pragma once

// What `CameraRig::director` reads. It is a side-on camera that moves only when the player means it to.

#include <reprise/core/world.hpp>

namespace reprise {

/// Lengths are in the world's units. One that is left below 0 is taken from the rig, for a hint, and otherwise has its
/// usual figure, given here as a share of the view's height.
struct DirectorRules {
  /// The view holds still while the subject is this near, to either side, to where the lead wants it: 0.05.
  float window_half_width = -1;
  /// The lead at `full_speed`, and the most that it grows to at any speed: 0.18 and 0.26.
  float lead = -1;
  float most_lead = -1;
  /// 0.5 a second.
  float full_speed = -1;
  /// How far the subject must go the other way before the lead turns round: 0.12.
  float turn_distance = -1;
  /// The times in which the lead closes 63% of a gap as it grows, and as it is given back: 0.35 and 0.8 seconds.
  float grow_seconds = -1;
  float return_seconds = -1;
  /// The fastest that the lead changes: 0.5 a second.
  float most_lead_speed = -1;
  /// The view keeps to the height of the last landing, until the subject is further than this from it: 0.27. It
  /// then comes round to the subject, and follows until the next landing.
  float vertical_threshold = -1;
  /// The leeway around that height: 0.02.
  float window_half_height = -1;
  /// The time in which it closes 63% of the gap to a new height: 0.12 seconds.
  float vertical_seconds = -1;
};

/// A look component, which rules keep up to date on the director's target. Without it the target counts as still and
/// standing.
struct CameraSubject {
  /// Along x.
  float speed = 0;
  /// Which way the lead starts out after a cut: -1 or 1.
  int facing = 1;
  bool grounded = true;
};

/// A look component, in the world. It replaces some of a director's rules while the target is in its area, or, if that
/// is empty, for as long as it exists. Only the newest to begin applies; when that ends, the one before is back.
struct CameraHint {
  Rect area{};
  DirectorRules rules;
};

void describe(Schema<DirectorRules>& schema);
void describe(Schema<CameraSubject>& schema);
void describe(Schema<CameraHint>& schema);
extern template const Type& type_of<CameraSubject>();
extern template const Type& type_of<CameraHint>();

}  // namespace reprise
