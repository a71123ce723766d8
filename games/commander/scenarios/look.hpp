#pragma once

#include "book.hpp"

namespace commander {

void add_feedback_scenarios(Book& book);

}  // namespace commander
