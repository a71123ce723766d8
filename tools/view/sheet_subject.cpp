#include <algorithm>

#include "view/subject.hpp"

namespace reprise::tool {
namespace {

/// Where each frame goes: in order, in rows that make a block about as wide as a window.
std::vector<Rect> lay_out(const std::vector<SheetFrame>& frames, float gap) {
  float area = 0;
  for (const SheetFrame& frame : frames) area += (frame.size.x + gap) * (frame.size.y + 2 * gap);
  const float width = std::sqrt(area * 1.5f);
  std::vector<Rect> places;
  Vec2 next{};
  float bottom = 0;
  for (const SheetFrame& frame : frames) {
    if (next.x > 0 && next.x + frame.size.x / 2 > width) next = {0, bottom + 2 * gap};
    places.push_back(Rect::at(next, frame.size));
    next.x += frame.size.x + gap;
    bottom = std::max(bottom, places.back().max.y);
  }
  return places;
}

/// Its number, and its name without the ending that all of them share.
std::string caption_of(const SheetFrame& frame, int index) {
  std::string_view name = frame.name;
  for (const std::string_view ending : {".png", ".aseprite", ".ase"}) {
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return fmt::format("{}  {}", index, name);
}

class SheetSubject : public Subject {
 public:
  explicit SheetSubject(Assets& assets) : assets_(assets) {}

  bool load(std::shared_ptr<const Document> document) override {
    const auto* loaded = std::get_if<Sheet>(&document->content);
    if (loaded == nullptr) return false;
    assets_.provide("sheet", *loaded);
    clips_ = loaded->clips;
    const int count = static_cast<int>(loaded->frames.size());
    if (count > 0) clips_.push_back({"All frames", frames_from(0, count - 1)});
    rows_.clear();
    for (const Clip& clip : clips_) rows_.push_back({clip.name, std::to_string(clip.frames.size())});
    choose(clip_ < std::ssize(clips_) ? clip_ : 0);

    float sides = 0;
    for (const SheetFrame& frame : loaded->frames) sides += frame.size.x + frame.size.y;
    gap_ = std::max(std::round(sides / std::max(count, 1) / 12), 1.f);
    places_ = lay_out(loaded->frames, gap_);
    area_ = {};
    for (const Rect& place : places_) area_ = joined(area_, place);
    return true;
  }

  [[nodiscard]] Rect focus() const override { return area_; }

  void draw(Easel& easel, double seconds) override {
    if (!paused_) played_ += seconds - last_seconds_;
    last_seconds_ = seconds;
    const Rect seen = easel.projection.visible().grown(2 * gap_);
    for (int index = 0; index < std::ssize(places_); ++index) {
      const Rect& place = places_[index];
      if (!place.overlaps(seen)) continue;
      easel.content.tile(place, palette::raised);
      easel.content.cutout(easel.gallery.find("sheet", index).piece, {.origin = place.min}, {.filter = easel.filter()});
      if (marks_ && length(place.size()) * easel.zoom() >= 24) mark(easel, index);
    }
    if (clips_.empty()) return;
    if (clip_ < std::ssize(sheet().clips)) {
      for (const int index : clips_[clip_].frames) easel.outline(places_[index], palette::accent.faded(0.5f));
    }
    easel.outline(places_[playing()], palette::accent, 2);
  }

  [[nodiscard]] bool has_preview() const override { return !clips_.empty(); }

  void draw_preview(Easel& easel, const Rect& box) override {
    // The frames keep their pivots together, as they would on a Sprite.
    const auto about_pivot = [&](int index) {
      const SheetFrame& frame = sheet().frames[index];
      return Rect::at(-frame.pivot * frame.size, frame.size);
    };
    Rect reach = about_pivot(playing());
    for (const int index : clips_[clip_].frames) reach = joined(reach, about_pivot(index));
    const Vec2 fits = (box.size() - 16.f) / max(reach.size(), 1.f);
    float scale = std::min(fits.x, fits.y);
    if (scale > 1) scale = std::floor(scale);
    const Vec2 corner = round(box.center() + (about_pivot(playing()).min - reach.center()) * scale);
    easel.screen.cutout(easel.gallery.find("sheet", playing()).piece, Affine::of(corner, 0, Vec2(scale)),
                        {.filter = scale < 1 ? Filter::linear : Filter::nearest});
  }

  [[nodiscard]] std::string summary() const override {
    const std::size_t frames = places_.size(), clips = sheet().clips.size();
    return fmt::format("{} frame{}, {} clip{}", frames, frames == 1 ? "" : "s", clips, clips == 1 ? "" : "s");
  }

  [[nodiscard]] const std::vector<Row>& rows() const override { return rows_; }

  [[nodiscard]] std::vector<KeyHelp> keys() const override {
    return {{"Click, Tab", "Choose a clip"}, {"Space", "Pause or play"}, {"O", "Trim, pivots and slices"}};
  }

  void choose(int row) override {
    clip_ = row;
    played_ = 0;
    for (int each = 0; each < std::ssize(rows_); ++each) rows_[each].on = each == row;
  }

  void press(Key key, bool shifted) override {
    if (key == key_named("O")) marks_ = !marks_;
    if (key == key_named("Space")) paused_ = !paused_;
    if (key == key_named("Tab")) choose(stepped(clip_, std::ssize(clips_), shifted));
  }

 private:
  [[nodiscard]] const Sheet& sheet() const { return assets_.get<Sheet>("sheet"); }
  [[nodiscard]] int playing() const { return sheet().frame_at(clips_[clip_], static_cast<float>(played_), true); }

  void mark(Easel& easel, int index) const {
    const SheetFrame& frame = sheet().frames[index];
    const Rect& place = places_[index];
    const Affine placed{.origin = place.min};
    if (frame.trimmed()) easel.outline(placed.bounds(frame.kept), palette::trim.faded(0.7f));
    for (const Slice& slice : sheet().slices) {
      if (const Slice::Key* key = slice.at(index)) easel.outline(placed.bounds(key->bounds), palette::slice);
    }
    easel.cross(place.min + frame.pivot * frame.size, palette::accent);
    if (2 * gap_ * easel.zoom() < 15) return;
    const Vec2 under = easel.projection.world_to_screen({place.center().x, place.max.y}) + Vec2(0, 2);
    easel.label(caption_of(frame, index), under, (frame.size.x + gap_) * easel.zoom() - 6,
                {.size = 10, .color = palette::faint, .align = Align::top});
  }

  Assets& assets_;
  /// The sheet's, and then one of all its frames.
  std::vector<Clip> clips_;
  std::vector<Row> rows_;
  std::vector<Rect> places_;
  Rect area_;
  float gap_ = 1;
  int clip_ = 0;
  double played_ = 0;
  double last_seconds_ = 0;
  bool paused_ = false;
  bool marks_ = true;
};

}  // namespace

std::unique_ptr<Subject> make_sheet_subject(Assets& assets) { return std::make_unique<SheetSubject>(assets); }

}  // namespace reprise::tool
