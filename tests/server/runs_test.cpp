// A Program that is given a server.

#include <reprise/app/detail/build_facts.hpp>
#include <reprise/content/notices.hpp>
#include <reprise/input.hpp>
#include <reprise/net.hpp>
#include <reprise/save.hpp>

#include "app/online.hpp"
#include "guests.hpp"
#include "support/samples.hpp"

namespace reprise::test {
namespace {

struct Purse {
  int coins = 0;
};

struct OnlineGame {
  OnlineGame(const std::function<void(Game&)>& define, detail::Flags given)
      : program{.define = define}, flags(std::move(given)) {
    use_storage(game, saves);
    define(game);
    start();
  }
  void start() {
    const auto note = [this](const std::string& error, bool) { errors.push_back(error); };
    online = detail::onliner.start({program,
                                    flags,
                                    game.start(),
                                    {},
                                    [this](Record& record) { game.gather(record); },
                                    [](const Record&) { return true; },
                                    note});
  }

  Program program;
  detail::Flags flags;
  std::shared_ptr<Storage> saves = std::make_shared<MemoryStorage>();
  Game game;
  std::vector<std::string> errors;
  std::unique_ptr<detail::Online> online;
};

class Runs : public Guests {
 public:
  void play_until(std::string_view what, const std::function<bool()>& holds) {
    until(what, [&] {
      for (OnlineGame& run : runs) run.online->frame(1.0 / 120, {});
      return holds();
    });
  }

  std::deque<OnlineGame> runs;
};

TEST_F(Runs, ADesyncLeavesBothSidesStatesOnDiskAndNamesTheField) {
  const std::string url = start().url();
  for (const int wage : {1, 2}) {
    const auto define = [wage](Game& game) {
      game.use(Actions{.seats = 2});
      game.system("pay", Stage::fixed, [wage](Purse& purse) { purse.coins += wage; });
    };
    runs.emplace_back(
        define, detail::Flags{
                    .rollback = true, .data_folder = folder.path / std::to_string(wage), .server = url, .room = "den"});
  }
  play_until("both reports", [&] { return !runs[0].errors.empty() && !runs[1].errors.empty(); });
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path)) {
    const std::string name = relative(entry.path(), folder.path);
    if (name.find("desync") != std::string::npos)
      files[name[0] + name.substr(name.find_first_not_of("0123456789", 9))] = folder.read(name);
  }
  EXPECT_EQ(files.at("1-ours.state"), files.at("2-theirs.state"));
  EXPECT_EQ(files.at("2-ours.state"), files.at("1-theirs.state"));
  EXPECT_NE(files.at("1-ours.state"), files.at("2-ours.state"));
  EXPECT_THAT(files.at("1.txt"), mentions("Purse.coins"));
  EXPECT_THAT(runs[1].errors[0], mentions("Purse.coins", "desync-"));
}

TEST_F(Runs, AnInviteLinkLeadsToItsRoomAndAGuestIsTheSameNextTime) {
  const auto define = [](Game& game) {
    game.use(Net{.room = {.kind = RoomKind::friends}});
    game.system("win", Stage::fixed, [](World& world, const NetState& net, Purse& purse) {
      if (net.me != 0 && purse.coins++ == 0) world.post(Achieved{.total = "wins"}, Delivery::confirmed);
    });
  };
  const auto players = [&](int run) { return runs[run].game.world().resource<NetState>().room.players; };
  OnlineGame& first = runs.emplace_back(define, detail::Flags{.server = start().url(), .name = "Zoë"});
  play_until("a room", [&] { return players(0).size() == 1; });
  const std::string invite = notices_of(first.game).all().back();
  runs.emplace_back(define, detail::Flags{.server = invite.substr(invite.find("http://"))});
  play_until("a friend", [&] { return players(1).size() == 2; });
  EXPECT_EQ(players(1)[0].profile.name, "Zoë");

  first.online->finish();
  first.online.reset();
  first.game = Game();
  use_storage(first.game, first.saves);
  define(first.game);
  first.flags.name.clear();
  first.start();
  play_until("the return", [&] { return players(0).size() == 2; });
  EXPECT_EQ(players(0)[0].profile.name, "Zoë");
  EXPECT_EQ(platform_of(first.game).add_to_total("wins", 0), 2);
}

TEST_F(Runs, ServerSavesFollowTheTokenToAnotherDeviceAndAreThereBeforeTheRoom) {
  const std::string url = start().url();
  std::map<std::string, std::string> token;
  for (const int launch : {1, 2}) {
    const auto define = [&](Game& game) {
      for (const auto& [name, text] : token) save_place_of(game).storage->write(name, text);
      game.use(Net{}, Save<Purse>{}, ServerSaves{});
    };
    OnlineGame& run = runs.emplace_back(define, detail::Flags{.server = url});
    play_until("a room", [&] { return run.game.world().resource<NetState>().me != 0; });
    EXPECT_EQ(++run.game.world().resource<Purse>().coins, launch);
    run.online->frame(0.1, {});
    run.online->finish();
    ASSERT_THAT(run.saves->names(), testing::ElementsAre(testing::StartsWith("server-")));
    token[run.saves->names()[0]] = run.saves->read(run.saves->names()[0]).value_or("");
    runs.clear();
  }
}

TEST_F(Runs, FlagsThatCannotWorkAreRefused) {
  const auto with_net = [](Game& game) { game.use(Net{}); };
  const std::string url = start().url();
  EXPECT_THAT([&] { OnlineGame(with_net, {.rollback = true, .server = url}); },
              refuses_with<BadInput>("without rollback"));
  EXPECT_THAT([&] { OnlineGame(with_net, {.server = url, .room = "a room"}); },
              refuses_with<BadInput>("'a room' can't be"));
}

TEST_F(Runs, ATokenFileOfVersionOneStillNamesItsGuest) {
  const RunningServer& server = start();
  const std::string name = fmt::format("server-{:016x}.txt", key_of(fmt::format("127.0.0.1:{}", server.port)));
  const auto define = [&](Game& game) {
    save_place_of(game).storage->write(name, stored_sample("server/version_1.token"));
    game.use(Net{});
  };
  OnlineGame& run = runs.emplace_back(define, detail::Flags{.server = server.url()});
  const auto players = [&] { return run.game.world().resource<NetState>().room.players; };
  play_until("a room", [&] { return !players().empty(); });
  EXPECT_THAT(players().at(0).profile, testing::FieldsAre("21b3a040090b8832aac63ec3ceb1bc10", "Zoë", true));
}

}  // namespace
}  // namespace reprise::test
