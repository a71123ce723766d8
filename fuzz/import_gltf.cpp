// A glTF model: as text with its buffer after a form feed, as a .glb, or cooked.

#include <reprise/import3d.hpp>

#include "fuzz.hpp"
#include "import3d/read_gltf.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

/// So that a large count costs little time.
constexpr u64 most_fuzzed_bytes = 1 << 20;

constexpr std::string_view gltf_text =
    R"({"asset":{"version":"2.0"},"extensionsRequired":["KHR_materials_ior"],"scene":0,"scenes":[{"nodes":[2]}],
"buffers":[{"uri":"%62","byteLength":168},{"uri":"data:;base64,AAECAwAAAAA=","byteLength":8},
{"uri":"data:;base64,0QAEBAQAAAAA","byteLength":9},{"byteLength":8}],
"bufferViews":[{"buffer":0,"byteLength":64,"byteStride":16},{"buffer":0,"byteOffset":64,"byteLength":104},
{"buffer":1,"byteLength":8},{"buffer":3,"byteLength":8,"extensions":{"EXT_meshopt_compression":
{"buffer":2,"byteLength":9,"byteStride":2,"count":4,"mode":"INDICES"}}}],
"accessors":[{"bufferView":0,"type":"VEC3","componentType":5126,"count":4},
{"bufferView":3,"type":"SCALAR","componentType":5123,"count":4},
{"type":"VEC4","componentType":5121,"count":4,"sparse":{"count":1,"indices":{"bufferView":2,"componentType":5121},
"values":{"bufferView":2,"byteOffset":4}}},{"bufferView":0,"type":"VEC4","componentType":5123,"normalized":true,"count":4},
{"bufferView":1,"type":"MAT4","componentType":5126,"count":1},{"bufferView":1,"type":"SCALAR","componentType":5126,"count":4},
{"bufferView":1,"type":"SCALAR","componentType":5120,"count":12},{"bufferView":1,"type":"VEC2","componentType":5122,"count":4}],
"images":[{"uri":"data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs="},{"bufferView":2}],
"samplers":[{"wrapS":33071}],"textures":[{"source":0,"sampler":0},{"source":1}],
"materials":[{"alphaMode":"MASK","normalTexture":{"index":1},"pbrMetallicRoughness":{"baseColorTexture":
{"index":0,"extensions":{"KHR_texture_transform":{"rotation":1,"texCoord":2}}}},"extensions":{"KHR_materials_unlit":{}}}],
"meshes":[{"weights":[1],"primitives":[{"mode":5,"indices":1,"material":0,"targets":[{"POSITION":0}],
"attributes":{"POSITION":0,"NORMAL":0,"COLOR_0":3,"JOINTS_0":2,"WEIGHTS_0":3,"TEXCOORD_2":7}},
{"mode":2,"attributes":{"POSITION":0}}]}],"skins":[{"joints":[1],"inverseBindMatrices":4}],
"nodes":[{"mesh":0,"skin":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":0,"ROTATION":3}}}},
{"matrix":[0,1,0,0,1,0,0,0,0,0,2,0,0,0,0,1],"extensions":{"KHR_lights_punctual":{"light":0}}},
{"name":"r","children":[0,1],"rotation":[0,1,0,1]}],"extensions":{"KHR_lights_punctual":{"lights":[{"type":"spot"}]}},
"animations":[{"samplers":[{"input":5,"output":3},{"input":5,"output":6,"interpolation":"CUBICSPLINE"}],"channels":[
{"sampler":0,"target":{"node":2,"path":"rotation"}},{"sampler":1,"target":{"node":0,"path":"weights"}}]}]})"
    "\f";

/// Its buffer is embedded: a triangle in Draco's form.
constexpr std::string_view draco_text =
    R"({"asset":{"version":"2.0"},"buffers":[{"byteLength":61,"uri":
"data:;base64,RFJBQ08CAgEAAAABAwEAAQIBAQAJAwAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAAA=="}],
"bufferViews":[{"buffer":0,"byteLength":61}],"accessors":[{"type":"VEC3","componentType":5126,"count":3}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"extensions":{"KHR_draco_mesh_compression":
{"bufferView":0,"attributes":{"POSITION":0}}}}]}],"nodes":[{"mesh":0}]})";

/// The input stands for the model and for its cooked form.
Loading loading_of(ByteSpan input) {
  const auto reader = [input](const std::string& path) {
    const auto split = std::ranges::find(input, '\f');
    const bool is_text = !input.empty() && input[0] == '{' && split != input.end();
    if (path == "b" && is_text) return Bytes(split + 1, input.end());
    if (path == "m") return Bytes(input.begin(), is_text ? split : input.end());
    if (path == "m:model") return Bytes(input.begin(), input.end());
    throw BadInput("There is no such file.");
  };
  return {reader, "m"};
}

std::array<Bytes, 4> valid_models() {
  Bytes text(gltf_text.begin(), gltf_text.end());
  for (int step = 0; step < 42; ++step) {
    const float number = step * 0.25f;
    ByteWriter(text).raw(&number, sizeof number);
  }
  Loading loading = loading_of(text), compressed = loading_of(bytes_of(draco_text));
  const importing::ImportedModel imported = importing::read_gltf(loading);
  require(import_gltf(compressed).meshes.size() == 1, "the Draco seed is valid");
  return {text, write_glb(imported.model), importing::cook_model(imported, loading),
          Bytes(draco_text.begin(), draco_text.end())};
}

void check_cooking(const importing::ImportedModel& imported, const Loading& loading) {
  const Bytes cooked = importing::cook_model(imported, loading);
  Loading again([&](const std::string& path) { return path == "m:model" ? cooked : Loading(loading).read_look(path); },
                "m");
  const ModelData model = importing::load_cooked_model(again);
  require(importing::cook_model({model, imported.embedded}, again) == cooked, "cooking keeps a model and its digest");
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  static const std::array<Bytes, 4> valid = valid_models();
  return mutate_from(valid[seed / 8 % valid.size()], data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  Loading loading = loading_of({data, size}), as_cooked = loading;
  importing::ImportedModel imported;
  if (accepts([&] { imported = importing::read_gltf(loading, most_fuzzed_bytes); })) {
    require(accepts([&] { check_cooking(imported, loading); }), "an imported model can be cooked and loaded");
  }
  // Writing reads all of it.
  accepts([&] { write_glb(importing::load_cooked_model(as_cooked, most_fuzzed_bytes)); });
  return 0;
}
