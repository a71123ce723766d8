#include <reprise/desktop.hpp>

#include "rig.hpp"

namespace reprise::test {

struct Purchase {
  int coins = 0;
};
struct Till {
  int coins = 0;
  int shots = 0;
  bool firing = false;
};

namespace {

struct Shop : UiRig {
  explicit Shop(IVec2 size = {1280, 720})
      : UiRig(size, {{Action::button("fire", {.keys = "Space", .mouse = "left", .touch = OnTouch::big_button})}}) {
    game.system("till", Stage::fixed, [](Till& sums, const Input& input, Reader<Purchase> purchases) {
      for (const Purchase& purchase : purchases) sums.coins += purchase.coins;
      sums.shots += input.presses("fire");
      sums.firing = input.held("fire");
    });
  }
  [[nodiscard]] const Till& till() const { return game.world().resource<Till>(); }
};

TEST(UiViews, ChoicesEnterTheRecordSoMenusReplay) {
  Shop played, replayed;
  for (Shop* shop : {&played, &replayed}) {
    shop->views().add("thanks", [](Ui& ui) { ui.label("Thanks"); },
                      {.when = [](const World& world) { return world.resource<Till>().coins > 0; }});
  }
  played.views().push("shop", [](Ui& ui) {
    if (ui.button("Buy")) ui.send(Purchase{5});
    if (ui.button("Fire")) ui.tap("fire");
  });
  std::vector<Record> records;
  const auto keep = [&](Record& record) {
    played.game.gather(record);
    records.push_back(record);
    return true;
  };
  for (int frame = 0; frame < 20; ++frame) {
    if (frame == 5) played.keys({"Enter", "Enter", "Down", "Space"});
    played.game.frame(1. / 144, {.before_tick = keep});
  }
  replayed.game.frame(0);
  EXPECT_FALSE(replayed.views().shown("thanks"));
  for (const Record& record : records) replayed.game.tick(record);
  replayed.game.frame(0);
  EXPECT_EQ(replayed.till().coins, 10);
  EXPECT_EQ(replayed.till().shots, 1);
  EXPECT_EQ(replayed.game.hash(), played.game.hash());
  EXPECT_TRUE(replayed.views().shown("thanks"));
}

TEST(UiViews, PressesOnTheUiNeverReachTheGameAndAModalTakesThemAll) {
  Shop shop;
  shop.views().add("hud", [](Ui& ui) { ui.panel({.key = "panel"}, [&] { ui.label("Hi"); }); });
  shop.frames();
  shop.click(shop.get("panel").rect.center());
  shop.click({5, 5});
  shop.frames(6);
  EXPECT_EQ(shop.till().shots, 1);
  shop.send(KeyEvent{key_named("Space"), true});
  shop.frames(2);
  EXPECT_TRUE(shop.till().firing);
  shop.menu([](Ui&) {});
  shop.frames(2);
  EXPECT_FALSE(shop.till().firing);
  shop.click({5, 5});
  shop.keys({"Space"});
  shop.frames(6);
  EXPECT_EQ(shop.till().shots, 2);
}

TEST(UiViews, ItNeedsNoOtherModuleAndALaterListenerComesFirst) {
  Game first;
  int presses = 0;
  views_of(first).push("title", [&](Ui& ui) {
    if (ui.button("Play")) presses += ui.world().entity_count() + 1;
  });
  first.step();
  Game game = std::move(first);
  auto& devices = game.service<Devices>();
  devices.handle(PadButtonEvent{0, PadButton::a, true});
  devices.intercept([](const DeviceEvent&) { return true; });
  devices.handle(KeyEvent{key_named("Enter"), true});
  EXPECT_EQ(presses, 1);
}

TEST(UiScenes, TheyStackKeepTheirFocusAndGoBack) {
  UiRig rig;
  int backs = 0;
  const auto options = [&](Ui& ui) {
    if (ui.button("Swap")) ui.views().replace("stubborn", [&](Ui& inner) { backs += inner.back() ? 1 : 0; });
  };
  const auto title = [&](Ui& ui) {
    ui.button("Play");
    if (ui.button("Options")) ui.views().push("options", options);
  };
  rig.views().push("title", title, {.closable = false});
  rig.frames();
  rig.keys({"Down", "Enter"});
  EXPECT_EQ(rig.views().scene(), "options");
  EXPECT_FALSE(rig.views().find("Play"));
  rig.pad({PadButton::b, PadButton::b});
  EXPECT_EQ(rig.focus(), "Options");
  rig.keys({"Enter", "Enter", "Escape"});
  EXPECT_EQ(rig.views().scene(), "stubborn");
  EXPECT_EQ(backs, 1);
  rig.views().pop();
  rig.views().push("dialog", [](Ui&) {}, {.over = true});
  rig.frames();
  EXPECT_TRUE(rig.views().shown("title"));
  rig.views().pop_all();
  EXPECT_FALSE(rig.views().modal_shown());
}

TEST(UiScenes, OneCoversAModalViewButNotTheHud) {
  UiRig rig;
  rig.views().add("hud", [](Ui&) {});
  rig.menu([](Ui& ui) {
    ui.button("Resume");
    if (ui.button("Settings")) ui.views().push("settings", [](Ui&) {});
  });
  rig.keys({"Down", "Enter"});
  EXPECT_FALSE(rig.views().shown("menu"));
  EXPECT_TRUE(rig.views().shown("hud"));
  rig.keys({"Escape"});
  EXPECT_EQ(rig.focus(), "Settings");
}

TEST(UiScenes, TheHigherOrderIsInFrontThenScenesThenTheNewer) {
  UiRig rig;
  const auto patch = [](Color color) {
    return [color](Ui& ui) {
      ui.custom({.w = 9, .h = 9}, [color](Canvas& canvas, const Rect& box) { canvas.rect(box, color); });
    };
  };
  const std::vector<Color> back_to_front{"#100", "#200", "#300", "#400", "#500"};
  rig.views().add("cursor", patch(back_to_front[4]), {.order = 1});
  rig.views().push("scene", patch(back_to_front[3]), {.transition = Transition::none});
  rig.views().add("hud", patch(back_to_front[1]));
  rig.views().add("hint", patch(back_to_front[2]));
  rig.views().add("frame", patch(back_to_front[0]), {.order = -1});
  std::vector<Color> drawn;
  for (const Drawing& each : rig.drawn()) drawn.push_back(each.color);
  EXPECT_EQ(drawn, back_to_front);
}

TEST(UiScenes, TheySlideInAndOutUnlessMotionIsReduced) {
  for (const bool reduced : {false, true}) {
    UiRig rig;
    preferences_of(rig.game).reduced_motion = reduced;
    rig.views().push("scene", [](Ui& ui) {
      ui.custom({.w = 9, .h = 9}, [](Canvas& canvas, const Rect& box) { canvas.rect(box, "#f00"); });
    });
    rig.frames(3);
    EXPECT_EQ(rig.drawn().at(0).center.x > 650, !reduced);
    rig.frames(20);
    EXPECT_NEAR(rig.drawn_in("#f00").value().center.x, 640, 0.1f);
    rig.views().pop();
    EXPECT_EQ(rig.drawn().size(), 1u);
    rig.frames(20);
    EXPECT_TRUE(rig.drawn().empty());
  }
}

TEST(UiPassing, EachNoticeBecomesAToastInItsTurn) {
  UiRig rig;
  for (const char* notice : {"1", "2", "3", "4", "5"}) notices_of(rig.game).add(notice);
  rig.frames();
  EXPECT_EQ(rig.views().toasts(), (std::vector<std::string>{"1", "2", "3", "4"}));
  rig.frames(8 * 60);
  EXPECT_EQ(rig.views().toasts(), std::vector<std::string>{"5"});
}

TEST(UiPassing, CalloutsAndConfettiPassAndObeyTheThemeAndReducedMotion) {
  UiRig rig;
  rig.views().theme().colors.accent = "#123456";
  rig.views().callout("GOAL!");
  rig.frames(30);
  EXPECT_TRUE(rig.drawn_in("#123456"));
  const auto scraps = [&] {
    rig.views().confetti();
    rig.frames(90);
    const std::size_t count = rig.drawn().size();
    rig.frames(150);
    return count;
  };
  EXPECT_GT(scraps(), 100u);
  preferences_of(rig.game).reduced_motion = true;
  EXPECT_EQ(scraps(), 30u);
  EXPECT_TRUE(rig.drawn().empty());
}

TEST(UiTags, TheyFollowEntitiesAndAMarkerKeepsClearOfZones) {
  UiRig rig;
  rig.game.scene([](World& world) {
    world.spawn(Transform::at(Vec2(2, 0)), HealthBar{.value = 0.5f, .color = "#f00"}, NameTag{"Ada", {}, true});
    world.spawn(HealthBar{.color = "#0f0"});
    world.spawn(Transform::at(Vec2(100, 0)), Marker{.color = "#00f"});
    world.spawn(Transform::at(Vec2(-100, 0)), Marker{.color = "#0ff", .offscreen = false});
  });
  const Drawing tag = rig.drawn_in(ThemeColors().accent).value();
  EXPECT_NEAR(tag.center.x, 640 + 2 * 72, 0.1f);
  EXPECT_LT(tag.box.max.y, rig.drawn_in("#f00").value().box.min.y);
  EXPECT_FALSE(rig.drawn_in("#0f0"));
  EXPECT_FALSE(rig.drawn_in("#0ff"));
  EXPECT_NEAR(rig.drawn_in("#00f").value().center.x, 1250, 30);
  rig.views().reserve("map", {.anchor = Align::right, .size = {200, 720}});
  EXPECT_NEAR(rig.drawn_in("#00f").value().center.x, 1050, 30);
}

TEST(UiTouch, ViewsKeepClearOfTheControlsWhichAModalHides) {
  Shop shop({390, 844});
  shop.views().add("hud", [](Ui& ui) { ui.custom({.key = "map", .w = 90, .h = 90}, [](Canvas&, const Rect&) {}); },
                   {.anchor = Align::bottom_right});
  EXPECT_TRUE(shop.drawn().empty());
  const Rect before = shop.get("map").rect, thumb = shop.devices().touch().reserved.at(0);
  shop.swipe({5, 5}, {5, 5});
  EXPECT_FALSE(shop.drawn().empty());
  EXPECT_TRUE(before.overlaps(thumb));
  EXPECT_FALSE(shop.get("map").rect.overlaps(thumb));
  shop.menu([](Ui&) {});
  EXPECT_TRUE(shop.drawn().empty());
}

TEST(UiClip, ClipsNestFollowTheTransformAndEndAtPop) {
  Atlas atlas;
  Canvas canvas(atlas, YAxis::down);
  canvas.push({.at = {2, 0}});
  canvas.clip({{0, 0}, {4, 3}});
  canvas.clip({{-9, 1}, {9, 9}});
  canvas.tile({{-9, -9}, {9, 9}}, "#f00");
  canvas.pop();
  canvas.tile({{0, 7}, {8, 8}}, "#f00");
  Frame frame;
  frame.reset({8, 8});
  frame.add_view(canvas, Projection::pixels({8, 8}));
  const Image image = Offscreen().render(frame);
  EXPECT_EQ(std::ranges::count(image.pixels, Color("#f00")), 4 * 2 + 8);
  EXPECT_EQ(image.at(2, 1), Color("#f00"));
}

}  // namespace
}  // namespace reprise::test
