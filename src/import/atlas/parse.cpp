#include "import/atlas/atlas.hpp"

namespace reprise::importing::atlas {
namespace {

/// Takes the events of the JSON library's parser.
class FrameLister {
 public:
  explicit FrameLister(Json& root) : root_(root) {}

  bool null() { return leaf(nullptr); }
  bool boolean(bool value) { return leaf(value); }
  bool number_integer(Json::number_integer_t value) { return leaf(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return leaf(value); }
  bool number_float(Json::number_float_t value, const std::string&) { return leaf(value); }
  bool string(std::string& value) { return leaf(std::move(value)); }
  bool binary(Json::binary_t&) { return false; }
  bool parse_error(std::size_t, const std::string&, const Json::exception&) { return false; }

  bool key(std::string& name) {
    key_ = std::move(name);
    return true;
  }

  bool start_object(std::size_t) {
    if (!open_.empty() && open_.back().lists_frames) return open({{"filename", key_}}, false);
    // At the root, or in one of Phaser's "textures".
    const bool lists_frames = (open_.size() == 1 || open_.size() == 3) && key_ == "frames" && in_object();
    return open(lists_frames ? Json::array() : Json::object(), lists_frames);
  }
  bool start_array(std::size_t) { return open(Json::array(), false); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_.pop_back();
    return true;
  }

 private:
  struct Open {
    Json* value;
    bool lists_frames;
  };

  [[nodiscard]] bool in_object() const { return open_.back().value->is_object(); }

  Json& add(Json value) {
    if (open_.empty()) return root_ = std::move(value);
    Json& parent = *open_.back().value;
    return in_object() ? parent[key_] = std::move(value) : parent.emplace_back(std::move(value));
  }

  bool leaf(Json value) {
    add(std::move(value));
    return true;
  }

  bool open(Json container, bool lists_frames) {
    open_.push_back({&add(std::move(container)), lists_frames});
    return std::ssize(open_) <= deepest_json;
  }

  Json& root_;
  std::vector<Open> open_;
  std::string key_;
};

}  // namespace

Json parse_listing_frames(const std::string& file, std::string_view text) {
  Json root;
  FrameLister lister(root);
  // Where this fails, so does `parse_json`, which says why.
  if (!Json::sax_parse(text, &lister)) return parse_json(file, text);
  return root;
}

}  // namespace reprise::importing::atlas
