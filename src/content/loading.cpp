#include <algorithm>

#include <reprise/content/loading.hpp>
#include <reprise/core/values.hpp>

namespace reprise {
namespace {

void add_note(std::vector<std::string>& notes, std::string message) {
  if (notes.size() < Loading::most_notes && std::ranges::count(notes, message) == 0)
    notes.push_back(std::move(message));
}

}  // namespace

Bytes Loading::read_look(const std::string& file) {
  files_.push_back(file);
  return reader_(file);
}

Bytes Loading::read(const std::string& file) {
  Bytes bytes = read_look(file);
  add_to_digest(hash_of(bytes));
  return bytes;
}

std::string Loading::read_text(const std::string& file) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  const Bytes bytes = read_look(file);
  std::string text(bytes.begin(), bytes.end());
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) throw BadInput("It is UTF-16. Save it as UTF-8.");
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  add_to_digest(hash_of(text));
  return text;
}

void Loading::add_to_digest(u64 hash) { digest_ = digest_ == 0 ? hash : hash_of(std::array{digest_, hash}); }

void Loading::problem(std::string message) { add_note(problems_, std::move(message)); }
void Loading::warn(std::string message) { add_note(warnings_, std::move(message)); }

void Loading::require_no_problems() const {
  if (problems_.empty()) return;
  if (problems_.size() == 1) throw BadInput(problems_[0]);
  std::string list =
      fmt::format("{}{} problems:", problems_.size() == most_notes ? "The first " : "", problems_.size());
  for (const std::string& each : problems_) list += "\n  " + each;
  throw BadInput(list);
}

}  // namespace reprise
