#pragma once

#include <string>
#include <vector>

#include <reprise/core/game.hpp>

namespace reprise {

/// Trouble that the player should hear of and that doesn't stop play, such as a save that couldn't be written.
/// The app prints each, and the UI shows each as a toast.
class Notices {
 public:
  /// The same words are kept once.
  void add(const std::string& notice);
  /// Something that isn't trouble, or that may happen again, such as a connection coming back.
  void add_news(const std::string& news);
  [[nodiscard]] bool is_news(std::size_t index) const { return index < news_.size() && news_[index]; }
  /// Oldest first. It only grows, so a reader keeps its place by counting.
  [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

 private:
  std::vector<std::string> all_;
  std::vector<bool> news_;
};

/// The game's service, made on first use.
Notices& notices_of(Game& game);

}  // namespace reprise
