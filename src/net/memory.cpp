#include "net/memory.hpp"

#include <reprise/net/state.hpp>

namespace reprise {

template const Type& type_of<Networked>();
template const Type& type_of<NetState>();
template const Type& type_of<net::NetMemory>();

}  // namespace reprise
