#pragma once

#include <string>
#include <vector>

#include <reprise/core/game.hpp>

namespace reprise {

/// An event: the resources that are `Kept::in_slots` have just been replaced, so rebuild whatever follows from them.
struct SlotLoaded {
  std::string slot;
};

/// An event: the slot is empty or unusable, and nothing has changed.
struct SlotNotLoaded {
  std::string slot;
};

struct SlotInfo {
  std::string name;
  /// As it was given to `Saves::save`.
  std::string summary;
  /// Since 1970.
  u64 saved_at_milliseconds = 0;
  /// False for one that is damaged beyond recovery, or from a newer game.
  bool loadable = true;
};

namespace detail {
class SaveKeeper;
enum class SaveVerb : u8 { save, autosave, load, erase, touch, flush };
}  // namespace detail

/// A system's parameter, in any stage. A call from a rule takes effect when its tick is confirmed; one from a menu
/// enters the next tick's record first. A slot's name is any text of 1 to 64 bytes.
class Saves {
 public:
  explicit Saves(const SystemContext& context);
  /// For code between frames.
  explicit Saves(Game& game) : game_(&game.start()) {}

  /// Writes every resource that is `Kept::in_slots`, as one whole.
  void save(std::string_view slot, std::string_view summary = {}) const { ask(Verb::save, slot, summary); }
  /// As `save`, but written after a pause, so it can be called often.
  void autosave(std::string_view slot = "auto", std::string_view summary = {}) const {
    ask(Verb::autosave, slot, summary);
  }
  /// A later tick brings SlotLoaded or SlotNotLoaded.
  void load(std::string_view slot) const { ask(Verb::load, slot); }
  void erase(std::string_view slot) const { ask(Verb::erase, slot); }
  /// The newest first. Throws in the fixed stage: no rule may know what is on the disk.
  [[nodiscard]] std::vector<SlotInfo> slots() const;

  /// Has a resource that is `Kept::on_touch` written, after its pause.
  template <class T>
  void touch() const {
    ask(Verb::touch, type_of<T>().name);
  }
  /// Ends every pause, so that what is waiting is written now.
  void flush() const { ask(Verb::flush); }

 private:
  using Verb = detail::SaveVerb;

  void ask(Verb verb, std::string_view name = {}, std::string_view summary = {}) const;

  const Game* game_;
  /// Set in the simulation.
  World* world_ = nullptr;
};

template <>
struct SystemParameter<const Saves> {
  static Saves fetch(SystemContext& context) { return Saves(context); }
};

}  // namespace reprise
