#include <gmock/gmock.h>

#include "lab/verify/verify.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

struct Tally {
  int count = 0;
};

/// Records 30 steps as a player's game does, going on after errors, and then verifies them.
lab::Finding verify_play(const std::function<void(Game&)>& define) {
  const Lab tally{.program = {.name = "tally", .define = define}};
  Game game = lab::start_game(tally, {}, [](const std::string&) {});
  Recorder recorder = lab::start_recording(tally, {}, game);
  for (Record record; game.ticks() < 30;) {
    game.gather(record);
    recorder.add_tick(record);
    game.tick(record);
  }
  return lab::verify(tally, Replay(recorder.bytes()));
}

void trip_from_step_five(Tally& tally, const Time& time) {
  ++tally.count;
  if (time.step >= 5) fail("tripped");
}

TEST(VerifyErrors, GoesOnPastThoseThatRepeatAndListsThem) {
  const lab::Finding finding = verify_play([](Game& game) {
    game.scene([](World&) { fail("no floor"); });
    game.system("trip", Stage::fixed, trip_from_step_five);
    game.system("paint", Stage::update, [](const Time& time) {
      if (time.step == 9) fail("no brush");
    });
  });
  EXPECT_TRUE(finding.same) << finding.message;
  EXPECT_EQ(finding.step, 30U);
  EXPECT_THAT(finding.errors,
              testing::ElementsAre(mentions("At step 0", "no floor"), mentions("At step 5", "system 'trip'", "tripped"),
                                   mentions("At step 9", "no brush")));
}

TEST(VerifyErrors, FindsAFaultThatComesAfterOne) {
  int calls = 0;
  const lab::Finding finding = verify_play([&](Game& game) {
    game.system("trip", Stage::fixed, trip_from_step_five);
    game.system("leak", Stage::fixed, [&](Tally& tally, const Time& time) {
      if (time.step >= 20) tally.count = ++calls;
    });
  });
  EXPECT_EQ(finding.system, "leak");
  EXPECT_EQ(finding.step, 20U);
  EXPECT_THAT(finding.errors, testing::ElementsAre(mentions("tripped")));
}

TEST(VerifyErrors, NamesOneThatComesInOnlyOneRunOfAStep) {
  // Step 7 runs once to be recorded. Its second and third runs are verify's.
  for (const int failing_run : {2, 3}) {
    int runs = 0;
    const lab::Finding finding = verify_play([&](Game& game) {
      game.system("flicker", Stage::fixed, [&](const Time& time) {
        if (time.step == 7 && ++runs == failing_run) fail("flickered");
      });
    });
    EXPECT_FALSE(finding.same);
    EXPECT_EQ(finding.system, "flicker");
    EXPECT_THAT(finding.message, mentions("At step 7", "flickered", "only one of two runs"));
    EXPECT_THAT(finding.errors, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace reprise::test
