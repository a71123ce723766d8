#include <algorithm>
#include <utility>

#include <reprise/core/outbox.hpp>
#include <reprise/core/values.hpp>

namespace reprise {

u64 Outbox::Letter::digest() const {
  Hasher hasher;
  hasher.add(address);
  hasher.add(contents.data(), contents.size());
  return hasher.value();
}

void Outbox::confirm(u64 tick) {
  confirms_itself_ = false;
  confirmed_ = tick;
}

void Outbox::forget() {
  receipts_.clear();
  latest_ = 0;
}

bool Outbox::listening(u64 address) const { return std::ranges::count(listeners_, address, &Listener::address) > 0; }

void Outbox::post(u64 address, const Type& type, const void* value, Delivery delivery, u64 tick) {
  if (mutes_ > 0 || (replaying_ && delivery == Delivery::confirmed) || !listening(address)) return;
  Bytes contents;
  if (!spare_contents_.empty()) {
    contents = std::move(spare_contents_.back());
    spare_contents_.pop_back();
    contents.clear();
  }
  detail::write_letter(type, value, contents);
  letters_.push_back({tick, address, delivery, std::move(contents)});
}

// Each receipt cancels one letter, so an effect that happens once more than it did before still leaves.
void Outbox::drop_repeats(u64 tick) {
  std::vector<u64> delivered;
  for (const Receipt& receipt : receipts_) {
    if (receipt.tick == tick) delivered.push_back(receipt.digest);
  }
  std::erase_if(letters_, [&](const Letter& letter) {
    const auto found = letter.tick == tick ? std::ranges::find(delivered, letter.digest()) : delivered.end();
    if (found == delivered.end()) return false;
    delivered.erase(found);
    return true;
  });
}

void Outbox::deliver(u64 tick) {
  if (mutes_ > 0) return;
  if (tick <= latest_ && !letters_.empty()) drop_repeats(tick);
  latest_ = std::max(latest_, tick);
  if (!receipts_.empty() && receipts_.front().tick + 2 * memory_ticks < tick) {
    std::erase_if(receipts_, [&](const Receipt& receipt) { return receipt.tick + memory_ticks < tick; });
  }

  const auto is_due = [&](const Letter& letter) {
    return letter.delivery == Delivery::at_once || confirms_itself_ || letter.tick <= confirmed_;
  };
  // A handler may throw, so each letter is marked before it is read.
  constexpr u64 delivered = 0;
  for (Letter& letter : letters_) {
    if (letter.address == delivered || !is_due(letter)) continue;
    receipts_.push_back({letter.tick, letter.digest()});
    const u64 address = std::exchange(letter.address, delivered);
    for (const Listener& listener : listeners_) {
      if (listener.address == address) listener.receive(letter.contents);
    }
    spare_contents_.push_back(std::move(letter.contents));
  }
  std::erase_if(letters_, [](const Letter& letter) { return letter.address == delivered; });
}

void Outbox::rewind(u64 tick) {
  std::erase_if(letters_, [&](const Letter& letter) { return letter.tick > tick; });
}

}  // namespace reprise
