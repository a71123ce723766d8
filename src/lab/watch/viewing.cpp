// Making the game, and moving it along its timeline.

#include "lab/watch/viewing.hpp"

#include <algorithm>

#include <reprise/input/devices.hpp>
#include <reprise/render2d/renderer.hpp>

#include "app/desktop/asset_folder.hpp"
#include "lab/watch/keys.hpp"

namespace reprise::lab::watch {

Viewing::Take::Take(Viewing& viewing)
    : game(start_game(viewing.lab_, viewing.start_, [&viewing](const std::string& error) { viewing.note(error); })),
      blank_recording(start_recording(viewing.lab_, viewing.start_, game)),
      timeline(game, {.on_step = [this](const Game& stepped) { plots.read(stepped); }}) {}

Viewing::Viewing(const Lab& lab, Start start) : lab_(lab), start_(std::move(start)) {
  load_tuning();
  build();
}

Viewing::Viewing(const Lab& lab, const Replay& replay, bool resume)
    : lab_(lab), start_(start_of(lab, replay)), shows_replay_(true) {
  load_tuning();
  build();
  load(replay, !resume);
  if (!resume) {
    jump(0);
    return;
  }
  shows_replay_ = false;
  take_over();
  paused_ = true;
}

void Viewing::build() {
  problems_.clear();
  take_ = std::make_unique<Take>(*this);
  Take& take = *take_;
  assets_of(game()).on_warning([this](const std::string& warning) { tell(lab_, warning); });
  for (const TuningFile& file : lab_.inspection.tuning) take.tuning_resources[&file] = file.resource(game().world());
  for (const Probe& probe : lab_.probes) take.plots.add(probe, take.timeline);
  if (start_.scenario) {
    for (const Probe& probe : start_.scenario->probes) take.plots.add(probe, take.timeline);
  }
  if (game().provides<Renderer2D>()) {
    if (game().world().space() == Space::world3d) {
      game().system("lab.watch", Stage::render, [this](Overlay& overlay, const World& world) {
        const auto in_pixels = overlay.scope({.scale = game().service<Renderer2D>().screen_to_overlay({1, 0}).x});
        draw_over(overlay, world);
      });
    } else {
      game().system("lab.watch", Stage::render,
                    [this](Canvas& canvas, const World& world) { draw_over(canvas, world); });
    }
    if (game().provides<Devices>()) {
      game().service<Devices>().set_screen_to_world(
          [this](Vec2 pixel) { return game().service<Renderer2D>().screen_to_world(game().world(), pixel); });
    }
  }
  paused_ = false;
  if (shows_replay_) return;
  if (start_.scenario) {
    take.drive.emplace(lab_, *start_.scenario, start_.knobs, take.game).sample();
  } else {
    take_over();
  }
}

void Viewing::load(const Replay& replay, bool check_hashes) {
  Timeline& line = take_->timeline;
  for (Record& record : records_of(lab_, replay)) line.append(std::move(record));
  Playback playback(replay, game());
  try {
    for (Record unused; check_hashes && playback.next(unused);) line.seek(line.position() + 1);
  } catch (const Error& error) {
    note(error.what());
  }
  if (playback.divergence()) note(playback.divergence()->message());
  jump(line.length());
}

void Viewing::note(const std::string& problem) {
  if (std::ranges::any_of(problems_, [&](const std::string& known) { return known.ends_with(problem); })) return;
  tell(lab_, problems_.emplace_back(fmt::format("At step {}: {}", take_ ? game().ticks() : 0, problem)));
}

Source Viewing::source() const {
  if (timeline().position() < timeline().length()) return Source::record;
  if (taken_over()) return Source::person;
  return drive() && !drive()->done() ? Source::drive : Source::nobody;
}

void Viewing::update_assets(double seconds, bool in_background) {
  if (!take_->assets) {
    take_->assets.emplace(assets_of(game()), LiveAssets::Options{detail::asset_folder_of(lab_.program), in_background});
  }
  take_->assets->update(seconds);
}

void Viewing::frame(double seconds) {
  const double rate = game().options().steps_per_second;
  if (std::exchange(take_->jumped, false)) {
    // Fades, cameras and particles get a second to settle on the new state.
    for (int part = 0; part < 4; ++part) run_frame(0.25, false, false);
  }
  if (!paused_) {
    run_frame(seconds * speed, true, true);
    return;
  }
  // Almost a whole step on, so that the picture blends to the state of this step and not the one before.
  const double rest = 0.999 - take_->due;
  run_frame(rest > 1e-9 ? rest / rate : 0, false, true);
}

void Viewing::run_frame(double seconds, bool ticking, bool draw) {
  seconds = std::clamp(seconds, 0.0, 0.25);
  const double due = take_->due + seconds * game().options().steps_per_second;
  take_->due = std::max(0.0, due - std::floor(due + 1e-6));
  if (draw) game().observe([this](const SystemRun& run) { take_->times.note(run); });
  std::optional<Outbox::Mute> mute;
  const auto before = [&](Record& record) {
    if (!ticking || paused_) return false;
    // A drive counts effects, and has already heard those of the steps behind it.
    mute.reset();
    if (source() == Source::record && drive() && !drive()->done() && !taken_over()) mute.emplace(game().outbox());
    return before_tick(record);
  };
  game().frame(seconds, {before, [this] { after_tick(); }, draw});
  game().observe({});
}

bool Viewing::before_tick(Record& record) {
  take_->driven_tick = source() == Source::drive;
  if (source() != Source::record && !add_record(record)) {
    paused_ = true;
    return false;
  }
  record = take_->timeline.next_record();
  return true;
}

bool Viewing::add_record(Record& record) {
  if (source() == Source::person) {
    game().gather(record);
    if (std::exchange(take_->changes_hands, false)) cancel_ended_holds(game(), timeline().records(), record);
  } else if (source() != Source::drive || !take_->drive->next(record)) {
    return false;
  }
  if (std::exchange(take_->tuning_due, false)) {
    for (const Tuned& tuned : tuning_) {
      // A scenario's scene may have set values of its own, which stand until the person changes them.
      const bool wanted = !tuned.as_shipped() || !start_.scenario;
      if (wanted && tuned.json() != json_now(tuned.file())) {
        record.commands.push_back(tuning_command(*tuned.file().type, tuned.json()));
      }
    }
  }
  if (take_->assets) assets_of(game()).record_reloads(game(), record);
  // What a drive does by itself can be had again, so it doesn't displace a person's last run.
  if (source() == Source::person || changes_ > 0) ++changes_;
  take_->timeline.append(record);
  return true;
}

void Viewing::after_tick() {
  take_->timeline.after_tick();
  if (take_->driven_tick) take_->drive->sample(1 / game().options().steps_per_second);
  if (take_->pause_at == timeline().position()) set_paused(true);
}

void Viewing::handle(const DeviceEvent& event) {
  if (!game().provides<Devices>()) return;
  if ((paused_ || source() != Source::person) && works_an_action(game(), event)) take_over();
  if (taken_over()) game().service<Devices>().handle(event);
  if (const auto* pad = std::get_if<PadConnectionEvent>(&event)) pads_.push_back(*pad);
  if (const auto* move = std::get_if<MouseMoveEvent>(&event)) mouse_ = move->position;
}

void Viewing::set_paused(bool paused) {
  paused_ = paused;
  take_->pause_at.reset();
}

void Viewing::jump(u64 step) {
  take_->jumped |= step != timeline().position();
  take_->timeline.seek(step);
}

void Viewing::seek(u64 step) {
  set_paused(true);
  jump(step);
}

void Viewing::seek_by(i64 steps) { seek(std::max<i64>(0, static_cast<i64>(timeline().position()) + steps)); }

void Viewing::step_forward() {
  set_paused(false);
  take_->pause_at = timeline().position() + 1;
  while (!paused_) run_frame(1 / game().options().steps_per_second, true, false);
}

void Viewing::take_over() {
  Take& take = *take_;
  if (source() == Source::record) ++changes_;
  take.timeline.cut();
  take.plots.forget_after(timeline().position());
  take.ghost.reset();
  take.tuning_due = take.changes_hands = true;
  game().outbox().forget();
  set_paused(false);
  if (std::exchange(take.taken_over, true) || !game().provides<Devices>()) return;
  game().service<Controls>().release_all();
  // What the drive or a menu still had waiting isn't the person's doing.
  Record unsent;
  game().gather(unsent);
  auto& devices = game().service<Devices>();
  for (const PadConnectionEvent& pad : pads_) devices.handle(pad);
  if (mouse_) devices.handle(MouseMoveEvent{*mouse_, Vec2(0)});
}

void Viewing::restart() {
  if (!shows_replay_) {
    start_.first_reloads.clear();
    build();
    return;
  }
  jump(0);
  set_paused(false);
}

void Viewing::set_knob(std::string_view name, double value) {
  const auto knob = std::ranges::find(start_.knobs.all, name, &Knob::name);
  if (knob == start_.knobs.all.end()) fail("There is no knob '{}'. Add it to the scenario's knobs.", name);
  const double before = std::exchange(knob->value, std::clamp(value, knob->min, knob->max));
  const bool showed_replay = std::exchange(shows_replay_, false);
  try {
    build();
  } catch (const Error& error) {
    knob->value = before;
    shows_replay_ = showed_replay;
    note(error.what());
  }
}

void Viewing::toggle_plot(const Probe& probe) {
  plots().has(probe.name) ? take_->plots.remove(probe.name) : take_->plots.add(probe, timeline());
}

void Viewing::draw_over(Canvas& canvas, const World& world) const {
  canvas.set_order({.layer = layer_count - 1});
  if (ghost()) ghost()->draw(canvas, world, timeline().position());
  if (shows_debug_shapes && lab_.inspection.debug_shapes) lab_.inspection.debug_shapes(canvas, world);
}

Bytes Viewing::replay(bool with_hashes) const {
  Recorder recorder = take_->blank_recording;
  const std::span<const Record> records = timeline().records();
  std::size_t added = 0;
  try {
    if (with_hashes) {
      timeline().visit(0, records.size(), [&](const Game& stepped) {
        added < records.size() ? recorder.after_tick(stepped) : recorder.add_hash(stepped);
        if (added < records.size()) recorder.add_tick(records[added++]);
      });
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a state with a NaN has no hash, so the rest goes without
  }
  for (const Record& record : records.subspan(added)) recorder.add_tick(record);
  return recorder.bytes();
}

}  // namespace reprise::lab::watch
