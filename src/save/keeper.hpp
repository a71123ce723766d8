#pragma once

#include "save/rules.hpp"
#include "save/writes.hpp"

namespace reprise::detail {

/// The part of saving that is outside the simulation: it reads at the start, and carries out confirmed orders.
class SaveKeeper {
 public:
  SaveKeeper(SavePlace& place, Notices& notices) : place_(place), notices_(notices) {}

  void add(const SaveKind& kind);
  /// Only the first call does anything.
  void start(Game& game);
  /// A Game can be moved, and a system's context follows it.
  void attach(const SystemContext& context) { context_.emplace(context); }

  /// From outside the simulation.
  void ask(const SaveOrder& order);
  [[nodiscard]] const std::vector<SlotInfo>& slots();
  void advance(float seconds);
  void close();

  // server_saves.cpp
  /// Sends the rules what the server has.
  void read_server(std::shared_ptr<Storage> server);
  /// Once they have taken it.
  void write_to_server();

 private:
  struct KeptService {
    SaveKind kind;
    u64 digest = 0;
    std::shared_ptr<const Storage> source;
  };

  /// For resources and slots. Services stay on the device.
  SaveWrites& rule_writes() { return server_writes_ ? *server_writes_ : *writes_; }
  void load_service(KeptService& service);
  void load_resource(Game& game, const SaveKind& kind);
  /// Nothing, when there is no usable file.
  std::optional<Box> read_alone(const Storage& storage, const SaveKind& kind);
  void write_alone(const SaveKind& kind, const void* value);
  void write_changed_services();
  void carry_out(const SaveOrder& order);
  void carry_out_on_slot(const SaveOrder& order);
  void answer_load(const std::string& slot, const SaveReading& reading);
  [[nodiscard]] SaveWrites::Contents contents_of(std::vector<Box> values, std::string_view summary = {}) const;

  SavePlace& place_;
  Notices& notices_;
  SavedResources saved_;
  std::vector<KeptService> services_;
  /// The types whose files this run must leave alone.
  std::vector<const Type*> held_back_;
  std::unique_ptr<SaveWrites> writes_;
  std::optional<SystemContext> context_;
  bool hurried_ = false;

  std::shared_ptr<Storage> server_;
  std::unique_ptr<SaveWrites> server_writes_;
  /// The types whose files there this run may write.
  std::vector<const Type*> open_on_server_;
  bool used_device_slots_ = false;
  /// Its slots that no autosave may replace until they have been loaded, saved or erased.
  std::vector<std::string> unclaimed_on_server_;

  /// What menus have asked for since this tick, in case no other follows.
  std::vector<SaveOrder> asked_;
  u64 asked_after_tick_ = 0;

  /// Read from the storage once and then kept up to date, so a menu may list them every frame.
  std::vector<SlotInfo> slots_;
  std::optional<u64> slots_revision_;
};

}  // namespace reprise::detail
