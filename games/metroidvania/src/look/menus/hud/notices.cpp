// How each kind of bulletin looks.

#include <reprise/input/prompts.hpp>

#include "look/menus/hud/bulletins.hpp"

namespace metroidvania {
namespace {

void show_feed_item(Ui& ui, const Bulletin& item) {
  const float presence = clamp01(5 * std::min(item.age, item.seconds - item.age));
  ui.row({.gap = 10, .pad = Padding(12, 6, 22, 6), .max_w = is_cramped(ui) ? 250.f : 290.f}, [&] {
    ui.custom(underlay, [color = item.color, presence](Canvas& canvas, const Rect& box) {
      canvas.rect(box, {.fill = palette::ink.faded(0.95f * presence),
                        .gradient = Gradient::along({1, 0}, palette::ink.faded(0.8f * presence))});
      canvas.rect({box.min, {box.min.x + 3, box.max.y}}, color.faded(presence));
    });
    show_icon(ui, item.icon, item.color.faded(presence));
    ui.column({.gap = 0}, [&] {
      show_words(ui, item.title, {.size = 15, .color = item.color.faded(presence), .bold = true});
      if (!item.text.empty())
        show_words(ui, item.text, {.size = 13, .color = palette::white.faded(presence), .lines = 3});
    });
  });
}

void show_shade(Ui& ui) {
  ui.custom(underlay, [](Canvas& canvas, const Rect& box) {
    canvas.rounded_rect(box, 20, {.fill = palette::ink.faded(0.62f), .softness = 26});
  });
}

}  // namespace

void show_feed(Ui& ui) {
  const std::vector<Bulletin>& feed = ui.service<Bulletins>().feed.waiting;
  ui.column({.gap = 6, .align = Across::start}, [&] {
    for (int index = 0; index < Bulletins::feed_length && index < std::ssize(feed); ++index)
      show_feed_item(ui, feed[index]);
  });
}

void show_arrival(Ui& ui, const Bulletin& arrival) {
  const float grown = ui.service<Preferences>().reduced_motion ? 1 : smoothstep(0, 0.6f, arrival.age);
  ui.column({.gap = 4, .pad = Padding(24, 6), .min_w = 260}, [&] {
    show_shade(ui);
    show_words(ui, arrival.title,
               {.key = "arrival", .size = is_cramped(ui) ? 24.f : 32.f, .bold = true, .align = Across::center});
    ui.custom({.h = 2}, [color = arrival.color, grown](Canvas& canvas, const Rect& box) {
      const Paint left{.fill = color, .gradient = Gradient::along({-1, 0}, color.faded(0))};
      const Paint right{.fill = color, .gradient = Gradient::along({1, 0}, color.faded(0))};
      canvas.rect(span_of(box, 0.5f - grown / 2, 0.5f), left);
      canvas.rect(span_of(box, 0.5f, 0.5f + grown / 2), right);
    });
    show_words(ui, arrival.text, {.size = 15, .color = arrival.color, .bold = true, .align = Across::center});
  });
}

void show_card(Ui& ui, const Bulletin& card) {
  const float clock = ui.service<Preferences>().reduced_motion ? 0 : card.age;
  show_plate(ui, {.w = 480}, card.color, [&] {
    ui.row({.gap = 20}, [&] {
      ui.custom({.w = 92, .h = 92}, [icon = card.icon, color = card.color, clock](Canvas& canvas, const Rect& box) {
        canvas.circle(box.center(), 32, {.fill = color.faded(0.22f), .softness = 16, .blend = Blend::add});
        for (const float third : {0.f, tau / 3, 2 * tau / 3}) {
          canvas.arc(box.center(), 43, clock + third, clock + third + 1.6f, 2.4f, color);
        }
        draw_icon(canvas, icon, box.center(), 24, palette::white);
      });
      ui.column({.gap = 5, .w = Length::fill}, [&] {
        show_caption(ui, "New ability", card.color);
        show_words(ui, card.title, {.key = "card", .size = 28, .bold = true});
        show_words(ui, card.text, {.size = 15, .color = palette::mist});
        if (card.gear != nullptr)
          show_hint(ui, prompt_for(ui.service<Devices>(), card.gear->action).text, card.gear->deed);
      });
    });
  });
}

void show_loss(Ui& ui, const Bulletin& loss) {
  ui.row({.gap = 10, .pad = Padding(20, 6)}, [&] {
    show_shade(ui);
    show_icon(ui, loss.icon, loss.color, 22);
    show_words(ui, loss.title, {.key = "loss", .size = 22, .bold = true});
  });
}

bool show_status(Ui& ui) {
  const Bulletin* status = ui.service<Bulletins>().status.showing();
  if (status == nullptr) return false;
  ui.row({.gap = 8, .pad = Padding(12, 2), .color = lerp(palette::ink, status->color, 0.28f)}, [&] {
    show_icon(ui, status->icon, status->color, 16);
    show_words(ui, status->title, {.key = "status", .size = 15, .bold = true});
  });
  return true;
}

}  // namespace metroidvania
