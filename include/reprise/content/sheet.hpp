#pragma once

// Frames cut from pictures, and the clips that play them. Lengths are in pixels, with y down.

#include <optional>

#include <reprise/content/image.hpp>
#include <reprise/core/math.hpp>
#include <reprise/core/name.hpp>

namespace reprise {

struct SheetFrame {
  [[nodiscard]] bool trimmed() const { return marked_trimmed || kept != Rect{{0, 0}, size}; }

  std::string name;
  /// As it lies in the picture: its sides are swapped when it is rotated.
  Rect source{};
  /// Of the whole frame, upright, before its empty edges were trimmed; and the part of that which `source` fills.
  Vec2 size{};
  Rect kept{};
  /// It was packed a quarter turn clockwise.
  bool rotated = false;
  /// From {0, 0} at the top left of the whole frame to {1, 1}.
  Vec2 pivot{0.5f, 0.5f};
  float seconds = 0.1f;
  /// Among the sheet's.
  int picture = 0;
  /// Its file says so, though nothing may have been cut off.
  bool marked_trimmed = false;
};

struct Clip {
  std::string name;
  /// One pass, in the order that they show.
  std::vector<int> frames;
  /// Without it, the clip ends on its last frame.
  bool loop = true;
  /// 0 takes each frame's own time.
  float fps = 0;
  /// It was one of Aseprite's tags.
  bool from_tag = false;
};

/// A named part of the frames, such as a hit box or a panel.
struct Slice {
  struct Key {
    /// It holds from this frame on.
    int frame = 0;
    /// Within the whole frame.
    Rect bounds{};
    /// From the top left of `bounds`: the part of a nine-slice that stretches (or empty), and the pivot.
    Rect center{};
    Vec2 pivot{};
  };

  /// Null before its first key.
  [[nodiscard]] const Key* at(int frame) const;

  std::string name;
  std::vector<Key> keys;
};

/// Equal frames, numbered from the top left, row by row.
struct SheetGrid {
  IVec2 frame_size{16, 16};
  int columns = 1;
  int rows = 1;
  /// Around the picture's edge, and between the frames.
  int margin = 0;
  int spacing = 0;
  std::vector<Clip> clips;
};

struct Sheet {
  /// Cuts the Image asset of that name. Throws when a clip names a frame that isn't there.
  static Sheet grid(std::string image, SheetGrid grid);

  [[nodiscard]] std::optional<int> find_frame(AssetId name) const;
  /// These give null when there is none of that name.
  [[nodiscard]] const Clip* find_clip(AssetId name) const;
  [[nodiscard]] const Slice* find_slice(AssetId name) const;

  /// Of one pass.
  [[nodiscard]] float seconds_of(const Clip& clip) const;
  /// The frame that shows this long into a clip.
  [[nodiscard]] int frame_at(const Clip& clip, float seconds, bool loop) const;

  std::vector<Picture> pictures;
  std::vector<SheetFrame> frames;
  std::vector<Clip> clips;
  std::vector<Slice> slices;
  /// How many of the frames, at the end, came from the other files of a multipack.
  std::size_t related_frames = 0;
};

/// `frames_from(2, 5)` is 2, 3, 4, 5, and `frames_from(5, 2)` is those backwards.
std::vector<int> frames_from(int first, int last);

}  // namespace reprise
