#include "net/cells.hpp"

#include <algorithm>
#include <bit>

#include <reprise/core/detail/raw_values.hpp>

#include "net/pose.hpp"

namespace reprise::net {
namespace {

using namespace detail;

/// What a value's lists may take once they are made, however few cells ask for it.
constexpr std::size_t most_list_bytes = std::size_t{16} << 20;
constexpr double most_steps = 0x1p53;

const Field unlimited;

/// The finite numbers that a field allows.
std::pair<double, double> real_range(const Type& type, const Field& field) {
  if (type.size == sizeof(double)) {
    constexpr double most = std::numeric_limits<double>::max();
    return {std::max(field.min, -most), std::min(field.max, most)};
  }
  constexpr double most = std::numeric_limits<float>::max();
  return {static_cast<float>(std::max(field.min, -most)), static_cast<float>(std::min(field.max, most))};
}

/// Perhaps out of range, or not finite.
double real_in(const Type& type, const Field& field, i64 cell) {
  if (field.step > 0) return static_cast<double>(cell) * field.step;
  return type.size == sizeof(double) ? std::bit_cast<double>(cell) : std::bit_cast<float>(static_cast<u32>(cell));
}

double whole_in(const Type& type, i64 cell) {
  return type.is_signed ? static_cast<double>(cell) : static_cast<double>(static_cast<u64>(cell));
}

struct Flattener {
  Naming& naming;
  Cells& cells;

  static i64 real(const Type& type, const void* value, const Field& field) {
    const auto [low, high] = real_range(type, field);
    const double number = std::clamp(load_real(type, value), low, high);
    if (std::isnan(number)) fail("The replicated field '{}' is a NaN. Look for a division by zero.", field.name);
    if (field.step > 0) return std::llround(std::clamp(number / field.step, -most_steps, most_steps));
    return type.size == sizeof(double) ? std::bit_cast<i64>(number) : std::bit_cast<u32>(static_cast<float>(number));
  }

  static i64 whole(const Type& type, const void* value, const Field& field) {
    const i64 cell = load_whole(type, value);
    if (whole_in(type, cell) < field.min) return static_cast<i64>(std::ceil(field.min));
    return whole_in(type, cell) > field.max ? static_cast<i64>(std::floor(field.max)) : cell;
  }

  template <class Letters>
  void bytes(const Letters& letters) {
    cells.push_back(static_cast<i64>(letters.size()));
    for (const auto letter : letters) cells.push_back(static_cast<u8>(letter));
  }

  void any(const Type& type, const void* value, const Field& field, bool marked = false) {
    switch (type.kind) {
      case Kind::boolean:
        return cells.push_back(load<u8>(value));
      case Kind::color:
        return cells.push_back(load<u32>(value));
      case Kind::asset:
        return cells.push_back(load<i64>(value));
      case Kind::whole:
        return cells.push_back(whole(type, value, field));
      case Kind::enumeration:
        return cells.push_back(load_whole(type, value));
      case Kind::entity:
        return cells.push_back(static_cast<i64>(naming.id_of(load<Entity>(value))));
      case Kind::real:
        return cells.push_back(real(type, value, field));
      case Kind::text:
        return bytes(text_of(type, value));
      case Kind::custom: {
        Bytes encoded;
        ByteWriter writer(encoded);
        type.encode(value, writer);
        return bytes(encoded);
      }
      case Kind::structure:
        for (const Field& each : type.fields) {
          if (!marked || each.replicated) any(*each.type, shifted(value, each.offset), each);
        }
        return;
      case Kind::array:
      case Kind::list:
        break;
    }
    const Items items = type.items(value);
    if (type.kind == Kind::list) cells.push_back(static_cast<i64>(items.count));
    for (std::size_t at = 0; at < items.count; ++at) {
      any(*type.item, shifted(items.data, at * stride_of(*type.item)), field);
    }
  }
};

/// With no value to write, it only checks and measures.
struct Unflattener {
  CellSpan cells;
  Naming* naming = nullptr;
  Mix mix;
  std::size_t next = 0;
  std::size_t list_bytes = 0;
  double widest = 0;

  bool real(const Type& type, void* value, const Field& field, i64 cell) {
    const auto [low, high] = real_range(type, field);
    double number = real_in(type, field, cell);
    if (!std::isfinite(number) || number < low - field.step || number > high + field.step) return false;
    if (!mix.from.empty()) {
      const double from = real_in(type, field, mix.from[next - 1]);
      const double change = real_in(type, field, mix.to[next - 1]) - from;
      const double mixed = (mix.nudges && value ? load_real(type, value) : from) + change * mix.share;
      if (std::isfinite(mixed)) number = mixed;
      widest = std::max(widest, std::abs(change));
    }
    if (value) store_real(type, value, std::clamp(number, low, high));
    return true;
  }

