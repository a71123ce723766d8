#pragma once

#include <optional>
#include <string>

#include <reprise/core/math.hpp>

namespace reprise::tool {

struct ViewOptions {
  std::string screenshot;
  std::optional<IVec2> size;
  bool tiles_only = false;
  std::optional<std::string> clip;
  std::optional<double> seconds;
};

struct PackOptions {
  std::string assets;
  std::string bundle;
  std::string site;
  std::string program;
  std::string title = "A game";
};

struct NewOptions {
  std::string folder;
  std::string template_name = "minimal";
  std::string git;
};

void new_game(const NewOptions& options);
void pack(const PackOptions& options);
void inspect(const std::string& path, bool as_json);
void view(const std::string& path, const ViewOptions& options);

/// With its control characters and bad bytes spelled out, so that a file's text can't work a terminal.
std::string printable(std::string_view text);
/// On standard error.
void say(std::string_view message);

}  // namespace reprise::tool
