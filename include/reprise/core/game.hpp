#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <reprise/core/snapshot.hpp>
#include <reprise/core/system.hpp>
#include <reprise/core/words.hpp>

namespace reprise {

/// One piece of a game's starting data, as `--set level=3` gives.
struct Setting {
  std::string key;
  std::string value;

  bool operator==(const Setting&) const = default;
};

struct GameOptions {
  u64 seed = 1;
  double steps_per_second = 60;
  /// After a stall the game slows down, rather than racing to catch up. 0 allows a twelfth of a second's worth, and 5
  /// at least.
  int max_steps_per_frame = 0;
  /// Of the main world.
  Space space = Space::world2d;
  /// False leaves out the system "transforms".
  bool transforms = true;
  /// False leaves out the scenes that were added before `start`.
  bool scenes = true;
  /// False shows each step as it ended: presentation's `Time::alpha` is always 1.
  bool blends = true;
  /// The starting data: see `Game::settings`.
  std::vector<Setting> settings;
  /// Leaves out the settings that the game can't take, in place of throwing. See `Game::unused_settings`.
  bool skips_bad_settings = false;
  /// Without this, an error in a system is thrown. With it, each system's first error is passed here and kept in
  /// `errors()`, and the frame goes on.
  std::function<void(const std::string&)> on_error;
};

/// How a host, such as the app or a replay, takes part in a frame.
struct FrameHooks {
  /// Fills each tick's record, in place of `Game::gather`. Returning false ends the frame's ticks.
  std::function<bool(Record&)> before_tick;
  std::function<void()> after_tick;
  /// False skips the render stage.
  bool draw = true;
};

/// A system that is about to run, or just has.
struct SystemRun {
  const World& world;
  std::string_view name;
  Stage stage;
  bool finished;
};

/// Worlds, and the loop that runs them. It touches no clock, file or device: a host calls `frame`.
class Game {
 public:
  Game() : Game(GameOptions{}) {}
  explicit Game(GameOptions options);
  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  // ---- Defining it

  /// Installs modules. A module is a struct with a `name` and an `install(Game&) const`. It may also have
  /// `world(World&) const`, called for every world, now and later, and `start(Game&) const`, called before the scenes.
  template <class... Modules>
  void use(const Modules&... modules) {
    (use_one(modules), ...);
  }
  [[nodiscard]] bool uses(std::string_view module) const;

  /// Adds to the main world.
  template <class Function>
  SystemOrder system(std::string_view name, Stage stage, Function function) {
    return world().system(name, stage, std::move(function));
  }
  template <class Function>
  void scene(Function function) {
    world().scene(std::move(function));
  }

  /// Reads the starting data into a struct's fields, and makes it a resource of the main world. Throws for a key that
  /// isn't a field, or a value that the field can't take.
  template <class Settings>
  const Settings& settings() {
    auto& values = world().resource<Settings>();
    read_settings(type_of<Settings>(), &values);
    return values;
  }

  /// Fills a resource of the main world from JSON, and lets a record change it. So the inspector can tune it while the
  /// game runs, and that run's replay plays anywhere.
  template <class Tuning>
  void tuning(std::string_view json = "{}") {
    add_tuning(type_of<Tuning>(), [](World& main) -> void* { return &main.resource<Tuning>(); }, json);
  }
  [[nodiscard]] bool tunes(const Type& type) const;

  /// Why each setting was left out, under `GameOptions::skips_bad_settings`.
  [[nodiscard]] const std::vector<std::string>& unused_settings() const;

  /// Makes a service for presentation and hosts. Services are destroyed with the game, the last one first.
  template <class T, class... Arguments>
  T& provide(Arguments&&... arguments) {
    auto made = std::make_shared<std::remove_const_t<T>>(std::forward<Arguments>(arguments)...);
    add_service(&detail::spell_type<std::remove_const_t<T>>, made, std::is_const_v<T>);
    return *made;
  }
  /// Throws when there is none. A constant, made with `provide<const T>`, is open to fixed systems and shared by forks.
  template <class T>
  [[nodiscard]] T& service() const {
    return *static_cast<T*>(get_service(&detail::spell_type<std::remove_const_t<T>>, !std::is_const_v<T>));
  }
  template <class T>
  [[nodiscard]] bool provides() const {
    return has_service(&detail::spell_type<std::remove_const_t<T>>);
  }

  /// Calls `handler` with each effect of its parameter's type that leaves through the outbox.
  template <class Handler>
  void on(Handler handler) {
    [&]<class Parameter>(detail::Types<Parameter>) {
      using Effect = std::remove_cvref_t<Parameter>;
      listen(type_of<Effect>(), [handler](ByteSpan bytes) mutable { handler(detail::decode_letter<Effect>(bytes)); });
    }(detail::ParametersOf<Handler>());
  }

