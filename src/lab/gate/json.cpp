#include "lab/gate/json.hpp"

#include <set>

#include <reprise/core/error.hpp>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

/// A pass of its own, since the parser that takes a callback goes over a whole list after each object in it.
class ShapeChecker : public Json::json_sax_t {
 public:
  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }

  bool start_array(std::size_t) override {
    open_.emplace_back();
    return within_limits();
  }
  bool start_object(std::size_t size) override {
    ++objects_;
    return start_array(size);
  }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool end_object() override { return end_array(); }

  bool key(string_t& name) override {
    if (!open_.back().insert(name).second) {
      throw BadInput(fmt::format("One object has the field '{}' twice. Remove one.", excerpt(name)));
    }
    return within_limits();
  }

  bool parse_error(std::size_t, const std::string&, const Json::exception& error) override {
    // The library's message begins with its own number in brackets.
    const std::string_view message = error.what();
    throw BadInput(
        fmt::format("It isn't JSON: {}. Correct it there.", excerpt(message.substr(message.find(' ') + 1), 240)));
  }

 private:
  [[nodiscard]] bool within_limits() const {
    constexpr std::size_t most_levels = 16, most_objects = 50'000, most_fields = 64;
    if (open_.size() <= most_levels && objects_ <= most_objects && open_.back().size() <= most_fields) return true;
    throw BadInput(fmt::format("It is too intricate. Keep to {} levels, {} objects, and {} fields in an object.",
                               most_levels, most_objects, most_fields));
  }

  /// The fields so far of each list and object that is open.
  std::vector<std::set<std::string>> open_;
  std::size_t objects_ = 0;
};

}  // namespace

Json parse_json(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) throw BadInput("It holds a zero byte. Save it as UTF-8 text.");
  ShapeChecker checker;
  Json::sax_parse(text, &checker);
  return Json::parse(text);
}

std::string json_text(const Json& value) { return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

}  // namespace reprise::lab::gate
