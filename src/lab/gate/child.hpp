#pragma once

#include <functional>
#include <string>

#include <reprise/core/bytes.hpp>

namespace reprise::lab::gate {

/// A file in memory. What a child writes in it outlasts the child.
class SharedFile {
 public:
  SharedFile();
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;
  ~SharedFile();

  void write_at(std::size_t offset, ByteSpan bytes) const;
  [[nodiscard]] Bytes contents() const;

 private:
  int descriptor_;
};

struct ChildEnd {
  bool timed_out = false;
  /// Such as "was ended by signal 11 (Segmentation fault)". Empty when it exited with 0.
  std::string trouble;
  /// Both of its streams. Of a very long log, the end.
  std::string log;
  double seconds = 0;
};

/// Does the work in a copy of this process, which is killed if it takes too long. The copy is made by fork alone, so
/// this process must have no other thread and no GL context.
ChildEnd run_in_child(double patience_seconds, const std::function<void()>& work);
/// Why a child gave no answer, in a sentence or two: what it printed, or else how it ended.
std::string last_words(const ChildEnd& end);

}  // namespace reprise::lab::gate
