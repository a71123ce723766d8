#pragma once

#include <functional>
#include <string>
#include <vector>

namespace reprise::detail {

struct ChildEnd {
  bool timed_out = false;
  /// Such as "was ended by signal 11 (Segmentation fault)". Empty when it exited with 0.
  std::string trouble;
  /// Both of its streams. Of a very long log, the end.
  std::string log;
  double seconds = 0;
};

/// Does the work in a copy of this process, which is killed if it takes too long. The copy is made by fork alone, so
/// this process must have no other thread and no GL context. Windows can't fork: there, this process does the work.
ChildEnd run_in_child(double patience_seconds, const std::function<void()>& work);
/// The first word is a path, or a program's name.
ChildEnd run_command(double patience_seconds, std::vector<std::string> words);

}  // namespace reprise::detail
