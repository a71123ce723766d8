// A value as bytes: its leaves in order, with no names. The compact and the exact form differ only in whether a
// number with a step is stored as a count of it.

#include <cmath>

#include "core/schema/access.hpp"

namespace reprise {
namespace detail {
namespace {

/// Counts of a step stay exact in a double up to here.
constexpr double step_count_limit = 0x1p53;

bool is_stepped(const Type& type, const Field* field) { return type.kind == Kind::real && field && field->step > 0; }

struct Encoder {
  ByteWriter& writer;
  bool exact;
  bool allows_nan = false;

  void fields(const Type& type, const void* value, Fields chosen, const Path& path) {
    for (const Field& field : type.fields) {
      if (!is_chosen(field, chosen)) continue;
      any(*field.type, shifted(value, field.offset), exact ? nullptr : &field, path.field(field.name));
    }
  }

  void real(const Type& type, const void* value, const Field* field, const Path& path) {
    const double number = load_real(type, value);
    if (std::isnan(number) && !allows_nan) fail_nan(path.text());
    if (!is_stepped(type, field)) return writer.raw(value, type.size);
    const double count = std::round(number / field->step);
    if (std::abs(count) > step_count_limit) {
      fail("{} is {:g}, too much to count in steps of {:g}. Give the field a larger step, or none.", path.text(),
           number, field->step);
    }
    writer.signed_whole(static_cast<i64>(count));
  }

  void any(const Type& type, const void* value, const Field* field, const Path& path) {
    switch (type.kind) {
      case Kind::boolean:
      case Kind::color:
      case Kind::asset:
        return writer.raw(value, type.size);
      case Kind::whole:
      case Kind::enumeration:
      case Kind::entity:
        return type.is_signed ? writer.signed_whole(load_whole(type, value))
                              : writer.whole(static_cast<u64>(load_whole(type, value)));
      case Kind::real:
        return real(type, value, field, path);
      case Kind::text:
        return writer.text(text_of(type, value));
      case Kind::structure:
        // Even an empty struct takes a byte, so that a list's length can be checked against the data's.
        return type.fields.empty() ? writer.byte(0) : fields(type, value, Fields::all, path);
      case Kind::custom:
        return type.encode(value, writer);
      case Kind::array:
      case Kind::list:
        break;
    }
    const Items items = type.items(value);
    if (type.kind == Kind::list) writer.whole(items.count);
    for (std::size_t at = 0; at < items.count; ++at) {
      any(*type.item, shifted(items.data, at * stride_of(*type.item)), field, path.item(at));
    }
  }
};

struct Decoder {
  ByteReader& reader;
  bool exact;
  bool allows_nan = false;

  void fields(const Type& type, void* value, Fields chosen, const Path& path) {
    for (const Field& field : type.fields) {
      if (!is_chosen(field, chosen)) continue;
      any(*field.type, shifted(value, field.offset), exact ? nullptr : &field, path.field(field.name));
    }
  }

  void real(const Type& type, void* value, const Field* field, const Path& path) {
    if (!is_stepped(type, field)) {
      reader.raw(value, type.size);
      if (std::isnan(load_real(type, value)) && !allows_nan) fail("{} is not a number.", path.text());
      return;
    }
    double number = static_cast<double>(reader.signed_whole()) * field->step;
    // Rounding to the step may have carried a valid value just out of its range.
    if (number > field->max && number - field->max < field->step) number = field->max;
    if (number < field->min && field->min - number < field->step) number = field->min;
    store_real(type, value, number);
    if (std::abs(std::round(load_real(type, value) / field->step)) > step_count_limit) {
      fail("{} is {:g}, which is more steps of {:g} than can be encoded.", path.text(), number, field->step);
    }
  }

  std::size_t length(const Type& type, std::size_t count, const Path& path) {
    if (count > type.capacity) fail("{} has a length of {}, but it holds {}.", path.text(), count, type.capacity);
    return count;
  }

  void any(const Type& type, void* value, const Field* field, const Path& path) {
    switch (type.kind) {
      case Kind::boolean: {
        const u8 byte = reader.byte();
        if (byte > 1) fail("{} is {}, but it must be true or false.", path.text(), byte);
        *static_cast<bool*>(value) = byte == 1;
        return;
      }
      case Kind::color:
      case Kind::asset:
        return reader.raw(value, type.size);
      case Kind::whole:
      case Kind::enumeration:
      case Kind::entity: {
        const i64 number = type.is_signed ? reader.signed_whole() : static_cast<i64>(reader.whole());
        if (!store_whole(type, value, number)) fail("{} is {}, which is too large for it.", path.text(), number);
        return;
      }
      case Kind::real:
        return real(type, value, field, path);
      case Kind::text: {
        const std::string_view text = reader.text();
        return type.set_text(value, text.substr(0, length(type, text.size(), path)));
      }
      case Kind::structure:
        if (type.fields.empty()) reader.byte();
        return fields(type, value, Fields::all, path);
      case Kind::custom:
        return type.decode(value, reader);
      case Kind::array:
      case Kind::list:
        break;
    }
    const std::size_t count = type.kind == Kind::list ? length(type, reader.count(), path) : type.capacity;
    void* items = type.kind == Kind::list ? type.resize(value, count) : value;
    for (std::size_t at = 0; at < count; ++at) {
      any(*type.item, shifted(items, at * stride_of(*type.item)), field, path.item(at));
    }
  }
};

}  // namespace

void write_letter(const Type& type, const void* value, Bytes& bytes) {
  ByteWriter writer(bytes);
  Encoder{writer, true, true}.any(type, value, nullptr, Path::root(type));
}

void read_letter(const Type& type, void* value, ByteSpan bytes) {
  ByteReader reader(bytes);
  Decoder{reader, true, true}.any(type, value, nullptr, Path::root(type));
}

void decode_whole(const Type& type, void* value, Fields fields, ByteSpan bytes) {
  ByteReader reader(bytes);
  decode(type, value, fields, reader);
  if (!reader.done())
    fail("{} bytes are left after the {}. Were they encoded from another type?", reader.left(), type.name);
}

}  // namespace detail

void encode(const Type& type, const void* value, Fields fields, ByteWriter& writer) {
  detail::Encoder encoder{writer, false};
  const auto path = detail::Path::root(type);
  type.kind == Kind::structure ? encoder.fields(type, value, fields, path) : encoder.any(type, value, nullptr, path);
}

void decode(const Type& type, void* value, Fields fields, ByteReader& reader) {
  detail::Decoder decoder{reader, false};
  const auto path = detail::Path::root(type);
  type.kind == Kind::structure ? decoder.fields(type, value, fields, path) : decoder.any(type, value, nullptr, path);
  if (const auto problem = validate(type, value)) throw Error(*problem);
}

void encode_exactly(const Type& type, const void* value, ByteWriter& writer) {
  detail::Encoder{writer, true}.any(type, value, nullptr, detail::Path::root(type));
}

void decode_exactly(const Type& type, void* value, ByteReader& reader) {
  detail::Decoder{reader, true}.any(type, value, nullptr, detail::Path::root(type));
}

}  // namespace reprise
