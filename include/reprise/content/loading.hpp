#pragma once

#include <functional>
#include <string>
#include <vector>

#include <reprise/core/bytes.hpp>

namespace reprise {

/// Throws, with the cause, when it can't read a path.
using FileReader = std::function<Bytes(const std::string& path)>;

/// One asset on its way in. Its loader reads every file through this, and notes here what is wrong with them.
class Loading {
 public:
  /// Past this many, further problems and warnings are left out.
  static constexpr std::size_t most_notes = 100;

  Loading(FileReader reader, std::string path) : reader_(std::move(reader)), path_(std::move(path)) {}

  /// The asset's own file.
  [[nodiscard]] const std::string& path() const { return path_; }

  Bytes read(const std::string& file);
  /// With no byte-order mark, and '\n' between lines. Throws for UTF-16.
  std::string read_text(const std::string& file);
  /// For what no rule can depend on, such as a map's pictures: it is left out of the digest.
  Bytes read_look(const std::string& file);
  /// For a cooked asset, to count as the files that it was made from.
  void add_to_digest(u64 hash);

  /// Each is a whole sentence or two, with the file, the place and the fix. After a problem the loader goes on, to find
  /// the others, but the asset is refused.
  void problem(std::string message);
  void warn(std::string message);
  /// Throws one BadInput that lists the problems, if there are any.
  void require_no_problems() const;

  [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  /// All that were asked for, whether or not they could be read.
  [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
  /// Of what was read. A text's line endings don't count.
  [[nodiscard]] u64 digest() const { return digest_; }

 private:
  FileReader reader_;
  std::string path_;
  std::vector<std::string> files_;
  std::vector<std::string> problems_;
  std::vector<std::string> warnings_;
  u64 digest_ = 0;
};

}  // namespace reprise
