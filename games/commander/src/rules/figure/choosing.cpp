#include <algorithm>

#include "rules/figure/close.hpp"
#include "rules/figure/pose_tuning.hpp"
#include "rules/hero/hero.hpp"

namespace commander {

void choose_close_figures(World& world) {
  using namespace pose_tuning;
  CloseFigures& close = world.resource<CloseFigures>();
  const World& seen = world;
  std::erase_if(close.all, [&](const CloseFigure& each) { return !seen.has<Gait>(each.figure); });
  const Entity hero = hero_of(seen);
  if (!seen.has<Gait>(hero)) return close.all.clear();
  if (close.find(hero) != nullptr && seen.time().step % choosing_steps != 0) return;

  const Vec2 middle = seen.get<Body>(hero).at;
  std::vector<Entity> around;
  bodies_near(seen, middle, close_within, around);
  around.push_back(hero);
  for (const CloseFigure& each : close.all) around.push_back(each.figure);

  std::vector<std::pair<float, Entity>> ranked;
  for (const Entity figure : around) {
    if (!seen.has<Gait>(figure)) continue;
    const Fighter& fighter = seen.get<Fighter>(figure);
    const bool fallen = !fighter.alive() && seen.get<Act>(figure).phase >= 1;
    float rank = distance(seen.get<Body>(figure).at, middle);
    if (close.find(figure) != nullptr) rank -= close_until - close_within;
    if (figure == hero) {
      ranked.emplace_back(-3 * close_until, figure);
    } else if (fighter.kind != Kind::sheep && !fallen && rank <= close_within) {
      ranked.emplace_back(fighter.duelling ? rank - close_until : rank, figure);
    }
  }
  std::sort(ranked.begin(), ranked.end(), [](const auto& one, const auto& other) {
    return one.first != other.first ? one.first < other.first : one.second < other.second;
  });
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
  ranked.resize(std::min<std::size_t>(ranked.size(), most_close));

  std::erase_if(close.all, [&](const CloseFigure& each) {
    return std::ranges::none_of(ranked, [&](const auto& chosen) { return chosen.second == each.figure; });
  });
  for (const auto& [rank, figure] : ranked) {
    if (close.find(figure) == nullptr) close.all.push_back({.figure = figure});
  }
}

}  // namespace commander
