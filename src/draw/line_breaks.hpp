#pragma once

// Where a line may end in text that has no spaces.

#include <string_view>

namespace reprise::detail {

/// It marks the ends of words in scripts such as Thai, and takes no room.
inline constexpr char32_t zero_width_space = 0x200b;

/// Chinese and Japanese letters, and their punctuation. Korean has spaces.
inline bool stands_alone(char32_t letter) {
  return (letter >= 0x2e80 && letter < 0x3130) || (letter >= 0x3190 && letter < 0xa000) ||
         (letter >= 0xf900 && letter < 0xfb00) || (letter >= 0xff00 && letter < 0xffa0) ||
         (letter >= 0x20000 && letter < 0x40000);
}

/// Accents, and Thai's vowel and tone marks, which sit on the letter before them.
inline bool is_mark(char32_t letter) {
  return (letter >= 0x300 && letter < 0x370) || letter == 0xe31 || (letter >= 0xe33 && letter <= 0xe3a) ||
         (letter >= 0xe47 && letter <= 0xe4e) || letter == 0x3099 || letter == 0x309a;
}

inline bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view never_first =
      U" \t!%),.:;?]}’”…、。々〉》」』】〕・ーぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ！％），．：；？］｝";
  constexpr std::u32string_view never_last = U" \t([{‘“〈《「『【〔（［｛";
  if (before == zero_width_space) return true;
  return (stands_alone(before) || stands_alone(after)) && !is_mark(after) &&
         never_first.find(after) == std::u32string_view::npos && never_last.find(before) == std::u32string_view::npos;
}

}  // namespace reprise::detail
