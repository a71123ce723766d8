#include "look/menus/hud/bulletins.hpp"

#include "look/menus/slots.hpp"
#include "rules/enemies/bosses.hpp"

namespace metroidvania {
namespace {

/// Long enough for a view to fade out.
constexpr float bulletin_gap_seconds = 0.3f;

float reading_seconds(std::string_view text) { return 2.5f + static_cast<float>(text.size()) / 18; }

/// In a menu it answers a choice; otherwise it joins the feed.
void post_bulletin(Bulletins& bulletins, Bulletin bulletin) {
  if (bulletins.screen == Screen::play || bulletins.screen == Screen::dialogue) {
    return bulletins.feed.waiting.push_back(std::move(bulletin));
  }
  bulletins.status.waiting = {std::move(bulletin)};
}

void hear_reward(Bulletins& bulletins, const Reward& reward) {
  if (reward.name.empty()) return;
  if (const Gear* gear = gear_in(reward)) {
    return bulletins.cards.waiting.push_back({gear->icon, palette::gold, reward.name, reward.text, 7, 0, gear});
  }
  if (bulletins.screen == Screen::terminal) {
    return post_bulletin(bulletins, {Icon::done, palette::lime, "Bought " + reward.name});
  }
  const std::string text = reward.currency > 0 ? fmt::format("+{} scrip", reward.currency) : reward.text;
  bulletins.feed.waiting.push_back({icon_of(reward), palette::gold, reward.name, text, reading_seconds(text)});
}

void hear_message(Bulletins& bulletins, const Message& message) {
  bulletins.feed.waiting.push_back({Icon::message, palette::cyan, "New in the journal", message.title});
  if (message.subtitle.empty()) return;
  bulletins.subtitles.waiting.push_back(
      {.title = message.speaker, .text = message.subtitle, .seconds = reading_seconds(message.subtitle)});
}

void hear_quest(const World& world, Bulletins& bulletins, News::Kind kind, const Quest& quest) {
  std::vector<Bulletin>& feed = bulletins.feed.waiting;
  if (kind == News::Kind::quest_completed)
    return feed.push_back({Icon::done, palette::lime, "Quest complete", quest.name});
  const QuestState* state = find_id(world.resource<Run>().quests, quest.id);
  const Quest::Objective* next = state != nullptr ? objective_of(world, *state) : nullptr;
  if (next == nullptr || std::ranges::count(feed, next->text, &Bulletin::text) > 0) return;
  feed.push_back({Icon::objective, quest.id == "main" ? palette::amber : palette::violet, quest.name, next->text,
                  reading_seconds(next->text)});
}

void hear_item(const World& world, Bulletins& bulletins, const News& news) {
  const Content& content = content_of(world);
  switch (news.kind) {
    case News::Kind::reward:
      if (const Reward* reward = find_id(content.catalogue.rewards, news.id)) hear_reward(bulletins, *reward);
      return;
    case News::Kind::message:
      if (const Message* message = find_id(content.catalogue.messages, news.id)) hear_message(bulletins, *message);
      return;
    case News::Kind::quest_started:
    case News::Kind::objective_done:
    case News::Kind::quest_completed:
      if (const Quest* quest = find_id(content.catalogue.quests, news.id))
        hear_quest(world, bulletins, news.kind, *quest);
      return;
    case News::Kind::checkpoint:
      return post_bulletin(bulletins, {Icon::checkpoint, palette::cyan, "Checkpoint", "", 2});
    case News::Kind::shortcut:
      return post_bulletin(bulletins, {Icon::exit, palette::lime, "Shortcut opened", "", 3});
    case News::Kind::secret:
      return post_bulletin(bulletins, {Icon::objective, palette::violet, "Secret found", "", 3});
    case News::Kind::section:
      if (const SectionDef* section = find_id(content.sections, news.id)) {
        const AreaName& area = name_of(section->area);
        bulletins.arrivals.waiting = {
            {.color = area.color, .title = section->name, .text = std::string(area.name), .seconds = 2.4f}};
      }
      return;
    case News::Kind::saved:
      return post_bulletin(bulletins, {Icon::slot, palette::lime, "Saving to " + slot_title(news.id), "", 3});
    case News::Kind::penalty:
      bulletins.losses.waiting = {{Icon::scrip, palette::crimson,
                                   news.amount > 0 ? fmt::format("{} scrip lost", news.amount) : "No scrip lost", "",
                                   3}};
      return;
    case News::Kind::refusal:
      return post_bulletin(bulletins, {Icon::warning, palette::crimson, news.text, "", 6});
  }
}

}  // namespace

void BulletinQueue::pass(float seconds, int at_once) {
  for (int index = 0; index < at_once && index < std::ssize(waiting); ++index) waiting[index].age += seconds;
  std::erase_if(waiting, [](const Bulletin& each) { return each.age > each.seconds + bulletin_gap_seconds; });
}

void hear_news(const World& world, Service<Bulletins> bulletins, Service<Views> views, Reader<News> news) {
  const Screen screen = screen_of(world);
  if (std::exchange(bulletins->screen, screen) != screen) {
    bulletins->status = {};
    if (screen == Screen::title) *bulletins = {.screen = screen};
  }
  for (const News& item : news) {
    hear_item(world, *bulletins, item);
    if (item.kind == News::Kind::refusal) views->sound("error");
  }

  const float seconds = world.time().real_dt;
  bulletins->status.pass(seconds);
  // A card or a boss's bar has the place of a section's title.
  if (!bulletins->cards.waiting.empty() || world.query<const Boss>().first()) bulletins->arrivals = {};
  if (screen != Screen::play) return;
  if (bulletins->cards.waiting.empty()) bulletins->feed.pass(seconds, Bulletins::feed_length);
  for (BulletinQueue* queue : {&bulletins->cards, &bulletins->arrivals, &bulletins->losses, &bulletins->subtitles}) {
    queue->pass(seconds);
  }
}

}  // namespace metroidvania
