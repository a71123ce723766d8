#include <chrono>

#include "web/page.hpp"
#include "web/script.hpp"

namespace reprise::web {
namespace {

class BrowserStorage final : public Storage {
 public:
  explicit BrowserStorage(Script texts) : texts_(std::move(texts)) {}

  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
    const Script text = texts_.call<Script>("read", name);
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
  }

  [[nodiscard]] std::vector<std::string> names() const override {
    return emscripten::vecFromJSArray<std::string>(texts_.call<Script>("names"));
  }

  void write(const std::string& name, std::string_view text) override {
    if (!texts_.call<bool>("write", name, std::string(text))) {
      show_notice("The browser has no more room for this site's data, so the game can't save.");
      throw BadInput("The browser has no more room for this site's data.");
    }
  }

  void remove(const std::string& name) override { texts_.call<void>("remove", name); }

  u64 now_milliseconds() override {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  }

 private:
  Script texts_;
};

}  // namespace

std::shared_ptr<Storage> browser_storage(const std::string& game) {
  Script texts = page().call<Script>("openStorage", game);
  if (texts.isNull()) return std::make_shared<MemoryStorage>();
  return std::make_shared<BrowserStorage>(std::move(texts));
}

}  // namespace reprise::web
