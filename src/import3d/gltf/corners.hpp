#pragma once

#include <reprise/content/geometry.hpp>

namespace reprise::importing::gltf {

/// By glTF's own numbers.
enum class Mode : u8 { points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan };

Topology topology_of(Mode mode);
/// The corners of each whole point, line or triangle, one after another.
std::vector<u32> spelled_out(Mode mode, std::vector<u32> corners);
/// The vertices that the indices name, in order, and renumbers the indices to suit. Empty when they name them all.
std::vector<u32> pick_used(std::vector<u32>& indices, u64 vertex_count);

}  // namespace reprise::importing::gltf
