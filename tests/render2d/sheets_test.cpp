#include "render2d/screen.hpp"

namespace reprise::test {
namespace {

struct Sheets : PixelScreen {
  Sheets() {
    assets().provide("art", quarters());
    assets().provide_for_rules("hero", four_frames());
  }
  static Sheet four_frames() {
    return Sheet::grid("art", {.frame_size = {1, 1},
                               .columns = 2,
                               .rows = 2,
                               .clips = {{"run", {0, 1, 2}, true, 30}, {"hit", {3, 2}, false, 20}}});
  }
  /// The first pixel, at the end of each of these steps.
  std::string shown_for(int steps) {
    std::string seen;
    while (steps-- > 0) seen += letters(picture(), {1, 1})[0];
    return seen;
  }

  static constexpr Vec2 corner{0, 0};
};

TEST_F(Sheets, AFrameIsChosenByNumberOrName) {
  Sheet named = four_frames();
  named.frames[2].name = "idle";
  assets().provide("named", named);
  world().spawn(Sprite{.image = "hero", .frame = 1, .anchor = corner});
  world().spawn(Transform::at(1, 0), Sprite{.image = "named", .frame_name = "idle", .anchor = corner});
  EXPECT_EQ(letters(picture(), {3, 1}), "gb./");
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Sheets, AFrameThatIsNotThereIsAPlaceholderAndAWarning) {
  world().spawn(Sprite{.image = "hero", .frame = 4, .anchor = corner});
  EXPECT_EQ(picture().at(0, 0), Color(255, 0, 255));
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'hero' has 4 frames", "numbered 4")));
}

TEST_F(Sheets, ARotatedTrimmedFrameStandsUprightAndUnstretchedAboutItsPivot) {
  // Upright it reads r g b over w w w. Packing turned it clockwise.
  Image packed(2, 3);
  packed.pixels = {white, red, white, green, white, blue};
  const SheetFrame frame{
      .source = {{0, 0}, {2, 3}}, .size = {5, 4}, .kept = {{1, 2}, {4, 4}}, .rotated = true, .pivot = {0.2f, 1}};
  assets().provide("packed", Sheet{.pictures = {{"packed.png", std::make_shared<Image>(packed)}}, .frames = {frame}});
  const Entity figure = world().spawn(Transform::at(3, 3), Sprite{.image = "packed"});
  EXPECT_EQ(letters(picture(), {7, 4}), "......./...rgb./...www./......./");
  world().get<Sprite>(figure).flip_x = true;
  EXPECT_EQ(letters(picture(), {7, 4}), "......./bgr..../www..../......./");

  // A shader sees it upright too.
  assets().provide("left", std::string("vec4 shade(vec2 uv) { return picture(vec2(0.5 / picture_size().x, uv.y)); }"));
  world().add(figure, Treatment{.shader = "left"});
  EXPECT_EQ(letters(picture(), {3, 2}, {0, 1}), "rrr/www/");
}

TEST_F(Sheets, AClipLoopsAtItsRateAndSpeed) {
  const Entity hero = world().spawn(SpriteAnim{.sheet = "hero", .clip = "run"}, Sprite{.anchor = corner});
  EXPECT_EQ(shown_for(8), "rggbbrrg");
  world().get<SpriteAnim>(hero).play("run");
  world().get<SpriteAnim>(hero).speed = 2;
  EXPECT_EQ(shown_for(3), "brg");
}

TEST_F(Sheets, AClipThatEndsSaysSoOnceInTheStepThatItDoesAndAgainAfterARestore) {
  std::vector<u64> ended_at;
  const Entity hero = world().spawn(SpriteAnim{.sheet = "hero", .clip = "hit"}, Sprite{.anchor = corner});
  game.system("listen", Stage::fixed, [&](Reader<SpriteAnimDone> events, const Time& time) {
    for (const SpriteAnimDone& event : events) {
      if (event.entity == hero && event.clip == AssetId("hit")) ended_at.push_back(time.step);
    }
  });
  const Snapshot before = game.start().snapshot();
  EXPECT_EQ(shown_for(9), "wwbbbbbbb");
  EXPECT_TRUE(world().get<SpriteAnim>(hero).done);
  game.restore(before);
  for (int tick = 0; tick < 9; ++tick) game.tick({});
  EXPECT_THAT(ended_at, testing::ElementsAre(6, 6));
}

TEST_F(Sheets, AClipPlaysBackwardsFromItsEnd) {
  const Entity hero = world().spawn(SpriteAnim{.sheet = "hero", .clip = "hit", .speed = -1}, Sprite{.anchor = corner});
  EXPECT_EQ(shown_for(5), "bbbww");
  EXPECT_FALSE(world().get<SpriteAnim>(hero).done);
  game.step();
  EXPECT_TRUE(world().get<SpriteAnim>(hero).done);
}

TEST_F(Sheets, OneMadeInCodeNeedsOnlyItsPictureAndSources) {
  const std::vector<SheetFrame> frames{{.source = {{1, 0}, {2, 2}}}, {.picture = 1}};
  assets().provide("mine", Sheet{.pictures = {{"art"}}, .frames = frames});
  world().spawn(Transform::at(1, 1), Sprite{.image = "mine", .size = {2, 2}});
  world().spawn(Transform::at(50, 50), Sprite{.image = "mine", .frame = 1});
  EXPECT_EQ(letters(picture(), {3, 2}), "gg./ww./");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'mine' has no picture 1")));
}

TEST_F(Sheets, RulesAreNeverToldOfASheetThatMayNotHaveLoaded) {
  assets().provide("look", four_frames());
  const Entity hero = world().spawn(SpriteAnim{.sheet = "look", .clip = "hit"}, Sprite{.anchor = corner});
  EXPECT_EQ(shown_for(9), "wwbbbbbbb");
  EXPECT_FALSE(world().get<SpriteAnim>(hero).done);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'look'", "for_rules")));
}

TEST_F(Sheets, InTheViewAnySheetPlaysAndEnds) {
  assets().provide("look", four_frames());
  game.view().spawn(SpriteAnim{.sheet = "look", .clip = "run", .loop = SpriteAnim::Loop::never},
                    Sprite{.anchor = corner});
  game.system("tidy", Stage::late, [](Reader<ViewAnimDone> events, View& view) {
    for (const ViewAnimDone& event : events) view.despawn(event.entity);
  });
  EXPECT_EQ(shown_for(7), "rggbb..");
}

TEST_F(Sheets, AnAnimationBringsItsSpriteAndAWrongClipListsTheRightOnes) {
  world().spawn(Transform::at(0.5f, 0.5f), SpriteAnim{.sheet = "hero", .clip = "rnu"});
  EXPECT_EQ(shown_for(2), "rr");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("run, hit")));
}

