#include <chrono>
#include <utility>

#include <reprise/content/bundle.hpp>
#include <reprise/content/host.hpp>

#include "app/posters.hpp"
#include "app/screen.hpp"
#include "app/web/address.hpp"
#include "web/page.hpp"

namespace reprise {
namespace detail {

FileReader asset_reader(const Program&) { return Bundle(web::downloaded("bundle")).reader(); }
std::shared_ptr<Storage> saves_of(const Program& program, const Flags&) { return web::browser_storage(program.name); }
std::string keep_file(const Program&, const Flags&, const std::string& name, ByteSpan bytes) {
  web::offer_file(name, bytes);
  return name;
}
std::unique_ptr<ReplayCopies> copy_replay(const Program&, const Flags&, const Recorder&) { return nullptr; }

namespace {

std::optional<Replay> replay_for(const Program& program, const Flags& flags) {
  if (flags.replay.empty()) return {};
  try {
    return playable_replay(program, flags, web::downloaded("replay"));
  } catch (const BadInput& error) {
    refuse_replay(flags.replay, error);
  }
}

/// A game on a page. It outlives `main`, so it has its own copy of the Program.
class Visit {
 public:
  Visit(Program program, Flags flags)
      : program_(std::move(program)),
        flags_(std::move(flags)),
        replay_(replay_for(program_, flags_)),
        playthrough_(program_, flags_, replay_ ? &*replay_ : nullptr),
        game_(playthrough_.game()),
        screen_(game_),
        devices_(game_.provides<Devices>() ? &game_.service<Devices>() : nullptr) {}

  void play_headless() {
    const auto began = std::chrono::steady_clock::now();
    set_screen({.size = Vec2(program_.size)});
    while (!playthrough_.over()) playthrough_.frame(1 / flags_.fps, false);
    web::publish("microseconds",
                 std::to_string((std::chrono::steady_clock::now() - began) / std::chrono::microseconds(1)));
    report();
  }

  void play() {
    Host& host = host_of(game_);
    host.real_time = true;
    host.can_quit = false;
    host.offer_replay = [this] { wants_replay_ = true; };
    web::start_page({.frame = [this](double seconds) { frame(seconds); },
                     .hide = [this] { save_place_of(game_).close(); },
                     .ask_for_replay = host.offer_replay,
                     .sound = game_.provides<SoundOutput>() ? &game_.service<SoundOutput>() : nullptr},
                    program_.shown_title());
  }

 private:
  void set_screen(const TouchScreen& screen) {
    screen_.set_size(IVec2(screen.size));
    if (devices_ != nullptr) devices_->set_screen(screen);
  }

  void frame(double seconds) {
    Devices* const players = playthrough_.played_by_person() ? devices_ : nullptr;
    set_screen(web::page_screen());
    web::pass_page_events(players, preferences_of(game_), seconds);
    playthrough_.frame(seconds, true);
    web::apply_page_requests(players, preferences_of(game_));
    web::draw_on_page(screen_.frame());
    if (std::exchange(wants_replay_, false)) web::offer_file(program_.name + ".replay", playthrough_.replay());
    if (playthrough_.over() && !std::exchange(reported_, true)) report();
  }

  void report() {
    const RunReport report = playthrough_.finish();
    if (!report.errors.empty()) web::show_notice(report.errors.front());
    web::publish("report", to_json(report));
  }

  Program program_;
  Flags flags_;
  std::optional<Replay> replay_;
  Playthrough playthrough_;
  Game& game_;
  Screen screen_;
  Devices* devices_;
  bool wants_replay_ = false;
  bool reported_ = false;
};

void show_poster(const Program& program, const Flags& flags) {
  if (flags.poster == Flags::poster_list) {
    std::string names;
    for (const Poster& poster : program.posters) names += (names.empty() ? "" : ",") + poster.name;
    return web::publish("posters", names);
  }
  web::fix_page_size(flags.size);
  stage_poster(program, flags, web::draw_on_page);
}

}  // namespace
}  // namespace detail

int run(const Program& program, int argument_count, const char* const* arguments) {
  static std::optional<detail::Visit> visit;
  try {
    detail::check_program(program);
    detail::Flags flags = detail::flags_from_query(program, std::span(arguments, argument_count).subspan(1));
    flags.reduced_motion = web::prefers_reduced_motion();
    if (!flags.poster.empty()) {
      detail::show_poster(program, flags);
    } else if (visit.emplace(program, flags); flags.headless) {
      visit->play_headless();
    } else {
      visit->play();
    }
    web::publish("ready", "1");
  } catch (const std::exception& error) {
    web::show_failure(error.what());
  }
  return 0;
}

}  // namespace reprise
