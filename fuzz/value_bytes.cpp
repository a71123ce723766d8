// decode<T>: whatever it accepts is valid, and survives encoding again.

#include "everything.hpp"
#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  return mutate_from(encode(Everything{}), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  for (const Fields fields : {Fields::all, Fields::replicated}) {
    Everything value;
    if (!accepts([&] { value = decode<Everything>({data, size}, fields); })) continue;
    require(!validate(value), "a decoded value is valid");
    require(hash_of(decode<Everything>(encode(value, fields), fields)) == hash_of(value), "it encodes as itself");
  }
  return 0;
}
