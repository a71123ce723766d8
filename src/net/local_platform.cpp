#include "net/local_platform.hpp"

#include <algorithm>

#include <reprise/save/save.hpp>

namespace reprise {
namespace {

struct Tally {
  RoomKey name;
  int value = 0;
};

struct Achievements {
  std::vector<RoomKey> badges;
  std::vector<Tally> boards;
  std::vector<Tally> totals;
};

int& tally(std::vector<Tally>& tallies, const RoomKey& name, int at_first) {
  const auto found = std::ranges::find(tallies, name, &Tally::name);
  return (found != tallies.end() ? *found : tallies.emplace_back(Tally{name, at_first})).value;
}

/// One player, whose boards hold only their own best.
class LocalPlatform final : public Platform {
 public:
  explicit LocalPlatform(Game& game)
      : kept_(game.service<Achievements>()), place_(save_place_of(game)), settings_(preferences_of(game)) {}

  [[nodiscard]] PlayerProfile player() const override { return {"player", "Player"}; }
  Storage& saves() override { return *place_.storage; }
  Preferences& settings() override { return settings_; }

  void award(const RoomKey& badge) override {
    if (std::ranges::count(kept_.badges, badge) == 0) kept_.badges.push_back(badge);
  }
  [[nodiscard]] std::vector<RoomKey> badges() const override { return kept_.badges; }

  void submit(const RoomKey& board, int score) override {
    int& best = tally(kept_.boards, board, score);
    best = std::max(best, score);
  }
  [[nodiscard]] std::vector<BoardRow> leaderboard(const RoomKey& board) const override {
    const auto found = std::ranges::find(kept_.boards, board, &Tally::name);
    if (found == kept_.boards.end()) return {};
    return {{player(), found->value}};
  }

  int add_to_total(const RoomKey& total, int amount) override {
    int& sum = tally(kept_.totals, total, 0);
    return sum = static_cast<int>(
               std::clamp<i64>(i64{sum} + amount, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
  }

 private:
  Achievements& kept_;
  SavePlace& place_;
  Preferences& settings_;
};

}  // namespace

Platform& platform_of(const Game& game) { return *game.service<std::shared_ptr<Platform>>(); }

void net::add_platform(Game& game) {
  if (!game.provides<std::shared_ptr<Platform>>()) {
    game.use(SaveService<Achievements>{});
    game.provide<std::shared_ptr<Platform>>(std::make_shared<LocalPlatform>(game));
  }
  game.on([&chosen = game.service<std::shared_ptr<Platform>>()](const Achieved& news) {
    Platform& platform = *chosen;
    const int amount = news.total.empty() ? news.amount : platform.add_to_total(news.total, news.amount);
    if (!news.board.empty()) platform.submit(news.board, amount);
    if (!news.badge.empty() && amount >= news.needs) platform.award(news.badge);
  });
}

}  // namespace reprise
