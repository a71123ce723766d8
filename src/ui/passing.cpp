// Toasts, callouts and confetti.

#include <algorithm>

#include <reprise/core/easing.hpp>

#include "ui/brush.hpp"

namespace reprise {
namespace {

constexpr std::size_t most_toasts = 100, most_scraps = 600, most_note_bytes = 1024;
constexpr float scrap_seconds = 3.5f;

detail::UiNote note_of(std::string_view text, UiColor color, float seconds) {
  return {std::string(text.substr(0, detail::letter_start(text, most_note_bytes))), color, seconds > 0 ? seconds : 0};
}

/// Rises from 0 to 1 at its start, and falls again at its end.
float presence_of(const detail::UiNote& note) { return clamp01(std::min(note.age, note.seconds - note.age) / 0.2f); }

}  // namespace

void Views::toast(std::string_view text, UiColor color, float seconds) {
  auto& all = state_->toasts;
  if (all.size() == most_toasts) all.erase(all.begin() + detail::UiState::toasts_at_once);
  all.push_back(note_of(text, color, seconds));
}

std::vector<std::string> Views::toasts() const {
  std::vector<std::string> texts;
  for (const auto& note : state_->toasts | std::views::take(detail::UiState::toasts_at_once))
    texts.push_back(note.text);
  return texts;
}

void Views::callout(std::string_view text, UiColor color, float seconds) {
  state_->callout = note_of(text, color, seconds);
}

void Views::confetti() {
  Random& random = state_->random;
  const ThemeColors& colors = state_->theme.colors;
  const Color palette[] = {colors.accent, colors.good, colors.danger, colors.text, "#4ec3ff", "#c77dff"};
  const bool gentle = state_->preferences.reduced_motion;
  for (int made = 0; made < (gentle ? 30 : 180) && state_->scraps.size() < most_scraps; ++made) {
    detail::UiScrap scrap{.color = random.pick(palette)};
    scrap.at = Vec2{random.next(), gentle ? random.between(0, 0.6f) : random.between(-0.5f, 0)};
    scrap.velocity = gentle ? Vec2(0, 0.03f) : Vec2{random.between(-0.06f, 0.06f), random.between(0.25f, 0.6f)};
    scrap.spin = gentle ? 0 : random.between(-9, 9);
    state_->scraps.push_back(scrap);
  }
}

void detail::UiState::age_passing(float seconds) {
  while (notices_seen < notices.all().size() && toasts.size() < most_toasts) {
    owner.toast(notices.all()[notices_seen], notices.is_news(notices_seen) ? UiColor() : Role::danger, 7);
    ++notices_seen;
  }
  for (UiNote& note : toasts | std::views::take(toasts_at_once)) note.age += seconds;
  std::erase_if(toasts, [](const UiNote& note) { return note.age > note.seconds; });
  callout.age += seconds;
  for (UiScrap& scrap : scraps) {
    scrap.age += seconds;
    scrap.at += scrap.velocity * seconds;
  }
  std::erase_if(scraps, [](const UiScrap& scrap) { return scrap.age > scrap_seconds; });
}

void detail::UiState::draw_passing(Canvas& canvas) {
  const UiBrush brush{canvas, theme, ruler};
  const bool still = preferences.reduced_motion;
  for (const UiScrap& scrap : scraps) {
    const float turn = scrap.spin * scrap.age;
    const auto placed = canvas.scope({.at = scrap.at * screen.size + Vec2(14 * sin(turn / 2), 0),
                                      .angle = turn / 3 + 40 * scrap.at.x * (scrap.spin == 0 ? 1 : 0),
                                      .stretch = {1, cos(turn)},
                                      .opacity = 2 * std::min(2 * scrap.age, scrap_seconds - scrap.age)});
    canvas.rect(Rect::around({}, {13, 8}), scrap.color);
  }

  if (callout.age < callout.seconds) {
    TextStyle style = brush.bold(screen.text(4.4f * theme.text_size));
    const float room = std::max(screen.safe.size().x - 48, 1.f);
    style.size = std::max(screen.text(1.6f * theme.text_size),
                          style.size * std::min(1.f, 0.98f * room / (ruler.measure(callout.text, style).x + 1)));
    style = brush.outlined(style);
    style.color = callout.color.in(theme, theme.colors.accent);
    style.max_width = room;
    if (theme.shadow != ShadowKind::none) style.shadow = {theme.colors.edge, {0, 0.08f * style.size}};
    const auto popped = canvas.scope({.at = lerp(screen.safe.min, screen.safe.max, 0.5f) * Vec2(1, 0.85f),
                                      .scale = still ? 1 : eased(Ease::back_out, callout.age / 0.3f),
                                      .opacity = presence_of(callout)});
    canvas.text(ruler.fit(callout.text, style, room, 3), {}, style);
  }

  float top = 16;
  for (const UiNote& note : toasts | std::views::take(toasts_at_once)) {
    TextStyle style = brush.bold(screen.text(0.9f * theme.text_size));
    style.color = theme.colors.text;
    style.align = Align::left;
    style.max_width = clamp(screen.safe.size().x - 92, 1, 560);
    const std::string_view text = ruler.fit(note.text, style, style.max_width, 6);
    const Rect box =
        screen.clear_of_zones(anchored(screen.safe, Align::top, ruler.measure(text, style) + Vec2(60, 26), {0, top}));
    const float presence = presence_of(note);
    const auto placed = canvas.scope({.at = {0, still ? 0 : -16 * (1 - presence)}, .opacity = presence});
    brush.slab(box, theme.colors.panel, theme.radius, 4);
    canvas.circle({box.min.x + 23, box.center().y}, 6, note.color.in(theme, theme.colors.accent));
    canvas.text(text, {box.min.x + 40, box.center().y}, style);
    top = lerp(top, box.max.y - screen.safe.min.y + 10, still ? 1 : presence);
  }
}

}  // namespace reprise
