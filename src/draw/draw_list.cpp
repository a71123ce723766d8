#include <algorithm>

#include <reprise/core/detail/radix.hpp>
#include <reprise/draw/draw_list.hpp>

namespace reprise {
namespace {

/// Whether something that needs `wanted` can join a group that has `held`, which takes it if it had none.
bool share(const Texture*& held, const Texture* wanted) {
  if (held == nullptr) held = wanted;
  return wanted == nullptr || wanted == held;
}

}  // namespace

u32 DrawList::number_of(const Material& material) {
  if (material == materials_.front()) return 0;
  if (material != materials_.back()) materials_.push_back(material);
  return static_cast<u32>(materials_.size() - 1);
}

void DrawList::close_run(Layer& layer) {
  Run& open = layer.open;
  open.count = layer.count - open.first;
  if (open.count == 0) return;
  layer.sorted = layer.sorted && (layer.runs.empty() || layer.runs.back().rank <= open.rank);
  layer.runs.push_back(open);
  open.first += open.count;
}

void DrawList::make_way(Layer& layer, u64 rank, const Texture* texture, u32 material) {
  if (layer.count == layer.capacity) {
    layer.instances.resize(std::max<std::size_t>(64, std::size_t{layer.capacity} * 2));
    layer.capacity = static_cast<u32>(layer.instances.size());
  }
  if (layer.open.rank == rank && layer.open.material == material && share(layer.open.texture, texture)) return;
  close_run(layer);
  layer.open = {rank, texture, material, layer.open.first};
}

void DrawList::sort(Layer& layer) {
  detail::radix_sort(layer.runs, spare_runs_, &Run::rank);
  spare_instances_.assign(layer.instances.begin(), layer.instances.begin() + layer.count);
  u32 next = 0;
  for (Run& run : layer.runs) {
    std::copy_n(spare_instances_.begin() + run.first, run.count, layer.instances.begin() + next);
    run.first = next;
    next += run.count;
  }
  layer.sorted = true;
}

bool DrawList::has_any(u32 layers) const {
  for (int index = 0; index < layer_count; ++index) {
    if ((layers >> index & 1) != 0 && layers_[index].count > 0) return true;
  }
  return false;
}

void DrawList::append_batches(u32 layers, std::vector<Batch>& batches) {
  for (int index = 0; index < layer_count; ++index) {
    Layer& layer = layers_[index];
    if ((layers >> index & 1) == 0) continue;
    close_run(layer);
    if (!layer.sorted) sort(layer);
    for (const Run& run : layer.runs) {
      const Material& material = materials_[run.material];
      if (run.first > 0 && batches.back().material == material && share(batches.back().texture, run.texture)) {
        auto& instances = batches.back().instances;
        instances = {instances.data(), instances.size() + run.count};
      } else {
        batches.push_back({std::span(layer.instances).subspan(run.first, run.count), run.texture, material});
      }
    }
  }
}

void DrawList::clear() {
  for (Layer& layer : layers_) {
    layer.open = {};
    layer.count = 0;
    layer.runs.clear();
    layer.sorted = true;
  }
  materials_.resize(1);
  bands.clear();
}

}  // namespace reprise
