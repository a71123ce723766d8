#include "lab/gate/gpu.hpp"

#include <chrono>

#include <reprise/desktop/offscreen.hpp>
#include <reprise/render2d/renderer.hpp>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

double milliseconds_to_draw(Offscreen& screen, const Frame& frame) {
  // The frames before it weren't drawn, so the first time would count their shaders and uploads too.
  screen.draw(frame);
  const auto began = std::chrono::steady_clock::now();
  screen.draw(frame);
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

std::vector<double> draw_times(const Lab& lab, const Replay& replay, u64 frames) {
  Game game = start_game(lab, start_of(lab, replay), [](const std::string&) {});
  if (!game.provides<Renderer2D>()) fail("This game draws nothing.");
  auto& renderer = game.service<Renderer2D>();
  renderer.set_size(lab.program.size);
  Offscreen screen;
  Playback playback(replay, game);
  playback.ignore_hashes();
  const double step = std::min(1.0 / game.options().steps_per_second, 0.25);
  const FrameHooks playing{.before_tick = [&](Record& record) { return playback.next(record); }};
  std::vector<double> times;
  frames = std::min(frames, replay.ticks());
  for (u64 frame = 1; frame <= frames; ++frame) {
    while (game.ticks() < replay.ticks() * frame / frames) game.frame(step, playing);
    times.push_back(milliseconds_to_draw(screen, renderer.frame()));
  }
  if (times.empty()) fail("The run had no frame.");
  return times;
}

}  // namespace

GlDevice describe_gpu() {
  const SharedFile answer;
  const ChildEnd end = run_in_child(driver_patience_seconds, [&] {
    const GlDevice device = Offscreen().device();
    Bytes bytes;
    ByteWriter writer(bytes);
    for (const std::string* name : {&device.vendor, &device.renderer, &device.version}) writer.text(printable(*name));
    answer.write_at(0, bytes);
  });
  const Bytes bytes = answer.contents();
  if (!end.trouble.empty() || bytes.empty()) return {"unavailable", "unavailable", "unavailable"};
  ByteReader reader(bytes);
  GlDevice device;
  for (std::string* name : {&device.vendor, &device.renderer, &device.version}) *name = reader.text();
  return device;
}

GpuTiming time_gpu(const Lab& lab, const Entry& entry, const Attempt& attempt) {
  if (entry.gpu_frames == 0) return {.trouble = "The row's gpu_frames is 0."};
  if (!attempt.completed()) return {.trouble = "The run didn't complete."};
  const SharedFile answer;
  const ChildEnd end = run_in_child(entry.timeout_seconds + driver_patience_seconds, [&] {
    const std::vector<double> times = draw_times(lab, Replay(attempt.result.replay), entry.gpu_frames);
    Bytes bytes;
    ByteWriter(bytes).raw(times.data(), times.size() * sizeof(double));
    answer.write_at(0, bytes);
  });
  const Bytes bytes = answer.contents();
  if (!end.trouble.empty() || bytes.empty()) return {.trouble = last_words(end)};
  GpuTiming timing{std::vector<double>(bytes.size() / sizeof(double))};
  ByteReader(bytes).raw(timing.frames_ms.data(), bytes.size());
  return timing;
}

}  // namespace reprise::lab::gate