TEST_F(Sheets, ANineSliceKeepsItsCornersFromAnImageOrASlice) {
  Image framed(5, 3, green);
  for (const IVec2 each : {IVec2(2, 0), IVec2(4, 0), IVec2(2, 2), IVec2(4, 2)}) framed.at(each.x, each.y) = red;
  framed.at(3, 1) = blue;
  assets().provide("framed", framed);
  Sheet sheet = Sheet::grid("framed", {.frame_size = {5, 3}});
  sheet.slices = {{"panel", {{.bounds = {{2, 0}, {5, 3}}, .center = {{1, 1}, {2, 2}}}}}};
  assets().provide("panels", sheet);
  const Entity panel =
      world().spawn(Transform::at(2.5f, 2), NineSlice{.image = "panels", .slice = "panel", .size = {5, 4}});
  EXPECT_EQ(letters(picture(), {6, 4}), "rgggr./gbbbg./gbbbg./rgggr./");
  world().add(panel, Transform::at(3, 2), NoInterpolation{},
              NineSlice{.image = "art", .size = {6, 4}, .borders = {1, 1, 0, 0}, .scale = 2});
  EXPECT_EQ(letters(picture(), {6, 4}), "rrgggg/rrgggg/bbwwww/bbwwww/");
}

TEST_F(Sheets, ACrowdOfLikeSpritesDrawsJustAsOthersDo) {
  Random random(5);
  std::vector<Entity> all;
  const auto rarely = [&] { return random.chance(0.04f); };
  while (all.size() < 600) {
    Transform place;
    Sprite sprite{
        .image = random.chance(0.5f) ? "art" : "hero", .size = {9, 9}, .layer = static_cast<int>(all.size() % 2)};
    for (float* each : {&place.position.x, &place.position.y}) *each = std::floor(random.between(-20.f, 120.f));
    sprite.tint.g = static_cast<u8>(all.size());
    for (float* each : {&sprite.z, &sprite.opacity, &sprite.size.x, &place.scale.y}) *each = rarely() ? 0.5f : *each;
    for (bool* each : {&sprite.flip_x, &sprite.y_sort, &sprite.visible}) *each = *each != rarely();
    if (rarely()) world().spawn(place, Shape{.size = {9, 9}, .paint = {.fill = red, .blend = Blend::multiply}});
    all.push_back(world().spawn(place, sprite));
  }
  const Image alone = picture();
  EXPECT_GT(ink(alone), 1000);
  for (const Entity each : all) world().add(each, Treatment{});
  EXPECT_LE(greatest_difference(alone, picture()), 1);
}

TEST_F(Sheets, LoneSpritesDrawJustAsOthersDo) {
  Random random(3);
  std::vector<Entity> all;
  while (all.size() < 60) {
    Transform place;
    Sprite sprite{.image = all.size() % 2 == 0 ? "art" : "hero", .frame = 2, .layer = static_cast<int>(all.size() % 3)};
    for (float* each : {&place.position.x, &place.position.y}) *each = random.between(-20.f, 120.f);
    for (float* each : {&sprite.size.x, &sprite.size.y}) *each = random.chance(0.2f) ? 0 : random.between(5.f, 40.f);
    for (bool* each : {&sprite.flip_x, &sprite.flip_y, &sprite.y_sort}) *each = random.chance(0.5f);
    if (random.chance(0.5f)) sprite.anchor = {0.1f, 1};
    if (random.chance(0.2f)) sprite.blend = Blend::add;
    sprite.opacity = random.chance(0.5f) ? 1 : 0.5f;
    sprite.visible = random.chance(0.9f);
    place.rotation = rotation_z(random.between(0.f, tau));
    all.push_back(world().spawn(place, sprite));
  }
  const Image alone = picture();
  EXPECT_GT(ink(alone), 1000);
  for (std::size_t at = 0; at < all.size(); at += 2) world().add(all[at], Treatment{});
  EXPECT_LE(greatest_difference(alone, picture()), 1);
  for (const Entity each : all) world().add(each, Treatment{});
  EXPECT_LE(greatest_difference(alone, picture()), 1);
}

}  // namespace
}  // namespace reprise::test
