#include "view/viewer.hpp"

#include <algorithm>

namespace reprise::tool {
namespace {

constexpr float most_zoom = 64;
constexpr float least_zoom = 1e-6f;
constexpr float pan_pixels_per_second = 700;

}  // namespace

Viewer::Viewer(Assets& assets, std::string title, bool tiles_only)
    : easel_(assets), title_(std::move(title)), tiles_only_(tiles_only) {
  follow_file();
}

void Viewer::follow_file() {
  const auto newest = easel_.assets.find<Document>("file");
  if (newest == document_ || newest->kind == Document::Kind::replay || newest->kind == Document::Kind::gltf) return;
  document_ = newest;
  warning_ = document_->warnings.empty() ? "" : document_->warnings[0];
  if (subject_ && subject_->load(document_)) return;
  const bool is_atlas = document_->kind == Document::Kind::atlas;
  subject_ = is_atlas ? make_sheet_subject(easel_.assets) : make_map_subject(easel_.assets, tiles_only_);
  subject_->load(document_);
}

Rect Viewer::stage() const { return has_sidebar() ? Sidebar::stage_in(size_) : Rect{{}, Vec2(size_)}; }

void Viewer::fit() {
  const Vec2 fits = stage().size() * 0.94f / max(subject_->focus().size(), 1.f);
  zoom_ = std::clamp(std::min(fits.x, fits.y), least_zoom, most_zoom);
  // Whole pixels, where that costs little room.
  if (zoom_ > 2) zoom_ = std::floor(zoom_);
  center_ = subject_->focus().center();
}

void Viewer::zoom_about(Vec2 pixel, float factor) {
  const Vec2 away = pixel - stage().center(), point = center_ + away / zoom_;
  zoom_ = std::clamp(zoom_ * factor, least_zoom, most_zoom);
  center_ = point - away / zoom_;
  fitted_ = false;
}

void Viewer::press(Key key) {
  const auto is = [&](std::string_view name) { return key == key_named(name); };
  if (is("Escape")) done_ = true;
  if (is("H")) wants_sidebar_ = !wants_sidebar_;
  if (is("F")) fitted_ = true;
  if (is("0")) zoom_about(stage().center(), 1 / zoom_);
  if (is("Equal") || is("NumpadAdd")) zoom_about(stage().center(), 2);
  if (is("Minus") || is("NumpadSubtract")) zoom_about(stage().center(), 0.5f);
  for (int row = 0; row < std::min<std::ptrdiff_t>(std::ssize(subject_->rows()), 9); ++row) {
    if (is(std::to_string(row + 1))) subject_->choose(row);
  }
  const Rect before = subject_->focus();
  subject_->press(key, held("LeftShift") || held("RightShift"));
  if (subject_->focus() != before) fitted_ = true;
  if (fitted_) fit();
}

void Viewer::handle(const DeviceEvent& event) {
  const bool on_sidebar = has_sidebar() && pointer_.x < Sidebar::width;
  if (const auto* key = std::get_if<KeyEvent>(&event)) {
    held_[static_cast<u8>(key->key)] = key->down;
    if (key->down) press(key->key);
  } else if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
    dragging_ = button->down && !on_sidebar;
    const std::optional<int> row = sidebar_.row_at(pointer_);
    if (button->down && on_sidebar && row && *row < std::ssize(subject_->rows())) subject_->choose(*row);
  } else if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
    if (dragging_) center_ -= (move->position - pointer_) / zoom_;
    fitted_ = fitted_ && !dragging_;
    pointer_ = move->position;
  } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
    if (on_sidebar) return sidebar_.scroll(-3 * wheel->notches);
    zoom_about(pointer_, std::exp2(wheel->notches / 3.f));
  } else if (std::holds_alternative<FocusLostEvent>(event)) {
    held_.reset();
    dragging_ = false;
  }
}

const Frame& Viewer::frame(IVec2 size, double elapsed) {
  follow_file();
  size_ = size;
  seconds_ += elapsed;
  const Vec2 heading = Vec2(held("Right"), held("Down")) - Vec2(held("Left"), held("Up"));
  center_ += heading * (pan_pixels_per_second * static_cast<float>(elapsed) / zoom_);
  fitted_ = fitted_ && heading == Vec2(0);
  if (fitted_) fit();

  easel_.begin(size, {Affine::of(round(stage().center() - center_ * zoom_), 0, Vec2(zoom_)), stage()}, seconds_);
  subject_->draw(easel_, seconds_);
  if (has_sidebar()) {
    std::vector<KeyHelp> keys = subject_->keys();
    keys.insert(keys.end(), {{"Drag, arrows", "Pan"}, {"Wheel, + -", "Zoom"}, {"F, 0", "Fit, actual size"}});
    sidebar_.draw(easel_, *subject_, {title_, keys, warning_, fmt::format("{:.4g}%", std::round(zoom_ * 1000) / 10)});
  }
  return easel_.finish(palette::ground);
}

}  // namespace reprise::tool
