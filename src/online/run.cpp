// A run that was given a server.

#include <algorithm>
#include <chrono>

#include <reprise/app/detail/build_facts.hpp>
#include <reprise/content/notices.hpp>
#include <reprise/core/detail/cut_text.hpp>
#include <reprise/net/module.hpp>
#include <reprise/rollback.hpp>
#include <reprise/save/detail/mover.hpp>

#include "app/online.hpp"
#include "app/platform.hpp"
#include "online/server_platform.hpp"

namespace reprise::online {
namespace {

using detail::Flags;

/// How long a headless run waits for a server.
constexpr double patience_seconds = 30;

RoomKey room_code(std::string code) {
  if (!code.empty() && (!is_plain_name(code) || code.size() > 31)) {
    throw BadInput(fmt::format("'{}' can't be a room's code. Use up to 31 letters, digits, '-' and '_'.",
                               detail::cut_text(code, 60)));
  }
  for (char& letter : code) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  return code;
}

/// The file in which a player keeps who they are, on one server. No other server is ever shown that token.
class Identity {
 public:
  Identity(Game& game, const Address& server)
      : storage_(save_place_of(game).storage),
        name_(fmt::format("server-{:016x}.txt", key_of(fmt::format("{}:{}", server.host, server.port)))) {}

  /// A version, the token, and the name, each on a line.
  void read(Hello& hello) {
    text_ = storage_->read(name_).value_or("");
    if (!text_.starts_with("1\n") || text_.size() < 35) return;
    hello.token = text_.substr(2, 32);
    hello.name = detail::cut_text(std::string_view(text_).substr(35), 31);
  }
  void keep(const Greeting& greeting, Notices& notices) {
    const std::string text = fmt::format("1\n{}\n{}", greeting.token.view(), greeting.profile.name.view());
    if (std::exchange(text_, text) == text) return;
    std::string failure;
    storage_->queue([&] {
      try {
        storage_->write(name_, text);
      } catch (const BadInput& error) {
        failure = error.what();
      }
    });
    storage_->wait();
    if (!failure.empty())
      notices.add(fmt::format("Next time you will be a new guest, since who you are couldn't be saved. {}", failure));
  }

 private:
  std::shared_ptr<Storage> storage_;
  std::string name_, text_;
};

class ServerRun final : public detail::Online {
 public:
  ServerRun(detail::OnlineRun run, const Address& server)
      : run_(std::move(run)), notices_(notices_of(run_.game)), identity_(run_.game, server) {
    const Flags& flags = run_.flags;
    const RoomKey code = room_code(flags.room.empty() ? server.room : flags.room);
    Hello hello{detail::cut_text(run_.program.name, 63),
                detail::cut_text(fmt::format("{} {}", run_.program.rules_version, run_.program.version), 63)};
    identity_.read(hello);
    if (!flags.name.empty()) hello.name = detail::cut_text(flags.name, 31);
    link_ = std::make_shared<ServerLink>(make_wire(), server, hello);
    platform_ = std::make_shared<ServerPlatform>(link_, preferences_of(run_.game));
    link_->on_news = [this](const std::string& news) { notices_.add_news(last_news_ = news); };
    link_->on_reply = [this](const StoreRequest& request, const StoreReply& reply) {
      platform_->hear_reply(request, reply);
    };
    link_->on_greeting = [this](const Greeting& greeting) {
      platform_->hear_greeting(greeting);
      identity_.keep(greeting, notices_);
      // Under rollback there is one world, which no newcomer's saves may replace.
      if (rollback_ || !run_.game.provides<detail::SaveMover>()) return;
      run_.game.service<detail::SaveMover>().move_to({platform_, &platform_->saves()});
    };
    link_->on_entry = [this](const Entry& entry) { platform_->hear_entry(entry); };
    link_->on_room = [this, server](const RoomView& room) {
      had_room_ = true;
      if (room.options.kind != RoomKind::solo)
        notices_.add_news(offer_invite(server, room.options.code, rollback_.has_value()));
    };
    notices_.add_news(fmt::format("Connecting to {}", server.text()));
    // A game that has no Net can only be played one way.
    if (run_.game.uses(Net::name) && !flags.rollback) {
      run_.game.service<std::shared_ptr<Platform>>() = platform_;
      connect(run_.game, link_, code);
    } else {
      rollback_.emplace(run_.game, link_, rollback_options(code));
    }
  }

