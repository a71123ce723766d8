#include <reprise/render2d/module.hpp>

#include "render3d/blending.hpp"
#include "render3d/state.hpp"

namespace reprise {
namespace {

/// Forks share it, and call all but `add_views`.
class Depth final : public detail::ThirdDimension {
 public:
  explicit Depth(std::function<void(Frame&, bool)> add) : add_views_(std::move(add)) {}

  void teleport(World& world, Entity entity) const override {
    if (auto* poses = world.find<Interpolated3D>(entity)) poses->placed = false;
  }
  void interpolate(World& holder, Entity entity) const override {
    if (!holder.has<Interpolated3D>(entity)) holder.add(entity, Interpolated3D{});
  }
  [[nodiscard]] Vec3 drawn_position(const World& holder, Entity entity) const override {
    return drawn_transform(holder, entity).position;
  }
  [[nodiscard]] OnScreen to_screen(const World& world, Vec3 point) const override {
    return render3d::place_on_screen(world, point);
  }
  [[nodiscard]] bool is_behind_solid(const World& world, Vec3 point, Entity subject) const override {
    return render3d::is_behind_solid(world, point, subject);
  }
  [[nodiscard]] Vec2 to_ground(const World& world, Vec2 pixel) const override {
    return render3d::place_on_ground(world, pixel);
  }
  [[nodiscard]] Decomposed camera_pose(const World& world) const override {
    return decompose(inverse(projection_of(world).view));
  }
  void add_views(Frame& frame, bool into_targets) const override { add_views_(frame, into_targets); }

 private:
  std::function<void(Frame&, bool)> add_views_;
};

}  // namespace

/// The service is asked for by its interface, which `provide` couldn't otherwise make.
template <>
const detail::ThirdDimension& Game::provide<const detail::ThirdDimension, Depth>(Depth&& arguments) {
  const std::shared_ptr<detail::ThirdDimension> made = std::make_shared<Depth>(std::move(arguments));
  add_service(&detail::spell_type<detail::ThirdDimension>, made, true);
  return *made;
}

template <>
struct SystemParameter<const render3d::Stores> {
  static void declare(SystemContext& context) {
    for (detail::Store* store : fetch(context).both) render3d::Roster::watch(*store);
  }
  static render3d::Stores fetch(SystemContext& context) {
    return {{&context.store(), &SystemContext(context.world().view(), context.system_).store()}};
  }
};

void Render3D::install(Game& game) const {
  if (!game.uses(Render2D::name)) game.use(Render2D{});
  Renderer3D::State* state = game.provide<Renderer3D>(*this, game).state_.get();
  game.provide<const detail::ThirdDimension>(
      Depth([state](Frame& frame, bool into_targets) { state->add_views(frame, into_targets); }));
  game.system("render3d.close", Stage::input, [](Service<Renderer3D> renderer) { renderer->state_->close(); }).first();
}

void Render3D::world(World& each) {
  if (each.space() != Space::world3d) {
    const auto check = [](const World& world, Service<Assets> assets) {
      if (world.query<const Mesh>().empty() && world.query<const Model>().empty()) return;
      assets->warn(fmt::format(
          "World '{}' is 2D, so its meshes and models aren't drawn. Set its space to Space::world3d.", world.name()));
    };
    each.system("render3d", Stage::render, check);
    return;
  }
  each.system("render3d.frozen_poses", Stage::fixed, render3d::record_frozen_poses).every_tick().last();
  each.system("render3d.poses", Stage::fixed, render3d::record_poses).after("transforms").last();
  const auto begin = [](Service<Renderer3D> renderer, const Game& game, const World& world) {
    renderer->state_->begin(game, world);
  };
  const auto paint = [](Service<Renderer3D> renderer, const World& world, render3d::Stores stores) {
    renderer->state_->paint(world, stores);
  };
  each.system("render3d", Stage::render, begin).after("render2d").first();
  each.system("render3d.views", Stage::render, paint).after("render3d").last();
}

void SystemParameter<Canvas3D>::declare(SystemContext& context) {
  if (context.stage() != Stage::render) {
    fail("System '{}' takes Canvas3D&, which can be drawn on only in Stage::render. Draw from a system in that stage.",
         context.name());
  }
  if (context.world().space() != Space::world3d) {
    fail("World '{}' is 2D, so it has no Canvas3D. Take Canvas&, or set its space to Space::world3d.",
         context.world().name());
  }
}

Canvas3D& SystemParameter<Canvas3D>::fetch(SystemContext& context) {
  render3d::WorldPainter& painter = context.service<Renderer3D>().state_->painter_of(context.world());
  if (!painter.open) {
    fail(
        "A Canvas3D can be drawn on only after the system \"render3d\" and before \"render3d.views\". Order this "
        "system between them.");
  }
  return painter.sketch.canvas;
}

}  // namespace reprise
