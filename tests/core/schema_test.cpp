#include <cstring>

#include "fixtures.hpp"

namespace reprise::test {
namespace {

struct Everything {
  float real = 1.5f;
  double precise = 0.1;
  int whole = -3;
  i8 tiny = -128;
  u8 byte = 255;
  u16 small = 65535;
  u32 large = 4'000'000'000;
  i64 lowest = std::numeric_limits<i64>::min();
  u64 highest = ~0ULL;
  bool flag = true;
  Vec2 flat{1, 2};
  Vec3 deep{1, 2, 3};
  IVec2 cell{-1, 4};
  Quat turn = no_rotation;
  Color color = "#102030";
  Mat4 matrix{2};
  Entity target{7};
  PlayerId player = "zoë";
  Mode mode = Mode::fly;
  String<8> text = "a\"b";
  List<Padded, 3> list{{1, 2}, {3, 4}};
  std::array<u8, 2> pair{5, 6};
  AssetId image = "hero";
  Random random{9};
  Position nested{3, 4};
};

struct Growing {
  std::vector<Padded> items;
  std::string words;
  Blob<u16> grid;
  std::vector<Frozen> blanks;
};

struct Unit {
  float hp = 10;
  Vec2 place{0};
  Mode mode = Mode::idle;
  int secret = 1;
};
void describe(Schema<Unit>& schema) {
  schema.name("Soldier").owner(Owner::host).send_rate(10);
  schema.field("health", &Unit::hp).range(0, 100).replicated().saved();
  schema.field(&Unit::place).range(-10, 1).step(0.01).replicated();
  schema.field(&Unit::mode).saved();
}

std::vector<std::string> field_names(const Type& type) {
  std::vector<std::string> names;
  names.reserve(type.fields.size());
  for (const Field& field : type.fields) names.push_back(field.name);
  return names;
}

Everything changed_everything() {
  return from_json<Everything>(R"({"real": -2, "precise": 1e300, "whole": 9, "tiny": 127, "byte": 0, "small": 1,
    "large": 2, "lowest": 3, "highest": 4, "flag": false, "flat": [5, 6], "deep": [7, 8, 9], "cell": [0, 0],
    "turn": [0, 0, 1, 0], "color": "#fff", "matrix": [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16], "target": 99,
    "player": "bo", "mode": "run", "text": "", "list": [{"small": 9}], "pair": [0, 1], "image": "tree",
    "random": [1, 2], "nested": {"x": 0}})");
}

TEST(Schema, FindsTheNameAndEveryMemberByItself) {
  EXPECT_EQ(type_of<Health>().name, "Health");
  EXPECT_THAT(field_names(type_of<Health>()), ElementsAre("hp", "most"));
  EXPECT_EQ(type_of<Everything>().fields.size(), 25U);
  EXPECT_EQ(type_of<Everything>().fields.back().name, "nested");
  EXPECT_EQ(type_of<Frozen>().size, 0U);
  ASSERT_EQ(type_of<Mode>().enumerators.size(), 3U);
  EXPECT_EQ(type_of<Mode>().enumerators[2].name, "fly");
  EXPECT_EQ(type_of<Mode>().enumerators[2].value, 7);
}

TEST(Schema, KeepsAMemberThatDescribeLeavesOut) {
  EXPECT_THAT(field_names(type_of<Unit>()), ElementsAre("health", "place", "mode", "secret"));
  EXPECT_NE(hash_of(Unit{.secret = 1}), hash_of(Unit{.secret = 2}));
}

TEST(Schema, HoldsNetAndSaveFlags) {
  const Type& type = type_of<Unit>();
  EXPECT_EQ(type.name, "Soldier");
  EXPECT_EQ(type.owner, Owner::host);
  EXPECT_EQ(type.send_rate, 10);
  const Unit unit{.hp = 4, .place = {1, 0}, .mode = Mode::run, .secret = 8};
  EXPECT_EQ(to_json(unit, Fields::saved), R"({"health":4,"mode":"run"})");
  const Unit received = decode<Unit>(encode(unit, Fields::replicated), Fields::replicated);
  EXPECT_EQ(to_json(received), R"({"health":4,"place":[1,0],"mode":"idle","secret":1})");
}

TEST(Schema, ValidatesRangesEnumsAndNans) {
  EXPECT_EQ(validate(Unit{.hp = 100}), std::nullopt);
  EXPECT_EQ(validate(Unit{.hp = 500}), "Soldier.health is 500, but it must be from 0 to 100.");
  EXPECT_EQ(validate(Unit{.place = {0, 2}}), "Soldier.place[1] is 2, but it must be from -10 to 1.");
  EXPECT_EQ(validate(Unit{.mode = Mode{3}}), "Soldier.mode is 3, but it must be one of idle, run, fly.");
  EXPECT_EQ(validate(Everything{.nested = {NAN, 0}}), "Everything.nested.x is not a number.");
}

TEST(Schema, EncodesSteppedFieldsAsCounts) {
  const Bytes bytes = encode(Unit{.hp = 42, .place = {-1.234f, 0.5f}});
  EXPECT_EQ(bytes.size(), 4U + 2 + 1 + 1 + 1);
  EXPECT_EQ(decode<Unit>(bytes).place, Vec2(-1.23f, 0.5f));
  EXPECT_ERROR(encode(Unit{.place = {INFINITY, 0}}), "Soldier.place[0] is inf, too much to count");
}

struct Coarse {
  float share = 1;
  float tenth = 0.1f;
};
void describe(Schema<Coarse>& schema) {
  schema.field(&Coarse::share).range(0, 1).step(0.4);
  schema.field(&Coarse::tenth).range(0, 0.1);
}

TEST(Schema, KeepsTheEndsOfARangeValidThroughRounding) { EXPECT_EQ(decode<Coarse>(encode(Coarse{})).share, 1); }

enum class Turn { left = -1, none, right, huge = 1000 };
struct Steering {
  Turn turn = Turn::left;
  int force = 0;

