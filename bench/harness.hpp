#pragma once

#include <functional>
#include <string>
#include <vector>

namespace reprise::bench {

/// One way of doing a case's work: ours, or a peer's.
struct Contender {
  std::string name;
  std::function<void()> run;
  /// A sum over its state after one run, which must be the same for every contender that gives one.
  std::function<double()> outcome;
  /// Called before each run, and not timed. Only for runs that take a millisecond or more.
  std::function<void()> prepare;
};

struct Figure {
  std::string name;
  double value;
};

struct Row {
  std::string name;
  std::string unit;
  /// Ours comes first.
  std::vector<Figure> figures;
};

class Harness {
 public:
  Harness(bool quick, std::string only) : quick_(quick), only_(std::move(only)) {}

  [[nodiscard]] bool wants(const std::string& name) const { return name.starts_with(only_); }
  [[nodiscard]] bool is_quick() const { return quick_; }
  /// Times the contenders in turn, many times over, so that all meet the same noise, and keeps each one's best.
  /// One run does `count` of what the unit counts.
  void compare(const std::string& name, int count, const std::vector<Contender>& contenders,
               const std::string& unit = "ns/entity");
  void add(Row row);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  bool quick_;
  std::string only_;
  std::vector<Row> rows_;
};

/// Keeps the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "g"(&value) : "memory");
}

void iteration_cases(Harness& harness);
void structure_cases(Harness& harness);
void snapshot_cases(Harness& harness);
void transform_cases(Harness& harness);

void particle_cases(Harness& harness);
void mix_cases(Harness& harness);
void layout_cases(Harness& harness);

void record_cases(Harness& harness);
void explore_cases(Harness& harness);
void seek_cases(Harness& harness);

void draw_list_3d_cases(Harness& harness);
void crowd_cases(Harness& harness);
void physics3d_cases(Harness& harness);

void battle_cases(Harness& harness);

void net_cases(Harness& harness);

void relay_cases(Harness& harness);

void physics_cases(Harness& harness);

void sprite_cases(Harness& harness);
void tilemap_cases(Harness& harness);
void load_cases(Harness& harness);

}  // namespace reprise::bench
