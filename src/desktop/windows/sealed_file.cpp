#include "desktop/sealed_file.hpp"

#include <utility>

#include <reprise/core/error.hpp>

#include "desktop/windows/handles.hpp"

namespace reprise::detail {

SealedFile::SealedFile(const std::filesystem::path& path, ByteSpan bytes, std::size_t seal_offset)
    : seal_offset_(seal_offset) {
  std::filesystem::path draft = path;
  draft += "." + std::to_string(GetCurrentProcessId()) + ".new";
  try {
    descriptor_ = open_shared(draft, CREATE_ALWAYS);
    write_at(descriptor_, 0, bytes.data(), size_ = bytes.size());
    if (MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) throw_last_error();
  } catch (const std::system_error& error) {
    release();
    DeleteFileW(draft.c_str());
    throw BadInput(error.code().message() + ".");
  }
}

SealedFile::~SealedFile() { release(); }

void SealedFile::release() {
  if (descriptor_ >= 0) _close(std::exchange(descriptor_, -1));
}

void SealedFile::follow(ByteSpan bytes) {
  if (bytes.size() == size_) return;
  try {
    write_at(descriptor_, size_, &bytes[size_], bytes.size() - size_);
    write_at(descriptor_, seal_offset_, &bytes[seal_offset_], sizeof(u64));
  } catch (const std::system_error& error) {
    throw BadInput(error.code().message() + ".");
  }
  size_ = bytes.size();
}

}  // namespace reprise::detail
