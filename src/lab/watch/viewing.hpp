#pragma once

#include <reprise/desktop/live_assets.hpp>
#include <reprise/input/device_events.hpp>
#include <reprise/lab/drive.hpp>

#include "lab/games.hpp"
#include "lab/watch/ghost.hpp"
#include "lab/watch/plots.hpp"
#include "lab/watch/system_times.hpp"
#include "lab/watch/tuning.hpp"

namespace reprise::lab::watch {

/// Who fills the next tick's record.
enum class Source : u8 { record, drive, person, nobody };

/// All that `watch` does, with no window: a game on its timeline, who plays it, and its tuning.
class Viewing {
 public:
  /// How much plays again after a change of tuning.
  static constexpr double rerun_seconds = 3;

  /// A scenario, played by its drive; or with none, the game, played by the person.
  Viewing(const Lab& lab, Start start);
  /// A replay from its start. To resume is to stand at its end, paused, with the controls handed over.
  Viewing(const Lab& lab, const Replay& replay, bool resume);
  Viewing(const Viewing&) = delete;
  Viewing& operator=(const Viewing&) = delete;

  void frame(double seconds);
  /// An event that works one of the game's actions takes over, and plays on.
  void handle(const DeviceEvent& event);

  void set_paused(bool paused);
  /// These pause. A step forward from the end runs a new tick.
  void seek(u64 step);
  void seek_by(i64 steps);
  void step_forward();
  /// Forgets what came after this step, ends the drive, and gives the person the controls.
  void take_over();
  /// Builds the scene again, under the present knobs and tuning. A replay only goes back to its start.
  void restart();
  void set_knob(std::string_view name, double value);

  /// Plays the last seconds again under this resource's new values.
  void retune(const Tuned& tuned);
  /// Retunes each resource whose file has changed.
  void reload_tuning();
  /// Takes in loaded assets and looks for changed files. Call it before each frame that a window shows.
  void update_assets(double seconds, bool in_background);
  /// Plots a probe, or stops plotting the one of that name.
  void toggle_plot(const Probe& probe);

  /// The whole timeline. Hashes take a run from the start, so leave them out while playing.
  [[nodiscard]] Bytes replay(bool with_hashes) const;
  /// How often the records have changed since they were loaded.
  [[nodiscard]] u64 changes() const { return changes_; }

  [[nodiscard]] const Lab& lab() const { return lab_; }
  [[nodiscard]] const Start& start() const { return start_; }
  [[nodiscard]] Game& game() const { return take_->game; }
  [[nodiscard]] const Timeline& timeline() const { return take_->timeline; }
  [[nodiscard]] const Plots& plots() const { return take_->plots; }
  [[nodiscard]] const SystemTimes& times() const { return take_->times; }
  [[nodiscard]] const std::optional<Ghost>& ghost() const { return take_->ghost; }
  /// Null unless a scenario is being watched. It stays, with its failures, after a take-over.
  [[nodiscard]] const Drive* drive() const { return take_->drive ? &*take_->drive : nullptr; }
  /// The tuning changed under the drive, so its verdict is of neither the old values nor the new.
  [[nodiscard]] bool retuned() const { return take_->retuned; }
  [[nodiscard]] bool taken_over() const { return take_->taken_over; }
  [[nodiscard]] Source source() const;
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] std::vector<Tuned>& tuning() { return tuning_; }
  [[nodiscard]] const std::vector<Tuned>& tuning() const { return tuning_; }
  /// Errors in systems, and where a replay diverged.
  [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

  bool shows_debug_shapes = false;
  /// Of playing, where 1 is the game's own.
  float speed = 1;

 private:
  /// What lasts until the scene is built again.
  struct Take {
    explicit Take(Viewing& viewing);

    Game game;
    Recorder blank_recording;
    Plots plots;
    SystemTimes times;
    Timeline timeline;
    std::optional<LiveAssets> assets;
    std::optional<Drive> drive;
    std::optional<Ghost> ghost;
    /// Kept, because between the ticks of one frame the world gives out nothing to write to.
    std::map<const TuningFile*, void*> tuning_resources;
    /// The game's own part of a tick that is still to come.
    double due = 0;
    std::optional<u64> pause_at;
    bool taken_over = false;
    /// The next record is the person's first since they took over.
    bool changes_hands = false;
    bool retuned = false;
    bool driven_tick = false;
    /// The next new record must bring the world's tuning up to date.
    bool tuning_due = true;
    /// The view has yet to catch up with a jump in time.
    bool jumped = false;
  };

  void load_tuning();
  void build();
  void load(const Replay& replay, bool check_hashes);
  void note(const std::string& problem);
  [[nodiscard]] std::string json_now(const TuningFile& file) const;
  void run_frame(double seconds, bool ticking, bool draw);
  bool before_tick(Record& record);
  bool add_record(Record& record);
  void after_tick();
  void jump(u64 step);
  void draw_over(Canvas& canvas, const World& world) const;

  const Lab& lab_;
  Start start_;
  std::vector<Tuned> tuning_;
  std::vector<std::string> problems_;
  /// What the game's devices must hear when the person takes over: which pads there are, and where the mouse is.
  std::vector<PadConnectionEvent> pads_;
  std::optional<Vec2> mouse_;
  std::unique_ptr<Take> take_;
  bool shows_replay_ = false;
  bool paused_ = false;
  u64 changes_ = 0;
};

}  // namespace reprise::lab::watch
