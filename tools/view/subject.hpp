#pragma once

#include <reprise/input/device_events.hpp>

#include "document.hpp"
#include "view/easel.hpp"

namespace reprise::tool {

/// One line of the sidebar's list.
struct Row {
  std::string name;
  std::string note;
  int indent = 0;
  bool on = false;
};

struct KeyHelp {
  std::string_view keys;
  std::string_view does;
};

/// What the sidebar shows.
class Listing {
 public:
  virtual ~Listing() = default;

  [[nodiscard]] virtual std::string summary() const = 0;
  [[nodiscard]] virtual const std::vector<Row>& rows() const = 0;

  /// A picture of its own in the sidebar, drawn on the screen.
  [[nodiscard]] virtual bool has_preview() const { return false; }
  virtual void draw_preview(Easel&, const Rect&) {}
};

/// What the viewer shows: a map or an atlas.
class Subject : public Listing {
 public:
  /// Takes the file as it now is, and keeps what the user has chosen. False if it is another kind of subject's.
  virtual bool load(std::shared_ptr<const Document> document) = 0;
  /// What to fit in the window. When a key changes it, the viewer fits it again.
  [[nodiscard]] virtual Rect focus() const = 0;
  virtual void draw(Easel& easel, double seconds) = 0;

  [[nodiscard]] virtual std::vector<KeyHelp> keys() const = 0;
  virtual void choose(int row) = 0;
  virtual void press(Key key, bool shifted) = 0;
};

std::unique_ptr<Subject> make_map_subject(Assets& assets, bool tiles_only);
std::unique_ptr<Subject> make_sheet_subject(Assets& assets);

/// The next of `count` choices, or the one before, going round.
inline int stepped(int chosen, std::ptrdiff_t count, bool back) {
  return count == 0 ? 0 : static_cast<int>((chosen + (back ? count - 1 : 1)) % count);
}

}  // namespace reprise::tool
