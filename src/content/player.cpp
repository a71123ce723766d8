// The services that belong to the player, and that several modules share.

#include <algorithm>

#include <reprise/content/notices.hpp>
#include <reprise/content/preferences.hpp>

namespace reprise {

void describe(Schema<Preferences>& schema) {
  for (const auto volume : {&Preferences::master_volume, &Preferences::music_volume, &Preferences::ambience_volume,
                            &Preferences::effects_volume, &Preferences::ui_volume}) {
    schema.field(volume).range(0, 1);
  }
  schema.field(&Preferences::text_size).range(1, 2);
}

Preferences& preferences_of(Game& game) {
  return game.provides<Preferences>() ? game.service<Preferences>() : game.provide<Preferences>();
}

void Notices::add(const std::string& notice) {
  if (std::ranges::count(all_, notice) == 0) all_.push_back(notice);
}

void Notices::add_news(const std::string& news) {
  news_.resize(all_.size());
  news_.push_back(true);
  all_.push_back(news);
}

Notices& notices_of(Game& game) { return game.provides<Notices>() ? game.service<Notices>() : game.provide<Notices>(); }

}  // namespace reprise
