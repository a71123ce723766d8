#pragma once

#include <filesystem>

#include <reprise/lab/lab.hpp>

namespace reprise::lab::watch {

/// One tuning resource as the person wants it, and its file. What goes wrong leaves the values alone, and is kept in
/// `problem`.
class Tuned {
 public:
  /// `shipped` is a world of the game with no scenario.
  Tuned(const Lab& lab, const TuningFile& file, World& shipped);

  /// These say whether the values changed. `reload` does nothing unless the file's text has.
  bool set(std::string_view field, std::string_view text);
  bool reload();
  bool revert();
  void save();

  [[nodiscard]] const TuningFile& file() const { return *file_; }
  [[nodiscard]] AnyValue values() const { return {file_->type, values_.get()}; }
  [[nodiscard]] std::string json() const;
  [[nodiscard]] bool as_shipped() const { return json() == shipped_; }
  [[nodiscard]] bool unsaved() const { return json() != stored_; }
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  bool attempt(const std::function<void()>& change);

  const TuningFile* file_;
  std::filesystem::path path_;
  detail::Box values_;
  /// The values in the program and in the file, as compact JSON.
  std::string shipped_, stored_;
  std::optional<std::string> text_seen_;
  std::string problem_;
};

}  // namespace reprise::lab::watch
