#pragma once

#include <nlohmann/json.hpp>

#include "document.hpp"

namespace reprise::tool {

/// Each member is a number, a text, a list of texts, or a table: a list of objects that have the same plain members.
using Facts = nlohmann::ordered_json;

Facts facts_of(const Document& document);
Facts model_facts(const ModelData& model);

}  // namespace reprise::tool