  // ---- Worlds

  World& add_world(std::string_view name, WorldOptions options = {});
  /// The main world.
  World& world();
  [[nodiscard]] const World& world() const;
  World& world(std::string_view name);
  [[nodiscard]] const World& world(std::string_view name) const;
  /// In the order they run.
  [[nodiscard]] std::span<const World* const> worlds() const;
  [[nodiscard]] View& view() const { return world().view(); }

  // ---- Running it

  /// Starts the modules and runs the scenes, unless that has been done. Every way of running calls it.
  Game& start();
  /// One frame that took `seconds` (a quarter at most): input, as many ticks as are due, update, late and render.
  void frame(double seconds, const FrameHooks& hooks = {});
  /// Frames of exactly one tick each.
  void step(int count = 1);
  /// As many of those as fill `seconds`.
  void run(double seconds);
  /// One tick of the simulation alone, with no presentation.
  void tick(const Record& record);

  [[nodiscard]] u64 ticks() const;
  [[nodiscard]] const GameOptions& options() const;
  /// Each as "system 'x' in world 'main': what went wrong". See `GameOptions::on_error`.
  [[nodiscard]] const std::vector<std::string>& errors() const;
  Outbox& outbox();

  /// For tools: called around every system, in place of any earlier observer. It may hash, snapshot and fork the game.
  void observe(std::function<void(const SystemRun&)> observer);

  // ---- The record

  /// Reserves a number in each tick's record. Replays store it by this name.
  u32 add_channel(std::string_view name);
  [[nodiscard]] const std::vector<std::string>& channels() const;
  /// Adds something that writes channels whenever a record is gathered.
  void add_source(std::function<void(Record&)> source);
  /// Puts a command in the next record. Fixed systems, in any world, get it from a `Reader<T>`.
  template <class T>
  void send(const T& command) {
    send(type_of<T>(), &command);
  }
  /// Makes the next tick's record from the sources and the commands sent.
  void gather(Record& record);

  // ---- The whole simulation, between ticks

  [[nodiscard]] Snapshot snapshot() const;
  /// Reuses the snapshot's memory.
  void snapshot(Snapshot& into) const;
  void restore(const Snapshot& snapshot);
  /// How often it has been restored, so that presentation can tell when time has jumped. After each, presentation
  /// systems see every component as Removed and then Added.
  [[nodiscard]] u64 restores() const;
  /// An independent copy with the fixed systems only, and no effects. It may run on another thread.
  [[nodiscard]] Game fork() const;
  /// The same in every build. Throws, naming the field, if the state holds a NaN.
  [[nodiscard]] u64 hash() const;
  /// Every bit of the simulation, in a form that another build or machine can read.
  [[nodiscard]] Bytes encode() const;
  /// Takes on an encoded state of this same game. Throws, changing nothing, when the bytes aren't one.
  void decode(ByteSpan bytes);
  /// Where this game (left) and another (right) differ, field by field. Empty when their hashes are equal.
  [[nodiscard]] std::vector<Difference> differences(const Game& other, std::size_t limit = 100) const;

 private:
  friend class SystemContext;

  struct ModuleHooks {
    std::function<void(World&)> world;
    std::function<void(Game&)> start;
  };

  /// With no worlds yet.
  Game(std::unique_ptr<detail::GameState> state, std::nullptr_t);

  template <class Module>
  void use_one(const Module& module) {
    static_assert(
        requires(const Module installed, Game& game) {
          std::string_view(Module::name);
          installed.install(game);
        }, "A module needs `static constexpr auto name = \"...\";` and `void install(Game&) const`.");
    claim_module(Module::name);
    module.install(*this);
    ModuleHooks hooks;
    if constexpr (requires(World& each) { module.world(each); }) {
      hooks.world = [module](World& each) { module.world(each); };
    }
    if constexpr (requires { module.start(*this); }) hooks.start = [module](Game& game) { module.start(game); };
    add_hooks(std::move(hooks));
  }

  void claim_module(std::string_view name);
  void add_hooks(ModuleHooks hooks);
  void read_settings(const Type& type, void* values);
  void add_tuning(const Type& type, void* (*resource)(World&), std::string_view json);
  void add_service(detail::ServiceTag tag, std::shared_ptr<void> service, bool constant);
  void* get_service(detail::ServiceTag tag, bool writing) const;
  bool has_service(detail::ServiceTag tag) const;
  void listen(const Type& effect, std::function<void(ByteSpan)> receive);
  void send(const Type& type, const void* command);
  void present(int ticks, double seconds, const FrameHooks& hooks);
  void run_tick(const Record& record);
  [[nodiscard]] Game blank_fork() const;

  std::unique_ptr<detail::GameState> state_;
};

}  // namespace reprise
