#pragma once

#include <reprise/core/color.hpp>
#include <reprise/core/name.hpp>

namespace reprise {

/// One of a theme's colours.
enum class Role : u8 { text, dim, panel, raised, well, edge, accent, on_accent, danger, good, focus, backdrop };

enum class ShadowKind : u8 { hard, soft, none };

struct ThemeColors {
  [[nodiscard]] Color of(Role role) const;

  Color text = "#f7f5ff";
  /// Text that matters less.
  Color dim = "#a9afd4";
  Color panel = "#272c4d";
  /// Buttons and other controls.
  Color raised = "#414a7d";
  /// What is sunk into a panel: tracks and fields.
  Color well = "#171a31";
  /// Borders and shadows.
  Color edge = "#0a0b18";
  Color accent = "#ffc933";
  /// Text on the accent.
  Color on_accent = "#1d1503";
  Color danger = "#d9364f";
  Color good = "#4fdc8b";
  Color focus = "#ffffff";
  Color backdrop = "#0a0b18b8";
};

struct UiTheme {
  ThemeColors colors;
  /// A "font" asset, in place of the built-in typeface.
  AssetId font;
  /// In UI units.
  float text_size = 20;
  float radius = 12;
  float border = 3;
  ShadowKind shadow = ShadowKind::hard;
};

/// A colour of the theme, or any other: `Role::accent`, `"#ff3b30"`. Left out, it is whatever suits the node.
class UiColor {
 public:
  constexpr UiColor() = default;
  constexpr UiColor(Role role) : source_(Source::theme), role_(role) {}
  constexpr UiColor(Color color) : source_(Source::own), color_(color) {}
  consteval UiColor(const char* hex) : UiColor(Color::parse(hex)) {}

  [[nodiscard]] Color in(const UiTheme& theme, Color otherwise) const {
    return source_ == Source::none ? otherwise : source_ == Source::own ? color_ : theme.colors.of(role_);
  }

 private:
  enum class Source : u8 { none, theme, own };

  Source source_ = Source::none;
  Role role_ = Role::text;
  Color color_;
};

}  // namespace reprise
