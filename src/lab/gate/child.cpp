#include "lab/gate/child.hpp"

#include <cstring>

#include <reprise/core/error.hpp>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

void require_file(bool works) {
  if (!works)
    fail("The gate can't use a temporary file: {}. Make room for one, and run it again.", std::strerror(errno));
}

}  // namespace

SharedFile::SharedFile() : file_(std::tmpfile(), [](std::FILE* file) { return std::fclose(file); }) {
  require_file(file_ && std::setvbuf(file_.get(), nullptr, _IONBF, 0) == 0);
}

void SharedFile::write_at(std::size_t offset, ByteSpan bytes) const {
  if (bytes.empty()) return;
  require_file(std::fseek(file_.get(), static_cast<long>(offset), SEEK_SET) == 0 &&
               std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) == 1);
}

Bytes SharedFile::contents() const {
  require_file(std::fseek(file_.get(), 0, SEEK_END) == 0);
  Bytes bytes(std::ftell(file_.get()));
  require_file(bytes.empty() || (std::fseek(file_.get(), 0, SEEK_SET) == 0 &&
                                 std::fread(bytes.data(), bytes.size(), 1, file_.get()) == 1));
  return bytes;
}

std::string last_words(const ChildEnd& end) {
  if (!end.log.empty()) return excerpt(end.log.substr(0, end.log.find_last_not_of('\n') + 1), 400);
  return fmt::format("Its process {}.", end.trouble.empty() ? "exited early" : end.trouble);
}

}  // namespace reprise::lab::gate
