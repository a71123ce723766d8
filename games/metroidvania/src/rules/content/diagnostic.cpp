#include "rules/content/diagnostic.hpp"

#include "rules/content/limits.hpp"

namespace metroidvania::authoring {
namespace {

bool is_control(char letter) { return static_cast<u8>(letter) < ' '; }

}  // namespace

std::string_view Diagnostic::code() const { return type_of<Fault>().enumerators[static_cast<u8>(fault)].name; }

std::string Diagnostic::line() const {
  std::string text = fmt::format("{}: {}: {} {} [{}]", file, place, problem, replacement, code());
  std::ranges::replace_if(text, is_control, ' ');
  return text;
}

void Reporter::operator()(Fault fault, std::string problem, std::string replacement) const {
  if (found != nullptr) found->push_back({fault, file, place, std::move(problem), std::move(replacement)});
}

Reporter Reporter::at(std::string_view kind, std::string_view name) const {
  return at(fmt::format("{} {}", kind, in_quotes(name)));
}

Reporter Reporter::at(std::string_view kind, Vec2 point) const {
  return at(fmt::format("{} at {}, {}", kind, point.x, point.y));
}

Reporter Reporter::field(std::string_view name) const { return at(fmt::format("{}, {}", place, in_quotes(name))); }

std::string in_quotes(std::string_view text) {
  std::size_t kept = 60;
  if (text.size() <= kept) return fmt::format("'{}'", text);
  // Not within a letter of several bytes.
  while (kept > 0 && (static_cast<u8>(text[kept]) & 0xc0) == 0x80) --kept;
  return fmt::format("'{}...'", text.substr(0, kept));
}

bool check_id(const Reporter& report, std::string_view id) {
  if (id.empty()) {
    report(Fault::missing_id, "It has no id.", "Give it one: in a map, that is the object's name.");
  } else if (std::ssize(id) > longest_id) {
    report(Fault::bad_id, fmt::format("The id {} is {} bytes long.", in_quotes(id), id.size()),
           fmt::format("Shorten it to {}.", longest_id));
  } else if (std::ranges::any_of(id, [](char letter) { return letter == ' ' || is_control(letter); })) {
    report(Fault::bad_id, fmt::format("The id {} has a blank in it.", in_quotes(id)), "Remove it, or write _.");
  } else {
    return true;
  }
  return false;
}

bool check_range(const Reporter& report, double value, double least, double most) {
  if (value >= least && value <= most) return true;
  report(Fault::out_of_range, fmt::format("It is {:g}.", value), fmt::format("Make it from {} to {}.", least, most));
  return false;
}

bool check_length(const Reporter& report, std::string_view text, int most) {
  if (std::ssize(text) <= most) return true;
  report(Fault::too_large, fmt::format("It is {} bytes long.", text.size()), fmt::format("Shorten it to {}.", most));
  return false;
}

}  // namespace metroidvania::authoring
