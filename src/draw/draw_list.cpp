#include <algorithm>

#include <reprise/core/detail/radix.hpp>
#include <reprise/draw/detail/draw_list.hpp>

namespace reprise::detail {
namespace {

/// Whether something that needs `wanted` can join a group that has `held`, which takes it if it had none.
bool share(const Texture*& held, const Texture* wanted) {
  if (held == nullptr) held = wanted;
  return wanted == nullptr || wanted == held;
}

}  // namespace

u32 DrawList::number_of(const BatchStyle& material) {
  if (material == materials_.front()) return 0;
  if (material != materials_.back()) materials_.push_back(material);
  return static_cast<u32>(materials_.size() - 1);
}

void DrawList::close_run(int index) {
  Layer& layer = layers_[index];
  const Cursor& at = cursors_[index];
  const u32 count = static_cast<u32>(at.next - layer.instances.data()) - layer.closed;
  if (count == 0) return;
  layer.sorted = layer.sorted && (layer.runs.empty() || layer.runs.back().rank <= at.rank);
  layer.runs.push_back({at.rank, at.texture, at.material, layer.closed, count});
  layer.closed += count;
}

void DrawList::make_way(int index, u64 rank, const Texture* texture, u32 material) {
  Cursor& at = cursors_[index];
  if (at.next == at.end) {
    std::vector<Instance>& instances = layers_[index].instances;
    const std::size_t count = instances.size();
    instances.resize(std::max<std::size_t>(64, 2 * count));
    at.next = instances.data() + count;
    at.end = instances.data() + instances.size();
  }
  if (at.rank == rank && at.material == material && share(at.texture, texture)) return;
  close_run(index);
  at = {rank, texture, at.next, at.end, material, at.run + 1};
}

void DrawList::sort(Layer& layer) {
  detail::radix_sort(layer.runs, spare_runs_, &Run::rank);
  spare_instances_.assign(layer.instances.begin(), layer.instances.begin() + layer.closed);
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
    if ((layers >> index & 1) != 0 && cursors_[index].next != layers_[index].instances.data()) return true;
  }
  return false;
}

void DrawList::append_batches(u32 layers, std::vector<Batch>& batches) {
  for (int index = 0; index < layer_count; ++index) {
    Layer& layer = layers_[index];
    if ((layers >> index & 1) == 0) continue;
    close_run(index);
    if (!layer.sorted) sort(layer);
    for (const Run& run : layer.runs) {
      const BatchStyle& material = materials_[run.material];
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
  for (int index = 0; index < layer_count; ++index) {
    Layer& layer = layers_[index];
    cursors_[index] = {.next = layer.instances.data(), .end = cursors_[index].end};
    layer.closed = 0;
    layer.runs.clear();
    layer.sorted = true;
  }
  materials_.resize(1);
  bands.clear();
}

}  // namespace reprise::detail
