#include "core/game/streams.hpp"

#include <algorithm>

namespace reprise::detail {
namespace {

constexpr std::size_t stream_limit = 256;

}  // namespace

Random* RandomStreams::find(Name name) {
  // Callers hold one stream while they ask for another, so the streams must never move.
  streams_.reserve(stream_limit);
  const auto found = std::ranges::find(streams_, name.key, &Stream::key);
  return found == streams_.end() ? nullptr : &found->random;
}

Random& RandomStreams::open(Name name, const Random& root) {
  if (streams_.size() == stream_limit) {
    fail("A world has {} named random streams at most. For more, keep a fork() of one in a component.", stream_limit);
  }
  return streams_.emplace_back(Stream{std::string(name.text), name.key, root.fork(name), root.fork(name)}).random;
}

void RandomStreams::restart(const Random& root) {
  for (Stream& stream : streams_) stream.random = stream.start = root.fork(stream.name);
}

std::map<std::string, const RandomStreams::Stream*> RandomStreams::drawn_by_name() const {
  std::map<std::string, const Stream*> drawn;
  for (const Stream& stream : streams_) {
    if (stream.random != stream.start) drawn[stream.name] = &stream;
  }
  return drawn;
}

void RandomStreams::hash(Hasher& hasher) const {
  u64 sum = 0;
  for (const Stream& stream : streams_) sum += stream.random == stream.start ? 0 : hash_of(stream.random) ^ stream.key;
  hasher.add(sum);
}

void RandomStreams::encode(ByteWriter& writer) const {
  const auto drawn = drawn_by_name();
  writer.whole(drawn.size());
  for (const auto& [name, stream] : drawn) {
    writer.text(name);
    encode_exactly(type_of<Random>(), &stream->start, writer);
    encode_exactly(type_of<Random>(), &stream->random, writer);
  }
}

void RandomStreams::decode(ByteReader& reader) {
  streams_.clear();
  for (std::size_t left = reader.count(); left > 0; --left) {
    const Name name = reader.text();
    if (find(name)) fail("It has one random stream twice.");
    open(name, {});
    decode_exactly(type_of<Random>(), &streams_.back().start, reader);
    decode_exactly(type_of<Random>(), &streams_.back().random, reader);
  }
}

void RandomStreams::differences(const RandomStreams& other, std::vector<Difference>& found) const {
  std::map<std::string, Difference> places;
  for (const auto& [name, stream] : drawn_by_name()) places[name].left = to_json(stream->random);
  for (const auto& [name, stream] : other.drawn_by_name()) places[name].right = to_json(stream->random);
  const auto shown = [](const std::string& place) { return place.empty() ? "not drawn from" : place; };
  for (const auto& [name, both] : places) {
    if (both.left != both.right) found.push_back({{}, {}, name, shown(both.left), shown(both.right)});
  }
}

}  // namespace reprise::detail
