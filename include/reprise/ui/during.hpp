#pragma once

#include <concepts>

#include <reprise/core/world.hpp>

namespace reprise {

/// A condition that holds while a field of a resource has one of these values, for a view's `when`:
/// `during(&Round::phase, Phase::won, Phase::lost)`.
template <class Resource, class Value, std::same_as<Value>... More>
auto during(Value Resource::* field, Value first, More... more) {
  return [=](const World& world) {
    const Value& value = world.resource<Resource>().*field;
    return ((value == first) || ... || (value == more));
  };
}

}  // namespace reprise
