// Every argument goes to Redis with its length, so no name is ever read as a command.

#include <hiredis/hiredis.h>

#include <chrono>

#include "app/flags.hpp"
#include "server/directory.hpp"

namespace reprise::server {
namespace {

/// The 1 is the version of the data.
constexpr std::string_view key_prefix = "reprise:1:";

using Words = std::vector<std::string>;
using Reply = std::unique_ptr<redisReply, void (*)(void*)>;

std::string_view text_in(const redisReply& reply) { return {reply.str ? reply.str : "", reply.len}; }
std::span<redisReply* const> items_in(const redisReply& reply) { return {reply.element, reply.elements}; }
std::string key_for(std::initializer_list<std::string_view> names) {
  return std::string(key_prefix) + joined_key(names);
}

class Redis {
 public:
  explicit Redis(RedisAddress address) : address_(std::move(address)) {
    try {
      run({"PING"});
    } catch (const Error& error) {
      throw BadInput(fmt::format("{} Check --redis, and REDIS_PASSWORD if it needs one.", error.what()));
    }
  }

  Reply run(const Words& words) { return std::move(run_all({words}).front()); }

  /// In one exchange.
  std::vector<Reply> run_all(const std::vector<Words>& commands) {
    if (!context_) connect();
    for (const Words& words : commands) {
      std::vector<const char*> texts;
      std::vector<std::size_t> sizes;
      for (const std::string& word : words) {
        texts.push_back(word.data());
        sizes.push_back(word.size());
      }
      redisAppendCommandArgv(context_.get(), static_cast<int>(words.size()), texts.data(), sizes.data());
    }
    std::vector<Reply> replies;
    while (replies.size() < commands.size()) {
      void* reply = nullptr;
      if (redisGetReply(context_.get(), &reply) != REDIS_OK) give_up(context_->errstr);
      const redisReply& got = *replies.emplace_back(static_cast<redisReply*>(reply), freeReplyObject);
      if (got.type == REDIS_REPLY_ERROR) give_up(std::string(text_in(got)));
    }
    return replies;
  }

 private:
  using Clock = std::chrono::steady_clock;

  void connect() {
    // Or each job in the queue would wait out a timeout of its own.
    if (Clock::now() < retry_at_) fail("Redis at {}:{} has just failed.", address_.host, address_.port);
    constexpr timeval patience{2, 0};
    context_.reset(redisConnectWithTimeout(address_.host.c_str(), address_.port, patience));
    if (!context_ || context_->err != 0) give_up(context_ ? context_->errstr : "no memory");
    redisSetTimeout(context_.get(), patience);
    if (!address_.password.empty()) run({"AUTH", address_.password});
  }

  [[noreturn]] void give_up(const std::string& cause) {
    context_.reset();
    retry_at_ = Clock::now() + std::chrono::milliseconds(500);
    fail("Redis at {}:{} failed: {}.", address_.host, address_.port, cause);
  }

  RedisAddress address_;
  std::unique_ptr<redisContext, void (*)(redisContext*)> context_{nullptr, redisFree};
  Clock::time_point retry_at_;
};

class RedisStore final : public Store {
 public:
  explicit RedisStore(const RedisAddress& address) : redis_(address) {}

  std::vector<Entry> entries(std::string_view game, const PlayerId& player) override {
    const Reply reply = redis_.run({"HGETALL", key_for({"player", game, player})});
    std::vector<Entry> found;
    for (auto items = items_in(*reply); items.size() >= 2; items = items.subspan(2)) {
      const std::string_view value = text_in(*items[1]);
      found.push_back({text_in(*items[0]), {{value.begin(), value.end()}}});
    }
    return found;
  }

  void put(std::string_view game, const PlayerId& player, const Entry& entry) override {
    Words words{entry.value.bytes.empty() ? "HDEL" : "HSET", key_for({"player", game, player}),
                std::string(entry.key.view())};
    if (!entry.value.bytes.empty()) words.emplace_back(entry.value.bytes.begin(), entry.value.bytes.end());
    redis_.run(words);
  }

  void submit(std::string_view game, std::string_view board, const BoardRow& row, Keep keep) override {
    const std::string id(row.player.id.view());
    Words add{"ZADD", key_for({"board", game, board}), std::to_string(row.score), id};
    if (keep == Keep::highest) add.insert(add.begin() + 2, "GT");
    redis_.run_all({{"HSET", key_for({"names", game, board}), id, std::string(row.player.name.view())}, add});
  }

