#pragma once

#include <reprise/draw/recording.hpp>
#include <reprise/draw3d/scene.hpp>

namespace reprise {

/// One instance of a mesh, or of one part of a model.
struct MeshDrawing {
  [[nodiscard]] Vec3 position() const { return matrix[3]; }

  /// It includes a Mesh's size.
  Mat4 matrix{1};
  Color tint;
  Color flash = transparent;
  std::shared_ptr<const Geometry> geometry;
  std::shared_ptr<const Finish> finish;
  bool mirrored = false;
  bool receives_shadow = true;
  bool outline = false;
  /// For skinned geometry: one for each joint, up to the last that moves a vertex.
  std::vector<Mat4> joints;
  /// A custom material's uniforms, or else morph weights, four to a place.
  std::vector<Vec4> values;
};

struct RecordedPass {
  /// In the order that they are drawn.
  std::vector<MeshDrawing> meshes;
  int draw_calls = 0;
};

/// What one camera drew.
struct RecordedView : RecordedPass {
  /// Its lights, sky, specks and the rest, with no batches or numbers.
  Scene3D scene;
  /// What passes drew before the meshes.
  RecordedPass backdrop;
  /// One for each of the scene's.
  std::vector<RecordedPass> shadows;
  /// The render target that it is drawn into, if any.
  AssetId target;
};

/// A backend for tests of 3D games: it needs no graphics driver, and keeps a list of what it was asked to draw.
class RecordingBackend3D final : public Backend {
 public:
  /// Its cost counts the 2D batches, and the meshes' of every pass.
  DrawCost draw(const Frame& frame) override;
  /// Throws: it has no pixels.
  Image read_pixels() override;

  /// Of the last frame, in the order that they are drawn.
  [[nodiscard]] const std::vector<RecordedView>& views() const { return views_; }
  /// What was drawn in 2D.
  [[nodiscard]] const std::vector<Drawing>& drawings() const { return flat_.drawings(); }

 private:
  RecordingBackend flat_;
  std::vector<RecordedView> views_;
};

}  // namespace reprise