  static bool whole(const Type& type, void* value, const Field& field, i64 cell) {
    const bool allowed =
        type.kind == Kind::whole
            ? whole_in(type, cell) >= field.min && whole_in(type, cell) <= field.max
            : type.enumerators.empty() || std::ranges::count(type.enumerators, cell, &Enumerator::value) > 0;
    u64 scratch = 0;
    return allowed && store_whole(type, value ? value : &scratch, cell);
  }

  bool bytes(const Type& type, void* value, u64 count) {
    if (count > cells.size() - next || (type.kind == Kind::text && count > type.capacity)) return false;
    const CellSpan letters = cells.subspan(std::exchange(next, next + count), count);
    if (!std::ranges::all_of(letters, [](i64 letter) { return letter >= 0 && letter <= 255; })) return false;
    if (type.kind == Kind::text) {
      if (value) type.set_text(value, std::string(letters.begin(), letters.end()));
      return true;
    }
    const Bytes encoded(letters.begin(), letters.end());
    ByteReader reader(encoded);
    try {
      type.decode(value ? value : Box(type).get(), reader);
    } catch (const Error&) {
      return false;
    }
    return reader.done();
  }

  bool items(const Type& type, void* first, u64 count, const Field& field) {
    for (std::size_t at = 0; at < count; ++at) {
      if (!any(*type.item, first ? shifted(first, at * stride_of(*type.item)) : nullptr, field)) return false;
    }
    return true;
  }

  bool list(const Type& type, void* value, u64 count, const Field& field) {
    if (count > type.capacity || count > (most_list_bytes - list_bytes) / stride_of(*type.item)) return false;
    list_bytes += count * stride_of(*type.item);
    return items(type, value ? type.resize(value, count) : nullptr, count, field);
  }

  bool any(const Type& type, void* value, const Field& field, bool marked = false) {
    if (type.kind == Kind::array) return items(type, value, type.capacity, field);
    if (type.kind == Kind::structure) {
      return std::ranges::all_of(type.fields, [&](const Field& each) {
        return (marked && !each.replicated) || any(*each.type, value ? shifted(value, each.offset) : nullptr, each);
      });
    }
    if (next == cells.size()) return false;
    const i64 cell = cells[next++];
    switch (type.kind) {
      case Kind::boolean:
      case Kind::color:
      case Kind::asset:
        if (value) std::memcpy(value, &cell, type.size);
        return type.kind == Kind::asset || static_cast<u64>(cell) <= (type.kind == Kind::color ? 0xffffffff : 1);
      case Kind::entity:
        if (value) *static_cast<Entity*>(value) = naming->entity_of(static_cast<u64>(cell));
        return true;
      case Kind::real:
        return real(type, value, field, cell);
      case Kind::text:
      case Kind::custom:
        return bytes(type, value, static_cast<u64>(cell));
      case Kind::list:
        return list(type, value, static_cast<u64>(cell), field);
      default:
        return whole(type, value, field, cell);
    }
  }
};

}  // namespace

Format::Format(const Type& of, float pose_step)
    : type(&of), marked(std::ranges::any_of(of.fields, &Field::replicated)), precision(pose_step) {}

void flatten(const Format& format, const void* value, Naming& naming, Cells& cells) {
  if (format.precision > 0) return flatten_pose(*static_cast<const Transform*>(value), format.precision, cells);
  Flattener{naming, cells}.any(*format.type, value, unlimited, format.marked);
}

bool is_valid(const Format& format, CellSpan cells) {
  if (format.precision > 0) return is_valid_pose(cells);
  Unflattener checker{cells};
  return checker.any(*format.type, nullptr, unlimited, format.marked) && checker.next == cells.size();
}

void unflatten(const Format& format, void* value, CellSpan cells, Naming& naming, const Mix& mix) {
  const bool mixes = mix.from.size() == cells.size() && mix.to.size() == cells.size();
  if (format.precision == 0) {
    Unflattener{cells, &naming, mixes ? mix : Mix{}}.any(*format.type, value, unlimited, format.marked);
    return;
  }
  Transform& pose = *static_cast<Transform*>(value);
  pose = pose_in(mixes ? mix.to : cells, format.precision);
  if (!mixes) return;
  const Transform from = pose_in(mix.from, format.precision);
  pose = {lerp(from.position, pose.position, mix.share), nlerp(from.rotation, pose.rotation, mix.share),
          lerp(from.scale, pose.scale, mix.share)};
}

double widest_change(const Format& format, CellSpan from, CellSpan to) {
  if (from.size() != to.size()) return std::numeric_limits<double>::infinity();
  if (format.precision > 0) {
    return distance(pose_in(from, format.precision).position, pose_in(to, format.precision).position);
  }
  Unflattener measurer{to, nullptr, {from, to}};
  measurer.any(*format.type, nullptr, unlimited, format.marked);
  return measurer.widest;
}

}  // namespace reprise::net
