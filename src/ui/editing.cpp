// Typing into a text field, with a keyboard or the grid of keys on the screen.

#include <algorithm>
#include <bit>

#include "ui/state.hpp"

namespace reprise::detail {
namespace {

std::size_t letter_end(std::string_view text, std::size_t at) {
  if (at < text.size()) ++at;
  while (at < text.size() && (text[at] & 0xc0) == 0x80) ++at;
  return at;
}

/// False for control characters, and for bytes that make no letter.
bool is_printable(std::string_view letter) {
  const u8 lead = static_cast<u8>(letter[0]);
  if (lead < 0x80) return letter.size() == 1 && lead >= ' ' && lead != 0x7f;
  return lead >= 0xc2 && lead <= 0xf4 && std::ssize(letter) == std::countl_one(lead);
}

}  // namespace

void UiState::begin_editing(const UiView& view, const UiNode& field, std::size_t size) {
  end_editing();
  const bool grid = device() == DeviceKind::pad || device() == DeviceKind::touch;
  editing = {.view = view.serial, .node = field.id, .caret = size, .touched_at = now, .grid = grid};
  editing.capitals = size == 0;
  if (!grid) return devices.set_typing(true);
  const ViewOptions options{
      .anchor = Align::bottom, .order = std::numeric_limits<int>::max(), .modal = true, .transition = Transition::fade};
  add(key_grid_name, [this](Ui& ui) { show_key_grid(ui); }, options, false);
}

void UiState::end_editing() {
  if (editing.view == 0) return;
  editing.grid ? owner.remove(key_grid_name) : devices.set_typing(false);
  editing = {};
}

FieldResult UiState::edit(const UiSignal& change, const UiNode& field, std::string& value, int most_letters) {
  std::size_t& caret = editing.caret;
  caret = letter_start(value, caret);
  editing.touched_at = now;
  const std::size_t size = value.size();
  const std::size_t before = caret > 0 ? letter_start(value, caret - 1) : 0, after = letter_end(value, caret);
  switch (change.intent) {
    case UiIntent::left:
      caret = before;
      break;
    case UiIntent::right:
      caret = after;
      break;
    case UiIntent::home:
      caret = 0;
      break;
    case UiIntent::end:
      caret = size;
      break;
    case UiIntent::erase_after:
      value.erase(caret, after - caret);
      break;
    case UiIntent::erase_before:
      value.erase(before, caret - before);
      caret = before;
      break;
    case UiIntent::accept:
      end_editing();
      return {.submitted = true};
    case UiIntent::insert: {
      auto letters = std::ranges::count_if(value, [](char byte) { return (byte & 0xc0) != 0x80; });
      for (std::string_view rest = change.text; !rest.empty(); rest.remove_prefix(letter_end(rest, 0))) {
        const std::string_view letter = rest.substr(0, letter_end(rest, 0));
        if (!is_printable(letter)) continue;
        if (letters++ >= most_letters) {
          sound("error");
          break;
        }
        value.insert(caret, letter);
        caret += letter.size();
      }
      break;
    }
    case UiIntent::none: {
      TextStyle style = style_of(field, theme);
      style.weight = Weight::regular;
      const auto place_of = [&](std::size_t at) {
        return ruler.measure(std::string_view(value).substr(0, at), style).x;
      };
      caret = change.value < Layout::unlimited ? 0 : size;
      while (caret < size && place_of(caret) + place_of(letter_end(value, caret)) < 2 * change.value) {
        caret = letter_end(value, caret);
      }
      break;
    }
    default:
      break;
  }
  return {.changed = value.size() != size};
}

void UiState::show_key_grid(Ui& ui) {
  const auto type = [&](UiIntent intent, std::string_view text = {}) {
    next_signal = UiSignal{editing.view, editing.node, intent, 0, text};
  };
  const std::string_view small = "abcdefghijklmnopqrstuvwxyz0123456789-_.@'!";
  const std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/,:#?";
  const bool narrow = ui.size().x < 14 * (screen.least_target + 4) + 48;
  ui.backdrop();
  ui.panel({.gap = 10, .pad = 10}, [&] {
    ui.row({.pad = Padding(12, 8), .color = Role::well}, [&] {
      const std::string_view text = editing.text;
      ui.label(text.substr(letter_start(text, text.size() - std::min<std::size_t>(text.size(), 28))),
               {.key = "ui.keys.text", .lines = 1});
    });
    ui.grid(!narrow         ? 14
            : ui.portrait() ? 6
                            : 11,
            {.gap = 4}, [&] {
              for (std::size_t at = 0; at < small.size(); ++at) {
                const std::string_view letter = (editing.capitals ? capitals : small).substr(at, 1);
                if (!ui.button(letter, {.key = small.substr(at, 1), .box = {.w = Length::fill}})) continue;
                type(UiIntent::insert, letter);
                editing.capitals = false;
              }
            });
    ui.grid(ui.portrait() ? 2 : 4, {.gap = 8}, [&] {
      if (ui.button("Shift", {.pad_hotkey = PadButton::l3})) editing.capitals = !editing.capitals;
      if (ui.button("Space", {.pad_hotkey = PadButton::y})) type(UiIntent::insert, " ");
      if (ui.button("Erase", {.pad_hotkey = PadButton::x})) type(UiIntent::erase_before);
      if (ui.button("Done", {.kind = ButtonKind::primary, .pad_hotkey = PadButton::start})) type(UiIntent::accept);
    });
  });
  if (ui.back()) end_editing();
}

}  // namespace reprise::detail
