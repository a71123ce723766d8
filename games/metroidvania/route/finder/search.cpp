#include "search.hpp"

#include <deque>
#include <map>
#include <set>

#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

constexpr float cost_of_a_try = 0.4f, cost_of_a_visit = 1.2f;

struct Node {
  int parent = -1;
  Route move;
  Snapshot state;
  float score = 0;
  u64 key = 0;
  int ticks = 0;
  /// Those not yet tried, the last first.
  std::vector<Route> moves;
};

/// The nodes that have moves left. A key's rank is that of its best node, made worse by each visit.
class Frontier {
 public:
  void add(u64 key, float score, int node) {
    Bucket& bucket = buckets_[key];
    if (!bucket.nodes.empty()) ranks_.erase({bucket.rank(), key});
    bucket.nodes.emplace(score, node);
    ranks_.emplace(bucket.rank(), key);
  }
  int take_best() {
    const u64 key = ranks_.extract(ranks_.begin()).value().second;
    Bucket& bucket = buckets_[key];
    const int node = bucket.nodes.extract(bucket.nodes.begin()).value().second;
    ++bucket.visits;
    if (!bucket.nodes.empty()) ranks_.emplace(bucket.rank(), key);
    return node;
  }
  [[nodiscard]] bool empty() const { return ranks_.empty(); }

 private:
  struct Bucket {
    [[nodiscard]] float rank() const { return nodes.begin()->first + cost_of_a_visit * visits; }

    std::set<std::pair<float, int>> nodes;
    int visits = 0;
  };

  std::map<u64, Bucket> buckets_;
  std::set<std::pair<float, u64>> ranks_;
};

/// A wound counts for more, the less there is to spare.
float cost_of_wounds(const World& world) {
  const Combatant& body = world.get<Combatant>(hero_of(world));
  return 900 * (1 - std::sqrt(body.health / body.most_health));
}

}  // namespace

Player::Player(const Game& from) : game_(from.fork()), controls_(from.service<const ActionMap>()) {
  record_.values.resize(game_.channels().size());
}

void Player::tick(const Grip& grip) {
  take(controls_, grip);
  controls_.write(record_);
  game_.tick(record_);
  ++ticks_tried_;
}

void Player::play(const Grip& grip, int ticks) {
  route_.insert(route_.end(), ticks, grip);
  for (int count = 0; count < ticks; ++count) tick(grip);
}

bool Player::hunt(const Quarry& quarry, u64 budget) {
  if (quarry.reached(world())) return true;
  std::deque<Node> nodes;
  Frontier open;
  float nearest = std::numeric_limits<float>::max();
  const auto keep = [&](int parent, Route move, const Grip& last, float cost) {
    const int ticks = (parent < 0 ? 0 : nodes[parent].ticks) + static_cast<int>(move.size());
    std::vector<Route> moves = quarry.moves(world(), last);
    std::ranges::reverse(moves);
    const float score = cost + cost_of_wounds(world()) + quarry.tick_cost * ticks;
    nodes.push_back({parent, std::move(move), game_.snapshot(), score, quarry.key(world()), ticks, std::move(moves)});
    open.add(nodes.back().key, score, static_cast<int>(nodes.size()) - 1);
    if (cost < nearest) nearest_miss_ = place_of(world(), hero_of(world()));
    nearest = std::min(nearest, cost);
  };
  keep(-1, {}, route_.empty() ? Grip{} : route_.back(), quarry.cost(world()).value_or(0));

  for (const u64 limit = ticks_tried_ + budget; !open.empty() && ticks_tried_ < limit;) {
    const int at = open.take_best();
    Node& node = nodes[at];
    Route move = std::move(node.moves.back());
    node.moves.pop_back();
    if (!node.moves.empty()) open.add(node.key, node.score += cost_of_a_try, at);

    game_.restore(node.state);
    for (std::size_t done = 0; done < move.size();) {
      tick(move[done++]);
      if (world().get<Combatant>(hero_of(world())).health <= 0 || !quarry.reached(world())) continue;
      move.resize(done);
      for (int above = at; above >= 0; above = nodes[above].parent)
        move.insert(move.begin(), nodes[above].move.begin(), nodes[above].move.end());
      route_.insert(route_.end(), move.begin(), move.end());
      return true;
    }
    const std::optional<float> cost =
        world().get<Combatant>(hero_of(world())).health > 0 ? quarry.cost(world()) : std::nullopt;
    const Grip last = move.back();
    if (cost) keep(at, std::move(move), last, *cost);
  }
  game_.restore(nodes[0].state);
  return false;
}

}  // namespace metroidvania
