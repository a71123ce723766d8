#pragma once

#include <reprise/content/image.hpp>

#include "app/playthrough.hpp"

namespace reprise::detail {

void check_posters(const Program& program);
/// Throws BadInput, with the names that there are.
const Poster& poster_named(const Program& program, std::string_view name);
IVec2 size_of(const Poster& poster);
void list_posters(const Program& program, bool json);
/// Of the poster that the flags name. It needs no display, and records nothing.
Image take_poster(const Program& program, const Flags& flags, RunReport& report);

}  // namespace reprise::detail
