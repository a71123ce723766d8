#pragma once

#include <string>

#include <reprise/gl/backend.hpp>

namespace reprise::lab::gate {

/// What a run was built from and ran on. Text is empty where that can't be told.
struct Machine {
  std::string commit;
  bool uncommitted_changes = false;
  std::string build_type;
  std::string compiler;
  std::string processor;
  unsigned cores = 0;
  std::string system;
  std::string kernel;
  GlDevice gpu;
};

Machine describe_machine(const std::string& source_folder);

}  // namespace reprise::lab::gate
