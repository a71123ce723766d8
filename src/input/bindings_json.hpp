#pragma once

#include <reprise/input/bindings.hpp>

namespace reprise::detail {

std::string write_bindings(const Bindings& bindings);
/// Applies what it can, and adds to `problems`. False when the text as a whole is of no use.
bool read_bindings(std::string_view json, Bindings& bindings, std::vector<std::string>& problems);

}  // namespace reprise::detail
