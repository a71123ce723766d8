#include <reprise/content/storage.hpp>

namespace reprise {

std::optional<std::string> MemoryStorage::read(const std::string& name) const {
  const auto found = texts.find(name);
  return found == texts.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> MemoryStorage::names() const {
  std::vector<std::string> all;
  all.reserve(texts.size());
  for (const auto& [name, text] : texts) all.push_back(name);
  return all;
}

SavePlace& save_place_of(Game& game) {
  return game.provides<SavePlace>() ? game.service<SavePlace>() : game.provide<SavePlace>();
}

void use_storage(Game& game, std::shared_ptr<Storage> storage) {
  SavePlace& place = save_place_of(game);
  if (place.started) fail("This game has already read its saves. Call use_storage before it starts.");
  place.storage = std::move(storage);
}

}  // namespace reprise
