#include <reprise/render2d/drawables.hpp>
#include <reprise/render2d/pose.hpp>
#include <reprise/render2d/tilemap.hpp>

namespace reprise {
namespace {

template <class Drawable>
void describe_drawable(Schema<Drawable>& schema) {
  schema.look().template needs<Transform, Interpolated>();
  schema.field(&Drawable::layer).range(0, layer_count - 1);
  schema.field(&Drawable::opacity).range(0, 1);
}

}  // namespace

Shape Shape::stroked(Color color, float width) const {
  Shape shape = *this;
  shape.paint.stroke = color;
  shape.paint.stroke_width = width;
  return shape;
}

Shape Shape::softened(float softness) const {
  Shape shape = *this;
  shape.paint.softness = softness;
  return shape;
}

Shape Shape::dashed(float length, float gap) const {
  Shape shape = *this;
  shape.paint.dash = {length, gap};
  return shape;
}

Shape Shape::shadowed(Color color, Vec2 offset, float softness) const {
  Shape shape = *this;
  shape.paint.shadow = {color, offset, softness};
  return shape;
}

Shape Shape::on_layer(int new_layer, float new_z) const {
  Shape shape = *this;
  shape.layer = new_layer;
  shape.z = new_z;
  return shape;
}

void describe(Schema<Sprite>& schema) { describe_drawable(schema); }
void describe(Schema<NineSlice>& schema) { describe_drawable(schema); }
void describe(Schema<Light2D>& schema) { describe_drawable(schema); }
void describe(Schema<Tilemap>& schema) { describe_drawable(schema); }
void describe(Schema<Treatment>& schema) { schema.look(); }
void describe(Schema<Parallax>& schema) { schema.look(); }
void describe(Schema<RenderTarget>& schema) { schema.look(); }
void describe(Schema<Shape>& schema) { describe_drawable(schema); }
void describe(Schema<Text>& schema) { describe_drawable(schema); }
void describe(Schema<Camera2D>& schema) { schema.look().needs<Transform, Interpolated>(); }

template const Type& type_of<Sprite>();
template const Type& type_of<Treatment>();
template const Type& type_of<NineSlice>();
template const Type& type_of<Light2D>();
template const Type& type_of<Parallax>();
template const Type& type_of<RenderTarget>();
template const Type& type_of<Tilemap>();
template const Type& type_of<Shape>();
template const Type& type_of<Text>();
template const Type& type_of<Camera2D>();

}  // namespace reprise
