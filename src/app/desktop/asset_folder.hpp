#pragma once

#include <reprise/app/detail/build_facts.hpp>
#include <reprise/app/program.hpp>
#include <reprise/desktop/files.hpp>
#include <reprise/desktop/live_assets.hpp>

namespace reprise::detail {

inline std::filesystem::path asset_folder_of(const Program& program) {
  return program.asset_folder.empty() ? build_facts.asset_folder : program_folder() / program.asset_folder;
}

}  // namespace reprise::detail
