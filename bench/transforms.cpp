#include "components.hpp"

namespace reprise::bench {
namespace {

Transform transform_of(int index) {
  return {
      .position = {index % 100, index / 100, 0}, .rotation = rotation_z(static_cast<float>(index)), .scale = {1, 2, 1}};
}

struct Moving {};

/// Ours is a whole tick. The arrays have no record of what moved, so they make every matrix.
void transforms(Harness& harness, const std::string& name, int moving) {
  Game game;
  std::vector<Transform> locals(crowd);
  std::vector<Mat4> matrices(crowd);
  for (int index = 0; index < crowd; ++index) {
    locals[index] = transform_of(index);
    const Entity entity = game.world().spawn(locals[index]);
    if (index < moving) game.world().add(entity, Moving{});
  }
  game.system("drift", Stage::fixed, [](Query<Transform, Moving> movers) {
    movers.each([](Transform& transform) { transform.position.x += 0.25f; });
  });
  const Record record;
  const auto our_sum = [&] {
    double sum = 0;
    game.world().each([&](const GlobalTransform& global) { sum += global.matrix[3].x + global.matrix[1].y; });
    return sum;
  };
  const auto arrays = [&] {
    for (int at = 0; at < moving; ++at) locals[at].position.x += 0.25f;
    for (int at = 0; at < crowd; ++at) matrices[at] = locals[at].matrix();
  };
  const auto array_sum = [&] {
    double sum = 0;
    for (const Mat4& matrix : matrices) sum += matrix[3].x + matrix[1].y;
    return sum;
  };
  harness.compare(name, crowd, {{"reprise", [&] { game.tick(record); }, our_sum}, {"arrays", arrays, array_sum}});
}

}  // namespace

void transform_cases(Harness& harness) {
  transforms(harness, "transforms_10k", crowd);
  transforms(harness, "transforms_still", 0);
}

}  // namespace reprise::bench
