// Moving a running game's saves to a server. What it had enters the record, so a replay needs no server.

#include <algorithm>

#include <reprise/save/detail/mover.hpp>
#include <reprise/save/server_saves.hpp>

#include "save/keeper.hpp"

namespace reprise {
namespace detail {
namespace {

/// A command: each resource that the server had a usable file for.
struct ServerSaveData {
  std::vector<SlotPart> parts;
};

/// An effect: the orders that follow it hold what came from the server, and may be written there.
struct ServerSavesTaken {};

void take_server_saves(World& world, Service<const SavedResources> saved, Reader<ServerSaveData> arrivals) {
  for (const ServerSaveData& data : arrivals) {
    world.post(ServerSavesTaken{}, Delivery::confirmed);
    for (const SaveKind& kind : saved->alone) {
      const auto part = std::ranges::find(data.parts, kind.type->name, &SlotPart::name);
      if (part != data.parts.end() && swap_in(world, {kind}, {"", {*part}})) continue;
      world.post(filled(*saved, world, {SaveVerb::touch, kind.type->name}), Delivery::confirmed);
    }
    world.emit(ServerSavesLoaded{});
  }
}

}  // namespace

void SaveKeeper::read_server(std::shared_ptr<Storage> server) {
  if (server_ || !context_) return;
  server_ = std::move(server);
  ServerSaveData data;
  const std::vector<Setting>& settings = context_->game().options().settings;
  for (const SaveKind& kind : saved_.alone) {
    // A resource that a setting gave its value is neither read nor written anywhere.
    if (std::ranges::count(settings, save_name(*kind.type), &Setting::key) > 0) continue;
    const SaveReading reading = SaveFile::of(kind).read(*server_);
    if (!reading.trouble.empty()) notices_.add("On the server, " + reading.trouble);
    if (reading.state != SaveState::untouchable) open_on_server_.push_back(kind.type);
    if (!reading.usable()) continue;
    data.parts.push_back({kind.type->name, kind.version, kept_json(*kind.type, reading.contents.values[0].get())});
  }
  Commands(*context_).send(data);
}

void SaveKeeper::write_to_server() {
  if (!server_ || server_writes_) return;
  server_writes_ = std::make_unique<SaveWrites>(server_, notices_);
  slots_revision_.reset();
  if (used_device_slots_) {
    for (const SlotInfo& slot : slots()) unclaimed_on_server_.push_back(slot.name);
  }
  for (const SaveKind& kind : saved_.alone) {
    std::erase(held_back_, kind.type);
    if (std::ranges::count(open_on_server_, kind.type) == 0) held_back_.push_back(kind.type);
  }
}

}  // namespace detail

void ServerSaves::install(Game& game) { game.provide<detail::SaveMover>(); }

void ServerSaves::start(Game& game) {
  using namespace detail;
  if (game.provides<SaveKeeper>()) start_saves(game);
  const auto* saved = game.provides<SavedResources>() ? &game.service<const SavedResources>() : nullptr;
  if (!saved || (saved->alone.empty() && saved->in_slots.empty())) {
    fail("ServerSaves has nothing to keep. Call game.use(Save<T>{{}}) for a resource.");
  }
  SaveKeeper& keeper = game.service<SaveKeeper>();
  game.system("server saves", Stage::fixed, take_server_saves).every_tick().first().before("save commands");
  game.on([&keeper](const ServerSavesTaken&) { keeper.write_to_server(); });
  game.service<SaveMover>().move_to = [&keeper](std::shared_ptr<Storage> server) {
    keeper.read_server(std::move(server));
  };
}

}  // namespace reprise
