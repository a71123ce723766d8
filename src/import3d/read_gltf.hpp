#pragma once

#include "import3d/cooked_model.hpp"

namespace reprise::importing {

/// What `import_gltf` does. The model may take `most_bytes`, and so may its buffers once they are decompressed.
ImportedModel read_gltf(Loading& loading, u64 most_bytes = most_model_bytes);

}  // namespace reprise::importing
