// The file is mapped into memory, so keeping it up to date costs no system call.

#include "desktop/sealed_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

#include <reprise/core/error.hpp>

namespace reprise::detail {
namespace {

[[noreturn]] void fail_with(int code) { throw BadInput(std::generic_category().message(code) + "."); }

}  // namespace

// It is made under another name and then renamed, so that `path` is never part-written, and so that two runs which
// share a path never share a file.
SealedFile::SealedFile(const std::filesystem::path& path, ByteSpan bytes, std::size_t seal_offset)
    : seal_offset_(seal_offset) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored)) {
    throw BadInput("It isn't an ordinary file.");
  }
  const std::string draft = fmt::format("{}.{}.new", path.string(), getpid());
  descriptor_ = open(draft.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (descriptor_ < 0) fail_with(errno);
  try {
    follow(bytes);
    if (rename(draft.c_str(), path.c_str()) != 0) fail_with(errno);
  } catch (const BadInput&) {
    release();
    unlink(draft.c_str());
    throw;
  }
}

SealedFile::~SealedFile() { release(); }

void SealedFile::release() {
  if (!mapped_.empty()) munmap(mapped_.data(), mapped_.size());
  // Should this fail, the spare room stays, and readers ignore it.
  [[maybe_unused]] const int result = ftruncate(descriptor_, static_cast<off_t>(size_));
  close(descriptor_);
}

void SealedFile::grow(std::size_t size) {
  const std::size_t capacity = size + size / 2 + 16'384;
#ifdef __APPLE__
  if (ftruncate(descriptor_, static_cast<off_t>(capacity)) != 0) fail_with(errno);
#else
  // Claiming the blocks now turns a full disk into an error here, and not a signal at some later store.
  if (const int code = posix_fallocate(descriptor_, 0, static_cast<off_t>(capacity)); code != 0) fail_with(code);
#endif
  void* mapped = mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor_, 0);
  if (mapped == MAP_FAILED) fail_with(errno);
  if (!mapped_.empty()) munmap(mapped_.data(), mapped_.size());
  mapped_ = {static_cast<u8*>(mapped), capacity};
}

void SealedFile::follow(ByteSpan bytes) {
  if (bytes.size() == size_) return;
  if (bytes.size() > mapped_.size()) grow(bytes.size());
  // It is usually one byte, which isn't worth a call.
  mapped_[size_] = bytes[size_];
  if (bytes.size() > size_ + 1) std::memcpy(mapped_.data() + size_, bytes.data() + size_, bytes.size() - size_);
  size_ = bytes.size();
  u64 seal = 0;
  std::memcpy(&seal, bytes.data() + seal_offset_, sizeof seal);
  std::atomic_ref(*reinterpret_cast<u64*>(mapped_.data() + seal_offset_)).store(seal, std::memory_order_release);
}

}  // namespace reprise::detail
