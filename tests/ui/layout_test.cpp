#include <cstdlib>

#include "rig.hpp"
#include "support/refusal.hpp"

namespace {
thread_local std::size_t allocations = 0;
}

#ifndef __has_feature
#define __has_feature(name) 0  // NOLINT(bugprone-reserved-identifier)
#endif
// The address sanitizer has an allocator of its own.
#if !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer)
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
#endif

namespace reprise::test {
namespace {

/// A unit is a pixel, and the view's content starts at the origin.
Preview laid_out(const ViewFunction& show) {
  const ViewOptions corner{.anchor = Align::top_left, .offset = {-14, -14}, .safe = false};
  return UiRig().views().preview(show, {.size = {1000, 635}, .view = corner});
}

void cell(Ui& ui, const Layout& box) {
  ui.column(box, [] {});
}

TEST(UiLayout, GapAndPaddingPlaceChildren) {
  const Preview view = laid_out([](Ui& ui) {
    ui.panel({.key = "panel", .dir = Direction::row, .gap = 5, .pad = Padding(1, 2, 3, 4)}, [&] {
      cell(ui, {.key = "a", .w = 10, .h = 40});
      ui.spacer(7);
      cell(ui, {.key = "b", .w = 20, .h = 20});
    });
  });
  EXPECT_EQ(view["panel"].rect, Rect::at({0, 0}, {51, 46}));
  EXPECT_EQ(view["a"].rect, Rect::at({1, 2}, {10, 40}));
  EXPECT_EQ(view["b"].rect, Rect::at({28, 12}, {20, 20}));
}

TEST(UiLayout, JustifyAndAlignShareTheSpareRoom) {
  const auto second = [](Justify justify, Across align) {
    return laid_out([&](Ui& ui) {
             ui.row({.gap = 0, .align = align, .justify = justify, .w = 100, .h = 50}, [&] {
               cell(ui, {.w = 10});
               cell(ui, {.key = "b", .w = 10, .min_h = 10});
             });
           })["b"]
        .rect;
  };
  EXPECT_EQ(second(Justify::start, Across::start), Rect::at({10, 0}, {10, 10}));
  EXPECT_EQ(second(Justify::center, Across::center), Rect::at({50, 20}, {10, 10}));
  EXPECT_EQ(second(Justify::end, Across::end), Rect::at({90, 40}, {10, 10}));
  EXPECT_EQ(second(Justify::between, Across::stretch), Rect::at({90, 0}, {10, 50}));
  EXPECT_EQ(second(Justify::around, Across::start), Rect::at({70, 0}, {10, 10}));
}

TEST(UiLayout, FillAndGrowStopAtLimitsAndAbsoluteLeavesTheFlow) {
  const Preview view = laid_out([](Ui& ui) {
    ui.row({.gap = 0, .w = 400, .h = 100}, [&] {
      cell(ui, {.key = "capped", .w = Length::fill, .max_w = 30});
      cell(ui, {.key = "badge", .w = 10, .h = 10, .absolute = Absolute{Align::bottom_right, {-1, -2}}});
      cell(ui, {.key = "fill", .w = Length::fill, .h = Length::fill});
      cell(ui, {.key = "grow", .w = 70, .grow = 2});
    });
  });
  EXPECT_EQ(view["capped"].rect.size().x, 30);
  EXPECT_EQ(view["fill"].rect, Rect::at({30, 0}, {100, 100}));
  EXPECT_EQ(view["grow"].rect.size().x, 270);
  EXPECT_EQ(view["badge"].rect, Rect::at({389, 88}, {10, 10}));
}

TEST(UiLayout, AGridHasEqualColumnsAndRowsAsTallAsTheirTallestCell) {
  const Preview view = laid_out([](Ui& ui) {
    ui.grid(2, {.gap = 10}, [&] {
      cell(ui, {.key = "a", .min_w = 5, .min_h = 5});
      cell(ui, {.w = 40, .h = 30});
      cell(ui, {.key = "c", .h = 8});
    });
  });
  EXPECT_EQ(view["a"].rect, Rect::at({0, 0}, {40, 30}));
  EXPECT_EQ(view["c"].rect, Rect::at({0, 40}, {40, 8}));
}

TEST(UiLayout, TextAndTargetsKeepTheirLeastSizesOnEveryScreen) {
  UiRig rig;
  const auto show = [](Ui& ui) {
    ui.label("small", {.size = 4});
    ui.label("cap", {.size = 4, .tiny = true});
    ui.button("x", {.box = {.w = 5, .h = 5}});
  };
  const Preview phone = rig.views().preview(show, {.size = {390, 844}, .touch = true});
  const Preview desktop = rig.views().preview(show, {.size = {1920, 1080}});
  EXPECT_NEAR(phone.scale, 0.8f, 0.01f);
  EXPECT_NEAR(desktop.scale, 1.7f, 0.01f);
  EXPECT_NEAR(phone["small"].text_size, 16, 0.01f);
  EXPECT_NEAR(desktop["small"].text_size, 16, 0.01f);
  EXPECT_LT(phone["cap"].text_size, 4);
  EXPECT_TRUE(nearly(phone["x"].rect.size(), Vec2(56), 0.01f));
  EXPECT_TRUE(nearly(desktop["x"].rect.size(), Vec2(44), 0.01f));
  preferences_of(rig.game).text_size = 1.5f;
  EXPECT_NEAR(rig.views().preview(show, {.size = {390, 844}})["small"].text_size, 24, 0.01f);
}

TEST(UiLayout, OverlongTextWrapsOrEndsInAnEllipsis) {
  UiRig rig({390, 844});
  const std::string words = "{} %s <b>\xff " + std::string(150, 'W');
  rig.menu([&](Ui& ui) {
    ui.panel({.w = 900}, [&] {
      ui.label(words, {.key = "wrapped"});
      ui.label(words, {.key = "cut", .lines = 2});
      ui.row([&] {
        ui.button(words);
        ui.button(words);
      });
    });
  });
  const Rect screen{{0, 0}, {390, 844}};
  for (const Widget& widget : rig.views().widgets()) EXPECT_TRUE(lies_within(widget.rect, screen));
  for (const Drawing& drawing : rig.drawn()) EXPECT_TRUE(lies_within(drawing.box, screen));
  EXPECT_GT(rig.get("wrapped").rect.size().y, 100);
  EXPECT_NEAR(rig.get("cut").rect.size().y, 40, 0.1f);
  EXPECT_EQ(rig.get("cut").text, words);
}

TEST(UiLayout, AControlGoesUnderALabelThatHasNoRoomBesideIt) {
  UiRig rig;
  float volume = 0;
  const auto slider = [&] {
    return rig.views().preview([&](Ui& ui) { ui.slider("Everything", volume); }, {.size = {390, 844}})["Everything"];
  };
  EXPECT_GT(slider().control.min.x, 150);
  preferences_of(rig.game).text_size = 2;
  EXPECT_LT(slider().control.min.x, 60);
  EXPECT_GT(slider().control.min.y, slider().rect.min.y + 32);
}

TEST(UiLayout, AnImageKeepsItsProportions) {
  UiRig rig;
  rig.game.service<Renderer2D>().atlas().put("flag", Image(8, 4));
  rig.menu([](Ui& ui) { ui.image("flag", {.tint = "#f00", .box = {.w = 80}}); });
  EXPECT_TRUE(nearly(rig.drawn_in("#f00").value().box.size(), Vec2(80, 40) * 720.f / 635.f, 0.01f));
}

TEST(UiLayout, AViewSlidesTheShortestWayOutOfInsetsAndZones) {
  UiRig rig;
  const auto corner = [&](bool safe) {
    const auto show = [](Ui& ui) { cell(ui, {.w = 100, .h = 100}); };
    return rig.views().preview(show, {.size = {1000, 635}, .view = {.anchor = Align::top_left, .safe = safe}}).rect.min;
  };
  rig.devices().set_screen({.safe = {.left = 20, .top = 5}});
  EXPECT_EQ(corner(true), Vec2(20, 5));
  rig.views().reserve("buttons", {.size = {130, 56}});
  EXPECT_EQ(corner(true), Vec2(20, 56));
  rig.views().reserve("buttons", {.size = {50, 300}});
  EXPECT_EQ(corner(true), Vec2(50, 5));
  EXPECT_EQ(corner(false), Vec2(0, 0));
}

TEST(UiLayout, ABoxOfPixelsIsMovedClearOfZonesWhereThereIsRoom) {
  UiRig rig({1920, 1080});
  const auto cleared = [&](Vec2 corner) { return rig.views().clear_of_zones(Rect::at(corner, {100, 50})); };
  rig.devices().set_screen({.safe = {.left = 30}});
  rig.views().reserve("map", {.anchor = Align::top_right, .size = {300, 200}});
  EXPECT_TRUE(nearly(cleared({500, 500}).min, {500, 500}, 0.01f));
  EXPECT_TRUE(nearly(cleared({0, 500}).min, {30, 500}, 0.01f));
  EXPECT_TRUE(nearly(cleared({1600, 20}).max, {1620, 70}, 0.01f));
  EXPECT_TRUE(nearly(cleared({1800, 170}).min, {1800, 200}, 0.01f));
  rig.views().reserve("map", {.size = {1920, 1080}});
  EXPECT_TRUE(nearly(cleared({500, 500}).min, {500, 500}, 0.01f));
}

TEST(UiLayout, AViewThatFillsTakesTheSafeAreaOrTheWholeScreen) {
  UiRig rig;
  rig.devices().set_screen({.safe = {.left = 40}});
  const auto place = [&](const ViewOptions& options) {
    const auto show = [](Ui& ui) { cell(ui, {.w = 100, .h = 100}); };
    return rig.views().preview(show, {.size = {1000, 635}, .view = options}).rect;
  };
  EXPECT_EQ(place({}).size(), Vec2(100 + 2 * 14));
  EXPECT_EQ(place({.fill = true}).min, Vec2(40, 0));
  EXPECT_EQ(place({.fill = true}).max, Vec2(1000, 635));
  EXPECT_EQ(place({.safe = false, .fill = true}).size(), Vec2(1000, 635));
}

TEST(UiLayout, AViewKnowsWhenTheScreenTurnsUpright) {
  UiRig rig;
  bool upright = true;
  rig.menu([&](Ui& ui) { upright = ui.portrait(); });
  EXPECT_FALSE(upright);
  for (const int width : {390, 844}) {
    rig.game.service<Renderer2D>().set_size({width, 844});
    rig.frames();
    EXPECT_EQ(upright, width == 390);
  }
}

TEST(UiLayout, AMistakeNamesItsView) {
  UiRig rig;
  EXPECT_THAT([&] { rig.menu([](Ui& ui) { ui.grid(0, [] {}); }); }, refuses_with("'menu'", "0 columns"));
}

TEST(UiLayout, ASteadyViewAllocatesNothing) {
  UiRig rig;
  float volume = 0;
  bool on = false;
  int index = 0;
  std::string name = "A name that is too long for a short string";
  rig.menu([&](Ui& ui) {
    ui.tabs(index, {"One", "Two"});
    ui.list(std::views::iota(0, 70), [&](int row) {
      ui.row([&] {
        ui.label(name, {.lines = row % 3});
        ui.slider("Volume", volume);
        ui.toggle("On", on);
        ui.text_field("Name", name);
        ui.button("Kick", {.hotkey = "K"});
        ui.custom({.w = 9, .h = 9}, [row](Canvas& canvas, const Rect& box) { canvas.circle(box.min, row, "#fff"); });
      });
    });
  });
  rig.game.step(3);
  const std::size_t before = allocations;
  if (before == 0) GTEST_SKIP() << "This build doesn't count allocations.";
  rig.game.step(5);
  EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace reprise::test
