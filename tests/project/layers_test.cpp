#include <gmock/gmock.h>

#include <map>
#include <set>

#include "sources.hpp"
#include "support/process.hpp"

namespace reprise::test {
namespace {

enum class Layer { core, simulation, presentation, backend, host };

Layer layer_of(const std::string& module) {
  std::map<std::string, Layer> layers;
  const auto put = [&](Layer layer, std::initializer_list<const char*> modules) {
    for (const char* each : modules) layers[each] = layer;
  };
  put(Layer::core, {"core", "content", "room"});
  put(Layer::simulation, {"input", "replay", "action", "save", "physics", "physics2d", "controllers", "grid", "net",
                          "flow", "bots", "rollback", "animation", "physics3d", "controllers3d", "melee"});
  put(Layer::presentation, {"draw", "render2d", "audio", "feel", "ui", "screens", "camera", "flow_screens", "draw3d",
                            "render3d", "camera3d", "feel3d"});
  put(Layer::backend, {"gl", "desktop", "web", "import", "import3d", "websocket"});
  put(Layer::host, {"app", "lab", "lab3d", "simulate", "online"});
  EXPECT_TRUE(layers.contains(module)) << "Give the module '" << module
                                       << "' a layer here and in docs/architecture.md.";
  return layers.contains(module) ? layers.at(module) : Layer::host;
}

std::string first_part(const std::string& path) { return path.substr(0, path.find_first_of("/.")); }

/// Calls `check` with each of the engine's files, its module, and its text.
template <class Check>
void each_engine_file(Check check) {
  int files = 0;
  for (const char* folder : {"include/reprise", "src"}) {
    for (const auto& file : files_under(folder, ".hpp .cpp")) {
      SCOPED_TRACE(file);
      check(file, first_part(relative(file, source_folder() / folder)), text_of(file));
      ++files;
    }
  }
  EXPECT_GT(files, 50);
}

TEST(Layers, AModuleUsesOnlyItsOwnLayerAndThoseBeneath) {
  each_engine_file([](const auto&, const std::string& module, const std::string& text) {
    for (const std::string& header : pieces_of(text, "#include <reprise/", ">")) {
      EXPECT_LE(layer_of(first_part(header)), layer_of(module)) << header;
    }
    for (const std::string& header : pieces_of(text, "#include \"", "\"")) {
      if (header.find('/') == std::string::npos) continue;
      // Hosts put the backends together, and each reads flags and replays as a game does.
      if (layer_of(module) == Layer::host && layer_of(first_part(header)) >= Layer::backend) continue;
      // Models are read with the same JSON, picture and cooking code as maps.
      if (module == "import3d" && first_part(header) == "import") continue;
      // These are the other halves of 2D modules, kept apart so that 2D games don't carry them.
      if ((module == "camera3d" || module == "feel3d") && first_part(header) + "3d" == module) continue;
      EXPECT_EQ(first_part(header), module) << header << " is private to its module.";
    }
  });
}

TEST(Layers, OnlyBackendsAndHostsTouchTheSystem) {
  const std::set<std::string> system{"chrono",   "thread", "fstream", "filesystem",
                                     "iostream", "cstdio", "ctime",   "random"};
  const std::set<std::string> private_libraries{"nlohmann",      "xxhash",     "stb_truetype",
                                                "stb_rect_pack", "stb_vorbis", "Jolt"};
  each_engine_file([&](const std::filesystem::path& file, const std::string& module, const std::string& text) {
    const bool is_public = file.string().starts_with((source_folder() / "include").string());
    const bool is_outer = layer_of(module) >= Layer::backend;
    for (const std::string& header : pieces_of(text, "#include <", ">")) {
      const std::string library = first_part(header);
      const bool standard = library == header;
      const bool anywhere = library == "reprise" || library == "glm" || library == "fmt";
      EXPECT_TRUE(standard ? is_outer || !system.contains(header)
                           : anywhere || (!is_public && (is_outer || private_libraries.contains(library))))
          << header;
    }
  });
}

TEST(Layers, OnlyTheDesktopBackendKnowsPosix) {
  for (const char* folder : {"include", "src", "tools", "templates"}) {
    for (const auto& file : files_under(folder, ".hpp .cpp")) {
      if (file.parent_path().filename() == "posix") continue;
      EXPECT_THAT(text_of(file),
                  testing::Not(testing::ContainsRegex("<(unistd|poll|dlfcn|pthread|sys/.*)\\.h>|/proc/")))
          << file;
    }
  }
}

TEST(Layers, GamesAndExamplesUseNoDetailsAndKnowNoPlatform) {
  for (const char* folder : {"games", "examples", "templates"}) {
    for (const auto& file : files_under(folder, ".hpp .cpp")) {
      EXPECT_THAT(text_of(file), testing::Not(testing::ContainsRegex("detail::|\n#if"))) << file;
    }
  }
}

// A file that saw the struct alone would make another Type of it, and the linker would pick either.
TEST(Layers, AStructIsDescribedInItsOwnHeader) {
  for (const auto& file : files_under("include", ".hpp")) {
    const std::string text = text_of(file);
    for (const std::string& name : pieces_of(text, "\nvoid describe(Schema<", ">")) {
      EXPECT_THAT(text, testing::ContainsRegex("(struct|class) " + name.substr(0, name.find('<')) + " ")) << file;
    }
  }
}

TEST(Determinism, TheSimulationImportsNoInexactMathsClockOrRandomness) {
  std::set<std::string> banned{"rand", "random", "time", "clock", "clock_gettime", "gettimeofday", "getrandom"};
  for (const std::string function :
       {"sin", "cos",  "tan",   "sincos", "asin", "acos",  "atan",  "atan2", "sinh", "cosh", "tanh",
        "exp", "exp2", "expm1", "log",    "log2", "log10", "log1p", "pow",   "cbrt", "hypot"}) {
    banned.insert({function, function + "f", function + "l"});
  }
  for (const std::string library : {SIMULATION_LIBRARIES}) {
    const std::vector<std::string> imports =
        pieces_of(run_program({NM, "--undefined-only", library}).output, " U ", "\n");
    EXPECT_FALSE(imports.empty()) << library;
    for (const std::string& symbol : imports) {
      const bool is_clock = symbol.find("_clock3now") != std::string::npos;
      EXPECT_FALSE(banned.contains(symbol) || is_clock) << library << " calls " << symbol;
    }
  }
}

}  // namespace
}  // namespace reprise::test
