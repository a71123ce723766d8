#pragma once

#include <map>
#include <memory>

namespace reprise::gl3d {

/// What the device holds for each of some shared things, until they are gone.
template <class Original, class Copy>
class Copies {
 public:
  /// A new one is made by default.
  Copy& of(const std::shared_ptr<const Original>& original) {
    Held& held = held_[original.get()];
    if (held.original.expired()) held = {original, Copy{}};
    return held.copy;
  }

  void drop_expired() {
    std::erase_if(held_, [](const auto& each) { return each.second.original.expired(); });
  }

 private:
  struct Held {
    std::weak_ptr<const Original> original;
    Copy copy;
  };

  std::map<const Original*, Held> held_;
};

}  // namespace reprise::gl3d
