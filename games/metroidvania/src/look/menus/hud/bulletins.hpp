#pragma once

// The rules' News, put into words, and waiting its turn on the screen.

#include "look/menus/figures.hpp"
#include "look/menus/parts.hpp"

namespace metroidvania {

struct Bulletin {
  Icon icon{};
  Color color = palette::cyan;
  std::string title;
  std::string text;
  float seconds = 4;
  float age = 0;
  const Gear* gear = nullptr;
};

struct BulletinQueue {
  /// Null in the gap between two.
  [[nodiscard]] const Bulletin* showing() const {
    return !waiting.empty() && waiting[0].age < waiting[0].seconds ? waiting.data() : nullptr;
  }
  /// Ages the first few, and drops those that are over.
  void pass(float seconds, int at_once = 1);

  std::vector<Bulletin> waiting;
};

struct Bulletins {
  static constexpr int feed_length = 3;

  /// These wait while a menu is open.
  BulletinQueue feed, cards, arrivals, losses, subtitles;
  /// At the foot of a menu: what came of the last choice.
  BulletinQueue status;
  Screen screen = Screen::play;
};

void hear_news(const World& world, Service<Bulletins> bulletins, Service<Views> views, Reader<News> news);

void show_feed(Ui& ui);
void show_arrival(Ui& ui, const Bulletin& arrival);
void show_card(Ui& ui, const Bulletin& card);
void show_loss(Ui& ui, const Bulletin& loss);
/// False when there is none.
bool show_status(Ui& ui);

}  // namespace metroidvania
