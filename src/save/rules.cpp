#include "save/rules.hpp"

#include <algorithm>
#include <utility>

namespace reprise::detail {
namespace {

using SavedService = Service<const SavedResources>;

/// Each lone resource's digest when it was last posted. It decides only what is posted, so it needn't be hashed.
struct PostedSaves {
  std::vector<u64> digests;

  static void describe(Schema<PostedSaves>& schema) { schema.look(); }
};

std::string exact_text(const SaveKind& kind, const World& main) {
  Bytes bytes;
  write_letter(*kind.type, kind.const_resource(main), bytes);
  return {bytes.begin(), bytes.end()};
}

void post_changes(World& world, SavedService saved) {
  std::vector<u64>& digests = world.resource<PostedSaves>().digests;
  digests.resize(saved->alone.size());
  for (std::size_t at = 0; at < digests.size(); ++at) {
    const SaveKind& kind = saved->alone[at];
    if (kind.kept != Kept::on_change) continue;
    const u64 digest = digest_of(*kind.type, kind.const_resource(world));
    if (std::exchange(digests[at], digest) == digest) continue;
    world.post(filled(*saved, world, {SaveVerb::touch, kind.type->name}), Delivery::confirmed);
  }
}

void obey_commands(World& world, SavedService saved, Reader<SaveOrder> orders, Reader<SlotData> loads) {
  for (const SaveOrder& order : orders) world.post(filled(*saved, world, order), Delivery::confirmed);
  for (const SlotData& data : loads) {
    swap_in(world, saved->in_slots, data) ? world.emit(SlotLoaded{data.slot}) : world.emit(SlotNotLoaded{data.slot});
  }
}

const SaveKind* touched_kind(const SavedResources& saved, std::string_view name) {
  const auto found = std::ranges::find_if(saved.alone, [&](const SaveKind& kind) { return kind.type->name == name; });
  return found == saved.alone.end() ? nullptr : &*found;
}

}  // namespace

bool swap_in(World& world, const SaveKinds& kinds, const SlotData& data) {
  std::vector<Box> values;
  std::vector<std::string> faults;
  try {
    for (const SaveKind& kind : kinds) {
      const auto part = std::ranges::find(data.parts, kind.type->name, &SlotPart::name);
      values.push_back(part == data.parts.end() ? Box(*kind.type)
                                                : read_value(kind, part->version, part->json, faults));
    }
  } catch (const Error&) {
    return false;
  }
  if (data.parts.empty() || !faults.empty()) return false;
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    assign_kept(*kinds[at].type, kinds[at].resource(world), values[at].get());
  }
  return true;
}

void check_order(const SavedResources& saved, const SaveOrder& order) {
  if (order.verb == SaveVerb::touch) {
    if (touched_kind(saved, order.name)) return;
    fail("{0} has no file of its own to touch. Call game.use(Save<{0}>{{.kept = Kept::on_touch}}).", order.name);
  }
  if (order.verb != SaveVerb::flush && saved.in_slots.empty()) {
    fail("Nothing is kept in slots. Call game.use(Save<T>{{.kept = Kept::in_slots}}) for each resource of a run.");
  }
}

SaveOrder filled(const SavedResources& saved, const World& main, SaveOrder order) {
  check_order(saved, order);
  order.values.clear();
  if (order.verb == SaveVerb::touch) order.values.push_back(exact_text(*touched_kind(saved, order.name), main));
  if (order.verb == SaveVerb::save || order.verb == SaveVerb::autosave) {
    for (const SaveKind& kind : saved.in_slots) order.values.push_back(exact_text(kind, main));
  }
  return order;
}

void assign_kept(const Type& type, void* to, const void* from) {
  for (const Field& field : type.fields) {
    if (!is_kept(type, field)) continue;
    field.type->assign(static_cast<std::byte*>(to) + field.offset, static_cast<const std::byte*>(from) + field.offset);
  }
}

u64 digest_of(const Type& type, const void* value) {
  Hasher hasher;
  for (const Field& field : type.fields) {
    if (is_kept(type, field)) hash_values(*field.type, static_cast<const std::byte*>(value) + field.offset, 1, hasher);
  }
  return hasher.value();
}

void add_save_rules(Game& game) {
  World& main = game.world();
  for (const SaveKind& kind : game.service<const SavedResources>().alone) {
    main.resource<PostedSaves>().digests.push_back(digest_of(*kind.type, kind.const_resource(main)));
  }
  game.system("save commands", Stage::fixed, obey_commands).every_tick().first();
  game.system("save changes", Stage::fixed, post_changes).last();
  const auto post_between_steps = [](World& world, SavedService saved, const Time& time) {
    if (time.scale < 1) post_changes(world, saved);
  };
  game.system("save changes between steps", Stage::fixed, post_between_steps).every_tick().last();
}

}  // namespace reprise::detail
