// A player whose program sends what the engine never would.

#include "net/replicator.hpp"
#include "party.hpp"

namespace reprise::test {
namespace {

using net::Cells;
using net::Message;

struct Poke {
  int force = 0;
};
void describe(Schema<Poke>& schema) { schema.field(&Poke::force).range(0, 9); }
struct Gauge {
  float level = 0;
};

class Refusing : public Party {
 public:
  // The kinds, in the order that they were given to Net.
  static constexpr i64 vigour = 1, badge = 2, gauge = 3;

  void SetUp() override {
    open(2, {}, [](Game& game) {
      replicate<Gauge>(game);
      add_call<Poke>(game, {.rate = 2});
      keep_log<Call<Poke>>(game);
    });
    spawn(1, Badge{5});
    cheat = hub->connect("cheat");
    hub->rooms().join(cheat->profile(), hub->room()->view.options);
    play(0.2);
  }
  void send(const Bytes& message) {
    cheat->send(encode(RoomRequest::send(message)));
    play(0.1);
  }
  Bytes begin(Message kind, std::initializer_list<u64> numbers) {
    Bytes message{static_cast<u8>(kind)};
    ByteWriter writer(message);
    writer.whole(net(0).epoch);
    for (const u64 number : numbers) writer.whole(number);
    return message;
  }
  void send_row(u64 id, Cells parts, Message kind = Message::own_whole) {
    parts.insert(parts.begin(), {0, 0});
    Bytes message = begin(kind, {0});
    ByteWriter writer(message);
    write_whole(net::Ledger{{{id, parts}}}, writer);
    send(message);
  }

  const u64 own_id = net::make_id(3, false, 1, 1);
  std::shared_ptr<SimulatedLink> cheat;
};

TEST_F(Refusing, AWellFormedRowOfTheirOwnIsTaken) {
  send_row(own_id, {gauge, 1, std::bit_cast<u32>(2.f)});
  EXPECT_EQ(the<Gauge>(0).level, 2);
  EXPECT_EQ(to_json(net(0).stats.refusals), to_json(Refusals{}));
}

TEST_F(Refusing, AnotherPlayersEntityAndTheHostsLedger) {
  send_row(the<Networked>(0).id, {badge, 2, 9, 0});
  send_row(net::make_id(3, true, 1, 1), {badge, 2, 9, 0});
  EXPECT_EQ(refused(0, Refusal::not_owner), 2);
  send_row(net::make_id(3, true, 1, 1), {badge, 2, 9, 0}, Message::hosted_whole);
  EXPECT_EQ(refused(1, Refusal::not_host), 1);
  EXPECT_EQ(the<Badge>(0).number, 5);
  EXPECT_EQ(the<Badge>(1).number, 5);
}

TEST_F(Refusing, LaterWritesToTheHostsComponents) {
  send_row(own_id, {vigour, 2, 20, 0});
  send_row(own_id, {vigour, 2, 200, 0});
  play(1);
  EXPECT_EQ(the<Vigour>(0).points, 10);
  EXPECT_EQ(the<Vigour>(1).points, 10);
}

TEST_F(Refusing, ValuesThatTheirSchemaDoesNotAllow) {
  const std::vector<Cells> rows{{vigour, 2, 900, 0},
                                {gauge, 1, std::bit_cast<u32>(std::numeric_limits<float>::quiet_NaN())},
                                {gauge, 1, std::bit_cast<u32>(std::numeric_limits<float>::infinity())},
                                {badge, 2, i64{1} << 40, 0},
                                {badge, 10, 1, 8, 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'},
                                {badge, 3, 1, 0, 0},
                                {0, 11, i64{1} << 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
  for (const Cells& row : rows) send_row(own_id, row);
  EXPECT_EQ(refused(0, Refusal::failed_check), rows.size());
  send_row(own_id, {99, 0});
  send_row(own_id, {badge, 50, 1});
  EXPECT_EQ(refused(0, Refusal::malformed), 2);
  EXPECT_EQ(world(0).entity_count(), 1);
}

TEST_F(Refusing, AFewBytesThatAskForALotOfMemory) {
  send(begin(Message::own_whole, {0, 0, 0, 1, own_id, 1, 0, u64{1} << 40}));
  send(begin(Message::own_whole, {0, 0, 0, u64{1} << 40}));
  EXPECT_EQ(refused(0, Refusal::malformed), 2);
  Bytes piece(60'000, 1);
  piece[0] = static_cast<u8>(Message::piece);
  for (int sent = 0; sent < 101; ++sent, piece[1] = 0) {
    send(piece);
    play(0.9);
  }
  EXPECT_EQ(refused(0, Refusal::too_large), 1);
}

TEST_F(Refusing, CallsOutOfRangeOrTooOften) {
  send(begin(Message::call, {0, 0, 20}));
  EXPECT_EQ(refused(0, Refusal::failed_check), 1);
  for (int sent = 0; sent < 50; ++sent) cheat->send(encode(RoomRequest::send(begin(Message::call, {0, 0, 2}))));
  play(0.2);
  EXPECT_EQ(log<Call<Poke>>(0).size(), 5);
  EXPECT_EQ(refused(0, Refusal::too_fast), 45);
  EXPECT_TRUE(log<Call<Poke>>(1).empty());
}

TEST(Ledgers, AReaderEndsUpWithWhatTheWriterWanted) {
  Random random(1);
  net::Ledger ledger;
  std::map<u64, Cells> wanted;
  for (int frame = 0; frame < 2000; ++frame) {
    for (int edits = random.below(6); edits > 0; --edits) {
      const u64 id = random.whole(1, 12);
      Cells& cells = wanted[id];
      const auto at = cells.begin() + random.below(static_cast<int>(cells.size()) + 1);
      const i64 value = random.chance(0.1f) ? std::numeric_limits<i64>::min() : random.whole(-3, 3);
      if (at == cells.end() || random.chance(0.2f)) {
        cells.insert(at, random.whole(1, 4), value);
      } else if (random.chance(0.2f)) {
        cells.erase(at);
      } else {
        *at = value;
      }
      if (random.chance(0.03f)) wanted.erase(id);
    }
    std::vector<net::Wanted> rows;
    rows.reserve(wanted.size());
    for (const auto& [id, cells] : wanted) rows.push_back({id, cells});
    Bytes bytes;
    ByteWriter writer(bytes);
    write_changes(ledger, compare(ledger, rows), writer);
    ByteReader reader(bytes);
    read_changes(ledger, reader, 10'000, 100);
    std::map<u64, Cells> read;
    for (const net::Row& row : ledger.rows) read[row.id] = row.cells;
    ASSERT_EQ(read, wanted) << frame;
  }
}

}  // namespace
}  // namespace reprise::test