  static void describe(Schema<Steering>& schema) { schema.field(&Steering::force).range(-1'000'000, 0); }
};

TEST(Schema, TakesNegativeEnumsAndADescribeThatIsAMember) {
  EXPECT_EQ(to_json(decode<Steering>(encode(Steering{}))), R"({"turn":"left","force":0})");
  EXPECT_EQ(validate(Steering{.force = 1}), "Steering.force is 1, but it must be from -1000000 to 0.");
  EXPECT_THAT(*validate(Steering{.turn = Turn::huge}), HasSubstr("must fit in a byte"));
}

struct Fine {
  double value = 0;
};
void describe(Schema<Fine>& schema) { schema.field(&Fine::value).step(1); }

TEST(Schema, DecodeRefusesACountOfStepsThatEncodeWould) {
  Bytes bytes;
  ByteWriter(bytes).signed_whole(1LL << 60);
  EXPECT_ERROR(decode<Fine>(bytes), "Fine.value");
}

TEST(Schema, EveryKindSurvivesEncodingAndJson) {
  const Everything changed = changed_everything();
  std::set<std::string> fields;
  for (const Difference& each : differences(Everything{}, changed)) {
    fields.insert(each.path.substr(0, each.path.find_first_of(".[", std::strlen("Everything."))));
  }
  EXPECT_EQ(fields.size(), type_of<Everything>().fields.size());
  for (const Everything& value : {Everything{}, changed, Everything{.real = -0.f, .precise = -INFINITY}}) {
    EXPECT_EQ(hash_of(decode<Everything>(encode(value))), hash_of(value));
    EXPECT_EQ(hash_of(from_json<Everything>(to_json(value))), hash_of(value));
  }
  const auto growing =
      from_json<Growing>(R"({"items": [{}, {"large": 2}], "words": "é", "grid": [1, 2], "blanks": [{}]})");
  EXPECT_EQ(to_json(decode<Growing>(encode(growing))),
            R"({"items":[{"small":0,"large":0},{"small":0,"large":2}],"words":"é","grid":[1,2],"blanks":[{}]})");
}

TEST(Schema, DecodeRefusesWhatIsShortLongOrInvalid) {
  Bytes bytes = encode(Everything{});
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_ERROR(decode<Everything>(ByteSpan(bytes).first(size)), "ends early");
  }
  bytes.push_back(0);
  EXPECT_ERROR(decode<Everything>(bytes), "1 bytes are left");
  EXPECT_ERROR(decode<Unit>(encode(Unit{.hp = -1})), "must be from 0 to 100");
  EXPECT_ERROR(decode<Growing>(Bytes{0xff, 0xff, 0xff, 0x7f}), "announces 268435455 items");
}

