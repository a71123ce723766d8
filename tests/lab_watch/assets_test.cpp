#include "lab/verify/verify.hpp"
#include "watched.hpp"

namespace reprise::test {
namespace {

struct WatchedFiles : Watched {
  WatchedFiles() {
    folder.write("ice.txt", "thin");
    rink.program.asset_folder = folder.path;
    rink.program.define = [define = rink.program.define](Game& game) {
      define(game);
      assets_of(game).add("ice", {.type = "text", .path = "ice.txt", .for_rules = true});
      game.scene([](World& world, const RuleAssets& assets) { world.spawn(Label{assets.get<std::string>("ice")}); });
    };
  }

  static void show(Viewing& viewing, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      viewing.update_assets(1. / 60, false);
      viewing.frame(1. / 60);
    }
  }
  /// As the rules have it, and as it is shown.
  static std::string ice(const Viewing& viewing) {
    return RuleAssets(viewing.game()).get<std::string>("ice") + " " + assets_of(viewing.game()).get<std::string>("ice");
  }
};

TEST_F(WatchedFiles, AReloadIsOnTheTimelineAndSurvivesATakeOverAndAResume) {
  Viewing viewing(rink, lab::Start{});
  show(viewing, 40);
  folder.write("ice.txt", "thick");
  show(viewing, 40);
  EXPECT_EQ(ice(viewing), "thick thick");
  viewing.seek(20);
  show(viewing, 1);
  EXPECT_EQ(ice(viewing), "thin thin");
  viewing.take_over();
  show(viewing, 2);
  EXPECT_EQ(ice(viewing), "thick thick");

  folder.write("ice.txt", "melted");
  const Replay replay(viewing.replay(true));
  EXPECT_TRUE(lab::verify(rink, replay).same);
  Viewing resumed(rink, replay, true);
  EXPECT_TRUE(resumed.game().world().named("thin"));
  resumed.set_paused(false);
  show(resumed, 2);
  EXPECT_EQ(ice(resumed), "thick thick");
  show(resumed, 40);
  EXPECT_EQ(ice(resumed), "melted melted");
  resumed.restart();
  EXPECT_TRUE(resumed.game().world().named("melted"));
}

}  // namespace
}  // namespace reprise::test
