// Defining the saves, and loading them as the game starts.

#include <algorithm>
#include <charconv>
#include <utility>

#include "save/keeper.hpp"

namespace reprise {
namespace detail {
namespace {

/// The parameter of the keeper's own system.
struct Keeping {
  SaveKeeper* keeper;
};

/// Provided as the game starts, so it is destroyed before the services that it writes.
struct SaveCloser {
  explicit SaveCloser(SaveKeeper& open) : keeper(open) {}
  SaveCloser(const SaveCloser&) = delete;
  SaveCloser& operator=(const SaveCloser&) = delete;
  ~SaveCloser() {
    try {
      keeper.close();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): nobody is left to tell
    }
  }

  SaveKeeper& keeper;
};

void check_savable(const Type& type, const std::string& path) {
  if (type.kind == Kind::custom) fail("{} has no JSON form, so it can't be saved. Mark other fields as saved().", path);
  if (type.item) check_savable(*type.item, path);
  for (const Field& field : type.fields) {
    if (is_kept(type, field)) check_savable(*field.type, path + '.' + field.name);
  }
}

void check_kind(const SaveKind& kind) {
  const std::string& name = kind.type->name;
  if (kind.type->kind != Kind::structure) fail("A save is a struct. Wrap this value in one.");
  check_savable(*kind.type, name);
  if (kind.version < 1) fail("{} has version 0. Versions start at 1.", name);
  if (!(kind.pause_seconds >= 0)) fail("{} has a pause of {} seconds. Give 0 or more.", name, kind.pause_seconds);
  u32 earlier = 0;
  for (const Migration& step : kind.migrations) {
    if (step.from_version <= std::exchange(earlier, step.from_version) || step.from_version >= kind.version) {
      fail("{} is at version {}, and has a migration from {}. List them in rising order, all below its version.", name,
           kind.version, step.from_version);
    }
  }
}

/// A setting is JSON, after "v2 " when it is of version 2.
Box read_setting(const SaveKind& kind, std::string_view text, std::vector<std::string>& faults) {
  u32 version = kind.version;
  if (text.starts_with('v')) {
    text.remove_prefix(std::from_chars(text.data() + 1, text.data() + text.size(), version).ptr - text.data());
  }
  return read_value(kind, version, text, faults);
}

}  // namespace
}  // namespace detail

template <>
struct SystemParameter<const detail::Keeping> {
  static void declare(SystemContext& context) { context.service<detail::SaveKeeper>().attach(context); }
  static detail::Keeping fetch(SystemContext& context) { return {&context.service<detail::SaveKeeper>()}; }
};

namespace detail {

std::string save_name(const Type& type) { return std::string(SavePlace::setting_prefix) + type.name; }

void add_save(Game& game, const SaveKind& kind) {
  check_kind(kind);
  if (!game.provides<SaveKeeper>()) game.provide<SaveKeeper>(save_place_of(game), notices_of(game));
  game.service<SaveKeeper>().add(kind);
}

void start_saves(Game& game) { game.service<SaveKeeper>().start(game); }

void SaveKeeper::add(const SaveKind& kind) {
  if (kind.service) return load_service(services_.emplace_back(KeptService{kind}));
  (kind.kept == Kept::in_slots ? saved_.in_slots : saved_.alone).push_back(kind);
}

void SaveKeeper::start(Game& game) {
  if (std::exchange(place_.started, true)) return;
  writes_ = std::make_unique<SaveWrites>(place_.storage, notices_);
  game.provide<const SavedResources>(saved_);
  // A test may have given the game its storage after defining it.
  for (KeptService& service : services_) load_service(service);
  for (const SaveKinds* kinds : {&saved_.alone, &saved_.in_slots}) {
    for (const SaveKind& kind : *kinds) load_resource(game, kind);
  }
  // With only services to keep, the simulation is as it would be without this module.
  if (!saved_.alone.empty() || !saved_.in_slots.empty()) add_save_rules(game);
  game.system("write saves", Stage::late, [](Keeping own, const Time& time) { own.keeper->advance(time.real_dt); })
      .last();
  game.on([this](const SaveOrder& order) { carry_out(order); });
  game.provide<SaveCloser>(*this);
  place_.close = [this] { close(); };
}

std::optional<Box> SaveKeeper::read_alone(const Storage& storage, const SaveKind& kind) {
  SaveReading reading = SaveFile::of(kind).read(storage);
  if (!reading.trouble.empty()) notices_.add(reading.trouble);
  // Even if it can be read later, this run didn't start from it.
  if (reading.state == SaveState::untouchable) held_back_.push_back(kind.type);
  if (!reading.usable()) return {};
  // Writing it back mends the file, so the player is told once.
  if (reading.state == SaveState::altered && writes_) write_alone(kind, reading.contents.values[0].get());
  return std::move(reading.contents.values[0]);
}

void SaveKeeper::load_service(KeptService& service) {
  const SaveKind& kind = service.kind;
  const std::shared_ptr<const Storage> source = place_.borrowed ? place_.borrowed : place_.storage;
  const bool is_new = std::exchange(service.source, source) != source;
  const std::optional<Box> value = read_alone(*source, kind);
  if (value && is_new) assign_kept(*kind.type, kind.service, value->get());
  service.digest = digest_of(*kind.type, kind.service);
}

void SaveKeeper::load_resource(Game& game, const SaveKind& kind) {
  const GameOptions& options = game.options();
  const auto given = std::ranges::find(options.settings, save_name(*kind.type), &Setting::key);
  const bool is_given = given != options.settings.end();
  Setting setting;
  if (is_given) {
    setting = *given;
    held_back_.push_back(kind.type);
  } else {
    if (place_.replaying || kind.kept == Kept::in_slots) return;
    const std::optional<Box> value = read_alone(*place_.storage, kind);
    if (!value) return;
    setting = {save_name(*kind.type), fmt::format("v{} {}", kind.version, kept_json(*kind.type, value->get()))};
    place_.starting.push_back(setting);
  }

  // The run and its replay both read this one text, so they can't start differently.
  std::vector<std::string> faults;
  try {
    assign_kept(*kind.type, kind.resource(game.world()), read_setting(kind, setting.value, faults).get());
  } catch (const Error& error) {
    faults.emplace_back(error.what());
  }
  if (faults.empty()) return;
  const std::string message = fmt::format("The setting {} can't be used: {}", setting.key, faults[0]);
  if (is_given && !options.skips_bad_settings) throw BadInput(message);
  notices_.add(message);
}

}  // namespace detail
}  // namespace reprise
