#include "search.hpp"

#include <deque>
#include <map>
#include <set>

#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

constexpr float cost_of_a_try = 0.4f, cost_of_a_visit = 1.2f, cost_of_a_tick = 0.12f;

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

/// The states that a search has met.
class Player::Tree {
 public:
  Tree(Player& player, const Quarry& quarry) : player_(player), quarry_(quarry) {
    keep(-1, {}, player.route_.empty() ? Grip{} : player.route_.back(), quarry.cost(player.world()).value_or(0));
  }
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() {
    if (!found) player_.game_.restore(nodes[0].state);
  }

  /// Plays that node's next move. True if it leads to a new node, which is then the last.
  bool grow(int at) {
    const World& world = player_.world();
    Route move = std::move(nodes[at].moves.back());
    nodes[at].moves.pop_back();
    player_.game_.restore(nodes[at].state);
    for (std::size_t done = 0; done < move.size();) {
      player_.tick(move[done++]);
      if (world.get<Combatant>(hero_of(world)).health <= 0) return false;
      if (!quarry_.reached(world)) continue;
      move.resize(done);
      for (; at >= 0; at = nodes[at].parent) move.insert(move.begin(), nodes[at].move.begin(), nodes[at].move.end());
      player_.route_.insert(player_.route_.end(), move.begin(), move.end());
      found = true;
      return false;
    }
    const std::optional<float> cost = quarry_.cost(world);
    const Grip last = move.back();
    if (cost) keep(at, std::move(move), last, *cost);
    return cost.has_value();
  }
  [[nodiscard]] int newest() const { return static_cast<int>(nodes.size()) - 1; }

  std::deque<Node> nodes;
  bool found = false;

 private:
  void keep(int parent, Route move, const Grip& last, float cost) {
    const World& world = player_.world();
    const int ticks = (parent < 0 ? 0 : nodes[parent].ticks) + static_cast<int>(move.size());
    std::vector<Route> moves = quarry_.moves(world, last);
    std::ranges::reverse(moves);
    nodes.push_back({parent, std::move(move), player_.game_.snapshot(), cost + cost_of_wounds(world),
                     quarry_.key(world), ticks, std::move(moves)});
    if (cost < nearest_) player_.nearest_miss_ = place_of(world, hero_of(world));
    nearest_ = std::min(nearest_, cost);
  }

  Player& player_;
  const Quarry& quarry_;
  float nearest_ = std::numeric_limits<float>::max();
};

bool Player::hunt(const Quarry& quarry, u64 budget) {
  if (quarry.reached(world())) return true;
  Tree tree(*this, quarry);
  Frontier open;
  const auto offer = [&](int at) {
    const Node& node = tree.nodes[at];
    if (!node.moves.empty()) open.add(node.key, node.score + cost_of_a_tick * node.ticks, at);
  };
  offer(0);
  for (const u64 limit = ticks_tried_ + budget; !tree.found && !open.empty() && ticks_tried_ < limit;) {
    const int at = open.take_best();
    if (tree.grow(at)) offer(tree.newest());
    tree.nodes[at].score += cost_of_a_try;
    offer(at);
  }
  return tree.found;
}

bool Player::outlast(const Quarry& quarry, std::size_t width, int most_ticks) {
  constexpr int slice_ticks = 10;
  Tree tree(*this, quarry);
  std::map<int, std::set<std::pair<float, int>>> slices{{0, {{0, 0}}}};
  while (!tree.found && !slices.empty() && slices.begin()->first * slice_ticks < most_ticks) {
    const auto slice = slices.extract(slices.begin());
    std::set<u64> keys;
    for (const auto& [score, at] : slice.mapped()) {
      const bool goes_on = keys.size() < width && keys.insert(tree.nodes[at].key).second;
      while (goes_on && !tree.found && !tree.nodes[at].moves.empty()) {
        if (!tree.grow(at)) continue;
        const Node& grown = tree.nodes.back();
        slices[std::max(grown.ticks / slice_ticks, slice.key() + 1)].emplace(grown.score, tree.newest());
      }
      if (at != 0) tree.nodes[at].state = {};
    }
  }
  return tree.found;
}

}  // namespace metroidvania
