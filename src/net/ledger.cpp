#include "net/ledger.hpp"

#include <algorithm>
#include <bit>

namespace reprise::net {
namespace {

/// Which cells of a row have a difference written.
using Places = std::vector<std::size_t>;

/// Sending this many differences of 0 costs less than saying which cells changed.
constexpr std::size_t spare_places = 2;

i64 difference(i64 from, i64 to) { return static_cast<i64>(static_cast<u64>(to) - static_cast<u64>(from)); }

/// Where cells should be put in or taken out, so that the fewest of the others differ.
std::size_t best_splice(CellSpan from, CellSpan to) {
  const std::size_t shared = std::min(from.size(), to.size());
  const CellSpan from_end = from.last(shared), to_end = to.last(shared);
  std::size_t best = 0;
  int cost = 0, least = 0;
  for (std::size_t at = 0; at < shared; ++at) {
    cost += static_cast<int>(from[at] != to[at]) - static_cast<int>(from_end[at] != to_end[at]);
    if (cost > least) continue;
    least = cost;
    best = at + 1;
  }
  return best;
}

void splice(Cells& cells, std::size_t at, i64 growth) {
  const auto place = cells.begin() + static_cast<std::ptrdiff_t>(at);
  growth > 0 ? cells.insert(place, growth, 0) : cells.erase(place, place + static_cast<std::ptrdiff_t>(-growth));
}

class RowWriter {
 public:
  explicit RowWriter(ByteWriter& writer) : writer_(writer) {}

  /// A new row has no `skipped`.
  void write(CellSpan from, CellSpan to, std::optional<std::size_t> skipped = {}) {
    const i64 growth = static_cast<i64>(to.size()) - static_cast<i64>(from.size());
    const std::size_t at = growth == 0 ? 0 : best_splice(from, to);
    if (growth != 0) {
      resized_.assign(from.begin(), from.end());
      splice(resized_, at, growth);
      from = resized_;
    }
    changed_.clear();
    for (std::size_t cell = 0; cell < to.size(); ++cell) {
      if (from[cell] != to[cell]) changed_.push_back(cell);
    }
    const bool same = skipped && growth == 0 && !last_.empty() && last_.back() < to.size() &&
                      last_.size() <= changed_.size() + spare_places && std::ranges::includes(last_, changed_);
    if (skipped) writer_.whole(*skipped << 1 | static_cast<u64>(same));
    if (!same) {
      last_.swap(changed_);
      write_places(at, growth);
    }
    for (const std::size_t cell : last_) writer_.signed_whole(difference(from[cell], to[cell]));
  }

 private:
  void write_places(std::size_t splice_at, i64 growth) {
    const auto begins_run = [&](std::size_t at) { return at == 0 || last_[at] != last_[at - 1] + 1; };
    u64 runs = 0;
    for (std::size_t at = 0; at < last_.size(); ++at) runs += static_cast<u64>(begins_run(at));
    writer_.whole(runs << 1 | static_cast<u64>(growth != 0));
    if (growth != 0) {
      writer_.whole(splice_at);
      writer_.signed_whole(growth);
    }
    for (std::size_t at = 0, end = 0; at < last_.size(); at = end) {
      for (end = at + 1; end < last_.size() && !begins_run(end);) ++end;
      writer_.whole(last_[at] - (at == 0 ? 0 : last_[at - 1] + 1));
      writer_.whole(end - at);
    }
  }

  ByteWriter& writer_;
  Places last_, changed_;
  Cells resized_;
};

class RowReader {
 public:
  RowReader(ByteReader& reader, std::size_t spare_cells) : reader_(reader), spare_cells_(spare_cells) {}

  void read(Cells& cells, bool same) {
    if (!same) read_places(cells);
    if (!places_.empty() && places_.back() >= cells.size()) fail("A change lies outside its row.");
    for (const std::size_t at : places_) {
      cells[at] = static_cast<i64>(static_cast<u64>(cells[at]) + static_cast<u64>(reader_.signed_whole()));
    }
  }
  void free(std::size_t cells) { spare_cells_ += cells; }

 private:
  void read_places(Cells& cells) {
    const u64 head = reader_.whole();
    if ((head & 1) != 0) resize(cells);
    places_.clear();
    for (u64 runs = head >> 1, at = 0; runs > 0; --runs) {
      const u64 skipped = reader_.whole(), length = reader_.count();
      if (skipped > cells.size() - at || length > cells.size() - at - skipped) fail("A run lies outside its row.");
      at += skipped;
      for (const u64 end = at + length; at < end; ++at) places_.push_back(at);
    }
  }

  void resize(Cells& cells) {
    const u64 at = reader_.whole();
    const i64 growth = reader_.signed_whole();
    if (at > cells.size() || growth < -static_cast<i64>(cells.size() - at)) fail("A splice lies outside its row.");
    if (growth > static_cast<i64>(spare_cells_)) fail("It holds too many numbers.");
    spare_cells_ -= growth;
    splice(cells, at, growth);
    // Or rows that were each large once would keep that memory.
    if (cells.capacity() > 2 * cells.size()) cells.shrink_to_fit();
  }

