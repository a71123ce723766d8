#include "party.hpp"

namespace reprise::test {
namespace {

using testing::SizeIs;

struct Shot {
  float angle = 0;
  Entity target;
};
struct Chat {
  std::string text;
};
struct Wave {};
struct Boom {
  int size = 0;
};
struct Cheer {
  int loudness = 0;
};
struct Sit {
  int chair = 0;
  Entity seat;
};

class Calls : public Party {
 public:
  void SetUp() override {
    const auto define_calls = [](Game& game) {
      add_call<Shot>(game, {.rate = 4, .check = [](const World&, u16, const Shot& shot) { return shot.angle != 0; }});
      add_call<Chat>(game, {.to = Audience::all});
      add_call<Wave>(game, {.to = Audience::others, .host_only = true});
      add_event<Boom>(game);
      add_event<Cheer>(game, {.from_anyone = true,
                              .check = [](const World&, u16, const Cheer& cheer) { return cheer.loudness < 99; }});
      add_claim<Sit>(
          game, {.window_seconds = 0.15f, .check = [](const World&, u16, const Sit& sit) { return sit.chair != 13; }});
      keep_log<Call<Shot>>(game);
      keep_log<Call<Chat>>(game);
      keep_log<Call<Wave>>(game);
      keep_log<Boom>(game);
      keep_log<Cheer>(game);
      keep_log<Call<Sit>>(game);
      keep_log<Settled<Sit>>(game);
    };
    open(3, {}, define_calls);
  }
  ClaimResult result(int peer) {
    EXPECT_THAT(log<Settled<Sit>>(peer), SizeIs(1));
    return log<Settled<Sit>>(peer).at(0).result;
  }
};

TEST_F(Calls, ACallReachesTheHostWithItsSenderAndItsEntitiesEvenOneJustSpawned) {
  call(world(1), Shot{1.5f, spawn(1, Badge{})});
  call(world(2), Shot{0});
  play(0.2);
  ASSERT_THAT(log<Call<Shot>>(0), SizeIs(1));
  EXPECT_EQ(to_json(log<Call<Shot>>(0)[0]), to_json(Call<Shot>{net(1).me, {1.5f, only<Badge>(0)}}));
  EXPECT_EQ(refused(0, Refusal::failed_check), 1);
  EXPECT_THAT(log<Call<Shot>>(2), SizeIs(0));
}

TEST_F(Calls, EachAudienceGetsItOnceAndAMenuCanCallByACommand) {
  games[1]->send(Chat{"hello"});
  call(world(0), Wave{});
  call(world(1), Wave{});
  play(0.2);
  for (const int peer : {0, 1, 2}) {
    EXPECT_THAT(log<Call<Chat>>(peer), SizeIs(1));
    EXPECT_THAT(log<Call<Wave>>(peer), SizeIs(peer == 0 ? 0 : 1));
  }
  EXPECT_EQ(refused(1, Refusal::not_host), 1);
}

TEST_F(Calls, APlayerKeepsToTheRate) {
  for (int shot = 0; shot < 10; ++shot) call(world(1), Shot{1});
  play(0.2);
  EXPECT_THAT(log<Call<Shot>>(0), SizeIs(4));
  EXPECT_EQ(refused(1, Refusal::too_fast), 6);
}

TEST_F(Calls, AnEventIsShownOnceOnEveryPeerAndNotAgainAfterAChangeOfHost) {
  int shown = 0;
  games[2]->system("show", Stage::update, [&shown](Reader<Boom> booms) { shown += booms.size(); });
  announce(world(0), Boom{3});
  play(0.2);
  give_host(1);
  links[2]->drop(0.5);
  play(1);
  for (const int peer : {0, 1, 2}) EXPECT_THAT(log<Boom>(peer), SizeIs(1));
  EXPECT_EQ(shown, 1);
  EXPECT_THAT(log<Boom>(arrive()), SizeIs(0));
}

TEST_F(Calls, TheEarliestClaimByTheRoomsClockWinsEvenAgainstTheHost) {
  claim(world(2), Sit{3});
  claim(world(2), Sit{3});
  play(1.0 / 60);
  claim(world(0), Sit{3});
  claim(world(1), Sit{4});
  play(0.5);
  EXPECT_EQ(result(2), ClaimResult::won);
  EXPECT_EQ(result(0), ClaimResult::lost);
  EXPECT_EQ(result(1), ClaimResult::won);
  ASSERT_THAT(log<Call<Sit>>(0), SizeIs(2));
  EXPECT_EQ(log<Call<Sit>>(0)[0].from, net(2).me);
}

TEST_F(Calls, AClaimIsRejectedByItsCheckAndLostOnceItsEntityIsGone) {
  const Entity chair = world(0).spawn(Networked{}, Badge{});
  play(0.2);
  claim(world(1), Sit{13});
  claim(world(2), Sit{1, only<Badge>(2)});
  world(0).despawn(chair);
  play(0.5);
  EXPECT_EQ(result(1), ClaimResult::rejected);
  EXPECT_EQ(result(2), ClaimResult::lost);
}

TEST_F(Calls, AClaimIsSentAgainToANewHostAndTimesOutWithNone) {
  claim(world(2), Sit{1});
  play(0.1);
  links[0]->leave();
  play(0.6);
  EXPECT_EQ(result(2), ClaimResult::won);
  EXPECT_THAT(log<Call<Sit>>(1), SizeIs(1));
  claim(world(1), Sit{2});
  links[1]->drop(20);
  play(5.1);
  EXPECT_EQ(result(1), ClaimResult::timed_out);
}

TEST_F(Calls, OnlyAnEventFromAnyoneMayBeAnnouncedByAGuest) {
  announce(world(1), Boom{1});
  announce(world(1), Cheer{7});
  play(0.2);
  for (const int peer : {0, 1, 2}) {
    EXPECT_THAT(log<Boom>(peer), SizeIs(0));
    EXPECT_THAT(log<Cheer>(peer), testing::ElementsAre(testing::Field(&Cheer::loudness, 7)));
  }
  EXPECT_EQ(refused(1, Refusal::not_host), 1);
}

TEST_F(Calls, AnEventThatFailsItsCheckIsNotShownToTheOthers) {
  announce(world(1), Cheer{99});
  play(0.4);
  EXPECT_THAT(log<Cheer>(0), SizeIs(0));
  EXPECT_EQ(refused(0, Refusal::failed_check), 1);
}

}  // namespace
}  // namespace reprise::test
