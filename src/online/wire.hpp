#pragma once

// What differs between the desktop and the browser. desktop/ and web/ each define these.

#include "online/protocol.hpp"

namespace reprise::online {

enum class WireState : u8 { closed, opening, open };

/// One WebSocket at a time. No call waits.
class Wire {
 public:
  virtual ~Wire() = default;

  /// In place of any earlier connection, of which nothing more is heard.
  virtual void open(const Address& address) = 0;
  virtual void close() = 0;
  virtual void write(ByteSpan bytes) = 0;
  /// Appends what has come. Whatever came before it closed is given with `closed` at the latest.
  virtual WireState read(Bytes& bytes) = 0;
  /// Why it never opened, where the platform says.
  virtual std::string failure() = 0;
};

std::unique_ptr<Wire> make_wire();
/// The address of the page that the game is on, or nothing.
std::string page_address();
/// Lets the player pass the room on. Returns what to tell them.
std::string offer_invite(const Address& server, std::string_view code, bool rollback);
/// Lets a hundredth of a second go by. False where a program can't wait.
bool wait_a_moment();

}  // namespace reprise::online
