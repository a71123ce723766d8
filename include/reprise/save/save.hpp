#pragma once

#include <functional>
#include <string>
#include <vector>

#include <reprise/core/game.hpp>

namespace reprise {

/// One step in a save's history: `{1, [](const RecordsV1& old) { return Records{.wins = old.won}; }}`.
struct Migration {
  /// `step` takes the struct as it was in `version`, and returns it as it was in the next.
  template <class Step>
  Migration(u32 version, Step step) : from_version(version) {
    [&]<class Parameter>(detail::Types<Parameter>) {
      using Old = std::remove_cvref_t<Parameter>;
      using New = std::invoke_result_t<Step, const Old&>;
      from = &type_of<Old>();
      to = &type_of<New>();
      apply = [step](const void* old, void* made) { *static_cast<New*>(made) = step(*static_cast<const Old*>(old)); };
    }(detail::ParametersOf<Step>());
  }

  u32 from_version;
  const Type* from = nullptr;
  const Type* to = nullptr;
  std::function<void(const void*, void*)> apply;
};

/// When a resource is written.
enum class Kept : u8 {
  on_change,  ///< In a file of its own, which is loaded before the scenes run
  on_touch,   ///< The same, but only after `Saves::touch`
  in_slots,   ///< With the others that are kept so, by `Saves::save`
};

namespace detail {

/// A Save or a SaveService, without its type.
struct SaveKind {
  const Type* type;
  u32 version;
  std::vector<Migration> migrations;
  Kept kept;
  float pause_seconds;
  void* (*resource)(World&) = nullptr;
  const void* (*const_resource)(const World&) = nullptr;
  void* service = nullptr;
};

std::string save_name(const Type& type);
void add_save(Game& game, const SaveKind& kind);
void start_saves(Game& game);

/// Each type's module has a name of its own.
template <class T>
struct SaveName {
  operator std::string_view() const {
    static const std::string name = save_name(type_of<T>());
    return name;
  }
};

}  // namespace detail

/// Makes a resource of the main world a save: `game.use(Save<Records>{})`. If its schema marks any fields as `saved()`,
/// only those are kept.
template <class T>
struct Save {
  static constexpr detail::SaveName<T> name{};

  /// Raise it when the struct changes. A game never overwrites a file whose version is above its own.
  u32 version = 1;
  /// A version with no step carries its fields on by name.
  std::vector<Migration> migrations;
  Kept kept = Kept::on_change;
  /// A change is written once none has followed for this long, and at the latest after four times as long.
  float pause_seconds = 1.5f;

  void install(Game& game) const {
    detail::add_save(game, {&type_of<T>(), version, migrations, kept, pause_seconds,
                            [](World& world) -> void* { return &world.resource<T>(); },
                            [](const World& world) -> const void* { return &world.resource<T>(); }});
  }
  void start(Game& game) const { detail::start_saves(game); }
};

/// Keeps a service in a file of its own, outside the simulation and its replays:
/// `game.use(SaveService<Preferences>{})`. It makes the service if there is none, and loads it at once.
template <class T>
struct SaveService {
  static constexpr detail::SaveName<T> name{};

  u32 version = 1;
  std::vector<Migration> migrations;
  float pause_seconds = 1.5f;

  void install(Game& game) const {
    T& service = game.provides<T>() ? game.service<T>() : game.provide<T>();
    detail::add_save(game,
                     {&type_of<T>(), version, migrations, Kept::on_change, pause_seconds, nullptr, nullptr, &service});
  }
  void start(Game& game) const { detail::start_saves(game); }
};

}  // namespace reprise
