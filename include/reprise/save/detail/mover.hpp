#pragma once

#include <reprise/content/storage.hpp>

namespace reprise::detail {

/// A service of a game with ServerSaves. A host calls it through this, so no other game carries its code.
struct SaveMover {
  /// Between frames. Only the first call does anything.
  std::function<void(std::shared_ptr<Storage> server)> move_to;
};

}  // namespace reprise::detail
