#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// A large array for a resource, such as a grid or generated geometry. Snapshots and forks share it until someone
/// edits it, and it is hashed once for each edit.
template <class T>
class Blob {
 public:
  Blob() = default;
  explicit Blob(std::size_t size, const T& fill = T{}) : shared_(std::make_shared<Shared>(std::vector(size, fill))) {}

  [[nodiscard]] std::span<const T> items() const { return shared_ ? shared_->items : std::span<const T>(); }
  [[nodiscard]] std::size_t size() const { return items().size(); }
  const T& operator[](std::size_t at) const { return shared_->items[at]; }

  /// The items, to change. Call it again in each system run: a reference kept longer would edit snapshots too.
  std::vector<T>& edit() {
    if (shared_.use_count() != 1) shared_ = std::make_shared<Shared>(std::vector(items().begin(), items().end()));
    shared_->hash = 0;
    return shared_->items;
  }

  /// What `compute()` returned when first asked since the last edit.
  template <class Compute>
  u64 cached_hash(Compute compute) const {
    if (!shared_) return compute();
    if (shared_->hash == 0) shared_->hash = compute();
    return shared_->hash;
  }

 private:
  struct Shared {
    explicit Shared(std::vector<T> initial) : items(std::move(initial)) {}
    std::vector<T> items;
    std::atomic<u64> hash = 0;
  };
  std::shared_ptr<Shared> shared_;
};

}  // namespace reprise
