#include <map>
#include <set>

#include <reprise/core/values.hpp>
#include <reprise/desktop/files.hpp>

#include "app/desktop/html.hpp"
#include "commands.hpp"
#include "pack/cooking.hpp"

namespace reprise::tool {
namespace {

constexpr char page_source[] =
#include "site_page.inc"
    ;
constexpr char notices_source[] =
#include "site_notices.inc"
    ;

Bytes read_built(const std::filesystem::path& path) {
  try {
    return read_file(path, std::size_t{1} << 30);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {} --program is the .js file that Emscripten made.", path.string(), error.what()));
  }
}

/// Puts each value in place of its `@name@`, and never looks into a value.
std::string filled_in(std::string_view form, const std::map<std::string, std::string>& values) {
  std::string text;
  for (std::size_t start = form.find('@'); start != std::string_view::npos; start = form.find('@')) {
    const std::size_t end = form.find('@', start + 1);
    text.append(form.substr(0, start))
        .append(detail::as_html(values.at(std::string(form.substr(start + 1, end - start - 1)))));
    form.remove_prefix(end + 1);
  }
  return text.append(form);
}

/// Whether it is named as `write_site` names its files.
bool is_hashed_name(const std::string& name) {
  const std::size_t dot = name.find('.');
  const std::string stem = name.substr(0, dot);
  return (stem == "game" || stem == "assets" || stem == "notices") && dot != std::string::npos &&
         name.find_first_not_of("0123456789abcdef", dot + 1) == dot + 17 && name[dot + 17] == '.';
}

void write_site(const PackOptions& options, const Bytes& bundle) {
  const std::filesystem::path site = options.site;
  std::map<std::string, std::string> values{{"title", options.title}};
  std::set<std::string> written;
  const auto add = [&](std::string_view stem, const std::string& ending, const Bytes& bytes) {
    values[ending] = fmt::format("{}.{:016x}.{}", stem, hash_of(bytes), ending);
    values[ending + "_size"] = std::to_string(bytes.size());
    write_file(site / *written.insert(values[ending]).first, bytes);
  };
  const Bytes script = read_built(options.program);
  add("game", "wasm", read_built(std::filesystem::path(options.program).replace_extension(".wasm")));
  add("game", "js", script);
  add("assets", "bundle", bundle);
  add("notices", "txt", Bytes(std::begin(notices_source), std::end(notices_source) - 1));
  // Last, so that a site that is being served is always whole.
  write_file(site / "index.html", filled_in(page_source, values));
  for (const auto& entry : std::filesystem::directory_iterator(site)) {
    const std::string name = entry.path().filename().string();
    if (is_hashed_name(name) && !written.contains(name)) std::filesystem::remove(entry);
  }
}

}  // namespace

void pack(const PackOptions& options) {
  if (options.bundle.empty() == options.site.empty()) throw BadInput("Give either --out FILE or --site DIR.");
  if (options.program.empty() != options.site.empty()) throw BadInput("--site and --program go together. Give both.");
  const auto [bundle, assets] = cook_folder(options.assets);
  options.site.empty() ? write_file(options.bundle, bundle) : write_site(options, bundle);
  fmt::print("Packed {} {} ({} kB) into {}\n", assets, assets == 1 ? "asset" : "assets", (bundle.size() + 999) / 1000,
             printable(options.site.empty() ? options.bundle : options.site));
}

}  // namespace reprise::tool
