#include <reprise/render3d/drawables.hpp>

namespace reprise {

void describe(Schema<Material>& schema) {
  schema.look();
  schema.field(&Material::roughness).range(0, 1);
  schema.field(&Material::metalness).range(0, 1);
}
void describe(Schema<Mesh>& schema) { schema.look().needs<Transform, Interpolated3D, Material>(); }
void describe(Schema<Model>& schema) { schema.look().needs<Transform, Interpolated3D>(); }
void describe(Schema<Lod>& schema) { schema.look().needs<Transform, Interpolated3D>(); }
void describe(Schema<Light3D>& schema) { schema.look().needs<Transform, Interpolated3D>(); }
void describe(Schema<Camera3D>& schema) { schema.look().needs<Transform, Interpolated3D>(); }
void describe(Schema<Interpolated3D>& schema) { schema.look().needs<Transform>(); }

template const Type& type_of<Material>();
template const Type& type_of<Mesh>();
template const Type& type_of<Model>();
template const Type& type_of<Lod>();
template const Type& type_of<Light3D>();
template const Type& type_of<Camera3D>();
template const Type& type_of<Interpolated3D>();

}  // namespace reprise
