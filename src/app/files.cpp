#include "app/files.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

#include <reprise/replay/recorder.hpp>

namespace reprise::detail {
namespace {

[[noreturn]] void fail_with(int code) { throw BadInput(std::generic_category().message(code) + "."); }

}  // namespace

// It is made under another name and then renamed, so that `path` is never part-written, and so that two runs which
// share a path never share a file.
ReplayFile::ReplayFile(const std::filesystem::path& path, ByteSpan replay) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored)) {
    throw BadInput("It isn't an ordinary file.");
  }
  const std::string draft = fmt::format("{}.{}.new", path.string(), getpid());
  descriptor_ = open(draft.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (descriptor_ < 0) fail_with(errno);
  try {
    follow(replay);
    if (rename(draft.c_str(), path.c_str()) != 0) fail_with(errno);
  } catch (const BadInput&) {
    release();
    unlink(draft.c_str());
    throw;
  }
}

ReplayFile::~ReplayFile() { release(); }

void ReplayFile::release() {
  if (mapped_) munmap(mapped_, capacity_);
  // Should this fail, the spare room stays, and readers ignore it.
  [[maybe_unused]] const int result = ftruncate(descriptor_, static_cast<off_t>(size_));
  close(descriptor_);
}

void ReplayFile::grow(std::size_t size) {
  const std::size_t capacity = size + size / 2 + 16'384;
  // Claiming the blocks now turns a full disk into an error here, and not a signal at some later store.
  if (const int code = posix_fallocate(descriptor_, 0, static_cast<off_t>(capacity)); code != 0) fail_with(code);
  void* mapped = mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor_, 0);
  if (mapped == MAP_FAILED) fail_with(errno);
  if (mapped_) munmap(mapped_, capacity_);
  mapped_ = static_cast<u8*>(mapped);
  capacity_ = capacity;
}

void ReplayFile::follow(ByteSpan replay) {
  if (replay.size() == size_) return;
  if (replay.size() > capacity_) grow(replay.size());
  // It is usually one byte, which isn't worth a call.
  mapped_[size_] = replay[size_];
  if (replay.size() > size_ + 1) std::memcpy(mapped_ + size_, replay.data() + size_, replay.size() - size_);
  size_ = replay.size();
  u64 seal = 0;
  std::memcpy(&seal, replay.data() + Recorder::seal_offset, sizeof seal);
  std::atomic_ref(*reinterpret_cast<u64*>(mapped_ + Recorder::seal_offset)).store(seal, std::memory_order_release);
}

}  // namespace reprise::detail
