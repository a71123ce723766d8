#include "render3d/world_painter.hpp"

namespace reprise::render3d {
namespace {

template <class T>
std::optional<T> first_in(const std::array<const World*, 2>& holders) {
  for (const World* holder : holders) {
    if (const Entity entity = holder->query<const T>().first()) return holder->get<T>(entity);
  }
  return {};
}

void allow_rows(Troop& troop, u32 layers) {
  for (std::size_t place = 0; place < troop.chunks.size(); ++place) {
    Chunk& chunk = troop.chunks[place];
    chunk.allowed = chunk.shown;
    if (troop.hidden != nullptr)
      chunk.allowed &= ~troop.hidden->among(troop.entities + place * Chunk::capacity, chunk.count);
    if ((chunk.layers_used & ~layers) == 0) continue;
    each_row(chunk.allowed, [&](u32 row) {
      if (!has_row(layers, chunk.layers[row])) chunk.allowed &= ~(1U << row);
    });
  }
}

/// Specks, ribbons and triangles are on layer 0.
auto flats_shown(std::span<const detail::CanvasList3D* const> canvases, const Shot& shot) {
  return canvases.first(has_row(shot.camera.layers, 0) ? canvases.size() : 0);
}

void set_finishing(const Shot& shot, const Studio& studio, Scene3D& scene) {
  scene.post = shot.post;
  if (!studio.tier.effects) {
    scene.post.bloom = scene.post.outline = 0;
    scene.post.fxaa = false;
  }
  scene.passes.clear();
  for (const auto& name : shot.post.passes) {
    const auto found = std::ranges::find(studio.post_passes, name.view(), &PostPass::name);
    if (found == studio.post_passes.end()) {
      studio.wardrobe.assets().warn(
          fmt::format("A PostFx names the pass '{}', but the post passes are: {}. Add it with Renderer3D::add_pass.",
                      name.view(), listed(studio.post_passes, &PostPass::name)));
      continue;
    }
    scene.passes.push_back({found->shader});
    append_uniforms(found->values.type(), found->values.get(), scene.passes.back().values);
  }
  scene.filters_shadows = studio.tier.filters_shadows;
  scene.anisotropy = studio.tier.anisotropy;
  scene.resolution = shot.target != nullptr ? 1 : studio.screen_resolution;
}

}  // namespace

void WorldPainter::set_atmosphere(const Shot& shot, Scene3D& scene) const {
  scene.clear = shot.camera.clear;
  scene.sky = first_in<Sky>(holders());
  scene.fog = first_in<Fog>(holders());
  if (scene.fog && scene.fog->color.a == 0) {
    scene.fog->color = scene.sky ? scene.sky->horizon : scene.clear;
    scene.fog->color.a = 255;
  }
  const Time time = world->time();
  scene.seconds = static_cast<float>(detail::drawn_seconds(time));
  scene.frame_seconds = time.frame_dt;
}

void WorldPainter::run_passes(const Shot& shot, const Studio& studio) {
  backdrop_sketch_.list.clear();
  pass_sketch_.list.clear();
  for (const RenderPass3D& pass : studio.passes) {
    Sketch& drawn_on = pass.when == RenderPass3D::When::before ? backdrop_sketch_ : pass_sketch_;
    try {
      pass.draw(drawn_on.canvas, *world, shot.camera, shot.projection);
    } catch (const Error& error) {
      fail("the pass '{}': {}", pass.name, error.what());
    }
  }
}

void WorldPainter::list_backdrop(const Shot& shot, Studio& studio, const Viewer& viewer, Take& take) {
  backdrop_troops_.clear();
  backdrop_sketch_.enlist(studio.wardrobe, backdrop_troops_);
  for (Troop* troop : backdrop_troops_) allow_rows(*troop, shot.camera.layers);
  take.backdrop.list_seen({backdrop_troops_, studio.wardrobe, poser_, viewer}, shot.target, take.scene.backdrop);
  const std::array<const detail::CanvasList3D*, 1> canvases{&backdrop_sketch_.list};
  flats_.list(flats_shown(canvases, shot), viewer, take.scene.backdrop);
}

void WorldPainter::shoot(const Shot& shot, Studio& studio, Take& take) {
  Scene3D& scene = take.scene;
  take.target = shot.target;
  take.order = shot.camera.order;
  scene.projection = shot.projection;
  set_atmosphere(shot, scene);
  set_finishing(shot, studio, scene);

  const Viewer viewer(shot.projection);
  const Cast cast{troops_, studio.wardrobe, poser_, viewer};
  const float alpha = world->time().alpha;
  lighting_.begin(scene);
  for (const std::size_t place : {0, 1}) {
    rosters_[place].choose_details(*holders()[place], viewer.eye, alpha);
    lighting_.add_entities(*holders()[place], rosters_[place].hidden(), alpha);
  }
  for (Troop* troop : troops_) allow_rows(*troop, shot.camera.layers);
  lighting_.add_models(cast);
  lighting_.finish(cast, studio.tier);

  if (take.batchers.size() <= scene.shadows.size()) take.batchers.resize(scene.shadows.size() + 1);
  take.batchers[0].list_seen(cast, shot.target, scene);
  for (std::size_t place = 0; place < scene.shadows.size(); ++place) {
    take.batchers[place + 1].list_casters(cast, shot.target, scene.shadows[place]);
  }
  const std::array<const detail::CanvasList3D*, 2> canvases{&sketch.list, &pass_sketch_.list};
  flats_.list(flats_shown(canvases, shot), viewer, scene);
  list_backdrop(shot, studio, viewer, take);
}

void WorldPainter::paint(const Stores& stores, Studio& studio, std::vector<const Take*>& takes) {
  list_shots(*world, studio.targets, shots_);
  if (shots_.empty()) return;
  poser_.clear();
  troops_.clear();
  for (const std::size_t place : {0, 1}) {
    rosters_[place].update(*holders()[place], *stores.both[place], studio.wardrobe, world->time().alpha, troops_,
                           poser_.numbers);
  }
  sketch.enlist(studio.wardrobe, troops_);

  const std::size_t shared = troops_.size();
  std::size_t used = 0;
  for (Shot& shot : shots_) {
    run_passes(shot, studio);
    troops_.resize(shared);
    pass_sketch_.enlist(studio.wardrobe, troops_);
    if (shot.is_stand_in) {
      const bool is_blank = sketch.list.empty() && backdrop_sketch_.list.empty() && pass_sketch_.list.empty();
      if (troops_.empty() && is_blank && !first_in<Sky>(holders())) continue;
      if (std::ranges::count(takes, nullptr, &Take::target) > 0) shot.camera.clear = transparent;
    }
    if (used == takes_.size()) takes_.emplace_back();
    shoot(shot, studio, takes_[used++]);
  }
  if (!poser_.problem.empty()) studio.wardrobe.assets().warn("A model is drawn at rest. " + poser_.problem);
  // Each camera may have posed more models, so only now do the numbers stay where they are.
  for (std::size_t place = 0; place < used; ++place) {
    Take& take = takes_[place];
    take.scene.numbers = poser_.numbers;
    takes.insert(std::ranges::upper_bound(takes, take.order, {}, &Take::order), &take);
  }
}

}  // namespace reprise::render3d
