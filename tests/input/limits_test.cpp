#include "input/played.hpp"

namespace reprise::test {
namespace {

struct InputLimits : testing::Test, Played {};

TEST_F(InputLimits, AllEightSeatsCanBeTaken) {
  Game full;
  full.use(Actions{.seats = 8});
  for (int pad = 0; pad < 9; ++pad) full.service<Devices>().handle(PadButtonEvent{pad, PadButton::a, true});
  EXPECT_TRUE(full.service<Controls>().joined(7));
  EXPECT_FALSE(full.service<Devices>().seat_last_device());
}

TEST_F(InputLimits, AHundredPressesWaitAndTheNextIsDropped) {
  for (const int taps : {100, 101}) {
    const int before = seen().presses;
    for (int count = 0; count < taps; ++count) tap("Space");
    EXPECT_EQ(after(210).presses - before, 100);
  }
}

TEST_F(InputLimits, APointerStopsAtAMillionUnits) {
  controls().set_pointer("aim", {999'999, -1'000'001});
  EXPECT_EQ(after(1).aim.position, Vec2(999'999, -1'000'000));
}

TEST_F(InputLimits, ASlotHoldsThirtyTwoInputs) {
  Bindings& bindings = devices().bindings();
  std::vector<PhysicalInput> keys;
  keys.reserve(33);
  for (int code = 120; code < 152; ++code) keys.push_back(PhysicalInput::key(fmt::format("Key{}", code)));
  bindings.set({"jump"}, keys);
  std::string json = devices().export_bindings();
  EXPECT_THAT(devices().import_bindings(json), testing::IsEmpty());
  EXPECT_EQ(bindings.inputs({"jump"}), keys);

  keys.push_back(PhysicalInput::key("J"));
  EXPECT_FALSE(bindings.rebind({"jump"}, keys.back(), OnConflict::swap, 32).done);
  EXPECT_THAT([&] { bindings.set({"jump"}, keys); }, refuses_with("'Jump'", "32 inputs at most"));
  EXPECT_THAT(devices().import_bindings(json.insert(json.find(']'), R"(,"J")")),
              testing::ElementsAre(mentions("'jump.keyboard'", "up to 32")));
}

TEST_F(InputLimits, StoredBindingsMayFill256KiBAndReportTwentyProblems) {
  std::string json = R"({"version":1,"actions":{)";
  for (int gone = 0; gone < 21; ++gone) json += fmt::format(R"("gone{}":{{}},)", gone);
  json += R"("jump":{"keyboard":["J"]}}})";
  json.resize(1 << 18, ' ');
  EXPECT_EQ(devices().import_bindings(json).size(), 20u);
  EXPECT_EQ(prompt_for(devices(), "jump").text, "J");
  EXPECT_THAT(devices().import_bindings(json + ' '), testing::ElementsAre(mentions("over 256 KiB", "the game's own")));
}

TEST_F(InputLimits, AGroupHasTwoSticksFourButtonsAndACorner) {
  Actions actions{{Action::axis2d("move", {.touch = OnTouch::stick}),
                   Action::axis2d("look", {.touch = OnTouch::second_stick}),
                   Action::button("pause", {.touch = OnTouch::corner_button})}};
  for (const char* name : {"a", "b", "c", "d"}) actions.map.push_back(Action::button(name, {.touch = OnTouch::button}));
  Game full;
  full.use(actions);
  EXPECT_EQ(full.service<Devices>().touch().sticks.size(), 2u);
  EXPECT_EQ(full.service<Devices>().touch().buttons.size(), 5u);
  for (const Action& extra :
       {Action::button("it", {.touch = OnTouch::button}), Action::button("it", {.touch = OnTouch::corner_button}),
        Action::axis("it", {.touch = OnTouch::second_stick})}) {
    Actions over = actions;
    over.map.push_back(extra);
    EXPECT_THAT([&] { Game().use(over); }, refuses_with("group"));
  }
}

TEST_F(InputLimits, ARumbleIsCutToTenSeconds) {
  tap(0, PadButton::a);
  for (const float seconds : {9.9f, 10.1f}) {
    devices().rumble({.seconds = seconds});
    EXPECT_EQ(devices().take_rumbles().at(0).seconds, std::min(seconds, 10.f));
  }
}

}  // namespace
}  // namespace reprise::test
