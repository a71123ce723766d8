#include "lab/watch/tuning.hpp"

#include <reprise/desktop/files.hpp>

namespace reprise::lab::watch {
namespace {

constexpr std::size_t tuning_size_limit = 1 << 20;

}  // namespace

Tuned::Tuned(const Lab& lab, const TuningFile& file, World& shipped)
    : file_(&file),
      path_(std::filesystem::path(lab.folder) / file.path),
      values_(*file.type),
      shipped_(to_json(*file.type, file.resource(shipped), Fields::all)),
      stored_(shipped_) {
  file.type->assign(values_.get(), file.resource(shipped));
}

std::string Tuned::json() const { return to_json(*file_->type, values_.get(), Fields::all); }

bool Tuned::attempt(const std::function<void()>& change) {
  const std::string before = json();
  try {
    change();
    problem_.clear();
  } catch (const Error& error) {
    problem_ = fmt::format("{}: {} The values stay as they were.", file_->path, error.what());
  }
  return json() != before;
}

bool Tuned::set(std::string_view field, std::string_view text) {
  return attempt([&] { assign_field(*file_->type, values_.get(), field, text); });
}

bool Tuned::reload() {
  std::string text;
  try {
    const Bytes bytes = read_file(path_, tuning_size_limit);
    text.assign(bytes.begin(), bytes.end());
  } catch (const Error& error) {
    problem_ = fmt::format("{}: {} Put the file back, or save these values to it.", file_->path, error.what());
    text_seen_.reset();
    return false;
  }
  if (std::exchange(text_seen_, text) == text) return false;
  return attempt([&] {
    // As in the shipped game, a field that the file leaves out has its default.
    const detail::Box read(*file_->type);
    assign_json(*file_->type, read.get(), text);
    values_ = read;
    stored_ = json();
  });
}

bool Tuned::revert() {
  text_seen_.reset();
  return reload();
}

void Tuned::save() {
  std::string lines;
  for (const auto& [name, part] : parts_of(values())) {
    lines += fmt::format("{}\n  {}: {}", lines.empty() ? "" : ",", to_json(name),
                         to_json(*part.type, part.data, Fields::all));
  }
  const std::string text = "{" + lines + "\n}\n";
  attempt([&] {
    write_file(path_, text);
    text_seen_ = text;
    stored_ = json();
  });
}

}  // namespace reprise::lab::watch
