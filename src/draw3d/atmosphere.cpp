#include <reprise/draw3d/atmosphere.hpp>
#include <reprise/draw3d/post_fx.hpp>

namespace reprise {

Sky Sky::day() { return {.clouds = 0.35f}; }

Sky Sky::dusk() {
  return {.zenith = "#2b3a78",
          .horizon = "#d69aa0",
          .ground = "#463f52",
          .sun = "#ffc9a0",
          .clouds = 0.25f,
          .stars = 0.25f};
}

Sky Sky::sunset() {
  return {.zenith = "#4a62a8", .horizon = "#ffab66", .ground = "#5e4640", .sun = "#ffb866", .clouds = 0.4f};
}

Sky Sky::night() {
  return {.zenith = "#080e26",
          .horizon = "#22325a",
          .ground = "#10141f",
          .sun = "#93a6cc",
          .clouds = 0.1f,
          .stars = 1,
          .light = 2.5f};
}

Sky Sky::overcast() {
  return {.zenith = "#929ca9", .horizon = "#c9ced3", .ground = "#62655f", .sun = transparent, .clouds = 0.9f};
}

Sky Sky::space() {
  return {.zenith = "#04040d", .horizon = "#0d0b22", .ground = "#04040d", .sun = "#ffffff", .stars = 1, .light = 4};
}

void describe(Schema<Sky>& schema) {
  schema.look();
  schema.field(&Sky::clouds).range(0, 1);
  schema.field(&Sky::stars).range(0, 1);
}
void describe(Schema<Fog>& schema) { schema.look(); }
void describe(Schema<PostFx>& schema) { schema.look(); }

template const Type& type_of<Sky>();
template const Type& type_of<Fog>();
template const Type& type_of<PostFx>();

}  // namespace reprise
