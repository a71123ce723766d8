#include <cstdio>
#include <filesystem>
#include <string_view>

#include <reprise/app/program.hpp>
#include <reprise/desktop/files.hpp>
#include <reprise/import3d/gltf.hpp>

#include "clips.hpp"
#include "figures.hpp"

namespace commander::art {
namespace {

ModelData person_model(std::string_view name, Kind kind, Weapon weapon) {
  const Actor actor{kind, weapon, person_skeleton(weapon, kind == Kind::commander), stance_with(weapon)};
  Sculpt sculpt(actor.skeleton);
  if (kind == Kind::commander) {
    sculpt_commander(sculpt);
  } else {
    sculpt_soldier(sculpt, kind);
  }
  sculpt_gear(sculpt, kind, weapon);
  return sculpt.model(name, solve(actor.skeleton, actor.stance), person_clips(actor));
}

void write_models(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  const auto write_person = [&](const std::string& name, Kind kind, Weapon weapon) {
    write_file(folder / (name + ".glb"), write_glb(person_model(name, kind, weapon)));
  };
  write_person("commander_sword", Kind::commander, Weapon::sword);
  write_person("commander_spear", Kind::commander, Weapon::spear);
  write_person("commander_bow", Kind::commander, Weapon::bow);
  write_person("swordsman", Kind::swordsman, Weapon::sword);
  write_person("spearman", Kind::spearman, Weapon::spear);
  write_person("archer", Kind::archer, Weapon::bow);
  write_person("worker", Kind::worker, Weapon::none);
  write_file(folder / "sheep.glb", write_glb(sheep_model()));
}

}  // namespace
}  // namespace commander::art

int main(int count, char** arguments) {
  constexpr std::string_view usage = "Usage: commander-art DIR\nWrites the game's models into that folder.\n";
  const std::string_view argument = count == 2 ? arguments[1] : "";
  if (argument == "--help" || argument == "-h") {
    fmt::print("{}", usage);
    return 0;
  }
  if (argument == "--version") {
    fmt::print("commander-art {}\n", reprise::Program{}.version);
    return 0;
  }
  if (argument.empty() || argument.starts_with('-')) {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  try {
    commander::art::write_models(arguments[1]);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
