#pragma once

// The shapes that a Mesh draws, as geometry to build on. Each is centred, and has normals and uvs.

#include <optional>
#include <string>

#include <reprise/content/geometry.hpp>

namespace reprise {

/// Each face shows the whole of a picture.
Geometry box_geometry(Vec3 size);
/// It faces up, with the top of a picture toward -z. `cells` is from 1 to 1,024 along each side.
Geometry plane_geometry(float width, float depth, int cells = 1);
/// It faces +z.
Geometry quad_geometry(float width, float height);
// A picture wraps once around these, with its middle toward +z. They have from 3 to 1,024 sides.
Geometry sphere_geometry(float radius, int sides = 32);
Geometry cylinder_geometry(float radius, float height, int sides = 32);
Geometry cone_geometry(float radius, float height, int sides = 32);
Geometry capsule_geometry(float radius, float height, int sides = 24);
Geometry torus_geometry(float radius, float tube_radius, int sides = 40);

/// What is wrong with it and how to mend that, or nothing when it can be drawn.
std::optional<std::string> flaw_of(const Geometry& geometry);

}  // namespace reprise
