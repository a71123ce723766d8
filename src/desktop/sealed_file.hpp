#pragma once

#include <filesystem>

#include <reprise/core/bytes.hpp>

namespace reprise::detail {

/// A copy on disk of bytes that only grow, but for a seal of eight that says how many count. Whatever was stored
/// outlives the process, however that ends.
class SealedFile {
 public:
  /// Takes the place of any file at `path`. Like `follow`, it throws BadInput with the cause.
  SealedFile(const std::filesystem::path& path, ByteSpan bytes, std::size_t seal_offset);
  SealedFile(const SealedFile&) = delete;
  SealedFile& operator=(const SealedFile&) = delete;
  ~SealedFile();

  /// If it throws, the file stays as it was.
  void follow(ByteSpan bytes);

 private:
  void grow(std::size_t size);
  void release();

  int descriptor_ = -1;
  std::size_t seal_offset_;
  std::size_t size_ = 0;
  std::span<u8> mapped_;
};

}  // namespace reprise::detail
