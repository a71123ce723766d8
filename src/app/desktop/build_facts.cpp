// Alone in its object file, so that the linker leaves it out of a program that has its own.

#include <reprise/app/detail/build_facts.hpp>

const reprise::detail::BuildFacts reprise::detail::build_facts;
