#pragma once

// What a Game and its Worlds share behind their public faces.

#include <optional>

#include <reprise/core/game.hpp>

#include "core/store/internals.hpp"

namespace reprise::detail {

/// One step a tick. Tenths, thirds and sixteenths of it are whole numbers.
inline constexpr u32 normal_speed = 3'600'000;

// A world's own bookkeeping is kept as resources, so it is saved, hashed, encoded and compared like a game's.
struct WorldClock {
  u64 seed = 0;
  u64 step = 0;
  u32 speed = normal_speed;
  u32 progress = 0;
};

struct DisabledSystems {
  /// In order.
  std::vector<u64> keys;
};

/// Where the outbox takes an effect, or one world's events. It never leaves the process.
inline u64 address_of(const Type& type, std::string_view world = {}) {
  return reinterpret_cast<std::uintptr_t>(&type) ^ key_of(world);
}

/// A key with a dot, such as "save.Records", is the name of the module that reads it.
inline bool names_a_module(const Setting& setting) { return setting.key.find('.') != std::string::npos; }

/// `closing` is for "transforms" alone.
enum class Placement : u8 { first, anywhere, last, closing };

struct System {
  std::string name;
  u64 key = 0;
  Stage stage = Stage::fixed;
  /// Null for a fork's presentation systems, which it knows only by name.
  std::shared_ptr<const SystemBody> body;
  std::vector<std::string> before;
  std::vector<std::string> after;
  std::vector<const Type*> events_read;
  Placement placement = Placement::anywhere;
  bool every_tick = false;
  bool is_scene = false;
  bool watches = false;
  /// A fixed system's switch is in DisabledSystems.
  bool enabled = true;
  Schedule* schedule = nullptr;
};

struct CommandRoute {
  const Type* type;
  void (*emit)(World&, ByteSpan);
};

struct Schedule {
  static constexpr std::size_t stage_count = 5;

  /// The systems of one stage in the order they run. Throws if some wait for each other.
  const std::vector<System*>& ordered(Stage stage);

  std::vector<std::unique_ptr<System>> systems;
  std::vector<SystemBody> scenes;
  std::vector<CommandRoute> command_routes;
  std::array<std::vector<System*>, stage_count> order;
  bool sorted = false;
  /// For a view, the world that it shows.
  const World* subject = nullptr;
};

enum class Phase : u8 {
  between,     ///< Set-up, scenes, and code between frames: anything may change
  simulating,  ///< Views are closed
  presenting,  ///< Worlds are read-only
};

struct ProvidedService {
  ServiceTag tag;
  std::shared_ptr<void> value;
  bool constant;
};

struct Tunable {
  const Type* type;
  void* (*resource)(World&);
};

struct GameState {
  explicit GameState(GameOptions given);
  GameState(const GameState&) = delete;
  GameState& operator=(const GameState&) = delete;
  ~GameState();

  World& make_world(std::string_view name, WorldOptions world_options);
  [[nodiscard]] World& world_named(std::string_view name) const;
  void refuse_setting(const Setting& setting, std::string_view why);
  void set_phase(Phase next);
  /// Refuses a call from inside a system, an effect's handler or a loop.
  void require_outside(std::string_view call) const;
  /// Refuses a call while the simulation is part-way through a change, or before it has begun.
  void require_whole(std::string_view call) const;
  /// Throws the error with its source's name, or keeps it if this game carries on after errors.
  void report(const std::string& source, std::string_view what);

  Game* game = nullptr;
  GameOptions options;
  std::vector<std::unique_ptr<World>> worlds;
  std::vector<const World*> running_order;
  World* main = nullptr;

  std::vector<std::string> modules;
  std::vector<std::function<void(World&)>> world_hooks;
  std::vector<std::function<void(Game&)>> start_hooks;
  std::vector<ProvidedService> services;
  std::vector<Tunable> tunables;
  std::vector<std::string> channels;
  std::vector<std::function<void(Record&)>> sources;
  std::vector<Command> unsent;
  std::function<void(const SystemRun&)> observer;
  Outbox outbox;
  std::vector<std::string> unused_settings;
  std::vector<std::string> errors;
  std::vector<std::string> failed_sources;

  u64 ticks = 0;
  u64 restores = 0;
  Phase phase = Phase::between;
  bool started = false;
  bool settings_read = false;
  bool in_frame = false;
  bool in_callback = false;
  Record gathered;
  const Record blank_record{};
  const Record* record = &blank_record;
  /// The part of a tick that frames have covered since the last one.
  double due = 0;
  double frame_seconds = 0;
};

/// Gives a variable a value until the scope ends, however it ends.
template <class T>
class Temporarily {
 public:
  Temporarily(T& variable, T value) : variable_(variable), old_(variable) { variable = value; }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;
  ~Temporarily() { variable_ = old_; }

 private:
  T& variable_;
  T old_;
};

class PhaseScope {
 public:
  PhaseScope(GameState& game, Phase phase) : game_(game), old_(game.phase) { game.set_phase(phase); }
  PhaseScope(const PhaseScope&) = delete;
  PhaseScope& operator=(const PhaseScope&) = delete;
  ~PhaseScope() { game_.set_phase(old_); }

 private:
  GameState& game_;
  Phase old_;
};

/// The engine's way into a World.
struct WorldAccess {
  static GameState& game(const World& world) { return world.game_; }
  static Store& store(const World& world) { return world.store_; }
  static Schedule& schedule(const World& world) { return *world.schedule_; }
  static View& view(const World& world) { return *world.view_; }
  static std::vector<Box>& resources(World& world) { return world.resources_; }
  static const std::vector<Box>& resources(const World& world) { return world.resources_; }
  static void set_writable(World& world, bool writable) { world.store_.set_writable(writable); }
  static void update_transforms(World& world) { world.update_transforms(); }

  static void run_system(World& world, System& system);
  static void run_stage(World& world, Stage stage);
  static void run_scenes(World& world);
  /// Runs the steps that one tick brings.
  static void advance(World& world);
  static void end_step(World& world);
  static void copy_systems(const World& from, World& to);
  /// Throws unless every Parent and Children agrees with the others.
  static void check_hierarchy(const World& world);
};

}  // namespace reprise::detail
