#include <algorithm>

#include <reprise/content/any_prefab.hpp>
#include <reprise/content/assets.hpp>

#include "content/json_complaint.hpp"
#include "content/paths.hpp"
#include "content/prefab_fields.hpp"

namespace reprise {
namespace prefabbing {
namespace {

/// The same text for every way of writing one file's path, so that a cycle shows.
std::string tidy_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return detail::plain_path(path);
}

const std::string& name_of_component(const AnyComponent& component) { return component.type().name; }

class PrefabReader {
 public:
  explicit PrefabReader(Loading& loading) : loading_(loading) {}

  AnyPrefab read_file(const std::string& path, const std::string& text, int depth) {
    bytes_ += text.size();
    if (!within_limits(path, depth)) return {};
    Json json;
    try {
      json = Json::parse(text);
    } catch (const Json::exception& error) {
      problem(path, detail::json_complaint(error.what()));
      return {};
    }
    if (json.is_object() && !take_version(path, json)) return {};
    open_.push_back(tidy_path(path));
    AnyPrefab prefab = read_part(json, path, depth);
    open_.pop_back();
    return prefab;
  }

 private:
  void problem(std::string_view place, std::string_view message) {
    loading_.problem(fmt::format("{}: {}", place, message));
  }

  bool within_limits(const std::string& place, int depth) {
    if (too_big_) return false;
    too_big_ =
        bytes_ > JsonPrefabs::size_limit || parts_ > JsonPrefabs::most_parts || depth > JsonPrefabs::deepest_nesting;
    if (too_big_) {
      problem(place, fmt::format("With its children and all that it extends, a prefab can have {} MiB of text and {} "
                                 "parts, nested {} deep. Split it into several.",
                                 JsonPrefabs::size_limit >> 20, JsonPrefabs::most_parts, JsonPrefabs::deepest_nesting));
    }
    return !too_big_;
  }

  /// False when the rest can't be understood.
  bool take_version(const std::string& path, Json& json) {
    const Json& version = json["version"];
    if (version.is_number() && version > JsonPrefabs::version) {
      problem(path, fmt::format("It has version {}, and this engine reads version {}. Update the game.", version.dump(),
                                JsonPrefabs::version));
      return false;
    }
    if (version != JsonPrefabs::version) {
      problem(path, fmt::format("Its version is missing or wrong. Write \"version\": {}.", JsonPrefabs::version));
    }
    json.erase("version");
    return true;
  }

  AnyPrefab read_part(const Json& json, const std::string& place, int depth) {
    AnyPrefab prefab;
    ++parts_;
    if (!within_limits(place, depth)) return prefab;
    if (!json.is_object()) {
      problem(place, R"(A prefab must be an object. Write {"components": {...}}.)");
      return prefab;
    }
    for (auto member = json.begin(); member != json.end(); ++member) {
      if (member.key() == "extends" || member.key() == "components" || member.key() == "children") continue;
      problem(place, fmt::format(R"("{}" means nothing here. Use "extends", "components" or "children".)",
                                 member.key().substr(0, 60)));
    }
    if (const auto bases = json.find("extends"); bases != json.end()) {
      for (const Json& base : *bases) prefab.add(read_base(bases->is_object() ? *bases : base, place, depth));
    }
    if (const auto components = json.find("components"); components != json.end()) {
      read_components(*components, place, prefab);
    }
    if (const auto children = json.find("children"); children != json.end()) {
      if (!children->is_array()) problem(place, R"("children" must be a list. Write [{"components": {...}}].)");
      for (std::size_t at = 0; children->is_array() && at < children->size() && !too_big_; ++at) {
        prefab.children.push_back(read_part((*children)[at], fmt::format("{}: children[{}]", place, at), depth + 1));
      }
    }
    return prefab;
  }

  AnyPrefab read_base(const Json& written, const std::string& place, int depth) {
    ++parts_;
    if (!within_limits(place, depth)) return {};
    const std::string name = written.is_string() ? written.get<std::string>() : "";
    if (name.empty() || name.find(':') != name.npos || name[0] == '/' || name[0] == '\\') {
      problem(place, R"("extends" must be a path from this file's folder, or a list of them. Write ["base.json"].)");
      return {};
    }
    const std::string path = tidy_path(open_.back() + "/../" + name);
    if (std::ranges::count(open_, path) > 0) {
      problem(place, fmt::format("It extends '{}', which makes a cycle: {}, {}. Remove one of those links.", name,
                                 listed(open_), path));
      return {};
    }
    try {
      if (!texts_.contains(path)) texts_.emplace(path, loading_.read_text(path));
    } catch (const Error& error) {
      problem(place, fmt::format("It extends '{}', which can't be read. {}", path.substr(0, 200), error.what()));
      return {};
    }
    return read_file(path, texts_.at(path), depth + 1);
  }

  void read_components(const Json& json, const std::string& place, AnyPrefab& prefab) {
    if (!json.is_object()) return problem(place, R"("components" must be an object. Write {"Name": {"field": 1}}.)");
    FieldWriter writer;
    writer.on_problem = [&](const std::string& message) { problem(place, message); };
    for (auto member = json.begin(); member != json.end(); ++member) {
      if (loading_.problems().size() == Loading::most_notes) return;
      const std::string name = member.key().substr(0, 60);
      const auto found = called(known_, member.key(), name_of_component);
      if (found.size() == 1) {
        AnyComponent component = *found[0];
        writer.write(component.type(), component.value(), member.value(), component.type().name);
        prefab.set(std::move(component));
      } else if (found.empty()) {
        problem(place, fmt::format("The game spawns or queries no component '{}'. Use one of these: {}.", name,
                                   listed(known_, name_of_component)));
      } else {
        problem(place, fmt::format("{} components are named '{}'. Give each its own, with schema.name(\"...\").",
                                   found.size(), name));
      }
    }
  }

  Loading& loading_;
  std::vector<AnyComponent> known_ = AnyComponent::all();
  std::map<std::string, std::string> texts_;
  /// The files being read, the outermost first.
  std::vector<std::string> open_;
  std::size_t bytes_ = 0;
  int parts_ = 0;
  bool too_big_ = false;
};

}  // namespace
}  // namespace prefabbing

void JsonPrefabs::install(Game& game) { assets_of(game).add_loader("prefab", load); }

AnyPrefab JsonPrefabs::load(Loading& loading) {
  AnyPrefab prefab = prefabbing::PrefabReader(loading).read_file(loading.path(), loading.read_text(loading.path()), 0);
  loading.require_no_problems();
  return prefab;
}

}  // namespace reprise
