#include "import3d/gltf/storage.hpp"

namespace reprise::importing::gltf {

Storage::Storage(Loading& loading, const Members& root, std::optional<ByteSpan> binary, Budget& budget)
    : loading_(loading), root_(root), binary_(binary), budget_(budget) {
  read_each(loading, root, "buffers", "buffer",
            [&](const Members& buffer, int) { buffer_lengths_.push_back(size_of(buffer, "byteLength")); });
  read_each(loading, root, "bufferViews", "bufferView",
            [&](const Members& view, int) { views_.push_back(range_of(view)); });
}

Storage::View Storage::range_of(const Members& item) const {
  const View range{index_of(item, "buffer", buffer_lengths_.size(), "buffers"), optional_size(item, "byteOffset"),
                   size_of(item, "byteLength"), static_cast<u64>(item.whole("byteStride", 0, 0, 256))};
  if (range.offset + range.length > buffer_lengths_[range.buffer]) {
    refuse(item, fmt::format("It reaches byte {}, but buffer {} has {}.", range.offset + range.length, range.buffer,
                             buffer_lengths_[range.buffer]));
  }
  return range;
}

ByteSpan Storage::hold(Held& held, const std::function<Bytes()>& make) {
  if (!held.failure.empty()) throw BadInput(held.failure);
  try {
    if (!held.bytes) held.bytes = make();
  } catch (const BadInput& error) {
    held.failure = error.what();
    throw;
  }
  return *held.bytes;
}

Bytes Storage::load(const Members& buffer) {
  if (!buffer.has("uri")) refuse(buffer, "It has no \"uri\", and isn't the binary chunk of a .glb.");
  const std::string uri = buffer.text("uri");
  budget_.spend(buffer.place(), size_of(buffer, "byteLength"), 1);
  Bytes bytes;
  try {
    std::optional<Bytes> data = data_in(uri);
    bytes = data ? std::move(*data) : loading_.read(files_.emplace_back(path_in(loading_.path(), uri)));
  } catch (const Error& error) {
    refuse(buffer, fmt::format("'{:.{}}' can't be read.", uri, uri.starts_with("data:") ? 40 : 200), error.what());
  }
  // A file may be longer than its buffer.
  budget_.spend(buffer.place(), bytes.size() - std::min<u64>(bytes.size(), size_of(buffer, "byteLength")), 1);
  return bytes;
}

ByteSpan Storage::bytes_in(const View& range) {
  const Members buffer = item_of(root_, "buffers", "buffer", range.buffer);
  const bool is_chunk = binary_ && range.buffer == 0 && !buffer.has("uri");
  const ByteSpan bytes = is_chunk ? *binary_ : hold(buffers_[range.buffer], [&] { return load(buffer); });
  if (bytes.size() < buffer_lengths_[range.buffer]) {
    refuse(buffer, fmt::format("It is cut short: it has {} bytes of {}.", bytes.size(), buffer_lengths_[range.buffer]),
           "Copy or export it again.");
  }
  return bytes.subspan(range.offset, range.length);
}

ByteSpan Storage::bytes_of(int view) {
  const Members item = item_of(root_, "bufferViews", "bufferView", view);
  for (const std::string_view name : {"KHR_meshopt_compression", "EXT_meshopt_compression"}) {
    if (!has_extension(item, name)) continue;
    return hold(decompressed_[view], [&] {
      const Members extension = extension_of(item, name);
      budget_.spend(item.place(), views_[view].length, 1);
      return decode_meshopt(extension, bytes_in(range_of(extension)), views_[view].length);
    });
  }
  return bytes_in(views_[view]);
}

}  // namespace reprise::importing::gltf
