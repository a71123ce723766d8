#pragma once

// A cooked model is the digest of its files, and then its members in order, as other cooked assets have theirs.
// Nothing is rounded, so rules get the same bits from it as from the glTF.
//
// A list of numbers is stored a column of 32-bit words at a time. A column is either plain, or a sorted palette of its
// distinct words and then each word's place in that. Places and indices are stored as steps, with runs of no change.

#include <reprise/content/loading.hpp>
#include <reprise/core/world.hpp>

#include "import3d/check.hpp"

namespace reprise::importing {

/// A model, and what cooking needs to keep its pictures as small as they came.
struct ImportedModel {
  ModelData model;
  /// For each picture, its PNG or JPEG. It is empty for one that is a file of its own, or that couldn't be read.
  std::vector<Bytes> embedded;
  /// The files that its buffers came from, which a bundle doesn't need.
  std::vector<std::string> buffer_files;
};

enum class ModelPictureForm : u8 { none, file, embedded };

template <class T>
concept ModelNumber = std::is_arithmetic_v<T> || std::is_enum_v<T> || detail::OneOf<T, Vec2, Vec3, Vec4, Quat>;
template <class T>
concept ModelRow = detail::OneOf<T, int, Vec2, Vec3, Mat4, Color, JointWeights>;

/// The bundle's entry for a model that `loading` has just read.
Bytes cook_model(const ImportedModel& imported, const Loading& loading);
ModelData load_cooked_model(Loading& loading, u64 most_bytes = most_model_bytes);

}  // namespace reprise::importing