TEST(Json, ErrorsNameTheFieldAndTheFix) {
  EXPECT_ERROR(from_json<Health>(R"({"hpp": 1})"), "Health has no field 'hpp'. Its fields: hp, most.");
  EXPECT_ERROR(from_json<Unit>(R"({"mode": "swim"})"),
               R"(Soldier.mode is "swim", but it must be one of idle, run, fly.)");
  EXPECT_ERROR(from_json<Everything>(R"({"byte": 256})"),
               "Everything.byte is 256, but it must be a whole number from 0 to 255");
  EXPECT_ERROR(from_json<Everything>(R"({"highest": -1})"), "from 0 to 18446744073709551615");
  EXPECT_ERROR(from_json<Everything>(R"({"whole": 1.5})"), "a whole number");
  EXPECT_ERROR(from_json<Everything>(R"({"real": 1e60})"), "small enough for a float");
  EXPECT_ERROR(from_json<Everything>(R"({"flat": [1]})"), "Everything.flat is a list of 1, but it must be a list of 2");
  EXPECT_ERROR(from_json<Everything>(R"({"list": [{}, {}, {}, {}]})"), "a list of at most 3");
  EXPECT_ERROR(from_json<Everything>(R"({"text": "123456789"})"), "at most 8 bytes");
  EXPECT_ERROR(from_json<Everything>(R"({"color": "red"})"), "Everything.color is \"red\", but it must be a colour");
  EXPECT_ERROR(from_json<Health>("{\n\"hp\": 1,\n}"), "line 3, column 1");
  EXPECT_ERROR(from_json<Health>(std::string(200'000, '[') + std::string(200'000, ']')), "nested over 256 deep");
}

TEST(Json, ReadsFilesAsEditorsSaveThem) {
  EXPECT_EQ(from_json<Score>("\xef\xbb\xbf{\r\n\t\"points\": 3.0\r\n}\r\n").points, 3);
}

TEST(Json, AssignChangesNamedFieldsOrNothing) {
  Unit unit{.hp = 1, .secret = 9};
  assign_json(unit, R"({"health": 2})");
  EXPECT_ERROR(assign_json(unit, R"({"health": 3, "place": [0, 7]})"), "place[1]");
  EXPECT_EQ(unit.hp, 2);
  EXPECT_EQ(unit.secret, 9);
}

TEST(Hash, IgnoresPaddingAndWhatAListOnceHeld) {
  Padded noisy;
  std::memset(static_cast<void*>(&noisy), 0xab, sizeof noisy);
  noisy.small = 0;
  noisy.large = 0;
  EXPECT_EQ(hash_of(noisy), hash_of(Padded{}));

  Everything used;
  used.list.push_back({9, 9});
  EXPECT_NE(hash_of(used), hash_of(Everything{}));
  used.list.pop_back();
  used.text = "longer";
  used.text = "a\"b";
  EXPECT_EQ(hash_of(used), hash_of(Everything{}));
}

TEST(Hash, RefusesANanAndNamesIt) {
  EXPECT_ERROR(hash_of(Everything{.deep = {0, NAN, 0}}), "Everything.deep[1] is a NaN");
  EXPECT_ERROR(hash_of(Everything{.precise = NAN}), "Everything.precise is a NaN");
  EXPECT_NO_THROW(hash_of(Everything{.large = 0x7fffffff}));
  for (const double huge : {1e308, -HUGE_VAL}) EXPECT_NO_THROW(hash_of(Everything{.precise = huge}));
}

struct Shelf {
  std::string label = "new";
  List<std::string, 3> notes;
  std::array<std::vector<int>, 2> rows;
  bool operator==(const Shelf&) const = default;
};

TEST(Types, CopyNestedContainersByTheirDescription) {
  using Shelves = std::vector<Shelf>;
  const Type& type = type_of<Shelves>();
  const Shelves full{{"top", {"a note that is too long to lie in its string", "b"}, {{{1, 2}, {3}}}}, {}};
  const Shelves sparse{{"low", {"c"}, {{{}, {4, 5}}}}};
  const detail::Box blank(type);
  Shelves& held = *static_cast<Shelves*>(blank.get());
  for (const Shelves* given : {&full, &sparse, &full}) {
    type.assign(&held, given);
    EXPECT_TRUE(held == *given);
    EXPECT_TRUE(*static_cast<Shelves*>(detail::Box(blank).get()) == *given);
  }
}

TEST(Containers, SayWhenTheyAreFull) {
  List<int, 3> list{1, 2, 3};
  EXPECT_ERROR(list.push_back(4), "full at 3 items");
  EXPECT_ERROR(list[3], "Item 3 is outside a List of 3");
  list.erase(0);
  EXPECT_THAT(list, ElementsAre(2, 3));
  EXPECT_FALSE(String<3>("one") == "another");
  EXPECT_ERROR(String<3>("four"), "'four' is 4 bytes long, but this String holds 3");
}

TEST(Blobs, AreSharedUntilEdited) {
  Growing first{.grid = Blob<u16>(1000, 7)};
  Growing second = first;
  const u64 before = hash_of(first);
  EXPECT_EQ(first.grid.items().data(), second.grid.items().data());
  second.grid.edit()[5] = 8;
  EXPECT_EQ(first.grid[5], 7);
  EXPECT_EQ(hash_of(first), before);
  EXPECT_NE(hash_of(second), before);
  second.grid.edit()[5] = 7;
  EXPECT_EQ(hash_of(second), before);
}

}  // namespace
}  // namespace reprise::test
