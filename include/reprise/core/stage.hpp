#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// A frame runs these in order. Only `fixed` may change the simulation; the others present it.
enum class Stage : u8 {
  input,   ///< Once: reading devices
  fixed,   ///< Once a step, so any number of times a frame: the rules
  update,  ///< Once: effects, cosmetic animation, UI
  late,    ///< Once: what follows the rest, such as cameras
  render,  ///< Once, when the frame is drawn
};

class SystemContext;

namespace detail {

struct SystemBody {
  void (*declare)(SystemContext&);
  void (*call)(const void*, SystemContext&);
  /// A std::function would do, but takes several times as long to compile.
  std::shared_ptr<const void> function;

  void run(SystemContext& context) const { call(function.get(), context); }
};

std::shared_ptr<const void> share(const void* function, void (*destroy)(const void*));

struct System;

}  // namespace detail

/// Says when a system runs within its stage. Systems with no order run as they were added. A name that isn't there is
/// ignored, so a system can be "after physics" in a game with no physics.
class SystemOrder {
 public:
  explicit SystemOrder(detail::System& system) : system_(system) {}

  SystemOrder& before(std::string_view name);
  SystemOrder& after(std::string_view name);
  /// As early, or as late, as the `before` and `after` lines allow.
  SystemOrder& first();
  SystemOrder& last();
  /// For a fixed system: once each tick, ahead of the world's steps, even while the world is frozen. This is how a
  /// pause ends.
  SystemOrder& every_tick();

 private:
  detail::System& system_;
};

}  // namespace reprise
