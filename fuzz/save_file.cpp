// A save file. Whatever is usable in one is valid, and is written back as a sound file with the same values.

#include "fuzz.hpp"
#include "save/format.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

enum class Rank : u8 { cadet, captain };
struct Medal {
  Rank rank = Rank::cadet;
  Vec2 place{};
};
struct Hero {
  int hp = 1;
  String<8> nick;
  List<Medal, 2> medals;
  std::vector<u8> floors;
  Color tint;
};
void describe(Schema<Hero>& schema) { schema.field(&Hero::hp).range(0, 100); }
struct OldBag {
  int pence = 0;
};
struct Bag {
  double pounds = 0;
};

detail::SaveKinds kinds() {
  const auto in_pounds = [](const OldBag& old) {
    if (old.pence < 0) fail("It is in debt.");
    return Bag{old.pence / 100.};
  };
  return {{&type_of<Hero>(), 1}, {&type_of<Bag>(), 3, {{1, in_pounds}}}};
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  constexpr std::string_view valid =
      R"({"checksum":"0","format":1,"saved_at":5,"summary":"é","saves":{"Bag":{"version":1,"data":{"pence":250}},)"
      R"("Hero":{"version":1,"data":{"hp":9,"nick":"Al","medals":[{"rank":"captain","place":[1,2.5]}],)"
      R"("floors":[1,2],"tint":"#f80"}}}})";
  return mutate_from(bytes_of(valid), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const detail::SaveReading reading = read_save(kinds(), {reinterpret_cast<const char*>(data), size});
  if (!reading.usable()) return 0;
  for (const detail::Box& value : reading.contents.values) require(!validate(value.type(), value.get()), "it is valid");
  const std::string text = write_save(kinds(), reading.contents);
  const detail::SaveReading again = read_save(kinds(), text);
  require(again.state == detail::SaveState::sound, "what is written is sound");
  require(write_save(kinds(), again.contents) == text, "it reads back the same");
  return 0;
}
