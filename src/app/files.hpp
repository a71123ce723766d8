#pragma once

#include <filesystem>

#include <reprise/core/bytes.hpp>

namespace reprise::detail {

/// A Recorder's bytes on disk. The file is mapped into memory, so keeping it up to date costs no system call, and
/// whatever was stored outlives the process however that ends.
class ReplayFile {
 public:
  /// Takes the place of any file at `path`. Like `follow`, it throws BadInput with the cause.
  ReplayFile(const std::filesystem::path& path, ByteSpan replay);
  ReplayFile(const ReplayFile&) = delete;
  ReplayFile& operator=(const ReplayFile&) = delete;
  ~ReplayFile();

  /// If it throws, the file stays a whole replay of the run so far.
  void follow(ByteSpan replay);

 private:
  void grow(std::size_t size);
  void release();

  int descriptor_ = -1;
  u8* mapped_ = nullptr;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
};

}  // namespace reprise::detail
