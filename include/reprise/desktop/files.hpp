#pragma once

#include <filesystem>
#include <string_view>

#include <reprise/content/image.hpp>
#include <reprise/core/bytes.hpp>

namespace reprise {

/// Throws BadInput, with the cause but not the path, when it can't be read or is over `limit` bytes.
Bytes read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces the file whole or not at all, making its folder if need be. Throws BadInput with the path and the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);
void write_file(const std::filesystem::path& path, ByteSpan contents);

/// Throws, with the path and the cause, when the file can't be written whole.
void write_png(const Image& image, const std::filesystem::path& path);

/// The folder that holds the running program's own file.
std::filesystem::path program_folder();

/// Where a game keeps its saves, settings and replays: `reprise/GAME` under $XDG_DATA_HOME, ~/.local/share,
/// ~/Library/Application Support or %APPDATA%; with no home, `.reprise/GAME`. It neither makes the folder nor checks
/// it.
std::filesystem::path user_data_folder(std::string_view game_name);

}  // namespace reprise
