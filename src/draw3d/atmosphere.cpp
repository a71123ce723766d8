#include <reprise/draw3d/atmosphere.hpp>
#include <reprise/draw3d/post_fx.hpp>

namespace reprise {

Sky Sky::day() { return {.clouds = 0.42f}; }

Sky Sky::dusk() {
  return {.zenith = "#2b3a78",
          .horizon = "#d69aa0",
          .ground = "#463f52",
          .sun = "#ffc9a0",
          .clouds = 0.25f,
          .stars = 0.25f};
}

Sky Sky::sunset() {
  return {.zenith = "#34549c", .horizon = "#f79a62", .ground = "#5e4640", .sun = "#ffb058", .clouds = 0.45f};
}

Sky Sky::night() {
  return {.zenith = "#121c40",
          .horizon = "#2e426e",
          .ground = "#181e2c",
          .sun = "#93a6cc",
          .clouds = 0.25f,
          .stars = 0.8f,
          .light = 2};
}

Sky Sky::overcast() {
  return {.zenith = "#78838f", .horizon = "#c9ced3", .ground = "#62655f", .sun = transparent, .clouds = 0.9f};
}

Sky Sky::space() {
  return {.zenith = "#0c0d1e", .horizon = "#131430", .ground = "#0c0d1e", .sun = "#ffffff", .stars = 1, .light = 4};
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