  ByteReader& reader_;
  std::size_t spare_cells_;
  Places places_;
};

/// Moves `next` past the row that lies `skipped` beyond it.
Row& row_after(Ledger& ledger, std::size_t& next, u64 skipped) {
  if (skipped >= ledger.rows.size() - next) fail("It has no such row.");
  next += skipped + 1;
  return ledger.rows[next - 1];
}

}  // namespace

const Row* Ledger::find(u64 id) const {
  const auto found = std::ranges::lower_bound(rows, id, {}, &Row::id);
  return found != rows.end() && found->id == id ? &*found : nullptr;
}

Changes compare(const Ledger& ledger, std::span<const Wanted> wanted) {
  Changes changes;
  std::size_t at = 0;
  for (const Wanted& row : wanted) {
    for (; at < ledger.rows.size() && ledger.rows[at].id < row.id; ++at) changes.removed.push_back(at);
    if (at == ledger.rows.size() || ledger.rows[at].id != row.id) {
      changes.added.push_back(row);
    } else if (!std::ranges::equal(ledger.rows[at++].cells, row.cells)) {
      changes.updates.push_back({at - 1, row.cells});
    }
  }
  for (; at < ledger.rows.size(); ++at) changes.removed.push_back(at);
  return changes;
}

std::size_t update_bytes(CellSpan from, CellSpan to) {
  const std::size_t shared = std::min(from.size(), to.size());
  const std::size_t splice_at = from.size() == to.size() ? shared : best_splice(from, to);
  std::size_t bytes = 1 + 2 * (to.size() - shared);
  for (std::size_t at = 0; at < shared; ++at) {
    const i64 change =
        at < splice_at ? difference(from[at], to[at]) : difference(from.last(shared)[at], to.last(shared)[at]);
    if (change != 0) bytes += 1 + std::bit_width(static_cast<u64>(change < 0 ? ~change : change)) / 7;
  }
  return bytes;
}

void write_changes(const Ledger& ledger, const Changes& changes, ByteWriter& writer) {
  RowWriter rows(writer);
  writer.whole(changes.updates.size());
  for (std::size_t next = 0; const auto& [row, cells] : changes.updates) {
    rows.write(ledger.rows[row].cells, cells, row - std::exchange(next, row + 1));
  }
  writer.whole(changes.removed.size());
  for (std::size_t next = 0; const std::size_t row : changes.removed) writer.whole(row - std::exchange(next, row + 1));
  writer.whole(changes.added.size());
  for (u64 last = 0; const auto& [id, cells] : changes.added) {
    writer.whole(id - std::exchange(last, id));
    rows.write({}, cells);
  }
}

void write_whole(const Ledger& ledger, ByteWriter& writer, bool (*keeps)(const Row&)) {
  Changes changes;
  for (const Row& row : ledger.rows) {
    if (!keeps || keeps(row)) changes.added.push_back({row.id, row.cells});
  }
  write_changes({}, changes, writer);
}

std::vector<u64> read_changes(Ledger& ledger, ByteReader& reader, std::size_t most_cells, std::size_t most_rows) {
  for (const Row& row : ledger.rows) most_cells -= std::min(most_cells, row.cells.size());
  RowReader rows(reader, most_cells);
  std::vector<u64> touched;
  for (std::size_t left = reader.count(), next = 0; left > 0; --left) {
    const u64 head = reader.whole();
    Row& row = row_after(ledger, next, head >> 1);
    rows.read(row.cells, (head & 1) != 0);
    row.waited = 0;
    touched.push_back(row.id);
  }

  std::vector<u64> removed;
  for (std::size_t left = reader.count(), next = 0; left > 0; --left) {
    const Row& row = row_after(ledger, next, reader.whole());
    rows.free(row.cells.size());
    touched.push_back(removed.emplace_back(row.id));
  }
  if (!removed.empty()) {
    std::erase_if(ledger.rows, [&](const Row& row) { return std::ranges::binary_search(removed, row.id); });
  }

  const std::size_t count = reader.count();
  if (ledger.rows.size() + count > most_rows) fail("It holds too many entities.");
  std::vector<Row> added(count);
  for (u64 last = 0; Row & row : added) {
    row.id = last + reader.whole();
    if (row.id <= std::exchange(last, row.id) || ledger.find(row.id)) fail("It adds a row twice.");
    rows.read(row.cells, false);
    touched.push_back(row.id);
  }
  if (!reader.done()) fail("It goes on past its end.");
  if (count == 0) return touched;
  std::vector<Row> merged;
  merged.reserve(ledger.rows.size() + count);
  std::merge(std::move_iterator(ledger.rows.begin()), std::move_iterator(ledger.rows.end()),
             std::move_iterator(added.begin()), std::move_iterator(added.end()), std::back_inserter(merged),
             [](const Row& a, const Row& b) { return a.id < b.id; });
  ledger.rows = std::move(merged);
  return touched;
}

}  // namespace reprise::net
