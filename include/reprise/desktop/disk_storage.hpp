#pragma once

#include <filesystem>

#include <reprise/content/storage.hpp>

namespace reprise {

/// Files in one folder, which is made at the first write. Its jobs run on a thread of its own, and what they write is
/// synced to the disk.
std::shared_ptr<Storage> disk_storage(std::filesystem::path folder);

}  // namespace reprise
