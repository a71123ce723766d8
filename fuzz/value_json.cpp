// from_json<T>, and --set's reading of one field: whatever they accept is valid, and survives writing again.

#include "everything.hpp"
#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  return mutate_from(bytes_of(to_json(Everything{})), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const Type& type = type_of<Everything>();
  Everything value;
  accepts([&] { assign_field(type, &value, type.fields[size % type.fields.size()].name, text); });
  require(!validate(value), "setting a field leaves a valid value");

  if (!accepts([&] { value = from_json<Everything>(text); })) return 0;
  require(!validate(value), "a value from JSON is valid");
  require(hash_of(from_json<Everything>(to_json(value))) == hash_of(value), "its JSON reads as itself");
  return 0;
}
