#include "rig.hpp"

namespace reprise::test {
namespace {

using enum PadButton;
using Texts = std::vector<std::string>;

struct Form : UiRig {
  explicit Form(IVec2 size = {1280, 720}) : UiRig(size) {
    menu([this](Ui& ui) {
      ui.panel([&] {
        ui.tabs(tab, {"One", "Two", "Three"});
        ui.slider("Music", music);
        ui.toggle("Mute", mute);
        ui.choice("Quality", quality, {"Low", "Medium", "High"});
        submits += ui.text_field("Name", name, {.most_letters = 4}).submitted ? 1 : 0;
        ui.button("Locked", {.disabled = true});
        plays += ui.button("Play", {.hotkey = "P", .pad_hotkey = start}) ? 1 : 0;
      });
    });
  }

  int tab = 0, plays = 0, submits = 0;
  float music = 0.5f;
  bool mute = false;
  Quality quality = Quality::low;
  std::string name;
};

TEST(UiControls, AKeyboardWorksThemAllBetweenTwoFrames) {
  Form form;
  form.keys({"Right", "Down", "Right", "Right", "Tab", "Space", "Down", "Left", "Down", "Down", "Enter", "Enter"});
  EXPECT_EQ(form.tab, 1);
  EXPECT_FLOAT_EQ(form.music, 0.6f);
  EXPECT_TRUE(form.mute);
  EXPECT_EQ(form.quality, Quality::high);
  EXPECT_EQ(form.plays, 2);
  form.frames(3);
  EXPECT_EQ(form.plays, 2);
  EXPECT_EQ(form.get("Music").detail, "60%");
}

TEST(UiControls, APadWorksThemAndTypesOnAGridOfKeys) {
  Form form;
  form.pad({down, left, rb, rb, lb, down, a, down, right, down, a});
  EXPECT_EQ(form.tab, 1);
  EXPECT_FLOAT_EQ(form.music, 0.45f);
  EXPECT_TRUE(form.mute);
  EXPECT_EQ(form.quality, Quality::medium);
  form.pad({a, right, a, down, a, x, a, start});
  EXPECT_EQ(form.name, "Abp");
  EXPECT_EQ(form.submits, 1);
  EXPECT_EQ(form.focus(), "Name");
}

TEST(UiControls, AFingerWorksThemOnAPhoneAndADesktop) {
  for (const IVec2 size : {IVec2(390, 844), IVec2(844, 390), IVec2(1920, 1080)}) {
    Form form(size);
    form.touch("Three");
    form.touch("Mute");
    const Rect track = form.get("Music").control;
    form.swipe(track.center(), track.max + Vec2(50, -20));
    form.touch("Quality");
    EXPECT_EQ(form.tab, 2);
    EXPECT_TRUE(form.mute);
    EXPECT_EQ(form.music, 1);
    EXPECT_NE(form.quality, Quality::low);
    form.touch("Name");
    for (const char* key : {"o", "k", "Done"}) form.touch(key);
    EXPECT_EQ(form.name, "Ok");
  }
}

TEST(UiControls, AClickCountsOnlyWhereItBeganAndADisabledButtonRefuses) {
  Form form;
  form.swipe(form.get("Play").rect.center(), {0, 0});
  EXPECT_EQ(form.plays, 0);
  form.click(form.get("Locked").rect.center());
  form.click(form.get("Play").rect.center());
  form.click(form.get("Music").control.min + Vec2(0, 5));
  EXPECT_EQ(form.plays, 1);
  EXPECT_EQ(form.music, 0);
  EXPECT_EQ(form.sounds, (Texts{"error", "click", "tick"}));
}

TEST(UiControls, HotkeysPressAndShowForTheDeviceInUse) {
  Form form;
  form.keys({"P"});
  EXPECT_EQ(form.get("Play").detail, "P");
  form.pad({start});
  EXPECT_EQ(form.get("Play").detail, "Start");
  form.touch("Play");
  EXPECT_EQ(form.get("Play").detail, "");
  EXPECT_EQ(form.plays, 3);
}

TEST(UiControls, AFieldEditsWholeLettersUpToItsLimit) {
  Form form;
  ASSERT_TRUE(form.views().focus("Name"));
  form.keys({"Enter", "P", "S"});
  EXPECT_TRUE(form.devices().typing());
  form.send(TextEvent{"é\n\xff日xyz"});
  EXPECT_EQ(form.name, "é日xy");
  form.keys({"Left", "Left", "Backspace", "Home", "Delete", "End"});
  form.send(TextEvent{"ü"});
  EXPECT_EQ(form.name, "xyü");
  form.click(form.get("Name").control.min + Vec2(2, 5));
  EXPECT_EQ(form.get("Name").value, 0);
  form.keys({"Enter"});
  EXPECT_FALSE(form.devices().typing());
  EXPECT_EQ(form.submits, 1);
  EXPECT_EQ(form.plays, 0);
  form.keys({"Enter"});
  form.views().remove("menu");
  form.frames();
  EXPECT_FALSE(form.devices().typing());
}

TEST(UiFocus, AHeldStickRepeatsWhileTheWorldIsFrozen) {
  Form form;
  form.game.world().set_time_scale(0);
  form.views().focus("Music");
  for (const float travel : {0.3f, 0.6f, 0.5f, 0.9f}) form.send(PadAxisEvent{0, PadAxis::left_x, travel});
  form.frames(20);
  EXPECT_FLOAT_EQ(form.music, 0.55f);
  form.frames(18);
  EXPECT_FLOAT_EQ(form.music, 0.7f);
  form.send(PadAxisEvent{0, PadAxis::left_x, 0});
  form.frames(30);
  EXPECT_FLOAT_EQ(form.music, 0.7f);
}

TEST(UiFocus, ItMovesByPlaceAndOutlivesItsNode) {
  UiRig rig;
  Texts names{"a", "b", "c", "d", "e", "f"};
  rig.menu([&](Ui& ui) {
    ui.grid(3, [&] {
      for (const std::string& name : names) ui.button(name, {.focus = name == "b"});
    });
  });
  Texts visited{rig.focus()};
  for (const char* key : {"Down", "Right", "Right", "Up", "Left", "Up"}) {
    rig.keys({key});
    visited.push_back(rig.focus());
  }
  EXPECT_EQ(visited, (Texts{"b", "e", "f", "f", "c", "b", "f"}));
  names.pop_back();
  rig.frames();
  EXPECT_EQ(rig.focus(), "e");
}

TEST(UiScroll, FollowsTheFocusTheWheelAndAFingerAndClips) {
  UiRig rig;
  int pressed = -1;
  rig.menu([&](Ui& ui) {
    ui.list(std::views::iota(0, 20), {.key = "list", .h = 200}, [&](int row) {
      if (ui.button("Same", {.key = row == 19 ? "last" : ""})) pressed = row;
    });
    ui.button("Back");
  });
  EXPECT_FALSE(rig.get("last").visible);
  for (int row = 0; row < 19; ++row) rig.keys({"Down"});
  EXPECT_TRUE(lies_within(rig.get("last").rect, rig.get("list").rect));
  rig.keys({"Up", "Enter", "Down", "Down"});
  EXPECT_EQ(pressed, 18);
  EXPECT_EQ(rig.focus(), "Back");

  const Vec2 middle = rig.get("list").rect.center();
  rig.send(MouseMoveEvent{middle, {1, 1}});
  rig.send(WheelEvent{100});
  EXPECT_EQ(rig.get("list").value, 0);
  rig.swipe(middle, middle - Vec2(0, 90));
  EXPECT_NEAR(rig.get("list").value, 90, 0.01f);
  EXPECT_EQ(pressed, 18);
  EXPECT_TRUE(rig.drawn_in(ThemeColors().dim)) << "its bar";
  const auto faces = std::ranges::count(rig.drawn(), ThemeColors().raised, &Drawing::color);
  EXPECT_TRUE(faces >= 4 && faces <= 6) << faces;
  const Frame& frame = rig.game.service<Renderer2D>().frame();
  const FrameView& overlay = frame.views.back();
  EXPECT_TRUE(lies_within(overlay.reach_of(frame.batches_of(overlay).front()), rig.get("list").rect.grown(1)));
}

TEST(UiScroll, KeysScrollTextThatIsTallerThanTheScreen) {
  UiRig rig;
  rig.menu([](Ui& ui) {
    ui.label(std::string(40, '\n'));
    ui.label("The end");
  });
  EXPECT_FALSE(rig.get("The end").visible);
  for (int press = 0; press < 10; ++press) rig.keys({"Down"});
  EXPECT_TRUE(rig.get("The end").visible);
}

}  // namespace
}  // namespace reprise::test
