// Carrying out orders while the game runs.

#include "save/keeper.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <reprise/core/detail/cut_text.hpp>

namespace reprise {
namespace detail {
namespace {

constexpr std::size_t summary_limit = 1024;

Box decoded(const SaveKind& kind, const std::string& exact) {
  Box value(*kind.type);
  read_letter(*kind.type, value.get(), {reinterpret_cast<const u8*>(exact.data()), exact.size()});
  return value;
}

const SavedResources& saved_resources_of(const Game& game) {
  if (!game.provides<SavedResources>()) fail("This game has no saves. Call game.use(Save<T>{{}}) for a resource.");
  return game.service<const SavedResources>();
}

}  // namespace

SaveWrites::Contents SaveKeeper::contents_of(std::vector<Box> values, std::string_view summary) const {
  return std::make_shared<const SaveContents>(
      SaveContents{std::move(values), std::string(summary), place_.storage->now_milliseconds()});
}

void SaveKeeper::write_alone(const SaveKind& kind, const void* value) {
  if (place_.replaying || (kind.service && place_.borrowed) || std::ranges::count(held_back_, kind.type) > 0) return;
  std::vector<Box> values;
  assign_kept(*kind.type, values.emplace_back(*kind.type).get(), value);
  (kind.service ? *writes_ : rule_writes()).add(SaveFile::of(kind), contents_of(std::move(values)), kind.pause_seconds);
}

void SaveKeeper::write_changed_services() {
  for (KeptService& service : services_) {
    const u64 digest = digest_of(*service.kind.type, service.kind.service);
    if (std::exchange(service.digest, digest) != digest) write_alone(service.kind, service.kind.service);
  }
}

void SaveKeeper::carry_out(const SaveOrder& order) {
  if (place_.replaying) return;
  if (order.verb == SaveVerb::flush) {
    // At the frame's end, since this tick's own changes are posted last.
    hurried_ = true;
  } else if (order.verb == SaveVerb::touch) {
    for (const SaveKind& kind : saved_.alone) {
      if (kind.type->name == order.name) write_alone(kind, decoded(kind, order.values[0]).get());
    }
  } else {
    carry_out_on_slot(order);
  }
}

void SaveKeeper::carry_out_on_slot(const SaveOrder& order) {
  const SaveKinds& kinds = saved_.in_slots;
  const bool is_named = !order.name.empty() && order.name.size() <= SaveFile::slot_name_limit;
  if (!is_named) notices_.add(fmt::format("A save's name must be 1 to {} bytes long.", SaveFile::slot_name_limit));
  const SaveFile file = SaveFile::of_slot(order.name, kinds);
  // A run that began before the server answered isn't the one that is in its slot there.
  const bool stays_on_device =
      server_writes_ && order.verb == SaveVerb::autosave && std::ranges::count(unclaimed_on_server_, order.name) > 0;
  used_device_slots_ |= !server_writes_;
  if (server_writes_ && !stays_on_device) std::erase(unclaimed_on_server_, order.name);
  SaveWrites& writes = stays_on_device ? *writes_ : rule_writes();
  if (order.verb == SaveVerb::load) return answer_load(order.name, is_named ? writes.read(file) : SaveReading{});
  if (!is_named) return;

  if (!stays_on_device) std::erase_if(slots_, [&](const SlotInfo& slot) { return slot.name == order.name; });
  if (order.verb == SaveVerb::erase) return writes.add(file, nullptr, 0);
  std::vector<Box> values;
  values.reserve(kinds.size());
  for (std::size_t at = 0; at < kinds.size(); ++at) values.push_back(decoded(kinds[at], order.values[at]));
  const SaveWrites::Contents contents = contents_of(std::move(values), order.summary);
  if (!stays_on_device) slots_.insert(slots_.begin(), {order.name, order.summary, contents->saved_at_milliseconds});
  const float pause = std::ranges::min_element(kinds, {}, &SaveKind::pause_seconds)->pause_seconds;
  writes.add(file, contents, order.verb == SaveVerb::save ? 0 : pause);
}

void SaveKeeper::answer_load(const std::string& slot, const SaveReading& reading) {
  if (!reading.trouble.empty()) notices_.add(reading.trouble);
  SlotData data{slot};
  for (std::size_t at = 0; reading.usable() && at < saved_.in_slots.size(); ++at) {
    const SaveKind& kind = saved_.in_slots[at];
    data.parts.push_back({kind.type->name, kind.version, kept_json(*kind.type, reading.contents.values[at].get())});
  }
  if (context_) Commands(*context_).send(data);
}

void SaveKeeper::ask(const SaveOrder& order) {
  if (!context_) return;
  if (saved_.alone.empty() && saved_.in_slots.empty()) return carry_out(order);
  const u64 tick = context_->game().ticks();
  if (std::exchange(asked_after_tick_, tick) != tick) asked_.clear();
  asked_.push_back(order);
  Commands(*context_).send(order);
}

const std::vector<SlotInfo>& SaveKeeper::slots() {
  const SaveWrites& writes = rule_writes();
  if (place_.replaying || std::exchange(slots_revision_, writes.revision()) == writes.revision()) return slots_;
  slots_.clear();
  for (const std::string& name : writes.file_names()) {
    const std::optional<std::string> slot = SaveFile::slot_in(name);
    if (!slot) continue;
    const SaveReading reading = writes.read(SaveFile::of_slot(*slot, saved_.in_slots));
    if (reading.state == SaveState::absent) continue;
    slots_.push_back({*slot, reading.contents.summary, reading.contents.saved_at_milliseconds, reading.usable()});
  }
  std::ranges::sort(slots_, [](const SlotInfo& left, const SlotInfo& right) {
    return std::tie(right.saved_at_milliseconds, left.name) < std::tie(left.saved_at_milliseconds, right.name);
  });
  return slots_;
}

void SaveKeeper::advance(float seconds) {
  write_changed_services();
  if (std::exchange(hurried_, false)) seconds = std::numeric_limits<float>::infinity();
  writes_->advance(seconds);
  if (server_writes_) server_writes_->advance(seconds);
}

void SaveKeeper::close() {
  // "Save and quit" leaves no tick to carry its order.
  for (const SaveOrder& order : std::exchange(asked_, {})) {
    if (context_ && context_->world().time().tick == asked_after_tick_ && order.verb != SaveVerb::load) {
      carry_out(filled(saved_, context_->world(), order));
    }
  }
  write_changed_services();
  writes_->finish();
  if (server_writes_) server_writes_->finish();
}

}  // namespace detail

Saves::Saves(const SystemContext& context)
    : game_(&context.game()), world_(context.simulates() ? &context.world() : nullptr) {}

void Saves::ask(Verb verb, std::string_view name, std::string_view summary) const {
  const detail::SavedResources& saved = detail::saved_resources_of(*game_);
  detail::SaveOrder order{verb, std::string(name), std::string(detail::cut_text(summary, detail::summary_limit))};
  if (world_) return world_->post(filled(saved, game_->world(), std::move(order)), Delivery::confirmed);
  check_order(saved, order);
  game_->service<detail::SaveKeeper>().ask(order);
}

std::vector<SlotInfo> Saves::slots() const {
  if (world_) fail("A rule can't list the slots, or a replay would differ. List them in a menu, and load from there.");
  check_order(detail::saved_resources_of(*game_), {Verb::load});
  return game_->service<detail::SaveKeeper>().slots();
}

}  // namespace reprise