  void frame(double seconds, const FrameHooks& hooks) override {
    link_->update(now());
    rollback_ ? rollback_->frame(seconds, hooks.draw) : run_.game.frame(seconds, hooks);
    if (link_->is_up() && link_->refusal().empty()) well_at_ = now();
    const bool is_refused = !link_->refusal().empty();
    if (!run_.flags.headless || now() < well_at_ + (is_refused ? 1 : patience_seconds)) return;
    gave_up_ = true;
    run_.on_error(is_refused ? link_->refusal()
                             : fmt::format("There was no connection for {} seconds. {}", patience_seconds, last_news_),
                  true);
  }

  [[nodiscard]] const Game& settled() const override { return rollback_ ? rollback_->confirmed() : run_.game; }
  [[nodiscard]] bool has_taken_state() const override { return rollback_ && rollback_->stats().states_taken > 0; }

  void finish() override {
    if (run_.flags.headless && !had_room_ && !gave_up_)
      run_.on_error(fmt::format("This run never got into a room. {}", last_news_), true);
    save_place_of(run_.game).close();
    const double until = now() + 3;
    while (!platform_->is_stored() && now() < until && wait_a_moment()) link_->update(now());
    // A page can't wait, so it doesn't learn what became of its last writes.
    if (now() >= until && !platform_->is_stored())
      notices_.add("The server couldn't be reached, so it lacks your latest progress.");
    if (has_taken_state() && !run_.flags.record.empty()) {
      notices_.add(
          "The replay ends where this game took another player's state. The first player's replay has it all.");
    }
  }

 private:
  [[nodiscard]] double now() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

  RollbackOptions rollback_options(const RoomKey& code) {
    RollbackOptions options;
    options.room.code = code;
    if (!code.empty()) options.room.kind = RoomKind::named;
    // The defaults are for 60 steps a second.
    const double scale = std::clamp(run_.program.steps_per_second / 60, 0.5, 4.0);
    options.delay_ticks = static_cast<int>(options.delay_ticks * scale);
    options.most_predicted_ticks = static_cast<int>(options.most_predicted_ticks * scale);
    options.last_tick = run_.length.value_or(options.last_tick);
    options.gather = run_.gather;
    options.on_confirmed = [this](const Record& record, const Game&) { return run_.on_confirmed(record); };
    options.on_desync = [this](const Desync& desync) { report(desync); };
    options.on_news = [this](const std::string& news) { notices_.add_news(news); };
    return options;
  }

  /// Only the first, since one fault makes many.
  void report(const Desync& desync) {
    if (std::exchange(has_reported_, true)) return;
    const std::string message = "The players' games came apart. " + desync.difference;
    const auto keep = [&](const char* ending, ByteSpan bytes) {
      return keep_file(run_.program, run_.flags, fmt::format("desync-{}{}", desync.tick, ending), bytes);
    };
    try {
      keep("-ours.state", desync.ours);
      keep("-theirs.state", desync.theirs);
      run_.on_error(
          fmt::format("{} Both states are beside {}.", message, keep(".txt", Bytes(message.begin(), message.end()))),
          false);
    } catch (const BadInput& error) {
      run_.on_error(fmt::format("{} Their states couldn't be kept: {}", message, error.what()), false);
    }
  }

  detail::OnlineRun run_;
  Notices& notices_;
  Identity identity_;
  std::shared_ptr<ServerLink> link_;
  std::shared_ptr<ServerPlatform> platform_;
  std::optional<Rollback> rollback_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  double well_at_ = 0;
  std::string last_news_;
  bool had_room_ = false;
  bool gave_up_ = false;
  bool has_reported_ = false;
};

std::unique_ptr<detail::Online> start(const detail::OnlineRun& run) {
  return std::make_unique<ServerRun>(
      run, Address::parse(run.flags.server == Flags::own_server ? page_address() : run.flags.server));
}

}  // namespace
}  // namespace reprise::online

const reprise::detail::Onliner reprise::detail::onliner{online::start};
