#pragma once

#include <filesystem>
#include <string>

#include "figure.hpp"

namespace metroidvania::art {

/// Gathers clips, then writes them as Aseprite would: trimmed frames, a tag a clip, and a slice that holds the origin.
/// All figures of a sheet have one size and one origin.
class SheetWriter {
 public:
  enum class Play : u8 { loop, once };

  explicit SheetWriter(std::string name) : name_(std::move(name)) {}

  void add(const std::string& clip, int milliseconds, Play play, int count, const std::function<Figure(int)>& draw);
  void add(const std::string& clip, const Figure& still);
  void write(const std::filesystem::path& folder, int width = 512) const;

 private:
  struct Frame {
    Image trimmed;
    IVec2 corner;
    int milliseconds;
  };

  std::string name_;
  IVec2 size_{};
  IVec2 origin_{};
  std::vector<Frame> frames_;
  std::vector<std::string> tags_;
};

using enum SheetWriter::Play;

struct PropClip {
  std::string name;
  std::function<void(Figure&, int frame)> draw;
  int frames = 1;
  int milliseconds = 100;
};

/// A sheet of looping clips, with room to stand on the origin or to hang from it.
void write_prop_sheet(const std::filesystem::path& folder, const std::string& name, const std::vector<PropClip>& clips);

}  // namespace metroidvania::art
