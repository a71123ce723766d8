#pragma once

#include <reprise/draw/backend.hpp>

#include "app/playthrough.hpp"

namespace reprise::detail {

void check_posters(const Program& program);
/// Throws BadInput, with the names that there are.
const Poster& poster_named(const Program& program, std::string_view name);
IVec2 size_of(const Poster& poster);
void list_posters(const Program& program, bool json);
/// The one that the flags name. It records nothing.
RunReport stage_poster(const Program& program, const Flags& flags, const std::function<void(const Frame&)>& show);

}  // namespace reprise::detail
