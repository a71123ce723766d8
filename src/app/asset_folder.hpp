#pragma once

#include <reprise/app/program.hpp>
#include <reprise/desktop/files.hpp>
#include <reprise/desktop/live_assets.hpp>

namespace reprise::detail {

inline std::filesystem::path asset_folder_of(const Program& program) {
  return program.asset_folder.empty() ? std::filesystem::path() : program_folder() / program.asset_folder;
}

}  // namespace reprise::detail