  std::vector<BoardRow> board(std::string_view game, std::string_view board) override {
    const Reply best = redis_.run({"ZREVRANGE", key_for({"board", game, board}), "0",
                                   std::to_string(online::limits::board_rows - 1), "WITHSCORES"});
    std::vector<BoardRow> found;
    Words names{"HMGET", key_for({"names", game, board})};
    for (auto items = items_in(*best); items.size() >= 2; items = items.subspan(2)) {
      found.push_back(
          {{names.emplace_back(text_in(*items[0]))}, detail::number_in<int>(text_in(*items[1])).value_or(0)});
    }
    if (found.empty()) return found;
    const Reply named = redis_.run(names);
    for (std::size_t at = 0; at < std::min(found.size(), named->elements); ++at)
      found[at].player.name = text_in(*named->element[at]);
    return found;
  }

 private:
  Redis redis_;
};

// A claim's value is the key that says its server lives, whose own value is that server's URL.

constexpr const char* claim_script = R"(
  local holder = redis.call('GET', KEYS[1])
  local url = holder and holder ~= ARGV[1] and redis.call('GET', holder)
  if url then return url end
  if ARGV[2] ~= '0' then redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end
  return '')";
constexpr const char* release_script = R"(
  if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end)";
constexpr const char* others_script = R"(
  local urls = {}
  for _, server in ipairs(redis.call('SRANDMEMBER', KEYS[1], 16)) do
    local url = redis.call('GET', server)
    if url then table.insert(urls, url) else redis.call('SREM', KEYS[1], server) end
  end
  return urls)";

class RedisDirectory final : public Directory {
 public:
  RedisDirectory(const RedisAddress& address, const std::string& server_id, std::string url)
      : redis_(address), self_(key_for({"server", server_id})), url_(std::move(url)) {
    report({});
  }

  std::string claim(const Claim& claim) override { return std::string(text_in(*redis_.run(claiming(claim)))); }

  std::string find_seat(const std::string& player_key) override {
    const std::string room(text_in(*redis_.run({"GET", std::string(key_prefix) + player_key})));
    return room.empty() ? room : claim({room});
  }

  Standing report(const Report& report) override {
    const std::string all = key_for({"servers"});
    std::vector<Words> commands{{"EXISTS", self_},
                                {"SET", self_, url_, "PX", std::to_string(lifetime_ms)},
                                {report.takes_players ? "SADD" : "SREM", all, self_},
                                {"EVAL", others_script, "1", all}};
    for (const std::string& key : report.released)
      commands.push_back({"EVAL", release_script, "1", std::string(key_prefix) + key, self_});
    const std::size_t first_claim = commands.size();
    for (const Claim& each : report.claims) commands.push_back(claiming(each));
    for (const auto& [player, room] : report.seats)
      commands.push_back({"SET", std::string(key_prefix) + player, room, "EX", "86400"});
    const std::vector<Reply> replies = redis_.run_all(commands);
    Standing standing{replies[0]->integer == 0};
    for (const redisReply* url : items_in(*replies[3])) standing.others.emplace_back(text_in(*url));
    for (std::size_t at = 0; at < report.claims.size(); ++at) {
      if (replies[first_claim + at]->len > 0) standing.lost.push_back(report.claims[at].key);
    }
    return standing;
  }

  void retire() override { redis_.run({"DEL", self_}); }

 private:
  [[nodiscard]] Words claiming(const Claim& claim) const {
    return {"EVAL", claim_script, "1", std::string(key_prefix) + claim.key, self_, std::to_string(claim.milliseconds)};
  }

  Redis redis_;
  std::string self_, url_;
};

}  // namespace

std::unique_ptr<Store> open_redis_store(const RedisAddress& address) { return std::make_unique<RedisStore>(address); }

std::unique_ptr<Directory> open_redis_directory(const RedisAddress& address, const std::string& server_id,
                                                const std::string& url) {
  return std::make_unique<RedisDirectory>(address, server_id, url);
}

std::string joined_key(std::initializer_list<std::string_view> names) {
  std::string key;
  for (const std::string_view name : names) key += fmt::format("{}={}:", name.size(), name);
  return key;
}

}  // namespace reprise::server
