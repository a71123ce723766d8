#include <algorithm>
#include <numeric>

#include <reprise/draw/draw_list.hpp>

namespace reprise {

// A radix sort: stable, linear, and it skips the bytes in which all ranks agree.
void DrawList::sort(Layer& layer) {
  u64 differing = 0;
  for (const Run& run : layer.runs) differing |= run.rank ^ layer.runs.front().rank;
  for (int shift = 0; shift < 64; shift += 8) {
    if ((differing >> shift & 255) == 0) continue;
    std::array<u32, 256> places{};
    for (const Run& run : layer.runs) ++places[run.rank >> shift & 255];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0u);
    spare_runs_.assign(layer.runs.begin(), layer.runs.end());
    for (const Run& run : spare_runs_) layer.runs[places[run.rank >> shift & 255]++] = run;
  }

  spare_instances_.assign(layer.instances.begin(), layer.instances.end());
  u32 next = 0;
  for (Run& run : layer.runs) {
    std::copy_n(spare_instances_.begin() + run.first, run.count, layer.instances.begin() + next);
    run.first = next;
    next += run.count;
  }
  layer.sorted = true;
}

void DrawList::append_batches(u32 layers, std::vector<Batch>& batches) {
  for (int index = 0; index < layer_count; ++index) {
    Layer& layer = layers_[index];
    if ((layers >> index & 1) == 0) continue;
    if (!layer.sorted) sort(layer);
    for (const Run& run : layer.runs) {
      if (run.first > 0 && share(batches.back().texture, run.texture)) {
        auto& instances = batches.back().instances;
        instances = {instances.data(), instances.size() + run.count};
      } else {
        batches.push_back({std::span(layer.instances).subspan(run.first, run.count), run.texture});
      }
    }
  }
}

void DrawList::clear() {
  for (Layer& layer : layers_) {
    layer.instances.clear();
    layer.runs.clear();
    layer.sorted = true;
  }
  bands.clear();
}

}  // namespace reprise
