#include "view/model_viewer.hpp"

#include <algorithm>

namespace reprise::tool {
namespace {

constexpr float turn_per_pixel = 0.008f;
constexpr float turn_per_second = 1.8f;
constexpr double frame_step = 1 / 30.0;

}  // namespace

ModelViewer::ModelViewer(Assets& assets, std::string title, int clip, double seconds)
    : easel_(assets), title_(std::move(title)), clip_(clip), played_(seconds) {
  follow_file();
  orbit_ = studio_.home();
}

void ModelViewer::follow_file() {
  const auto newest = easel_.assets.find<Document>("file");
  if (newest == document_ || newest->kind != Document::Kind::gltf) return;
  // Clips may have come or gone.
  if (document_ && clip_ >= 0) {
    const std::vector<ModelClip>& clips = std::get<ModelData>(newest->content).clips;
    const std::string& name = model().clips[clip_].name;
    if (clip_ >= std::ssize(clips) || clips[clip_].name != name)
      clip_ = std::get<ModelData>(newest->content).find_clip(name);
  }
  document_ = newest;
  warning_.clear();
  if (const float share = studio_.load(model()); share < 1) {
    warning_ = fmt::format("Its lights are dimmed to {:.3g}% here.", 100 * share);
  }
  if (std::ranges::none_of(model().nodes, [](const ModelNode& node) { return node.mesh >= 0; })) {
    warning_ = "Its main scene has no meshes.";
  }
  if (!document_->warnings.empty()) warning_ = document_->warnings[0];
  rows_.clear();
  for (const ModelClip& clip : model().clips) rows_.push_back({clip.name, fmt::format("{:.3g} s", clip.seconds)});
  rows_.push_back({"At rest"});
  const double played = played_;
  choose(clip_ < 0 ? static_cast<int>(rows_.size()) - 1 : clip_);
  played_ = played;
}

std::string ModelViewer::summary() const {
  std::size_t triangles = 0;
  for (const ModelMesh& mesh : model().meshes) {
    for (const ModelPrimitive& primitive : mesh.primitives) triangles += primitive.geometry.triangle_count();
  }
  const std::size_t clips = model().clips.size();
  return fmt::format("{} triangle{}, {} clip{}", triangles, triangles == 1 ? "" : "s", clips, clips == 1 ? "" : "s");
}

void ModelViewer::choose(int row) {
  for (int each = 0; each < std::ssize(rows_); ++each) rows_[each].on = each == row;
  clip_ = row < std::ssize(model().clips) ? row : -1;
  played_ = 0;
  studio_.fit(clip_);
}

void ModelViewer::turn(Vec2 radians) {
  orbit_.yaw = wrap_angle(orbit_.yaw + radians.x);
  orbit_.pitch = clamp(orbit_.pitch + radians.y, -pi / 2, pi / 2);
}

void ModelViewer::press(Key key) {
  const auto is = [&](std::string_view name) { return key == key_named(name); };
  if (is("Escape")) done_ = true;
  if (is("H")) wants_sidebar_ = !wants_sidebar_;
  if (is("O")) floor_ = !floor_;
  if (is("F")) orbit_ = studio_.home();
  if (is("Equal") || is("NumpadAdd")) zoom(1.5f);
  if (is("Minus") || is("NumpadSubtract")) zoom(1 / 1.5f);
  if (is("Space")) paused_ = !paused_;
  if (is("Comma") || is("Period")) {
    paused_ = true;
    played_ += is("Comma") ? -frame_step : frame_step;
  }
  const int count = static_cast<int>(rows_.size());
  if (is("Tab")) choose(stepped(clip_ < 0 ? count - 1 : clip_, count, shifted()));
  for (int row = 0; row < std::min(count, 9); ++row) {
    if (is(std::to_string(row + 1))) choose(row);
  }
}

void ModelViewer::handle(const DeviceEvent& event) {
  const bool on_sidebar = has_sidebar() && pointer_.x < Sidebar::width;
  if (const auto* key = std::get_if<KeyEvent>(&event)) {
    held_[static_cast<u8>(key->key)] = key->down;
    if (key->down) press(key->key);
  } else if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
    dragging_ = button->down && !on_sidebar ? std::optional(button->button) : std::nullopt;
    const std::optional<int> row = sidebar_.row_at(pointer_);
    if (button->down && on_sidebar && row && *row < std::ssize(rows_)) choose(*row);
  } else if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
    const Vec2 moved = move->position - std::exchange(pointer_, move->position);
    if (dragging_ == MouseButton::left && !shifted()) {
      turn(Vec2(-moved.x, moved.y) * turn_per_pixel);
    } else if (dragging_) {
      orbit_.shift += studio_.slide(orbit_, moved / static_cast<float>(size_.y));
    }
  } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
    on_sidebar ? sidebar_.scroll(-3 * wheel->notches) : zoom(std::exp2(wheel->notches / 5.f));
  } else if (std::holds_alternative<FocusLostEvent>(event)) {
    held_.reset();
    dragging_.reset();
  }
}

const Frame& ModelViewer::frame(IVec2 size, double elapsed) {
  follow_file();
  size_ = size;
  turn((Vec2(held("Right"), held("Up")) - Vec2(held("Left"), held("Down"))) *
       (turn_per_second * static_cast<float>(elapsed)));
  const double length = clip_ < 0 ? 0 : model().clips[clip_].seconds;
  if (!paused_) played_ += elapsed;
  // A clip's last moment can be asked for, though its length was rounded.
  if (played_ < 0 || played_ > length + 5e-4)
    played_ = length > 0 ? std::fmod(std::fmod(played_, length) + length, length) : 0;

  const ClipSample sample{clip_, static_cast<float>(std::min(played_, length))};
  const Rect stage = has_sidebar() ? Sidebar::stage_in(size) : Rect{{}, max(Vec2(size), 1.f)};
  easel_.begin(size, Projection::pixels(size), 0);
  easel_.frame = studio_.frame(size, stage, orbit_, {&sample, clip_ < 0 ? 0u : 1u}, floor_);
  if (has_sidebar()) {
    const std::vector<KeyHelp> keys{{"Click, Tab", "Choose a clip"}, {"Space  ,  .", "Pause, step"},
                                    {"Drag, arrows", "Orbit"},       {"Right drag", "Pan"},
                                    {"Wheel, + -", "Zoom"},          {"F, O", "Fit, floor"}};
    sidebar_.draw(easel_, *this, {title_, keys, warning_, clip_ < 0 ? "" : fmt::format("{:.2f} s", played_)});
  }
  return easel_.finish(palette::ground);
}

}  // namespace reprise::tool
